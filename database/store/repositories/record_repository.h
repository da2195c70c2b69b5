#pragma once

#include "core/decks/deck.h"
#include "core/engine/game.h"
#include "database/store/repositories/repository.h"

#include <optional>
#include <string>

namespace orbat {

struct SavedGame;

/// Counts games for the records of `StoredDeck` and `DeckVersion`. Only a game that began in this library counts, and
/// only its first ending, so every call here may be repeated.
class RecordRepository : public Repository {
public:
    using Repository::Repository;

    /// A person sits down with `deck`. `game` is any text that is the same whenever that game is resumed. The game
    /// counts for the library's deck of that name and those cards, or for the one that had them in an earlier game, or
    /// for none.
    Result<> begin(const std::string& game, Seat seat, const Deck& deck) const;
    /// No winner means a draw.
    Result<> finish(const std::string& game, std::optional<Seat> winner) const;

    /// The same for each person's seat in a card game, which is known by its seed, players and cards. A sandbox and a
    /// game against a goldfish do not count.
    Result<> begin(const SavedGame& game) const;
    Result<> finish(const SavedGame& game, std::optional<Seat> winner) const;
};

} // namespace orbat
