#include "core/lab/advice/advisor.h"

#include "core/decks/legality.h"
#include "core/games/hoi/game.h"
#include "core/lab/advice/alignment.h"
#include "core/lab/advice/card_pool.h"
#include "core/lab/advice/race.h"
#include "core/lab/studies/series.h"
#include "core/support/try.h"

namespace orbat::lab {
namespace {

constexpr int mostCopiesSwapped = 4;
constexpr std::size_t mostCardsTried = 120;
constexpr std::size_t shortlist = 4;
constexpr std::size_t mostSwaps = 3;
/// One-sided 2.5 % shared among `mostSwaps` tests, so that a run credits luck at most once in forty.
constexpr double confirmingZ = 2.394;
constexpr std::int64_t fewestConfirmingGames = 100;

/// Percentages of the games.
namespace stage {
constexpr int completion = 15;
constexpr int cuts = 14;
constexpr int additions = 30;
constexpr int swaps = 24;
constexpr int confirmation = 26;
constexpr int together = 6;
} // namespace stage

bool shareACard(const Swap& a, const Swap& b) {
    const auto names = [&](const std::optional<DeckEntry>& entry) {
        return entry && ((b.out && b.out->card == entry->card) || (b.in && b.in->card == entry->card));
    };
    return names(a.out) || names(a.in);
}

/// The stages of one run on a finished deck, from the widest to the narrowest.
class Advisor {
public:
    Advisor(const Study& study, Deck deck, Race& race) : m_study(study), m_deck(std::move(deck)), m_race(race) {}

    /// The cards that the deck misses least, the least first.
    Result<Pile> weakest(const std::set<CardRef>& locked) {
        Pile entries;
        std::vector<Deck> decks;
        for (const DeckEntry& entry : m_deck.main) {
            if (locked.contains(entry.card))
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

    /// The best legal swaps, cuts and additions among those cards that can be made side by side.
    Result<std::vector<Swap>> finalists(const Pile& weak, const Pile& strong) {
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
        ORBAT_TRY(const std::vector<Swap> ranked, bestOf(swaps, eachAlone(swaps), swaps.size() / 2 + 1, stage::swaps));

        std::vector<Swap> chosen;
        for (const Swap& swap : ranked) {
            if (chosen.size() == mostSwaps ||
                std::any_of(chosen.begin(), chosen.end(), [&](const Swap& other) { return shareACard(swap, other); }))
                continue;
            chosen.push_back(swap);
        }
        return chosen;
    }

    Result<> confirm(std::vector<Swap> swaps, Counsel& counsel) {
        std::vector<Deck> decks = eachAlone(swaps);
        decks.push_back(m_deck);
        ORBAT_TRY(const std::vector<Wins> wins, m_race.play(decks, gamesFor(stage::confirmation)));
        counsel.winRate = winShare(wins.back()).estimate();
        std::vector<Swap> confirmed;
        for (std::size_t i = 0; i < swaps.size(); ++i) {
            const Mean gain = pairedGain(wins[i], wins.back());
            swaps[i].gain = gain.estimate();
            if (gain.count >= fewestConfirmingGames && gain.value() > confirmingZ * gain.standardError())
                confirmed.push_back(swaps[i]);
        }
        std::stable_sort(confirmed.begin(), confirmed.end(),
                         [](const Swap& a, const Swap& b) { return a.gain.value > b.gain.value; });
        for (const Swap& swap : confirmed) {
            counsel.swaps.push_back(swap);
            if (!legalTogether(counsel.swaps))
                counsel.swaps.pop_back();
        }
        if (counsel.swaps.size() > 1) {
            ORBAT_TRY(const std::vector<Wins> joint,
                      m_race.play(std::array{changedBy(editsOf(counsel.swaps)), m_deck}, gamesFor(stage::together)));
            counsel.jointGain = pairedGain(joint[0], joint[1]).estimate();
            // Swaps that each gain may do worse together. Then only the best one is proposed.
            if (counsel.jointGain->clearlyBelow(counsel.swaps.front().gain.low) || counsel.jointGain->value <= 0) {
                counsel.swaps.resize(1);
                counsel.jointGain.reset();
            }
        }
        return {};
    }

private:
    static DeckEdits editsOf(const std::vector<Swap>& swaps) {
        DeckEdits edits;
        for (const Swap& swap : swaps)
            for (const DeckEdit& edit : swap.edits())
                edits.push_back(edit);
        return edits;
    }

    [[nodiscard]] std::int64_t gamesFor(int percent) const { return m_study.games * percent / 100; }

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

    template <class Item>
    Result<std::vector<Item>> bestOf(const std::vector<Item>& items, const std::vector<Deck>& decks, std::size_t keep,
                                     int percent) {
        ORBAT_TRY(const std::vector<std::size_t> order, m_race.best(decks, keep, gamesFor(percent)));
        std::vector<Item> best;
        for (const std::size_t index : order)
            best.push_back(items[index]);
        return best;
    }

    const Study& m_study;
    Deck m_deck;
    Race& m_race;
};

Result<Deck> complete(const Study& study, const Deck& deck, std::span<const Deck> field, Race& race) {
    std::vector<Deck> ways = completions(study, deck, field);
    if (ways.empty())
        return fail(msg("Lab", "The library has too few cards that this deck may take to complete it."));
    ORBAT_TRY(const std::vector<std::size_t> best, race.best(ways, 1, study.games * stage::completion / 100));
    return std::move(ways[best.front()]);
}

} // namespace

bool keepsLegality(const Deck& deck, const Deck& changed, const Format& format, const Catalogue& catalogue) {
    const auto wrongSize = [&](int cards) { return std::max({0, format.minCards - cards, cards - format.maxCards}); };
    const Legality before = checkDeck(deck, format, catalogue, Advice::None);
    const Legality after = checkDeck(changed, format, catalogue, Advice::None);
    const auto isOld = [&](const DeckProblem& problem) {
        return std::any_of(before.problems.begin(), before.problems.end(),
                           [&](const DeckProblem& old) { return old.rule == problem.rule; });
    };
    return wrongSize(after.cards) <= wrongSize(before.cards) &&
           std::all_of(after.problems.begin(), after.problems.end(), isOld);
}

Result<Counsel> advise(const Study& study, const Deck& deck, std::span<const Deck> field,
                       const std::set<CardRef>& locked, Progress& progress) {
    const std::vector<Deck> opponents = opponentsOf(deck, field);
    ORBAT_CHECK(pairWithEach(study, deck, opponents)); // Refuses unknown cards before any work is done.
    progress.start(study.games);
    Race race(study, opponents, progress);
    Counsel counsel{.deck = deck};

    Deck finished = deck;
    const std::vector<DeckProblem> problems = checkDeck(deck, study.format, *study.catalogue, Advice::None).problems;
    const bool lacksDoctrine = std::any_of(problems.begin(), problems.end(), [](const DeckProblem& problem) {
        return problem.rule == DeckRule::DoctrineRequired;
    });
    if (countCards(deck.main) < study.format.minCards ||
        (lacksDoctrine && countCards(deck.main) + study.format.minDoctrines <= study.format.maxCards)) {
        ORBAT_TRY(finished, complete(study, deck, field, race));
        for (DeckEntry entry : finished.main)
            if ((entry.count -= copiesIn(deck.main, entry)) > 0)
                counsel.completion.push_back(std::move(entry));
    }

    Study rest = study;
    rest.games -= std::min(race.gamesPlayed(), study.games);
    Advisor advisor(rest, finished, race);
    ORBAT_TRY(const Pile weak, advisor.weakest(locked));
    ORBAT_TRY(const Pile strong, advisor.strongest(weak, field));
    ORBAT_TRY(std::vector<Swap> finalists, advisor.finalists(weak, strong));
    ORBAT_CHECK(advisor.confirm(std::move(finalists), counsel));
    counsel.method = study.method(race.gamesPlayed(), Budget::AtMost);
    return counsel;
}

} // namespace orbat::lab
