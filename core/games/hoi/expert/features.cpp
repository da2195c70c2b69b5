#include "core/games/hoi/expert/features.h"

#include "core/games/hoi/bots/staff.h"

#include <cassert>

namespace orbat::hoi {
namespace {

/// Takes features down as they come, and brings them into range all at once.
class Notes {
public:
    template <class... Numbers>
    void operator()(Numbers... numbers) {
        ((m_numbers[m_count++] = static_cast<std::int16_t>(numbers)), ...);
    }

    void add(const Promises& promises) {
        std::ranges::copy(promises.numbers, m_numbers.begin() + m_count);
        m_count += Promises::count;
    }
    /// Sums of points are coarsened, so that all features are of a size.
    void add(const Merits& merits) {
        (*this)(merits[Merit::Worth] >> 4, merits[Merit::Punch] >> 4, merits[Merit::Dealt] >> 4,
                merits[Merit::EarlyPunch] >> 4, merits[Merit::Cost], merits[Merit::Armored],
                merits[Merit::HeavilyArmored], merits[Merit::Piercing], merits[Merit::Kills], merits[Merit::Tech],
                merits[Merit::FreeSupply], merits[Merit::LongReach], merits[Merit::Fragile], merits[Merit::Wanted],
                merits[Merit::Abilities] >> 4, -merits[Merit::Abilities] >> 4, merits[Merit::Usable]);
    }

    [[nodiscard]] Features finish() {
        assert(m_count <= Network::inputs);
        std::fill(m_numbers.begin() + m_count, m_numbers.end(), 0);
        Features features;
        for (std::size_t index = 0; index < Network::inputs; ++index)
            features[index] =
                static_cast<std::uint8_t>(std::min<std::int16_t>(std::max<std::int16_t>(m_numbers[index], 0), 63));
        return features;
    }

private:
    alignas(16) std::array<std::int16_t, Network::inputs> m_numbers;
    std::size_t m_count = 0;
};

/// Counts in the support units that have an escort (7.3).
Headcount withEscorts(const Headcount& units) {
    // Writing single bytes into a vector would stall whatever reads it next, so the additions come from a table.
    static constexpr auto additions = [] {
        std::array<Headcount, 2 * (capacity::places + capacity::hand)> table{};
        for (std::size_t index = 0; index < table.size(); ++index) {
            for (const Post post : {Post::Infantry, Post::Ground, Post::Any})
                table[index].set(post, static_cast<int>(index / 2));
            table[index].set(Post::AnyWithFlak, static_cast<int>(index / 2 + index % 2));
        }
        return table;
    }();
    const std::size_t loose = units[Post::Unescorted];
    const std::size_t escorted = std::min<std::size_t>(loose, units[Post::Infantry]);
    Headcount all = additions[2 * escorted + std::size_t{loose > escorted && units[Post::Flak] > 0}];
    return all += units;
}

/// A doctrine that could attack so many times.
struct Spearhead {
    const CardProfile* doctrine;
    int copies;
};
using Spearheads = FixedVector<Spearhead, 6>;

/// Keeps the richest, the richest first.
void addSpearhead(Spearheads& spearheads, Spearhead spearhead) {
    if (!spearheads.full())
        spearheads.push_back(spearhead);
    else if (spearheads.back().doctrine->prize >= spearhead.doctrine->prize)
        return;
    std::size_t index = spearheads.size() - 1;
    for (; index > 0 && spearheads[index - 1].doctrine->prize < spearhead.doctrine->prize; --index)
        spearheads[index] = spearheads[index - 1];
    spearheads[index] = spearhead;
}

/// One seat's forces, as they stand and as they would with all repaired.
struct Forces {
    Merits all;
    Merits ready;
    Headcount attackers; // These two without their escorts counted in.
    Headcount defenders;
    Headcount attackersLater;
    Headcount defendersLater;
    Headcount attackersNow;
    Headcount defendersNow;
    Spearheads attacks;
    Spearheads attacksNow;
    int funds = 0; // Unspent.
    int income = 0;
    int needed = 0; // VP.
    int bill = 0;
    int defences = 0;
    int standing = 0;
    int ease = 0;
};

/// What some doctrines and units can do against some defenders. Most of it is in prizes.
struct Threat {
    std::array<int, 4>
        bySurplus{}; // Of the attacks that can be filled: the defence lacks units, has none to spare, ...
    int oneShort = 0;
    int oneShortOfOpen = 0;
    int attacks = 0; // These are for those that can be made in one round.
    int prizes = 0;
    int knockouts = 0;
    int cost = 0;
    int open = 0;
    int openPoints = 0;
    int wornDown = 0; // The best that is open once the others have been made.
    int spare = 0;    // Attackers, for the richest.

    Threat(const Spearheads& spearheads, const Headcount& attackers, const Headcount& defenders, int funds,
           int headStart = 0) {
        struct Possible {
            const CardProfile* doctrine;
            int copies;
            int surplus;
        };
        FixedVector<Possible, 6> possible;
        for (const auto& [doctrine, copies] : spearheads) {
            const int filled = doctrine->attack.surplusOf(attackers);
            if (filled < -1)
                continue;
            const int surplus = doctrine->defence.surplusOf(defenders) - doctrine->knockouts - headStart;
            if (filled < 0) {
                (surplus < 0 ? oneShortOfOpen : oneShort) += doctrine->prize;
            } else if (doctrine->useCost <= funds) {
                bySurplus[static_cast<std::size_t>(std::clamp(surplus + 1, 0, 3))] += doctrine->prize;
                spare = possible.empty() ? std::min(filled, 3) : spare;
                possible.push_back({doctrine, copies, surplus});
            }
        }
        if (possible.empty())
            return;
        Headcount left = attackers;
        left += Headcount{{16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16}};
        for (const bool opens : {true, false}) {
            for (const auto& [doctrine, copies, surplus] : possible) {
                for (int copy = 0; (surplus < 0) == opens && copy < copies && cost + doctrine->useCost <= funds &&
                                   (attacks == 0 || doctrine->attack.surplusOf(left) >= 16);
                     ++copy) {
                    left -= doctrine->attack.taken;
                    ++attacks;
                    prizes += doctrine->prize;
                    knockouts += doctrine->knockouts;
                    cost += doctrine->useCost;
                    open += opens ? doctrine->prize : 0;
                    openPoints += opens ? doctrine->victoryPoints : 0;
                }
            }
        }
        for (const auto& [doctrine, copies, surplus] : possible)
            if (surplus >= 0 && surplus < knockouts - doctrine->knockouts + attacks - 1)
                wornDown = std::max(wornDown, doctrine->prize);
    }

    void note(Notes& notes, int needed) const {
        notes(bySurplus[0], bySurplus[1], bySurplus[2], bySurplus[3], oneShort, oneShortOfOpen, attacks, prizes,
              knockouts, cost, open, openPoints >= needed, wornDown, spare, prizes >= 2 * needed);
    }
};

/// One position, for one seat.
class Survey {
public:
    Survey(const Game& game, const Appraisal& appraisal, const std::array<SeatProfile, 2>& seats, const State& state)
        : m_game(game), m_appraisal(appraisal), m_seats(seats), m_state(state) {}

    Features of(Seat seat) {
        const Seat foe = opponentOf(seat);
        const Forces own = forcesOf(seat);
        const Forces enemy = forcesOf(foe);
        noteTime(seat);
        for (const Seat each : {seat, foe}) {
            noteEconomy(each, each == seat ? own : enemy);
            noteArmy(each, each == seat ? own : enemy, each == seat ? enemy : own);
        }
        noteHand(seat, own, enemy);
        return m_notes.finish();
    }

private:
    void addUnits(Forces& forces, Seat seat) const {
        const Player& player = m_state.players[seat];
        const Army& army = player.army;
        const CardProfile* cards = m_seats[seat].cards.data();
        // Until the battle phase the lines can still be changed.
        const Places inReach =
            m_state.step == Step::Battle ? Reach(army, army.front, m_game.classic()).frontSlots : army.units;
        Merits all;
        Headcount attackers;
        Headcount defenders;
        for (const Place unit : army.units) {
            const CardProfile& card = cards[army[unit].card];
            all += card.merits;
            attackers += card.attacker;
            defenders += card.defender;
        }
        forces.all = forces.ready = all;
        for (const Place unit : army.units - army.in(Condition::Ready)) {
            forces.ready -= cards[army[unit].card].merits;
            forces.bill += outlay(printedPriceToRestore(m_game, player.assets, army[unit]));
        }
        Headcount attackersNow = attackers;
        Headcount defendersNow = defenders;
        for (const Place unit : army.units - (fitToFight(army, Role::Attacker) & inReach))
            attackersNow -= cards[army[unit].card].attacker;
        for (const Place unit : army.units - (fitToFight(army, Role::Defender) & inReach))
            defendersNow -= cards[army[unit].card].defender;
        for (const Place unit : army.units& army.neverAttacking)
            attackers -= cards[army[unit].card].attacker;
        for (const Place unit : army.units& army.neverDefending)
            defenders -= cards[army[unit].card].defender;
        forces.attackers = attackers;
        forces.defenders = defenders;
        forces.attackersLater = withEscorts(attackers);
        forces.defendersLater = withEscorts(defenders);
        forces.attackersNow = withEscorts(attackersNow);
        forces.defendersNow = withEscorts(defendersNow);
        for (const Place place : army.occupied - army.units)
            forces.standing += cards[army[place].card].standing;
    }

    [[nodiscard]] Forces forcesOf(Seat seat) const {
        const Player& player = m_state.players[seat];
        const Assets& assets = player.assets;
        const SeatProfile& profile = m_seats[seat];
        Forces forces;
        forces.funds = outlay(assets.available);
        forces.income = outlay(assets.owned) - outlay(assets.owed);
        forces.needed = m_game.options().victoryPoints - assets.victoryPoints;
        addUnits(forces, seat);
        const bool hasFought = m_state.step == Step::Battle && m_state.turn != seat && m_state.initiative == seat;
        const auto addDoctrine = [&](Stack stack) {
            const CardProfile& doctrine = profile.cards[stack.card];
            forces.standing += doctrine.standing * stack.copies;
            if (!m_game.facts(stack.card).canAttack()) {
                forces.defences += stack.copies;
                return;
            }
            forces.ease = std::max<int>(forces.ease, doctrine.promises[Promise::Ease]);
            const int extra = m_game.options().doctrinesOnceARound ? 0 : 3;
            addSpearhead(forces.attacks, {&doctrine, stack.copies + extra});
            if (!hasFought && stack.copies + extra > stack.used)
                addSpearhead(forces.attacksNow, {&doctrine, stack.copies + extra - stack.used});
        };
        for (const Stack& stack : assets.doctrines)
            addDoctrine(stack);
        if (player.secretDoctrine.card != noCard)
            addDoctrine({player.secretDoctrine.card, 1, 0});
        if (profile.hasStandingEconomy)
            for (const CardId card : assets.inPlay)
                forces.standing += m_game.facts(card).kind == Kind::Economy ? profile.cards[card].standing : 0;
        return forces;
    }

    void noteTime(Seat seat) {
        const bool own = m_state.turn == seat;
        for (const Step step : {Step::Repair, Step::Draw, Step::Armament, Step::Battle})
            m_notes(m_state.step == step && own, m_state.step == step && !own);
        // Whether each has had its part of a phase.
        for (const Seat each : {seat, opponentOf(seat)}) {
            const bool past = m_state.initiative == each && m_state.turn != each;
            const int phases = static_cast<int>(m_state.step) + int{past};
            for (const Step step : {Step::Repair, Step::Draw, Step::Armament, Step::Battle})
                m_notes(phases > static_cast<int>(step));
        }
        const GameOptions& options = m_game.options();
        m_notes(m_state.round == 0, m_state.round > 0 && m_state.initiative == seat, std::min(m_state.round, 6),
                std::min(m_state.round, 30), options.roundCap > 0 ? m_state.round + 6 - options.roundCap : 0,
                m_game.classic(), options.emptyDeckLoses);
    }

    void noteEconomy(Seat seat, const Forces& forces) {
        const Player& player = m_state.players[seat];
        const Assets& assets = player.assets;
        const SeatProfile& profile = m_seats[seat];
        const int needed = forces.needed;
        const int deck = player.deck.size();
        const Stock owned = assets.owned;
        m_notes(std::min(needed, 20), needed <= 1, needed <= 2, needed <= 3, needed <= 4, needed <= 6);
        m_notes(std::min<int>(owned.factory, 24), std::min<int>(owned.supply, 12),
                std::min<int>(owned.infrastructure, 10), std::min<int>(owned.infrastructure, 4), owned.tech >= 1,
                owned.tech >= 2, std::min(forces.income, 8), std::min(forces.income, 12));
        m_notes(std::min(forces.funds, 16), std::min(forces.funds, 4),
                std::min<int>(assets.available.infrastructure, 6), assets.available.infrastructure >= 3);
        m_notes(std::min(deck, 80) / 4, std::min(deck, 12), deck == 0, std::min<int>(owned.infrastructure, deck / 4),
                player.hand.size());
        m_notes(profile.meanMerits[Merit::Worth] >> 4, profile.meanMerits[Merit::Cost],
                owned.tech >= 2 ? 0 : profile.meanMerits[Merit::Tech], profile.meanPromises[Promise::Income],
                profile.meanPromises[Promise::Prize], profile.meanPromises[Promise::Knockouts]);
    }

    void noteArmy(Seat seat, const Forces& own, const Forces& enemy) {
        const Player& player = m_state.players[seat];
        const Army& army = player.army;
        const int room = 2 * m_game.rowCapacity() - army.occupied.size();
        const int units = army.units.size();
        int lasting = 0;
        for (const Modifier& modifier : player.assets.modifiers)
            if (m_game.effect(modifier.effect).duration != Duration::InPlay)
                lasting += std::clamp(m_appraisal.effects[modifier.effect] * modifier.strength, -300, 300);
        for (const Place unit : army.units.onlyIf(!player.marks.empty()))
            lasting += 16 * (army[unit].armor - m_game.facts(army[unit].card).armor) + 10 * army[unit].piercingBonus;
        m_notes(units, std::min(units, 4), std::min(units, lineLength), std::min(room, 4), room <= 0,
                army.in(Condition::Pinned).size(), army.in(Condition::Suppressed).size(),
                army.in(Condition::Damaged).size(), army.faceDown.size());
        m_notes.add(own.all);
        m_notes(own.ready[Merit::Worth] >> 4, own.ready[Merit::Dealt] >> 4, own.ready[Merit::EarlyPunch] >> 4);
        m_notes(own.bill, own.bill + 2 - own.income, std::min(own.standing, 999) >> 4,
                -std::max(own.standing, -999) >> 4, std::clamp(lasting + 64, 0, 255) >> 3, own.attacks.size(),
                own.defences, own.ease >> 4);
        const Headcount& attackers = own.attackersLater;
        const Headcount& defenders = own.defendersLater;
        m_notes(std::min<int>(defenders[Post::Infantry], 6), std::min<int>(defenders[Post::Tank], 4),
                std::min<int>(defenders[Post::Air], 4), std::min<int>(defenders[Post::Ground], 8),
                defenders[Post::Unescorted], attackers[Post::Any], own.attackersNow[Post::Any],
                own.defendersNow[Post::Ground], std::min<int>(own.defendersNow[Post::Air], 4));
        Threat(own.attacksNow, own.attackersNow, enemy.defendersNow, own.funds).note(m_notes, own.needed);
        Threat(own.attacks, attackers, enemy.defendersLater, own.income).note(m_notes, own.needed);
    }

    void noteHand(Seat seat, const Forces& own, const Forces& enemy) {
        const Player& player = m_state.players[seat];
        Merits merits;
        Promises promises;
        Headcount attackers = own.attackers;
        Headcount defenders = own.defenders;
        Spearheads attacks = own.attacks;
        const CardProfile* barrage = nullptr;
        int affordable = 0;
        for (const CardId id : player.hand) {
            const CardProfile& card = m_seats[seat].cards[id];
            merits += card.merits;
            promises += card.promises;
            attackers += card.attacker;
            defenders += card.defender;
            affordable += int{card.promises[Promise::Outlay] <= own.funds} * card.merits[Merit::Worth];
            if (card.prize > 0)
                addSpearhead(attacks, {&card, 1});
            if (card.promises[Promise::Knockouts] > (barrage ? barrage->knockouts : 0))
                barrage = &card;
        }
        m_notes(merits[Merit::Worth] >> 4, merits[Merit::Dealt] >> 4, merits[Merit::Cost], merits[Merit::Wanted],
                player.assets.owned.tech >= 2 ? 0 : merits[Merit::Tech], affordable >> 4,
                std::min<int>(own.funds, promises[Promise::Outlay]),
                std::min(player.assets.available.infrastructure, promises[Promise::InfrastructureCost]));
        promises.set(Promise::Ease, promises[Promise::Ease] >> 4);
        promises.set(Promise::HqWorth, promises[Promise::HqWorth] >> 4);
        m_notes.add(promises);

        const bool room = player.army.occupied.size() < 2 * m_game.rowCapacity();
        const Headcount& opponents = enemy.defendersLater;
        const Threat hoped(attacks, room ? withEscorts(attackers) : own.attackersLater, opponents, own.income);
        m_notes(hoped.bySurplus[0], hoped.bySurplus[1], hoped.oneShort + hoped.oneShortOfOpen, hoped.attacks,
                hoped.prizes, hoped.open);
        const Threat feared(enemy.attacks, enemy.attackersLater, room ? withEscorts(defenders) : own.defendersLater,
                            enemy.income);
        m_notes(feared.bySurplus[0], feared.bySurplus[1]);
        if (!barrage)
            return;
        const int price = barrage->promises[Promise::Outlay];
        const Threat now(own.attacksNow, own.attackersNow, enemy.defendersNow, own.funds - price, barrage->knockouts);
        const Threat later(own.attacks, own.attackersLater, opponents, own.income - price, barrage->knockouts);
        m_notes(now.open, now.openPoints >= own.needed, later.open, later.openPoints >= own.needed);
    }

    const Game& m_game;
    const Appraisal& m_appraisal;
    const std::array<SeatProfile, 2>& m_seats;
    const State& m_state;
    Notes m_notes;
};

} // namespace

Surveyor::Surveyor(const Game& game, const Appraisal& appraisal)
    : m_game(&game), m_appraisal(&appraisal), m_seats{profileOf(game, appraisal, 0), profileOf(game, appraisal, 1)} {}

Features Surveyor::features(const State& state, Seat seat) const {
    return Survey(*m_game, *m_appraisal, m_seats, state).of(seat);
}

} // namespace orbat::hoi
