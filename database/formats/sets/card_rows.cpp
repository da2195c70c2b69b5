#include "database/formats/sets/card_rows.h"

#include "core/cards/card_limits.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/sets/set_cells.h"
#include "database/formats/tables/table_reader.h"

#include <algorithm>
#include <set>

namespace orbat {
namespace {

bool isFieldColumn(const SheetColumn& column) {
    return column.target.value_or(Field::Custom) != Field::Custom;
}

bool identifiesCards(const SheetColumn& column) {
    return column.target == Field::Name || column.target == Field::Id;
}

std::ptrdiff_t filledCells(const TableRow& row) {
    return std::ranges::count_if(row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); });
}

/// A comment, or the sums below a table.
bool isAside(const TableRow& row) {
    if (row.cell(0).starts_with("# "))
        return filledCells(row) == 1;
    const auto hasWords = [](const std::string& cell) {
        return cell.find_first_not_of("0123456789.,- ") != std::string::npos;
    };
    return std::ranges::count_if(row.cells, hasWords) == 1 && isTotalLabel(*std::ranges::find_if(row.cells, hasWords));
}

class CardRowReader {
public:
    CardRowReader(const std::string& fileName, const SetReading& reading) : m_reading(reading) {
        m_rows.fileName = fileName;
    }

    Result<CardRows> read(QByteArray bytes) {
        const auto isHeading = [this](std::string_view cell) {
            return findField(cell) || m_reading.mapping.contains(fold(cell));
        };
        Result<> read =
            readTable(std::move(bytes), {m_rows.fileName, isHeading, [this](const TableRow& row) { return take(row); },
                                         &m_reading.progress, m_reading.encoding, &m_rows.warnings})
                .and_then([this] { return settleHeader(); });
        offerColumns();
        if (!read) {
            m_rows.problems.insert(m_rows.problems.end(), read.error().begin(), read.error().end());
            return fail(std::move(m_rows.problems));
        }
        if (m_rows.sheets.empty() && !m_likelyColumns.empty()) {
            return fail(m_likelyHeader, msg("Files", "No column is headed “name”."),
                        msg("Files", "Give the column of card names that heading, or map it to that field."));
        }
        if (m_rows.sheets.empty())
            return fail({m_rows.fileName}, msg("Files", "There are no cards in it."));
        return std::move(m_rows);
    }

private:
    enum class Stage : std::uint8_t { SeekingHeader, ReadingCards, SkippingSheet };

    Result<> take(const TableRow& row) {
        if (row.sheet != m_sheet) {
            ORBAT_CHECK(settleHeader());
            m_sheet = row.sheet;
            m_stage = Stage::SeekingHeader;
        }
        if (m_stage != Stage::SeekingHeader)
            return m_stage == Stage::ReadingCards ? takeCard(row) : Result<>();
        m_topRows.push_back(row);
        return std::ssize(m_topRows) < headerSearchRows ? Result<>() : settleHeader();
    }

    /// The header is the row near the top that names the most fields, so titles and notes may stand above it.
    Result<> settleHeader() {
        const std::vector<TableRow> top = std::exchange(m_topRows, {});
        if (top.empty())
            return {};
        const auto fieldsNamed = [&](const TableRow& row) {
            const std::vector<SheetColumn> columns = mapColumns(row.cells, m_reading.mapping);
            return std::ranges::any_of(columns, identifiesCards) ? std::ranges::count_if(columns, isFieldColumn) : 0;
        };
        const auto header = std::ranges::max_element(top, {}, fieldsNamed);
        if (fieldsNamed(*header) == 0) {
            skipSheet(top);
            return {};
        }
        takeHeader(*header);
        for (auto row = header + 1; row != top.end(); ++row)
            ORBAT_CHECK(takeCard(*row));
        return {};
    }

    void skipSheet(const std::vector<TableRow>& top) {
        m_stage = Stage::SkippingSheet;
        m_rows.warnings.push_back({{m_rows.fileName, 0, 0, true, m_sheet},
                                   msg("Files", "No column is headed “name”."),
                                   msg("Files", "It is left out.")});
        if (!m_likelyColumns.empty())
            return;
        const auto widest = std::ranges::max_element(top, {}, filledCells);
        m_likelyHeader = widest->place(m_rows.fileName);
        m_likelyColumns = mapColumns(widest->cells, m_reading.mapping);
        for (std::size_t index = 0; widest + 1 != top.end() && index < m_likelyColumns.size(); ++index)
            m_likelyColumns[index].sample = widest[1].cell(index);
    }

    void takeHeader(const TableRow& header) {
        m_stage = Stage::ReadingCards;
        m_header = header.cells;
        m_unheaded.clear();
        CardRows::Sheet& sheet =
            m_rows.sheets.emplace_back(CardRows::Sheet{m_sheet, mapColumns(header.cells, m_reading.mapping)});
        std::map<std::string, std::size_t> taken;
        for (std::size_t index = 0; index < sheet.columns.size(); ++index) {
            const SheetColumn& column = sheet.columns[index];
            if (!column.target)
                continue;
            const Location where = header.place(m_rows.fileName, index);
            const auto [first, isNew] = taken.emplace(
                isFieldColumn(column) ? std::string(spell(*column.target)) : ':' + column.customName(), index);
            if (!isNew) {
                m_rows.problems.push_back({where,
                                           msg("Files", "“%1” repeats column %2.")
                                               .arg(column.heading)
                                               .arg(columnLetters(static_cast<int>(first->second) + 1)),
                                           msg("Files", "Rename or remove one of them.")});
            }
            sheet.given.set(static_cast<std::size_t>(*column.target));
            // A column of abilities replaces the custom field that version 1 made of it.
            if (column.target == Field::Custom || column.target == Field::Ability)
                sheet.customNames.insert(column.customName());
        }
        warnOfNearMisses(header, sheet);
    }

    void warnOfNearMisses(const TableRow& header, const CardRows::Sheet& sheet) {
        for (std::size_t index = 0; index < sheet.columns.size(); ++index) {
            const std::string& heading = sheet.columns[index].heading;
            if (sheet.columns[index].target != Field::Custom || m_reading.mapping.contains(fold(heading)))
                continue;
            if (Message remedy = suggestField(heading, sheet.given); !remedy.empty()) {
                m_rows.warnings.push_back({header.place(m_rows.fileName, index),
                                           msg("Files", "“%1” is kept as a custom field.").arg(heading),
                                           std::move(remedy)});
            }
        }
    }

    Result<> takeCard(const TableRow& row) {
        if (isAside(row) || row.cells == m_header)
            return {};
        if (std::ssize(m_rows.cards) >= limits::cardsInFile)
            return tooManyCards(row.place(m_rows.fileName), limits::cardsInFile);
        std::vector<SheetColumn>& columns = m_rows.sheets.back().columns;
        if (isLeftOut(row, columns))
            return {};
        Card card;
        CardRows::Origin origin{m_rows.sheets.size() - 1, row.number};
        bool hasCardCell = false;
        for (std::size_t index = 0; index < row.cells.size(); ++index) {
            const bool holdsNumbers =
                index < columns.size() && isFieldColumn(columns[index]) && isNumberField(*columns[index].target);
            const std::string number = holdsNumbers ? row.numberCell(index) : std::string();
            const std::string& text = holdsNumbers ? number : row.cells[index];
            if (trimmed(text).empty())
                continue;
            if (index >= columns.size() || columns[index].heading.empty()) {
                takeUnheadedCell(row, index);
                continue;
            }
            SheetColumn& column = columns[index];
            if (column.sample.empty())
                column.sample = excerpt(text);
            hasCardCell = hasCardCell || column.target.has_value();
            Result<> taken = row.checkCell(index, m_rows.fileName);
            if (!taken && !isFieldColumn(column) && !column.setColumn) { // No rule depends on it.
                if (column.target)
                    warn({row.place(m_rows.fileName, index), taken.error().front().cause,
                          msg("Files", "It is left out.")});
                continue;
            }
            if (column.target)
                origin.signedCosts.note(*column.target, text);
            const bool mayBeWords = taken && (column.target == Field::Effects || column.target == Field::Breakthrough);
            if (taken)
                taken = takeCell(card, column, text);
            if (!taken && mayBeWords) {
                origin.worded.push_back({*column.target, text, std::move(taken.error())});
                continue;
            }
            for (const Problem& problem : taken ? Problems() : taken.error()) {
                m_rows.problems.push_back({row.place(m_rows.fileName, index), problem.cause, problem.remedy});
                origin.unreadable.set(static_cast<std::size_t>(column.target.value_or(Field::Custom)));
            }
        }
        if (hasCardCell) {
            m_rows.cards.push_back(std::move(card));
            m_rows.origins.push_back(origin);
        }
        return std::ssize(m_rows.problems) < limits::problemsReported ? Result<>() : tooManyProblems(m_rows.fileName);
    }

    /// A card whose name is struck out has been cut, and one cell merged across a row heads the cards below it.
    bool isLeftOut(const TableRow& row, const std::vector<SheetColumn>& columns) {
        for (std::size_t index = 0; index < row.details.size(); ++index) {
            const bool named = index < columns.size() && identifiesCards(columns[index]);
            const bool cut = named && row.details[index].state == CellState::StruckOut &&
                             (columns[index].target == Field::Name ||
                              !m_rows.sheets.back().given[static_cast<std::size_t>(Field::Name)]);
            if (cut || (row.details[index].spansColumns && filledCells(row) == 1)) {
                warn({row.place(m_rows.fileName),
                      cut ? msg("Files", "The card’s name is struck out.")
                          : msg("Files", "This row is a heading across the columns."),
                      msg("Files", "It is left out.")});
                return true;
            }
        }
        return false;
    }

    void warn(Problem problem) {
        if (std::ssize(m_rows.warnings) < limits::problemsReported)
            m_rows.warnings.push_back(std::move(problem));
    }

    Result<> takeCell(Card& card, const SheetColumn& column, const std::string& text) {
        if (column.setColumn)
            return takeSetCell(*column.setColumn, text);
        if (column.target == Field::Custom &&
            std::ssize(card.custom) <= cardLimits::customFields) // One more is refused.
            setCustomValue(card, column.customName(), text);
        if (!isFieldColumn(column))
            return {};
        if (column.target == Field::Name &&
            text.find_first_of("\n\t") != std::string::npos) // Wrapped by hand in its cell.
            return setCell(card, Field::Name, QString::fromStdString(text).simplified().toStdString());
        return setCell(card, *column.target, text);
    }

    Result<> takeSetCell(SetColumn column, const std::string& text) {
        const auto [first, isNew] = m_setCells.try_emplace(column, text);
        if (isNew)
            return setSetCell(m_rows.set, column, text);
        if (column != SetColumn::Id || !m_reading.setId.empty() || first->second == text ||
            fold(first->second) == fold(text))
            return {};
        const std::string earlier = std::exchange(first->second, text);
        return fail(msg("Files", "The file names two sets, “%1” and “%2”.").arg(excerpt(earlier)).arg(excerpt(text)),
                    msg("Files", "Choose one set for all its cards, or split the file."));
    }

    void takeUnheadedCell(const TableRow& row, std::size_t index) {
        const bool slipped = row.sheet.empty() && index >= m_header.size(); // As have the cells before it, probably.
        if (!slipped && !m_unheaded.insert(index).second)
            return;
        (slipped ? m_rows.problems : m_rows.warnings)
            .push_back({row.place(m_rows.fileName, index), msg("Files", "This column has no heading."),
                        slipped ? msg("Files", "Put quotation marks around cells that hold the separator.")
                                : msg("Files", "It is left out.")});
    }

    void offerColumns() const {
        if (!m_reading.columns)
            return;
        std::set<std::string> seen{""};
        const auto offer = [&](const std::vector<SheetColumn>& columns) {
            std::ranges::copy_if(columns, std::back_inserter(*m_reading.columns), [&](const SheetColumn& column) {
                return !column.setColumn && seen.insert(fold(column.heading)).second;
            });
        };
        for (const CardRows::Sheet& sheet : m_rows.sheets)
            offer(sheet.columns);
        if (m_rows.sheets.empty())
            offer(m_likelyColumns);
    }

    const SetReading& m_reading;
    CardRows m_rows;
    std::map<SetColumn, std::string> m_setCells;
    Location m_likelyHeader; // For when no sheet has a header that Orbat knows.
    std::vector<SheetColumn> m_likelyColumns;

    std::string m_sheet;
    Stage m_stage = Stage::SeekingHeader;
    std::vector<TableRow> m_topRows;
    std::vector<std::string> m_header;
    std::set<std::size_t> m_unheaded;
};

} // namespace

Location CardRows::place(std::size_t card, Field field, int item) const {
    const Sheet& sheet = sheets[origins[card].sheet];
    const auto column = std::ranges::find_if(sheet.columns, [&](const SheetColumn& candidate) {
        if (candidate.target != field || field != Field::Custom)
            return candidate.target == field;
        return item >= 0 &&
               cleanText(candidate.customName()) == cards[card].custom[static_cast<std::size_t>(item)].name;
    });
    const bool located = column != sheet.columns.end();
    return {fileName, origins[card].row, located ? static_cast<int>(column - sheet.columns.begin()) + 1 : 0, true,
            sheet.name};
}

Result<CardRows> readCardRows(QByteArray bytes, const std::string& fileName, const SetReading& reading) {
    return CardRowReader(fileName, reading).read(std::move(bytes));
}

} // namespace orbat
