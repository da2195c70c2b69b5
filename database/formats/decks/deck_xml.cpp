#include "database/formats/decks/deck_xml.h"

#include "core/text/folding.h"

namespace orbat {

bool hasXmlRoot(std::string_view text, QStringView name) {
    if (!trimmed(text).starts_with('<'))
        return false;
    XmlReader xml(text, {});
    return xml.nextInside(0) && xml.at(name);
}

Failure notAnXmlDeck(const DeckInput& input) {
    XmlReader xml(input.content, input.fileName);
    xml.nextInside(0);
    if (const Result<> status = xml.status(); !status && trimmed(input.content).starts_with('<'))
        return fail(status.error());
    return fail({input.fileName, 1}, msg("Files", "This is not a Cockatrice, OCTGN or MTGO deck."));
}

Result<int> copiesAttribute(const XmlReader& xml, QStringView attribute) {
    const std::string written = xml.attribute(attribute).toStdString();
    const std::optional<int> copies = written.empty() ? 1 : parseCopies(written);
    if (!copies)
        return notACount(xml.where(), written);
    return *copies;
}

QByteArray xmlDocument(const char* root, const std::function<void(QXmlStreamWriter&)>& writeContent) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(root);
    writeContent(xml);
    xml.writeEndDocument();
    return bytes;
}

} // namespace orbat
