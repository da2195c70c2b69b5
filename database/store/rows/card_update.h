#pragma once

#include "database/store/rows/card_pictures.h"
#include "database/store/rows/card_rows.h"
#include "database/store/rows/restriction_rows.h"

#include <map>
#include <optional>
#include <set>

namespace orbat::rows {

/// Writes one `CardChanges` inside a transaction, merged with whatever has changed since its base.
class CardUpdate {
public:
    CardUpdate(sql::Connection& db, const CardChanges& changes, CardOrigin origin, Progress* progress);

    void write();
    /// Returns the changes that undo these.
    CardChanges writeWithUndo();

private:
    struct Stored {
        std::int64_t key = 0;
        std::int64_t revision = 0; // 0 if it is deleted.
    };

    struct Undo {
        CardChanges changes;
        std::vector<CatalogueCardPtr> written;
        KeptPictures pictures;
    };

    void mergeSet(const CardSet& wanted);
    void putSet(const CardSet& set);
    void removeSet(const std::string& id);
    void keepLabelsInUse(const std::string& id);

    void mergeCards(std::span<const Card> cards);
    void addCard(const Card& wanted, const std::optional<Stored>& deleted);
    void replaceCard(const Card& wanted, const Stored& place, Card&& stored);
    void putCard(std::int64_t key, const Card& card);
    /// Returns how many of them stay, as another program has added or edited them.
    std::size_t removeCards(const std::map<std::int64_t, std::int64_t>& keysByRevision);

    std::optional<Stored> find(const std::string& set, const std::string& id);
    std::map<std::int64_t, std::int64_t> keysByRevisionIn(const std::string& set);
    [[nodiscard]] const Card* baseOf(const Card& card) const;

    sql::Connection& m_db;
    const CardChanges& m_changes;
    CardOrigin m_origin;
    Progress* m_progress;
    CardWriter m_writer;
    std::map<std::string, CardSet> m_sets;
    std::map<std::string, std::optional<CardSet>> m_setsBefore; // Changed sets as they were; none if new.
    std::set<std::string> m_untouchedSets;                      // New sets, in which no stored card needs looking up.
    std::vector<Rename> m_renames;
    std::optional<Undo> m_undo;
    bool m_changedCards = false;
    bool m_removedCards = false;
};

} // namespace orbat::rows
