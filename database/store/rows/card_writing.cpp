#include "core/cards/operations.h"
#include "core/cards/triggers.h"
#include "database/store/rows/card_rows.h"

namespace orbat::rows {

std::int64_t cardKey(sql::Connection& db, const CardRef& card) {
    if (const auto key = db.number("SELECT key FROM cards WHERE set_id = ? AND id = ?", card.set, card.id))
        return *key;
    db.run("INSERT OR IGNORE INTO sets (id) VALUES (?)", card.set);
    return db.insert("INSERT INTO cards (set_id, id) VALUES (?, ?)", card.set, card.id);
}

void CardWriter::write(std::int64_t key, const Card& card) {
    declareNames(card);
    const std::int64_t revision = m_db.insert(
        "INSERT INTO card_revisions VALUES (NULL, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", key,
        m_time, m_origin, card.name, card.kind, card.deck, card.side, card.persistent, card.faction, card.cost.factory,
        card.cost.infrastructure, card.cost.supply, card.tech, card.armor, card.text, card.flavor,
        sql::nullIfEmpty(card.art), sql::nullIfEmpty(card.face), card.silhouette);

    for (const Resource resource : allOf<Resource>()) {
        if (card.provides[resource] != 0)
            m_db.run("INSERT INTO card_resources VALUES (?, 'provides', ?, ?)", revision, resource,
                     card.provides[resource]);
        if (card.useCost[resource] != 0)
            m_db.run("INSERT INTO card_resources VALUES (?, 'use-cost', ?, ?)", revision, resource,
                     card.useCost[resource]);
    }
    for (std::size_t i = 0; i < card.types.size(); ++i)
        m_db.run("INSERT INTO card_types VALUES (?, ?, ?)", revision, i, card.types[i]);
    for (std::size_t i = 0; i < card.traits.size(); ++i)
        m_db.run("INSERT INTO card_traits VALUES (?, ?, ?)", revision, i, card.traits[i]);
    for (std::size_t i = 0; i < card.phases.size(); ++i)
        m_db.run("INSERT INTO card_phases VALUES (?, ?, ?)", revision, i, card.phases[i]);
    for (std::size_t i = 0; i < card.custom.size(); ++i)
        m_db.run("INSERT INTO custom_fields VALUES (?, ?, ?, ?)", revision, i, card.custom[i].name,
                 card.custom[i].value);
    if (const SheetCell& cell = card.tabletop; cell != SheetCell())
        m_db.run(
            "INSERT INTO sheet_cells (revision, face_url, back_url, column_count, row_count, slot, unique_back, sideways, shape) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            revision, cell.faceUrl, cell.backUrl, cell.columns, cell.rows, cell.slot, cell.uniqueBack, cell.sideways,
            cell.shape);
    writeOtherValues(m_db, revision, card);
    writeAttacks(revision, card);
    writeSlots(revision, false, card.attacker);
    writeSlots(revision, true, card.defender);
    writeEffects(revision, false, card.effects);
    writeEffects(revision, true, card.breakthrough);
}

void CardWriter::declareNames(const Card& card) {
    const auto declareTrait = [this](const std::string& trait) {
        if (!trait.empty() && m_knownTraits.insert(trait).second)
            m_db.run("INSERT OR IGNORE INTO traits VALUES (?)", trait);
    };
    if (m_knownFactions.insert(card.faction).second)
        m_db.run("INSERT OR IGNORE INTO factions VALUES (?)", card.faction);
    for (const std::string& trait : card.traits)
        declareTrait(trait);
    for (const std::vector<Effect>* effects : {&card.effects, &card.breakthrough}) {
        for (const Effect& effect : *effects) {
            declareTrait(effect.trait);
            declareTrait(effect.selector.trait);
        }
    }
}

void CardWriter::writeAttacks(std::int64_t revision, const Card& card) {
    for (std::size_t i = 0; i < card.attacks.size(); ++i) {
        const Attack& attack = card.attacks[i];
        m_db.run("INSERT INTO attacks VALUES (?, ?, ?, ?, ?, ?, ?)", revision, i, attack.range, attack.token,
                 attack.inverse, attack.piercing, attack.count);
        for (std::size_t target = 0; target < attack.targets.size(); ++target)
            m_db.run("INSERT INTO attack_targets VALUES (?, ?, ?, ?)", revision, i, target, attack.targets[target]);
    }
}

void CardWriter::writeSlots(std::int64_t revision, bool defender, const Slots& slots) {
    for (const bool extra : {false, true}) {
        const std::vector<UnitClass>& line = extra ? slots.extra : slots.front;
        for (std::size_t i = 0; i < line.size(); ++i)
            m_db.run("INSERT INTO doctrine_slots VALUES (?, ?, ?, ?, ?)", revision, defender, extra, i, line[i]);
    }
}

void CardWriter::writeEffects(std::int64_t revision, bool breakthrough, const std::vector<Effect>& effects) {
    for (std::size_t i = 0; i < effects.size(); ++i) {
        const Effect& effect = effects[i];
        const Selector& target = effect.selector;
        m_db.run("INSERT INTO effects VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", revision,
                 breakthrough, i, effect.trigger, effect.operation, effect.amount, effect.resource, effect.token,
                 effect.piercing, sql::nullIfEmpty(effect.trait), effect.slot, effect.duration, target.side,
                 target.line, target.type, sql::nullIfEmpty(target.trait), target.kind, target.count);
    }
}

} // namespace orbat::rows
