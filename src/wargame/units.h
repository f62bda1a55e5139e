/* The units in a position. A rule set's Unit begins with two int8_t, its id and its type, and so does a Reserve. Like
 * strchr, what finds one leaves `const` to the caller. */
#pragma once

#include "kernel/map_kit.h"
#include "wargame/armies.h"

/* The first entries of the field table for either. */
/* clang-format off */
#define UNIT_FIELDS(Struct) \
    {FIELD(Struct, id), UNIT_REFERENCE, .label = "tag", .help = "Its tag, such as E3, which also gives its side."}, \
    {FIELD(Struct, type), REFERENCE(armies_type, "a type of unit"), .help = "What it is."}
/* clang-format on */

static inline int id_of(const Unit *unit)
{
    return ((const int8_t *)unit)[0];
}

static inline int type_index(const Unit *unit)
{
    return ((const int8_t *)unit)[1];
}

static inline const char *type_name(const Settings *settings, const Unit *unit)
{
    return armies_type(settings, type_index(unit))->text;
}

static inline int side_of(const Unit *unit)
{
    return roster_side(id_of(unit));
}

static inline int piece_of(const Unit *unit)
{
    return roster_piece(id_of(unit));
}

/* Its own name or, if it has none, its type's. */
static inline const char *name_of(const Settings *settings, const Unit *unit)
{
    const char *own = armies_of(settings)->roster->names[id_of(unit)].text;
    return own ? own : type_name(settings, unit);
}

static inline Items units_of(const Settings *settings, const State *state)
{
    return items_in(state, kit_of(settings)->units);
}

/* Null if there is none. */
static inline void *units_find(Items units, int id)
{
    for (int i = 0; i < *units.count; i++)
        if (id_of(items_at(units, i)) == id)
            return items_at(units, i);
    return NULL;
}

static inline int units_count(Items units, int side)
{
    int count = 0;
    for (int i = 0; i < *units.count; i++)
        count += side_of(items_at(units, i)) == side;
    return count;
}

static inline bool is_blind(const Settings *settings, const Unit *unit)
{
    return id_is_blind(settings, id_of(unit));
}

/* How many of those are blinds. */
static inline int units_blinds(const Settings *settings, Items units, int side)
{
    int count = 0;
    for (int i = 0; fog_is_on(settings) && i < *units.count; i++)
        count += side_of(items_at(units, i)) == side && is_blind(settings, items_at(units, i));
    return count;
}

/* Puts a fresh unit at the end of the list. */
Unit *units_add(const Settings *settings, State *state, int id, const Muster *muster);
/* As the log gives it: "Rupert's Horse (R3)". */
const char *units_title(Arena *arena, const Settings *settings, const State *state, const Unit *unit);
/* Adds a piece for BattleKit.dress to finish. It is number `index`, from 0, in the position's `list`. */
void units_add_piece(const Settings *settings, const Unit *unit, const char *list, int index, Scene *scene);
/* Adds and dresses a piece for each. */
void units_show(const Settings *settings, const State *state, const char *list, Scene *scene);
/* For a piece's `figures`: its type and then `rest`, or just `rest` if it goes by the name of its type. */
const char *units_figures_text(Arena *arena, const ScenePiece *piece, const Name *type, const char *rest);
/* Guide.census. */
void units_census(const Settings *settings, const State *state, Census *census);
