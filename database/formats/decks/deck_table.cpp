#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/decks/deck_line.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/tables/table_reader.h"
#include "database/formats/tables/table_writer.h"

#include <algorithm>
#include <map>

namespace orbat {
namespace {

enum class DeckColumn : std::uint8_t { Count, Name, Set, Pile, Guid, DeckName, DeckFormat, DeckNotes, Number };

constexpr auto deckHeader = spellings("count", "name", "set", "pile", "guid", "deck_name", "deck_format", "deck_notes");

std::optional<DeckColumn> deckColumn(std::string_view heading) {
    static constexpr auto counts =
        spellings("qty", "quantity", "copies", "amount", "cnt", "of-copies", "number-of-copies", "no-of-copies",
                  "card-count", "anzahl", "menge", "quantite", "cantidad", "ilosc", "количество");
    static constexpr auto names =
        spellings("card", "card-name", "cardname", "title", "karte", "nom", "nombre", "nazwa", "название");
    static constexpr auto numbers = spellings("number", "num", "no", "nr", "n", "x");
    static constexpr auto piles = spellings("board", "zone", "section");
    const std::string word = slug(heading);
    const auto among = [&](const auto& words) { return std::ranges::find(words, word) != words.end(); };
    const auto own = std::ranges::find(deckHeader, word, slug);
    if (own != deckHeader.end())
        return static_cast<DeckColumn>(own - deckHeader.begin());
    if (among(counts))
        return DeckColumn::Count;
    if (among(numbers) || trimmed(heading) == "#")
        return DeckColumn::Number;
    if (among(names))
        return DeckColumn::Name;
    return among(piles) ? std::optional(DeckColumn::Pile) : std::nullopt;
}

using DeckColumns = std::map<DeckColumn, std::size_t>;

DeckColumns deckColumnsOf(const TableRow& row) {
    DeckColumns columns;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        if (const std::optional<DeckColumn> column = deckColumn(row.cells[index]))
            columns.emplace(*column, index);
    }
    if (auto number = columns.extract(DeckColumn::Number); number && !columns.contains(DeckColumn::Count)) {
        columns.emplace(DeckColumn::Count, number.mapped());
        columns.insert(std::move(number));
    }
    return columns.contains(DeckColumn::Name) ? columns : DeckColumns();
}

/// Reads the first sheet. One without a header is a typed list whose gaps are cell borders.
class DeckTableParser {
public:
    DeckTableParser(const Catalogue& catalogue, const std::string& fileName)
        : m_catalogue(catalogue), m_fileName(fileName) {}

    Result<Deck> parse(const QByteArray& bytes, Problems& warnings) {
        ORBAT_CHECK(readTable(bytes, {m_fileName, isDeckHeading, [this](const TableRow& row) { return take(row); }}));
        if (!m_problems.empty())
            return fail(std::move(m_problems));
        if (m_columns.empty())
            return parseDeckList(m_asList, m_catalogue, m_fileName);
        if (numbersRows()) {
            for (Pile* pile : {&m_deck.main, &m_deck.maybe})
                std::ranges::for_each(*pile, [](DeckEntry& entry) { entry.count = 1; });
        }
        if (numbersRows() || (m_hasOtherNumbers && !m_columns.contains(DeckColumn::Count)))
            warnings.push_back({{m_fileName}, msg("Files", "No column is headed “count”, so each row is one copy.")});
        return std::move(m_deck);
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
        const std::string_view pile = trimmed(cell(row, DeckColumn::Pile));
        const bool mayBeAside = name.empty() || (pile.empty() && m_catalogue.named(name).empty());
        if ((mayBeAside && takeAside(name, count, copies)) || (!copies && deckColumnsOf(row) == m_columns))
            return;
        if (!copies || name.empty()) {
            const Location where = row.place(m_fileName, m_columns[copies ? DeckColumn::Name : DeckColumn::Count]);
            if (std::ssize(m_problems) < limits::problemsReported)
                m_problems.push_back((copies ? namelessCard(where) : notACount(where, count)).value().front());
            return;
        }
        m_copies += *copies;
        m_groupCopies += *copies;
        m_countsRise = *copies == ++m_entries && m_countsRise;
        m_hasOtherNumbers = m_hasOtherNumbers || std::ranges::any_of(row.cells, [](const std::string& text) {
                                return parseCopies(text).has_value();
                            });
        DeckEntry entry{std::string(name), parseSourceHint(cell(row, DeckColumn::Set)), *copies,
                        std::string(trimmed(cell(row, DeckColumn::Guid)))};
        pileOf(m_deck, pile.empty() ? m_pile : pileOfHeading(pile).value_or(PileKind::Main))
            .push_back(std::move(entry));
    }

    /// A heading or a sum, in the column of names or of counts.
    bool takeAside(std::string_view name, std::string_view count, std::optional<int> copies) {
        if (name.empty() && count.empty())
            return true;
        const std::string_view label = name.empty() ? count : name;
        const bool counted = !count.empty() && copies;
        const bool addsUp =
            counted && (copies == m_copies || copies == m_groupCopies || copies == countCards(m_deck.main));
        const std::optional<PileKind> pile = pileOfHeading(label);
        const bool sum = name.empty() && counted ? addsUp : isTotalLabel(label) && (!counted || addsUp);
        if (!pile && !sum && (counted || !isGroupHeading(label)))
            return false;
        m_pile = pile.value_or(m_pile);
        m_groupCopies = 0;
        return true;
    }

    /// Whether a column such as "#" runs 1, 2, 3… for longer than counts would.
    [[nodiscard]] bool numbersRows() const {
        constexpr int leastRows = 5;
        return m_columns.contains(DeckColumn::Number) && m_countsRise && m_entries >= leastRows;
    }

    const Catalogue& m_catalogue;
    const std::string& m_fileName;
    std::optional<std::string> m_sheet;
    int m_rows = 0;
    int m_entries = 0;
    int m_copies = 0;
    int m_groupCopies = 0; // Since the last heading or sum.
    bool m_countsRise = true;
    bool m_hasOtherNumbers = false;
    PileKind m_pile = PileKind::Main;
    DeckColumns m_columns;
    std::string m_asList;
    Deck m_deck;
    Problems m_problems;
};

} // namespace

bool isDeckHeading(std::string_view cell) {
    return deckColumn(cell).has_value();
}

bool isNumberHeading(std::string_view cell) {
    return deckColumn(cell) == DeckColumn::Number;
}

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

Result<Deck> parseDeckTable(const QByteArray& bytes, const Catalogue& catalogue, const std::string& fileName,
                            Problems& warnings) {
    return DeckTableParser(catalogue, fileName).parse(bytes, warnings);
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
