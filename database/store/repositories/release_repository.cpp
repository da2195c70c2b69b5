#include "database/store/repositories/release_repository.h"

#include "database/formats/sets/set_cells.h"
#include "database/store/rows/card_pictures.h"
#include "database/store/rows/card_rows.h"
#include "database/store/sql/connection.h"

#include <algorithm>

namespace orbat {
namespace {

/// The next five columns are a release's name, description, factions, traits and theme.
CardSet readReleasedSet(sql::Rows& row, const std::string& id) {
    CardSet set{.id = id, .name = row.text(), .description = row.text()};
    for (const SetColumn column : {SetColumn::Factions, SetColumn::Traits}) {
        if (!setSetCell(set, column, row.text()))
            throw sql::damage("releases");
    }
    set.theme = row.text();
    return set;
}

sql::Error noSuchRelease(const std::vector<Release>& releases, const std::string& version) {
    std::vector<Message> versions;
    for (const Release& release : releases)
        versions.push_back(Message::verbatim(release.version));
    return {0, msg("Releases", "The set has no release “%1”.").arg(version),
            releases.empty() ? msg("Releases", "Make a release first.")
                             : msg("Problem", "Use one of: %1.").arg(Message::joined(std::move(versions)))};
}

} // namespace

Result<std::vector<Release>> ReleaseRepository::of(const std::string& set) const {
    return m_db.read([&] {
        std::vector<Release> releases;
        for (sql::Rows row =
                 m_db.select("SELECT version, note, made_at FROM releases WHERE set_id = ? ORDER BY made_at, id", set);
             row.next();)
            releases.push_back({row.text(), row.text(), row.time()});
        return releases;
    });
}

Result<CataloguePtr> ReleaseRepository::contents(const std::string& set, const std::string& version) const {
    return m_db.read([&] {
        std::vector<CardSet> sets = rows::readSets(m_db);
        std::erase_if(sets, [&](const CardSet& other) { return other.id == set; });
        sql::Rows release = m_db.select(
            "SELECT id, name, description, factions, traits, theme FROM releases WHERE set_id = ? AND version = ?", set,
            version);
        if (!release.next())
            throw noSuchRelease(sql::require(of(set)), version);
        const std::int64_t id = release.id();
        sets.insert(sets.begin(), readReleasedSet(release, set));

        std::vector<std::int64_t> revisions;
        for (sql::Rows row = m_db.select("SELECT revision FROM release_cards WHERE release = ? ORDER BY revision", id);
             row.next();)
            revisions.push_back(row.id());
        std::vector<CatalogueCardPtr> cards;
        rows::readCards(m_db, revisions,
                        [&](std::int64_t, Card&& card) { cards.push_back(makeCatalogueCard(std::move(card))); });
        return std::make_shared<const Catalogue>(std::move(sets), std::move(cards), SetVersions{{set, version}});
    });
}

Result<> ReleaseRepository::add(const std::string& set, const Release& release,
                                const std::set<std::string>& leftOut) const {
    return m_db.write([&] {
        const std::vector<CardSet> sets = rows::readSets(m_db);
        const auto stored = std::ranges::find(sets, set, &CardSet::id);
        if (stored == sets.end())
            throw sql::Error{0, msg("Files", "There is no set “%1”.").arg(set)};
        if (m_db.number("SELECT 1 FROM releases WHERE set_id = ? AND version = ?", set, release.version))
            throw sql::Error{0, msg("Releases", "The set has a release “%1” already.").arg(release.version),
                             msg("Releases", "Give this one another version.")};

        const std::int64_t id = m_db.insert(
            "INSERT INTO releases VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", set, release.version, release.note,
            release.madeAt.isValid()
                ? release.madeAt.toMSecsSinceEpoch()
                : sql::newId(m_db.number("SELECT max(made_at) FROM releases WHERE set_id = ?", set)),
            stored->name, stored->description, setCellText(*stored, SetColumn::Factions),
            setCellText(*stored, SetColumn::Traits), stored->theme);
        m_db.run(
            "INSERT INTO release_cards SELECT ?, revision FROM cards JOIN card_revisions ON card = key WHERE set_id = ? AND is_current",
            id, set);
        for (const std::string& card : leftOut)
            m_db.run(
                "DELETE FROM release_cards WHERE release = ? AND revision IN (SELECT revision FROM cards JOIN card_revisions ON card = key WHERE set_id = ? AND id = ?)",
                id, set, card);
        m_db.countChange(sql::Topic::Cards);
    });
}

Result<> ReleaseRepository::remove(const std::string& set, const std::string& version) const {
    return m_db.write([&] {
        if (m_db.run("DELETE FROM releases WHERE set_id = ? AND version = ?", set, version) == 0)
            return;
        rows::dropUnusedPictures(m_db);
        m_db.countChange(sql::Topic::Cards);
    });
}

Result<SetVersions> ReleaseRepository::versions() const {
    return m_db.read([&] {
        SetVersions versions;
        if (!m_db.number("SELECT 1 FROM releases"))
            return versions;
        for (CardSet& set : rows::readSets(m_db)) {
            sql::Rows latest = m_db.select(
                "SELECT id, version, name, description, factions, traits, theme FROM releases WHERE set_id = ? ORDER BY made_at DESC, id DESC LIMIT 1",
                set.id);
            if (!latest.next())
                continue;
            const std::int64_t id = latest.id();
            const std::string version = latest.text();
            set.builtIn = false;
            const bool edited =
                readReleasedSet(latest, set.id) != set ||
                m_db.number(
                    "SELECT 1 FROM cards JOIN card_revisions revised ON card = key WHERE set_id = ? AND is_current != EXISTS (SELECT 1 FROM release_cards WHERE release = ? AND revision = revised.revision)",
                    set.id, id);
            versions[set.id] = edited ? version + '+' : version;
        }
        return versions;
    });
}

} // namespace orbat
