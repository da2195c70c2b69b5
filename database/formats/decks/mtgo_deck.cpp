#include "core/support/try.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/decks/deck_xml.h"

namespace orbat {

bool isMtgoDeck(std::string_view text) {
    if (!hasXmlRoot(text, u"deck"))
        return false;
    XmlReader xml(text, {});
    while (xml.nextInside(0) && !xml.at(u"card")) {
        if (xml.at(u"cards") && xml.depth() == 2 && !xml.token().attributes().isEmpty())
            return true;
    }
    return false;
}

Result<Deck> parseMtgoDeck(const DeckInput& input) {
    if (!isMtgoDeck(input.content)) // Older programs gave this extension to text lists.
        return parseDeckList(input);
    XmlReader xml(input.content, input.fileName);
    Deck deck;
    while (xml.nextInside(0)) {
        if (!xml.at(u"cards"))
            continue;
        DeckEntry entry{xml.attribute(u"Name").trimmed().toStdString()};
        ORBAT_TRY(entry.count, copiesAttribute(xml, u"Quantity"));
        if (entry.name.empty())
            return namelessCard(xml.where());
        (saysYes(xml.attribute(u"Sideboard").toStdString()) ? deck.maybe : deck.main).push_back(std::move(entry));
    }
    return xml.status().map([&] { return std::move(deck); });
}

} // namespace orbat
