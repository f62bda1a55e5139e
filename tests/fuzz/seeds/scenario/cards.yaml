extends: crossroads
cards:
  Morale:
    text: <unit> tests.
    when: a unit is hit
    if: unit.strength <= unit.full_strength / 2 and any enemies within 2 of unit
    dice: 2d6
    modifiers: [{subtract: losses, if: unit is rattled}]
    table: [{on: 5 or less, retreat: 1, if_trapped: [{lose: shortfall}]}, {on: 2, mark: rattled, for: d3, draw: Luck}]
  Luck:
    text: Fortune.
    when: each turn
    side: each
    once: for each side
    tally: Gold
    deck:
      Help: {copies: 2, reinforce: any, edge: a flank}
      Rain: {setting: types.infantry.fire, subtract: 1, for: 2}
      Lost: {piece: any, that: unit is cavalry, miss_turn: yes, add: 1, tally: Gold}
    steps: [{each: unit, steps: [{dice: d6, need: 6, pass: [{clear: rattled}, shuffle]}]}]
