#pragma once

#include "core/engine/game.h"
#include "core/engine/rulings.h"
#include "core/games/battle/field.h"
#include "core/games/battle/view.h"

#include <optional>
#include <string>
#include <string_view>

namespace orbat::battle {

/// What a side's score is made of (6.5).
struct Score {
    int strength = 0;
    int objective = 0;
    int rout = 0;

    [[nodiscard]] int total() const { return strength + objective + rout; }
};

/// The Chaos phase of Battle in one scenario. Seat 0 is Blue.
class Game {
public:
    using State = battle::State;
    using Action = battle::Action;
    using View = battle::View;
    using Event = Remark;
    // For each unit: its moves, three turns, a shot at each enemy, a charge and a rally.
    using ActionList = FixedVector<Action, most::unitsInArmy*(squareCount + most::unitsInArmy + 5) + 1>;

    static constexpr std::string_view id = "battle";
    static constexpr int rulesVersion = 2;

    /// The scenario must be within the limits in `most`, with each unit on a passable square of its own.
    explicit Game(Scenario scenario, OldRulings rulings = {});

    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] const Field& field() const { return m_field; }

    [[nodiscard]] State start(std::uint64_t seed, Remarks* log) const;
    [[nodiscard]] std::optional<Outcome> outcome(const State& state) const;
    [[nodiscard]] int round(const State& state) const { return state.position.round; }
    [[nodiscard]] Seat toAct(const State& state) const { return state.position.active; }
    void legalActions(const State& state, ActionList& actions) const;
    [[nodiscard]] std::optional<Refusal> whyNot(const State& state, Action action) const;
    void apply(State& state, Action action, Remarks* log) const;
    [[nodiscard]] View view(const State& state, Seat seat) const { return {state, seat}; }
    [[nodiscard]] State imagine(const View& view, Random& random) const { return view.redealt(random); }

    [[nodiscard]] std::string spell(Action action) const;
    [[nodiscard]] std::optional<Action> parse(std::string_view text) const;
    [[nodiscard]] Message describe(const View& view, Action action) const;

    /// 6.5
    [[nodiscard]] Score scoreParts(const View& view, Seat side) const;
    [[nodiscard]] int score(const View& view, Seat side) const { return scoreParts(view, side).total(); }
    [[nodiscard]] int allowance(const Unit& unit) const { return m_scenario.house.of(unit.kind).move; }
    /// 4.2: what a charge by this unit would add to its strength.
    [[nodiscard]] int impetus(const Unit& unit) const {
        return unit.kind == UnitKind::Troop ? allowance(unit) - unit.moved : 0;
    }
    [[nodiscard]] Reach reach(const Position& position, const Unit& unit, int points) const;
    /// 1.3: whether the bonus of the command under way may go to this unit.
    [[nodiscard]] bool takesBonus(const Position& position, const Unit& unit) const;
    /// 2.3: where a broken unit gets to. It has fled only if that spends its whole move.
    [[nodiscard]] Flight flight(const Position& position, const Unit& unit, Square attacker) const;
    /// 4.3, 4.4: where a unit gets to on so much of its move. It avoids the other enemies too, if that is no shorter.
    [[nodiscard]] Flight retreat(const Position& position, const Unit& unit, Square attacker, int move) const;
    /// 4.1: what a card does to the unit that pulled it. The strengths include a charge's impetus.
    [[nodiscard]] Blow blowOn(const Unit& unit, CardId pull, int ownStrength, int enemyStrength) const;
    /// 4.4: whether a charged unit would leave rather than fight.
    [[nodiscard]] bool givesWay(const Position& position, const Unit& unit, Square charger) const;

private:
    void addOrders(const Position& position, UnitId unitId, ActionList& actions) const;
    [[nodiscard]] Pursuit pursuitOf(const Position& position, const Unit& unit, Square attacker) const;

    Scenario m_scenario;
    OldRulings m_rulings;
    Field m_field;
};

/// 1.2: whether a unit can move, turn or attack on this card's points.
constexpr bool obeys(const Unit& unit, CardId command) {
    return (unit.status == Status::Invigorated || unit.status == Status::Demoralized) && unit.lockedWith == noUnit &&
           activates(command, unit.suit);
}

/// 2.4, the cost aside.
constexpr bool canRally(const Unit& unit, CardId command) {
    return unit.status == Status::Static || (unit.status == Status::Demoralized && unit.suit == suitOf(command));
}

static_assert(orbat::Game<Game>);

} // namespace orbat::battle
