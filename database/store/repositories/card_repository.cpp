#include "database/store/repositories/card_repository.h"

#include "core/cards/editing/card_edits.h"
#include "core/support/try.h"
#include "database/store/rows/card_update.h"

#include "database/store/repositories/release_repository.h"
#include <algorithm>
#include <unordered_map>

namespace orbat {
namespace {

/// Two copies of a library number their revisions alike, so a card in memory is known by the time of saving too.
std::int64_t stampOf(std::int64_t revision, std::int64_t savedAt) {
    constexpr int revisionBits = 21;
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(savedAt) << revisionBits) ^ revision;
}

/// Reads the cards of rows that each give a revision and its time, except those that `previous` holds.
CataloguePtr makeCatalogue(sql::Connection& db, sql::Rows&& current, const Catalogue* previous) {
    std::unordered_map<std::int64_t, const CatalogueCardPtr*> known;
    if (previous != nullptr) {
        known.reserve(previous->size());
        for (const CatalogueCardPtr& card : previous->cards())
            known.emplace(card->revision, &card);
    }
    std::vector<CatalogueCardPtr> cards;
    std::vector<std::pair<std::int64_t, std::int64_t>> unknown; // Revision and stamp.
    while (current.next()) {
        const std::int64_t revision = current.id();
        const std::int64_t stamp = stampOf(revision, current.id());
        if (const auto found = known.find(stamp); found != known.end())
            cards.push_back(*found->second);
        else
            unknown.emplace_back(revision, stamp);
    }
    std::ranges::sort(unknown);
    std::vector<std::int64_t> revisions;
    for (const auto& [revision, stamp] : unknown)
        revisions.push_back(revision);
    auto next = unknown.begin();
    rows::readCards(db, revisions, [&](std::int64_t, Card&& card) {
        cards.push_back(makeCatalogueCard(std::move(card), (next++)->second));
    });
    return std::make_shared<const Catalogue>(rows::readSets(db), std::move(cards),
                                             sql::require(ReleaseRepository(db).versions()));
}

} // namespace

Result<CataloguePtr> CardRepository::load(const Catalogue* previous) const {
    return m_db.read([&] {
        return makeCatalogue(m_db, m_db.select("SELECT revision, saved_at FROM card_revisions WHERE is_current"),
                             previous);
    });
}

Result<CataloguePtr> CardRepository::loadPart(int others) const {
    return m_db.read([&] {
        return makeCatalogue(
            m_db,
            m_db.select(
                "SELECT revision, saved_at FROM card_revisions WHERE is_current = 1 AND card IN (SELECT card FROM deck_entries UNION SELECT card FROM format_side_cards) UNION SELECT * FROM (SELECT revision, saved_at FROM card_revisions WHERE is_current LIMIT ?)",
                others),
            nullptr);
    });
}

Result<std::int64_t> CardRepository::count() const {
    return m_db.read(
        [this] { return m_db.number("SELECT count(*) FROM card_revisions WHERE is_current").value_or(0); });
}

Result<CardChanges> CardRepository::apply(const CardChanges& changes, CardOrigin origin, Progress* progress) const {
    return m_db.write([&] { return rows::CardUpdate(m_db, changes, origin, progress).writeWithUndo(); });
}

Result<> CardRepository::write(const CardChanges& changes, CardOrigin origin, Progress* progress) const {
    return m_db.write([&] { rows::CardUpdate(m_db, changes, origin, progress).write(); });
}

Result<> CardRepository::applyBuiltIn(const CardSet& set, const std::vector<Card>& cards) const {
    return m_db.write([&] {
        if (m_db.number("SELECT 1 FROM sets WHERE id = ? AND edited AND (deleted OR NOT built_in)", set.id))
            return;
        CardChanges changes;
        if (!m_db.number("SELECT 1 FROM sets WHERE id = ? AND edited", set.id))
            changes.sets.push_back(set);
        for (const Card& card : cards) {
            // An edit that was taken back leaves the card as it was shipped, and so open to updates.
            const std::vector<CardRevision> past = sql::require(history(card.ref()));
            const auto shipped = std::ranges::find(past, CardOrigin::BuiltIn, &CardRevision::origin);
            if (past.empty() ||
                (shipped != past.end() && shipped->card == past.front().card &&
                 m_db.number("SELECT is_current FROM card_revisions WHERE revision = ?", past.front().revision) == 1))
                changes.cards.push_back(card);
        }
        rows::CardUpdate(m_db, changes, CardOrigin::BuiltIn, nullptr).write();
    });
}

Result<> CardRepository::orderSets(const std::vector<std::string>& ids, const std::vector<std::string>& base) const {
    return m_db.write([&] {
        std::vector<std::ptrdiff_t> placesInBase;
        for (const CardSet& set : rows::readSets(m_db)) {
            if (const auto place = std::ranges::find(base, set.id); place != base.end())
                placesInBase.push_back(place - base.begin());
        }
        if (!std::ranges::is_sorted(placesInBase))
            return;
        for (std::size_t i = 0; i < ids.size(); ++i)
            m_db.run("UPDATE sets SET rank = ? WHERE id = ?", i + 1, ids[i]);
        m_db.countChange(sql::Topic::Cards);
    });
}

Result<std::vector<CardRevision>> CardRepository::history(const CardRef& card) const {
    return m_db.read([&] {
        std::vector<CardRevision> past;
        std::vector<std::int64_t> revisions;
        for (
            sql::Rows row = m_db.select(
                "SELECT revision, saved_at, origin FROM cards JOIN card_revisions ON card = key WHERE set_id = ? AND id = ? ORDER BY revision",
                card.set, card.id);
            row.next();) {
            past.push_back({row.id(), row.time(), row.word<CardOrigin>()});
            revisions.push_back(past.back().revision);
        }
        auto next = past.begin();
        rows::readCards(m_db, revisions, [&next](std::int64_t, Card&& read) { (next++)->card = std::move(read); });
        std::ranges::reverse(past);
        return past;
    });
}

Result<HistoryMark> CardRepository::markHistory(const std::string& set) const {
    return m_db.read([&] {
        HistoryMark mark{m_db.number("SELECT max(revision) FROM card_revisions").value_or(0)};
        for (
            sql::Rows row = m_db.select(
                "SELECT id FROM cards WHERE set_id = ? AND NOT EXISTS (SELECT 1 FROM card_revisions WHERE card = key AND is_current = 1)",
                set);
            row.next();)
            mark.deleted.insert(row.text());
        return mark;
    });
}

Result<EarlierCards> CardRepository::earlier(const std::string& set, const std::optional<HistoryMark>& mark) const {
    return m_db.read([&] {
        EarlierCards cards;
        std::vector<std::int64_t> revisions;
        // SQLite takes the other columns from the row that has the maximum.
        for (
            sql::Rows row = m_db.select(
                "SELECT id, max(revision), is_current FROM cards JOIN card_revisions ON card = key WHERE set_id = ?1 AND iif(?2 IS NULL, origin = 'import', revision <= ?2) GROUP BY key",
                set, mark ? std::optional(mark->revision) : std::nullopt);
            row.next();) {
            std::string id = row.text();
            const std::int64_t revision = row.id();
            if (row.flag())
                cards.unchanged.insert(std::move(id));
            else if (!mark || !mark->deleted.contains(id))
                revisions.push_back(revision);
        }
        std::ranges::sort(revisions);
        rows::readCards(m_db, revisions, [&](std::int64_t, Card&& card) { cards.changed.push_back(std::move(card)); });
        return cards;
    });
}

Result<std::vector<CardRevision>> CardRepository::earlierPlayingVersions(const Card& card) const {
    ORBAT_TRY(const std::vector<CardRevision> all, history(card.ref()));
    ORBAT_TRY(const std::vector<CardSet> sets, m_db.read([&] { return rows::readSets(m_db); }));
    std::vector<CardRevision> versions;
    for (const CardRevision& version : all) {
        if (!playsAlike(version.card, versions.empty() ? card : versions.back().card, sets))
            versions.push_back(version);
    }
    if (versions.empty())
        return fail(msg("Lab", "“%1” has never been edited in a way that changes its play.").arg(card.name));
    return versions;
}

} // namespace orbat
