#include "database/formats/sets/sheets/sheet_cards.h"

#include "core/cards/checks/card_checks.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/wording/names.h"
#include "core/decks/deck_edits.h"
#include "core/decks/resolve.h"
#include "core/text/folding.h"
#include "database/formats/io/refusals.h"
#include "database/formats/sets/set_cells.h"
#include "database/formats/sets/set_identity.h"
#include "database/formats/sets/sheets/row_ids.h"
#include "database/formats/sets/sheets/row_kinds.h"
#include "database/formats/sets/sheets/row_reader.h"

#include <QFileInfo>

#include <algorithm>

namespace orbat {
namespace {

bool hasCopies(const SheetTable& table) {
    return std::ranges::any_of(table.columns,
                               [](const SheetColumn& column) { return column.target.facet == Facet::Copies; });
}

class SheetCardReader {
public:
    SheetCardReader(const std::string& fileName, const SetReading& reading)
        : m_fileName(fileName), m_reading(reading), m_findings(reading.leniency, reading.choices) {}

    Result<SheetCards> read(QByteArray bytes) {
        ORBAT_TRY(m_tables, readSheetTables(std::move(bytes), m_fileName, m_reading, m_findings, m_contents.warnings,
                                            m_problems));
        const bool exported = std::ranges::all_of(m_tables, &SheetTable::exported);
        const std::vector<SheetTable> lists = setOtherTablesAside();
        readSetCells();
        ORBAT_TRY(m_catalogue, settleSet(m_contents, cardNames(), m_fileName, m_reading, m_findings, !exported));

        m_labels.emplace(m_catalogue->sets(), m_contents.set);
        for (const SheetTable& table : lists) {
            if (SheetLabels::listsLabels(table))
                m_labels->declareAllIn(table, m_findings, table.place(m_fileName, 0));
        }
        m_ids.emplace(*m_catalogue, m_contents.set.id, m_tables);
        for (SheetTable& table : m_tables)
            ORBAT_CHECK(readCards(table));
        for (const SheetTable& table : lists) {
            if (!SheetLabels::listsLabels(table))
                readDeckList(table);
        }

        m_contents.set = std::move(m_labels->own());
        for (Problem& problem : checkSet(m_contents.set))
            m_problems.push_back({{m_fileName}, std::move(problem.cause), std::move(problem.remedy)});
        if (!m_problems.empty())
            return allProblems();
        dropOversizeDecks();
        m_contents.findings = m_findings.take();
        return SheetCards{std::move(m_contents), takePlaces(), exported};
    }

private:
    /// Leaves the tables of cards, and returns those of labels and of decks.
    std::vector<SheetTable> setOtherTablesAside() {
        const bool anyPlay = std::ranges::any_of(m_tables, [](const SheetTable& table) {
            return table.describesPlay() && !SheetLabels::listsLabels(table);
        });
        const bool severalTabs = m_tables.front().sheet != m_tables.back().sheet;
        std::vector<SheetTable> lists;
        for (SheetTable& table : std::exchange(m_tables, {})) {
            const bool sideline =
                anyPlay && !table.describesPlay() && hintIn(table.sheet + ' ' + table.title).kinds.empty();
            if ((severalTabs && SheetLabels::listsLabels(table)) || (sideline && hasCopies(table)))
                lists.push_back(std::move(table));
            else if (const std::optional<CardSort> hint = hintOf(table, sideline)) {
                m_hints.push_back(*hint);
                m_tables.push_back(std::move(table));
            }
        }
        return lists;
    }

    /// None if the table is to be left out.
    std::optional<CardSort> hintOf(const SheetTable& table, bool sideline) {
        CardSort hint = hintIn(table.title);
        if (hint.kinds.size() != 1)
            hint = hintIn(table.sheet);
        if (table.exported || (!sideline && (hint.kinds.empty() || table.columnOf(Field::Kind))))
            return table.exported ? CardSort() : hint;

        Finding finding{"tab:" + QFileInfo(QString::fromStdString(m_fileName)).fileName().toStdString() + '/' +
                            table.sheet + '/' + table.title,
                        {table.place(m_fileName, table.headerRow),
                         sideline ? msg("Files", "This table has names, but nothing else of a card.")
                                  : msg("Files", "This table has no column of kinds.")},
                        false};
        for (const Kind kind : {Kind::Unit, Kind::Economy, Kind::Doctrine, Kind::Hq})
            finding.fixes.push_back(
                {std::string(spell(kind)), msg("Files", "Its cards are of the kind “%1”").arg(nameOf(kind))});
        finding.fixes.insert(finding.fixes.end(),
                             {{"rows", msg("Files", "Judge each row by its cells")}, leavingOut()});
        finding.proposed = sideline ? fixes::leaveOut : hint.kinds.size() == 1 ? spell(hint.kinds.front()) : "rows";
        const std::string fix = m_findings.settle(std::move(finding));
        if (const std::optional<Kind> kind = parseWord<Kind>(fix))
            hint.kinds = {*kind};
        return fix == fixes::leaveOut ? std::nullopt : std::optional(hint);
    }

    void readSetCells() {
        std::map<SetColumn, std::string> firsts;
        for (const SheetTable& table : m_tables) {
            for (std::size_t index = 0; index < table.columns.size(); ++index) {
                const std::optional<SetColumn> column = table.columns[index].setColumn;
                for (auto row = table.rows.begin(); column && row != table.rows.end(); ++row) {
                    if (!trimmed(row->cell(index)).empty() && row->cell(index) != table.header[index])
                        takeSetCell(firsts, *column, std::string(row->cell(index)),
                                    table.place(m_fileName, row->number(), index));
                }
            }
        }
    }

    void takeSetCell(std::map<SetColumn, std::string>& firsts, SetColumn column, const std::string& text,
                     const Location& where) {
        const auto [first, isNew] = firsts.try_emplace(column, text);
        if (isNew) {
            const Result<> set = setSetCell(m_contents.set, column, text);
            for (const Problem& problem : set ? Problems() : set.error())
                m_problems.push_back({where, problem.cause, problem.remedy});
        }
        if (column != SetColumn::Id || !m_reading.setId.empty() || first->second == text ||
            fold(first->second) == fold(text))
            return;
        const std::string earlier = std::exchange(first->second, text);
        if (m_findings.isStrict() && std::ssize(m_problems) < limits::problemsReported)
            return m_problems.push_back(
                {where,
                 msg("Files", "The file names two sets, “%1” and “%2”.").arg(excerpt(earlier)).arg(excerpt(text)),
                 msg("Files", "Choose one set for all its cards, or split the file.")});
        m_findings.note(
            where, msg("Files", "The file names several sets, so its cards go into one set that has the file’s name."));
        m_contents.set.id.clear();
    }

    [[nodiscard]] CardNames cardNames() const {
        return [this](const auto& take) {
            for (const SheetTable& table : m_tables) {
                const IdentityColumns columns(table);
                for (const PackedRow& row : table.rows) {
                    const RowIdentity identity = columns.of(row);
                    take(identity.id, identity.name);
                }
            }
        };
    }

    /// Without a column, the faction is the tab's name, or stands in a note: "All cards are Comintern."
    std::string factionOf(const SheetTable& table) {
        if (table.columnOf(Field::Faction))
            return {};
        if (std::string faction = m_labels->findFaction(table.sheet); !faction.empty()) {
            m_findings.note(table.place(m_fileName, 0),
                            msg("Files", "The tab’s name is taken as the faction of its cards."));
            return faction;
        }
        for (const std::string& note : table.preamble) {
            const std::string faction = m_labels->factionOfAllIn(note);
            if (faction.empty())
                continue;
            const std::string fix = m_findings.settle(
                {"note:faction:" + faction,
                 {table.place(m_fileName, 0), msg("Files", "“%1” names the faction of the cards.").arg(excerpt(note))},
                 false,
                 {readAs(faction), leavingOut()},
                 faction});
            return fix == faction ? faction : std::string();
        }
        return {};
    }

    Result<> readCards(SheetTable& table) {
        const auto index = static_cast<std::size_t>(&table - m_tables.data());
        const IdentityColumns identity(table);
        TableRow row{table.sheet};
        RowContext context{m_fileName, table, row, nullptr, m_hints[index], factionOf(table), m_reading.textAsAbility};
        m_unheaded.clear();
        for (; !table.rows.empty() && std::ssize(m_problems) < limits::problemsReported; table.rows.pop_front()) {
            if (m_reading.progress.cancelled())
                return cancelledFailure();
            table.rows.front().unpackInto(row);
            if (std::ssize(m_contents.cards) >= limits::cardsInFile)
                return tooManyCards(context.place(), limits::cardsInFile);
            if (isCard(context) && readCard(context, identity.of(table.rows.front())))
                m_origins.emplace_back(index, row.number);
        }
        return {};
    }

    /// A heading among the rows changes the context's hint.
    bool isCard(RowContext& context) {
        const TableRow& row = context.row;
        const auto leaveOut = [&](Message why) {
            m_findings.note(context.place(), Message::joined({std::move(why), msg("Files", "It is left out.")}, " "));
            return false;
        };
        const auto firstCell = [&] {
            return excerpt(cleanText(
                *std::ranges::find_if(row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); })));
        };
        switch (roleOfRow(context.table, row)) {
        case RowRole::Ignored:
            return false;
        case RowRole::StruckOut:
            return leaveOut(msg("Files", "The card’s name is struck out."));
        case RowRole::Note:
            return leaveOut(msg("Files", "The row “%1” is no card.").arg(firstCell()));
        case RowRole::Heading:
            if (const CardSort hint = hintIn(firstCell()); !hint.kinds.empty())
                context.hint = hint;
            return leaveOut(msg("Files", "The row “%1” is a heading.").arg(firstCell()));
        case RowRole::Card:
            break;
        }
        for (std::size_t index = 0; index < std::min(row.cells.size(), context.table.columns.size()); ++index) {
            if (context.table.columns[index].target.field && !trimmed(row.cells[index]).empty())
                return true;
        }
        return false; // It has only the set's details.
    }

    bool readCard(RowContext& context, const RowIdentity& identity) {
        RowTroubles troubles{m_findings};
        const Location where = context.place(context.table.columnOf(identity.id.empty() ? Field::Name : Field::Id));
        Card card{.set = m_contents.set.id, .id = m_ids->idOf(identity, troubles, where), .name = identity.name};
        if (card.id.empty() && !m_findings.isStrict())
            return false;
        context.stored = m_catalogue->find(card.ref());
        checkStrayCells(context, troubles);
        card = RowReader(context, *m_labels, troubles, std::move(card)).read();

        if (m_findings.isStrict()) {
            std::ranges::move(troubles.problems, std::back_inserter(m_problems));
        } else if (!troubles.problems.empty() && context.stored && context.stored->kind != Kind::Draft) {
            card = *context.stored;
            card.art = card.face = {}; // These hold paths until the pictures are read.
            m_findings.note(context.place(),
                            msg("Files", "The row cannot be read, so “%1” stays as it was.").arg(card.name));
        } else if (!troubles.problems.empty()) {
            card = draftOfRow(context, card);
        }
        addCopies(context.table, context.row, entryFor(card), {});
        m_contents.cards.push_back(std::move(card));
        return true;
    }

    void checkStrayCells(const RowContext& context, RowTroubles& troubles) {
        const TableRow& row = context.row;
        for (std::size_t index = 0; index < row.cells.size(); ++index) {
            const SheetColumn* column = index < context.table.columns.size() ? &context.table.columns[index] : nullptr;
            if (const Result<> sound =
                    column && column->target.identifiesCards() ? row.checkCell(index, m_fileName) : Result<>();
                !sound)
                troubles.raise(Field::Name, sound.error().front());
            if (trimmed(row.cells[index]).empty() || (column && !column->heading.empty()))
                continue;
            const Message cause = msg("Files", "This column has no heading.");
            if (row.sheet.empty() && !column) // The cells before it have probably slipped too.
                troubles.raise(Field::Custom,
                               {"unheaded",
                                {context.place(index), cause,
                                 msg("Files", "Put quotation marks around cells that hold the separator.")},
                                true,
                                {leavingOut()}});
            else if (m_unheaded.insert(index).second)
                m_contents.warnings.push_back({context.place(index), cause, msg("Files", "It is left out.")});
        }
    }

    /// Each column of copies is a deck. The first of every table of cards is the set's own.
    void addCopies(const SheetTable& table, const TableRow& row, DeckEntry entry, const std::string& listName) {
        bool first = true;
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            if (table.columns[index].target.facet != Facet::Copies)
                continue;
            const std::string key = std::exchange(first, false) ? listName : table.columns[index].heading;
            const std::string cell = row.numberCell(index);
            const std::optional<int> copies =
                meansNothing(cell) ? 0 : parseWholeNumber(cellOfWords(Field::Armor, wordsOfCell(excerpt(cell))));
            if (!copies || *copies < 0 || *copies > mostCopiesInDeck)
                m_findings.note(table.place(m_fileName, row.number, index),
                                msg("Files", "“%1” is no number of copies, so the deck gets none.").arg(excerpt(cell)));
            else if (*copies > 0) {
                auto deck = std::ranges::find(m_contents.decks, key, &FileDeck::key);
                entry.count = *copies;
                (deck == m_contents.decks.end() ? m_contents.decks.emplace_back(FileDeck{key}) : *deck)
                    .deck.main.push_back(entry);
            }
        }
    }

    void readDeckList(const SheetTable& table) {
        std::unordered_map<std::string, const Card*> own;
        for (const Card& card : m_contents.cards)
            own.emplace(fold(card.name), &card);
        const IdentityColumns identity(table);
        TableRow row{table.sheet};
        for (const PackedRow& packed : table.rows) {
            packed.unpackInto(row);
            const std::string name = excerpt(identity.of(packed).name);
            const Card* card = own.contains(fold(name)) ? own.at(fold(name)) : findNamedCard(*m_catalogue, name);
            if (!name.empty() && roleOfRow(table, row) == RowRole::Card)
                addCopies(table, row, card ? entryFor(*card) : DeckEntry{name},
                          table.title.empty() ? table.sheet : table.title);
        }
        m_findings.note(table.place(m_fileName, table.headerRow), msg("Files", "This table is read as a deck."));
    }

    void dropOversizeDecks() {
        const auto oversize = [](const FileDeck& deck) {
            return std::ssize(deck.deck.main) > limits::cardsInDeck || countCards(deck.deck.main) > limits::cardsInDeck;
        };
        if (std::erase_if(m_contents.decks, oversize) > 0)
            m_contents.warnings.push_back(
                {{m_fileName},
                 msg("Files", "The copies add up to more than %1 cards, so they make no deck.")
                     .arg(limits::cardsInDeck)});
    }

    Failure allProblems() {
        std::ranges::stable_sort(m_problems, {}, [](const Problem& problem) {
            return std::tie(problem.where.sheet, problem.where.line, problem.where.column);
        });
        if (std::ssize(m_problems) >= limits::problemsReported)
            m_problems.push_back(tooManyProblems(m_fileName).value().front());
        return fail(std::move(m_problems));
    }

    CardPlace takePlaces() {
        return [fileName = m_fileName, tables = std::move(m_tables), origins = std::move(m_origins)](std::size_t card,
                                                                                                     Field field) {
            const SheetTable& table = tables[origins[card].first];
            return table.place(fileName, origins[card].second, table.columnOf(field));
        };
    }

    const std::string& m_fileName;
    const SetReading& m_reading;
    Findings m_findings;
    Problems m_problems;
    SetContents m_contents;
    const Catalogue* m_catalogue = nullptr;
    std::vector<SheetTable> m_tables;
    std::vector<CardSort> m_hints;                      // One for each table.
    std::vector<std::pair<std::size_t, int>> m_origins; // The table and row of each card.
    std::optional<SheetLabels> m_labels;
    std::optional<RowIds> m_ids;
    std::set<std::size_t> m_unheaded;
};

} // namespace

Result<SheetCards> readSheetCards(QByteArray bytes, const std::string& fileName, const SetReading& reading) {
    return SheetCardReader(fileName, reading).read(std::move(bytes));
}

} // namespace orbat
