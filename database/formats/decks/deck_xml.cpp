#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/deck_guids.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/io/xml_reader.h"

#include <QUuid>
#include <QXmlStreamWriter>

namespace orbat {
namespace {

constexpr std::string_view orbatGameGuid = "7c1f0a52-6d0e-4b8a-9a47-0b3e5d2c91f4";

std::string derivedGuid(const CardRef& card, const std::string& name) {
    const std::string key = card.empty() ? fold(name) : card.set + '/' + card.id;
    const QUuid game = QUuid::fromString(QLatin1StringView(orbatGameGuid.data()));
    return QUuid::createUuidV5(game, QByteArray::fromStdString(key)).toString(QUuid::WithoutBraces).toStdString();
}

Result<int> copiesAttribute(const XmlReader& xml, QStringView attribute) {
    const std::string written = xml.attribute(attribute).toStdString();
    const std::optional<int> copies = written.empty() ? 1 : parseCopies(written);
    if (!copies)
        return notACount(xml.where(), written);
    return *copies;
}

/// A GUID that Orbat derived tells which card is meant, and need not be kept.
void settleGuid(DeckEntry& entry, const Catalogue& catalogue) {
    for (const CatalogueCardPtr& namesake : catalogue.named(entry.name)) {
        if (derivedGuid(namesake->card.ref(), entry.name) == entry.guid) {
            entry.card = namesake->card.ref();
            entry.guid.clear();
            return;
        }
    }
    if (derivedGuid({}, entry.name) == entry.guid)
        entry.guid.clear();
}

void writeOctgnCard(QXmlStreamWriter& xml, const DeckEntry& entry, const Catalogue& catalogue) {
    const CardRef card = catalogue.find(entry.card) ? entry.card : CardRef();
    for (const auto& [guid, copies] : guidShares(entry)) {
        xml.writeStartElement("card");
        xml.writeAttribute("qty", QString::number(copies));
        xml.writeAttribute("id", xmlText(guid.empty() ? derivedGuid(card, entry.name) : guid));
        if (const std::string hint = sourceHint(entry, catalogue); !hint.empty())
            xml.writeAttribute("set", xmlText(hint));
        xml.writeCharacters(xmlText(presentName(entry, catalogue)));
        xml.writeEndElement();
    }
}

template <class WriteContent>
QByteArray xmlDocument(const char* root, WriteContent writeContent) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(root);
    writeContent(xml);
    xml.writeEndDocument();
    return bytes;
}

} // namespace

Result<Deck> parseCockatriceDeck(XmlReader& xml) {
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
            if (const QString format = xml.takeText().trimmed(); !format.isEmpty())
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

Result<Deck> parseOctgnDeck(XmlReader& xml, const Catalogue& catalogue) {
    Deck deck{xml.attribute(u"name").toStdString()};
    if (const QString format = xml.attribute(u"format"); !format.isEmpty())
        deck.format = format.toStdString();
    if (const std::string game = xml.attribute(u"game").toStdString(); game != orbatGameGuid)
        deck.gameGuid = game;
    bool inMaybe = false;
    while (xml.nextInside(0)) {
        if (xml.at(u"section")) {
            inMaybe = namesMaybePile(xml.attribute(u"name").toStdString());
        } else if (xml.at(u"notes")) {
            deck.notes = xml.takeText().toStdString();
        } else if (xml.at(u"card")) {
            DeckEntry entry{.card = parseSourceHint(xml.attribute(u"set").toStdString()),
                            .guid = xml.attribute(u"id").toStdString()};
            ORBAT_TRY(entry.count, copiesAttribute(xml, u"qty"));
            entry.name = xml.takeText().trimmed().toStdString();
            ORBAT_CHECK(xml.status());
            if (entry.name.empty())
                return namelessCard(xml.where());
            settleGuid(entry, catalogue);
            (inMaybe ? deck.maybe : deck.main).push_back(std::move(entry));
        }
    }
    return xml.status().map([&] { return std::move(deck); });
}

QByteArray cockatriceDeckBytes(const Deck& deck, const Catalogue& catalogue) {
    return xmlDocument("cockatrice_deck", [&](QXmlStreamWriter& xml) {
        xml.writeAttribute("version", "1");
        xml.writeTextElement("deckname", xmlText(deck.name));
        xml.writeTextElement("format", xmlText(deck.format));
        xml.writeTextElement("comments", xmlText(deck.notes));
        for (const Pile* pile : {&deck.main, &deck.maybe}) {
            xml.writeStartElement("zone");
            xml.writeAttribute("name", pile == &deck.main ? "main" : "side");
            for (const DeckEntry& entry : *pile) {
                xml.writeEmptyElement("card");
                xml.writeAttribute("number", QString::number(entry.count));
                xml.writeAttribute("name", xmlText(presentName(entry, catalogue)));
                if (const std::string hint = sourceHint(entry, catalogue); !hint.empty())
                    xml.writeAttribute("setShortName", xmlText(hint));
            }
            xml.writeEndElement();
        }
    });
}

QByteArray octgnDeckBytes(const Deck& deck, const Catalogue& catalogue) {
    return xmlDocument("deck", [&](QXmlStreamWriter& xml) {
        xml.writeAttribute("game", xmlText(deck.gameGuid.empty() ? orbatGameGuid : deck.gameGuid));
        xml.writeAttribute("name", xmlText(deck.name));
        xml.writeAttribute("format", xmlText(deck.format));
        for (const Pile* pile : {&deck.main, &deck.maybe}) {
            xml.writeStartElement("section");
            xml.writeAttribute("name", pile == &deck.main ? "Main" : "Sideboard");
            for (const DeckEntry& entry : *pile)
                writeOctgnCard(xml, entry, catalogue);
            xml.writeEndElement();
        }
        xml.writeTextElement("notes", xmlText(deck.notes));
    });
}

} // namespace orbat
