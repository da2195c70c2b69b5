#include "core/lab/odds/draw_odds.h"
#include "core/support/random.h"
#include "tests/support/test.h"

#include <bit>
#include <cmath>

using namespace orbat;
using namespace orbat::lab;

class DrawOddsTest : public QObject {
    Q_OBJECT

    /// A small deck, card by card, whose hands are bit sets that can all be listed.
    struct Puzzle {
        std::vector<CardClass> classes;
        std::vector<std::uint32_t> cards;
        std::vector<int> needs;

        Puzzle(Random& random, std::size_t size) : needs(1 + random.below(3)) {
            for (int& need : needs)
                need = 1 + static_cast<int>(random.below(5));
            for (std::uint32_t wants = 0; wants < 1U << needs.size(); ++wants)
                classes.push_back({wants, 0});
            while (cards.size() < size) {
                CardClass& chosen = classes[random.below(classes.size())];
                ++chosen.count;
                cards.push_back(chosen.wants);
            }
        }

        [[nodiscard]] bool meets(unsigned hand) const {
            for (std::size_t want = 0; want < needs.size(); ++want) {
                int held = 0;
                for (std::size_t card = 0; card < cards.size(); ++card)
                    held += static_cast<int>(hand >> card & cards[card] >> want & 1U);
                if (held < needs[want])
                    return false;
            }
            return true;
        }

        [[nodiscard]] std::vector<unsigned> hands(int size, unsigned from = ~0U) const {
            std::vector<unsigned> all;
            for (unsigned hand = 0; hand < 1U << cards.size(); ++hand)
                if (std::popcount(hand) == size && (hand & ~from) == 0)
                    all.push_back(hand);
            return all;
        }

        [[nodiscard]] double chance(unsigned held, int draws) const {
            const std::vector<unsigned> all = hands(draws, ~held);
            const auto good =
                std::count_if(all.begin(), all.end(), [&](unsigned drawn) { return meets(held | drawn); });
            return static_cast<double>(good) / static_cast<double>(all.size());
        }
    };

private Q_SLOTS:
    void oneWantIsHypergeometric() {
        const std::vector<CardClass> deck{{1, 4}, {0, 56}};
        const auto odds = drawOdds(deck, std::vector{1}, 60);
        VERIFY_OK(odds);
        QCOMPARE((*odds)[0], 0.0);
        QCOMPARE((*odds)[7], 1 - (53.0 * 52 * 51 * 50) / (60.0 * 59 * 58 * 57));
        QVERIFY((*odds)[56] < 1);
        QVERIFY((*odds)[57] == 1);
    }

    void agreesWithCountingEveryHand() {
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            const Puzzle puzzle(random, 11);
            const auto odds = drawOdds(puzzle.classes, puzzle.needs, 11);
            VERIFY_OK(odds);
            for (int seen = 0; seen <= 11; ++seen)
                QVERIFY(std::abs((*odds)[static_cast<std::size_t>(seen)] - puzzle.chance(0, seen)) < 1e-12);
        }
    }

    void theOpeningAgreesWithTryingEveryKeep() {
        Random random(2);
        for (int round = 0; round < 4; ++round) {
            const Puzzle puzzle(random, 12);
            const auto odds = openingOdds(puzzle.classes, puzzle.needs, 2);
            VERIFY_OK(odds);
            std::map<unsigned, double> afterKeeping;
            for (const unsigned kept : puzzle.hands(keptCards))
                afterKeeping[kept] = puzzle.chance(kept, 2);
            double sum = 0;
            for (const unsigned dealt : puzzle.hands(dealtCards)) {
                double best = 0;
                for (const unsigned kept : puzzle.hands(keptCards, dealt))
                    best = std::max(best, afterKeeping[kept]);
                sum += best;
            }
            QVERIFY(std::abs((*odds)[2] - sum / 66) < 1e-12);
        }
    }

    void sevenCardsAreNeverKept() {
        const auto odds = openingOdds(std::vector<CardClass>{{1, 59}}, std::vector{7}, 1);
        VERIFY_OK(odds);
        QCOMPARE(*odds, (std::vector{0.0, 1.0}));
    }

    void aHugeDeckDoesNotOverflow() {
        const auto odds = drawOdds(std::vector<CardClass>{{1, 1}, {0, 1999}}, std::vector{1}, 1000);
        VERIFY_OK(odds);
        QVERIFY(std::abs(odds->back() - 0.5) < 1e-9);
    }

    void refusesAQuestionWithTooManyCases() {
        VERIFY_FAILS(drawOdds(std::vector<CardClass>{{0xFFFF, 60}}, std::vector(16, 9), 60), "too many cases");
    }
};

ORBAT_TEST(DrawOddsTest)
#include "draw_odds_test.moc"
