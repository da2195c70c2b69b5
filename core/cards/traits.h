#pragma once

#include "core/cards/table.h"
#include "core/cards/vocabulary.h"

#include <optional>

// To add a trait: name it here, give it a row, and write its rule in `core/games/hoi/rules`.

namespace orbat {

/// The traits that have rules. Those that sets declare are labels, known only by their id.
enum class Trait : std::uint8_t {
    Frail,
    AntiAir,
    Artillery,
    RapidReserves,
    FreeSupply,
    Obstacle,
    Unreliable,
    VictoryOrValhalla,
    Untrained,
    Hidden,
    FieldFactory
};

/// What it is to a unit when an effect gives it the trait.
enum class Granted : std::uint8_t { AsBenefit, AsDrawback, Never };

struct TraitRow {
    Trait key;
    std::string_view spelling;
    Kind kind; // The one kind of card that may have it.
    Granted granted;
    int worth; // What it adds to a unit in the bots' points, beyond what they see it do in a battle.
    FixedMessage name;
    FixedMessage reminder;
    std::string_view ruleNumber;
    FixedMessage rule; // Its line in the rulebook.
    std::optional<FixedMessage> ruling{};
};

/// In the rulebook's order.
inline constexpr auto traitRows = std::to_array<TraitRow>({
    {Trait::Frail, "frail", Kind::Unit, Granted::AsDrawback, -6, fixedMsg("Trait", "Frail"),
     fixedMsg("Trait", "Damage kills it."), "9.1",
     fixedMsg("Rules", "Frail: what would land on it as damage kills it.")},
    {Trait::AntiAir, "anti-air", Kind::Unit, Granted::AsBenefit, 0, fixedMsg("Trait", "Anti-Air"),
     fixedMsg("Trait", "Fills an air slot on defence."), "9.2",
     fixedMsg("Rules", "Anti-Air: it may defend in an air slot.")},
    {Trait::Artillery, "artillery", Kind::Unit, Granted::AsBenefit, 0, fixedMsg("Trait", "Artillery"),
     fixedMsg("Trait", "Fills a front slot from the reserve line."), "9.3",
     fixedMsg("Rules", "Artillery: it may take a front slot while in the reserve line.")},
    {Trait::RapidReserves, "rapid-reserves", Kind::Unit, Granted::AsBenefit, 0, fixedMsg("Trait", "Rapid Reserves"),
     fixedMsg("Trait", "Fills a front slot from the reserve line."), "9.4",
     fixedMsg("Rules", "Rapid Reserves: it may take a front slot while in the reserve line.")},
    {Trait::FreeSupply, "free-supply", Kind::Unit, Granted::AsBenefit, 4, fixedMsg("Trait", "Free Supply"),
     fixedMsg("Trait", "Is resupplied for free."), "9.5",
     fixedMsg("Rules", "Free Supply: resupplying it costs nothing (4.3).")},
    {Trait::Obstacle, "obstacle", Kind::Unit, Granted::AsDrawback, -6, fixedMsg("Trait", "Obstacle"),
     fixedMsg("Trait", "Never joins an attack."), "9.6",
     fixedMsg("Rules", "Obstacle: it only ever defends, and cannot enter an attack as a reserve or by a swap.")},
    {Trait::Unreliable, "unreliable", Kind::Unit, Granted::AsDrawback, 0, fixedMsg("Trait", "Unreliable"),
     fixedMsg("Trait", "Fires only if it wins a coin flip."), "9.7",
     fixedMsg("Rules",
              "Unreliable: flip a coin when it acts. Tails means no tokens, but it still counts as having acted.")},
    {Trait::VictoryOrValhalla, "victory-or-valhalla", Kind::Unit, Granted::AsBenefit, 4,
     fixedMsg("Trait", "Victory or Valhalla"), fixedMsg("Trait", "Ignores damage while damaged."), "9.8",
     fixedMsg("Rules", "Victory or Valhalla: once it is damaged, only a kill harms it further.")},
    {Trait::Untrained, "untrained", Kind::Unit, Granted::AsDrawback, -6, fixedMsg("Trait", "Untrained"),
     fixedMsg("Trait", "Acting leaves it damaged."), "9.9",
     fixedMsg("Rules", "Untrained: it is damaged the moment that it acts."),
     fixedMsg("Rules", "This does not kill a Frail unit.")},
    {Trait::Hidden, "hidden", Kind::Unit, Granted::Never, 4, fixedMsg("Trait", "Hidden"),
     fixedMsg("Trait", "Enters face down; its tokens are inverse until it is revealed."), "9.10",
     fixedMsg(
         "Rules",
         "Hidden: it is deployed face down, and fires inverse tokens from there. Acting, taking a token or attacking turns it face up."),
     fixedMsg(
         "Rules",
         "An attacker turns up as it is committed, unless the format lets it ambush too. An enemy effect that picks units by type or trait passes over face-down ones. An inverse token limited to a type shows its placer which of them it may hit.")},
    {Trait::FieldFactory, "field-factory", Kind::Economy, Granted::Never, 0, fixedMsg("Trait", "Field Factory"),
     fixedMsg("Trait", "Takes a place on a line and never fights."), "9.11",
     fixedMsg("Rules", "Field Factory: it stands in a line (6.5).")},
});

template <>
struct Spellings<Trait> {
    static constexpr auto words = Table<traitRows>::spellings();
};

constexpr const TraitRow& rowOf(Trait trait) {
    return Table<traitRows>::row(trait);
}

} // namespace orbat
