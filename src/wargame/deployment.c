#include "wargame/deployment.h"

#include <limits.h>

const char *const deployment_edges[] = {[EDGE_NORTH] = "north", [EDGE_SOUTH] = "south", NULL};

typedef LIST(Square, GRID_CELLS / 2) Room;

Deployment deployment_now(const Settings *settings, const State *state)
{
    const Battlefield *field = field_of(settings, state);
    Items troops = units_of(settings, state);
    int defender = field->defender, attacker = other_side(defender);
    if (!landscape_is_finished(field))
        return (Deployment){DEPLOYMENT_TERRAIN, NO_SIDE};
    if (field->edge == EDGE_TO_CHOOSE)
        return (Deployment){DEPLOYMENT_EDGE, defender};
    int units[SIDES] = {0}, waiting[SIDES] = {0};
    bool any_waiting = false;
    for (int i = 0, count = *troops.count; i < count; i++)
        any_waiting |= troops_item(troops, i)->square == OFF_TABLE;
    for (int i = 0; any_waiting && i < *troops.count; i++) {
        const Troop *troop = troops_item(troops, i);
        units[roster_side(troop->id)]++;
        waiting[roster_side(troop->id)] += troop->square == OFF_TABLE;
    }
    if (waiting[defender] > units[defender] / 2)
        return (Deployment){DEPLOYMENT_FIRST_LINE, defender, waiting[defender] - units[defender] / 2};
    if (waiting[attacker] > 0)
        return (Deployment){DEPLOYMENT_ATTACKER, attacker, waiting[attacker]};
    if (waiting[defender] > 0)
        return (Deployment){DEPLOYMENT_SECOND_LINE, defender, waiting[defender]};
    int digger = field->defences.at[defender] > 0 ? defender : attacker;
    int left = field->defences.at[digger];
    return (Deployment){left > 0 ? DEPLOYMENT_DEFENCES : DEPLOYMENT_DONE, digger, left};
}

static void add_row(const Staging *staging, Deployment now, int depth, Room *room)
{
    const Battlefield *field = staging->field;
    int row = battlefield_home(field, now.side) == NORTH ? depth : field->map.rows - 1 - depth;
    for (int column = 0; column < field->map.columns; column++) {
        Square square = cell_at(column, row);
        bool taken = now.stage == DEPLOYMENT_DEFENCES ? battlefield_work_at(field, square) != NULL
                                                      : troops_at(staging->troops, square) != NULL;
        if (!taken && !terrain_bars_some(terrain_at(staging->terrain, &field->map, square)))
            room->at[room->count++] = square;
    }
}

/* A line that is full spills into the rest of that half of the table, from the back. */
static void find_room(const Staging *staging, Deployment now, Room *room)
{
    const Battlefield *field = staging->field;
    room->count = 0;
    if (now.stage == DEPLOYMENT_DEFENCES && field->works.count == COUNT_OF(field->works.at))
        return;
    if (now.stage != DEPLOYMENT_SECOND_LINE)
        add_row(staging, now, 1, room);
    if (now.stage != DEPLOYMENT_FIRST_LINE)
        add_row(staging, now, 0, room);
    for (int depth = 0; room->count == 0 && depth < field->map.rows / 2; depth++)
        add_row(staging, now, depth, room);
}

int deployment_decider(const Settings *settings, const State *state)
{
    Staging staging = staging_of(settings, state);
    Deployment now = deployment_now(settings, state);
    if (now.stage <= DEPLOYMENT_EDGE)
        return now.stage == DEPLOYMENT_EDGE ? now.side : DECIDER_NOBODY;
    Room room;
    find_room(&staging, now, &room);
    return room.count > 0 ? now.side : DECIDER_NOBODY;
}

static bool is_waiting(const Troop *troop, int side)
{
    return troop->square == OFF_TABLE && roster_side(troop->id) == side;
}

/* Only in front of units, while there are any without. The scene offers the empty squares as extras. */
static int list_works(const Staging *staging, const Room *room, Order *orders)
{
    int count = 0, kinds = staging->works.count;
    for (int anywhere = false; anywhere <= true && count == 0; anywhere++)
        for (int i = 0; i < room->count * kinds; i++)
            if (anywhere || troops_at(staging->troops, room->at[i / kinds]))
                orders[count++] = (Order){DEPLOY_WORK + i % kinds, {room->at[i / kinds]}};
    return count;
}

int deployment_list_orders(const Settings *settings, const State *state, Order *orders)
{
    Staging staging = staging_of(settings, state);
    Deployment now = deployment_now(settings, state);
    int count = 0;
    if (now.stage == DEPLOYMENT_EDGE) {
        orders[count++] = (Order){DEPLOY_DEFEND, {EDGE_NORTH}};
        orders[count++] = (Order){DEPLOY_DEFEND, {EDGE_SOUTH}};
        return count;
    }
    Room room;
    find_room(&staging, now, &room);
    if (now.stage == DEPLOYMENT_DEFENCES)
        count = list_works(&staging, &room, orders);
    for (int i = 0; now.stage != DEPLOYMENT_DEFENCES && i < *staging.troops.count; i++) {
        const Troop *troop = troops_item(staging.troops, i);
        for (int j = 0; is_waiting(troop, now.side) && j < room.count && count < MOST_ORDERS - 1; j++)
            orders[count++] = (Order){DEPLOY_PLACE, {troop->id, room.at[j]}};
    }
    orders[count++] = (Order){DEPLOY_AUTO};
    return count;
}

static bool check_room(const Staging *staging, Deployment now, Square square, const char *who, Error *error)
{
    const Battlefield *field = staging->field;
    Room room;
    find_room(staging, now, &room);
    for (int i = 0; i < room.count; i++)
        if (room.at[i] == square)
            return true;
    if (!troops_check_ground(staging->settings, &field->map, FOOTING_SKIRMISHES, &square, who, error))
        return false;
    const TerrainKind *ground = terrain_at(staging->terrain, &field->map, square);
    if (ground->restricted)
        return fail(error, "Nothing starts in the %s. Choose another place.", ground->name.text);
    if (room.count == 0)
        return fail(error, "There is no room left on that side of the field.");
    int first = cell_row(room.at[0]) + 1, last = cell_row(room.at[room.count - 1]) + 1;
    const char *cell = tiling_cell_noun(staging->terrain->tiling, false);
    if (first == last)
        return fail(error, "Choose a free %s in row %02d.", cell, first);
    return fail(error, "Choose a free %s in row %02d or %02d.", cell, lesser(first, last), greater(first, last));
}

bool deployment_check_order(const Settings *settings, const State *state, Order order, Error *error)
{
    Staging staging = staging_of(settings, state);
    Deployment now = deployment_now(settings, state);
    if (now.stage == DEPLOYMENT_DONE)
        return fail(error, "Deployment is over.");
    if (now.stage == DEPLOYMENT_EDGE)
        return order.verb == DEPLOY_DEFEND || fail(error, "First choose an edge: defend north, or defend south.");
    if (order.verb == DEPLOY_AUTO)
        return true;
    if (now.stage == DEPLOYMENT_DEFENCES &&
        (order.verb < DEPLOY_WORK || order.verb >= DEPLOY_WORK + staging.works.count))
        return fail_typing(error, "Or type auto.", "First put out your %s.", staging.works.words);
    if (now.stage == DEPLOYMENT_DEFENCES)
        return check_room(&staging, now, (Square)order.arguments[0], "A defence", error);
    if (order.verb != DEPLOY_PLACE)
        return fail_typing(error, "Or type auto.", "First place your units.");
    const Troop *troop = units_find(staging.troops, order.arguments[0]);
    const char *tag = tag_of(settings, order.arguments[0]);
    if (!troop || !is_waiting(troop, now.side))
        return fail(error, "%s is not one of your units that are waiting to deploy.", tag);
    return check_room(&staging, now, (Square)order.arguments[1], tag, error);
}

static void place(Troop *troop, Square square, Log *log)
{
    troop->square = square;
    log_event(log, RULE_DEPLOYMENT, roster_side(troop->id), roster_piece(troop->id), .place = spot_of(square));
}

static void dig(const Staging *staging, Defence work, Log *log)
{
    Battlefield *field = staging->field;
    field->works.at[field->works.count++] = work;
    field->defences.at[work.side]--;
    log_event(log, RULE_DEFENCE, work.side, .place = spot_of(work.square), .amount = work.kind);
}

static void place_best(const Staging *staging, int side, const Room *room, const Doctrine *doctrine, Log *log)
{
    Troop *best = NULL;
    Square post = NO_CELL;
    for (int i = 0, most = INT_MIN; i < *staging->troops.count; i++) {
        Troop *troop = troops_item(staging->troops, i);
        for (int j = 0; is_waiting(troop, side) && j < room->count; j++) {
            int worth = doctrine->worth_of_post(doctrine->context, troop, room->at[j]);
            if (worth > most) {
                most = worth;
                best = troop;
                post = room->at[j];
            }
        }
    }
    if (best)
        place(best, post, log);
}

static void dig_best(const Staging *staging, int side, const Room *room, const Doctrine *doctrine, Log *log)
{
    Defence best = {0};
    int kinds = staging->works.count;
    for (int i = 0, most = INT_MIN; i < room->count * kinds; i++) {
        Defence work = {staging->works.first + i % kinds, side, room->at[i / kinds]};
        int worth = doctrine->worth_of_work(doctrine->context, work);
        if (worth > most) {
            most = worth;
            best = work;
        }
    }
    dig(staging, best, log);
}

static void finish_stage(const Staging *staging, Deployment now, const Doctrine *doctrine, Log *log)
{
    for (int i = 0; i < now.left; i++) {
        Room room;
        find_room(staging, now, &room);
        if (room.count > 0)
            (now.stage == DEPLOYMENT_DEFENCES ? dig_best : place_best)(staging, now.side, &room, doctrine, log);
    }
}

static void leave_out(const Staging *staging, Deployment now, Log *log)
{
    bool defences = now.stage == DEPLOYMENT_DEFENCES;
    log_event(log, RULE_NO_ROOM, now.side, .success = defences);
    if (defences)
        staging->field->defences.at[now.side] = 0;
    for (int i = *staging->troops.count - 1; i >= 0; i--)
        if (is_waiting(troops_item(staging->troops, i), now.side))
            items_remove(staging->troops, troops_item(staging->troops, i));
}

void deployment_apply(const Settings *settings, State *state, Order order, const Doctrine *doctrine, Dice *dice,
                      Log *log)
{
    Staging staging = staging_of(settings, state);
    Deployment now = deployment_now(settings, state);
    switch (order.verb) {
    case DEPLOY_DEFEND:
        staging.field->edge = (int8_t)order.arguments[0];
        log_event(log, RULE_EDGE, now.side);
        break;
    case DEPLOY_PLACE:
        place(units_find(staging.troops, order.arguments[0]), (Square)order.arguments[1], log);
        break;
    case DEPLOY_AUTO:
        finish_stage(&staging, now, doctrine, log);
        break;
    case NO_VERB:
        if (now.stage == DEPLOYMENT_TERRAIN)
            landscape_dice(&staging, RULE_TERRAIN, dice, log);
        else
            leave_out(&staging, now, log);
        break;
    default:
        dig(&staging, (Defence){staging.works.first + order.verb - DEPLOY_WORK, now.side, order.arguments[0]}, log);
    }
}
