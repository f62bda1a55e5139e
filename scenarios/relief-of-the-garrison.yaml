format: 1
extends: escape-to-the-ships
title: Relief of the Garrison
about: >-
  The English in Castel Perdu have food for 26 days. March a relieving army up the valley and break the siege before
  it runs out, while the French hold the crossings against you. Towns taken on the way no longer help them.
credit: >-
  The rules are from the Hundred Years War campaign on the blog Grid based wargaming - but not always (2017), whose
  author suggests a relief. The scenario, its map and its commanders are our own fiction.

settings:
  turns: 26
  tie: battles
  baggage_name: supply train
  recovery: 2
  major_defeat_costs: 1

  map:
    - "^ ^ w . . . w . ^ ^"
    - "^ . . . t . . . k ^"
    - ". . w . . . ^ . . ."
    - ". k . . . . . . . w"
    - "w . . ^ . . . t . ."
    - ". . . . . w . . . ."
    - ". . t . . w . . k ."
    - "~ . . . w . . ^ ^ ."

  places:
    The Landing: 0107
    Castel Perdu: 0902
    Villefranque: 0307
    Sainte-Foye: 0502
    Marmandel: 0805
    Puyrenard: 0204
    Hautefaye: 0907
    everything else: remove

  rivers:
    Dordelle:
      sides: [0301-0401, 0302-0402, 0303-0403, 0403-0404, 0404-0504, 0405-0505, 0406-0506, 0407-0507, 0408-0508]
      bridges: [0406-0506]
      fords: [0404-0504, 0302-0402]
    Lisonne:
      sides: [0601-0701, 0602-0702, 0603-0703, 0703-0704, 0803-0804, 0804-0904, 0904-0905, 1004-1005]
      bridges: [0803-0804, 0602-0702]
      fords: [0904-0905]
    everything else: remove

  armies:
    English:
      elements:
        Main Battle: {square: The Landing}
        Vanguard:    {square: The Landing}
        Rearguard:   {square: The Landing}
      goals:
        embarked: remove
        relieved: {kind: reach, places: [Castel Perdu], points: 5, baggage: 1, ends: yes}
        towns:    {kind: hold, places: [Villefranque, Sainte-Foye, Marmandel]}

    French:
      elements:
        Siege Lines:       {square: Castel Perdu, baggage: yes}
        Host of Puyrenard: {square: Puyrenard}
        Host of Hautefaye: {square: Hautefaye}
        Royal Host:        {square: 0501, enters: 5}
        everything else: remove
      commanders: [The Constable, Baron Puyrenard, Comte d'Hautefaye, The Marshal, Sire de Marmandel, Sire de Lisonne]
      holds: [Villefranque, Sainte-Foye, Marmandel]
      goals:
        starved out: {kind: bar, places: [Castel Perdu], points: 5}
        stopped: {points: 1, baggage: 1}

variants:
  regiments:
    about: >-
      Units have names and keep their losses, commanders have characters, and the map chooses each battle's mission.
      There are two days fewer.
    settings: {rosters: yes, characters: yes, missions: yes, turns: 24}
  fog:
    about: Enemy counters are unknown, or dummies, until they are scouted.
    settings: {map_fog: yes}
