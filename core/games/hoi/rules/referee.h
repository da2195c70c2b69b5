#pragma once

#include "core/games/hoi/rules/reckoner.h"

#include <algorithm>
#include <utility>

namespace orbat::hoi {

/// What can set abilities off.
struct Happening {
    Trigger trigger;
    Seat seat;           // Who did it, or whose card it happened to.
    Ref subject = noRef; // For a trigger about a player, the doctrine in use.
    Ref other = noRef;
    std::optional<Phase> phase{};
};

/// Carries out legal actions on one state, and all that follows from them up to the next decision.
/// Its methods are spread over a file for each part of the rules.
class Referee {
public:
    Referee(const Game& game, State& state, Events* log) : m_game(game), m_state(state), m_log(log) {}

    // flow.cpp
    void begin(std::uint64_t seed);
    void apply(Action action);
    /// Runs abilities and stages until someone has to decide, or the game is over.
    void advance();
    void checkVictory(Seat seat);

    // field.cpp
    Place field(Seat seat, Copy copy, Row row);
    void shift(Seat seat, Place place);
    void lift(Seat seat, Place place);
    void turnDown(Seat seat, Place unit);
    /// Counts lasting effects into pieces again, after they have moved.
    void reassess(Seat seat, Places places);

    // lasting.cpp
    void startStandingEffects(const AbilityFacts& ability, Seat owner);
    void endStandingEffects(Ref card);
    void refresh();

    // piles.cpp
    Copy takeOutOfPlay(Seat seat, std::size_t index);

private:
    /// Which abilities of a card are asked: those with `This` in their trigger, the others, or all.
    enum class Answering : std::uint8_t { AboutItself, AboutOthers, AboutAnything };

    // flow.cpp. Those that return a flag say whether they have asked a player for a decision.
    bool runStage();
    bool ask(Step step, Seat seat);
    bool offer(Step step);
    void tellPass(bool forced);
    void enter(Stage stage, Seat turn);
    void passTurn(Seat first, Stage again, Stage next);
    void passPhase(Phase phase, Stage again, Stage next);
    void endStep();
    void finish(std::optional<Seat> winner, Ending ending);

    // field.cpp
    void assess(Seat seat, Places places);
    void leaveForce(Seat seat, Place unit);
    void turnUp(Seat seat, Place unit);

    // lasting.cpp
    void addModifier(Seat owner, EffectId id, int strength);
    void addMark(Seat seat, Place unit, EffectId id, int strength);
    void modifierChanged(Seat owner, const EffectFacts& effect);
    int strengthNow(Seat owner, Modifier modifier);
    void expire(Duration duration);
    void refresh(std::uint8_t changed);
    void startComingEffects(Seat seat);
    [[nodiscard]] bool isStale() const {
        return (m_game.tables().restless & (m_state.changed | aspect::anything)) != 0;
    }
    void useUpDiscounts(Seat seat, PriceOf price, CardId card);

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
    void bringIntoPlay(Seat seat, Copy copy, Row row, Stock price, Zone from);
    void announce(Ref card);
    void move(Seat seat, Place place);
    void provide(Seat seat, Stock provides);
    void changeResource(Seat seat, Resource resource, int amount);

    // attack.cpp
    void attack(CardId doctrine);
    void defend(CardId doctrine);
    Stock payForDoctrine(Seat seat, CardId doctrine);
    void openSlots(Seat seat, const SlotFacts& slots);
    void addExtraSlots(Seat seat);
    void enlist(Seat seat, Place unit, std::size_t slot);
    void commit(Place unit, std::size_t slot);
    void commitFromHand(CardId card, std::size_t slot);
    bool offerCommitment();
    void endCommitment();
    void setOffJoining(Seat seat, Places units);
    void closeBattle(bool fought);
    void breakThrough();
    void endBattle();
    void sendHome(Seat seat, Place unit);

    // combat.cpp
    void startRange(std::size_t first);
    bool mayPrepare();
    void actAll();
    void act(Seat seat, Place unit);
    void addShot(const Shot& shot);
    bool offerSwap();
    std::size_t withdrawSwapper();
    void swapWith(Place incoming);
    void swapWithHand(CardId incoming);
    bool offerToken();
    void placeToken(Place unit);
    void hit(Seat owner, Place unit, const Shot& shot, int piercing, Placement placement);
    void noteHarm(Ref unit, Ref by, Condition result);
    void reveal(Seat seat, Place unit);

    // triggers.cpp
    [[nodiscard]] bool hears(Trigger trigger) const { return (m_game.tables().triggers & bitOf(trigger)) != 0; }
    void setOff(const Happening& what) {
        if (hears(what.trigger)) [[unlikely]]
            spread(what);
    }
    void setOffFor(Trigger trigger, Seat seat, Place place) {
        if (hears(trigger)) [[unlikely]]
            spread({trigger, seat, refTo(m_state, seat, place)});
    }
    void setOffForEach(Trigger trigger, Seat seat, Places places) {
        for (const Place place : places.onlyIf(hears(trigger)))
            setOffFor(trigger, seat, place);
    }
    void spread(const Happening& what);
    void remember(const Happening& what);
    void forget(Period period);
    void wakeOffTheLines(const Happening& what, Seat seat);
    void wakeOnTheLines(const Happening& what, Seat seat, Places cards);
    void wake(const Happening& what, Ref card, Answering answering, int speaksFor = 1);
    void beginAbilities(Ref card, bool played);
    void enqueue(AbilityId id, const Occasion& occasion, int times);

    // abilities.cpp
    void use(Ref card, std::size_t index);
    bool runAbility();
    bool beginAbility(const AbilityFacts& ability);
    void endAbility();
    void takeBranch(std::size_t index);
    void chooseOption(std::size_t index);
    bool startDeed(const EffectFacts& effect);
    bool startOnField(const EffectFacts& effect, Seat seat);
    bool askToPick(int count, Step step, Seat picker);
    bool goOnPicking();
    void pick(Place place);
    void take(CardId card);
    void countChoice();
    void countReached(int cards);
    void endDeed();

    // effects.cpp
    int affectPlayer(const EffectFacts& effect, Seat seat, int amount);
    int score(Seat seat, int amount);
    int affectResource(const EffectFacts& effect, Seat seat, int amount);
    void affectPiece(const EffectFacts& effect, Seat seat, Place place, int amount);
    void makeReady(Seat seat, Place unit);
    void destroy(Seat seat, Place place);
    void clearAwayIfKilled(Seat seat, Place unit);

    // piles.cpp
    bool startOnPile(const EffectFacts& effect, Seat seat);
    void takeFromTop(const EffectFacts& effect, Seat seat);
    void returnLookedAt();
    void show(Seat looker, Seat owner, CardId card, Zone zone);
    void affectCard(const EffectFacts& effect, Seat seat, CardId card);
    void affectCardOffTheLines(const EffectFacts& effect, Ref card);
    void takeBackProvisions(Seat seat, CardId card);
    void scrap(Seat seat, Place place);
    void sendFromField(const EffectFacts& effect, Seat seat, Place place);
    void send(const EffectFacts& effect, Seat seat, Copy copy, Zone from, Sight sight = Sight::Open);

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
    Mention mention(Ref card) {
        const Place place = placeOf(m_state, card);
        return place == noPlace ? mention(card.seat, Copy{card.card}) : mention(card.seat, place);
    }
    Ref doctrineInUse(Seat seat);
    Mention mentionDoctrine(Seat seat) {
        const Ref doctrine = doctrineInUse(seat);
        return mention(seat, Copy{doctrine.card, doctrine.serial});
    }
    /// Those of the ability under way.
    [[nodiscard]] const Occasion& occasion() const { return m_state.pending[0].occasion; }
    [[nodiscard]] Reckoner reckoner() const { return {m_game, m_state, occasion()}; }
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
