#pragma once

#include "database/store/repositories/deck_repository.h"

#include <QSettings>

#include <optional>
#include <utility>

namespace orbat {

/// The deck that is open in the builder, or was when the window closed.
inline constexpr const char* openDeckSetting = "decks/open";

/// Lets a workspace turn to the builder's deck, and still keep a choice of its own until the builder opens another.
class OpenDeckFollower {
public:
    /// The open deck, the first time that it is asked for.
    std::optional<DeckId> takeNew(const QSettings& settings) {
        const DeckId open = settings.value(openDeckSetting).toLongLong();
        return std::exchange(m_last, open) != open ? std::optional(open) : std::nullopt;
    }

private:
    DeckId m_last = 0;
};

} // namespace orbat
