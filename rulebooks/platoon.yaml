rulebook: Hedgerow 1944
about: >-
  A platoon and a few tanks a side in Normandy, on squares with diagonals. Nobody knows who moves next. Fire seldom
  kills men in cover, but it pins them, and a pinned squad can be rushed.
credit: Our own rules, in the manner of the games that draw order dice from a bag.

board: {cells: squares, diagonals: yes, facing: yes, look: staff, defences: earthworks, table: {columns: 12}}

settings:
  turns: 9
  breaks_at: {is: 60%, from: 10, label: breaking point, help: A side that has lost this share of its units pulls out.}
  hit_need: {is: 4+, from: 2, to: 6, label: throw to hit, help: What each die of fire needs.}
  kill_need: {is: 3+, from: 2, to: 6, label: throw to save a man, help: What cancels a hit on men.}
  leader_range: {is: 3, to: 12, label: reach of a leader, help: A unit this near a leader adds 1 to rally.}

types_have:
  men: {is: 4, from: 1, to: 12, label: strength, help: "Its pairs of men or, for a tank, the damage that wrecks it."}
  move: {is: 1, to: 6, help: The squares in its move. It may double that and not fire.}
  range: {is: 4, to: 12, help: How far it fires.}
  fire: {is: 3, to: 12, label: dice against men, help: The dice that it throws at men.}
  punch: {is: 0, to: 9, help: Added to its throw to pierce armour. With 0 it cannot.}
  armour: {is: 0, to: 12, help: What it takes to pierce it from the front. With 0 it is not a tank.}
  nerve: {is: 3+, from: 2, to: 6, label: throw to rally, help: What it needs on a d6 to rally.}
  heavy: {is: no, label: crew-served, help: Whether it cannot move and fire in one turn.}
  indirect: {is: no, label: needs no sight, says: needs no sight, help: Whether it fires over everything.}
  leader: {is: no, label: a leader, help: Whether it helps those near it to rally.}

ground_has:
  restricted: {label: closed to tanks}
  cover: {is: 0, to: 2, help: "Any cover takes 1 from fire at men, and 2 also adds 1 to their saves."}

types:
  rifle squad:   {men: 4, fire: 4, icon: steel-helmet}
  platoon HQ:    {men: 2, fire: 2, range: 3, nerve: 2+, leader: yes, icon: commander}
  machine gun:   {men: 2, range: 6, fire: 6, heavy: yes, icon: machine-gun}
  mortar:        {men: 2, range: 9, fire: 2, heavy: yes, indirect: yes, icon: mortar}
  rocket team:   {men: 2, range: 2, fire: 1, punch: 5, icon: heavy-weapon}
  anti-tank gun: {men: 2, range: 8, fire: 1, punch: 5, heavy: yes, icon: anti-tank-gun}
  tank:          {men: 2, move: 2, range: 6, fire: 4, punch: 4, armour: 8, icon: tank}
  half-track:    {men: 2, move: 2, range: 5, fire: 4, armour: 6, icon: half-track}

terrain:
  open:     {symbol: ".", look: open}
  lane:     {symbol: r, look: road}
  hedges:   {symbol: e, look: fields, cover: 1, stops: yes}
  orchard:  {symbol: w, look: woods, cover: 1, blocks_sight: yes, stops: yes}
  rise:     {symbol: h, look: hills, blocks_sight: yes}
  houses:   {symbol: t, look: town, cover: 2, blocks_sight: yes, stops: yes, restricted: yes}
  ruins:    {symbol: u, look: ruins, cover: 1, stops: yes}
  river:    {symbol: "~", look: river, impassable: yes}
  bridge:   {symbol: b, look: stone bridge}
  shallows: {symbol: f, look: ford, stops: yes, restricted: yes}

markers:
  pinned: {help: "Whether it is pinned. It cannot move or assault, and fires half its dice."}
  moved: {until: its turn ends, says: has moved}

units:
  strength: {full: type.men, has: strength}
  all_round: type.armour = 0
  enters_restricted: type.armour = 0
  drawn_as: [{if: type.armour > 0, is: vehicles}, {if: type.heavy, is: battery}, {is: open order}]

terms:
  armoured: {is: type.armour > 0, says: is a vehicle}
  shelter:
    is: [{if: unit is in earthworks, is: "max(ground.cover, 1)"}, {is: ground.cover}]
    means: the cover of its ground, and at least 1 in earthworks
  ready:
    is: not (type.heavy and unit.moved)
    says: is ready to fire
    means: it is not a crew-served weapon that has moved

turn:
  activation: {by: a bag, tokens: sides}

orders:
  move:
    help: Move a unit, which may then fire.
    moves: type.move
    needs: [{that: unit is not pinned, or: <unit> is pinned. It must rally first.}]
    steps: [{mark: moved}]
    then: [fire, engage]

  dash:
    help: "Move a unit twice as far, with no fire."
    title: Dashing
    moves: 2 * type.move
    needs:
      - {that: unit is not pinned, or: <unit> is pinned. It must rally first.}
      - {that: not type.heavy, or: A crew-served weapon cannot dash.}
      - {that: distance from start > type.move, or: That is near enough for a move., rule: it goes farther than its move}

  fire:
    help: Fire at men.
    words: fire at
    title: Firing at men
    count: bursts
    report: {did: fired on|raked, as: fire from}
    at: an enemy
    range: type.range
    arc: no
    sight: not type.indirect
    needs:
      - {that: ready, or: <unit> cannot move and fire in one turn.}
      - {that: target is not armoured, or: <target> is a vehicle. Engage it instead.}
    steps:
      - dice: d6
        how_many: type.fire
        need: hit_need
        modifiers:
          - {if: unit is pinned, divide: 2, to: dice, text: pinned, title: Firing while pinned}
          - {if: unit.moved, subtract: 1, text: moved, title: Firing on the move}
          - {if: target.shelter > 0, subtract: 1, text: cover, title: Firing at men in cover}
          - {if: distance = 1, add: 1, text: point blank, title: Firing at point blank}
        harms: target
        save: {name: wounds, need: kill_need, modifiers: [{if: target.shelter > 1, add: 1, text: hard cover}]}
      - {if: hits >= 2 or any wounds, piece: target, mark: pinned}

  engage:
    help: Fire at a vehicle.
    title: Firing at a vehicle
    count: shells
    report: {did: engaged|put a round into, as: a round from}
    at: an enemy
    range: type.range
    arc: no
    needs:
      - {that: type.punch > 0, or: <unit> has nothing that will pierce armour.}
      - {that: ready, or: <unit> cannot move and fire in one turn.}
      - {that: target is armoured, or: <target> is not a vehicle. Fire at it instead.}
    steps:
      - dice: d6
        label: piercing
        modifiers:
          - {add: type.punch, text: punch}
          - {subtract: target.armour, text: armour}
          - {if: unit is not in front of target, add: 2, text: flank, title: A shot at the side or rear}
          - {if: unit.moved or unit is pinned, subtract: 1, text: hurried}
        table:
          - {on: 0, piece: target, mark: pinned}
          - {on: 1, piece: target, lose: 1, mark: pinned}
          - {on: 2+, piece: target, remove: yes, text: <target> is knocked out.}

  assault:
    title: Assaulting
    report: {did: stormed|rushed, as: an assault by}
    at: an enemy
    moves: type.move
    arc: no
    needs:
      - {that: unit is not pinned, or: <unit> is pinned. It must rally first.}
      - {that: not armoured and not type.heavy, or: Only men on their feet can assault., rule: it is neither a vehicle nor crew-served}
      - {that: target is not armoured, or: Men cannot assault a vehicle.}
    steps:
      - dice: d6
        modifiers: [{add: unit.strength, text: strength}]
        against:
          modifiers:
            - {add: target.strength, text: strength}
            - {if: target is pinned, subtract: 3, text: pinned, title: Assaulting men who are pinned}
            - {else_if: target.shelter > 0, add: 1, text: cover}
        win:
          - {piece: target, lose: 2, retreat: 1, if_trapped: {piece: target, remove: yes, text: <target> surrenders.}}
          - follow up
        lose: {lose: 1, mark: pinned}

  rally:
    help: Try to get a pinned unit moving again.
    title: Rallying
    needs: [{that: unit is pinned, or: <unit> is not pinned.}]
    steps:
      - dice: d6
        need: type.nerve
        modifiers:
          - {if: any friends within leader_range of unit where other.leader, add: 1, text: leader, title: A leader is near}
        pass: {clear: pinned}

victory:
  ends: side.percent_lost >= breaks_at
  major: side.units_left >= 2 * enemy.units_left
  results:
    broken:
      win: enemy.percent_lost >= breaks_at
      title: A side pulls out
      text: "Victory to the <side> on turn <turn>: the enemy has pulled out."
      report: <loser> had lost too much to stay, and left the ground to <winner>
    objectives:
      win: side.objectives > enemy.objectives
      title: Won on objectives
      text: Victory to the <side>, by <side.objectives> objective<s> to <enemy.objectives>.
      report: at last light <winner> held <prizes>, and that was enough to win
    losses:
      win: side.percent_strength_lost < enemy.percent_strength_lost
      title: Won on losses
      text: Victory to the <side>, who have lost the smaller share of their strength.
      report: the day went to <winner>, with the lighter losses

tallies:
  bursts: Bursts of fire at men in a game.
  shells: Shots at vehicles in a game.
  assaults: Assaults in a game.
