rulebook: Seed
types_have: {move: 2, range: 6, brave: no, die: d6, arm: {is: afoot, one_of: [afoot, mounted]}}
ground_has: {cover: no}
types:
  foot: {move: 2}
  horse: {move: 3, brave: yes, die: d8, arm: mounted}
terrain:
  open: {symbol: o, look: open}
units:
  strength: {full: 3, has: figures}
markers:
  pinned: {until: its turn ends}
turn:
  opens: {each: unit, steps: {if: d6 > 4, regain: 1}}
  activation:
    by: a deck
    again: yes
    cards: {Foot: {that: unit is foot}, Any: {copies: 2, units: 1}, Dusk: {ends_turn: yes}}
orders:
  move: {moves: type.move}
  rally: {at: a friend, range: 2, steps: {clear: pinned, piece: target}}
  shoot:
    at: an enemy
    range: 9
    steps:
      dice: d6
      how_many: 2
      keep: highest
      table:
        - {on: 1, end_turn: yes}
        - {on: 2-4, mark: pinned, piece: target}
        - {on: 5+, each: enemy, that: distance < 7, steps: {lose: 1, piece: target}}
