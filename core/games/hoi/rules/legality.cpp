#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/rules/allowances.h"
#include "core/games/hoi/rules/field.h"

#include <limits>
#include <utility>

namespace orbat::hoi {
namespace {

constexpr bool answers(Verb verb, Step step) {
    switch (verb) {
    case Verb::Done:
        return true;
    case Verb::Choose:
        return step == Step::ChooseDoctrine;
    case Verb::Return:
    case Verb::Mulligan:
        return step == Step::ReturnCards;
    case Verb::Restore:
        return step == Step::Repair;
    case Verb::Draw:
        return step == Step::Draw;
    case Verb::Discard:
        return step == Step::Draw || step == Step::Discard;
    case Verb::Play:
    case Verb::Use:
    case Verb::UseCard:
        return true; // It depends on the card.
    case Verb::Option:
        return step == Step::Option;
    case Verb::Buy:
    case Verb::Scrap:
        return step == Step::Armament;
    case Verb::Move:
    case Verb::Trade:
        return step == Step::Armament || step == Step::Rearrange;
    case Verb::Attack:
        return step == Step::Battle;
    case Verb::Defend:
        return step == Step::Respond;
    case Verb::Commit:
        return step == Step::Commit || step == Step::Reserves;
    case Verb::CommitFromHand:
        return step == Step::Reserves;
    case Verb::Fire:
        return step == Step::Fire;
    case Verb::Swap:
    case Verb::SwapFromHand:
        return step == Step::Swap;
    case Verb::Target:
        return step == Step::PlaceToken || step == Step::Pick;
    case Verb::Take:
        return step == Step::Search;
    }
    return false;
}

constexpr Fault unless(bool fine, Fault fault) {
    return fine ? Fault::None : fault;
}

} // namespace

bool Game::isLegal(const State& state, Action action) const {
    return Legality(*this, state).check(action) == Fault::None;
}

Fault Legality::check(Action action) const {
    if (m_state.outcome)
        return Fault::GameOver;
    if (const Fault fault = checkForm(action); fault != Fault::None)
        return fault;
    return answers(action.verb, m_state.step) ? checkVerb(action) : Fault::WrongStep;
}

/// Refuses fields that are out of range, or set although the verb does not use them. So each action has one form.
Fault Legality::checkForm(Action action) const {
    const Verb verb = action.verb;
    if (!isVerb(verb) || action.spare != 0)
        return Fault::Malformed;
    const std::size_t subjects =
        namesCard(verb) ? m_game.cardCount() : (namesPlace(verb) || verb == Verb::Option ? capacity::places : 1);
    if (action.subject >= subjects && action != Action::defend())
        return Fault::Malformed;
    std::size_t details = 1;
    if (verb == Verb::Play || verb == Verb::Buy)
        details = m_game.facts(action.subject).choosesRow() ? 2 : 1;
    else if (verb == Verb::Trade)
        details = capacity::places;
    else if (verb == Verb::Commit || verb == Verb::CommitFromHand)
        details = capacity::slots;
    else if (verb == Verb::Use || verb == Verb::UseCard)
        details = std::numeric_limits<std::uint8_t>::max();
    return unless(action.detail < details, Fault::Malformed);
}

Fault Legality::checkVerb(Action action) const {
    const std::uint8_t subject = action.subject;
    switch (action.verb) {
    case Verb::Done:
        return checkDone();
    case Verb::Choose:
        if (m_game.facts(subject).kind != Kind::Doctrine)
            return Fault::NotADoctrine;
        return unless(m_player.deck.contains(subject), Fault::NotInDeck);
    case Verb::Return:
    case Verb::Discard:
        if (!m_player.hand.contains(subject))
            return Fault::NotInHand;
        return m_state.step == Step::Discard ? checkOffer(subject) : Fault::None;
    case Verb::Mulligan:
        if (!m_game.options().mulligan)
            return Fault::NoMulligan;
        return unless(!m_player.assets.mulliganed && m_player.hand.size() == openingDraw, Fault::MulliganGone);
    case Verb::Restore:
        if (!m_army.units.has(subject))
            return Fault::NoSuchPiece;
        if (m_army[subject].condition != Condition::Ready && m_army[subject].isBanned(banOnRestoring(m_army[subject])))
            return Fault::Forbidden;
        return m_army[subject].condition == Condition::Ready ? Fault::AlreadyReady : checkPrice(action);
    case Verb::Draw:
        if (m_player.deck.empty())
            return Fault::DeckEmpty;
        if (isForbidden(m_game, m_state, m_seat, Ban::Drawing, noCard))
            return Fault::Forbidden;
        return m_player.hand.size() >= handLimit ? Fault::HandFull : checkPrice(action);
    case Verb::Play:
        return checkPlay(action);
    case Verb::Buy:
        if (std::count(m_game.sideCards().begin(), m_game.sideCards().end(), subject) > 0)
            return m_player.assets.purchases < capacity::purchases ? checkPurchase(action) : Fault::BoughtEnough;
        return m_game.classic() && m_game.facts(subject).provides.tech > 0 ? Fault::NoTech : Fault::NotOnSide;
    case Verb::Move:
        return checkMove(subject, noPlace);
    case Verb::Trade:
        return checkMove(subject, action.detail);
    case Verb::Attack:
    case Verb::Defend:
        return checkDoctrine(action);
    case Verb::Commit:
    case Verb::CommitFromHand:
        return checkCommit(action);
    case Verb::Fire:
        return checkFire(subject);
    case Verb::Swap:
    case Verb::SwapFromHand:
        return checkSwap(action);
    case Verb::Target:
        return checkTarget(subject);
    case Verb::Take:
        return checkOffer(subject);
    case Verb::Use:
    case Verb::UseCard:
        return checkUse(action);
    case Verb::Option: {
        const Instruction& asking = instructionNow(m_game, m_state);
        if (subject >= (asking.code == Instruction::Code::May ? 1 : asking.branches.size()))
            return Fault::Malformed;
        return unless(Reckoner(m_game, m_state, m_state.pending[0].occasion).canChoose(asking, subject),
                      Fault::OptionTooDear);
    }
    case Verb::Scrap:
        if (!m_game.options().scrapping)
            return Fault::NoScrapping;
        return unless(m_army.occupied.has(subject), Fault::NoSuchPiece);
    }
    return Fault::Malformed;
}

Fault Legality::checkDone() const {
    switch (m_state.step) {
    case Step::ChooseDoctrine:
    case Step::ReturnCards:
    case Step::PlaceToken:
        return Fault::MustChoose;
    case Step::Discard:
    case Step::Search:
    case Step::Pick:
        return unless(effectNow(m_game, m_state).picking == Picking::UpTo, Fault::MustChoose);
    case Step::Option:
        return unless(instructionNow(m_game, m_state).code == Instruction::Code::May, Fault::MustChoose);
    case Step::Commit:
        return checkForce();
    default:
        return Fault::None;
    }
}

Fault Legality::checkPlay(Action action) const {
    if (!m_player.hand.contains(action.subject))
        return Fault::NotInHand;
    const CardFacts& card = m_game.facts(action.subject);
    const std::optional<Phase> phase = phaseOf(m_state.step);
    if (isAskedByAbility(m_state.step))
        return Fault::MustChoose;
    if (!phase || !card.playableIn(*phase))
        return card.kind == Kind::Hq ? Fault::HqPhase : Fault::WrongPhase;
    if (const Fault fault = checkCombatMoment(); fault != Fault::None)
        return fault;
    if (card.isActiveHq() && std::cmp_greater_equal(m_player.assets.activeHqs.size(), m_game.options().activeHqs))
        return Fault::TooManyHqs;
    if (m_game.classic() && card.provides.tech > 0)
        return Fault::NoTech;
    return checkPurchase(action);
}

Fault Legality::checkCombatMoment() const {
    const bool early = m_game.rulings().lateCombatHqs &&
                       (m_state.step == Step::Respond || (m_state.step == Step::Commit && checkForce() != Fault::None));
    return unless(!early, Fault::HqTooEarly);
}

/// 12.5
Fault Legality::checkUse(Action action) const {
    const bool onField = action.verb == Verb::Use;
    if (onField ? !(m_army.occupied - m_army.in(Condition::Killed)).has(action.subject)
                : !m_player.assets.inPlay.contains(action.subject))
        return Fault::NoSuchPiece;
    const Occasion occasion = Occasion::of(userOf(m_state, m_seat, action));
    const std::vector<AbilityId>& abilities = m_game.facts(occasion.source.card).abilities;
    if (action.detail >= abilities.size())
        return Fault::NoSuchAbility;
    const AbilityFacts& ability = m_game.ability(abilities[action.detail]);
    if (ability.trigger != Trigger::Used ||
        (m_game.traitsOf(m_state, occasion.source) & ability.needs) != ability.needs)
        return Fault::NoSuchAbility;
    const std::optional<Phase> phase = phaseOf(m_state.step);
    if (!phase ||
        ability.phase.value_or(*phase) != (ability.phase == Phase::Battle ? std::min(*phase, Phase::Battle) : *phase) ||
        (ability.range && (m_state.step != Step::Prepare || m_state.battle.range != ability.range)))
        return Fault::AbilityPhase;
    if (hasBeenUsed(m_game, m_player, abilities[action.detail], occasion.source))
        return Fault::AbilityUsed;
    if (m_player.assets.uses >= capacity::uses)
        return Fault::UsedEnough;
    const Reckoner reckoner(m_game, m_state, occasion);
    if (!reckoner.canDo(ability.firstEffect, ability.endOfCosts))
        return Fault::CannotPay;
    return reckoner.hasPoint(ability) ? checkCombatMoment() : Fault::NoPoint;
}

/// Whether the ability that asks could take a card.
Fault Legality::checkOffer(CardId card) const {
    const EffectFacts& effect = effectNow(m_game, m_state);
    const Reckoner reckoner(m_game, m_state, m_state.pending[0].occasion);
    if (!m_game.facts(card).passes(effect.cards.filter, card))
        return Fault::NotSelected;
    bool offered = false;
    reckoner.forEachOnOffer(effect, [&](CardId other) { offered |= other == card; });
    if (offered || effect.operation != Operation::Search)
        return unless(offered, Fault::NotSelected);
    return m_player.deck.contains(card) ? Fault::HandFull : Fault::NotInDeck;
}

Fault Legality::checkPurchase(Action action) const {
    const CardFacts& card = m_game.facts(action.subject);
    if (isForbidden(m_game, m_state, m_seat, Ban::Playing, action.subject))
        return Fault::Forbidden;
    if (card.takesPlace) {
        if (m_army.row(card.choosesRow() ? static_cast<Row>(action.detail) : Row::Reserve).size() >=
            m_game.rowCapacity())
            return Fault::RowFull;
        if (m_army.occupied == Places::all())
            return Fault::FieldFull;
    }
    return canProvide(m_player.assets.owned, card.provides) ? checkPrice(action) : Fault::NothingToRemove;
}

/// A move to the other line, or a trade with `partner`.
Fault Legality::checkMove(Place place, Place partner) const {
    const bool trading = partner != noPlace;
    if (!m_army.occupied.has(place) || (trading && !m_army.occupied.has(partner)))
        return Fault::NoSuchPiece;
    if (trading && (!m_army.front.has(place) || m_army.front.has(partner)))
        return Fault::SameRow;
    if (m_game.facts(m_army[trading ? partner : place].card).kind == Kind::Hq)
        return Fault::HqStaysBehind;
    if (m_army[place].isBanned(Ban::Moving) || (trading && m_army[partner].isBanned(Ban::Moving)))
        return Fault::Forbidden;
    const Row other = m_army.front.has(place) ? Row::Reserve : Row::Front;
    return unless(trading || m_army.row(other).size() < m_game.rowCapacity(), Fault::RowFull);
}

Fault Legality::checkPrice(Action action) const {
    return unless(covers(m_player.assets.available, price(action)), Fault::TooDear);
}

Stock Legality::price(Action action) const {
    switch (action.verb) {
    case Verb::Restore:
        return priceToRestore(m_game, m_state, m_seat, action.subject);
    case Verb::Draw:
        return priceToDraw(m_game, m_state, m_seat);
    case Verb::Play:
    case Verb::Buy:
        return priceToPlay(m_game, m_state, m_seat, action.subject);
    case Verb::Attack:
    case Verb::Defend:
        return priceToUse(m_game, m_state, m_seat, action.subject);
    default:
        return {};
    }
}

} // namespace orbat::hoi
