# Ready rules: house-rule cards that a player adds to a game with one tap, and then adjusts.
#
# Each `fits` some of land, sea and campaigns, and is offered only where its `cards`, or else those under `otherwise`,
# can be read. These words are filled in for the game:
#   $unit   what a piece is called        $step   a short move: 1 cell, or 3 inches
#   $blow   a fifth of a piece's strength $near   close by: 2 cells, or 6 inches
#   $few    1 to 3 turns                  $soon   the turn that is a third of the way through
#   $first, $second   the sides

Morale test:
  about: A $unit that is hit may lose heart, and fall back.
  group: Morale
  fits: [land, sea]
  cards:
    Morale:
      text: A $unit that is hit must test its nerve.
      when: a unit is hit
      dice: 2d6
      modifiers:
        - {subtract: 2, if: unit.strength <= unit.full_strength / 2, text: heavy losses}
      table:
        - {on: 5 or less, retreat: $step}
        - {on: 2 or less, miss_turn: yes}

Panic:
  about: When a $unit is lost, those near it may give way too.
  group: Morale
  fits: [land]
  cards:
    Panic:
      text: Fear spreads from a $unit that is lost.
      when: a unit is lost
      steps:
        - each: friend
          that: target is within $near of unit
          steps:
            - {dice: d6, thrown_by: target, need: 3+, fail: [{piece: target, retreat: $step, way: homeward}]}

Cold feet:
  about: A $unit that has been badly mauled may refuse to close with the enemy.
  group: Morale
  fits: [land, sea]
  cards:
    Cold feet:
      text: Badly mauled men do not always go in.
      when: a unit charges
      if: unit.strength <= unit.full_strength / 2
      table:
        - {on: 1-2, text: They hang back., miss_turn: yes}

Last stand:
  about: Once in a battle, a $unit at the end of its strength may find some more.
  group: Morale
  fits: [land, sea]
  cards:
    Last stand:
      text: Sometimes the worst moment brings out the best.
      when: a unit is hit
      if: unit.strength <= unit.full_strength / 2
      once: for each unit
      table:
        - {on: 5+, text: They close ranks., regain: $blow}

Rally:
  about: Each turn, one battered $unit that is out of danger may get some strength back.
  group: Morale
  fits: [land]
  cards:
    Rally:
      text: Stragglers come back to the colours.
      when: each turn
      side: each
      if: any friends where other.strength < other.full_strength and other.gap > $near
      table:
        - {on: 5+, piece: any, that: unit.strength < unit.full_strength and unit.gap > $near, regain: $blow}

Desertion:
  about: Men slip away from an army that is losing.
  group: Morale
  fits: [land]
  cards:
    Desertion:
      text: Men slip away from an army that is losing.
      when: each turn
      side: each
      if: side.percent_lost >= 25
      table:
        - {on: 1-2, text: Some make off., piece: any, lose: $blow}

Desertion after a defeat:
  about: A beaten army may lose more men in the night.
  group: Morale
  fits: [campaigns]
  cards:
    Desertion:
      text: After a defeat, men slip away in the night.
      when: after a defeat
      table:
        - {on: 1-2, text: Some desert., piece: in the battle, lose: 1}

A leader's fall:
  about: A commander near the fighting may be struck down, and the army falters.
  group: Command
  fits: [land, sea]
  cards:
    Leader in danger:
      text: A commander near the fighting may be struck down.
      when: a unit is hit
      if: (unit is leader or any friends within $near of unit where other is leader) and no friends where other is leaderless
      dice: 2d6
      table:
        - {on: 3 or less, draw: The leader falls}
    The leader falls:
      text: The commander is down, and the news runs along the line.
      when: by hand
      steps:
        - {piece: all, that: unit is leader, mark: leaderless}
        - each: unit
          steps:
            - {dice: d6, need: 3+, fail: [{miss_turn: yes}]}
  otherwise:
    Leader in danger:
      text: The commander may have been with a $unit that is lost.
      when: a unit is lost
      dice: 2d6
      table:
        - {on: 4 or less, draw: The leader falls}
    The leader falls:
      text: The commander is down, and the news runs along the line.
      when: by hand
      once: for each side
      steps:
        - each: unit
          steps:
            - {dice: d6, need: 3+, fail: [{miss_turn: yes}]}

Muddled orders:
  about: Now and then an order goes astray, and a $unit does nothing.
  group: Command
  fits: [land, sea]
  cards:
    Muddled orders:
      text: Not every order gets through.
      when: a unit is activated
      dice: 2d6
      table:
        - {on: 3 or less, text: The order is not understood., miss_turn: yes}

Caught napping:
  about: One side is surprised, and some of it loses the first turn.
  group: Command
  fits: [land, sea]
  cards:
    Caught napping:
      text: The alarm is given late.
      when: the start
      side: $second
      steps:
        - each: unit
          steps:
            - {dice: d6, need: 3+, fail: [{miss_turn: yes}]}

Plunder:
  about: A $unit that takes an objective may stop to loot it.
  group: Command
  fits: [land]
  cards:
    Plunder:
      text: There is more here than the enemy.
      when: a unit takes an objective
      table:
        - {on: 1-2, text: They scatter to loot., miss_turn: yes}

Heartened:
  about: A $unit that takes an objective gets some strength back, once.
  group: Command
  fits: [land]
  cards:
    Heartened:
      text: Nothing mends a $unit like success.
      when: a unit takes an objective
      if: unit.strength < unit.full_strength
      once: for each unit
      steps:
        - {regain: $blow}

Ammunition:
  about: A $unit that shoots may run short, and then often cannot shoot for a while.
  group: Wear and tear
  fits: [land, sea]
  cards:
    Empty pouches:
      text: A $unit that is short of ammunition may have nothing to shoot.
      when: a unit shoots
      if: unit is short of ammunition
      table:
        - {on: 1-3, text: There is nothing left., miss_turn: yes}
    Ammunition:
      text: Any shot may be the last in the pouch.
      when: a unit shoots
      if: unit is not short of ammunition
      table:
        - {on: 1, mark: short of ammunition, for: $few}

Blown:
  about: A $unit that has just charged may be too tired to do so again.
  group: Wear and tear
  fits: [land]
  cards:
    Too tired:
      text: A blown $unit may not manage another attack.
      when: a unit charges
      if: unit is blown
      table:
        - {on: 1-2, text: They are spent., miss_turn: yes}
    Blown:
      text: Close fighting is hard work.
      when: a unit charges
      if: unit is not blown
      table:
        - {on: 1-2, mark: blown, for: 1}

Leaks:
  about: A $unit that is hit may be holed, and takes in water until the hole is stopped.
  group: Wear and tear
  fits: [sea]
  cards:
    Holed:
      text: A shot may strike below the waterline.
      when: a unit is hit
      if: unit is not leaking
      table:
        - {on: 1, mark: leaking}
    The pumps:
      text: The carpenter goes to work.
      when: each turn
      side: each
      if: any friends where other is leaking
      steps:
        - each: unit
          that: unit is leaking
          steps:
            - {dice: d6, need: 4+, pass: [{clear: leaking}], fail: [{lose: 1}]}

Camp fever:
  about: Every seventh turn, sickness may thin each army.
  group: Wear and tear
  fits: [campaigns]
  cards:
    Camp fever:
      text: More men are lost to sickness than to the enemy.
      when: each turn
      every: 7
      side: each
      table:
        - {on: 1-2, text: Fever breaks out., piece: any, lose: 1}

Rain:
  about: A shower may come on for a while, and spoil some of the shooting.
  group: Weather
  fits: [land, sea]
  cards:
    Rain:
      text: The sky is heavy.
      when: each turn
      if: Rain = 0
      tally: Rain
      table:
        - {on: 1, text: It comes on to rain., set: 1, for: $few}
    Wet weapons:
      text: Little shoots well in the wet.
      when: a unit shoots
      if: Rain > 0
      table:
        - {on: 1-2, text: The shot is spoilt., miss_turn: yes}

Morning fog:
  about: Until the fog lifts, nobody can shoot at anything but close range.
  group: Weather
  fits: [land, sea]
  cards:
    Morning fog:
      text: The fog thins as the sun gets up.
      when: each turn
      if: Fog > 0
      tally: Fog
      tally_start: 1
      modifiers:
        - {add: turn, text: the hour}
      table:
        - {on: 8+, text: The fog lifts., set: 0}
    Nothing to see:
      text: In fog, only what is close can be seen.
      when: a unit shoots
      if: Fog > 0 and distance > $near
      steps:
        - {miss_turn: yes}

Mud:
  about: A $unit that moves may stick fast for the turn.
  group: Weather
  fits: [land]
  cards:
    Mud:
      text: It rained all night.
      when: a unit moves
      table:
        - {on: 1, text: They are bogged down., miss_turn: yes}

Foul weather:
  about: Now and then a storm holds up a $unit for a turn.
  group: Weather
  fits: [campaigns]
  cards:
    Foul weather:
      text: The roads are at the mercy of the sky.
      when: each turn
      dice: 2d6
      table:
        - {on: 11+, text: A storm washes out the road., piece: any, miss_turn: yes}

Chance deck:
  about: Each side draws a card each turn. Most are blank, and the rest bring good luck or bad.
  group: Fortune
  fits: [land, sea]
  cards:
    Chance:
      text: The fortunes of war.
      when: each turn
      side: each
      deck:
        All quiet: {copies: 10}
        Lost messenger: {copies: 2, piece: any, miss_turn: yes}
        Confusion in their ranks: {copies: 2, piece: any, side: enemy, miss_turn: yes}
        False alarm: {copies: 2, piece: any, retreat: $step}
        Second wind: {copies: 2, piece: any, that: unit.strength < unit.full_strength, regain: $blow}
        Stray shot: {piece: any, side: enemy, lose: $blow}
        A change of luck: {shuffle: yes}

Late reinforcements:
  about: On turn $soon, each side may be joined by a fresh $unit, from an edge that is diced for.
  group: Fortune
  fits: [land, sea]
  cards:
    Late reinforcements:
      text: Somebody is coming, but nobody knows from where.
      when: a given turn
      turn: $soon
      side: each
      table:
        - {on: 3+, text: They are here at last., reinforce: any, edge: any}

Flank march:
  about: On turn $soon, part of one army may come in on a flank.
  group: Fortune
  fits: [land]
  cards:
    Flank march:
      text: A column was sent the long way round.
      when: a given turn
      turn: $soon
      side: $first
      table:
        - {on: 3+, text: It has found the way., reinforce: any, how_many: d2, edge: a flank}

Fresh recruits:
  about: A victory may bring in more men.
  group: Fortune
  fits: [campaigns]
  cards:
    Fresh recruits:
      text: Everybody loves a winner.
      when: after a victory
      table:
        - {on: 5+, text: Volunteers come in., piece: in the battle, regain: 1}
