format: 1
rules: campaign
title: Rim Worlds
about: >-
  The robots have overrun Kestrel, last of the rim worlds, and two of its domes still hold out. Land your companies,
  find which of the signals on the ash plains are real, and hold more of its stations after 16 days.
credit: >-
  Battles are after the rules on the blog "Grid based wargaming - but not always" (April 2017). The campaign, its
  world, its units and its commanders are our own fiction.

settings:
  battle:
    extends: outpost
    settings:
      turns: 8
      terrain:
        station:  {symbol: t, look: town, cover: hard}
        ridge:    {symbol: h, look: hills, cover: none, stops: no}
        channel:  {symbol: "~", look: river, cover: none, blocks_sight: no, impassable: yes}
        causeway: {symbol: "=", look: stone bridge, cover: none, stops: no, blocks_sight: no}

  turns: 16
  turn_name: day
  tie: battles
  baggage_name: supply crawler
  most_units: 12
  bridge_crossings: 3
  ford_crossings: 4

  rosters: yes
  service: {replacements_every: 3}
  characters: yes
  map_fog: yes
  supply: yes
  foraging: {range: 5}
  siege: {room: 4}
  missions: yes

  # Each kind of hex, and the features on the table when a battle is fought there.
  terrain:
    ash plain:     {symbol: ".", look: open, features: {craters: {count: 4, size: 1}, woods: {count: 2}, ridge: {count: 1}}}
    fungus forest: {symbol: w, look: woods, features: {woods: {count: 6}, craters: {size: 1}}}
    highlands:     {symbol: "^", look: hills, features: {ridge: {count: 3}, crags: {count: 3, size: 1}, craters: {count: 2}}}
    crater field:  {symbol: c, look: craters, features: {craters: {count: 6}, ruins: {size: 1}}}
    station:       {symbol: t, look: town, features: {ruins: {count: 3, size: 1}, station: {size: 1}, craters: {count: 2}}}
    dome:          {symbol: d, look: bunker, features: {bunker: {count: 2, size: 1}, craters: {count: 3}}}
    acid lake:     {symbol: "~", look: sea, impassable: yes}

  # A hex is named by its column and row, from 0101 at the top left. Even columns sit half a hex lower.
  board: hexes
  style: future
  map:
    - "~ ~ w . . ^ ^ . w w ^"
    - "~ . . t . ^ . . d . ."
    - ". . w . . t . c . . ."
    - "t . . c . . . . w . d"
    - ". . . . . t . . . . ."
    - "w . d . w . . t . c ."
    - "w w . . ^ ^ . . . ~ ~"

  places:
    Drop Zone: 0104
    Beacon Relay: 0402
    Halo Dome: 0306
    Cinder Mine: 0603
    Ion Works: 0605
    Vesper Dome: 0902
    Onyx Well: 0806
    The Foundry: 1104

  rivers:
    Long Rift:
      sides: [0501-0601, 0502-0601, 0502-0602, 0503-0602, 0503-0603, 0504-0603, 0504-0604, 0505-0604]
      bridges: [0503-0603]
      fords: [0502-0601]

  fortresses: [Halo Dome, Vesper Dome, The Foundry]

  armies:
    Troopers:
      icon: trooper
      prowess: 130%  # for the opponent's reckoning: they do better than their numbers suggest
      elements:
        First Company:
          square: Drop Zone
          baggage: yes
          regiments:
            Company Command: {type: command squad, grade: veteran}
            Red Squad:       {type: rifle squad}
            Blue Squad:      {type: rifle squad}
            Breachers:       {type: assault squad}
            Gun Team:        {type: support team}
            Old Reliable:    {type: walker}
        Recon Company:
          square: 0202
          regiments:
            Pathfinders:     {type: veteran scouts}
            Ghosts:          {type: scouts}
            Green Squad:     {type: rifle squad}
            Long Toms:       {type: support team}
        Second Wave:
          square: Drop Zone
          enters: 5
          regiments:
            Gold Squad:      {type: rifle squad, grade: raw}
            Grey Squad:      {type: rifle squad, grade: raw}
            Iron Maiden:     {type: walker}
        Vesper Garrison:
          square: Vesper Dome
          regiments:
            Dome Guard:      {type: rifle squad}
            Colony Militia:  {type: scouts, grade: raw}
        Halo Garrison:
          square: Halo Dome
          regiments:
            Miners:          {type: scouts, grade: raw}
            Halo Guard:      {type: rifle squad, grade: raw}
      commanders: [Major Okoro, Captain Lindqvist, Captain Reyes, Warden Tamura, Foreman Bright, Lieutenant Adair]
      characters: {Captain Lindqvist: bold}
      depots: [Drop Zone, Halo Dome, Vesper Dome]
      holds: [Drop Zone, Halo Dome, Vesper Dome]
      goals: &goals
        stations: {kind: hold, places: [Beacon Relay, Cinder Mine, Ion Works, Onyx Well]}
        strongholds: {kind: hold, places: [Drop Zone, Halo Dome, Vesper Dome, The Foundry], points: 2}
        victories: {kind: win, points: 0, major: 1}

    Robots:
      icon: robot
      elements:
        Prime Cohort:
          square: The Foundry
          baggage: yes
          regiments:
            Prime Overseers: {type: overseers, grade: veteran}
            Phalanx Alpha:   {type: warriors}
            Phalanx Beta:    {type: warriors}
            Phalanx Gamma:   {type: warriors}
            Phalanx Delta:   {type: warriors}
            Swarm One:       {type: drones}
            Swarm Two:       {type: drones}
            The Anvil:       {type: gun platform}
        Mine Cohort:
          square: Cinder Mine
          regiments:
            Mine Overseers:  {type: overseers}
            Phalanx Epsilon: {type: warriors}
            Phalanx Zeta:    {type: warriors}
            Phalanx Eta:     {type: warriors}
            Swarm Three:     {type: drones}
            Swarm Four:      {type: drones}
            The Hammer:      {type: gun platform}
        Well Cohort:
          square: Onyx Well
          regiments:
            Well Overseers:  {type: overseers}
            Phalanx Theta:   {type: warriors}
            Phalanx Iota:    {type: warriors}
            Phalanx Kappa:   {type: warriors, grade: raw}
            Swarm Five:      {type: drones}
            Swarm Six:       {type: drones, grade: raw}
            The Tongs:       {type: gun platform}
      commanders: [Archon Zero, Archon Seven, Archon Twelve, Archon Nineteen, Archon Forty]
      characters: {Archon Zero: steady}
      depots: [The Foundry, Cinder Mine]
      holds: [The Foundry, Beacon Relay, Cinder Mine, Ion Works, Onyx Well]
      goals: *goals

variants:
  open-map:
    about: There is no fog, so both sides know what every counter is.
    settings: {map_fog: no}
