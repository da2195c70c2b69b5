#pragma once

#include "core/lab/advice/race.h"
#include "core/support/random.h"

#include <map>
#include <span>
#include <tuple>

namespace orbat::lab {

/// A deck's style is the arm that most of its units belong to.
enum class Arm : std::uint8_t { Infantry, Guns, Tanks, Aircraft };

/// The one that all those types belong to, if there is one.
std::optional<Arm> armOf(TypeMask types);
/// By a unit's first type.
Arm armOf(const Card& unit);
Message nameOf(Arm arm);

/// Sorts cards as deck lists do: units last, and by arm.
inline auto listOrderOf(const Card& card) {
    return std::tuple(card.kind == Kind::Unit, card.kind, card.types.empty() ? Arm() : armOf(card),
                      std::string_view(card.name));
}

/// Breeds legal decks of one faction. Each style has a population of its own, so that the best does not crowd out the
/// others. A child takes its copies of each card from one of the best few decks, and then a few cards change; what one
/// deck owes to luck is thus soon lost, and what many share is kept.
class Breeder {
public:
    /// Begins with decks drawn by lot. Every deck holds `begun`'s cards, and the cards of its maybe pile are sure to be
    /// tried. Refuses if the library has too few cards for a legal deck.
    static Result<Breeder> create(const Study& study, const std::string& faction, const Deck& begun);

    /// Sifts one generation of each style, in `games` games in all.
    Result<> breed(Race& race, std::int64_t games);

    /// The best few decks of each style, the best first.
    [[nodiscard]] std::map<Arm, std::vector<Deck>> elite() const;

private:
    using Copies = std::vector<int>; // For each card of the pool.

    struct Gene {
        const Card* card;
        int least;
        int most;
    };
    struct Population {
        std::vector<Copies> decks;
        bool sifted = false;
    };

    Breeder(const Study& study, std::vector<Gene> pool, int size, std::uint64_t seed);

    [[nodiscard]] Deck deckOf(const Copies& copies) const;
    [[nodiscard]] Arm styleOf(const Copies& copies) const;
    [[nodiscard]] bool isLegal(const Copies& copies) const;
    /// A card's chance is its weight; none if all weigh nothing.
    template <class Weight>
    std::optional<std::size_t> pick(const Weight& weight);
    Copies childOf(std::span<const Copies> parents);

    Format m_format;
    std::vector<Gene> m_pool;
    int m_size;
    Random m_random;
    std::map<Arm, Population> m_populations;
};

/// Into how many generations so many games are best divided.
int generationsFor(const Race& race, std::int64_t games);

} // namespace orbat::lab
