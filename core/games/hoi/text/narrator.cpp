#include "core/cards/wording/rules_text.h"
#include "core/games/hoi/rules/tokens.h"
#include "core/games/hoi/text/names.h"

#include <cstdlib>

namespace orbat::hoi {

namespace {

using namespace event;

/// Words each kind of event. An empty text keeps one out of the log.
class Narrator {
public:
    Narrator(const Game& game, Seat seat, bool isYou) : m_game(game), m_seat(seat), m_isYou(isYou) {}

    LogLine operator()(const ChoseDoctrine& chose) const {
        return line(chose.card.card == noCard
                        ? by(toWhom(msg("Log", "%1 chooses a doctrine."), msg("Log", "You choose a doctrine.")))
                        : with(toWhom(msg("Log", "%1 chooses %2."), msg("Log", "You choose %2.")), chose.card),
                    "2.2");
    }
    LogLine operator()(const WasDealt& dealt) const {
        return line(by(toWhom(msgPlural("Log", "%1 draws %n card(s)."), msgPlural("Log", "You draw %n card(s)."))
                           .count(dealt.count)),
                    "2.3");
    }
    LogLine operator()(const Returned& returned) const {
        if (returned.inMulligan)
            return {};
        return line(returned.card.card == noCard
                        ? by(toWhom(msg("Log", "%1 returns a card."), msg("Log", "You return a card.")))
                        : with(toWhom(msg("Log", "%1 returns %2."), msg("Log", "You return %2.")), returned.card),
                    "2.3");
    }
    LogLine operator()(const TookMulligan& /*took*/) const {
        return line(by(toWhom(msg("Log", "%1 shuffles the hand back."), msg("Log", "You shuffle your hand back."))),
                    "2.4");
    }
    LogLine operator()(const StartedWith& started) const {
        return line(with(toWhom(msg("Log", "%1 starts with %2."), msg("Log", "You start with %2.")), started.card),
                    "2.5");
    }

    LogLine operator()(const RoundBegan& began) const {
        return {.text = by(toWhom(msg("Log", "Round %2: %1 has the initiative"),
                                  msg("Log", "Round %2: you have the initiative")))
                            .arg(began.round),
                .rule = began.round == 1 ? "2.5" : "3.2",
                .heading = true,
                .inBattle = false};
    }
    LogLine operator()(const RoundEnded& /*ended*/) const { return {}; }
    LogLine operator()(const Restored& restored) const {
        if (restored.remedy == Remedy::Repair)
            return line(paying(toWhom(msg("Log", "%1 repairs %2 for %3."), msg("Log", "You repair %2 for %3.")),
                               restored.unit, restored.price),
                        "4.2");
        return line(paying(toWhom(msg("Log", "%1 resupplies %2 for %3."), msg("Log", "You resupply %2 for %3.")),
                           restored.unit, restored.price),
                    restored.remedy == Remedy::FreeSupply ? "9.5" : "4.3");
    }
    LogLine operator()(const Drew& drew) const {
        if (drew.cause == DrawCause::Opening)
            return {};
        return line(drew.card.card == noCard
                        ? by(toWhom(msg("Log", "%1 draws a card."), msg("Log", "You draw a card.")))
                        : with(toWhom(msg("Log", "%1 draws %2."), msg("Log", "You draw %2.")), drew.card),
                    drew.cause == DrawCause::Paid ? "5.1" : "");
    }
    LogLine operator()(const Discarded& discarded) const {
        const Mention& card = discarded.card;
        switch (discarded.cause) {
        case DiscardCause::Chosen:
            return line(with(toWhom(msg("Log", "%1 discards %2."), msg("Log", "You discard %2.")), card), "5.2");
        case DiscardCause::Idle:
            return line(with(toWhom(msg("Log", "%1 was idle, and loses %2 from the deck."),
                                    msg("Log", "You were idle, and lose %2 from your deck.")),
                             card),
                        "10.4");
        case DiscardCause::Expired:
            return line(with(toWhom(msg("Log", "%1 discards %2, whose effect has ended."),
                                    msg("Log", "You discard %2, whose effect has ended.")),
                             card),
                        "6.7");
        case DiscardCause::Destroyed:
            return line(with(toWhom(msg("Log", "%1 loses the unit %2."), msg("Log", "You lose the unit %2.")), card),
                        "8.10");
        case DiscardCause::Borrowed:
            return line(with(toWhom(msg("Log", "%1 discards %2."), msg("Log", "You discard %2.")), card), "11.3");
        case DiscardCause::Effect:
            break;
        }
        return line(with(toWhom(msg("Log", "%1 discards %2."), msg("Log", "You discard %2.")), card));
    }
    LogLine operator()(const Deployed& deployed) const {
        return line(buying(deployed.row == Row::Front ? toWhom(msg("Log", "%1 deploys %2 to the front line for %3."),
                                                               msg("Log", "You deploy %2 to the front line for %3."))
                                                      : toWhom(msg("Log", "%1 deploys %2 to the reserve line for %3."),
                                                               msg("Log", "You deploy %2 to the reserve line for %3.")),
                           deployed.card, deployed.price),
                    m_game.facts(deployed.card.card).kind == Kind::Economy ? "6.5" : "6.1");
    }
    LogLine operator()(const Played& played) const {
        return line(buying(toWhom(msg("Log", "%1 plays %2 for %3."), msg("Log", "You play %2 for %3.")), played.card,
                           played.price),
                    ruleOfPlaying(m_game.facts(played.card.card).kind));
    }
    LogLine operator()(const Bought& bought) const {
        return line(buying(toWhom(msg("Log", "%1 buys %2 for %3."), msg("Log", "You buy %2 for %3.")), bought.card,
                           bought.price),
                    "6.4");
    }
    LogLine operator()(const Moved& moved) const {
        return line(with(moved.row == Row::Front ? toWhom(msg("Log", "%1 moves %2 to the front line."),
                                                          msg("Log", "You move %2 to the front line."))
                                                 : toWhom(msg("Log", "%1 moves %2 to the reserve line."),
                                                          msg("Log", "You move %2 to the reserve line.")),
                         moved.card),
                    "6.2");
    }

    LogLine operator()(const Passed& passed) const {
        if (passed.defending)
            return line(by(passed.forced ? toWhom(msg("Log", "%1 cannot fill the defender’s front slots."),
                                                  msg("Log", "You cannot fill the defender’s front slots."))
                                         : toWhom(msg("Log", "%1 lets the attack through."),
                                                  msg("Log", "You let the attack through."))),
                        "7.4");
        return grouped(
            line(by(passed.forced ? toWhom(msg("Log", "%1 has no doctrine that can be paid for and filled."),
                                           msg("Log", "You have no doctrine that can be paid for and filled."))
                                  : toWhom(msg("Log", "%1 does not attack."), msg("Log", "You do not attack."))),
                 "7.1"),
            false);
    }
    LogLine operator()(const Attacked& attacked) const {
        return grouped(heading(attacked.price == Stock()
                                   ? with(toWhom(msg("Log", "%1 attacks with %2"), msg("Log", "You attack with %2")),
                                          attacked.doctrine)
                                   : paying(toWhom(msg("Log", "%1 attacks with %2 for %3"),
                                                   msg("Log", "You attack with %2 for %3")),
                                            attacked.doctrine, attacked.price),
                               "7.1"),
                       true);
    }
    LogLine operator()(const Defended& defended) const {
        if (defended.doctrine.card == noCard)
            return line(by(toWhom(msg("Log", "%1 defends."), msg("Log", "You defend."))), "7.4");
        return line(paying(toWhom(msg("Log", "%1 defends with %2 for %3."), msg("Log", "You defend with %2 for %3.")),
                           defended.doctrine, defended.price),
                    "7.6");
    }
    LogLine operator()(const Joined& joined) const {
        if (joined.how == Joining::FromReserve)
            return line(with(toWhom(msg("Log", "%1 brings up %2 from the reserve line."),
                                    msg("Log", "You bring up %2 from the reserve line.")),
                             joined.unit),
                        "7.5");
        if (joined.how == Joining::FromHand)
            return line(with(toWhom(msg("Log", "%1 brings up %2 from the hand."),
                                    msg("Log", "You bring up %2 from your hand.")),
                             joined.unit),
                        m_game.classic() ? "11.3" : "7.5");
        return line(with(toWhom(msg("Log", "%1 commits %2."), msg("Log", "You commit %2.")), joined.unit),
                    joined.how == Joining::Attack ? "7.1" : "7.4");
    }
    LogLine operator()(const BrokeThrough& broke) const {
        return line(with(toWhom(msg("Log", "%1 breaks through with %2."), msg("Log", "You break through with %2.")),
                         broke.doctrine),
                    "7.7");
    }
    LogLine operator()(const RangeBegan& began) const {
        return {msg("Log", "Range: %1").arg(nameOf(began.range)), "8.1"};
    }
    LogLine operator()(const Fired& fired) const {
        return line(owned(msg("Log", "%2 (%1) fires: %3."), fired.unit).arg(tokenText(fired.shot)), "8.1");
    }
    LogLine operator()(const Misfired& misfired) const {
        return line(owned(msg("Log", "%2 (%1) is Unreliable, and fails to fire."), misfired.unit), "9.7");
    }
    LogLine operator()(const HurtItself& hurt) const {
        return line(owned(msg("Log", "%2 (%1) is Untrained, and is damaged by acting."), hurt.unit), "9.9");
    }
    LogLine operator()(const Revealed& revealed) const {
        return line(with(toWhom(msg("Log", "%1 reveals %2."), msg("Log", "You reveal %2.")), revealed.unit), "9.10");
    }
    LogLine operator()(const GaveCover& gave) const {
        return line(owned(msg("Log", "%2 (%1) gives cover."), gave.unit), "8.8");
    }
    LogLine operator()(const Swapped& swapped) const {
        return line(
            with(toWhom(msg("Log", "%1 swaps %2 in for %3."), msg("Log", "You swap %2 in for %3.")), swapped.incoming)
                .arg(name(swapped.outgoing)),
            "8.9");
    }
    LogLine operator()(const Missed& missed) const {
        return line(owned(msg("Log", "%2 (%1) finds no target: %3."), missed.unit).arg(tokenText(missed.shot)), "8.7");
    }
    LogLine operator()(const WasHit& hit) const {
        const Condition landed = hit.landing.landsAs;
        const Condition meant = faceValue(hit.shot.token);
        const auto tell = [&](Message text) {
            return owned(std::move(text), hit.unit)
                .arg(landingName(landed))
                .arg(name(hit.by))
                .arg(nameOf(hit.landing.result));
        };
        const bool weakened = shortfall(hit.shot.piercing, hit.armor, m_game.classic()) > 0;
        const std::string_view armorRule = m_game.classic() ? "11.4" : "8.3";
        if (weakened && hit.landing.result == hit.before)
            return line(owned(msg("Log", "%2 (%1) is unharmed by %3: armor %4 against piercing %5."), hit.unit)
                            .arg(name(hit.by))
                            .arg(hit.armor)
                            .arg(hit.shot.piercing),
                        armorRule);
        if (weakened)
            return line(tell(msg("Log", "Armor %6 against piercing %7 turns %8 from %4 into %3: %2 (%1) is %5."))
                            .arg(hit.armor)
                            .arg(hit.shot.piercing)
                            .arg(landingName(meant)),
                        armorRule);
        std::string_view rule = hit.placement == Placement::Valid ? "8.4" : ruleOf(hit.placement);
        if (landed != meant)
            rule = "9.1";
        else if (landed == Condition::Damaged && hit.before == landed && hit.landing.result == landed)
            rule = "9.8";
        if (hit.landing.result == hit.before)
            return line(owned(msg("Log", "%2 (%1) is hit by %3, with no effect."), hit.unit).arg(name(hit.by)), rule);
        return line(tell(msg("Log", "%2 (%1) takes %3 from %4, and is %5.")), rule);
    }
    LogLine operator()(const TookBack& took) const {
        return line(with(toWhom(msg("Log", "%1 takes %2 into the hand."), msg("Log", "You take %2 into your hand.")),
                         took.unit),
                    took.bySwap ? "8.9" : "11.3");
    }
    LogLine operator()(const BattleEnded& /*ended*/) const {
        return {msg("Log", "The battle ends with no breakthrough."), "7.7"};
    }

    LogLine operator()(const FellApart& fell) const {
        return line(by(fell.defending
                           ? toWhom(msg("Log", "%1 can no longer fill the front slots, and does not defend."),
                                    msg("Log", "You can no longer fill the front slots, and do not defend."))
                           : toWhom(msg("Log", "%1 no longer has a force, so the attack is called off."),
                                    msg("Log", "You no longer have a force, so the attack is called off."))),
                    "6.7");
    }

    LogLine operator()(const AbilityBegan& began) const {
        const Ability& ability = m_game.ability(static_cast<AbilityId>(began.ability)).written;
        return line(owned(msg("Log", "%2 (%1): %3"), began.card).arg(wordAbility(m_game, began.card.card, ability)));
    }
    LogLine operator()(const ChoseOption& chose) const {
        const Instruction& asking = m_game.tables().instructions[static_cast<std::size_t>(chose.instruction)];
        return line(by(toWhom(msg("Log", "%1 chooses: %2"), msg("Log", "You choose: %2")))
                        .arg(wordOption(m_game, asking.branches[static_cast<std::size_t>(chose.option)])));
    }
    LogLine operator()(const FlippedCoin& flipped) const {
        return line(by(flipped.heads
                           ? toWhom(msg("Log", "%1 flips a coin: heads."), msg("Log", "You flip a coin: heads."))
                           : toWhom(msg("Log", "%1 flips a coin: tails."), msg("Log", "You flip a coin: tails."))));
    }
    LogLine operator()(const ChainEnded& /*ended*/) const {
        return line(msg("Log", "This chain has set off %1 abilities and counts as endless. It sets off no more.")
                        .arg(capacity::chain),
                    "12.8");
    }
    LogLine operator()(const Saw& saw) const {
        if (saw.card.card == noCard)
            return line(by(
                saw.zone == Zone::Hand
                    ? toWhom(msg("Log", "%1 looks at a card in a hand."), msg("Log", "You look at a card in a hand."))
                : saw.zone == Zone::Deck
                    ? toWhom(msg("Log", "%1 looks at a card of a deck."), msg("Log", "You look at a card of a deck."))
                    : toWhom(msg("Log", "%1 looks at a card."), msg("Log", "You look at a card."))));
        if (saw.zone == Zone::Deck)
            return line(
                with(saw.own ? toWhom(msg("Log", "%1 sees %2 in their deck."), msg("Log", "You see %2 in your deck."))
                             : toWhom(msg("Log", "%1 sees %2 in the opponent’s deck."),
                                      msg("Log", "You see %2 in the opponent’s deck.")),
                     saw.card));
        return line(with(saw.zone == Zone::Hand && !saw.own
                             ? toWhom(msg("Log", "%1 sees %2 in the opponent’s hand."),
                                      msg("Log", "You see %2 in the opponent’s hand."))
                             : toWhom(msg("Log", "%1 looks at %2."), msg("Log", "You look at %2.")),
                         saw.card));
    }
    LogLine operator()(const Sent& sent) const {
        const Message card = sent.card.card == noCard ? msg("Log", "a card") : name(sent.card);
        if (sent.to == Zone::Hand)
            return line(by(toWhom(msg("Log", "%1 takes %2 into the hand."), msg("Log", "You take %2 into your hand.")))
                            .arg(card));
        if (sent.to == Zone::Deck)
            return line(by(toWhom(msg("Log", "%1 puts %2 into the deck."), msg("Log", "You put %2 into your deck.")))
                            .arg(card));
        return line(by(sent.from == Zone::Deck ? toWhom(msg("Log", "%1 discards %2 from the deck."),
                                                        msg("Log", "You discard %2 from your deck."))
                                               : toWhom(msg("Log", "%1 discards %2."), msg("Log", "You discard %2.")))
                        .arg(card));
    }
    LogLine operator()(const Affected& affected) const {
        Message text = affected.operation == Operation::Destroy       ? msg("Log", "%1 destroys %2.")
                       : affected.operation == Operation::Hide        ? msg("Log", "%1 turns %2 face down.")
                       : affected.operation == Operation::Withdraw    ? msg("Log", "%1 takes %2 out of the battle.")
                       : affected.operation == Operation::AttackAgain ? msg("Log", "%1 lets %2 attack again.")
                                                                      : msg("Log", "%1 reaches %2.");
        return line(std::move(text).arg(name(affected.by)).arg(name(affected.card)));
    }
    LogLine operator()(const Shuffled& /*shuffled*/) const {
        return line(by(toWhom(msg("Log", "%1 shuffles the deck."), msg("Log", "You shuffle your deck."))));
    }
    LogLine operator()(const Scored& scored) const {
        return line(
            by(scored.change > 0
                   ? toWhom(msg("Log", "%1 gains %2 VP, and has %3."), msg("Log", "You gain %2 VP, and have %3."))
                   : toWhom(msg("Log", "%1 loses %2 VP, and has %3."), msg("Log", "You lose %2 VP, and have %3.")))
                .arg(std::abs(scored.change))
                .arg(scored.total),
            "10.1");
    }
    LogLine operator()(const Found& found) const {
        return line(found.card.card == noCard ? by(toWhom(msg("Log", "%1 takes a card from the deck."),
                                                          msg("Log", "You take a card from your deck.")))
                                              : with(toWhom(msg("Log", "%1 takes %2 from the deck."),
                                                            msg("Log", "You take %2 from your deck.")),
                                                     found.card));
    }
    LogLine operator()(const ResourceChanged& changed) const {
        const Message amount = resourceText(changed.resource, std::abs(changed.amount));
        switch (changed.change) {
        case ResourceChange::Gained:
            return line(by(changed.amount > 0 ? toWhom(msg("Log", "%1 gains %2."), msg("Log", "You gain %2."))
                                              : toWhom(msg("Log", "%1 loses %2."), msg("Log", "You lose %2.")))
                            .arg(amount),
                        "6.3");
        case ResourceChange::Exhausted:
            return line(by(toWhom(msg("Log", "%1 must spend %2."), msg("Log", "You must spend %2."))).arg(amount),
                        "3.3");
        case ResourceChange::ExhaustedAhead:
            return line(
                by(toWhom(msg("Log", "%1 will lack %2 next round."), msg("Log", "You will lack %2 next round.")))
                    .arg(amount),
                "4.1");
        case ResourceChange::Lent:
            return line(
                by(toWhom(msg("Log", "%1 has %2 more for this round."), msg("Log", "You have %2 more for this round.")))
                    .arg(amount));
        case ResourceChange::Paid:
            return line(by(toWhom(msg("Log", "%1 pays %2."), msg("Log", "You pay %2."))).arg(amount));
        case ResourceChange::Refreshed:
            break;
        }
        return line(by(toWhom(msg("Log", "%1 gets back %2."), msg("Log", "You get back %2."))).arg(amount));
    }
    LogLine operator()(const Readied& readied) const {
        return line(with(toWhom(msg("Log", "%1 makes %2 ready with %3."), msg("Log", "You make %2 ready with %3.")),
                         readied.unit)
                        .arg(name(readied.by)));
    }
    LogLine operator()(const GameEnded& ended) const {
        switch (ended.ending) {
        case Ending::VictoryDay:
            return heading(by(toWhom(msg("Log", "V-Day: %1 wins"), msg("Log", "V-Day: you win"))), "10.1");
        case Ending::Ability:
            return heading(by(toWhom(msg("Log", "%1 wins by an ability"), msg("Log", "You win by an ability"))),
                           "12.1");
        case Ending::OutOfCards:
            return heading(by(toWhom(msg("Log", "%1 wins: the opponent’s deck is empty"),
                                     msg("Log", "You win: the opponent’s deck is empty"))),
                           "10.3");
        case Ending::DecksEmpty:
            return {.text = msg("Log", "A draw: both decks are empty"), .rule = "10.2", .heading = true};
        case Ending::RoundCap:
            break;
        }
        return {.text = msg("Log", "A draw: the last round is over"), .rule = "10.5", .heading = true};
    }
    LogLine operator()(const Edited& edited) const {
        const Edit& edit = edited.edit;
        switch (edit.kind) {
        case Edit::Kind::Add:
            return {with(msg("Sandbox", "By hand: %1 gets %2."), edited.card)};
        case Edit::Kind::Remove:
        case Edit::Kind::Lift:
            return {with(msg("Sandbox", "By hand: %1 loses %2."), edited.card)};
        case Edit::Kind::SetCondition:
            return {msg("Sandbox", "By hand: %1 is %2.").arg(name(edited.card)).arg(nameOf(edit.condition))};
        case Edit::Kind::Flip:
            return {msg("Sandbox", "By hand: %1 is turned over.").arg(name(edited.card))};
        case Edit::Kind::Shift:
            return {msg("Sandbox", "By hand: %1 changes lines.").arg(name(edited.card))};
        case Edit::Kind::Draw:
            return {edited.card.card == noCard ? by(msg("Sandbox", "By hand: %1 draws a card."))
                                               : with(msg("Sandbox", "By hand: %1 draws %2."), edited.card)};
        case Edit::Kind::SetVp:
            return {by(msg("Sandbox", "By hand: %1 has %2 VP.")).arg(edit.amount)};
        case Edit::Kind::SetResource:
            break;
        }
        return {by(msg("Sandbox", "By hand: %1 has %2.")).arg(resourceText(edit.resource, edit.amount))};
    }

private:
    [[nodiscard]] LogLine line(Message text, std::string_view rule = {}) const {
        return {std::move(text), rule, m_seat};
    }
    [[nodiscard]] LogLine heading(Message text, std::string_view rule) const {
        return {.text = std::move(text), .rule = rule, .actor = m_seat, .heading = true, .inBattle = false};
    }
    [[nodiscard]] Message name(const Mention& mention) const { return cardName(m_game, mention.card); }

    /// Verbs change with the person, so each sentence that the player acts in has two patterns.
    [[nodiscard]] Message toWhom(Message theirs, Message yours) const { return std::move(m_isYou ? yours : theirs); }
    /// Fills in whose it is as %1, and the card as %2.
    [[nodiscard]] Message owned(Message text, const Mention& card) const {
        return std::move(text).arg(m_isYou ? msg("Log", "yours") : m_game.nameOf(m_seat)).arg(name(card));
    }
    static LogLine grouped(LogLine line, bool inBattle) {
        line.inBattle = inBattle;
        return line;
    }
    /// Fills in the player as %1.
    [[nodiscard]] Message by(Message text) const { return std::move(text).arg(m_game.nameOf(m_seat)); }
    /// Fills in the player, and the card as %2.
    [[nodiscard]] Message with(Message text, const Mention& card) const { return by(std::move(text)).arg(name(card)); }
    /// Fills in the player, the card, and the price as %3.
    [[nodiscard]] Message paying(Message text, const Mention& card, Stock price) const {
        return with(std::move(text), card).arg(wordPrice(price));
    }
    /// The same for a card that comes into play.
    [[nodiscard]] Message buying(Message text, const Mention& card, Stock price) const {
        return with(std::move(text), card).arg(wordCost(m_game, card.card, price));
    }

    const Game& m_game;
    Seat m_seat;
    bool m_isYou;
};

} // namespace

std::optional<LogLine> narrate(const Game& game, const Event& event, std::optional<Seat> viewer) {
    LogLine line = std::visit(Narrator(game, event.seat, viewer == event.seat && game.isYou(event.seat)),
                              (viewer ? seenBy(event, *viewer) : event).what);
    return line.text.empty() ? std::nullopt : std::optional(std::move(line));
}

} // namespace orbat::hoi
