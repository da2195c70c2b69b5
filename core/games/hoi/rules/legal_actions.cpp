#include "core/games/hoi/rules/legality.h"

#include "core/games/hoi/rules/field.h"

#include <bitset>

namespace orbat::hoi {
namespace {

/// Visits one copy of each card, until `visit` returns true.
template <class Visitor>
bool anyDistinct(const Hand& hand, Visitor visit) {
    for (const CardId* card = hand.begin(); card != hand.end(); ++card)
        if (std::find(hand.begin(), card, *card) == card && visit(*card))
            return true;
    return false;
}

template <class Visitor>
bool anyOf(Places places, Verb verb, Visitor visit) {
    for (const Place place : places)
        if (visit(Action{verb, place}))
            return true;
    return false;
}

} // namespace

void Game::legalActions(const State& state, ActionList& actions) const {
    Legality(*this, state).list(actions);
}

template <class Visitor>
bool Legality::anyPlay(Visitor visit) const {
    const Phase phase = *phaseOf(m_state.step);
    const Hand& hand = m_player.hand;
    for (const CardId* card = hand.begin(); card != hand.end(); ++card) {
        const CardFacts& facts = m_game.facts(*card);
        if (facts.playableIn(phase) && std::find(hand.begin(), card, *card) == card &&
            (visit(Action::play(*card)) || (facts.choosesRow() && visit(Action::play(*card, Row::Reserve)))))
            return true;
    }
    return (m_game.tables().triggers & bitOf(Trigger::Used)) != 0 && anyUse(visit);
}

template <class Visitor>
bool Legality::anyUse(Visitor visit) const {
    const auto anyAbility = [&](Verb verb, std::uint8_t subject, const CardFacts& card) {
        for (std::size_t index = 0; card.reactsTo(Trigger::Used) && index < card.abilities.size(); ++index)
            if (m_game.ability(card.abilities[index]).trigger == Trigger::Used &&
                visit(Action{verb, subject, static_cast<std::uint8_t>(index)}))
                return true;
        return false;
    };
    for (const Place place : m_player.watching)
        if (anyAbility(Verb::Use, place, m_game.facts(m_army[place].card)))
            return true;
    for (const Stack& doctrine : m_player.assets.doctrines)
        if (anyAbility(Verb::UseCard, doctrine.card, m_game.facts(doctrine.card)))
            return true;
    if ((m_game.tables().economyTriggers & bitOf(Trigger::Used)) == 0)
        return false;
    const auto& inPlay = m_player.assets.inPlay;
    for (const CardId* card = inPlay.begin(); card != inPlay.end(); ++card)
        if (const CardFacts& facts = m_game.facts(*card); facts.kind == Kind::Economy &&
                                                          std::find(inPlay.begin(), card, *card) == card &&
                                                          anyAbility(Verb::UseCard, *card, facts))
            return true;
    return false;
}

template <class Visitor>
bool Legality::anyMove(Visitor visit) const {
    if (anyOf(m_army.occupied, Verb::Move, visit))
        return true;
    for (const Place front : m_army.front)
        for (const Place reserve : m_army.reserve())
            if (visit(Action::trade(front, reserve)))
                return true;
    return false;
}

template <class Visitor>
bool Legality::anyReinforcement(Visitor visit) const {
    const bool reserves = m_state.step == Step::Reserves;
    const Places units = (fitToFight(m_army, role()) - m_force.members) & (reserves ? m_army.reserve() : m_army.units);
    const bool fromHand = reserves && (m_game.classic() || !m_player.assets.modifiers.empty());
    for (std::size_t slot = 0; slot < m_force.slots.size(); ++slot) {
        if (m_force.slots[slot].filled())
            continue;
        for (const Place unit : units& fitting(m_army, m_force.slots[slot].wanted, role()))
            if (visit(Action::commit(unit, slot)))
                return true;
        if (fromHand &&
            anyDistinct(m_player.hand, [&](CardId card) { return visit(Action::commitFromHand(card, slot)); }))
            return true;
    }
    return false;
}

template <class Visitor>
bool Legality::anyOnOffer(Verb verb, Visitor visit) const {
    std::bitset<capacity::cards> present;
    const auto note = [&present](CardId card) { present[card] = true; };
    if (verb == Verb::Choose)
        m_player.deck.forEach(note);
    else
        Reckoner(m_game, m_state, m_state.pending[0].occasion).forEachOnOffer(effectNow(m_game, m_state), note);
    for (std::size_t card = 0; card < m_game.cardCount(); ++card)
        if (present[card] && visit(Action{verb, static_cast<CardId>(card)}))
            return true;
    return false;
}

template <class Visitor>
bool Legality::anyCandidate(Visitor visit) const {
    const auto anyInHand = [&](Verb verb) {
        return anyDistinct(m_player.hand, [&](CardId card) { return visit(Action{verb, card}); });
    };
    const auto anyDoctrine = [&](Verb verb) {
        const auto& doctrines = m_player.assets.doctrines;
        return std::any_of(doctrines.begin(), doctrines.end(), [&](const Stack& stack) {
            return visit(Action{verb, stack.card});
        });
    };
    const auto anySideCard = [&] {
        return std::any_of(m_game.sideCards().begin(), m_game.sideCards().end(), [&](CardId card) {
            return visit(Action::buy(card)) || visit(Action::buy(card, Row::Reserve));
        });
    };
    switch (m_state.step) {
    case Step::ChooseDoctrine:
        return anyOnOffer(Verb::Choose, visit);
    case Step::ReturnCards:
        return m_state.choicesLeft > 0 && (anyInHand(Verb::Return) || visit(Action::mulligan()));
    case Step::Repair:
        return anyOf(m_army.units - m_army.in(Condition::Ready), Verb::Restore, visit) || anyPlay(visit);
    case Step::Draw:
        return visit(Action::draw()) || anyPlay(visit) || anyInHand(Verb::Discard);
    case Step::Armament:
        return anyPlay(visit) || anySideCard() || anyMove(visit) ||
               (m_game.options().scrapping && anyOf(m_army.occupied, Verb::Scrap, visit));
    case Step::Rearrange:
        return anyMove(visit);
    case Step::Battle:
        return anyDoctrine(Verb::Attack) || anyPlay(visit);
    case Step::Respond:
        return visit(Action::defend()) || anyDoctrine(Verb::Defend) || anyPlay(visit);
    case Step::Commit:
    case Step::Reserves:
        return anyReinforcement(visit) || anyPlay(visit);
    case Step::Prepare:
        return anyPlay(visit);
    case Step::Fire:
        return anyOf(m_force.members & m_army.in(Condition::Ready), Verb::Fire, visit);
    case Step::Swap:
        return anyOf(m_army.units - m_force.members, Verb::Swap, visit) || anyInHand(Verb::SwapFromHand);
    case Step::PlaceToken:
    case Step::Pick:
        return anyOf(m_state.aim.units, Verb::Target, visit);
    case Step::Discard:
        return anyInHand(Verb::Discard);
    case Step::Search:
        return anyOnOffer(Verb::Take, visit);
    case Step::Option:
        for (std::size_t option = 0; option < instructionNow(m_game, m_state).branches.size(); ++option)
            if (visit(Action::option(option)))
                return true;
        break;
    case Step::Over:
        break;
    }
    return false;
}

void Legality::list(ActionList& actions) const {
    actions.clear();
    const auto keep = [&](Action action) {
        if (check(action) == Fault::None)
            actions.push_back(action);
        return false;
    };
    anyCandidate(keep);
    keep(Action::done());
}

bool Legality::hasChoice() const {
    // Every round stops here, so that a game in which nothing can happen still passes one round at a time.
    if (m_state.step == Step::Armament)
        return true;
    // The steps that come up most are settled without trying their actions.
    if (m_state.step == Step::Draw && !m_player.hand.empty())
        return true;
    if (m_state.step == Step::Fire)
        return canStillAct(m_game, m_army, m_force, m_state.battle.range).any();
    return anyCandidate([this](Action action) { return checkVerb(action) == Fault::None; });
}

} // namespace orbat::hoi
