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
board: {facing: yes, zones_of_control: yes}
turn:
  first: {dice: d6, ties: defender}
  activation: {by: command points, dice: d6, cost: 1 + unit.depth / 4, groups: unit is not shaken}
markers:
  shaken: {lasts: 2}
terms:
  factor: {by: type, against: target.type, columns: [foot, others], foot: [3, 2], others: [4, 1]}
  flanked: enemies beside unit where other is not in front of unit > 0
orders:
  move: {moves: type.move, then: [face]}
  face: {to: another facing}
  fight:
    at: an enemy
    range: 3
    when: the turn closes
    steps:
      - dice: type.die
        modifiers:
          - {add: factor}
          - {if: flanked, divide: 2}
        against: {modifiers: [{add: target.factor, text: <target.type>}]}
        win:
          - {if: ours >= 2 * theirs, remove: yes, piece: target}
          - {else: {retreat: 1, piece: target, way: straight back, if_trapped: {lose: shortfall, piece: target}}}
          - follow_up
        lose: {mark: shaken, for: 1}
        tie: {turn_to_face: yes, piece: target}
