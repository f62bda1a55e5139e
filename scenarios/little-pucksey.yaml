format: 1
rules: ecw
title: Little Pucksey
about: >-
  The English Civil War. Two small armies race for a village on a rough hill, and the cards decide who moves. Hold it
  when the last deck runs out.
credit: From the card-driven rules by Wally Simon in PW Review, May 1997. The table and the regiments are ours.

settings:
  # The author fought this one with eight cards, before he thought of the Rally cards.
  rally: end_of_deck

  # A point is its inches from the west edge, and then from the north edge.
  terrain:
    Pucksey Hill: {ground: rough hill, at: "36,24", width: 26, depth: 18}
    Little Pucksey: {ground: village, at: "36,24", width: 10, depth: 7}
    Hanger Wood: {ground: wood, at: "7,19", width: 10, depth: 11}
    Parson's Close: {ground: enclosure, at: "64,29", width: 10, depth: 7}
  objective: Little Pucksey

  armies:
    Royalists:
      base: south
      units:
        Blue Regiment: {type: pike and shot, at: "31,44"}
        White Regiment: {type: pike and shot, at: "41,44"}
        Firelock Band: {type: musketeers, at: "22,44"}
        Northern Horse: {type: horse, at: "12,44"}
        Western Horse: {type: horse, at: "60,44"}
        The Saker: {type: cannon, grade: average, at: "50,44", formation: column}
        Lord General: {type: general, at: "36,46.5"}
    Parliament:
      base: north
      units:
        Green Regiment: {type: pike and shot, at: "41,4"}
        Red Regiment: {type: pike and shot, at: "31,4"}
        Trained Band: {type: musketeers, at: "50,4"}
        Commanded Shot: {type: musketeers, at: "22,4"}
        County Horse: {type: horse, at: "60,4"}
        City Horse: {type: horse, at: "12,4"}
        Major-General: {type: general, at: "36,1.5"}

variants:
  rally-cards:
    about: Stands rally on two Rally cards, as the author came to prefer.
    settings: {rally: cards}
