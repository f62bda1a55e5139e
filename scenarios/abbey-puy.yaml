format: 1
rules: ecw
title: The Abbey Puy
about: >-
  The English Civil War. Two regiments of armoured horse can ride round the abbey and catch the enemy's foot still in
  column, if they dare go so far from their general. Hold the abbey when the last deck runs out.
credit: From the card-driven rules by Wally Simon in PW Review, May 1997. The table and the regiments are ours.

settings:
  # A point is its inches from the west edge, and then from the north edge.
  terrain:
    Abbey Puy: {ground: church, at: "51,24", width: 10, depth: 8}
    Monks' Wood: {ground: wood, at: "12,15", width: 15, depth: 10}
    Gallows Knoll: {ground: hill, at: "25,29", width: 16, depth: 10}
    The Stews: {ground: marsh, at: "8,37", width: 10, depth: 6}
  objective: Abbey Puy

  armies:
    Parliament:
      base: south
      units:
        Iron Horse: {type: lobsters, grade: excellent, at: "58,44"}
        Black Horse: {type: lobsters, grade: excellent, at: "67,44"}
        Green Regiment: {type: pike and shot, grade: average, at: "49,42"}
        Red Regiment: {type: pike and shot, grade: average, at: "40,42"}
        Trained Band: {type: musketeers, grade: poor, at: "31,44"}
        County Levy: {type: pike and shot, grade: poor, at: "22,44"}
        Major-General: {type: general, at: "50,46"}
    Royalists:
      base: north
      units:
        Lifeguard: {type: pike and shot, grade: excellent, at: "30,3"}
        Firelock Band: {type: musketeers, grade: excellent, at: "39,3"}
        Blue Regiment: {type: pike and shot, grade: average, at: "52,4", formation: column}
        White Regiment: {type: pike and shot, grade: average, at: "57,4", formation: column}
        Welsh Levy: {type: pike and shot, grade: poor, at: "62,4", formation: column}
        Town Guard: {type: musketeers, grade: poor, at: "67,4", formation: column}
        Lord General: {type: general, at: "47,2"}

variants:
  eight-cards:
    about: Stands rally only when the deck runs out, as in the author's first version.
    settings: {rally: end_of_deck}
