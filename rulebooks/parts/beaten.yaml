question: What does a beaten unit do?
part: what a beaten unit does
needs: [procedures.suffer.takes.losses]
otherwise: In these rules, what a beaten unit does is part of each attack. Change it there.

answers:
  loses strength:
    title: It loses strength
    about: Each hit takes a point of strength. It stands its ground until it has none.
    rules:
      procedures:
        # What a beaten unit does: each hit takes a point of its strength.
        suffer:
          takes: {losses: a number}
          steps:
            - {lose: losses}

  falls back:
    title: It falls back
    about: It loses strength and is driven back. With nowhere to go, it loses a point more.
    rules:
      procedures:
        # What a beaten unit does: it loses strength, and is driven back.
        suffer:
          takes: {losses: a number}
          steps:
            - {lose: losses}
            - {if: any losses, retreat: 1, if_trapped: {lose: 1}}

  morale:
    title: It tests morale
    about: It loses strength, and throws to stand. If it fails it runs back shaken, and if it fails again it routs.
    rules:
      settings:
        morale_need: {is: 6+, from: 2, to: 12, label: throw to stand, help: What a beaten unit needs on two dice.}
      markers:
        shaken: {lasts: 2, help: Whether it has lately failed a morale test. If it fails another it routs.}
      procedures:
        # What a beaten unit does: it loses strength, and tests its morale.
        suffer:
          takes: {losses: a number}
          steps:
            - {lose: losses}
            - if: any losses
              dice: 2d6
              label: morale
              need: morale_need
              modifiers:
                - {subtract: losses, text: just lost}
                - {if: any friends beside unit, add: 1, text: supported}
              fail:
                - {if: unit is shaken, remove: yes, text: <unit> routs from the field.}
                - {else: , mark: shaken, retreat: 2}

  choice:
    title: Its owner chooses
    about: It may give ground to be spared one of the hits, or stand and take them all.
    rules:
      procedures:
        # What a beaten unit does: its owner chooses, even in the enemy's turn.
        suffer:
          takes: {losses: a number}
          steps:
            - if: any losses
              choose:
                give ground:
                  - {retreat: 1, only_to: no enemies beside unit}
                  - {lose: losses - 1}
                stand: {lose: losses}
