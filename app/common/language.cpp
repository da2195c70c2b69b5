#include "app/common/language.h"

#include "app/common/text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace orbat {
namespace {

/// Used where no translation applies: it turns `card(s)` into "card" or "cards".
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int count) const override {
        return count < 0 ? QString() : qs(englishPlural(source, count));
    }
};

QString chosenLanguage(const QString& code) {
    for (const QString& wish : QStringList{code} + QLocale::system().uiLanguages()) {
        for (const Language& language : languages()) {
            if (wish == language.code || wish.startsWith(language.code + '-') || wish.startsWith(language.code + '_'))
                return language.code;
        }
    }
    return "en";
}

} // namespace

QList<Language> languages() {
    return {{"en", "English"},  {"de", "Deutsch"}, {"es", "Español"},
            {"fr", "Français"}, {"pl", "Polski"},  {"ru", "Русский"}};
}

void installLanguage(const QString& code) {
    // One named object owns the translators, so that the next change of language can delete them all.
    const QString owner = "languages";
    delete QCoreApplication::instance()->findChild<QObject*>(owner, Qt::FindDirectChildrenOnly);
    auto* translators = new QObject(QCoreApplication::instance());
    translators->setObjectName(owner);
    QCoreApplication::installTranslator(new EnglishPlurals(translators));

    const QString language = chosenLanguage(code);
    if (language == code)
        QLocale::setDefault(QLocale(language));
    if (language == "en")
        return;
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language,
                                ":/translations/orbat_" + language}) {
        if (auto* translator = new QTranslator(translators); translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace orbat
