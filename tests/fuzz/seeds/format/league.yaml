format: 1
name: Club League
rules: classic
deck: {min: 40, max: 60, copies: 3, doctrines: 2, single_faction: false}
sets: [starter, club]
banned: [Königstiger]
restricted: [Mortar, {name: "T-34 (1943)", copies: 2}]
side:
  - {set: starter, id: infrastructure}
options: {victory_points: 7, mulligan: true}
