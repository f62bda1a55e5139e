# The characters that a general may have. docs/generals.md says what each key means.
cautious:
  about: He likes a safe plan, keeps his reserve long in hand, and saves his army while he still can.
  likes: {safe: 4, fair: 3, daring: 1}
  patience: 3
  breaks_off_at: 75%
  pursues: no
steady:
  about: He plays the odds, commits his reserve once the fight is joined, and knows when he is beaten.
  likes: {safe: 2, fair: 3, daring: 2}
  patience: 2
  breaks_off_at: 65%
  pursues: no
bold:
  about: He looks for a flank, commits his reserve early, and holds on through heavy losses.
  likes: {safe: 1, fair: 3, daring: 4}
  patience: 1
  breaks_off_at: 55%
  pursues: no
rash:
  about: He stakes all on one blow, throws in his reserve at the first shot, and is the last to see that he has lost.
  likes: {safe: 1, fair: 2, daring: 5}
  patience: 0
  breaks_off_at: 35%
  pursues: yes
