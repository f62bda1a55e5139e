#include "wargame/squares.h"

#include "wargame/telling.h"

const Place *squares_objective(const Settings *settings, int index)
{
    const Objectives *objectives = &squares_game(settings)->objectives;
    return index < objectives->count ? &objectives->at[index] : NULL;
}

bool squares_prepare(Settings *settings, const BattleKit *kit, Arena *arena, Error *error)
{
    SquareGame *game = (SquareGame *)settings;
    if (!terrain_survey(&game->field.map, items_in(settings, kit->grounds), &game->ground, error))
        return false;
    game->ground.tiling = kit->tiling;
    EACH (const Place, place, game->landmarks)
        if (!terrain_check_on(&game->field.map, &place->cell, place->name.text, error))
            return false;
    return (!kit->field || (battlefield_check(&game->field, &game->ground, error) &&
                            battlefield_check_plan(&game->field, &game->table, &game->ground, error))) &&
           objectives_check(&game->objectives, &game->ground, &game->field.map, error) &&
           armies_enlist(settings, kit, arena, error) && reserves_check_armies(settings, error) &&
           troops_check_armies(settings, error);
}

void squares_set_up(const Settings *settings, State *state)
{
    const SquareGame *game = squares_game(settings);
    Progress *now = progress_of(state);
    if (kit_of(settings)->field)
        *field_of(settings, state) = game->field;
    now->conceded = NO_SIDE;
    now->staged = game->armies.staged;
    objectives_fill(&game->objectives, &now->holders, armies_holder(settings));
    reserves_set_up(settings, state, &now->reserves);
    squares_claim_all(settings, state, NULL);
}

bool squares_check(const Settings *settings, const State *state, Error *error)
{
    const SquareGame *game = squares_game(settings);
    const Progress *now = progress_of(state);
    const Battlefield *field = field_of(settings, state);
    if (now->turn > game->turns && !kit_of(settings)->overtime)
        return fail(error, "It cannot be turn %d of a game that lasts %d.", now->turn, game->turns);
    if ((kit_of(settings)->field && !battlefield_check(field, &game->ground, error)) ||
        !troops_check(settings, state, error) || !reserves_check(settings, state, &now->reserves, error))
        return false;
    EACH (const Reserve, one, now->reserves)
        if (one->square != OFF_TABLE && !terrain_check_on(&field->map, &one->square, tag_of(settings, one->id), error))
            return false;
    EACH (const Place, place, game->objectives)
        if (!terrain_check_on(&field->map, &place->cell, place->name.text, error))
            return false;
    return now->holders.count == game->objectives.count ||
           fail(error, "There must be one holder for each objective. The list has %d, and needs %d.",
                now->holders.count, game->objectives.count);
}

void squares_claim(const Settings *settings, State *state, const Unit *unit, Log *log)
{
    const Troop *troop = (const Troop *)unit;
    int8_t *holders = progress_of(state)->holders.at;
    int objective = objective_in(settings, state, troop->square);
    if (objective == NO_OBJECTIVE || holders[objective] == side_of(unit) ||
        footing_of(settings, troop->type) == FOOTING_FLIES || is_blind(settings, unit))
        return;
    holders[objective] = (int8_t)side_of(unit);
    log_event(log, RULE_OBJECTIVE, side_of(unit), piece_of(unit), .place = spot_of(troop->square), .amount = objective);
}

void squares_claim_all(const Settings *settings, State *state, Log *log)
{
    Items units = units_of(settings, state);
    for (int i = 0; progress_of(state)->holders.count > 0 && i < *units.count; i++)
        squares_claim(settings, state, items_at(units, i), log);
}

void squares_edit(const Settings *settings, State *state)
{
    objectives_fill(&squares_game(settings)->objectives, &progress_of(state)->holders, NO_SIDE);
    if (progress_of(state)->turn > 0)
        squares_claim_all(settings, state, NULL);
}

/* A name that takes no "the" may be singular, so it is never the subject of a verb. */
void squares_tell_objective(const Telling *tell)
{
    const char *name = squares_objective(tell->settings, tell->event->amount)->name.text;
    if (kit_of(tell->settings)->definite)
        text_format(tell->text, "The %s take %s.", army(tell), name);
    else
        text_format(tell->text, "%s takes %s.", tag(tell), name);
}

static int work_facing(const Battlefield *field, const Defence *work)
{
    return battlefield_home(field, work->side) == NORTH ? 180 : 0;
}

void squares_show(const Settings *settings, const State *state, Scene *scene)
{
    const SquareGame *game = squares_game(settings);
    const Battlefield *field = field_of(settings, state);
    Look looks[TERRAIN_SYMBOLS] = {0};
    const char *names[TERRAIN_SYMBOLS] = {0};
    for (int symbol = 0; symbol < TERRAIN_SYMBOLS; symbol++) {
        const TerrainKind *kind = game->ground.by_symbol[symbol];
        looks[symbol] = kind ? kind->look : LOOK_OPEN;
        names[symbol] = kind ? kind->name.text : NULL;
    }
    scene_set_grid(scene, game->ground.tiling == TILING_HEXES ? BOARD_HEXES : BOARD_SQUARES, &field->map, looks);
    scene->diagonals = game->ground.tiling == TILING_DIAGONALS;
    scene_name_ground(scene, &field->map, names);
    scene->square = game->table.square;
    EACH (const Defence, work, field->works)
        vector_add(scene->arena, &scene->works,
                   (SceneWork){work->kind, spot_of(work->square), work_facing(field, work)});
    objectives_show(&game->objectives, &progress_of(state)->holders, scene);
    EACH (const Place, place, game->landmarks)
        if (grid_has(&field->map, place->cell))
            vector_add(scene->arena, &scene->sites, (SceneSite){place->name.text, SITE_NAME, spot_of(place->cell)});
    units_show(settings, state, "units", scene);
}

void squares_show_reserves(const Settings *settings, const State *state, int side, Scene *scene)
{
    const Battlefield *field = field_of(settings, state);
    reserves_show(settings, state, &progress_of(state)->reserves, side,
                  field->edge == EDGE_TO_CHOOSE ? UNSAID : (int)battlefield_home(field, side), scene);
}

void squares_write_move(const Settings *settings, const State *state, Square from, Square to, Text *hint)
{
    const SquareGame *game = squares_game(settings);
    const Grid *map = &field_of(settings, state)->map;
    int objective = objective_in(settings, state, to);
    tiling_write_direction(game->ground.tiling, hint, from, to);
    if (objective != NO_OBJECTIVE)
        text_format(hint, ", to %s", game->objectives.at[objective].name.text);
    else if (map->at[to] != game->ground.symbols[game->table.open])
        text_format(hint, ", %s", terrain_at(&game->ground, map, to)->name.text);
}

void squares_dress_work(const Settings *settings, const void *work, Scene *scene)
{
    scene->works.at[scene->works.count - 1].facing = work_facing(&squares_game(settings)->field, work);
}

const char *squares_objective_called(const Settings *settings, int index)
{
    const Place *objective = squares_objective(settings, index);
    return objective ? objective->name.text : NULL;
}
