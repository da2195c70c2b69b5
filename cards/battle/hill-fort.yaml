# A model-written scenario for Battle. To change it, copy this file. docs/formats/battle-scenario.md explains every key.
format: 1
game: battle
name: Hill Fort
description: Red's garrison holds the hill, with help on the way. Blue has the numbers, and little time.

# . open ground, H hill, W woods, V village, L lake, M wetland
map:
  # a b c d e f g h i j
  - W . . . . . . . V V # 8
  - W . . H . . . . . . # 7
  - . . . . H . H . . W # 6
  - . W . . . . . . . W # 5
  - . W W . . . . M . . # 4
  - . . . . . . M M . . # 3
  - . . . . . . . . . . # 2
  - L . . . . . . . . . # 1
objective: e6

blue:
  general: e1
  units:
    - {kind: battalion, strength: 9, square: e2, coin: dime}
    - {kind: battalion, strength: 8, square: d2, coin: nickel}
    - {kind: battalion, strength: 7, square: f2, coin: penny}
    - {kind: battalion, strength: 6, square: g1, coin: penny}
    - {kind: battery, strength: 6, square: c2, coin: dime}
    - {kind: troop, strength: 5, square: i2, coin: quarter}
    - {kind: company, strength: 4, square: b2, coin: nickel}
    - {kind: company, strength: 3, square: h2}

red:
  general: e8
  units:
    - {kind: battalion, strength: 12, square: e6}
    - {kind: battalion, strength: 8, square: f7, coin: dime}
    - {kind: battalion, strength: 8, square: c7, coin: penny}
    - {kind: battery, strength: 6, square: f6, coin: nickel}
    - {kind: troop, strength: 5, square: j8, coin: dime}
    - {kind: troop, strength: 4, square: i8, coin: nickel}
    - {kind: company, strength: 6, square: b6, coin: quarter}

# Orbat's house rules, which stand in for the chapters of Battle that were not available.
house-rules:
  hand: 6
  rounds: 30
  rough-cost: 2
  objective-points: 5
  rout-card-points: 1
  move: {battalion: 2, battery: 1, troop: 5, company: 3}
  range: {battalion: 2, battery: 5, troop: 0, company: 2}
