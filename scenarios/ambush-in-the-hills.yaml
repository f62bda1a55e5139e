format: 1
rules: frontier
title: Ambush in the Hills
about: >-
  A column marches up a valley that looks almost empty. Some of the dust on the hills is tribesmen and some is goats, more
  lie in the rocks, and the next valley is on its way. Take two of the ford, the village and the tower in twelve turns.
credit: The rules and the action are our own.

settings:
  fog: yes

  # . is open, r the track, o rocks, w scrub, h a ridge, ^ crags, v the village, k the tower, ~ the stream and f its fords.
  map:
    - "^ ^ h . . . r . . . h ^ ^"
    - "^ h . k . . r . o . . h ^"
    - "h . . . o . r . . v . . h"
    - ". o . . . . r . . . . o ."
    - "w . o w . . r . . w o . w"
    - "~ ~ f ~ f ~ f ~ f ~ f ~ ~"
    - ". o . . . . r . . . . o ."
    - "h . . . . . r . . . . . h"
    - "^ h . . . . r . . . . h ^"
    - "^ ^ . . . . r . . . . ^ ^"
  objectives:
    The Tower: 0402
    The Village: 1003
    The Ford: 0706

  defender: Tribesmen
  edge: north

  armies:
    British:
      dummies: 1
      blinds: sepoys
      units:
        Highlanders:    {type: infantry, hex: 0709, quality: veteran}
        Borderers:      {type: infantry, hex: 0809}
        Sikhs:          {type: sepoys, hex: 0609}
        Gurkhas:        {type: sepoys, hex: 0909}
        Pioneers:       {type: sepoys, hex: 1009, quality: raw}
        Guides Cavalry: {type: lancers, hex: 0509}
        Maxim:          {type: machine gun, hex: 0610}
        Screw Gun:      {type: mountain gun, hex: 0710}
        Rearguard:      {type: sepoys, hex: 0810, arrival: {turn: 2, until: 4}}
    Tribesmen:
      holds: yes
      dummies: 3
      blinds: riflemen
      units:
        Tower Guard:    {type: riflemen, hex: 0402}
        Villagers:      {type: riflemen, hex: 0903}
        Shepherds:      {type: riflemen, hex: 0603}
        Khan's Men:     {type: swordsmen, hex: 0802, quality: veteran}
        Marksmen:       {type: riflemen, hex: 0305, quality: veteran, ambush: yes}
        Ghazis:         {type: swordsmen, hex: 1105, ambush: yes}
        Next Valley:    {type: swordsmen, hex: 0104, arrival: {turn: 3, until: 6, edge: west, or_edge: east}}
