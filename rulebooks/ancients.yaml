rulebook: Shield and Chariot
about: >-
  Battle lines of the ancient world, on squares. A general has few orders to give, so an army moves in groups. Lines
  that meet push each other back until one is overlapped, and breaks.
credit: Our own rules, in the manner of the element games that began with De Bellis Antiquitatis.

board: {cells: squares, facing: yes, zones_of_control: yes, look: classical, table: {columns: 12}}

settings:
  turns: 14
  breaks_at: {is: 50%, from: 10, label: breaking point, help: An army that has lost this share of its units is beaten.}
  command_die: {is: d6, help: What a side throws for its command points.}
  general_adds: {is: 2, to: 6, label: points for having a general, help: Added to that throw while a general is on the field.}
  command_range: {is: 4, from: 1, to: 12, help: An order costs twice as much farther than this from a general.}
  fight_die: {is: d6, help: What each unit throws in a fight.}
  flank_costs: {is: 2, to: 6, label: penalty for a flank attack, help: Taken from a unit that is attacked in the flank or rear.}
  rough_costs: {is: 2, to: 6, label: penalty in bad going, help: Taken from all but nimble troops in bad going.}

types_have:
  class:
    is: swords
    one_of: [swords, spears, warriors, light, horse, beasts]
    says: is
    help: The row and the column that it has in the table of factors.
  move: {is: 2, to: 6, help: The squares in its move.}
  range: {is: 0, to: 6, help: How far it shoots. With 0 it does not.}
  nimble: {is: no, help: Whether it moves and fights freely in bad going.}
  impetuous: {is: no, help: Whether it follows up when it wins a fight.}
  general: {is: no, label: a general, help: "Whether it carries a general, who gives orders and adds 1 in a fight."}

ground_has:
  rough: {is: no, label: bad going, help: Whether it slows and hinders all but nimble troops.}
  high: {is: no, label: high ground, says: is high, help: Whether a unit on it adds 1 against an enemy below.}
  bank: {is: no, label: a river bed, help: Whether a unit that fights from it takes 1 off.}

types:
  legionaries: {class: swords, icon: shield}
  spearmen:    {class: spears, icon: spear}
  tribesmen:   {class: warriors, nimble: yes, impetuous: yes, icon: axe}
  slingers:    {class: light, range: 2, nimble: yes, icon: sling}
  horsemen:    {class: horse, move: 3, icon: horse}
  chariots:    {class: horse, move: 3, impetuous: yes, icon: chariot}
  elephants:   {class: beasts, impetuous: yes, icon: elephant}
  general:     {class: horse, move: 3, general: yes, icon: crown}

terrain:
  open:    {symbol: ".", look: open}
  scrub:   {symbol: s, look: rough, rough: yes}
  woods:   {symbol: w, look: woods, rough: yes, blocks_sight: yes}
  hill:    {symbol: h, look: hills, high: yes, blocks_sight: yes}
  village: {symbol: v, look: village, rough: yes, stops: yes, blocks_sight: yes}
  fort:    {symbol: k, look: keep, high: yes, stops: yes, blocks_sight: yes}
  river:   {symbol: "~", look: river, impassable: yes}
  ford:    {symbol: f, look: ford, bank: yes}

units:
  step_cost: [{if: ground.rough and not type.nimble, is: 2}, {is: 1}]
  drawn_as: {by: type.class, light: open order, horse: mounted, beasts: mounted, others: line}

terms:
  factor:
    by: type.class
    against: target.class
    columns:  [swords, spears, warriors, light, horse, beasts]
    swords:   [5,      5,      5,        4,     4,     3]
    spears:   [4,      5,      5,        4,     6,     5]
    warriors: [5,      4,      4,        4,     3,     3]
    light:    [2,      2,      2,        3,     2,     5]
    horse:    [4,      3,      4,        5,     4,     2]
    beasts:   [5,      4,      5,        2,     6,     4]
  overlaps:
    is: friends beside target where other.facing is target.facing and other is not behind target and no enemies beside other
    means: the number of units on either side of its opponent that face the same way and have no enemy beside them
  flanked: {is: any enemies beside unit where other is not in front of unit, means: an enemy is beside its flank or rear}
  hindered: {is: ground.rough and not type.nimble}
  uphill: {is: ground.high and not target.ground.high, means: it is on high ground and its opponent is not}
  in_command: {is: type.general or any friends within command_range of unit where other.general}
  locked: {is: any enemies beside unit where other is straight ahead of unit, means: an enemy is straight ahead of it}
  led: {is: any friends where other.general, says: has a general, means: one of its generals is on the field}

turn:
  activation:
    by: command points
    dice: command_die
    modifiers: [{if: led, add: general_adds, text: general}]
    cost: [{if: in_command, is: 1}, {is: 2}]
    groups: yes

orders:
  move:
    moves: type.move
    needs:
      - that: not locked or type.class is light or horse
        or: <unit> is locked in a fight, and only light troops and horse can break off.
    then: [face]
  face:
    help: Turn a unit. It is free for one that has just moved.
    title: Turning on the spot
    to: another facing
    needs: [{that: not locked, or: <unit> is locked in a fight.}]

  shoot:
    words: shoot at
    title: Shooting
    count: shots
    report: {did: shot at|pelted, as: stones from}
    at: an enemy
    range: type.range
    needs:
      - {that: type.range > 0, or: "<unit> cannot shoot: <type> never do."}
      - {that: no enemies beside target, or: <target> is already at close quarters., rule: the target has none of its enemies beside it}
    steps:
      - dice: fight_die
        label: shooting
        modifiers: [{add: 4, text: missiles}]
        against: {modifiers: [{add: target.factor, text: <target.type>}]}
        win: {piece: target, do: give way, with: {doubled: ours >= 2 * theirs}}

  fight:
    when: the turn closes
    title: Fighting
    report: {did: fought|pressed, as: the onset of}
    at: an enemy
    steps:
      - dice: fight_die
        label: the fight
        modifiers:
          - {add: factor, text: <type>}
          - {if: type.general, add: 1, text: leadership}
          - {if: uphill, add: 1, title: Fighting from higher ground}
          - {subtract: overlaps, text: overlapped, title: Being overlapped}
          - {if: flanked, subtract: flank_costs, title: Being attacked in the flank}
          - {if: hindered, subtract: rough_costs, text: bad going, title: Fighting in bad going}
          - {if: ground.bank, subtract: 1, text: in the river}
          - {at_least: 1}
        against: alike
        win:
          - {piece: target, do: give way, with: {doubled: ours >= 2 * theirs}}
          - {if: type.impetuous, follow_up: yes}
        lose: {do: give way, with: {doubled: theirs >= 2 * ours}}

procedures:
  give way:
    takes: {doubled: yes or no}
    steps:
      - if: not doubled
        retreat: 1
        way: straight back
        title: Recoiling
        text: <unit> recoils to <unit.place>.
        if_trapped: {if: flanked, remove: yes}
      - else_if: type.class is light and target.class is swords or spears
        retreat: 2
        way: straight back
        event: flight
        title: Light troops run
        text: <unit> runs, as far as <unit.place>.
        if_trapped: remove
      - {else: , remove: yes, text: "<unit> is doubled, and destroyed.", count: doublings}

victory:
  ends: side.percent_lost >= breaks_at
  major: side.units_lost * 2 <= enemy.units_lost
  results:
    broken:
      win: enemy.percent_lost >= breaks_at
      title: An army breaks
      text: "Victory to the <side> on turn <turn>: the enemy's line has broken."
      report: <loser> had lost too much of the line to stand, and left the field to <winner>
    objectives:
      win: side.objectives > enemy.objectives
      title: Won on objectives
      text: Victory to the <side>, by <side.objectives> objective<s> to <enemy.objectives>.
      report: at dusk <winner> held <prizes>, and that was enough to win
    losses:
      win: side.units_lost < enemy.units_lost
      title: Won on losses
      text: Victory to the <side>, who lost <side.units_lost> unit<s> to the enemy's <enemy.units_lost>.
      report: neither line broke, so the day went to <winner>, with the lighter losses

tallies:
  shots: Shots in a game.
  fights: Fights in a game.
  doublings: Units destroyed by being doubled in a game.
