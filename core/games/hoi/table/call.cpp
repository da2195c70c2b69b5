#include "core/games/hoi/table/call.h"

#include "core/games/hoi/table/readiness.h"
#include "core/games/hoi/table/stakes.h"
#include "core/games/hoi/text/names.h"

namespace orbat::hoi {
namespace {

class Caller {
public:
    explicit Caller(const Aide& aide)
        : m_aide(aide), m_sight(aide.sight()), m_game(m_sight.game()), m_known(aide.known()),
          m_view(m_sight.view(m_known)), m_draft(aide.draft()),
          m_windows(aide.habits().windows(m_view)), m_call{.prompt = m_game.prompt(m_view)} {}

    Call call() && {
        switch (m_known.step) {
        case Step::ReturnCards:
            returnCards();
            break;
        case Step::Repair:
            repair();
            break;
        case Step::Draw:
            draw();
            break;
        case Step::Armament:
        case Step::Rearrange:
            arm();
            break;
        case Step::Battle:
        case Step::Respond:
        case Step::Commit:
            muster();
            break;
        case Step::Reserves:
        case Step::Prepare:
        case Step::Fire:
            fightOn();
            break;
        case Step::PlaceToken:
            placeTokens();
            break;
        default:
            answer();
        }
        offerToSkip();
        return std::move(m_call);
    }

private:
    [[nodiscard]] Choice plain(Action action) const {
        return {m_game.describe(m_view, action), {Order::at(m_known, action)}};
    }
    [[nodiscard]] Choice drafted(Message label) const {
        Choice choice{std::move(label), m_draft->orders()};
        choice.orders.push_back(Order::at(m_draft->after(), Action::done()));
        return choice;
    }
    [[nodiscard]] int marked() const { return static_cast<int>(m_draft->orders().size()); }
    [[nodiscard]] Message spent(const State& after) const {
        const Stock before = m_view.assets(m_view.seat()).available;
        const Stock left = after.players[m_view.seat()].assets.available;
        const auto part = [&](Resource resource) { return std::max(0, before[resource] - left[resource]); };
        return wordPrice(Stock::of(part(Resource::Factory), part(Resource::Infrastructure), part(Resource::Supply)));
    }
    [[nodiscard]] Message windowNames() const {
        std::vector<Message> names;
        for (const CardId card : m_windows)
            names.push_back(cardName(m_game, card));
        return Message::joined(std::move(names));
    }

    void returnCards() {
        const int left = m_known.choicesLeft - marked();
        m_call.prompt.text = msgPlural("Call", "Mark %n card(s) to return to your deck.").count(m_known.choicesLeft);
        m_call.main = {msgPlural("Call", "Return %n card(s)").count(m_known.choicesLeft), m_draft->orders()};
        if (left > 0)
            m_call.main->obstacle = msgPlural("Call", "Mark %n more card(s).").count(left);
        if (m_view.allows(Action::mulligan()))
            m_call.others.push_back(plain(Action::mulligan()));
    }

    void repair() {
        const Army& army = m_view.army(m_view.seat());
        if (!m_draft->offers().empty())
            m_call.advice = msg("Call", "Click a unit to take it in or leave it out.");
        if (marked() == 0) {
            m_call.main = plain(Action::done());
            return;
        }
        const bool all = marked() == (army.units - army.in(Condition::Ready)).size();
        m_call.main =
            drafted((all ? msg("Call", "Restore all: %1") : msgPlural("Call", "Restore %n unit(s): %1").count(marked()))
                        .arg(spent(m_draft->after())));
        m_call.others.push_back({msg("Call", "Restore none"), {Order::at(m_known, Action::done())}});
        if (const CardId doctrine = attackGivenUp(m_sight, m_known, actionsOf(m_draft->orders())); doctrine != noCard)
            m_call.caution = msg("Call", "That leaves too little to attack with %1.").arg(cardName(m_game, doctrine));
    }

    void draw() {
        State after = m_sight.suppose(m_known);
        Orders draws;
        while (after.step == Step::Draw && m_sight.usualAction(after) == Action::draw() &&
               m_sight.tryAction(after, Action::draw())) {
            draws.push_back(Order::at(m_known, Action::draw()));
            // The number must not depend on the cards that it guesses it would draw.
            Hand& hand = after.players[m_view.seat()].hand;
            if (!after.upset && !hand.empty())
                hand.set(hand.size() - 1, {noCard, noSerial});
        }
        m_call.advice = m_view.hand().size() < handLimit
                            ? msg("Call", "Click your deck to draw one at a time.")
                            : msg("Call", "Your hand is full. Right-click a card to discard it.");
        if (draws.empty()) {
            m_call.main = plain(Action::done());
            return;
        }
        m_call.main = {draws.size() == 1
                           ? msg("Call", "Draw a card and go on")
                           : msgPlural("Call", "Draw up to %n card(s) and go on").count(std::ssize(draws)),
                       draws};
        m_call.main->orders.push_back(Order::at(m_known, Action::done()));
        m_call.others.push_back({msg("Call", "Draw no more"), {Order::at(m_known, Action::done())}});
    }

    void arm() {
        m_call.main = plain(Action::done());
        if (const CardId doctrine = doctrineWaitingForReserves(m_view); doctrine != noCard)
            m_call.caution = msg("Call", "A unit in your reserve line is needed at the front for %1.")
                                 .arg(cardName(m_game, doctrine));
        if (m_known.step == Step::Rearrange)
            m_call.advice = msg("Call", "Click a unit to move it.");
    }

    void muster() {
        const bool attacking = !m_known.battle.underway || m_known.battle.attacker == m_view.seat();
        if (m_draft != nullptr)
            confirmForce(attacking);
        if (m_known.step == Step::Commit)
            return;
        // Only a force that has been begun can be filled slot by slot. A doctrine's menu begins any other.
        if (m_aide.habits().stopsAlways && m_view.allows(Action::defend()))
            m_call.others.push_back(plain(Action::defend()));
        Choice pass = attacking ? endBattlePhase() : letThrough();
        // A pass that gives up VP is the main choice only if it is the only one.
        if (m_call.main || (attacking && pass.costly))
            m_call.others.push_back(std::move(pass));
        else
            m_call.main = std::move(pass);
        if (m_draft == nullptr && !attacking)
            m_call.caution = m_game.whyNot(m_known, Action::defend()).value_or(Refusal()).reason;
    }

    void confirmForce(bool attacking) {
        const Battle& battle = m_draft->after().battle;
        const std::vector<PlannedPick>& picks = static_cast<const ForceDraft*>(m_draft)->picks();
        Choice choice = drafted({});
        for (const PlannedPick& pick : picks)
            choice.orders.push_back(pick.order);
        const std::vector<Action> actions = actionsOf(choice.orders);
        const CardId doctrine = battle.forces[battle.attacker].doctrine;
        const std::optional<Refusal> refusal = m_game.whyNot(m_draft->after(), Action::done());
        int points = m_sight.pointsOf(doctrine);
        if (refusal)
            choice.obstacle = refusal->reason;
        else
            m_call.forecast = m_sight.forecast(m_known, actions);
        if (attacking ? !refusal : m_known.step == Step::Respond)
            points = m_sight.stakeOf(m_known, attacking ? std::span(actions) : std::span<const Action>()).points;
        if (attacking) {
            choice.label = points > 0 ? msg("Call", "Attack: +%1 VP if unblocked").arg(points) : msg("Call", "Attack");
            m_call.prompt = {msg("Call", "Attack with %1?").arg(cardName(m_game, doctrine)), "7.1"};
        } else {
            choice.label = points > 0 ? msg("Call", "Defend: stop %1 VP").arg(points) : msg("Move", "Defend");
        }
        std::vector<Message> advice{
            picks.empty() ? msg("Call", "Click units to change the force.")
                          : msg("Call", "Click units to change the force, or the enemies that it hits first.")};
        if (m_known.step == Step::Battle)
            advice.push_back(msg("Call", "Esc cancels."));
        m_call.advice = Message::joined(std::move(advice), " ");
        m_call.main = std::move(choice);
    }

    [[nodiscard]] Choice endBattlePhase() const {
        Choice choice = plain(Action::done());
        if (const std::optional<FreeAttack> free = freeAttack(m_sight, m_known)) {
            choice.label = msg("Call", "No attack: skip %1 VP").arg(free->points);
            choice.costly = true;
        }
        return choice;
    }

    [[nodiscard]] Choice letThrough() const {
        Choice choice = plain(Action::done());
        choice.costly = true;
        const int before = m_view.assets(m_known.battle.attacker).victoryPoints;
        if (const int points = m_sight.stakeOf(m_known, {}).points; points > 0)
            choice.label = msg("Call", "Let it through: %1 VP (%2 → %3)").arg(points).arg(before).arg(before + points);
        return choice;
    }

    void fightOn() {
        if (m_known.step == Step::Fire) {
            m_call.main = drafted(marked() > 0 ? msgPlural("Call", "Fire with %n unit(s)").count(marked())
                                               : msg("Call", "Hold fire"));
            return;
        }
        const bool reinforces = m_draft != nullptr && marked() > 0;
        Message label =
            reinforces ? msgPlural("Call", "Bring up %n reserve(s)").count(marked()) : msg("Call", "Fight on");
        m_call.main = {std::move(label), m_draft != nullptr ? drafted({}).orders : plain(Action::done()).orders};
        if (m_windows.empty())
            return;
        if (!m_known.battle.fighting || m_known.battle.range != Range::Close)
            m_call.others.push_back({msg("Call", "Ask again at the next range"), m_call.main->orders});
        m_call.main->skipping = Choice::Skipping::ThisBattle;
        m_call.advice = msg("Call", "You can play or use %1 now.").arg(windowNames());
        if (m_draft == nullptr)
            m_call.prompt.text = msg("Call", "Next range: %1.").arg(orbat::nameOf(m_known.battle.range));
        else if (m_draft->offers().empty())
            m_call.prompt = {msg("Call", "The battle is about to begin."), "6.7"};
    }

    void placeTokens() {
        const auto& tokens = static_cast<const TokenDraft*>(m_draft)->tokens();
        const auto kills = std::ranges::count_if(tokens, [&](const PlacedToken& token) {
            return token.shot.firer != m_view.seat() && token.landing && token.landing->result == Condition::Killed;
        });
        m_call.prompt.text = msgPlural("Call", "%1 range: you place %n token(s).")
                                 .count(std::ssize(tokens))
                                 .arg(orbat::nameOf(m_known.battle.range));
        m_call.advice = msg("Call", "To move a token, click it and then a unit.");
        m_call.main = {kills > 0 ? msgPlural("Call", "Place them: lose %n unit(s)").count(kills)
                                 : msg("Call", "Place them"),
                       m_draft->orders()};
    }

    /// Each option of an ability is a choice of its own, and none is the usual one.
    void answer() {
        for (const Action action : m_aide.legalActions()) {
            if (action.verb == Verb::Option || (action == Action::done() && m_known.step != Step::Swap))
                m_call.others.push_back(plain(action));
            else if (action == Action::done())
                m_call.main = plain(action);
        }
    }

    /// Where the table has stopped only because of some cards.
    void offerToSkip() {
        if (m_windows.empty() || m_known.battle.underway || m_known.step == Step::Armament)
            return;
        Habits without = m_aide.habits();
        without.skipped.insert(m_windows.begin(), m_windows.end());
        const Orders pass = without.answer(m_sight, m_known, m_draft);
        if (pass.empty())
            return;
        m_call.prompt = {msg("Call", "You can play or use %1 now.").arg(windowNames()), "6.7"};
        m_call.advice = {};
        m_call.others.push_back({.label = msg("Call", "Do not stop for it again"),
                                 .orders = pass,
                                 .skipping = Choice::Skipping::FromNowOn});
    }

    const Aide& m_aide;
    const Foresight& m_sight;
    const Game& m_game;
    const State& m_known;
    View m_view;
    const Draft* m_draft;
    std::vector<CardId> m_windows;
    Call m_call;
};

} // namespace

Call callOf(const Aide& aide) {
    return Caller(aide).call();
}

const Choice* choiceFor(const Aide& aide, const Call& call, Action hint) {
    const auto beginsWithIt = [&](const Choice& choice) {
        return !choice.orders.empty() && choice.orders.front().action == hint;
    };
    if (call.main && (beginsWithIt(*call.main) || aide.drafts(hint)))
        return &*call.main;
    const auto other = std::ranges::find_if(call.others, beginsWithIt);
    return other == call.others.end() ? nullptr : &*other;
}

void choose(Aide& aide, const Choice& choice) {
    Habits habits = aide.habits();
    if (choice.skipping != Choice::Skipping::None) {
        const std::vector<CardId> cards = habits.windows(aide.sight().view(aide.known()));
        (choice.skipping == Choice::Skipping::ThisBattle ? habits.skippedInBattle : habits.skipped)
            .insert(cards.begin(), cards.end());
    }
    aide.give(choice.orders);
    aide.setHabits(std::move(habits));
}

} // namespace orbat::hoi
