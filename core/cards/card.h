#pragma once

#include "core/cards/effect.h"
#include "core/cards/vocabulary.h"

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// Names one card for good: it survives a rename.
struct CardRef {
    std::string set{};
    std::string id{};

    [[nodiscard]] bool empty() const { return id.empty(); }
    auto operator<=>(const CardRef&) const = default;
};

struct Resources {
    int factory = 0;
    int infrastructure = 0;
    int supply = 0;
    int tech = 0; // Only ever provided, never a cost.

    static int Resources::*memberOf(Resource resource);
    int& operator[](Resource resource) { return this->*memberOf(resource); }
    int operator[](Resource resource) const { return this->*memberOf(resource); }
    [[nodiscard]] int total() const { return factory + infrastructure + supply + tech; }
    bool operator==(const Resources&) const = default;
};

struct Attack {
    Range range = Range::Close;
    Token token = Token::Damage;
    bool inverse = false;
    int piercing = 1;
    int count = 1;
    std::vector<UnitClass> targets{}; // Empty for any.

    [[nodiscard]] TypeMask targetMask() const;
    bool operator==(const Attack&) const = default;
};

/// One side of a doctrine.
struct Slots {
    std::vector<UnitClass> front{};
    std::vector<UnitClass> extra{};

    [[nodiscard]] bool empty() const { return front.empty() && extra.empty(); }
    bool operator==(const Slots&) const = default;
};

struct CustomField {
    std::string name{};
    std::string value{};

    bool operator==(const CustomField&) const = default;
};

/// The cell of a Tabletop Simulator sheet that a card was cut from.
struct SheetCell {
    std::string faceUrl{};
    std::string backUrl{};
    int columns = 1;
    int rows = 1;
    int slot = 0;
    bool uniqueBack = false; // The back is a sheet too, with a cell for each card.
    bool sideways = false;
    int shape = 0; // The game's `Type`: rounded rectangle, rectangle, rounded hexagon, hexagon, circle.

    [[nodiscard]] bool empty() const { return faceUrl.empty(); }
    bool operator==(const SheetCell&) const = default;
};

/// Which part of a picture a face shows. The picture itself is never changed.
struct Framing {
    double zoom = 1; // At 1 the picture just fills its place.
    double x = 0.5;  // The share of the hidden width that is to the left.
    double y = 0.5;  // The share of the hidden height that is above.

    bool operator==(const Framing&) const = default;
};

/// The members of `Card`, in the order of a spreadsheet's columns. Each has a row in `fields/field_table.h`.
/// `Custom` stands for all custom fields and is no column, so it ends the list.
enum class Field : std::uint8_t {
    Id,
    Name,
    Kind,
    Faction,
    Types,
    Factory,
    Infrastructure,
    Supply,
    Tech,
    Armor,
    Traits,
    Attacks,
    Provides,
    UseCost,
    Attacker,
    Defender,
    Breakthrough,
    Phases,
    Persistent,
    Effects,
    Ability,
    Deck,
    Side,
    Text,
    Flavor,
    Art,
    Face,
    FaceBleed,
    Framing,
    Silhouette,
    Tabletop,
    Custom
};

/// A card as its designer wrote it. Fields that its kind does not use keep their defaults.
struct Card {
    std::string set{};
    std::string id{};
    std::string name{};
    Kind kind = Kind::Unit;
    DeckLimit deck = DeckLimit::Limited;
    bool side = false;
    bool persistent = false;
    std::string faction{neutralFaction};
    Resources cost{};
    int tech = 0;
    int armor = 1;
    std::vector<UnitType> types{}; // Primary first.
    std::vector<std::string> traits{};
    std::vector<Attack> attacks{};
    Resources provides{};
    Resources useCost{};
    Slots attacker{}; // Empty on a defence doctrine.
    Slots defender{};
    std::vector<Effect> breakthrough{};
    std::vector<Phase> phases{};
    std::vector<Effect> effects{};
    std::string ability{}; // In the designer's words, which `readAbilityText` makes playable.
    std::string text{};    // Only printed.
    std::string flavor{};
    std::string art{};                 // The key of a picture in the library.
    std::string face{};                // The same, for a picture of the whole card.
    std::optional<double> faceBleed{}; // Millimetres that `face` has on each side; none to go by its size.
    Framing framing{};                 // Of `face` if there is one, or else of `art`.
    std::string silhouette{};          // The drawing shown without art; empty to choose by type.
    std::vector<CustomField> custom{};
    SheetCell tabletop{};

    [[nodiscard]] CardRef ref() const { return {set, id}; }
    [[nodiscard]] TypeMask typeMask() const;
    [[nodiscard]] bool hasTrait(std::string_view trait) const;
    [[nodiscard]] bool hasTrait(Trait trait) const;
    [[nodiscard]] bool isDefenceDoctrine() const { return kind == Kind::Doctrine && attacker.empty(); }
    /// The best piercing among attacks that can harm; none without such an attack.
    [[nodiscard]] std::optional<int> bestPiercing() const;
    bool operator==(const Card&) const = default;
};

} // namespace orbat
