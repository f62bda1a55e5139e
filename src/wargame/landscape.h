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
void landscape_tell(const Telling *telling);
