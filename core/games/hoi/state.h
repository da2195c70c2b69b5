#pragma once

#include "core/engine/game.h"
#include "core/games/hoi/action.h"
#include "core/games/hoi/army.h"
#include "core/games/hoi/battle.h"
#include "core/games/hoi/card_facts.h"
#include "core/games/hoi/draw_pile.h"
#include "core/games/hoi/lasting.h"

#include <algorithm>
#include <array>

namespace orbat::hoi {

using Hand = Copies<capacity::hand>;

/// How many copies of a doctrine are in play.
struct Stack {
    CardId card;
    std::uint8_t copies;
    std::uint8_t used; // This round (7.1).

    bool operator==(const Stack&) const = default;
};

template <class Stacks>
auto* findStack(Stacks& stacks, CardId card) {
    auto* found = std::find_if(stacks.begin(), stacks.end(), [card](const Stack& stack) { return stack.card == card; });
    return found == stacks.end() ? nullptr : found;
}

/// What a player had, and had not spent, when a round ended.
struct RoundSummary {
    Stock owned;
    Stock unspent;
    int victoryPoints = 0;

    bool operator==(const RoundSummary&) const = default;
};

/// All that a player has in the open, off the lines.
struct Assets {
    Stock owned;
    Stock available; // Not spent. Its tech is always that of `owned`.
    Stock owed;      // Exhausted ahead: it stays spent next round.
    Stock lent;      // Available in this round beyond what is owned.
    int victoryPoints = 0;
    bool stirred = false; // Drew or played from the hand this round (10.4).
    bool mulliganed = false;
    std::uint8_t purchases = 0;    // From the side, this round.
    std::uint8_t uses = 0;         // Of abilities, this round.
    std::uint8_t influence = 0;    // Of its modifiers.
    bool seizesInitiative = false; // For the next round.
    FixedVector<Modifier, engineLimits::lastingEffects> modifiers;
    FixedVector<Memory, engineLimits::memories> memories; // One for each of the game's.
    Copies<capacity::deck> inPlay;                // Doctrines and economy cards. Side cards leave only their resources.
    FixedVector<Stack, capacity::deck> doctrines; // Those of `inPlay`, counted.
    Copies<capacity::activeHqs> activeHqs;
    Copies<capacity::deck> discards; // The newest last.

    void addDoctrine(Copy doctrine) {
        inPlay.add(doctrine);
        if (Stack* stack = findStack(doctrines, doctrine.card))
            ++stack->copies;
        else
            doctrines.push_back({doctrine.card, 1, 0});
    }

    bool operator==(const Assets&) const = default;
};

struct Player {
    Army army;
    Assets assets;
    Hand hand;
    FixedVector<CardId, capacity::hand> attackedInHand; // Went back to the hand after attacking this round (7.1).
    Copy secretDoctrine;                                // From 2.2 until 2.5.
    DrawPile deck;
    Serial lastSerial = noSerial;
    Places peculiar;    // Cards with personal effects,
    Places watching;    // and those with abilities that answer to others or are used.
    Places unannounced; // Deployed face down, so their abilities for that are still to come (12.9).
    Places bought;      // From the side.
    FixedVector<Modifier, engineLimits::lastingEffects> comingModifiers; // For the next round.
    FixedVector<Mark, engineLimits::unitEffects> marks;                  // On this player's units, from either player.
    FixedVector<Usage, engineLimits::limitedAbilities> usages;

    /// Numbers a card that leaves the deck or joins the game.
    Copy issue(CardId card) { return {card, ++lastSerial}; }

    /// Files the card that has come to a place.
    void index(Place place, const CardFacts& card) {
        peculiar.set(place, !card.personal.empty());
        watching.set(place, card.watches != 0);
    }

    bool operator==(const Player&) const = default;
};

/// Where the game goes on once the pending abilities are through. Most stages offer the step of the same name.
enum class Stage : std::uint8_t {
    ChooseDoctrine,
    ReturnCards,
    Reveal,
    RoundStart,
    RepairStart,
    Repair,
    Draw,
    Armament,
    Rearrange,
    Battle,
    RoundEnd,
    Commit,
    Respond,
    Reserves,
    NextRange,
    Prepare,
    Fire,
    Act,
    Swap,
    PlaceTokens,
    BattleEnd
};

/// A whole position. Bots see it only through a `View`, and people through a `Frame`.
struct State {
    Step step = Step::ChooseDoctrine;
    Seat toAct = 0;
    Stage stage = Stage::ChooseDoctrine;
    Seat turn = 0;      // Whose stage it is. An effect can ask the other player something meanwhile.
    bool begun = false; // The stage has offered its step, so only `Done` ends it.
    Seat initiative = 0;
    std::uint8_t choicesLeft = 0; // In the steps ReturnCards, Discard, Search and Pick.
    int round = 0;                // 0 during setup.
    bool upset = false;           // An ability has happened since the last action, so a plan made before may be void.
    std::uint8_t changed = 0;     // The aspects that have, since lasting effects were last judged.
    std::uint16_t actionsInRound = 0;
    std::uint16_t chain = 0; // Abilities set off since none was pending (12.8).
    Aim aim;                 // In the steps PlaceToken and Pick.
    std::optional<Outcome> outcome;
    Random coins;
    std::array<Player, 2> players;
    FixedVector<PendingAbility, capacity::chain> pending; // The first is under way.
    Resolution resolution;
    Battle battle;

    bool operator==(const State&) const = default;
};

/// Whether either player's modifiers have any of these bits of `influence`.
inline bool isInfluenced(const State& state, std::uint8_t bits) {
    return ((state.players[0].assets.influence | state.players[1].assets.influence) & bits) != 0;
}

/// Where a card is on the field now, or `noPlace`.
inline Place placeOf(const State& state, Ref ref) {
    return ref.place != noPlace && state.players[ref.seat].army.serials[ref.place] == ref.serial ? ref.place : noPlace;
}

inline Ref refTo(const State& state, Seat seat, Place place) {
    const Copy copy = state.players[seat].army.copyAt(place);
    return {copy.card, seat, place, copy.serial};
}

} // namespace orbat::hoi

template <>
struct orbat::Spellings<orbat::hoi::Stage> {
    static constexpr auto words =
        spellings("choose-doctrine", "return-cards", "reveal", "round-start", "repair-start", "repair", "draw",
                  "armament", "rearrange", "battle", "round-end", "commit", "respond", "reserves", "next-range",
                  "prepare", "fire", "act", "swap", "place-tokens", "battle-end");
};
