#include "core/cards/fields/typed_text.h"
#include "core/decks/listed_name.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_columns.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/tables/table_reader.h"
#include "database/formats/tables/table_writer.h"

#include <algorithm>
#include <map>
#include <utility>

namespace orbat {
namespace {

constexpr auto deckHeader = spellings("count", "name", "set", "pile", "guid", "deck_name", "deck_format", "deck_notes");

/// A site may have several columns of one meaning, such as a set's code and its name.
using DeckColumns = std::multimap<DeckColumn, std::size_t>;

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
    explicit DeckTableParser(const DeckInput& input) : m_input(input) {}

    Result<Deck> parse() {
        ORBAT_CHECK(readTable(QByteArray(m_input.content.data(), std::ssize(m_input.content)),
                              {m_input.fileName, isDeckHeading, [this](const TableRow& row) { return take(row); }}));
        if (!m_problems.empty())
            return fail(std::move(m_problems));
        if (m_columns.empty())
            return parseDeckList({m_asList, m_input.catalogue, m_input.fileName, m_input.guesses});
        if (numbersRows()) {
            for (Pile* pile : {&m_deck.main, &m_deck.maybe})
                std::ranges::for_each(*pile, [](DeckEntry& entry) { entry.count = 1; });
        }
        if (numbersRows() || (m_hasOtherNumbers && !m_columns.contains(m_counts)))
            m_input.guesses.push_back(
                {{m_input.fileName}, msg("Files", "No column is headed “count”, so each row is one copy.")});
        else if (m_counts == DeckColumn::Number && m_columns.contains(m_counts))
            m_input.guesses.push_back(
                {{m_input.fileName},
                 msg("Files", "The column “%1” is taken as the number of copies.").arg(m_numberHeading),
                 msg("Files", "Head it “count” if that is right, or “id” if it numbers the cards.")});
        return std::move(m_deck);
    }

private:
    Result<> take(const TableRow& row) {
        if (m_sheet.value_or(row.sheet) != row.sheet)
            return {};
        m_sheet = row.sheet;
        if (++m_rows > limits::cardsInDeck + headerSearchRows)
            return tooManyCards(row.place(m_input.fileName), limits::cardsInDeck);
        if (!m_columns.empty()) {
            takeEntry(row);
        } else if (m_rows > headerSearchRows || (m_columns = deckColumnsOf(row)).empty()) {
            for (const std::string& text : row.cells)
                m_asList += text.empty() ? "" : text + '\t';
            m_asList += '\n';
        } else {
            m_counts = m_columns.contains(DeckColumn::Count)       ? DeckColumn::Count
                       : m_columns.contains(DeckColumn::MainCount) ? DeckColumn::MainCount
                                                                   : DeckColumn::Number;
            m_numberHeading = cell(row, DeckColumn::Number);
        }
        return {};
    }

    [[nodiscard]] std::size_t indexOf(DeckColumn column) const { return m_columns.lower_bound(column)->second; }

    [[nodiscard]] std::string_view cell(const TableRow& row, DeckColumn column) const {
        return m_columns.contains(column) ? row.cell(indexOf(column)) : std::string_view();
    }

    [[nodiscard]] std::vector<std::string_view> cells(const TableRow& row, DeckColumn column) const {
        std::vector<std::string_view> filled;
        for (auto [place, end] = m_columns.equal_range(column); place != end; ++place) {
            if (const std::string_view text = withoutGaps(row.cell(place->second)); !text.empty())
                filled.push_back(text);
        }
        return filled;
    }

    void takeDeckFacts(const TableRow& row) {
        if (const std::string_view name = withoutGaps(cell(row, DeckColumn::DeckName)); !name.empty())
            m_deck.name = name;
        if (const std::string_view format = withoutGaps(cell(row, DeckColumn::DeckFormat)); !format.empty())
            m_deck.format = format;
        if (const std::string_view notes = cell(row, DeckColumn::DeckNotes); !notes.empty())
            m_deck.notes = notes;
    }

    void takeEntry(const TableRow& row) {
        takeDeckFacts(row);
        const std::string_view name = withoutGaps(cell(row, DeckColumn::Name));
        const std::string_view count = withoutGaps(cell(row, m_counts));
        const std::optional<int> copies = count.empty() ? 1 : parseCopies(withoutExponent(count));
        const bool mayBeAside =
            name.empty() || (cells(row, DeckColumn::Pile).empty() && m_input.catalogue.named(name).empty());
        if ((mayBeAside && takeAside(name, count, copies)) || (!copies && deckColumnsOf(row) == m_columns))
            return;
        if (!copies || name.empty()) {
            const Location where = row.place(m_input.fileName, indexOf(copies ? DeckColumn::Name : m_counts));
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
        addEntry(row, {std::string(name), hintOf(row), *copies, std::string(trimmed(cell(row, DeckColumn::Guid)))},
                 count.empty());
    }

    void addEntry(const TableRow& row, DeckEntry entry, bool countIsBlank) {
        // A "Sideboard" cell is a count if it is above 1 or the row has no other total. Otherwise it says yes or no.
        bool aside = false;
        int asideCopies = 0;
        for (const std::string_view text : cells(row, DeckColumn::Aside)) {
            if (const int copies = parseCopies(text).value_or(0);
                copies > 1 || (copies == 1 && (m_counts == DeckColumn::MainCount || countIsBlank || entry.count == 0)))
                asideCopies += copies;
            else
                aside = aside || saysYes(text);
        }
        if (asideCopies > 0) {
            m_deck.maybe.emplace_back(entry).count = asideCopies;
            entry.count = countIsBlank ? 0 : entry.count;
        } else if (entry.count == 0 && !std::exchange(m_notedZero, true)) {
            m_input.guesses.push_back(noCopiesNote(row.place(m_input.fileName), entry.name));
        } else if (countIsBlank && m_columns.contains(m_counts) && !std::exchange(m_notedBlank, true)) {
            m_input.guesses.push_back({row.place(m_input.fileName, indexOf(m_counts)),
                                       msg("Files", "“%1” and any other card without a count are taken as 1 copy.")
                                           .arg(excerpt(entry.name))});
        }
        for (const std::string_view categories : cells(row, DeckColumn::Categories))
            aside = aside || std::ranges::any_of(splitAny(categories, ",;"), tagSetsAside);
        PileKind pile = m_pile;
        if (const std::vector<std::string_view> named = cells(row, DeckColumn::Pile); !named.empty())
            pile = pileOfHeading(named.front()).value_or(PileKind::Main);
        pileOf(m_deck, aside ? PileKind::Maybe : pile).push_back(std::move(entry));
    }

    /// The set that the library knows, or else the shortest, which is a code. A site's own number for a set is no use.
    [[nodiscard]] CardRef hintOf(const TableRow& row) const {
        std::string_view shortest;
        const std::vector<std::string_view> sets = cells(row, DeckColumn::Set);
        for (const std::string_view text : sets) {
            if (CardRef hint = hintedCard(text, m_input.catalogue); m_input.catalogue.findSet(hint.set))
                return hint;
            if ((m_columns.count(DeckColumn::Set) == 1 || !parseCopies(text)) &&
                (shortest.empty() || text.size() < shortest.size()))
                shortest = text;
        }
        return parseSourceHint(shortest);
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
        return m_counts == DeckColumn::Number && m_countsRise && m_entries >= leastRows;
    }

    const DeckInput& m_input;
    std::optional<std::string> m_sheet;
    int m_rows = 0;
    int m_entries = 0;
    int m_copies = 0;
    int m_groupCopies = 0; // Since the last heading or sum.
    bool m_countsRise = true;
    bool m_hasOtherNumbers = false;
    PileKind m_pile = PileKind::Main;
    DeckColumns m_columns;
    DeckColumn m_counts = DeckColumn::Count; // The column that is read as copies.
    std::string m_numberHeading;
    bool m_notedZero = false;
    bool m_notedBlank = false;
    std::string m_asList;
    Deck m_deck;
    Problems m_problems;
};

} // namespace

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

Result<Deck> parseDeckTable(const DeckInput& input) {
    return DeckTableParser(input).parse();
}

QByteArray deckTableBytes(const Deck& deck, const Catalogue& catalogue, char separator) {
    constexpr std::size_t entryColumns = 5; // The others describe the deck.
    const std::size_t entries = deck.main.size() + deck.maybe.size();
    const auto row = [&](std::size_t index) {
        std::vector<std::string> cells(entryColumns);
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
