#include "core/cards/card_limits.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/fields/typed_text.h"
#include "database/formats/sets/fitted_text.h"
#include "database/formats/sets/sheets/row_reader.h"

namespace orbat {

Card draftOfRow(const RowContext& context, const Card& read) {
    const SheetTable& table = context.table;
    Card draft = context.stored ? *context.stored : Card{.set = read.set, .id = read.id, .kind = Kind::Draft};
    draft.art.clear(); // These hold paths until the pictures are read.
    draft.face.clear();
    if (!context.stored || table.columnOf(Field::Faction))
        draft.faction = read.faction;
    if (!read.name.empty() || !context.stored)
        draft.name = fittedLine(read.name.empty() ? read.id : read.name, cardLimits::nameLength);

    // A draft has no ability, so its face shows the rules as its text.
    std::optional<std::size_t> printed = table.columnOf(Field::Text);
    for (const Field field : {Field::Ability, Field::Effects})
        printed = printed ? printed : table.columnOf(field);

    for (std::size_t index = 0; index < std::max(context.row.cells.size(), table.columns.size()); ++index) {
        const SheetColumn column = index < table.columns.size() ? table.columns[index] : SheetColumn();
        const ColumnTarget target = column.target;
        const std::string_view cell =
            meansNothing(context.row.cell(index)) ? std::string_view() : context.row.cell(index);
        const bool keptWhole = target.is(Field::Name) ? draft.name == read.name
                               : target.is(Field::Id) ? draft.id == read.id
                                                      : target.is(Field::Faction) && read.faction != neutralFaction;
        if (keptWhole || column.setColumn || target.facet == Facet::Copies ||
            (!target.field && !column.heading.empty()))
            continue;
        if (index == printed)
            draft.text = fittedText(cell, cardLimits::textLength);
        else if (target.is(Field::Flavor))
            draft.flavor = fittedText(cell, cardLimits::textLength);
        else if (target.is(Field::Art) || target.is(Field::Face))
            (target.is(Field::Art) ? draft.art : draft.face) = fittedLine(cell, cardLimits::pathLength);
        else if (const std::string name = fittedLine(column.customName(), cardLimits::nameLength);
                 std::ssize(draft.custom) < cardLimits::customFields)
            setCustomValue(draft,
                           name.empty() || name == "<<" ? "Column " + columnLetters(static_cast<int>(index) + 1) : name,
                           fittedText(cell, cardLimits::textLength));
    }
    return draft;
}

} // namespace orbat
