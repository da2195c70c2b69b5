#include "core/lab/balance/balance.h"

#include "core/cards/fields/cells.h"
#include "core/cards/wording/names.h"

#include <algorithm>

namespace orbat::lab {
namespace {

/// A short search finds decks of uneven strength even for equal factions, so only a wider gap is laid to the cards.
constexpr double fairRivalry = 0.15;

Message nameOfFaction(const Balance& balance, const Standing& standing) {
    return factionName(standing.faction, balance.catalogue->sets());
}

/// 1 for a faction that is clearly too strong, -1 for one that is clearly too weak, and otherwise 0.
/// One deck may simply suit its few rivals badly, so its games against the field must say the same.
int leadOf(const Balance& balance, const Standing& standing) {
    if (!standing.ofTheSet || !standing.againstRivals)
        return 0;
    double inField = 0;
    for (const Standing& other : balance.standings)
        inField += (standing.winRate.value - other.winRate.value) / static_cast<double>(balance.standings.size() - 1);
    return int{standing.againstRivals->clearlyAbove(0.5 + fairRivalry) && inField > fairRivalry} -
           int{standing.againstRivals->clearlyBelow(0.5 - fairRivalry) && inField < -fairRivalry};
}

Message faringOf(const Balance& balance, const Standing& standing) {
    return (standing.againstRivals
                ? msg("Lab",
                      "The best deck built for %1 wins %2 against the chosen decks, and %3 against those built for other factions.")
                : msg("Lab", "The best deck built for %1 wins %2 against the chosen decks."))
        .arg(nameOfFaction(balance, standing))
        .arg(inPercent(standing.winRate.value))
        .arg(inPercent(standing.againstRivals.value_or(Estimate()).value));
}

Message verdictOf(const Balance& balance) {
    std::vector<Message> faults;
    for (const Standing& standing : balance.standings)
        if (const int lead = leadOf(balance, standing); lead != 0)
            faults.push_back(
                (lead > 0 ? msg("Lab", "the faction %1 is too strong") : msg("Lab", "the faction %1 is too weak"))
                    .arg(nameOfFaction(balance, standing)));
    for (const Appraisal& appraisal : balance.appraisals)
        if (appraisal.repricing)
            faults.push_back(
                (appraisal.turn == Turn::Weaker ? msg("Lab", "%1 is a bargain") : msg("Lab", "%1 is a dud"))
                    .arg(appraisal.card->name));
    if (!faults.empty())
        return msg("Lab", "%1 is not fair: %2.").arg(balance.setName).arg(Message::joined(std::move(faults)));
    return (balance.finished && balance.exhaustive
                ? msg("Lab", "These games find %1 fair: no faction and no card’s price is clearly far out.")
                : msg("Lab", "Nothing unfair has been found in %1 so far."))
        .arg(balance.setName);
}

Message worthInWords(double worth) {
    return (worth < 0 ? msg("Lab", "cost it %1") : msg("Lab", "gain it %1")).arg(inPoints(worth));
}

Message reasonFor(const Appraisal& appraisal) {
    return (appraisal.turn == Turn::Weaker ? msg("Lab", "In a strong deck, %1 copies %2. After this edit they %3.")
                                           : msg("Lab", "In an ordinary deck, %1 copies %2. After this edit they %3."))
        .arg(copiesAppraised)
        .arg(worthInWords(appraisal.worth.value))
        .arg(worthInWords(appraisal.repricing->worthAfter.value));
}

Section factionSection(const Balance& balance) {
    Section section{
        .key = "factions",
        .title = msg("Lab", "The best deck built for each faction"),
        .columns = {{"faction", msg("Lab", "Faction")},
                    {"cards_of_set", msg("Lab", "Cards from this set"), Unit::Count},
                    {"win_rate", msg("Lab", "Wins against the chosen decks"), Unit::Share},
                    {"against_rivals", msg("Lab", "Wins against the other built decks"), Unit::Share, 0.5}}};
    for (const Standing& standing : balance.standings) {
        double own = 0;
        for (const DeckEntry& entry : standing.deck.main)
            own += entry.card.set == balance.set ? entry.count : 0;
        section.rows.push_back({{nameOfFaction(balance, standing), own, standing.winRate,
                                 standing.againstRivals ? Cell(*standing.againstRivals) : Cell()}});
    }
    return section;
}

Section appraisalSection(const Balance& balance) {
    Section section{
        .key = "cards",
        .title = msg("Lab", "The most and least valuable cards"),
        .note =
            msgPlural(
                "Lab",
                "Of %n card(s) sifted. A card’s worth is what %1 copies add to a deck’s win rate in place of cards of their sort: a strong deck’s for the best cards, and an ordinary one’s for the worst. It is unfair only if it stays clearly off even at the price beside it.")
                .count(static_cast<std::int64_t>(balance.cardsSifted))
                .arg(copiesAppraised),
        .columns = {{"card", msg("Lab", "Card")},
                    {"worth", msg("Lab", "Worth"), Unit::Gain, 0.0},
                    {"tried_with", msg("Lab", "Also tried with")},
                    {"worth_then", msg("Lab", "Worth then"), Unit::Gain, 0.0}}};
    for (const Appraisal& appraisal : balance.appraisals) {
        const CardEdit& edit = appraisal.tolerable;
        section.rows.push_back(
            {{Message::verbatim(appraisal.card->name), appraisal.worth,
              Message::joined({nameOfEdited(edit.field), Message::verbatim(cellText(edit.after, edit.field))}, " "),
              appraisal.worthIfTolerable},
             appraisal.card->ref()});
    }
    sortRows(section, 1);
    return section;
}

} // namespace

Report Balance::report() const {
    Report report{.kind = "balance",
                  .title = msg("Lab", "Balance of %1").arg(setName),
                  .method = method,
                  .sections = {factionSection(*this)},
                  .unplayed = unplayed,
                  .answer = verdictOf(*this),
                  .provisional = !finished};
    if (standings.size() == 1 || !standings[1].ofTheSet)
        report.findings.push_back(faringOf(*this, standings.front()));
    if (Message why = overrunOf(method); !why.empty())
        report.findings.push_back(std::move(why));
    if (!exhaustive)
        report.findings.push_back(msg(
            "Lab",
            "The games ran out before every suspect was tried. Run it again with the edits made, or with more games."));
    if (!appraisals.empty())
        report.sections.push_back(appraisalSection(*this));
    Section edits{.key = "edits", .columns = {{"edit"}, {"gain", {}, Unit::Gain}, {"why"}}, .repeatsProposals = true};
    for (const Appraisal& appraisal : appraisals) {
        if (!appraisal.repricing)
            continue;
        const Repricing& repricing = *appraisal.repricing;
        report.proposals.push_back(
            {describe(repricing.edit), reasonFor(appraisal), repricing.gain, Unit::Gain, repricing.edit});
        edits.rows.push_back({{describe(repricing.edit), repricing.gain, reasonFor(appraisal)}});
    }
    report.sections.push_back(std::move(edits));
    return report;
}

} // namespace orbat::lab
