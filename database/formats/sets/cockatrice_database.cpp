#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"
#include "database/formats/io/xml_reader.h"
#include "database/formats/sets/cockatrice_names.h"
#include "database/formats/sets/set_writers.h"

#include <QXmlStreamWriter>

namespace orbat {
namespace {

/// Cockatrice's rows on the table: 0 for lands, 1 for other permanents, 2 for creatures, 3 for spells.
int tableRowOf(const Card& card) {
    switch (card.kind) {
    case Kind::Economy:
        return 0;
    case Kind::Unit:
        return 2;
    case Kind::Hq:
        return card.persistent ? 1 : 3;
    default:
        return 1;
    }
}

void writeCockatriceCard(QXmlStreamWriter& xml, const Card& card, const std::string& name,
                         std::span<const CardSet> allSets) {
    xml.writeStartElement("card");
    xml.writeTextElement("name", xmlText(name));
    xml.writeTextElement("text", xmlText(Message::joined(fullText(card, allSets), "\n").english()));
    xml.writeStartElement("prop");
    xml.writeTextElement("type", xmlText(typeLine(card).english()));
    xml.writeTextElement("maintype", xmlText(nameOf(card.kind).english()));
    xml.writeTextElement("cmc", QString::number(card.cost.total()));
    xml.writeTextElement("faction", xmlText(factionName(card.faction, allSets).english()));
    for (const char* format : {"format-standard", "format-classic"}) // For decks that name their format.
        xml.writeTextElement(format, "legal");
    if (card.kind == Kind::Unit) // Shown on the card at the table.
        xml.writeTextElement("pt", QStringLiteral("%1/%2").arg(card.bestPiercing().value_or(0)).arg(card.armor));
    xml.writeEndElement();
    xml.writeTextElement("set", xmlText(card.set));
    xml.writeTextElement("tablerow", QString::number(tableRowOf(card)));
    xml.writeEndElement();
}

} // namespace

QByteArray cockatriceDatabase(const CardSet& set, std::span<const Card* const> cards, const Catalogue& catalogue) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("cockatrice_carddatabase");
    xml.writeAttribute("version", "4");
    xml.writeStartElement("sets");
    xml.writeStartElement("set");
    xml.writeTextElement("name", xmlText(set.id));
    xml.writeTextElement("longname", xmlText(set.name));
    xml.writeTextElement("settype", "Custom");
    xml.writeTextElement("priority", "10");
    xml.writeEndElement();
    xml.writeEndElement();
    xml.writeStartElement("cards");
    const CockatriceNames names(catalogue);
    for (const Card* card : cards)
        writeCockatriceCard(xml, *card, names.of(*card), catalogue.sets());
    xml.writeEndDocument();
    return bytes;
}

} // namespace orbat
