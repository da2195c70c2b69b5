#include "database/store/rows/card_rows.h"

namespace orbat::rows {
namespace {

std::vector<Label> readLabels(sql::Connection& db, const char* query, const std::string& set) {
    std::vector<Label> labels;
    for (sql::Rows row = db.select(query, set); row.next();)
        labels.push_back({row.text(), row.text(), row.text(), row.text()});
    return labels;
}

void writeLabels(sql::Connection& db, const char* declaration, const char* insertion, const std::string& set,
                 const std::vector<Label>& labels) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
        db.run(declaration, labels[i].id);
        db.run(insertion, set, i, labels[i].id, labels[i].name, labels[i].reminder, labels[i].color);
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
            db, "SELECT faction, name, reminder, color FROM set_factions WHERE set_id = ? ORDER BY position", set.id);
        set.traits = readLabels(
            db, "SELECT trait, name, reminder, color FROM set_traits WHERE set_id = ? ORDER BY position", set.id);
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
    db.run("DELETE FROM set_factions WHERE set_id = ?", set.id);
    db.run("DELETE FROM set_traits WHERE set_id = ?", set.id);
    writeLabels(db, "INSERT OR IGNORE INTO factions VALUES (?)", "INSERT INTO set_factions VALUES (?, ?, ?, ?, ?, ?)",
                set.id, set.factions);
    writeLabels(db, "INSERT OR IGNORE INTO traits VALUES (?)", "INSERT INTO set_traits VALUES (?, ?, ?, ?, ?, ?)",
                set.id, set.traits);
}

} // namespace orbat::rows
