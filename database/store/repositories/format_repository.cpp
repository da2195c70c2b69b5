#include "database/store/repositories/format_repository.h"

#include "core/decks/deck.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/store/merging.h"
#include "database/store/rows/card_rows.h"
#include "database/store/rows/restriction_rows.h"

namespace orbat {
namespace {

GameOptions readFormatOptions(sql::Connection& db, const std::string& format) {
    sql::Rows row = db.select(
        "SELECT mulligan, initiative_alternates, resources_arrive_spent, spent_removed_first, active_hqs, discard_from_line, doctrines_once_a_round, units_attack_once_a_round, breakthrough_pins, reveal_attackers, victory_points, empty_deck_loses, resource_decay, round_cap, field_limit, front_reaches_all FROM formats WHERE id = ?",
        format);
    if (!row.next())
        return {};
    return {.mulligan = row.flag(),
            .initiativeAlternates = row.flag(),
            .resourcesArriveSpent = row.flag(),
            .spentRemovedFirst = row.flag(),
            .activeHqs = row.integer(),
            .scrapping = row.flag(),
            .doctrinesOnceARound = row.flag(),
            .unitsAttackOnceARound = row.flag(),
            .breakthroughPins = row.flag(),
            .attackersTurnUp = row.flag(),
            .victoryPoints = row.integer(),
            .emptyDeckLoses = row.flag(),
            .resourceDecay = row.flag(),
            .roundCap = row.integer(),
            .fieldLimit = row.flag(),
            .frontReachesAll = row.flag()};
}

void writeFormatOptions(sql::Connection& db, const std::string& format, const GameOptions& options) {
    db.run(
        "UPDATE formats SET mulligan = ?, initiative_alternates = ?, resources_arrive_spent = ?, spent_removed_first = ?, active_hqs = ?, discard_from_line = ?, doctrines_once_a_round = ?, units_attack_once_a_round = ?, breakthrough_pins = ?, reveal_attackers = ?, victory_points = ?, empty_deck_loses = ?, resource_decay = ?, round_cap = ?, field_limit = ?, front_reaches_all = ? WHERE id = ?",
        options.mulligan, options.initiativeAlternates, options.resourcesArriveSpent, options.spentRemovedFirst,
        options.activeHqs, options.scrapping, options.doctrinesOnceARound, options.unitsAttackOnceARound,
        options.breakthroughPins, options.attackersTurnUp, options.victoryPoints, options.emptyDeckLoses,
        options.resourceDecay, options.roundCap, options.fieldLimit, options.frontReachesAll, format);
}

void readFormatLists(sql::Connection& db, Format& format) {
    format.restrictions = rows::readRestrictions(db, format.id);
    for (sql::Rows row = db.select("SELECT set_id FROM format_sets WHERE format = ? ORDER BY position", format.id);
         row.next();)
        format.sets.push_back(row.text());
    for (sql::Rows row = db.select(
             "SELECT set_id, id FROM format_side_cards JOIN cards ON key = card WHERE format = ? ORDER BY position",
             format.id);
         row.next();)
        format.sideCards.push_back({row.text(), row.text()});
}

void writeFormatRows(sql::Connection& db, const Format& format, bool builtIn) {
    db.run("INSERT OR IGNORE INTO formats (id) VALUES (?)", format.id);
    db.run(
        "UPDATE formats SET name = ?, rules = ?, min_cards = ?, max_cards = ?, copy_limit = ?, min_doctrines = ?, single_faction = ?, built_in = max(built_in, ?), edited = ?, deleted = 0 WHERE id = ?",
        format.name, format.rules, format.minCards, format.maxCards, format.copyLimit, format.minDoctrines,
        format.singleFaction, builtIn, !builtIn, format.id);
    writeFormatOptions(db, format.id, format.options);
    db.run("DELETE FROM format_restrictions WHERE format = ?", format.id);
    db.run("DELETE FROM format_sets WHERE format = ?", format.id);
    db.run("DELETE FROM format_side_cards WHERE format = ?", format.id);
    for (std::size_t i = 0; i < format.restrictions.size(); ++i)
        db.run("INSERT INTO format_restrictions (format, position, card_name, copies) VALUES (?, ?, ?, ?)", format.id,
               i, format.restrictions[i].name, format.restrictions[i].copies);
    for (std::size_t i = 0; i < format.sets.size(); ++i) {
        db.run("INSERT OR IGNORE INTO sets (id) VALUES (?)", format.sets[i]);
        db.run("INSERT INTO format_sets VALUES (?, ?, ?)", format.id, i, format.sets[i]);
    }
    for (std::size_t i = 0; i < format.sideCards.size(); ++i)
        db.run("INSERT INTO format_side_cards VALUES (?, ?, ?)", format.id, i, rows::cardKey(db, format.sideCards[i]));
    db.countChange(sql::Topic::Formats);
}

} // namespace

Result<std::vector<Format>> FormatRepository::all() const {
    return m_db.read([this] {
        std::vector<Format> formats;
        for (
            sql::Rows row = m_db.select(
                "SELECT id, name, rules, min_cards, max_cards, copy_limit, min_doctrines, single_faction, built_in FROM formats WHERE NOT deleted ORDER BY id != ?, name COLLATE NOCASE",
                standardFormat);
            row.next();) {
            formats.push_back({.id = row.text(),
                               .name = row.text(),
                               .rules = row.word<RuleSet>(),
                               .minCards = row.integer(),
                               .maxCards = row.integer(),
                               .copyLimit = row.integer(),
                               .minDoctrines = row.integer(),
                               .singleFaction = row.flag(),
                               .builtIn = row.flag()});
            formats.back().options = readFormatOptions(m_db, formats.back().id);
            readFormatLists(m_db, formats.back());
        }
        return formats;
    });
}

Result<Format> FormatRepository::get(std::string_view id) const {
    ORBAT_TRY(const std::vector<Format> formats, all());
    for (const auto field : {&Format::id, &Format::name}) {
        for (const Format& format : formats) {
            if (fold(format.*field) == fold(id))
                return format;
        }
    }
    std::vector<std::string_view> ids;
    for (const Format& format : formats)
        ids.push_back(format.id);
    return fail(msg("Library", "There is no format “%1”.").arg(id), suggestWord(id, ids));
}

Result<> FormatRepository::save(const Format& format) const {
    return m_db.write([&] { writeFormatRows(m_db, format, false); });
}

Result<> FormatRepository::update(const Format& base, const Format& edited) const {
    return m_db.write([&] {
        const std::vector<Format> formats = sql::require(all());
        const auto stored = std::ranges::find(formats, edited.id, &Format::id);
        sql::require(save(stored == formats.end() ? edited : mergeFormats(base, edited, *stored)));
    });
}

Result<> FormatRepository::remove(const std::string& id) const {
    if (id == standardFormat)
        return fail(msg("Library", "The standard format cannot be deleted."));
    return m_db.write([&] {
        m_db.run("UPDATE formats SET deleted = 1, edited = 1 WHERE id = ?", id);
        m_db.countChange(sql::Topic::Formats);
    });
}

Result<> FormatRepository::applyBuiltIn(const Format& format) const {
    return m_db.write([&] {
        if (!m_db.number("SELECT 1 FROM formats WHERE id = ? AND edited", format.id))
            writeFormatRows(m_db, format, true);
    });
}

} // namespace orbat
