# The twists of "Game tonight". docs/game-tonight.md says what each key means, and how to add your own.
hidden armies:
  about: Neither side is sure what it faces. Units start under blinds, and some of those are dummies.
  fog: yes
short day:
  about: The battle starts late, and the light will soon go.
  turns: 80%
the fortunes of war:
  about: Each side draws a chance card every turn.
  rule: Chance deck
rain:
  about: The sky is black, and it may come on to rain.
  rule: Rain
muddled orders:
  about: Staff work is poor today, and orders go astray.
  rule: Muddled orders
shaky nerves:
  about: Both armies are green, and may not stand much.
  rule: Morale test
stragglers:
  about: The roads are bad. Anything that is still to come on must throw for it.
  late: 4+
