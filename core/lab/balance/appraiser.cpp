#include "core/lab/balance/appraiser.h"

#include "core/support/try.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace orbat::lab {
namespace {

constexpr std::size_t cardsResifted = 12;
constexpr std::size_t cardsJudged = 4;
/// Standard errors by which a card must still be off after the tolerable edit, and by which an edit must work.
constexpr double offZ = 2.0;
constexpr double workingZ = 2.4;
/// A worth that is near enough to that of an ordinary card.
constexpr double evenWorth = 0.04;

/// Percentages of the games of one examination.
namespace appraisalStage {
constexpr int resifting = 10;
constexpr int judging = 45;
constexpr int repricing = 45;
} // namespace appraisalStage

/// The copies are of a twin, so that an edit reaches neither the opponents nor the host's own copies.
Contender withCopies(Deck host, Card card) {
    card.id += " (on trial)";
    host.main.push_back(entryFor(card, copiesAppraised));
    return {std::move(host), std::move(card)};
}

/// The positions of `means`, the furthest in a direction first.
std::vector<std::size_t> orderOf(const std::vector<Mean>& means, int direction) {
    std::vector<std::size_t> order(means.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return direction * means[index].sum; });
    return order;
}

/// The sign of the worth of a card that needs such a turn.
int faultOf(Turn turn) {
    return -static_cast<int>(turn);
}

} // namespace

Result<Appraiser::Results> Appraiser::tryOut(Heat heat, std::span<const Trial> trials, std::int64_t games) {
    std::vector<Contender> contenders;
    for (const Trial& trial : trials)
        contenders.push_back(withCopies(trial.posting->host, trial.card));
    std::vector<std::size_t> hosts;
    for (const Trial& trial : trials) {
        const auto known = std::ranges::find(contenders.begin() + std::ssize(trials), contenders.end(),
                                             trial.posting->host, &Contender::deck);
        hosts.push_back(static_cast<std::size_t>(known - contenders.begin()));
        if (known == contenders.end())
            contenders.push_back({trial.posting->host});
    }
    Results results;
    ORBAT_TRY(results.wins, m_race.play(heat, contenders, games));
    for (std::size_t trial = 0; trial < trials.size(); ++trial)
        results.worths.push_back(pairedGain(results.wins[trial], results.wins[hosts[trial]]));
    return results;
}

Result<> Appraiser::survey(std::span<const Posting> postings, std::int64_t games) {
    std::vector<Trial> trials;
    for (const Posting& posting : postings)
        trials.push_back({&posting, *posting.card});
    ORBAT_TRY(const Results results, tryOut(Heat::Sifting, trials, games));
    m_byWorth.clear();
    std::set<const Card*> seen;
    for (const std::size_t index : orderOf(results.worths, 1))
        if (seen.insert(postings[index].card).second)
            m_byWorth.push_back(postings[index]);
    return {};
}

/// Of the cards at one end of the survey, those that stay furthest off after the tolerable edit.
Result<std::vector<const Posting*>> Appraiser::suspects(Turn turn, std::int64_t games) {
    std::vector<Trial> trials;
    for (std::size_t place = 0; place < m_byWorth.size() && trials.size() < cardsResifted; ++place) {
        const Posting& posting = m_byWorth[turn == Turn::Weaker ? place : m_byWorth.size() - 1 - place];
        if (const std::optional<CardEdit> edit = tolerableEdit(*posting.card, turn))
            trials.push_back({&posting, edit->after});
    }
    ORBAT_TRY(const Results results, tryOut(Heat::Sifting, trials, games));
    std::vector<const Posting*> suspects;
    for (const std::size_t index : orderOf(results.worths, faultOf(turn)))
        if (suspects.size() < cardsJudged)
            suspects.push_back(trials[index].posting);
    return suspects;
}

Result<std::vector<Appraisal>> Appraiser::examine(Turn turn, std::int64_t games) {
    ORBAT_TRY(const std::vector<const Posting*> postings, suspects(turn, games * appraisalStage::resifting / 100));
    std::vector<Trial> trials;
    std::vector<Appraisal> appraisals;
    for (const Posting* posting : postings) {
        appraisals.push_back({.card = posting->card, .turn = turn, .tolerable = *tolerableEdit(*posting->card, turn)});
        trials.push_back({posting, *posting->card});
        trials.push_back({posting, appraisals.back().tolerable.after});
    }
    ORBAT_TRY(const Results results, tryOut(Heat::Judging, trials, games * appraisalStage::judging / 100));
    std::vector<std::size_t> offenders;
    for (std::size_t card = 0; card < appraisals.size(); ++card) {
        appraisals[card].worth = results.worths[2 * card].estimate();
        appraisals[card].worthIfTolerable = results.worths[2 * card + 1].estimate();
        if (isBeyond(results.worths[2 * card], offZ * faultOf(turn)) &&
            isBeyond(results.worths[2 * card + 1], offZ * faultOf(turn)))
            offenders.push_back(card);
    }
    for (const std::size_t card : offenders) {
        ORBAT_TRY(appraisals[card].repricing,
                  reprice(*postings[card], turn, games * appraisalStage::repricing / 100 / std::max<std::int64_t>(2, std::ssize(offenders))));
    }
    return appraisals;
}

Result<std::optional<Repricing>> Appraiser::reprice(const Posting& posting, Turn turn, std::int64_t games) {
    const std::vector<Dial> dials = dialsOf(*posting.card, turn);
    Dial others;
    for (const Dial& dial : std::span(dials).subspan(1))
        others.insert(others.end(), dial.begin(), dial.end());
    // The other numbers are turned only if the first cannot make the card even.
    std::optional<CardEdit> best;
    double bestDistance = 1;
    for (const auto& [heat, edits] : {std::pair(Heat::Judging, dials.front()), std::pair(Heat::Sifting, others)}) {
        if (bestDistance <= evenWorth || edits.empty())
            continue;
        std::vector<Trial> trials;
        for (const CardEdit& edit : edits)
            trials.push_back({&posting, edit.after});
        ORBAT_TRY(const Results results, tryOut(heat, trials, games * (heat == Heat::Judging ? 5 : 1) / 10));
        for (std::size_t step = 0; step < edits.size(); ++step) {
            if (const double distance = std::abs(results.worths[step].value()); distance < bestDistance) {
                best = edits[step];
                bestDistance = distance;
            }
        }
    }
    if (!best)
        return std::nullopt;
    const std::vector<Trial> both{{&posting, best->before}, {&posting, best->after}};
    ORBAT_TRY(const Results fresh, tryOut(Heat::Judging, both, games * 4 / 10));
    const Mean gain = pairedGain(fresh.wins[1], fresh.wins[0]);
    if (!isBeyond(gain, workingZ * static_cast<int>(turn)))
        return std::nullopt;
    return Repricing{std::move(*best), gain.estimate(), fresh.worths[1].estimate()};
}

} // namespace orbat::lab
