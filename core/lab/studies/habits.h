#pragma once

#include "core/lab/studies/pairing.h"

#include <span>
#include <vector>

namespace orbat::lab {

/// What a deck did in one game: whether it won, and a number for each of some `Habits`.
struct Conduct {
    bool won = false;
    std::vector<int> habits{};
};

/// Two versions of a deck in the same games. Contrasts add up exactly, in any order.
struct Contrast {
    Share before{};
    Share after{};
    Mean gain{};
    std::vector<Mean> habitsBefore{};
    std::vector<Mean> habitChanges{};

    void add(const Conduct& first, const Conduct& second);
    Contrast& operator+=(const Contrast& other);
};

/// The things that can be counted in a deck's play, such as how soon it fills a doctrine. They say why one version of
/// it wins more than another.
class Habits {
public:
    /// Those of any deck, and some for each doctrine of `decks`.
    Habits(const Catalogue& catalogue, std::span<const Deck> decks);

    /// Of the first side.
    [[nodiscard]] Conduct observe(const Watched& game) const;

    /// A sentence with the clearest change for the better in how it arms, and the clearest in how it fights. It is
    /// about whichever version won more.
    [[nodiscard]] Message explain(const Contrast& contrast) const;
    /// The doctrine that the second version scores most with; empty if it never broke through.
    [[nodiscard]] CardRef mainDoctrine(const Contrast& contrast) const;
    /// A sentence on how the second version wins.
    [[nodiscard]] Message portray(const Contrast& contrast) const;
    /// A row for each habit that clearly changed.
    [[nodiscard]] Section section(const Contrast& contrast, const Message& before, const Message& after) const;

    enum class Measure : std::uint8_t {
        // How it arms,
        FillsSlots,
        FirstAttack,
        Units,
        Draws,
        Factories,
        Unspent,
        // and how it fights.
        Scores,
        Destroys,
        Loses,
        Withstands,
        Repairs,
        ConcedesToAir,
        ConcedesOnLand,
    };

private:
    struct Habit {
        Measure measure;
        CardRef doctrine{};
        std::string name{};
        UnitClass slot = UnitClass::Any;
        std::size_t slots = 0;
        std::size_t scoring = 0; // The habit that counts its doctrine's VP.
    };

    void addDoctrine(const Card& doctrine);
    [[nodiscard]] std::optional<std::size_t> bestScoring(const Contrast& contrast) const;
    [[nodiscard]] bool changedClearly(const Contrast& contrast, std::size_t habit) const;

    std::vector<Habit> m_habits;
};

} // namespace orbat::lab
