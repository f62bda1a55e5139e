# Your own rules. Change anything: a mistake is shown where it is, and the rules sheet follows what you write.
rulebook: New rules
about: A battle between spearmen, men-at-arms, archers and horsemen.

board:
  cells: squares
  # A move ends as soon as the unit is beside an enemy.
  zones_of_control: yes
  # Without a scenario, these rules are played by two equal armies, on a table with terrain and three objectives.
  trial: a battlefield

# Numbers that a scenario can change, and that the lab can try.
settings:
  turns: {is: 12, help: The battle stops after this many turns.}

# What every type of troops has, and its value for a type that does not say.
types_have:
  stamina: {is: 6, from: 1, to: 20, label: strength, help: The strength that it starts with.}
  move: {is: 2, to: 6, help: How far it moves.}
  range: {is: 0, to: 12, help: How far it shoots. With 0 it does not.}
  melee: {is: +0, from: -3, to: 3, label: fighting bonus, help: Added when it fights hand to hand.}
  armoured: {is: no, help: Whether it is harder to hurt.}

# The same for every kind of ground.
ground_has:
  cover: {is: no, label: gives cover, says: gives cover, help: Whether a unit in it is harder to hurt.}
  high: {is: no, label: high ground, says: is high, help: "Whether a unit on it sees over others, and is harder to attack from below."}

types:
  men-at-arms: {move: 1, melee: 1, armoured: yes, icon: helm}
  spearmen:    {icon: spear}
  archers:     {stamina: 4, range: 4, melee: -2, icon: longbow}
  horsemen:    {stamina: 4, move: 3, melee: 1, icon: horse}

terrain:
  open:    {symbol: ".", look: open}
  woods:   {symbol: w, look: woods, cover: yes, stops: yes, blocks_sight: yes}
  hill:    {symbol: h, look: hills, high: yes, blocks_sight: yes}
  village: {symbol: v, look: village, cover: yes, blocks_sight: yes}
  river:   {symbol: "~", look: river, impassable: yes}
  ford:    {symbol: f, look: ford, stops: yes}

units:
  strength: {full: type.stamina, has: strength}
  sees_over_units: ground.high

# Phrases with names, for the rules below to use.
terms:
  sheltered:
    is: ground.cover or type.armoured
    means: it is in cover or armoured
  defended:
    is: sheltered or (ground.high and not target.ground.high)
    says: is well defended
    means: it is in cover, armoured, or on higher ground than its opponent

turn:
  # Each turn the sides throw a die, and the higher goes first.
  first: {dice: d6}

# What a unit can be told to do.
orders:
  move:
    moves: type.move

  shoot:
    words: shoot at
    title: Shooting
    count: shots
    at: an enemy
    range: type.range
    needs:
      - {that: type.range > 0, or: "<unit> cannot shoot: <type> never do."}
    steps: []

  fight:
    help: Move next to an enemy, and fight it.
    title: Fighting
    count: fights
    at: an enemy
    moves: type.move
    steps: []

# Steps with a name, which the orders above use.
procedures:
  suffer: []

victory: {}

# What the lab counts.
tallies:
  shots: Shots in a game.
  fights: Fights in a game.
