#include "core/lab/studies/alignment.h"

#include <algorithm>
#include <optional>

namespace orbat::lab {

Pile alignedWith(const Pile& changed, const Pile& baseline) {
    Pile unplaced = changed;
    const auto takeOne = [](DeckEntry& entry) {
        --entry.count;
        return DeckEntry{entry.name, entry.card, 1, entry.guid};
    };
    std::vector<std::optional<DeckEntry>> positions;
    for (const DeckEntry& old : baseline) {
        for (int copy = 0; copy < old.count; ++copy) {
            const auto kept = std::find_if(unplaced.begin(), unplaced.end(), [&](const DeckEntry& entry) {
                return entry.count > 0 && entry.card == old.card;
            });
            positions.push_back(kept == unplaced.end() ? std::nullopt : std::optional(takeOne(*kept)));
        }
    }
    for (DeckEntry& entry : unplaced) {
        while (entry.count > 0) {
            const auto gap = std::find(positions.begin(), positions.end(), std::nullopt);
            (gap == positions.end() ? positions.emplace_back() : *gap) = takeOne(entry);
        }
    }
    // The last cards close the gaps that cuts have left, so that all the others stay put.
    Pile aligned;
    for (std::size_t position = 0; position < positions.size(); ++position) {
        while (position < positions.size() && !positions[position]) {
            std::swap(positions[position], positions.back());
            positions.pop_back();
        }
        if (position == positions.size())
            break;
        if (!aligned.empty() && aligned.back().card == positions[position]->card &&
            aligned.back().name == positions[position]->name)
            ++aligned.back().count;
        else
            aligned.push_back(*positions[position]);
    }
    return aligned;
}

} // namespace orbat::lab
