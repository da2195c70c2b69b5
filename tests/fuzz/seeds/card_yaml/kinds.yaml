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
