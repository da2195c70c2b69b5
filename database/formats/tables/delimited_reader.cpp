#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/tables/formula_guard.h"
#include "database/formats/tables/row_gate.h"
#include "database/formats/tables/table_reader.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

namespace orbat {
namespace {

/// Splits text into records by RFC 4180, forgiving stray spaces and quotes inside a cell. libcsv cannot do this job:
/// it does not give `"Old Faithful" convoy` back as it was typed, nor tell where a quoted cell began.
class RecordScanner {
public:
    enum class Outcome { Record, OpenQuote, TooWide };

    /// A quotation mark that may have been typed as text, and not to open a cell of several lines.
    struct DoubtfulQuote {
        std::size_t column = 0;
        bool takenAsText = false;
    };

    RecordScanner(std::string_view text, char separator) : m_text(text), m_separator(separator) {}

    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }
    [[nodiscard]] std::size_t position() const { return m_at; }

    /// Of the last record.
    [[nodiscard]] const std::optional<DoubtfulQuote>& doubt() const { return m_doubt; }

    /// On `OpenQuote`, the last cell is the one that it opened.
    Outcome next(std::vector<std::string>& cells) {
        m_width = std::max(m_width, cells.size());
        m_doubt.reset();
        cells.clear();
        while (true) {
            std::string& cell = cells.emplace_back();
            if (!scanCell(cell, cells.size() - 1))
                return Outcome::OpenQuote;
            if (cell.starts_with('\'') && needsFormulaGuard(cell))
                cell.erase(0, 1);
            if (std::ssize(cells) > limits::tableColumns) {
                if (!cell.empty())
                    return Outcome::TooWide;
                cells.pop_back();
            }
            if (atEnd() || m_text[m_at++] == '\n')
                return Outcome::Record;
        }
    }

private:
    [[nodiscard]] bool endsCell(std::size_t at) const {
        return at >= m_text.size() || m_text[at] == m_separator || m_text[at] == '\n';
    }

    [[nodiscard]] std::size_t afterSpaces(std::size_t at) const {
        while (!endsCell(at) && (m_text[at] == ' ' || m_text[at] == '\t'))
            ++at;
        return at;
    }

    bool scanCell(std::string& cell, std::size_t column) {
        const std::size_t start = afterSpaces(m_at);
        if (!endsCell(start) && m_text[start] == '"') {
            const std::size_t closing = unquote(start, cell);
            const bool closed = closing != std::string_view::npos;
            const std::size_t end = closed ? afterSpaces(closing + 1) : start;
            const bool wellFormed = closed && endsCell(end);
            const bool spansLines = !closed || cell.find('\n') != std::string::npos;
            // Programs that save with tabs often do not quote at all, while a cell hardly ever holds a tab.
            const bool tabbed = m_separator == '\t';
            const bool swallowsRows = spansLines && (wellFormed ? linesAreWholeRows(start, closing, column) : tabbed);
            if (swallowsRows || (tabbed && spansLines && cell.find('\t') != std::string::npos))
                m_doubt = {column, tabbed && swallowsRows};
            if (wellFormed && !(tabbed && swallowsRows)) {
                m_at = end;
                return true;
            }
            if (spansLines && !tabbed)
                return false;
        }
        for (m_at = start; !endsCell(m_at);)
            ++m_at;
        cell = trimmed(m_text.substr(start, m_at - start));
        return true;
    }

    /// Whether each line that a quoted cell reaches would be as wide as the table if the quotes were text.
    [[nodiscard]] bool linesAreWholeRows(std::size_t opening, std::size_t closing, std::size_t column) const {
        std::size_t cells = column + 1;
        for (std::size_t at = opening; at < m_text.size() && (at < closing || m_text[at] != '\n'); ++at) {
            if (m_text[at] == '\n' && std::exchange(cells, 1) != m_width)
                return false;
            cells += m_text[at] == m_separator ? 1 : 0;
        }
        return cells == m_width && m_width > (m_separator == '\t' ? 1U : 2U); // Prose often has one comma a line.
    }

    std::size_t unquote(std::size_t opening, std::string& cell) const {
        for (std::size_t from = opening + 1;;) {
            const std::size_t quote = m_text.find('"', from);
            if (quote == std::string_view::npos)
                return quote;
            cell += m_text.substr(from, quote - from);
            if (m_text.substr(quote + 1, 1) != "\"")
                return quote;
            cell += '"';
            from = quote + 2;
        }
    }

    std::string_view m_text;
    char m_separator;
    std::size_t m_at = 0;
    std::size_t m_width = 0; // Of the widest record so far.
    std::optional<DoubtfulQuote> m_doubt;
};

/// The better a separator, the more known headings it shows in one row, and the more rows are as wide as that one.
auto separatorMerit(std::string_view text, char separator, const HeadingTest& isHeading) {
    constexpr std::size_t sampleBytes = 256 * 1024;
    RecordScanner scanner(text.substr(0, sampleBytes), separator);
    std::vector<std::size_t> widths;
    std::vector<std::string> cells;
    std::ptrdiff_t headings = 0;
    std::size_t headerWidth = 0;
    while (std::ssize(widths) < 2 * headerSearchRows && !scanner.atEnd() &&
           scanner.next(cells) != RecordScanner::Outcome::OpenQuote) {
        if (cells.size() == 1 && cells.front().empty())
            continue;
        widths.push_back(cells.size());
        if (const auto known = isHeading ? std::ranges::count_if(cells, isHeading) : 0; known > headings) {
            headings = known;
            headerWidth = cells.size();
        }
    }
    if (headings == 0 && !widths.empty()) {
        std::ranges::sort(widths);
        headerWidth = widths[widths.size() / 2];
    }
    return std::tuple(headings, headerWidth > 1, std::ranges::count(widths, headerWidth), headerWidth);
}

/// Takes Excel's `sep=;` line off the text.
std::optional<char> takeSeparatorLine(std::string_view& text) {
    constexpr std::size_t length = std::string_view("sep=").size();
    const std::string_view line = text.substr(text.starts_with('"') ? 1 : 0, length + 1);
    if (line.size() <= length || fold(line.substr(0, length)) != "sep=" || line.back() == '\n' || line.back() == '"')
        return std::nullopt;
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return line.back();
}

char findSeparator(std::string_view& text, const HeadingTest& isHeading) {
    if (const std::optional<char> stated = takeSeparatorLine(text))
        return *stated;
    constexpr std::string_view separators = "\t,;|";
    return *std::ranges::max_element(separators, {},
                                     [&](char separator) { return separatorMerit(text, separator, isHeading); });
}

void noteDoubts(const RecordScanner& scanner, const TableRow& row, const TableRequest& request) {
    if (const auto& quote = scanner.doubt()) {
        request.note(
            {row.place(request.fileName, quote->column),
             quote->takenAsText ? msg("Files", "This quotation mark is read as part of the text.")
                                : msg("Files", "This quotation mark makes one cell of lines that look like rows."),
             quote->takenAsText
                 ? Message()
                 : msg("Files", "If they are rows, put the text in quotation marks and double those inside it.")});
    }
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (isErrorValue(row.cells[column]))
            request.note(
                {row.place(request.fileName, column),
                 msg("Files", "“%1” looks like a spreadsheet’s error, and is read as text.").arg(row.cells[column])});
    }
}

Result<> readRecords(std::string_view text, char separator, const TableRequest& request) {
    RecordScanner scanner(text, separator);
    RowGate gate(request);
    if (request.progress)
        request.progress->start(std::ssize(text));
    for (TableRow row; !scanner.atEnd();) {
        ++row.number;
        const std::size_t before = scanner.position();
        switch (scanner.next(row.cells)) {
        case RecordScanner::Outcome::Record:
            break;
        case RecordScanner::Outcome::TooWide:
            return gate.tooManyColumns(row);
        case RecordScanner::Outcome::OpenQuote:
            return fail(row.place(request.fileName, row.cells.size() - 1),
                        msg("Files", "A quotation mark opens here and is never closed."),
                        msg("Files", "Close it, and double each quotation mark inside the cell."));
        }
        noteDoubts(scanner, row, request);
        ORBAT_CHECK(gate.pass(row));
        if (request.progress)
            request.progress->advance(static_cast<std::int64_t>(scanner.position() - before));
    }
    return {};
}

} // namespace

Result<> readDelimited(std::string_view text, const TableRequest& request) {
    const char separator = findSeparator(text, request.isHeading);
    return readRecords(text, separator, request);
}

} // namespace orbat
