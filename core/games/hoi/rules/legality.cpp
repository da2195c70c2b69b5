#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/rules/field.h"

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
        return true; // It depends on the card.
    case Verb::Buy:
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
    const std::size_t subjects = namesCard(verb) ? m_game.cardCount() : (namesPlace(verb) ? capacity::places : 1);
    if (action.subject >= subjects && action != Action::defend())
        return Fault::Malformed;
    std::size_t details = 1;
    if (verb == Verb::Play || verb == Verb::Buy)
        details = m_game.facts(action.subject).choosesRow() ? 2 : 1;
    else if (verb == Verb::Trade)
        details = capacity::places;
    else if (verb == Verb::Commit || verb == Verb::CommitFromHand)
        details = capacity::slots;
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
        return unless(m_player.hand.contains(subject), Fault::NotInHand);
    case Verb::Mulligan:
        if (!m_game.options().mulligan)
            return Fault::NoMulligan;
        return unless(!m_player.assets.mulliganed && m_player.hand.size() == openingDraw, Fault::MulliganGone);
    case Verb::Restore:
        if (!m_army.units.has(subject))
            return Fault::NoSuchPiece;
        return m_army[subject].condition == Condition::Ready ? Fault::AlreadyReady : checkPrice(action);
    case Verb::Draw:
        if (m_player.deck.empty())
            return Fault::DeckEmpty;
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
        if (!m_game.effect(m_state.pending[0].effect).selects(m_game.facts(subject)))
            return Fault::NotSelected;
        if (!m_player.deck.contains(subject))
            return Fault::NotInDeck;
        return unless(m_player.hand.size() < handLimit, Fault::HandFull);
    }
    return Fault::Malformed;
}

Fault Legality::checkDone() const {
    switch (m_state.step) {
    case Step::ChooseDoctrine:
    case Step::ReturnCards:
    case Step::PlaceToken:
    case Step::Discard:
    case Step::Pick:
        return Fault::MustChoose;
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
    if (!phase || !card.playableIn(*phase))
        return card.kind == Kind::Hq ? Fault::HqPhase : Fault::WrongPhase;
    // Its effects could otherwise leave a force that can never be completed.
    if (m_state.step == Step::Respond || (m_state.step == Step::Commit && checkForce() != Fault::None))
        return Fault::HqTooEarly;
    if (card.isActiveHq() && std::cmp_greater_equal(m_player.assets.activeHqs.size(), m_game.options().activeHqs))
        return Fault::TooManyHqs;
    if (m_game.classic() && card.provides.tech > 0)
        return Fault::NoTech;
    return checkPurchase(action);
}

Fault Legality::checkPurchase(Action action) const {
    const CardFacts& card = m_game.facts(action.subject);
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
    const Row other = m_army.front.has(place) ? Row::Reserve : Row::Front;
    return unless(trading || m_army.row(other).size() < m_game.rowCapacity(), Fault::RowFull);
}

Fault Legality::checkPrice(Action action) const {
    return unless(covers(m_player.assets.available, price(action)), Fault::TooDear);
}

Stock Legality::price(Action action) const {
    switch (action.verb) {
    case Verb::Restore:
        return priceToRestore(m_game, m_player.assets, m_army[action.subject]);
    case Verb::Draw:
        return priceToDraw;
    case Verb::Play:
    case Verb::Buy:
        return priceToPlay(m_game, m_player.assets, m_state.players[opponentOf(m_seat)].assets,
                           m_game.facts(action.subject));
    case Verb::Attack:
    case Verb::Defend:
        return action.subject == noCard ? Stock() : m_game.facts(action.subject).useCost;
    default:
        return {};
    }
}

} // namespace orbat::hoi
