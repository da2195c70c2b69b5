format: 1
id: standard
name: Standard
rules: standard
deck: {min: 60, max: 120, copies: 5, doctrines: 1, single_faction: true}
side:
  - {set: starter, id: infrastructure}
  - {set: starter, id: research-facility}
