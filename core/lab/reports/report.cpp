#include "core/lab/reports/report.h"

#include <algorithm>
#include <cmath>

namespace orbat::lab {

void Report::setUnplayed(UnplayedCards cards) {
    unplayed = std::move(cards);
    for (Section& section : sections) {
        for (Row& row : section.rows) {
            const auto* name = row.card.empty() ? nullptr : std::get_if<Message>(&row.cells.front());
            row.unplayed = row.unplayed || (name != nullptr && unplayed.has(name->english()));
        }
    }
}

const Section* Report::find(std::string_view key) const {
    const auto found =
        std::find_if(sections.begin(), sections.end(), [key](const Section& section) { return section.key == key; });
    return found == sections.end() ? nullptr : &*found;
}

std::string botLabel(PlayerKind bot, std::int64_t searchSteps) {
    return std::string(spell(bot)) +
           (bot == PlayerKind::Search && searchSteps > 0 ? ':' + std::to_string(searchSteps) : "");
}

Message describe(const Method& method) {
    Message games = method.budget == Budget::AtMost ? msg("Lab", "%1 (asked for: at most %2)")
                                                    : msg("Lab", "%1 (asked for: %2 for each pairing)");
    games = method.games == method.asked ? Message::verbatim(std::to_string(method.games))
                                         : std::move(games).arg(method.games).arg(method.asked);
    std::vector<Message> sentences{
        msg("Lab", "Games: %1, played by the %2 bot. Format: %3. Seed: %4. Ranges are 95 % intervals.")
            .arg(std::move(games))
            .arg(botLabel(method.bot, method.searchSteps))
            .arg(method.format)
            .arg(method.seed)};
    if (method.sifted > 0)
        sentences.push_back(msg("Lab", "The standard bot sifted the candidates in %1 more.").arg(method.sifted));
    return Message::joined(std::move(sentences), " ");
}

Message inTenths(double number) {
    const long tenths = std::lround(std::abs(number) * 10);
    //: A number with one decimal.
    return msg("Lab", "%1.%2").arg(tenths / 10).arg(tenths % 10);
}

Message inPercent(double share) {
    return msg("Lab", "%1%").arg(std::lround(share * 100));
}

Message inPoints(double gain) {
    //: Percentage points.
    return msg("Lab", "%1 points").arg(inTenths(gain * 100));
}

Message withInterval(const Estimate& share) {
    return msg("Lab", "%1 (%2 to %3)")
        .arg(inPercent(share.value))
        .arg(std::lround(std::floor(share.low * 100)))
        .arg(std::lround(std::ceil(share.high * 100)));
}

Cell amountCell(const Mean& mean) {
    Cell cell = cellOf(mean);
    if (auto* estimate = std::get_if<Estimate>(&cell))
        estimate->low = std::max(0.0, estimate->low);
    return cell;
}

Cell cellOf(const Mean& mean) {
    return mean.count < 2 ? Cell() : Cell(mean.estimate());
}

void sortRows(Section& section, std::size_t column) {
    std::stable_sort(section.rows.begin(), section.rows.end(), [column](const Row& a, const Row& b) {
        return numberIn(a.cells[column]) > numberIn(b.cells[column]);
    });
}

std::optional<double> numberIn(const Cell& cell) {
    if (const auto* estimate = std::get_if<Estimate>(&cell))
        return estimate->value;
    if (const auto* number = std::get_if<double>(&cell))
        return *number;
    return std::nullopt;
}

int standingOf(const Cell& cell, const Column& column) {
    const auto* estimate = std::get_if<Estimate>(&cell);
    if (!estimate || !column.par)
        return 0;
    return int{estimate->clearlyAbove(*column.par)} - int{estimate->clearlyBelow(*column.par)};
}

} // namespace orbat::lab
