#include "core/games/hoi/bots/skirmish.h"

#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {
namespace {

struct Fighter {
    const CardAppraisal* card;
    TypeMask types;
    std::int8_t armor;
    std::int8_t piercingBonus;
    std::uint8_t build; // As `impactOf` wants it.
    Condition condition;
    Wear wear;
    bool untrained;
    bool unreliable;
    bool ambushing;
};

/// One side of the forecast. Sets of fighters are bits by their index.
struct Party {
    FixedVector<Fighter, capacity::slots> fighters;
    std::array<unsigned, 3> waiting{}; // By range: those who mean to fire there.
    unsigned shaken = 0;               // No longer ready.
    unsigned covering = 0;

    Party(const Appraisal& appraisal, const Army& army, Places members, Places faceDown) {
        for (const Place place : members) {
            const Piece& piece = army[place];
            const CardAppraisal& card = appraisal.cards[piece.card];
            waiting[indexOf(card.bestRange)] |= unsigned{piece.condition == Condition::Ready} << fighters.size();
            fighters.push_back({&card, card.types, piece.armor, piece.piercingBonus, buildOf(piece), piece.condition,
                                Wear::Untouched, piece.has(Trait::Untrained), piece.has(Trait::Unreliable),
                                faceDown.has(place)});
        }
    }

    /// Returns who fires.
    unsigned act(Range range, int& toll) {
        const unsigned firing = waiting[indexOf(range)] & ~shaken;
        covering = 0;
        for (Fighter& fighter : fighters)
            fighter.wear = Wear::Untouched;
        for (unsigned left = firing; left != 0; left &= left - 1U) {
            const auto index = static_cast<std::size_t>(std::countr_zero(left));
            Fighter& fighter = fighters[index];
            fighter.condition = fighter.untrained ? Condition::Damaged : Condition::Pinned;
            covering |= unsigned{fighter.card->covers} << index;
            toll += fighter.card->loss[indexOf(fighter.condition)];
        }
        return firing;
    }

    void take(const AttackFacts& attack, const Fighter& firer, Range range, bool classic, int& toll) {
        const int piercing = std::max(0, attack.piercing + firer.piercingBonus);
        const int sign = attack.inverse || firer.ambushing ? -1 : 1;
        // Ranks pack, from the top: not covering, not valid, the loss, the index. Arithmetic, as branches mispredict.
        constexpr int never = 1 << 30;
        int best = never;
        for (std::size_t index = 0; index < fighters.size(); ++index) {
            const Fighter& target = fighters[index];
            const Impact impact = impactOf(attack.token, shortfall(piercing, target.armor, classic), target.build,
                                           target.condition, target.wear);
            const bool covers = ((covering >> index) & 1U) != 0;
            const bool possible =
                ((target.types & attack.targets) != 0) & (covers | impact.valid | (impact.result > target.condition));
            const int loss = sign * lossFrom(*target.card, target.condition, impact.result, range);
            const int rank =
                (int{!covers} << 24) + (int{!impact.valid} << 22) + (loss + (1 << 16)) * 16 + static_cast<int>(index);
            best = std::min(best, rank | (int{!possible} << 30));
        }
        if (best >= never)
            return;
        const auto index = static_cast<std::size_t>(best & 15);
        Fighter& target = fighters[index];
        const Impact impact = impactOf(attack.token, shortfall(piercing, target.armor, classic), target.build,
                                       target.condition, target.wear);
        toll += (target.card->loss[indexOf(impact.result)] - target.card->loss[indexOf(target.condition)]) >>
                int{firer.unreliable};
        shaken |= unsigned{impact.result != Condition::Ready} << index;
        target.condition = impact.result;
        target.wear = impact.wear;
    }
};

} // namespace

std::array<int, 2> skirmish(const Appraisal& appraisal, const Army& attackers, Places attacking, const Army& defenders,
                            Places defending) {
    std::array<Party, 2> parties{Party(appraisal, attackers, attacking, {}),
                                 Party(appraisal, defenders, defending, defenders.faceDown)};
    std::array<int, 2> tolls{};
    for (const Range range : allOf<Range>()) {
        if ((parties[0].waiting[indexOf(range)] | parties[1].waiting[indexOf(range)]) == 0)
            continue;
        const std::array firing{parties[0].act(range, tolls[0]), parties[1].act(range, tolls[1])};
        for (std::size_t side = 0; side < 2; ++side) {
            for (unsigned left = firing[side]; left != 0; left &= left - 1U) {
                const Fighter& firer = parties[side].fighters[static_cast<std::size_t>(std::countr_zero(left))];
                for (const AttackFacts& token : firer.card->volley)
                    parties[1 - side].take(token, firer, range, appraisal.classic, tolls[1 - side]);
            }
        }
    }
    return tolls;
}

} // namespace orbat::hoi
