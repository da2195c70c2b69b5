#include "database/store/rows/card_update.h"

#include <algorithm>

namespace orbat::rows {

CardUpdate::CardUpdate(sql::Connection& db, CardOrigin origin, Progress* progress)
    : m_db(db), m_origin(origin), m_progress(progress), m_writer(db, origin) {
    for (CardSet& set : readSets(db))
        m_sets.emplace(set.id, set);
}

CardChanges CardUpdate::apply(const CardChanges& changes) {
    std::vector<std::int64_t> removed;
    for (const CardRef& card : changes.removedCards) {
        if (const auto stored = find(card.set, card.id); stored && stored->revision != 0)
            removed.push_back(stored->revision);
    }
    retire(std::move(removed));
    for (const std::string& id : changes.removedSets)
        removeSet(id);
    for (const CardSet& set : changes.sets)
        putSet(set);

    constexpr std::size_t batchSize = 512;
    if (changes.cards.size() > batchSize)
        m_db.run("PRAGMA cache_size = -16384"); // In KiB: the indexes of 100,000 cards.
    if (m_progress != nullptr)
        m_progress->start(std::ssize(changes.cards));
    for (std::span<const Card> left = changes.cards; !left.empty();) {
        if (m_progress != nullptr && m_progress->cancelled())
            throw cancelledFailure().value();
        const std::size_t size = std::min(batchSize, left.size());
        putCards(left.first(size));
        left = left.subspan(size);
        if (m_progress != nullptr)
            m_progress->advance(static_cast<std::int64_t>(size));
    }
    if (!m_undo.empty())
        m_db.countChange(sql::Topic::Cards);
    return std::move(m_undo);
}

void CardUpdate::putSet(const CardSet& set) {
    const auto [place, added] = m_sets.try_emplace(set.id);
    CardSet wanted = set;
    wanted.builtIn = place->second.builtIn;
    if (!added && place->second == wanted)
        return;
    if (added) {
        m_addedSets.insert(set.id);
        if (!m_db.number("SELECT 1 FROM cards WHERE set_id = ?", set.id))
            m_untouchedSets.insert(set.id);
        m_undo.removedSets.push_back(set.id);
    } else {
        m_undo.sets.push_back(place->second);
    }
    place->second = wanted;
    writeSet(m_db, set, m_origin);
}

void CardUpdate::removeSet(const std::string& id) {
    const auto found = m_sets.find(id);
    if (found == m_sets.end())
        return;
    std::vector<std::int64_t> revisions;
    for (sql::Rows row = m_db.select(
             "SELECT revision FROM cards JOIN card_revisions ON card = key WHERE set_id = ? AND is_current", id);
         row.next();)
        revisions.push_back(row.id());
    retire(std::move(revisions));
    m_db.run("UPDATE sets SET deleted = 1, edited = 1 WHERE id = ?", id);
    m_undo.sets.push_back(std::move(found->second));
    m_sets.erase(found);
}

void CardUpdate::putCards(std::span<const Card> cards) {
    std::map<std::int64_t, std::pair<std::int64_t, const Card*>> replacing; // By the revision that may give way.
    for (const Card& card : cards) {
        if (!m_sets.contains(card.set))
            throw sql::Error{
                0, msg("Library", "The set “%1” of the card “%2” is not in the library.").arg(card.set).arg(card.name)};
        const std::optional<Stored> stored =
            m_untouchedSets.contains(card.set) ? std::nullopt : find(card.set, card.id);
        if (stored && stored->revision != 0) {
            replacing[stored->revision] = {stored->key, &card};
            continue;
        }
        m_writer.write(stored ? stored->key
                              : m_db.insert("INSERT INTO cards (set_id, id) VALUES (?, ?)", card.set, card.id),
                       card);
        if (!m_addedSets.contains(card.set))
            m_undo.removedCards.push_back(card.ref());
    }

    std::vector<std::int64_t> revisions;
    for (const auto& entry : replacing)
        revisions.push_back(entry.first);
    readCards(m_db, revisions, [&](std::int64_t revision, Card&& before) {
        const auto [key, card] = replacing.at(revision);
        if (before == *card)
            return;
        m_db.run("UPDATE card_revisions SET is_current = 0 WHERE revision = ?", revision);
        m_writer.write(key, *card);
        if (!m_addedSets.contains(card->set))
            m_undo.cards.push_back(std::move(before));
    });
}

void CardUpdate::retire(std::vector<std::int64_t> revisions) {
    std::ranges::sort(revisions);
    revisions.erase(std::unique(revisions.begin(), revisions.end()), revisions.end());
    readCards(m_db, revisions, [this](std::int64_t revision, Card&& card) {
        m_db.run("UPDATE card_revisions SET is_current = 0 WHERE revision = ?", revision);
        m_undo.cards.push_back(std::move(card));
    });
}

std::optional<CardUpdate::Stored> CardUpdate::find(const std::string& set, const std::string& id) {
    sql::Rows row = m_db.select(
        "SELECT key, revision FROM cards LEFT JOIN card_revisions ON card = key AND is_current = 1 WHERE set_id = ? AND id = ?",
        set, id);
    return row.next() ? std::optional(Stored{row.id(), row.id()}) : std::nullopt;
}

} // namespace orbat::rows
