# The board and tokens of Blitzkrieg! as a fan implementation records them, unchecked against a printed copy.
# To change them, copy this file. docs/formats/blitzkrieg-board.md explains every key.
format: 1
game: blitzkrieg
name: Standard board
vp-to-win: 25
reserve: 3

theatres:
  - name: Western Europe
    track: 14
    bonus-marks: [5, 10]
    campaigns:
      - vp: 2
        spaces:
          - {ground: sea, effect: production}
          - {ground: land, effect: research}
          - {ground: both, effect: propaganda, amount: 1}
      - vp: 3
        spaces:
          - {ground: land, effect: bombing}
          - {ground: land, effect: production}
          - {ground: both}
      - vp: 5
        spaces:
          - {ground: both, effect: research-industry}
          - {ground: land, effect: strategic, amount: 3}
          - {ground: both}

  - name: Pacific
    track: 14
    bonus-marks: [5, 10]
    campaigns:
      - vp: 2
        spaces:
          - {ground: sea, effect: bombing}
          - {ground: sea, effect: research}
      - vp: 3
        spaces:
          - {ground: sea, effect: improved-research}
          - {ground: sea, effect: production}
          - {ground: sea, effect: strategic, amount: 2}
          - {ground: both}
      - vp: 5
        spaces:
          - {ground: sea, effect: bombing}
          - {ground: both, effect: propaganda, amount: 2}
          - {ground: both}

  - name: Eastern Europe
    track: 14
    bonus-marks: [5, 10]
    campaigns:
      - vp: 2
        spaces:
          - {ground: land, effect: tactical, amount: 1}
          - {ground: land, effect: production}
      - vp: 3
        spaces:
          - {ground: land, effect: propaganda, amount: 1}
          - {ground: land, effect: improved-research}
          - {ground: both}
      - vp: 6
        spaces:
          - {ground: land, effect: bombing}
          - {ground: land, effect: tactical, amount: 2}
          - {ground: land, effect: strategic, amount: 3}
          - {ground: land, effect: propaganda, amount: 2}
          - {ground: land}

  - name: Africa and Middle East
    track: 11
    bonus-marks: [4, 8]
    campaigns:
      - vp: 3
        spaces:
          - {ground: land, effect: strategic, amount: 3}
          - {ground: sea, effect: tactical, amount: 1}
          - {ground: both, effect: research}
          - {ground: both, effect: propaganda, amount: 1}
      - vp: 5
        spaces:
          - {ground: land, effect: tactical, amount: 2}
          - {ground: sea, effect: improved-production}
          - {ground: both}

  - name: South East Asia
    track: 11
    bonus-marks: [4, 8]
    campaigns:
      - vp: 2
        spaces:
          - {ground: sea, effect: propaganda, amount: 2}
          - {ground: both, effect: propaganda, amount: 1}
          - {ground: both, effect: strategic, amount: 1}
      - vp: 4
        spaces:
          - {ground: sea, effect: bombing}
          - {ground: land, effect: propaganda, amount: 2}
          - {ground: both}

axis:
  - {type: army, value: 1, count: 3}
  - {type: army, value: 2, count: 2}
  - {type: army, value: 3, count: 2}
  - {type: navy, value: 1, count: 3}
  - {type: navy, value: 2, count: 2}
  - {type: navy, value: 3, count: 2}
  - {type: air, value: 1, count: 3}
  - {type: air, value: 2, count: 2}
  - {type: air, value: 0, ability: blitz}
  - {ability: general}
  - {ability: admiral}

allies:
  - {type: army, value: 1, count: 3}
  - {type: army, value: 2, count: 2}
  - {type: army, value: 3, count: 2}
  - {type: navy, value: 1, count: 3}
  - {type: navy, value: 2, count: 2}
  - {type: navy, value: 3, count: 2}
  - {type: air, value: 1, count: 3}
  - {type: air, value: 2, count: 2}
  - {type: air, value: 0, ability: blitz}
  - {ability: general}
  - {ability: admiral}

# 16 of the printed 18 special weapons are known.
research:
  - {type: army, value: 4, ability: elite, count: 2}
  - {type: navy, value: 4, ability: elite, count: 2}
  - {type: air, value: 3, ability: elite, count: 2}
  - {type: army, value: 5, ability: task-force}
  - {type: navy, value: 5, ability: task-force}
  - {type: air, value: 4, ability: task-force}
  - {type: army, value: 1, ability: blitz}
  - {type: navy, value: 1, ability: blitz}
  - {type: navy, value: 2, ability: bombing}
  - {type: air, value: 1, ability: bombing}
  - {type: army, value: 7, ability: nuclear}
  - {ability: spy}
  - {ability: scientist}
