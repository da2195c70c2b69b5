# A model-written scenario for Battle. To change it, copy this file. docs/formats/battle-scenario.md explains every key.
format: 1
game: battle
name: River Crossing
description: A river splits the field. Two marshy fords and one bridge lead across, and the bridge is the prize.

# . open ground, H hill, W woods, V village, L lake, M wetland
map:
  # a b c d e f g h i j
  - . . H . . . . . . . # 8
  - . . . . . . . . W . # 7
  - V . . . . . . . W . # 6
  - L M L L . . . M L L # 5
  - L M L L . L L M L L # 4
  - . W . . . . . . . V # 3
  - . W . . . . . . . . # 2
  - . . . . . . . H . . # 1
objective: e4

blue:
  general: f1
  units:
    - {kind: battalion, strength: 9, square: e2, coin: nickel}
    - {kind: battalion, strength: 8, square: f2, coin: dime}
    - {kind: battalion, strength: 7, square: h2, coin: penny}
    - {kind: battalion, strength: 6, square: d1}
    - {kind: battery, strength: 6, square: d2, coin: quarter}
    - {kind: troop, strength: 5, square: i1, coin: dime}
    - {kind: troop, strength: 4, square: c1, coin: penny}
    - {kind: company, strength: 4, square: b2, coin: nickel}
    - {kind: company, strength: 3, square: g2}

red:
  general: e8
  units:
    - {kind: battalion, strength: 9, square: f7, coin: nickel}
    - {kind: battalion, strength: 8, square: e7, coin: dime}
    - {kind: battalion, strength: 7, square: c7, coin: penny}
    - {kind: battalion, strength: 6, square: g8}
    - {kind: battery, strength: 6, square: g7, coin: quarter}
    - {kind: troop, strength: 5, square: b8, coin: dime}
    - {kind: troop, strength: 4, square: h8, coin: penny}
    - {kind: company, strength: 4, square: i7, coin: nickel}
    - {kind: company, strength: 3, square: d7}

# Orbat's house rules, which stand in for the chapters of Battle that were not available.
house-rules:
  hand: 7
  rounds: 30
  rough-cost: 2
  objective-points: 5
  rout-card-points: 1
  move: {battalion: 2, battery: 1, troop: 5, company: 3}
  range: {battalion: 2, battery: 5, troop: 0, company: 2}
