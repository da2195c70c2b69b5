#include "database/store/rows/card_update.h"

#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/card_edits.h"
#include "database/store/merging.h"

#include <algorithm>

namespace orbat::rows {
namespace {

template <class Value>
std::vector<std::int64_t> revisionsOf(const std::map<std::int64_t, Value>& byRevision) {
    std::vector<std::int64_t> revisions;
    for (const auto& entry : byRevision)
        revisions.push_back(entry.first);
    return revisions;
}

sql::Error addedElsewhere(const std::string& name) {
    return {0, msg("Library", "Another program has just added “%1”.").arg(name),
            msg("Library", "Nothing was changed. Try again in a moment.")};
}

} // namespace

CardUpdate::CardUpdate(sql::Connection& db, const CardChanges& changes, CardOrigin origin, Progress* progress)
    : m_db(db), m_changes(changes), m_origin(origin), m_progress(progress), m_writer(db, origin) {
    for (CardSet& set : readSets(db))
        m_sets.emplace(set.id, set);
}

void CardUpdate::write() {
    if (m_changes.pictures)
        m_changes.pictures->putBack(m_db);
    std::map<std::int64_t, std::int64_t> removed;
    for (const CardRef& card : m_changes.removedCards) {
        if (const auto stored = find(card.set, card.id); stored && stored->revision != 0)
            removed.emplace(stored->revision, stored->key);
    }
    removeCards(removed);
    for (const std::string& id : m_changes.removedSets)
        removeSet(id);
    for (const CardSet& set : m_changes.sets)
        mergeSet(set);

    constexpr std::size_t batchSize = 512;
    if (m_changes.cards.size() > batchSize)
        m_db.run("PRAGMA cache_size = -16384"); // In KiB: the indexes of 100,000 cards.
    if (m_progress != nullptr)
        m_progress->start(std::ssize(m_changes.cards));
    for (std::span<const Card> left = m_changes.cards; !left.empty();) {
        if (m_progress != nullptr && m_progress->cancelled())
            throw cancelledFailure().value();
        const std::size_t size = std::min(batchSize, left.size());
        mergeCards(left.first(size));
        left = left.subspan(size);
        if (m_progress != nullptr)
            m_progress->advance(static_cast<std::int64_t>(size));
    }

    followRenames(m_db, m_renames);
    if (m_changes.givesWay) {
        for (const CardSet& set : m_changes.sets)
            keepLabelsInUse(set.id);
    }
    if (m_removedCards || m_changes.pictures)
        dropUnusedPictures(m_db);
    if (m_changedCards || m_removedCards || !m_setsBefore.empty())
        m_db.countChange(sql::Topic::Cards);
}

CardChanges CardUpdate::writeWithUndo() {
    Undo& undo = m_undo.emplace();
    write();
    std::vector<CardSet> writtenSets;
    for (auto& [id, before] : m_setsBefore) {
        if (m_sets.contains(id))
            writtenSets.push_back(m_sets.at(id));
        if (before)
            undo.changes.sets.push_back(std::move(*before));
        else
            undo.changes.removedSets.push_back(id);
    }
    undo.changes.base = std::make_shared<const Catalogue>(std::move(writtenSets), std::move(undo.written));
    undo.changes.givesWay = true;
    if (!undo.pictures.files.empty())
        undo.changes.pictures = std::make_shared<const KeptPictures>(std::move(undo.pictures));
    return std::move(undo.changes);
}

void CardUpdate::mergeSet(const CardSet& wanted) {
    if (!m_changes.base)
        return putSet(wanted);
    const CardSet* base = m_changes.base->findSet(wanted.id);
    const auto stored = m_sets.find(wanted.id);
    if (stored == m_sets.end()) {
        if (base == nullptr || (!m_changes.givesWay && wanted != *base))
            putSet(wanted);
    } else if (base != nullptr) {
        putSet(m_changes.givesWay ? mergeSets(*base, stored->second, wanted)
                                  : mergeSets(*base, wanted, stored->second));
    } else if (!m_changes.givesWay) { // Both have made a set of this id.
        putSet(mergeSets({}, wanted, stored->second));
    }
}

void CardUpdate::putSet(const CardSet& set) {
    const auto [place, added] = m_sets.try_emplace(set.id);
    CardSet wanted = set;
    wanted.builtIn = place->second.builtIn;
    if (!added && place->second == wanted)
        return;
    if (added && !m_db.number("SELECT 1 FROM cards WHERE set_id = ?", set.id))
        m_untouchedSets.insert(set.id);
    m_setsBefore.try_emplace(set.id, added ? std::nullopt : std::optional(place->second));
    writeSet(m_db, wanted, m_origin);
    // A built-in set that comes back is built in again.
    wanted.builtIn = m_db.number("SELECT built_in FROM sets WHERE id = ?", set.id) == 1;
    place->second = std::move(wanted);
}

void CardUpdate::removeSet(const std::string& id) {
    const auto stored = m_sets.find(id);
    if (stored == m_sets.end() || removeCards(keysByRevisionIn(id)) > 0)
        return;
    const CardSet* base = m_changes.base ? m_changes.base->findSet(id) : &stored->second;
    if (base == nullptr || (m_changes.givesWay && *base != stored->second))
        return;
    // A theme can hold pictures, which must not stay behind.
    m_db.run("UPDATE sets SET deleted = 1, edited = 1, theme = '' WHERE id = ?", id);
    m_setsBefore.try_emplace(id, std::move(stored->second));
    m_sets.erase(stored);
}

/// An undo may take a faction or a trait off a set, though another program has given it to a card since.
void CardUpdate::keepLabelsInUse(const std::string& id) {
    const auto changed = m_setsBefore.find(id);
    if (changed == m_setsBefore.end() || !changed->second || !m_sets.contains(id))
        return;
    const CardSet& before = *changed->second;
    CardSet set = m_sets.at(id);
    if (set.factions == before.factions && set.traits == before.traits)
        return;
    const std::vector<CardSet> sets = readSets(m_db);
    readCards(m_db, revisionsOf(keysByRevisionIn(id)), [&](std::int64_t, Card&& card) {
        if (!checkLabels(card, sets).empty())
            adoptLabels(set, card, std::span(&before, 1));
    });
    putSet(set);
}

void CardUpdate::mergeCards(std::span<const Card> cards) {
    std::map<std::int64_t, std::pair<Stored, const Card*>> present;
    for (const Card& card : cards) {
        const std::optional<Stored> stored =
            m_untouchedSets.contains(card.set) ? std::nullopt : find(card.set, card.id);
        if (stored && stored->revision != 0)
            present[stored->revision] = {*stored, &card};
        else
            addCard(card, stored);
    }
    readCards(m_db, revisionsOf(present), [&](std::int64_t revision, Card&& stored) {
        const auto& [place, wanted] = present.at(revision);
        replaceCard(*wanted, place, std::move(stored));
    });
}

void CardUpdate::addCard(const Card& wanted, const std::optional<Stored>& deleted) {
    // With a base, another program has deleted the card. Only a new edit of it brings it back.
    if (const Card* base = baseOf(wanted); base != nullptr && (m_changes.givesWay || *base == wanted))
        return;
    if (!m_sets.contains(wanted.set)) {
        if (m_changes.givesWay)
            return;
        const CardSet* set = m_changes.base ? m_changes.base->findSet(wanted.set) : nullptr;
        if (set == nullptr)
            throw sql::Error{0, msg("Library", "The set “%1” of the card “%2” is not in the library.")
                                    .arg(wanted.set)
                                    .arg(wanted.name)};
        putSet(*set);
    }
    const std::int64_t key =
        deleted ? deleted->key : m_db.insert("INSERT INTO cards (set_id, id) VALUES (?, ?)", wanted.set, wanted.id);
    // A picture that went with the deleted card cannot come back, but that must not cost the edit.
    std::optional<Card> bare;
    if (const Card* base = baseOf(wanted)) {
        bare = wanted;
        for (const auto picture : {&Card::art, &Card::face}) {
            if (wanted.*picture == base->*picture && !sql::require(PictureRepository(m_db).contains(wanted.*picture)))
                ((*bare).*picture).clear();
        }
    }
    putCard(key, bare ? *bare : wanted);
    const auto setBefore = m_setsBefore.find(wanted.set);
    // In a new set, the undo removes the whole set.
    if (m_undo && (setBefore == m_setsBefore.end() || setBefore->second))
        m_undo->changes.removedCards.push_back(wanted.ref());
}

void CardUpdate::replaceCard(const Card& wanted, const Stored& place, Card&& stored) {
    if (stored == wanted)
        return;
    const Card* base = m_changes.base ? baseOf(wanted) : &stored;
    if (base == nullptr && m_changes.givesWay)
        return;
    if (base == nullptr)
        throw addedElsewhere(stored.name);
    const Card merged = *base == stored      ? wanted
                        : m_changes.givesWay ? mergeEdits(*base, stored, wanted)
                                             : mergeEdits(*base, wanted, stored);
    if (merged == stored)
        return;
    m_db.run("UPDATE card_revisions SET is_current = 0 WHERE revision = ?", place.revision);
    putCard(place.key, merged);
    if (merged.name != stored.name)
        m_renames.push_back({place.key, stored.name});
    if (!m_undo)
        return;
    for (const auto picture : {&Card::art, &Card::face}) {
        if (stored.*picture != merged.*picture)
            m_undo->pictures.keep(m_db, stored.*picture);
    }
    m_undo->changes.cards.push_back(std::move(stored));
}

void CardUpdate::putCard(std::int64_t key, const Card& card) {
    for (const std::string* picture : {&card.art, &card.face}) {
        if (picture->empty())
            continue;
        if (!sql::require(PictureRepository(m_db).contains(*picture)))
            throw sql::Error{0, msg("Library", "A picture of “%1” is no longer in the library.").arg(card.name),
                             msg("Library", "Nothing was changed. Choose the picture again.")};
        m_db.run("DELETE FROM waiting_pictures WHERE picture = ?", *picture);
    }
    m_writer.write(key, card);
    m_changedCards = true;
    if (m_undo)
        m_undo->written.push_back(makeCatalogueCard(card));
}

std::size_t CardUpdate::removeCards(const std::map<std::int64_t, std::int64_t>& keysByRevision) {
    std::size_t staying = 0;
    readCards(m_db, revisionsOf(keysByRevision), [&](std::int64_t revision, Card&& stored) {
        const Card* base = m_changes.base ? baseOf(stored) : &stored;
        if (base == nullptr || (m_changes.givesWay && *base != stored)) {
            ++staying;
            return;
        }
        m_db.run("UPDATE card_revisions SET is_current = 0 WHERE revision = ?", revision);
        m_removedCards = true;
        if (m_undo) {
            m_undo->pictures.keepHistory(m_db, keysByRevision.at(revision));
            m_undo->changes.cards.push_back(std::move(stored));
        }
    });
    return staying;
}

std::optional<CardUpdate::Stored> CardUpdate::find(const std::string& set, const std::string& id) {
    sql::Rows row = m_db.select(
        "SELECT key, revision FROM cards LEFT JOIN card_revisions ON card = key AND is_current = 1 WHERE set_id = ? AND id = ?",
        set, id);
    return row.next() ? std::optional(Stored{row.id(), row.id()}) : std::nullopt;
}

std::map<std::int64_t, std::int64_t> CardUpdate::keysByRevisionIn(const std::string& set) {
    std::map<std::int64_t, std::int64_t> keys;
    for (sql::Rows row = m_db.select(
             "SELECT revision, key FROM cards JOIN card_revisions ON card = key WHERE set_id = ? AND is_current", set);
         row.next();) {
        const std::int64_t revision = row.id();
        keys.emplace(revision, row.id());
    }
    return keys;
}

const Card* CardUpdate::baseOf(const Card& card) const {
    return m_changes.base ? m_changes.base->find(card.ref()) : nullptr;
}

} // namespace orbat::rows
