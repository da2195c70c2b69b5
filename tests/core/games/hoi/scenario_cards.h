#pragma once

namespace orbat::test {

/// The cards that every scenario has. Scenarios add their own.
inline constexpr const char* scenarioCards = R"(format: 1
set: {id: t, name: Test}
traits: [{id: elite, name: Elite}]
cards:
- {name: factory, kind: economy, cost: {infrastructure: 1}, provides: {factory: 1}}
- {name: rails, kind: economy, provides: {infrastructure: 1, factory: -1}, side: true}
- {name: lab, kind: economy, cost: {infrastructure: 3}, provides: {tech: 1}, side: true, deck: never}
- {name: workshop, kind: economy, provides: {factory: 1}, traits: [field-factory]}
- {name: rifles, kind: unit, types: [infantry], cost: {factory: 1}, attacks: [{range: close, token: damage}]}
- {name: guards, kind: unit, types: [infantry], cost: {factory: 2}, traits: [elite], attacks: [{range: battle, token: damage}]}
- {name: gun, kind: unit, types: [support], cost: {factory: 1}, attacks: [{range: artillery, token: damage}]}
- {name: tank, kind: unit, types: [tank], cost: {factory: 3}, armor: 3, attacks: [{range: battle, token: kill, piercing: 3}]}
- {name: heavy, kind: unit, types: [tank], cost: {factory: 2}, tech: 2, armor: 4, attacks: [{range: battle, token: kill, piercing: 4}]}
- {name: plane, kind: unit, types: [fighter], cost: {factory: 2}, attacks: [{range: battle, token: damage}]}
- {name: dummy, kind: unit, types: [infantry]}
- {name: ambusher, kind: unit, types: [infantry], traits: [hidden], attacks: [{range: battle, token: damage}]}
- name: melee
  kind: doctrine
  attacker: {front: [any], extra: [any, any, any, any]}
  defender: {front: [any], extra: [any, any, any, any]}
  breakthrough: [{vp: 1}]
- name: assault
  kind: doctrine
  cost: {supply: 1}
  use_cost: {supply: 1}
  attacker: {front: [infantry, infantry, infantry]}
  defender: {front: [infantry, infantry], extra: [infantry]}
  breakthrough: [{vp: 2}]
- {name: sweep, kind: doctrine, attacker: {front: [air]}, defender: {front: [air]}, breakthrough: [{vp: 1}]}
- {name: trenches, kind: doctrine, use_cost: {supply: 1}, defender: {front: [infantry], extra: [tank]}}
)";

} // namespace orbat::test
