format: 1
rules: platoon
title: Orchard Lane
about: >-
  A British platoon and two tanks must clear a farm and the crossroads behind it. The Germans have a machine gun in the
  hedges and a gun covering the lane. Pin them first, and then go in.
credit: The rules and the action are our own.

settings:
  # . is open, r a lane, e hedges, w orchard, h a rise, t houses and u ruins.
  map:
    - ". w . . . r . . . w w ."
    - "r r r r r r r r r r r r"
    - ". . e . . r t . e . . ."
    - ". w t e . r . . e w . ."
    - ". w . . . r e . . w . ."
    - ". . . e . r . . . . e ."
    - ". e . . w r . e e . . ."
    - ". . . . . r . . . . . ."
  objectives:
    The Farm: 0304
    The Inn: 0703
    Cider Orchard: 1004

  defender: Germans
  edge: north

  armies:
    British:
      units:
        Lieutenant:    {type: platoon HQ, square: 0508}
        One Section:   {type: rifle squad, square: 0207}
        Two Section:   {type: rifle squad, square: 0507}
        Three Section: {type: rifle squad, square: 0907}
        Vickers:       {type: machine gun, square: 0807}
        Mortar:        {type: mortar, square: 0408}
        Troop Leader:  {type: tank, square: 0608}
        Troop Sergeant: {type: tank, square: 1108, arrival: {turn: 4}}
    Germans:
      holds: yes
      units:
        Sergeant Major: {type: platoon HQ, square: 0702}
        First Squad:    {type: rifle squad, square: 0304}
        Second Squad:   {type: rifle squad, square: 0703}
        Third Squad:    {type: rifle squad, square: 1004}
        Spandau:        {type: machine gun, square: 0903}
        Pak:            {type: anti-tank gun, square: 0601}
        Tank Hunters:   {type: rocket team, square: 0303}
