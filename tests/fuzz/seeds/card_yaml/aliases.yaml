cards:
  - &rifles {name: "Rifles\u00e9", types: tank, attacks: close pin, custom: {by: me}}
  - <<: *rifles
    name: Guards
    text: |
      Two
      lines.
    tabletop: {face_url: a.png, columns: 10, rows: 7, slot: 3}
