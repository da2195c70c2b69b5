#include "database/store/rows/card_rows.h"

namespace orbat::rows {
namespace {

std::vector<Label> readLabels(sql::Connection& db, const char* query, const std::string& set) {
    std::vector<Label> labels;
    for (sql::Rows row = db.select(query, set); row.next();)
        labels.push_back({row.text(), row.text(), row.text(), row.text(), row.text()});
    return labels;
}

void writeLabels(sql::Connection& db, const CardSet& set) {
    db.run("DELETE FROM set_factions WHERE set_id = ?", set.id);
    for (std::size_t i = 0; i < set.factions.size(); ++i) {
        const Label& faction = set.factions[i];
        db.run("INSERT OR IGNORE INTO factions VALUES (?)", faction.id);
        db.run("INSERT INTO set_factions VALUES (?, ?, ?, ?, ?, ?)", set.id, i, faction.id, faction.name,
               faction.reminder, faction.color);
    }
    db.run("DELETE FROM set_traits WHERE set_id = ?", set.id);
    for (std::size_t i = 0; i < set.traits.size(); ++i) {
        const Label& trait = set.traits[i];
        db.run("INSERT OR IGNORE INTO traits VALUES (?)", trait.id);
        db.run("INSERT INTO set_traits VALUES (?, ?, ?, ?, ?, ?, ?)", set.id, i, trait.id, trait.name, trait.reminder,
               trait.color, trait.ability);
    }
}

} // namespace

std::vector<CardSet> readSets(sql::Connection& db) {
    std::vector<CardSet> sets;
    for (sql::Rows row =
             db.select("SELECT id, name, description, theme, built_in FROM sets WHERE NOT deleted ORDER BY rank, id");
         row.next();)
        sets.push_back({.id = row.text(),
                        .name = row.text(),
                        .description = row.text(),
                        .theme = row.text(),
                        .builtIn = row.flag()});
    for (CardSet& set : sets) {
        set.factions = readLabels(
            db, "SELECT faction, name, reminder, color, '' FROM set_factions WHERE set_id = ? ORDER BY position",
            set.id);
        set.traits = readLabels(
            db, "SELECT trait, name, reminder, color, ability FROM set_traits WHERE set_id = ? ORDER BY position",
            set.id);
    }
    return sets;
}

void writeSet(sql::Connection& db, const CardSet& set, CardOrigin origin) {
    const bool builtIn = origin == CardOrigin::BuiltIn;
    db.run("INSERT OR IGNORE INTO sets (id) VALUES (?)", set.id);
    // Rank 0 is a set that was only ever named. A deleted set that comes back keeps its place.
    db.run(
        builtIn
            ? "UPDATE sets SET built_in = 1, rank = (SELECT max(max(rank), 0) + 1 FROM sets) WHERE id = ? AND rank = 0"
            : "UPDATE sets SET rank = (SELECT min(min(rank), 0) - 1 FROM sets) WHERE id = ? AND rank = 0",
        set.id);
    db.run("UPDATE sets SET name = ?, description = ?, theme = ?, edited = ?, deleted = 0 WHERE id = ?", set.name,
           set.description, set.theme, !builtIn, set.id);
    writeLabels(db, set);
}

} // namespace orbat::rows
