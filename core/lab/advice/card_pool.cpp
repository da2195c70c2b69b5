#include "core/lab/advice/card_pool.h"

#include "core/cards/editing/unplayed.h"
#include "core/decks/known_cards.h"
#include "core/decks/legality.h"
#include "core/support/random.h"

#include <algorithm>
#include <map>
#include <set>

namespace orbat::lab {
namespace {

constexpr std::size_t recipesByLot = 16;
constexpr std::size_t completionPool = 400;

bool suits(const Card& card, std::string_view faction, const Format& format) {
    return card.kind != Kind::Draft && card.deck != DeckLimit::Never &&
           (!format.singleFaction || card.faction == neutralFaction || card.faction == faction);
}

/// Cards in the proportions that a finished deck should have them.
struct Portion {
    const Card* card;
    int copies;
};
using Recipe = std::vector<Portion>;

Recipe recipeAfter(const Deck& model, const Catalogue& catalogue) {
    Recipe recipe;
    for (const KnownCard& known : knownCards(model.main, catalogue))
        recipe.push_back({known.card, known.entry->count});
    return recipe;
}

/// A fifth economy, a sixth doctrines, and units that mostly fill those doctrines' slots.
Recipe recipeByLot(std::vector<const Card*> pool, const Deck& deck, const Catalogue& catalogue, TypeMask arm,
                   Random& random) {
    random.shuffle(pool);
    Recipe recipe;
    const auto take = [&](int kinds, int copies, const auto& wanted) {
        for (const Card*& card : pool) {
            if (kinds > 0 && card && wanted(*card)) {
                recipe.push_back({std::exchange(card, nullptr), copies});
                --kinds;
            }
        }
    };
    take(1, 12, [](const Card& card) { return card.deck == DeckLimit::Unlimited && card.provides.factory > 0; });
    const auto takesArm = [arm](UnitClass slot) { return (maskOf(slot) & arm) != 0; };
    take(2, 4, [&](const Card& card) {
        return !card.attacker.empty() &&
               2 * std::ranges::count_if(card.attacker.front, takesArm) >= std::ssize(card.attacker.front);
    });
    take(1, 2, [](const Card& card) { return !card.attacker.empty(); });
    TypeMask needed = 0;
    for (const Recipe& part : {recipe, recipeAfter(deck, catalogue)})
        for (const Portion& portion : part)
            for (const UnitClass slot : portion.card->attacker.front)
                needed |= slot < UnitClass::Ground ? maskOf(slot) : TypeMask{0};
    const auto isNeeded = [needed](const Card& card) { return (card.typeMask() & needed) != 0; };
    if (arm == maskOf(UnitClass::Any))
        take(5, 4, isNeeded);
    else
        take(5, 4, [arm](const Card& card) { return !card.types.empty() && (maskOf(card.types.front()) & arm) != 0; });
    take(2, 4, isNeeded);
    take(3, 3, [](const Card& card) { return card.kind == Kind::Unit; });
    take(1, 2, [](const Card& card) { return card.kind == Kind::Hq; });
    return recipe;
}

/// Adds one card at a time: of the kind that is furthest below its share, the card that is furthest below its own.
std::optional<Deck> fillUp(Deck deck, Recipe recipe, std::span<const Card* const> pool, const Study& study) {
    const std::size_t planned = recipe.size();
    std::map<Kind, int> lacking;
    for (const Portion& portion : recipe)
        lacking[portion.card->kind] += portion.copies;
    int doctrines = 0;
    for (const KnownCard& known : knownCards(deck.main, *study.catalogue)) {
        lacking[known.card->kind] -= known.entry->count;
        doctrines += known.card->kind == Kind::Doctrine ? known.entry->count : 0;
    }
    while (countCards(deck.main) < study.format.minCards || doctrines < study.format.minDoctrines) {
        const bool needsDoctrine = doctrines < study.format.minDoctrines;
        const auto urgency = [&](const Portion& portion) {
            return std::pair(lacking[portion.card->kind],
                             portion.copies - copiesIn(deck.main, entryFor(*portion.card)));
        };
        const Portion* next = nullptr;
        for (const Portion& portion : recipe)
            if ((!needsDoctrine || portion.card->kind == Kind::Doctrine) &&
                (!next || urgency(portion) > urgency(*next)) && roomFor(*portion.card, deck, study) > 0)
                next = &portion;
        if (next) {
            --lacking[next->card->kind];
            doctrines += next->card->kind == Kind::Doctrine ? 1 : 0;
            deck = applyEdits(std::move(deck), DeckEdits{{entryFor(*next->card)}});
        } else if (recipe.size() == planned && !pool.empty()) {
            for (const Card* card : pool)
                recipe.push_back({card, 0});
        } else {
            return std::nullopt;
        }
    }
    return deck;
}

} // namespace

int roomFor(const Card& card, const Deck& deck, const Study& study) {
    int room = copiesAllowed(card, study.format, study.catalogue->sets()).value_or(mostCopiesInDeck);
    for (const CatalogueCardPtr& namesake : study.catalogue->named(card.name))
        room -= copiesIn(deck.main, entryFor(namesake->card));
    return std::max(0, room);
}

std::vector<const Card*> cardPool(const Study& study, const Deck& deck, std::string_view faction,
                                  std::span<const Deck> field, std::size_t most) {
    std::vector<const Card*> pool;
    std::set<std::string_view> names;
    const auto offer = [&](const Card& card) {
        if (pool.size() < most && suits(card, faction, study.format) && roomFor(card, deck, study) > 0 &&
            playsAsWritten(card, study.catalogue->sets()) && names.insert(card.name).second)
            pool.push_back(&card);
    };
    std::vector<const Pile*> piles{&deck.maybe, &deck.main};
    for (const Deck& other : field)
        piles.push_back(&other.main);
    for (const Pile* pile : piles)
        for (const KnownCard& known : knownCards(*pile, *study.catalogue))
            offer(*known.card);
    std::vector<const Card*> others;
    for (const CatalogueCardPtr& entry : study.catalogue->cards())
        others.push_back(&entry->card);
    Random(study.seed).shuffle(others);
    for (const Card* card : others)
        offer(*card);
    return pool;
}

std::optional<Deck> filledByLot(const Study& study, const Deck& deck, std::span<const Card* const> pool, TypeMask arm,
                                Random& random) {
    return fillUp(deck, recipeByLot({pool.begin(), pool.end()}, deck, *study.catalogue, arm, random), pool, study);
}

std::vector<Deck> completions(const Study& study, const Deck& deck, std::span<const Deck> field) {
    const Catalogue& catalogue = *study.catalogue;
    const std::string own = deckFaction(deck, catalogue);
    std::vector<Deck> decks;
    const auto tryRecipe = [&](Recipe recipe, std::span<const Card* const> pool) {
        if (std::optional<Deck> filled = fillUp(deck, std::move(recipe), pool, study);
            filled && std::find(decks.begin(), decks.end(), *filled) == decks.end())
            decks.push_back(std::move(*filled));
    };
    for (const Deck& model : field) {
        // A deck that is all neutral so far may become any faction's.
        const std::string faction = own == neutralFaction ? deckFaction(model, catalogue) : own;
        Recipe recipe = recipeAfter(model, catalogue);
        std::erase_if(recipe, [&](const Portion& portion) { return !playsAsWritten(*portion.card, catalogue.sets()); });
        if (std::all_of(recipe.begin(), recipe.end(),
                        [&](const Portion& portion) { return suits(*portion.card, faction, study.format); }))
            tryRecipe(std::move(recipe), cardPool(study, deck, faction, field, completionPool));
    }
    const std::vector<const Card*> pool = cardPool(study, deck, own, field, completionPool);
    Random random(study.seed);
    for (std::size_t recipe = 0; recipe < recipesByLot; ++recipe)
        tryRecipe(recipeByLot(pool, deck, catalogue, maskOf(UnitClass::Any), random), pool);
    return decks;
}

} // namespace orbat::lab
