#pragma once

#include "database/store/rows/card_rows.h"

#include <map>

namespace orbat::rows {

/// Writes `CardChanges` inside a transaction, and collects the changes that undo them.
class CardUpdate {
public:
    CardUpdate(sql::Connection& db, CardOrigin origin, Progress* progress);

    CardChanges apply(const CardChanges& changes);

private:
    struct Stored {
        std::int64_t key = 0;
        std::int64_t revision = 0; // 0 if it is deleted.
    };

    void putSet(const CardSet& set);
    void removeSet(const std::string& id);
    void putCards(std::span<const Card> cards);
    void retire(std::vector<std::int64_t> revisions);
    std::optional<Stored> find(const std::string& set, const std::string& id);

    sql::Connection& m_db;
    CardOrigin m_origin;
    Progress* m_progress;
    CardWriter m_writer;
    std::map<std::string, CardSet> m_sets;
    std::set<std::string> m_addedSets;
    std::set<std::string> m_untouchedSets; // Added, and never held a card, so there is none to look for.
    CardChanges m_undo;
};

} // namespace orbat::rows
