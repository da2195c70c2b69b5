format: 1
id: classic
name: Classic
rules: classic
deck: {min: 60, max: 120, copies: 5, doctrines: 1, single_faction: true}
side:
  - {set: starter, id: infrastructure}
