#pragma once

#include "core/decks/format.h"
#include "database/store/sql/connection.h"

/// A format bans or restricts cards by name. When such a card is renamed, the restriction is tied to the card, and from
/// then on it is read under whatever name the card has.
namespace orbat::rows {

struct Rename {
    std::int64_t card = 0; // Its key.
    std::string formerName{};
};

std::vector<Restriction> readRestrictions(sql::Connection& db, const std::string& format);

/// Call it after the renamed cards have been written.
void followRenames(sql::Connection& db, const std::vector<Rename>& renames);

} // namespace orbat::rows
