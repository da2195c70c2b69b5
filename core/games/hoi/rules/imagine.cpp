#include "core/games/hoi/game.h"
#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/rules/referee.h"

#include <algorithm>

namespace orbat::hoi {
namespace {

using Unseen = FixedVector<CardId, 256>;

constexpr int mostTries = 2000; // At a deal that fits what the viewer has seen.

/// Sorted, so that nothing is left of where each card was.
template <class Source>
Unseen sortedCards(const Game& game, Source source) {
    std::array<std::uint8_t, 256> copies{};
    source([&](CardId card) { ++copies[card]; });
    Unseen cards;
    for (std::size_t card = 0; card < game.cardCount(); ++card)
        for (int copy = 0; copy < copies[card]; ++copy)
            cards.push_back(static_cast<CardId>(card));
    return cards;
}

/// Takes out a random card among those that pass; `noCard` if none does.
template <class Test>
CardId takeRandom(Unseen& cards, Random& random, Test passes) {
    const auto passing = static_cast<std::size_t>(std::count_if(cards.begin(), cards.end(), passes));
    std::size_t skip = random.below(passing);
    for (std::size_t index = 0; index < cards.size(); ++index) {
        if (const CardId card = cards[index]; passes(card) && skip-- == 0) {
            cards.eraseAt(index);
            return card;
        }
    }
    return noCard;
}

/// Puts random Hidden units under a seat's face-down cards, each fit for the slot that it is seen to fill.
bool disguise(const Game& game, State& state, Seat seat, Unseen& unseen, Random& random) {
    Army& army = state.players[seat].army;
    const Force& force = state.battle.forces[seat];
    for (const Places group : {army.faceDown & force.members, army.faceDown - force.members}) {
        for (const Place place : group) {
            const Slot* slot = force.members.has(place) ? &force.slots[slotOf(force, place)] : nullptr;
            const CardId card = takeRandom(unseen, random, [&](CardId candidate) {
                const CardFacts& facts = game.facts(candidate);
                if (facts.types == 0 || (!facts.has(Trait::Hidden) && !game.tables().hides))
                    return false;
                return !slot || fitsSlot(facts.types, assessed(game, state, seat, candidate, place).traits,
                                         slot->wanted, seat == state.battle.attacker ? Role::Attacker : Role::Defender);
            });
            if (card == noCard)
                return false;
            army.replace(place, {.card = card, .condition = army[place].condition, .types = game.facts(card).types});
            army.replace(place, assessed(game, state, seat, card, place));
            state.players[seat].index(place, game.facts(card));
        }
    }
    return true;
}

/// Whether the game could have reached its present decision if these were the face-down units.
bool fitsDecision(const Game& game, const State& imagined, const State& truth, Seat viewer) {
    const Seat other = opponentOf(viewer);
    const Army& army = imagined.players[other].army;
    const Force& force = imagined.battle.forces[other];
    if (imagined.stage == Stage::Commit && imagined.turn == other) {
        const Role role = imagined.battle.attacker == other ? Role::Attacker : Role::Defender;
        if (!Muster(army, Reach(army, army.front, game.classic()), force, role).completable())
            return false;
    } else if (spareEscorts(army, force) < 0) {
        return false;
    }
    if (!namesTargets(imagined.step))
        return true;
    const Places targets = aimNow(game, imagined).units;
    if (imagined.toAct == viewer)
        return targets == truth.aim.units;
    return !targets.empty();
}

void dealFaceDown(const Game& game, State& state, const State& truth, Seat viewer, Unseen& unseen, Random& random) {
    const Seat other = opponentOf(viewer);
    for (int tries = 0; tries < mostTries; ++tries) {
        Unseen left = unseen;
        if (disguise(game, state, other, left, random) && fitsDecision(game, state, truth, viewer)) {
            unseen = left;
            return;
        }
    }
    // So few deals fit what the viewer has seen that the true units are as good as known.
    const Army& army = state.players[other].army = truth.players[other].army;
    for (const Place place : army.faceDown)
        state.players[other].index(place, game.facts(army[place].card));
    for (const Place place : army.faceDown)
        unseen.eraseAt(
            static_cast<std::size_t>(std::find(unseen.begin(), unseen.end(), army[place].card) - unseen.begin()));
}

/// The abilities that an enemy's face-down units have waiting would tell what they are.
void dropSecretAbilities(State& state, Seat other) {
    for (std::size_t index = state.pending.size(); index-- > std::size_t{state.resolution.begun};)
        if (const Ref source = state.pending[index].occasion.source;
            source.seat == other && state.players[other].army.faceDown.has(placeOf(state, source)))
            state.pending.eraseAt(index);
}

/// Whether the viewer is choosing among the cards in the enemy's hand, and so sees them (12.12).
bool seesEnemyHand(const View& view) {
    return view.step() == Step::Search && view.toAct() == view.seat() && view.effect().cards.where == Where::Hand &&
           view.effect().reaches(view.pendingAbility().occasion.owner()) != view.seat();
}

/// Deals all that is hidden anew.
State redealt(const Game& game, const State& truth, const View& view, Random& random) {
    State state = truth;
    state.coins = Random(random.next());
    Player& own = state.players[view.seat()];
    Resolution& now = state.resolution;
    dropSecretAbilities(state, opponentOf(view.seat()));
    // What the enemy is looking at goes back, and is dealt anew below.
    const std::size_t unknownLooks = now.looker == view.seat() ? 0 : now.lookedAt.size();
    for (; unknownLooks > 0 && !now.lookedAt.empty(); now.lookedAt.pop_back())
        state.players[now.lookedAtDeck].deck.stack(now.lookedAt.back());
    const Unseen ownDeck = sortedCards(game, [&](auto add) { own.deck.forEach(add); });
    own.deck = DrawPile({ownDeck.data(), ownDeck.size()}, random.next());

    Player& other = state.players[opponentOf(view.seat())];
    const bool seesHand = seesEnemyHand(view);
    Unseen unseen = sortedCards(game, [&](auto add) {
        other.deck.forEach(add);
        std::for_each(other.hand.begin(), seesHand ? other.hand.begin() : other.hand.end(), add);
        for (const Place place : other.army.faceDown)
            add(other.army[place].card);
        if (other.secretDoctrine.card != noCard)
            add(other.secretDoctrine.card);
    });
    if (other.army.faceDown.any()) {
        dealFaceDown(game, state, truth, view.seat(), unseen, random);
        if (namesTargets(state.step))
            state.aim = aimNow(game, state);
    }
    if (other.secretDoctrine.card != noCard)
        other.secretDoctrine.card =
            takeRandom(unseen, random, [&](CardId card) { return game.facts(card).kind == Kind::Doctrine; });
    for (std::size_t index = 0; index < other.hand.size() && !seesHand; ++index) {
        const CardId card = std::exchange(unseen[random.below(unseen.size())], unseen.back());
        other.hand.set(index, {card, other.hand.copyAt(index).serial});
        unseen.pop_back();
    }
    other.deck = DrawPile({unseen.data(), unseen.size()}, random.next());
    while (now.lookedAt.size() < unknownLooks)
        now.lookedAt.push_back(state.players[now.lookedAtDeck].deck.draw());
    return state;
}

} // namespace

State Game::imagine(const View& view, Random& random) const {
    State state = redealt(*this, *view.m_state, view, random);
    if (!isAskedByAbility(state.step) || state.toAct == view.seat())
        return state;
    // That the enemy is asked shows that it has cards to answer with, so a deal in which it has none does not fit.
    for (int tries = 1;; ++tries) {
        const Resolution asking = state.resolution;
        const auto pending = state.pending;
        Referee(*this, state, nullptr).advance();
        if ((state.resolution == asking && state.pending == pending) || tries == mostTries)
            return state;
        state = redealt(*this, *view.m_state, view, random);
    }
}

} // namespace orbat::hoi
