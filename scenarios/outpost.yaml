format: 1
rules: scifi
title: The Silent Outpost
about: >-
  A mining outpost has stopped answering. Eight units of armoured troopers land to the west of it, and its robots are
  marching back from the east. Hold more of its four installations after eight turns.
credit: >-
  After the rules on the blog "Grid based wargaming - but not always" (April 2017). The armies, the weapons and this
  scenario are ours.

settings:
  # Six-inch squares on a 6 x 4 foot table, named by column and row from 0101 at the top left.
  # . is open, w woods, c craters, r ruins, b a bunker and ^ crags.
  map:
    - "...w....^..."
    - "......r..w.."
    - "..c.^...c..."
    - "......b....."
    - ".....b......"
    - "...c...^.c.."
    - "..w..r......"
    - "...^....w..."

  objectives:
    Relay: 0702
    Reactor: 0704
    Depot: 0605
    Mine: 0607

  armies:
    Troopers:
      units:
        Command Squad: {type: command squad, square: 0104}
        Red Squad: {type: rifle squad, square: 0102}
        Blue Squad: {type: rifle squad, square: 0106}
        Breachers: {type: assault squad, square: 0105}
        Gun Team: {type: support team, square: 0103}
        Pathfinders: {type: veteran scouts, square: 0206}
        Scouts: {type: scouts, square: 0203}
        Walker: {type: walker, square: 0107}
    Robots:
      units:
        North Overseers: {type: overseers, square: 1103}
        South Overseers: {type: overseers, square: 1106}
        Warriors 1: {type: warriors, square: 1102}
        Warriors 2: {type: warriors, square: 1104}
        Warriors 3: {type: warriors, square: 1105}
        Warriors 4: {type: warriors, square: 1107}
        Drones 1: {type: drones, square: 1003}
        Drones 2: {type: drones, square: 1006}
        Drones 3: {type: drones, square: 1203}
        Drones 4: {type: drones, square: 1206}
        Gun Platform: {type: gun platform, square: 1004}

variants:
  plus-one:
    about: Cover adds 1 to armour and pins nobody, as the author considered.
    settings: {cover: plus_one}
  unpin-even:
    about: Unpinning takes the unit's action, as in the author's earlier post.
    settings: {unpin: even}
  wild-dice:
    about: A 1 does nothing, a 6 is a move or an action, and units may move after attacking. This one is ours.
    settings:
      faces: [nothing, action, move, action, move, either]
      attack_ends_activation: no
