format: 1
rules: campaign
title: The King's War
about: >-
  A civil war of pike and shot. The King holds the west and Parliament the east, and each has a garrison deep in the
  other's country. Scout for the enemy's armies, keep your own fed, and hold more of the kingdom after 18 weeks.
credit: >-
  Battles are by the card-driven rules of Wally Simon in PW Review, May 1997. The campaign, its kingdom, its regiments
  and its commanders are our own fiction.

settings:
  battle:
    extends: little-pucksey
    settings:
      rally: cards
      decks: 4
      break_at: 5  # or half of the smaller army, if that is less
      grounds:
        river: {look: river, shape: block, rough: yes}
      # Each battle brings its own armies and terrain. These only name the sides.
      armies:
        Cavaliers:
          base: south
          units:
            Right Foot:   {type: pike and shot, at: "45,39"}
            Centre Foot:  {type: pike and shot, at: "35,39"}
            Left Foot:    {type: pike and shot, at: "25,39"}
            Right Horse:  {type: horse, at: "60,39"}
            Left Horse:   {type: horse, at: "12,39"}
            Reserve:      {type: horse, at: "20,44"}
            General:      {type: general, at: "36,44"}
        Roundheads:
          base: north
          units:
            Right Foot:   {type: pike and shot, at: "25,8"}
            Centre Foot:  {type: pike and shot, at: "35,8"}
            Left Foot:    {type: pike and shot, at: "45,8"}
            Right Horse:  {type: horse, at: "12,8"}
            Left Horse:   {type: horse, at: "60,8"}
            Reserve:      {type: horse, at: "52,3"}
            General:      {type: general, at: "36,3"}
        everything else: remove

  turns: 18
  turn_name: week
  tie: battles
  baggage_name: train
  most_units: 10

  rosters: yes
  service: {raw: 0%, veteran: 0%}  # these rules have grades of their own
  characters: yes
  map_fog: yes
  supply: yes
  foraging: {range: 5}
  missions: yes

  # The ground under a place or a halt gives the features on the table when a battle is fought there.
  terrain:
    open fields: {symbol: ".", look: open, features: {hill: {count: 1}, wood: {count: 1}, enclosure: {count: 1}}}
    moor:        {symbol: "^", look: hills, features: {hill: {count: 2}, rough hill: {count: 1}, rough: {count: 1}}}
    forest:      {symbol: w, look: woods, features: {wood: {count: 4}, hill: {count: 1}}}
    enclosures:  {symbol: e, look: fields, features: {enclosure: {count: 4}, wood: {count: 1}}}
    fen:         {symbol: m, look: marsh, features: {marsh: {count: 4}, wood: {count: 1}}}
    town:        {symbol: t, look: open, features: {church: {size: 1}, enclosure: {count: 2}, hill: {count: 1}}}
    sea:         {symbol: "~", look: sea, impassable: yes}

  # On a map of places the squares only say where things are drawn, from 0101 at the top left.
  board: places
  map:
    - ".....^^^..........wwwwww........~~~~~~~~"
    - "....^^^^.^^^^.....wwwwww........~~~~~~~~"
    - "...^^^^^^^^^^......www...........~~~~~~~"
    - "...^^^^^^^^^^t................t...~~~~~~"
    - "....^^^^^^^^.......................~~~~~"
    - "....^^^^^^^........^................~~~~"
    - ".....^^...........^^^^^^^............~~~"
    - "^...e..............^^^^^^.....mmmmm..~~~"
    - "^^.eee.............^^^^........mmmmm...."
    - "^^^^ee.....ww........^^........mmm......"
    - "^^^^.......www.........................~"
    - "^^^^......wwwww.......................~~"
    - "^^^^......wwwwww...t.....www....t.....~~"
    - "^^^......................wwww.........~~"
    - "^^.......................ww..........~~~"
    - "^^......t............................~~~"
    - "................^^...................~~~"
    - "..............^^^^.......eeeee.........."
    - "................^^.......eeeee.........."
    - "~...........^.............ee......t....."
    - "~~.........^^..............e............"
    - "~.....t...^^^^^....wwww................."
    - "~.........^^^^^...wwwww................."
    - "~~.................www........w........."
    - "~.......................t....www.....~~."
    - "...eee........t...............ww...~~~~~"
    - "..eeeee.........................t..~~~~~"
    - "..eeee..............................~~~~"
    - "........................~~~..........~~~"
    - ".............~~~~~~~~..~~~~...........~~"

  places:
    Aldminster: 0916
    Shrawley: 0509
    Yarrowgate: 1404
    Exbury: 0527
    Glastover: 0722
    Newbold: 2013
    Edgecote: 1718
    Wilsford: 1526
    Holderby: 3104
    Cambourne: 3313
    Aylesham: 2719
    Ludbury: 3520
    Portsey: 3327
    Skelder Moor: 2207
    Loyalty House: 2525

  ways:
    - {from: Aldminster, to: Shrawley, length: 2}
    - {from: Aldminster, to: Newbold, length: 3}
    - {from: Aldminster, to: Glastover, length: 1}
    - {from: Aldminster, to: Edgecote, length: 2, kind: river, name: The Tamer}
    - {from: Edgecote, to: Aylesham, length: 2, kind: river, name: The Tamer}
    - {from: Aylesham, to: Ludbury, length: 1, kind: river, name: The Tamer}
    - {from: Shrawley, to: Yarrowgate, length: 2, kind: pass, name: Hart Gap}
    - {from: Yarrowgate, to: Skelder Moor, length: 2}
    - {from: Skelder Moor, to: Holderby, length: 2}
    - {from: Skelder Moor, to: Newbold, length: 1}
    - {from: Holderby, to: Cambourne, length: 2}
    - {from: Cambourne, to: Newbold, length: 3}
    - {from: Cambourne, to: Ludbury, length: 1}
    - {from: Newbold, to: Edgecote, length: 1}
    - {from: Edgecote, to: Wilsford, length: 2}
    - {from: Glastover, to: Exbury, length: 1}
    - {from: Exbury, to: Wilsford, length: 2}
    - {from: Wilsford, to: Loyalty House, length: 2}
    - {from: Loyalty House, to: Aylesham, length: 1}
    - {from: Loyalty House, to: Portsey, length: 2}
    - {from: Portsey, to: Ludbury, length: 1}

  fortresses: [Aldminster, Ludbury, Glastover, Loyalty House, Newbold, Holderby]

  armies:
    Cavaliers:
      icon: sabres
      elements:
        The King's Army:
          square: Aldminster
          baggage: yes
          regiments:
            King's Lifeguard:   {type: pike and shot, grade: veteran}
            Bluecoats:          {type: pike and shot}
            Redcoats:           {type: pike and shot}
            Marcher Foot:       {type: pike and shot, grade: raw}
            Firelocks:          {type: musketeers}
            Prince's Horse:     {type: horse, grade: veteran}
            Gentlemen's Troop:  {type: horse}
            The Royal Sakers:   {type: cannon}
        Army of the North:
          square: Yarrowgate
          regiments:
            Whitecoats:         {type: pike and shot}
            Dalesmen:           {type: pike and shot, grade: raw}
            Yarrowgate Shot:    {type: musketeers}
            Northern Horse:     {type: horse}
            Border Lances:      {type: horse, grade: raw}
        Army of the West:
          square: Exbury
          regiments:
            Tinners:            {type: pike and shot}
            Exbury Trained Band: {type: pike and shot, grade: raw}
            Western Dragoons:   {type: musketeers}
            Western Horse:      {type: horse}
        Loyalty Garrison:
          square: Loyalty House
          regiments:
            Marquess's Foot:    {type: pike and shot}
            Household Shot:     {type: musketeers}
      commanders: [Prince Casimir, Earl of Yarrow, Sir Bevis Trevane, Marquess of Ashe, Lord Goreham, Sir Jacob Astell]
      characters: {Prince Casimir: rash, Earl of Yarrow: cautious}
      depots: [Aldminster, Yarrowgate, Exbury, Loyalty House]
      holds: [Aldminster, Shrawley, Yarrowgate, Exbury, Loyalty House]
      goals: &goals
        towns:
          kind: hold
          places: [Shrawley, Yarrowgate, Exbury, Glastover, Newbold, Edgecote, Wilsford, Skelder Moor, Holderby,
                   Cambourne, Aylesham, Portsey, Loyalty House]
        capitals: {kind: hold, places: [Aldminster, Ludbury], points: 3}
        victories: {kind: win, points: 0, major: 1}

    Roundheads:
      icon: pike
      elements:
        The Main Army:
          square: Ludbury
          baggage: yes
          regiments:
            Lord General's Foot: {type: pike and shot, grade: veteran}
            Greencoats:         {type: pike and shot}
            Ludbury Trained Band: {type: pike and shot}
            Prentices:          {type: pike and shot, grade: raw}
            Commanded Shot:     {type: musketeers}
            The Lobsters:       {type: lobsters}
            City Horse:         {type: horse}
            The Twelve Apostles: {type: cannon}
        Eastern Association:
          square: Cambourne
          regiments:
            Fen Foot:           {type: pike and shot}
            Cambourne Foot:     {type: pike and shot, grade: raw}
            Association Dragoons: {type: musketeers}
            Psalm Singers:      {type: horse, grade: veteran}
            County Horse:       {type: horse, grade: raw}
        Northern Association:
          square: Holderby
          regiments:
            Clothiers:          {type: pike and shot}
            Holderby Foot:      {type: pike and shot, grade: raw}
            Seamen:             {type: musketeers}
            Riding Horse:       {type: horse}
        Glastover Garrison:
          square: Glastover
          regiments:
            Town Regiment:      {type: pike and shot}
            Glastover Shot:     {type: musketeers}
      commanders: [Earl of Harbury, Colonel Steele, Sir Thomas Fairlie, Colonel Massie, Sir William Wallen, Major Skipton]
      characters: {Earl of Harbury: steady, Colonel Steele: bold}
      depots: [Ludbury, Holderby, Cambourne, Glastover]
      holds: [Ludbury, Cambourne, Holderby, Portsey, Glastover]
      goals: *goals

variants:
  open-map:
    about: There is no fog, so both sides know what every counter is.
    settings: {map_fog: no}
