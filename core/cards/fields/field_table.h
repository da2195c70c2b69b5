#pragma once

#include "core/cards/fields/field_row.h"

// To add a field: give `Card` its member and `Field` its name, both in `card.h`, and give it a row here.

namespace orbat {
namespace fieldTable {

using enum HeldBy;
using enum FieldRole;
using enum InForms;

/// In the order of the editor's form.
inline constexpr std::array rows{
    FieldRow(Field::Id, "id", fixedMsg("Field", "Id"), &Card::id, All, Identity, Neither)
        .upTo(2 * cardLimits::nameLength)
        .also("card-id"),
    FieldRow(Field::Name, "name", fixedMsg("Field", "Name"), &Card::name, All, Identity, Both)
        .upTo(cardLimits::nameLength)
        .also("card-name"),
    FieldRow(Field::Kind, "kind", fixedMsg("Field", "Kind"), &Card::kind, All, Play, Both)
        .like("unit, economy, doctrine, hq"),
    FieldRow(Field::Faction, "faction", fixedMsg("Field", "Faction"), &Card::faction, All, Play, Both)
        .upTo(cardLimits::nameLength),
    FieldRow(Field::Types, "types", fixedMsg("Field", "Types"), &Card::types, Units, Play, Both)
        .upTo(cardLimits::types)
        .also("type unit-type unit-types")
        .like("tank, infantry"),
    FieldRow(Field::Factory, "factory", fixedMsg("Resource", "Factory"), Resource::Factory, AllButDrafts, Play, Both)
        .upTo(cardLimits::cost)
        .also("factories factory-cost"),
    FieldRow(Field::Infrastructure, "infrastructure", fixedMsg("Resource", "Infrastructure"), Resource::Infrastructure,
             AllButDrafts, Play, Both)
        .upTo(cardLimits::cost)
        .also("infrastructure-cost"),
    FieldRow(Field::Supply, "supply", fixedMsg("Resource", "Supply"), Resource::Supply, AllButDrafts, Play, Both)
        .upTo(cardLimits::cost)
        .also("supplies supply-cost"),
    FieldRow(Field::Tech, "tech", fixedMsg("Resource", "Tech"), &Card::tech, AllButDrafts, Play, Both)
        .upTo(cardLimits::tech)
        .also("tech-level"),
    FieldRow(Field::Armor, "armor", fixedMsg("Field", "Armor"), &Card::armor, Units, Play, Both)
        .upTo(cardLimits::armor)
        .also("armour"),
    FieldRow(Field::Attacks, "attacks", fixedMsg("Field", "Attacks"), &Card::attacks, Units, Play, Both)
        .upTo(cardLimits::attacks)
        .also("attack")
        .like("close damage p1; battle 2x pin p1 vs infantry inverse"),
    FieldRow(Field::Provides, "provides", fixedMsg("Field", "Provides"), &Card::provides, EconomyCards, Play, Both)
        .upTo(cardLimits::provides)
        .like("infrastructure 1, factory -1"),
    FieldRow(Field::UseCost, "use_cost", fixedMsg("Field", "Use cost"), &Card::useCost, Doctrines, Play, Both)
        .upTo(cardLimits::cost)
        .also("usecost")
        .like("supply 1"),
    FieldRow(Field::Attacker, "attacker", fixedMsg("Field", "Attacker"), &Card::attacker, Doctrines, Play, Both)
        .upTo(cardLimits::slots)
        .like("2x infantry, tank; extra: any")
        .mayBeAbsent(),
    FieldRow(Field::Defender, "defender", fixedMsg("Field", "Defender"), &Card::defender, Doctrines, Play, Both)
        .upTo(cardLimits::slots)
        .like("2x infantry, tank; extra: any"),
    FieldRow(Field::Breakthrough, "breakthrough", fixedMsg("Field", "Breakthrough"), &Card::breakthrough, Doctrines,
             Play, Both)
        .upTo(cardLimits::effects)
        .like("vp: 1"),
    FieldRow(Field::Phases, "phases", fixedMsg("Field", "Phases"), &Card::phases, Hqs, Play, Both)
        .upTo(allOf<Phase>().size())
        .also("phase")
        .like("armament, combat"),
    FieldRow(Field::Persistent, "persistent", fixedMsg("Field", "Persistent"), &Card::persistent, Hqs, Play, Both)
        .ticked(fixedMsg("Field", "Stays in play")),
    FieldRow(Field::Traits, "traits", fixedMsg("Field", "Traits"), &Card::traits, AllButDrafts, Play, Both)
        .upTo(cardLimits::traits)
        .also("trait")
        .like("frail, anti-air"),
    FieldRow(Field::Effects, "effects", fixedMsg("Field", "Effects"), &Card::effects, AllButDrafts, Play, Both)
        .upTo(cardLimits::effects)
        .also("effect")
        .like("draw: 1; token: pin, side: enemy, count: 1"),
    FieldRow(Field::Ability, "ability", fixedMsg("Field", "Ability"), &Card::ability, AllButDrafts, Play, Both)
        .upTo(cardLimits::abilityLength)
        .also("abilities")
        .like("When this is destroyed, draw a card.")
        .mayBeAbsent(),
    FieldRow(Field::Text, "text", fixedMsg("Field", "Text"), &Card::text, All, Description, Both)
        .upTo(cardLimits::textLength),
    FieldRow(Field::Flavor, "flavor", fixedMsg("Field", "Flavor"), &Card::flavor, All, Description, FullOnly)
        .upTo(cardLimits::textLength)
        .also("flavour flavor-text flavour-text"),
    FieldRow(Field::Deck, "deck", fixedMsg("Field", "Copies"), &Card::deck, All, Play, Both)
        .like("limited, unlimited, never"),
    FieldRow(Field::Side, "side", fixedMsg("Field", "Side card"), &Card::side, EconomyCards, Play, Both)
        .also("side-card")
        .ticked(fixedMsg("Field", "Formats may offer it from the side")),
    FieldRow(Field::Silhouette, "silhouette", fixedMsg("Field", "Silhouette"), &Card::silhouette, All, Description,
             FullOnly)
        .upTo(cardLimits::nameLength),
    FieldRow(Field::Custom, "custom", fixedMsg("Field", "Custom fields"), &Card::custom, All, Description, FullOnly)
        .upTo(cardLimits::customFields),
    FieldRow(Field::Art, "art", fixedMsg("Field", "Art"), &Card::art, All, Picture, Neither)
        .upTo(cardLimits::pathLength),
    FieldRow(Field::Face, "face", fixedMsg("Field", "Whole face"), &Card::face, All, Picture, Neither)
        .upTo(cardLimits::pathLength),
    FieldRow(Field::FaceBleed, "face_bleed", fixedMsg("Field", "Bleed"), &Card::faceBleed, All, PictureNote, Neither)
        .upTo(cardLimits::bleed)
        .like("3 mm")
        .seldomUsed(),
    FieldRow(Field::Framing, "framing", fixedMsg("Field", "Framing"), &Card::framing, All, PictureNote, Neither)
        .upTo(cardLimits::zoom)
        .like("zoom 1.5, x 0.5, y 0.2")
        .seldomUsed(),
    FieldRow(Field::Tabletop, "tabletop", fixedMsg("Field", "Tabletop Simulator"), &Card::tabletop, All, PictureNote,
             Neither)
        .upTo(cardLimits::pathLength),
};

} // namespace fieldTable

constexpr const FieldRow& rowOf(Field field) {
    return Table<fieldTable::rows>::row(field);
}

/// Calls `visit` with the member that holds `field` in each of the cards.
template <class Visit, class... Cards>
decltype(auto) visitField(Field field, Visit visit, Cards&... cards) {
    const auto visitMember = [&](auto member) -> decltype(auto) {
        if constexpr (std::is_same_v<decltype(member), Resource>)
            return visit(cards.cost.*Resources::memberOf(member)...);
        else
            return visit(cards.*member...);
    };
    return std::visit(visitMember, rowOf(field).member);
}

} // namespace orbat
