format: 1
set: {id: north, name: Northern Front, description: Model-written test cards.}
factions: [{id: finland, name: Finland, color: "#3070b0"}]
traits: [{id: ski, name: Ski, reminder: At home in snow.}]
cards:
  - name: Jääkäri Patrol
    faction: finland
    types: [infantry]
    cost: {factory: 2}
    traits: [ski, hidden]
    attacks:
      - {range: battle, token: pin, count: 2, target: infantry}
      - {range: close, token: damage, piercing: 2, inverse: true}
    text: =1+1 stays text
    flavor: Тихо.
    art: snow.png
    custom: {Rarity: rare}
  - {name: Sledge Gun, faction: finland, types: [tank, support], cost: {factory: 3}, tech: 1, armor: 3, attacks: [{range: artillery, token: kill, piercing: 4}]}
  - {name: Sawmill, kind: economy, cost: {infrastructure: 1}, provides: {factory: 1}, deck: unlimited}
  - {name: Ice Road, kind: economy, provides: {infrastructure: 1, factory: -1}, side: true}
  - name: Encirclement
    kind: doctrine
    use_cost: {supply: 1}
    attacker: {front: [infantry], extra: [tank]}
    defender: {front: [ground], extra: [any]}
    breakthrough: [{vp: 2}, {exhaust: 1, resource: supply, side: enemy}]
  - name: Winter Quarters
    kind: hq
    phases: [armament]
    persistent: true
    effects: [{resupply: all, trait: ski, when: round-start}]
  - {name: Unread Card, kind: draft, face: snow.png}
