# What agincourt.weights is learned from: half the games as shipped, and half shared among these variants and the
# scenario's own. They are here so that the weights hold good under house rules.
# docs/programmers/performance.md has the command.
extends: agincourt
title: Lessons for the march
variants:
  short: {settings: {days: 24}}
  well fed: {settings: {supply: [0, 0, 2, 2, 3], days: 60}}
  steady: {settings: {week_penalty: 0, river_need: 4}}
  long weeks: {settings: {week_length: 10, hills_need: 4, defended_river_need: 5}}
  veterans: {settings: {english_dice: 2d6+2, urgency: [1, 2, 3]}}
  levies: {settings: {english_dice: 2d6-2, urgency: [-1, 0, 0, 1], allowance: [1, 1, 1, 2, 2, 2]}}
  hotheads:
    settings:
      action_table: [[D, D, C], [D, C, B], [C, B, B], [B, B, A], [B, A, A], [A, A, A]]
      french: [1006, 1308, 1412]
  to Arras: {settings: {goal: Arras}}
  from Rouen: {settings: {english: Rouen, goal: Boulogne, french: [1107, 1307, 1608, 1610, 0310, 1303, 1506, 1005]}}
  homeward:
    settings: {english: Calais, goal: Rouen, blocked_rivers: [Canche, Authie, Somme], french: [1106, 1007, 1309, 1506, 1212]}
  eastward: {settings: {english: Fécamp, goal: Bapaume, blocked_rivers: none, french: [0709, 1007, 1212, 1212, 1307]}}
  lakeland:
    settings:
      map:
        - "....^^........"
        - "....^.....~~.."
        - "..........~~.."
        - "...~~........."
        - "...~~....^^..."
        - ".........^...."
        - ".............."
        - "^^.......~...."
        - "^^^..........."
      towns: {Westby: 0105, Midford: 0704, Southam: 0607, Norton: 0902, Eastwick: 1403, everything else: remove}
      places: {everything else: remove}
      rivers:
        Mere: [0701-0801, 0702-0801, 0702-0802, 0703-0802, 0703-0803, 0704-0803, 0704-0804, 0705-0804, 0705-0805,
               0706-0805, 0706-0806, 0707-0806, 0707-0807, 0708-0807, 0708-0808, 0709-0808, 0709-0809]
        everything else: remove
      blocked_rivers: [Mere]
      english: Westby
      goal: Eastwick
      french: [Norton, 0906, 1206, 0409, 0301]
  long road:
    settings:
      map:
        - ".......^^..................^^..........."
        - ".......~~........^^~.......^~~.........."
        - ".......~.........^~.........~....~~....."
        - "..........................^^.....^^....."
        - "..........................^......^......"
      towns: {Westby: 0103, Midford: 2103, Eastwick: 4003, everything else: remove}
      places: {everything else: remove}
      rivers:
        Mere: [1901-2001, 1902-2001, 1902-2002, 1903-2002, 1903-2003, 1904-2003, 1904-2004, 1905-2004, 1905-2005]
        everything else: remove
      blocked_rivers: [Mere]
      english: Westby
      goal: Eastwick
      french: [2201, 3005, 1205, 3602]
      days: 100
      week_length: 18
  great trek:
    settings:
      map:
        - ".........^^...........^^...........................~~..........."
        - ".........^............^.................~~.........~............"
        - "...........~~...~~.....................^~...........^^.^^......."
        - "...........^^...~...........^~~..~~..^^^......^^^^..^..^........"
        - "...........^................^~...~...^........^.^..............."
      towns: {Westby: 0103, Midford: 3303, Eastwick: 6403, everything else: remove}
      places: {everything else: remove}
      rivers:
        Mere: [3101-3201, 3102-3201, 3102-3202, 3103-3202, 3103-3203, 3104-3203, 3104-3204, 3105-3204, 3105-3205]
        everything else: remove
      blocked_rivers: [Mere]
      english: Westby
      goal: Eastwick
      french: [3501, 5005, 2005]
      days: 160
      week_length: 30
