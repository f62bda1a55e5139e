format: 1
rules: galleons
title: The Reef
about: >-
  A reef splits the Spanish squadron as it runs for the channel. The English must fall on one part before the other
  can come round, and keep off the rocks themselves.
credit: >-
  Our own rules, in the manner of Galleys and Galleons by Ganesha Games, as played on the blog Grid based wargaming -
  but not always. The chart and the ships are fiction.

settings:
  # A point is its inches from the west edge, and then from the north edge.
  wind: n
  terrain:
    The Teeth: {ground: reef, at: "33,17", width: 13, depth: 4}
    Gull Island: {ground: island, at: "17,29", width: 8, depth: 5.5}
    Widow's Bank: {ground: shoal, at: "19,5", width: 9, depth: 4}
  squadrons:
    English:
      ships:
        Sea Lark: {type: English galleon, at: "8,11", heading: e}
        Merlin: {type: English galleon, at: "6,16", heading: e}
        Gallant: {type: English galleon, at: "4,21", heading: e}
    Spanish:
      ships:
        La Corona: {type: Spanish galleon, at: "42,10", heading: w}
        La Paloma: {type: Spanish galleon, at: "41,23", heading: w}
        El Halcón: {type: Spanish galleon, at: "44,28", heading: w}
