format: 1
rules: medieval
title: The Town
about: >-
  Seven French units stand between the English and their ships, with their right flank in a town. The English come on
  in two wings, and one has a river to cross. Break half the enemy, and strike down their commander if you can.
credit: >-
  After the ninth game of the Hundred Years War campaign on the blog "Grid based wargaming - but not always", whose
  armies these are. The map is ours, and so are the rules, in the manner of Lion Rampant.

settings:
  # Six-inch squares on a 5 x 4 foot table, named by column and row from 0101 at the top left. . is open, w woods,
  # r rough, h a hill, t town, c fields, + road, ~ river, s a stone bridge, b a wooden one and f a ford.
  map:
    - "ctt.....ww"
    - ".tt..hh..."
    - "..+......."
    - "..+......."
    - "r.+..~~f~~"
    - "..+..b...."
    - "w.+..~...r"
    - "w.+..~...."
  defender: French
  edge: north

  armies:
    English:
      units:
        - {type: foot men-at-arms, square: 0308, commander: yes}
        - {type: foot men-at-arms, square: 0407}
        - {type: foot sergeants, square: 0207}
        - {type: archers, square: 0507}
        - {type: mounted men-at-arms, square: 0808}
        - {type: mounted sergeants, square: 0708}
        - {type: archers, square: 0707}
        - {type: archers, square: 0907}
        - {type: foot sergeants, square: 0807}
    French:
      units:
        - {type: mounted men-at-arms, square: 0501}
        - {type: foot men-at-arms, square: 0401, commander: yes}
        - {type: crossbows, square: 0302}
        - {type: crossbows, square: 0702}
        - {type: archers, square: 0602}
        - {type: foot sergeants, square: 0202}
        - {type: foot sergeants, square: 0802}

variants:
  every-unit:
    about: A failed order wastes only that unit's action, so both armies keep moving.
    settings: {failure_ends_turn: no}
