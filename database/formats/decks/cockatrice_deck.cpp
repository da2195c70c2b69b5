#include "core/decks/listed_name.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/decks/deck_xml.h"
#include "database/formats/sets/cockatrice_names.h"

namespace orbat {

bool isCockatriceDeck(std::string_view text) {
    return hasXmlRoot(text, u"cockatrice_deck");
}

Result<Deck> parseCockatriceDeck(const DeckInput& input) {
    XmlReader xml(input.content, input.fileName);
    if (!xml.nextInside(0) || !xml.at(u"cockatrice_deck"))
        return notAnXmlDeck(input);
    Deck deck;
    std::string zone;
    while (xml.nextInside(0)) {
        const bool topLevel = xml.depth() == 2;
        if (topLevel)
            zone = xml.at(u"zone") ? fold(xml.attribute(u"name").toStdString()) : "tokens";
        if (topLevel && xml.at(u"deckname")) {
            deck.name = xml.takeText().trimmed().toStdString();
        } else if (topLevel && xml.at(u"comments")) {
            deck.notes = xml.takeText().toStdString();
        } else if (topLevel && xml.at(u"format")) {
            const QString own = xml.attribute(u"orbat");
            const QString theirs = xml.takeText().trimmed();
            if (const QString format = theirs.isEmpty() ? own : theirs; !format.isEmpty())
                deck.format = format.toStdString();
        } else if (xml.at(u"card") && zone != "tokens") {
            DeckEntry entry{xml.attribute(u"name").trimmed().toStdString(),
                            parseSourceHint(xml.attribute(u"setShortName").toStdString())};
            ORBAT_TRY(entry.count, copiesAttribute(xml, u"number"));
            if (entry.name.empty())
                return namelessCard(xml.where());
            (namesMaybePile(zone) ? deck.maybe : deck.main).push_back(std::move(entry));
        }
    }
    return xml.status().map([&] { return std::move(deck); });
}

QByteArray cockatriceDeckBytes(const Deck& deck, const Catalogue& catalogue) {
    const CockatriceNames names(catalogue);
    return xmlDocument("cockatrice_deck", [&](QXmlStreamWriter& xml) {
        xml.writeAttribute("version", "1");
        xml.writeTextElement("deckname", xmlText(deck.name));
        // Cockatrice would judge "standard" by another game's rules. In a deck without a format all cards are legal.
        xml.writeEmptyElement("format");
        xml.writeAttribute("orbat", xmlText(deck.format));
        xml.writeTextElement("comments", xmlText(deck.notes));
        for (const Pile* pile : {&deck.main, &deck.maybe}) {
            xml.writeStartElement("zone");
            xml.writeAttribute("name", pile == &deck.main ? "main" : "side");
            for (const DeckEntry& entry : *pile) {
                xml.writeEmptyElement("card");
                xml.writeAttribute("number", QString::number(entry.count));
                const Card* card = catalogue.find(entry.card);
                xml.writeAttribute("name", xmlText(card ? names.of(*card) : entry.name));
                if (const std::string hint = sourceHint(entry, catalogue); !hint.empty())
                    xml.writeAttribute("setShortName", xmlText(hint));
            }
            xml.writeEndElement();
        }
    });
}

} // namespace orbat
