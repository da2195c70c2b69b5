# Unit costs follow the scale in docs/manual/starter-set.md, and a test holds them to it.
format: 1
set:
  id: starter
  name: Starter Set (unofficial)
  description: An original, unofficial, model-written set for Orbat. It is not the published game's card list.
cards:
  # Neutral
  - id: factory
    name: Factory
    kind: economy
    cost: {infrastructure: 1}
    provides: {factory: 1}
    deck: unlimited
    silhouette: factory
    flavor: Three shifts a day.

  - id: armament-factory
    name: Armament Factory
    kind: economy
    cost: {factory: 1, infrastructure: 2}
    provides: {supply: 2}
    deck: unlimited
    silhouette: arsenal
    flavor: Shells, boots and tinned beef.

  - id: infrastructure
    name: Infrastructure
    kind: economy
    provides: {infrastructure: 1, factory: -1}
    side: true
    silhouette: railway
    flavor: Rails first, then everything else.

  - id: research-facility
    name: Research Facility
    kind: economy
    cost: {infrastructure: 3}
    provides: {tech: 1}
    side: true
    deck: never
    silhouette: laboratory
    flavor: Next year's war is on the drawing board.

  - id: industrial-complex
    name: Industrial Complex
    kind: economy
    cost: {factory: 2, infrastructure: 3}
    provides: {factory: 2, supply: 1}
    silhouette: factory
    flavor: Ore in at one end, engines out at the other.

  - id: field-workshop
    name: Field Workshop
    kind: economy
    cost: {supply: 2}
    provides: {factory: 1}
    traits: [field-factory]
    silhouette: truck
    flavor: Three wrecks make two runners.

  - id: probing-attack
    name: Probing Attack
    kind: doctrine
    cost: {supply: 1}
    attacker: {front: [ground, ground], extra: [any]}
    defender: {front: [ground, ground]}
    breakthrough:
      - {vp: 1}
    silhouette: assault
    flavor: Push, and see what gives.

  - id: combined-arms
    name: Combined Arms
    kind: doctrine
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [infantry, tank, air], extra: [any, any]}
    defender: {front: [ground, ground, any]}
    breakthrough:
      - {vp: 3}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 2}
    silhouette: pincer
    flavor: Each covers what the others cannot.

  - id: infantry-assault
    name: Infantry Assault
    kind: doctrine
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [infantry, infantry, infantry], extra: [ground, support]}
    defender: {front: [ground, ground, ground]}
    breakthrough:
      - {vp: 3}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: assault
    flavor: Whistles at dawn.

  - id: air-patrol
    name: Air Patrol
    kind: doctrine
    cost: {supply: 1}
    attacker: {front: [fighter], extra: [air, any]}
    defender: {front: [air]}
    breakthrough:
      - {vp: 1}
    silhouette: air-raid
    flavor: Whoever is up there owns what is down here.

  - id: prepared-positions
    name: Prepared Positions
    kind: doctrine
    cost: {supply: 1}
    defender: {front: [ground, any], extra: [ground, any]}
    effects:
      - {armor: 1, when: defend, line: battle, duration: battle}
    flavor: Sweat saves blood.

  - id: general-staff
    name: General Staff
    kind: hq
    cost: {supply: 1}
    phases: [draw, armament]
    effects:
      - {draw: 2}
    silhouette: officer
    flavor: The plan for this was written years ago.

  - id: field-hospital
    name: Field Hospital
    kind: hq
    cost: {supply: 1}
    phases: [repair]
    effects:
      - {repair: 2, type: infantry}
    silhouette: truck
    flavor: Back with the company in a fortnight.

  - id: supply-depot
    name: Supply Depot
    kind: hq
    cost: {supply: 2}
    phases: [armament]
    persistent: true
    effects:
      - {resupply: 2, when: round-start}
    silhouette: depot
    flavor: Wars are won by people with clipboards.

  - id: aerial-reconnaissance
    name: Aerial Reconnaissance
    kind: hq
    phases: [draw, armament]
    effects:
      - {reveal: all}
      - {draw: 1}
    silhouette: radar
    flavor: Yesterday that wood was not there.

  - id: grand-offensive
    name: Grand Offensive
    kind: hq
    cost: {supply: 4}
    phases: [battle]
    effects:
      - {token: suppression, piercing: 5, side: enemy, line: front, count: 5}
    flavor: Six months of shells, in one morning.

  - id: infantry-battalion
    name: Infantry Battalion
    kind: unit
    types: [infantry]
    cost: {factory: 1}
    attacks:
      - {range: close, token: damage, piercing: 3}
    silhouette: infantry
    flavor: Somebody has to stand on the ground.

  - id: local-militia
    name: Local Militia
    kind: unit
    types: [infantry]
    cost: {factory: 1}
    traits: [untrained, free-supply]
    attacks:
      - {range: battle, token: damage, piercing: 2}
    silhouette: infantry
    flavor: They know every lane.

  - id: combat-engineers
    name: Combat Engineers
    kind: unit
    types: [infantry]
    cost: {factory: 2}
    attacks:
      - {range: close, token: kill, piercing: 4}
    silhouette: engineer
    flavor: They build it or blow it up.

  - id: mountain-troops
    name: Mountain Troops
    kind: unit
    types: [infantry]
    cost: {factory: 2}
    traits: [free-supply]
    attacks:
      - {range: battle, token: damage, piercing: 3}
    silhouette: mountain
    flavor: Uphill, both ways.

  - id: field-artillery
    name: Field Artillery
    kind: unit
    types: [support]
    cost: {factory: 1}
    traits: [artillery]
    attacks:
      - {range: artillery, token: damage, piercing: 1, target: ground}
    silhouette: field-gun
    flavor: Map, compass and arithmetic.

  - id: anti-tank-gun
    name: Anti-Tank Gun
    kind: unit
    types: [support]
    cost: {factory: 1}
    attacks:
      - {range: battle, token: damage, piercing: 5, target: tank}
      - {range: close, token: pin, piercing: 1}
    silhouette: anti-tank-gun
    flavor: The first shot has to count.

  - id: light-flak-battery
    name: Light Flak Battery
    kind: unit
    types: [support]
    cost: {factory: 1}
    traits: [anti-air]
    attacks:
      - {range: artillery, token: damage, piercing: 1, target: air}
    silhouette: anti-air-gun
    flavor: It need only spoil their aim.

  - id: armored-car
    name: Armored Car
    kind: unit
    types: [tank]
    cost: {factory: 2}
    traits: [rapid-reserves]
    attacks:
      - {range: battle, token: damage, piercing: 2}
      - {range: battle, token: swap}
    silhouette: armored-car
    flavor: Equally fast in reverse.

  - id: biplane-squadron
    name: Biplane Squadron
    kind: unit
    types: [fighter]
    cost: {factory: 1}
    traits: [frail]
    attacks:
      - {range: battle, token: damage, piercing: 1}
    silhouette: biplane
    flavor: The last war's answer.

  - id: concrete-bunker
    name: Concrete Bunker
    kind: unit
    types: [infantry]
    cost: {factory: 2}
    armor: 3
    traits: [obstacle]
    attacks:
      - {range: battle, token: cover}
      - {range: battle, token: damage, piercing: 2}
    silhouette: bunker
    flavor: Two metres thick and facing the right way.

  - id: minefield
    name: Minefield
    kind: unit
    types: [infantry]
    cost: {factory: 1}
    traits: [obstacle, hidden, frail]
    attacks:
      - {range: artillery, token: damage, piercing: 5, target: ground}
    silhouette: obstacles
    flavor: The signs may be lying.

  - id: barrage-balloons
    name: Barrage Balloons
    kind: unit
    types: [support]
    cost: {factory: 1}
    armor: 2
    traits: [obstacle, anti-air]
    attacks:
      - {range: artillery, token: suppression, piercing: 5, target: air}
    silhouette: obstacles
    flavor: The cable is the weapon.

  - id: immediate-reserves
    name: Immediate Reserves
    kind: hq
    cost: {supply: 1}
    phases: [combat]
    ability: Your units in the reserve line have Rapid Reserves for this battle. Draw a card.
    silhouette: truck
    flavor: Cooks, clerks and the band.

  - id: flank-attack
    name: Flank Attack
    kind: hq
    cost: {supply: 1}
    phases: [combat]
    ability: Move up to 2 enemy units in the front line to the reserve line.
    silhouette: pincer
    flavor: The map showed a marsh there.

  - id: staff-tactician
    name: Staff Tactician
    kind: unit
    types: [support]
    cost: {factory: 2}
    attacks:
      - {range: battle, token: pin, piercing: 1}
    ability: While this is in a battle, your other units in the battle get +1 piercing.
    silhouette: officer
    flavor: He has read their field manual, too.

  - id: dispatch-riders
    name: Dispatch Riders
    kind: unit
    types: [infantry]
    cost: {factory: 1}
    attacks:
      - {range: artillery, token: swap}
      - {range: close, token: pin, piercing: 1}
    ability: This can swap with a unit in your hand.
    silhouette: motorcycle
    flavor: Orders arrive before the dust does.

  - id: stretcher-bearers
    name: Stretcher Bearers
    kind: unit
    types: [support]
    cost: {factory: 1}
    attacks:
      - {range: close, token: pin, piercing: 1}
    ability: "Once per round, pay 1 supply: Repair one of your infantry."
    silhouette: infantry
    flavor: They walk the other way.

  - id: salvage-yard
    name: Salvage Yard
    kind: economy
    cost: {infrastructure: 1}
    provides: {factory: 1}
    traits: [field-factory]
    ability: Whenever one of your tanks is destroyed, draw a card.
    silhouette: depot
    flavor: Nothing is lost that has a bolt left in it.

  - id: signals-section
    name: Signals Section
    kind: unit
    types: [support]
    cost: {factory: 1}
    attacks:
      - {range: battle, token: pin, piercing: 1}
    ability: When you deploy this, look at the top 3 cards of your deck. Put one of them into your hand and the rest on the bottom of your deck.
    silhouette: radio
    flavor: Say again all after "retreat".

  - id: scorched-earth
    name: Scorched Earth
    kind: hq
    cost: {supply: 2}
    phases: [armament, battle]
    ability: "Choose one: destroy an enemy field factory; or your opponent exhausts 3 factories."
    silhouette: oil-field
    flavor: Leave them the ashes.

  - id: replacement-depot
    name: Replacement Depot
    kind: hq
    cost: {supply: 1}
    phases: [draw, armament]
    ability: Return up to 2 infantry from your discards to your hand.
    silhouette: railway
    flavor: New faces for old numbers.

  # Axis
  - id: synthetic-fuel-plant
    name: Synthetic Fuel Plant
    kind: economy
    faction: axis
    cost: {factory: 2, infrastructure: 2}
    provides: {factory: 1, supply: 1}
    effects: [{draw: 1}]
    silhouette: oil-field
    flavor: Petrol from coal, at a price.

  - id: blitzkrieg
    name: Blitzkrieg
    kind: doctrine
    faction: axis
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [tank, tank], extra: [ground, air]}
    defender: {front: [ground, any]}
    breakthrough:
      - {vp: 3}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: pincer
    flavor: Do not stop to look at the flanks.

  - id: schwerpunkt
    name: Schwerpunkt
    kind: doctrine
    faction: axis
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [tank, tank, ground], extra: [ground, any]}
    defender: {front: [ground, ground, any]}
    breakthrough:
      - {vp: 4}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 2}
    silhouette: breakthrough
    flavor: Everything, in one place.

  - id: close-air-support
    name: Close Air Support
    kind: doctrine
    faction: axis
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [bomber, ground], extra: [any, any]}
    defender: {front: [any, ground]}
    breakthrough:
      - {vp: 2}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: air-raid
    flavor: The artillery that keeps up.

  - id: air-fleet-strike
    name: Air Fleet Strike
    kind: doctrine
    faction: axis
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [bomber, air], extra: [air, air]}
    defender: {front: [air, any]}
    breakthrough:
      - {vp: 2}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 2}
    silhouette: air-raid
    flavor: Catch them on the ground.

  - id: infiltration
    name: Infiltration
    kind: doctrine
    faction: axis
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [infantry, infantry], extra: [ground, any]}
    defender: {front: [ground, any]}
    breakthrough:
      - {vp: 2}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: pincer
    flavor: Around, never through.

  - id: night-attack
    name: Night Attack
    kind: doctrine
    faction: axis
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [infantry, infantry, infantry], extra: [ground, any]}
    defender: {front: [ground, ground, any]}
    breakthrough:
      - {vp: 3}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: assault
    flavor: No lights and no shooting until the wire.

  - id: elastic-defence
    name: Elastic Defence
    kind: doctrine
    faction: axis
    cost: {supply: 1}
    defender: {front: [ground, any], extra: [tank, any]}
    effects:
      - {piercing: 1, when: defend, line: battle, duration: battle}
    flavor: Give up the field, then take it back.

  - id: mission-tactics
    name: Mission Tactics
    kind: hq
    faction: axis
    phases: [armament]
    persistent: true
    effects:
      - {slot: any, duration: in-play}
      - {draw: 1}
    silhouette: radio
    flavor: Say what, and leave the how.

  - id: recovery-company
    name: Recovery Company
    kind: hq
    faction: axis
    cost: {supply: 1}
    phases: [repair]
    effects:
      - {repair: 1, type: tank}
    silhouette: half-track
    flavor: The night belongs to the tractors.

  - id: forward-airfield
    name: Forward Airfield
    kind: hq
    faction: axis
    cost: {supply: 2}
    phases: [armament]
    persistent: true
    effects:
      - {cost: -1, kind: unit, type: air, duration: in-play}
      - {draw: 1}
    silhouette: fighter
    flavor: A meadow, a windsock and a fuel truck.

  - id: tungsten-rounds
    name: Tungsten Rounds
    kind: hq
    faction: axis
    phases: [battle, combat]
    effects:
      - {piercing: 2, duration: round}
    silhouette: arsenal
    flavor: Four to a gun. Sign for them.

  - id: fight-to-the-last
    name: Fight to the Last
    kind: hq
    faction: axis
    cost: {supply: 1}
    phases: [battle, combat]
    effects:
      - {grant: victory-or-valhalla, type: infantry, duration: round}
    silhouette: bunker
    flavor: There is no boat coming.

  - id: panzer-ii
    name: Panzer II
    kind: unit
    faction: axis
    types: [tank]
    cost: {factory: 2}
    armor: 2
    attacks:
      - {range: battle, token: damage, piercing: 1}
      - {range: battle, token: pin, piercing: 1}
    silhouette: light-tank
    flavor: Built for training and sent to war.

  - id: panzer-iii
    name: Panzer III
    kind: unit
    faction: axis
    types: [tank]
    cost: {factory: 3}
    armor: 3
    attacks:
      - {range: battle, token: damage, piercing: 3}
      - {range: battle, token: pin, piercing: 1}
    silhouette: medium-tank
    flavor: Five crew and a radio in every one.

  - id: panzer-iv
    name: Panzer IV
    kind: unit
    faction: axis
    types: [tank]
    cost: {factory: 3}
    tech: 1
    armor: 3
    attacks:
      - {range: battle, token: damage, piercing: 4}
      - {range: battle, token: suppression, piercing: 1}
    silhouette: medium-tank
    flavor: In production from the first day to the last.

  - id: panther
    name: Panther
    kind: unit
    faction: axis
    types: [tank]
    cost: {factory: 3}
    tech: 2
    armor: 4
    attacks:
      - {range: battle, token: kill, piercing: 5}
    silhouette: medium-tank
    flavor: Sloped plate and a very long gun.

  - id: tiger-i
    name: Tiger I
    kind: unit
    faction: axis
    types: [tank]
    cost: {factory: 4}
    tech: 2
    armor: 5
    attacks:
      - {range: battle, token: kill, piercing: 5}
      - {range: battle, token: pin, piercing: 1}
    silhouette: heavy-tank
    flavor: Every tank in the hedgerows was reported as one.

  - id: ferdinand
    name: Ferdinand
    kind: unit
    faction: axis
    types: [tank]
    cost: {factory: 4}
    tech: 1
    armor: 5
    traits: [unreliable]
    attacks:
      - {range: artillery, token: kill, piercing: 5, target: ground}
    silhouette: tank-destroyer
    flavor: Nothing stopped it as often as its own engines.

  - id: stug-iii
    name: StuG III
    kind: unit
    faction: axis
    types: [tank, support]
    cost: {factory: 3}
    tech: 1
    armor: 3
    attacks:
      - {range: battle, token: kill, piercing: 5, target: ground}
    silhouette: tank-destroyer
    flavor: No turret, and no complaints.

  - id: sd-kfz-222-scout-car
    name: Sd.Kfz. 222 Scout Car
    kind: unit
    faction: axis
    types: [tank]
    cost: {factory: 1}
    traits: [rapid-reserves]
    attacks:
      - {range: battle, token: pin, piercing: 2}
      - {range: battle, token: swap}
    silhouette: armored-car
    flavor: Find them, report them, leave.

  - id: panzergrenadiers
    name: Panzergrenadiers
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 2}
    tech: 1
    armor: 2
    traits: [rapid-reserves]
    attacks:
      - {range: battle, token: damage, piercing: 5}
    silhouette: half-track
    flavor: They ride to the fight and walk the last part.

  - id: 8-8-cm-flak
    name: 8.8 cm Flak
    kind: unit
    faction: axis
    types: [support]
    cost: {factory: 2}
    tech: 1
    traits: [anti-air]
    attacks:
      - {range: artillery, token: kill, piercing: 5}
    silhouette: anti-air-gun
    flavor: It points down as well as up.

  - id: ju-87-stuka
    name: Ju 87 Stuka
    kind: unit
    faction: axis
    types: [bomber]
    cost: {factory: 2}
    traits: [frail]
    attacks:
      - {range: battle, token: damage, piercing: 5, inverse: true}
    silhouette: dive-bomber
    flavor: The siren arrives first.

  - id: he-111
    name: He 111
    kind: unit
    faction: axis
    types: [bomber]
    cost: {factory: 3}
    armor: 2
    attacks:
      - {range: artillery, token: suppression, piercing: 1, count: 2}
    silhouette: bomber
    flavor: It began life dressed as an airliner.

  - id: ju-88
    name: Ju 88
    kind: unit
    faction: axis
    types: [bomber]
    cost: {factory: 3}
    tech: 1
    armor: 2
    attacks:
      - {range: artillery, token: kill, piercing: 4}
    silhouette: bomber
    flavor: Asked to do everything, and mostly did.

  - id: hs-129
    name: Hs 129
    kind: unit
    faction: axis
    types: [bomber]
    cost: {factory: 3}
    tech: 1
    armor: 2
    attacks:
      - {range: battle, token: kill, piercing: 5, target: ground, inverse: true}
    silhouette: heavy-fighter
    flavor: A cannon with two small engines attached.

  - id: bf-109
    name: Bf 109
    kind: unit
    faction: axis
    types: [fighter]
    cost: {factory: 2}
    attacks:
      - {range: battle, token: damage, piercing: 3}
      - {range: battle, token: pin, piercing: 1}
    silhouette: fighter
    flavor: More dangerous to land than to fly.

  - id: fw-190
    name: Fw 190
    kind: unit
    faction: axis
    types: [fighter]
    cost: {factory: 3}
    tech: 1
    armor: 2
    attacks:
      - {range: battle, token: damage, piercing: 3, count: 2}
    silhouette: fighter
    flavor: The radial engine that surprised everyone.

  - id: me-262
    name: Me 262
    kind: unit
    faction: axis
    types: [fighter]
    cost: {factory: 2}
    tech: 2
    armor: 2
    traits: [unreliable]
    attacks:
      - {range: artillery, token: kill, piercing: 4}
    silhouette: jet
    flavor: Its engines lasted about a day of flying.

  - id: fallschirmjager
    name: Fallschirmjäger
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 2}
    traits: [rapid-reserves, free-supply]
    attacks:
      - {range: battle, token: damage, piercing: 3}
    silhouette: paratrooper
    flavor: Their rifles came down in a separate canister.

  - id: grenadier-regiment
    name: Grenadier Regiment
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 1}
    attacks:
      - {range: battle, token: damage, piercing: 1}
    silhouette: infantry
    flavor: Most of the army marched, behind horses.

  - id: nebelwerfer
    name: Nebelwerfer
    kind: unit
    faction: axis
    types: [support]
    cost: {factory: 2}
    traits: [artillery, frail]
    attacks:
      - {range: artillery, token: suppression, piercing: 2, count: 2, target: ground}
    silhouette: mortar
    flavor: Six tubes, then move before the reply.

  - id: volkssturm
    name: Volkssturm
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 1}
    traits: [untrained]
    attacks:
      - {range: close, token: kill, piercing: 3}
    silhouette: infantry
    flavor: An armband and one rocket each.

  - id: jungle-infiltrators
    name: Jungle Infiltrators
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 1}
    traits: [hidden]
    attacks:
      - {range: close, token: damage, piercing: 2}
    silhouette: infantry
    flavor: The roadblock is always behind you.

  - id: naval-landing-force
    name: Naval Landing Force
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 2}
    traits: [victory-or-valhalla]
    attacks:
      - {range: battle, token: kill, piercing: 1}
    silhouette: infantry
    flavor: Sailors who held islands.

  - id: island-garrison
    name: Island Garrison
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 2}
    armor: 2
    traits: [obstacle, victory-or-valhalla, anti-air]
    attacks:
      - {range: battle, token: damage, piercing: 5}
    silhouette: bunker
    flavor: Coconut logs and coral sand.

  - id: bicycle-infantry
    name: Bicycle Infantry
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 1}
    traits: [free-supply]
    attacks:
      - {range: close, token: damage, piercing: 1}
    silhouette: motorcycle
    flavor: When the tyres burst they rode on the rims.

  - id: type-89-mortar-squad
    name: Type 89 Mortar Squad
    kind: unit
    faction: axis
    types: [infantry, support]
    cost: {factory: 2}
    attacks:
      - {range: artillery, token: suppression, piercing: 1, count: 2, target: ground}
    silhouette: mortar
    flavor: Never to be fired from the knee.

  - id: type-95-ha-go
    name: Type 95 Ha-Go
    kind: unit
    faction: axis
    types: [tank]
    cost: {factory: 2}
    armor: 2
    traits: [frail]
    attacks:
      - {range: battle, token: damage, piercing: 2}
      - {range: battle, token: pin, piercing: 1}
    silhouette: light-tank
    flavor: It went where no tank was expected.

  - id: a6m-zero
    name: A6M Zero
    kind: unit
    faction: axis
    types: [fighter]
    cost: {factory: 2}
    traits: [frail]
    attacks:
      - {range: artillery, token: damage, piercing: 5}
    silhouette: fighter
    flavor: Range and agility, paid for in armor.

  - id: bersaglieri
    name: Bersaglieri
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 2}
    attacks:
      - {range: battle, token: kill, piercing: 3}
    silhouette: infantry
    flavor: They parade at a run.

  - id: alpini
    name: Alpini
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 2}
    tech: 1
    armor: 2
    traits: [hidden]
    attacks:
      - {range: battle, token: damage, piercing: 3}
      - {range: battle, token: pin, piercing: 1}
    silhouette: mountain
    flavor: Mules, rope and a feather in the hat.

  - id: kampfgruppe
    name: Kampfgruppe
    kind: doctrine
    faction: axis
    cost: {supply: 1}
    use_cost: {supply: 2}
    attacker: {front: [tank, infantry], extra: [any]}
    defender: {front: [ground, ground]}
    ability: "When you attack with this doctrine, suppress an enemy unit in the front line (piercing 2). Breakthrough: Gain 1 VP. When you win a battle, gain 1 VP."
    silhouette: pincer
    flavor: Whoever is here, with whatever runs.

  - id: panzer-ace
    name: Panzer Ace
    kind: unit
    faction: axis
    types: [tank]
    cost: {factory: 4}
    tech: 1
    armor: 3
    attacks:
      - {range: battle, token: kill, piercing: 4}
    ability: Whenever this destroys a tank, it gets +1 armor permanently.
    silhouette: heavy-tank
    flavor: The rings on the barrel have reached the mantlet.

  - id: hetzer
    name: Hetzer
    kind: unit
    faction: axis
    types: [tank]
    cost: {factory: 3}
    armor: 2
    traits: [hidden]
    attacks:
      - {range: battle, token: damage, piercing: 3}
    ability: This gets +2 piercing against tanks. When this is revealed, pin an enemy unit in the battle.
    silhouette: tank-destroyer
    flavor: Lower than the hedge.

  - id: goliath
    name: Goliath
    kind: unit
    faction: axis
    types: [support]
    cost: {factory: 1}
    traits: [unreliable]
    attacks:
      - {range: close, token: kill, piercing: 5, target: [ground]}
    ability: After this fires, destroy it.
    silhouette: engineer
    flavor: One errand, on a wire.

  - id: fieseler-storch
    name: Fieseler Storch
    kind: unit
    faction: axis
    types: [fighter]
    cost: {factory: 1}
    attacks:
      - {range: battle, token: pin, piercing: 1}
    ability: When you deploy this, look at your opponent's hand and reveal an enemy unit.
    silhouette: biplane
    flavor: It lands in the length of a barn.

  - id: brandenburgers
    name: Brandenburgers
    kind: unit
    faction: axis
    types: [infantry]
    cost: {factory: 2}
    traits: [hidden]
    attacks:
      - {range: close, token: damage, piercing: 2}
    ability: When this breaks through, your opponent discards a card at random.
    silhouette: paratrooper
    flavor: The bridge guard saluted them.

  - id: wonder-weapon-programme
    name: Wonder Weapon Programme
    kind: hq
    faction: axis
    cost: {supply: 2}
    phases: [armament]
    persistent: true
    ability: Your units cost 1 less to deploy while you have 2 tech. At the start of each round, you may discard a card. If you do, draw a card.
    silhouette: laboratory
    flavor: Ready next spring, as it was last spring.

  # Allies
  - id: detroit-tank-arsenal
    name: Detroit Tank Arsenal
    kind: economy
    faction: allies
    cost: {factory: 2, infrastructure: 2}
    provides: {factory: 2}
    silhouette: arsenal
    flavor: The first tank left before the walls were up.

  - id: mulberry-harbour
    name: Mulberry Harbour
    kind: economy
    faction: allies
    cost: {factory: 1, infrastructure: 3}
    provides: {supply: 3}
    traits: [field-factory]
    silhouette: ship
    flavor: No port? Bring one.

  - id: strategic-bombing
    name: Strategic Bombing
    kind: doctrine
    faction: allies
    cost: {supply: 1}
    use_cost: {supply: 2}
    attacker: {front: [bomber, bomber], extra: [air, air]}
    defender: {front: [air, any]}
    breakthrough:
      - {vp: 2}
      - {exhaust: 1, resource: factory, side: enemy}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 2}
    silhouette: air-raid
    flavor: The target is next month's tanks.

  - id: fighter-sweep
    name: Fighter Sweep
    kind: doctrine
    faction: allies
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [fighter, any], extra: [air, air]}
    defender: {front: [air, any]}
    breakthrough:
      - {vp: 2}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: air-raid
    flavor: Go looking for trouble.

  - id: broad-front
    name: Broad Front
    kind: doctrine
    faction: allies
    cost: {supply: 1}
    use_cost: {supply: 2}
    attacker: {front: [ground, ground, ground], extra: [any, any]}
    defender: {front: [ground, ground, ground]}
    breakthrough:
      - {vp: 3}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 2}
    silhouette: assault
    flavor: Strong everywhere, because we can be.

  - id: armored-thrust
    name: Armored Thrust
    kind: doctrine
    faction: allies
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [tank, infantry], extra: [ground, air]}
    defender: {front: [ground, any]}
    breakthrough:
      - {vp: 2}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: breakthrough
    flavor: Drive until the petrol runs out.

  - id: set-piece-battle
    name: Set-Piece Battle
    kind: doctrine
    faction: allies
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [infantry, infantry, tank], extra: [ground, any]}
    defender: {front: [ground, ground, any]}
    breakthrough:
      - {vp: 4}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: breakthrough
    flavor: Not before everything is ready.

  - id: commando-raid
    name: Commando Raid
    kind: doctrine
    faction: allies
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [infantry, infantry], extra: [any]}
    defender: {front: [ground, any]}
    breakthrough:
      - {vp: 1}
      - {exhaust: 1, resource: factory, side: enemy}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: pincer
    flavor: In and out before the tide turns.

  - id: defensive-box
    name: Defensive Box
    kind: doctrine
    faction: allies
    cost: {supply: 1}
    defender: {front: [ground, any], extra: [support, any]}
    effects:
      - {armor: 1, when: defend, line: battle, duration: battle}
    flavor: Wire, mines and guns on all four sides.

  - id: lend-lease
    name: Lend-Lease
    kind: hq
    faction: allies
    cost: {supply: 2}
    phases: [armament]
    effects:
      - {add: 1, resource: factory}
      - {draw: 1}
    silhouette: ship
    flavor: Return it when the fire is out.

  - id: bletchley-park
    name: Bletchley Park
    kind: hq
    faction: allies
    cost: {supply: 1}
    phases: [draw, armament]
    effects:
      - {search: 1, kind: doctrine}
      - {reveal: all}
    silhouette: radio
    flavor: Their orders, before breakfast.

  - id: red-ball-express
    name: Red Ball Express
    kind: hq
    faction: allies
    phases: [repair, draw, battle]
    effects:
      - {resupply: all}
      - {draw: 1}
    silhouette: truck
    flavor: One road out, another back, and no stopping.

  - id: pathfinder-force
    name: Pathfinder Force
    kind: hq
    faction: allies
    cost: {supply: 1}
    phases: [armament]
    persistent: true
    effects:
      - {piercing: 1, type: air, duration: in-play}
      - {draw: 1}
    silhouette: radar
    flavor: Bomb on the green markers.

  - id: naval-bombardment
    name: Naval Bombardment
    kind: hq
    faction: allies
    cost: {supply: 2}
    phases: [battle]
    effects:
      - {token: damage, piercing: 4, side: enemy, line: front, type: ground, count: 2}
    silhouette: ship
    flavor: From beyond the horizon.

  - id: b-17-flying-fortress
    name: B-17 Flying Fortress
    kind: unit
    faction: allies
    types: [bomber]
    cost: {factory: 3}
    armor: 3
    attacks:
      - {range: artillery, token: damage, piercing: 2}
    silhouette: heavy-bomber
    flavor: It came home with pieces missing.

  - id: b-24-liberator
    name: B-24 Liberator
    kind: unit
    faction: allies
    types: [bomber]
    cost: {factory: 3}
    attacks:
      - {range: artillery, token: damage, piercing: 2, count: 2}
    silhouette: heavy-bomber
    flavor: At Willow Run, one an hour.

  - id: avro-lancaster
    name: Avro Lancaster
    kind: unit
    faction: allies
    types: [bomber]
    cost: {factory: 3}
    tech: 1
    armor: 2
    attacks:
      - {range: artillery, token: kill, piercing: 3}
    silhouette: heavy-bomber
    flavor: Mostly bomb bay.

  - id: vickers-wellington
    name: Vickers Wellington
    kind: unit
    faction: allies
    types: [bomber]
    cost: {factory: 2}
    armor: 2
    attacks:
      - {range: battle, token: damage, piercing: 2}
    silhouette: bomber
    flavor: A basket of metal under linen.

  - id: de-havilland-mosquito
    name: de Havilland Mosquito
    kind: unit
    faction: allies
    types: [bomber, fighter]
    cost: {factory: 2}
    tech: 1
    traits: [free-supply]
    attacks:
      - {range: battle, token: damage, piercing: 2, inverse: true}
    silhouette: heavy-fighter
    flavor: Made by furniture factories.

  - id: supermarine-spitfire
    name: Supermarine Spitfire
    kind: unit
    faction: allies
    types: [fighter]
    cost: {factory: 2}
    attacks:
      - {range: artillery, token: damage, piercing: 3, target: air}
      - {range: battle, token: damage, piercing: 2}
    silhouette: fighter
    flavor: The wing was hard to build and worth it.

  - id: hawker-hurricane
    name: Hawker Hurricane
    kind: unit
    faction: allies
    types: [fighter]
    cost: {factory: 2}
    attacks:
      - {range: battle, token: damage, piercing: 3}
      - {range: battle, token: pin, piercing: 1}
    silhouette: fighter
    flavor: It did most of the work in 1940.

  - id: p-51-mustang
    name: P-51 Mustang
    kind: unit
    faction: allies
    types: [fighter]
    cost: {factory: 3}
    tech: 1
    armor: 2
    traits: [rapid-reserves]
    attacks:
      - {range: artillery, token: kill, piercing: 3}
    silhouette: fighter
    flavor: All the way there, and all the way back.

  - id: bofors-40-mm
    name: Bofors 40 mm
    kind: unit
    faction: allies
    types: [support]
    cost: {factory: 1}
    traits: [anti-air]
    attacks:
      - {range: battle, token: damage, piercing: 1}
    silhouette: anti-air-gun
    flavor: Fed by hand, four rounds at a time.

  - id: home-guard
    name: Home Guard
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 1}
    traits: [untrained]
    attacks:
      - {range: battle, token: damage, piercing: 4}
    silhouette: infantry
    flavor: The rifles came later.

  - id: m4-sherman
    name: M4 Sherman
    kind: unit
    faction: allies
    types: [tank]
    cost: {factory: 3}
    armor: 3
    attacks:
      - {range: battle, token: damage, piercing: 4}
      - {range: battle, token: pin, piercing: 1}
    silhouette: medium-tank
    flavor: It fitted the ship, the crane and the bridge.

  - id: m3-stuart
    name: M3 Stuart
    kind: unit
    faction: allies
    types: [tank]
    cost: {factory: 2}
    armor: 2
    attacks:
      - {range: battle, token: damage, piercing: 1}
      - {range: battle, token: pin, piercing: 1}
    silhouette: light-tank
    flavor: Quick, loud and always running.

  - id: m26-pershing
    name: M26 Pershing
    kind: unit
    faction: allies
    types: [tank]
    cost: {factory: 3}
    tech: 2
    armor: 4
    attacks:
      - {range: battle, token: kill, piercing: 5}
    silhouette: heavy-tank
    flavor: In time for the last spring.

  - id: m10-tank-destroyer
    name: M10 Tank Destroyer
    kind: unit
    faction: allies
    types: [tank]
    cost: {factory: 3}
    armor: 2
    attacks:
      - {range: battle, token: kill, piercing: 6, target: ground}
    silhouette: tank-destroyer
    flavor: An open turret and a good view.

  - id: m7-priest
    name: M7 Priest
    kind: unit
    faction: allies
    types: [support, tank]
    cost: {factory: 2}
    tech: 1
    armor: 2
    traits: [artillery]
    attacks:
      - {range: artillery, token: damage, piercing: 4, target: ground}
    silhouette: tank-destroyer
    flavor: Named for the pulpit on its side.

  - id: armored-infantry
    name: Armored Infantry
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 2}
    armor: 2
    traits: [free-supply]
    attacks:
      - {range: battle, token: damage, piercing: 2}
    silhouette: half-track
    flavor: Everything they own hangs on the outside.

  - id: gi-rifle-company
    name: GI Rifle Company
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 1}
    attacks:
      - {range: battle, token: damage, piercing: 1}
    silhouette: infantry
    flavor: Eight rounds, as fast as you can pull.

  - id: bazooka-team
    name: Bazooka Team
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 1}
    attacks:
      - {range: close, token: damage, piercing: 3}
    silhouette: infantry
    flavor: Mind what is behind you.

  - id: p-47-thunderbolt
    name: P-47 Thunderbolt
    kind: unit
    faction: allies
    types: [fighter, bomber]
    cost: {factory: 3}
    tech: 1
    armor: 2
    attacks:
      - {range: battle, token: damage, piercing: 2, count: 2}
    silhouette: fighter
    flavor: Eight guns and no hurry to fall.

  - id: us-rangers
    name: US Rangers
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 2}
    tech: 1
    traits: [rapid-reserves]
    attacks:
      - {range: battle, token: kill, piercing: 3, inverse: true}
    silhouette: infantry
    flavor: The cliff was the easy way in.

  - id: 25-pounder-battery
    name: 25-Pounder Battery
    kind: unit
    faction: allies
    types: [support]
    cost: {factory: 1}
    traits: [artillery]
    attacks:
      - {range: artillery, token: damage, piercing: 2, target: ground}
    silhouette: field-gun
    flavor: Prisoners asked to see the automatic gun.

  - id: 17-pounder
    name: 17-Pounder
    kind: unit
    faction: allies
    types: [support]
    cost: {factory: 2}
    tech: 1
    traits: [hidden]
    attacks:
      - {range: battle, token: kill, piercing: 6, target: ground}
    silhouette: anti-tank-gun
    flavor: Dug in up to the barrel.

  - id: matilda-ii
    name: Matilda II
    kind: unit
    faction: allies
    types: [tank]
    cost: {factory: 3}
    tech: 1
    armor: 4
    attacks:
      - {range: battle, token: damage, piercing: 4}
    silhouette: heavy-tank
    flavor: Walking pace, and nothing could stop it.

  - id: churchill
    name: Churchill
    kind: unit
    faction: allies
    types: [tank]
    cost: {factory: 4}
    tech: 1
    armor: 5
    attacks:
      - {range: battle, token: cover}
      - {range: battle, token: damage, piercing: 4}
    silhouette: heavy-tank
    flavor: It climbed hills that were marked impassable.

  - id: crusader
    name: Crusader
    kind: unit
    faction: allies
    types: [tank]
    cost: {factory: 2}
    armor: 2
    traits: [unreliable]
    attacks:
      - {range: battle, token: damage, piercing: 2, count: 2}
    silhouette: light-tank
    flavor: Fast, between breakdowns.

  - id: gurkha-rifles
    name: Gurkha Rifles
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 2}
    traits: [victory-or-valhalla]
    attacks:
      - {range: battle, token: kill, piercing: 2}
    silhouette: infantry
    flavor: Heard only afterwards.

  - id: anzac-infantry
    name: Anzac Infantry
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 2}
    armor: 2
    attacks:
      - {range: battle, token: damage, piercing: 4}
    silhouette: infantry
    flavor: They took the insult as a title.

  - id: long-range-desert-group
    name: Long Range Desert Group
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 2}
    traits: [hidden, free-supply]
    attacks:
      - {range: battle, token: damage, piercing: 3}
    silhouette: truck
    flavor: Navigation by the sun, across the sand sea.

  - id: polish-carpathian-brigade
    name: Polish Carpathian Brigade
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 2}
    tech: 1
    traits: [free-supply]
    attacks:
      - {range: battle, token: damage, piercing: 1, count: 2}
    silhouette: infantry
    flavor: The long way home.

  - id: red-devils
    name: Red Devils
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 2}
    traits: [rapid-reserves]
    attacks:
      - {range: battle, token: kill, piercing: 2}
    silhouette: paratrooper
    flavor: Told to hold for two days.

  - id: sherman-reliability
    name: Sherman Reliability
    kind: economy
    faction: allies
    cost: {infrastructure: 1}
    provides: {supply: 1}
    traits: [field-factory]
    ability: Your tanks cost 1 less to repair, to a minimum of 1. Your units named Sherman have Free Supply.
    silhouette: medium-tank
    flavor: Any part fits any tank.

  - id: sherman-firefly
    name: Sherman Firefly
    kind: unit
    faction: allies
    types: [tank]
    cost: {factory: 3}
    tech: 1
    armor: 3
    attacks:
      - {range: battle, token: damage, piercing: 4}
    ability: This gets +1 piercing for each other tank you control.
    silhouette: medium-tank
    flavor: One to a troop, and every gunner knows which.

  - id: forward-air-controller
    name: Forward Air Controller
    kind: unit
    faction: allies
    types: [support]
    cost: {factory: 2}
    attacks:
      - {range: artillery, token: pin, piercing: 1}
    ability: Once per round, when one of your bombers attacks, suppress an enemy unit in the front line.
    silhouette: radio
    flavor: He can see what he is asking for.

  - id: churchill-crocodile
    name: Churchill Crocodile
    kind: unit
    faction: allies
    types: [tank]
    cost: {factory: 3}
    tech: 1
    armor: 4
    attacks:
      - {range: close, token: damage, piercing: 2, target: [ground]}
    ability: When this attacks, pin each enemy support unit in the front line.
    silhouette: heavy-tank
    flavor: Most bunkers came out to meet it.

  - id: glider-infantry
    name: Glider Infantry
    kind: unit
    faction: allies
    types: [infantry]
    cost: {factory: 2}
    attacks:
      - {range: battle, token: damage, piercing: 2}
    ability: This costs 1 less for each bomber you control.
    silhouette: paratrooper
    flavor: Every landing is the last.

  - id: liberty-ships
    name: Liberty Ships
    kind: economy
    faction: allies
    cost: {infrastructure: 2}
    provides: {supply: 1}
    ability: At the start of each round, if you have 3 or fewer cards in your hand, draw a card.
    silhouette: ship
    flavor: Launched faster than they sink.

  - id: operation-fortitude
    name: Operation Fortitude
    kind: hq
    faction: allies
    cost: {supply: 1}
    phases: [battle]
    ability: Up to 2 enemy units cannot defend this round.
    silhouette: radar
    flavor: An army of rubber and radio.

  # Comintern
  - id: tankograd
    name: Tankograd
    kind: economy
    faction: comintern
    cost: {infrastructure: 3, supply: 1}
    provides: {factory: 2}
    effects: [{draw: 1}]
    silhouette: factory
    flavor: The lathes ran before there was a roof.

  - id: mass-assault
    name: Mass Assault
    kind: doctrine
    faction: comintern
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [infantry, infantry, infantry, infantry], extra: [ground, ground, any]}
    defender: {front: [ground, ground, any]}
    breakthrough:
      - {vp: 3}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 2}
    silhouette: assault
    flavor: The second wave is already moving.

  - id: reconnaissance-in-force
    name: Reconnaissance in Force
    kind: doctrine
    faction: comintern
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [infantry, infantry], extra: [ground, ground]}
    defender: {front: [ground, any]}
    breakthrough:
      - {vp: 1}
      - {draw: 1}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    flavor: If it succeeds, it was the offensive.

  - id: deep-battle
    name: Deep Battle
    kind: doctrine
    faction: comintern
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [tank, tank, infantry], extra: [ground, air]}
    defender: {front: [ground, ground, any]}
    breakthrough:
      - {vp: 3}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 2}
    silhouette: breakthrough
    flavor: The objective is far behind their line.

  - id: tank-desant
    name: Tank Desant
    kind: doctrine
    faction: comintern
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [tank, infantry], extra: [infantry, any]}
    defender: {front: [ground, any]}
    breakthrough:
      - {vp: 2}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: pincer
    flavor: Infantry at the speed of armor.

  - id: artillery-offensive
    name: Artillery Offensive
    kind: doctrine
    faction: comintern
    cost: {supply: 1}
    use_cost: {supply: 1}
    attacker: {front: [support, support, infantry], extra: [any]}
    defender: {front: [ground, ground, any]}
    breakthrough:
      - {vp: 3}
    effects:
      - {token: suppression, piercing: 3, when: attack, side: enemy, line: front, count: 1}
    silhouette: howitzer
    flavor: Two hundred barrels to the kilometre.

  - id: ground-attack-sortie
    name: Ground Attack Sortie
    kind: doctrine
    faction: comintern
    cost: {supply: 1}
    attacker: {front: [bomber], extra: [air]}
    defender: {front: [air]}
    breakthrough:
      - {vp: 1}
    silhouette: air-raid
    flavor: Round and round, until the racks are empty.

  - id: defence-in-depth
    name: Defence in Depth
    kind: doctrine
    faction: comintern
    cost: {supply: 1}
    defender: {front: [ground, any], extra: [ground, any]}
    effects:
      - {draw: 1, when: defend}
    flavor: Behind this line is another line.

  - id: stavka-reserve
    name: Stavka Reserve
    kind: hq
    faction: comintern
    cost: {supply: 1}
    phases: [battle, combat]
    effects:
      - {hand-reserves: 2, duration: round}
    silhouette: command-post
    flavor: An army that was on nobody's map.

  - id: maskirovka
    name: Maskirovka
    kind: hq
    faction: comintern
    cost: {supply: 1}
    phases: [armament, battle]
    effects:
      - {hand-swap: true, duration: round}
      - {draw: 1}
    silhouette: radio
    flavor: The tanks they counted were plywood.

  - id: general-winter
    name: General Winter
    kind: hq
    faction: comintern
    cost: {supply: 1}
    phases: [battle]
    effects:
      - {token: suppression, piercing: 3, side: enemy, line: front, count: 2}
    silhouette: mountain
    flavor: He serves whoever brought felt boots.

  - id: mass-mobilisation
    name: Mass Mobilisation
    kind: hq
    faction: comintern
    cost: {supply: 1}
    phases: [draw, armament]
    effects:
      - {search: 2, kind: unit, type: infantry}
    silhouette: railway
    flavor: Report with a spoon and warm clothes.

  - id: artillery-directorate
    name: Artillery Directorate
    kind: hq
    faction: comintern
    cost: {supply: 1}
    phases: [armament]
    persistent: true
    effects:
      - {piercing: 1, trait: artillery, duration: in-play}
      - {draw: 1}
    silhouette: officer
    flavor: Every battery on one telephone.

  - id: rifle-division
    name: Rifle Division
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 1}
    attacks:
      - {range: close, token: damage, piercing: 3}
    silhouette: infantry
    flavor: Another is forming behind it.

  - id: conscript-levy
    name: Conscript Levy
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 1}
    traits: [untrained]
    attacks:
      - {range: close, token: damage, piercing: 2, count: 2}
    silhouette: infantry
    flavor: Trained on the train.

  - id: guards-rifles
    name: Guards Rifles
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 2}
    armor: 2
    attacks:
      - {range: battle, token: damage, piercing: 4}
    silhouette: infantry
    flavor: The title came with double pay.

  - id: siberian-ski-troops
    name: Siberian Ski Troops
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 2}
    traits: [free-supply]
    attacks:
      - {range: battle, token: damage, piercing: 3}
    silhouette: mountain
    flavor: Dressed for the weather.

  - id: submachine-gun-company
    name: Submachine Gun Company
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 2}
    traits: [rapid-reserves]
    attacks:
      - {range: battle, token: damage, piercing: 1, count: 2}
    silhouette: infantry
    flavor: Seventy-one rounds in the drum.

  - id: naval-infantry
    name: Naval Infantry
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 2}
    traits: [victory-or-valhalla]
    attacks:
      - {range: battle, token: damage, piercing: 4}
    silhouette: infantry
    flavor: Striped shirts, far from the sea.

  - id: partisan-brigade
    name: Partisan Brigade
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 1}
    traits: [hidden, frail]
    attacks:
      - {range: battle, token: damage, piercing: 2}
    silhouette: infantry
    flavor: The forest has its own timetable for trains.

  - id: sniper-pair
    name: Sniper Pair
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 2}
    tech: 1
    traits: [hidden]
    attacks:
      - {range: artillery, token: kill, piercing: 4, target: [infantry, support]}
    silhouette: sniper
    flavor: One watches, and one waits.

  - id: ptrd-rifle-team
    name: PTRD Rifle Team
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 1}
    attacks:
      - {range: battle, token: damage, piercing: 4, target: tank}
    silhouette: sniper
    flavor: Aim for the vision slits.

  - id: maxim-gun-team
    name: Maxim Gun Team
    kind: unit
    faction: comintern
    types: [infantry, support]
    cost: {factory: 2}
    traits: [anti-air]
    attacks:
      - {range: battle, token: damage, piercing: 3}
    silhouette: machine-gun
    flavor: The water jacket takes snow.

  - id: t-34-76
    name: T-34/76
    kind: unit
    faction: comintern
    types: [tank]
    cost: {factory: 3}
    armor: 3
    attacks:
      - {range: battle, token: damage, piercing: 4}
      - {range: battle, token: pin, piercing: 1}
    silhouette: medium-tank
    flavor: Good enough, in enormous numbers.

  - id: t-34-85
    name: T-34/85
    kind: unit
    faction: comintern
    types: [tank]
    cost: {factory: 3}
    tech: 1
    armor: 3
    attacks:
      - {range: battle, token: kill, piercing: 4}
    silhouette: medium-tank
    flavor: At last, a third man in the turret.

  - id: bt-7
    name: BT-7
    kind: unit
    faction: comintern
    types: [tank]
    cost: {factory: 2}
    traits: [rapid-reserves]
    attacks:
      - {range: battle, token: damage, piercing: 3}
      - {range: battle, token: pin, piercing: 1}
    silhouette: light-tank
    flavor: It could shed its tracks and take the road.

  - id: t-26
    name: T-26
    kind: unit
    faction: comintern
    types: [tank]
    cost: {factory: 2}
    armor: 2
    traits: [frail]
    attacks:
      - {range: battle, token: damage, piercing: 3}
      - {range: battle, token: pin, piercing: 1}
    silhouette: light-tank
    flavor: The most numerous tank of 1941, briefly.

  - id: kv-1
    name: KV-1
    kind: unit
    faction: comintern
    types: [tank]
    cost: {factory: 4}
    armor: 5
    traits: [unreliable]
    attacks:
      - {range: battle, token: cover}
      - {range: battle, token: damage, piercing: 4}
    silhouette: heavy-tank
    flavor: The driver changed gear with a mallet.

  - id: is-2
    name: IS-2
    kind: unit
    faction: comintern
    types: [tank]
    cost: {factory: 3}
    tech: 2
    armor: 4
    attacks:
      - {range: battle, token: kill, piercing: 5}
    silhouette: heavy-tank
    flavor: Twenty-eight shells, and one was usually enough.

  - id: su-85
    name: SU-85
    kind: unit
    faction: comintern
    types: [tank]
    cost: {factory: 3}
    tech: 1
    armor: 3
    attacks:
      - {range: artillery, token: kill, piercing: 4, target: ground}
    silhouette: tank-destroyer
    flavor: It waits one field behind the tanks.

  - id: tank-riders
    name: Tank Riders
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 1}
    traits: [rapid-reserves]
    attacks:
      - {range: close, token: damage, piercing: 2}
    silhouette: infantry
    flavor: Hold the rail and jump when it stops.

  - id: cossack-cavalry
    name: Cossack Cavalry
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 2}
    traits: [free-supply]
    attacks:
      - {range: battle, token: swap}
      - {range: battle, token: damage, piercing: 3}
    silhouette: cavalry
    flavor: Horses need no fuel column.

  - id: yak-9
    name: Yak-9
    kind: unit
    faction: comintern
    types: [fighter]
    cost: {factory: 2}
    attacks:
      - {range: battle, token: damage, piercing: 3}
      - {range: battle, token: pin, piercing: 1}
    silhouette: fighter
    flavor: Light, simple and everywhere.

  - id: katyusha
    name: Katyusha
    kind: unit
    faction: comintern
    types: [support]
    cost: {factory: 2}
    tech: 1
    traits: [artillery, frail]
    attacks:
      - {range: artillery, token: damage, piercing: 2, count: 2, target: ground}
    silhouette: rocket-truck
    flavor: Sixteen rockets in ten seconds.

  - id: zis-3-field-gun
    name: ZiS-3 Field Gun
    kind: unit
    faction: comintern
    types: [support]
    cost: {factory: 1}
    traits: [artillery]
    attacks:
      - {range: battle, token: damage, piercing: 3, target: ground}
    silhouette: anti-tank-gun
    flavor: The shell arrives before the sound.

  - id: 122-mm-howitzer
    name: 122 mm Howitzer
    kind: unit
    faction: comintern
    types: [support]
    cost: {factory: 1}
    traits: [artillery]
    attacks:
      - {range: artillery, token: damage, piercing: 2, target: ground}
    silhouette: howitzer
    flavor: Wheel to wheel along the river.

  - id: 203-mm-b-4-howitzer
    name: 203 mm B-4 Howitzer
    kind: unit
    faction: comintern
    types: [support]
    cost: {factory: 2}
    tech: 1
    armor: 2
    traits: [artillery]
    attacks:
      - {range: artillery, token: kill, piercing: 2, target: ground}
    silhouette: howitzer
    flavor: It knocks on doors from across the street.

  - id: 120-mm-mortar
    name: 120 mm Mortar
    kind: unit
    faction: comintern
    types: [support]
    cost: {factory: 1}
    traits: [artillery]
    attacks:
      - {range: artillery, token: suppression, piercing: 3, target: ground}
    silhouette: mortar
    flavor: So good that the enemy copied it.

  - id: su-152
    name: SU-152
    kind: unit
    faction: comintern
    types: [tank, support]
    cost: {factory: 3}
    tech: 1
    armor: 3
    traits: [artillery]
    attacks:
      - {range: battle, token: kill, piercing: 5, target: ground}
    silhouette: tank-destroyer
    flavor: It does not pierce the turret; it removes it.

  - id: il-2-sturmovik
    name: Il-2 Sturmovik
    kind: unit
    faction: comintern
    types: [bomber]
    cost: {factory: 3}
    armor: 3
    attacks:
      - {range: battle, token: damage, piercing: 5}
    silhouette: dive-bomber
    flavor: An armored bathtub with wings.

  - id: po-2-night-bomber
    name: Po-2 Night Bomber
    kind: unit
    faction: comintern
    types: [bomber]
    cost: {factory: 1}
    traits: [hidden, frail]
    attacks:
      - {range: battle, token: suppression, piercing: 2, target: ground}
    silhouette: biplane
    flavor: Engine off, gliding in.

  - id: la-5
    name: La-5
    kind: unit
    faction: comintern
    types: [fighter]
    cost: {factory: 2}
    tech: 1
    armor: 2
    attacks:
      - {range: battle, token: damage, piercing: 4}
    silhouette: fighter
    flavor: Birch plywood around a big engine.

  - id: assault-sappers
    name: Assault Sappers
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 2}
    armor: 2
    attacks:
      - {range: battle, token: damage, piercing: 4}
    silhouette: engineer
    flavor: Steel breastplates and satchel charges.

  - id: political-commissar
    name: Political Commissar
    kind: unit
    faction: comintern
    types: [support]
    cost: {factory: 2}
    attacks:
      - {range: close, token: pin, piercing: 1}
    ability: "Your infantry cannot be suppressed. Pay 1 supply: Resupply one of your infantry."
    silhouette: officer
    flavor: He has a speech for it.

  - id: penal-battalion
    name: Penal Battalion
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 1}
    traits: [frail]
    attacks:
      - {range: close, token: damage, piercing: 1}
    ability: When this is destroyed, damage an enemy infantry in the battle (piercing 1). A deck may have up to 8 copies of this card.
    silhouette: infantry
    flavor: First across, by order.

  - id: rearguard-company
    name: Rearguard Company
    kind: unit
    faction: comintern
    types: [infantry]
    cost: {factory: 2}
    attacks:
      - {range: battle, token: damage, piercing: 1}
    ability: This gets +1 armor while defending. When this survives a battle, resupply it.
    silhouette: defence-line
    flavor: Last over every bridge.

  - id: night-witches
    name: Night Witches
    kind: unit
    faction: comintern
    types: [bomber]
    cost: {factory: 2}
    traits: [frail]
    attacks:
      - {range: artillery, token: suppression, piercing: 2, target: [ground]}
    ability: After this attacks, your opponent exhausts 1 factory.
    silhouette: biplane
    flavor: They cut the engine first.

  - id: evacuated-works
    name: Evacuated Works
    kind: economy
    faction: comintern
    cost: {infrastructure: 2}
    provides: {factory: 1}
    ability: If you have fewer VP than your opponent, gain 1 factory for good.
    silhouette: factory
    flavor: The lathes ran before the roof was on.

  - id: rasputitsa
    name: Rasputitsa
    kind: hq
    faction: comintern
    cost: {supply: 2}
    phases: [repair, draw]
    ability: Enemy tanks cannot attack this round.
    silhouette: obstacles
    flavor: The road is in there somewhere.

  - id: counterstroke
    name: Counterstroke
    kind: doctrine
    faction: comintern
    cost: {supply: 1}
    attacker: {front: [ground, ground], extra: [ground]}
    defender: {front: [ground, ground]}
    ability: "Breakthrough: Gain 1 VP. If you lost a unit this round, gain 2 VP instead."
    silhouette: breakthrough
    flavor: They had run out of road, and of summer.
