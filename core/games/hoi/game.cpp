#include "core/games/hoi/game.h"

#include "core/cards/checks/card_checks.h"
#include "core/decks/format_settings.h"
#include "core/games/hoi/card_compiler.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace orbat::hoi {

static_assert(orbat::Game<Game> && HasSandbox<Game> && HasSteps<Game>);
static_assert(mostDeckCards <= capacity::deck);

namespace {

using CardIds = std::map<CardRef, CardId>;

Message listed(const std::vector<std::string>& names) {
    std::vector<Message> parts;
    for (auto name = names.begin(); name != names.end(); ++name)
        if (std::find(names.begin(), name, *name) == name)
            parts.push_back(Message::verbatim(*name));
    return Message::joined(std::move(parts));
}

Message beyondLimits(const Deck& deck) {
    return msg("Game", "“%1” is more than the engine can hold.").arg(deck.name);
}

std::vector<CardId> dealList(const Deck& deck, const std::vector<Card>& cards, const CardIds& ids, Problems& problems) {
    std::vector<CardId> list;
    std::vector<std::string> unknown;
    std::vector<std::string> drafts;
    std::int64_t size = 0;
    for (const DeckEntry& entry : deck.main) {
        if (entry.count <= 0)
            continue;
        size += entry.count;
        const auto found = ids.find(entry.card);
        if (found == ids.end())
            unknown.push_back(entry.name.empty() ? entry.card.id : entry.name);
        else if (cards[found->second].kind == Kind::Draft)
            drafts.push_back(cards[found->second].name);
        else if (std::cmp_less_equal(size, capacity::deck))
            list.insert(list.end(), static_cast<std::size_t>(entry.count), found->second);
    }
    if (!unknown.empty())
        problems.push_back({{},
                            msg("Game", "“%1” has unknown cards: %2.").arg(deck.name).arg(listed(unknown)),
                            msg("Game", "Import them, or take them out of the deck.")});
    if (!drafts.empty())
        problems.push_back({{},
                            msg("Game", "“%1” has draft cards: %2.").arg(deck.name).arg(listed(drafts)),
                            msg("Game", "Enter their numbers, or take them out of the deck.")});
    if (std::cmp_greater(size, capacity::deck))
        problems.push_back(
            {{}, beyondLimits(deck), msg("Game", "A deck may have at most %1 cards.").arg(capacity::deck)});
    return list;
}

bool fits(const Demands& demands) {
    return demands.lastingEffects <= engineLimits::lastingEffects &&
           demands.limitedAbilities <= engineLimits::limitedAbilities &&
           demands.unitEffects <= engineLimits::unitEffects;
}

/// Whatever the decks do, a state must have room for it.
void checkVariety(const Game& game, const CompiledCards& compiled, Problems& problems) {
    std::vector<CardId> both;
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        std::vector<CardId> cards(game.deckList(seat).begin(), game.deckList(seat).end());
        cards.insert(cards.end(), game.sideCards().begin(), game.sideCards().end());
        both.insert(both.end(), cards.begin(), cards.end());
        Demands demands = demandsOf(compiled, cards);
        demands.unitEffects = seat == 0 ? 0 : demandsOf(compiled, both).unitEffects;
        if (!fits(demands))
            problems.push_back(
                {{},
                 beyondLimits(game.setup().decks[seat]),
                 msg("Game",
                     "The different cards of a deck may have at most %1 lasting effects and %2 abilities with a limit on their use, and those of both decks %3 lasting effects on single units.")
                     .arg(engineLimits::lastingEffects)
                     .arg(engineLimits::limitedAbilities)
                     .arg(engineLimits::unitEffects)});
    }
}

bool surprises(const AbilityTables& tables, const GameOptions& options) {
    const auto isOddPrice = [](const EffectFacts& effect) {
        return effect.operation == Operation::Cost && (effect.price != PriceOf::Playing || effect.restless ||
                                                       effect.nextOnly || effect.scope == Scope::Personal);
    };
    return tables.bans || !options.spentRemovedFirst || std::ranges::any_of(tables.effects, isOddPrice);
}

Problems checkCards(const std::vector<Card>& cards) {
    if (cards.size() > capacity::cards)
        return {{{}, msg("Game", "A game may have at most %1 different cards.").arg(capacity::cards), {}}};
    Problems problems;
    for (const Card& card : cards)
        for (const FieldProblem& problem : checkValues(card))
            problems.push_back(
                {{}, msg("Game", "“%1” cannot be played: %2").arg(card.name).arg(problem.cause), problem.remedy});
    return problems;
}

} // namespace

Result<Game> Game::create(CardSetup setup, Seating seating) {
    Problems problems = checkCards(setup.cards);
    if (!problems.empty())
        return fail(std::move(problems));
    Result<CompiledCards> compiled = compileCards(setup);
    if (!compiled)
        return fail(compiled.error());

    Game game;
    game.m_facts = compiled->facts;
    game.m_rulings = setup.rulings;
    game.m_surprising = surprises(compiled->tables, setup.format.options);
    game.m_classic = setup.format.rules == RuleSet::Classic;
    game.m_options = setup.format.options;
    game.m_options.activeHqs = std::min(game.m_options.activeHqs, static_cast<int>(capacity::activeHqs));
    if (!seating.capped)
        game.m_options.roundCap = 0;

    CardIds ids;
    for (const Card& card : setup.cards)
        ids.emplace(card.ref(), static_cast<CardId>(std::distance(std::as_const(setup.cards).data(), &card)));
    for (const CardRef& ref : setup.format.sideCards) {
        const auto found = ids.find(ref);
        if (found == ids.end() || game.facts(found->second).kind != Kind::Economy)
            problems.push_back({{},
                                msg("Game", "The side card “%1” of the format “%2” is missing, or is no economy card.")
                                    .arg(ref.id)
                                    .arg(setup.format.name),
                                {}});
        else if ((!game.m_classic || game.facts(found->second).provides.tech <= 0) &&
                 std::count(game.m_sideCards.begin(), game.m_sideCards.end(), found->second) == 0)
            game.m_sideCards.push_back(found->second);
    }
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        const bool goldfish = seating.goldfish == seat;
        if (!goldfish)
            game.m_decks[seat] = dealList(setup.decks[seat], setup.cards, ids, problems);
        if (seating.names[seat].empty())
            seating.names[seat] = goldfish ? msg("Game", "Goldfish") : msg("Game", "Player %1").arg(seat + 1);
    }
    game.m_seating = std::move(seating);
    game.m_setup = std::make_shared<const CardSetup>(std::move(setup));
    checkVariety(game, *compiled, problems);
    if (!problems.empty())
        return fail(std::move(problems));
    std::vector<CardId> all(game.cardCount());
    std::iota(all.begin(), all.end(), CardId{0});
    game.m_roomForAll = fits(demandsOf(*compiled, all));
    game.m_tables = std::move(compiled->tables);
    return game;
}

const Card& Game::card(CardId card) const {
    static const Card blank;
    return card < cardCount() ? m_setup->cards[card] : blank;
}

CardId Game::find(const CardRef& ref) const {
    for (std::size_t index = 0; index < cardCount(); ++index)
        if (const Card& each = m_setup->cards[index]; each.id == ref.id && each.set == ref.set)
            return static_cast<CardId>(index);
    return noCard;
}

TraitMask Game::traitsOf(const State& state, Ref ref) const {
    const Place place = placeOf(state, ref);
    return place == noPlace ? facts(ref.card).traits : state.players[ref.seat].army[place].traits;
}

bool Game::hasRoomFor(Seat seat, CardId id) const {
    return m_roomForAll || facts(id).abilities.empty() || std::ranges::count(m_decks[seat], id) > 0;
}

CardSetup suddenDeath(CardSetup setup) {
    setup.format.options.victoryPoints = 1;
    return setup;
}

} // namespace orbat::hoi
