#pragma once

#include "core/lab/advice/race.h"
#include "core/lab/balance/dials.h"

#include <span>

namespace orbat::lab {

/// A card's worth is what this many copies add to the win rate of an ordinary deck.
inline constexpr int copiesAppraised = 5;

/// A card, and a deck to try it in.
struct Posting {
    const Card* card = nullptr;
    Deck host{};
};

struct Repricing {
    CardEdit edit{};
    Estimate gain{}; // In the win rate of its host, from the edit.
    Estimate worthAfter{};
};

/// A card that the study's own bot has looked at.
struct Appraisal {
    const Card* card = nullptr;
    Turn turn = Turn::Weaker; // The way that it was suspected of needing.
    Estimate worth{};
    CardEdit tolerable{};
    Estimate worthIfTolerable{};
    std::optional<Repricing> repricing{}; // None for a fair card.
};

/// Finds the cards whose price is wrong by more than `tolerableEdit`, and the edits that put them right.
class Appraiser {
public:
    explicit Appraiser(Race& race) : m_race(race) {}

    /// Sifts all postings, and keeps the one in which each card is worth most.
    Result<> survey(std::span<const Posting> postings, std::int64_t games);
    /// Looks closely at the cards that the survey put highest, for `Weaker`, or lowest.
    Result<std::vector<Appraisal>> examine(Turn turn, std::int64_t games);

private:
    struct Trial {
        const Posting* posting;
        Card card; // The posting's card, or an edit of it.
    };
    struct Results {
        std::vector<Wins> wins;
        std::vector<Mean> worths;
    };

    Result<Results> tryOut(Heat heat, std::span<const Trial> trials, std::int64_t games);
    Result<std::vector<const Posting*>> suspects(Turn turn, std::int64_t games);
    Result<std::optional<Repricing>> reprice(const Posting& posting, Turn turn, std::int64_t games);

    Race& m_race;
    std::vector<Posting> m_byWorth; // The highest first.
};

} // namespace orbat::lab
