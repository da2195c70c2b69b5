#pragma once

#include "core/engine/game.h"
#include "core/engine/saved_game.h"
#include "core/games/hoi/card_facts.h"
#include "core/games/hoi/event.h"
#include "core/games/hoi/state.h"
#include "core/games/hoi/view.h"
#include "core/text/problem.h"

#include <memory>

namespace orbat::hoi {

/// How a game is held, beyond its cards and format.
struct Seating {
    std::optional<Seat> goldfish{}; // Never acts, is never asked anything, and never runs out of cards.
    bool capped = true;             // Drawn at the format's round cap (10.5). Turn it off at the table.
    std::array<Message, 2> names{}; // In the log; empty for "Player 1", "Player 2" or "Goldfish".
    std::optional<Seat> you{};      // Whom the log speaks to, when it is worded for that seat.
};

/// What the player to act is asked, in a sentence, and the rule that asks it.
struct Prompt {
    Message text;
    std::string_view rule{};
};

/// Hearts of Iron: The Card Game between two decks. Immutable, and safe to share between threads.
///
/// A seat's draws depend only on the seed, the seat and the order of its deck's entries (see `DrawPile`). Cards of the
/// setup that are in no deck are there for the sandbox, and change nothing else.
class Game {
public:
    using State = hoi::State;
    using Action = hoi::Action;
    using ActionList = hoi::ActionList;
    using View = hoi::View;
    using Event = hoi::Event;
    using Edit = hoi::Edit;

    static constexpr std::string_view id = "hoi";
    static constexpr int rulesVersion = 3;

    /// Takes illegal decks, but refuses by name unknown cards, drafts and whatever is beyond `engineLimits`.
    static Result<Game> create(CardSetup setup, Seating seating = {});

    [[nodiscard]] State start(std::uint64_t seed, Events* log = nullptr) const;
    [[nodiscard]] std::optional<Outcome> outcome(const State& state) const { return state.outcome; }
    [[nodiscard]] int round(const State& state) const { return state.round; }
    [[nodiscard]] Seat toAct(const State& state) const { return state.toAct; }
    void legalActions(const State& state, ActionList& actions) const;
    [[nodiscard]] bool isLegal(const State& state, Action action) const;
    [[nodiscard]] std::optional<Refusal> whyNot(const State& state, Action action) const;
    void apply(State& state, Action action, Events* log = nullptr) const;
    static bool endsStep(Action action) { return action == Action::done(); }
    /// Whether its cards or options have bans or prices that a bot's quick reckoning leaves out.
    [[nodiscard]] bool isSurprising() const { return m_surprising; }
    /// Whether those could make an action illegal that a bot has planned.
    [[nodiscard]] bool needsChecking(Action action) const {
        return m_surprising && action.verb != Verb::Done && action.verb != Verb::Commit && action.verb != Verb::Fire &&
               action.verb != Verb::Target;
    }
    /// Whether a bot may go on with the next action of a plan that it made before its last one.
    [[nodiscard]] bool planHolds(const State& state, Action next) const {
        return !state.upset && (!needsChecking(next) || isLegal(state, next));
    }
    /// Not during setup, an ability, a swap or the placing of tokens. A refusal changes nothing.
    std::optional<Refusal> applyEdit(State& state, const Edit& edit, Events* log = nullptr) const;
    [[nodiscard]] View view(const State& state, Seat seat) const { return {*this, state, seat}; }
    /// Deck lists are open, so this deals the opponent's unseen cards anew.
    [[nodiscard]] State imagine(const View& view, Random& random) const;

    [[nodiscard]] std::string spell(Action action) const;
    [[nodiscard]] std::optional<Action> parse(std::string_view text) const;
    /// Such as "add 1 front starter/rifle-division". Seats and places count from 1.
    [[nodiscard]] std::string spellEdit(const Edit& edit) const;
    [[nodiscard]] std::optional<Edit> parseEdit(std::string_view text) const;
    [[nodiscard]] Message describe(const View& view, Action action) const;

    [[nodiscard]] Prompt prompt(const View& view) const;

    [[nodiscard]] const CardSetup& setup() const { return *m_setup; }
    [[nodiscard]] const GameOptions& options() const { return m_options; }
    [[nodiscard]] bool classic() const { return m_classic; }
    [[nodiscard]] const OldRulings& rulings() const { return m_rulings; }
    [[nodiscard]] bool isGoldfish(Seat seat) const { return m_seating.goldfish == seat; }
    [[nodiscard]] bool isYou(Seat seat) const { return m_seating.you == seat; }
    [[nodiscard]] const Message& nameOf(Seat seat) const { return m_seating.names[seat]; }
    /// 8, or 16 where classic rules lift the field limit (11.2).
    [[nodiscard]] int rowCapacity() const { return m_classic && !m_options.fieldLimit ? 2 * lineLength : lineLength; }

    /// Ids run from 0 to one below this.
    [[nodiscard]] std::size_t cardCount() const { return m_setup->cards.size(); }
    /// A blank card for `noCard`, which a frame from elsewhere may have wherever an event names a card.
    [[nodiscard]] const Card& card(CardId card) const;
    /// `noCard` if the game lacks it.
    [[nodiscard]] CardId find(const CardRef& ref) const;
    /// "set/id", as moves and edits spell a card.
    [[nodiscard]] std::string spellCard(CardId card) const;
    [[nodiscard]] std::optional<CardId> parseCard(std::string_view text) const;
    [[nodiscard]] const CardFacts& facts(CardId card) const { return m_facts[card]; }
    [[nodiscard]] const AbilityTables& tables() const { return m_tables; }
    [[nodiscard]] const AbilityFacts& ability(AbilityId ability) const { return m_tables.abilities[ability]; }
    [[nodiscard]] const EffectFacts& effect(EffectId effect) const { return m_tables.effects[effect]; }
    /// Those that a card has now, on the field or off it.
    [[nodiscard]] TraitMask traitsOf(const State& state, Ref card) const;
    /// Whether a state has room for a card's lasting effects beside all the others. Those of the decks always fit.
    [[nodiscard]] bool hasRoomFor(Seat seat, CardId card) const;
    [[nodiscard]] std::span<const CardId> deckList(Seat seat) const { return m_decks[seat]; }
    /// Without tech cards under classic rules (11.1).
    [[nodiscard]] std::span<const CardId> sideCards() const { return m_sideCards; }

private:
    Game() = default;

    std::shared_ptr<const CardSetup> m_setup;
    Seating m_seating;
    GameOptions m_options;
    bool m_classic = false;
    bool m_surprising = false;
    bool m_roomForAll = false;
    OldRulings m_rulings;
    std::vector<CardFacts> m_facts;
    AbilityTables m_tables;
    std::array<std::vector<CardId>, 2> m_decks;
    std::vector<CardId> m_sideCards;
};

/// The event's line of the log, if it has one, for a seat or for someone who may know both seats' secrets.
std::optional<LogLine> narrate(const Game& game, const Event& event, std::optional<Seat> viewer);

/// The tie-break of 10.2: the same decks in a new game to 1 VP.
CardSetup suddenDeath(CardSetup setup);

} // namespace orbat::hoi
