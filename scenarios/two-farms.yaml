format: 1
rules: banners
title: Two Farms
about: >-
  Two divisions blunder into each other across a creek, with a farm on either wing. Each farm is a banner, and five
  banners win. The cards will seldom let you push both wings at once.
credit: The rules and the action are our own.

settings:
  banners_to_win: 5
  # . is open, w woods, c corn, h a hill, v a farm, ~ the creek, b its bridge and f its fords.
  map:
    - "w . . . . . . . . . . . ."
    - ". . . . h . . . . . . w ."
    - ". . . . . . . . w . . . ."
    - ". c . . . . . . . . . c ."
    - ". . v . f ~ b ~ f . v . ."
    - ". c . . . . . . . . . c ."
    - ". . . . w . . . . . . . ."
    - ". w . . . . . . h . . . ."
    - ". . . . . . . . . . . . w"
  objectives:
    Miller's Farm: 0305
    Widow's Farm: 1105

  defender: Confederates
  edge: north

  armies:
    Federals:
      units:
        Iron Brigade:    {type: infantry, hex: 0309}
        20th Maine:      {type: infantry, hex: 0508}
        1st Minnesota:   {type: infantry, hex: 0808}
        Zouaves:         {type: infantry, hex: 1109}
        Vermonters:      {type: infantry, hex: 1009, arrival: {turn: 4, need: 4+}}
        Battery B:       {type: artillery, hex: 0609}
        Michigan Horse:  {type: cavalry, hex: 0209}
    Confederates:
      units:
        Texans:          {type: infantry, hex: 1102}
        Louisianans:     {type: infantry, hex: 0902}
        Rangers:         {type: sharpshooters, hex: 0702}
        Mississippians:  {type: infantry, hex: 0602}
        Tennesseans:     {type: infantry, hex: 0302}
        Arkansans:       {type: infantry, hex: 0401}
        Horse Artillery: {type: artillery, hex: 0801}
        Laurel Brigade:  {type: cavalry, hex: 1201}

variants:
  diced:
    about: Each side fields 7 to 9 units diced from its 12, and deploys on diced ground. The defender digs in.
    settings:
      map: [".............", ".............", ".............", ".............", ".............",
            ".............", ".............", ".............", "............."]
      features: [{ground: woods, count: 2}, {ground: hill, count: 2}, {ground: farm, size: 1}]
      defences: [0, 2]
      edge: choose
      objectives: none
      armies:
        Federals: &army
          units: none
          size: d3+6
          collection:
            - {type: infantry, count: 7}
            - {type: sharpshooters, count: 1}
            - {type: cavalry, count: 2}
            - {type: artillery, count: 2}
        Confederates: *army
