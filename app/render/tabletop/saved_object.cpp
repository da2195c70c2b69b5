#include "app/render/tabletop/saved_object.h"

#include "app/common/text.h"
#include "core/cards/wording/rules_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace orbat {
namespace {

constexpr int memoVersion = 1;
constexpr int idsPerSheet = 100;

QJsonObject faceDown() {
    return {{"posX", 0},   {"posY", 1},   {"posZ", 0},   {"rotX", 0},  {"rotY", 180},
            {"rotZ", 180}, {"scaleX", 1}, {"scaleY", 1}, {"scaleZ", 1}};
}

QJsonObject sheetJson(const SheetCell& cell) {
    return {{"FaceURL", qs(cell.faceUrl)}, {"BackURL", qs(cell.backUrl)}, {"NumWidth", cell.columns},
            {"NumHeight", cell.rows},      {"BackIsHidden", true},        {"UniqueBack", cell.uniqueBack},
            {"Type", cell.shape}};
}

QJsonObject deckMemo(const Deck& deck) {
    QJsonArray maybe;
    for (const DeckEntry& entry : deck.maybe)
        maybe.append(QJsonObject{
            {"name", qs(entry.name)}, {"set", qs(entry.card.set)}, {"id", qs(entry.card.id)}, {"count", entry.count}});
    return {{"name", qs(deck.name)}, {"format", qs(deck.format)}, {"notes", qs(deck.notes)}, {"maybe", maybe}};
}

QString memoText(QJsonObject memo) {
    memo["orbat"] = memoVersion;
    return QString::fromUtf8(QJsonDocument(memo).toJson(QJsonDocument::Compact));
}

QJsonObject cardMemo(const TabletopCard& entry) {
    QJsonObject memo{{"set", qs(entry.set)}};
    if (entry.card->id.empty())
        memo["unknown"] = true;
    return memo;
}

QString descriptionOf(const Card& card, const Catalogue& catalogue) {
    return card.kind == Kind::Draft ? qs(card.text) : worded(Message::joined(fullText(card, catalogue.sets()), "\n"));
}

} // namespace

QByteArray savedObjectJson(const Deck& deck, const std::vector<TabletopCard>& pile, const Catalogue& catalogue) {
    QList<QJsonObject> sheets;
    QJsonObject allSheets;
    QJsonArray ids;
    QJsonArray objects;
    for (const TabletopCard& entry : pile) {
        const QJsonObject sheet = sheetJson(entry.cell);
        if (!sheets.contains(sheet))
            sheets << sheet;
        const qsizetype key = sheets.indexOf(sheet) + 1;
        allSheets[QString::number(key)] = sheet;
        const QJsonValue id = key * idsPerSheet + entry.cell.slot;
        const QJsonObject object{{"Name", "Card"},
                                 {"Transform", faceDown()},
                                 {"Nickname", qs(entry.card->name)},
                                 {"Description", descriptionOf(*entry.card, catalogue)},
                                 {"GMNotes", qs(entry.card->id)},
                                 {"Memo", memoText(cardMemo(entry))},
                                 {"SidewaysCard", entry.cell.sideways},
                                 {"Hands", true},
                                 {"HideWhenFaceDown", true},
                                 {"CardID", id},
                                 {"CustomDeck", QJsonObject{{QString::number(key), sheet}}}};
        for (int copy = 0; copy < entry.copies; ++copy) {
            ids.append(id);
            objects.append(object);
        }
    }

    // The game has no pile of one card.
    const bool lone = objects.size() == 1;
    QJsonObject top =
        lone ? objects.first().toObject()
             : QJsonObject{{"Name", "DeckCustom"},          {"Transform", faceDown()},    {"Nickname", qs(deck.name)},
                           {"Description", qs(deck.notes)}, {"HideWhenFaceDown", true},   {"DeckIDs", ids},
                           {"CustomDeck", allSheets},       {"ContainedObjects", objects}};
    top["SidewaysCard"] = std::ranges::all_of(pile, [](const TabletopCard& entry) { return entry.cell.sideways; });
    QJsonObject memo = lone ? cardMemo(pile.front()) : QJsonObject();
    memo["deck"] = deckMemo(deck);
    top["Memo"] = memoText(memo);
    return QJsonDocument(QJsonObject{{"SaveName", qs(deck.name)}, {"ObjectStates", QJsonArray{top}}}).toJson();
}

} // namespace orbat
