format: 1
rules: medieval
title: Two Bridges
about: >-
  After a drawn battle both armies have made stakes and pavises. Eight French units hold a river with one bridge of
  stone and one of wood, and nine English must cross it. Dice place the woods, the French choose their bank, and both
  sides deploy.
credit: >-
  After the tenth game of the Hundred Years War campaign on the blog "Grid based wargaming - but not always", whose
  armies and order of deployment these are. The map is ours, and so are the rules, in the manner of Lion Rampant.

settings:
  # Six-inch squares on a 5 x 4 foot table, named by column and row from 0101 at the top left.
  # . is open, + road, ~ river, s a stone bridge and b a wooden one.
  map:
    - "...+......"
    - "...+......"
    - "...+......"
    - "~~~s~~...."
    - "...+.~~~b~"
    - "...+......"
    - "...+......"
    - "...+......"
  features:
    - {ground: woods, count: 2, size: 2}
    - {ground: rough, count: 1, size: 2}
  defender: French
  defences: [3, 4]

  armies:
    English:
      units:
        - {type: mounted men-at-arms}
        - {type: foot men-at-arms, commander: yes}
        - {type: foot men-at-arms}
        - {type: foot men-at-arms}
        - {type: archers}
        - {type: archers}
        - {type: archers}
        - {type: foot sergeants}
        - {type: foot sergeants}
    French:
      units:
        - {type: foot men-at-arms, commander: yes}
        - {type: foot men-at-arms}
        - {type: foot men-at-arms}
        - {type: foot men-at-arms}
        - {type: foot sergeants}
        - {type: crossbows}
        - {type: crossbows}
        - {type: crossbows}

variants:
  diced-river:
    about: Dice place the river and its bridges too, as they do in a campaign.
    settings:
      map:
        - ".........."
        - ".........."
        - ".........."
        - ".........."
        - ".........."
        - ".........."
        - ".........."
        - ".........."
      crossings: 2
  hold-the-bridges:
    about: The bridges are worth a battle point, the French start with both, and each side has horse on the way. This one is ours.
    settings:
      objectives: {Stone Bridge: 0404, Wooden Bridge: 0905}
      armies:
        English:
          units: {10: {type: mounted sergeants, arrival: {turn: 3}}}
        French:
          holds: yes
          units: {9: {type: mounted men-at-arms, arrival: {turn: 4, need: 4+}}}
