format: 1
rules: warbands
title: The Cattle Raid
about: >-
  Northmen have come for the herds, and the thegn's men are turning out to stop them. Each herd that you hold scores a
  point a turn, so get there first and stay there.
credit: The rules and the raid are our own.

settings:
  # . is open, p pasture, r a track, w woods, h a hill, v the steading and m fen.
  map:
    - "w . . . . v r . . . . w"
    - ". . . . . . r . . h . ."
    - ". . w . . . r . . . . ."
    - ". p p . . . r . . . . m"
    - "m . . . . p p . . p p ."
    - ". . . . . . r . . w . ."
    - ". . h . . . r . . . . ."
    - "w . . . . . r . . . . w"
  objectives:
    Red Cows: 0304
    The Bull: 0605
    Black Cows: 1005

  defender: Saxons
  edge: north

  armies:
    Northmen:
      units:
        Jarl's Men:  {type: hearthguard, square: 0708}
        Sea Wolves:  {type: warriors, square: 0508}
        Oar Mates:   {type: warriors, square: 0908}
        Bear Shirts: {type: berserkers, square: 0608}
        Hunters:     {type: bowmen, square: 0808}
        Foragers:    {type: warriors, square: 0308}
    Saxons:
      units:
        Thegn's Men: {type: hearthguard, square: 0601}
        Freemen:     {type: warriors, square: 0401}
        Kinsmen:     {type: warriors, square: 0801}
        Ploughmen:   {type: levy, square: 0701}
        Foresters:   {type: bowmen, square: 0501}
        Reeve's Horse: {type: riders, square: 1001}

variants:
  diced:
    about: Each side fields 5 to 7 bands diced from its 10, and deploys on a diced table to fight to the finish.
    settings:
      map: ["............", "............", "............", "............", "............",
            "............", "............", "............"]
      features: [{ground: woods, count: 2}, {ground: hill}, {ground: fen}]
      edge: choose
      objectives: none
      armies:
        Northmen: &army
          units: none
          size: d3+4
          collection:
            - {type: hearthguard, count: 1}
            - {type: warriors, count: 4}
            - {type: berserkers, count: 1}
            - {type: levy, count: 2}
            - {type: bowmen, count: 1}
            - {type: riders, count: 1}
        Saxons: *army
