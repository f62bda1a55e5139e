/* For a battle's narrate.c: the parts of an event in words, and the narrators that need nothing more. */
#pragma once

#include "wargame/sentence.h"
#include "wargame/units.h"

/* sentence_tell, with a blank for each of {who}, {whom}, {tag}, {target} and {army}, as below; and the event's place,
 * as a {square} or a {point}. */
void tell_words(const Telling *tell);
/* Tells BattleKit.ending. */
void tell_ending(const Telling *tell);

static inline const Unit *actor(const Telling *tell)
{
    return units_find(units_of(tell->settings, tell->state), roster_id_of_piece(tell->event->piece));
}

static inline const Unit *target(const Telling *tell)
{
    return units_find(units_of(tell->settings, tell->state), roster_id_of_piece(tell->event->target));
}

static inline const char *who(const Telling *tell)
{
    return units_title(tell->arena, tell->settings, tell->state, actor(tell));
}

static inline const char *whom(const Telling *tell)
{
    return units_title(tell->arena, tell->settings, tell->state, target(tell));
}

static inline const char *tag(const Telling *tell)
{
    return tag_of(tell->settings, roster_id_of_piece(tell->event->piece));
}

static inline const char *target_tag(const Telling *tell)
{
    return tag_of(tell->settings, roster_id_of_piece(tell->event->target));
}

static inline const char *army(const Telling *tell)
{
    return army_name(tell->settings, tell->event->side);
}

static inline const char *place_in_prose(const Telling *tell)
{
    return point_in_prose(tell->arena, spot_position(tell->event->place));
}

/* To be printed with "%04d". */
static inline int square_number(Spot spot)
{
    return cell_number((Square)spot_position(spot));
}
