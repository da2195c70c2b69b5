format: 1
name: Full art
layout: {art: full, panel-opacity: 0.9}
back: {color: "#1c1f24", ink: "#e3dccb"}
