#include "core/lab/advice/advisor.h"

namespace orbat::lab {

DeckEdits Swap::edits() const {
    DeckEdits edits;
    if (out)
        edits.push_back({*out, -count});
    if (in)
        edits.push_back({*in, count});
    return edits;
}

Message Swap::describe() const {
    if (out && in)
        return msg("Lab", "Swap %1 × %2 for %3").arg(count).arg(out->name).arg(in->name);
    return out ? msg("Lab", "Cut %1 × %2").arg(count).arg(out->name)
               : msg("Lab", "Add %1 × %2").arg(count).arg(in->name);
}

DeckEdits Counsel::completionEdits() const {
    DeckEdits edits;
    for (const DeckEntry& entry : completion)
        edits.push_back({entry, entry.count});
    return edits;
}

Deck Counsel::improved() const {
    Deck result = applyEdits(deck, completionEdits());
    for (const Swap& swap : swaps)
        result = applyEdits(std::move(result), swap.edits());
    return result;
}

Message Counsel::overrun() const {
    if (method.games <= method.asked)
        return {};
    return msg("Lab", "It took %1 games, not %2: each card that is tried must meet each opponent in both seats.")
        .arg(method.games)
        .arg(method.asked);
}

Report Counsel::report() const {
    Report report{"advice", msg("Lab", "Advice for %1").arg(deck.name), method};
    report.unplayed = unplayed;
    if (Message why = overrun(); !why.empty())
        report.findings.push_back(std::move(why));
    if (!completion.empty()) {
        report.findings.push_back(
            msg("Lab", "The deck is unfinished. All figures are for the deck with the cards that complete it."));
        Section& section =
            report.sections.emplace_back(Section{.key = "completion", .title = msg("Lab", "Cards that complete it")});
        section.columns = {{"card", msg("Lab", "Card")}, {"copies", msg("Lab", "Copies"), Unit::Count}};
        for (const DeckEntry& entry : completion)
            section.rows.push_back({{Message::verbatim(entry.name), static_cast<double>(entry.count)}, entry.card});
    }
    report.sections.push_back({.key = "baseline",
                               .title = msg("Lab", "Before any swap"),
                               .columns = {{"deck", msg("Lab", "Deck")}, {"win_rate", msg("Lab", "Wins"), Unit::Share}},
                               .rows = {{{Message::verbatim(deck.name), winRate}}}});
    if (swaps.empty()) {
        report.findings.push_back(
            msg("Lab", "No swap was found that clearly wins more. More games can find smaller gains."));
        return report;
    }
    Section section{.key = "swaps",
                    .title = msg("Lab", "Proposals"),
                    .note =
                        msg("Lab", "Each gain in win rate was measured in fresh games that had no part in finding it."),
                    .columns = {{"change", msg("Lab", "Change")}, {"gain", msg("Lab", "Gain"), Unit::Gain, 0.0}}};
    for (const Swap& swap : swaps)
        section.rows.push_back({{swap.describe(), swap.gain}, (swap.in ? swap.in : swap.out)->card});
    if (jointGain)
        section.rows.push_back({{msg("Lab", "All of them together"), *jointGain}});
    report.sections.push_back(std::move(section));
    return report;
}

} // namespace orbat::lab
