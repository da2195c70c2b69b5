#pragma once

#include "core/games/blitzkrieg/names.h"
#include "database/formats/boards/board_files.h"
#include "database/formats/boards/board_yaml.h"
#include "tests/support/test.h"

#include <initializer_list>
#include <string>

namespace orbat::blitzkrieg {

inline Board standardBoard() {
    return readBoard(loadBoardFile(Game::id).value().text, "standard.yaml").value();
}

/// A game on the standard board, set up and played by the names that moves use.
struct WarTable {
    OldRulings rulings{};
    Game game{standardBoard(), rulings};
    State state = game.start(1, nullptr);
    Position& position = state.position;
    Remarks log{};

    [[nodiscard]] Kind kind(const std::string& code) const { return game.parse("place " + code + " A1").value().kind; }
    [[nodiscard]] std::uint8_t space(const std::string& code) const {
        return game.parse("resolve " + code).value().target;
    }
    [[nodiscard]] int reserve(Seat seat) const { return state.supplies[seat].reserve.size(); }
    [[nodiscard]] int bag(Seat seat) const { return state.supplies[seat].bagSize(); }
    std::int8_t& marker(char theatre) { return position.markers[static_cast<std::size_t>(theatre - 'A')]; }

    void hold(Seat seat, std::initializer_list<const char*> tokens) {
        state.supplies[seat].reserve = {};
        for (const char* token : tokens)
            state.supplies[seat].reserve.add(kind(token));
    }

    /// Puts tokens on the board without any effect.
    void fill(std::initializer_list<const char*> spaces, Seat owner = allies, const char* token = "air-1") {
        for (const char* code : spaces) {
            position.pieces[space(code)] = {kind(token), kind(token), owner, 1};
            position.free &= ~bitAt(space(code));
        }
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

    /// Gives the side to move a token, and places it.
    void place(const std::string& token, const std::string& where) {
        state.supplies[position.active].reserve.add(kind(token));
        play("place " + token + " " + where);
    }
};

} // namespace orbat::blitzkrieg
