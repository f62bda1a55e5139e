rulebook: Gunpowder battles
about: Horse, foot and guns on a grid of squares. Column is for marching, and line for fighting.
credit: Our own rules, in the manner of Neil Thomas's One-Hour Wargames.

board:
  cells: squares
  facing: yes
  defences: earthworks
  table: {columns: 12}

settings:
  turns: {is: 15, help: "After this many turns, the side with more objectives wins, or else the one with more units."}
  breaks_at: {is: 100%, from: 10, label: breaking point, help: An army that has lost this share of its units is beaten at once.}
  column_move: {is: 1, to: 3, label: extra move in column, help: The squares that a column adds to its move.}
  road_move:
    is: 1
    to: 3
    label: extra move on a road
    help: The squares added to a move that keeps to a road, except by a line of infantry.
  attack_die: {is: d6, help: The hits from a shot or a charge.}
  flank_times:
    is: 2
    from: 1
    to: 9
    label: multiplier for a flank charge
    help: What a charge in the flank or rear multiplies its hits by.
  cover_divides: {is: 2, from: 1, to: 9, label: divisor for cover, help: "What cover divides hits by, rounding up."}
  armour_divides: {is: 2, from: 1, to: 9, label: divisor for armour, help: "What armour divides hits by, rounding up."}
  square_fire: {is: -2, from: -20, to: 20, label: modifier for fire from a square, help: Added to the fire of a unit in square.}
  fire_at_square: {is: 2, from: -20, to: 20, label: modifier for fire at a square, help: Added to fire at a square.}
  fire_at_column: {is: 0, from: -20, to: 20, label: modifier for fire at a column, help: Added to fire at a column.}
  major_odds:
    is: 2
    from: 1
    to: 9
    label: odds for a major victory
    help: A campaign's battle is a major victory with more than this many units left to one.

types_have:
  arm:
    is: foot
    one_of: [foot, skirmishers, horse, guns, vehicles]
    says: is
    help: Skirmishers alone enter restricted ground. Horse fall back after a charge, and cannot charge a square.
  move: {is: 1, to: 6, help: The squares in its move.}
  range: {is: 0, to: 24, help: "How far it shoots, not counting diagonally. With 0 it does not."}
  fire: {is: 0, from: -20, to: 20, label: fire modifier, help: Added to its throw when it shoots.}
  charges:
    is: never
    one_of: [never, in column, always]
    label: may charge
    help: When it may charge.
    must:
      be: type.column or type.charges is not in column
      or: <type> could never charge, since it forms no column. Let it form column.
  charge: {is: 0, from: -20, to: 20, label: charge modifier, help: Added to its throw when it charges.}
  hits: {is: 15, from: 1, label: hits to remove, help: The hits that remove it.}
  column: {is: no, label: may form column, says: may form column}
  square: {is: no, label: may form square, says: may form square}
  armoured: {is: no, help: Whether its armour divides the hits from all but guns.}
  indirect:
    is: no
    label: fires indirectly
    says: fires indirectly
    help: Whether it shoots over everything, at targets that it cannot see.

ground_has:
  restricted: {label: open only to skirmishers, help: Whether only skirmishers may enter it.}
  cover: {is: no, label: gives cover, says: gives cover, help: Whether it divides the hits on a unit in it.}
  high:
    is: no
    label: high ground
    says: is high
    help: Whether a unit on it shoots over other units, and has cover from charges from below.
  all_round:
    is: no
    label: has no flanks
    says: has no flanks
    help: Whether a unit in it has no flanks, and shoots in any direction.
  road: {is: no, label: a road, help: Whether it speeds a move that keeps to it.}

types:
  infantry:    {move: 1, range: 2, fire: 2, column: yes, charges: in column, icon: bayonet}
  skirmishers: {arm: skirmishers, move: 2, range: 2, icon: bugle}
  dragoons:    {arm: horse, move: 2, range: 2, charges: always, charge: -2, icon: sabre-and-pistol}
  cavalry:     {arm: horse, move: 2, charges: always, icon: horse}
  artillery:   {arm: guns, move: 1, range: 8, icon: cannon}

terrain:
  open:          {symbol: ".", look: open}
  road:          {symbol: r, look: road, road: yes}
  woods:         {symbol: w, look: woods, restricted: yes, cover: yes, blocks_sight: yes}
  town:          {symbol: t, look: town, stops: yes, cover: yes, blocks_sight: yes, all_round: yes, road: yes}
  hill:          {symbol: h, look: hills, high: yes, blocks_sight: yes}
  marsh:         {symbol: m, look: marsh, restricted: yes, stops: yes}
  river:         {symbol: "~", look: river, impassable: yes}
  stone bridge:  {symbol: b, look: stone bridge, road: yes}
  wooden bridge: {symbol: "=", look: wooden bridge, road: yes}
  ford:          {symbol: f, look: ford, stops: yes}

formations:
  line: {hint: to shoot}
  column: {if: type.column, hint: "faster, but cannot shoot"}
  square: {if: type.square, hint: "safe from horse, but cannot move"}

units:
  strength: {full: type.hits, takes: hits}
  all_round: unit is in square or ground.all_round
  sees_over_units: ground.high
  enters_restricted: type.arm is skirmishers
  drawn_as: {by: type.arm, foot: line, skirmishers: open order, horse: mounted, guns: battery, vehicles: vehicles}

terms:
  pace:
    - {if: unit is in square, is: 0}
    - {if: unit is in column, is: type.move + column_move}
    - {is: type.move}
  flank:
    is: start is not in front of target and unit is not in front of target
    says: takes the flank
    means: it is outside the target's front both where it starts and where it ends
  uphill: {is: target.ground.high and not ground.high, says: charges uphill}

orders:
  move:
    help: Move a unit. It ends facing the enemy, unless you say otherwise.
    needs:
      - {that: unit is not in square, or: <unit> cannot move while it is in square.}
    moves: pace
    further:
      by: road_move
      along: ground.road
      if: unit is in column or not type.column
      words: march by road
      event: road
      title: The extra move on a road
    then: [face]

  shoot:
    help: Shoot at an enemy in range and in the unit's arc.
    words: shoot at
    title: Shooting
    report: {did: fired on|opened up on, as: fire from}
    count: shots
    at: an enemy
    range: type.range
    sight: not type.indirect
    needs:
      - {that: type.range > 0, or: "<unit> cannot shoot: <type> never do."}
      - {that: unit is not in column, or: <unit> cannot shoot while it is in column.}
    steps:
      - dice: attack_die
        label: fire
        harms: target
        modifiers:
          - {add: type.fire, text: <type>}
          - {if: unit is in square, add: square_fire, text: in square, title: Firing from a square}
          - {if: target is in square, add: fire_at_square, text: at a square, title: Firing at a square}
          - {if: target is in column, add: fire_at_column, text: at a column, title: Firing at a column}
          - {if: target.ground.cover, divide: cover_divides, text: cover}
          - {else_if: target is in earthworks, divide: cover_divides, text: earthworks}
          - {if: target is armoured and type.arm is not guns, divide: armour_divides, text: armour, title: Armour saves hits}

  charge:
    help: Move next to an enemy in the unit's arc, and strike it.
    title: Charging
    report: {did: charged|fell on, as: a charge by}
    at: an enemy
    moves: pace
    prefer: [flank, not (target.ground.cover or target is in earthworks or uphill)]
    needs:
      - {that: type.charges is not never, or: "<unit> cannot charge: <type> never do.", rule: its type may charge}
      - that: unit is not in square and (type.charges is always or unit is in column)
        or: <unit> cannot charge while it is in <unit.formation>.
        rule: it is not in square, and is in column if its type must be
      - that: not (type.arm is horse and target is in square)
        or: Horse cannot charge a square.
        rule: it is not horse against a square
      - {that: unit may enter target, or: <unit> cannot charge into the <target.ground>.}
    steps:
      - dice: attack_die
        harms: target
        modifiers:
          - {add: type.charge, text: <type>}
          - if: flank
            times: flank_times
            title: Charging a flank or rear
            report: {did: outflanked and charged, as: an outflanking charge by}
            count: flank_charges
          - {if: target.ground.cover, divide: cover_divides, text: cover}
          - {else_if: target is in earthworks, divide: cover_divides, text: earthworks}
          - {else_if: uphill, divide: cover_divides, title: Defending uphill}
          - {if: target is armoured and type.arm is not guns, divide: armour_divides, text: armour}
      - {if: target is lost, follow_up: yes, title: Following up a charge}
      - {else_if: type.arm is horse, retreat: 1, way: as it came, title: Falling back after a charge}

  form:
    help: Change a unit's formation, in place of moving.
    title: Changing formation
    to: another formation
  face:
    help: Turn a unit, in place of moving. It is free for one that has just moved.
    title: Turning on the spot
    to: another facing
    needs:
      - {that: unit is not in square, or: "<unit> is in square, and already faces every way."}
  hold: {title: A unit holds its ground}

victory:
  ends: side.percent_lost >= breaks_at
  major: side.units_left > major_odds * enemy.units_left
  results:
    broken:
      win: enemy.percent_lost >= breaks_at
      title: An army breaks
      text: "Victory to the <side> on turn <turn>: the enemy's army is broken."
      report: <loser> had lost too many units to fight on, and left the field to <winner>
    objectives:
      win: side.objectives > enemy.objectives
      title: Won on objectives
      text: Victory to the <side>, by <side.objectives> objective<s> to <enemy.objectives>.
      report: when the fighting stopped <winner> held <prizes>, and that was enough to win
    units:
      win: side.units_left > enemy.units_left
      title: Won on units
      text: Victory to the <side>, by <side.units_left> unit<s> left to <enemy.units_left>.
      report: neither army broke or held more of the ground, so the day went to <winner>, with more units left
    level:
      draw: yes
      title: Level at the end
      text: Neither side has more objectives or more units, and the battle is drawn.

tallies:
  shots: Shots in a game.
  charges: Charges in a game.
  flank_charges: Charges in the flank or rear in a game.
