#pragma once

#include "core/cards/card.h"
#include "core/decks/deck_edits.h"
#include "core/engine/saved_game.h"
#include "core/lab/runs/estimate.h"
#include "core/lab/runs/unplayed_cards.h"
#include "core/support/progress.h"

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace orbat::lab {

/// How a column's numbers read. `Share` and `Gain` are fractions, shown as percentages and signed percentage points.
enum class Unit : std::uint8_t { Text, Count, Number, Share, Gain };

/// Nothing, words, an exact number, or a measured one.
using Cell = std::variant<std::monostate, Message, double, Estimate>;

struct Column {
    std::string key{}; // Its fixed name in JSON and CSV.
    Message title{};
    Unit unit = Unit::Text;
    /// An estimate is marked as high or low only when its whole interval is beyond this.
    std::optional<double> par{};
    bool charted = false;
};

struct Example {
    Message title{};
    std::int64_t game = 0;
};

/// The games behind a figure, any of which can be played again move for move.
struct Replays {
    std::int64_t games = 0;
    std::function<Result<SavedGame>(std::int64_t game, const Progress&)> record{};
    std::vector<Example> examples{};
};

struct Row {
    std::vector<Cell> cells{}; // The first names the row.
    CardRef card{};
    std::vector<Replays> replays{}; // None, one for the row, or one for each cell.
    bool unplayed = false;          // It is about a card that does less than it says, so its figures are no verdict.
};

/// `Bars` and `Lines` chart the charted columns; `Intervals` draws the one charted column beside its rows.
enum class Plot : std::uint8_t { None, Bars, Lines, Intervals, HeatMap };

struct Section {
    std::string key{};
    Message title{};
    Message note{};
    Plot plot = Plot::None;
    std::vector<Column> columns{};
    std::vector<Row> rows{};
    bool repeatsProposals = false; // For JSON and CSV. People are shown the proposals themselves.
};

/// One field of a card, changed.
struct CardEdit {
    Card before{};
    Card after{};
    Field field = Field::Factory;
};

/// Something that the user can do about an answer: change the deck, keep a new one, or edit a card.
struct Proposal {
    Message title{};
    Message why{};
    Cell figure{};
    Unit unit = Unit::Gain;
    std::variant<DeckEdits, Deck, CardEdit> change{};
    std::vector<CardRef> cards{}; // Those to show with it.
    bool comesFirst = false;      // The other proposals count on it.
};

enum class Budget : std::uint8_t { ForEachPairing, AtMost };

/// What a report's games were played by. Exact odds have none.
struct Method {
    PlayerKind bot = PlayerKind::Standard;
    std::int64_t games = 0;
    std::uint64_t seed = 0;
    std::string format{};
    std::int64_t searchSteps = 0; // If they were not the usual number.
    std::int64_t asked = 0;       // The games that the user asked for.
    Budget budget = Budget::ForEachPairing;
    std::int64_t sifted = 0; // Further games of a quicker bot, which chose candidates and gave no figure.
};

/// Any answer of the lab, as tables. The window, the terminal, JSON, CSV and PDF all show this one value.
struct Report {
    std::string kind{};
    Message title{};
    std::optional<Method> method{};
    std::vector<Message> findings{};
    std::vector<Section> sections{};
    UnplayedCards unplayed{}; // Shown with each section, and with the proposals.
    Message answer{};         // To the question, in one plain sentence.
    std::vector<Proposal> proposals{};
    bool provisional = false; // Its proposals are still being tested, and may be withdrawn.

    /// Takes the cards, and marks the rows that are about one of them.
    void setUnplayed(UnplayedCards cards);
    [[nodiscard]] const Section* find(std::string_view key) const;
};

/// "standard", or "search:20000" for a search bot that was given its own number of steps.
std::string botLabel(PlayerKind bot, std::int64_t searchSteps);
Message describe(const Method& method);

/// For sentences: "1.2" without its sign, "52 %", "4.1 points" without its sign, and "52 % (50 to 54)".
Message inTenths(double number);
Message inPercent(double share);
Message inPoints(double gain);
Message withInterval(const Estimate& share);

/// Nothing for a mean of fewer than two values, which has no interval.
Cell cellOf(const Mean& mean);
/// The same for what cannot be negative, such as rounds: the interval of a few games stops at 0.
Cell amountCell(const Mean& mean);

/// By a numeric column, the highest first.
void sortRows(Section& section, std::size_t column);

/// The value of a numeric cell.
std::optional<double> numberIn(const Cell& cell);

/// 1 if the cell is clearly above its column's par, -1 if clearly below, and otherwise 0.
int standingOf(const Cell& cell, const Column& column);

/// Gets a report as it stands while its games go on. Called on the working thread.
using ReportStream = std::function<void(const Report&)>;

} // namespace orbat::lab
