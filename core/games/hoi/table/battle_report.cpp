#include "core/games/hoi/table/battle_report.h"

#include "core/games/hoi/table/readiness.h"
#include "core/games/hoi/text/names.h"

namespace orbat::hoi {

bool BattleReport::read(const View& view, std::span<const Event> events) {
    bool ended = false;
    const auto harm = [this](const Mention& unit, Condition condition) {
        m_casualties[unit.owner][unit.serial] = {unit.card, condition};
    };
    for (const Event& event : events) {
        if (const auto* attacked = event.as<event::Attacked>()) {
            *this = {};
            m_attacker = event.seat;
            m_doctrine = attacked->doctrine.card;
            ended = false;
        } else if (const auto* hit = event.as<event::WasHit>(); hit && hit->landing.result > hit->before) {
            harm(hit->unit, hit->landing.result);
        } else if (const auto* hurt = event.as<event::HurtItself>()) {
            harm(hurt->unit, Condition::Damaged);
        } else if (const auto* lost = event.as<event::Discarded>(); lost && lost->cause == DiscardCause::Destroyed) {
            harm(lost->card, Condition::Killed);
        } else if (const auto* scored = event.as<event::Scored>(); scored && event.seat == m_attacker) {
            m_points += scored->change;
        } else if (event.as<event::BattleEnded>() || event.as<event::BrokeThrough>()) {
            m_fought = event.as<event::BattleEnded>() != nullptr;
            ended = m_doctrine != noCard;
        } else if (const auto* passed = event.as<event::Passed>();
                   passed && passed->defending && passed->forced && event.seat == view.seat() && m_doctrine != noCard) {
            if (const Shortage lack = readinessOf(view, m_attacker, m_doctrine).defence; lack.size() > 0)
                m_whyUndefended = wordShortage(view.game(), view.army(view.seat()), lack, Role::Defender);
        }
    }
    m_viewer = view.seat();
    return ended;
}

int BattleReport::count(Seat seat, Condition condition) const {
    return static_cast<int>(std::ranges::count_if(
        m_casualties[seat], [&](const auto& each) { return each.second.condition == condition; }));
}

Message BattleReport::toll(const Game& game, Seat seat) const {
    std::vector<Message> parts;
    for (const Condition condition : {Condition::Killed, Condition::Damaged, Condition::Suppressed})
        for (const auto& [serial, unit] : m_casualties[seat])
            if (unit.condition == condition)
                parts.push_back(msg("Report", "%1 %2").arg(cardName(game, unit.card)).arg(nameOf(condition)));
    return parts.empty() ? msg("Report", "no losses") : Message::joined(std::move(parts));
}

Message BattleReport::headline(const Game& game) const {
    const bool own = m_attacker == m_viewer;
    Message text = own ? msg("Report", "Your attack with %1 was blocked.") : msg("Report", "You blocked %1.");
    if (!m_fought)
        text = own ? msg("Report", "You broke through with %1.") : msg("Report", "They broke through with %1.");
    return std::move(text).arg(cardName(game, m_doctrine));
}

std::vector<Message> BattleReport::lines(const Game& game) const {
    std::vector<Message> lines;
    if (m_points > 0)
        lines.push_back((m_attacker == m_viewer ? msg("Report", "You gain %1 VP.") : msg("Report", "They gain %1 VP."))
                            .arg(m_points));
    if (!m_whyUndefended.empty())
        lines.push_back(msg("Report", "You could not defend. %1").arg(m_whyUndefended));
    if (!m_fought)
        return lines;
    const Seat foe = opponentOf(m_viewer);
    lines.push_back(msg("Report", "Yours: %1.").arg(toll(game, m_viewer)));
    lines.push_back(msg("Report", "Theirs: %1.").arg(toll(game, foe)));
    const int lead = count(foe, Condition::Killed) - count(m_viewer, Condition::Killed);
    lines.push_back(lead > 0   ? msg("Report", "You won the battle. That scores nothing: only a breakthrough does.")
                    : lead < 0 ? msg("Report", "They won the battle. That scores nothing: only a breakthrough does.")
                               : msg("Report", "Nobody won. A win would score nothing: only a breakthrough does."));
    return lines;
}

} // namespace orbat::hoi
