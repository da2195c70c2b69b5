#include "core/lab/balance/appraiser.h"

#include "core/cards/operations.h"
#include "core/support/ordering.h"
#include "core/support/try.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace orbat::lab {
namespace {

constexpr std::size_t cardsResifted = 12;
constexpr std::size_t cardsJudged = 4;
/// Standard errors by which a card must still be off after the tolerable edit, and by which an edit must work.
constexpr double clearZ = 2.4;
/// How far off a card must still be then, and how much an edit must change. Good and bad cards are what deck building
/// is about, so smaller differences are no fault of a set.
constexpr double grossWorth = 0.05;
/// A worth that is near enough to that of an ordinary card.
constexpr double evenWorth = 0.03;

/// Percentages of the games.
namespace appraisalStage {
constexpr int survey = 5;
// For each look at one end of the survey,
constexpr int resifting = 1;
constexpr int firstLook = 5;
// and for each card that seems unfair there.
constexpr int secondLook = 3;
constexpr int mainDial = 3;
constexpr int otherDials = 1;
constexpr int confirming = 2;

constexpr int look = resifting + firstLook;
constexpr int pursuit = secondLook + mainDial + otherDials + confirming;
} // namespace appraisalStage

/// A deck stands or falls with its doctrines, so beside one that has lost its best, any fair doctrine would seem a
/// bargain. A doctrine is therefore held against a deck that wins at least every second game.
Wins yardstickFor(const Card& card, Wins host) {
    if (!card.attacker.empty())
        for (std::int64_t lacking = std::ssize(host) / 2 - winShare(host).hits; std::uint8_t & won : host)
            if (won == 0 && lacking-- > 0)
                won = 1;
    return host;
}

/// The positions of `means`, the furthest in a direction first.
std::vector<std::size_t> orderOf(const std::vector<Mean>& means, int direction) {
    return highestFirst(means.size(), [&](std::size_t index) { return direction * means[index].sum; });
}

/// More than 2 VP for each unit. The standard bot rushes such a doctrine and loses, so sifting would never suspect it.
bool paysRichly(const Card& card) {
    return std::ranges::any_of(card.breakthrough, [&](const Effect& effect) {
        return effect.operation == Operation::Vp && effect.amount > 2 * std::ssize(card.attacker.front);
    });
}

/// The sign of the worth of a card that needs such a turn.
int faultOf(Turn turn) {
    return -static_cast<int>(turn);
}

} // namespace

Result<Appraiser::Results> Appraiser::tryOut(Heat heat, std::span<const Trial> trials, int percent) {
    std::vector<Contender> contenders;
    for (const Trial& trial : trials)
        contenders.push_back(trial.posting->with(trial.card));
    std::vector<std::size_t> hosts;
    for (const Trial& trial : trials) {
        const auto known = std::ranges::find(contenders.begin() + std::ssize(trials), contenders.end(),
                                             trial.posting->host, &Contender::deck);
        hosts.push_back(static_cast<std::size_t>(known - contenders.begin()));
        if (known == contenders.end())
            contenders.push_back({trial.posting->host});
    }
    Results results;
    ORBAT_TRY(results.wins, m_race.play(heat, contenders, m_race.share(percent)));
    for (std::size_t trial = 0; trial < trials.size(); ++trial)
        results.worths.push_back(
            pairedGain(results.wins[trial], yardstickFor(trials[trial].card, results.wins[hosts[trial]])));
    return results;
}

Result<bool> Appraiser::run(std::span<const Posting> inStrongDecks, std::span<const Posting> inOrdinaryDecks) {
    // A bargain decides so many games that it hides other faults. So each is put right as soon as it is found, and
    // the survey is then made again.
    for (int found = 1; found > 0;) {
        ORBAT_CHECK(survey(inStrongDecks));
        ORBAT_TRY(found, examine(Turn::Weaker));
        if (found > 0 &&
            !m_race.hasLeft(2 * (appraisalStage::survey + appraisalStage::look + appraisalStage::pursuit))) {
            m_cutShort = true;
            break;
        }
    }
    ORBAT_CHECK(survey(inOrdinaryDecks));
    for (int found = cardsJudged; found == cardsJudged;) {
        ORBAT_TRY(found, examine(Turn::Stronger));
    }
    return !m_cutShort;
}

Result<> Appraiser::survey(std::span<const Posting> postings) {
    std::vector<Trial> trials;
    for (const Posting& posting : postings)
        trials.push_back({&posting, *posting.card});
    ORBAT_TRY(const Results results, tryOut(Heat::Sifting, trials, appraisalStage::survey));
    m_byWorth.clear();
    std::set<const Card*> seen;
    for (const std::size_t index : orderOf(results.worths, 1))
        if (seen.insert(postings[index].card).second)
            m_byWorth.push_back(&postings[index]);
    return {};
}

/// Of the cards at one end of the survey, those that stay furthest off after the tolerable edit, the worst first.
Result<std::vector<const Posting*>> Appraiser::suspects(Turn turn) {
    const auto isOpen = [&](const Posting* posting) {
        const auto known = std::ranges::find(m_appraisals, posting->card, &Appraisal::card);
        return tolerableEdit(*posting->card, turn) && (known == m_appraisals.end() || !known->repricing);
    };
    std::vector<Trial> trials;
    for (std::size_t place = 0; place < m_byWorth.size() && trials.size() < cardsResifted; ++place) {
        const Posting* posting = m_byWorth[turn == Turn::Weaker ? place : m_byWorth.size() - 1 - place];
        if (isOpen(posting))
            trials.push_back({posting, tolerableEdit(*posting->card, turn)->after});
    }
    ORBAT_TRY(const Results results, tryOut(Heat::Sifting, trials, appraisalStage::resifting));
    std::vector<const Posting*> suspects;
    for (const Posting* posting : m_byWorth)
        if (turn == Turn::Weaker && paysRichly(*posting->card) && isOpen(posting) && suspects.size() < cardsJudged / 2)
            suspects.push_back(posting);
    for (const std::size_t index : orderOf(results.worths, faultOf(turn)))
        if (suspects.size() < cardsJudged && std::ranges::count(suspects, trials[index].posting) == 0)
            suspects.push_back(trials[index].posting);
    return suspects;
}

/// Gives the number of cards that it has repriced.
Result<int> Appraiser::examine(Turn turn) {
    if (!m_race.hasLeft(appraisalStage::look)) {
        m_cutShort = true;
        return 0;
    }
    ORBAT_TRY(const std::vector<const Posting*> postings, suspects(turn));
    std::vector<Trial> trials;
    for (const Posting* posting : postings) {
        trials.push_back({posting, *posting->card});
        trials.push_back({posting, tolerableEdit(*posting->card, turn)->after});
    }
    ORBAT_TRY(const Results results, tryOut(Heat::Judging, trials, appraisalStage::firstLook));
    int repriced = 0;
    for (std::size_t card = 0; card < postings.size(); ++card) {
        const Posting& posting = *postings[card];
        const Mean& worth = results.worths[2 * card];
        const Mean& ifTolerable = results.worths[2 * card + 1];
        m_cutShort = m_cutShort || worth.count < fewestTellingGames;
        Appraisal appraisal{posting.card, turn, worth.estimate(), *tolerableEdit(*posting.card, turn),
                            ifTolerable.estimate()};
        if (isBeyond(worth, faultOf(turn)) && ifTolerable.value() * faultOf(turn) > grossWorth / 2)
            ORBAT_CHECK(pursue(posting, appraisal));
        repriced += appraisal.repricing ? 1 : 0;
        record(std::move(appraisal));
    }
    return repriced;
}

/// A card may be looked at more than once, and in a small set from both ends.
void Appraiser::record(Appraisal appraisal) {
    const auto known = std::ranges::find(m_appraisals, appraisal.card, &Appraisal::card);
    if (known == m_appraisals.end())
        m_appraisals.push_back(std::move(appraisal));
    else if (appraisal.repricing || appraisal.worth.value * faultOf(appraisal.turn) > 0)
        *known = std::move(appraisal);
    m_found(m_appraisals);
}

/// The edit that brings a card nearest to even. Its other numbers are turned only if the first cannot do that.
Result<CardEdit> Appraiser::evenEdit(const Posting& posting, Turn turn) {
    const std::vector<Dial> dials = dialsOf(*posting.card, turn);
    Dial others;
    for (const Dial& dial : std::span(dials).subspan(1))
        others.insert(others.end(), dial.begin(), dial.end());
    CardEdit best = dials.front().front();
    double bestDistance = 2;
    for (const bool isMain : {true, false}) {
        const Dial& edits = isMain ? dials.front() : others;
        std::vector<Trial> trials;
        for (const CardEdit& edit : edits)
            trials.push_back({&posting, edit.after});
        ORBAT_TRY(const Results results, isMain ? tryOut(Heat::Judging, trials, appraisalStage::mainDial)
                                                : tryOut(Heat::Sifting, trials, appraisalStage::otherDials));
        for (std::size_t step = 0; step < edits.size(); ++step) {
            const double worth = results.worths[step].value();
            if (std::abs(worth) < bestDistance) {
                best = edits[step];
                bestDistance = std::abs(worth);
            }
            if (isMain && worth * faultOf(turn) <= evenWorth) // Further steps would only be larger edits.
                return best;
        }
    }
    return best;
}

/// Tests a suspect again on fresh seeds, and if it is still off finds an edit and measures that.
Result<> Appraiser::pursue(const Posting& posting, Appraisal& appraisal) {
    if (!m_race.hasLeft(appraisalStage::pursuit)) {
        m_cutShort = true;
        return {};
    }
    const int fault = faultOf(appraisal.turn);
    ORBAT_TRY(const Results again, tryOut(Heat::Judging, std::array{Trial{&posting, appraisal.tolerable.after}},
                                          appraisalStage::secondLook));
    appraisal.worthIfTolerable = again.worths.front().estimate();
    if (!isBeyond(again.worths.front(), clearZ * fault) || again.worths.front().value() * fault < grossWorth)
        return {};
    ORBAT_TRY(const CardEdit edit, evenEdit(posting, appraisal.turn));
    ORBAT_TRY(const Results fresh,
              tryOut(Heat::Judging, std::array{Trial{&posting, edit.before}, Trial{&posting, edit.after}},
                     appraisalStage::confirming));
    appraisal.worth = fresh.worths[0].estimate();
    if (const Mean gain = pairedGain(fresh.wins[1], fresh.wins[0]);
        isBeyond(gain, -clearZ * fault) && std::abs(gain.value()) >= grossWorth) {
        appraisal.repricing = {edit, gain.estimate(), fresh.worths[1].estimate()};
        m_race.useCards(withEdit(m_race.cards(), edit));
    }
    return {};
}

} // namespace orbat::lab
