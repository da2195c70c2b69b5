#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"

#include <array>

// One card of each sort that reads the same words in its own way.

namespace orbat::test::bearers {

inline const Card unit{.name = "Sd.Kfz. 251 \"Hanomag\"", .types = {UnitType::Tank}};
inline const Card combatHq{.name = "Hold Fast", .kind = Kind::Hq, .phases = {Phase::Combat}};
inline const Card persistentHq{
    .name = "General Staff", .kind = Kind::Hq, .persistent = true, .phases = {Phase::Armament}};
inline const Card doctrine{.name = "Deep Battle", .kind = Kind::Doctrine, .attacker = {{UnitClass::Tank}}};
inline const Card defenceDoctrine{.name = "Hedgehog", .kind = Kind::Doctrine};
inline const Card activeHq{.name = "Orders", .kind = Kind::Hq, .phases = {Phase::Armament}};
inline const Card economy{.name = "Factory", .kind = Kind::Economy, .provides = {.factory = 2}};
inline const Card fieldFactory{.name = "Sherman Works", .kind = Kind::Economy, .traits = {"field-factory"}};

inline const std::array all{&unit,     &combatHq, &persistentHq, &doctrine, &defenceDoctrine,
                            &activeHq, &economy,  &fieldFactory};

inline const std::vector<CardSet> sets{
    {.factions = {{"finland", "Finland"}}, .traits = {{"ski", "Ski Troops"}, {"veteran", "Veteran"}}}};

} // namespace orbat::test::bearers
