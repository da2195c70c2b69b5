#include "app/desktop/table/hoi/scene/annotations.h"

#include "app/common/text.h"
#include "app/desktop/table/hoi/scene/gestures.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/match/card_notes.h"
#include "core/games/hoi/rules/tokens.h"
#include "core/games/hoi/text/names.h"

namespace orbat::hoi::ui {
namespace {

QString landingCaption(Condition after, Condition before) {
    return after == before ? worded(msg("Table", "No effect")) : QStringLiteral("→ ") + conditionTitle(after);
}

void notePiece(const View& view, TableCard& card) {
    const Army& army = view.army(card.spot.seat);
    if (army.faceDown.has(card.place)) {
        card.caption = worded(orbat::nameOf(Trait::Hidden));
        card.notes << worded(reminderOf(Trait::Hidden));
    }
    if (card.condition == Condition::Pinned)
        card.notes << worded(
            msg("Table", "Pinned: it can defend, but neither attack nor fire, until it is resupplied."));
    else if (card.condition == Condition::Suppressed)
        card.notes << worded(msg("Table", "Suppressed: it cannot fight until it is resupplied."));
    else if (card.condition == Condition::Damaged)
        card.notes << worded(msg("Table", "Damaged: it cannot fight until it is repaired, and more damage kills it."));
    if (card.spent)
        card.notes << worded(msg("Table", "It has attacked this round."));

    constexpr std::size_t mostOnTheCard = 2;
    std::vector<Message> changes = changesOf(view, card.spot.seat, card.place);
    if (changes.empty())
        return;
    card.notes << worded(msg("Table", "Changed by an effect: %1").arg(Message::joined(changes)));
    if (changes.size() > mostOnTheCard) {
        changes.resize(mostOnTheCard);
        changes.push_back(Message::verbatim("…"));
    }
    card.caption = worded(Message::joined(std::move(changes)));
}

void notePrices(const View& view, TableCard& card) {
    if (card.spot.seat != view.seat())
        return;
    if (card.spot.area == Area::Deck && view.priceToDraw() != Stock{.infrastructure = 1})
        card.caption = worded(wordPrice(view.priceToDraw()));
    if (card.spot.area == Area::InPlay && view.game().facts(card.id).kind == Kind::Doctrine &&
        view.priceToUse(card.id) != view.game().facts(card.id).useCost) {
        card.caption = worded(wordPrice(view.priceToUse(card.id)));
        card.notes << worded(msg("Table", "Using it now costs %1.")).arg(card.caption);
    }
}

/// What each token that a unit would make at this range does to each enemy in the battle.
void noteThreats(const View& view, TableCard& card) {
    const Seat enemy = opponentOf(view.seat());
    const Army& enemies = view.army(enemy);
    const Piece& firer = view.army(view.seat())[card.place];
    for (const AttackFacts& attack : view.game().facts(card.id).attacks) {
        if (attack.range != view.battle().range)
            continue;
        if (attack.token == Token::Cover || attack.token == Token::Swap) {
            card.notes << worded(reminderOf(attack.token));
            continue;
        }
        for (const Place target : view.battle().forces[enemy].members - enemies.in(Condition::Killed)) {
            const Piece& unit = enemies[target];
            if ((unit.types & attack.targets) == 0) // Also skips a face-down unit, whose types are unknown.
                continue;
            const Condition landed = landsAs(attack.token, piercingOf(attack, firer), unit, view.game().classic());
            card.threats.push_back({target, landingCaption(afterLanding(landed, unit), unit.condition)});
            card.notes << worded(msg("Table", "%1 lands on %2 as %3.")
                                     .arg(orbat::nameOf(attack.token))
                                     .arg(cardName(view.game(), enemies[target].card))
                                     .arg(landingName(landed)));
        }
    }
    card.notes.removeDuplicates();
}

void noteMove(const View& view, TableCard& card) {
    const std::optional<Action> action = meaningOfClick(view, card);
    if (!action)
        return;
    if (action->verb == Verb::Play || action->verb == Verb::Buy) {
        const Stock price = view.priceOf(card.id);
        if (price != view.game().facts(card.id).cost)
            card.price = price.factory + price.infrastructure + price.supply;
    }
    if (!card.isLit())
        return;
    for (const Action move : card.moves)
        if (usesAbility(move) && move != *action)
            card.notes.prepend(worded(view.game().describe(view, move)));
    card.notes.prepend(worded(view.game().describe(view, *action)));
    if (action->verb == Verb::Restore)
        card.caption = worded(wordPrice(view.priceToRestore(card.place)));
    if (action->verb == Verb::Fire)
        noteThreats(view, card);
    if (action->verb == Verb::Target)
        if (const std::optional<Landing> landing = view.preview(card.place))
            card.caption = landingCaption(landing->result, card.condition);
}

} // namespace

QString conditionTitle(Condition condition) {
    const QString name = worded(nameOf(condition));
    return name.left(1).toUpper() + name.mid(1);
}

void annotate(const View& view, TableCard& card) {
    if (card.place != noPlace)
        notePiece(view, card);
    if (card.spot.area == Area::InPlay && card.spent)
        card.notes << worded(msg("Table", "It has been used this round."));
    if (card.spot.area == Area::Slots) {
        const Force& force = view.battle().forces[card.spot.seat];
        if (force.acting.has(card.place))
            card.caption =
                force.covering.has(card.place) ? worded(orbat::nameOf(Token::Cover)) : worded(msg("Table", "Fires"));
    }
    if (card.spot.area != Area::Slots && card.slot == 0 && !view.lookedAt().empty())
        card.caption = worded(msg("Table", "On top"));
    for (const std::string& sentence : sentencesByHand(view.game(), card.id)) {
        card.byHand = true;
        card.notes << worded(byHandNote(view.game(), card.id, sentence));
    }
    notePrices(view, card);
    noteMove(view, card);
}

} // namespace orbat::hoi::ui
