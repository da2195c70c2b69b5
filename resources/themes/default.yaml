format: 1
name: Default
fonts: {title: Roboto Condensed, body: Roboto}
colors: {paper: "#f6f0e1", ink: "#1f2326", faint: "#635e52", silhouette: "#252a2b"}
layout: {art: window, outlines: false, art-opacity: 1, panel-opacity: 1}
frames:
  unit:
    color: "#8a2d27"
    ink: "#fff8ea"
    corners: cut
    boxes:
      - &panel {show: panel, at: [2.4, 11.6, 58.2, 71.4]}
      - {show: art, at: [2.4, 11.6, 58.2, 32]}
      - &cost {show: cost, at: [2.4, 2.4, 10.8, 8]}
      - &name {show: name, at: [14.8, 2.4, 39.2, 8]}
      - &mark {show: faction-mark, at: [55.1, 3.7, 5.4, 5.4]}
      - &tech {show: tech, at: [4, 13.2, 9, 6.4]}
      - {show: type, at: [2.4, 43.6, 58.2, 5.8]}
      - {show: armor, at: [48.6, 37.6, 10.8, 10.8]}
      - {show: figures, at: [2.4, 49.4, 58.2, 18]}
      - {show: text, at: [4.4, 68.6, 54.2, 13.2]}
      - &faction {show: field, at: [4.4, 83, 20.6, 3.4], field: faction}
      - &set {show: field, at: [26.08, 83, 32.52, 3.4], field: set, align: right}
  economy:
    color: "#37643f"
    ink: "#fff8ea"
    corners: square
    boxes:
      - *panel
      - {show: art, at: [2.4, 11.6, 58.2, 39]}
      - *cost
      - *name
      - *mark
      - *tech
      - {show: type, at: [2.4, 50.6, 58.2, 5.8]}
      - {show: figures, at: [2.4, 56.4, 58.2, 13.6]}
      - {show: text, at: [4.4, 71.2, 54.2, 10.6]}
      - *faction
      - *set
  doctrine:
    color: "#2a4d78"
    ink: "#fff8ea"
    corners: round
    boxes:
      - *panel
      - {show: art, at: [2.4, 11.6, 58.2, 26]}
      - *cost
      - *name
      - *mark
      - *tech
      - {show: type, at: [2.4, 37.6, 58.2, 5.8]}
      - {show: use-cost, at: [41.2, 37.6, 17.8, 5.8]}
      - {show: figures, at: [2.4, 43.4, 58.2, 21.6]}
      - {show: text, at: [4.4, 66.2, 54.2, 15.6]}
      - *faction
      - *set
  hq:
    color: "#d0a43c"
    ink: "#231c0c"
    corners: notched
    boxes:
      - *panel
      - {show: art, at: [2.4, 11.6, 58.2, 36]}
      - *cost
      - *name
      - *mark
      - *tech
      - {show: type, at: [2.4, 47.6, 58.2, 5.8]}
      - {show: figures, at: [2.4, 53.4, 58.2, 10.8]}
      - {show: text, at: [4.4, 65.4, 54.2, 16.4]}
      - *faction
      - *set
  draft:
    color: "#5d6266"
    ink: "#fff8ea"
    corners: square
    boxes:
      - *panel
      - {show: art, at: [2.4, 11.6, 58.2, 39]}
      - {show: name, at: [2.8, 2.4, 51.2, 8]}
      - *mark
      - {show: type, at: [2.4, 50.6, 58.2, 5.8]}
      - {show: text, at: [4.4, 57.6, 54.2, 24.2]}
      - *faction
      - *set
tokens: {pin: "#a8690a", suppression: "#66489a", damage: "#c0331f", kill: "#1f2326", cover: "#2c7249", swap: "#24699c"}
factions: {axis: "#6c7f8c", allies: "#7d8a4a", comintern: "#b06a48", neutral: "#a3936c"}
back: {color: "#27342f", ink: "#d9c693", title: HEARTS OF IRON, subtitle: THE CARD GAME}
