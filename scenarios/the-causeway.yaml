format: 1
rules: warbands
title: The Causeway
about: >-
  The tide is out, and the raiders on the island can come ashore by a causeway or two muddy fords. The earl's men must
  keep them from the three landings, each of which scores a point a turn.
credit: The rules are our own. The fight is our fiction, with Maldon in mind.

settings:
  # . is open, r the track, w woods, h a hill, v the hall, m fen, ~ the channel, = the causeway and f the fords.
  map:
    - "w . . . . r . . . . w w"
    - ". . h . . r . v . . . ."
    - ". . . . . r . . . . . ."
    - "m . . . . r . . . . . m"
    - "~ ~ f f ~ = ~ ~ f f ~ ~"
    - "m . . . . r . . . . . m"
    - "m . . . . r . . . . m m"
    - "m m . . . r . . . m m m"
  objectives:
    The Landing: 0604
    West Bank: 0304
    East Bank: 1004

  defender: Saxons
  edge: north

  armies:
    Danes:
      units:
        King's Men:   {type: hearthguard, square: 0607}
        Long Serpent: {type: warriors, square: 0606}
        Crane:        {type: warriors, square: 0406}
        Bison:        {type: warriors, square: 0906}
        Wolf Coats:   {type: berserkers, square: 0806}
        Finns:        {type: bowmen, square: 0506}
    Saxons:
      units:
        Earl's Men:   {type: hearthguard, square: 0602}
        Essex Thegns: {type: warriors, square: 0603}
        Hostages:     {type: warriors, square: 0902}
        Fyrd:         {type: levy, square: 0402}
        Fishermen:    {type: warriors, square: 0702}
        Fowlers:      {type: bowmen, square: 0502}
        Outriders:    {type: riders, square: 1001, arrival: {turn: 3, need: 4+}}
