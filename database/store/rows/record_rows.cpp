#include "database/store/rows/record_rows.h"

#include "core/decks/deck_edits.h"

#include <QCryptographicHash>

#include <map>

namespace orbat::rows {

std::string digestOf(const Pile& pile) {
    std::map<std::string, int> copies;
    for (const DeckEntry& entry : pile)
        copies[cardKey(entry)] += entry.count;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto& [card, count] : copies)
        hash.addData(card + '\n' + std::to_string(count) + '\n');
    return hash.result().toHex().left(16).toStdString();
}

DeckRecord readRecord(sql::Connection& db, std::int64_t deck, const std::optional<std::string>& cards) {
    sql::Rows row = db.select(
        "SELECT sum(result = 'win'), sum(result = 'loss'), sum(result = 'draw') FROM deck_games WHERE deck = ? AND cards = coalesce(?, cards)",
        deck, cards);
    return row.next() ? DeckRecord{row.integer(), row.integer(), row.integer()} : DeckRecord();
}

} // namespace orbat::rows
