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
turn:
  activation:
    by: a pool of dice
    dice: d6
    how_many: side.units_left + 1
    buys:
      moves: {on: odd, orders: [move], again: yes}
      shots: {on: even, orders: [shoot, pray]}
tallies: {prayers: Prayers.}
orders:
  move: {moves: type.move}
  pray: {steps: [{count: prayers}, {score: max(tallies.prayers, 2) / (turn - 1)}, stop]}
  shoot: {at: an enemy, range: type.range, steps: {dice: d6 - 3, modifiers: {at_least: 0}, harms: target}}
