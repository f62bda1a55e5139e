format: 1
rules: agincourt
title: The Road to Agincourt
about: >-
  October 1415. Lead Henry V's hungry army from Harfleur to Calais while the French bar the Somme and gather against
  you. Settle each battle with a throw of the dice, or fight it on the screen or on your own table.
credit: >-
  From the solo campaign by Nic Birt in Lone Warrior 143 (2003). Town positions: GeoNames (CC BY 4.0). Coast: Natural
  Earth (public domain). Rivers and hills are approximate, placed by a model.

settings:
  leader: Henry V

  # Ten miles a hex. A hex is named by its column and row, from 0101 at the top left,
  # and even columns sit half a hex lower. ~ is sea, . is open and ^ is hills.
  map:
    - "~~~~~~~~~~~......"
    - "~~~~~~~~~........"
    - "~~~~~~~~.^^^....."
    - "~~~~~~~~~.^^....."
    - "~~~~~~~~~....^..."
    - "~~~~~~~~........."
    - "~~~~~~~~........."
    - "~~~~~~~.........."
    - "~~~.~............"
    - "~......^.^......."
    - "~.......^^......."
    - "~................"

  towns:
    Harfleur: 0211
    Fécamp: 0310
    Arques: 0709
    Eu: 0808
    Abbeville: 1007
    Amiens: 1309
    Corbie: 1408
    Péronne: 1608
    Nesle: 1610
    Doullens: 1307
    Hesdin: 1106
    Montreuil: 1005
    Boulogne: 0903
    Calais: 1102
    Saint-Omer: 1303
    Arras: 1506
    Bapaume: 1607
    Rouen: 0712
    Beauvais: 1212

  places:
    Agincourt: 1205

  # A river runs along hexsides, each named by the two hexes that it divides.
  rivers:
    Somme: [0906-0907, 0907-1006, 1006-1007, 1007-1107, 1007-1108, 1008-1108, 1108-1109, 1109-1208, 1208-1309,
            1208-1209, 1308-1309, 1309-1408, 1408-1509, 1408-1409, 1508-1509, 1509-1608, 1608-1609, 1609-1709,
            1609-1710, 1610-1710, 1710-1711]
    Authie: [0906-1005, 1005-1006, 1006-1106, 1106-1107, 1107-1206, 1206-1207, 1207-1307, 1307-1407,
             1307-1308, 1406-1407]
    Canche: [1004-1005, 1005-1105, 1105-1106, 1106-1205, 1205-1206, 1206-1306, 1306-1406, 1306-1307]
    Seine: [0211-0212, 0212-0312, 0312-0412, 0411-0412, 0412-0512, 0512-0612, 0611-0612, 0612-0712]
    Bresle: [0808-0908, 0908-0909, 0909-1008, 0909-1009, 0910-1009, 1009-1010]
    Béthune: [0609-0709, 0709-0710, 0710-0809, 0809-0810]
  blocked_rivers: [Somme, Authie, Canche]

  english: Harfleur
  goal: Calais
  # Three divisions watch the Somme, and three come up from the south.
  french: [1006, 1308, Corbie, 0612, 1012, 1412]

variants:
  far-bank:
    about: The French may block anywhere on a river's far bank, which is the most literal reading of code C, and kinder.
    settings: {blocking_reach: 99}
