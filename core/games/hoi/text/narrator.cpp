#include "core/cards/wording/rules_text.h"
#include "core/games/hoi/rules/report.h"
#include "core/games/hoi/rules/tokens.h"
#include "core/games/hoi/text/names.h"

#include <cstdlib>

namespace orbat::hoi {
namespace {

/// Words one report, either for everyone or for the player who may know its secret.
class Narrator {
public:
    Narrator(const Game& game, const State& state, const Report& report, bool open)
        : m_game(game), m_state(state), m_report(report), m_open(open),
          m_card(cardName(game, open ? report.card : noCard)) {}

    [[nodiscard]] Event event() const {
        if (m_report.news < News::CannotAttack)
            return roundEvent();
        return m_report.news < News::Effect ? battleEvent() : effectEvent();
    }

private:
    /// %1 is the player.
    [[nodiscard]] Message by(Message text) const { return std::move(text).arg(m_game.nameOf(m_report.seat)); }
    /// %2 is the card.
    [[nodiscard]] Message with(Message text) const { return by(std::move(text)).arg(m_card); }
    /// %3 is the price.
    [[nodiscard]] Message paying(Message text) const { return with(std::move(text)).arg(wordPrice(m_report.price)); }
    [[nodiscard]] Message resources() const { return resourceText(m_report.resource, std::abs(m_report.amount)); }
    [[nodiscard]] Message other() const { return cardName(m_game, m_report.other); }
    [[nodiscard]] bool atFront() const { return m_report.row == Row::Front; }

    [[nodiscard]] Message openingHand() const {
        const Hand& hand = m_state.players[m_report.seat].hand;
        return by(msgPlural("Log", "%1 draws %n card(s).").count(std::ssize(hand)));
    }

    [[nodiscard]] std::string_view ruleOfPlay() const {
        const CardFacts& card = m_game.facts(m_report.card);
        switch (card.kind) {
        case Kind::Unit:
            return "6.1";
        case Kind::Economy:
            return card.takesPlace ? "6.5" : "6.3";
        case Kind::Doctrine:
            return "6.6";
        default:
            return "6.7";
        }
    }

    [[nodiscard]] Event roundEvent() const {
        switch (m_report.news) {
        case News::ChoseDoctrine:
            return {m_open ? with(msg("Log", "%1 chooses %2.")) : by(msg("Log", "%1 chooses a doctrine.")), "2.2"};
        case News::DrewOpening:
            return {openingHand(), "2.3"};
        case News::PutBack:
            return {m_open ? with(msg("Log", "%1 returns %2.")) : by(msg("Log", "%1 returns a card.")), "2.3"};
        case News::Mulligan:
            return {by(msg("Log", "%1 shuffles the hand back.")), "2.4"};
        case News::StartsWith:
            return {with(msg("Log", "%1 starts with %2.")), "2.5"};
        case News::RoundBegins:
            return {.text = by(msg("Log", "Round %2: %1 has the initiative")).arg(m_state.round),
                    .rule = m_state.round == 1 ? "2.5" : "3.2",
                    .heading = true};
        case News::Repaired:
            return {paying(msg("Log", "%1 repairs %2 for %3.")), "4.2"};
        case News::Resupplied:
            return {paying(msg("Log", "%1 resupplies %2 for %3.")), "4.3"};
        case News::FreeSupply:
            return {paying(msg("Log", "%1 resupplies %2 for %3.")), "9.5"};
        case News::Drew:
            return {m_open ? with(msg("Log", "%1 draws %2.")) : by(msg("Log", "%1 draws a card.")),
                    m_state.pending.empty() ? "5.1" : ""};
        case News::Discarded:
            return {with(msg("Log", "%1 discards %2.")), m_state.pending.empty() ? "5.2" : ""};
        case News::Decayed:
            return {with(msg("Log", "%1 was idle, and loses %2 from the deck.")), "10.4"};
        case News::Deployed:
            return {paying(atFront() ? msg("Log", "%1 deploys %2 to the front line for %3.")
                                     : msg("Log", "%1 deploys %2 to the reserve line for %3.")),
                    ruleOfPlay()};
        case News::Played:
            return {paying(msg("Log", "%1 plays %2 for %3.")), ruleOfPlay()};
        case News::Bought:
            return {paying(msg("Log", "%1 buys %2 for %3.")), "6.4"};
        case News::Moved:
            return {with(atFront() ? msg("Log", "%1 moves %2 to the front line.")
                                   : msg("Log", "%1 moves %2 to the reserve line.")),
                    "6.2"};
        default:
            return {with(msg("Log", "%1 discards %2, whose effect has ended.")), "6.7"};
        }
    }

    [[nodiscard]] Event battleEvent() const {
        const Shot& shot = m_report.shot;
        switch (m_report.news) {
        case News::CannotAttack:
            if (m_open)
                return {by(msg("Log", "%1 has no doctrine that can be paid for and filled.")), "7.1"};
            [[fallthrough]];
        case News::DoesNotAttack:
            return {by(msg("Log", "%1 does not attack.")), "7.1"};
        case News::Attacks:
            return {.text = m_report.price == Stock() ? with(msg("Log", "%1 attacks with %2"))
                                                      : paying(msg("Log", "%1 attacks with %2 for %3")),
                    .rule = "7.1",
                    .heading = true};
        case News::Defends:
            if (m_report.card == noCard)
                return {by(msg("Log", "%1 defends.")), "7.4"};
            return {paying(msg("Log", "%1 defends with %2 for %3.")), "7.6"};
        case News::Committed:
            if (m_state.step == Step::Reserves)
                return {with(msg("Log", "%1 brings up %2 from the reserve line.")), "7.5"};
            return {with(msg("Log", "%1 commits %2.")), m_report.seat == m_state.battle.attacker ? "7.1" : "7.4"};
        case News::FromHand:
            return {with(msg("Log", "%1 brings up %2 from the hand.")), m_game.classic() ? "11.3" : "7.5"};
        case News::CannotDefend:
            if (m_open)
                return {by(msg("Log", "%1 cannot fill the defender’s front slots.")), "7.4"};
            [[fallthrough]];
        case News::DoesNotDefend:
            return {by(msg("Log", "%1 lets the attack through.")), "7.4"};
        case News::Breakthrough:
            return {with(msg("Log", "%1 breaks through with %2.")), "7.7"};
        case News::RangeBegins:
            return {msg("Log", "Range: %1").arg(nameOf(m_state.battle.range)), "8.1"};
        case News::Acted:
            return {with(msg("Log", "%2 (%1) fires: %3.")).arg(tokenText(shot)), "8.1"};
        case News::Misfired:
            return {with(msg("Log", "%2 (%1) is Unreliable, and fails to fire.")), "9.7"};
        case News::Untrained:
            return {with(msg("Log", "%2 (%1) is Untrained, and is damaged by acting.")), "9.9"};
        case News::Revealed:
            return {with(msg("Log", "%1 reveals %2.")), "9.10"};
        case News::Covers:
            return {with(msg("Log", "%2 (%1) gives cover.")), "8.8"};
        case News::Swapped:
            return {with(msg("Log", "%1 swaps %2 in for %3.")).arg(other()), "8.9"};
        case News::TokenLost:
            return {with(msg("Log", "%2 (%1) finds no target: %3.")).arg(tokenText(shot)), "8.7"};
        case News::Hit:
            return hitEvent();
        case News::Destroyed:
            return {with(msg("Log", "%1 loses the unit %2.")), "8.10"};
        case News::BackToHand:
            return {with(msg("Log", "%1 takes %2 into the hand.")), m_state.step == Step::Swap ? "8.9" : "11.3"};
        case News::LostFromHand:
            return {with(msg("Log", "%1 discards %2.")), "11.3"};
        default:
            return {msg("Log", "The battle ends with no breakthrough."), "7.7"};
        }
    }

    [[nodiscard]] Event hitEvent() const {
        const Shot& shot = m_report.shot;
        const Piece& unit = m_report.unit;
        const Landing landing = m_report.landing;
        const auto tell = [&](Message text) {
            return with(std::move(text))
                .arg(landingName(landing.landsAs))
                .arg(cardName(m_game, shot.source))
                .arg(nameOf(landing.result));
        };
        if (shortfall(shot.piercing, unit.armor, m_game.classic()) > 0)
            return {tell(msg("Log", "Armor %6 against piercing %7 turns %8 from %4 into %3: %2 (%1) is %5."))
                        .arg(unit.armor)
                        .arg(shot.piercing)
                        .arg(landingName(faceValue(shot.token))),
                    m_game.classic() ? "11.4" : "8.3"};
        std::string_view rule = m_report.rule;
        if (landing.landsAs != faceValue(shot.token))
            rule = "9.1";
        else if (landing.landsAs == Condition::Damaged && unit.condition == Condition::Damaged &&
                 landing.result == Condition::Damaged)
            rule = "9.8";
        return {tell(msg("Log", "%2 (%1) takes %3 from %4, and is %5.")), rule};
    }

    [[nodiscard]] Event effectEvent() const {
        const int amount = m_report.amount;
        const int points = m_state.players[m_report.seat].assets.victoryPoints;
        switch (m_report.news) {
        case News::Effect:
            return {with(msg("Log", "%2 (%1): %3"))
                        .arg(effectText(m_game.writtenEffect(static_cast<EffectId>(amount)), m_game.setup().sets))};
        case News::Scored:
            return {
                by(amount > 0 ? msg("Log", "%1 gains %2 VP, and has %3.") : msg("Log", "%1 loses %2 VP, and has %3."))
                    .arg(std::abs(amount))
                    .arg(points),
                "10.1"};
        case News::Found:
            return {m_open ? with(msg("Log", "%1 takes %2 from the deck."))
                           : by(msg("Log", "%1 takes a card from the deck."))};
        case News::Gained:
            return {by(amount > 0 ? msg("Log", "%1 gains %2.") : msg("Log", "%1 loses %2.")).arg(resources()), "6.3"};
        case News::Exhausted:
            return {by(msg("Log", "%1 must spend %2.")).arg(resources()), "3.3"};
        case News::ExhaustedAhead:
            return {by(msg("Log", "%1 will lack %2 next round.")).arg(resources()), "4.1"};
        case News::Refreshed:
            return {by(msg("Log", "%1 gets back %2.")).arg(resources())};
        case News::Readied:
            return {with(msg("Log", "%1 makes %2 ready with %3.")).arg(other())};
        case News::VictoryDay:
            return {.text = by(msg("Log", "V-Day: %1 wins")), .rule = "10.1", .heading = true};
        case News::OutOfCards:
            return {.text = by(msg("Log", "%1 wins: the opponent’s deck is empty")), .rule = "10.3", .heading = true};
        case News::DecksEmpty:
            return {.text = msg("Log", "A draw: both decks are empty"), .rule = "10.2", .heading = true};
        default:
            return {.text = msg("Log", "A draw: the last round is over"), .rule = "10.5", .heading = true};
        }
    }

    const Game& m_game;
    const State& m_state;
    const Report& m_report;
    bool m_open;
    Message m_card;
};

} // namespace

void narrate(const Game& game, const State& state, const Report& report, EventLog& log) {
    Event event = Narrator(game, state, report, !report.secret).event();
    if (report.secret)
        event.secret = Narrator(game, state, report, true).event().text;
    const News news = report.news;
    if (news != News::RoundBegins && news != News::RangeBegins && news != News::BattleEnds && news < News::DecksEmpty)
        event.actor = report.seat;
    log.push_back(std::move(event));
}

} // namespace orbat::hoi
