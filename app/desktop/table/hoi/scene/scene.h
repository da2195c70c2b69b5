#pragma once

#include "core/games/hoi/table/call.h"

#include <QStringList>

#include <map>

namespace orbat::hoi::ui {

/// A part of the table. `Choices` holds the cards that a player picks from, and `Seen` those that an ability shows.
enum class Area : std::uint8_t { Hand, Deck, Side, Choices, Seen, Front, Reserve, InPlay, Tokens };

/// What a click on a card would do. Each has one colour, which means nothing else.
enum class Cue : std::uint8_t { None, Play, Choose, Harm };

/// A few words on a card. Each kind has one look.
struct Tag {
    enum class Kind : std::uint8_t { Order, Outcome, Change, Caution };

    QString text{};
    Kind kind = Kind::Order;

    bool operator==(const Tag&) const = default;
};

/// A line on a doctrine, and whether it is good news for the viewer.
struct Standing {
    QString text;
    std::optional<bool> good;

    bool operator==(const Standing&) const = default;
};

struct Spot {
    Area area = Area::Hand;
    Seat seat = 0;

    auto operator<=>(const Spot&) const = default;
};

/// A card, a card's back or a token, as it is to be shown.
struct TableCard {
    Spot spot{};
    CardId id = noCard;
    Serial serial = noSerial; // None for what is no single card: a deck, a side card, a choice or a token.
    Place place = noPlace;
    int index = -1; // Its column in a line, or its order among tokens and among cards that an ability shows.
    bool own = true;
    std::optional<Card> face{}; // With its numbers as they are now. None for a back.
    bool armorChanged = false;
    bool piercingChanged = false;
    Condition condition = Condition::Ready;
    std::optional<Shot> token{};
    std::optional<Stock> price{};
    int points = 0; // Of a doctrine.
    std::vector<Standing> standings{};
    int copies = 0; // Shown unless 0.

    Cue cue = Cue::None;
    bool marked = false; // In a force, or in the player's draft.
    bool inForce = false;
    bool faded = false; // Spent, out of the battle, or not to be played now.
    bool hinted = false;
    bool usable = false; // It has an ability that can be used now.
    bool byHand = false; // It has a sentence that Orbat does not play.
    Tag tag{};
    QStringList notes{};
    std::vector<Action> clicks{}; // What a click can mean, the likeliest first.
    std::vector<Action> moves{};  // All its legal actions, for its menu.

    [[nodiscard]] bool isOnALine() const { return spot.area == Area::Front || spot.area == Area::Reserve; }
    /// Whether both show one thing, perhaps at different times.
    [[nodiscard]] bool isSameAs(const TableCard& other) const {
        return spot.seat == other.spot.seat && serial == other.serial &&
               (serial != noSerial || (spot == other.spot && id == other.id && index == other.index));
    }
    bool operator==(const TableCard&) const = default;
};

/// From one card of a scene to another, by their indexes.
struct Arrow {
    std::size_t from;
    std::size_t to;
    Token token;
    bool strong = true;
};

/// One seat's view of a game as cards in areas, each with what can be done with it.
struct Scene {
    Seat viewer = 0;
    bool choosing = false;       // The cards to pick from take the place of the lines.
    bool opponentPresent = true; // Not a goldfish with an empty field.
    std::vector<TableCard> cards{};
    std::vector<Arrow> arrows{};

    [[nodiscard]] int count(Spot spot) const;
};

/// What a scene shows besides the aide's position.
struct Staging {
    const Call* call = nullptr;   // Null unless the player is asked.
    std::optional<Action> hint{}; // If it is a card's move.
    std::vector<CardId> seen{};   // Shown by abilities since the player's last move.
    bool sideCards = true;
};

Scene sceneOf(const Aide& aide, const Staging& staging);

/// Gives each card on a line a column, which it keeps for as long as it stays on that line.
class Columns {
public:
    void assign(Scene& scene);

private:
    std::map<std::pair<Spot, Serial>, int> m_columns;
};

/// A condition's name, to stand alone.
QString conditionTitle(Condition condition);
QString areaName(Area area);

} // namespace orbat::hoi::ui
