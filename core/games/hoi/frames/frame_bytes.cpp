#include "core/games/hoi/frames/frame.h"

#include "core/games/hoi/frames/frame_checks.h"
#include "core/support/wire.h"

namespace orbat::hoi {

namespace {

/// Raised whenever the bytes change their meaning, as when an event is added.
constexpr std::uint8_t frameVersion = 2;

} // namespace

static void transfer(Wire& wire, Places& places) {
    std::uint32_t bits = places.bits();
    wire(bits);
    places = Places(bits);
}

template <std::size_t Capacity>
static void transfer(Wire& wire, Copies<Capacity>& copies) {
    const std::size_t size = wire.count(copies.size(), Capacity);
    for (std::size_t index = 0; index < size; ++index) {
        if (index == copies.size())
            copies.add({});
        Copy copy = copies.copyAt(index);
        wire(copy);
        copies.set(index, copy);
    }
}

/// The army is put together anew, so that its indexes agree with its pieces whatever the bytes say.
static void transfer(Wire& wire, Army& army) {
    Army built;
    wire(army.occupied, army.units, army.front, army.faceDown, army.attacked, army.borrowed);
    for (const Place place : army.occupied) {
        Piece piece = army[place];
        wire(piece, army.serials[place]);
        built.put(place, piece, army.units.has(place), army.serials[place]);
    }
    built.front = army.front & built.occupied;
    built.faceDown = army.faceDown & built.units;
    built.attacked = army.attacked & built.units;
    built.borrowed = army.borrowed & built.units;
    army = built;
}

static void transfer(Wire& wire, DrawPile& deck) {
    FixedVector<CardId, capacity::deck> cards;
    deck.forEach([&](CardId card) { cards.push_back(card); });
    const std::size_t size = wire.count(static_cast<std::size_t>(deck.size()), capacity::deck);
    wire(cards);
    deck = cards.empty() ? DrawPile::unseen(static_cast<int>(size)) : DrawPile({cards.data(), cards.size()}, 0);
}

static void transfer(Wire& wire, Player& player) {
    Assets& assets = player.assets;
    wire(assets.owned, assets.available, assets.owed, assets.victoryPoints, assets.stirred, assets.mulliganed,
         assets.purchases, assets.modifiers, assets.doctrines, assets.inPlay, assets.activeHqs, assets.discards);
    wire(assets.lent, assets.uses, assets.influence, assets.seizesInitiative, assets.memories, player.marks,
         player.usages, player.watching);
    wire(player.lastSerial, player.peculiar, player.unannounced, player.bought, player.comingModifiers);
    wire(player.army, player.hand, player.attackedInHand, player.secretDoctrine, player.deck);
}

static void transfer(Wire& wire, Force& force) {
    wire(force.doctrine, force.fromHand, force.losses, force.members, force.acting, force.covering, force.swapping,
         force.slots);
    for (const Place unit : force.members)
        wire(force.hits[unit]);
}

static void transfer(Wire& wire, State& state) {
    Battle& battle = state.battle;
    wire(state.step, state.toAct, state.stage, state.initiative, state.choicesLeft, state.round, state.aim,
         state.players, state.pending);
    wire(state.resolution.next, state.resolution.looker, state.resolution.lookedAtDeck, state.resolution.lookedAt);
    wire(battle.underway, battle.fighting, battle.attacker, battle.range, battle.swapper, battle.forces, battle.shots);
    if (wire.count(state.outcome ? 1 : 0, 1) == 1) {
        Outcome& outcome = state.outcome ? *state.outcome : state.outcome.emplace();
        wire(outcome.winner, outcome.capped, outcome.rounds);
    }
}

static void transfer(Wire& wire, Event& event) {
    wire(event.seat, event.what);
}

std::string Frame::write() const {
    Frame copy = *this;
    std::uint8_t version = frameVersion;
    Wire wire;
    wire(version, copy.m_seat, copy.m_seen, copy.m_events);
    return wire.written();
}

Result<Frame> Frame::read(const Game& game, std::string_view bytes) {
    constexpr std::size_t mostBytes = std::size_t{4} << 20U; // All the events of `mostMoves` moves take about 1 MB.
    Frame frame;
    std::uint8_t version = 0;
    Wire wire(bytes.substr(0, mostBytes));
    wire(version);
    if (version != frameVersion)
        return fail(msg("Match", "The position comes from another version of Orbat."));
    wire(frame.m_seat, frame.m_seen, frame.m_events);
    // Writing it again catches whatever was put right while it was read.
    if (!wire.readWhole() || !makesSense(game, frame.m_seen, frame.m_seat, frame.m_events) || frame.write() != bytes)
        return fail(msg("Match", "The position is damaged, or belongs to another game."));
    frame.listLegalActions(game);
    return frame;
}

} // namespace orbat::hoi
