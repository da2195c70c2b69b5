#include "core/games/hoi/match/match.h"

#include "core/bots/random_bot.h"
#include "core/games/hoi/bots/search.h"
#include "core/games/hoi/bots/standard_bot.h"
#include "core/games/hoi/sandbox.h"
#include "core/support/try.h"

namespace orbat::hoi {
namespace {

Action chooseAs(const Game& game, PlayerKind kind, const View& view, std::span<const Action> legal, Random& random) {
    if (kind == PlayerKind::Random)
        return RandomBot<Game>().choose(view, legal, random);
    if (kind == PlayerKind::Search)
        return makeSearchBot(game).choose(view, legal, random);
    return StandardBot(game).choose(view, legal, random);
}

Seating seatingOf(const SavedGame& setup) {
    Seating seating;
    const std::array<Deck, 2>& decks = setup.cards->decks;
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        seating.capped = seating.capped && setup.players[seat] != PlayerKind::Human;
        if (setup.players[seat] == PlayerKind::Goldfish)
            seating.goldfish = seat;
        else if (!decks[seat].name.empty() && decks[0].name != decks[1].name)
            seating.names[seat] = Message::verbatim(decks[seat].name);
    }
    return seating;
}

} // namespace

SavedGame newGame(const Catalogue& catalogue, const Format& format, std::array<Deck, 2> decks,
                  std::array<PlayerKind, 2> players, std::uint64_t seed) {
    for (std::size_t seat = 0; seat < decks.size(); ++seat)
        if (players[seat] == PlayerKind::Goldfish)
            decks[seat] = {};
    return {.game = std::string(Game::id),
            .rulesVersion = Game::rulesVersion,
            .seed = seed,
            .players = players,
            .cards = captureSetup(catalogue, format, decks)};
}

Result<std::unique_ptr<Match>> startMatch(const SavedGame& setup) {
    if (!setup.cards)
        return fail(msg("Match", "The game has no cards."), msg("Match", "The saved game was damaged or edited."));
    if (setup.players[0] == PlayerKind::Goldfish && setup.players[1] == PlayerKind::Goldfish)
        return fail(msg("Match", "Only one player can be a goldfish."));
    ORBAT_TRY(Game game, Game::create(*setup.cards, seatingOf(setup)));
    const MatchKit<Game> kit{.choose = chooseAs, .sketch = sketchOf, .edit = applySpeltEdit};
    return std::make_unique<CardMatch>(std::make_shared<const Game>(std::move(game)), kit, setup);
}

} // namespace orbat::hoi
