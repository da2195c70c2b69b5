#include "app/render/exporting/web_page.h"

#include "app/common/text.h"
#include "core/cards/wording/rules_text.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QFile>
#include <QLocale>

namespace orbat {
namespace {

QByteArray partOfPage(const char* name) {
    QFile file(QStringLiteral(":/resources/web/") + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

WebPage::WebPage(const QString& title) {
    const QByteArray script = QCryptographicHash::hash(partOfPage("page.js"), QCryptographicHash::Sha256).toBase64();
    m_html =
        "<!DOCTYPE html>\n<html lang=\"" + QLocale().bcp47Name().toUtf8() +
        "\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-" +
        script +
        "'\">\n"
        "<title>" +
        escaped(title).toUtf8() + "</title>\n<style>\n" + partOfPage("page.css") + "</style>\n<body>\n";
}

WebPage& WebPage::operator<<(const QString& html) {
    m_html += html.toUtf8();
    return *this;
}

void WebPage::addFace(CardPainter& painter, const Card& card) {
    constexpr int width = 560;
    constexpr int quality = 88;
    QBuffer file;
    cardImage({width, cardHeightFor(width)}, false, [&](QPainter& onImage, const QRectF& area) {
        painter.paintFace(onImage, area, card, {0, false});
    }).save(&file, "jpg", quality);
    const QString words =
        qs(card.name) + '\n' + worded(Message::joined(fullText(card, painter.catalogue().sets()), "\n"));
    *this
        << QStringLiteral("<img tabindex=\"0\" width=\"%1\" height=\"%2\" alt=\"").arg(width).arg(cardHeightFor(width))
        << escaped(words);
    m_html += "\" src=\"data:image/jpeg;base64," + file.data().toBase64() + "\">";
}

QByteArray WebPage::finish() && {
    return std::move(m_html += "<dialog></dialog>\n<script>" + partOfPage("page.js") + "</script>\n</html>\n");
}

} // namespace orbat
