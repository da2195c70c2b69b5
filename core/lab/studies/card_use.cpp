#include "core/lab/studies/card_use.h"

#include "core/lab/studies/series.h"

namespace orbat::lab {

EntrySums& EntrySums::operator+=(const EntrySums& other) {
    drawn += other.drawn;
    played += other.played;
    stranded += other.stranded;
    wonIfDealt += other.wonIfDealt;
    wonIfNot += other.wonIfNot;
    return *this;
}

std::optional<Estimate> EntrySums::effect() const {
    return wonIfDealt.trials > 0 && wonIfNot.trials > 0 ? std::optional(difference(wonIfDealt, wonIfNot))
                                                        : std::nullopt;
}

void UseSums::add(const Watched& game) {
    ++games;
    for (std::size_t side = 0; side < 2; ++side) {
        entries[side].resize(game.entries[side].size());
        for (std::size_t entry = 0; entry < entries[side].size(); ++entry) {
            const EntryUse use = game.entries[side][entry];
            EntrySums& sums = entries[side][entry];
            sums.drawn.add(use.drawn);
            sums.played.add(use.played);
            sums.stranded.add(use.stranded);
            (use.dealt ? sums.wonIfDealt : sums.wonIfNot).add(game.played.wonBy(side));
        }
    }
}

UseSums& UseSums::operator+=(const UseSums& other) {
    games += other.games;
    addEach(entries[0], other.entries[0]);
    addEach(entries[1], other.entries[1]);
    return *this;
}

Section useSection(Column count, std::span<const UseRow> rows) {
    Section section{
        .key = "cards",
        .title = msg("Lab", "Cards"),
        .note = msg(
            "Lab",
            "Shares are of games; a stranded card is still in the hand at the end. The effect is how much more often the deck wins when the card is among the ten dealt."),
        .plot = Plot::Intervals,
        .columns = {{"card", msg("Lab", "Card")},
                    std::move(count),
                    {"drawn", msg("Lab", "Drawn"), Unit::Share},
                    {"played", msg("Lab", "Played"), Unit::Share},
                    {"stranded", msg("Lab", "Stranded"), Unit::Share},
                    {"effect", msg("Lab", "Effect"), Unit::Gain, 0.0, true}}};
    for (const UseRow& row : rows)
        section.rows.push_back(
            {{Message::verbatim(row.card->name), static_cast<double>(row.count), row.sums.drawn.estimate(),
              row.sums.played.estimate(), row.sums.stranded.estimate(), row.effect ? Cell(*row.effect) : Cell()},
             row.card->ref()});
    sortRows(section, section.columns.size() - 1);
    return section;
}

} // namespace orbat::lab
