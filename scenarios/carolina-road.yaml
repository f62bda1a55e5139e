format: 1
rules: campaign
title: The Carolina Road
about: >-
  The American War of Independence. Two British columns march inland from the coast to relieve a backcountry fort, with
  a wagon train in tow. Their regulars are the better troops, but every settlement turns out its militia against them.
credit: >-
  The blog "Grid based wargaming - but not always" (2017) has a campaign in this war, but gives no rules for it. This
  one is our design, and its map and commanders are fiction.

settings:
  battle:
    extends: meeting-columns
    settings:
      turns: 12
      breaks_at: 60%
      table: {columns: 8, crossings: [wooden bridge, ford]}
      # The period is this table.
      types:
        regulars:       {range: 2, fire: 1, column: yes, charges: always, charge: 2, icon: bayonet}
        continentals:   {range: 2, fire: 1, column: yes, charges: in column, icon: drum}
        militia:        {range: 2, hits: 10, column: yes, icon: musket}
        light infantry: {arm: skirmishers, move: 2, range: 2, hits: 12, icon: bugle}
        riflemen:       {arm: skirmishers, move: 2, range: 3, hits: 10, icon: rifle}
        light dragoons: {arm: horse, move: 2, charges: always, hits: 12, icon: horse}
        light guns:     {arm: guns, range: 5, fire: -1, hits: 10, icon: cannon}
        everything else: remove
      terrain:
        fields: {symbol: e, look: fields, cover: yes, stops: yes}
        farm:   {symbol: v, look: village, cover: yes, stops: yes, blocks_sight: yes, all_round: yes}
      objectives: none
      defender: Patriots
      armies:
        British:
          size: d3+5
          collection: [{type: regulars, count: 4}, {type: militia, count: 1}, {type: light infantry, count: 1},
                       {type: light dragoons, count: 1}, {type: light guns, count: 1}]
        Patriots:
          size: d4+5
          collection: [{type: continentals, count: 3}, {type: militia, count: 3}, {type: riflemen, count: 2},
                       {type: light dragoons, count: 1}, {type: light guns, count: 1}]
        everything else: remove

  turns: 13
  turn_name: day
  tie: battles
  baggage_name: wagon train
  defences_name: breastworks
  defences_die: d3
  most_units: 9

  terrain:
    pine barrens: {symbol: ".", look: open, features: {woods: {count: 2}, hill: {count: 1}}}
    plantation:   {symbol: p, look: fields, features: {fields: {count: 3}, farm: {size: 1}}}
    forest:       {symbol: w, look: woods, features: {woods: {count: 4}, hill: {count: 1}}}
    swamp:        {symbol: m, look: marsh, features: {marsh: {count: 3}, woods: {count: 1}}}
    ridge:        {symbol: "^", look: hills, features: {hill: {count: 3, size: 3}, woods: {count: 1}}}
    settlement:   {symbol: v, look: village, helps: yes, features: {farm: {count: 2, size: 1}, fields: {count: 2}}}
    port:         {symbol: t, look: town, features: {town: {count: 2}, marsh: {count: 1}}}
    fort:         {symbol: k, look: bunker, features: {farm: {size: 1}, hill: {count: 1}, woods: {count: 2}}}
    sea:          {symbol: "~", look: sea, impassable: yes}
    anchorage:    {symbol: s, look: sea, sign: ships, impassable: yes}

  map:
    - "^ ^ w . . w w m"
    - "^ k . . v . p ."
    - "w . . ^ . . . m"
    - ". v . . . v . ~"
    - "w . w m . p t s"
    - ". . p . m ~ ~ ~"

  places:
    Port Amity: 0705
    Fort Prudence: 0202
    Gum Tavern: 0604
    Cane Mills: 0502
    New Bethel: 0204

  rivers:
    Wassaree:
      sides: [0301-0401, 0302-0402, 0303-0403, 0403-0404, 0404-0504, 0405-0505, 0505-0506, 0506-0606]
      bridges: [0404-0504]
      fords: [0302-0402]

  armies:
    British:
      icon: bayonet
      move_need: 3+
      units: 6
      troops:
        regulars:       {pool: 4}
        militia:        {pool: 1, wastes: yes}
        light infantry: {pool: 1}
        light dragoons: {pool: 1}
        light guns:     {pool: 1, without_baggage: 0}
      elements:
        Main Column:   {square: Port Amity, baggage: yes}
        Flying Column: {square: Port Amity}
      commanders: [Lord Ashcombe, Colonel Harrow]
      goals:
        relieved:    {kind: reach, places: [Fort Prudence], points: 4, baggage: 1, ends: yes}
        settlements: {kind: hold, places: [Gum Tavern, Cane Mills, New Bethel]}

    Patriots:
      icon: drum
      move_need: 3+
      units: 6
      town_units: 2
      troops:
        continentals:   {pool: 3}
        militia:        {pool: 3, from_towns: yes, wastes: yes}
        riflemen:       {pool: 2, from_towns: yes}
        light dragoons: {pool: 1}
        light guns:     {pool: 1}
      elements:
        Southern Army:    {square: Fort Prudence, baggage: yes}
        Swamp Partisans:  {square: Cane Mills}
        Overmountain Men: {square: 0101, enters: 7}
      commanders: [General Thackery, Colonel Pruitt, Major McCandless]
      holds: [Gum Tavern, Cane Mills, New Bethel]
      goals:
        starved out: {kind: bar, places: [Fort Prudence], points: 4}
        stopped:     {kind: stop, points: 1, baggage: 1}

variants:
  regiments:
    about: >-
      Units have names and keep their losses, commanders have characters, and the map chooses each battle's mission.
    settings: {rosters: yes, characters: yes, missions: yes, armies: {British: {units: 7}}}
  fog:
    about: Enemy counters are unknown, or dummies, until they are scouted.
    settings: {map_fog: yes}
