#include "core/games/hoi/match/openings.h"

#include "core/games/hoi/match/match.h"
#include "core/games/hoi/table/call.h"
#include "core/support/try.h"

#include <algorithm>
#include <bitset>

namespace orbat::hoi {
namespace {

constexpr std::string_view guidedFormat = "orbat-guided-game";
constexpr int guidedVictoryPoints = 5;

/// Rates a deal as a lesson for the first seat, if it follows every hint at the table. Lower is better: the best is a
/// short win in which each of the main steps comes up. It gives up at `limit`.
int lessonCost(CardMatch& match, int limit) {
    std::bitset<Spellings<Step>::words.size()> met;
    Aide aide(match.sharedGame(), 0);
    int inputs = 0;
    while (!match.outcome() && inputs < limit && match.view(0).round() < limit) {
        const bool asked = !match.runsByItself();
        aide.see(match.sharedGame(), match.frame(0), match.position(),
                 asked ? Aide::Turn::PlayerOrHabit : Aide::Turn::Elsewhere);
        if (asked && !aide.hasDispatch()) {
            const Action hint = *match.choiceOf(usualBot).as<Action>();
            met.set(indexOf(aide.known().step));
            ++inputs;
            aide.follow(hint);
            const Call call = callOf(aide);
            const Choice* choice = choiceFor(aide, call, hint);
            choose(aide, choice != nullptr ? *choice : Choice{.orders = {Order::at(aide.known(), hint)}});
        }
        const std::optional<Aide::Dispatch> next = aide.dispatch();
        if (next ? match.play(next->order.action) : match.step())
            return limit;
    }
    for (const Step step : {Step::Repair, Step::Battle, Step::Respond, Step::PlaceToken})
        inputs += met.test(indexOf(step)) ? 0 : 30;
    return match.outcome() && match.outcome()->winner == 0 ? std::min(inputs, limit) : limit;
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
    constexpr std::uint64_t deals = 20;
    constexpr int mostInputs = 100;
    constexpr int fewEnoughInputs = 40;
    format.id = guidedFormat;
    format.options = {.victoryPoints = guidedVictoryPoints};
    Result<SavedGame> best = fail(msg("Table", "The library has no deck."), msg("Table", "Build or import one first."));
    int least = mostInputs;
    for (std::uint64_t seed = 0; seed < deals && least > fewEnoughInputs; ++seed) {
        for (std::size_t own = 0; own < std::min(pairings, decks.size()); ++own) {
            const SavedGame candidate = newGame(catalogue, format, {decks[own], decks[decks.size() - 1 - own]},
                                                {PlayerKind::Human, PlayerKind::Standard}, seed);
            const Result<std::unique_ptr<Match>> match = startMatch(candidate);
            const int cost = match ? lessonCost(static_cast<CardMatch&>(**match), least) : least;
            if (cost < least || (match && !best))
                best = candidate;
            least = cost;
        }
    }
    return best;
}

bool isGuided(const SavedGame& game) {
    return game.cards && game.cards->format.id == guidedFormat;
}

} // namespace orbat::hoi
