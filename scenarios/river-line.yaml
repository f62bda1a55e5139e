format: 1
rules: ancients
title: The River Line
about: >-
  An eastern king brings his elephants and chariots down to a river with three fords, and a consul means to stop him
  there. Keep your line together, for a lone unit is overlapped and lost.
credit: The rules and the battle are our own.

settings:
  # . is open, s scrub, w woods, h a hill, v a village, ~ the river and f its fords.
  map:
    - "w . . . . . . . . . . w"
    - ". . . . . . . . . h . ."
    - ". . . . . . . . . . . ."
    - "~ f f ~ f f f f ~ f f ~"
    - ". . . . . . . . . . . ."
    - "s . . . . . . . . . . s"
    - ". . h . . . . . . . . ."
    - "w . . . . . . . . . v ."
  objectives:
    West Ford: 0304
    Broad Ford: 0604
    East Ford: 1004

  defender: Romans
  edge: north

  armies:
    Romans:
      units:
        Consul:         {type: general, square: 0601}
        First Legion:   {type: legionaries, square: 0502}
        Second Legion:  {type: legionaries, square: 0602}
        Third Legion:   {type: legionaries, square: 0702}
        Fourth Legion:  {type: legionaries, square: 0802}
        Allied Spears:  {type: spearmen, square: 0402}
        Veteran Spears: {type: spearmen, square: 0902}
        Skirmishers:    {type: slingers, square: 0302}
        Hill Men:       {type: tribesmen, square: 0202}
        Knights:        {type: horsemen, square: 1002}
    Seleucids:
      units:
        King:             {type: general, square: 0608}
        Silver Shields:   {type: spearmen, square: 0607}
        Bronze Shields:   {type: spearmen, square: 0707}
        Settlers:         {type: spearmen, square: 0507}
        Elephants:        {type: elephants, square: 0807}
        Galatians:        {type: tribesmen, square: 0407}
        Scythed Chariots: {type: chariots, square: 0907}
        Cataphracts:      {type: horsemen, square: 1007}
        Median Horse:     {type: horsemen, square: 0207}
        Kurdish Slingers: {type: slingers, square: 0307}

variants:
  diced:
    about: Each side fields 9 to 11 units diced from its 14, and deploys on a diced table.
    settings:
      map: ["............", "............", "............", "............", "............",
            "............", "............", "............"]
      features: [{ground: woods}, {ground: hill, count: 2}, {ground: scrub, count: 2}]
      edge: choose
      objectives: none
      armies:
        Romans: &army
          units: none
          size: d3+8
          collection:
            - {type: general, count: 1}
            - {type: legionaries, count: 3}
            - {type: spearmen, count: 3}
            - {type: tribesmen, count: 2}
            - {type: slingers, count: 2}
            - {type: horsemen, count: 2}
            - {type: elephants, count: 1}
        Seleucids: *army
