#include "core/cards/wording/rules_text.h"
#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/text/names.h"

namespace orbat::hoi {
namespace {

Message wordDone(Step step) {
    switch (step) {
    case Step::Repair:
        return msg("Move", "End the repair phase");
    case Step::Draw:
        return msg("Move", "End the draw phase");
    case Step::Armament:
        return msg("Move", "End the armament phase");
    case Step::Rearrange:
        return msg("Move", "Keep the lines as they are");
    case Step::Battle:
        return msg("Move", "End the battle phase");
    case Step::Respond:
        return msg("Move", "Let the attack through");
    case Step::Commit:
        return msg("Move", "Confirm the force");
    case Step::Swap:
        return msg("Move", "Do not swap");
    case Step::Option:
        return msg("Move", "No, leave it");
    default:
        return msg("Move", "Done");
    }
}

Message wordTarget(const View& view, Place unit) {
    const Message name = cardName(view.game(), view.army(view.targetSeat())[unit].card);
    const std::optional<Landing> landing = view.preview(unit);
    if (landing && landing->result == view.army(view.targetSeat())[unit].condition)
        return msg("Move", "On %1: no effect").arg(name);
    if (landing)
        return msg("Move", "On %1: lands as %2, leaving it %3")
            .arg(name)
            .arg(landingName(landing->landsAs))
            .arg(nameOf(landing->result));
    return msg("Move", "Choose %1").arg(name);
}

Message wordPlay(const View& view, Action action) {
    const Game& game = view.game();
    Message text = action.verb == Verb::Buy ? msg("Move", "Buy %1 for %2") : msg("Move", "Play %1 for %2");
    if (game.facts(action.subject).choosesRow())
        text = action.detail == 0 ? msg("Move", "Deploy %1 to the front line for %2")
                                  : msg("Move", "Deploy %1 to the reserve line for %2");
    return std::move(text)
        .arg(cardName(game, action.subject))
        .arg(wordCost(game, action.subject, view.priceOf(action.subject)));
}

Message wordCommit(const View& view, Action action, const Message& unit) {
    const auto& slots = view.battle().forces[view.toAct()].slots;
    const UnitClass wanted = action.detail < slots.size() ? slots[action.detail].wanted : UnitClass::Any;
    Message text = action.verb == Verb::Commit ? msg("Move", "Commit %1 to slot %2 (%3)")
                                               : msg("Move", "Commit %1 from the hand to slot %2 (%3)");
    return std::move(text).arg(unit).arg(action.detail + 1).arg(nameOf(wanted));
}

Message wordUse(const Game& game, CardId card, Action action) {
    const std::vector<AbilityId>& abilities = game.facts(card).abilities;
    if (action.detail >= abilities.size())
        return Message::verbatim(game.spell(action));
    return msg("Move", "Use %1: %2")
        .arg(cardName(game, card))
        .arg(wordAbility(game, card, game.ability(abilities[action.detail]).written));
}

/// What an ability asks, after the ability itself.
Message wordQuestion(const View& view) {
    if (view.step() == Step::Option)
        return view.instruction().code == Instruction::Code::May ? msg("Prompt", "Do you want to?")
                                                                 : msg("Prompt", "Choose one.");
    const EffectFacts& effect = view.effect();
    const bool upTo = effect.picking == Picking::UpTo;
    Message question =
        upTo ? msgPlural("Prompt", "Choose up to %n card(s).") : msgPlural("Prompt", "Choose %n card(s).");
    if (view.step() == Step::Discard)
        question = upTo ? msgPlural("Prompt", "Discard up to %n card(s).") : msgPlural("Prompt", "Discard %n card(s).");
    else if (view.step() == Step::Pick && effect.cards.filter.unitsOnly)
        question = upTo ? msgPlural("Prompt", "Choose up to %n unit(s).") : msgPlural("Prompt", "Choose %n unit(s).");
    else if (effect.operation == Operation::Search && upTo)
        question = msgPlural("Prompt", "Take up to %n card(s).");
    else if (effect.operation == Operation::PutOnTop && view.choicesLeft() > 1)
        return msg("Prompt", "Choose the next card to put back. The last one goes on top.");
    return std::move(question).count(view.choicesLeft());
}

} // namespace

Message Game::describe(const View& view, Action action) const {
    if (!isVerb(action.verb) || (namesPlace(action.verb) && action.subject >= capacity::places))
        return Message::verbatim(spell(action));
    const Army& army = view.army(view.toAct());
    const Message name = cardName(*this, namesPlace(action.verb) ? army[action.subject].card : action.subject);
    switch (action.verb) {
    case Verb::Done:
        return wordDone(view.step());
    case Verb::Choose:
        return msg("Move", "Start with %1").arg(name);
    case Verb::Return:
        return msg("Move", "Return %1").arg(name);
    case Verb::Mulligan:
        return msg("Move", "Take a new hand");
    case Verb::Restore: {
        const Piece& unit = army[action.subject];
        Message text =
            unit.condition == Condition::Damaged ? msg("Move", "Repair %1 for %2") : msg("Move", "Resupply %1 for %2");
        return std::move(text).arg(name).arg(wordPrice(view.priceToRestore(action.subject)));
    }
    case Verb::Draw:
        return msg("Move", "Draw a card");
    case Verb::Discard:
        return msg("Move", "Discard %1").arg(name);
    case Verb::Play:
    case Verb::Buy:
        return wordPlay(view, action);
    case Verb::Move:
        return (army.front.has(action.subject) ? msg("Move", "Move %1 to the reserve line")
                                               : msg("Move", "Move %1 to the front line"))
            .arg(name);
    case Verb::Trade:
        return msg("Move", "Trade the places of %1 and %2")
            .arg(name)
            .arg(cardName(*this, army.occupied.has(action.detail) ? army[action.detail].card : noCard));
    case Verb::Attack:
        return msg("Move", "Attack with %1").arg(name);
    case Verb::Defend:
        return action.subject == noCard ? msg("Move", "Defend") : msg("Move", "Defend with %1").arg(name);
    case Verb::Commit:
    case Verb::CommitFromHand:
        return wordCommit(view, action, name);
    case Verb::Fire:
        return msg("Move", "Act with %1").arg(name);
    case Verb::Swap:
        return msg("Move", "Swap in %1").arg(name);
    case Verb::SwapFromHand:
        return msg("Move", "Swap in %1 from the hand").arg(name);
    case Verb::Target:
        return wordTarget(view, action.subject);
    case Verb::Use:
    case Verb::UseCard:
        return wordUse(*this, action.verb == Verb::Use ? army[action.subject].card : action.subject, action);
    case Verb::Option:
        if (view.step() != Step::Option || action.subject >= view.instruction().branches.size())
            return Message::verbatim(spell(action));
        return wordOption(*this, view.instruction().branches[action.subject]);
    case Verb::Scrap:
        return msg("Move", "Discard %1 from its line").arg(name);
    case Verb::Take:
        break;
    }
    const bool intoHand = view.step() != Step::Search || view.effect().operation == Operation::Search;
    return (intoHand ? msg("Move", "Take %1") : msg("Move", "Choose %1")).arg(name);
}

Prompt Game::prompt(const View& view) const {
    const Battle& battle = view.battle();
    const int left = view.choicesLeft();
    switch (view.step()) {
    case Step::ChooseDoctrine:
        return {msg("Prompt", "Choose the doctrine that you start with."), "2.2"};
    case Step::ReturnCards:
        return {msgPlural("Prompt", "Return %n card(s) to your deck.").count(left), "2.3"};
    case Step::Repair:
        return {msg("Prompt", "Repair damaged units, and resupply pinned and suppressed ones."), "4.2"};
    case Step::Draw:
        return {msg("Prompt", "Draw cards for 1 infrastructure each. Economy cards need infrastructure too."), "5.1"};
    case Step::Armament:
        return {msg("Prompt", "Play units, economy cards and doctrines. Keep what your attacks will cost."), "6.1"};
    case Step::Rearrange:
        return {msg("Prompt", "This is your last chance to move cards between the lines."), "6.2"};
    case Step::Battle:
        return {msg("Prompt", "Choose a doctrine to attack with."), "7.1"};
    case Step::Respond:
        return {msg("Prompt", "Defend against %1, or let it through.")
                    .arg(cardName(*this, battle.forces[battle.attacker].doctrine)),
                "7.4"};
    case Step::Commit:
        return {msg("Prompt", "Fill every front slot. Extra slots are optional."),
                view.toAct() == battle.attacker ? "7.1" : "7.4"};
    case Step::Reserves:
        return {msg("Prompt", "You may fill the extra slots with reserves."), classic() ? "11.3" : "7.5"};
    case Step::Prepare:
        return {msg("Prompt", "Next range: %1. You may play a combat HQ or use an ability first.")
                    .arg(orbat::nameOf(battle.range)),
                "6.7"};
    case Step::Fire:
        return {msg("Prompt", "Range: %1. Choose the units that act; each acts once in a battle.")
                    .arg(orbat::nameOf(battle.range)),
                "8.1"};
    case Step::Swap:
        return {msg("Prompt", "%1 may trade places with another of your units.")
                    .arg(cardName(*this, view.army(view.toAct())[battle.swapper].card)),
                "8.9"};
    case Step::PlaceToken: {
        const std::string_view rule = view.targets().rule;
        return {msg("Prompt", "Place a token from %1: %2.")
                    .arg(cardName(*this, battle.shot().source))
                    .arg(tokenText(battle.shot())),
                rule.empty() ? "8.5" : rule};
    }
    case Step::Discard:
    case Step::Search:
    case Step::Pick:
    case Step::Option: {
        const PendingAbility& asking = view.pendingAbility();
        const CardId source = asking.occasion.source.card;
        const Message said = msg("Prompt", "%1: %2")
                                 .arg(cardName(*this, source))
                                 .arg(wordAbility(*this, source, ability(asking.ability).written));
        return {Message::joined({said, wordQuestion(view)}, " ")};
    }
    case Step::Over:
        break;
    }
    return {msg("Refusal", "The game is over."), "10.1"};
}

} // namespace orbat::hoi
