#pragma once

#include "core/lab/studies/pairing.h"

#include <optional>
#include <vector>

namespace orbat::lab {

/// What became of one entry of a deck over many games.
struct EntrySums {
    Share drawn;
    Share played;
    Share stranded;
    Share wonIfDealt;
    Share wonIfNot;

    EntrySums& operator+=(const EntrySums& other);
    /// Compares games in which the card was among the ten dealt with games in which it was not. The deal is pure
    /// chance, so this is a fair trial; "drawn at any time" would credit every card with the long games.
    [[nodiscard]] std::optional<Estimate> effect() const;
};

struct UseSums {
    std::int64_t games = 0;
    std::array<std::vector<EntrySums>, 2> entries; // By side.

    void add(const Watched& game);
    UseSums& operator+=(const UseSums& other);
};

struct UseRow {
    const Card* card;
    int count; // Its copies, or its cost.
    EntrySums sums;
    std::optional<Estimate> effect;
};

/// The cards by their effect. `count` is the column of that name.
Section useSection(Column count, std::span<const UseRow> rows);

} // namespace orbat::lab
