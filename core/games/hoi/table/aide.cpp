#include "core/games/hoi/table/aide.h"

#include "core/engine/match.h"
#include "core/games/hoi/table/stakes.h"

namespace orbat::hoi {
namespace {

/// Whether the player knows that it will happen just so, whatever is hidden.
bool isForeseeable(const Event& event, Seat seat) {
    using namespace event;
    return event.seat == seat &&
           (event.as<Deployed>() || event.as<Played>() || event.as<Bought>() || event.as<Moved>() ||
            event.as<Restored>() || event.as<ResourceChanged>() || event.as<Discarded>() || event.as<Returned>() ||
            event.as<Attacked>() || event.as<Defended>() || event.as<Joined>() || event.as<Revealed>() ||
            event.as<WasHit>());
}

bool opensForce(Action action) {
    return action.verb == Verb::Attack || action.verb == Verb::Defend;
}

} // namespace

Aide::Aide(std::shared_ptr<const Game> game, Seat seat) : m_sight(std::make_unique<Foresight>(std::move(game), seat)) {}

void Aide::see(std::shared_ptr<const Game> game, const Frame& frame, std::size_t position, Turn turn) {
    const bool sameGame = game.get() == &m_sight->game();
    if (sameGame && position == m_position && turn == m_turn && frame.seen() == m_seen && !m_sent)
        return;
    m_draft.reset();
    if (!sameGame)
        m_sight = std::make_unique<Foresight>(std::move(game), m_sight->seat());
    if (position < m_position)
        m_queue.clear();
    if (position != m_position || turn != Turn::Elsewhere)
        m_sent.reset();
    if (m_seen.battle.underway && !frame.seen().battle.underway)
        m_habits.endBattle();
    m_seen = frame.seen();
    m_position = position;
    m_turn = turn;
    reconsider();
}

void Aide::reconsider() {
    if (m_turn != Turn::Elsewhere && !m_sent) {
        // The host makes forced moves by itself, so orders may have been overtaken.
        while (!m_queue.empty() && !m_queue.front().order.isDueIn(m_seen))
            m_queue.pop_front();
        // Several draws end early where a card that has come needs the infrastructure.
        while (!m_queue.empty() && !m_queue.front().chosen && m_queue.front().order.action == Action::draw() &&
               m_sight->usualAction(m_sight->suppose(m_seen)) != Action::draw())
            m_queue.pop_front();
        if (!m_queue.empty() && !m_sight->game().isLegal(m_seen, m_queue.front().order.action))
            m_queue.clear();
    }
    foresee();
    propose();
    if (m_turn != Turn::PlayerOrHabit || m_sent || !m_queue.empty())
        return;
    for (const Order& order : m_habits.answer(*m_sight, m_known, m_draft.get()))
        m_queue.push_back({order, false});
    if (!m_queue.empty()) {
        m_asking = false;
        m_draft.reset();
    }
}

void Aide::foresee() {
    Orders pending = m_sent ? Orders{*m_sent} : Orders();
    for (const Dispatch& queued : m_queue)
        pending.push_back(queued.order);
    m_known = m_seen;
    m_awaited.clear();
    m_asking = m_turn != Turn::Elsewhere || m_sent;
    for (const Order& order : pending) {
        if (m_awaited.empty() && order.action != Action::done() && !isAskedByAbility(m_known.step) &&
            m_known.toAct == m_sight->seat() && order.isDueIn(m_known) &&
            m_sight->game().isLegal(m_known, order.action)) {
            State next = m_sight->suppose(m_known);
            Events events;
            m_sight->game().apply(next, order.action, &events);
            if (!next.upset && std::ranges::all_of(
                                   events, [&](const Event& event) { return isForeseeable(event, m_sight->seat()); })) {
                m_known = next;
                // Only the armament phase is sure to stay open for the next click.
                m_asking &= next.step == Step::Armament;
                continue;
            }
        }
        m_awaited.push_back(order.action);
        m_asking = false;
    }
}

void Aide::propose() {
    m_draft.reset();
    if (!m_asking)
        return;
    const Step step = m_known.step;
    if (step == Step::Battle || step == Step::Respond) {
        if (const std::optional<Action> opening = usualOpening(*m_sight, m_known))
            m_draft = std::make_unique<ForceDraft>(*m_sight, m_known, opening);
    } else if (step == Step::Commit) {
        m_draft = std::make_unique<ForceDraft>(*m_sight, m_known, std::nullopt);
    } else if (step == Step::PlaceToken) {
        m_draft = std::make_unique<TokenDraft>(*m_sight, m_known);
    } else if (step == Step::ReturnCards || step == Step::Repair || step == Step::Reserves || step == Step::Fire) {
        auto marks = std::make_unique<MarkDraft>(*m_sight, m_known);
        const auto restores = [&](Action action) { return marks->mark(action); };
        if (step == Step::Fire) {
            m_habits.markFirers(*m_sight, m_known, *marks);
        } else if (step == Step::Reserves ||
                   (step == Step::Repair && !std::ranges::all_of(marks->offers(), restores))) {
            marks = std::make_unique<MarkDraft>(*m_sight, m_known);
            marks->fillAsUsual();
        }
        m_draft = std::move(marks);
    }
}

std::optional<Aide::Dispatch> Aide::dispatch() {
    if (!hasDispatch())
        return std::nullopt;
    const Dispatch next = m_queue.front();
    m_queue.pop_front();
    m_sent = next.order;
    return next;
}

void Aide::recall() {
    m_queue.clear();
    m_sent.reset();
    if (m_turn == Turn::PlayerOrHabit) // A habit that the host refuses must not be tried for ever.
        m_turn = Turn::Player;
    reconsider();
}

void Aide::setHabits(Habits habits) {
    const bool onlyFiring = habits.stopsAlways == m_habits.stopsAlways && habits.skipped == m_habits.skipped;
    m_habits = std::move(habits);
    if (!onlyFiring || m_known.step == Step::Fire)
        reconsider();
}

void Aide::give(const Orders& orders) {
    for (const Order& order : orders)
        m_queue.push_back({order, &order == orders.data()});
    reconsider();
}

std::vector<Action> Aide::legalActions() const {
    ActionList legal;
    if (m_asking)
        m_sight->game().legalActions(m_known, legal);
    return {legal.begin(), legal.end()};
}

std::vector<Action> Aide::offers() const {
    std::vector<Action> offered = m_draft ? m_draft->offers() : std::vector<Action>();
    for (const Action action : legalActions())
        if (!m_draft || !m_draft->takes(action.verb))
            offered.push_back(action);
    ActionList later;
    if (m_draft && m_draft->leadsToPlays())
        m_sight->view(m_draft->after()).legalActions(later);
    else if (m_asking && m_known.step == Step::Draw)
        m_sight->game().legalActions(atArmament(m_known), later);
    for (const Action action : later)
        if (playsOrUses(action) && std::ranges::count(offered, action) == 0)
            offered.push_back(action);
    return offered;
}

Seat Aide::targetSeat() const {
    return m_draft ? m_draft->targetSeat() : m_sight->view(m_known).targetSeat();
}

bool Aide::drafts(Action action) const {
    return m_asking && (opensForce(action) || (m_draft && m_draft->takes(action.verb)));
}

std::optional<Refusal> Aide::changeDraft(Action action, Serial serial) {
    if (!opensForce(action))
        return m_draft->toggle(action, serial);
    if (std::optional<Refusal> refusal = m_sight->game().whyNot(m_known, action))
        return refusal;
    // A second click on a defence doctrine defends without it.
    const auto* force = dynamic_cast<const ForceDraft*>(m_draft.get());
    if (force != nullptr && force->opening() == action && m_sight->game().isLegal(m_known, Action::defend()))
        action = Action::defend();
    m_draft = std::make_unique<ForceDraft>(*m_sight, m_known, action);
    m_habits.firing.clear();
    return std::nullopt;
}

void Aide::selectToken(std::size_t token) {
    if (auto* tokens = dynamic_cast<TokenDraft*>(m_draft.get()))
        tokens->select(token);
}

void Aide::cancel() {
    if (m_known.step == Step::Battle)
        m_draft.reset();
    else
        propose();
}

void Aide::follow(Action hint) {
    if (!m_asking || !m_sight->game().isLegal(m_known, hint))
        return;
    if (opensForce(hint)) {
        m_draft = std::make_unique<ForceDraft>(*m_sight, m_known, hint);
    } else if (m_known.step == Step::Battle) {
        m_draft.reset();
    } else if (dynamic_cast<const MarkDraft*>(m_draft.get()) != nullptr) {
        auto marks = std::make_unique<MarkDraft>(*m_sight, m_known);
        if (marks->mark(hint))
            marks->fillAsUsual();
        m_draft = std::move(marks);
    } else if (auto* tokens = dynamic_cast<TokenDraft*>(m_draft.get());
               tokens != nullptr && tokens->tokens().front().target != hint.subject) {
        tokens->select(0);
        tokens->toggle(hint, noSerial);
    }
}

tl::expected<Orders, Refusal> Aide::ordersFor(Action action) const {
    const Game& game = m_sight->game();
    if (!m_asking)
        return tl::unexpected(notYourTurn());
    const std::optional<Refusal> refusal = game.whyNot(m_known, action);
    if (!refusal)
        return Orders{Order::at(m_known, action)};
    if (m_draft && m_draft->leadsToPlays() && playsOrUses(action) && game.isLegal(m_draft->after(), action)) {
        Orders orders = m_draft->orders();
        orders.push_back(Order::at(m_draft->after(), action));
        return orders;
    }
    if (m_known.step != Step::Draw || !playsOrUses(action))
        return tl::unexpected(*refusal);
    const State armament = atArmament(m_known);
    if (const std::optional<Refusal> later = game.whyNot(armament, action))
        return tl::unexpected(*later);
    return Orders{Order::at(m_known, Action::done()), Order::at(armament, action)};
}

} // namespace orbat::hoi
