#include "core/games/hoi/table/draft.h"

#include "core/games/hoi/rules/muster.h"

namespace orbat::hoi {
namespace {

/// Seats some units so that as many front slots as possible are filled.
class Seater {
public:
    Seater(const Force& force, std::span<const Place> units) : m_force(force), m_units(units) {}

    std::optional<std::vector<Action>> seat(const Muster& muster) {
        search(muster);
        return m_best;
    }

private:
    void search(const Muster& muster) {
        if (m_tried.size() == m_units.size()) {
            const auto filled =
                std::ranges::count_if(m_tried, [&](Action commit) { return commit.detail < muster.frontCount(); });
            if (!m_best || filled > m_filled) {
                m_best = m_tried;
                m_filled = filled;
            }
            return;
        }
        const Place unit = m_units[m_tried.size()];
        std::vector<std::pair<UnitClass, bool>> kinds; // Slots of one kind would lead to the same.
        for (std::size_t slot = 0; slot < muster.slotCount() && m_triesLeft > 0; ++slot) {
            const std::pair kind(m_force.slots[slot].wanted, m_force.slots[slot].front);
            if (!muster.isOpen(slot) || !muster.candidates(slot).has(unit) || std::ranges::count(kinds, kind) > 0 ||
                !muster.completableWith(unit, slot))
                continue;
            --m_triesLeft;
            kinds.push_back(kind);
            Muster next = muster;
            next.fill(unit, slot);
            m_tried.push_back(Action::commit(unit, slot));
            search(next);
            m_tried.pop_back();
        }
    }

    const Force& m_force;
    std::span<const Place> m_units;
    std::vector<Action> m_tried;
    std::optional<std::vector<Action>> m_best;
    std::ptrdiff_t m_filled = 0;
    int m_triesLeft = 2000; // Only a dozen slots of many kinds come near it.
};

} // namespace

ForceDraft::ForceDraft(const Foresight& sight, const State& known, std::optional<Action> opening)
    : Draft(sight, known), m_opening(opening) {
    commit({});
    m_begun = m_after;
    std::vector<Action> usual;
    for (State trial = m_begun; trial.step == Step::Commit;) {
        const Action action = sight.usualAction(trial);
        if (action.verb != Verb::Commit || !sight.tryAction(trial, action))
            break;
        usual.push_back(action);
    }
    commit(usual);
}

void ForceDraft::commit(const std::vector<Action>& commitments) {
    startOver();
    m_units.clear();
    bool upset = m_opening && append(*m_opening) && m_after.upset;
    for (const Action commitment : commitments) {
        if (append(commitment))
            m_units.push_back(commitment.subject);
        upset |= m_after.upset;
    }
    // What an ability would do on the way is only a guess, and is not drawn.
    m_shown = upset ? m_known : m_after;
    m_shown.battle = m_after.battle;
    planPicks(upset ? std::vector<Place>() : picked());
}

std::vector<Place> ForceDraft::picked() const {
    std::vector<Place> units;
    for (const PlannedPick& pick : m_picks)
        units.push_back(pick.order.action.subject);
    return units;
}

/// It plans no further than the first thing that the player could not foresee, such as a coin or a draw.
void ForceDraft::planPicks(std::vector<Place> wishes) {
    const Game& game = m_sight.game();
    const auto isSure = [](const Event& event) {
        return event.as<event::AbilityBegan>() || event.as<event::WasHit>() || event.as<event::Affected>();
    };
    m_picks.clear();
    State state = m_after;
    Events events;
    for (Action next = Action::done(); game.isLegal(state, next);) {
        game.apply(state, next, &events);
        const View view = m_sight.view(state);
        if (state.step != Step::Pick || state.toAct != view.seat() || view.targetSeat() == view.seat() ||
            !std::ranges::all_of(events, isSure))
            break;
        const Places allowed = view.targets().units;
        const auto wish = std::ranges::find_if(wishes, [&](Place unit) { return allowed.has(unit); });
        next = wish != wishes.end() ? Action::target(*wish) : m_sight.usualAction(state);
        if (next.verb != Verb::Target)
            break;
        std::erase(wishes, next.subject);
        m_picks.push_back({Order::at(state, next), allowed, view.preview(next.subject)});
    }
}

std::optional<std::vector<Action>> ForceDraft::toggled(Place unit) const {
    const Army& army = m_begun.players[m_sight.seat()].army;
    const Force& force = m_begun.battle.forces[m_sight.seat()];
    const Muster muster(army, Reach(army, army.front, m_sight.game().classic()), force,
                        m_begun.battle.attacker == m_sight.seat() ? Role::Attacker : Role::Defender);
    std::vector<Place> units = m_units;
    if (std::erase(units, unit) == 0)
        units.push_back(unit);
    std::optional<std::vector<Action>> seated = Seater(force, units).seat(muster);
    for (std::size_t leaving = 0; !seated && leaving + 1 < units.size(); ++leaving) {
        std::vector<Place> others = units;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(leaving));
        seated = Seater(force, others).seat(muster);
    }
    return seated;
}

std::optional<Refusal> ForceDraft::toggle(Action action, Serial /*serial*/) {
    if (action.verb == Verb::Target) { // The newest choice comes first, and pushes out the oldest.
        std::vector<Place> wishes = picked();
        wishes.insert(wishes.begin(), action.subject);
        planPicks(std::move(wishes));
        return std::nullopt;
    }
    const std::optional<std::vector<Action>> commitments = toggled(action.subject);
    if (commitments) {
        commit(*commitments);
        return std::nullopt;
    }
    // The slot that comes closest to taking it has the most telling objection.
    const Piece& unit = m_begun.players[m_sight.seat()].army[action.subject];
    const auto& slots = m_begun.battle.forces[m_sight.seat()].slots;
    const Slot* closest = std::ranges::min_element(slots, {}, [&](const Slot& slot) {
        return std::pair(slot.filled(), !fitsSlot(unit.types, unit.traits, slot.wanted, Role::Attacker));
    });
    return m_sight.game().whyNot(m_begun,
                                 Action::commit(action.subject, static_cast<std::size_t>(closest - slots.begin())));
}

std::vector<Action> ForceDraft::offers() const {
    std::vector<Action> offered;
    for (const Place unit : m_begun.players[m_sight.seat()].army.units)
        if (toggled(unit))
            offered.push_back(Action::commit(unit, 0));
    Places enemies;
    for (const PlannedPick& pick : m_picks)
        enemies |= pick.allowed;
    for (const Place unit : enemies)
        offered.push_back(Action::target(unit));
    return offered;
}

} // namespace orbat::hoi
