#include "core/games/hoi/view.h"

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
    return priceToPlay(*m_game, assets(m_seat), assets(opponentOf(m_seat)), m_game->facts(card));
}

Stock View::priceToRestore(Place unit) const {
    return hoi::priceToRestore(*m_game, assets(m_seat), army(m_seat)[unit]);
}

bool View::allows(Action action) const {
    return toAct() == m_seat && m_game->isLegal(*m_state, action);
}

Seat View::targetSeat() const {
    if (step() == Step::Pick)
        return m_game->effect(pendingEffect().effect).reaches(pendingEffect().owner);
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
    if (step() == Step::Pick)
        if (const EffectFacts& effect = m_game->effect(pendingEffect().effect);
            effect.operation == Operation::GiveToken)
            return effect.shot(pendingEffect().owner);
    return std::nullopt;
}

std::optional<Landing> View::preview(Place unit) const {
    const std::optional<Shot> shot = tokenInHand();
    return shot ? preview(shot->token, shot->piercing, targetSeat(), unit) : std::nullopt;
}

std::optional<Landing> View::preview(Token token, int piercing, Seat owner, Place unit) const {
    const Army& reached = army(owner);
    if (!isHarmful(token) || !reached.units.has(unit) || reached[unit].card == noCard)
        return std::nullopt;
    const Condition landed = landsAs(token, std::max(0, piercing), reached[unit], m_game->classic());
    return Landing{landed, afterLanding(landed, reached[unit])};
}

} // namespace orbat::hoi
