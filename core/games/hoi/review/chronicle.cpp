#include "core/games/hoi/review/chronicle.h"

#include "core/games/hoi/rules/muster.h"
#include "core/games/hoi/statistics.h"

#include <algorithm>
#include <optional>

namespace orbat::hoi {
namespace {

struct Shortfall {
    UnitClass slot;
    int units;
};

/// What `able` units lack to fill a doctrine's front slots, wherever they stand; none if they can.
std::optional<Shortfall> shortfallOf(const Army& army, Places able, const SlotFacts& slots, Role role) {
    if (Muster(army, able, Reach(army, army.units, true), slots, role).completable())
        return std::nullopt;
    const auto front = std::span(slots.wanted.data(), slots.frontCount);
    std::optional<Shortfall> worst;
    for (const UnitClass wanted : front) {
        const int units =
            static_cast<int>(std::ranges::count(front, wanted)) - (able & fitting(army, wanted, role)).size();
        if (units > (worst ? worst->units : 0))
            worst = {wanted, units};
    }
    // Each class has enough by itself, so either the classes share their units or support lacks its escort (7.3).
    const int tooFew = slots.frontCount - able.size();
    return worst.value_or(tooFew > 0 ? Shortfall{UnitClass::Any, tooFew} : Shortfall{UnitClass::Infantry, 1});
}

bool isAirSlot(UnitClass wanted) {
    return (maskOf(wanted) & maskOf(UnitClass::Ground)) == 0;
}

/// Keeps both fields as the events describe them, and asks the rules what each could have done.
class Chronicler {
public:
    explicit Chronicler(const Game& game) : m_game(game), m_hands(game) {
        for (Chronicle& chronicle : m_chronicles)
            chronicle.lacking.resize(game.cardCount(), UnitClass::Any);
    }

    void read(const Event& event) {
        m_hands.add({&event, 1});
        std::visit([&](const auto& what) { note(event.seat, what); }, event.what);
    }

    std::array<Chronicle, 2> take() { return std::move(m_chronicles); }

private:
    struct Camp {
        Army army;
        Places unrestored; // Out of action since before this round.
        std::vector<CardId> doctrines;
        bool attacked = false;
    };
    struct Breakthrough {
        Seat attacker;
        CardId doctrine;
        Gap gap;
    };

    [[nodiscard]] Place placeOf(const Mention& unit) const {
        const Army& army = m_camps[unit.owner].army;
        for (const Place place : army.units)
            if (army.serials[place] == unit.serial)
                return place;
        return noPlace;
    }

    void arrive(const Mention& card) {
        const CardFacts& facts = m_game.facts(card.card);
        Camp& camp = m_camps[card.owner];
        if (facts.canAttack())
            camp.doctrines.push_back(card.card);
        if (facts.kind != Kind::Unit || camp.army.occupied == Places::all())
            return;
        camp.army.put((Places::all() - camp.army.occupied).first(),
                      {.card = card.card, .types = facts.types, .traits = facts.traits}, true, card.serial);
        Chronicle& own = m_chronicles[card.owner];
        for (const UnitClass slot : allOf<UnitClass>()) {
            std::vector<int>& rounds = own.roundsOfFielding[indexOf(slot)];
            if ((fitting(camp.army, slot, Role::Attacker) - camp.army.neverAttacking).size() > std::ssize(rounds))
                rounds.push_back(m_round);
        }
    }

    void leave(const Mention& card) {
        if (const Place place = placeOf(card); place != noPlace) {
            m_camps[card.owner].army.remove(place);
            m_camps[card.owner].unrestored.remove(place);
        }
    }

    void setCondition(const Mention& unit, Condition condition) {
        if (const Place place = placeOf(unit); place != noPlace) {
            m_camps[unit.owner].army.setCondition(place, condition);
            m_camps[unit.owner].unrestored -= Places::only(place).onlyIf(condition == Condition::Ready);
        }
    }

    [[nodiscard]] Gap gapOf(const Camp& defender, const SlotFacts& slots) const {
        const Army& army = defender.army;
        const Places living = army.units - army.in(Condition::Killed);
        const Places fit = fitToFight(army, Role::Defender);
        const auto lack = [&](Places able) { return shortfallOf(army, able, slots, Role::Defender); };
        const std::optional<Shortfall> lacking = lack(fit);
        if (!lacking)
            return Gap::HeldBack;
        if (isAirSlot(lacking->slot))
            return Gap::NoAirDefence;
        if (!lack(fit | (defender.unrestored & living)))
            return Gap::NotRestored;
        return lack(living) ? Gap::TooFewUnits : Gap::KnockedOut;
    }

    [[nodiscard]] CardId unitInHandFor(Seat seat, UnitClass slot) const {
        for (CardId card = 0; card < m_game.cardCount(); ++card)
            if (m_hands.of(seat).cards[card].inHand > 0 && (m_game.facts(card).types & maskOf(slot)) != 0 &&
                !m_game.facts(card).has(Trait::Obstacle))
                return card;
        return noCard;
    }

    void explainIdleRound(Seat seat, Stock unspent) {
        const Camp& camp = m_camps[seat];
        Chronicle& own = m_chronicles[seat];
        CardId nearest = noCard;
        Shortfall least{UnitClass::Any, 0};
        for (const CardId doctrine : camp.doctrines) {
            const CardFacts& facts = m_game.facts(doctrine);
            const auto lacking =
                shortfallOf(camp.army, camp.army.units - camp.army.neverAttacking, facts.attacker, Role::Attacker);
            if (!lacking && covers(unspent, facts.useCost))
                return;
            if (const Shortfall found = lacking.value_or(Shortfall{UnitClass::Any, 0});
                nearest == noCard || found.units < least.units) {
                nearest = doctrine;
                least = found;
            }
        }
        if (nearest == noCard) {
            ++own.roundsWithoutDoctrine;
        } else if (least.units == 0) {
            own.roundsUnpaid.add(nearest);
        } else {
            own.roundsUnfilled.add(nearest);
            own.lacking[nearest] = least.slot;
            if (const CardId unit = unitInHandFor(seat, least.slot); unit != noCard)
                own.roundsUndeployed.add(unit);
        }
    }

    template <class What>
    void note(Seat /*seat*/, const What& /*what*/) {}

    void note(Seat /*seat*/, const event::ChoseDoctrine& what) { arrive(what.card); }
    void note(Seat /*seat*/, const event::Deployed& what) { arrive(what.card); }
    void note(Seat /*seat*/, const event::Played& what) {
        m_breakthrough.reset();
        m_lastSource = what.card.card;
        arrive(what.card);
    }
    void note(Seat /*seat*/, const event::AbilityBegan& what) { m_lastSource = what.card.card; }
    void note(Seat /*seat*/, const event::Swapped& what) {
        if (what.fromHand)
            arrive(what.incoming);
    }
    void note(Seat /*seat*/, const event::Discarded& what) { leave(what.card); }
    void note(Seat /*seat*/, const event::TookBack& what) { leave(what.unit); }
    void note(Seat /*seat*/, const event::Sent& what) {
        if (what.from == Zone::Front || what.from == Zone::Reserve)
            leave(what.card);
    }
    void note(Seat /*seat*/, const event::HurtItself& what) { setCondition(what.unit, Condition::Damaged); }
    void note(Seat /*seat*/, const event::Readied& what) { setCondition(what.unit, Condition::Ready); }
    void note(Seat seat, const event::Restored& what) {
        setCondition(what.unit, Condition::Ready);
        m_chronicles[seat].repairBill += what.price.factory + what.price.supply;
    }
    void note(Seat seat, const event::Drew& what) {
        m_chronicles[seat].drawsInOpening += int{what.cause != DrawCause::Opening && isOpening()};
    }
    void note(Seat seat, const event::WasHit& what) {
        Chronicle& own = m_chronicles[seat];
        setCondition(what.unit, what.landing.result);
        if (what.landing.result == Condition::Killed && what.before != Condition::Killed)
            own.unitsLostTo.add(what.by.card);
        else if (what.landing.result > Condition::Pinned && what.before <= Condition::Pinned && m_attacker != seat)
            own.knockedOutBy.add(what.by.card);
        if (what.shot.token != Token::Damage && what.shot.token != Token::Kill)
            return;
        ++own.heavyTokensTaken;
        if (what.landing.landsAs < (what.shot.token == Token::Kill ? Condition::Killed : Condition::Damaged))
            own.heavyTokensWeakened.add(what.unit.card);
    }

    void note(Seat /*seat*/, const event::RoundBegan& what) {
        m_round = what.round;
        for (Camp& camp : m_camps) {
            camp.unrestored = camp.army.in(Condition::Suppressed) | camp.army.in(Condition::Damaged);
            camp.attacked = false;
        }
    }
    void note(Seat seat, const event::RoundEnded& what) {
        m_breakthrough.reset();
        m_attacker.reset();
        m_chronicles[seat].unitRounds += m_camps[seat].army.units.size();
        if (isOpening())
            m_chronicles[seat].unitsAfterOpening = m_camps[seat].army.units.size();
        if (!m_camps[seat].attacked)
            explainIdleRound(seat, what.summary.unspent);
    }
    void note(Seat seat, const event::Attacked& /*what*/) {
        m_breakthrough.reset();
        m_attacker = seat;
        m_camps[seat].attacked = true;
    }
    void note(Seat /*seat*/, const event::BattleEnded& /*what*/) { m_attacker.reset(); }
    void note(Seat seat, const event::BrokeThrough& what) {
        m_attacker.reset();
        const CardId doctrine = what.doctrine.card;
        m_breakthrough = {seat, doctrine, gapOf(m_camps[opponentOf(seat)], m_game.facts(doctrine).defender)};
    }
    void note(Seat seat, const event::Scored& what) {
        Chronicle& enemy = m_chronicles[opponentOf(seat)];
        if (what.change < 0)
            return;
        if (!m_breakthrough || m_breakthrough->attacker != seat)
            return enemy.conceded[indexOf(Gap::Ability)].add(m_lastSource, what.change);
        const SlotFacts& slots = m_game.facts(m_breakthrough->doctrine).defender;
        m_chronicles[seat].scoredWith.add(m_breakthrough->doctrine, what.change);
        enemy.conceded[indexOf(m_breakthrough->gap)].add(m_breakthrough->doctrine, what.change);
        if (std::ranges::any_of(std::span(slots.wanted.data(), slots.frontCount), isAirSlot))
            enemy.concededToAir += what.change;
    }
    void note(Seat seat, const event::GameEnded& what) {
        m_chronicles[0].ending = m_chronicles[1].ending = what.ending;
        if (what.ending == Ending::Ability)
            m_chronicles[opponentOf(seat)].conceded[indexOf(Gap::Ability)].add(m_lastSource,
                                                                               m_game.options().victoryPoints);
    }

    [[nodiscard]] bool isOpening() const { return m_round <= Chronicle::openingRounds; }

    const Game& m_game;
    Statistics m_hands;
    std::array<Camp, 2> m_camps;
    std::array<Chronicle, 2> m_chronicles;
    std::optional<Breakthrough> m_breakthrough; // The one that is paying out.
    std::optional<Seat> m_attacker;
    CardId m_lastSource = noCard;
    int m_round = 0;
};

} // namespace

void CardCounts::add(CardId card, int amount) {
    m_total += amount;
    if (card == noCard)
        return;
    m_counts.resize(std::max(m_counts.size(), std::size_t{card} + 1));
    m_counts[card] += amount;
}

CardId CardCounts::most() const {
    return m_counts.empty() ? noCard : static_cast<CardId>(std::ranges::max_element(m_counts) - m_counts.begin());
}

std::array<Chronicle, 2> chroniclesOf(const Game& game, std::span<const Event> events) {
    Chronicler chronicler(game);
    for (const Event& event : events)
        chronicler.read(event);
    return chronicler.take();
}

} // namespace orbat::hoi
