format: 1
rules: campaign
title: The Border War
about: >-
  Two imaginary nations of the 19th century go to war over the towns of the river Ister. Each has three corps, and
  every battle sets 8 to 12 of its 15 units on the table. Hold more towns, and win more battles, in 24 days.
credit: >-
  The two armies, and the wish for a campaign, are from the blog "Grid based wargaming - but not always" (2017). The
  nations, the map and the commanders are our own fiction.

settings:
  battle:
    extends: meeting-columns
    settings:
      turns: 12
      breaks_at: 60%
      objectives: none
      armies:
        Norvians: &nation
          units: none
          collection:
            - {type: infantry, count: 6}
            - {type: skirmishers, count: 2}
            - {type: dragoons, count: 1}
            - {type: cavalry, count: 3}
            - {type: artillery, count: 3}
        Sudlanders: *nation

  turns: 24
  turn_name: day
  tie: battles
  defences_name: earthworks
  mustering: dice
  least_units: 8
  most_units: 12
  attrition_every: never
  bridge_crossings: 3
  ford_crossings: 4

  # Each kind of square, and the features on the table when a battle is fought there.
  terrain:
    farmland: {symbol: ".", look: open, features: {woods: {count: 1}, hill: {count: 2}, town: {size: 1}}}
    forest:   {symbol: w, look: woods, features: {woods: {count: 4, size: 3}, hill: {count: 1}}}
    hills:    {symbol: "^", look: hills, features: {hill: {count: 4, size: 3}, woods: {count: 1}}}
    fen:      {symbol: m, look: marsh, features: {marsh: {count: 3, size: 3}, woods: {count: 1}}}
    town:     {symbol: t, look: town, helps: yes, features: {town: {count: 2}, hill: {count: 1}, woods: {count: 1}}}
    fortress: {symbol: k, look: keep, features: {town: {size: 3}, hill: {count: 2}}}
    lake:     {symbol: "~", look: sea, impassable: yes}

  # A square is named by its column and row, from 0101 at the top left.
  map:
    - "^ ^ w . k . . w w ^"
    - "^ . . . . . ^ . . ."
    - "w t . . . w . . t ."
    - ". . . m t . . . . m"
    - "~ . . . . t . m . ."
    - "~ t . . w . . . t w"
    - ". . . ^ . . . . . ^"
    - "w w . . . k . w ^ ^"

  places:
    Norburg: 0501
    Ottersby: 0203
    Kaltbruck: 0504
    Eschau: 0903
    Bellamare: 0206
    Pontalba: 0605
    Lindel: 0906
    Castel Sud: 0608

  # A river runs along the sides of squares, each named by the two squares that it divides.
  rivers:
    Ister:
      sides: [0204-0205, 0304-0305, 0404-0405, 0504-0505, 0604-0605, 0704-0705, 0804-0805, 0904-0905, 1004-1005]
      bridges: [0504-0505, 0604-0605]
      fords: [0204-0205, 0904-0905]

  armies:
    Norvians:
      icon: bayonet
      move_need: 3+
      units: 8
      town_units: 1
      troops: &pool
        infantry:    {pool: 6}
        skirmishers: {pool: 2}
        dragoons:    {pool: 1}
        cavalry:     {pool: 3}
        artillery:   {pool: 3}
      elements:
        Guard Corps:   {square: Norburg}
        Western Corps: {square: 0302}
        Eastern Corps: {square: 0802}
      commanders: [Crown Prince Osric, General Thrale, General von Esch]
      holds: [Ottersby, Kaltbruck, Eschau, Norburg]
      goals: &goals
        towns: {kind: hold, places: [Ottersby, Kaltbruck, Eschau, Bellamare, Pontalba, Lindel], points: 2}
        capitals: {kind: hold, places: [Norburg, Castel Sud], points: 3}
        victories: {kind: win, major: 1}

    Sudlanders:
      icon: sabres
      move_need: 3+
      units: 8
      town_units: 1
      troops: *pool
      elements:
        Ducal Corps:    {square: Castel Sud}
        Lake Corps:     {square: 0307}
        Mountain Corps: {square: 0807}
      commanders: [Grand Duke Amadeo, Marshal Bellamare, General Corvino]
      holds: [Bellamare, Pontalba, Lindel, Castel Sud]
      goals: *goals

variants:
  chosen-armies:
    about: Each commander picks the units for a battle, in place of the dice.
    settings: {mustering: ask}
  regiments:
    about: >-
      Units have names and keep their losses, commanders have characters, and the map chooses each battle's mission.
    settings: {rosters: yes, characters: yes, missions: yes}
  fog:
    about: Enemy counters are unknown, or dummies, until they are scouted.
    settings: {map_fog: yes}
  supply:
    about: Each corps must trace a line to its capital, or go hungry.
    settings:
      supply: yes
      foraging: {range: 6}
      armies: {Norvians: {depots: [Norburg]}, Sudlanders: {depots: [Castel Sud]}}
