#include "core/games/hoi/frames/frame.h"

#include "core/games/hoi/rules/field.h"
#include "core/support/fields.h"

#include <algorithm>
#include <map>

namespace orbat::hoi {

namespace {

/// The numbers by which a seat knows its opponent's cards.
class Aliases {
public:
    explicit Aliases(Seat viewer) : m_viewer(viewer) {}

    Serial of(Serial serial) {
        if (serial == noSerial)
            return noSerial;
        Serial& alias = m_bySerial[serial];
        return alias = alias == noSerial ? ++m_last : alias;
    }

    template <std::size_t Capacity>
    void apply(Copies<Capacity>& copies) {
        for (std::size_t index = 0; index < copies.size(); ++index)
            copies.set(index, {copies[index], of(copies.copyAt(index).serial)});
    }

    /// Must be shown every event of the game, in order.
    Event witness(const Event& truth) {
        Event seen = seenBy(truth, m_viewer);
        const auto rename = [this](Mention& mention) {
            if (mention.owner != m_viewer)
                mention.serial = of(mention.serial);
        };
        std::visit([&](auto& what) { forEachField<Mention>(what, rename); }, seen.what);
        if (const auto* back = truth.as<event::TookBack>(); back && back->unit.owner != m_viewer)
            m_bySerial.erase(back->unit.serial);
        if (const auto* sent = truth.as<event::Sent>();
            sent && sent->card.owner != m_viewer && sent->to != Zone::Discards)
            m_bySerial.erase(sent->card.serial);
        return seen;
    }

private:
    Seat m_viewer;
    Serial m_last = noSerial;
    std::map<Serial, Serial> m_bySerial;
};

/// The player's own deck keeps its cards, but neither their positions nor the luck of its draws.
Player ownSide(Player player) {
    std::vector<CardId> cards;
    player.deck.forEach([&](CardId card) { cards.push_back(card); });
    std::sort(cards.begin(), cards.end());
    player.deck = DrawPile(cards, 0);
    return player;
}

/// A seat learns which ability asks, and sees the cards that it is to choose from.
void showQuestion(const Game& game, const State& state, Seat seat, State& seen) {
    PendingAbility asking = state.pending[0];
    asking.occasion =
        Occasion::of({asking.occasion.source.card, asking.occasion.owner(), asking.occasion.source.place, noSerial});
    seen.pending.push_back(asking);
    const Resolution& now = state.resolution;
    seen.resolution.next = now.next;
    if (now.looker == seat && !now.lookedAt.empty()) {
        seen.resolution.looker = seat;
        seen.resolution.lookedAtDeck = now.lookedAtDeck;
        seen.resolution.lookedAt = now.lookedAt;
    }
    if (state.step != Step::Search || state.toAct != seat ||
        effectNow(game, state).reaches(asking.occasion.owner()) == seat)
        return;
    const Player& enemy = state.players[opponentOf(seat)];
    Player& shown = seen.players[opponentOf(seat)];
    const Where where = effectNow(game, state).cards.where;
    for (std::size_t index = 0; where == Where::Hand && index < enemy.hand.size(); ++index)
        shown.hand.set(index, {enemy.hand[index]});
    if (where == Where::Deck)
        shown.deck = ownSide(enemy).deck;
}

/// Built up from what is open, so that a field added to `Player` stays secret until it is named here.
Player otherSide(const Player& player, Aliases& aliases) {
    Player seen;
    seen.army = player.army;
    seen.assets = player.assets;
    seen.bought = player.bought;
    seen.army.conceal();
    for (const Place place : seen.army.occupied)
        seen.army.serials[place] = aliases.of(seen.army.serials[place]);
    aliases.apply(seen.assets.inPlay);
    aliases.apply(seen.assets.activeHqs);
    aliases.apply(seen.assets.discards);
    for (Mark mark : player.marks) {
        for (const Place place : player.army.faceDown)
            mark.strength[place] = 0;
        if (mark.strength != Mark().strength)
            seen.marks.push_back(mark);
    }
    while (seen.hand.size() < player.hand.size())
        seen.hand.add({});
    seen.deck = DrawPile::unseen(player.deck.size());
    return seen;
}

} // namespace

Frame::Frame(const Game& game, const State& state, Seat seat, std::span<const Event> history, std::size_t firstNew)
    : m_seat(seat) {
    m_seen.step = state.step;
    m_seen.toAct = state.toAct;
    m_seen.stage = state.stage;
    m_seen.initiative = state.initiative;
    m_seen.choicesLeft = state.choicesLeft;
    m_seen.round = state.round;
    m_seen.outcome = state.outcome;
    m_seen.battle = state.battle;

    Aliases aliases(seat);
    for (std::size_t index = 0; index < history.size(); ++index)
        if (const Event seen = aliases.witness(history[index]); index >= firstNew)
            m_events.push_back(seen);
    m_seen.players[seat] = ownSide(state.players[seat]);
    m_seen.players[opponentOf(seat)] = otherSide(state.players[opponentOf(seat)], aliases);
    if (isAskedByAbility(state.step))
        showQuestion(game, state, seat, m_seen);
    if (state.toAct == seat && namesTargets(state.step))
        m_seen.aim = state.aim;
    // The range at which the last battle stopped tells whether anyone held a combat HQ.
    if (!state.battle.fighting)
        m_seen.battle.range = {};
    listLegalActions(game);
}

Frame Frame::of(const Game& game, const State& seen, Seat seat, Events events) {
    Frame frame;
    frame.m_seat = seat;
    frame.m_seen = seen;
    frame.m_events = std::move(events);
    frame.listLegalActions(game);
    return frame;
}

void Frame::listLegalActions(const Game& game) {
    ActionList actions;
    if (!m_seen.outcome && m_seen.toAct == m_seat)
        game.legalActions(m_seen, actions);
    m_legal.assign(actions.begin(), actions.end());
}

} // namespace orbat::hoi
