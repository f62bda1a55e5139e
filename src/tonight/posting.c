/* Where each unit starts, or when it comes on. */
#include "tonight/evening.h"

typedef struct {
    const Evening *evening;
    int side;
    SquareSet taken;
    SquareSet enemy; /* and the cells next to them */
} Parade;

typedef LIST(Posting *, MOST_FIELDED + 1) Members;

/* How soon a group that wants the fastest would take it. */
static int speed_of(const Posting *posting)
{
    static const int speeds[UNIT_KINDS] = {[KIND_FOOT] = 1,  [KIND_MISSILES] = 1, [KIND_SKIRMISHERS] = 2,
                                           [KIND_HORSE] = 4, [KIND_GUNS] = 0,     [KIND_ARMOUR] = 3};
    return speeds[posting->recruit->kind];
}

/* Each group has at least one unit while they last, and the first has any general. Those that ask for certain troops
 * choose first. */
static void divide(const MissionRole *role, Postings *postings, int units, Members *groups)
{
    int sizes[MOST_GROUPS] = {0};
    for (int unit = 0; unit < units; unit++) {
        int best = 0;
        for (int i = 1; i < role->groups.count; i++)
            if (role->groups.at[i].share * (2 * sizes[best] + 1) > role->groups.at[best].share * (2 * sizes[i] + 1))
                best = i;
        sizes[unit == 0 ? 0 : best]++;
    }
    bool chosen[MOST_FIELDED] = {false};
    for (int choosy = 1; choosy >= 0; choosy--) {
        for (int i = 0; i < role->groups.count; i++) {
            int troops = role->groups.at[i].troops, liking = troops == TAKES_FASTEST   ? 1
                                                             : troops == TAKES_SLOWEST ? -1
                                                                                       : 0;
            while ((liking != 0) == choosy && groups[i].count < sizes[i]) {
                int best = -1;
                for (int unit = 0; unit < units; unit++)
                    if (!chosen[unit] &&
                        (best < 0 || liking * speed_of(&postings->at[unit]) > liking * speed_of(&postings->at[best])))
                        best = unit;
                chosen[best] = true;
                groups[i].at[groups[i].count++] = &postings->at[best];
            }
        }
    }
    if (postings->count > units)
        groups[0].at[groups[0].count++] = &postings->at[units];
}

static bool is_objective(const Evening *evening, Cell cell)
{
    EACH (const NamedPlace, place, evening->objectives)
        if (place->cell == cell)
            return true;
    return false;
}

/* North of a river that runs across the table. */
static bool is_north_bank(const Country *country, Cell cell)
{
    for (int row = cell_row(cell); row >= 0; row--)
        if (land_is_wet(land_at(country, cell_at(cell_column(cell), row))))
            return false;
    return true;
}

/* In the corner that a stream on a flank cuts off. */
static bool is_cut_off(const Country *country, Cell cell)
{
    int column = cell_column(cell), inward = 2 * column < country->map.columns ? 1 : -1;
    for (; abs(2 * column - country->map.columns) > 2; column += inward)
        if (land_is_wet(land_at(country, cell_at(column, cell_row(cell)))))
            return true;
    return false;
}

/* The free cell that is nearest to one, and from which it can get at the first objective. */
static void place_near(Parade *parade, Posting *posting, Cell wanted, Stands stands, bool north_bank)
{
    const Evening *evening = parade->evening;
    const Country *country = &evening->country;
    Footing footing = posting->recruit->footing;
    bool nimble = posting->recruit->kind == KIND_SKIRMISHERS, river = evening->mission->river == RIVER_ACROSS;
    int forward = parade->side == evening->recipe.attacker ? -1 : 1, least = INT32_MAX;
    int16_t costs[GRID_CELLS];
    places_measure(evening, footing, evening->objectives.at[0].cell, costs);
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(&country->map, cell)) {
        Land land = land_at(country, cell);
        if (square_set_has(&parade->taken, cell) || !places_enters(evening, footing, cell))
            continue;
        int ahead = forward * (cell_row(cell) - cell_row(wanted));
        int cost = 4 * abs(cell_column(cell) - cell_column(wanted)) + (ahead > 0 ? 9 * ahead : -5 * ahead);
        if (cell != wanted || stands == STANDS_IN_LINE || stands == STANDS_ON_THE_ROAD) {
            cost += 100 * (is_objective(evening, cell) && !(rules_let_defender_hold(evening) && forward > 0));
            cost += 100 * (land_is_wet(land) ||
                           (river ? is_north_bank(country, cell) != north_bank : is_cut_off(country, cell)));
            cost += 7 * (!nimble && (land == LAND_WOODS || land == LAND_MARSH || land == LAND_ROUGH));
        }
        cost += 200 * (costs[cell] == SQUARE_UNREACHABLE) + 60 * square_set_has(&parade->enemy, cell) +
                7 * (stands == STANDS_ON_THE_ROAD && land != LAND_ROAD);
        if (cost < least) {
            least = cost;
            posting->cell = cell;
        }
    }
    square_set_add(&parade->taken, posting->cell);
}

/* From the middle of a line outwards. A general stands behind it or, if there is no room there, in the middle. */
static int wing_rank(const Posting *posting, bool room_behind)
{
    static const int ranks[UNIT_KINDS] = {[KIND_FOOT] = 0,  [KIND_MISSILES] = 3, [KIND_SKIRMISHERS] = 4,
                                          [KIND_HORSE] = 5, [KIND_GUNS] = 2,     [KIND_ARMOUR] = 1};
    return posting->recruit->troops ? ranks[posting->recruit->kind] : room_behind ? 6 : -1;
}

static void sort_from_the_middle(Members *members, bool room_behind)
{
    for (int i = 1; i < members->count; i++) {
        Posting *one = members->at[i];
        int place = i;
        for (; place > 0 && wing_rank(members->at[place - 1], room_behind) > wing_rank(one, room_behind); place--)
            members->at[place] = members->at[place - 1];
        members->at[place] = one;
    }
}

static void place_group(Parade *parade, const MissionGroup *group, Members *members, Random *random)
{
    const Evening *evening = parade->evening;
    const Country *country = &evening->country;
    const Grid *map = &country->map;
    Cell centre = ground_place(country, clamp(group->across + random_below(random, 17) - 8, 0, 100), group->down);
    int files = greater(group->width * map->columns / 100, 2), hand = random_below(random, 2) ? 1 : -1;
    int back = parade->side == evening->recipe.attacker ? 1 : -1;
    bool at_home = group->stands == STANDS_IN_LINE &&
                   (back > 0 ? cell_row(centre) >= map->rows - 2 : cell_row(centre) <= 1) && group->width >= 50;
    bool room_behind = group->stands != STANDS_IN_LINE || grid_contains(map, 0, cell_row(centre) + back);
    sort_from_the_middle(members, room_behind);
    for (int i = 0; i < members->count; i++) {
        Posting *posting = members->at[i];
        bool behind = !posting->recruit->troops && room_behind;
        int file = behind ? 0 : i % files, rank = behind ? 1 : i / files;
        Cell wanted =
            cell_at(clamp(cell_column(centre) + hand * (file % 2 ? (file + 1) / 2 : -file / 2), 0, map->columns - 1),
                    clamp(cell_row(centre) + back * rank, 0, map->rows - 1));
        if (group->stands == STANDS_ON_THE_ROAD)
            wanted = ground_place(country, group->across, group->down);
        else if (group->stands != STANDS_IN_LINE)
            wanted =
                evening->objectives.at[group->stands == STANDS_ON_THE_FIRST ? 0 : i % evening->objectives.count].cell;
        place_near(parade, posting, wanted, group->stands,
                   group->stands == STANDS_IN_LINE ? group->down < evening->mission->river_down
                                                   : is_north_bank(country, wanted));
        posting->deploys = evening->own_book && parade->side == 1 && at_home;
    }
}

static Compass edge_of(const Evening *evening, int side, const MissionGroup *group)
{
    if (group->edge == FIELD_WORD)
        return side == evening->recipe.attacker ? SOUTH : NORTH;
    return evening->country.mirrored && group->edge % 2 ? compass_opposite(group->edge) : (Compass)group->edge;
}

/* By the road, if one leaves the table near there. */
static Cell entrance(const Evening *evening, const MissionGroup *group, Compass edge)
{
    const Country *country = &evening->country;
    Cell wanted = ground_place(country, group->across, group->down), best = wanted;
    int least = INT32_MAX;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(&country->map, cell)) {
        int cost = square_distance(cell, wanted) + 3 * (land_at(country, cell) != LAND_ROAD);
        if (square_from_edge(&country->map, cell, edge) == 0 && places_enters(evening, FOOTING_PLAIN, cell) &&
            cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

static void hold_back(const Evening *evening, int side, const MissionGroup *group, int turn, Posting *posting)
{
    posting->edge = (int)edge_of(evening, side, group);
    posting->cell = entrance(evening, group, posting->edge);
    posting->turn = turn;
    posting->need = group->need == FIELD_WORD && evening->twist ? evening->twist->late : group->need;
}

/* The last units on the roll lose a quarter of the battle for each third, and come on by their own edge. */
static void delay(const Evening *evening, const Terms *terms, int side, Postings *postings)
{
    MissionGroup home = {
        .across = 50, .down = side == evening->recipe.attacker ? 100 : 0, .need = FIELD_WORD, .edge = FIELD_WORD};
    int starting = 0, battle = lesser(terms->turns, 14);
    for (int i = 0; i < terms->units[side]; i++)
        starting += postings->at[i].turn == FIELD_WORD;
    for (int i = terms->units[side] - 1, late = terms->late[side]; i >= 0 && late > 0; i--, late -= THIRDS) {
        Posting *posting = &postings->at[i];
        int lost = greater(battle * lesser(late, THIRDS) / 5, 1);
        if (posting->turn != FIELD_WORD)
            posting->turn = lesser(posting->turn + lost, terms->turns - 1);
        else if (starting-- > 1)
            hold_back(evening, side, &home, 1 + lost, posting);
    }
}

static void post_army(Parade *parade, const Terms *terms, Postings *postings)
{
    const Evening *evening = parade->evening;
    int side = parade->side, units = terms->units[side];
    const Roll *roll = &evening->rolls[side];
    const MissionRole *role = role_of(evening, side);
    Random random = random_stream((uint64_t)evening->recipe.seeds[PART_ARRIVALS], (uint64_t)side);
    postings->count = units + (roll->leader.type != NULL);
    for (int i = 0; i < postings->count; i++)
        postings->at[i] =
            (Posting){i < units ? &roll->recruits.at[i] : &roll->leader, 0, FIELD_WORD, FIELD_WORD, FIELD_WORD};
    Members groups[MOST_GROUPS] = {{0}};
    divide(role, postings, units, groups);
    for (int i = 0; i < role->groups.count; i++) {
        const MissionGroup *group = &role->groups.at[i];
        int turn =
            group->turn + (group->until == FIELD_WORD ? 0 : random_below(&random, group->until - group->turn + 1));
        for (int j = 0; group->turn != FIELD_WORD && j < groups[i].count; j++)
            hold_back(evening, side, group, lesser(turn, terms->turns - 1), groups[i].at[j]);
    }
    delay(evening, terms, side, postings);
    for (int i = 0; i < role->groups.count; i++) {
        Members present = {0};
        for (int j = 0; j < groups[i].count; j++)
            if (groups[i].at[j]->turn == FIELD_WORD)
                present.at[present.count++] = groups[i].at[j];
        place_group(parade, &role->groups.at[i], &present, &random);
    }
}

/* Whoever starts on an objective is placed first, so that the other cannot take its place. */
void posting_dice(const Evening *evening, const Terms *terms, Postings postings[SIDES])
{
    int attacker = evening->recipe.attacker;
    Parade parade = {evening, evening->mission->attacker.groups.at[0].stands == STANDS_IN_LINE ? other_side(attacker)
                                                                                               : attacker};
    post_army(&parade, terms, &postings[parade.side]);
    const Grid *map = &evening->country.map;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(map, cell))
        EACH (const Posting, posting, postings[parade.side])
            if (posting->turn == FIELD_WORD && tiling_distance(TILING_DIAGONALS, cell, posting->cell) <= 1)
                square_set_add(&parade.enemy, cell);
    parade.side = other_side(parade.side);
    post_army(&parade, terms, &postings[parade.side]);
}
