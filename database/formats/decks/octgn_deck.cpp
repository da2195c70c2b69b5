#include "core/decks/deck_edits.h"
#include "core/decks/listed_name.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/decks/deck_xml.h"
#include "database/formats/decks/octgn_shares.h"

#include <QUuid>

#include <algorithm>
#include <map>

namespace orbat {
namespace {

constexpr std::string_view orbatGameGuid = "7c1f0a52-6d0e-4b8a-9a47-0b3e5d2c91f4";
/// `Deck::sections` has a line for each section: its name, and this mark if the players share it.
constexpr std::string_view sharedMark = "\tshared";
constexpr std::string_view usualSections = "Main\nSideboard\n";

std::string derivedGuid(const CardRef& card, const std::string& name) {
    const std::string key = card.empty() ? fold(name) : card.set + '/' + card.id;
    const QUuid game = QUuid::fromString(QLatin1StringView(orbatGameGuid.data()));
    return QUuid::createUuidV5(game, QByteArray::fromStdString(key)).toString(QUuid::WithoutBraces).toStdString();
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

struct OctgnSection {
    std::string name{};
    bool shared = false;
    std::vector<std::pair<const DeckEntry*, OctgnShare>> cards{};
};

/// Each copy goes back to its section. A card that has none joins others of its kind, or else the pile's first section.
std::vector<OctgnSection> octgnSections(const Deck& deck, const Catalogue& catalogue) {
    std::vector<OctgnSection> sections;
    for (std::string_view rest = deck.sections.empty() ? usualSections : std::string_view(deck.sections);
         !rest.empty();) {
        const std::string_view line = takeLine(rest);
        sections.push_back({std::string(line.substr(0, line.find('\t'))), line.ends_with(sharedMark)});
    }
    for (const PileKind pile : allOf<PileKind>()) {
        const bool maybe = pile == PileKind::Maybe;
        std::map<std::string, std::size_t> places; // Under "", the pile's first section.
        const auto offer = [&](std::size_t place) {
            places.emplace("", place);
            places.emplace(sections[place].name, place);
        };
        for (std::size_t place = 0; place < sections.size(); ++place) {
            if (namesMaybePile(sections[place].name) == maybe)
                offer(place);
        }
        if (places.empty() && !pileOf(deck, pile).empty()) {
            sections.push_back({maybe ? "Sideboard" : "Main"});
            offer(sections.size() - 1);
        }
        std::map<Kind, std::size_t> placeOfKind;
        for (const DeckEntry& entry : pileOf(deck, pile)) {
            const Card* card = catalogue.find(entry.card);
            const Kind kind = card ? card->kind : Kind::Draft;
            for (OctgnShare& share : octgnShares(entry)) {
                const bool placed = !share.section.empty() && places.contains(share.section);
                const std::size_t own = places[placed ? share.section : ""];
                const std::size_t usual = placeOfKind.emplace(kind, own).first->second;
                sections[placed ? own : usual].cards.emplace_back(&entry, std::move(share));
            }
        }
    }
    return sections;
}

void writeOctgnCard(QXmlStreamWriter& xml, const DeckEntry& entry, const OctgnShare& share,
                    const Catalogue& catalogue) {
    const CardRef card = catalogue.find(entry.card) ? entry.card : CardRef();
    xml.writeStartElement("card");
    xml.writeAttribute("qty", QString::number(share.copies));
    xml.writeAttribute("id", xmlText(share.guid.empty() ? derivedGuid(card, entry.name) : share.guid));
    if (const std::string hint = sourceHint(entry, catalogue); !hint.empty())
        xml.writeAttribute("set", xmlText(hint));
    xml.writeCharacters(xmlText(presentName(entry, catalogue)));
    xml.writeEndElement();
}

} // namespace

bool isOctgnDeck(std::string_view text) {
    return hasXmlRoot(text, u"deck") && !isMtgoDeck(text);
}

Result<Deck> parseOctgnDeck(const DeckInput& input) {
    XmlReader xml(input.content, input.fileName);
    if (!xml.nextInside(0) || !xml.at(u"deck"))
        return notAnXmlDeck(input);
    Deck deck{xml.attribute(u"name").toStdString()};
    if (const QString format = xml.attribute(u"format"); !format.isEmpty())
        deck.format = format.toStdString();
    if (const std::string game = xml.attribute(u"game").toStdString(); game != orbatGameGuid)
        deck.gameGuid = game;
    std::string section;
    while (xml.nextInside(0)) {
        if (xml.at(u"section")) {
            section = xml.attribute(u"name").replace(u'\t', u' ').replace(u'\n', u' ').toStdString();
            deck.sections.append(section).append(saysYes(xml.attribute(u"shared").toStdString()) ? sharedMark : "") +=
                '\n';
        } else if (xml.at(u"notes")) {
            deck.notes = xml.takeText().toStdString();
        } else if (xml.at(u"card")) {
            DeckEntry entry{.card = parseSourceHint(xml.attribute(u"set").toStdString()),
                            .guid = xml.attribute(u"id").toStdString(),
                            .section = section};
            ORBAT_TRY(entry.count, copiesAttribute(xml, u"qty"));
            entry.name = xml.takeText().trimmed().toStdString();
            ORBAT_CHECK(xml.status());
            if (entry.name.empty())
                return namelessCard(xml.where());
            settleGuid(entry, input.catalogue);
            (namesMaybePile(section) ? deck.maybe : deck.main).push_back(std::move(entry));
        }
    }
    if (deck.sections == usualSections) {
        deck.sections.clear();
        for (Pile* pile : {&deck.main, &deck.maybe})
            std::ranges::for_each(*pile, [](DeckEntry& entry) { entry.section.clear(); });
    }
    return xml.status().map([&] { return std::move(deck); });
}

QByteArray octgnDeckBytes(const Deck& deck, const Catalogue& catalogue) {
    return xmlDocument("deck", [&](QXmlStreamWriter& xml) {
        xml.writeAttribute("game", xmlText(deck.gameGuid.empty() ? orbatGameGuid : deck.gameGuid));
        xml.writeAttribute("name", xmlText(deck.name));
        xml.writeAttribute("format", xmlText(deck.format));
        for (const OctgnSection& section : octgnSections(deck, catalogue)) {
            xml.writeStartElement("section");
            xml.writeAttribute("name", xmlText(section.name));
            xml.writeAttribute("shared", section.shared ? "True" : "False");
            for (const auto& [entry, share] : section.cards)
                writeOctgnCard(xml, *entry, share, catalogue);
            xml.writeEndElement();
        }
        xml.writeStartElement("notes");
        xml.writeCDATA(xmlText(deck.notes)); // As OCTGN writes them.
        xml.writeEndElement();
    });
}

} // namespace orbat
