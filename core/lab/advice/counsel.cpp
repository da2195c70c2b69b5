#include "core/lab/advice/advisor.h"

#include "core/lab/advice/race.h"

namespace orbat::lab {
namespace {

Message answerOf(const Counsel& counsel) {
    const Message rate = inPercent(counsel.winRate.value);
    if (!counsel.confirmed)
        return counsel.swaps.empty()
                   ? msg("Lab", "No change has shown a gain yet.")
                   : msg("Lab", "First advice, not yet confirmed: %1.").arg(counsel.swaps.front().describe());
    if (counsel.swaps.empty())
        return msg("Lab", "No swap was found that clearly lifts %1 above its %2 of wins.")
            .arg(counsel.deck.name)
            .arg(rate);
    return msgPlural("Lab", "%n change(s) (lifts|lift) %1 from %2 of wins by %3.")
        .count(std::ssize(counsel.swaps))
        .arg(counsel.deck.name)
        .arg(rate)
        .arg(inPoints(counsel.jointGain.value_or(counsel.swaps.front().gain).value));
}

Proposal proposalOf(const Swap& swap) {
    Proposal proposal{.title = swap.describe(), .why = swap.why, .figure = swap.gain, .change = swap.edits()};
    for (const DeckEdit& edit : swap.edits())
        proposal.cards.push_back(edit.card.card);
    return proposal;
}

} // namespace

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

Report Counsel::report() const {
    Report report{.kind = "advice",
                  .title = msg("Lab", "Advice for %1").arg(deck.name),
                  .method = method,
                  .unplayed = unplayed,
                  .answer = answerOf(*this),
                  .provisional = !confirmed};
    if (Message why = overrunOf(method); !why.empty())
        report.findings.push_back(std::move(why));
    if (confirmed && swaps.empty())
        report.findings.push_back(msg("Lab", "More games can find smaller gains."));
    if (!completion.empty()) {
        report.proposals.push_back(
            {.title = msgPlural("Lab", "Complete the deck with %n card(s)").count(countCards(completion)),
             .why = msg("Lab", "The deck is unfinished. All figures are for the deck with the cards that complete it."),
             .change = completionEdits(),
             .comesFirst = true});
        Section& section =
            report.sections.emplace_back(Section{.key = "completion", .title = msg("Lab", "Cards that complete it")});
        section.columns = {{"card", msg("Lab", "Card")}, {"copies", msg("Lab", "Copies"), Unit::Count}};
        for (const DeckEntry& entry : completion)
            section.rows.push_back({{Message::verbatim(entry.name), static_cast<double>(entry.count)}, entry.card});
    }
    Section& baseline = report.sections.emplace_back(
        Section{.key = "baseline",
                .title = msg("Lab", "Before any swap"),
                .note = msg("Lab", "Each gain in win rate was measured in fresh games that had no part in finding it."),
                .columns = {{"deck", msg("Lab", "Deck")}, {"win_rate", msg("Lab", "Wins"), Unit::Share}},
                .rows = {{{Message::verbatim(deck.name), winRate}}}});
    if (jointGain) {
        baseline.columns.push_back({"joint_gain", msg("Lab", "Gain from all changes together"), Unit::Gain, 0.0});
        baseline.rows.front().cells.emplace_back(*jointGain);
    }
    Section section{
        .key = "swaps", .columns = {{"change"}, {"gain", {}, Unit::Gain}, {"why"}}, .repeatsProposals = true};
    for (const Swap& swap : swaps) {
        report.proposals.push_back(proposalOf(swap));
        section.rows.push_back({{swap.describe(), swap.gain, swap.why}});
    }
    if (jointGain)
        section.rows.push_back({{msg("Lab", "All of them together"), *jointGain}});
    report.sections.push_back(std::move(section));
    return report;
}

} // namespace orbat::lab
