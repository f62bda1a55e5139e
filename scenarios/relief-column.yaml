format: 1
rules: frontier
title: The Relief Column
about: >-
  A few sepoys hold a mud fort, and the whole valley has risen. The column must cross the river and win back the ford
  and the well before the garrison is overrun.
credit: The rules and the action are our own.

settings:
  # . is open, r the track, o rocks, w scrub, h a ridge, v a village, k the fort, ~ the river and f its fords.
  map:
    - ". h . . . . . . . . w . ."
    - "h . . . . . k . . . . . h"
    - ". . o . . . r . . o . h h"
    - ". . . . w . r . . . . . ."
    - ". . . . . . r . v . . . ."
    - ". w . . o . r . . . . o ."
    - "~ ~ f ~ ~ f f f ~ ~ f ~ ~"
    - ". . . . . . r . . . . . ."
    - ". . w . . . r . . . h . ."
  objectives:
    The Fort: 0702
    The Well: 0905
    Cairn Rocks: 0506

  defender: Rebels
  edge: north

  armies:
    British:
      units:
        Garrison:       {type: sepoys, hex: 0702, quality: veteran}
        Fusiliers:      {type: infantry, hex: 0708, quality: veteran}
        Gurkhas:        {type: sepoys, hex: 0608, quality: veteran}
        Dogras:         {type: sepoys, hex: 0808}
        Bengal Lancers: {type: lancers, hex: 1108}
        Maxim:          {type: machine gun, hex: 0709}
        Screw Gun:      {type: mountain gun, hex: 0809}
    Rebels:
      units:
        Ford Watch:     {type: riflemen, hex: 0506}
        Well Guard:     {type: riflemen, hex: 0905}
        Snipers:        {type: riflemen, hex: 1003, quality: veteran}
        Khan's Men:     {type: swordsmen, hex: 0504}
        Zealots:        {type: swordsmen, hex: 0401, quality: raw}
        Ploughmen:      {type: swordsmen, hex: 1001, quality: raw}
        Latecomers:     {type: swordsmen, hex: 1304, quality: raw, arrival: {turn: 4, need: 5+, edge: east}}
