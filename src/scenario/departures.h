/* How a scenario departs from the one that it is held against, as a list for a player to read. */
#pragma once

#include "scenario/scenario.h"

/* As many lines as can be taken in at a glance. */
enum { MOST_DEPARTURES = 12 };

typedef struct {
    Differences of_rules;
    Differences of_table; /* the map, the armies and how they are set out */
} Departures;

/* Their rules are akin. Where both have the same changes to a built-in rulebook, and the standard is a player's own,
 * those count too. */
Departures departures_from(Arena *arena, const Scenario *standard, const Scenario *scenario);
/* What changed and what it was or, if that would take more than a line, only that it did. */
const char *departure_line(Arena *arena, const Difference *difference);
/* A line for each. In a long list, many changes to one setting are only counted. */
Strings departures_in_brief(Arena *arena, const Scenario *scenario, Differences found);
