#pragma once

#include "core/decks/format.h"
#include "core/text/problem.h"

#include <span>
#include <string_view>

namespace orbat {

/// A number or a switch of a format. Files, the editor and the checks all go by this one list.
struct FormatSetting {
    enum class Section : std::uint8_t { Deck, Options };

    Section section = Section::Deck;
    std::string_view key; // As files spell it.
    Message label;
    int least = 0;
    int most = 1; // A switch goes from 0 to 1.
    int (*get)(const Format&) = nullptr;
    void (*set)(Format&, int) = nullptr;

    [[nodiscard]] bool isSwitch() const { return least == 0 && most == 1; }
};

/// As many as a game can hold, so that a legal deck is never too big to play.
inline constexpr int mostDeckCards = 250;
inline constexpr int mostRestrictedCopies = 999;
inline constexpr std::size_t mostRestrictions = 10'000;
inline constexpr std::size_t mostSideCards = 8;

std::span<const FormatSetting> formatSettings();

/// What makes a format unusable, whatever the library holds.
Problems checkFormat(const Format& format);

} // namespace orbat
