format: 1
rules: ecw
title: Little Pucksey
about: >-
  The English Civil War. Two small armies race for a village on a rough hill, and the cards decide who moves. Hold it
  when the last deck runs out.
credit: From the card-driven rules by Wally Simon in PW Review, May 1997. The table and the regiments are ours.

settings:
  # The author fought this one with eight cards, before he added the Rally cards.
  rally: end_of_deck

  # A point is its inches from the west edge, and then from the north edge.
  terrain:
    Pucksey Hill: {ground: rough hill, at: "36,24", width: 26, depth: 18}
    Little Pucksey: {ground: village, at: "36,24", width: 10, depth: 7}
    Hanger Wood: {ground: wood, at: "7,19", width: 10, depth: 11}
    Parson's Close: {ground: enclosure, at: "64,29", width: 10, depth: 7}
  objective: Little Pucksey

  armies:
    # The Royalists start nearer, to make up for a gun that cannot hold the village.
    Royalists:
      base: south
      units:
        Blue Regiment: {type: pike and shot, at: "31,39"}
        White Regiment: {type: pike and shot, grade: excellent, at: "41,39"}
        Firelock Band: {type: musketeers, at: "22,39"}
        Northern Horse: {type: horse, at: "12,39"}
        Western Horse: {type: horse, at: "60,39"}
        The Saker: {type: cannon, grade: average, at: "50,39", formation: column}
        Lord General: {type: general, at: "36,42"}
    Parliament:
      base: north
      units:
        Green Regiment: {type: pike and shot, at: "41,4"}
        Red Regiment: {type: pike and shot, at: "31,4"}
        Trained Band: {type: pike and shot, grade: poor, at: "50,4"}
        Commanded Shot: {type: musketeers, at: "22,4"}
        County Horse: {type: horse, at: "60,4"}
        City Horse: {type: horse, at: "12,4"}
        Major-General: {type: general, at: "36,1.5"}

variants:
  rally-cards:
    about: Stands rally on two Rally cards, as the author came to prefer.
    settings: {rally: cards}
  late-horse:
    about: The Royalists start with the village, but a regiment of horse on each side is still on the road. This one is ours.
    settings:
      armies:
        Royalists:
          holds: yes
          units:
            Western Horse: {arrival: {turn: 2, need: 4+}}
        Parliament:
          units:
            City Horse: {at: "12,24", arrival: {turn: 2, need: 4+, edge: west}}
