extends: meeting-columns
rulebook:
  turn:
    activation: {by: a bag, tokens: units}
  settings: {turns: 2}
  orders:
    hold: remove
    shoot:
      steps: {1: {modifiers: {2: remove, after: {add: 1}}}, after: {if: d6 = 1, remove: yes}}
