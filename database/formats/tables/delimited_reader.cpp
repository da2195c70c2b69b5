#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/tables/formula_guard.h"
#include "database/formats/tables/row_gate.h"
#include "database/formats/tables/table_reader.h"

#include <algorithm>
#include <optional>
#include <tuple>

namespace orbat {
namespace {

/// Splits text into records by RFC 4180, forgiving stray spaces and quotes inside a cell.
class RecordScanner {
public:
    enum class Outcome { Record, OpenQuote, TooWide };

    RecordScanner(std::string_view text, char separator) : m_text(text), m_separator(separator) {}

    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }
    [[nodiscard]] std::size_t position() const { return m_at; }

    /// On `OpenQuote`, the last cell is the one that it opened.
    Outcome next(std::vector<std::string>& cells) {
        cells.clear();
        while (true) {
            std::string& cell = cells.emplace_back();
            if (!scanCell(cell))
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

    bool scanCell(std::string& cell) {
        const std::size_t start = afterSpaces(m_at);
        if (!endsCell(start) && m_text[start] == '"') {
            const std::size_t closing = unquote(start, cell);
            if (closing == std::string_view::npos)
                return false;
            if (const std::size_t end = afterSpaces(closing + 1); endsCell(end)) {
                m_at = end;
                return true;
            }
            // `"Old Faithful" convoy` is plain text, but a quote that closes rows later has swallowed them.
            if (cell.find('\n') != std::string::npos)
                return false;
        }
        for (m_at = start; !endsCell(m_at);)
            ++m_at;
        cell = trimmed(m_text.substr(start, m_at - start));
        return true;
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
        if (Result<> passed = gate.pass(row); !passed)
            return passed;
        if (request.progress)
            request.progress->advance(static_cast<std::int64_t>(scanner.position() - before));
    }
    return {};
}

} // namespace

Result<> readDelimited(std::string_view text, const TableRequest& request) {
    const char separator = findSeparator(text, request.isHeading);
    // Scanning costs far less than what callers do with a row, so a text that could be past the limits is scanned
    // first.
    if (std::ssize(text) > limits::tableCells)
        ORBAT_CHECK(readRecords(text, separator,
                                {request.fileName, {}, [](const TableRow&) { return Result<>(); }, request.progress}));
    return readRecords(text, separator, request);
}

} // namespace orbat
