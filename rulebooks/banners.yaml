rulebook: Blue and Grey Banners
about: >-
  The American Civil War as a board game, on hexes. The cards in your hand say which part of the field will move, the
  dice have pictures in place of numbers, and the first side to take enough banners wins.
credit: Our own rules, in the manner of Richard Borg's card-and-dice games.

board: {cells: hexes, look: boardgame, defences: earthworks, table: {columns: 13, rows: 9, square: 4}}

settings:
  turns: 30
  banners_to_win: {is: 4, from: 1, to: 20, help: "A side has a banner for each enemy unit destroyed, and each objective that it holds."}
  hand_size: {is: 4, from: 1, to: 8, label: cards in a hand, help: The cards that a side holds as its turn opens.}

types_have:
  arm: {is: foot, one_of: [foot, horse, guns], says: is, help: The face of the dice that hits it.}
  figures: {is: 4, from: 1, to: 9, help: Its figures.}
  move: {is: 1, to: 6, help: The hexes in its move.}
  range: {is: 1, from: 1, to: 8, help: How far it fights.}
  dice: {is: 4, from: 1, to: 9, label: battle dice, help: "Its dice against an enemy beside it, with one fewer for each hex beyond."}

ground_has:
  shelter: {is: 0, to: 3, help: The dice taken from an attack on a unit in it.}
  steadying: {is: no, label: ignores a flag, says: steadies a unit, help: Whether a unit in it ignores the first flag of each attack.}
  high: {is: no, label: high ground, says: is high, help: Whether a unit on it sees over others.}

types:
  infantry:      {figures: 4, move: 2, range: 3, dice: 4, icon: bayonet}
  sharpshooters: {figures: 2, move: 2, range: 4, dice: 4, icon: rifle}
  cavalry:       {arm: horse, figures: 3, move: 3, dice: 4, icon: sabre-and-pistol}
  artillery:     {arm: guns, figures: 2, range: 5, dice: 5, icon: cannon}

terrain:
  open:        {symbol: ".", look: open}
  woods:       {symbol: w, look: woods, stops: yes, blocks_sight: yes, shelter: 1}
  cornfield:   {symbol: c, look: fields, blocks_sight: yes}
  hill:        {symbol: h, look: hills, blocks_sight: yes, high: yes, shelter: 1}
  sunken road: {symbol: s, look: trenches, stops: yes, shelter: 1, steadying: yes}
  farm:        {symbol: v, look: village, stops: yes, blocks_sight: yes, shelter: 2, steadying: yes}
  creek:       {symbol: "~", look: river, impassable: yes}
  bridge:      {symbol: b, look: stone bridge}
  ford:        {symbol: f, look: ford, stops: yes}

markers:
  hurried: {until: its turn ends, says: has hurried}

units:
  strength: {full: type.figures, has: figures}
  sees_over_units: ground.high

dice:
  battle: [foot, foot, horse, guns, blade, flag]

terms:
  banners: {is: enemy.units_lost + side.objectives, means: the enemy units that it has destroyed plus the objectives that it holds}
  hexes between: {is: distance - 1, means: those that lie between it and the target}
  steadied:
    is: ground.steadying or unit is in earthworks or friends beside unit >= 2
    means: its ground steadies it, it is in earthworks, or two friends are beside it

turn:
  activation:
    by: a hand
    hand: hand_size
    cards:
      Probe left:      {copies: 4, units: 2, that: unit.section is left}
      Probe centre:    {copies: 4, units: 2, that: unit.section is centre}
      Probe right:     {copies: 4, units: 2, that: unit.section is right}
      Attack left:     {copies: 4, units: 4, that: unit.section is left}
      Attack centre:   {copies: 5, units: 4, that: unit.section is centre}
      Attack right:    {copies: 4, units: 4, that: unit.section is right}
      Both wings:      {copies: 2, units: 4, that: unit.section is left or right}
      Staff ride:      {copies: 4, units: 2}
      Guns and sabres: {copies: 2, that: type.arm is horse or guns}
      Press home:      {copies: 2, that: unit.gap <= 2}

orders:
  move:
    moves: type.move
    steps:
      - if: type.arm is guns or (type.arm is foot and distance from start > 1)
        mark: hurried
    then: [battle]

  battle:
    words: attack
    title: Attacking
    count: attacks
    report: {did: fired on|engaged, as: fire from}
    at: an enemy
    range: type.range
    needs:
      - {that: unit is not hurried, or: <unit> has come too far to fight this turn.}
      - {that: distance = 1 or unit.gap > 1, or: <unit> must fight an enemy that is beside it., rule: "the target is beside it, or no enemy is"}
    steps:
      - dice: battle
        how_many: type.dice
        harms: target
        modifiers:
          - {subtract: hexes between, text: range}
          - {subtract: target.ground.shelter, text: <target.ground>}
          - {if: target is in earthworks, subtract: 1, text: earthworks}
        count_faces:
          hits: face is target.arm or (face is blade and distance <= 2)
          flags: face is flag
      - {if: target is steadied, let: {flags: flags - 1}}
      - if: any flags
        piece: target
        retreat: flags
        way: homeward
        picked_by: owner
        if_trapped: {piece: target, lose: shortfall}

victory:
  ends: banners >= banners_to_win
  major: banners >= 2 * enemy.banners
  results:
    banners:
      win: banners > enemy.banners
      title: Won on banners
      text: Victory to the <side>, by <banners> banner<s> to <enemy.banners>.
      report: <winner> had taken the more banners, and with them the day

tallies:
  attacks: Attacks in a game.
