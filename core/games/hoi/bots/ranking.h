#pragma once

#include "core/games/hoi/bots/appraisal.h"

namespace orbat::hoi {

/// Points for some units of an army, for picking the best of a set again and again.
class Ranking {
public:
    template <class Rate>
    Ranking(Places units, Rate rate) {
        for (const Place unit : units)
            set(unit, rate(unit));
    }

    /// By how they would fare against `opponents`: the harm done to one, less half of that taken from one.
    Ranking(const Appraisal& appraisal, const Army& army, Places units, const Army& opposing, Places opponents) {
        const Opposition opposition(appraisal, opposing, opponents);
        for (const Place unit : units)
            set(unit, opposition.rate(army[unit]));
    }

    [[nodiscard]] int operator[](Place unit) const { return m_keys[unit] >> placeBits; }
    /// Of a set that is not empty; the lowest place wins a tie.
    [[nodiscard]] Place bestOf(Places units) const {
        int best = m_keys[*units];
        for (++units; units.any(); ++units)
            best = std::max(best, m_keys[*units]);
        return static_cast<Place>(placeMask - (best & placeMask));
    }

    class Opposition {
    public:
        Opposition(const Appraisal& appraisal, const Army& army, Places opponents) : m_appraisal(appraisal) {
            for (const Place place : opponents)
                m_rows.push_back(appraisal.exchangesWith(army[place].card, army[place].condition == Condition::Ready));
            m_perOpponent = 4096 / std::max(1, static_cast<int>(m_rows.size()));
        }

        [[nodiscard]] int rate(const Piece& unit) const {
            const std::size_t column = m_appraisal.columnOf(unit.card, unit.condition == Condition::Ready);
            int sum = 0;
            for (const std::int16_t* row : m_rows)
                sum += row[column];
            return sum * m_perOpponent >> 12;
        }

    private:
        const Appraisal& m_appraisal;
        FixedVector<const std::int16_t*, capacity::places> m_rows;
        int m_perOpponent;
    };

private:
    static constexpr int placeBits = 5;
    static constexpr int placeMask = (1 << placeBits) - 1;

    /// The place rides in the low bits, so that the best is a plain maximum.
    void set(Place unit, int points) { m_keys[unit] = points * (1 << placeBits) + placeMask - unit; }

    std::array<int, capacity::places> m_keys; // Only those of the units rated are read.
};

} // namespace orbat::hoi
