/* The rule of thumb for deployment: bows in front, horse on the wings, and everyone on good ground near the way in. */
#include "rules/medieval/medieval.h"

typedef struct {
    const Settings *rules;
    const State *state;
    int8_t off_line[GRID_MOST]; /* half-squares from each column to the nearest crossing, or else to the middle */
} Outlook;

static void look_out(Outlook *outlook)
{
    const Grid *map = &outlook->state->field.map;
    bool river = false;
    for (int column = 0; column < map->columns; column++)
        outlook->off_line[column] = (int8_t)abs(2 * column - (map->columns - 1));
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square)) {
        if (!ground_at(outlook->rules, outlook->state, square)->crossing)
            continue;
        for (int column = 0; column < map->columns; column++) {
            int off = 2 * abs(column - cell_column(square));
            outlook->off_line[column] = (int8_t)(river ? lesser(outlook->off_line[column], off) : off);
        }
        river = true;
    }
}

static int worth_of_ground(const TroopType *type, const Ground *ground)
{
    if (type->mounted)
        return -4 * ground->broken;
    return 2 * ground->high + 3 * ground->defensible + ground->cover * (has_bows(type) ? 2 : 1) + ground->broken;
}

/* Units of its type that are already near that column. */
static int company_at(const State *state, const Troop *troop, Square square)
{
    int company = 0;
    EACH (const Unit, unit, state->units)
        company += side_of(unit) == roster_side(troop->id) && unit->type == troop->type && unit->square != OFF_TABLE &&
                   abs(cell_column(unit->square) - cell_column(square)) <= 2;
    return company;
}

static int worth_of_post(const void *context, const Troop *troop, Square square)
{
    const Outlook *outlook = context;
    const Battlefield *field = &outlook->state->field;
    const TroopType *type = &outlook->rules->types.at[troop->type];
    int side = roster_side(troop->id), off = outlook->off_line[cell_column(square)];
    bool front = battlefield_depth(field, side, square) > 0, defends = side == field->defender;
    int worth = worth_of_ground(type, ground_at(outlook->rules, outlook->state, square)) * (defends ? 2 : 1);
    worth -= 3 * general_misplacement(outlook->rules, outlook->state, troop->id, square);
    if (outlook->state->sides.at[side].commander == troop->id)
        return worth + 3 * !front - 2 * off;
    worth -= defends * 2 * company_at(outlook->state, troop, square);
    if (type->mounted)
        return worth - abs(off - 4) + 2 * !front;
    /* Bows leave the way in clear for those who will fight for it. */
    if (has_bows(type))
        return worth + 14 * front - abs(off - 3);
    return worth + 8 * front - off + type->armour;
}

/* Stakes against horse and pavises against bows, for the bowmen first. */
static int worth_of_work(const void *context, Defence work)
{
    const Outlook *outlook = context;
    const Settings *rules = outlook->rules;
    const State *state = outlook->state;
    const Ground *ground = ground_at(rules, state, work.square);
    const Unit *holder = unit_at(state, work.square);
    int danger = 0;
    EACH (const Unit, unit, state->units)
        if (side_of(unit) != work.side)
            danger += work.kind == WORK_STAKES ? 3 * type_of(rules, unit)->mounted : 2 * has_bows(type_of(rules, unit));
    for (int i = 0; i < state->field.works.count; i++)
        danger -= 2 * (state->field.works.at[i].side == work.side && state->field.works.at[i].kind == work.kind);
    int worth = danger + 10 * battlefield_depth(&state->field, work.side, work.square);
    if (holder && !type_of(rules, holder)->mounted)
        worth += has_bows(type_of(rules, holder)) ? 30 : 20;
    if (work.kind == WORK_STAKES ? ground->broken : ground->cover)
        worth -= 25;
    return 4 * worth - outlook->off_line[cell_column(work.square)];
}

void medieval_deploy(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Outlook outlook = {rules, state};
    if (order.verb == DEPLOY_AUTO)
        look_out(&outlook);
    deployment_apply(rules, state, order, &(Doctrine){&outlook, worth_of_post, worth_of_work}, dice, log);
    /* His unit may have been left behind for want of room. */
    if (order.verb == NO_VERB)
        medieval_find_commanders(rules, state);
}

/* Good ground counts most where the first line will stand, and a river the more the nearer it is. */
static int worth_of_edge(const Settings *rules, const State *state, Compass edge)
{
    const Grid *map = &state->field.map;
    int worth = 0;
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square)) {
        const Ground *ground = ground_at(rules, state, square);
        int depth = square_from_edge(map, square, edge);
        if (depth < map->rows / 2)
            worth += (2 * ground->high + 3 * ground->defensible + 2 * ground->cover + ground->broken +
                      3 * ground->crossing) *
                     (depth == 1 ? 3 : 1);
    }
    return worth;
}

Order medieval_drill_deployment(const Settings *rules, const State *state, Text *reason)
{
    DeploymentStage stage = deployment_now(rules, state).stage;
    if (stage != DEPLOYMENT_EDGE) {
        text_add(reason, stage == DEPLOYMENT_DEFENCES      ? "the bowmen need them most"
                         : stage == DEPLOYMENT_SECOND_LINE ? "the rest stand in support"
                                                           : "bows in front, on the best ground near the way across");
        return (Order){DEPLOY_AUTO};
    }
    int lead = worth_of_edge(rules, state, NORTH) - worth_of_edge(rules, state, SOUTH);
    text_add(reason, lead ? "it has the better ground" : "there is nothing to choose between them");
    return (Order){DEPLOY_DEFEND, {lead >= 0 ? EDGE_NORTH : EDGE_SOUTH}};
}
