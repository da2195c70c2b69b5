#include "core/games/hoi/table/draft.h"

namespace orbat::hoi {

bool MarkDraft::takes(Verb verb) const {
    switch (m_known.step) {
    case Step::ReturnCards:
        return verb == Verb::Return;
    case Step::Repair:
        return verb == Verb::Restore;
    case Step::Reserves:
        return verb == Verb::Commit || verb == Verb::CommitFromHand;
    default:
        return verb == Verb::Fire;
    }
}

bool MarkDraft::marks(Serial serial) const {
    return std::ranges::count(m_marks, serial, &Marked::serial) > 0;
}

/// A reserve takes any slot that is still free.
bool MarkDraft::add(Marked wanted) {
    if (m_after.step != m_known.step)
        return false;
    const bool takesSlot = m_known.step == Step::Reserves;
    bool added = append(wanted.action);
    for (std::size_t slot = 0; takesSlot && !added && slot < capacity::slots; ++slot)
        added = append({wanted.action.verb, wanted.action.subject, static_cast<std::uint8_t>(slot)});
    if (added)
        m_marks.push_back(wanted);
    return added;
}

bool MarkDraft::mark(Action action) {
    const Player& player = m_known.players[m_sight.seat()];
    if (!takes(action.verb))
        return false;
    if (namesPlace(action.verb))
        return add({action, player.army.serials[action.subject]});
    for (std::size_t index = 0; index < player.hand.size(); ++index)
        if (const Copy copy = player.hand.copyAt(index); copy.card == action.subject && !marks(copy.serial))
            return add({action, copy.serial});
    return false;
}

void MarkDraft::fillAsUsual() {
    while (m_after.step == m_known.step && m_after.toAct == m_sight.seat() && mark(m_sight.usualAction(m_after))) {
    }
}

std::optional<Refusal> MarkDraft::toggle(Action action, Serial serial) {
    if (marks(serial)) {
        startOver();
        for (const Marked kept : std::exchange(m_marks, {}))
            if (kept.serial != serial)
                add(kept);
        return std::nullopt;
    }
    if (m_known.step == Step::ReturnCards && m_marks.size() == m_known.choicesLeft)
        return Refusal{"2.3", msg("Refusal", "Enough cards are marked. Click a marked one to keep it instead.")};
    return add({action, serial}) ? std::nullopt : m_sight.game().whyNot(m_after, action);
}

std::vector<Action> MarkDraft::offers() const {
    ActionList legal;
    m_sight.game().legalActions(m_known, legal);
    std::vector<Action> offered;
    std::ranges::copy_if(legal, std::back_inserter(offered), [this](Action action) { return takes(action.verb); });
    return offered;
}

} // namespace orbat::hoi
