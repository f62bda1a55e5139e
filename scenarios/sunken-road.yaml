format: 1
rules: banners
title: The Sunken Road
about: >-
  A thin grey line holds a farm lane, worn deep by wagons, against a Union corps. The lane is worth a banner to whoever
  has its middle. Five banners win.
credit: The rules are our own. The action is our fiction, with Antietam in mind.

settings:
  banners_to_win: 5
  # Hexes in columns, named by column and row from 0101 at the top left.
  # . is open, w woods, c corn, h a hill, s the sunken road and v a farm.
  map:
    - "w . . . . . . . . . . w w"
    - ". . . h . . v . . h . . ."
    - ". . . . . . . . . . . . ."
    - "w . . s s s s s s s . . ."
    - ". . . . . . . . . . . w ."
    - ". c c . . . . . . . . . ."
    - ". . c . . . . . . v . . ."
    - "w . . . . h . h . . . . ."
    - "w w . . . . . . . . . . w"
  objectives:
    The Lane: 0704

  defender: Confederates
  edge: north

  armies:
    Federals:
      units:
        Irish Brigade:  {type: infantry, hex: 0707}
        1st Delaware:   {type: infantry, hex: 0507}
        14th Indiana:   {type: infantry, hex: 0907}
        8th Ohio:       {type: infantry, hex: 0307}
        7th Maine:      {type: infantry, hex: 1107}
        5th Maryland:   {type: infantry, hex: 0408}
        108th New York: {type: infantry, hex: 1008}
        Regulars:       {type: infantry, hex: 0708}
        Battery A:      {type: artillery, hex: 0608}
        Troopers:       {type: cavalry, hex: 1208}
    Confederates:
      holds: yes
      units:
        Alabamians:   {type: infantry, hex: 0404}
        Georgians:    {type: infantry, hex: 0604}
        Carolinians:  {type: infantry, hex: 0804}
        Floridians:   {type: infantry, hex: 1004}
        Virginians:   {type: infantry, hex: 0703}
        Marksmen:     {type: sharpshooters, hex: 0104}
        Ridge Guns:   {type: artillery, hex: 1002}
        Black Horse:  {type: cavalry, hex: 1203}
