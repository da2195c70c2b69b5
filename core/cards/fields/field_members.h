#pragma once

#include "core/cards/fields/field.h"

namespace orbat {

/// Calls `visit` with the member that holds `field` in each of the cards. The one place that ties fields to members.
template <class Visit, class... Cards>
decltype(auto) visitField(Field field, Visit visit, Cards&... cards) {
    switch (field) {
    case Field::Id:
        return visit(cards.id...);
    case Field::Name:
        return visit(cards.name...);
    case Field::Kind:
        return visit(cards.kind...);
    case Field::Faction:
        return visit(cards.faction...);
    case Field::Types:
        return visit(cards.types...);
    case Field::Factory:
        return visit(cards.cost.factory...);
    case Field::Infrastructure:
        return visit(cards.cost.infrastructure...);
    case Field::Supply:
        return visit(cards.cost.supply...);
    case Field::Tech:
        return visit(cards.tech...);
    case Field::Armor:
        return visit(cards.armor...);
    case Field::Traits:
        return visit(cards.traits...);
    case Field::Attacks:
        return visit(cards.attacks...);
    case Field::Provides:
        return visit(cards.provides...);
    case Field::UseCost:
        return visit(cards.useCost...);
    case Field::Attacker:
        return visit(cards.attacker...);
    case Field::Defender:
        return visit(cards.defender...);
    case Field::Breakthrough:
        return visit(cards.breakthrough...);
    case Field::Phases:
        return visit(cards.phases...);
    case Field::Persistent:
        return visit(cards.persistent...);
    case Field::Effects:
        return visit(cards.effects...);
    case Field::Deck:
        return visit(cards.deck...);
    case Field::Side:
        return visit(cards.side...);
    case Field::Text:
        return visit(cards.text...);
    case Field::Flavor:
        return visit(cards.flavor...);
    case Field::Art:
        return visit(cards.art...);
    case Field::Face:
        return visit(cards.face...);
    case Field::Silhouette:
        return visit(cards.silhouette...);
    case Field::Tabletop:
        return visit(cards.tabletop...);
    case Field::Custom:
        break;
    }
    return visit(cards.custom...);
}

} // namespace orbat
