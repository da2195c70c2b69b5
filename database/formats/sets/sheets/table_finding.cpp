#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"
#include "database/formats/io/refusals.h"
#include "database/formats/sets/sheets/headings.h"
#include "database/formats/sets/sheets/sheet_table.h"

#include "core/cards/fields/phrase_words.h"
#include <algorithm>

namespace orbat {
namespace {

/// Rows that are a header: one, or two where headings such as "Cost" stand above groups of others.
struct HeaderRows {
    std::size_t first = 0;
    std::size_t last = 0;
    std::vector<std::string> headings{};
    int score = 0; // The different things that its headings name; 0 unless the cards' names or ids are one.
};

std::vector<std::string> joinedHeadings(const PackedRow& upper, const PackedRow& lower) {
    std::vector<std::string> headings;
    std::string group;
    for (std::size_t column = 0; column < std::max(upper.size(), lower.size()); ++column) {
        const std::string above = cleanText(upper.cell(column));
        const std::string below = cleanText(lower.cell(column));
        if (!above.empty())
            group = below.empty() || below == above ? std::string() : above;
        const std::string both = group + ' ' + below;
        headings.push_back(below.empty() ? above : !group.empty() && !meaningsOfHeading(both).empty() ? both : below);
    }
    return headings;
}

/// The others are blanked, so that each keeps its letter.
std::vector<std::string> onlyColumns(std::vector<std::string> cells, std::size_t from, std::size_t to) {
    cells.resize(std::min(to, cells.size()));
    std::fill_n(cells.begin(), std::min(from, cells.size()), std::string());
    return cells;
}

void addPart(SheetTable& table, TableRow row, std::size_t from, std::size_t to) {
    row.cells = onlyColumns(std::move(row.cells), from, to);
    if (PackedRow part(row); part.filledCells() > 0)
        table.rows.push_back(std::move(part));
}

/// A row without a name, just below a card, that has only more attacks, traits or rules goes on with that card.
void joinContinuedRows(SheetTable& table) {
    const auto continues = [&](const PackedRow& row) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const ColumnTarget target = column < table.columns.size() ? table.columns[column].target : ColumnTarget();
            if (!trimmed(row.cell(column)).empty() && !target.holdsAttacks() && !target.is(Field::Traits) &&
                !target.is(Field::Ability))
                return false;
        }
        return true;
    };
    if (table.exported || std::ranges::none_of(table.rows, continues))
        return;
    std::deque<PackedRow> rows = std::exchange(table.rows, {});
    const auto goesOn = [&](std::size_t next) {
        return next < rows.size() && rows[next].number() == rows[next - 1].number() + 1 && continues(rows[next]);
    };
    TableRow card;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].filledCells() < 2 || !goesOn(index + 1)) {
            table.rows.push_back(std::move(rows[index]));
            continue;
        }
        rows[index].unpackInto(card);
        while (goesOn(index + 1)) {
            const PackedRow& row = rows[++index];
            card.cells.resize(std::max(card.cells.size(), row.size()));
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (!trimmed(row.cell(column)).empty())
                    appendListed(card.cells[column], "\n", row.cell(column));
            }
        }
        table.rows.emplace_back(card);
    }
}

class TableFinder {
public:
    TableFinder(const std::string& fileName, const SetReading& reading, Findings& findings, Problems& warnings,
                Problems& problems)
        : m_fileName(fileName), m_reading(reading), m_findings(findings), m_warnings(warnings), m_problems(problems) {}

    Result<std::vector<SheetTable>> read(QByteArray bytes) {
        const auto isHeading = [this](std::string_view cell) {
            return findField(cell) || m_reading.mapping.contains(fold(cell)) || !meaningsOfHeading(cell).empty();
        };
        ORBAT_CHECK(
            readTable(std::move(bytes), {m_fileName, isHeading, [this](const TableRow& row) { return take(row); },
                                         &m_reading.progress, m_reading.encoding, &m_warnings}));
        endSheet();
        takeTablesWithoutNames();
        offerColumns();
        if (m_tables.empty() && !m_nameless.empty())
            return fail(m_nameless.front().place(m_fileName, m_nameless.front().headerRow),
                        msg("Files", "No column is headed “name”."),
                        msg("Files", "Give the column of card names that heading, or map it to that field."));
        if (m_tables.empty())
            return fail({m_fileName}, msg("Files", "There are no cards in it."));
        for (const SheetTable& table : m_nameless)
            m_findings.note(table.place(m_fileName, 0),
                            msg("Files", "This tab has no column of names, so it is left out."));
        for (SheetTable& table : m_tables) {
            table.preamble.insert(table.preamble.end(), m_looseNotes.begin(), m_looseNotes.end());
            checkColumns(table);
            joinContinuedRows(table);
        }
        return std::move(m_tables);
    }

private:
    Result<> take(const TableRow& row) {
        if (row.sheet != m_sheet)
            endSheet();
        m_sheet = row.sheet;
        if (++m_rowsTaken > limits::cardsInFile + headerSearchRows)
            return tooManyCards(row.place(m_fileName), limits::cardsInFile);
        m_rows.emplace_back(row);
        return {};
    }

    [[nodiscard]] HeaderRows scored(std::size_t first, std::size_t last, std::vector<std::string> headings) const {
        std::set<std::string_view> named;
        bool names = false;
        bool hasNumber = false;
        int filled = 0;
        for (const SheetColumn& column : mapColumns(headings, m_reading.mapping)) {
            const std::vector<ColumnTarget> meanings =
                column.target.isOwnField() || column.basis == SheetColumn::Basis::Choice
                    ? std::vector{column.target}
                    : meaningsOfHeading(column.heading);
            filled += column.heading.empty() ? 0 : 1;
            hasNumber = hasNumber || parseWholeNumber(column.heading);
            if (meanings.empty() || meanings.front().is(Field::Custom) || !meanings.front().field)
                continue;
            named.insert(spellTarget(meanings.front()));
            // "Unit" may head the names, but further right it is some card's kind.
            names = names || column.target.identifiesCards() ||
                    (meanings.front().identifiesCards() && (filled <= 2 || !parseWord<Kind>(column.heading)));
        }
        const bool exact = std::ranges::any_of(
            headings, [](const std::string& heading) { return ColumnTarget{findField(heading)}.identifiesCards(); });
        const bool isHeader = (names || named.size() >= 2 * enoughHeadings) && (exact || !hasNumber);
        return {first, last, std::move(headings), isHeader ? static_cast<int>(named.size()) : 0};
    }

    [[nodiscard]] HeaderRows headerAt(std::size_t index) const {
        HeaderRows best = scored(index, index, m_rows[index].cells());
        if (index + 1 < m_rows.size() && m_rows[index + 1].number() == m_rows[index].number() + 1 &&
            m_rows[index].filledCells() > 1) {
            HeaderRows both = scored(index, index + 1, joinedHeadings(m_rows[index], m_rows[index + 1]));
            // A row of cards would hide the headings above it, and a title adds nothing to those below it.
            const HeaderRows lower = scored(index + 1, index + 1, m_rows[index + 1].cells());
            if (both.score > best.score && both.score >= lower.score && both.headings != lower.headings)
                best = std::move(both);
        }
        return best;
    }

    /// The first row near the top that names enough, so titles and notes may stand above it.
    [[nodiscard]] HeaderRows firstHeader() const {
        HeaderRows best;
        for (std::size_t index = 0;
             index < std::min<std::size_t>(m_rows.size(), headerSearchRows) && best.score < enoughHeadings; ++index) {
            if (HeaderRows header = headerAt(index); header.score > best.score)
                best = std::move(header);
        }
        return best;
    }

    /// Another table begins after a gap or a title, or repeats the heading of the names.
    [[nodiscard]] HeaderRows nextHeader(const HeaderRows& above) const {
        const auto nameHeading = std::ranges::find_if(
            above.headings, [](const std::string& heading) { return headingHas(heading, " name title id card "); });
        const auto nameColumn = static_cast<std::size_t>(nameHeading - above.headings.begin());
        for (std::size_t index = above.last + 1; index < m_rows.size(); ++index) {
            const PackedRow& row = m_rows[index];
            const bool apart = row.number() > m_rows[index - 1].number() + 1 || m_rows[index - 1].filledCells() == 1;
            const bool repeats = nameHeading != above.headings.end() && row.cell(nameColumn) == *nameHeading;
            if (!repeats && (!apart || row.filledCells() < enoughHeadings || hasNumberCell(row)))
                continue;
            if (HeaderRows header = headerAt(index);
                header.headings == above.headings ||
                (header.score >= enoughHeadings && 2 * header.score > row.filledCells()))
                return header;
        }
        return {m_rows.size()};
    }

    static bool hasNumberCell(const PackedRow& row) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (!row.cell(column).empty() && isDigit(row.cell(column).back()) && row.cell(column).size() <= 3)
                return true;
        }
        return false;
    }

    SheetTable tableUnder(const HeaderRows& header, std::size_t end, std::string title) {
        SheetTable table{m_sheet, std::move(title), m_rows[header.last].number(), header.headings};
        std::move(m_rows.begin() + static_cast<std::ptrdiff_t>(header.last) + 1,
                  m_rows.begin() + static_cast<std::ptrdiff_t>(end), std::back_inserter(table.rows));
        return table;
    }

    [[nodiscard]] std::string titleAbove(const HeaderRows& header) const {
        std::string title;
        if (header.first > 0 && header.first < m_rows.size() && m_rows[header.first - 1].filledCells() == 1 &&
            header.headings.size() > 2) {
            for (const std::string& cell : m_rows[header.first - 1].cells())
                title += cell;
        }
        return title;
    }

    /// An empty column parts two tables, if each has a header of its own. The last stays in `table`.
    void splitOffTablesBeside(SheetTable& table) {
        for (std::size_t gap = 1; gap < table.header.size(); ++gap) {
            if (!trimmed(table.header[gap]).empty() || trimmed(table.header[gap - 1]).empty())
                continue;
            SheetTable left{table.sheet, {}, table.headerRow, onlyColumns(table.header, 0, gap), table.preamble};
            std::vector<std::string> right = onlyColumns(table.header, gap, table.header.size());
            if (std::min(scored(0, 0, left.header).score, scored(0, 0, right).score) < enoughHeadings)
                continue;
            table.header = std::move(right);
            TableRow whole;
            for (const PackedRow& packed : std::exchange(table.rows, {})) {
                packed.unpackInto(whole);
                addPart(left, whole, 0, gap);
                addPart(table, whole, gap, whole.cells.size());
            }
            m_tables.push_back(std::move(left));
        }
    }

    /// Headings down the first column, and a card in each of the others.
    bool takeSideways() {
        if (m_rows.back().number() > mostSidewaysRows)
            return false;
        const auto height = static_cast<std::size_t>(m_rows.back().number());
        std::vector<TableRow> turned(std::ranges::max_element(m_rows, {}, &PackedRow::size)->size());
        TableRow row;
        for (const PackedRow& packed : m_rows) {
            packed.unpackInto(row);
            for (std::size_t column = 0; column < row.cells.size(); ++column) {
                turned[column].number = static_cast<int>(column) + 1;
                turned[column].cells.resize(height);
                turned[column].details.resize(height);
                turned[column].cells[static_cast<std::size_t>(row.number) - 1] = row.cells[column];
                turned[column].details[static_cast<std::size_t>(row.number) - 1] = row.detail(column);
            }
        }
        if (turned.size() < 2 || scored(0, 0, turned.front().cells).score <= enoughHeadings)
            return false;
        SheetTable& table = m_tables.emplace_back(SheetTable{m_sheet, {}, 1, turned.front().cells});
        table.sideways = true;
        for (const TableRow& card : std::span(turned).subspan(1))
            addPart(table, card, 0, height);
        return true;
    }

    void endSheet() {
        if (m_rows.empty())
            return;
        HeaderRows header = firstHeader();
        if (header.score < enoughHeadings && takeSideways())
            return m_rows.clear();
        if (header.score == 0)
            keepWithoutNames();
        std::vector<std::string> preamble;
        for (std::size_t index = 0; header.score > 0 && index < header.first; ++index)
            std::ranges::move(m_rows[index].cells(), std::back_inserter(preamble));
        std::erase(preamble, std::string());
        for (std::string title = titleAbove(header); header.score > 0;) {
            HeaderRows next = nextHeader(header);
            std::string nextTitle = titleAbove(next);
            // A repeated header goes on with the same table, so the row above it may be a card.
            const bool titled = !nextTitle.empty() && next.first > header.last + 1 && next.headings != header.headings;
            SheetTable table = tableUnder(header, next.first - (titled ? 1 : 0), std::exchange(title, nextTitle));
            table.preamble = preamble;
            splitOffTablesBeside(table);
            if (!m_tables.empty() && m_tables.back().sheet == m_sheet && m_tables.back().header == table.header)
                std::ranges::move(table.rows, std::back_inserter(m_tables.back().rows));
            else
                m_tables.push_back(std::move(table));
            header = std::move(next);
        }
        m_rows.clear();
    }

    /// The widest row near the top is the likely header. If that has numbers, or stands alone, there is none.
    void keepWithoutNames() {
        const auto top = m_rows.begin() + std::min<std::ptrdiff_t>(std::ssize(m_rows), headerSearchRows);
        const int widest = std::ranges::max_element(m_rows.begin(), top, {}, &PackedRow::filledCells)->filledCells();
        const auto row = std::ranges::find_if(
            m_rows.begin(), top, [&](const PackedRow& one) { return 3 * one.filledCells() >= 2 * widest; });
        const auto index = static_cast<std::size_t>(row - m_rows.begin());
        for (auto note = m_rows.begin(); widest == 1 && note != top && m_looseNotes.size() < headerSearchRows; ++note) {
            if (headingHas(excerpt(note->cell(0)), " all every "))
                m_looseNotes.emplace_back(note->cell(0));
        }
        if (m_findings.isStrict() || (widest > 1 && !hasNumberCell(*row)))
            return m_nameless.push_back(tableUnder({index, index, row->cells()}, m_rows.size(), {}));

        SheetTable& table = m_nameless.emplace_back(SheetTable{m_sheet, {}, row->number()});
        for (int column = 1; column <= static_cast<int>(std::ranges::max_element(m_rows, {}, &PackedRow::size)->size());
             ++column)
            table.header.push_back("Column " + columnLetters(column));
        std::move(row, m_rows.end(), std::back_inserter(table.rows));
    }

    /// Their names are found by their cells. Beside real tables, only one that describes cards is taken.
    void takeTablesWithoutNames() {
        std::vector<SheetTable> all = std::exchange(m_tables, {});
        const bool alone = all.empty();
        std::ranges::move(std::exchange(m_nameless, {}), std::back_inserter(all));
        for (SheetTable& table : all) {
            judgeColumns(table, m_reading.mapping, !m_findings.isStrict());
            const auto names =
                std::ranges::find_if(table.columns, &ColumnTarget::identifiesCards, &SheetColumn::target);
            const bool byCells = names != table.columns.end() && names->basis == SheetColumn::Basis::Guess &&
                                 meaningsOfHeading(names->heading).empty();
            const bool taken = names != table.columns.end() && (!byCells || alone || table.describesPlay());
            (taken ? m_tables : m_nameless).push_back(std::move(table));
        }
    }

    void checkColumns(SheetTable& table) {
        std::map<std::string, std::size_t> taken;
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            SheetColumn& column = table.columns[index];
            if (!column.target.field)
                continue;
            const Location where = table.place(m_fileName, table.headerRow, index);
            const std::string key =
                column.target.is(Field::Custom) ? ':' + column.customName() : std::string(spellTarget(column.target));
            if (column.basis == SheetColumn::Basis::Guess)
                m_findings.note(
                    where,
                    msg("Files", "The column “%1” is read as “%2”.").arg(column.heading).arg(nameOf(column.target)));
            if (column.target.is(Field::Custom) ||
                (column.basis != SheetColumn::Basis::Guess && column.target.facet == Facet::Whole)) {
                if (const auto [first, isNew] = taken.emplace(key, index); !isNew)
                    settleRepeat(column, where, first->second);
            }
            table.given.set(static_cast<std::size_t>(*column.target.field));
            if (column.target.facet == Facet::Cost)
                table.given.set(static_cast<std::size_t>(Field::Infrastructure))
                    .set(static_cast<std::size_t>(Field::Supply));
            // A column that is understood replaces the custom field that an earlier import made of it.
            if (!column.target.isOwnField() || column.basis == SheetColumn::Basis::Guess ||
                column.target.field == Field::Ability)
                table.customNames.insert(column.customName());
        }
        warnOfNearMisses(table);
    }

    void settleRepeat(SheetColumn& column, const Location& where, std::size_t first) {
        Problem problem{
            where,
            msg("Files", "“%1” repeats column %2.").arg(column.heading).arg(columnLetters(static_cast<int>(first) + 1)),
            msg("Files", "Rename or remove one of them.")};
        if (m_findings.isStrict())
            return m_problems.push_back(std::move(problem));
        column.heading += " (" + columnLetters(where.column) + ')';
        column.target = {Field::Custom};
        column.basis = SheetColumn::Basis::Choice;
        m_findings.note(
            where,
            Message::joined({problem.cause, msg("Files", "“%1” is kept as a custom field.").arg(column.heading)}, " "));
    }

    void warnOfNearMisses(const SheetTable& table) {
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            const SheetColumn& column = table.columns[index];
            if (!column.target.is(Field::Custom) || column.basis != SheetColumn::Basis::Heading ||
                column.sample.empty())
                continue;
            if (Message remedy = suggestField(column.heading, table.given); !remedy.empty())
                m_warnings.push_back({table.place(m_fileName, table.headerRow, index),
                                      msg("Files", "“%1” is kept as a custom field.").arg(column.heading),
                                      std::move(remedy)});
        }
    }

    void offerColumns() const {
        std::set<std::string> seen{""};
        for (const SheetTable& table : m_tables.empty() ? m_nameless : m_tables) {
            for (const SheetColumn& column : table.columns) {
                if (m_reading.columns && !column.setColumn && seen.insert(fold(column.heading)).second)
                    m_reading.columns->push_back(column);
            }
        }
    }

    static constexpr int enoughHeadings = 3;
    static constexpr int mostSidewaysRows = 100;

    const std::string& m_fileName;
    const SetReading& m_reading;
    Findings& m_findings;
    Problems& m_warnings;
    Problems& m_problems;
    std::string m_sheet;
    std::deque<PackedRow> m_rows; // Of the sheet that is being read.
    int m_rowsTaken = 0;
    std::vector<SheetTable> m_tables;
    std::vector<SheetTable> m_nameless;
    std::vector<std::string> m_looseNotes; // What a tab of notes says about all cards.
};

} // namespace

Result<std::vector<SheetTable>> readSheetTables(QByteArray bytes, const std::string& fileName,
                                                const SetReading& reading, Findings& findings, Problems& warnings,
                                                Problems& problems) {
    return TableFinder(fileName, reading, findings, warnings, problems).read(std::move(bytes));
}

} // namespace orbat
