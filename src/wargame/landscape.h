/* Dicing a battlefield's terrain: first any river, and then each patch of ground. However the dice fall, a table that
 * the armies could cross stays so. */
#pragma once

#include "kernel/dice.h"
#include "wargame/battlefield.h"

static inline bool landscape_is_finished(const Battlefield *field)
{
    return field->crossings == 0 && field->features.count == 0;
}

/* One step: the river, or one patch. It is reported under `rule`, whose narrator is landscape_tell. */
void landscape_dice(const Staging *staging, int rule, Dice *dice, Log *log);
/* For a rules sheet: "2 woods (2), 1 rough (3)", with the squares in each patch. */
const char *landscape_features_text(Arena *arena, const BattleFeature *features, int count, const Settings *settings,
                                    const Name *(*ground)(const Settings *, int));
/* A section on the table: the scenario's own or, if the sheet is staged, how a campaign's is made. */
void landscape_sheet(Sheet *sheet, const Staging *staging, const char *features);
void landscape_tell(const Telling *telling);
