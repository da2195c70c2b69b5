#include "core/lab/studies/habits.h"

#include "core/decks/known_cards.h"
#include "core/lab/studies/series.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace orbat::lab {
namespace {

using Measure = Habits::Measure;

/// What has not happened by this round counts as happening in it.
constexpr int latestRound = 8;
/// Standard errors. Among some thirty habits, chance alone seldom takes one so far.
constexpr double clearChange = 3;
constexpr double smallestChange = 0.05;

Message slotsOf(UnitClass slot, const std::string& doctrine) {
    switch (slot) {
    case UnitClass::Infantry:
        return msg("Lab", "%1’s infantry slots").arg(doctrine);
    case UnitClass::Support:
        return msg("Lab", "%1’s support slots").arg(doctrine);
    case UnitClass::Tank:
        return msg("Lab", "%1’s tank slots").arg(doctrine);
    case UnitClass::Bomber:
        return msg("Lab", "%1’s bomber slots").arg(doctrine);
    case UnitClass::Fighter:
        return msg("Lab", "%1’s fighter slots").arg(doctrine);
    case UnitClass::Ground:
        return msg("Lab", "%1’s ground slots").arg(doctrine);
    case UnitClass::Air:
        return msg("Lab", "%1’s air slots").arg(doctrine);
    case UnitClass::Any:
        break;
    }
    return msg("Lab", "%1’s slots").arg(doctrine);
}

struct HabitWords {
    int better;     // The sign of a change for the better.
    Message label;  // Takes what it is about.
    Message praise; // Takes that, and the size of the change.
};

HabitWords wordsFor(Measure measure) {
    switch (measure) {
    case Measure::FillsSlots:
        return {-1, msg("Lab", "Round that fills %1"), msg("Lab", "fills %1 %2 rounds sooner")};
    case Measure::FirstAttack:
        return {-1, msg("Lab", "Round of the first attack"), msg("Lab", "first attacks %2 rounds sooner")};
    case Measure::Units:
        return {1, msg("Lab", "Units after round %1"), msg("Lab", "has %2 more units after round %1")};
    case Measure::Draws:
        return {1, msg("Lab", "Cards drawn by round %1"), msg("Lab", "draws %2 more cards by round %1")};
    case Measure::Factories:
        return {1, msg("Lab", "Factories after round %1"), msg("Lab", "has %2 more factories after round %1")};
    case Measure::Unspent:
        return {-1, msg("Lab", "Factories left unspent by round %1"),
                msg("Lab", "leaves %2 fewer factories unspent by round %1")};
    case Measure::Scores:
        return {1, msg("Lab", "VP scored with %1"), msg("Lab", "scores %2 more VP a game with %1")};
    case Measure::Destroys:
        return {1, msg("Lab", "Enemy units destroyed"), msg("Lab", "destroys %2 more units a game")};
    case Measure::Loses:
        return {-1, msg("Lab", "Units lost"), msg("Lab", "loses %2 fewer units a game")};
    case Measure::Withstands:
        return {1, msg("Lab", "Hits that its armor weakened"), msg("Lab", "blunts %2 more hits a game with its armor")};
    case Measure::Repairs:
        return {-1, msg("Lab", "Spent on repair and resupply"),
                msg("Lab", "spends %2 less a game on repair and resupply")};
    case Measure::ConcedesToAir:
        return {-1, msg("Lab", "VP given up to air attacks"), msg("Lab", "gives up %2 fewer VP a game to air attacks")};
    case Measure::ConcedesOnLand:
        break;
    }
    return {-1, msg("Lab", "VP given up to attacks on land"),
            msg("Lab", "gives up %2 fewer VP a game to attacks on land")};
}

Message topicOf(Measure measure, UnitClass slot, const std::string& doctrine) {
    if (measure == Measure::FillsSlots)
        return slotsOf(slot, doctrine);
    return Message::verbatim(measure == Measure::Scores ? doctrine : std::to_string(hoi::Chronicle::openingRounds));
}

double meanAfter(const Contrast& contrast, std::size_t habit) {
    return contrast.habitsBefore[habit].value() + contrast.habitChanges[habit].value();
}

/// The change in standard errors. One that is the same in every game is certain.
double certaintyOf(const Mean& change) {
    return std::abs(change.value()) / std::max(change.standardError(), 1e-9);
}

} // namespace

void Contrast::add(const Conduct& first, const Conduct& second) {
    before.add(first.won);
    after.add(second.won);
    gain.add(int{second.won} - int{first.won});
    habitsBefore.resize(first.habits.size());
    habitChanges.resize(first.habits.size());
    for (std::size_t habit = 0; habit < first.habits.size(); ++habit) {
        habitsBefore[habit].add(first.habits[habit]);
        habitChanges[habit].add(second.habits[habit] - first.habits[habit]);
    }
}

Contrast& Contrast::operator+=(const Contrast& other) {
    before += other.before;
    after += other.after;
    gain += other.gain;
    addEach(habitsBefore, other.habitsBefore);
    addEach(habitChanges, other.habitChanges);
    return *this;
}

Habits::Habits(const Catalogue& catalogue, std::span<const Deck> decks) {
    std::set<CardRef> seen;
    for (const Deck& deck : decks)
        for (const KnownCard& known : knownCards(deck.main, catalogue))
            if (!known.card->attacker.empty() && seen.insert(known.card->ref()).second)
                addDoctrine(*known.card);
    using enum Measure;
    for (const Measure measure : {FirstAttack, Units, Draws, Factories, Unspent, Destroys, Loses, Withstands, Repairs,
                                  ConcedesToAir, ConcedesOnLand})
        m_habits.push_back({measure});
}

void Habits::addDoctrine(const Card& doctrine) {
    const std::size_t scoring = m_habits.size();
    m_habits.push_back({Measure::Scores, doctrine.ref(), doctrine.name});
    const std::vector<UnitClass>& front = doctrine.attacker.front;
    for (const UnitClass slot : allOf<UnitClass>()) {
        // A unit in a tank slot cannot stand in a ground slot too.
        const auto slots =
            std::ranges::count_if(front, [&](UnitClass other) { return (maskOf(other) & ~maskOf(slot)) == 0; });
        if (std::ranges::count(front, slot) > 0)
            m_habits.push_back(
                {Measure::FillsSlots, {}, doctrine.name, slot, static_cast<std::size_t>(slots), scoring});
    }
}

Conduct Habits::observe(const Watched& game) const {
    const std::array<hoi::Chronicle, 2> chronicles = game.chronicles();
    const hoi::Chronicle& own = chronicles[0];
    const hoi::SeatStatistics& statistics = *game.statistics[0];
    const auto opening = std::span(statistics.rounds)
                             .first(std::min<std::size_t>(statistics.rounds.size(), hoi::Chronicle::openingRounds));
    const auto sumOf = [](const auto& items, const auto& value) {
        int sum = 0;
        for (const auto& item : items)
            sum += std::invoke(value, item);
        return sum;
    };
    const auto valueOf = [&](const Habit& habit) -> int {
        switch (habit.measure) {
        case Measure::FillsSlots: {
            const std::vector<int>& rounds = own.roundsOfFielding[hoi::indexOf(habit.slot)];
            return rounds.size() < habit.slots ? latestRound : std::min(rounds[habit.slots - 1], latestRound);
        }
        case Measure::FirstAttack:
            return statistics.firstAttack == 0 ? latestRound : std::min(statistics.firstAttack, latestRound);
        case Measure::Units:
            return own.unitsAfterOpening;
        case Measure::Draws:
            return own.drawsInOpening;
        case Measure::Factories:
            return opening.empty() ? 0 : opening.back().owned.factory;
        case Measure::Unspent:
            return sumOf(opening, [](const hoi::RoundSummary& round) { return round.unspent.factory; });
        case Measure::Scores:
            return own.scoredWith.of(game.game->find(habit.doctrine));
        case Measure::Destroys:
            return chronicles[1].unitsLostTo.total();
        case Measure::Loses:
            return own.unitsLostTo.total();
        case Measure::Withstands:
            return own.heavyTokensWeakened.total();
        case Measure::Repairs:
            return own.repairBill;
        case Measure::ConcedesToAir:
            return own.concededToAir;
        case Measure::ConcedesOnLand:
            break;
        }
        return chronicles[1].scoredWith.total() - own.concededToAir;
    };
    Conduct conduct{game.played.wonBy(0)};
    for (const Habit& habit : m_habits)
        conduct.habits.push_back(valueOf(habit));
    return conduct;
}

bool Habits::changedClearly(const Contrast& contrast, std::size_t habit) const {
    const Mean& change = contrast.habitChanges[habit];
    // The slots of a doctrine that hardly scores explain nothing.
    const std::size_t scoring = m_habits[habit].scoring;
    if (m_habits[habit].measure == Measure::FillsSlots &&
        std::max(contrast.habitsBefore[scoring].value(), meanAfter(contrast, scoring)) < 1)
        return false;
    return change.count > 10 && std::abs(change.value()) >= smallestChange && certaintyOf(change) >= clearChange;
}

Message Habits::explain(const Contrast& contrast) const {
    const int direction = contrast.gain.sum < 0 ? -1 : 1;
    std::vector<Message> clauses;
    for (const bool fighting : {false, true}) {
        std::optional<std::size_t> clearest;
        for (std::size_t habit = 0; habit < contrast.habitChanges.size(); ++habit) {
            const Measure measure = m_habits[habit].measure;
            const Mean& change = contrast.habitChanges[habit];
            if ((measure >= Measure::Scores) == fighting && changedClearly(contrast, habit) &&
                change.sum * direction * wordsFor(measure).better > 0 &&
                (!clearest || certaintyOf(change) > certaintyOf(contrast.habitChanges[*clearest])))
                clearest = habit;
        }
        if (!clearest)
            continue;
        const Habit& habit = m_habits[*clearest];
        clauses.push_back(wordsFor(habit.measure)
                              .praise.arg(topicOf(habit.measure, habit.slot, habit.name))
                              .arg(inTenths(contrast.habitChanges[*clearest].value())));
    }
    if (clauses.empty())
        return msg("Lab", "No single thing in its play changed clearly in these games.");
    return clauses.size() == 1 ? msg("Lab", "It %1.").arg(clauses[0])
                               : msg("Lab", "It %1, and %2.").arg(clauses[0]).arg(clauses[1]);
}

std::optional<std::size_t> Habits::bestScoring(const Contrast& contrast) const {
    std::optional<std::size_t> best;
    for (std::size_t habit = 0; habit < contrast.habitChanges.size(); ++habit)
        if (m_habits[habit].measure == Measure::Scores &&
            meanAfter(contrast, habit) > (best ? meanAfter(contrast, *best) : 0))
            best = habit;
    return best;
}

CardRef Habits::mainDoctrine(const Contrast& contrast) const {
    const std::optional<std::size_t> best = bestScoring(contrast);
    return best ? m_habits[*best].doctrine : CardRef();
}

Message Habits::portray(const Contrast& contrast) const {
    const std::optional<std::size_t> best = bestScoring(contrast);
    const auto firstAttack = std::ranges::find(m_habits, Measure::FirstAttack, &Habit::measure) - m_habits.begin();
    if (!best)
        return msg("Lab", "It never broke through.");
    return msg("Lab", "It first attacks in round %1, and scores %2 VP a game with %3.")
        .arg(inTenths(meanAfter(contrast, static_cast<std::size_t>(firstAttack))))
        .arg(inTenths(meanAfter(contrast, *best)))
        .arg(m_habits[*best].name);
}

Section Habits::section(const Contrast& contrast, const Message& before, const Message& after) const {
    Section section{.key = "play",
                    .title = msg("Lab", "What changes in its play"),
                    .note = msg("Lab", "Means for a game. Only clear changes are listed."),
                    .columns = {{"measure", msg("Lab", "Measure")},
                                {"first", before, Unit::Number},
                                {"second", after, Unit::Number},
                                {"change", msg("Lab", "Change"), Unit::Number}}};
    for (std::size_t index = 0; index < contrast.habitChanges.size(); ++index) {
        const Habit& habit = m_habits[index];
        if (changedClearly(contrast, index))
            section.rows.push_back({{wordsFor(habit.measure).label.arg(topicOf(habit.measure, habit.slot, habit.name)),
                                     contrast.habitsBefore[index].value(), meanAfter(contrast, index),
                                     contrast.habitChanges[index].estimate()}});
    }
    return section;
}

} // namespace orbat::lab
