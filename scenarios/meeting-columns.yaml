format: 1
rules: gunpowder
title: Meeting of the Columns
about: >-
  Two imaginary nations of the 19th century march on the same valley, and their columns meet head on. Form line in time,
  bring up your reserves, and hold more of its three landmarks after fifteen turns.
credit: >-
  The armies and the encounter are from the blog "Grid based wargaming - but not always" (2017). The rules are our own,
  in the manner of Neil Thomas's One-Hour Wargames. The nations and the map are our fiction.

settings:
  # Six-inch squares on a 6 x 4 foot table, named by column and row from 0101 at the top left.
  # . is open, r a road, w woods, t a town, h a hill and m marsh.
  map:
    - "w w . . . . . m . . w ."
    - ". . . h . . . . . . . ."
    - "r r r r r t r r r r r r"
    - ". . . . . . . . . h . ."
    - ". . h . . . h . . . . ."
    - "r r r r r r r r t r r r"
    - ". . . . w . . . . . . ."
    - ". w . . m . . . . . w w"

  objectives:
    Ottersby: 0603
    Beacon Hill: 0705
    Lindel: 0906

  # The defender moves second.
  defender: Sudlanders
  edge: south

  armies:
    Norvians:
      units:
        Guard Grenadiers: {type: infantry, square: 0203, facing: east, formation: column}
        1st Line:         {type: infantry, square: 0103, facing: east, formation: column}
        2nd Line:         {type: infantry, square: 0106, facing: east, formation: column}
        Forest Jägers:    {type: skirmishers, square: 0206, facing: east}
        Crown Dragoons:   {type: dragoons, square: 0104, facing: east}
        Blue Hussars:     {type: cavalry, square: 0107, facing: east}
        1st Battery:      {type: artillery, square: 0105, facing: east}
        3rd Line:         {type: infantry, square: 0106, formation: column, arrival: {turn: 3, edge: west}}
        2nd Battery:      {type: artillery, square: 0103, arrival: {turn: 3, edge: west}}
        Border Rifles:    {type: skirmishers, square: 0103, arrival: {turn: 3, need: 4+, edge: west}}
        Royal Lancers:    {type: cavalry, square: 0501, arrival: {turn: 5, need: 4+, edge: north}}
    Sudlanders:
      units:
        Palace Guard:     {type: infantry, square: 1106, facing: west, formation: column}
        1st Fusiliers:    {type: infantry, square: 1206, facing: west, formation: column}
        2nd Fusiliers:    {type: infantry, square: 1203, facing: west, formation: column}
        Chasseurs:        {type: skirmishers, square: 1103, facing: west}
        Ducal Dragoons:   {type: dragoons, square: 1205, facing: west}
        Cuirassiers:      {type: cavalry, square: 1202, facing: west}
        Field Battery:    {type: artillery, square: 1204, facing: west}
        3rd Fusiliers:    {type: infantry, square: 1203, formation: column, arrival: {turn: 3, edge: east}}
        Reserve Battery:  {type: artillery, square: 1206, arrival: {turn: 3, edge: east}}
        Mountaineers:     {type: skirmishers, square: 1206, arrival: {turn: 3, need: 4+, edge: east}}
        Green Uhlans:     {type: cavalry, square: 0808, arrival: {turn: 5, need: 4+, edge: south}}

variants:
  diced:
    about: Each nation fields 8 to 12 units diced from its 15, and deploys on a diced table with a river.
    settings:
      map: ["............", "............", "............", "............",
            "............", "............", "............", "............"]
      features: [{ground: woods, count: 2}, {ground: hill, count: 2}, {ground: town, size: 1}]
      crossings: 3
      defences: [0, 2]
      edge: choose
      objectives: none
      armies:
        Norvians: &nation
          units: none
          collection:
            - {type: infantry, count: 6}
            - {type: skirmishers, count: 2}
            - {type: dragoons, count: 1}
            - {type: cavalry, count: 3}
            - {type: artillery, count: 3}
        Sudlanders: *nation
  dense-columns:
    about: Fire at a column is at +2, so it matters more to form line in time.
    settings: {fire_at_column: 2}
  cards:
    about: Units act on the turn of a card, as in the Civil War game, and an arm may come up twice or not at all.
    rulebook:
      turn:
        activation:
          by: a deck
          again: yes
          cards:
            foot and guns:  {that: type.arm is foot or guns}
            light troops:   {that: type.arm is skirmishers or horse}
            any three:      {units: 3}
            tea break:      {ends_turn: yes}
  odds-and-evens:
    about: A side throws a die for each unit, as in the skirmish game. Odd dice buy moves, and even dice attacks.
    rulebook:
      turn:
        activation:
          by: a pool of dice
          dice: d6
          how_many: side.units_left + 2
          buys:
            moves:   {on: odd, orders: [move, form, face], again: yes}
            attacks: {on: even, orders: [shoot, charge]}
  morale:
    about: A unit that has lost half its strength tests whenever it is attacked, and may fall back shaken.
    rulebook:
      settings:
        morale_need: {is: 4+, from: 2, to: 6, label: throw to stand, help: What a battered unit needs on a d6 to stand.}
      markers:
        shaken: {until: its turn ends, look: shaken}
      procedures:
        test morale:
          - if: 2 * unit.strength <= type.hits
            dice: d6
            label: morale
            need: morale_need
            modifiers: [{if: any friends beside unit, add: 1, text: supported}]
            fail: {mark: shaken, retreat: 1}
      orders:
        shoot:
          needs: {after: {that: unit is not shaken, or: <unit> is too shaken to shoot this turn.}}
          steps: {after: {piece: target, do: test morale}}
        charge:
          needs: {after: {that: unit is not shaken, or: <unit> is too shaken to charge this turn.}}
          steps: {after: {piece: target, do: test morale}}
