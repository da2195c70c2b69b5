#include "database/store/repositories/record_repository.h"

#include "core/engine/saved_game.h"
#include "core/text/folding.h"
#include "database/store/repositories/deck_repository.h"
#include "database/store/rows/record_rows.h"

#include <algorithm>
#include <map>

namespace orbat {
namespace {

/// By name, since a stored deck may not be linked yet to cards that arrived after it.
std::map<std::string, int> copiesByName(const Pile& pile) {
    std::map<std::string, int> copies;
    for (const DeckEntry& entry : pile) {
        std::string letters = slug(entry.name);
        std::erase(letters, '-');
        copies[letters] += entry.count;
    }
    return copies;
}

std::optional<DeckId> deckThatWasDealt(sql::Connection& db, const Deck& dealt) {
    for (const StoredDeck& stored : sql::require(DeckRepository(db).all())) {
        if (stored.deck.name == dealt.name && copiesByName(stored.deck.main) == copiesByName(dealt.main))
            return stored.id;
    }
    // A restart deals the old list again, though the deck has been renamed or edited since.
    return db.number("SELECT deck FROM deck_games WHERE name = ? AND cards = ? ORDER BY began_at DESC", dealt.name,
                     rows::digestOf(dealt.main));
}

bool countsForRecords(const SavedGame& game) {
    return game.cards && !game.sandbox && std::ranges::count(game.players, PlayerKind::Human) > 0 &&
           std::ranges::count(game.players, PlayerKind::Goldfish) == 0;
}

std::string recordKeyOf(const SavedGame& game) {
    std::string key = std::to_string(game.seed) + ' ' + game.cards->format.id;
    for (std::size_t seat = 0; seat < game.players.size(); ++seat)
        key += ' ' + std::string(spell(game.players[seat])) + ' ' + rows::digestOf(game.cards->decks[seat].main);
    return key;
}

} // namespace

Result<> RecordRepository::begin(const std::string& game, Seat seat, const Deck& deck) const {
    return m_db.write([&] {
        if (const std::optional<DeckId> id = deckThatWasDealt(m_db, deck))
            m_db.run(
                "INSERT OR IGNORE INTO deck_games (game, seat, deck, name, cards, began_at) VALUES (?, ?, ?, ?, ?, ?)",
                game, seat, *id, deck.name, rows::digestOf(deck.main), sql::now());
    });
}

Result<> RecordRepository::finish(const std::string& game, std::optional<Seat> winner) const {
    return m_db.write([&] {
        if (m_db.run(
                "UPDATE deck_games SET result = CASE seat = ? WHEN 1 THEN 'win' WHEN 0 THEN 'loss' ELSE 'draw' END WHERE game = ? AND result IS NULL",
                winner, game) > 0)
            m_db.countChange(sql::Topic::Decks);
    });
}

Result<> RecordRepository::begin(const SavedGame& game) const {
    if (!countsForRecords(game))
        return {};
    return m_db.write([&] {
        for (const Seat seat : {Seat{0}, Seat{1}}) {
            if (game.players[seat] == PlayerKind::Human)
                sql::require(begin(recordKeyOf(game), seat, game.cards->decks[seat]));
        }
    });
}

Result<> RecordRepository::finish(const SavedGame& game, std::optional<Seat> winner) const {
    return countsForRecords(game) ? finish(recordKeyOf(game), winner) : Result<>();
}

} // namespace orbat
