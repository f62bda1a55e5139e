extends: agincourt
title: “Crécy: the ford”
settings:
  leader: &king 'Hal #1'
  english_name: *king
  towns: {Crécy: 1107, Eu: remove}
  supply: {2: 3+, 7: 6}
  french: Corbie, 612
  action_table:
    A B
    C D
