#pragma once

#include "core/games/hoi/game.h"

#include <algorithm>
#include <utility>

namespace orbat::hoi {

/// Carries out legal actions on one state, and all that follows from them up to the next decision.
/// Its methods are spread over a file for each part of the rules.
class Referee {
public:
    Referee(const Game& game, State& state, Events* log) : m_game(game), m_state(state), m_log(log) {}

    // flow.cpp
    void begin(std::uint64_t seed);
    void apply(Action action);
    /// Runs effects and stages until someone has to decide, or the game is over.
    void advance();
    void checkVictory(Seat seat);

    // field.cpp
    Place field(Seat seat, Copy copy, Row row);
    void shift(Seat seat, Place place);
    /// Counts lasting effects into pieces again, after they have moved.
    void reassess(Seat seat, Places places);
    void addModifier(Seat owner, EffectId effect);
    void removeModifier(Seat owner, EffectId effect);

private:
    // flow.cpp. Those that return a flag say whether they have asked a player for a decision.
    bool runStage();
    bool ask(Step step, Seat seat);
    bool offer(Step step);
    void tellPass(bool forced);
    void enter(Stage stage, Seat turn);
    void passTurn(Seat first, Stage again, Stage next);
    void endStep();
    void finish(std::optional<Seat> winner, Ending ending);

    // field.cpp
    void assess(Seat seat, Places places);
    void modifierChanged(Seat owner, const EffectFacts& effect);
    void expire(Duration duration);

    // opening.cpp
    void chooseDoctrine(CardId doctrine);
    void dealOpeningHand();
    void putBack(CardId card);
    void returnToDeck(Copy copy, bool inMulligan);
    void mulligan();
    void endOpening();
    void revealDoctrines();

    // round.cpp
    void startRound();
    void startRepair();
    void endRound();
    bool isOutOfCards(Seat seat);
    void pay(Seat seat, Stock price);
    void restore(Place unit);
    void draw(Seat seat, DrawCause cause);
    void discard(Seat seat, CardId card, DiscardCause cause);
    void bury(Seat seat, Copy copy, DiscardCause cause);
    void play(CardId card, Row row);
    void buy(CardId card, Row row);
    void move(Place place);
    void provide(Seat seat, Stock provides);
    void changeResource(Seat seat, Resource resource, int amount);

    // attack.cpp
    void attack(CardId doctrine);
    void defend(CardId doctrine);
    void openSlots(Seat seat, const SlotFacts& slots);
    void addExtraSlots(Seat seat);
    void enlist(Seat seat, Place unit, std::size_t slot);
    void commit(Place unit, std::size_t slot);
    void commitFromHand(CardId card, std::size_t slot);
    void endCommitment();
    void breakThrough();
    void endBattle();
    void sendHome(Seat seat, Place unit);

    // combat.cpp
    void startRange(std::size_t first);
    void act(Seat seat, Place unit);
    void addShot(const Shot& shot);
    bool offerSwap();
    std::size_t withdrawSwapper();
    void swapWith(Place incoming);
    void swapWithHand(CardId incoming);
    bool offerToken();
    void placeToken(Place unit);
    void hit(Seat owner, Place unit, const Shot& shot, Placement placement);
    void reveal(Seat seat, Place unit);

    // effects.cpp
    void enqueue(Seat owner, EffectId first, EffectId end, Trigger trigger, int times = 1);
    void trigger(Seat owner, Trigger trigger, CardId doctrine = noCard);
    bool startEffect();
    bool startChoice(const EffectFacts& effect, Seat owner);
    void affectPlayer(const EffectFacts& effect, Seat seat);
    void affectUnit(const EffectFacts& effect, Seat owner, Place unit);
    void pick(Place unit);
    void take(CardId card);
    void countChoice();
    void endEffect();

    Player& player(Seat seat) { return m_state.players[seat]; }
    Army& army(Seat seat) { return m_state.players[seat].army; }
    Assets& assets(Seat seat) { return m_state.players[seat].assets; }
    Force& force(Seat seat) { return m_state.battle.forces[seat]; }

    static Mention mention(Seat owner, Copy copy, Sight sight = Sight::Open) {
        return {copy.card, copy.serial, owner, sight};
    }
    Mention mention(Seat owner, Place place) {
        return mention(owner, army(owner).copyAt(place),
                       army(owner).faceDown.has(place) ? Sight::FaceDown : Sight::Open);
    }
    Mention doctrineInUse(Seat seat);
    Mention sourceOf(const Shot& shot);

    /// Records the event that `make` returns. It is a function so that rollouts, which keep no events, never make one.
    template <class MakeEvent>
    void tell(Seat seat, MakeEvent make) {
        if (m_log) [[unlikely]]
            record({seat, make()});
    }
    void record(const Event& event);

    const Game& m_game;
    State& m_state;
    Events* m_log;
};

} // namespace orbat::hoi
