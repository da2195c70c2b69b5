#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/rules/referee.h"
#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {

/// Goes to the first range from `first` on at which anyone could do something, or else to the end of the battle.
void Referee::startRange(std::size_t first) {
    Battle& battle = m_state.battle;
    unsigned ranges = 0;
    unsigned phases = 0;
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        for (const Place unit : force(seat).members& army(seat).in(Condition::Ready))
            ranges |= m_game.facts(army(seat)[unit].card).ranges;
        for (const CardId card : player(seat).hand)
            phases |= m_game.facts(card).phases;
        force(seat).acting = force(seat).covering = {};
        force(seat).hits = {};
    }
    constexpr unsigned everyRange = (1U << Spellings<Range>::words.size()) - 1U;
    const bool hqInHand = ((phases >> indexOf(Phase::Combat)) & 1U) != 0;
    const unsigned ahead = (hqInHand ? everyRange : ranges) >> first << first;
    battle.fighting = true;
    if (ahead == 0)
        return enter(Stage::BattleEnd, battle.attacker);
    battle.range = static_cast<Range>(std::countr_zero(ahead));
    enter(hqInHand ? Stage::Prepare : Stage::Fire, battle.attacker);
}

void Referee::act(Seat seat, Place unit) {
    Army& own = army(seat);
    const Piece piece = own[unit];
    const bool ambush = own.faceDown.has(unit);
    if (m_log && unit == force(seat).acting.first() &&
        (seat == m_state.battle.attacker || force(opponentOf(seat)).acting.empty()))
        report(News::RangeBegins, seat);
    reveal(seat, unit);
    if (piece.has(Trait::Unreliable) && !m_state.coins.coin()) {
        report(News::Misfired, seat, piece.card);
    } else {
        for (const AttackFacts& attack : m_game.facts(piece.card).attacks) {
            if (attack.range != m_state.battle.range)
                continue;
            if (attack.token == Token::Cover) {
                force(seat).covering.add(unit);
                report(News::Covers, seat, piece.card);
            } else if (attack.token == Token::Swap) {
                force(seat).swapping.add(unit);
            } else {
                addShot({attack.token, piercingOf(attack, piece), attack.targets, attack.count,
                         attack.inverse || ambush, seat, piece.card});
            }
        }
    }
    const bool untrained = piece.has(Trait::Untrained);
    own.setCondition(unit, untrained ? Condition::Damaged : Condition::Pinned);
    if (untrained)
        report(News::Untrained, seat, piece.card);
}

void Referee::addShot(const Shot& shot) {
    auto& shots = m_state.battle.shots;
    const Seat attacker = m_state.battle.attacker;
    std::size_t index = shots.size();
    shots.push_back(shot);
    for (; index > 0 && precedence(shots[index - 1], attacker) >= precedence(shot, attacker); --index)
        shots[index] = shots[index - 1];
    shots[index] = shot;
    report([&] { return Report{.news = News::Acted, .seat = shot.firer, .card = shot.source, .shot = shot}; });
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
    report([&] {
        return Report{News::Swapped, seat, own[incoming].card, own.faceDown.has(incoming), own[outgoing].card};
    });
}

void Referee::swapWithHand(CardId incoming) {
    const Seat seat = m_state.turn;
    const Place outgoing = m_state.battle.swapper;
    Army& own = army(seat);
    const CardId leaving = own[outgoing].card;
    const Row row = own.front.has(outgoing) ? Row::Front : Row::Reserve;
    const bool borrowed = own.borrowed.has(outgoing);
    const std::size_t slot = withdrawSwapper();
    removeCopy(player(seat).hand, incoming);
    const bool secret = seat != m_state.battle.attacker && m_game.facts(incoming).has(Trait::Hidden);
    report([&] { return Report{News::Swapped, seat, incoming, secret, leaving}; });
    sendHome(seat, outgoing);
    const Place unit = field(seat, incoming, row);
    own.borrowed.set(unit, borrowed);
    assets(seat).stirred = true;
    enlist(seat, unit, slot);
}

bool Referee::offerToken() {
    Battle& battle = m_state.battle;
    for (; !battle.shots.empty(); battle.shots.pop_back()) {
        const Shot& shot = battle.shot();
        const Seat owner = opponentOf(shot.firer);
        if (aimOf(shot, army(owner), force(owner), m_game.classic()).units.any())
            return ask(Step::PlaceToken, shot.placer());
        report([&] { return Report{.news = News::TokenLost, .seat = shot.firer, .card = shot.source, .shot = shot}; });
    }
    startRange(indexOf(battle.range) + 1);
    return false;
}

void Referee::placeToken(Place unit) {
    auto& shots = m_state.battle.shots;
    const Shot shot = shots.back();
    const Seat owner = opponentOf(shot.firer);
    const Piece& piece = army(owner)[unit];
    Hits& hits = force(owner).hits[unit];
    const Condition landed = landsAs(shot.token, shot.piercing, piece, m_game.classic());
    Placement placement = Placement::Cover;
    if (!force(owner).covering.has(unit))
        placement = isValidTarget(shot.token, landed, piece.condition, hits) ? Placement::Valid : Placement::Replacing;
    hits = withHit(hits, landed, placement == Placement::Replacing);
    hit(owner, unit, shot, placement == Placement::Valid ? "8.4" : ruleOf(placement));
    if (--shots.back().count == 0)
        shots.pop_back();
}

void Referee::hit(Seat owner, Place unit, const Shot& shot, std::string_view rule) {
    reveal(owner, unit);
    const Piece& piece = army(owner)[unit];
    const Condition landed = landsAs(shot.token, shot.piercing, piece, m_game.classic());
    const Condition result = afterLanding(landed, piece);
    report([&] {
        return Report{.news = News::Hit,
                      .seat = owner,
                      .card = piece.card,
                      .shot = shot,
                      .landing = {landed, result},
                      .unit = piece,
                      .rule = rule};
    });
    army(owner).setCondition(unit, result);
}

void Referee::reveal(Seat seat, Place unit) {
    if (!army(seat).faceDown.has(unit))
        return;
    army(seat).faceDown.remove(unit);
    report(News::Revealed, seat, army(seat)[unit].card);
}

} // namespace orbat::hoi
