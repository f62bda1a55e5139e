format: 1
rules: pig
title: Pig
about: The old dice game. Roll as often as you dare, but a 1 loses the turn's points. The first to 100 wins.
credit: Traditional.
