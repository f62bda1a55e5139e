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
board: {cells: hexes, facing: yes}
dice:
  battle: [foot, horse, flag, miss]
turn:
  activation:
    by: a hand
    hand: 2
    cards:
      Centre: {copies: 3, units: 2, that: unit.section is centre}
      All: {copies: 2}
orders:
  move: {moves: type.move, further: {by: 1, along: ground is open}, then: [fight]}
  fight:
    at: an enemy
    range: type.range
    arc: no
    steps:
      - dice: battle
        how_many: [{if: distance = 1, is: 4}, {is: 2}]
        count_faces: {hits: face is foot or horse, flags: face is flag}
        harms: target
      - {retreat: flags, piece: target, way: homeward, picked_by: owner}
      - {if: target is lost, score: 1}
victory: {ends: side.points >= 2, results: {banners: side.points > enemy.points}}
