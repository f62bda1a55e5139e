rulebook: Oath and Axe
about: >-
  Raids and feuds of the Dark Ages, on squares. Men obey when they feel like it, and one who does not ends your turn.
  Fights are handfuls of dice, and a band that is hurt may lose heart before it loses many men.
credit: Our own rules, in the manner of the large-skirmish games of Daniel Mersey.

board: {cells: squares, zones_of_control: yes, look: tapestry, table: {columns: 12}}

settings:
  turns: 12
  breaks_at: {is: 60%, from: 10, label: breaking point, help: A side that has lost this share of its figures flees the field.}
  obey_dice: {is: 2d6, label: dice to obey, help: What a band throws to obey an order.}
  heart_dice: {is: 2d6, label: dice for heart, help: What a band throws when it has lost figures.}
  lord_range: {is: 3, from: 1, to: 12, label: reach of a lord's voice, help: A band this near its lord adds 1 to obey and to take heart.}
  plunder: {is: 12, from: 1, label: points to win, help: "As its turn closes, a side scores a point for each objective that it holds."}

types_have:
  figures: {is: 8, from: 1, to: 24, help: Its figures.}
  move: {is: 2, to: 6, help: The squares in its move.}
  obeys: {is: 6+, from: 2, to: 12, label: obedience, help: What it needs to carry out an order.}
  strikes: {is: 5+, from: 2, to: 6, label: skill, help: What each of its dice needs in a fight.}
  range: {is: 0, to: 12, help: How far it shoots. With 0 it does not.}
  armour: {is: 5+, from: 2, to: 7, help: What cancels a hit on it. At 7 nothing does.}
  heart: {is: 5+, from: 2, to: 12, help: What it needs to stand after losing figures.}
  fierce: {is: no, help: Whether it adds 1 to obey an order to attack and to each die when it does.}
  shields: {is: no, label: forms a shieldwall, says: can form a shieldwall, help: Whether it can lock shields.}
  lord: {is: no, label: the lord's own, says: is the lord's own band, help: Whether its lord is with it.}

ground_has:
  cover: {is: no, label: gives cover, says: gives cover, help: Whether a band in it adds 1 to its saves.}
  heavy: {is: no, label: heavy going, help: Whether it costs two squares of a move.}

types:
  hearthguard: {figures: 6, obeys: 5+, strikes: 4+, armour: 4+, heart: 4+, shields: yes, lord: yes, icon: helm}
  warriors:    {figures: 8, obeys: 5+, strikes: 5+, shields: yes, icon: shield}
  berserkers:  {figures: 6, obeys: 6+, strikes: 4+, armour: 6+, heart: 4+, fierce: yes, icon: axe}
  levy:        {figures: 10, obeys: 6+, strikes: 6+, armour: 6+, heart: 6+, shields: yes, icon: spear}
  bowmen:      {figures: 6, obeys: 6+, strikes: 6+, range: 4, armour: 7+, heart: 6+, icon: longbow}
  riders:      {figures: 4, move: 4, obeys: 5+, strikes: 4+, fierce: yes, icon: horse}

terrain:
  open:     {symbol: ".", look: open}
  track:    {symbol: r, look: road}
  woods:    {symbol: w, look: woods, heavy: yes, cover: yes, blocks_sight: yes}
  hill:     {symbol: h, look: hills, blocks_sight: yes, cover: yes}
  pasture:  {symbol: p, look: fields}
  steading: {symbol: v, look: village, stops: yes, cover: yes, blocks_sight: yes}
  fen:      {symbol: m, look: marsh, stops: yes}
  water:    {symbol: "~", look: river, impassable: yes}
  causeway: {symbol: "=", look: wooden bridge}
  ford:     {symbol: f, look: ford, stops: yes}

markers:
  wavering: {look: shaken, help: Whether it has lost heart. It can do nothing but rally.}
  shieldwall: {look: overwatch, label: in a shieldwall, help: Whether its shields are locked. It adds 1 to its saves until it moves.}

units:
  strength: {full: type.figures, has: figures}
  step_cost: [{if: ground.heavy, is: 2}, {is: 1}]

terms:
  in_earshot:
    is: type.lord or any friends within lord_range of unit where other.lord
    means: it is the lord's own band, or within <lord_range> squares of that
  halved: {is: 2 * unit.strength <= type.figures, says: is at half strength, means: it has lost half its figures or more}
  blows: {is: "unit.strength / 2 + 2", means: "2, and 1 more for every two of its figures"}
  guard:
    is: [{if: ground.cover or unit.shieldwall, is: type.armour - 1}, {is: type.armour}]
    means: its armour, made 1 easier by cover or a shieldwall

turn:
  activation:
    by: a throw to obey
    dice: obey_dice
    need: type.obeys
    failure: ends the turn
    modifiers:
      - {if: in_earshot, add: 1, text: lord}
      - {if: type.fierce and order is attack, add: 1, text: fierce}
  closes:
    - {score: side.objectives}

orders:
  move:
    moves: type.move
    needs: [{that: unit is not wavering, or: <unit> is wavering. It must rally first.}]
    steps: [{clear: shieldwall}]

  attack:
    title: Attacking
    report: {did: fell on|hewed at, as: the onset of}
    at: an enemy
    moves: type.move
    needs: [{that: unit is not wavering, or: <unit> is wavering. It must rally first.}]
    steps:
      - {clear: shieldwall}
      - dice: d6
        label: blows
        how_many: blows
        need: type.strikes
        name: wounds dealt
        modifiers: [{if: type.fierce, add: 1, text: fierce, title: A fierce charge}]
        save: {need: target.guard}
      - dice: d6
        piece: target
        label: blows
        how_many: target.blows
        need: target.strikes
        name: wounds taken
        modifiers: [{if: target is wavering, subtract: 1, text: wavering, title: Fighting while wavering}]
        save: {need: unit.guard}
      - {piece: target, do: suffer, with: {losses: wounds dealt}}
      - {do: suffer, with: {losses: wounds taken}}

  shoot:
    words: shoot at
    title: Shooting
    count: volleys
    report: {did: shot at|loosed at, as: arrows from}
    at: an enemy
    range: type.range
    needs:
      - {that: type.range > 0, or: "<unit> cannot shoot: <type> never do."}
      - {that: unit is not wavering, or: <unit> is wavering. It must rally first.}
    steps:
      - {dice: d6, label: arrows, how_many: blows, need: 5+, save: {name: wounds, need: target.guard}}
      - {piece: target, do: suffer, with: {losses: wounds}}

  brace:
    help: Lock a band's shields, which adds 1 to its saves until it moves or attacks.
    words: lock shields
    title: Locking shields
    needs:
      - {that: type.shields, or: "<unit> cannot form a shieldwall: <type> never do."}
      - {that: unit is not wavering, or: <unit> is wavering. It must rally first.}
      - {that: not unit.shieldwall, or: <unit> has its shields locked already.}
    steps: [{mark: shieldwall}]

  rally:
    help: Put heart back into a band that is wavering.
    title: Rallying
    needs: [{that: unit is wavering, or: <unit> is not wavering.}]
    steps: [{clear: wavering}]

procedures:
  suffer:
    takes: {losses: a number}
    steps:
      - {lose: losses}
      - if: any losses
        dice: heart_dice
        label: heart
        need: type.heart
        modifiers:
          - {subtract: losses, text: just lost}
          - {if: halved, subtract: 1, text: half gone, title: Taking heart at half strength}
          - {if: in_earshot, add: 1, text: lord}
        fail:
          - {if: unit is wavering, remove: yes, text: "<unit> has had enough, and flees the field."}
          - {else: , mark: wavering, clear: shieldwall, retreat: 1}

victory:
  ends: side.percent_strength_lost >= breaks_at or side.points >= plunder
  major: side.strength >= 2 * enemy.strength
  results:
    rout:
      win: enemy.percent_strength_lost >= breaks_at
      title: A side flees
      text: "Victory to the <side> on turn <turn>: the enemy has fled."
      report: too many of <loser> had fallen, and the rest fled before <winner>
    plunder:
      win: side.points > enemy.points
      title: Won on points
      text: Victory to the <side>, by <side.points> point<s> to <enemy.points>.
      report: by then <winner> had had the better of the ground, and of the day
    survivors:
      win: side.percent_strength_lost < enemy.percent_strength_lost
      title: Won on losses
      text: Victory to the <side>, who have lost the smaller share of their men.
      report: the day went to <winner>, with the lighter losses

tallies:
  attacks: Attacks in a game.
  volleys: Volleys in a game.
