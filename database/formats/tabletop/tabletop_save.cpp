#include "database/formats/tabletop/tabletop_save.h"

#include "core/cards/catalogue.h"
#include "database/formats/io/json_file.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/tabletop/sheet_url.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>

namespace orbat {
namespace {

constexpr int slotsPerKey = 100;
constexpr int lastCardShape = 4; // A circle.

/// Scripts and other tools write numbers as text too.
int wholeNumber(const QJsonValue& value, int otherwise) {
    bool parsed = false;
    const int number = value.toString().toInt(&parsed);
    return parsed ? number : value.toInt(otherwise);
}

bool isTrue(const QJsonValue& value) {
    return value.toVariant().toBool();
}

std::optional<SheetCell> cellOn(const QJsonValue& sheet, int cardId) {
    const QString face = plainSheetUrl(sheet[u"FaceURL"].toString());
    if (face.isEmpty() || cardId < 0)
        return std::nullopt;
    SheetCell cell{face.toStdString(), plainSheetUrl(sheet[u"BackURL"].toString()).toStdString(),
                   std::clamp(wholeNumber(sheet[u"NumWidth"], 10), 1, slotsPerKey),
                   std::clamp(wholeNumber(sheet[u"NumHeight"], 7), 1, slotsPerKey), cardId % slotsPerKey};
    if (cell.columns * cell.rows == 1)
        cell.slot = 0;
    cell.uniqueBack = isTrue(sheet[u"UniqueBack"]);
    cell.shape = std::clamp(wholeNumber(sheet[u"Type"], 0), 0, lastCardShape);
    return cell;
}

std::optional<SheetCell> cellUnderKey(const QJsonObject& sheets, int cardId) {
    return cellOn(sheets[QString::number(cardId / slotsPerKey)], cardId);
}

/// What Orbat's own export notes on an object.
QJsonObject orbatMemo(const QJsonObject& object) {
    const QJsonObject memo = QJsonDocument::fromJson(object[u"Memo"].toString().toUtf8()).object();
    return memo.contains(u"orbat") ? memo : QJsonObject();
}

/// Without the game's colour and style codes, unless Orbat wrote it and so meant it as text.
QString labelOf(const QJsonObject& object, QStringView key) {
    static const QRegularExpression code(
        QStringLiteral(R"(\[(?:[0-9A-Fa-f]{6}(?:[0-9A-Fa-f]{2})?|-|/?(?:b|i|u|s|sub|sup))\])"));
    QString label = object[key].toString().remove(u'\r').remove(QChar(0));
    return label.contains(u'[') && orbatMemo(object).isEmpty() ? label.remove(code) : label;
}

std::string textAt(const QJsonValue& object, QStringView key) {
    return object[key].toString().toStdString();
}

Deck exportedDeck(const QJsonValue& noted) {
    Deck deck{textAt(noted, u"name"),
              noted[u"format"].toString(QString::fromLatin1(standardFormat.data())).toStdString(),
              textAt(noted, u"notes")};
    for (const QJsonValue entry : noted[u"maybe"].toArray()) {
        deck.maybe.push_back({textAt(entry, u"name"),
                              {textAt(entry, u"set"), textAt(entry, u"id")},
                              std::clamp(entry[u"count"].toInt(), 0, limits::cardsInDeck)});
    }
    return deck;
}

class SaveWalker {
public:
    TabletopSave save;
    int cardsSeen = 0;

    void walk(const QJsonObject& object, TabletopPile* into, const QJsonObject& pileSheets = {}, int listedId = -1) {
        if (object.contains(u"DeckIDs")) {
            walkPile(object, into != nullptr);
        } else {
            if (object.contains(u"CardID"))
                addCard(object, cellOf(object, pileSheets, listedId), into);
            walkAll(object[u"ContainedObjects"].toArray(), into ? &save.loose : nullptr);
        }
        walkAll(object[u"ChildObjects"].toArray(), into ? &save.loose : nullptr);
        // A card's other states are designs too, but add no copies to its pile.
        for (const auto& state : object[u"States"].toObject())
            walk(state.toObject(), nullptr, pileSheets);
    }

    void walkAll(const QJsonArray& objects, TabletopPile* into) {
        for (const auto& object : objects)
            walk(object.toObject(), into);
    }

private:
    static std::optional<SheetCell> cellOf(const QJsonObject& card, const QJsonObject& pileSheets, int listedId) {
        const int id = wholeNumber(card[u"CardID"], -1);
        const QJsonObject own = card[u"CustomDeck"].toObject();
        std::optional<SheetCell> cell = cellUnderKey(own, id);
        if (!cell)
            cell = cellUnderKey(pileSheets, id);
        if (!cell && own.size() == 1)
            cell = cellOn(own.constBegin().value(), id);
        return cell ? cell : cellUnderKey(pileSheets, listedId);
    }

    void walkPile(const QJsonObject& object, bool counted) {
        TabletopPile pile{exportedDeck(orbatMemo(object).value(u"deck"))};
        if (!object[u"Nickname"].toString().isEmpty()) // It may have been renamed at the table.
            pile.deck.name = labelOf(object, u"Nickname").simplified().toStdString();
        if (pile.deck.notes.empty())
            pile.deck.notes = labelOf(object, u"Description").toStdString();
        const QJsonObject sheets = object[u"CustomDeck"].toObject();
        const QJsonObject ofPile{{"SidewaysCard", isTrue(object[u"SidewaysCard"])}};
        const QJsonArray ids = object[u"DeckIDs"].toArray();
        const QJsonArray cards = object[u"ContainedObjects"].toArray();
        for (qsizetype i = 0; i < cards.size(); ++i) {
            QJsonObject card = cards[i].toObject();
            if (!card.contains(u"CardID") && !card.contains(u"DeckIDs"))
                card[u"CardID"] = ids[i];
            if (!card.contains(u"SidewaysCard"))
                card[u"SidewaysCard"] = ofPile[u"SidewaysCard"];
            walk(card, &pile, sheets, wholeNumber(ids[i], -1));
        }
        for (qsizetype i = 0; cards.isEmpty() && i < ids.size() && cardsSeen <= limits::cardsInFile; ++i)
            addCard(ofPile, cellUnderKey(sheets, wholeNumber(ids[i], -1)), &pile);
        if (counted && !pile.cards.empty())
            save.piles.push_back(std::move(pile));
    }

    void addCard(const QJsonObject& card, std::optional<SheetCell> cell, TabletopPile* into) {
        if (++cardsSeen > limits::cardsInFile)
            return;
        if (!cell) {
            ++save.skipped;
            return;
        }
        cell->sideways = isTrue(card[u"SidewaysCard"]);
        const QJsonObject memo = orbatMemo(card);
        if (memo.contains(u"deck") && into == &save.loose) // The game saves a pile of one as a loose card.
            into = &save.piles.emplace_back(TabletopPile{exportedDeck(memo[u"deck"])});
        CardRef origin = memo.isEmpty() ? CardRef() : CardRef{textAt(memo, u"set"), textAt(card, u"GMNotes")};
        const auto [known, isNew] = m_indices.try_emplace({designId(*cell), origin}, save.designs.size());
        if (isNew)
            save.designs.push_back({std::move(*cell), {}, {}, std::move(origin), memo[u"unknown"].toBool()});
        CardDesign& design = save.designs[known->second];
        if (design.name.empty())
            design.name = labelOf(card, u"Nickname").simplified().toStdString();
        if (design.description.empty())
            design.description = labelOf(card, u"Description").trimmed().toStdString();
        if (into)
            into->cards.push_back(known->second);
    }

    std::map<std::pair<std::string, CardRef>, std::size_t> m_indices;
};

} // namespace

Result<TabletopSave> parseTabletopSave(std::string_view text, const std::string& fileName) {
    const Result<QJsonDocument> document = parseTabletopJson(text, fileName);
    if (!document)
        return fail(document.error());
    const QJsonObject root = document->object();
    SaveWalker walker;
    if (root[u"ObjectStates"].isArray())
        walker.walkAll(root[u"ObjectStates"].toArray(), &walker.save.loose);
    else if (root.contains(u"DeckIDs") || root.contains(u"CardID")) // One object, as scripts print it.
        walker.walk(root, &walker.save.loose);
    else
        return fail({fileName}, msg("Tabletop", "This is not a Tabletop Simulator save: it has no “ObjectStates”."));

    if (walker.cardsSeen > limits::cardsInFile)
        return tooManyCards({fileName}, limits::cardsInFile);
    if (walker.save.designs.empty())
        return fail({fileName}, msg("Files", "There are no cards in it."));
    walker.save.name = labelOf(root, u"SaveName").simplified().toStdString();
    walker.save.loose.deck.name = walker.save.name;
    return std::move(walker.save);
}

const Card* findDesign(const CardDesign& design, const Catalogue& catalogue) {
    if (const Card* exported = catalogue.find(design.exportedFrom))
        return exported;
    for (const CatalogueCardPtr& namesake :
         catalogue.named(design.exportedFrom.empty() ? std::string() : design.name)) {
        if (namesake->card.id == design.exportedFrom.id)
            return &namesake->card;
    }
    const std::string id = designId(design.cell);
    for (const CardSet& set : catalogue.sets()) {
        if (const Card* imported = catalogue.find({set.id, id}))
            return imported;
    }
    return nullptr;
}

DeckEntry entryOfDesign(const CardDesign& design, const Catalogue& catalogue) {
    if (const Card* card = findDesign(design, catalogue))
        return {card->name, card->ref()};
    return {design.name.empty() ? placeholderName(design.cell) : design.name, design.exportedFrom};
}

} // namespace orbat
