#include "core/games/hoi/expert/options.h"

namespace orbat::hoi {

Options::Options(const View& view) : m_view(view) {
    ActionList legal;
    view.legalActions(legal);
    for (const Action action : legal)
        if (isWorthTrying(action))
            m_actions.push_back(action);
    if (m_actions.size() > std::size_t{!takesSet(view.step())})
        findTwins();
}

bool Options::leaveAChoice() const {
    if (takesSet(m_view.step()))
        return !m_actions.empty();
    return m_actions.size() > 1 &&
           std::ranges::any_of(m_actions, [first = signatureOf(m_actions[0]), this](Action action) {
               return signatureOf(action) != first;
           });
}

void Options::findTwins() {
    const Seat owner = m_view.targetSeat();
    const Army& army = m_view.army(owner);
    const Force& force = m_view.battle().forces[owner];
    const auto standing = [&](Place unit) {
        return std::array{army.front.has(unit), army.faceDown.has(unit), army.attacked.has(unit),
                          force.members.has(unit)};
    };
    for (const Place unit : army.occupied) {
        for (const Place other : army.occupied) {
            if (other == unit || (army[other] == army[unit] && standing(other) == standing(unit) &&
                                  force.hits[other] == force.hits[unit])) {
                m_twins[unit] = other;
                break;
            }
        }
    }
}

bool Options::isWorthTrying(Action action) const {
    const Step step = m_view.step();
    switch (action.verb) {
    case Verb::Done:
        return !takesSet(step);
    case Verb::Move:
    case Verb::Trade:
    case Verb::Mulligan:
        return false;
    case Verb::Play:
    case Verb::Buy: {
        // The lines are sorted out before the battle phase, so one row will do.
        const CardFacts& card = m_view.game().facts(action.subject);
        const auto liked = static_cast<std::uint8_t>(card.kind == Kind::Unit ? Row::Front : Row::Reserve);
        return step != Step::Commit &&
               (!card.choosesRow() || action.detail == liked || !m_view.allows({action.verb, action.subject, liked}));
    }
    case Verb::Discard:
        return step != Step::Draw || (m_view.hand().size() >= handLimit && m_view.deckSize(m_view.seat()) > 0 &&
                                      m_view.assets(m_view.seat()).available.infrastructure > 0);
    default:
        return true;
    }
}

std::uint64_t Options::signatureOf(Action action) const {
    if (!namesCard(action.verb) && action.verb != Verb::Option && action.verb != Verb::Done &&
        action.verb != Verb::Draw)
        action.subject = m_twins[action.subject];
    if (action.verb != Verb::Use && action.verb != Verb::UseCard)
        action.detail = 0; // A row or a slot.
    return Random(static_cast<std::uint64_t>(action.verb) << 16U | unsigned{action.subject} << 8U | action.detail)
        .next();
}

std::uint64_t Options::signatureOf(const Plan& plan) const {
    std::uint64_t sum = 0;
    for (const Action action : plan)
        sum += signatureOf(action);
    return sum;
}

} // namespace orbat::hoi
