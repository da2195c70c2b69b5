#include "database/store/repositories/deck_repository.h"

#include "core/decks/deck_diff.h"
#include "core/text/folding.h"
#include "database/store/rows/card_rows.h"
#include "database/store/rows/record_rows.h"

#include <algorithm>

#define ORBAT_PRESENT_DECKS                                                                                            \
    "SELECT deck, deck_versions.id, saved_at, built_in IS NOT NULL FROM decks JOIN deck_versions ON deck = decks.id WHERE label IS NULL "

namespace orbat {
namespace {

Deck readDeckVersion(sql::Connection& db, std::int64_t version) {
    Deck deck;
    if (sql::Rows row =
            db.select("SELECT name, format, notes, game_guid, sections FROM deck_versions WHERE id = ?", version);
        row.next())
        deck = {.name = row.text(),
                .format = row.text(),
                .notes = row.text(),
                .gameGuid = row.text(),
                .sections = row.text()};
    // The newest revision names the card, even one that has since been deleted.
    for (
        sql::Rows row = db.select(
            "SELECT maybe, coalesce((SELECT name FROM card_revisions WHERE card = key ORDER BY revision DESC LIMIT 1), name), set_id, id, count, guid, section FROM deck_entries LEFT JOIN cards ON key = card WHERE version = ? ORDER BY maybe, position",
            version);
        row.next();) {
        Pile& pile = row.flag() ? deck.maybe : deck.main;
        pile.push_back({row.text(), {row.text(), row.text()}, row.integer(), row.text(), row.text()});
    }
    return deck;
}

void writeDeckVersion(sql::Connection& db, DeckId id, const std::optional<std::string>& label, const Deck& deck) {
    if (!label)
        db.run("DELETE FROM deck_versions WHERE deck = ? AND label IS NULL", id);
    db.run("INSERT OR IGNORE INTO formats (id) VALUES (?)", deck.format);
    const std::int64_t version = db.insert(
        "INSERT INTO deck_versions (id, deck, label, saved_at, name, format, notes, game_guid, sections) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        sql::newId(db.number("SELECT max(id) FROM deck_versions")), id, label, sql::now(), deck.name, deck.format,
        deck.notes, deck.gameGuid, deck.sections);
    for (const bool maybe : {false, true}) {
        int position = 0;
        for (const DeckEntry& entry : maybe ? deck.maybe : deck.main) {
            // An unknown card may name only its set.
            const auto card = entry.card == CardRef() ? std::nullopt : std::optional(rows::cardKey(db, entry.card));
            db.run(
                "INSERT INTO deck_entries (version, maybe, position, card, name, count, guid, section) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                version, maybe, position++, card, entry.name, entry.count, entry.guid, entry.section);
        }
    }
    db.countChange(sql::Topic::Decks);
}

std::vector<StoredDeck> readStoredDecks(sql::Connection& db, sql::Rows&& row) {
    std::vector<StoredDeck> decks;
    while (row.next()) {
        decks.push_back({row.id(), readDeckVersion(db, row.id()), row.time(), row.flag()});
        StoredDeck& stored = decks.back();
        for (sql::Rows tag = db.select("SELECT tag FROM deck_tags WHERE deck = ? ORDER BY position", stored.id);
             tag.next();)
            stored.tags.push_back(tag.text());
        stored.record = rows::readRecord(db, stored.id);
    }
    return decks;
}

Deck withFreeName(sql::Connection& db, DeckId id, Deck deck) {
    std::set<std::string> taken;
    for (
        sql::Rows row = db.select(
            "SELECT name FROM decks JOIN deck_versions ON deck = decks.id WHERE label IS NULL AND deleted_at IS NULL AND deck != ?",
            id);
        row.next();)
        taken.insert(fold(row.text()));
    const std::string wanted = deck.name;
    for (int number = 2; taken.contains(fold(deck.name)); ++number)
        deck.name = wanted + ' ' + std::to_string(number);
    return deck;
}

sql::Error noSuchDeck() {
    return {0, msg("Library", "That deck is not in the library.")};
}

} // namespace

Result<std::vector<StoredDeck>> DeckRepository::all() const {
    return m_db.read([this] {
        std::vector<StoredDeck> decks =
            readStoredDecks(m_db, m_db.select(ORBAT_PRESENT_DECKS "AND deleted_at IS NULL ORDER BY deck"));
        std::ranges::stable_sort(decks, naturalLess, [](const StoredDeck& stored) { return fold(stored.deck.name); });
        return decks;
    });
}

Result<std::vector<StoredDeck>> DeckRepository::deleted() const {
    return m_db.read([this] {
        return readStoredDecks(m_db,
                               m_db.select(ORBAT_PRESENT_DECKS "AND deleted_at IS NOT NULL ORDER BY deleted_at DESC"));
    });
}

Result<StoredDeck> DeckRepository::get(DeckId id) const {
    return m_db.read([&] {
        std::vector<StoredDeck> found = readStoredDecks(m_db, m_db.select(ORBAT_PRESENT_DECKS "AND deck = ?", id));
        if (found.empty())
            throw noSuchDeck();
        return std::move(found.front());
    });
}

Result<DeckId> DeckRepository::add(const Deck& deck) const {
    return m_db.write([&] {
        const DeckId id = sql::newId(m_db.number("SELECT max(id) FROM decks"));
        m_db.run("INSERT INTO decks (id, edited) VALUES (?, 1)", id);
        writeDeckVersion(m_db, id, std::nullopt, withFreeName(m_db, id, deck));
        return id;
    });
}

Result<> DeckRepository::save(DeckId id, const Deck& deck) const {
    return m_db.write([&] {
        if (sql::require(get(id)).deck == deck)
            return;
        m_db.run("UPDATE decks SET edited = 1 WHERE id = ?", id);
        writeDeckVersion(m_db, id, std::nullopt, deck);
    });
}

Result<> DeckRepository::update(DeckId id, const Deck& base, const Deck& edited) const {
    return m_db.write([&] {
        if (m_db.run("INSERT OR IGNORE INTO decks (id, edited) VALUES (?, 1)", id) == 1)
            return writeDeckVersion(m_db, id, std::nullopt, withFreeName(m_db, id, edited));
        const Deck stored = sql::require(get(id)).deck;
        Deck merged = mergeDecks(base, edited, stored);
        // An undone rename may find its old name taken.
        if (fold(merged.name) != fold(stored.name) && withFreeName(m_db, id, merged).name != merged.name)
            merged.name = stored.name;
        sql::require(save(id, merged));
    });
}

Result<> DeckRepository::setTags(DeckId id, const Tags& tags) const {
    return m_db.write([&] {
        if (sql::require(get(id)).tags == tags)
            return;
        m_db.run("DELETE FROM deck_tags WHERE deck = ?", id);
        for (std::size_t position = 0; position < tags.size(); ++position)
            m_db.run("INSERT INTO deck_tags VALUES (?, ?, ?)", id, position, tags[position]);
        m_db.countChange(sql::Topic::Decks);
    });
}

Result<> DeckRepository::remove(DeckId id) const {
    return m_db.write([&] {
        if (m_db.run("UPDATE decks SET deleted_at = ? WHERE id = ?", sql::now(), id) == 0)
            throw noSuchDeck();
        m_db.countChange(sql::Topic::Decks);
    });
}

Result<> DeckRepository::restore(DeckId id) const {
    return m_db.write([&] {
        writeDeckVersion(m_db, id, std::nullopt, withFreeName(m_db, id, sql::require(get(id)).deck));
        m_db.run("UPDATE decks SET deleted_at = NULL WHERE id = ?", id);
    });
}

Result<> DeckRepository::applyBuiltIn(const std::string& key, const Deck& deck) const {
    return m_db.write([&] {
        m_db.run("INSERT OR IGNORE INTO decks (built_in, edited) VALUES (?, 0)", key);
        if (const auto id = m_db.number("SELECT id FROM decks WHERE built_in = ? AND NOT edited", key))
            writeDeckVersion(m_db, *id, std::nullopt, withFreeName(m_db, *id, deck));
    });
}

Result<> DeckRepository::addVersion(DeckId id, const std::string& label) const {
    return m_db.write([&] { writeDeckVersion(m_db, id, label, sql::require(get(id)).deck); });
}

Result<> DeckRepository::renameVersion(std::int64_t version, const std::string& label) const {
    return m_db.write(
        [&] { m_db.run("UPDATE deck_versions SET label = ? WHERE id = ? AND label IS NOT NULL", label, version); });
}

Result<> DeckRepository::removeVersion(std::int64_t version) const {
    return m_db.write([&] { m_db.run("DELETE FROM deck_versions WHERE id = ? AND label IS NOT NULL", version); });
}

Result<std::vector<DeckVersion>> DeckRepository::versions(DeckId id) const {
    return m_db.read([&] {
        std::vector<DeckVersion> versions;
        for (
            sql::Rows row = m_db.select(
                "SELECT id, label, saved_at FROM deck_versions WHERE deck = ? AND label IS NOT NULL ORDER BY saved_at DESC, id DESC",
                id);
            row.next();) {
            versions.push_back({row.id(), row.text(), row.time()});
            versions.back().deck = readDeckVersion(m_db, versions.back().id);
            versions.back().record = sql::require(recordWith(id, versions.back().deck.main));
        }
        return versions;
    });
}

Result<DeckRecord> DeckRepository::recordWith(DeckId id, const Pile& cards) const {
    return m_db.read([&] { return rows::readRecord(m_db, id, rows::digestOf(cards)); });
}

} // namespace orbat

#undef ORBAT_PRESENT_DECKS
