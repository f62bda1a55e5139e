question: How do they fight?
part: fighting
needs: [orders.shoot.steps, orders.fight.steps, procedures.suffer]
otherwise: These rules have their own way of fighting, which their troop types were written for. Change it rule by rule.

answers:
  score:
    title: A score to reach
    about: One die, and a 4 or more succeeds. A shot makes one hit, and a blow two.
    rules:
      settings:
        to_hit: {is: 4+, from: 2, to: 6, label: throw to hit, help: What a die needs in a shot or a fight.}
      orders:
        shoot:
          # One die. If it reaches the score, the target suffers a hit.
          steps:
            - dice: d6
              label: shooting
              need: to_hit
              modifiers:
                - {if: target is sheltered, subtract: 1, text: sheltered}
              pass: {piece: target, do: suffer, with: {losses: 1}}
        fight:
          # One die. If it reaches the score, the target suffers two hits.
          steps:
            - dice: d6
              label: fighting
              need: to_hit
              modifiers:
                - {add: type.melee, text: <type>}
                - {if: target is defended, subtract: 1, text: well defended}
              pass: {piece: target, do: suffer, with: {losses: 2}}

  handful:
    title: A handful of dice, with saves
    about: A die for each point of strength, and 4s hit. The enemy throws to save, so a worn unit does little harm.
    rules:
      settings:
        to_hit: {is: 4+, from: 2, to: 6, label: throw to hit, help: What a die needs in a shot or a fight.}
        to_save: {is: 5+, from: 2, to: 7, label: throw to save, help: What cancels a hit. At 7 only cover or armour does.}
      orders:
        shoot:
          # A die for each point of strength. The target throws a die to save each hit.
          steps:
            - dice: d6
              label: shooting
              how_many: unit.strength
              need: to_hit
              save:
                need: to_save
                modifiers:
                  - {if: target is sheltered, add: 1, text: sheltered}
            - {if: any hits, piece: target, do: suffer, with: {losses: hits}}
        fight:
          # The same, with one more die, and the unit's fighting bonus in dice.
          steps:
            - dice: d6
              label: fighting
              how_many: unit.strength + 1
              need: to_hit
              modifiers:
                - {add: type.melee, to: dice, text: <type>}
              save:
                need: to_save
                modifiers:
                  - {if: target is defended, add: 1, text: well defended}
            - {if: any hits, piece: target, do: suffer, with: {losses: hits}}

  opposed:
    title: Opposed throws
    about: Both sides throw and add their bonuses. The loser of a fight takes two hits, even if it was the attacker.
    rules:
      settings:
        fight_die: {is: d6, label: die for a fight, help: What each of the two units throws.}
      orders:
        shoot:
          # Both throw. If the shooter's is higher, the target suffers a hit.
          steps:
            - dice: fight_die
              label: shooting
              against:
                modifiers:
                  - {if: target is sheltered, add: 1, text: sheltered}
              win: {piece: target, do: suffer, with: {losses: 1}}
        fight:
          # Both throw, and the lower suffers two hits. On a tie nobody does.
          steps:
            - dice: fight_die
              label: fighting
              modifiers:
                - {add: 1, text: attacking}
                - {add: type.melee, text: <type>}
              against:
                modifiers:
                  - {add: target.melee, text: <target.type>}
                  - {if: target is defended, add: 1, text: well defended}
              win: {piece: target, do: suffer, with: {losses: 2}}
              lose: {do: suffer, with: {losses: 2}}

  symbols:
    title: Dice with symbols
    about: Skulls hit, swords hit only hand to hand, and flags drive the enemy back. Ordinary dice will do.
    rules:
      dice:
        # The six faces. On an ordinary die, the numbers stand for them in this order.
        battle: [blank, blank, flag, sword, skull, skull]
      orders:
        shoot:
          # Three dice. Each skull is a hit, and each flag drives the target back.
          steps:
            - dice: battle
              label: shooting
              how_many: 3
              modifiers:
                - {if: target is sheltered, subtract: 1, text: sheltered}
              count_faces:
                hits: face is skull
                flags: face is flag
            - {if: any hits, piece: target, do: suffer, with: {losses: hits}}
            - {if: any flags, piece: target, retreat: flags}
        fight:
          # The same, but swords hit too.
          steps:
            - dice: battle
              label: fighting
              how_many: 3
              modifiers:
                - {add: type.melee, text: <type>}
                - {if: target is defended, subtract: 1, text: well defended}
              count_faces:
                hits: face is skull or face is sword
                flags: face is flag
            - {if: any hits, piece: target, do: suffer, with: {losses: hits}}
            - {if: any flags, piece: target, retreat: flags}

  hits:
    title: Hits by the throw
    about: The throw, halved, is the number of hits. It is quick, and a fight nearly always hurts.
    rules:
      settings:
        hit_die: {is: d6, label: die for hits, help: What a unit throws when it shoots or fights.}
      orders:
        shoot:
          # Half the score, rounded down, is the number of hits.
          steps:
            - dice: hit_die
              label: shooting
              modifiers:
                - {subtract: 1, text: shooting}
                - {if: target is sheltered, subtract: 1, text: sheltered}
                - {divide: 2, round: down, text: halved}
            - {if: score > 0, piece: target, do: suffer, with: {losses: score}}
        fight:
          # Half the score, rounded down, is the number of hits.
          steps:
            - dice: hit_die
              label: fighting
              modifiers:
                - {add: type.melee, text: <type>}
                - {if: target is defended, subtract: 1, text: well defended}
                - {divide: 2, round: down, text: halved}
            - {if: score > 0, piece: target, do: suffer, with: {losses: score}}
