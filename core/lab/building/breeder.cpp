#include "core/lab/building/breeder.h"

#include "core/decks/known_cards.h"
#include "core/lab/advice/card_pool.h"
#include "core/lab/studies/alignment.h"
#include "core/support/ordering.h"
#include "core/support/try.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace orbat::lab {
namespace {

constexpr std::size_t mostCardsBred = 200;
constexpr std::size_t decksInGeneration = 24;
constexpr std::size_t parentsKept = 6;
/// Setting a game up takes as long as playing a dozen, so a generation meets only some of the opponents.
constexpr std::size_t opponentsOfGeneration = 3;
constexpr int mutations = 2;
constexpr int mostCopiesMutated = 3;

constexpr std::array arms{Arm::Infantry, Arm::Guns, Arm::Tanks, Arm::Aircraft};
constexpr std::array classOfArm{UnitClass::Infantry, UnitClass::Support, UnitClass::Tank, UnitClass::Air};

TypeMask typesOf(Arm arm) {
    return maskOf(classOfArm[static_cast<std::size_t>(arm)]);
}

int sizeOf(const std::vector<int>& copies) {
    return std::accumulate(copies.begin(), copies.end(), 0);
}

} // namespace

std::optional<Arm> armOf(TypeMask types) {
    const auto found = std::ranges::find_if(arms, [types](Arm arm) { return (types & ~typesOf(arm)) == 0; });
    return found == arms.end() ? std::nullopt : std::optional(*found);
}

Arm armOf(const Card& unit) {
    return *armOf(maskOf(unit.types.front()));
}

Message nameOf(Arm arm) {
    const std::array names{msg("Lab", "Infantry"), msg("Lab", "Guns"), msg("Lab", "Tanks"), msg("Lab", "Aircraft")};
    return names[static_cast<std::size_t>(arm)];
}

Breeder::Breeder(const Study& study, std::vector<Gene> pool, int size, std::uint64_t seed)
    : m_format(study.format), m_pool(std::move(pool)), m_size(size), m_random(seed) {}

Result<Breeder> Breeder::create(const Study& study, const std::string& faction, const Deck& begun) {
    Study ofFaction = study;
    ofFaction.format.singleFaction = true;
    const std::vector<const Card*> cards = cardPool(ofFaction, begun, faction, {}, mostCardsBred + begun.maybe.size());
    std::vector<Gene> pool;
    for (const Card* card : cards) {
        const int held = copiesIn(begun.main, entryFor(*card));
        pool.push_back({card, held, held + roomFor(*card, begun, study)});
    }
    for (const KnownCard& known : knownCards(begun.main, *study.catalogue))
        if (std::ranges::count(cards, known.card) == 0)
            pool.push_back({known.card, known.entry->count, known.entry->count});
    std::ranges::stable_sort(pool, {}, [](const Gene& gene) { return listOrderOf(*gene.card); });

    // Many locked cards leave room for as many others as make half a deck.
    const Format& format = study.format;
    const int size = std::min(format.maxCards, std::max(format.minCards, countCards(begun.main) + format.minCards / 2));
    Breeder breeder(study, std::move(pool), size, deriveSeed(study.seed, faction.size()));
    for (std::size_t lot = 0; lot < decksInGeneration * arms.size(); ++lot) {
        const std::optional<Deck> deck =
            filledByLot(study, begun, cards, typesOf(arms[lot % arms.size()]), breeder.m_random);
        Copies copies;
        for (const Gene& gene : breeder.m_pool)
            copies.push_back(deck ? copiesIn(deck->main, entryFor(*gene.card)) : 0);
        if (deck && breeder.isLegal(copies))
            breeder.m_populations[breeder.styleOf(copies)].decks.push_back(std::move(copies));
    }
    if (breeder.m_populations.empty())
        return fail(msg("Lab", "No legal deck can be made of the cards that %1 allows this faction.").arg(format.name),
                    msgPlural("Lab", "A deck needs from %1 to %2 cards, and %n doctrine(s) among them.")
                        .count(format.minDoctrines)
                        .arg(format.minCards)
                        .arg(format.maxCards));
    return breeder;
}

Deck Breeder::deckOf(const Copies& copies) const {
    Deck deck{.format = m_format.id};
    for (std::size_t card = 0; card < m_pool.size(); ++card)
        if (copies[card] > 0)
            deck.main.push_back(entryFor(*m_pool[card].card, copies[card]));
    return deck;
}

Arm Breeder::styleOf(const Copies& copies) const {
    std::array<int, arms.size()> units{};
    for (std::size_t card = 0; card < m_pool.size(); ++card)
        if (!m_pool[card].card->types.empty())
            units[static_cast<std::size_t>(armOf(*m_pool[card].card))] += copies[card];
    return arms[static_cast<std::size_t>(std::ranges::max_element(units) - units.begin())];
}

/// The pool and the limits of its genes see to the other rules.
bool Breeder::isLegal(const Copies& copies) const {
    int doctrines = 0;
    for (std::size_t card = 0; card < m_pool.size(); ++card)
        doctrines += m_pool[card].card->kind == Kind::Doctrine ? copies[card] : 0;
    return doctrines >= m_format.minDoctrines && sizeOf(copies) >= m_format.minCards &&
           sizeOf(copies) <= m_format.maxCards;
}

template <class Weight>
std::optional<std::size_t> Breeder::pick(const Weight& weight) {
    std::vector<std::size_t> tickets;
    for (std::size_t card = 0; card < m_pool.size(); ++card)
        tickets.insert(tickets.end(), static_cast<std::size_t>(weight(card)), card);
    return tickets.empty() ? std::nullopt : std::optional(tickets[m_random.below(tickets.size())]);
}

Breeder::Copies Breeder::childOf(std::span<const Copies> parents) {
    Copies child;
    for (std::size_t card = 0; card < m_pool.size(); ++card)
        child.push_back(parents[m_random.below(parents.size())][card]);
    const auto someOf = [this](int most) {
        return 1 + static_cast<int>(m_random.below(static_cast<std::size_t>(std::min(most, mostCopiesMutated))));
    };
    const auto room = [&](std::size_t card) { return m_pool[card].most - child[card]; };
    const auto spare = [&](std::size_t card) { return child[card] - m_pool[card].least; };
    for (int mutation = 0; mutation < mutations; ++mutation)
        if (const auto card = pick([&](std::size_t each) { return room(each) > 0; }))
            child[*card] += someOf(room(*card));
    while (sizeOf(child) > m_size) {
        const auto card = pick([&](std::size_t each) { return spare(each) > 0; });
        if (!card)
            break;
        child[*card] -= someOf(std::min(spare(*card), sizeOf(child) - m_size));
    }
    while (sizeOf(child) < m_size) {
        const auto card = pick([&](std::size_t each) { return room(each) > 0 ? child[each] : 0; });
        if (!card)
            break;
        ++child[*card];
    }
    return child;
}

Result<> Breeder::breed(Race& race, std::int64_t games) {
    for (auto& [arm, population] : m_populations) {
        std::vector<Copies> decks = population.decks;
        if (std::exchange(population.sifted, true)) {
            decks.resize(1);
            for (std::size_t tried = 0; decks.size() < decksInGeneration && tried < 10 * decksInGeneration; ++tried)
                if (Copies child = childOf(population.decks); isLegal(child) && styleOf(child) == arm)
                    decks.push_back(std::move(child));
        }
        std::vector<Contender> contenders;
        for (const Copies& copies : decks) {
            Deck deck = deckOf(copies);
            deck.main = alignedWith(deck.main, contenders.empty() ? deck.main : contenders.front().deck.main);
            contenders.push_back({std::move(deck)});
        }
        ORBAT_TRY(const std::vector<Wins> wins,
                  race.play(Heat::Sifting, contenders, games / std::ssize(m_populations), opponentsOfGeneration));
        const std::vector<std::size_t> order =
            highestFirst(decks.size(), [&](std::size_t deck) { return winShare(wins[deck]).hits; });
        population.decks.clear();
        for (const std::size_t deck : std::span(order).first(std::min(parentsKept, order.size())))
            population.decks.push_back(std::move(decks[deck]));
    }
    return {};
}

std::map<Arm, std::vector<Deck>> Breeder::elite() const {
    std::map<Arm, std::vector<Deck>> decks;
    for (const auto& [arm, population] : m_populations)
        for (const Copies& copies : population.decks)
            decks[arm].push_back(deckOf(copies));
    return decks;
}

int generationsFor(const Race& race, std::int64_t games) {
    constexpr std::int64_t gamesOfGeneration = 150 * decksInGeneration * arms.size();
    constexpr std::int64_t mostGenerations = 200;
    return static_cast<int>(
        std::clamp<std::int64_t>(games * race.gamesForEach(Heat::Sifting) / gamesOfGeneration, 1, mostGenerations));
}

} // namespace orbat::lab
