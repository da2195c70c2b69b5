#include "core/games/hoi/match/openings.h"

#include "core/games/hoi/expert/make_bot.h"
#include "core/games/hoi/match/match.h"
#include "core/support/try.h"

#include <algorithm>
#include <bitset>
#include <limits>

namespace orbat::hoi {
namespace {

constexpr std::string_view guidedFormat = "orbat-guided-game";
constexpr int guidedVictoryPoints = 5;

/// Rates a deal as a lesson for the first seat, if it follows every hint. Lower is better: the best is a short win in
/// which each of the main steps comes up.
int lessonCost(const Game& game, const std::array<Bot<Game>, 2>& bots, std::uint64_t seed) {
    constexpr std::size_t longest = 400;
    std::bitset<Spellings<Step>::words.size()> met;
    int decisions = 0;
    State state = game.start(seed);
    ActionList legal;
    PlanOf<Action> plan;
    for (std::size_t moves = 0; !state.outcome && moves < longest;) {
        bots[state.toAct].decide(state, luckAt(seed, moves), Progress(), plan);
        for (std::size_t made = 0; made < plan.size() && (made == 0 || game.planHolds(state, plan[made])); ++made) {
            game.legalActions(state, legal);
            if (state.toAct == 0 && legal.size() > 1) {
                met.set(indexOf(state.step));
                ++decisions;
            }
            game.apply(state, plan[made]);
            ++moves;
        }
    }
    int cost = decisions + (state.outcome && state.outcome->winner == 0 ? 0 : 10'000);
    for (const Step step : {Step::Repair, Step::Respond, Step::Commit, Step::Fire, Step::PlaceToken})
        cost += met.test(indexOf(step)) ? 0 : 60;
    return cost;
}

} // namespace

SavedGame withCard(SavedGame game, const Catalogue& catalogue, const CardRef& card) {
    CardSetup& setup = *game.cards;
    const CardSetup added = captureSetup(catalogue, {}, {}, {card});
    if (std::none_of(setup.cards.begin(), setup.cards.end(), [&](const Card& held) { return held.ref() == card; }))
        setup.cards.insert(setup.cards.end(), added.cards.begin(), added.cards.end());
    for (const CardSet& set : added.sets)
        if (std::none_of(setup.sets.begin(), setup.sets.end(), [&](const CardSet& held) { return held.id == set.id; }))
            setup.sets.push_back(set);
    for (std::string& sentence : unplayedIn(setup))
        if (std::ranges::count(setup.unplayed, sentence) == 0)
            setup.unplayed.push_back(std::move(sentence));
    return game;
}

Result<SavedGame> sandboxOpening(SavedGame game, const Catalogue& catalogue, const CardRef& card) {
    game.sandbox = true;
    ORBAT_TRY(const std::unique_ptr<Match> started, startMatch(withCard(std::move(game), catalogue, card)));
    auto& match = static_cast<CardMatch&>(*started);
    while (!match.outcome()) {
        const View view = match.view(match.toAct());
        if (view.round() > 1 || (view.step() == Step::Armament && view.seat() == 0))
            break;
        const bool pass = view.round() == 1 && view.allows(Action::done());
        if (const std::optional<Refusal> refusal =
                pass ? match.play(Action::done()) : match.play(match.choiceOf(PlayerKind::Standard)))
            return fail(cite(*refusal));
    }
    if (const CardId id = match.game().find(card); id != noCard)
        if (const std::optional<Refusal> refusal = match.play(Move::of(Edit::add(0, Zone::Hand, id))))
            return fail(cite(*refusal));
    return match.record();
}

Result<SavedGame> guidedGame(const Catalogue& catalogue, Format format, std::span<const Deck> decks) {
    constexpr std::size_t pairings = 3;
    constexpr std::uint64_t deals = 40;
    format.id = guidedFormat;
    format.options = {.victoryPoints = guidedVictoryPoints};
    Result<SavedGame> best = fail(msg("Table", "The library has no deck."), msg("Table", "Build or import one first."));
    int least = std::numeric_limits<int>::max();
    for (std::size_t own = 0; own < std::min(pairings, decks.size()); ++own) {
        SavedGame candidate = newGame(catalogue, format, {decks[own], decks[decks.size() - 1 - own]},
                                      {PlayerKind::Human, PlayerKind::Standard}, 0);
        const Result<Game> game = Game::create(*candidate.cards);
        if (!game)
            continue;
        const std::array bots{makeBot(*game, usualBot), makeBot(*game, candidate.players[1])};
        for (; candidate.seed < deals; ++candidate.seed) {
            if (const int cost = lessonCost(*game, bots, candidate.seed); cost < least) {
                least = cost;
                best = candidate;
            }
        }
    }
    return best;
}

bool isGuided(const SavedGame& game) {
    return game.cards && game.cards->format.id == guidedFormat;
}

} // namespace orbat::hoi
