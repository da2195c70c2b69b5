#pragma once

#include "core/games/hoi/friends/seen_match.h"
#include "core/games/hoi/friends/setups.h"
#include "core/text/problem.h"

#include <QByteArray>

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace orbat {

/// Raised whenever a letter changes its bytes or its meaning.
inline constexpr int friendProtocol = 1;

/// What needs the other player's consent.
enum class Wish : std::uint8_t { TakeBack, Rematch };
/// Why a connection is ended on purpose.
enum class Parting : std::uint8_t { Left, SeatTaken, Replaced, Refused };

template <>
struct Spellings<Wish> {
    static constexpr auto words = spellings("take-back", "rematch");
};
template <>
struct Spellings<Parting> {
    static constexpr auto words = spellings("left", "seat-taken", "replaced", "refused");
};

/// All that two Orbats say to each other. docs/formats/friends.md describes each.
namespace letter {
// clang-format off

// From a player to the host's umpire
struct Join { std::string guest; std::string deck; };
struct Ready {};
struct Play { std::uint32_t position; std::string move; bool chosen; };

// From the umpire to a player. `game` counts the rematches.
struct Terms { std::string format; std::array<hoi::DeckSummary, 2> decks; std::array<bool, 2> ready; };
struct Position { int game; std::string setup; std::uint32_t from; std::vector<std::uint32_t> eventCounts; std::string frame; };
struct Ending { int game; std::string saved; };
struct Refused { std::string reason; };

// Both ways. The umpire fills in the seat that asks.
struct Asked { Wish wish; Seat asker; };
struct Answered { Wish wish; Seat asker; bool granted; };

// Between the players
struct Chat { std::string text; };
struct Nudge {};
struct Want { std::string key; std::uint32_t offset; };
struct Piece { std::uint32_t size; std::string bytes; }; // Of the file that was wanted, and has that size.
struct Settled { int game; }; // The sender has the finished game, and all its pictures.
struct Farewell { Parting parting; std::string reason; };

// clang-format on
} // namespace letter

using Letter = std::variant<letter::Join, letter::Ready, letter::Play, letter::Terms, letter::Position, letter::Ending,
                            letter::Refused, letter::Asked, letter::Answered, letter::Chat, letter::Nudge, letter::Want,
                            letter::Piece, letter::Settled, letter::Farewell>;

QByteArray writeLetter(Letter letter);
/// Takes any bytes. Each value is within its type, and each short text is one line within its limit.
Result<Letter> readLetter(const QByteArray& bytes);

/// For a letter that is well formed, but not one that the other side may send now.
Failure strayLetter();

/// One line without control characters, cut to `limits::chatLetters`.
std::string asChatLine(const std::string& text);

/// A setup as JSON, as a letter or a saved game holds it.
std::string writeBroughtCards(const CardSetup& setup);
/// Its cards, sets and format are checked as in an import, and must be within the limits for so many players.
Result<CardSetup> readBroughtCards(const std::string& json, int players = 1);

letter::Position toLetter(const hoi::Tidings& tidings, int game);
Result<hoi::Tidings> readTidings(const letter::Position& position);

} // namespace orbat
