rulebook: Khaki and Jezail
about: >-
  Small wars in the hills in the 1890s, on hexes. A unit that is hit must give ground or bleed, and the better it is the
  oftener it has the choice. An army that has bled enough will attack no more.
credit: Our own rules, in the manner of Bob Cordery's The Portable Wargame.

board: {cells: hexes, zones_of_control: yes, look: survey, defences: earthworks, table: {columns: 13, rows: 9, square: 4}}

settings:
  turns: 12
  exhausted_at:
    is: 40%
    from: 10
    label: point of exhaustion
    help: A side that has lost this share of its strength points stops attacking.
  initiative_die: {is: d6, help: What each side throws to go first.}
  fire_need: {is: 5+, from: 2, to: 9, label: throw to hit with fire, help: What a shot needs on a d6.}
  melee_need: {is: 4+, from: 2, to: 9, label: throw to hit in an assault, help: What a blow needs on a d6.}

types_have:
  points: {is: 4, from: 1, to: 9, label: strength points, help: Its strength points.}
  move: {is: 1, to: 6, help: The hexes in its move.}
  range: {is: 0, to: 12, help: How far it shoots. With 0 it does not.}
  shots: {is: 1, from: 1, to: 4, help: The dice that it throws when it fires.}
  shock: {is: +0, from: -3, to: 3, help: Added to its blows in an assault.}
  hillmen: {is: no, label: at home in the hills, help: "Whether it climbs crags, and crosses broken ground without stopping."}
  crewed: {is: no, label: a gun, help: "Whether it is a gun, which cannot move and fire in one turn, or assault."}

ground_has:
  restricted: {label: open only to hillmen}
  cover: {is: no, label: gives cover, says: gives cover, help: Whether it takes 1 from fire and blows at a unit in it.}
  high: {is: no, label: high ground, says: is high, help: "Whether a unit on it sees over others, and is harder to assault from below."}
  broken: {is: no, label: broken ground, help: Whether it costs two hexes of a move to all but hillmen.}

types:
  infantry:     {points: 4, move: 2, range: 3, icon: sun-helmet}
  sepoys:       {points: 4, move: 2, range: 3, icon: turban}
  lancers:      {points: 3, move: 3, shock: 1, icon: lance}
  machine gun:  {points: 2, range: 3, shots: 3, shock: -1, crewed: yes, icon: machine-gun}
  mountain gun: {points: 2, range: 6, shots: 2, shock: -1, crewed: yes, icon: field-gun}
  riflemen:     {points: 3, move: 2, range: 3, hillmen: yes, shock: -1, icon: rifle}
  swordsmen:    {points: 4, move: 2, shock: 1, hillmen: yes, icon: sabres}

terrain:
  open:    {symbol: ".", look: open}
  track:   {symbol: r, look: road}
  rocks:   {symbol: o, look: rough, broken: yes, cover: yes}
  scrub:   {symbol: w, look: woods, broken: yes, cover: yes, blocks_sight: yes}
  ridge:   {symbol: h, look: hills, broken: yes, high: yes, blocks_sight: yes}
  crags:   {symbol: "^", look: crags, restricted: yes, high: yes, cover: yes, blocks_sight: yes}
  village: {symbol: v, look: village, stops: yes, cover: yes, blocks_sight: yes}
  fort:    {symbol: k, look: keep, stops: yes, cover: yes, high: yes, blocks_sight: yes}
  river:   {symbol: "~", look: river, impassable: yes}
  ford:    {symbol: f, look: ford, stops: yes}

units_keep:
  quality:
    is: steady
    one_of: [raw, steady, veteran]
    in_army_list: yes
    says: is
    help: How well it takes a hit.

markers:
  moved: {until: its turn ends, says: has moved}

units:
  strength: {full: type.points, has: strength points}
  enters_restricted: type.hillmen
  sees_over_units: ground.high
  step_cost: [{if: ground.broken and not type.hillmen, is: 2}, {is: 1}]
  stars: {by: unit.quality, raw: 1, steady: 2, veteran: 3}

terms:
  grit: {by: unit.quality, raw: 5, steady: 4, veteran: 3}
  covered: {is: ground.cover or unit is in earthworks, says: is in cover}
  exhausted: side.percent_strength_lost >= exhausted_at

turn:
  first: {dice: initiative_die, ties: defender}
  activation: every unit

orders:
  move:
    moves: type.move
    needs:
      - that: not exhausted or unit.gap >= start.gap
        or: An exhausted army goes no nearer the enemy.
        rule: it ends no nearer the enemy, or its side is not exhausted
    steps: [{mark: moved}]
    then: [fire]

  fire:
    words: fire at
    title: Firing
    count: shots
    report: {did: fired on|sniped at, as: fire from}
    at: an enemy
    range: type.range
    needs:
      - {that: type.range > 0, or: "<unit> cannot fire: <type> never do."}
      - {that: not (type.crewed and unit.moved), or: A gun cannot move and fire in one turn., rule: it is not a gun that has moved}
    steps:
      - dice: d6
        how_many: type.shots
        need: fire_need
        modifiers:
          - {if: not unit.moved, add: 1, text: halted, title: Firing without moving}
          - {if: target is covered, subtract: 1, text: cover, title: Cover from fire}
          - {if: distance > 2, subtract: 1, text: long range, title: Firing at long range}
        pass: {piece: target, do: take a hit}

  assault:
    title: Assaulting
    report: {did: rushed|closed with, as: a rush by}
    at: an enemy
    moves: type.move
    needs:
      - {that: not exhausted, or: An exhausted army does not assault.}
      - {that: not type.crewed, or: A gun cannot assault.}
    steps:
      - dice: d6
        need: melee_need
        name: struck
        modifiers:
          - {add: type.shock, text: <type>}
          - {if: target is covered, subtract: 1, text: cover}
          - {else_if: target.ground.high and not ground.high, subtract: 1, text: uphill, title: Assaulting uphill}
      - dice: d6
        piece: target
        label: defence
        need: melee_need + 1
        name: struck_back
        modifiers: [{add: target.shock, text: <target.type>}]
      - {if: struck, piece: target, do: take a hit}
      - {if: struck_back, do: take a hit}
      - if: target is lost or target is not beside unit
        choose:
          press on: follow up
          stay:

procedures:
  take a hit:
    - dice: d6
      label: grit
      need: grit
      fail: {lose: 1}
      pass:
        choose:
          give ground: {retreat: 1, picked_by: owner, only_to: no enemies beside unit}
          stand: {lose: 1}

victory:
  ends: side.exhausted and enemy.exhausted
  results:
    objectives:
      win: side.objectives > enemy.objectives
      major: enemy.exhausted and not side.exhausted
      title: Won on objectives
      text: Victory to the <side>, by <side.objectives> objective<s> to <enemy.objectives>.
      report: when the firing died away <winner> held <prizes>
    exhaustion:
      win: enemy.exhausted and not side.exhausted
      major: yes
      title: An army is exhausted
      text: "Victory to the <side>: the enemy is spent."
      report: <loser> had no fight left, and the day went to <winner>
    strength:
      win: side.percent_strength_lost < enemy.percent_strength_lost
      title: Won on losses
      text: Victory to the <side>, who lost <side.percent_strength_lost>% of their strength to the enemy's <enemy.percent_strength_lost>%.
      report: the day went to <winner>, with the lighter losses

tallies:
  shots: Shots in a game.
  assaults: Assaults in a game.
