#pragma once

#include "core/decks/deck.h"
#include "core/decks/deck_record.h"
#include "core/decks/tags.h"
#include "database/store/repositories/repository.h"

#include <QDateTime>

namespace orbat {

using DeckId = std::int64_t;

struct StoredDeck {
    DeckId id = 0;
    Deck deck{}; // Entries carry their cards' present names.
    QDateTime savedAt{};
    bool builtIn = false;
    Tags tags{};
    DeckRecord record{}; // Of all its games, whatever its cards were.
};

struct DeckVersion {
    std::int64_t id = 0;
    std::string label{};
    QDateTime savedAt{};
    Deck deck{};
    DeckRecord record{}; // The deck's games with exactly these cards, before or after the version was kept.
};

/// Decks, their named versions, and the bin that deleted ones can be brought back from.
class DeckRepository : public Repository {
public:
    using Repository::Repository;

    /// By name.
    [[nodiscard]] Result<std::vector<StoredDeck>> all() const;
    /// The most recently deleted first.
    [[nodiscard]] Result<std::vector<StoredDeck>> deleted() const;
    [[nodiscard]] Result<StoredDeck> get(DeckId id) const;

    /// A name that another deck has gets a number added, here and in `restore`.
    Result<DeckId> add(const Deck& deck) const;
    /// Replaces the deck. It is for one who has read it in the same transaction.
    Result<> save(DeckId id, const Deck& deck) const;
    /// Writes what differs between `base` and `edited`, and keeps what another program has changed meanwhile. A deck
    /// that the library lacks, because its file was replaced, is added again under its id.
    Result<> update(DeckId id, const Deck& base, const Deck& edited) const;
    Result<> setTags(DeckId id, const Tags& tags) const;
    Result<> remove(DeckId id) const;
    Result<> restore(DeckId id) const;
    /// Adds or updates a built-in deck, unless the user has edited or deleted it.
    Result<> applyBuiltIn(const std::string& key, const Deck& deck) const;

    /// Keeps the deck as it is saved now.
    Result<> addVersion(DeckId id, const std::string& label) const;
    Result<> renameVersion(std::int64_t version, const std::string& label) const;
    Result<> removeVersion(std::int64_t version) const;
    /// The newest first.
    [[nodiscard]] Result<std::vector<DeckVersion>> versions(DeckId id) const;
    /// The deck's games with exactly those cards.
    [[nodiscard]] Result<DeckRecord> recordWith(DeckId id, const Pile& cards) const;
};

} // namespace orbat
