/* A scenario's armies, set against the player's collection. */
#pragma once

#include "collection/catalogue.h"
#include "collection/collection.h"

typedef enum { PAINT_DONE, PAINT_TO_DO, PAINT_STATES } PaintState;

/* A need, and the units that the collection gives to it. */
typedef struct {
    Need need;
    int fixed[PAINT_STATES], extra[PAINT_STATES];
} Allotment;

typedef struct {
    Wants wants;
    VECTOR(Allotment) allotments; /* one for each need */
} Fielding;

/* allot.c. No unit is given out twice. Units that a side always has come first, and as few as can be are lacking. */
Fielding fielding_of(const Collection *collection, Wants wants);

/* fielding.c, as docs/programmers/json.md gives them. */
json_t *fielding_json(const Fielding *fielding);
json_t *fielding_survey(const Collection *collection, Catalogue catalogue);

/* army_limits.c */

typedef enum { FIGURES_PAINTED, FIGURES_OWNED, FIGURES_ANY, FIGURES_USUAL } Figures;

/* Whether a game with FIGURES_USUAL would keep to the painted figures, for either side. */
bool fielding_usually_limits(const Fielding *fielding);
/* Before a game starts: replaces the scenario with one whose diced and chosen armies keep within the collection.
 * `typed` is "painted", "owned", "any" or null. Null means the painted figures, for any side that has a few; but with a
 * seed of the player's choosing it means any, so that a seed gives everybody the same game.
 * `note` is for the log, and null if there is nothing to say. On failure the scenario is as it was. */
bool fielding_limit(Arena *arena, Store *store, const char *typed, bool seeded, Scenario *scenario, const char **note,
                    Error *error);
