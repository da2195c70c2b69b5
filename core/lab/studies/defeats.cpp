#include "core/lab/studies/defeats.h"

#include "core/cards/wording/names.h"

#include <algorithm>

namespace orbat::lab {
namespace {

using hoi::CardId;
using hoi::Gap;

constexpr int rarestShown = 2; // Per cent.

struct Diagnosis {
    Failing failing;
    CardId culprit = hoi::noCard;
    UnitClass slot = UnitClass::Any;
};

/// For a deck that was unable to attack in most rounds.
std::optional<Diagnosis> whyItNeverGotGoing(const hoi::Chronicle& own, int rounds) {
    const int unfilled = own.roundsUnfilled.total();
    const int unpaid = own.roundsUnpaid.total();
    // The last round has no end, and no deck is expected to attack in the first.
    if (3 * (unfilled + unpaid + own.roundsWithoutDoctrine - 1) < 2 * std::max(2, rounds - 2))
        return std::nullopt;
    if (own.roundsWithoutDoctrine > std::max(unfilled, unpaid))
        return Diagnosis{Failing::NoDoctrine};
    if (unpaid > unfilled)
        return Diagnosis{Failing::Unpaid, own.roundsUnpaid.most()};
    if (3 * own.roundsUndeployed.total() > 2 * unfilled)
        return Diagnosis{Failing::Unaffordable, own.roundsUndeployed.most()};
    const CardId doctrine = own.roundsUnfilled.most();
    return Diagnosis{Failing::Unfilled, doctrine, own.lacking[doctrine]};
}

/// For a deck that had nobody left to defend with. Any thin line is easily put out of action, so the reason why it was
/// thin comes first.
Diagnosis whyItsLineBroke(const hoi::Chronicle& own, const hoi::Chronicle& enemy, Gap gap) {
    constexpr int heavyLosses = 3;
    const int lost = own.unitsLostTo.total();
    if (lost >= heavyLosses && lost > enemy.unitsLostTo.total() + 1) {
        if (2 * enemy.heavyTokensWeakened.total() > enemy.heavyTokensTaken)
            return {Failing::Outgunned, enemy.heavyTokensWeakened.most()};
        return {Failing::Outfought, own.unitsLostTo.most()};
    }
    if (gap == Gap::TooFewUnits || 5 * own.unitRounds < 4 * enemy.unitRounds)
        return {Failing::Outnumbered, enemy.scoredWith.most()};
    return {Failing::KnockedOut, own.knockedOutBy.most()};
}

Diagnosis diagnose(const Watched& game) {
    const std::array<hoi::Chronicle, 2> chronicles = game.chronicles();
    const hoi::Chronicle& own = chronicles[0];
    if (const std::optional<Diagnosis> idle = whyItNeverGotGoing(own, game.played.outcome.rounds))
        return *idle;
    if (!game.played.outcome.winner)
        return {Failing::Stalled};
    if (own.ending == hoi::Ending::OutOfCards)
        return {Failing::OutOfCards};
    const auto worst = std::ranges::max_element(own.conceded, {}, &hoi::CardCounts::total);
    switch (const auto gap = static_cast<Gap>(worst - own.conceded.begin()); gap) {
    case Gap::NoAirDefence:
        return {Failing::NoAirDefence, worst->most()};
    case Gap::TooFewUnits:
    case Gap::KnockedOut:
        return whyItsLineBroke(own, chronicles[1], gap);
    case Gap::NotRestored:
        return {Failing::Unrestored, worst->most()};
    case Gap::HeldBack:
        return {Failing::Outraced, worst->most()};
    case Gap::Ability:
        break;
    }
    return {Failing::Abilities, worst->most()};
}

struct FailingWords {
    Message clause;  // Follows "because" or stands in a table.
    Message culprit; // Takes a card's name, and a slot.
};

FailingWords wordsFor(Failing failing) {
    const Message attack = msg("Lab", "against %1");
    switch (failing) {
    case Failing::NoDoctrine:
        return {msg("Lab", "it has no doctrine to attack with"), {}};
    case Failing::Unfilled:
        return {msg("Lab", "it cannot fill its doctrines"), msg("Lab", "%1 lacks: %2")};
    case Failing::Unaffordable:
        return {msg("Lab", "it does not get its units out of the hand"), msg("Lab", "%1 stays there")};
    case Failing::Unpaid:
        return {msg("Lab", "it runs out of supply to attack with"), msg("Lab", "for %1")};
    case Failing::Stalled:
        return {msg("Lab", "it cannot break through before the game runs out"), {}};
    case Failing::OutOfCards:
        return {msg("Lab", "it runs out of cards"), {}};
    case Failing::NoAirDefence:
        return {msg("Lab", "it cannot defend against air"), attack};
    case Failing::Unrestored:
        return {msg("Lab", "it runs out of supply to restore its defenders"), attack};
    case Failing::KnockedOut:
        return {msg("Lab", "its defenders are put out of action"), msg("Lab", "by %1")};
    case Failing::Outgunned:
        return {msg("Lab", "it cannot pierce the enemy’s armor"), msg("Lab", "that of %1")};
    case Failing::Outfought:
        return {msg("Lab", "its units are destroyed in battle"), msg("Lab", "by %1")};
    case Failing::Outnumbered:
        return {msg("Lab", "it fields too few units to defend"), attack};
    case Failing::Outraced:
        return {msg("Lab", "it holds its units back and is outraced"), msg("Lab", "by %1")};
    case Failing::Abilities:
        break;
    }
    return {msg("Lab", "the enemy scores without attacking"), msg("Lab", "with %1")};
}

} // namespace

void Defeats::add(const Watched& game, std::int64_t number) {
    if (game.played.wonBy(0))
        return;
    const Diagnosis found = diagnose(game);
    const Culprit culprit{found.culprit == hoi::noCard ? "" : game.game->card(found.culprit).name, found.slot};
    m_cases[found.failing][culprit].add(game.played.outcome.rounds, number);
}

Defeats& Defeats::operator+=(const Defeats& other) {
    for (const auto& [failing, cases] : other.m_cases)
        for (const auto& [culprit, games] : cases)
            m_cases[failing][culprit] += games;
    return *this;
}

std::vector<std::pair<Failing, std::int64_t>> Defeats::ranked() const {
    std::vector<std::pair<Failing, std::int64_t>> counts;
    for (const auto& [failing, cases] : m_cases) {
        counts.emplace_back(failing, 0);
        for (const auto& entry : cases)
            counts.back().second += entry.second.count();
    }
    std::ranges::stable_sort(counts, std::greater(), &std::pair<Failing, std::int64_t>::second);
    return counts;
}

Message Defeats::commonest() const {
    return m_cases.empty() ? Message() : wordsFor(ranked().front().first).clause;
}

Section Defeats::section(std::span<const Pairing> pairings, std::int64_t games) const {
    Section section{
        .key = "losses",
        .title = msg("Lab", "How it loses"),
        .note =
            msg("Lab", "Each game that it did not win counts once, under its main cause. Rare causes are left out."),
        .columns = {{"cause", msg("Lab", "Because")},
                    {"most_often", msg("Lab", "Most often")},
                    {"share", msg("Lab", "Of those games"), Unit::Share}}};
    const auto record = [all = std::vector(pairings.begin(), pairings.end())](std::int64_t number,
                                                                              const Progress& progress) {
        return all[static_cast<std::size_t>(number) % all.size()].record(number / std::ssize(all), progress);
    };
    const auto counts = ranked();
    std::int64_t notWon = 0;
    for (const auto& entry : counts)
        notWon += entry.second;
    for (const auto& [failing, count] : counts) {
        if (count * 100 < notWon * rarestShown)
            break;
        const auto& [culprit, examples] =
            *std::ranges::max_element(m_cases.at(failing), {}, [](const auto& entry) { return entry.second.count(); });
        FailingWords words = wordsFor(failing);
        section.rows.push_back(
            {.cells = {words.clause,
                       culprit.first.empty()
                           ? Cell()
                           : Cell(std::move(words.culprit).arg(culprit.first).arg(nameOf(culprit.second))),
                       Share{count, notWon}.estimate()},
             .replays = {{games, record, {{msg("Lab", "A game that shows it"), *examples.typical()}}}}});
    }
    return section;
}

} // namespace orbat::lab
