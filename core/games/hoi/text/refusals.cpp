#include "core/games/hoi/rules/allowances.h"
#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/text/names.h"
#include "core/games/hoi/text/shortage.h"

namespace orbat::hoi {
namespace {

/// The rule that says when a verb may be used.
std::string_view ruleOfVerb(Verb verb) {
    switch (verb) {
    case Verb::Choose:
        return "2.2";
    case Verb::Return:
        return "2.3";
    case Verb::Mulligan:
        return "2.4";
    case Verb::Restore:
        return "4.2";
    case Verb::Draw:
        return "5.1";
    case Verb::Discard:
        return "5.2";
    case Verb::Buy:
        return "6.4";
    case Verb::Move:
    case Verb::Trade:
        return "6.2";
    case Verb::Attack:
    case Verb::Commit:
        return "7.1";
    case Verb::Defend:
        return "7.4";
    case Verb::CommitFromHand:
        return "7.5";
    case Verb::Fire:
        return "8.1";
    case Verb::Swap:
    case Verb::SwapFromHand:
        return "8.9";
    case Verb::Target:
        return "8.5";
    default:
        return "3.1";
    }
}

Message whenToUse(Verb verb) {
    switch (verb) {
    case Verb::Restore:
        return msg("Refusal", "Units are repaired and resupplied in the repair phase.");
    case Verb::Draw:
    case Verb::Discard:
        return msg("Refusal", "Cards are drawn and discarded in the draw phase.");
    case Verb::Play:
    case Verb::Buy:
        return msg("Refusal", "This card is played in the armament phase.");
    case Verb::Move:
    case Verb::Trade:
        return msg("Refusal", "Cards change lines from the armament phase until the attacks begin.");
    case Verb::Attack:
        return msg("Refusal", "Attacks are made in the battle phase, one at a time.");
    default:
        return msg("Refusal", "That cannot be done now.");
    }
}

/// Puts a fault into words. It names nothing that the player to act cannot see.
class Objection {
public:
    Objection(const Game& game, const State& state, Action action)
        : m_game(game), m_state(state), m_action(action), m_assets(state.players[state.toAct].assets),
          m_attacking(state.toAct == state.battle.attacker) {}

    [[nodiscard]] Refusal to(Fault fault) const;

private:
    [[nodiscard]] Refusal toAbility(Fault fault) const;
    /// %1 is the card or the piece that the action names.
    [[nodiscard]] Message about(Message text) const {
        const bool isCard = namesCard(m_action.verb);
        return std::move(text).arg(cardName(m_game, isCard ? m_action.subject : piece().card));
    }
    [[nodiscard]] const Piece& piece() const { return m_state.players[m_state.toAct].army[m_action.subject]; }

    [[nodiscard]] std::string_view rule() const {
        if (m_action.verb == Verb::Restore && piece().condition != Condition::Damaged)
            return "4.3";
        if (m_action.verb == Verb::Defend && m_action.subject != noCard)
            return "7.6";
        if (m_action.verb != Verb::Play)
            return ruleOfVerb(m_action.verb);
        return ruleOfPlaying(m_game.facts(m_action.subject).kind);
    }

    [[nodiscard]] Message tooDear() const {
        const Stock price = Legality(m_game, m_state).price(m_action);
        const Stock left = m_assets.available;
        const Stock relevant =
            Stock::of(price.factory + price.supply > 0 ? left.factory : 0,
                      price.infrastructure > 0 ? left.infrastructure : 0, price.supply > 0 ? left.supply : 0);
        return msg("Refusal", "That costs %1, and you have %2 to pay with.")
            .arg(wordPrice(price))
            .arg(wordPrice(relevant));
    }

    [[nodiscard]] Message noForce() const {
        const Role role = m_action.verb == Verb::Attack ? Role::Attacker : Role::Defender;
        const CardFacts& doctrine = m_game.facts(
            m_action.subject == noCard ? m_state.battle.forces[m_state.battle.attacker].doctrine : m_action.subject);
        const SlotFacts slots =
            withAddedSlots(m_game, m_assets, role == Role::Attacker ? doctrine.attacker : doctrine.defender);
        if (slots.frontCount == 0)
            return msg("Refusal", "This attack has no slots for a defence.");
        const Army& army = m_state.players[m_state.toAct].army;
        return wordShortage(m_game, army, shortageOf(m_game, army, slots, role), role);
    }
    [[nodiscard]] Message openSlots() const {
        Shortage open;
        for (const Slot& slot : m_state.battle.forces[m_state.toAct].slots)
            if (slot.front && !slot.filled())
                open.slots.push_back(slot.wanted);
        return msg("Refusal", "These front slots are still empty: %1.").arg(wordLack(open));
    }
    [[nodiscard]] Message hqPhases() const {
        std::vector<Message> phases;
        for (const Phase phase : m_game.card(m_action.subject).phases)
            phases.push_back(nameOf(phase));
        if (phases.empty())
            return whenToUse(Verb::Done);
        return about(msg("Refusal", "%1 is played only in these phases: %2.")).arg(Message::joined(std::move(phases)));
    }

    const Game& m_game;
    const State& m_state;
    Action m_action;
    const Assets& m_assets;
    bool m_attacking;
};

// Long, as it words each fault in turn. Those of abilities are in `toAbility`.
// NOLINTNEXTLINE(readability-function-size)
Refusal Objection::to(Fault fault) const {
    const std::string_view forceRule = m_attacking ? "7.1" : "7.4";
    switch (fault) {
    case Fault::GameOver:
        return {"10.1", msg("Refusal", "The game is over.")};
    case Fault::WrongStep:
        return {ruleOfVerb(m_action.verb), whenToUse(m_action.verb)};
    case Fault::WrongPhase:
        return {rule(), whenToUse(m_action.verb)};
    case Fault::NotInHand:
        return {rule(), about(msg("Refusal", "%1 is not in your hand."))};
    case Fault::NotInDeck:
        return {rule(), about(msg("Refusal", "%1 is not in your deck."))};
    case Fault::NoSuchPiece:
        return {rule(), msg("Refusal", "You have no such unit.")};
    case Fault::NotADoctrine:
        return {"2.2", about(msg("Refusal", "%1 is not a doctrine."))};
    case Fault::NoMulligan:
        return {"2.4", msg("Refusal", "This format allows no new hand.")};
    case Fault::MulliganGone:
        return {"2.4", msg("Refusal", "A new hand is allowed once, before any card is returned.")};
    case Fault::MustChoose: {
        const Prompt question = m_game.prompt(m_game.view(m_state, m_state.toAct));
        return {question.rule, question.text};
    }
    case Fault::OptionTooDear:
        return {"12.5", msg("Refusal", "That option cannot be paid for. Choose another.")};
    case Fault::AlreadyReady:
        return {"4.2", about(msg("Refusal", "%1 is ready already."))};
    case Fault::TooDear:
        return {rule(), tooDear()};
    case Fault::HandFull:
        return {"5.2", msg("Refusal", "Your hand is full.")};
    case Fault::DeckEmpty:
        return {"5.1", msg("Refusal", "Your deck is empty.")};
    case Fault::HqPhase:
        return {"6.7", hqPhases()};
    case Fault::HqTooEarly:
        return {"6.7", msg("Refusal", "Fill the front slots before you play an HQ.")};
    case Fault::TooManyHqs:
        return {"6.7", msg("Refusal", "You have as many active HQs as the format allows.")};
    case Fault::RowFull:
        return {m_game.classic() ? "11.2" : "6.2", msg("Refusal", "That line is full.")};
    case Fault::NothingToRemove:
        return {"6.3", about(msg("Refusal", "%1 removes resources that you do not have."))};
    case Fault::BoughtEnough:
        return {"6.4", msg("Refusal", "Orbat allows %1 side cards in a round.").arg(capacity::purchases)};
    case Fault::NotOnSide:
        return {"6.4", about(msg("Refusal", "%1 is not a side card of this format."))};
    case Fault::NoTech:
        return {"11.1", msg("Refusal", "The classic rules have no tech cards.")};
    case Fault::HqStaysBehind:
        return {"6.7", msg("Refusal", "An HQ stays in the reserve line.")};
    case Fault::SameRow:
        return {"6.2", msg("Refusal", "A trade takes a card from each line.")};

    case Fault::DoctrineNotInPlay:
        return {rule(), about(msg("Refusal", "You do not have %1 in play."))};
    case Fault::DoctrineUsed:
        return {"7.1", about(msg("Refusal", "%1 has been used this round."))};
    case Fault::OnlyDefends:
        return {"7.6", about(msg("Refusal", "%1 is a defence doctrine, and cannot attack."))};
    case Fault::NotForDefence:
        return {"7.6", about(msg("Refusal", "%1 is not a defence doctrine."))};
    case Fault::OtherSlotTypes:
        return {"7.6", about(msg("Refusal", "%1 shows other types of front slot than the attack asks for."))};
    case Fault::NoForce:
        return {m_action.verb == Verb::Attack ? "7.1" : "7.4", noForce()};
    case Fault::SlotTaken:
        return {forceRule, msg("Refusal", "That slot is filled.")};
    case Fault::NotAUnit:
        return {"6.5", about(msg("Refusal", "%1 does not fight."))};
    case Fault::AlreadyInBattle:
        return {forceRule, about(msg("Refusal", "%1 has joined this battle already."))};
    case Fault::NotReady:
        return {"7.1", about(msg("Refusal", "%1 is %2, and only ready units attack.")).arg(nameOf(piece().condition))};
    case Fault::HasAttacked:
        return {"7.1", about(msg("Refusal", "%1 has attacked this round."))};
    case Fault::Obstacle:
        return {"9.6", about(msg("Refusal", "%1 is an Obstacle, and never attacks."))};
    case Fault::CannotDefend:
        return {"7.4", about(msg("Refusal", "%1 is %2, and cannot defend.")).arg(nameOf(piece().condition))};
    case Fault::WrongType:
        return {"7.2", about(msg("Refusal", "%1 is not of the type that the slot asks for."))};
    case Fault::NotAtFront:
        return {forceRule, about(msg("Refusal", "%1 is not in the front line. Reserves come later."))};
    case Fault::NotInReserve:
        if (m_game.classic())
            return {"11.3", msg("Refusal", "Under the classic rules, reserves come from the hand.")};
        return {"7.5", about(msg("Refusal", "%1 is in the front line, and only reserves can join now."))};
    case Fault::NoEscort:
        return {"7.3", msg("Refusal", "Each support unit needs its own infantry unit in the force.")};
    case Fault::DeadEnd:
        return {forceRule, about(msg("Refusal", "With %1 there, the other front slots could not be filled."))};
    case Fault::SlotsOpen:
        return {forceRule, openSlots()};
    case Fault::NoHandReserves:
        return {"7.5", msg("Refusal", "No card of yours allows this reserve from the hand.")};
    case Fault::NoHandSwap:
        return {"8.9", msg("Refusal", "No card of yours allows a swap with the hand.")};
    case Fault::FieldFull:
        return {"11.2", msg("Refusal", "The field is full.")};
    case Fault::NotInBattle:
        return {m_action.verb == Verb::Fire ? "8.1" : "8.6", msg("Refusal", "That unit is not in this battle.")};
    case Fault::AlreadyActing:
        return {"8.1", about(msg("Refusal", "%1 is acting already."))};
    case Fault::CannotAct:
        return {"8.1", about(msg("Refusal", "%1 is %2, and only ready units act.")).arg(nameOf(piece().condition))};
    case Fault::OutOfRange:
        return {"8.1", about(msg("Refusal", "%1 has no attack at this range."))};
    case Fault::Immune:
        return {"8.6", msg("Refusal", "This token cannot hit that type of unit.")};
    case Fault::Covered:
        return {"8.8", msg("Refusal", "A unit that gives cover takes this token.")};
    case Fault::NotValid:
        if (m_state.aim.placement == Placement::Replacing)
            return {"8.7",
                    msg("Refusal",
                        "With no valid target left, the token replaces the weakest token that it would make worse.")};
        return {
            "8.6",
            msg("Refusal",
                "That unit is no valid target: it has a token from this range, or is no better off than this token would leave it.")};
    case Fault::NotSelected:
        return {{}, msg("Refusal", "The effect does not reach that card.")};
    default:
        return toAbility(fault);
    }
}

Refusal Objection::toAbility(Fault fault) const {
    switch (fault) {
    case Fault::Forbidden:
        return {"12.1", msg("Refusal", "An ability forbids that for now.")};
    case Fault::NoScrapping:
        return {"6.8", msg("Refusal", "This format does not let you discard a card from a line.")};
    case Fault::NoSuchAbility:
        return {"12.5", about(msg("Refusal", "%1 has no such ability to use."))};
    case Fault::AbilityPhase:
        return {"12.5", msg("Refusal", "This ability cannot be used at this moment.")};
    case Fault::AbilityUsed:
        return {"12.6", about(msg("Refusal", "%1 has used this ability already."))};
    case Fault::UsedEnough:
        return {"12.5", msg("Refusal", "You can use at most %1 abilities in a round.").arg(capacity::uses)};
    case Fault::CannotPay:
        return {"12.5", msg("Refusal", "You cannot pay the whole cost of this ability.")};
    case Fault::NoPoint:
        return {"12.5", msg("Refusal", "This ability would do nothing now.")};
    default:
        break;
    }
    return {{}, msg("Refusal", "This game has no such move.")};
}

} // namespace

std::optional<Refusal> Game::whyNot(const State& state, Action action) const {
    const Fault fault = Legality(*this, state).check(action);
    if (fault == Fault::None)
        return std::nullopt;
    return Objection(*this, state, action).to(fault);
}

} // namespace orbat::hoi
