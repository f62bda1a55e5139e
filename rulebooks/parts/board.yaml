question: Squares or hexes?
part: the board
decided_by: board.cells
caution: Any other scenario that is made on these rules will need its armies set out again.
in_a_game: The armies are standing on this grid, so it can change only between games, in the workshop.

answers:
  squares:
    title: Squares
    about: A unit has four neighbours. It is the easiest grid to mark out on a table.
    rules:
      board:
        cells: squares

  hexes:
    title: Hexes
    about: A unit has six neighbours, so distances are truer and lines are harder to hold.
    rules:
      board:
        cells: hexes
        diagonals: remove
