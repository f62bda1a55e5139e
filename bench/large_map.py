"""Agincourt on a map with ten times the hexes. The march, its towns and its rivers are spread over the whole of it."""

COLUMNS, ROWS = 54, 38  # against 17 by 12


def hex_at(column: int, row: int) -> str:
    return f"{column:02}{row:02}"


def ground(column: int, row: int) -> str:
    return "^" if column % 9 < 2 and row % 7 < 2 else "."


def river_east_of(column: int) -> str:
    """From the north edge to the south. An odd column sits half a hex above the next."""
    assert column % 2 == 1
    pairs = [(row, other) for row in range(1, ROWS + 1) for other in (row - 1, row) if other >= 1]
    return ", ".join(f"{hex_at(column, row)}-{hex_at(column + 1, other)}" for row, other in pairs)


def scenario() -> str:
    rows = ", ".join(f'"{"".join(ground(c, r) for c in range(1, COLUMNS + 1))}"' for r in range(1, ROWS + 1))
    towns = ", ".join(f"Town {c} by {r}: {hex_at(c, r)}" for c in range(4, COLUMNS, 7) for r in range(3, ROWS, 8))
    return f"""rules: agincourt
title: A long road
settings:
  map: [{rows}]
  towns: {{{towns}}}
  rivers: {{First: [{river_east_of(19)}], Second: [{river_east_of(31)}], Third: [{river_east_of(41)}]}}
  blocked_rivers: [First, Second, Third]
  english: 0435
  goal: 5203
  french: [2024, 2030, 3218, 1838, 3038, 4438]
  days: 90
  week_length: 30
"""
