#pragma once

#include "core/decks/deck.h"
#include "core/decks/deck_record.h"
#include "database/store/sql/connection.h"

#include <optional>
#include <string>

namespace orbat::rows {

/// The same for two piles with the same cards, whatever their order and their present names.
std::string digestOf(const Pile& pile);

/// All the games of a deck, or those that were played with the cards of one digest.
DeckRecord readRecord(sql::Connection& db, std::int64_t deck, const std::optional<std::string>& cards = {});

} // namespace orbat::rows
