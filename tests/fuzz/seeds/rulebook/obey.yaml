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
board: {diagonals: yes, facing: yes, defences: stakes}
settings:
  nerve: {is: 7+, from: 2, to: 12, must: {be: nerve > 1, or: <nerve> is too low.}}
formations: {line: {}, wedge: {if: type.brave}}
sides_keep: {favour: {is: 1, until: its next turn}}
turn:
  activation: {by: a throw to obey, dice: 2d6, need: 5, failure: ends the turn}
orders:
  move: {moves: type.move}
  form: {to: another formation}
  charge:
    at: an enemy
    moves: type.move + 3
    prefer: [unit is behind target, unit sees start]
    steps:
      - {dice: d6, how_many: 2 * unit.figures, need: 4, harms: target, save: {need: 5}}
      - {dice: 2d6, thrown_by: target, need: nerve or less, fail: {field: acted, set: yes, piece: target}}
      - {retreat: d3, way: as it came}
      - {field: favour, side: enemy, add: 1}
