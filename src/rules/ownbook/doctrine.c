/* The rule of thumb for deployment: each unit where the plan wants it, those who shoot in front, and horse in the open.
 */
#include "rules/ownbook/ownbook.h"

typedef struct {
    const Settings *rules;
    const State *state;
    Square middle; /* of the edge of the side that deploys */
    SquareSet impassable;
} Outlook;

static void look_out(Outlook *outlook)
{
    const Battlefield *field = &outlook->state->field;
    bool north = battlefield_home(field, deployment_now(outlook->rules, outlook->state).side) == NORTH;
    Obstacles ground;
    terrain_obstacles(&outlook->rules->game.ground, &field->map, &ground);
    outlook->impassable = ground.impassable;
    outlook->middle = cell_at(field->map.columns / 2, north ? 0 : field->map.rows - 1);
}

static int worth_of_post(const void *context, const Troop *troop, Square square)
{
    const Outlook *outlook = context;
    const Settings *rules = outlook->rules;
    const Battlefield *field = &outlook->state->field;
    const TroopType *type = &rules->types.at[troop->type];
    const Ground *ground = ground_at(rules, outlook->state, square);
    int side = roster_side(troop->id), aside = abs(2 * cell_column(square) - (field->map.columns - 1));
    bool mounted = type->kind == KIND_HORSE || type->kind == KIND_ARMOUR, shoots = ownbook_is_shooter(type);
    int worth = (shoots ? 8 : 5) * battlefield_depth(field, side, square) + 2 * (shoots && ground->cover) -
                8 * (ground->kind.stops && type->kind != KIND_SKIRMISHERS);
    /* Nobody is left across a river from the rest. */
    worth -= 40 * !tiling_sees(kit_of(rules)->tiling, &outlook->impassable, outlook->middle, square);
    if (general_is_present(rules, outlook->state, side))
        return worth - 3 * general_misplacement(rules, outlook->state, troop->id, square);
    return worth - (mounted ? abs(aside - field->map.columns * 3 / 4) : aside);
}

static int worth_of_work(const void *context, Defence work)
{
    const Outlook *outlook = context;
    const Unit *unit = unit_at(outlook->state, work.square);
    if (!unit)
        return 0;
    const TroopType *type = type_of(outlook->rules, unit);
    Work suited = type->kind == KIND_MISSILES ? WORK_STAKES : WORK_EARTHWORKS;
    return 2 * (type->kind != KIND_HORSE) + 4 * ownbook_is_shooter(type) + (work.kind == (int8_t)suited);
}

void ownbook_deploy(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Outlook outlook = {rules, state};
    if (order.verb == DEPLOY_AUTO)
        look_out(&outlook);
    deployment_apply(rules, state, order, &(Doctrine){&outlook, worth_of_post, worth_of_work}, dice, log);
}

Order ownbook_drill_deployment(const Settings *rules, const State *state, Text *reason)
{
    if (deployment_now(rules, state).stage != DEPLOYMENT_EDGE) {
        text_add(reason, "those who shoot in front, and horse in the open");
        return (Order){DEPLOY_AUTO};
    }
    const Grid *map = &state->field.map;
    int lead = 0;
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square)) {
        const Ground *ground = ground_at(rules, state, square);
        lead += (ground->cover || ground->kind.look == LOOK_HILLS) * (2 * cell_row(square) < map->rows ? 1 : -1);
    }
    text_add(reason, lead ? "it has the better ground" : "there is nothing to choose between them");
    return (Order){DEPLOY_DEFEND, {lead >= 0 ? EDGE_NORTH : EDGE_SOUTH}};
}
