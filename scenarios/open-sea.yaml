format: 1
rules: galleons
title: The Open Sea
about: >-
  Three English galleons meet three Spanish, with nothing but the wind to hide behind. The English are faster and shoot
  better; the Spanish are stouter, and will board if they can.
credit: >-
  Our own rules, in the manner of Galleys and Galleons by Ganesha Games, as played on the blog Grid based wargaming -
  but not always. The ships are fiction.

settings:
  # A point is its inches from the west edge, and then from the north edge.
  wind: n
  squadrons:
    English:
      ships:
        Sea Lark: {type: English galleon, at: "9,11", heading: e}
        Merlin: {type: English galleon, at: "7,17", heading: e}
        Gallant: {type: English galleon, at: "5,23", heading: e}
    Spanish:
      ships:
        La Corona: {type: Spanish galleon, at: "43,13", heading: w}
        La Paloma: {type: Spanish galleon, at: "41,19", heading: w}
        El Halcón: {type: Spanish galleon, at: "39,25", heading: w}

variants:
  steady-wind:
    about: Doubles do not shift the wind.
    settings: {wind_shift: 0}
