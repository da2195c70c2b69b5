#pragma once

#include "database/store/library.h"

#include <set>

namespace orbat {

/// Names the set as it is now. False if it has that release already and has not changed since, which is no fault.
Result<bool> makeRelease(const Library& library, const std::string& setId, const Release& release);

/// The names of the custom fields that a set's cards have.
std::set<std::string> customFieldsOf(const Catalogue& catalogue, const std::string& setId);

/// Those that the designer lets go out in releases and galleries.
Result<std::set<std::string>> tickedFields(const Library& library, const std::string& setId);
Result<> setTickedFields(const Library& library, const std::string& setId, const std::set<std::string>& names);

/// The user's own decks that have cards of the set in their main pile.
std::vector<StoredDeck> decksUsingSet(std::vector<StoredDeck> decks, const std::string& setId);

} // namespace orbat
