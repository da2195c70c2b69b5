#include "core/games/hoi/view.h"

#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/prices.h"
#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {

std::optional<Phase> View::phase() const {
    if (m_state->battle.underway)
        return Phase::Combat;
    switch (m_state->stage) {
    case Stage::ChooseDoctrine:
    case Stage::ReturnCards:
    case Stage::Reveal:
    case Stage::RoundStart:
        return std::nullopt;
    case Stage::RepairStart:
    case Stage::Repair:
        return Phase::Repair;
    case Stage::Draw:
        return Phase::Draw;
    case Stage::Armament:
        return Phase::Armament;
    default:
        return Phase::Battle;
    }
}

Stock View::priceOf(CardId card) const {
    return priceToPlay(*m_game, *m_state, m_seat, card);
}

Stock View::priceToRestore(Place unit) const {
    return hoi::priceToRestore(*m_game, *m_state, m_seat, unit);
}

Stock View::priceToUse(CardId doctrine) const {
    return hoi::priceToUse(*m_game, *m_state, m_seat, doctrine);
}

Stock View::priceToDraw() const {
    return hoi::priceToDraw(*m_game, *m_state, m_seat);
}

const Instruction& View::instruction() const {
    return instructionNow(*m_game, *m_state);
}

const EffectFacts& View::effect() const {
    return effectNow(*m_game, *m_state);
}

std::span<const CardId> View::lookedAt() const {
    const Resolution& now = m_state->resolution;
    return {now.lookedAt.data(), now.looker == m_seat ? now.lookedAt.size() : 0};
}

Reckoner View::reckoner(const Occasion& occasion) const {
    return {*m_game, *m_state, occasion, m_concealed && occasion.owner() == m_seat ? &*m_concealed : nullptr};
}

void View::legalActions(ActionList& actions) const {
    actions.clear();
    if (toAct() == m_seat)
        m_game->legalActions(*m_state, actions);
}

bool View::allows(Action action) const {
    return toAct() == m_seat && m_game->isLegal(*m_state, action);
}

Seat View::targetSeat() const {
    if (step() == Step::Pick)
        return effect().reaches(pendingAbility().occasion.owner());
    return step() == Step::PlaceToken ? opponentOf(battle().shot().firer) : m_seat;
}

Targets View::targets() const {
    if (toAct() != m_seat || !namesTargets(step()))
        return {};
    return {m_state->aim.units, step() == Step::Pick ? std::string_view() : ruleOf(m_state->aim.placement)};
}

std::optional<Shot> View::tokenInHand() const {
    if (step() == Step::PlaceToken)
        return battle().shot();
    if (step() == Step::Pick && effect().operation == Operation::GiveToken)
        return effect().shot(pendingAbility().occasion.source);
    return std::nullopt;
}

std::optional<Landing> View::preview(Place unit) const {
    const std::optional<Shot> shot = tokenInHand();
    if (!shot || !army(targetSeat()).units.has(unit))
        return std::nullopt;
    return preview(shot->token, piercingAgainst(*m_game, *m_state, *shot, unit), targetSeat(), unit);
}

std::optional<Landing> View::preview(Token token, int piercing, Seat owner, Place unit) const {
    const Army& reached = army(owner);
    if (!isHarmful(token) || !reached.units.has(unit) || reached[unit].card == noCard)
        return std::nullopt;
    const Condition landed = landsAs(token, piercing, reached[unit], m_game->classic());
    return Landing{landed, afterLanding(landed, reached[unit])};
}

} // namespace orbat::hoi
