# A small game to build on. Change anything: a mistake is shown with its line, and the rules sheet follows what you write.
rulebook: A first game
about: Foot, archers and horse on a grid of squares. A unit moves, shoots or fights, and four hits remove it.

board:
  cells: squares # or hexes

# Numbers that a scenario can change, and that the lab can try.
settings:
  turns: {is: 12, help: "After this many turns, the side with more objectives wins, or else the one with more units."}

# What every type of troops has, and its value for a type that does not say.
types_have:
  move: {is: 1, to: 6, help: The squares in its move.}
  range: {is: 0, to: 12, help: How far it shoots. With 0 it does not.}
  fight: {is: 0, from: -3, to: 3, label: fighting modifier, help: Added to its throw when it fights.}
  hits: {is: 4, from: 1, label: hits to remove, help: The hits that remove it.}

# The same for every kind of ground.
ground_has:
  cover: {is: no, label: gives cover, says: gives cover, help: Whether it takes 1 from a throw against a unit in it.}

types:
  foot:    {move: 1, fight: 1, icon: swords}
  archers: {move: 1, range: 3, fight: -1, icon: longbow}
  horse:   {move: 2, icon: horse}

terrain:
  open:  {symbol: ".", look: open}
  woods: {symbol: w, look: woods, cover: yes, stops: yes, blocks_sight: yes}
  town:  {symbol: t, look: town, cover: yes, blocks_sight: yes}
  river: {symbol: "~", look: river, impassable: yes}
  ford:  {symbol: f, look: ford, stops: yes}

units:
  strength: {full: type.hits, takes: hits}

# Each unit is given one of these in its side's turn.
orders:
  move:
    moves: type.move

  shoot:
    words: shoot at
    count: shots
    at: an enemy
    range: type.range
    needs:
      - {that: type.range > 0, or: "<unit> cannot shoot: <type> never do."}
    steps:
      - dice: d3
        harms: target
        modifiers:
          - {if: target.ground.cover, subtract: 1, text: cover}

  fight:
    count: fights
    at: an enemy
    moves: type.move
    steps:
      - dice: d3
        harms: target
        modifiers:
          - {add: type.fight, text: <type>}
          - {if: target.ground.cover, subtract: 1, text: cover}

  hold: {title: A unit holds its ground}

# The first result that fits is the one.
victory:
  ends: side.units_left = 0
  results:
    wiped out: {win: enemy.units_left = 0}
    objectives: {win: side.objectives > enemy.objectives}
    units: {win: side.units_left > enemy.units_left}
    level: {draw: yes}

# What the lab counts.
tallies:
  shots: Shots in a game.
  fights: Fights in a game.
