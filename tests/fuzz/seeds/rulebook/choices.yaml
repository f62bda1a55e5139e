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
board: {cells: hexes}
units_keep:
  quality: {is: raw, one_of: [raw, veteran], in_army_list: yes}
  ammo: type.range
turn:
  activation: units in turn
  closes:
    - {each: enemy, that: unit.gap < 6, steps: [{do: waver, with: {threat: unit}}]}
orders:
  move:
    moves: type.move
    needs: {that: unit.gap <= start.gap, or: <unit> must press on.}
    then: [shoot]
  shoot:
    at: an enemy
    range: type.range
    needs: unit.ammo > 0
    steps:
      - {field: ammo, subtract: 1}
      - {dice: d6, need: 3+, pass: {do: waver, piece: target, with: {threat: unit.place}}}
procedures:
  waver:
    takes: {threat: a place}
    steps:
      - {let: {near: distance to threat < 3}}
      - choose:
          run: {retreat: 1, picked_by: owner, only_to: not ground.cover}
          stand: {lose: 1, text: <unit> stands.}
          charge: {if: near, field: quality, set: veteran}
victory:
  ends: side.percent_strength_lost >= 60
  results:
    worn: {win: enemy.strength_lost > side.strength_lost, major: enemy.units_left = 0, text: The <side> win.}
