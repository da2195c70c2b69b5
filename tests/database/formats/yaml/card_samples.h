#pragma once

// Apart from the test, because moc cannot read raw strings of several lines.
namespace samples {

inline constexpr const char* everyKindOfCard = R"(
format: 1
set: {id: north, name: Northern Front}
cards:
  - name: Ski Patrol
    Faction: Finland
    types: [Infantry]
    cost: {factory: 2.0}
    traits: [Rapid Reserves, ski]
    attacks:
      - {range: battle, token: pin, piercing: 0, count: 2, target: [infantry, support], inverse: yes}
  - {id: mill, name: Saw Mill, kind: economy, provides: {infrastructure: 1, factory: -1}, side: true, deck: never}
  - name: Motti
    kind: doctrine
    use cost: {supply: 1}
    attacker: {front: [infantry, any]}
    defender: {front: ground, extra: [air]}
    breakthrough: [{vp: 2}, {piercing: 3, token: damage, side: enemy, count: 1}]
  - {name: Sauna, kind: HQ, phases: [repair], persistent: true, effects: [{resupply: all, trait: ski, when: round start}]}
factions: [{name: Finland, color: "#08F"}]
traits: [{id: ski, name: Ski, reminder: At home in snow.}]
)";

inline constexpr const char* manyFaults = R"(cards:
  - name: A
    types: [tnak]
    armor: 12
    traits: [frale]
  - name: B
    tpyes: [tank]
  - name: C
    kind: hq
    effects:
      - {draw: 1}
      - {armor: 1, duration: in-play}
  - {name: a, kind: ecconomy, provides: {factory: 1}}
)";

inline constexpr const char* stableFile = R"(format: 1
set:
  id: a
  name: A
cards:
- id: t-34
  name: T-34
  kind: unit
  types: [tank]
  cost: {factory: 3}
  armor: 3
  attacks:
  - {range: close, token: damage, piercing: 1}
  text: "No: 1"

- id: "007"
  name: "null"
  kind: draft
)";

} // namespace samples
