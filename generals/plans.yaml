# The plans that a general may have. docs/generals.md says what each key means.
frontal assault:
  for: attack
  risk: fair
  about: The army goes straight forward in one line, and strikes all at once.
  wings:
    the line: {share: 85%, goes: up to the enemy, cue: the others}
    the reserve: {share: 15%, stands: rear, goes: behind the rest, cue: his signal}
left hook:
  for: attack
  risk: fair
  about: The weight of the army swings round on its left, while the rest holds the enemy's attention.
  least_units: 3
  wings:
    the hook: {share: 58%, stands: left, troops: fastest, goes: round the flank, cue: the others}
    the centre: {share: 42%, goes: up to the enemy, cue: the others}
right hook:
  for: attack
  risk: fair
  about: The weight of the army swings round on its right, while the rest holds the enemy's attention.
  least_units: 3
  wings:
    the hook: {share: 58%, stands: right, troops: fastest, goes: round the flank, cue: the others}
    the centre: {share: 42%, goes: up to the enemy, cue: the others}
both flanks:
  for: attack
  risk: daring
  about: Two wings go round the enemy, one on each side, and close on him together. The centre is left thin.
  least_units: 5
  least_odds: 70%
  wings:
    the left wing: {share: 39%, stands: left, troops: fastest, goes: round the flank, cue: the others}
    the right wing: {share: 39%, stands: right, troops: fastest, goes: round the flank, cue: the others}
    the centre: {share: 22%, goes: forward, cue: the first fighting}
feint on the left:
  for: attack
  risk: daring
  about: A few units make a show on the left. The real blow starts later, and falls on the right.
  least_units: 4
  wings:
    the feint: {share: 25%, stands: left, troops: fastest, goes: up to the enemy, cue: his signal}
    the main body: {share: 75%, stands: right, goes: up to the enemy, waits: 1, cue: arriving}
feint on the right:
  for: attack
  risk: daring
  about: A few units make a show on the right. The real blow starts later, and falls on the left.
  least_units: 4
  wings:
    the feint: {share: 25%, stands: right, troops: fastest, goes: up to the enemy, cue: his signal}
    the main body: {share: 75%, stands: left, goes: up to the enemy, waits: 1, cue: arriving}
probe:
  for: attack
  risk: safe
  about: Light troops go ahead to feel for the enemy. The main body follows, and strikes where he proves weakest.
  slow: yes
  least_units: 3
  wings:
    the probe: {share: 30%, troops: fastest, goes: up to the enemy, cue: arriving}
    the main body: {share: 70%, stands: rear, goes: behind the rest, aims: weakest, cue: the first fighting}
forward defence:
  for: defence
  risk: daring
  about: The whole army moves up, to stop the enemy short of the ground that he wants.
  least_odds: 50%
  wings:
    the line: {share: 100%, goes: forward, cue: need}
defence in depth:
  for: defence
  risk: safe
  about: A thin first line slows the enemy down, and a second waits behind it.
  wings:
    the first line: {share: 50%, goes: nowhere, cue: need}
    the second line: {share: 50%, stands: rear, goes: behind the rest, cue: need}
refused left:
  for: defence
  risk: fair
  about: The left is drawn back out of reach, and the army's strength stands forward on the right.
  wings:
    the right wing: {share: 65%, stands: right, goes: forward, cue: need}
    the left wing: {share: 35%, stands: left, goes: back, cue: his signal}
refused right:
  for: defence
  risk: fair
  about: The right is drawn back out of reach, and the army's strength stands forward on the left.
  wings:
    the left wing: {share: 65%, stands: left, goes: forward, cue: need}
    the right wing: {share: 35%, stands: right, goes: back, cue: his signal}
hold and counter-attack:
  for: defence
  risk: fair
  about: The line stands where it is. The fastest troops gather behind it, to strike once the enemy is committed.
  wings:
    the line: {share: 65%, goes: nowhere, cue: his signal}
    the counter-attack: {share: 35%, stands: rear, troops: fastest, goes: behind the rest, aims: weakest, cue: his signal}
