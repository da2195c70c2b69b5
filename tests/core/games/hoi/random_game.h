#pragma once

#include "core/cards/checks/card_checks.h"
#include "core/games/hoi/game.h"
#include "tests/support/random_abilities.h"
#include "tests/support/random_cards.h"

#include <QtGlobal>

namespace orbat::test {

/// Random cards of every kind, made cheap and soft enough to meet in battle, under random options. With three
/// seeds in four, some of them have abilities in words.
inline hoi::Game randomGame(std::uint64_t seed) {
    Random random(seed);
    RandomCards source(seed);
    RandomAbilities words(seed);
    CardSetup setup;
    for (const auto& [kind, count] :
         {std::pair(Kind::Unit, 14), {Kind::Economy, 3}, {Kind::Doctrine, 5}, {Kind::Hq, 6}}) {
        for (int made = 0; made < count;) {
            Card card = source.next();
            if (card.kind != kind || !checkValues(card).empty())
                continue;
            card.cost = {card.cost.factory / 2, card.cost.infrastructure * int{random.below(4) == 0},
                         card.cost.supply / 2};
            if (kind == Kind::Unit)
                card.armor = 1 + card.armor / 2;
            for (Slots* side : {&card.attacker, &card.defender})
                for (UnitClass& slot : side->front)
                    slot = random.coin() ? UnitClass::Any : slot;
            if (kind == Kind::Economy && made == 0 && !card.hasTrait(Trait::FieldFactory) && card.effects.empty())
                setup.format.sideCards.push_back(card.ref());
            if (kind == Kind::Doctrine && random.below(6) == 0) // Too rare otherwise.
                card.effects = {
                    withoutUnusedParts(Effect{.operation = Operation::HandSwap, .duration = Duration::InPlay})};
            if (const bool side = kind == Kind::Economy && made == 0; !side && random.below(4) < seed % 4)
                words.give(card, 1 + static_cast<int>(random.below(2)));
            for (Deck& deck : setup.decks)
                deck.main.push_back({card.name, card.ref(), static_cast<int>(random.below(4))});
            setup.cards.push_back(std::move(card));
            ++made;
        }
    }
    setup.format.rules = random.below(3) == 0 ? RuleSet::Classic : RuleSet::Standard;
    const auto mostly = [&random] { return random.below(5) != 0; };
    setup.format.options = {.mulligan = random.coin(),
                            .initiativeAlternates = mostly(),
                            .resourcesArriveSpent = mostly(),
                            .spentRemovedFirst = mostly(),
                            .activeHqs = 1 + static_cast<int>(random.below(3)),
                            .scrapping = !mostly(),
                            .doctrinesOnceARound = mostly(),
                            .unitsAttackOnceARound = mostly(),
                            .breakthroughPins = !mostly(),
                            .attackersTurnUp = mostly(),
                            .emptyDeckLoses = random.coin(),
                            .resourceDecay = random.coin(),
                            .roundCap = 12,
                            .fieldLimit = random.coin(),
                            .frontReachesAll = random.coin()};
    Result<hoi::Game> game = hoi::Game::create(
        std::move(setup), {.goldfish = random.below(12) == 0 ? std::optional<Seat>(1) : std::nullopt});
    if (!game)
        qFatal("Seed %llu: %s", static_cast<unsigned long long>(seed), describe(game.error()).english().c_str());
    return std::move(*game);
}

/// Mostly moves that get a game somewhere; shuffling the lines would crowd them out.
inline hoi::Action purposefulMove(std::span<const hoi::Action> legal, Random& random) {
    std::vector<hoi::Action> likely;
    for (const hoi::Action action : legal)
        if ((action.verb != hoi::Verb::Move && action.verb != hoi::Verb::Trade && action.verb != hoi::Verb::Discard &&
             action.verb != hoi::Verb::Buy && action.verb != hoi::Verb::Scrap) ||
            random.below(legal.size() * 2) == 0)
            likely.push_back(action);
    return likely.empty() ? legal[random.below(legal.size())] : likely[random.below(likely.size())];
}

inline int gamesToPlay(int usual) {
    return usual * std::max(1, qEnvironmentVariableIntValue("ORBAT_TEST_EFFORT"));
}

} // namespace orbat::test
