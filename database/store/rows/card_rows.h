#pragma once

#include "database/store/repositories/card_repository.h"
#include "database/store/sql/connection.h"

#include <set>

/// How cards and sets map to tables. All of it runs inside a transaction.
namespace orbat::rows {

/// Calls `take(revision, card)` for each of the revisions, which must be in ascending order.
void readCards(sql::Connection& db, std::span<const std::int64_t> revisions,
               const std::function<void(std::int64_t, Card&&)>& take);

/// The key of a card. It is made if the card never existed, so that a deck or a format can name it.
std::int64_t cardKey(sql::Connection& db, const CardRef& card);

/// A field without a column of its own is kept as its cell's text, so that a new field needs no migration.
void writeOtherValues(sql::Connection& db, std::int64_t revision, const Card& card);
/// The next two columns are the field and its value.
void readOtherValue(sql::Rows& row, Card& card);

class CardWriter {
public:
    CardWriter(sql::Connection& db, CardOrigin origin) : m_db(db), m_origin(origin) {}

    /// Adds a revision as the current one; the caller has retired the one before.
    void write(std::int64_t key, const Card& card);

private:
    void declareNames(const Card& card);
    void writeAttacks(std::int64_t revision, const Card& card);
    void writeSlots(std::int64_t revision, bool defender, const Slots& slots);
    void writeEffects(std::int64_t revision, bool breakthrough, const std::vector<Effect>& effects);

    sql::Connection& m_db;
    CardOrigin m_origin;
    std::int64_t m_time = sql::now();
    std::set<std::string> m_knownFactions;
    std::set<std::string> m_knownTraits;
};

/// Those that are not deleted, the highest priority first.
std::vector<CardSet> readSets(sql::Connection& db);
void writeSet(sql::Connection& db, const CardSet& set, CardOrigin origin);

} // namespace orbat::rows
