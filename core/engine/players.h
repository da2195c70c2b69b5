#pragma once

#include "core/text/message.h"
#include "core/text/spelling.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace orbat {

/// Who makes a seat's decisions. Each kind has a row in `playerTypes`, and each bot a case in both `makeBot`s.
enum class PlayerKind : std::uint8_t { Human, Goldfish, Random, Novice, Standard, Regular, Expert, Search, Friend };

struct PlayerType {
    PlayerKind kind;
    std::string_view word; // In files and on the command line.
    Message (*name)();
    Message (*strength)() = nullptr; // Describes a bot as an opponent. Null for a player that is no bot.
    bool slow = false;               // The lab plays few games with it, and only when asked.

    [[nodiscard]] constexpr bool isBot() const { return strength != nullptr; }
};

/// Every list of players or bots is filled from this table. The bots go from the weakest to the strongest.
inline constexpr std::array playerTypes{
    PlayerType{PlayerKind::Human, "human", [] { return msg("Players", "You"); }},
    PlayerType{PlayerKind::Goldfish, "goldfish", [] { return msg("Game", "Goldfish"); }},
    // On another computer. Where their saved game is played on without them, the standard bot stands in.
    PlayerType{PlayerKind::Friend, "friend", [] { return msg("Players", "Your friend"); }},
    PlayerType{PlayerKind::Random, "random", [] { return msg("Players", "Random bot"); },
               [] { return msg("Players", "Weak: plays at random"); }},
    PlayerType{PlayerKind::Novice, "novice", [] { return msg("Players", "Novice bot"); },
               [] { return msg("Players", "Novice: often misjudges"); }},
    PlayerType{PlayerKind::Standard, "standard", [] { return msg("Players", "Standard bot"); },
               [] { return msg("Players", "Standard: plays by rules of thumb"); }},
    PlayerType{PlayerKind::Regular, "regular", [] { return msg("Players", "Regular bot"); },
               [] { return msg("Players", "Regular: slips now and then"); }},
    PlayerType{PlayerKind::Expert, "expert", [] { return msg("Players", "Expert bot"); },
               [] { return msg("Players", "Expert: weighs every move"); }},
    PlayerType{PlayerKind::Search, "search", [] { return msg("Players", "Search bot"); },
               [] { return msg("Players", "Master: thinks far ahead"); }, true},
};

/// The bot that plays unless another is chosen, and that gives hints.
inline constexpr PlayerKind usualBot = PlayerKind::Expert;

template <>
struct Spellings<PlayerKind> {
    static constexpr auto words = [] {
        std::array<std::string_view, playerTypes.size()> byKind{};
        for (const PlayerType& type : playerTypes)
            byKind.at(static_cast<std::size_t>(type.kind)) = type.word;
        return byKind;
    }();
};

const PlayerType& typeOf(PlayerKind kind);

/// The bots, from the weakest to the strongest.
std::vector<PlayerKind> allBots();
/// The same, turned round so that the usual bot comes first, as a menu wants them.
std::vector<PlayerKind> botsUsualFirst();
/// Those who can be chosen for a seat: a human, then the bots.
std::vector<PlayerKind> humanAndBots();

std::vector<std::string_view> wordsOf(const std::vector<PlayerKind>& kinds);
/// For help texts: "random, standard (the default) or search".
Message listOf(const std::vector<PlayerKind>& kinds, std::optional<PlayerKind> byDefault = {});

} // namespace orbat
