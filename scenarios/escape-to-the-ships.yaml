format: 1
rules: campaign
title: Escape to the Ships
about: >-
  An English raid has turned for home. Bring three army elements and their baggage over two rivers to the waiting ships,
  while the French come out of their keeps to hold the bridges. Fight each battle on the screen or on your own table.
credit: >-
  From the Hundred Years War campaign on the blog Grid based wargaming - but not always (2017). The map, its names and
  the commanders are our own fiction.

settings:
  battle: the-town
  turns: 23
  turn_name: day
  defences_name: stakes and pavises

  # Each kind of square, and the features on the table when a battle is fought there.
  terrain:
    plain:    {symbol: ".", look: open, features: {woods: {count: 2}, rough: {count: 2}}}
    forest:   {symbol: w, look: woods, features: {woods: {count: 4, size: 3}, rough: {count: 1}}}
    hills:    {symbol: "^", look: hills, features: {hill: {count: 3, size: 3}, woods: {count: 1}, rough: {count: 1}}}
    town:     {symbol: t, look: town, helps: yes, features: {town: {size: 3}, woods: {count: 1}, rough: {count: 2}}}
    keep:     {symbol: k, look: keep, features: {keep: {size: 1}, hill: {count: 1}, woods: {count: 2}}}
    sea:      {symbol: "~", look: sea, impassable: yes}
    anchorage: {symbol: s, look: sea, sign: ships, impassable: yes}

  # A square is named by its column and row, from 0101 at the top left.
  map:
    - ". . w ~ ~ ~ ~ ~ s ~"
    - ". . . . ~ ~ w . . ."
    - "w . ^ . . k w . . t"
    - "w . . . . . . . ^ ."
    - ". t . . w ^ . . . k"
    - "^ . . . . . . . w ."
    - "^ . w . t . . . w w"
    - ". k w . . ^ ^ . . ."

  places:
    The Camp: 0101
    The Ships: 0901
    Valcourt: 0205
    Saint-Aubrin: 0507
    Port-Merlin: 1003
    Rochenoire: 0208
    Montgarde: 0603
    Beaurempart: 1005

  # A river runs along the sides of squares, each named by the two squares that it divides.
  rivers:
    Orvaine:
      sides: [0403-0503, 0403-0404, 0304-0404, 0305-0405, 0306-0406, 0307-0407, 0308-0408]
      bridges: [0304-0404]
      fords: [0306-0406]
    Sélure:
      sides: [0702-0802, 0703-0803, 0704-0804, 0705-0805, 0805-0806, 0806-0906, 0807-0907, 0808-0908]
      bridges: [0704-0804]
      fords: [0805-0806]

  armies:
    English:
      icon: longbow
      move_need: 3+
      prowess: 115%  # for the opponent's reckoning: longbows do better than their numbers suggest
      troops:
        mounted men-at-arms: {pool: 1}
        mounted sergeants:   {pool: 3, share: 1}
        foot men-at-arms:    {pool: 3}
        foot sergeants:      {pool: 2, without_baggage: 1, wastes: yes}
        archers:             {pool: 4, without_baggage: 2, wastes: yes}
      elements:
        Main Battle: {square: The Camp, baggage: yes}
        Vanguard:    {square: The Camp}
        Rearguard:   {square: The Camp}
      commanders: [Prince Aldred, Earl of Wexcombe, Lord Harbottle, Sir Piers Quill, Sir Odo Marlin, Sir Hugh Tarn]
      goals:
        embarked: {kind: leave, places: [The Ships], points: 1, baggage: 1}

    French:
      icon: armoured-horse
      move_need: 4+
      town_units: 2
      troops:
        mounted men-at-arms: {pool: 3}
        mounted sergeants:   {pool: 5, share: 2}
        foot men-at-arms:    {pool: 4, from_towns: yes}
        foot sergeants:      {pool: 2, from_towns: yes, wastes: yes}
        crossbows:           {pool: 3, from_towns: yes}
        archers:             {pool: 0, from_towns: yes, share: 1}
      elements:
        Host of Montgarde:   {square: Montgarde, baggage: yes}
        Host of Rochenoire:  {square: Rochenoire}
        Host of Beaurempart: {square: Beaurempart}
        First Pursuit:       {square: The Camp, enters: 1}
        Second Pursuit:      {square: The Camp, enters: 1}
      commanders: [Duc de Montgarde, Baron Rochenoire, Comte Beaurempart, Sire de Valcourt, Sire d'Aubrin,
                   Vicomte Merlin, Sire de Lorvaine, Sire de Brisac]
      goals:
        stopped: {kind: stop, points: 1, baggage: 1}

variants:
  diced-armies:
    about: The dice choose both armies from their pools.
    settings: {mustering: dice}
  hard-going:
    about: Attrition comes every two battles, and an injured commander is away for three days.
    settings: {attrition_every: 2, recovery: 3}
  regiments:
    about: >-
      Units have names and keep their losses, commanders have characters, and the map chooses each battle's mission.
    settings: {rosters: yes, characters: yes, missions: yes}
  fog:
    about: Enemy counters are unknown, or dummies, until they are scouted.
    settings: {map_fog: yes}
