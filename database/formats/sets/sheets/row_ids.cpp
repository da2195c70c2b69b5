#include "database/formats/sets/sheets/row_ids.h"

#include "core/cards/card_limits.h"
#include "core/cards/fields/cells.h"
#include "core/text/folding.h"
#include "database/formats/sets/fitted_text.h"

#include <algorithm>

namespace orbat {

IdentityColumns::IdentityColumns(const SheetTable& table)
    : m_id(table.columnOf(Field::Id)), m_name(table.columnOf(Field::Name)) {
    for (std::size_t index = 0; index < table.columns.size() && !m_number; ++index) {
        if (table.columns[index].target.is(Field::Custom) && customKey(table.columns[index].customName()) == "number")
            m_number = index;
    }
}

RowIdentity IdentityColumns::of(const PackedRow& row) const {
    const auto cell = [&](std::optional<std::size_t> column) {
        return column ? cleanText(row.cell(*column)) : std::string();
    };
    RowIdentity identity{cell(m_id), cell(m_name), cell(m_number)};
    if (identity.name.find_first_of("\n\t") != std::string::npos) // Wrapped by hand in its cell.
        identity.name = QString::fromStdString(identity.name).simplified().toStdString();
    return identity;
}

RowIds::RowIds(const Catalogue& catalogue, const std::string& setId, std::span<const SheetTable> tables)
    : m_catalogue(catalogue), m_setId(setId), m_ids(catalogue, setId) {
    bool anyLacksId = false;
    for (const bool reserving : {false, true}) {
        for (const SheetTable& table : tables) {
            const std::optional<std::size_t> column = table.columnOf(Field::Id);
            const IdentityColumns columns(table);
            for (const PackedRow& row : table.rows) {
                const bool hasId = column && !trimmed(row.cell(*column)).empty();
                anyLacksId = anyLacksId || !hasId;
                if (reserving && anyLacksId && hasId)
                    m_ids.reserve(columns.of(row).id, columns.of(row).name);
            }
        }
    }
    if (anyLacksId && catalogue.findSet(setId))
        findRenamedCards(tables);
}

/// Numbers tell nothing once the rows have been numbered afresh.
void RowIds::findRenamedCards(std::span<const SheetTable> tables) {
    std::unordered_map<std::string, std::string> numberByName;
    for (const SheetTable& table : tables) {
        const IdentityColumns columns(table);
        for (const PackedRow& row : table.rows) {
            if (RowIdentity identity = columns.of(row); !identity.number.empty())
                numberByName.emplace(fold(identity.name), std::move(identity.number));
        }
    }
    std::unordered_map<std::string, int> holders;
    for (const Card* card : numberByName.empty() ? std::vector<const Card*>() : m_catalogue.cardsOf(m_setId)) {
        const CustomField* number = findCustomField(*card, "number");
        const auto row = numberByName.find(fold(card->name));
        if (number && (++holders[number->value] > 1 || (row != numberByName.end() && row->second != number->value)))
            return m_vanishedByNumber.clear();
        if (number && row == numberByName.end())
            m_vanishedByNumber[number->value] = card;
    }
}

std::string RowIds::idOf(const RowIdentity& identity, RowTroubles& troubles, const Location& where) {
    std::string id = identity.id.empty() ? m_ids.idFor(identity.name) : identity.id;
    const auto vanished = m_vanishedByNumber.find(identity.number);
    if (identity.id.empty() && vanished != m_vanishedByNumber.end() && !m_catalogue.find({m_setId, id})) {
        const Card& former = *vanished->second;
        const std::string fix = troubles.findings.settle(
            {"rename:" + m_setId + '/' + former.id + '/' + id,
             {where, msg("Files", "“%1” has the number that “%2” had.").arg(identity.name).arg(former.name)},
             false,
             {{"same", msg("Files", "It is the same card, with a new name")},
              {"new", msg("Files", "It is another card")}},
             "same"});
        id = fix == "same" ? former.id : id;
        m_vanishedByNumber.erase(vanished);
    }
    if (id.empty() && !troubles.findings.isStrict())
        id = m_ids.idFor((where.sheet.empty() ? "row " : where.sheet + " row ") + std::to_string(where.line));
    if (!troubles.findings.isStrict())
        id = fittedLine(id, 2 * cardLimits::nameLength - 10); // Even a draft needs a sound one.
    return id.empty() || m_rowById.emplace(id, where.line).second ? id : settleTwin(id, identity.name, troubles, where);
}

std::string RowIds::settleTwin(const std::string& id, const std::string& name, RowTroubles& troubles,
                               const Location& where) {
    const std::string fix = troubles.raise(
        Field::Id, {"twins:" + m_setId,
                    {where, msg("Files", "The card in row %1 has the id “%2” too.").arg(m_rowById.at(id)).arg(id),
                     msg("Files", "Rename or remove one of them.")},
                    true,
                    {{"both", msg("Files", "Keep both cards")},
                     {std::string(fixes::leaveOut), msg("Files", "Leave out the later row")}},
                    "both"});
    while (fix != fixes::leaveOut) {
        std::string numbered = id + '-' + std::to_string(++m_twins[id] + 1);
        const Card* stored = m_catalogue.find({m_setId, numbered});
        if ((!stored || stored->name == name) && m_rowById.emplace(numbered, where.line).second) {
            m_ids.reserve(numbered);
            return numbered;
        }
    }
    return {};
}

} // namespace orbat
