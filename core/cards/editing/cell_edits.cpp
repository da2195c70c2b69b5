#include "core/cards/editing/cell_edits.h"

#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/card_edits.h"
#include "core/cards/editing/shorthand.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/fields/typed_text.h"

#include <algorithm>
#include <set>

namespace orbat {
namespace {

constexpr std::size_t mostRowProblems = 200;

void reportCell(Problems& problems, int row, Message column, const Problem& problem) {
    problems.push_back({{.line = row, .inTable = true},
                        msg("RulesText", "%1: %2").arg(std::move(column)).arg(problem.cause),
                        problem.remedy});
}

void setCells(Card& card, const RowEdit& row, std::span<const CardSet> sets, Problems& problems) {
    const auto set = [&](Card& target, const CellEdit& cell) {
        const Result<> result = setCell(target, cell.column.field, expandShorthand(cell.column.field, cell.text, sets));
        for (const Problem& problem : result ? Problems() : result.error())
            reportCell(problems, row.row, cell.column.label(), problem);
    };
    // The kind goes first, as changing it clears other fields.
    for (const CellEdit& cell : row.cells) {
        if (Card typed{.kind = card.kind}; cell.column.field == Field::Kind) {
            set(typed, cell);
            card = withKind(std::move(card), typed.kind);
        }
    }
    SignedCosts signedCosts;
    bool statesProvides = false;
    for (const CellEdit& cell : row.cells) {
        signedCosts.note(cell.column.field, cell.text);
        statesProvides = statesProvides || cell.column.field == Field::Provides;
        if (cell.column.field == Field::Custom)
            setCustomValue(card, cell.column.customName, cell.text);
        else if (cell.column.field != Field::Kind && (cell.column.field != Field::Id || row.card == nullptr))
            set(card, cell);
    }
    const Result<> moved = signedCosts.moveToProvides(card, statesProvides ? card.provides : Resources{});
    for (const Problem& problem : moved ? Problems() : moved.error())
        reportCell(problems, row.row, nameOf(Field::Provides), problem);
}

const Card* cardOfRow(const RowEdit& row, const std::string& set, const Catalogue& catalogue) {
    const auto textIn = [&](Field field) {
        const auto cell = std::ranges::find(row.cells, CardColumn{field}, &CellEdit::column);
        return cell != row.cells.end() ? cleanText(cell->text) : std::string();
    };
    if (const std::string id = textIn(Field::Id); !id.empty())
        return catalogue.find({set, id});
    for (const CatalogueCardPtr& entry : catalogue.named(textIn(Field::Name))) {
        if (entry->card.set == set)
            return &entry->card;
    }
    return nullptr;
}

} // namespace

Message CardColumn::label() const {
    return field == Field::Custom ? Message::verbatim(customName) : nameOf(field);
}

std::string CardColumn::textOf(const Card& card) const {
    return field == Field::Custom ? std::string(customValue(card, customName)) : cellText(card, field);
}

Result<std::vector<Card>> editRows(std::span<const RowEdit> rows, const std::string& set, const Catalogue& catalogue) {
    std::vector<Card> cards;
    Problems problems;
    std::set<std::string> newIds;
    std::set<const Card*> edited;
    const auto taken = [&](const std::string& id) {
        return newIds.contains(id) || catalogue.find({set, id}) != nullptr;
    };
    for (const RowEdit& row : rows) {
        const std::size_t earlier = problems.size();
        if (earlier >= mostRowProblems)
            break;
        Card card = row.card != nullptr ? *row.card : Card{.set = set, .types = {UnitType::Infantry}};
        setCells(card, row, catalogue.sets(), problems);
        if (row.card == nullptr && (card.id.empty() || taken(card.id)))
            card.id = freeId(card.name, taken);
        if (row.card == nullptr)
            newIds.insert(card.id);
        else if (!edited.insert(row.card).second)
            problems.push_back(
                {{.line = row.row, .inTable = true}, msg("CardChecks", "“%1” is given twice.").arg(card.name)});
        finishRow(card);
        for (const FieldProblem& problem :
             problems.size() == earlier ? checkCard(card, catalogue.sets()) : FieldProblems())
            problems.push_back(problem.at({.line = row.row, .inTable = true}));
        if (row.card == nullptr || card != *row.card)
            cards.push_back(std::move(card));
    }
    if (!problems.empty())
        return fail(std::move(problems));
    return cards;
}

std::optional<std::vector<RowEdit>> rowsUnderHeader(const CellBlock& block, const HeaderColumns& columns,
                                                    const std::string& set, const Catalogue& catalogue) {
    const auto namesCards = [](const std::optional<CardColumn>& one) {
        return one && (one->field == Field::Name || one->field == Field::Id);
    };
    if (block.size() < 2 || std::ranges::none_of(columns, namesCards))
        return std::nullopt;
    std::vector<RowEdit> rows;
    for (std::size_t line = 1; line < block.size(); ++line) {
        RowEdit row{.row = static_cast<int>(line) + 1};
        for (std::size_t i = 0; i < columns.size(); ++i) {
            // The cells of pictures name files, which only an import can read.
            if (columns[i] && rowOf(columns[i]->field).role != FieldRole::Picture)
                row.cells.push_back({*columns[i], i < block[line].size() ? block[line][i] : ""});
        }
        row.card = cardOfRow(row, set, catalogue);
        if (std::ranges::any_of(row.cells, [](const CellEdit& cell) { return !cleanText(cell.text).empty(); }))
            rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace orbat
