#include "wargame/units.h"

#include "wargame/fog/fog.h"

Unit *units_add(const Settings *settings, State *state, int id, const Muster *muster)
{
    Items units = units_of(settings, state);
    Unit *unit = items_at(units, (*units.count)++);
    const Army *army = army_of(settings, roster_side(id));
    kit_of(settings)->equip(settings, id, muster, unit);
    if (id % MOST_UNITS < army->units.count && army->units.at[id % MOST_UNITS].worn)
        kit_of(settings)->wear(settings, unit, army->units.at[id % MOST_UNITS].worn);
    return unit;
}

const char *units_title(Arena *arena, const Settings *settings, const State *state, const Unit *unit)
{
    return kit_of(settings)->title && !is_blind(settings, unit)
               ? kit_of(settings)->title(arena, settings, state, unit)
               : arena_format(arena, "%s (%s)", name_of(settings, unit), tag_of(settings, id_of(unit)));
}

void units_add_piece(const Settings *settings, const Unit *unit, const char *list, int index, Scene *scene)
{
    vector_add(scene->arena, &scene->pieces,
               (ScenePiece){piece_of(unit), side_of(unit), .name = name_of(settings, unit),
                            .label = tag_of(settings, id_of(unit)),
                            .path = arena_format(scene->arena, "%s.%d", list, index + 1)});
}

void units_show(const Settings *settings, const State *state, const char *list, Scene *scene)
{
    Items units = units_of(settings, state);
    for (int i = 0; i < *units.count; i++) {
        units_add_piece(settings, items_at(units, i), list, i, scene);
        kit_of(settings)->dress(settings, state, items_at(units, i), scene);
    }
}

const char *units_figures_text(Arena *arena, const ScenePiece *piece, const Name *type, const char *rest)
{
    return name_matches(piece->name, type->text) ? rest : arena_format(arena, "%s: %s", type->text, rest);
}

void units_census(const Settings *settings, const State *state, Census *census)
{
    Items units = units_of(settings, state);
    for (int i = 0; i < *units.count; i++) {
        const Unit *unit = items_at(units, i);
        int strength = kit_of(settings)->strength(settings, unit);
        if (strength != NOT_IN_PLAY && !is_blind(settings, unit))
            census_add(census,
                       (Head){piece_of(unit), side_of(unit), type_index(unit), type_name(settings, unit), strength});
    }
    if (fog_is_on(settings))
        fog_census(settings, state, census);
}
