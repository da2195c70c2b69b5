#pragma once

#include "core/search/query.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

class Catalogue;

struct Completions {
    TextSpan replaces{};
    std::vector<std::string> choices{};
};

/// The fields or values that the word ending at `cursor` may become.
Completions completeQuery(std::string_view text, std::size_t cursor, const Catalogue& catalogue);

/// The longest sensible reading of a query that is still being typed: quotes and brackets closed, and a last,
/// unfinished term left out. None if the fault lies earlier.
std::optional<Query> parseUnfinishedQuery(std::string_view text, const Catalogue* catalogue = nullptr);

/// A faction, trait or set that the query names and the catalogue lacks. That is no error, but it finds nothing.
std::optional<QueryError> findUnknownValue(const Query& query, const Catalogue& catalogue);

/// Whether the query as a whole asks for this value, alone or among alternatives of the same field.
bool hasFilter(const Query& query, SearchField field, std::string_view value);

/// The text with that filter switched on or off, and the rest as it was typed. Values of one field are joined by `or`.
std::string toggleFilter(std::string_view text, SearchField field, std::string_view value,
                         const Catalogue* catalogue = nullptr);

} // namespace orbat
