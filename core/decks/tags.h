#pragma once

#include "core/text/problem.h"

#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// The words by which a player sorts decks. Case and accents do not tell two of them apart.
using Tags = std::vector<std::string>;

inline constexpr int mostTags = 20;
inline constexpr int mostTagLetters = 40;

/// Reads "aggro, #league; to print": commas, semicolons and a # before a word part the tags, and repeats are dropped.
Result<Tags> readTags(std::string_view text);
/// As `readTags` reads them.
std::string tagsText(const Tags& tags);
bool hasTag(const Tags& tags, std::string_view tag);

} // namespace orbat
