format: 1
id: winter-league
name: Winter League
deck: {min: 20, max: 40, copies: 8}
sets: [north]
banned: [Unread Card]
restricted: [{name: Winter Quarters, copies: 2}]
side: [{set: north, id: ice-road}]
options: {victory_points: 6, mulligan: true}
