format: 1
name: Default
fonts: {title: Roboto Condensed, body: Roboto}
colors: {paper: "#f6f0e1", ink: "#1f2326", faint: "#635e52", silhouette: "#252a2b"}
layout: {art: window, outlines: false, border: 2.4, art-opacity: 1, panel-opacity: 1}
frames:
  unit: {color: "#8a2d27", ink: "#fff8ea", corners: cut, art-height: 32}
  economy: {color: "#37643f", ink: "#fff8ea", corners: square, art-height: 39}
  doctrine: {color: "#2a4d78", ink: "#fff8ea", corners: round, art-height: 26}
  hq: {color: "#d0a43c", ink: "#231c0c", corners: notched, art-height: 36}
  draft: {color: "#5d6266", ink: "#fff8ea", corners: square, art-height: 39}
tokens: {pin: "#a8690a", suppression: "#66489a", damage: "#c0331f", kill: "#1f2326", cover: "#2c7249", swap: "#24699c"}
factions: {axis: "#6c7f8c", allies: "#7d8a4a", comintern: "#b06a48", neutral: "#a3936c"}
back: {color: "#27342f", ink: "#d9c693", title: HEARTS OF IRON, subtitle: THE CARD GAME}
