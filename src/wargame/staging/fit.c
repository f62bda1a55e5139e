#include "wargame/staging/fit.h"

#include "wargame/squares.h"

int staging_worth(const Settings *settings, int type)
{
    return (int)square_root(100 * (int64_t)greater(kit_of(settings)->rate(settings, type).worth, 1));
}

static int character_called(const Armies *armies, const Name *name)
{
    for (int i = 0; i < armies->repertoire.characters.count; i++)
        if (name_matches(armies->repertoire.characters.at[i].name.key, name->key))
            return i;
    return DICED;
}

static void muster_armies(Settings *settings, const Battle *battle)
{
    Armies *armies = (Armies *)settings;
    armies->staged = true;
    for (int side = 0; side < SIDES; side++) {
        Army *army = &armies->at[side];
        const BattleForce *force = &battle->forces[side];
        army->holds = army->endless = false;
        army->waves.count = army->collection.count = 0;
        if (force->character)
            army->character = (int8_t)character_called(armies, force->character);
        army->units.count = lesser(force->troops.count, armies_most_units(settings));
        for (int i = 0; i < army->units.count; i++) {
            const BattleUnit *unit = &force->troops.at[i];
            army->units.at[i] = (Muster){unit->name.text ? unit->name : armies->roster->tags[roster_id(side, i)],
                                         unit->type,
                                         .worn = unit->worn,
                                         .square = OFF_TABLE,
                                         .facing = UNSAID,
                                         .listed_arrival = {{UNSAID, UNSAID, UNSAID}, UNSAID, UNSAID}};
        }
    }
}

const Layout *staging_lay_out(Settings *settings, const Battle *battle, const Scenery *scenery, int north, int turns,
                              Arena *arena)
{
    Layout *layout = arena_alloc(arena, sizeof *layout);
    muster_armies(settings, battle);
    layout_ground(scenery, battle, north, arena, layout);
    layout_post_armies(scenery, layout, battle, turns, settings);
    ((Armies *)settings)->at[layout->defender].holds = mission_of(battle)->holds;
    return layout;
}

void staging_fit_squares(Settings *settings, const Battle *battle, Arena *arena)
{
    SquareGame *game = (SquareGame *)settings;
    const Scenery *scenery = scenery_of(settings, arena);
    game->objectives.count = game->landmarks.count = 0;
    if (battle->mission) {
        const Layout *layout = staging_lay_out(settings, battle, scenery, NO_SIDE, game->turns, arena);
        game->field = layout->field;
        game->objectives = layout->objectives;
    } else {
        muster_armies(settings, battle);
        layout_bare(scenery, battle, &game->field);
    }
    armies_enlist(settings, kit_of(settings), arena, NULL);
}
