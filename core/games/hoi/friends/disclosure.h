#pragma once

#include "core/games/hoi/frames/translation.h"
#include "core/games/hoi/friends/seen_match.h"
#include "core/games/hoi/match/match.h"

#include <memory>
#include <optional>
#include <vector>

namespace orbat::hoi {

/// What one seat has been told of a match. It keeps the game as that seat knows it, which gains a card only when one of
/// the seat's frames names it. So not even the number of the hidden cards shows in what is sent.
class Disclosure {
public:
    /// `known` are the cards that the seat was told of before, in that order. The match must outlive this.
    Disclosure(const CardMatch& match, Seat seat, std::vector<CardId> known = {});

    /// All that has happened since the last call. There must be something.
    Result<Tidings> next();
    /// Makes the next tidings whole: after a take-back, or for a seat that may have missed some.
    void startOver() { m_untold = 0; }

    /// The move that the seat means by a spelling. Empty if it is none, or names a card that the seat does not know.
    [[nodiscard]] Move meant(std::string_view spelling) const;
    [[nodiscard]] const std::vector<CardId>& knownCards() const { return m_known; }
    /// Null before the first tidings.
    [[nodiscard]] const CardSetup* knownSetup() const { return m_part ? &m_part->setup() : nullptr; }

private:
    const CardMatch& m_match;
    Seat m_seat;
    std::vector<CardId> m_known;
    std::unique_ptr<const Game> m_part;
    std::optional<Translation> m_translation;
    std::size_t m_untold = 0; // The first position whose events have not been told.
};

} // namespace orbat::hoi
