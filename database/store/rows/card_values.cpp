#include "core/cards/fields/cells.h"
#include "database/store/rows/card_rows.h"

#include <algorithm>

namespace orbat::rows {
namespace {

/// These have columns or tables of their own, which `CardWriter::write` and `readCards` name.
constexpr std::array fieldsWithColumns{Field::Id,           Field::Name,    Field::Kind,           Field::Faction,
                                       Field::Types,        Field::Factory, Field::Infrastructure, Field::Supply,
                                       Field::Tech,         Field::Armor,   Field::Traits,         Field::Attacks,
                                       Field::Provides,     Field::UseCost, Field::Attacker,       Field::Defender,
                                       Field::Breakthrough, Field::Phases,  Field::Persistent,     Field::Effects,
                                       Field::Deck,         Field::Side,    Field::Text,           Field::Flavor,
                                       Field::Art,          Field::Face,    Field::Silhouette,     Field::Tabletop};

} // namespace

void writeOtherValues(sql::Connection& db, std::int64_t revision, const Card& card) {
    for (const Field field : allOf<Field>()) {
        if (std::ranges::count(fieldsWithColumns, field) == 0 && !hasDefault(card, field))
            db.run("INSERT INTO card_values VALUES (?, ?, ?)", revision, field, cellText(card, field));
    }
}

void readOtherValue(sql::Rows& row, Card& card) {
    const auto field = row.word<Field>();
    if (!setCell(card, field, row.text()))
        throw sql::damage("card_values");
}

} // namespace orbat::rows
