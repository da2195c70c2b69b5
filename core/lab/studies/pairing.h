#pragma once

#include "core/games/hoi/review/chronicle.h"
#include "core/games/hoi/statistics.h"
#include "core/lab/runs/tally.h"
#include "core/lab/studies/study.h"

#include <memory>
#include <span>

namespace orbat::lab {

/// Who meets whom. A side whose player is a goldfish has an empty deck.
struct Lineup {
    std::array<Deck, 2> decks{};
    std::array<PlayerKind, 2> players{PlayerKind::Standard, PlayerKind::Standard};
    std::uint64_t seed = defaultSeed;
    std::int64_t searchSteps = 0;
    CardRef doctrine{};            // The one that the first side starts with; empty to let its bot choose.
    std::optional<Card> standIn{}; // Plays in place of the catalogue's card of the same id, if there is one.
};

/// What became of one entry of a deck in one game.
struct EntryUse {
    bool dealt = false; // Among the ten of rule 2.3.
    bool drawn = false;
    bool played = false;
    bool stranded = false;
};

/// One game, closely watched. Arrays are by side.
struct Watched {
    Played played{};
    std::size_t wentFirst = 0;
    std::array<const hoi::SeatStatistics*, 2> statistics{};
    std::array<std::vector<EntryUse>, 2> entries{};
    const hoi::Game* game = nullptr;
    std::span<const hoi::Event> events{};

    /// Reads the events again, so ask once.
    [[nodiscard]] std::array<hoi::Chronicle, 2> chronicles() const;
};

/// The endless run of card games that a lineup stands for. Cheap to copy, and safe to share between threads.
class Pairing {
public:
    /// Refuses unknown cards and drafts by name.
    static Result<Pairing> create(const Catalogue& catalogue, const Format& format, Lineup lineup);

    [[nodiscard]] const Lineup& lineup() const;
    [[nodiscard]] const CardSetup& cards() const;
    /// Game `index` before its first move.
    [[nodiscard]] SavedGame setup(std::int64_t index) const;

    Played play(std::int64_t index, const Progress& progress, std::vector<std::string>* moves = nullptr) const;
    /// Plays the same game, and hands it to `look`.
    void watch(std::int64_t index, const Progress& progress, const std::function<void(const Watched&)>& look) const;
    [[nodiscard]] Result<SavedGame> record(std::int64_t index, const Progress& progress) const;

private:
    struct Tables;
    explicit Pairing(std::shared_ptr<const Tables> tables) : m_tables(std::move(tables)) {}

    std::shared_ptr<const Tables> m_tables;
};

UnplayedCards unplayedIn(std::span<const Pairing> pairings);

} // namespace orbat::lab
