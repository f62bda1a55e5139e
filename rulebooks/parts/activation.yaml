question: How do units activate?
part: activation
decided_by: turn.activation.by

answers:
  every unit:
    title: I go, you go
    about: Every unit of one side acts, and then every unit of the other.
    rules:
      turn:
        # In its side's turn, every unit has one order.
        activation: every unit

  obey:
    title: A throw to obey
    about: Each unit must throw 5 or more on two dice to act, or it stands idle for the turn.
    rules:
      settings:
        obeys_on: {is: 5+, from: 2, to: 12, label: throw to obey, help: What a unit needs on two dice to carry out an order.}
      turn:
        # A unit that fails loses its order. To end its side's turn too, add "failure: ends the turn".
        activation:
          by: a throw to obey
          dice: 2d6
          need: obeys_on

  command points:
    title: Command points
    about: A throw each turn says how many orders you have. There are seldom enough.
    rules:
      settings:
        order_dice: {is: d6 + 2, label: dice for command points, help: What a side throws for its orders each turn.}
      turn:
        # Each order costs one point. To make some dearer, add a "cost".
        activation:
          by: command points
          dice: order_dice

  deck:
    title: A deck of cards
    about: "Card-driven: both sides' cards are shuffled together, and each one turned up calls some units to act."
    rules:
      turn:
        # Each side has these cards. A unit acts once a turn. For a card that cuts a turn short, add "Lull: {ends_turn: yes}".
        activation:
          by: a deck
          cards:
            Left wing: {that: unit.section is left}
            Centre: {that: unit.section is centre}
            Right wing: {that: unit.section is right}
            Initiative: {units: 2}

  hand:
    title: A hand of cards
    about: You hold four cards and play one each turn, to order the left, the centre or the right.
    rules:
      settings:
        cards_held: {is: 4, from: 1, to: 8, label: cards in a hand, help: The cards that a side holds as its turn opens.}
      turn:
        # Both sides draw from one deck. A card calls every unit that fits "that", or no more than its "units".
        activation:
          by: a hand
          hand: cards_held
          cards:
            Left wing: {copies: 4, that: unit.section is left}
            Centre: {copies: 6, that: unit.section is centre}
            Right wing: {copies: 4, that: unit.section is right}
            Messengers: {copies: 6, units: 3}
            Press home: {copies: 3, that: unit.gap <= 2}
            General advance: {copies: 2}

  pool:
    title: A pool of dice
    about: Throw a die for each unit, and two more. Odd dice buy moves, and even dice buy attacks.
    rules:
      turn:
        # Each die buys one order. To let a unit that has moved act again, add "again: yes" to the moves.
        activation:
          by: a pool of dice
          dice: d6
          how_many: side.units_left + 2
          buys:
            moves: {on: odd, orders: all but attacks}
            attacks: {on: even, orders: any attack}

  in turn:
    title: One unit each in turn
    about: You order one unit, then the enemy orders one, until all have acted.
    rules:
      turn:
        # The sides order one unit each, turn about.
        activation: units in turn

  bag:
    title: Tokens from a bag
    about: A token for each unit goes in a bag. Whoever's is drawn orders a unit, so nobody knows who is next.
    rules:
      turn:
        # A token names a side. With "tokens: units", it names the very unit.
        activation:
          by: a bag
          tokens: sides
