/* For a battle's narrate.c: the parts of an event in words, and the narrators that need nothing more. */
#pragma once

#include "wargame/units.h"

/* Tells an event in its rule's `words`, filling in these blanks:
 *
 *     {who} {whom}      the titles of its piece and its target      {army}          the name of its side
 *     {tag} {target}    their tags                                  {amount} {s}    with an s unless it is 1
 *     {square} {point}  its place, on a grid or a measured table    {throw} {need}  its first throw, and the score */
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

/* One of the event's throws, from 0: "3 + 5 = 8". */
static inline const char *thrown(const Telling *tell, int which)
{
    return thrown_sum_text(tell->arena, &tell->throws[which]);
}

/* To be printed with "%04d". */
static inline int square_number(Spot spot)
{
    return cell_number((Square)spot_position(spot));
}
