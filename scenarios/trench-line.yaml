format: 1
rules: campaign
title: The Trench Line
about: >-
  The Western Front, 1917-18. Three British divisions, with tanks, have twelve days to break through two lines of
  trenches to the villages behind. Whoever defends is always dug in, and the German counter-attack is on its way.
credit: >-
  The blog "Grid based wargaming - but not always" (2017) thinks of a campaign for these years, but gives no rules for
  it. This one is our design, and its map and commanders are fiction.

settings:
  battle:
    extends: meeting-columns
    settings:
      turns: 12
      breaks_at: 60%
      defender_digs: 3
      table: {columns: 8}
      # The period is this table. Nobody forms column.
      types:
        riflemen:      {range: 2, charges: always, charge: 1, icon: steel-helmet}
        stormtroopers: {arm: skirmishers, move: 2, range: 1, charges: always, charge: 2, hits: 12, icon: grenade}
        machine guns:  {range: 3, fire: 2, hits: 10, icon: machine-gun}
        mortars:       {arm: guns, range: 4, fire: -1, hits: 8, indirect: yes, icon: mortar}
        field guns:    {arm: guns, range: 10, fire: -1, hits: 8, indirect: yes, icon: field-gun}
        tanks:         {arm: vehicles, range: 2, fire: 1, charges: always, charge: 2, hits: 12, armoured: yes,
                        icon: early-tank}
        everything else: remove
      terrain:
        trenches: {symbol: z, look: trenches, cover: yes, stops: yes}
        craters:  {symbol: c, look: craters, cover: yes, stops: yes}
        ruins:    {symbol: u, look: ruins, cover: yes, stops: yes, blocks_sight: yes, all_round: yes}
        pillbox:  {symbol: p, look: bunker, cover: yes, stops: yes, all_round: yes}
      objectives: none
      defender: Germans
      armies:
        British:
          size: d4+5
          collection: [{type: riflemen, count: 4}, {type: machine guns, count: 1}, {type: mortars, count: 1},
                       {type: field guns, count: 2}, {type: tanks, count: 2}]
        Germans:
          size: d4+4
          collection: [{type: riflemen, count: 3}, {type: stormtroopers, count: 2}, {type: machine guns, count: 2},
                       {type: mortars, count: 1}, {type: field guns, count: 1}]
        everything else: remove

  turns: 12
  turn_name: day
  tie: battles
  baggage_name: supply column
  defences_name: fresh trenches
  defences_die: d3
  most_units: 9
  least_units: 4
  attrition_every: 4
  major_defeat_costs: 1

  terrain:
    open country: {symbol: ".", look: open, features: {hill: {count: 1}, woods: {count: 1}, craters: {size: 1}}}
    no man's land: {symbol: c, look: craters, features: {craters: {count: 5}, marsh: {count: 1}}}
    trenches:     {symbol: z, look: trenches, features: {trenches: {count: 2, size: 3}, craters: {count: 2}}}
    redoubt:      {symbol: p, look: bunker, features: {pillbox: {count: 2, size: 1}, trenches: {count: 2}}}
    wood:         {symbol: w, look: woods, features: {woods: {count: 3}, craters: {count: 2}}}
    ridge:        {symbol: "^", look: hills, features: {hill: {count: 3, size: 3}, craters: {count: 2}}}
    floods:       {symbol: m, look: marsh, features: {marsh: {count: 3}, craters: {count: 2}}}
    ruins:        {symbol: u, look: ruins, features: {ruins: {count: 3}, craters: {count: 2}}}
    railhead:     {symbol: t, look: town, helps: yes, features: {town: {count: 2}, hill: {count: 1}}}

  # The British are in the south, and attack northwards.
  map:
    - "w . . t . . ^ ^"
    - ". u . . . w u ."
    - "z z ^ z z z z m"
    - "z z z z p z z z"
    - "m c c c c c c c"
    - "z z z z z z z z"
    - ". w . . u . . w"

  places:
    Saint-Vaury: 0401
    Bois-Morel: 0202
    Flesquin: 0702
    Hill 90: 0303
    The Kessel: 0504
    Aubercourt: 0507

  rivers:
    Canal du Roi:
      sides: [0501-0601, 0502-0602, 0602-0603, 0702-0703, 0802-0803]
      bridges: [0502-0602, 0702-0703]

  armies:
    British:
      icon: early-tank
      move_need: 3+
      units: 7
      troops:
        riflemen:     {pool: 4, wastes: yes}
        machine guns: {pool: 1}
        mortars:      {pool: 1}
        field guns:   {pool: 2, without_baggage: 1}
        tanks:        {pool: 2, without_baggage: 1, wastes: yes}
      elements:
        Centre Division: {square: 0406, baggage: yes}
        Left Division:   {square: 0206}
        Right Division:  {square: 0706}
      commanders: [General Allardyce, General Pemberly, General Strang]
      holds: [Aubercourt]
      goals:
        gained: {kind: hold, places: [Hill 90, The Kessel, Bois-Morel, Flesquin, Saint-Vaury]}

    Germans:
      icon: machine-gun
      move_need: 3+
      units: 6
      prowess: 115%  # for the opponent's reckoning
      town_units: 1
      troops:
        riflemen:      {pool: 3, from_towns: yes, wastes: yes}
        stormtroopers: {pool: 2}
        machine guns:  {pool: 2}
        mortars:       {pool: 1}
        field guns:    {pool: 1}
      elements:
        Kessel Group:   {square: The Kessel}
        Ridge Group:    {square: Hill 90}
        Counter-attack: {square: Saint-Vaury, enters: 4, baggage: yes}
      commanders: [General von Harnau, General Eckhoff, Oberst Reiber]
      holds: [Hill 90, The Kessel, Bois-Morel, Flesquin, Saint-Vaury]
      goals:
        held: {kind: hold, places: [Hill 90, The Kessel, Bois-Morel, Flesquin, Saint-Vaury]}

variants:
  regiments:
    about: >-
      Units have names and keep their losses, commanders have characters, and the map chooses each battle's mission.
    settings: {rosters: yes, characters: yes, missions: yes}
  fog:
    about: Enemy counters are unknown, or dummies, until they are scouted.
    settings: {map_fog: yes}
