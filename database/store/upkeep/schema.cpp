#include "database/store/upkeep/schema.h"

#include <array>

namespace orbat {
namespace {

// Times are milliseconds since 1970. Sets, cards and formats are marked as deleted and never erased, so that the
// history and the decks that name them stay whole.
constexpr const char* schemaVersion1 = R"sql(
CREATE TABLE change_counts (topic TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO change_counts VALUES ('cards', 0), ('decks', 0), ('formats', 0), ('games', 0);
CREATE TABLE settings (section TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (section, name));
CREATE TABLE pictures (key TEXT NOT NULL PRIMARY KEY, content BLOB NOT NULL);

CREATE TABLE sets (
    id TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL DEFAULT '', description TEXT NOT NULL DEFAULT '',
    theme TEXT NOT NULL DEFAULT '', rank INTEGER NOT NULL DEFAULT 0, built_in INTEGER NOT NULL DEFAULT 0,
    edited INTEGER NOT NULL DEFAULT 0, deleted INTEGER NOT NULL DEFAULT 1);
CREATE TABLE factions (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE traits (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE types (id TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO types VALUES ('infantry'), ('support'), ('tank'), ('bomber'), ('fighter'), ('ground'), ('air'), ('any');
CREATE TABLE set_factions (
    set_id TEXT NOT NULL REFERENCES sets, position INTEGER NOT NULL, faction TEXT NOT NULL REFERENCES factions,
    name TEXT NOT NULL, reminder TEXT NOT NULL, color TEXT NOT NULL, PRIMARY KEY (set_id, position));
CREATE TABLE set_traits (
    set_id TEXT NOT NULL REFERENCES sets, position INTEGER NOT NULL, trait TEXT NOT NULL REFERENCES traits,
    name TEXT NOT NULL, reminder TEXT NOT NULL, color TEXT NOT NULL, PRIMARY KEY (set_id, position));

CREATE TABLE cards (
    key INTEGER PRIMARY KEY, set_id TEXT NOT NULL REFERENCES sets, id TEXT NOT NULL, UNIQUE (set_id, id));
CREATE TABLE card_revisions (
    revision INTEGER PRIMARY KEY, card INTEGER NOT NULL REFERENCES cards, is_current INTEGER NOT NULL,
    saved_at INTEGER NOT NULL, origin TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL, deck_limit TEXT NOT NULL,
    side INTEGER NOT NULL, persistent INTEGER NOT NULL, faction TEXT NOT NULL REFERENCES factions,
    cost_factory INTEGER NOT NULL, cost_infrastructure INTEGER NOT NULL, cost_supply INTEGER NOT NULL,
    tech INTEGER NOT NULL, armor INTEGER NOT NULL, rules_note TEXT NOT NULL, flavor TEXT NOT NULL,
    art TEXT REFERENCES pictures, face TEXT REFERENCES pictures, silhouette TEXT NOT NULL);
CREATE INDEX revisions_of_card ON card_revisions (card, is_current);
CREATE TABLE card_resources (
    revision INTEGER NOT NULL REFERENCES card_revisions,
    role TEXT NOT NULL CHECK (role IN ('provides', 'use-cost')),
    resource TEXT NOT NULL, amount INTEGER NOT NULL, PRIMARY KEY (revision, role, resource)) WITHOUT ROWID;
CREATE TABLE card_types (
    revision INTEGER NOT NULL REFERENCES card_revisions, position INTEGER NOT NULL, type TEXT NOT NULL REFERENCES types,
    PRIMARY KEY (revision, position)) WITHOUT ROWID;
CREATE TABLE card_traits (
    revision INTEGER NOT NULL REFERENCES card_revisions, position INTEGER NOT NULL,
    trait TEXT NOT NULL REFERENCES traits, PRIMARY KEY (revision, position)) WITHOUT ROWID;
CREATE TABLE card_phases (
    revision INTEGER NOT NULL REFERENCES card_revisions, position INTEGER NOT NULL, phase TEXT NOT NULL,
    PRIMARY KEY (revision, position)) WITHOUT ROWID;
CREATE TABLE attacks (
    revision INTEGER NOT NULL REFERENCES card_revisions, position INTEGER NOT NULL, attack_range TEXT NOT NULL,
    token TEXT NOT NULL, inverse INTEGER NOT NULL, piercing INTEGER NOT NULL, count INTEGER NOT NULL,
    PRIMARY KEY (revision, position)) WITHOUT ROWID;
CREATE TABLE attack_targets (
    revision INTEGER NOT NULL, attack INTEGER NOT NULL, position INTEGER NOT NULL, type TEXT NOT NULL REFERENCES types,
    PRIMARY KEY (revision, attack, position), FOREIGN KEY (revision, attack) REFERENCES attacks) WITHOUT ROWID;
CREATE TABLE doctrine_slots (
    revision INTEGER NOT NULL REFERENCES card_revisions, defender INTEGER NOT NULL, extra INTEGER NOT NULL,
    position INTEGER NOT NULL, type TEXT NOT NULL REFERENCES types,
    PRIMARY KEY (revision, defender, extra, position)) WITHOUT ROWID;
CREATE TABLE effects (
    revision INTEGER NOT NULL REFERENCES card_revisions, breakthrough INTEGER NOT NULL, position INTEGER NOT NULL,
    moment TEXT NOT NULL, operation TEXT NOT NULL, amount INTEGER NOT NULL, resource TEXT NOT NULL, token TEXT NOT NULL,
    piercing INTEGER NOT NULL, trait TEXT REFERENCES traits, slot TEXT NOT NULL REFERENCES types, duration TEXT NOT NULL,
    target_side TEXT NOT NULL, target_line TEXT NOT NULL, target_type TEXT NOT NULL REFERENCES types,
    target_trait TEXT REFERENCES traits, target_kind TEXT, target_count INTEGER NOT NULL,
    PRIMARY KEY (revision, breakthrough, position)) WITHOUT ROWID;
CREATE TABLE custom_fields (
    revision INTEGER NOT NULL REFERENCES card_revisions, position INTEGER NOT NULL, name TEXT NOT NULL,
    value TEXT NOT NULL, PRIMARY KEY (revision, position)) WITHOUT ROWID;
CREATE TABLE sheet_cells (
    revision INTEGER PRIMARY KEY REFERENCES card_revisions, face_url TEXT NOT NULL, back_url TEXT NOT NULL,
    column_count INTEGER NOT NULL, row_count INTEGER NOT NULL, slot INTEGER NOT NULL);

CREATE TABLE formats (
    id TEXT NOT NULL PRIMARY KEY, name TEXT, rules TEXT, min_cards INTEGER, max_cards INTEGER, copy_limit INTEGER,
    min_doctrines INTEGER, single_faction INTEGER, mulligan INTEGER, active_hqs INTEGER, victory_points INTEGER,
    empty_deck_loses INTEGER, resource_decay INTEGER, round_cap INTEGER, field_limit INTEGER, front_reaches_all INTEGER,
    built_in INTEGER NOT NULL DEFAULT 0, edited INTEGER NOT NULL DEFAULT 0, deleted INTEGER NOT NULL DEFAULT 1);
CREATE TABLE format_restrictions (
    format TEXT NOT NULL REFERENCES formats, position INTEGER NOT NULL, card_name TEXT NOT NULL,
    copies INTEGER NOT NULL, PRIMARY KEY (format, position));
CREATE TABLE format_sets (
    format TEXT NOT NULL REFERENCES formats, position INTEGER NOT NULL, set_id TEXT NOT NULL REFERENCES sets,
    PRIMARY KEY (format, position));
CREATE TABLE format_side_cards (
    format TEXT NOT NULL REFERENCES formats, position INTEGER NOT NULL, card INTEGER NOT NULL REFERENCES cards,
    PRIMARY KEY (format, position));

CREATE TABLE decks (id INTEGER PRIMARY KEY, built_in TEXT UNIQUE, edited INTEGER NOT NULL, deleted_at INTEGER);
-- The version without a label is the deck as it is now.
CREATE TABLE deck_versions (
    id INTEGER PRIMARY KEY, deck INTEGER NOT NULL REFERENCES decks, label TEXT, saved_at INTEGER NOT NULL,
    name TEXT NOT NULL, format TEXT NOT NULL REFERENCES formats, notes TEXT NOT NULL, game_guid TEXT NOT NULL);
CREATE INDEX versions_of_deck ON deck_versions (deck);
CREATE TABLE deck_entries (
    version INTEGER NOT NULL REFERENCES deck_versions ON DELETE CASCADE, maybe INTEGER NOT NULL,
    position INTEGER NOT NULL, card INTEGER REFERENCES cards, name TEXT NOT NULL, count INTEGER NOT NULL,
    guid TEXT NOT NULL, PRIMARY KEY (version, maybe, position)) WITHOUT ROWID;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, title TEXT NOT NULL, finished INTEGER NOT NULL,
    saved_at INTEGER NOT NULL, document BLOB NOT NULL);
)sql";

constexpr const char* schemaVersion2 = R"sql(
-- Each change adds a random mark. A file that lacks a mark which it once had has been replaced by another.
CREATE TABLE change_marks (number INTEGER PRIMARY KEY, mark INTEGER NOT NULL);
INSERT INTO change_marks VALUES (1, random());

DROP INDEX revisions_of_card;
CREATE INDEX revisions_of_card ON card_revisions (card, is_current, saved_at);
CREATE INDEX revisions_with_art ON card_revisions (art) WHERE art IS NOT NULL;
CREATE INDEX revisions_with_face ON card_revisions (face) WHERE face IS NOT NULL;
-- The fields of a card that have no column, each as the text of its cell.
CREATE TABLE card_values (
    revision INTEGER NOT NULL REFERENCES card_revisions, field TEXT NOT NULL, value TEXT NOT NULL,
    PRIMARY KEY (revision, field)) WITHOUT ROWID;
ALTER TABLE set_traits ADD ability TEXT NOT NULL DEFAULT '';
ALTER TABLE sheet_cells ADD unique_back INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sheet_cells ADD sideways INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sheet_cells ADD shape INTEGER NOT NULL DEFAULT 0;

CREATE TABLE picture_crops (
    picture TEXT NOT NULL PRIMARY KEY REFERENCES pictures ON DELETE CASCADE, original TEXT NOT NULL REFERENCES pictures,
    x INTEGER NOT NULL, y INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL);
CREATE INDEX crops_of_original ON picture_crops (original);
-- Pictures that were added for a card which has not been saved yet. They are kept for a while, though unused.
CREATE TABLE waiting_pictures (
    picture TEXT NOT NULL PRIMARY KEY REFERENCES pictures ON DELETE CASCADE, added_at INTEGER NOT NULL);
INSERT INTO waiting_pictures SELECT key, 0 FROM pictures;
UPDATE sets SET theme = '' WHERE deleted;

ALTER TABLE formats ADD initiative_alternates INTEGER NOT NULL DEFAULT 1;
ALTER TABLE formats ADD resources_arrive_spent INTEGER NOT NULL DEFAULT 1;
ALTER TABLE formats ADD spent_removed_first INTEGER NOT NULL DEFAULT 1;
ALTER TABLE formats ADD discard_from_line INTEGER NOT NULL DEFAULT 0;
ALTER TABLE formats ADD doctrines_once_a_round INTEGER NOT NULL DEFAULT 1;
ALTER TABLE formats ADD units_attack_once_a_round INTEGER NOT NULL DEFAULT 1;
ALTER TABLE formats ADD breakthrough_pins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE formats ADD reveal_attackers INTEGER NOT NULL DEFAULT 1;
ALTER TABLE format_restrictions ADD card INTEGER REFERENCES cards;
ALTER TABLE deck_versions ADD sections TEXT NOT NULL DEFAULT '';
ALTER TABLE deck_entries ADD section TEXT NOT NULL DEFAULT '';
)sql";

constexpr const char* schemaVersion3 = R"sql(
-- A named version of a set. Its factions and traits are JSON, as in a spreadsheet's cell.
CREATE TABLE releases (
    id INTEGER PRIMARY KEY, set_id TEXT NOT NULL REFERENCES sets, version TEXT NOT NULL, note TEXT NOT NULL,
    made_at INTEGER NOT NULL, name TEXT NOT NULL, description TEXT NOT NULL, factions TEXT NOT NULL,
    traits TEXT NOT NULL, theme TEXT NOT NULL, UNIQUE (set_id, version));
CREATE TABLE release_cards (
    release INTEGER NOT NULL REFERENCES releases ON DELETE CASCADE, revision INTEGER NOT NULL REFERENCES card_revisions,
    PRIMARY KEY (release, revision)) WITHOUT ROWID;
CREATE INDEX releases_of_revision ON release_cards (revision);
CREATE TABLE deck_tags (
    deck INTEGER NOT NULL REFERENCES decks, position INTEGER NOT NULL, tag TEXT NOT NULL,
    PRIMARY KEY (deck, position)) WITHOUT ROWID;
-- The games that count for a deck's record. `cards` is a digest of its list then; `result` is NULL until the game ends.
CREATE TABLE deck_games (
    game TEXT NOT NULL, seat INTEGER NOT NULL, deck INTEGER NOT NULL REFERENCES decks, name TEXT NOT NULL,
    cards TEXT NOT NULL, began_at INTEGER NOT NULL, result TEXT CHECK (result IN ('win', 'loss', 'draw')),
    PRIMARY KEY (game, seat)) WITHOUT ROWID;
CREATE INDEX games_of_deck ON deck_games (deck, cards);
DROP TABLE picture_crops;
DELETE FROM settings WHERE section = 'linked-file-snapshots';
)sql";

constexpr std::array scriptsInOrder{schemaVersion1, schemaVersion2, schemaVersion3};

} // namespace

std::span<const char* const> schemaScripts() {
    return scriptsInOrder;
}

} // namespace orbat
