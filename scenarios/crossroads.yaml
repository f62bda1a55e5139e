format: 1
rules: gunpowder
title: The Crossroads
about: >-
  A Napoleonic rearguard action, six units a side. The Allies hold a crossroads and the farm beside it while help hurries
  up, and the French must take both. Muskets are weak and cavalry strong, so know when to form square.
credit: >-
  After the Napoleonic games planned on the blog "Grid based wargaming - but not always" (2017). The rules are our own,
  in the manner of Neil Thomas's One-Hour Wargames. The action is our fiction.

settings:
  # The period is this table, and nothing else.
  types:
    infantry:  {fire: 1, square: yes}
    cavalry:   {charge: 1, icon: sabres}
    artillery: {range: 6, fire: -1}
    everything else: remove

  # . is open, r a road, w woods, t buildings, h a hill, m marsh, ~ the stream, b its bridge and f its ford.
  map:
    - "w . . . r . . . . ."
    - ". . h . r . . . w ."
    - "r r r r r r r r r r"
    - ". . . . r . t . . ."
    - "w . . . r . . . . m"
    - "w . . . r . . . ~ ~"
    - "~ f ~ ~ b ~ f ~ ~ ."
    - ". . . . r . . . . ."

  objectives:
    Crossroads: 0503
    The Farm: 0704

  defender: Allies
  edge: north

  armies:
    Allies:
      holds: yes
      units:
        Highlanders:    {type: infantry, square: 0503}
        Nassauers:      {type: infantry, square: 0704}
        Horse Battery:  {type: artillery, square: 0302}
        Hussars:        {type: cavalry, square: 0801, arrival: {turn: 3}}
        Guards:         {type: infantry, square: 0501, formation: column, arrival: {turn: 5}}
        Heavy Dragoons: {type: cavalry, square: 0103, arrival: {turn: 7, need: 4+, edge: west}}
    French:
      units:
        Grenadiers:   {type: infantry, square: 0507, formation: column}
        1st Ligne:    {type: infantry, square: 0508, formation: column}
        2nd Ligne:    {type: infantry, square: 0708, formation: column}
        Cuirassiers:  {type: cavalry, square: 0208}
        Lancers:      {type: cavalry, square: 0308}
        Foot Battery: {type: artillery, square: 0406}
