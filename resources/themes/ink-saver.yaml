format: 1
name: Ink saver
colors: {paper: "#ffffff", ink: "#000000", faint: "#505050", silhouette: "#c4c4c4"}
layout: {outlines: true, art-opacity: 0.35}
frames:
  unit: {color: "#ffffff", ink: "#000000"}
  economy: {color: "#ffffff", ink: "#000000"}
  doctrine: {color: "#ffffff", ink: "#000000"}
  hq: {color: "#ffffff", ink: "#000000"}
  draft: {color: "#ffffff", ink: "#000000"}
tokens: {pin: "#404040", suppression: "#404040", damage: "#404040", kill: "#000000", cover: "#404040", swap: "#404040"}
back: {color: "#ffffff", ink: "#909090"}
