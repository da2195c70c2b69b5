#include "core/cards/fields/cells.h"
#include "database/formats/sets/set_cells.h"
#include "database/formats/sets/set_writers.h"

#include <set>

namespace orbat {

TableSource cardTable(const CardSet& set, std::span<const Card* const> cards) {
    std::set<std::string> customNames;
    for (const Card* card : cards) {
        for (const CustomField& field : card->custom)
            customNames.insert(field.name);
    }
    std::vector<SetColumn> setColumns;
    const std::vector<Field> fields = columnsFor(cards);
    std::vector<std::string> header;
    for (const Field field : fields)
        header.emplace_back(spell(field));
    for (const std::string& name : customNames)
        header.push_back(customHeading(name));
    for (const SetColumn column : allOf<SetColumn>()) {
        if (!setCellText(set, column).empty()) {
            setColumns.push_back(column);
            header.emplace_back(spell(column));
        }
    }
    const auto row = [&set, cards, fields, customNames, setColumns](std::size_t index) {
        const Card* card = cards.empty() ? nullptr : cards[index];
        std::vector<std::string> cells;
        for (const Field field : fields)
            cells.push_back(card ? cellText(*card, field) : std::string());
        for (const std::string& name : customNames)
            cells.emplace_back(customValue(*card, name));
        for (const SetColumn column : setColumns)
            cells.push_back(index == 0 || column == SetColumn::Id ? setCellText(set, column) : std::string());
        return cells;
    };
    return {std::move(header), std::max<std::size_t>(cards.size(), 1), row};
}

} // namespace orbat
