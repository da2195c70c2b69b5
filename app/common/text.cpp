#include "app/common/text.h"

#include <QCoreApplication>

namespace orbat {

QString worded(const Message& message) {
    return qs(message.render([](const char* context, const char* pattern, int count) {
        const std::string translated = QCoreApplication::translate(context, pattern, nullptr, count).toStdString();
        return count < 0 ? translated : englishPlural(translated, count);
    }));
}

QString worded(const Problems& problems) {
    return worded(describe(problems));
}

QString asRichText(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString asButtonText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace orbat
