#include "core/cards/editing/print_only_rules.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/designer_words.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"
#include "database/formats/known_formats.h"
#include "database/formats/sets/sheets/headings.h"
#include "database/formats/sets/sheets/sheet_table.h"

#include <algorithm>

namespace orbat {
namespace {

using ColumnCells = std::vector<std::string_view>;

/// The first cells that say something, from rows that are no mere heading or note.
ColumnCells sampleOfColumn(const SheetTable& table, std::size_t column) {
    constexpr std::size_t mostCells = 40;
    constexpr std::size_t mostRows = 2000;
    ColumnCells cells;
    for (std::size_t row = 0; row < std::min(table.rows.size(), mostRows) && cells.size() < mostCells; ++row) {
        const std::string_view cell = trimmed(table.rows[row].cell(column));
        if (!meansNothing(cell) && (table.columns.size() < 3 || table.rows[row].filledCells() > 1))
            cells.push_back(cell);
    }
    return cells;
}

bool readsAs(Field field, std::string_view cell, const AttackContext& context = {}) {
    Card scratch;
    if (setCell(scratch, field, cell))
        return true;
    const CellWords words = wordsOfCell(cell);
    const CellWords spelt = initialsSpeltOut(field, words);
    return setCell(scratch, field, cellOfWords(field, spelt.empty() ? words : spelt, context)).has_value();
}

bool hasLetters(std::string_view cell) {
    return cell.find_first_not_of("0123456789.,+-%/ ") != std::string_view::npos;
}

bool isPictureName(std::string_view cell) {
    return isNameOf(QString::fromUtf8(cell.data(), std::ssize(cell)), Content::Picture, Access::Read);
}

bool cellFitsFacet(Facet facet, std::string_view cell) {
    const CellWords words = wordsOfCell(cell);
    switch (facet) {
    case Facet::Cost:
        return readsAs(Field::UseCost, cell) || readsAs(Field::UseCost, cell.substr(0, cell.find_first_of("/,(")));
    case Facet::Artillery:
    case Facet::Battle:
    case Facet::Close:
        return (namesToken(words) || !initialsSpeltOut(Field::Attacks, words).empty()) &&
               readsAs(Field::Attacks, cell, {.range = "close", .bareNumber = AttackContext::BareNumber::Piercing});
    case Facet::Range:
        return !words.empty() && parseWord<Range>(orbatsWord(Field::Attacks, words.front()));
    case Facet::Target:
        return strayWordIn(Field::Attacks, words).empty() && hasLetters(cell);
    case Facet::Extra:
        return readsAs(Field::Attacker, cell);
    case Facet::Tick:
        return typedFlag(cell).has_value();
    default: // A number, perhaps with its unit: "2 VP", "x3", "P2".
        return words.size() <= 3 && std::ranges::count_if(words, [](const std::string& word) {
                                        return parseWholeNumber(word).has_value();
                                    }) == 1;
    }
}

bool cellFits(ColumnTarget target, std::string_view cell) {
    if (target.facet != Facet::Whole)
        return cellFitsFacet(target.facet, cell);
    switch (*target.field) {
    case Field::Kind:
    case Field::Types: {
        const CardSort sort = sortNamedBy(wordsOfCell(cell));
        return (!sort.kinds.empty() || !sort.types.empty()) && sort.strayWords <= 1;
    }
    case Field::Attacks:
        return cellFitsFacet(Facet::Close, cell);
    case Field::Phases:
        return readsAs(Field::Phases, cell) || readsAs(Field::Phases, cell.substr(0, cell.rfind(',')));
    case Field::Faction:
    case Field::Traits:
    case Field::Ability:
        return hasLetters(cell);
    case Field::Art:
        return isPictureName(cell) || (cell.find(' ') == cell.npos && !cellFitsFacet(Facet::Close, cell));
    case Field::Effects:
    case Field::Breakthrough:
        return true;
    default:
        return readsAs(*target.field, cell);
    }
}

template <class Test>
double shareOf(const ColumnCells& cells, Test test) {
    return cells.empty() ? 1
                         : static_cast<double>(std::ranges::count_if(cells, test)) / static_cast<double>(cells.size());
}

double shareThatFits(ColumnTarget target, const ColumnCells& cells) {
    return shareOf(cells, [&](std::string_view cell) { return cellFits(target, cell); });
}

/// Several columns can add to one list, but a number or a text has one.
bool takesSeveralColumns(ColumnTarget target) {
    const Field field = *target.field;
    return field == Field::Attacks || field == Field::Traits || field == Field::Types || field == Field::Ability ||
           target.facet == Facet::Tick || target.facet == Facet::Copies;
}

class ColumnJudge {
public:
    ColumnJudge(SheetTable& table, bool guessesFreely) : m_table(table), m_guessesFreely(guessesFreely) {
        for (std::size_t column = 0; column < table.columns.size(); ++column)
            m_cells.push_back(sampleOfColumn(table, column));
    }

    void judge() {
        forEachOpenColumn([this](SheetColumn& column, const ColumnCells& cells) {
            if (column.target.isOwnField())
                reconsider(column, cells);
        });
        forEachOpenColumn([this](SheetColumn& column, const ColumnCells& cells) {
            if (column.target.is(Field::Custom))
                guessByHeading(column, cells);
        });
        if (m_guessesFreely)
            guessFreely();
        keepPartsOfNoAttacks();
    }

private:
    void guessFreely() {
        const bool ofThisGame = m_table.describesPlay();
        forEachOpenColumn([&](SheetColumn& column, const ColumnCells& cells) {
            if (column.target.is(Field::Custom) &&
                !headingHas(column.heading, " note notes comment comments old counter counters score total ") &&
                !(ofThisGame && guessByLooseHeading(column, cells)))
                guessByCells(column, cells);
        });
        if (std::ranges::none_of(m_table.columns, &ColumnTarget::identifiesCards, &SheetColumn::target) ||
            (!m_table.columnOf(Field::Name) && m_table.describesPlay()))
            guessNames();
    }

    /// A column of piercings or ranges says nothing without one of attacks, so it stays a custom field.
    void keepPartsOfNoAttacks() {
        if (std::ranges::any_of(m_table.columns, &ColumnTarget::holdsAttacks, &SheetColumn::target))
            return;
        for (SheetColumn& column : m_table.columns) {
            if (column.target.field == Field::Attacks && column.basis == SheetColumn::Basis::Guess) {
                column.target = {Field::Custom};
                column.basis = SheetColumn::Basis::Heading;
            }
        }
    }

    template <class Judge>
    void forEachOpenColumn(Judge judgeOne) {
        for (std::size_t index = 0; index < m_table.columns.size(); ++index) {
            if (SheetColumn& column = m_table.columns[index]; column.basis == SheetColumn::Basis::Heading)
                judgeOne(column, m_cells[index]);
        }
    }

    [[nodiscard]] bool has(ColumnTarget target) const {
        return std::ranges::count(m_table.columns, target, &SheetColumn::target) > 0;
    }

    [[nodiscard]] bool hasOtherRules(const SheetColumn& column) const {
        return std::ranges::any_of(m_table.columns, [&](const SheetColumn& other) {
            return &other != &column && std::ranges::count(meaningsOfHeading(other.heading), column.target) > 0;
        });
    }

    static void guess(SheetColumn& column, ColumnTarget target) {
        column.target = target;
        column.basis = SheetColumn::Basis::Guess;
    }

    /// One of Orbat's headings may be meant otherwise: "Type" for the kind, "Side" for the faction, "Deck" for copies.
    void reconsider(SheetColumn& column, const ColumnCells& cells) {
        const auto namesNoType = [](std::string_view cell) { return sortNamedBy(wordsOfCell(cell)).types.empty(); };
        const double fit = shareThatFits(column.target, cells);
        if (column.target.is(Field::Types) && !has({Field::Kind}) && !cells.empty() && fit >= 0.5 &&
            shareOf(cells, namesNoType) == 1)
            return guess(column, {Field::Kind});
        if (column.target.is(Field::Ability) && !has({Field::Traits}) && !cells.empty() &&
            shareOf(cells, namesTrait) >= 0.5 && std::ranges::none_of(cells, readsLikeRule) && hasOtherRules(column))
            return guess(column, {Field::Traits});
        if (readAsProvided(column, column.target) || fit >= 0.5 || guessByHeading(column, cells))
            return;
        if (m_guessesFreely && fit == 0 && cells.size() >= 3 &&
            !guessByCells(column, cells)) // As in another game's sheet.
            guess(column, {Field::Custom});
    }

    /// Beside "Factory Cost" or "Tech Level", a bare "Factories" or "Tech" is what the card provides.
    bool readAsProvided(SheetColumn& column, ColumnTarget target) {
        constexpr std::array<std::pair<Field, Facet>, 4> provided{{{Field::Factory, Facet::Factory},
                                                                   {Field::Infrastructure, Facet::Infrastructure},
                                                                   {Field::Supply, Facet::Supply},
                                                                   {Field::Tech, Facet::Tech}}};
        constexpr std::string_view paying = " cost costs price level req required ";
        const auto pair = std::ranges::find(provided, target.field, &std::pair<Field, Facet>::first);
        const auto isItsCost = [&](const SheetColumn& other) {
            return headingHas(other.heading, paying) &&
                   std::ranges::count(meaningsOfHeading(other.heading), target) > 0;
        };
        if (pair == provided.end() || target.facet != Facet::Whole || headingHas(column.heading, paying) ||
            (std::ranges::none_of(m_table.columns, isItsCost) && column.heading.find('+') == std::string::npos))
            return false;
        guess(column, {Field::Provides, pair->second});
        return true;
    }

    bool guessByHeading(SheetColumn& column, const ColumnCells& cells) {
        std::vector<std::pair<ColumnTarget, double>> meanings;
        for (const ColumnTarget target : meaningsOfHeading(column.heading))
            meanings.emplace_back(target, shareThatFits(target, cells));
        std::ranges::stable_sort(meanings, {}, [](const auto& meaning) { return meaning.second < 0.75; });
        for (const auto& [target, fit] : meanings) {
            if (fit < 0.5 || !confirms(target, column.heading, cells))
                continue;
            if (readAsProvided(column, target))
                return true;
            if (!has(target) || takesSeveralColumns(target)) {
                guess(column, target);
                return true;
            }
        }
        return false;
    }

    bool guessByLooseHeading(SheetColumn& column, const ColumnCells& cells) {
        for (const ColumnTarget target : looseMeaningsOfHeading(column.heading)) {
            const bool takesAnyText = target.is(Field::Flavor) || target.is(Field::Breakthrough) ||
                                      (target.is(Field::Faction) && shareOf(cells, namesFaction) == 0);
            if (cells.empty() || takesAnyText || shareThatFits(target, cells) < 0.75 || !confirms(target, {}, cells))
                continue;
            if (readAsProvided(column, target))
                return true;
            if (!has(target) || target.is(Field::Ability) || target.field == Field::Attacks) {
                guess(column, target);
                return true;
            }
        }
        return false;
    }

    /// Where any text would fit, the cells must look the part.
    [[nodiscard]] bool confirms(ColumnTarget target, const std::string& heading, const ColumnCells& cells) const {
        if (target.is(Field::Name))
            return shareOf(cells, hasLetters) >= 0.5 &&
                   (headingHas(heading, " name title ") ||
                    2 * std::set(cells.begin(), cells.end()).size() > cells.size() || cells.empty());
        if (target.facet == Facet::Copies && headingHas(heading, " n ") && heading.size() == 1) // Not a serial number.
            return std::set(cells.begin(), cells.end()).size() < cells.size();
        if (target.is(Field::Art))
            return !cells.empty() && shareOf(cells, isPictureName) >= 0.5;
        if (target.is(Field::Ability) && !headingHas(heading, " rules rule ability abilities text "))
            return !cells.empty() && shareOf(cells, [](std::string_view cell) {
                                         return readsLikeRule(cell) ||
                                                traitMeantBy(cell.substr(0, cell.find_first_of(",.;")));
                                     }) >= 0.3;
        if (target.is(Field::Traits) && !headingHas(heading, " trait traits keyword keywords "))
            return shareOf(cells, namesTrait) >= 0.3 && !cells.empty();
        if (target.is(Field::Faction) && headingHas(heading, " nation country army power ") && !m_guessesFreely)
            return shareOf(cells, namesFaction) >= 0.5 && !cells.empty();
        // An empty column would take a field from stored cards on the strength of its heading alone.
        return !cells.empty() || target.facet != Facet::Whole;
    }

    static bool namesTrait(std::string_view cell) {
        return traitMeantBy(cell.substr(0, cell.find_first_of(",;+&/"))).has_value();
    }
    static bool namesFaction(std::string_view cell) { return findWord(cell, builtInFactions).has_value(); }

    /// Only for vocabularies that nothing else shares.
    bool guessByCells(SheetColumn& column, const ColumnCells& cells) {
        const auto tryTarget = [&](Field field, const auto& test) {
            const bool lacking = std::ranges::none_of(
                m_table.columns, [&](const SheetColumn& other) { return other.target.field == field; });
            const bool fits = (lacking || field == Field::Attacks) && cells.size() >= 2 && shareOf(cells, test) >= 0.8;
            if (fits)
                guess(column, {field});
            return fits;
        };
        const auto sortOf = [](std::string_view cell) { return sortNamedBy(wordsOfCell(cell)); };
        return tryTarget(Field::Kind,
                         [&](std::string_view cell) {
                             return !sortOf(cell).kinds.empty() && sortOf(cell).strayWords == 0;
                         }) ||
               tryTarget(Field::Types,
                         [&](std::string_view cell) {
                             return !sortOf(cell).types.empty() && sortOf(cell).strayWords == 0 &&
                                    cell.find_first_of("0123456789") == cell.npos;
                         }) ||
               tryTarget(Field::Attacks, [](std::string_view cell) { return readsAs(Field::Attacks, cell); }) ||
               tryTarget(Field::Provides, isSignedAmounts) ||
               tryTarget(Field::Breakthrough,
                         [](std::string_view cell) { return hasLetters(cell) && victoryPointsIn(cell); }) ||
               tryTarget(Field::Phases,
                         [](std::string_view cell) { return hasLetters(cell) && readsAs(Field::Phases, cell); }) ||
               tryTarget(
                   Field::Persistent,
                   [&](std::string_view cell) { return sortOf(cell).persistent && sortOf(cell).strayWords == 0; }) ||
               tryTarget(Field::Traits, namesTrait) || tryTarget(Field::Faction, namesFaction) ||
               tryTarget(Field::Art, isPictureName) || tryTarget(Field::Ability, readsLikeRule);
    }

    /// The first column of short texts that mostly differ.
    void guessNames() {
        constexpr std::size_t longestName = 60;
        const auto isName = [](std::string_view cell) {
            const bool code = cell.find(' ') == cell.npos && isDigit(cell.back()) && cell.size() <= 8; // "RS-01"
            return hasLetters(cell) && cell.size() <= longestName && !code && !isPictureName(cell);
        };
        for (std::size_t index = 0; index < m_table.columns.size(); ++index) {
            SheetColumn& column = m_table.columns[index];
            const ColumnCells& cells = m_cells[index];
            const bool open =
                column.basis == SheetColumn::Basis::Heading && !column.setColumn && !column.target.isOwnField();
            if (open && !cells.empty() && shareOf(cells, isName) >= 0.7 &&
                10 * std::set(cells.begin(), cells.end()).size() >= 7 * cells.size())
                return guess(column, {Field::Name});
        }
    }

    SheetTable& m_table;
    bool m_guessesFreely;
    std::vector<ColumnCells> m_cells;
};

} // namespace

void judgeColumns(SheetTable& table, const HeaderMapping& mapping, bool guessesFreely) {
    table.columns = mapColumns(table.header, mapping);
    // No designer would think of all these headings.
    table.exported = std::ranges::all_of(std::array{Field::Id, Field::UseCost, Field::Silhouette, Field::Tabletop},
                                         [&](Field field) { return table.columnOf(field).has_value(); });
    if (!table.exported)
        ColumnJudge(table, guessesFreely).judge();

    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const auto filled =
            std::ranges::find_if(table.rows, [&](const PackedRow& row) { return !trimmed(row.cell(index)).empty(); });
        if (filled != table.rows.end())
            table.columns[index].sample = excerpt(filled->cell(index));
    }
}

} // namespace orbat
