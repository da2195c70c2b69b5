#pragma once

#include "core/games/hoi/bots/appraisal.h"
#include "core/games/hoi/bots/ranking.h"
#include "core/games/hoi/bots/roster.h"
#include "core/games/hoi/bots/standard_bot.h"
#include "core/games/hoi/rules/prices.h"
#include "core/games/hoi/rules/reckoner.h"

#include <limits>

namespace orbat::hoi {

/// The best of some options, by points. The first wins a tie.
template <class Option>
struct Best {
    int points = std::numeric_limits<int>::min();
    Option option{};
    bool found = false;

    void consider(const Option& candidate, int candidatePoints) {
        if (candidatePoints > points)
            *this = {candidatePoints, candidate, true};
    }
};

/// The standard bot at work on one decision. Its methods are spread over a file for each concern.
class Staff {
public:
    Staff(const View& view, const Appraisal& appraisal, Plan& plan)
        : m_view(view), m_game(view.game()), m_appraisal(appraisal), m_weights(appraisal.weights), m_seat(view.seat()),
          m_foe(opponentOf(m_seat)), m_army(view.army(m_seat)), m_enemy(view.army(m_foe)),
          m_assets(view.assets(m_seat)), m_enemyAssets(view.assets(m_foe)), m_plan(plan) {}

    // hand.cpp
    void chooseDoctrine(CardId wish);
    void returnCards();
    void draw();
    void discard();
    void search();
    // armament.cpp
    void repair();
    void arm();
    // attacks.cpp
    void attack();
    void respond();
    void commit();
    // forces.cpp
    void rearrange();
    void bringReserves();
    // tactics.cpp
    void fire();
    void swap();
    void placeToken();
    // headquarters.cpp
    void prepare();
    void pick();
    void chooseOption();

private:
    /// The points for one more unit of each class.
    struct Needs {
        std::array<int, classCount> attack{};
        std::array<int, classCount> defence{};
        ClassMask urgent = 0; // The classes with any points.
        Places idle;          // Units that no attack would use.
        int useCosts = 0;     // Of the attacks that can be made, in supply.
    };
    /// A doctrine, and what an attack with it is worth.
    struct Prospect {
        CardId doctrine;
        int points;
    };
    using Prospects = FixedVector<Prospect, 4>;
    /// The army as it will be once the purchases planned so far are made, and what it is for.
    struct Outlook {
        Roster attackers;
        Roster defenders;
        Roster opponents;
        Places able;
        Places occupied;
        Places opposing;
        Prospects attacks; // Twice if there are several copies.
        Prospects threats;
    };
    struct Purse;
    struct Theatre;
    struct Lineup {
        Places members;
        std::size_t slots = 0;
        std::array<Place, capacity::slots> units{}; // By slot, for those that were open; else `noPlace`.
    };
    struct Sortie {
        CardId doctrine = noCard;
        Lineup lineup{};
    };
    /// An ability that is weighed, and when.
    struct Moment {
        Occasion occasion;
        bool fightComing = false;
        bool canWait = true; // False once it is under way, and only its options are open.
    };
    /// What a force is picked for.
    struct Mission {
        const Ranking* fight; // Null if nobody will defend.
        Places spared;        // Wanted for a later attack.
    };

    // hand.cpp
    [[nodiscard]] int usefulness(CardId card, int alike) const;
    [[nodiscard]] Best<std::size_t> leastUseful(const Hand& hand) const;
    [[nodiscard]] int cardsToDraw() const;
    [[nodiscard]] int infrastructureToKeep() const;

    // needs.cpp
    static void addProspect(Prospects& prospects, Prospect prospect);
    [[nodiscard]] Prospect prospectOf(CardId doctrine, const Outlook& outlook) const;
    [[nodiscard]] Outlook outlook(Places able) const;
    [[nodiscard]] Needs needsOf(const Outlook& outlook) const;
    [[nodiscard]] int unitPoints(CardId unit, const Needs& needs) const;
    [[nodiscard]] int doctrinePoints(CardId doctrine, const Outlook& outlook, const Needs& needs) const;
    [[nodiscard]] int economyPoints(const CardFacts& card, Stock owned, int crowd) const;
    [[nodiscard]] int techPoints(int level) const;
    [[nodiscard]] int payoff(CardId doctrine, const Assets& scorer) const;

    // armament.cpp
    [[nodiscard]] std::optional<Row> rowFor(const CardFacts& card, const Purse& purse) const;
    [[nodiscard]] int purchasePoints(CardId card, const Purse& purse, const Outlook& outlook, const Needs& needs) const;
    bool purchase(Action action, Stock price, Purse& purse, Outlook& outlook);
    bool buyTech(const Purse& purse);
    void spendLeftovers(const Purse& purse, const Outlook& outlook, int kept);

    // attacks.cpp
    [[nodiscard]] Theatre survey() const;
    [[nodiscard]] Places enemyDefenders() const;
    [[nodiscard]] CardId defenceAgainst(CardId doctrine, const Roster& roster, Places able) const;
    [[nodiscard]] bool expectsDefence(CardId doctrine) const;
    [[nodiscard]] Places expectedDefenders(const Theatre& theatre, CardId doctrine, Places attackers) const;
    [[nodiscard]] Places sparedForLater(const Theatre& theatre, CardId doctrine, int used) const;
    [[nodiscard]] bool isOpenAfterBarrage(const Theatre& theatre, CardId doctrine, CardId defendedAs,
                                          Places disabled) const;
    [[nodiscard]] int openedBy(Places disabled, Stock price) const;
    [[nodiscard]] int barragePoints(const Theatre& theatre, CardId doctrine, CardId defendedAs) const;
    [[nodiscard]] bool isFutile(const Theatre& theatre, CardId defendedAs, Places force, int stakes) const;
    [[nodiscard]] std::optional<Sortie> bestAttack() const;

    // forces.cpp
    [[nodiscard]] Muster musterOf(const SlotFacts& slots, Role role) const;
    [[nodiscard]] Lineup lineUp(const Muster& muster, const Mission& mission) const;
    void commit(const Lineup& lineup);
    [[nodiscard]] Places idealFront() const;

    // tactics.cpp
    [[nodiscard]] int volleyPoints(Place unit, Range range) const;

    // headquarters.cpp
    bool playHq(Phase phase, CardId nextAttack = noCard);
    void weighUses(Best<Action>& best, Phase phase, CardId nextAttack) const;
    [[nodiscard]] int hqPoints(CardId card, bool fightComing) const;

    // effect_points.cpp
    [[nodiscard]] int programPoints(std::size_t begin, std::size_t end, const Moment& moment) const;
    [[nodiscard]] int effectPoints(EffectId id, const Moment& moment) const;
    [[nodiscard]] int playerPoints(EffectId id, const Moment& moment) const;
    [[nodiscard]] int pilePoints(EffectId id, const Moment& moment) const;
    [[nodiscard]] int unitsPoints(const EffectFacts& effect, const Moment& moment) const;
    [[nodiscard]] int lastingPoints(EffectId id, const Moment& moment) const;
    [[nodiscard]] bool isTimely(const EffectFacts& effect, const Moment& moment) const;
    [[nodiscard]] int pickPoints(const EffectFacts& effect, Seat seat, Place unit) const;
    [[nodiscard]] int unitEffectPoints(const EffectFacts& effect, Seat seat, Place unit) const;
    [[nodiscard]] bool disables(const EffectFacts& effect, Place enemy) const;

    [[nodiscard]] const CardAppraisal& appraise(CardId card) const { return m_appraisal.cards[card]; }
    [[nodiscard]] const DeckAppraisal& deck() const { return m_appraisal.decks[m_seat]; }
    [[nodiscard]] Stock priceOf(CardId card) const {
        return hasChangedPrices(m_game, m_assets, m_enemyAssets, card)
                   ? m_view.priceOf(card)
                   : printedPrice(m_game, m_assets, m_game.facts(card));
    }
    [[nodiscard]] Stock priceToRestore(Place unit) const {
        return m_game.isSurprising() ? m_view.priceToRestore(unit)
                                     : printedPriceToRestore(m_game, m_assets, m_army[unit]);
    }
    [[nodiscard]] Stock priceToUse(CardId doctrine) const {
        return m_game.isSurprising() && hasChangedPrices(m_game, m_assets, m_enemyAssets, doctrine)
                   ? m_view.priceToUse(doctrine)
                   : m_game.facts(doctrine).useCost;
    }
    [[nodiscard]] Reach reachOf(const Army& army) const { return {army, army.front, m_game.classic()}; }
    [[nodiscard]] const Force& force(Seat seat) const { return m_view.battle().forces[seat]; }
    [[nodiscard]] Role role() const { return m_view.battle().attacker == m_seat ? Role::Attacker : Role::Defender; }
    void decide(Action action) { m_plan.push_back(action); }

    const View& m_view;
    const Game& m_game;
    const Appraisal& m_appraisal;
    const Weights& m_weights;
    Seat m_seat;
    Seat m_foe;
    const Army& m_army;
    const Army& m_enemy;
    const Assets& m_assets;
    const Assets& m_enemyAssets;
    Plan& m_plan;
};

/// Supply and factories together, as either pays for most things.
constexpr int outlay(Stock price) {
    return price.factory + price.supply;
}

} // namespace orbat::hoi
