# The missions of "Game tonight", and of campaigns. docs/game-tonight.md says what each key means, and how to add your own.
# The defender has the north edge. A place is given as so far across from the west and down from the north, and half
# the time the whole is turned left for right.
meeting:
  title: The Meeting at <place>
  about: Two armies on the march have blundered into each other, and half of each is still on the road.
  holds: no
  objectives:
    - {on: village, across: 50, down: 50}
    - {on: hill, across: 18, down: 45}
    - {on: fields, across: 82, down: 55}
  attacker:
    orders: Seize the ground before the enemy can, and keep it.
    groups:
      - {share: 60%, troops: fastest, down: 100, width: 50}
      - {share: 40%, down: 100, turn: 2, until: 3}
  defender:
    orders: Seize the ground before the enemy can, and keep it.
    groups:
      - {share: 60%, troops: fastest, down: 0, width: 50}
      - {share: 40%, down: 0, turn: 2, until: 3}

pitched battle:
  title: The Battle of <place>
  about: Both generals have offered battle, and drawn up their lines across the open ground.
  holds: no
  objectives:
    - {on: road, across: 50, down: 50}
    - {on: hill, across: 15, down: 55}
    - {on: village, across: 85, down: 45}
  attacker:
    orders: Break their line, or hold the field at nightfall.
    groups: [{down: 88}]
  defender:
    orders: Break their line, or hold the field at nightfall.
    groups: [{down: 12}]

river crossing:
  title: The Crossing at <place>
  about: A river bars the way, and it can be crossed in only a few places. The far bank is held.
  river: across
  turns: 120%
  objectives:
    - {on: crossing, across: 50, down: 50}
    - {on: hill, across: 22, down: 22}
    - {on: village, across: 68, down: 22}
  attacker:
    orders: Force the river, and win a foothold beyond it.
    groups: [{down: 92}]
  defender:
    orders: Keep them on their own side of the water.
    share: 70%
    groups:
      - {share: 70%, down: 20}
      - {share: 30%, troops: fastest, down: 0, turn: 3, until: 4}

bridgehead:
  title: The Bridgehead at <place>
  about: An advance guard has got across the river, and the enemy is gathering to throw it back before help comes.
  river: across
  river_down: 30
  objectives:
    - {on: village, across: 50, down: 58}
    - {on: crossing, across: 50, down: 30}
    - {on: hill, across: 78, down: 58}
  attacker:
    orders: Crush the bridgehead, and take the crossing behind it.
    groups:
      - {share: 70%, down: 100}
      - {share: 30%, across: 0, down: 85, turn: 2, until: 3, edge: west}
  defender:
    orders: Hang on across the river until the army comes up.
    share: 85%
    groups:
      - {share: 45%, stands: on the objectives}
      - {share: 55%, down: 0, turn: 2, until: 4}

rearguard:
  title: The Rearguard at <place>
  about: A beaten army is getting away to the north. Its rearguard has turned to hold the road behind it.
  turns: 85%
  objectives:
    - {on: village, across: 50, down: 42}
    - {on: road, across: 50, down: 8, called: The Road North}
    - {on: hill, across: 25, down: 30}
  attacker:
    orders: Brush them aside and open the road, before the light goes.
    groups:
      - {share: 60%, troops: fastest, down: 100, width: 60}
      - {share: 40%, down: 100, turn: 2, until: 3}
  defender:
    orders: Buy time. Hold the road until nightfall, and the army is safe.
    share: 60%
    groups:
      - {share: 50%, stands: on the objectives}
      - {share: 50%, down: 30, width: 60}

convoy:
  title: The Convoy to <place>
  about: A train of wagons has been caught on the road, with its escort strung out along it. Mark the wagons with any models.
  road: east to west
  turns: 90%
  objectives:
    - {on: road, across: 48, down: 38, called: The Pay Chest}
    - {on: road, across: 20, down: 38, called: The Lead Wagons}
    - {on: road, across: 76, down: 38, called: The Rear Wagons}
    - {on: village, across: 0, down: 38, counts: no}
  attacker:
    orders: Come out of hiding, and seize the wagons before the escort can gather.
    groups:
      - {share: 55%, across: 25, down: 92, width: 40}
      - {share: 45%, across: 75, down: 92, width: 40}
  defender:
    orders: Save the wagons. The rest of the escort is hurrying up from the east.
    share: 85%
    groups:
      - {share: 60%, stands: on the objectives}
      - {share: 40%, troops: fastest, across: 100, down: 38, turn: 2, until: 3, edge: east}

raid:
  title: The Raid on <place>
  about: Raiders have come for the stores and the herds. Only a guard is there, and the alarm has just been raised.
  turns: 85%
  objectives:
    - {on: village, across: 50, down: 40}
    - {on: fields, across: 20, down: 52, called: The Herds}
    - {on: fields, across: 80, down: 45, called: The Stores}
  attacker:
    orders: Strike fast, and be in possession when the time runs out.
    share: 85%
    groups: [{troops: fastest, down: 100}]
  defender:
    orders: Hold out. Help is coming from all round, a little at a time.
    groups:
      - {share: 35%, troops: slowest, stands: on the objectives}
      - {share: 35%, down: 0, turn: 2, until: 3}
      - {share: 30%, across: 100, down: 20, turn: 3, until: 4, need: 3+, edge: east}

breakout:
  title: The Breakout from <place>
  about: An army has been cut off, and must fight its way out by the roads before the ring closes behind it.
  objectives:
    - {on: village, across: 50, down: 80, counts: no}
    - {on: road, across: 50, down: 10, called: The North Road}
    - {on: road, across: 8, down: 35, called: The Valley Road}
    - {on: road, across: 92, down: 35, called: The High Road}
  attacker:
    orders: Open two of the three roads out, and keep them open.
    groups: [{down: 80, width: 40}]
  defender:
    orders: Block the roads. Your other wing will come in behind them.
    share: 85%
    groups:
      - {share: 70%, stands: on the objectives}
      - {share: 30%, troops: fastest, across: 0, down: 80, turn: 4, until: 5, edge: west}

relief:
  title: The Relief of <place>
  about: A garrison is at the end of its strength. The besiegers must turn and face a column that is marching to save it.
  holds: no
  objectives:
    - {on: village, across: 50, down: 14}
    - {on: road, across: 50, down: 58, called: The Siege Lines}
    - {on: hill, across: 20, down: 45}
  attacker:
    orders: Cut through to the garrison, which must hold until you do.
    groups:
      - {share: 25%, troops: slowest, stands: on the first objective}
      - {share: 75%, down: 100}
  defender:
    orders: Storm the place or beat off the relief, but do not be caught between them.
    groups:
      - {share: 60%, down: 55, width: 60}
      - {share: 40%, across: 10, down: 25, width: 25}

flank attack:
  title: The Flank March to <place>
  about: One army faces the other across a valley, while a part of it is marching round out of sight.
  objectives:
    - {on: hill, across: 35, down: 30}
    - {on: village, across: 62, down: 30}
    - {on: road, across: 62, down: 5, called: The Baggage}
  attacker:
    orders: Pin them from the front until your flank march arrives, and then roll them up.
    groups:
      - {share: 60%, down: 95, width: 60}
      - {share: 40%, troops: fastest, across: 100, down: 40, turn: 3, until: 4, edge: east}
  defender:
    orders: Hold your position, and look to your flanks.
    share: 80%
    groups: [{down: 26, width: 60}]

hold the ridge:
  title: The Stand on <place>
  about: One army has found high ground, and means to be attacked on it.
  objectives:
    - {on: hill, across: 50, down: 30}
    - {on: hill, across: 20, down: 34}
    - {on: village, across: 80, down: 38}
  attacker:
    orders: Drive them off the heights.
    groups: [{down: 92}]
  defender:
    orders: Stand your ground.
    share: 70%
    groups:
      - {share: 50%, troops: slowest, stands: on the objectives}
      - {share: 50%, down: 22, width: 70}

ambush:
  title: The Ambush near <place>
  about: A column is marching south through close country. The enemy is waiting on both sides of the road.
  holds: no
  close: yes
  objectives:
    - {on: road, across: 50, down: 52, called: The Defile}
    - {on: village, across: 50, down: 85}
    - {on: hill, across: 22, down: 40}
  attacker:
    orders: Fall on the column before it can form, and keep the road closed.
    share: 85%
    groups:
      - {share: 50%, across: 8, down: 68, width: 22}
      - {share: 50%, across: 92, down: 68, width: 22}
  defender:
    orders: Get out of column, beat them off, and force the road.
    groups:
      - {share: 65%, stands: on the road, down: 15}
      - {share: 35%, down: 0, turn: 2, until: 3}

crossroads:
  title: The Crossroads at <place>
  about: Whoever holds this junction holds the province. Troops of both sides are coming in by every road.
  holds: no
  crossroads: yes
  objectives:
    - {on: road, across: 50, down: 50, called: The Crossroads}
    - {on: village, across: 25, down: 50}
    - {on: hill, across: 75, down: 45}
  attacker:
    orders: Get there first, and feed in your troops as they come.
    groups:
      - {share: 45%, troops: fastest, down: 100, width: 40}
      - {share: 30%, down: 100, turn: 2}
      - {share: 25%, across: 100, down: 70, turn: 3, until: 5, edge: east}
  defender:
    orders: Get there first, and feed in your troops as they come.
    groups:
      - {share: 45%, troops: fastest, down: 0, width: 40}
      - {share: 30%, down: 0, turn: 2}
      - {share: 25%, across: 0, down: 30, turn: 3, until: 5, edge: west}

dawn attack:
  title: Dawn at <place>
  about: An army is scattered in its quarters, with only pickets out. The enemy has marched all night.
  objectives:
    - {on: village, across: 30, down: 35}
    - {on: fields, across: 55, down: 18, called: The Camp}
    - {on: village, across: 78, down: 42}
  attacker:
    orders: Overrun their quarters before they can stand to.
    share: 90%
    groups: [{down: 88, width: 60}]
  defender:
    orders: Hold on while the army turns out.
    groups:
      - {share: 40%, stands: on the objectives}
      - {share: 30%, down: 0, turn: 2}
      - {share: 30%, across: 25, down: 0, turn: 3, until: 4, need: 3+}

storm:
  title: The Storming of <place>
  about: The guns have made a breach, and the garrison stands to the walls.
  river: none
  objectives:
    - {on: village, across: 50, down: 28, called: The Citadel}
    - {on: village, across: 28, down: 38, called: The Breach}
    - {on: road, across: 72, down: 38, called: The Gate}
  attacker:
    orders: Carry the place, whatever it costs.
    groups: [{down: 85, width: 70}]
  defender:
    orders: Hold the walls until they have had enough.
    share: 65%
    groups:
      - {share: 70%, troops: slowest, stands: on the objectives}
      - {share: 30%, down: 12, width: 40}
