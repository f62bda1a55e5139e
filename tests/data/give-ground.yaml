# A player's own rulebook. Its choice comes inside a procedure, in the enemy's turn.
rulebook: Giving ground
extends: gunpowder
orders:
  shoot:
    steps:
      after:
        - {if: target is not lost, do: waver, piece: target}
procedures:
  waver:
    steps:
      - choose:
          stand: [{lose: 1}]
          fall back: [{retreat: 1}]
