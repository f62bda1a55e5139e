format: 1
rules: ownbook
title: The Fords of the Sabra
about: >-
  Ten units of Romans against ten of Gauls, under whatever rule book you like. You move and fight on your own table.
  Sandtable is the enemy general and the clerk. Hold two of the village, the hill and the ford at nightfall.
credit: The battle is our fiction. The rules are yours.

settings:
  # Put your own book's numbers here. These are in inches.
  kinds:
    foot:        {move: 6, range: 0}
    missiles:    {move: 6, range: 18}
    skirmishers: {move: 8, range: 10}
    horse:       {move: 12, range: 0}

  types:
    legionaries: {kind: foot, quality: good, icon: shield}
    auxiliaries: {kind: foot, icon: spear}
    warband:     {kind: foot, icon: axe}
    nobles:      {kind: foot, quality: good, icon: helm}
    archers:     {kind: missiles, icon: longbow}
    slingers:    {kind: skirmishers, icon: sling}
    cavalry:     {kind: horse, icon: horse}
    chariots:    {kind: horse, icon: chariot}
    scorpions:   {kind: guns, icon: crossbow}
    everything else: remove

  # Six-inch squares on a 6 x 4 foot table. . is open, r a road, w woods, h a hill, v the village, c fields, m marsh,
  # ~ the river and f a ford.
  map:
    - ". ~ . . . r . . . . w w"
    - "w ~ . . . r . . . . . ."
    - "w ~ ~ . . r . . . . . ."
    - ". m f . c v r r r r r r"
    - ". . ~ . . r . . . h h ."
    - ". ~ ~ . . r . w . . . ."
    - ". f . . . r . . . . . ."
    - ". ~ . . . r . . . . . ."
  objectives:
    Upper Ford: 0304
    Sabrona: 0604
    Crow Hill: 1005
  landmarks:
    Lower Ford: 0207
    Holy Grove: 0806

  defender: Gauls
  edge: north

  armies:
    Romans:
      in_view: yes
      units:
        1st Legion:  {type: legionaries, square: 0507}
        2nd Legion:  {type: legionaries, square: 0607}
        Tungrians:   {type: auxiliaries, square: 0707}
        Batavians:   {type: auxiliaries, square: 0407}
        Iberians:    {type: slingers, square: 0807}
        Cretans:     {type: archers, square: 0907}
        Balearics:   {type: slingers, square: 0408}
        Numidians:   {type: cavalry, square: 1107}
        Scorpions:   {type: scorpions, square: 0708}
        Rearguard:   {type: auxiliaries, square: 0608, arrival: {turn: 3}}
    Gauls:
      units:
        Household:    {type: nobles}
        Boar Clan:    {type: warband}
        Oak Clan:     {type: warband}
        River Clan:   {type: nobles}
        Hill Clan:    {type: nobles}
        Herdsmen:     {type: slingers}
        Hunters:      {type: archers}
        Chariots:     {type: chariots}
        Noble Horse:  {type: cavalry}
        Far Clan:     {type: nobles, square: 0901, arrival: {turn: 2, need: 3+}}
