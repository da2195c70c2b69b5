#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/deck_line.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/tables/table_reader.h"
#include "database/formats/tables/table_writer.h"

#include <algorithm>
#include <map>

namespace orbat {
namespace {

enum class DeckColumn : std::uint8_t { Count, Name, Set, Pile, Guid, DeckName, DeckFormat, DeckNotes };

constexpr auto deckHeader = spellings("count", "name", "set", "pile", "guid", "deck_name", "deck_format", "deck_notes");

std::optional<DeckColumn> deckColumn(std::string_view heading) {
    static constexpr auto counts = spellings("qty", "quantity", "copies", "amount", "anzahl", "menge", "quantite",
                                             "cantidad", "ilosc", "количество");
    static constexpr auto names =
        spellings("card", "card-name", "cardname", "title", "karte", "nom", "nombre", "nazwa", "название");
    static constexpr auto piles = spellings("board", "zone", "section");
    const std::string word = slug(heading);
    const auto among = [&](const auto& words) { return std::ranges::find(words, word) != words.end(); };
    const auto own = std::ranges::find(deckHeader, word, slug);
    if (own != deckHeader.end())
        return static_cast<DeckColumn>(own - deckHeader.begin());
    if (among(counts))
        return DeckColumn::Count;
    if (among(names))
        return DeckColumn::Name;
    return among(piles) ? std::optional(DeckColumn::Pile) : std::nullopt;
}

bool isDeckHeading(std::string_view cell) {
    return deckColumn(cell).has_value();
}

using DeckColumns = std::map<DeckColumn, std::size_t>;

DeckColumns deckColumnsOf(const TableRow& row) {
    DeckColumns columns;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        if (const std::optional<DeckColumn> column = deckColumn(row.cells[index]))
            columns.emplace(*column, index);
    }
    return columns.contains(DeckColumn::Name) ? columns : DeckColumns();
}

/// Reads the first sheet. One without a header is a typed list whose gaps are cell borders.
class DeckTableParser {
public:
    DeckTableParser(const Catalogue& catalogue, const std::string& fileName)
        : m_catalogue(catalogue), m_fileName(fileName) {}

    Result<Deck> parse(const QByteArray& bytes) {
        ORBAT_CHECK(readTable(bytes, {m_fileName, isDeckHeading, [this](const TableRow& row) { return take(row); }}));
        if (!m_problems.empty())
            return fail(std::move(m_problems));
        return m_columns.empty() ? parseDeckList(m_asList, m_catalogue, m_fileName) : std::move(m_deck);
    }

private:
    Result<> take(const TableRow& row) {
        if (m_sheet.value_or(row.sheet) != row.sheet)
            return {};
        m_sheet = row.sheet;
        if (++m_rows > limits::cardsInDeck + headerSearchRows)
            return tooManyCards(row.place(m_fileName), limits::cardsInDeck);
        if (!m_columns.empty()) {
            takeEntry(row);
        } else if (m_rows > headerSearchRows || (m_columns = deckColumnsOf(row)).empty()) {
            for (const std::string& text : row.cells)
                m_asList += text.empty() ? "" : text + '\t';
            m_asList += '\n';
        }
        return {};
    }

    [[nodiscard]] std::string_view cell(const TableRow& row, DeckColumn column) const {
        const auto found = m_columns.find(column);
        return found == m_columns.end() ? std::string_view() : row.cell(found->second);
    }

    void takeEntry(const TableRow& row) {
        if (const std::string_view name = withoutGaps(cell(row, DeckColumn::DeckName)); !name.empty())
            m_deck.name = name;
        if (const std::string_view format = withoutGaps(cell(row, DeckColumn::DeckFormat)); !format.empty())
            m_deck.format = format;
        if (const std::string_view notes = cell(row, DeckColumn::DeckNotes); !notes.empty())
            m_deck.notes = notes;

        const std::string_view name = withoutGaps(cell(row, DeckColumn::Name));
        const std::string_view count = withoutGaps(cell(row, DeckColumn::Count));
        const std::optional<int> copies = count.empty() ? 1 : parseCopies(withoutExponent(count));
        const bool sum =
            name.empty() ? count.empty() || copies == m_copies : isTotalLabel(name) && m_catalogue.named(name).empty();
        if (sum || (!copies && deckColumnsOf(row) == m_columns))
            return;
        if (!copies || name.empty()) {
            const Location where = row.place(m_fileName, m_columns[copies ? DeckColumn::Name : DeckColumn::Count]);
            if (std::ssize(m_problems) < limits::problemsReported)
                m_problems.push_back((copies ? namelessCard(where) : notACount(where, count)).value().front());
            return;
        }
        m_copies += *copies;
        DeckEntry entry{std::string(name), parseSourceHint(cell(row, DeckColumn::Set)), *copies,
                        std::string(trimmed(cell(row, DeckColumn::Guid)))};
        (namesMaybePile(cell(row, DeckColumn::Pile)) ? m_deck.maybe : m_deck.main).push_back(std::move(entry));
    }

    const Catalogue& m_catalogue;
    const std::string& m_fileName;
    std::optional<std::string> m_sheet;
    int m_rows = 0;
    int m_copies = 0;
    DeckColumns m_columns;
    std::string m_asList;
    Deck m_deck;
    Problems m_problems;
};

} // namespace

bool isCountHeading(std::string_view cell) {
    return deckColumn(cell) == DeckColumn::Count;
}

bool hasDeckTableHeader(std::string_view text) {
    constexpr std::size_t sampleBytes = 4096;
    bool found = false;
    const auto look = [&](const TableRow& row) -> Result<> {
        found = found || (!row.cell(0).starts_with("# ") && deckColumnsOf(row).size() > 1);
        return {};
    };
    [[maybe_unused]] const Result<> cutShort = readDelimited(text.substr(0, sampleBytes), {{}, isDeckHeading, look});
    return found;
}

Result<Deck> parseDeckTable(const QByteArray& bytes, const Catalogue& catalogue, const std::string& fileName) {
    return DeckTableParser(catalogue, fileName).parse(bytes);
}

QByteArray deckTableBytes(const Deck& deck, const Catalogue& catalogue, char separator) {
    const std::size_t entries = deck.main.size() + deck.maybe.size();
    const auto row = [&](std::size_t index) {
        std::vector<std::string> cells(static_cast<std::size_t>(DeckColumn::DeckName));
        if (index < entries) {
            const bool main = index < deck.main.size();
            const DeckEntry& entry = main ? deck.main[index] : deck.maybe[index - deck.main.size()];
            cells = {std::to_string(entry.count), presentName(entry, catalogue), sourceHint(entry, catalogue),
                     main ? "main" : "maybe", entry.guid};
        }
        if (index == 0)
            cells.insert(cells.end(), {deck.name, deck.format, deck.notes});
        cells.resize(deckHeader.size());
        return cells;
    };
    return delimitedBytes({{deckHeader.begin(), deckHeader.end()}, std::max<std::size_t>(entries, 1), row}, separator);
}

} // namespace orbat
