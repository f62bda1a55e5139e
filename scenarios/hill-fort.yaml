format: 1
rules: ancients
title: The Hill Fort
about: >-
  A legion marches on a British hill fort, and the tribe comes out to meet it on the slopes. The Romans must hold more
  of the fort and its two farms at dusk. Their swords are better in the open, and the Britons in the scrub.
credit: The rules and the battle are our own.

settings:
  # . is open, s scrub, w woods, h a hill, v a farm and k the fort.
  map:
    - "w w . . . h h . . . w w"
    - "w . . . h k h h . . . w"
    - ". . . . h h h . . v . ."
    - ". . v . . . . . . s . ."
    - ". s s . . . . . . . . ."
    - ". . . . . . . . . . w ."
    - ". . . . . . . . . . . ."
    - ". . . . . . . . . . . ."
  objectives:
    The Fort: 0602
    West Farm: 0304
    East Farm: 1003

  defender: Britons
  edge: north

  armies:
    Romans:
      units:
        Legate:         {type: general, square: 0608}
        First Cohort:   {type: legionaries, square: 0507}
        Second Cohort:  {type: legionaries, square: 0607}
        Third Cohort:   {type: legionaries, square: 0707}
        Fourth Cohort:  {type: legionaries, square: 0807}
        Batavians:      {type: tribesmen, square: 0407}
        Balearics:      {type: slingers, square: 0307}
        Thracian Horse: {type: horsemen, square: 1007}
    Britons:
      holds: yes
      units:
        Queen:          {type: general, square: 0702}
        Household:      {type: tribesmen, square: 0603}
        Oak Clan:       {type: tribesmen, square: 0503}
        Boar Clan:      {type: tribesmen, square: 0703}
        Marsh Clan:     {type: tribesmen, square: 0403}
        Elders:         {type: spearmen, square: 0602}
        Young Slingers: {type: slingers, square: 0304}
        Herdsmen:       {type: slingers, square: 1003}
        Chariots:       {type: chariots, square: 0803}
        Ponies:         {type: horsemen, square: 1101, arrival: {turn: 2, need: 3+}}
