#include "database/store/rows/restriction_rows.h"

#include "core/text/folding.h"

#include <algorithm>
#include <map>
#include <set>

namespace orbat::rows {
namespace {

struct RestrictionRow {
    std::string format;
    std::int64_t position;
    int copies;
};

std::set<std::string> foldedNamesInUse(sql::Connection& db) {
    std::set<std::string> names;
    for (sql::Rows row = db.select("SELECT name FROM card_revisions WHERE is_current"); row.next();)
        names.insert(fold(row.text()));
    return names;
}

/// The editor saves as one types, so a card can bear another's name for a moment: "Panzer I" on the way to "Panzer IV".
bool onlyBorrowedName(sql::Connection& db, const Rename& rename) {
    sql::Rows first =
        db.select("SELECT name FROM card_revisions WHERE card = ? ORDER BY revision LIMIT 1", rename.card);
    return first.next() && fold(first.text()) != fold(rename.formerName);
}

} // namespace

std::vector<Restriction> readRestrictions(sql::Connection& db, const std::string& format) {
    std::vector<Restriction> restrictions;
    std::map<std::string, std::size_t> indexByName;
    for (
        sql::Rows row = db.select(
            "SELECT coalesce((SELECT name FROM card_revisions WHERE card = r.card ORDER BY revision DESC LIMIT 1), card_name), copies FROM format_restrictions r WHERE format = ? ORDER BY position",
            format);
        row.next();) {
        Restriction restriction{row.text(), row.integer()};
        // Renames can bring two restrictions to one name. The stricter holds.
        const auto [known, isNew] = indexByName.try_emplace(fold(restriction.name), restrictions.size());
        if (isNew)
            restrictions.push_back(std::move(restriction));
        else
            restrictions[known->second].copies = std::min(restrictions[known->second].copies, restriction.copies);
    }
    return restrictions;
}

void followRenames(sql::Connection& db, const std::vector<Rename>& renames) {
    if (renames.empty())
        return;
    std::multimap<std::string, RestrictionRow> byName;
    for (sql::Rows row =
             db.select("SELECT card_name, format, position, copies FROM format_restrictions WHERE card IS NULL");
         row.next();) {
        std::string name = fold(row.text());
        byName.emplace(std::move(name), RestrictionRow{row.text(), row.id(), row.integer()});
    }
    std::set<std::int64_t> tied;
    for (sql::Rows row = db.select("SELECT card FROM format_restrictions WHERE card IS NOT NULL"); row.next();)
        tied.insert(row.id());

    std::set<std::string> namesInUse;
    bool changed = false;
    for (const Rename& rename : renames) {
        changed = changed || tied.contains(rename.card);
        const auto [first, last] = byName.equal_range(fold(rename.formerName));
        if (first == last)
            continue;
        if (namesInUse.empty())
            namesInUse = foldedNamesInUse(db);
        const bool othersKeepName = namesInUse.contains(first->first);
        if (othersKeepName && onlyBorrowedName(db, rename))
            continue;
        for (auto named = first; named != last; ++named) {
            const RestrictionRow& restriction = named->second;
            const bool moved =
                !othersKeepName &&
                db.run("UPDATE format_restrictions SET card = ? WHERE format = ? AND position = ? AND card IS NULL",
                       rename.card, restriction.format, restriction.position) > 0;
            if (!moved)
                db.run(
                    "INSERT INTO format_restrictions (format, position, card_name, copies, card) SELECT format, max(position) + 1, ?, ?, ? FROM format_restrictions WHERE format = ?",
                    rename.formerName, restriction.copies, rename.card, restriction.format);
        }
        changed = true;
    }
    if (changed)
        db.countChange(sql::Topic::Formats);
}

} // namespace orbat::rows
