format: 1
rules: platoon
title: The Last Bridge
about: >-
  An American spearhead and a German battle group race for the only bridge left standing, and the houses at each end
  of it. Men can wade the shallows, but tanks cannot.
credit: The rules and the action are our own.

settings:
  # . is open, r a road, e hedges, w orchard, h a rise, t houses, u ruins, ~ the river, b the bridge and f shallows.
  map:
    - ". . w . . r . . . . w ."
    - ". h . . . r . e e . . ."
    - ". . . e t r . . . w . ."
    - ". w . . . r u . . . e ."
    - "~ ~ f ~ ~ b ~ ~ f f ~ ~"
    - ". e . . u r . . . . w ."
    - ". . w . . r t . e . . ."
    - ". . . e e r . . . . h ."
    - ". w . . . r . . . w . ."
  objectives:
    The Bridge: 0605
    The Mill: 0704
    Toll House: 0506

  defender: Germans
  edge: north

  armies:
    Americans:
      units:
        Captain:      {type: platoon HQ, square: 0709}
        First Squad:  {type: rifle squad, square: 0508}
        Second Squad: {type: rifle squad, square: 0708}
        Third Squad:  {type: rifle squad, square: 0909}
        Bazooka:      {type: rocket team, square: 0408}
        Thirty Cal:   {type: machine gun, square: 0809}
        Sherman:      {type: tank, square: 0609}
        Half-track:   {type: half-track, square: 0309, arrival: {turn: 2, need: 3+}}
    Germans:
      units:
        Lieutenant:   {type: platoon HQ, square: 0501}
        Grenadiers:   {type: rifle squad, square: 0702}
        Pioneers:     {type: rifle squad, square: 0502}
        Fusiliers:    {type: rifle squad, square: 0301}
        Stovepipe:    {type: rocket team, square: 0802}
        Spandau:      {type: machine gun, square: 0401}
        Panzer:       {type: tank, square: 0601}
        Mortar:       {type: mortar, square: 0901, arrival: {turn: 2}}

variants:
  diced:
    about: Each side fields 6 to 8 units diced from its 11, and deploys on diced ground. The defender digs in.
    settings:
      map: ["............", "............", "............", "............", "............",
            "............", "............", "............", "............"]
      features: [{ground: hedges, count: 4}, {ground: orchard, count: 2}, {ground: houses, count: 2, size: 1}]
      defences: [0, 2]
      edge: choose
      objectives: none
      armies:
        Americans: &army
          units: none
          size: d3+5
          collection:
            - {type: platoon HQ, count: 1}
            - {type: rifle squad, count: 4}
            - {type: machine gun, count: 1}
            - {type: mortar, count: 1}
            - {type: rocket team, count: 1}
            - {type: anti-tank gun, count: 1}
            - {type: tank, count: 2}
        Germans: *army
