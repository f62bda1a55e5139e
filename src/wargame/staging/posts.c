/* Sharing an army among its mission's groups, and finding each unit its square. */
#include "wargame/staging/layout.h"

enum { USUAL_TURNS = 6 /* a shorter game has its reserves sooner */, UNPOSTED = -1 };

typedef struct {
    const Scenery *scenery;
    const Layout *layout;
    const Settings *settings;
    int turns;
    SquareSet filled;
} Poster;

static bool has_room(const void *context, Cell cell)
{
    const Poster *poster = context;
    const TerrainKind *kind = terrain_at(&poster->scenery->terrain, &poster->layout->field.map, cell);
    return !square_set_has(&poster->filled, cell) && !terrain_bars_some(kind) && kind->look != LOOK_RIVER;
}

/* The group for units that are apart: any that stands on the first objective, or else the last. */
static int group_apart(const MissionRole *role)
{
    for (int i = 0; i < role->groups.count; i++)
        if (role->groups.at[i].stands == STANDS_ON_THE_FIRST)
            return i;
    return role->groups.count - 1;
}

static int next_for(const Poster *poster, const BattleForce *force, Taking taking, const int *groups)
{
    int best = UNPOSTED, best_pace = 0;
    for (int i = 0; i < force->troops.count; i++) {
        int pace =
            taking == TAKES_ANY ? 0 : kit_of(poster->settings)->rate(poster->settings, force->troops.at[i].type).pace;
        if (groups[i] == UNPOSTED &&
            (best == UNPOSTED || (taking == TAKES_FASTEST ? pace > best_pace : pace < best_pace))) {
            best = i;
            best_pace = pace;
        }
    }
    return best;
}

/* Groups that have a choice of troops take theirs first. The first of all always has a unit. */
static void share_out(const Poster *poster, const MissionRole *role, const BattleForce *force, int *groups)
{
    int apart = 0, shares = 0, sizes[MOST_GROUPS] = {0};
    EACH (const BattleUnit, unit, force->troops)
        apart += unit->apart;
    int special = apart > 0 && apart < force->troops.count && role->groups.count > 1 ? group_apart(role) : UNPOSTED;
    for (int i = 0; i < force->troops.count; i++)
        groups[i] = force->troops.at[i].apart ? special : UNPOSTED;
    int rest = force->troops.count - (special == UNPOSTED ? 0 : apart);
    for (int i = 0; i < role->groups.count; i++)
        shares += i == special ? 0 : role->groups.at[i].share;
    for (int i = 0, so_far = 0, given = 0; i < role->groups.count; i++) {
        so_far += i == special ? 0 : role->groups.at[i].share;
        sizes[i] = (rest * so_far + shares - 1) / shares - given;
        given += sizes[i];
    }
    for (int choosy = 1; choosy >= 0; choosy--)
        for (int i = 0; i < role->groups.count; i++)
            for (int n = 0; (role->groups.at[i].troops != TAKES_ANY) == choosy && n < sizes[i]; n++)
                groups[next_for(poster, force, role->groups.at[i].troops, groups)] = i;
}

/* For the `place`th of so many in a group. A line is filled from the middle outwards. */
static Cell wanted_cell(const Layout *layout, const MissionGroup *group, int place, int count)
{
    const Objectives *objectives = &layout->objectives;
    if (group->stands == STANDS_ON_THE_FIRST && objectives->count > 0)
        return objectives->at[0].cell;
    if (group->stands == STANDS_ON_OBJECTIVES && objectives->count > 0)
        return objectives->at[place % objectives->count].cell;
    const Grid *map = &layout->field.map;
    if (group->stands == STANDS_ON_THE_ROAD)
        return layout_cell(layout, group->across + place % 2 * 100 / map->columns,
                           group->down + place / 2 * 100 / map->rows);
    int abreast = clamp(group->width * map->columns / 100, 1, count), file = place % abreast;
    int spacing = lesser(group->width / abreast, 150 / map->columns), back = place / abreast * 100 / map->rows;
    int along = (file + 1) / 2 * (file % 2 ? -spacing : spacing);
    return layout_cell(layout, group->across + along, group->down + (group->down < 50 ? -back : back));
}

static Arrival arrival_of(const Poster *poster, const MissionGroup *group, int side)
{
    const Layout *layout = poster->layout;
    Compass edge = (Compass)group->edge;
    if (group->edge == FIELD_WORD)
        edge = battlefield_home(&layout->field, side);
    else if (edge == EAST || edge == WEST ? layout->mirrored : layout->field.edge == EDGE_SOUTH)
        edge = compass_opposite(edge);
    int turn = lesser(group->turn, greater((group->turn * poster->turns + USUAL_TURNS - 1) / USUAL_TURNS, 2));
    return (Arrival){(int8_t)clamp(turn, 1, poster->turns), group->need, (int8_t)edge};
}

/* One that finds no room comes on when there is some. */
static void post_group(Poster *poster, const MissionGroup *group, int side, Muster *const *units, int count)
{
    const Grid *map = &poster->layout->field.map;
    for (int i = 0; i < count; i++) {
        Cell wanted = wanted_cell(poster->layout, group, i, count);
        Cell room = group->turn == FIELD_WORD ? layout_nearest(map, wanted, has_room, poster) : NO_CELL;
        units[i]->square = room == NO_CELL ? wanted : room;
        if (room == NO_CELL)
            units[i]->arrival = arrival_of(poster, group, side);
        else
            square_set_add(&poster->filled, room);
    }
}

/* The fastest go last, and so to the wings. */
static int gather(const Poster *poster, Army *army, const int *groups, int group, Muster **units)
{
    int count = 0, paces[MOST_UNITS];
    for (int i = 0; i < army->units.count; i++) {
        if (groups[i] != group)
            continue;
        int place = count++, pace = kit_of(poster->settings)->rate(poster->settings, army->units.at[i].type).pace;
        for (; place > 0 && paces[place - 1] > pace; place--) {
            units[place] = units[place - 1];
            paces[place] = paces[place - 1];
        }
        units[place] = &army->units.at[i];
        paces[place] = pace;
    }
    return count;
}

void layout_post_armies(const Scenery *scenery, const Layout *layout, const Battle *battle, int turns,
                        Settings *settings)
{
    Poster poster = {scenery, layout, settings, turns};
    const MissionRole *roles[SIDES];
    int groups[SIDES][MOST_UNITS] = {{0}};
    for (int side = 0; side < SIDES; side++) {
        BattleForce force = battle->forces[side];
        force.troops.count = army_of(settings, side)->units.count;
        roles[side] = mission_role(battle, side);
        share_out(&poster, roles[side], &force, groups[side]);
    }
    /* Those who stand on objectives have the first claim to them. */
    for (int in_line = 0; in_line < 2; in_line++) {
        for (int side = 0; side < SIDES; side++) {
            for (int i = 0; i < roles[side]->groups.count; i++) {
                const MissionGroup *group = &roles[side]->groups.at[i];
                Muster *units[MOST_UNITS];
                if ((group->stands == STANDS_IN_LINE || group->stands == STANDS_ON_THE_ROAD) == in_line)
                    post_group(&poster, group, side, units,
                               gather(&poster, &((Armies *)settings)->at[side], groups[side], i, units));
            }
        }
    }
}
