#pragma once

#include "core/games/battle/names.h"
#include "tests/support/test.h"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>

namespace orbat::battle {

inline Square at(const char* code) {
    return parseSquare(code).value();
}

inline Recruit recruit(UnitKind kind, int strength, std::optional<Suit> coin, const char* square,
                       Facing facing = Facing::North) {
    return {kind, strength, coin, at(square), facing};
}

using Ground = std::initializer_list<std::pair<const char*, Terrain>>;

/// A field of 10 × 8 with the generals on a1 and j8, and the objective on a8.
inline Scenario openField(std::vector<Recruit> blues, std::vector<Recruit> reds, Ground ground = {}) {
    Scenario scenario{.objective = at("a8"),
                      .armies = {Army{at("a1"), std::move(blues)}, Army{at("j8"), std::move(reds)}}};
    for (const auto& [square, terrain] : ground)
        scenario.terrain[at(square)] = terrain;
    return scenario;
}

/// A small game with chosen hands and a stacked deck, played by the names that moves use.
struct Skirmish {
    using Cards = std::initializer_list<const char*>;

    Game game;
    State state = game.start(1, nullptr);
    Position& position = state.position;
    Remarks log;

    explicit Skirmish(Scenario scenario, OldRulings rulings = {}) : game(std::move(scenario), rulings) {}
    Skirmish(std::vector<Recruit> blues, std::vector<Recruit> reds, Ground ground = {})
        : Skirmish(openField(std::move(blues), std::move(reds), ground)) {}

    [[nodiscard]] CardId card(const std::string& code) const { return game.parse("play " + code).value().target; }
    [[nodiscard]] CardMask cards(Cards codes) const {
        CardMask set = 0;
        for (const char* code : codes)
            set |= bitAt(card(code));
        return set;
    }
    Unit& unit(std::size_t number) { return position.units[number - 1]; }
    [[nodiscard]] View view(Seat seat = blue) const { return game.view(state, seat); }

    void deal(Cards blues, Cards reds) {
        state.piles.hands = {cards(blues), cards(reds)};
        state.piles.deck = wholeDeck & ~cards(blues) & ~cards(reds);
        state.unseen = {wholeDeck & ~cards(blues), wholeDeck & ~cards(reds)};
    }

    /// Blue commands with this card alone, and both sides keep a card for the next round.
    void command(const char* code) {
        deal({code, "3C"}, {"4C"});
        position.phase = Phase::Answer;
        position.active = blue;
        play(std::string("play ") + code);
    }

    /// Leaves just these cards in the deck, and finds the luck that draws them in order.
    void stack(Cards codes) {
        state.piles.deck = cards(codes);
        for (std::uint64_t seed = 0;; ++seed) {
            Random random = state.random = Random(seed);
            CardMask left = state.piles.deck;
            for (const char* code : codes) {
                if (nthBit(left, random.below(static_cast<std::size_t>(std::popcount(left)))) != card(code))
                    break;
                left &= ~bitAt(card(code));
            }
            if (left == 0)
                return;
        }
    }

    void nextToss(bool heads) {
        for (std::uint64_t seed = 0; Random(state.random).coin() != heads; ++seed)
            state.random = Random(seed);
    }

    /// The rule that forbids a move, or nothing.
    [[nodiscard]] std::string refusal(const std::string& move) const {
        const std::optional<Refusal> refused = game.whyNot(state, game.parse(move).value());
        return refused ? std::string(refused->rule) : std::string();
    }

    void play(const std::string& move) {
        QVERIFY2(refusal(move).empty(), move.c_str());
        game.apply(state, *game.parse(move), &log);
    }

    /// Attacks with a stacked deck, all of which must be pulled.
    void attack(const std::string& move, Cards pulls) {
        stack(pulls);
        play(move);
        QCOMPARE(state.piles.deck, CardMask{0});
    }
};

} // namespace orbat::battle
