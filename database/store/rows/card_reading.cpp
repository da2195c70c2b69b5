#include "core/cards/operations.h"
#include "core/cards/triggers.h"
#include "database/store/rows/card_rows.h"

#include <algorithm>

// Each query takes a batch of revisions as one JSON array.
#define ORBAT_IN_BATCH " WHERE revision IN (SELECT value FROM json_each(?)) "

namespace orbat::rows {
namespace {

/// The cards of some revisions, filled in table by table.
class CardBatch {
public:
    CardBatch(sql::Connection& db, std::span<const std::int64_t> revisions)
        : m_db(db), m_revisions(revisions), m_cards(revisions.size()) {
        for (const std::int64_t revision : revisions)
            m_list += (m_list.empty() ? "[" : ",") + std::to_string(revision);
        m_list += ']';
    }

    std::vector<Card> read() {
        readMainRows();
        readLists();
        readAttacks();
        readEffects();
        return std::move(m_cards);
    }

private:
    /// The query's first column is the revision.
    template <class Fill>
    void forEachRow(const char* query, Fill fill) {
        for (sql::Rows row = m_db.select(query, m_list); row.next();)
            fill(m_cards[static_cast<std::size_t>(std::ranges::lower_bound(m_revisions, row.id()) -
                                                  m_revisions.begin())],
                 row);
    }

    void readMainRows() {
        forEachRow(
            "SELECT revision, set_id, id, name, kind, deck_limit, side, persistent, faction, cost_factory, cost_infrastructure, cost_supply, tech, armor, rules_note, flavor, art, face, silhouette FROM card_revisions JOIN cards ON key = card" ORBAT_IN_BATCH,
            [](Card& card, sql::Rows& row) {
                card.set = row.text();
                card.id = row.text();
                card.name = row.text();
                card.kind = row.word<Kind>();
                card.deck = row.word<DeckLimit>();
                card.side = row.flag();
                card.persistent = row.flag();
                card.faction = row.text();
                card.cost = {row.integer(), row.integer(), row.integer()};
                card.tech = row.integer();
                card.armor = row.integer();
                card.text = row.text();
                card.flavor = row.text();
                card.art = row.text();
                card.face = row.text();
                card.silhouette = row.text();
            });
        forEachRow("SELECT revision, role, resource, amount FROM card_resources" ORBAT_IN_BATCH,
                   [](Card& card, sql::Rows& row) {
                       Resources& resources = row.text() == "provides" ? card.provides : card.useCost;
                       const auto resource = row.word<Resource>();
                       resources[resource] = row.integer();
                   });
        forEachRow(
            "SELECT revision, face_url, back_url, column_count, row_count, slot, unique_back, sideways, shape FROM sheet_cells" ORBAT_IN_BATCH,
            [](Card& card, sql::Rows& row) {
                card.tabletop = {row.text(),    row.text(), row.integer(), row.integer(),
                                 row.integer(), row.flag(), row.flag(),    row.integer()};
            });
        forEachRow("SELECT revision, field, value FROM card_values" ORBAT_IN_BATCH,
                   [](Card& card, sql::Rows& row) { readOtherValue(row, card); });
    }

    void readLists() {
        forEachRow("SELECT revision, type FROM card_types" ORBAT_IN_BATCH "ORDER BY revision, position",
                   [](Card& card, sql::Rows& row) { card.types.push_back(row.word<UnitType>()); });
        forEachRow("SELECT revision, trait FROM card_traits" ORBAT_IN_BATCH "ORDER BY revision, position",
                   [](Card& card, sql::Rows& row) { card.traits.push_back(row.text()); });
        forEachRow("SELECT revision, phase FROM card_phases" ORBAT_IN_BATCH "ORDER BY revision, position",
                   [](Card& card, sql::Rows& row) { card.phases.push_back(row.word<Phase>()); });
        forEachRow("SELECT revision, name, value FROM custom_fields" ORBAT_IN_BATCH "ORDER BY revision, position",
                   [](Card& card, sql::Rows& row) {
                       card.custom.push_back({row.text(), row.text()});
                   });
        forEachRow("SELECT revision, defender, extra, type FROM doctrine_slots" ORBAT_IN_BATCH
                   "ORDER BY revision, defender, extra, position",
                   [](Card& card, sql::Rows& row) {
                       Slots& side = row.flag() ? card.defender : card.attacker;
                       std::vector<UnitClass>& line = row.flag() ? side.extra : side.front;
                       line.push_back(row.word<UnitClass>());
                   });
    }

    void readAttacks() {
        forEachRow("SELECT revision, attack_range, token, inverse, piercing, count FROM attacks" ORBAT_IN_BATCH
                   "ORDER BY revision, position",
                   [](Card& card, sql::Rows& row) {
                       card.attacks.push_back(
                           {row.word<Range>(), row.word<Token>(), row.flag(), row.integer(), row.integer()});
                   });
        forEachRow("SELECT revision, attack, type FROM attack_targets" ORBAT_IN_BATCH
                   "ORDER BY revision, attack, position",
                   [](Card& card, sql::Rows& row) {
                       const auto attack = static_cast<std::size_t>(row.id());
                       if (attack >= card.attacks.size())
                           throw sql::damage("attack_targets");
                       card.attacks[attack].targets.push_back(row.word<UnitClass>());
                   });
    }

    void readEffects() {
        forEachRow(
            "SELECT revision, breakthrough, moment, operation, amount, resource, token, piercing, trait, slot, target_side, target_line, target_type, target_trait, target_kind, target_count, duration FROM effects" ORBAT_IN_BATCH
            "ORDER BY revision, breakthrough, position",
            [](Card& card, sql::Rows& row) {
                std::vector<Effect>& list = row.flag() ? card.breakthrough : card.effects;
                list.push_back({.trigger = row.word<Trigger>(),
                                .operation = row.word<Operation>(),
                                .amount = row.integer(),
                                .resource = row.word<Resource>(),
                                .token = row.word<Token>(),
                                .piercing = row.integer(),
                                .trait = row.text(),
                                .slot = row.word<UnitClass>(),
                                .selector = {row.word<Side>(), row.word<Line>(), row.word<UnitClass>(), row.text(),
                                             row.optionalWord<Kind>(), row.integer()},
                                .duration = row.word<Duration>()});
            });
    }

    sql::Connection& m_db;
    std::span<const std::int64_t> m_revisions;
    std::vector<Card> m_cards;
    std::string m_list;
};

} // namespace

void readCards(sql::Connection& db, std::span<const std::int64_t> revisions,
               const std::function<void(std::int64_t, Card&&)>& take) {
    constexpr std::size_t batchSize = 2048;
    for (std::size_t first = 0; first < revisions.size(); first += batchSize) {
        const auto batch = revisions.subspan(first, std::min(batchSize, revisions.size() - first));
        std::vector<Card> cards = CardBatch(db, batch).read();
        for (std::size_t i = 0; i < cards.size(); ++i)
            take(batch[i], std::move(cards[i]));
    }
}

} // namespace orbat::rows

#undef ORBAT_IN_BATCH
