#include "wargame/objectives.h"

bool objectives_check(const Objectives *objectives, const TerrainMap *terrain, const Grid *map, Error *error)
{
    EACH (const Place, place, *objectives) {
        const Place *first = &objectives->at[objectives_at(objectives, place->cell)];
        if (!terrain_check_on(map, &place->cell, place->name.text, error))
            return false;
        if (first != place)
            return fail_at(error, &place->cell, "%s is already at %04d. Give each objective a place of its own.",
                           first->name.text, cell_number(place->cell));
        if (terrain_at(terrain, map, place->cell)->impassable)
            return fail_at(error, &place->cell, "Nobody could take %s, since %04d is impassable. Move it.",
                           place->name.text, cell_number(place->cell));
    }
    return true;
}

void objectives_fill(const Objectives *objectives, Holders *holders, int side)
{
    for (int i = holders->count; i < objectives->count; i++)
        holders->at[i] = (int8_t)side;
    holders->count = objectives->count;
}

int objectives_held(const Holders *holders, int side)
{
    return TIMES_IN(*holders, side);
}

int objectives_lead(const Holders *holders)
{
    return objectives_held(holders, 0) - objectives_held(holders, 1);
}

int objectives_leader(const Holders *holders)
{
    int lead = objectives_lead(holders);
    return lead == 0 ? NO_SIDE : lead < 0;
}

const char *objectives_victory_text(Arena *arena, const Holders *holders, const char *winner)
{
    int side = objectives_leader(holders), held = objectives_held(holders, side);
    return arena_format(arena, "Victory to %s, by %d objective%s to %d.", winner, held, plural(held),
                        objectives_held(holders, other_side(side)));
}

void objectives_show(const Objectives *objectives, const Holders *holders, Scene *scene)
{
    if (holders->count > 0)
        scene_panel(scene, "Objectives");
    for (int i = 0; i < holders->count; i++) {
        const Place *place = &objectives->at[i];
        int holder = holders->at[i];
        vector_add(scene->arena, &scene->sites,
                   (SceneSite){place->name.text, SITE_LANDMARK, spot_of(place->cell), .objective = true,
                               .held = holder != NO_SIDE, .holder = holder});
        scene_row(scene, arena_format(scene->arena, "%s %04d", place->name.text, cell_number(place->cell)),
                  holder == NO_SIDE ? "nobody" : scene->side_names[holder]);
    }
}
