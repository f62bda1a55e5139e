# For bench/speed.py: three cards, of which one changes a setting on most turns.
extends: the-town
cards:
  Weather:
    text: Rain comes and goes.
    when: each turn
    table:
      - { on: 1-2, text: Rain., setting: types.archers.range, set: 2 }
      - { on: 3-4, text: Cloud., setting: types.archers.range, set: 3 }
      - { on: 5-6, text: Sunshine., setting: types.archers.range, set: 4 }
  Desertion:
    text: Men slip away.
    when: each turn
    table:
      - { on: 1-2, piece: any, field: figures, subtract: 1 }
  Fatigue:
    text: The day wears on.
    when: each turn
    tally: Fatigue
    add_tally: yes
    table:
      - { on: 1-3, add: 1 }
      - { on: 9+, piece: any, field: activated, set: yes }
