format: 1
rules: scifi
title: The Swarm
about: >-
  The troopers hold three posts in the middle of a ruined colony, and the shuttle is eight turns away. The swarm comes
  in waves, from any side, and what you kill comes back. Keep two of the three.
credit: >-
  After the rules on the blog "Grid based wargaming - but not always" (April 2017). The armies, the weapons and this
  scenario are ours.

settings:
  # Six-inch squares on a 6 x 4 foot table, named by column and row from 0101 at the top left.
  # . is open, w woods, c craters, r ruins, b a bunker and ^ crags.
  map:
    - ".w..w....ww."
    - "..^....c...."
    - "w....r....^."
    - "...b....r..."
    - ".c.....b...w"
    - "....r.c....."
    - ".w.......c.."
    - ".ww..w..^..w"

  objectives:
    Armoury: 0404
    Beacon: 0604
    Shelter: 0805

  armies:
    Troopers:
      defends: yes
      units:
        Command Squad: {type: command squad, square: Beacon}
        Red Squad: {type: rifle squad, square: Armoury}
        Blue Squad: {type: rifle squad, square: Shelter}
        Breachers: {type: assault squad, square: 0605}
        Gun Team: {type: support team, square: 0704}
        Pathfinders: {type: veteran scouts, square: 0603}
        Scouts: {type: scouts, square: 0506}
        Walker: {type: walker, square: 0505}
    Swarm:
      endless: yes
      # With no square, a unit waits in reserve. They come on in this order.
      units:
        Old Mother: {type: brood mother}
        Rippers 1: {type: rippers}
        Rippers 2: {type: rippers}
        Spitters 1: {type: spitters}
        Young Mother: {type: brood mother}
        Rippers 3: {type: rippers}
        Rippers 4: {type: rippers}
        Shrikes: {type: shrikes}
        Great Mother: {type: brood mother}
        Rippers 5: {type: rippers}
        Rippers 6: {type: rippers}
        Spitters 2: {type: spitters}
      waves:
        - {turn: 1, units: 4}
        - {turn: 2, units: 4}
        - {turn: 4, units: 4}
        - {turn: 6, units: 4}

variants:
  plus-one:
    about: Cover adds 1 to armour and pins nobody, as the author considered.
    settings: {cover: plus_one}
  unpin-even:
    about: Unpinning takes the unit's action, as in the author's earlier post.
    settings: {unpin: even}
  late-walker:
    about: The walker is out on patrol, and must throw to come back from the south. This one is ours.
    settings:
      armies:
        Troopers:
          units:
            Walker: {square: 0608, arrival: {turn: 2, need: 4+, edge: south}}
