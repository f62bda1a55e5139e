/* Dicing a battlefield's terrain: first any river, and then each patch of ground. However the dice fall, a table that
 * the armies could cross stays so. */
#pragma once

#include "kernel/map_kit.h"
#include "wargame/squares.h"

/* What dicing and deployment need of the settings and the state, gathered up. It leaves `const` to the caller. */
typedef struct {
    const Settings *settings;
    const TablePlan *plan;
    const TerrainMap *terrain;
    Battlefield *field;
    Items troops;
    WorkKinds works;
    int river_shift; /* the rows by which a river lies south of the middle */
} Staging;

static inline Staging staging_of(const Settings *settings, const State *state)
{
    const SquareGame *game = squares_game(settings);
    return (Staging){settings,
                     &game->table,
                     &game->ground,
                     field_of(settings, state),
                     units_of(settings, state),
                     kit_of(settings)->works};
}

static inline bool landscape_is_finished(const Battlefield *field)
{
    return field->crossings == 0 && field->features.count == 0;
}

/* One step: the river, or one patch. It is reported under `rule`, whose narrator is landscape_tell. */
void landscape_dice(const Staging *staging, int rule, Dice *dice, Log *log);
/* A section on the table: the scenario's own or, if the sheet is staged, how a campaign's is made. */
void landscape_sheet(const Settings *settings, const Name *(*ground)(const Settings *, int), Sheet *sheet);
void landscape_tell(const Telling *telling);
/* For a MapKit: whatever is diced, chosen or put out on the table before the battle. */
void landscape_undrawn(const Settings *settings, const Name *(*ground)(const Settings *, int), Arena *arena,
                       UndrawnList *list);

/* The labels of its throws, for RuleSet.small_throws. */
#define LANDSCAPE_THROWS "river", "bend", "crossing", "column", "row", "direction"
