#pragma once

#include "core/cards/catalogue.h"
#include "core/support/progress.h"
#include "database/store/repositories/repository.h"

#include <QDateTime>
#include <set>
#include <unordered_set>

namespace orbat {

namespace rows {
struct KeptPictures;
}

/// One edit of sets and cards, of any size.
struct CardChanges {
    std::vector<CardSet> sets{}; // Added or replaced. A user's new set gets the highest priority.
    std::vector<Card> cards{};   // Added or replaced, each at most once. Their pictures must be in the library.
    std::vector<CardRef> removedCards{};
    std::vector<std::string> removedSets{}; // With their cards.

    /// The sets and cards as they were when the edit was made. Only what differs from them is written, so whatever
    /// another program has changed since is kept. It may be left out by one who has read them in the same transaction.
    CataloguePtr base{};
    /// Where another program has changed the same field, a new edit wins, but an undo or a redo gives way.
    bool givesWay = false;
    /// The pictures that an undo needs, in case they have left the library by then.
    std::shared_ptr<const rows::KeptPictures> pictures{};

    [[nodiscard]] bool empty() const {
        return sets.empty() && cards.empty() && removedCards.empty() && removedSets.empty();
    }
};

enum class CardOrigin : std::uint8_t { BuiltIn, Edit, Import };

template <>
struct Spellings<CardOrigin> {
    static constexpr auto words = spellings("built-in", "edit", "import");
};

struct CardRevision {
    std::int64_t revision = 0;
    QDateTime savedAt{};
    CardOrigin origin = CardOrigin::Edit;
    Card card{};
};

/// A moment in the history of a set's cards.
struct HistoryMark {
    std::int64_t revision = 0;
    std::set<std::string> deleted{}; // The ids of the cards that were deleted at that moment.
};

/// The cards that a set had at an earlier moment.
struct EarlierCards {
    std::unordered_set<std::string> unchanged{}; // The ids of those that are still so.
    std::vector<Card> changed{};                 // Those that were edited or deleted since, as they were then.
};

/// Sets and cards. A change adds a revision, so a card keeps its history, and decks their links to a deleted card.
class CardRepository : public Repository {
public:
    using Repository::Repository;

    /// Cards that `previous` already holds are shared with it and not read again.
    [[nodiscard]] Result<CataloguePtr> load(const Catalogue* previous = nullptr) const;
    /// The cards of all decks and formats and up to `others` more: enough to show a window while `load` runs.
    [[nodiscard]] Result<CataloguePtr> loadPart(int others) const;
    [[nodiscard]] Result<std::int64_t> count() const;

    /// Returns the changes that undo these. What is already as asked is left alone, so repeating changes nothing.
    Result<CardChanges> apply(const CardChanges& changes, CardOrigin origin = CardOrigin::Edit,
                              Progress* progress = nullptr) const;
    /// The same without an undo, which would take as much memory as the changes do.
    Result<> write(const CardChanges& changes, CardOrigin origin = CardOrigin::Edit,
                   Progress* progress = nullptr) const;
    /// Adds and updates built-in content, but never what the user has edited or deleted.
    Result<> applyBuiltIn(const CardSet& set, const std::vector<Card>& cards) const;
    /// Set ids from the highest priority to the lowest. With `base`, it changes nothing unless those sets are still in
    /// that order.
    Result<> orderSets(const std::vector<std::string>& ids, const std::vector<std::string>& base = {}) const;

    /// The newest first; for a deleted card too.
    [[nodiscard]] Result<std::vector<CardRevision>> history(const CardRef& card) const;
    [[nodiscard]] Result<HistoryMark> markHistory(const std::string& set) const;
    /// A set's cards at a mark; without one, each card as it was last imported.
    [[nodiscard]] Result<EarlierCards> earlier(const std::string& set, const std::optional<HistoryMark>& mark) const;
    /// Earlier revisions, the newest first. One that plays just like its successor is left out. Fails if none is left.
    [[nodiscard]] Result<std::vector<CardRevision>> earlierPlayingVersions(const Card& card) const;
};

} // namespace orbat
