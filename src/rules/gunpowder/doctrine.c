/* How `drill` and `auto` draw up an army: infantry in the centre, guns with a field of fire, and horse on the wings. */
#include "rules/gunpowder/gunpowder.h"

typedef struct {
    const Settings *rules;
    const State *state;
    int centre[SIDES];
} Council;

/* The squares straight ahead that it could see. */
static int field_of_fire(const Settings *rules, const State *state, int side, Square square)
{
    Compass forward = compass_opposite(battlefield_home(&state->field, side));
    bool high = ground_at(rules, state, square)->high;
    int clear = 0;
    while ((square = square_across(&state->field.map, square, forward)) != NO_CELL) {
        const Unit *unit = unit_at(state, square);
        if (ground_at(rules, state, square)->kind.blocks_sight || (unit && side_of(unit) == side && !high))
            break;
        clear++;
    }
    return clear;
}

/* In half squares: the middle of the enemy's army or, before any of it is down, of the table. */
static int centre_of_battle(const State *state, int side)
{
    int sum = state->field.map.columns - 1, count = 1;
    EACH (const Unit, unit, state->units) {
        if (side_of(unit) != side && unit->square != OFF_TABLE) {
            sum += 2 * cell_column(unit->square);
            count++;
        }
    }
    return sum / count;
}

static int worth_of_post(const void *context, const Troop *troop, Square square)
{
    const Settings *rules = ((const Council *)context)->rules;
    const State *state = ((const Council *)context)->state;
    int side = roster_side(troop->id);
    const Ground *ground = ground_at(rules, state, square);
    int aside = abs(2 * cell_column(square) - ((const Council *)context)->centre[side]);
    int front = battlefield_depth(&state->field, side, square) > 0;
    int strong = (ground->cover ? 14 : ground->high ? 6 : 0) * (side == state->field.defender);
    const UnitType *type = &rules->types.at[troop->type];
    switch (type->arm) {
    case ARM_GUNS:
        if (type->indirect)
            return 20 - aside - 20 * front;
        return 60 + 10 * ground->high + 4 * lesser(field_of_fire(rules, state, side, square), 5) - 2 * abs(aside - 4);
    case ARM_HORSE:
        return 30 + 6 * front - 2 * abs(aside - 8);
    case ARM_SKIRMISHERS:
        return 40 + 8 * front + strong - abs(aside - 6);
    default:
        return 76 + 16 * front + strong - 2 * aside;
    }
}

/* In front of whoever will stand and shoot, if they have no cover already. */
static int worth_of_work(const void *context, Defence work)
{
    const Settings *rules = ((const Council *)context)->rules;
    const State *state = ((const Council *)context)->state;
    const Unit *unit = unit_at(state, work.square);
    int worth = battlefield_depth(&state->field, work.side, work.square);
    if (!unit || ground_at(rules, state, work.square)->cover)
        return worth;
    const UnitType *type = type_of(rules, unit);
    return 2 * worth + (type->range > 0 && type->arm != ARM_HORSE ? 6 : 2) + (type->arm == ARM_FOOT);
}

void gunpowder_deploy(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Council council = {rules, state, {centre_of_battle(state, 0), centre_of_battle(state, 1)}};
    deployment_apply(rules, state, order, &(Doctrine){&council, worth_of_post, worth_of_work}, dice, log);
}

Order gunpowder_drill_deployment(const Settings *rules, const State *state, Text *reason)
{
    DeploymentStage stage = deployment_now(rules, state).stage;
    if (stage != DEPLOYMENT_EDGE) {
        text_add(reason, stage == DEPLOYMENT_DEFENCES
                             ? "earthworks go to the troops who will stand and shoot"
                             : "infantry take the centre, guns a field of fire, and horse the wings");
        return (Order){DEPLOY_AUTO};
    }
    const Grid *map = &state->field.map;
    int south = 0;
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square)) {
        const Ground *ground = ground_at(rules, state, square);
        int worth = ground->kind.restricted ? 0 : 2 * ground->cover + ground->high;
        south += worth * ((square_from_edge(map, square, SOUTH) < BATTLEFIELD_LINES) -
                          (square_from_edge(map, square, NORTH) < BATTLEFIELD_LINES));
    }
    text_add(reason, south ? "that edge has more cover and high ground" : "neither edge has the better ground");
    return (Order){DEPLOY_DEFEND, {south > 0 ? EDGE_SOUTH : EDGE_NORTH}};
}
