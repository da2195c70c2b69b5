#include "core/lab/studies/pairing.h"

#include "core/games/hoi/expert/make_bot.h"
#include "core/lab/runs/simulate.h"
#include "core/support/try.h"

namespace orbat::lab {

/// A lineup in one of its two seatings. The bots point at the game, so it never moves.
struct SeatedLineup {
    SeatedLineup(hoi::Game created, const Lineup& lineup) : game(std::move(created)) {
        const SearchLimits limits = lineup.searchSteps > 0 ? SearchLimits{lineup.searchSteps} : SearchLimits();
        bots = {hoi::makeBot(game, lineup.players[0], limits, game.find(lineup.doctrine)),
                hoi::makeBot(game, lineup.players[1], limits)};
        for (std::size_t side = 0; side < 2; ++side)
            for (const DeckEntry& entry : lineup.decks[side].main)
                entries[side].push_back(game.find(entry.card));
    }

    hoi::Game game;

    std::array<Bot<hoi::Game>, 2> bots;
    std::array<std::vector<hoi::CardId>, 2> entries;
};

namespace {

CardSetup setupOf(const Catalogue& catalogue, const Format& format, const Lineup& lineup) {
    CardSetup setup = captureSetup(catalogue, format, lineup.decks);
    if (lineup.standIn) {
        const auto same = std::ranges::find(setup.cards, lineup.standIn->ref(), &Card::ref);
        (same == setup.cards.end() ? setup.cards.emplace_back() : *same) = *lineup.standIn;
    }
    return setup;
}

Result<hoi::Game> seated(CardSetup setup, const Lineup& lineup, std::int64_t index) {
    if (seatOf(0, index) != 0)
        std::swap(setup.decks[0], setup.decks[1]);
    hoi::Seating seating;
    if (lineup.players[1] == PlayerKind::Goldfish)
        seating.goldfish = seatOf(1, index);
    return hoi::Game::create(std::move(setup), std::move(seating));
}

} // namespace

std::array<hoi::Chronicle, 2> Watched::chronicles() const {
    std::array<hoi::Chronicle, 2> bySeat = hoi::chroniclesOf(*game, events);
    return {std::move(bySeat[seatOf(0, played.index)]), std::move(bySeat[seatOf(1, played.index)])};
}

struct Pairing::Tables {
    Tables(Lineup who, hoi::Game even, hoi::Game odd)
        : lineup(std::move(who)), bySeating{SeatedLineup(std::move(even), lineup),
                                            SeatedLineup(std::move(odd), lineup)} {}

    [[nodiscard]] const SeatedLineup& of(std::int64_t index) const { return bySeating[seatOf(0, index)]; }

    Lineup lineup;
    std::array<SeatedLineup, 2> bySeating;
};

Result<Pairing> Pairing::create(const Catalogue& catalogue, const Format& format, Lineup lineup) {
    CardSetup setup = setupOf(catalogue, format, lineup);
    ORBAT_TRY(hoi::Game even, seated(setup, lineup, 0));
    ORBAT_TRY(hoi::Game odd, seated(std::move(setup), lineup, 1));
    return Pairing(std::make_shared<const Tables>(std::move(lineup), std::move(even), std::move(odd)));
}

const Lineup& Pairing::lineup() const {
    return m_tables->lineup;
}

const CardSetup& Pairing::cards() const {
    return m_tables->of(0).game.setup();
}

SavedGame Pairing::setup(std::int64_t index) const {
    return {.game = std::string(hoi::Game::id),
            .rulesVersion = hoi::Game::rulesVersion,
            .seed = seedOf(lineup().seed, index),
            .players = {lineup().players[seatOf(0, index)], lineup().players[seatOf(1, index)]},
            .cards = m_tables->of(index).game.setup()};
}

Played Pairing::play(std::int64_t index, const Progress& progress, std::vector<std::string>* moves) const {
    const SeatedLineup& table = m_tables->of(index);
    hoi::State state = table.game.start(seedOf(lineup().seed, index));
    return playGame(table.game, state, table.bots, lineup().seed, index, progress, moves);
}

void Pairing::watch(std::int64_t index, const Progress& progress,
                    const std::function<void(const Watched&)>& look) const {
    const SeatedLineup& table = m_tables->of(index);
    constexpr std::size_t usualEvents = 1024;
    hoi::Events events;
    events.reserve(usualEvents);
    hoi::State state = table.game.start(seedOf(lineup().seed, index), &events);
    Watched game;
    game.played = playGame(table.game, state, table.bots, lineup().seed, index, progress, nullptr, &events);
    game.game = &table.game;
    game.events = events;
    hoi::Statistics statistics(table.game);
    statistics.add(events);
    statistics.finish(table.game.view(state, 0));
    game.wentFirst = statistics.wentFirst() == seatOf(0, index) ? 0 : 1;
    for (std::size_t side = 0; side < 2; ++side) {
        const Seat seat = seatOf(side, index);
        game.statistics[side] = &statistics.of(seat);
        game.entries[side].reserve(table.entries[side].size());
        for (const hoi::CardId card : table.entries[side]) {
            const hoi::CardUse& use = statistics.of(seat).cards[card];
            game.entries[side].push_back({use.dealt, use.drawn > 0, use.played > 0, use.inHand > 0});
        }
    }
    look(game);
}

Result<SavedGame> Pairing::record(std::int64_t index, const Progress& progress) const {
    SavedGame saved = setup(index);
    play(index, progress, &saved.moves);
    if (progress.cancelled())
        return cancelledFailure();
    return saved;
}

UnplayedCards unplayedIn(std::span<const Pairing> pairings) {
    UnplayedCards unplayed;
    for (const Pairing& pairing : pairings)
        unplayed.add(pairing.cards());
    return unplayed;
}

} // namespace orbat::lab
