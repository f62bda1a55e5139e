format: 1
rules: frontier
title: The Mountain Pass
about: >-
  A brigade must force a pass whose heights are full of rifles. Take two of the tower, the village and the summit in
  twelve turns, before your men are too tired to climb.
credit: The rules and the action are our own.

settings:
  # Hexes in columns, named by column and row from 0101 at the top left.
  # . is open, r the track, o rocks, w scrub, h a ridge, ^ crags, v the village and k the tower.
  map:
    - "^ ^ h . . . r . . h h ^ ^"
    - "^ h h . . . r . . . h h ^"
    - "^ h k . o . r . o h h . ^"
    - "^ . h . . . v . . . h . ^"
    - "^ . . . . . r . . o . . ^"
    - ". o . . w . r . . . . w ."
    - ". . . . . . r . w . . . ."
    - ". . w . . . r . . . . . ."
    - ". . . . . . r . . . . . ."
  objectives:
    The Tower: 0303
    The Village: 0704
    The Summit: 1003

  defender: Tribesmen
  edge: north

  armies:
    British:
      units:
        Highlanders:     {type: infantry, hex: 0608, quality: veteran}
        Borderers:       {type: infantry, hex: 0808}
        Sikhs:           {type: sepoys, hex: 0408}
        Punjabis:        {type: sepoys, hex: 1008}
        Pioneers:        {type: sepoys, hex: 0909, quality: raw}
        Guides Cavalry:  {type: lancers, hex: 0509}
        Maxim:           {type: machine gun, hex: 0708}
        Screw Gun:       {type: mountain gun, hex: 0709}
    Tribesmen:
      holds: yes
      units:
        Tower Guard:     {type: riflemen, hex: 0303, quality: veteran}
        Villagers:       {type: riflemen, hex: 0704}
        Marksmen:        {type: riflemen, hex: 1003, quality: veteran}
        Shepherds:       {type: riflemen, hex: 0503}
        Upper Valley:    {type: swordsmen, hex: 0602, quality: veteran}
        Lower Valley:    {type: swordsmen, hex: 0802}
        Mullah's Men:    {type: swordsmen, hex: 0701, quality: veteran, arrival: {turn: 3, need: 4+}}

variants:
  diced:
    about: Each side fields 6 to 8 units diced from its 11, and deploys on diced ground. The defender digs in.
    settings:
      map: [".............", ".............", ".............", ".............", ".............",
            ".............", ".............", ".............", "............."]
      features: [{ground: ridge, count: 2}, {ground: rocks, count: 2}, {ground: scrub}, {ground: village, size: 1}]
      defences: [0, 2]
      edge: choose
      objectives: none
      armies:
        British: &army
          units: none
          size: d3+5
          collection:
            - {type: sepoys, count: 3}
            - {type: riflemen, count: 3}
            - {type: swordsmen, count: 2}
            - {type: lancers, count: 1}
            - {type: machine gun, count: 1}
            - {type: mountain gun, count: 1}
        Tribesmen: *army
