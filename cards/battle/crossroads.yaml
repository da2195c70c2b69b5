# A model-written scenario for Battle. To change it, copy this file. docs/formats/battle-scenario.md explains every key.
format: 1
game: battle
name: Crossroads
description: Two equal armies meet in open country, with a village between them.

# . open ground, H hill, W woods, V village, L lake, M wetland
map:
  # a b c d e f g h i j
  - . . . . . . . . . . # 8
  - . . . . . . . . . W # 7
  - . H . . . . . . W W # 6
  - . . M . . V . . . . # 5
  - . . . . V . . M . . # 4
  - W W . . . . . . H . # 3
  - W . . . . . . . . . # 2
  - . . . . . . . . . . # 1
objective: e4

blue:
  general: e1
  units:
    - {kind: battalion, strength: 9, square: e2, coin: dime}
    - {kind: battalion, strength: 8, square: f2, coin: nickel}
    - {kind: battalion, strength: 7, square: d2, coin: penny}
    - {kind: battalion, strength: 6, square: f1}
    - {kind: battery, strength: 6, square: g2, coin: dime}
    - {kind: troop, strength: 5, square: h1, coin: quarter}
    - {kind: troop, strength: 4, square: b1, coin: nickel}
    - {kind: company, strength: 4, square: c2, coin: penny}
    - {kind: company, strength: 3, square: i2}

red:
  general: f8
  units:
    - {kind: battalion, strength: 9, square: f7, coin: dime}
    - {kind: battalion, strength: 8, square: e7, coin: nickel}
    - {kind: battalion, strength: 7, square: g7, coin: penny}
    - {kind: battalion, strength: 6, square: e8}
    - {kind: battery, strength: 6, square: d7, coin: dime}
    - {kind: troop, strength: 5, square: c8, coin: quarter}
    - {kind: troop, strength: 4, square: i8, coin: nickel}
    - {kind: company, strength: 4, square: h7, coin: penny}
    - {kind: company, strength: 3, square: b7}

# Orbat's house rules, which stand in for the chapters of Battle that were not available.
house-rules:
  hand: 7
  rounds: 30
  rough-cost: 2
  objective-points: 5
  rout-card-points: 1
  move: {battalion: 2, battery: 1, troop: 5, company: 3}
  range: {battalion: 2, battery: 5, troop: 0, company: 2}
