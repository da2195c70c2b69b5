#pragma once

#include "tests/support/invented_decks.h"
#include "tests/support/starter_games.h"

namespace orbat::training {

/// The games to learn from: half with invented cards, half with the starter decks changed at random. No two are alike,
/// so there is nothing to gain from remembering a deck.
class Curriculum {
public:
    explicit Curriculum(const test::StarterGames& starter)
        : m_plain(starter.allPairings()), m_withAbilities(starter.pairingsWithAbilities()) {}

    hoi::Game next(Random& random) {
        for (;;) {
            CardSetup setup = random.coin() ? invented(random) : mutated(random);
            vary(setup.format, random);
            if (Result<hoi::Game> game = hoi::Game::create(std::move(setup)))
                return std::move(*game);
        }
    }

private:
    static bool oneIn(std::size_t times, Random& random) { return random.below(times) == 0; }
    static int nudged(int number, int least, int most, Random& random) {
        return std::clamp(number + (random.coin() ? 1 : -1), least, most);
    }

    CardSetup invented(Random& random) {
        const auto invent = [&] {
            return test::DeckInventor(m_seed++, 15 * static_cast<int>(random.below(4))).mirror();
        };
        CardSetup setup = invent();
        if (random.coin()) {
            const CardSetup other = invent();
            setup.decks[1] = other.decks[1];
            setup.cards.insert(setup.cards.end(), other.cards.begin() + std::ssize(other.format.sideCards),
                               other.cards.end());
        }
        return setup;
    }

    CardSetup mutated(Random& random) const {
        const std::vector<hoi::Game>& games = oneIn(6, random) ? m_withAbilities : m_plain;
        CardSetup setup = games[random.below(games.size())].setup();
        for (Card& card : setup.cards) {
            if (card.kind == Kind::Unit && oneIn(10, random))
                card.cost.factory = nudged(card.cost.factory, 1, 6, random);
            if (card.kind == Kind::Unit && oneIn(12, random))
                card.armor = nudged(card.armor, 1, 6, random);
            if (!card.breakthrough.empty() && oneIn(8, random))
                card.breakthrough[0].amount = nudged(card.breakthrough[0].amount, 1, 5, random);
        }
        for (Deck& deck : setup.decks)
            for (DeckEntry& entry : deck.main)
                for (int change = 0; change < 2; ++change)
                    entry.count = oneIn(3, random) ? nudged(entry.count, 0, 20, random) : entry.count;
        return setup;
    }

    static void vary(Format& format, Random& random) {
        format.rules = oneIn(12, random) ? RuleSet::Classic : RuleSet::Standard;
        format.options.roundCap = 30; // Longer games are stalemates, which teach little.
        format.options.emptyDeckLoses = oneIn(20, random);
        format.options.scrapping = oneIn(20, random);
        if (oneIn(12, random))
            format.options.victoryPoints = 5 + static_cast<int>(random.below(12));
    }

    std::vector<hoi::Game> m_plain;
    std::vector<hoi::Game> m_withAbilities;
    std::uint64_t m_seed = test::firstTrainingSeed;
};

} // namespace orbat::training
