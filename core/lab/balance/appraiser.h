#pragma once

#include "core/lab/advice/race.h"
#include "core/lab/balance/dials.h"
#include "core/lab/balance/posting.h"

#include <span>

namespace orbat::lab {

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
    /// `found` hears of the appraisals whenever there are more.
    using Listener = std::function<void(const std::vector<Appraisal>&)>;
    Appraiser(Race& race, Listener found) : m_race(race), m_found(std::move(found)) {}

    /// Goes on until it finds no more, or the race has no games left. True in the first case.
    /// A bargain must outdo the cards of a strong deck, and a dud must fall short of those of an ordinary one.
    Result<bool> run(std::span<const Posting> inStrongDecks, std::span<const Posting> inOrdinaryDecks);

private:
    struct Trial {
        const Posting* posting;
        Card card; // The posting's card, or an edit of it.
    };
    struct Results {
        std::vector<Wins> wins;
        std::vector<Mean> worths;
    };

    Result<Results> tryOut(Heat heat, std::span<const Trial> trials, int percent);
    Result<> survey(std::span<const Posting> postings);
    Result<std::vector<const Posting*>> suspects(Turn turn);
    Result<int> examine(Turn turn);
    Result<CardEdit> evenEdit(const Posting& posting, Turn turn);
    Result<> pursue(const Posting& posting, Appraisal& appraisal);
    void record(Appraisal appraisal);

    Race& m_race;
    Listener m_found;
    std::vector<const Posting*> m_byWorth; // For each card still in question, its best; the highest first.
    std::vector<Appraisal> m_appraisals;
    bool m_cutShort = false;
};

} // namespace orbat::lab
