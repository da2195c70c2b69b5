#pragma once

#include "core/games/hoi/game.h"
#include "core/games/hoi/rules/muster.h"
#include "core/games/hoi/rules/prices.h"

namespace orbat::hoi {

/// Why an action is illegal. `text/refusals.cpp` words each.
enum class Fault : std::uint8_t {
    None,
    GameOver,
    Malformed,
    WrongStep,
    NotInHand,
    NotInDeck,
    NoSuchPiece,
    NotADoctrine,
    NoMulligan,
    MulliganGone,
    MustChoose,
    OptionTooDear,
    AlreadyReady,
    TooDear,
    HandFull,
    DeckEmpty,
    WrongPhase,
    HqPhase,
    HqTooEarly,
    TooManyHqs,
    RowFull,
    NothingToRemove,
    NotOnSide,
    BoughtEnough,
    NoTech,
    HqStaysBehind,
    SameRow,
    DoctrineNotInPlay,
    DoctrineUsed,
    OnlyDefends,
    NotForDefence,
    OtherSlotTypes,
    NoForce,
    SlotTaken,
    NotAUnit,
    AlreadyInBattle,
    NotReady,
    HasAttacked,
    Obstacle,
    CannotDefend,
    WrongType,
    NotAtFront,
    NotInReserve,
    NoEscort,
    DeadEnd,
    SlotsOpen,
    NoHandReserves,
    NoHandSwap,
    FieldFull,
    NotInBattle,
    AlreadyActing,
    CannotAct,
    OutOfRange,
    Immune,
    Covered,
    NotValid,
    NotSelected,
    Forbidden,
    NoScrapping,
    NoSuchAbility,
    AbilityPhase,
    AbilityUsed,
    UsedEnough,
    CannotPay,
    NoPoint
};

/// What the player to act may do. `check` is the one judge: the list of legal actions is whatever passes it.
class Legality {
public:
    Legality(const Game& game, const State& state)
        : m_game(game), m_state(state), m_seat(state.toAct), m_player(state.players[state.toAct]),
          m_army(m_player.army), m_force(state.battle.forces[state.toAct]) {}

    [[nodiscard]] Fault check(Action action) const;
    void list(ActionList& actions) const;
    /// Whether the step is worth offering: as a rule, whether anything but `Done` is legal.
    [[nodiscard]] bool hasChoice() const;

    /// What an action that passes the other checks would cost.
    [[nodiscard]] Stock price(Action action) const;

private:
    /// Shows `visit` every action but `Done` that could be legal, until it returns true.
    template <class Visitor>
    bool anyCandidate(Visitor visit) const;
    template <class Visitor>
    bool anyPlay(Visitor visit) const;
    template <class Visitor>
    bool anyUse(Visitor visit) const;
    template <class Visitor>
    bool anyOnOffer(Verb verb, Visitor visit) const;
    template <class Visitor>
    bool anyMove(Visitor visit) const;
    template <class Visitor>
    bool anyReinforcement(Visitor visit) const;

    [[nodiscard]] Fault checkForm(Action action) const;
    [[nodiscard]] Fault checkVerb(Action action) const;
    [[nodiscard]] Fault checkDone() const;
    [[nodiscard]] Fault checkPlay(Action action) const;
    [[nodiscard]] Fault checkCombatMoment() const;
    [[nodiscard]] Fault checkUse(Action action) const;
    [[nodiscard]] Fault checkOffer(CardId card) const;
    [[nodiscard]] Fault checkPurchase(Action action) const;
    [[nodiscard]] Fault checkMove(Place place, Place partner) const;
    [[nodiscard]] Fault checkDoctrine(Action action) const;
    [[nodiscard]] Fault checkFighter(Place unit, UnitClass wanted) const;
    [[nodiscard]] Fault checkFighterInHand(CardId card, UnitClass wanted) const;
    [[nodiscard]] Fault checkCommit(Action action) const;
    [[nodiscard]] Fault checkSwap(Action action) const;
    [[nodiscard]] Fault checkFire(Place unit) const;
    [[nodiscard]] Fault checkTarget(Place unit) const;
    [[nodiscard]] Fault checkForce() const;
    [[nodiscard]] Fault checkPrice(Action action) const;
    [[nodiscard]] Role role() const { return m_seat == m_state.battle.attacker ? Role::Attacker : Role::Defender; }
    [[nodiscard]] Reach reach() const { return {m_army, m_army.front, m_game.classic()}; }

    const Game& m_game;
    const State& m_state;
    Seat m_seat;
    const Player& m_player;
    const Army& m_army;
    const Force& m_force;
};

/// The members of a force that are ready and have an attack at a range (8.1).
inline Places canStillAct(const Game& game, const Army& army, const Force& force, Range range) {
    Places able = (force.members & army.in(Condition::Ready)) - force.acting;
    for (const Place unit : able)
        able.set(unit, game.facts(army[unit].card).actsAt(range) && !army[unit].isBanned(Ban::Acting));
    return able;
}

/// The phase that an HQ must show to be played in a step (6.7).
constexpr std::optional<Phase> phaseOf(Step step) {
    switch (step) {
    case Step::Repair:
        return Phase::Repair;
    case Step::Draw:
        return Phase::Draw;
    case Step::Armament:
        return Phase::Armament;
    case Step::Battle:
        return Phase::Battle;
    case Step::Respond:
    case Step::Commit:
    case Step::Reserves:
    case Step::Prepare:
        return Phase::Combat;
    default:
        return std::nullopt;
    }
}

} // namespace orbat::hoi
