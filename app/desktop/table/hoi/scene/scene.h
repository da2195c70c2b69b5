#pragma once

#include "core/games/hoi/game.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace orbat::hoi::ui {

/// A part of the table. `Choices` holds the cards that a player picks from, and `Seen` those that an ability shows.
enum class Area : std::uint8_t { Hand, Deck, Side, Choices, Seen, Front, Reserve, InPlay, Orders, Slots };

constexpr bool usesAbility(Action action) {
    return action.verb == Verb::Use || action.verb == Verb::UseCard;
}

struct Spot {
    Area area = Area::Hand;
    Seat seat = 0;

    auto operator<=>(const Spot&) const = default;
};

/// What a unit's tokens would do to one enemy.
struct Threat {
    Place enemy = noPlace;
    QString effect;

    bool operator==(const Threat&) const = default;
};

/// A card, a card's back or an empty slot, as it is to be shown.
struct TableCard {
    Spot spot{};
    CardId id = noCard;
    Serial serial = noSerial; // None for what is no single card: a deck, a side card, a choice or a slot.
    Place place = noPlace;
    int slot = -1; // In `Area::Slots`, or its order among cards that an ability shows.
    UnitClass wanted = UnitClass::Any;
    bool optionalSlot = false;
    Condition condition = Condition::Ready;
    bool spent = false;         // Has attacked, or been used, this round.
    bool minor = false;         // Its moves are always available and rarely wanted, so it glows faintly.
    bool hinted = false;        // The hint is one of its moves.
    bool byHand = false;        // It has a sentence that Orbat does not play.
    int copies = 0;             // Shown unless 0.
    std::optional<int> price{}; // Where it is not the printed cost.
    QString caption{};          // The one thing to know of it now.
    QStringList notes{};
    std::vector<Threat> threats{};
    std::vector<Action> moves{}; // The legal ones, the likeliest first.

    [[nodiscard]] bool isEmptySlot() const { return spot.area == Area::Slots && place == noPlace; }
    /// Whether both show one thing, perhaps at different times.
    [[nodiscard]] bool isSameAs(const TableCard& other) const {
        return spot.seat == other.spot.seat && serial == other.serial &&
               (serial != noSerial || (spot == other.spot && id == other.id && slot == other.slot));
    }
    [[nodiscard]] bool isLit() const { return !moves.empty(); }
    [[nodiscard]] bool isUsable() const { return std::ranges::any_of(moves, usesAbility); }
    bool operator==(const TableCard&) const = default;
};

/// One seat's view of a game as cards in areas, each with what can be done with it.
struct Scene {
    enum class Shape : std::uint8_t { Choice, Lines, Battle };

    Shape shape = Shape::Lines;
    Seat viewer = 0;
    bool deciding = false;
    bool opponentPresent = true; // Not a goldfish with an empty field.
    std::vector<TableCard> cards{};
    std::vector<Action> plainMoves{}; // Legal moves that belong to no card.

    [[nodiscard]] int count(Spot spot) const;
};

/// `legal` is empty unless the viewer may act. `shown` are the cards that abilities have just shown to the viewer.
Scene sceneOf(const View& view, std::span<const Action> legal, std::optional<Action> hint = {},
              std::span<const CardId> shown = {});

/// A condition's name, to stand alone.
QString conditionTitle(Condition condition);

} // namespace orbat::hoi::ui
