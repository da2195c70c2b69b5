#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/rules/referee.h"
#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {
namespace {

/// What each harmful condition sets off, for the unit that gets it and for the one that gives it.
constexpr std::array<std::pair<Trigger, Trigger>, 4> harms{{{Trigger::IsPinned, Trigger::Pins},
                                                            {Trigger::IsSuppressed, Trigger::Suppresses},
                                                            {Trigger::IsDamaged, Trigger::Damages},
                                                            {Trigger::IsDestroyed, Trigger::Destroys}}};
constexpr TriggerMask harmTriggers = [] {
    TriggerMask all = 0;
    for (const auto& [suffered, dealt] : harms)
        all |= bitOf(suffered) | bitOf(dealt);
    return all;
}();

} // namespace

/// Starts the next range, counted from `first`, at which anyone could do something. With none left, the battle ends.
void Referee::startRange(std::size_t first) {
    Battle& battle = m_state.battle;
    unsigned ranges = 0;
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        for (const Place unit : force(seat).members& army(seat).in(Condition::Ready))
            ranges |= m_game.facts(army(seat)[unit].card).ranges;
        force(seat).acting = force(seat).covering = {};
        force(seat).hits = {};
    }
    constexpr unsigned everyRange = (1U << Spellings<Range>::words.size()) - 1U;
    const bool prepares = mayPrepare();
    const unsigned ahead = (prepares || hears(Trigger::RangeStart) ? everyRange : ranges) >> first << first;
    battle.fighting = true;
    if (ahead == 0)
        return closeBattle(true);
    battle.range = static_cast<Range>(std::countr_zero(ahead));
    for (const Seat seat : {battle.attacker, battle.defender()})
        setOff({Trigger::RangeStart, seat});
    enter(prepares ? Stage::Prepare : Stage::Fire, battle.attacker);
}

/// Whether anyone might have an HQ to play or an ability to use before a range.
bool Referee::mayPrepare() {
    unsigned phases = 0;
    TriggerMask triggers = m_game.tables().economyTriggers;
    for (const Player& each : m_state.players) {
        for (const CardId card : each.hand)
            phases |= m_game.facts(card).phases;
        if (!hears(Trigger::Used))
            continue;
        for (const Place place : each.watching)
            triggers |= m_game.facts(each.army[place].card).triggers;
        for (const Stack& doctrine : each.assets.doctrines)
            triggers |= m_game.facts(doctrine.card).triggers;
    }
    return ((phases >> indexOf(Phase::Combat)) & 1U) != 0 || (triggers & bitOf(Trigger::Used)) != 0;
}

void Referee::actAll() {
    const Battle& battle = m_state.battle;
    for (const Seat seat : {battle.attacker, battle.defender()})
        for (const Place unit : force(seat).acting &= army(seat).in(Condition::Ready))
            act(seat, unit);
    for (const Seat seat : {battle.attacker, battle.defender()})
        setOffForEach(Trigger::Fires, seat, force(seat).acting);
    enter(Stage::Swap, battle.attacker);
}

void Referee::act(Seat seat, Place unit) {
    Army& own = army(seat);
    const Piece piece = own[unit];
    const bool ambush = own.faceDown.has(unit);
    if (m_log && unit == force(seat).acting.first() &&
        (seat == m_state.battle.attacker || force(opponentOf(seat)).acting.empty()))
        record({seat, event::RangeBegan{m_state.battle.range}});
    reveal(seat, unit);
    if (piece.has(Trait::Unreliable) && !m_state.coins.coin()) {
        tell(seat, [&] { return event::Misfired{mention(seat, unit)}; });
    } else {
        for (const AttackFacts& attack : m_game.facts(piece.card).attacks) {
            if (attack.range != m_state.battle.range)
                continue;
            if (attack.token == Token::Cover) {
                force(seat).covering.add(unit);
                tell(seat, [&] { return event::GaveCover{mention(seat, unit)}; });
            } else if (attack.token == Token::Swap) {
                force(seat).swapping.add(unit);
            } else {
                addShot({attack.token, piercingOf(attack, piece), attack.targets, attack.count,
                         attack.inverse || ambush, seat, piece.card, unit});
            }
        }
    }
    const bool untrained = piece.has(Trait::Untrained);
    own.setCondition(unit, untrained ? Condition::Damaged : Condition::Pinned);
    if (untrained) {
        tell(seat, [&] { return event::HurtItself{mention(seat, unit)}; });
        setOffFor(Trigger::IsDamaged, seat, unit);
    }
}

void Referee::addShot(const Shot& shot) {
    auto& shots = m_state.battle.shots;
    const Seat attacker = m_state.battle.attacker;
    std::size_t index = shots.size();
    shots.push_back(shot);
    for (; index > 0 && precedence(shots[index - 1], attacker) >= precedence(shot, attacker); --index)
        shots[index] = shots[index - 1];
    shots[index] = shot;
    tell(shot.firer, [&] { return event::Fired{sourceOf(shot), shot}; });
}

Mention Referee::sourceOf(const Shot& shot) {
    return shot.from == noPlace ? mention(shot.firer, Copy{shot.source}) : mention(shot.firer, shot.from);
}

bool Referee::offerSwap() {
    Battle& battle = m_state.battle;
    for (const Seat seat : {battle.attacker, battle.defender()}) {
        for (const Place unit : force(seat).swapping) {
            force(seat).swapping.remove(unit);
            battle.swapper = unit;
            m_state.turn = seat;
            ask(Step::Swap, seat);
            if (Legality(m_game, m_state).hasChoice())
                return true;
        }
    }
    battle.swapper = noPlace;
    enter(Stage::PlaceTokens, battle.attacker);
    return false;
}

/// Takes the swapping unit out of its force, and returns the slot that it leaves.
std::size_t Referee::withdrawSwapper() {
    Force& own = force(m_state.turn);
    const Place outgoing = m_state.battle.swapper;
    own.members.remove(outgoing);
    own.acting.remove(outgoing);
    own.covering.remove(outgoing);
    return slotOf(own, outgoing);
}

void Referee::swapWith(Place incoming) {
    const Seat seat = m_state.turn;
    const Place outgoing = m_state.battle.swapper;
    Army& own = army(seat);
    // A reserve from the hand has no place on a line to give.
    if (!own.borrowed.has(outgoing) && own.front.has(outgoing) != own.front.has(incoming)) {
        shift(seat, outgoing);
        shift(seat, incoming);
    }
    enlist(seat, incoming, withdrawSwapper());
    reassess(seat, Places::only(outgoing));
    tell(seat, [&] { return event::Swapped{mention(seat, incoming), mention(seat, outgoing), false}; });
    setOff({Trigger::Swaps, seat, refTo(m_state, seat, outgoing), refTo(m_state, seat, incoming)});
    setOffJoining(seat, Places::only(incoming));
}

void Referee::swapWithHand(CardId incoming) {
    const Seat seat = m_state.turn;
    const Place outgoing = m_state.battle.swapper;
    Army& own = army(seat);

    const Row row = own.front.has(outgoing) ? Row::Front : Row::Reserve;
    const bool borrowed = own.borrowed.has(outgoing);
    const std::size_t slot = withdrawSwapper();
    const Copy copy = player(seat).hand.take(incoming);
    const bool secret = (seat != m_state.battle.attacker || !m_game.options().attackersTurnUp) &&
                        m_game.facts(incoming).has(Trait::Hidden);
    tell(seat, [&] {
        return event::Swapped{mention(seat, copy, secret ? Sight::FaceDown : Sight::Open), mention(seat, outgoing),
                              true};
    });
    setOff({Trigger::Swaps, seat, refTo(m_state, seat, outgoing)});
    sendHome(seat, outgoing);
    const Place unit = field(seat, copy, row);
    own.borrowed.set(unit, borrowed);
    assets(seat).stirred = true;
    if (!own.faceDown.has(unit))
        beginAbilities(refTo(m_state, seat, unit), false);
    enlist(seat, unit, slot);
    setOffJoining(seat, Places::only(unit));
}

bool Referee::offerToken() {
    Battle& battle = m_state.battle;
    for (; !battle.shots.empty(); battle.shots.pop_back()) {
        const Shot& shot = battle.shot();
        m_state.aim = aimOfShot(m_game, m_state);
        if (m_state.aim.units.any())
            return ask(Step::PlaceToken, shot.placer());
        tell(shot.firer, [&] { return event::Missed{sourceOf(shot), shot}; });
    }
    for (const Seat seat : {battle.attacker, battle.defender()})
        setOffForEach(Trigger::HasFired, seat, force(seat).acting);
    if (m_state.pending.empty())
        startRange(indexOf(battle.range) + 1);
    else
        enter(Stage::NextRange, battle.attacker);
    return false;
}

void Referee::placeToken(Place unit) {
    auto& shots = m_state.battle.shots;
    const Shot shot = shots.back();
    const Seat owner = opponentOf(shot.firer);
    const Piece& piece = army(owner)[unit];
    Hits& hits = force(owner).hits[unit];
    const int piercing = piercingAgainst(m_game, m_state, shot, unit);
    const Condition landed = landsAs(shot.token, piercing, piece, m_game.classic());
    const Placement placement = m_state.aim.placement;
    hits = withHit(hits, landed, placement == Placement::Replacing);
    hit(owner, unit, shot, piercing, placement);
    if (--shots.back().count == 0)
        shots.pop_back();
}

void Referee::hit(Seat owner, Place unit, const Shot& shot, int piercing, Placement placement) {
    reveal(owner, unit);
    const Piece& piece = army(owner)[unit];
    const Condition landed = landsAs(shot.token, piercing, piece, m_game.classic());
    const Condition result = afterLanding(landed, piece);
    tell(owner, [&] {
        return event::WasHit{mention(owner, unit), sourceOf(shot),  shot, placement, piece.armor,
                             piece.condition,      {landed, result}};
    });
    const bool worse = result != piece.condition;
    m_state.changed |= result == Condition::Killed ? aspect::board : 0;
    army(owner).setCondition(unit, result);
    constexpr TriggerMask aboutHits = bitOf(Trigger::IsHit) | bitOf(Trigger::Hits) | harmTriggers;
    if ((m_game.tables().triggers & aboutHits) == 0) [[likely]] {
        force(owner).losses +=
            static_cast<std::uint8_t>(worse & (result == Condition::Killed) & force(owner).members.has(unit));
        return;
    }
    const Ref victim = refTo(m_state, owner, unit);
    const Ref by =
        shot.from == noPlace ? Ref{shot.source, shot.firer, noPlace, noSerial} : refTo(m_state, shot.firer, shot.from);
    setOff({Trigger::IsHit, owner, victim, by});
    if (shot.from != noPlace)
        setOff({Trigger::Hits, by.seat, by, victim});
    if (worse)
        noteHarm(victim, by, result);
}

void Referee::noteHarm(Ref unit, Ref by, Condition result) {
    const auto [suffered, dealt] = harms[indexOf(result) - 1];
    if (result == Condition::Killed && force(unit.seat).members.has(unit.place))
        ++force(unit.seat).losses;
    const bool byUnit = army(by.seat).units.has(placeOf(m_state, by));
    setOff({suffered, unit.seat, unit, byUnit ? by : noRef});
    if (byUnit)
        setOff({dealt, by.seat, by, unit});
}

void Referee::reveal(Seat seat, Place unit) {
    if (!army(seat).faceDown.has(unit))
        return;
    turnUp(seat, unit);
    tell(seat, [&] { return event::Revealed{mention(seat, unit)}; });
    setOffFor(Trigger::IsRevealed, seat, unit);
}

} // namespace orbat::hoi
