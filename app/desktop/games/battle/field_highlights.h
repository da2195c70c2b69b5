#pragma once

#include "core/games/battle/game.h"
#include "core/games/battle/odds.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace orbat::battle {

struct Forecast {
    QString title;
    bool mutual; // A close combat, which strikes both sides.
    AttackOdds odds;
};

/// What is shown on top of the position.
struct FieldHighlights {
    std::vector<CardId> cards{}; // Those in the strip below the field: the hand, or the discards to choose from.
    CardMask litCards = 0;
    UnitId chosen = noUnit;
    SquareSet ready{};     // Units that can be given an order or the bonus.
    SquareSet activated{}; // Units that the pointed card would activate.
    SquareSet targets{};
    Reach reach{};
    Square pointed = noSquare;
    UnitId gunner = noUnit;             // Whose field of fire is shown.
    std::optional<Action> lastAction{}; // If it was a move or an attack: from where to where.
    Square lastFrom = noSquare;
    Square lastTo = noSquare;
    QStringList note{}; // A heading and its lines.
    std::vector<Forecast> forecasts{};
};

} // namespace orbat::battle
