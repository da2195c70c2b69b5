#include "core/lab/odds/draw_odds.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

namespace orbat::lab {
namespace {

constexpr double mostOddsSteps = 2e9;
constexpr double mostOddsCells = 1e7;
constexpr std::size_t mostOpeningClasses = 11;

Failure questionTooLarge() {
    return fail(msg("Lab", "This question has too many cases to work out exactly."),
                msg("Lab", "Ask for fewer things at once."));
}

int cardsIn(std::span<const CardClass> deck) {
    return std::accumulate(deck.begin(), deck.end(), 0,
                           [](int sum, const CardClass& cards) { return sum + cards.count; });
}

/// Binomial coefficients as logarithms, which no deck size overflows.
class LogChoose {
public:
    explicit LogChoose(int most) : m_factorials(static_cast<std::size_t>(most) + 1) {
        for (std::size_t n = 2; n < m_factorials.size(); ++n)
            m_factorials[n] = m_factorials[n - 1] + std::log(static_cast<long double>(n));
    }
    long double operator()(int n, int k) const { return factorial(n) - factorial(k) - factorial(n - k); }

private:
    [[nodiscard]] long double factorial(int n) const { return m_factorials[static_cast<std::size_t>(n)]; }

    std::vector<long double> m_factorials;
};

/// A standing says how many cards a hand holds for each want, up to its need, packed into one mixed-radix number.
/// The highest standing means that every need is met.
class Standings {
public:
    explicit Standings(std::span<const int> needs) : m_needs(needs) {}

    [[nodiscard]] double count() const {
        return std::accumulate(m_needs.begin(), m_needs.end(), 1.0,
                               [](double product, int need) { return product * (need + 1); });
    }
    [[nodiscard]] std::size_t afterOneOf(std::uint32_t wants, std::size_t standing) const {
        std::size_t place = 1;
        for (std::size_t want = 0; want < m_needs.size(); ++want) {
            const auto radix = static_cast<std::size_t>(m_needs[want]) + 1;
            if ((wants >> want & 1U) != 0 && standing / place % radix + 1 < radix)
                standing += place;
            place *= radix;
        }
        return standing;
    }

private:
    std::span<const int> m_needs;
};

double oddsSteps(std::span<const CardClass> deck, std::span<const int> needs, int most) {
    double takes = 0;
    for (const CardClass& cards : deck)
        takes += std::min(cards.count, most) + 1;
    // A hypergeometric weight costs about as much as fifty additions.
    return (Standings(needs).count() + 50) * (most + 1) * takes;
}

/// Adds the classes of cards to a table one at a time. `table[k][s]` is the chance of standing `s` after drawing `k`
/// cards from the classes added so far.
std::vector<double> foldClasses(std::span<const CardClass> deck, std::span<const int> needs, int most,
                                const LogChoose& choose) {
    const Standings standings(needs);
    const auto width = static_cast<std::size_t>(standings.count());
    const auto row = [width](int cards) { return static_cast<std::size_t>(cards) * width; };
    std::vector<double> table(row(most + 1));
    std::vector<std::size_t> reached(width);
    table[0] = 1;
    int folded = 0;
    for (const CardClass& cards : deck) {
        std::vector<double> next(table.size());
        std::iota(reached.begin(), reached.end(), 0);
        for (int taken = 0; taken <= std::min(cards.count, most); ++taken) {
            for (int before = 0; before <= std::min(folded, most - taken); ++before) {
                const double weight = std::exp(static_cast<double>(choose(cards.count, taken) + choose(folded, before) -
                                                                   choose(folded + cards.count, before + taken)));
                for (std::size_t standing = 0; standing < width; ++standing)
                    next[row(before + taken) + reached[standing]] += weight * table[row(before) + standing];
            }
            for (std::size_t& standing : reached)
                standing = standings.afterOneOf(cards.wants, standing);
        }
        table = std::move(next);
        folded += cards.count;
    }
    std::vector<double> odds;
    for (int seen = 0; seen <= most; ++seen) {
        // Dividing by the row's sum makes a certainty exactly 1.
        const std::span<const double> chances(&table[row(seen)], width);
        odds.push_back(chances.back() / std::accumulate(chances.begin(), chances.end(), 0.0));
    }
    return odds;
}

/// Weighs every opening hand by its chance. A hand is its count of each class, four bits apiece.
class Openings {
public:
    Openings(std::span<const CardClass> deck, std::span<const int> needs, int mostDraws)
        : m_deck(deck), m_needs(needs), m_mostDraws(mostDraws), m_choose(cardsIn(deck)),
          m_odds(static_cast<std::size_t>(mostDraws) + 1) {}

    std::vector<double> odds() && {
        deal(0, 0, dealtCards, -m_choose(cardsIn(m_deck), dealtCards));
        for (double& chance : m_odds)
            chance /= m_weight;
        return std::move(m_odds);
    }

private:
    using Hand = std::uint64_t;
    static Hand oneOf(std::size_t kind) { return Hand{1} << (4 * kind); }
    static int countIn(Hand hand, std::size_t kind) { return static_cast<int>(hand >> (4 * kind) & 15U); }

    void deal(Hand hand, std::size_t kind, int left, long double logChance) {
        if (left == 0) {
            const double chance = std::exp(static_cast<double>(logChance));
            const std::vector<double> best = bestAfterReturning(hand, dealtCards);
            for (std::size_t draws = 0; draws < best.size(); ++draws)
                m_odds[draws] += chance * best[draws];
            m_weight += chance;
        } else if (kind < m_deck.size()) {
            for (int taken = 0; taken <= std::min(left, m_deck[kind].count); ++taken)
                deal(hand + oneOf(kind) * static_cast<Hand>(taken), kind + 1, left - taken,
                     logChance + m_choose(m_deck[kind].count, taken));
        }
    }

    std::vector<double> bestAfterReturning(Hand hand, int size) {
        std::vector<double> best(m_odds.size());
        for (std::size_t kind = 0; kind < m_deck.size(); ++kind) {
            if (countIn(hand, kind) == 0)
                continue;
            const std::vector<double>& odds = oddsOf(hand - oneOf(kind), size - 1);
            std::transform(odds.begin(), odds.end(), best.begin(), best.begin(),
                           [](double a, double b) { return std::max(a, b); });
        }
        return best;
    }

    const std::vector<double>& oddsOf(Hand hand, int size) {
        if (const auto known = m_known.find(hand); known != m_known.end())
            return known->second;
        return m_known.emplace(hand, size == keptCards ? oddsKeeping(hand) : bestAfterReturning(hand, size))
            .first->second;
    }

    [[nodiscard]] std::vector<double> oddsKeeping(Hand hand) const {
        std::vector<CardClass> rest(m_deck.begin(), m_deck.end());
        std::vector<int> needs(m_needs.begin(), m_needs.end());
        for (std::size_t kind = 0; kind < rest.size(); ++kind) {
            rest[kind].count -= countIn(hand, kind);
            for (std::size_t want = 0; want < needs.size(); ++want)
                if ((rest[kind].wants >> want & 1U) != 0)
                    needs[want] = std::max(0, needs[want] - countIn(hand, kind));
        }
        return foldClasses(rest, needs, m_mostDraws, m_choose);
    }

    std::span<const CardClass> m_deck;
    std::span<const int> m_needs;
    int m_mostDraws;
    LogChoose m_choose;
    std::vector<double> m_odds;
    double m_weight = 0;
    std::unordered_map<Hand, std::vector<double>> m_known;
};

} // namespace

Result<std::vector<double>> drawOdds(std::span<const CardClass> deck, std::span<const int> needs, int most) {
    if (oddsSteps(deck, needs, most) > mostOddsSteps || Standings(needs).count() * (most + 1) > mostOddsCells)
        return questionTooLarge();
    return foldClasses(deck, needs, most, LogChoose(cardsIn(deck)));
}

Result<std::vector<double>> openingOdds(std::span<const CardClass> deck, std::span<const int> needs, int mostDraws) {
    double keptHands = 1;
    for (int card = 1; card <= keptCards; ++card)
        keptHands *= (static_cast<double>(deck.size()) + card - 1) / card;
    if (deck.size() > mostOpeningClasses || keptHands * oddsSteps(deck, needs, mostDraws) > mostOddsSteps ||
        Standings(needs).count() * (mostDraws + 1) > mostOddsCells)
        return questionTooLarge();
    return Openings(deck, needs, mostDraws).odds();
}

} // namespace orbat::lab
