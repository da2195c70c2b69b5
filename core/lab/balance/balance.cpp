#include "core/lab/balance/balance.h"

#include "core/cards/editing/unplayed.h"
#include "core/decks/legality.h"
#include "core/lab/building/breeder.h"
#include "core/lab/studies/matchups.h"
#include "core/lab/studies/series.h"
#include "core/support/try.h"

#include <algorithm>
#include <set>

namespace orbat::lab {
namespace {

constexpr std::size_t mostCardsBalanced = 600;
constexpr std::size_t mostFactionsBalanced = 12;

/// Percentages of the games. The appraiser takes of the rest what it needs.
namespace balanceStage {
constexpr int breeding = 13;
constexpr int choosing = 2;
constexpr int standings = 4;
constexpr int rivals = 3;
} // namespace balanceStage

using Hosts = std::map<Arm, Deck>;

Hosts bestOf(const Breeder& breeder) {
    Hosts best;
    for (const auto& [arm, decks] : breeder.elite())
        best[arm] = decks.front();
    return best;
}

/// The stages of one run.
class Balancer {
public:
    Balancer(const Study& study, Balance balance, std::vector<const Card*> cards, std::span<const Deck> field,
             Progress& progress)
        : m_study(study), m_balance(std::move(balance)), m_cards(std::move(cards)), m_field(field.begin(), field.end()),
          m_race(study, m_field, progress) {}

    Result<Balance> run() {
        for (Standing& standing : m_balance.standings)
            ORBAT_CHECK(build(standing));
        ORBAT_CHECK(rankFactions());
        show();

        // The built decks are opponents too, or a faction that is far too weak or too strong would show no differences.
        std::vector<Deck> opponents = m_field;
        for (const Standing& standing : m_balance.standings)
            opponents.push_back(standing.deck);
        for (const auto& entry : m_ordinary.at(m_balance.standings.front().faction))
            opponents.push_back(entry.second);
        m_race.meet(std::move(opponents));
        const auto found = [this](const std::vector<Appraisal>& appraisals) {
            m_balance.appraisals = appraisals;
            show();
        };
        ORBAT_TRY(m_balance.exhaustive, Appraiser(m_race, found).run(postings(m_strong), postings(m_ordinary)));
        m_balance.finished = true;
        m_balance.method = m_race.method();
        return m_balance;
    }

private:
    [[nodiscard]] std::int64_t forEachFaction(int percent) const {
        return m_race.share(percent) / std::ssize(m_balance.standings);
    }

    Result<> build(Standing& standing) {
        Deck begun;
        for (const Card* card : m_cards)
            if (card->faction == standing.faction || card->faction == neutralFaction)
                begun.maybe.push_back(entryFor(*card));
        ORBAT_TRY(Breeder breeder, Breeder::create(m_study, standing.faction, begun));
        const std::int64_t games = forEachFaction(balanceStage::breeding);
        const int generations = generationsFor(m_race, games);
        for (int generation = 0; generation < generations; ++generation) {
            ORBAT_CHECK(breeder.breed(m_race, games / generations));
            if (generation == 0 && standing.ofTheSet)
                m_ordinary[standing.faction] = bestOf(breeder);
        }
        std::vector<Deck> best;
        for (const auto& entry : bestOf(breeder))
            best.push_back(entry.second);
        if (standing.ofTheSet)
            m_strong[standing.faction] = bestOf(breeder);
        ORBAT_TRY(const std::vector<std::size_t> order,
                  m_race.rank(Heat::Judging, best, 2, forEachFaction(balanceStage::choosing)));
        standing.deck = best[order.front()];
        return {};
    }

    Result<Estimate> winRateOf(const Deck& deck, std::vector<Deck> opponents, int percent) {
        m_race.meet(std::move(opponents));
        // Unlike `play`, this tells of a deck that the engine cannot hold.
        ORBAT_TRY(const Race::Contrasts contrasts,
                  m_race.contrast({&deck, 1}, Habits(*m_study.catalogue, {}), forEachFaction(percent)));
        return contrasts.front().after.estimate();
    }

    Result<> rankFactions() {
        for (Standing& standing : m_balance.standings) {
            ORBAT_TRY(standing.winRate, winRateOf(standing.deck, m_field, balanceStage::standings));
            std::vector<Deck> rivals;
            for (const Standing& other : m_balance.standings)
                if (&other != &standing)
                    rivals.push_back(other.deck);
            if (!rivals.empty()) {
                ORBAT_TRY(standing.againstRivals, winRateOf(standing.deck, std::move(rivals), balanceStage::rivals));
            }
        }
        std::ranges::stable_sort(m_balance.standings, std::greater(), [](const Standing& standing) {
            return std::pair(standing.ofTheSet, standing.winRate.value);
        });
        return {};
    }

    /// A card goes to the host that suits it, or else to each. Neutral cards go to the factions in turn.
    [[nodiscard]] std::vector<Posting> postings(const std::map<std::string, Hosts>& byFaction) const {
        std::vector<Posting> all;
        std::ptrdiff_t neutrals = 0;
        for (const Card* card : m_cards) {
            const auto own = byFaction.find(card->faction);
            const Hosts& hosts =
                (own != byFaction.end() ? own : std::next(byFaction.begin(), neutrals++ % std::ssize(byFaction)))
                    ->second;
            const std::optional<Arm> home = homeOf(*card);
            for (const auto& [arm, host] : hosts)
                if (arm == home || !home || !hosts.contains(*home))
                    all.push_back(post(*card, host, *m_study.catalogue));
        }
        return all;
    }

    void show() {
        m_balance.method = m_race.method();
        if (m_study.stream)
            m_study.stream(m_balance.report());
    }

    const Study& m_study;
    Balance m_balance;
    std::vector<const Card*> m_cards;
    std::vector<Deck> m_field;
    Race m_race;
    // By faction: the best decks that were drawn by lot, and the best that were bred from them.
    std::map<std::string, Hosts> m_ordinary;
    std::map<std::string, Hosts> m_strong;
};

/// The set's own, or the neutral one if it has no other, and then those of the field.
std::vector<Standing> factionsFor(std::span<const Card* const> cards, std::span<const Deck> field, const Study& study) {
    std::set<std::string> own;
    for (const Card* card : cards)
        own.insert(card->faction);
    if (own.size() > 1)
        own.erase(std::string(neutralFaction));
    std::vector<Standing> standings;
    for (const std::string& faction : own)
        standings.push_back({faction, true});
    for (const Deck& deck : field) {
        const std::string faction = deckFaction(deck, *study.catalogue);
        if (own.insert(faction).second && faction != neutralFaction && Breeder::create(study, faction, {}))
            standings.push_back({faction});
    }
    return standings;
}

} // namespace

Result<Balance> balanceSet(const Study& study, const std::string& set, std::span<const Deck> field,
                           Progress& progress) {
    ORBAT_CHECK(checkField(field, 1));
    const Catalogue& catalogue = *study.catalogue;
    const CardSet* found = catalogue.findSet(set);
    if (!found)
        return fail(msg("Lab", "There is no set “%1”.").arg(set));
    std::vector<const Card*> cards = catalogue.cardsOf(set);
    std::erase_if(cards, [&](const Card* card) {
        return card->kind == Kind::Draft || card->side || !formatAdmits(*card, study.format);
    });
    if (cards.size() > mostCardsBalanced)
        return fail(msg("Lab", "A set can be balanced if it has at most %1 cards for decks.").arg(mostCardsBalanced),
                    msg("Lab", "Copy a part of it into a set of its own."));

    // This refuses opponents with unknown cards before any work is done.
    ORBAT_TRY(const std::vector<Pairing> pairings, pairWithEach(study, {}, field));
    Balance balance{study.catalogue, found->name.empty() ? set : found->name, set};
    balance.unplayed = unplayedIn(pairings);
    CardSetup own{.sets = catalogue.sets()};
    for (const Card* card : cards)
        own.cards.push_back(*card);
    balance.unplayed.add(own);
    std::erase_if(cards, [&](const Card* card) { return !playsAsWritten(*card, catalogue.sets()); });
    if (cards.empty())
        return fail(msg("Lab", "“%1” has no card that plays as written and that %2 allows in a deck.")
                        .arg(balance.setName)
                        .arg(study.format.name),
                    msg("Lab", "Finish its drafts and abilities, or choose another format."));
    balance.cardsSifted = cards.size();
    balance.standings = factionsFor(cards, field, study);
    if (balance.standings.size() > mostFactionsBalanced)
        return fail(
            msg("Lab", "A set and its opponents can have at most %1 factions between them.").arg(mostFactionsBalanced),
            msg("Lab", "Copy a part of it into a set of its own."));
    return Balancer(study, std::move(balance), std::move(cards), field, progress).run();
}

std::vector<Repricing> Balance::repricings() const {
    std::vector<Repricing> all;
    for (const Appraisal& appraisal : appraisals)
        if (appraisal.repricing)
            all.push_back(*appraisal.repricing);
    return all;
}

CataloguePtr Balance::edited() const {
    CataloguePtr cards = catalogue;
    for (const Repricing& repricing : repricings())
        cards = withEdit(*cards, repricing.edit);
    return cards;
}

} // namespace orbat::lab
