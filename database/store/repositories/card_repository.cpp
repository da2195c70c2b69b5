#include "database/store/repositories/card_repository.h"

#include "core/cards/editing/card_edits.h"
#include "core/support/try.h"
#include "database/store/rows/card_update.h"

#include <algorithm>

namespace orbat {
namespace {

std::vector<std::int64_t> allIds(sql::Rows&& rows) {
    std::vector<std::int64_t> ids;
    while (rows.next())
        ids.push_back(rows.id());
    std::ranges::sort(ids);
    return ids;
}

CataloguePtr makeCatalogue(sql::Connection& db, const std::vector<std::int64_t>& toRead,
                           std::vector<CatalogueCardPtr> cards) {
    cards.reserve(cards.size() + toRead.size());
    rows::readCards(db, toRead, [&cards](std::int64_t revision, Card&& card) {
        cards.push_back(makeCatalogueCard(std::move(card), revision));
    });
    return std::make_shared<const Catalogue>(rows::readSets(db), std::move(cards));
}

} // namespace

Result<CataloguePtr> CardRepository::load(const Catalogue* previous) const {
    return m_db.read([&] {
        std::vector<std::int64_t> revisions =
            allIds(m_db.select("SELECT revision FROM card_revisions WHERE is_current"));
        std::vector<CatalogueCardPtr> kept;
        if (previous != nullptr) {
            std::vector<bool> known(revisions.size());
            for (const CatalogueCardPtr& card : previous->cards()) {
                const auto found = std::ranges::lower_bound(revisions, card->revision);
                if (found != revisions.end() && *found == card->revision) {
                    known[static_cast<std::size_t>(found - revisions.begin())] = true;
                    kept.push_back(card);
                }
            }
            std::vector<std::int64_t> unknown;
            for (std::size_t i = 0; i < revisions.size(); ++i) {
                if (!known[i])
                    unknown.push_back(revisions[i]);
            }
            revisions = std::move(unknown);
        }
        return makeCatalogue(m_db, revisions, std::move(kept));
    });
}

Result<CataloguePtr> CardRepository::loadPart(int others) const {
    return m_db.read([&] {
        return makeCatalogue(
            m_db,
            allIds(m_db.select(
                "SELECT revision FROM card_revisions WHERE is_current = 1 AND card IN (SELECT card FROM deck_entries UNION SELECT card FROM format_side_cards) UNION SELECT * FROM (SELECT revision FROM card_revisions WHERE is_current LIMIT ?)",
                others)),
            {});
    });
}

Result<std::int64_t> CardRepository::count() const {
    return m_db.read(
        [this] { return m_db.number("SELECT count(*) FROM card_revisions WHERE is_current").value_or(0); });
}

Result<CardChanges> CardRepository::apply(const CardChanges& changes, CardOrigin origin, Progress* progress) const {
    return m_db.write([&] { return rows::CardUpdate(m_db, origin, progress).apply(changes); });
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
        rows::CardUpdate(m_db, CardOrigin::BuiltIn, nullptr).apply(changes);
    });
}

Result<> CardRepository::orderSets(const std::vector<std::string>& ids) const {
    return m_db.write([&] {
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

Result<std::vector<CardRevision>> CardRepository::earlierPlayingVersions(const Card& card) const {
    ORBAT_TRY(const std::vector<CardRevision> all, history(card.ref()));
    std::vector<CardRevision> versions;
    for (const CardRevision& version : all) {
        if (!playsAlike(version.card, versions.empty() ? card : versions.back().card))
            versions.push_back(version);
    }
    if (versions.empty())
        return fail(msg("Lab", "“%1” has never been edited in a way that changes its play.").arg(card.name));
    return versions;
}

} // namespace orbat
