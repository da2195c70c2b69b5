#include "core/games/hoi/table/foresight.h"

#include "core/games/hoi/bots/appraisal.h"
#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/muster.h"

namespace orbat::hoi {
namespace {

constexpr int longestLook = 300; // More actions are a loop of cards that bring each other back.

/// The cards of a seat's deck list that are nowhere to be seen.
std::vector<CardId> unseenCards(const View& view, Seat seat) {
    std::vector<CardId> cards(view.game().deckList(seat).begin(), view.game().deckList(seat).end());
    const auto strike = [&cards](CardId card) {
        if (const auto found = std::ranges::find(cards, card); found != cards.end())
            cards.erase(found);
    };
    for (const Place place : view.army(seat).occupied)
        strike(view.army(seat)[place].card);
    std::ranges::for_each(view.assets(seat).inPlay, strike);
    std::ranges::for_each(view.assets(seat).activeHqs, strike);
    std::ranges::for_each(view.assets(seat).discards, strike);
    return cards;
}

/// Takes the first card that suits from those unseen. A guest may know of none, and then takes any card of the game.
template <class Test>
CardId guessCard(const Game& game, std::vector<CardId>& unseen, Test suits) {
    if (const auto found = std::ranges::find_if(unseen, suits); found != unseen.end()) {
        const CardId card = *found;
        unseen.erase(found);
        return card;
    }
    for (std::size_t card = 0; card < game.cardCount(); ++card)
        if (game.facts(static_cast<CardId>(card)).kind != Kind::Hq && suits(static_cast<CardId>(card)))
            return static_cast<CardId>(card);
    return noCard;
}

void guessFaceDown(const Game& game, State& state, Seat seat, std::vector<CardId>& unseen) {
    Army& army = state.players[seat].army;
    const Force& force = state.battle.forces[seat];
    for (const Place place : army.faceDown) {
        const UnitClass wanted = force.members.has(place) ? force.slots[slotOf(force, place)].wanted : UnitClass::Any;
        const auto fits = [&](CardId card) {
            return fitsSlot(game.facts(card).types, game.facts(card).traits, wanted, Role::Defender);
        };
        CardId card =
            guessCard(game, unseen, [&](CardId each) { return fits(each) && game.facts(each).has(Trait::Hidden); });
        if (card == noCard)
            card = guessCard(game, unseen, fits);
        Piece piece = printedPiece(game, card);
        piece.condition = army[place].condition;
        army.replace(place, piece);
    }
}

} // namespace

Foresight::Foresight(std::shared_ptr<const Game> game, Seat seat)
    : m_game(std::move(game)), m_seat(seat), m_bot(*m_game) {}

int Foresight::pointsOf(CardId doctrine) const {
    return m_bot.appraisal().cards[doctrine].victoryPoints;
}

State Foresight::suppose(const State& known, std::uint64_t guess) const {
    const Seat foe = opponentOf(m_seat);
    Random random(guess);
    std::vector<CardId> unseen = unseenCards(view(known), foe);
    random.shuffle(unseen);

    State state = known;
    state.turn = state.toAct;
    state.begun = true;
    state.coins = Random(random.next());
    Player& enemy = state.players[foe];
    enemy.army.conceal();
    guessFaceDown(*m_game, state, foe, unseen);
    for (const Place place : enemy.army.occupied)
        enemy.index(place, m_game->facts(enemy.army[place].card));
    enemy.lastSerial = std::numeric_limits<Serial>::max() / 2; // Beyond those that the seat knows its cards by.
    const auto anyCard = [&] { return guessCard(*m_game, unseen, [](CardId /*card*/) { return true; }); };
    for (std::size_t index = 0; index < enemy.hand.size(); ++index)
        enemy.hand.set(index, enemy.issue(anyCard()));
    std::vector<CardId> deck(std::min(static_cast<std::size_t>(enemy.deck.size()), capacity::deck));
    std::ranges::generate(deck, anyCard);
    enemy.deck = DrawPile(deck, random.next());
    return state;
}

Action Foresight::usualAction(const State& supposed) const {
    Plan plan;
    m_bot.plan(m_game->view(supposed, supposed.toAct), plan);
    if (m_game->isLegal(supposed, plan[0]))
        return plan[0];
    ActionList legal;
    m_game->legalActions(supposed, legal);
    return legal.empty() ? Action::done() : legal.back();
}

bool Foresight::tryAction(State& supposed, Action action) const {
    if (supposed.toAct != m_seat || !m_game->isLegal(supposed, action))
        return false;
    m_game->apply(supposed, action);
    const bool upset = supposed.upset;
    for (int steps = 0; steps < longestLook && isAskedByAbility(supposed.step); ++steps)
        m_game->apply(supposed, usualAction(supposed));
    supposed.upset = upset;
    return true;
}

State Foresight::supposeAfter(const State& known, std::span<const Action> actions, std::uint64_t guess) const {
    State state = suppose(known, guess);
    for (const Action& action : actions) {
        const bool isAnswered = &action != &actions.back() && (&action)[1].verb == Verb::Target;
        if (!isAnswered)
            tryAction(state, action);
        else if (state.toAct == m_seat && m_game->isLegal(state, action))
            m_game->apply(state, action);
    }
    return state;
}

Forecast Foresight::fight(State& supposed) const {
    const std::array<Army, 2> before{supposed.players[0].army, supposed.players[1].army};
    Forecast result;
    for (int steps = 0; steps < longestLook && supposed.battle.underway && !supposed.outcome; ++steps) {
        Action action = usualAction(supposed);
        if (supposed.step == Step::Respond && action == Action::done() && m_game->isLegal(supposed, Action::defend()))
            action = Action::defend();
        result.fought |= supposed.step != Step::Respond && !isAskedByAbility(supposed.step);
        m_game->apply(supposed, action);
    }
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        const Army& after = supposed.players[seat].army;
        result.killed[seat] = before[seat].units - before[seat].borrowed - after.units;
        result.damaged[seat] = after.in(Condition::Damaged)-before[seat].in(Condition::Damaged);
    }
    return result;
}

Forecast Foresight::forecast(const State& known, std::span<const Action> actions) const {
    constexpr int guesses = 20;
    const auto toll = [](const Forecast& each) {
        return std::array{int{each.fought}, each.killed[0].size(), each.killed[1].size(), each.damaged[0].size(),
                          each.damaged[1].size()};
    };
    std::vector<Forecast> endings;
    for (std::uint64_t guess = 0; guess < guesses; ++guess) {
        State state = supposeAfter(known, actions, guess);
        Forecast ending = fight(state);
        ending.fought |= known.battle.underway && known.battle.attacker != m_seat;
        auto alike = std::ranges::find(endings, toll(ending), toll);
        if (alike == endings.end())
            alike = endings.insert(alike, ending);
        alike->likelihood += 100 / guesses;
    }
    return *std::ranges::max_element(endings, {}, &Forecast::likelihood);
}

Stake Foresight::stakeOf(const State& known, std::span<const Action> actions) const {
    const Seat attacker = known.battle.underway ? known.battle.attacker : m_seat;
    State state = supposeAfter(known, actions, 0);
    for (int steps = 0; steps < longestLook && (state.step == Step::Respond || isAskedByAbility(state.step)); ++steps)
        m_game->apply(state, state.step == Step::Respond ? Action::done() : usualAction(state));
    return {state.players[attacker].assets.victoryPoints - known.players[attacker].assets.victoryPoints,
            state.outcome && state.outcome->winner == opponentOf(m_seat)};
}

} // namespace orbat::hoi
