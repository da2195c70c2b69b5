#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/text/problem.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

class Progress;

/// A card file as it was written: `art` and `face` hold its paths, not yet the keys of pictures.
struct CardYaml {
    CardSet set{};
    std::vector<Card> cards{};
    std::vector<int> lines{};     // Where each card begins.
    std::vector<bool> idsGiven{}; // For each card; the other ids are made from the names.
    std::string writtenSetId{};   // Empty where the file says nothing.
    std::string writtenSetName{};
};

struct CardYamlOptions {
    std::string setId{};                  // Names the set, whatever the file says.
    std::span<const CardSet> knownSets{}; // Cards may name the factions and traits that these declare.
    Progress* progress = nullptr;
};

/// Reads and checks a set, one card at a time. `text` is UTF-8. `file` locates problems, and names a set that has no
/// id or name of its own.
Result<CardYaml> readCardYaml(std::string_view text, const std::string& file, const CardYamlOptions& options = {});

/// The cards in the order given, without their defaults. The same cards always give the same bytes.
std::string writeCardYaml(const CardSet& set, std::span<const Card* const> cards);

} // namespace orbat
