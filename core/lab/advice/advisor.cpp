#include "core/lab/advice/advisor.h"

#include "core/cards/editing/unplayed.h"
#include "core/decks/legality.h"
#include "core/lab/advice/card_pool.h"
#include "core/lab/advice/race.h"
#include "core/lab/studies/alignment.h"
#include "core/lab/studies/series.h"
#include "core/support/try.h"

namespace orbat::lab {
namespace {

constexpr int mostCopiesSwapped = 4;
constexpr std::size_t mostCardsTried = 120;
constexpr std::size_t shortlist = 6;
constexpr std::size_t swapsJudged = 24;
constexpr std::size_t mostSwaps = 3;
/// One-sided 2.5 % shared among `mostSwaps` tests, so that a run credits luck at most once in forty.
constexpr double confirmingZ = 2.394;

/// Percentages of the games.
namespace stage {
// Sifting
constexpr int completion = 2;
constexpr int cuts = 3;
constexpr int additions = 6;
constexpr int swaps = 2;
// Judging
constexpr int firstAdvice = 4;
constexpr int finalists = 40;
constexpr int confirmation = 33;
constexpr int together = 10;
} // namespace stage

/// Whether `changed` breaks only rules that `deck` broke already, and is no further from a legal size.
bool keepsLegality(const Deck& deck, const Deck& changed, const Format& format, const Catalogue& catalogue) {
    const auto wrongSize = [&](int cards) { return std::max({0, format.minCards - cards, cards - format.maxCards}); };
    const Legality before = checkDeck(deck, format, catalogue, Advice::None);
    const Legality after = checkDeck(changed, format, catalogue, Advice::None);
    const auto isOld = [&](const DeckProblem& problem) {
        return std::ranges::count(before.problems, problem.rule, &DeckProblem::rule) > 0;
    };
    return wrongSize(after.cards) <= wrongSize(before.cards) && std::ranges::all_of(after.problems, isOld);
}

bool shareACard(const Swap& a, const Swap& b) {
    const auto names = [&](const std::optional<DeckEntry>& entry) {
        return entry && ((b.out && b.out->card == entry->card) || (b.in && b.in->card == entry->card));
    };
    return names(a.out) || names(a.in);
}

/// The first few that can be made side by side.
std::vector<Swap> leadersOf(const std::vector<Swap>& ranked) {
    std::vector<Swap> leaders;
    for (const Swap& swap : ranked)
        if (leaders.size() < mostSwaps &&
            std::ranges::none_of(leaders, [&](const Swap& other) { return shareACard(swap, other); }))
            leaders.push_back(swap);
    return leaders;
}

DeckEdits editsOf(const std::vector<Swap>& swaps) {
    DeckEdits edits;
    for (const Swap& swap : swaps)
        std::ranges::copy(swap.edits(), std::back_inserter(edits));
    return edits;
}

/// The stages of one run on a finished deck, from the widest to the narrowest.
class Advisor {
public:
    Advisor(const Study& study, Deck deck, Race& race, Counsel counsel)
        : m_study(study), m_deck(std::move(deck)), m_race(race), m_counsel(std::move(counsel)) {}

    Result<Counsel> advise(const std::set<CardRef>& locked, std::span<const Deck> field) {
        ORBAT_TRY(const Pile weak, weakest(locked));
        ORBAT_TRY(const Pile strong, strongest(weak, field));
        const std::vector<Swap> all = legalSwaps(weak, strong);
        ORBAT_TRY(const std::vector<Swap> sifted, bestOf(all, eachAlone(all), swapsJudged, stage::swaps));
        // Played with or without a stream, which must change no seed.
        ORBAT_CHECK(measure(leadersOf(sifted), stage::firstAdvice));
        show();
        ORBAT_TRY(const std::vector<std::size_t> order,
                  m_race.rank(Heat::Judging, eachAlone(sifted), mostSwaps + 1, m_race.share(stage::finalists)));
        std::vector<Swap> judged;
        for (const std::size_t index : order)
            judged.push_back(sifted[index]);
        m_counsel.confirmed = true;
        ORBAT_CHECK(measure(leadersOf(judged), stage::confirmation));
        ORBAT_CHECK(tryTogether());
        m_counsel.method = m_race.method();
        return m_counsel;
    }

private:
    /// The cards that the deck misses least, the least first.
    Result<Pile> weakest(const std::set<CardRef>& locked) {
        Pile entries;
        std::vector<Deck> decks;
        for (const DeckEntry& entry : m_deck.main) {
            if (locked.contains(entry.card) ||
                !playsAsWritten(*m_study.catalogue->find(entry.card), m_study.catalogue->sets()))
                continue;
            entries.push_back(entry);
            decks.push_back(changedBy({{entry, -std::min(entry.count, mostCopiesSwapped)}}));
        }
        return bestOf(entries, decks, shortlist, stage::cuts);
    }

    /// The cards that do best in place of the weakest. Their counts are the room that the deck has for them.
    Result<Pile> strongest(const Pile& weak, std::span<const Deck> field) {
        Pile entries;
        std::vector<Deck> decks;
        for (const Card* card :
             cardPool(m_study, m_deck, deckFaction(m_deck, *m_study.catalogue), field, mostCardsTried)) {
            const DeckEntry in = entryFor(*card, std::min(roomFor(*card, m_deck, m_study), mostCopiesSwapped));
            DeckEdits edits{{in, in.count}};
            int left = in.count;
            for (const DeckEntry& out : weak) {
                const int copies = out.card == in.card ? 0 : std::min(left, out.count);
                edits.push_back({out, -copies});
                left -= copies;
            }
            entries.push_back(in);
            decks.push_back(changedBy(edits));
        }
        return bestOf(entries, decks, shortlist, stage::additions);
    }

    /// Every legal swap, cut and addition among those cards.
    [[nodiscard]] std::vector<Swap> legalSwaps(const Pile& weak, const Pile& strong) const {
        std::vector<Swap> swaps;
        for (const DeckEntry& out : weak) {
            const int spare = countCards(m_deck.main) - m_study.format.minCards;
            swaps.push_back({out, std::nullopt, std::min({out.count, spare, mostCopiesSwapped})});
            for (const DeckEntry& in : strong)
                if (in.card != out.card)
                    swaps.push_back({out, in, std::min(out.count, in.count)});
        }
        for (const DeckEntry& in : strong)
            swaps.push_back({std::nullopt, in, std::min(in.count, m_study.format.maxCards - countCards(m_deck.main))});
        std::erase_if(swaps, [this](const Swap& swap) { return swap.count < 1 || !legalTogether({swap}); });
        return swaps;
    }

    /// Plays each swap beside the unchanged deck on fresh seeds, and puts those that gain into the counsel.
    Result<> measure(std::vector<Swap> swaps, int percent) {
        std::vector<Deck> decks = eachAlone(swaps);
        decks.insert(decks.begin(), m_deck);
        const Habits habits(*m_study.catalogue, decks);
        const auto take = [&](const Race::Contrasts& contrasts, bool clearOnly) {
            std::vector<Swap> gaining;
            for (std::size_t i = 0; i < swaps.size(); ++i) {
                const Contrast& contrast = contrasts[i + 1];
                swaps[i].gain = contrast.gain.estimate();
                swaps[i].why = habits.explain(contrast);
                if (clearOnly ? isBeyond(contrast.gain, confirmingZ) : contrast.gain.sum > 0)
                    gaining.push_back(swaps[i]);
            }
            std::ranges::stable_sort(gaining, std::greater(), [](const Swap& swap) { return swap.gain.value; });
            m_counsel.winRate = contrasts.front().before.estimate();
            m_counsel.swaps.clear();
            for (const Swap& swap : gaining) {
                m_counsel.swaps.push_back(swap);
                if (!legalTogether(m_counsel.swaps))
                    m_counsel.swaps.pop_back();
            }
        };
        ORBAT_TRY(const Race::Contrasts contrasts,
                  m_race.contrast(decks, habits, m_race.share(percent), [&](const Race::Contrasts& soFar) {
                      take(soFar, false);
                      show();
                  }));
        take(contrasts, m_counsel.confirmed);
        return {};
    }

    /// Swaps that each gain may do worse together. Then only the best one is proposed.
    Result<> tryTogether() {
        if (m_counsel.swaps.size() < 2)
            return {};
        ORBAT_TRY(const std::vector<Wins> wins,
                  m_race.play(Heat::Judging, std::vector<Contender>{{changedBy(editsOf(m_counsel.swaps))}, {m_deck}},
                              m_race.share(stage::together)));
        const Estimate joint = pairedGain(wins[0], wins[1]).estimate();
        if (joint.clearlyBelow(m_counsel.swaps.front().gain.low) || joint.value <= 0)
            m_counsel.swaps.resize(1);
        else
            m_counsel.jointGain = joint;
        return {};
    }

    void show() const {
        if (!m_study.stream)
            return;
        Counsel soFar = m_counsel;
        soFar.confirmed = false;
        soFar.method = m_race.method();
        m_study.stream(soFar.report());
    }

    [[nodiscard]] bool legalTogether(const std::vector<Swap>& swaps) const {
        return keepsLegality(m_deck, applyEdits(m_deck, editsOf(swaps)), m_study.format, *m_study.catalogue);
    }

    /// Laid out so that it is dealt the same cards as the deck, but for those changed.
    [[nodiscard]] Deck changedBy(const DeckEdits& edits) const {
        Deck changed = applyEdits(m_deck, edits);
        changed.main = alignedWith(changed.main, m_deck.main);
        return changed;
    }

    [[nodiscard]] std::vector<Deck> eachAlone(const std::vector<Swap>& swaps) const {
        std::vector<Deck> decks;
        for (const Swap& swap : swaps)
            decks.push_back(changedBy(swap.edits()));
        return decks;
    }

    /// Sifts items by the decks that stand for them.
    template <class Item>
    Result<std::vector<Item>> bestOf(const std::vector<Item>& items, const std::vector<Deck>& decks, std::size_t keep,
                                     int percent) {
        ORBAT_TRY(const std::vector<std::size_t> order, m_race.rank(Heat::Sifting, decks, keep, m_race.share(percent)));
        std::vector<Item> best;
        for (const std::size_t index : std::span(order).first(std::min(keep, order.size())))
            best.push_back(items[index]);
        return best;
    }

    const Study& m_study;
    Deck m_deck;
    Race& m_race;
    Counsel m_counsel;
};

bool isUnfinished(const Deck& deck, const Study& study) {
    const std::vector<DeckProblem> problems = checkDeck(deck, study.format, *study.catalogue, Advice::None).problems;
    const int cards = countCards(deck.main);
    return cards < study.format.minCards ||
           (std::ranges::count(problems, DeckRule::DoctrineRequired, &DeckProblem::rule) > 0 &&
            cards + study.format.minDoctrines <= study.format.maxCards);
}

Result<Deck> complete(const Study& study, const Deck& deck, std::span<const Deck> field, Race& race) {
    std::vector<Deck> ways = completions(study, deck, field);
    if (ways.empty())
        return fail(msg("Lab", "The library has too few cards that this deck may take to complete it."));
    ORBAT_TRY(const std::vector<std::size_t> order, race.rank(Heat::Sifting, ways, 1, race.share(stage::completion)));
    return std::move(ways[order.front()]);
}

} // namespace

Result<Counsel> advise(const Study& study, const Deck& deck, std::span<const Deck> field,
                       const std::set<CardRef>& locked, Progress& progress) {
    const std::vector<Deck> opponents = opponentsOf(deck, field);
    // This refuses unknown cards before any work is done.
    ORBAT_TRY(const std::vector<Pairing> pairings, pairWithEach(study, deck, opponents));
    Race race(study, opponents, progress);
    Counsel counsel{.deck = deck, .unplayed = unplayedIn(pairings)};
    Deck finished = deck;
    if (isUnfinished(deck, study)) {
        ORBAT_TRY(finished, complete(study, deck, field, race));
        for (DeckEntry entry : finished.main)
            if ((entry.count -= copiesIn(deck.main, entry)) > 0)
                counsel.completion.push_back(std::move(entry));
    }
    return Advisor(study, std::move(finished), race, std::move(counsel)).advise(locked, field);
}

} // namespace orbat::lab
