/* How `drill` and `auto` draw up an army: the steadiest in the centre, those that strike from afar with a field of
 * fire, and the fastest on the wings. */
#include "rules/book/drill/drill.h"

typedef enum { ARM_FOOT, ARM_SKIRMISHERS, ARM_HORSE, ARM_GUNS, ARM_HOWITZERS } Arm;

typedef struct {
    const Settings *rules;
    const State *state;
    int centre[SIDES];
    Arm arms[MOST_TYPES];
    int spans[MOST_TYPES];
    int shelter[TERRAIN_SYMBOLS]; /* what each kind of ground saves the defender's troops, in hundredths */
    bool commanding[TERRAIN_SYMBOLS];
} Council;

static void study_types(Council *council, Context *context)
{
    const Settings *rules = council->rules;
    const Drill *drill = rules->drill;
    int paces[MOST_TYPES], slowest = MOST_MOVE;
    for (int type = 0; type < rules->types.count; type++) {
        Unit unit = drill_plain_unit(rules, 0, type, 0);
        bool blind = false;
        context_take(context, &unit);
        paces[type] = drill->move ? book_pace(context, drill->move) : 0;
        council->spans[type] = drill_mettle(rules, &unit).span;
        for (int i = 0; i < drill->attacks.count; i++) {
            const BookOrder *order = drill->attacks.at[i];
            blind |= !order->moves && book_span(context, order) > 1 &&
                     rules->book->phrases.at[order->sight].whose <= 1 && !value_in(context, order->sight);
        }
        council->arms[type] = drill->far_reaching >> type & 1                 ? blind ? ARM_HOWITZERS : ARM_GUNS
                              : footing_of(rules, type) == FOOTING_SKIRMISHES ? ARM_SKIRMISHERS
                                                                              : ARM_FOOT;
        slowest = council->arms[type] == ARM_FOOT ? lesser(slowest, paces[type]) : slowest;
        context->units[THE_UNIT] = NULL;
    }
    for (int type = 0; type < rules->types.count; type++)
        if (council->arms[type] == ARM_FOOT && paces[type] > greater(slowest, 1))
            council->arms[type] = ARM_HORSE;
}

/* By the harm that one of each type, in the open, would do to another of its own kind who stood there. */
static void study_ground(Council *council)
{
    const Settings *rules = council->rules;
    State trial = {.now = {.turn = 1}, .field = {{3, 6}, .defender = 1}, .units = {2}};
    int open = rules->game.ground.symbols[rules->game.table.open], harm[TERRAIN_SYMBOLS] = {0};
    Context context;
    context_begin(&context, rules, &trial, 0);
    memset(trial.field.map.at, open, 3 * GRID_MOST);
    for (int kind = 0; kind < rules->terrain.count; kind++) {
        int symbol = trial.field.map.at[cell_at(1, 2)] = rules->game.ground.symbols[kind];
        for (int type = 0; type < rules->types.count; type++) {
            trial.units.at[0] = drill_plain_unit(rules, 0, type, cell_at(1, 3));
            trial.units.at[1] = drill_plain_unit(rules, 1, type, cell_at(1, 2));
            context_take(&context, &trial.units.at[0]);
            context.units[THE_TARGET] = &trial.units.at[1];
            for (int i = 0; i < rules->drill->attacks.count; i++)
                if (book_meets(&context, rules->drill->attacks.at[i], OF_UNIT, NULL))
                    harm[symbol] += drill_worth(&context, rules->drill->attacks.at[i]);
        }
        council->commanding[symbol] = value_for(&context, &trial.units.at[1], rules->book->sees_over_units);
    }
    for (int symbol = 0; symbol < TERRAIN_SYMBOLS; symbol++)
        council->shelter[symbol] =
            clamp((int)(100 * (int64_t)(harm[open] - harm[symbol]) / greater(harm[open], 200)), 0, 50);
}

/* The squares straight ahead that it could see. */
static int field_of_fire(const Council *council, int side, Square square)
{
    const Settings *rules = council->rules;
    const State *state = council->state;
    Compass forward = compass_opposite(battlefield_home(&state->field, side));
    bool high = council->commanding[state->field.map.at[square]];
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

static int worth_for_its_arm(const Council *council, const Troop *troop, Square square)
{
    const Battlefield *field = &council->state->field;
    int side = roster_side(troop->id), symbol = field->map.at[square];
    int aside = abs(2 * cell_column(square) - council->centre[side]);
    int front = battlefield_depth(field, side, square) > 0;
    int strong = side == field->defender ? council->shelter[symbol] / 3 : 0;
    switch (council->arms[troop->type]) {
    case ARM_HOWITZERS:
        return 20 - aside - 20 * front;
    case ARM_GUNS:
        return 60 + 10 * council->commanding[symbol] + 4 * lesser(field_of_fire(council, side, square), 5) -
               2 * abs(aside - 4);
    case ARM_HORSE:
        return 30 + 6 * front - 2 * abs(aside - 8);
    case ARM_SKIRMISHERS:
        return 40 + 8 * front + strong - abs(aside - 6);
    default:
        return 76 + 16 * front + strong - 2 * aside;
    }
}

static int worth_of_post(const void *context, const Troop *troop, Square square)
{
    const Council *council = context;
    return worth_for_its_arm(council, troop, square) -
           6 * general_misplacement(council->rules, council->state, troop->id, square);
}

/* In front of whoever will stand and shoot, if they have no cover already. */
static int worth_of_work(const void *context, Defence work)
{
    enum { GOOD_SHELTER = 30 };
    const Council *council = context;
    const State *state = council->state;
    const Unit *unit = unit_at(state, work.square);
    int worth = battlefield_depth(&state->field, work.side, work.square);
    if (!unit || council->shelter[state->field.map.at[work.square]] >= GOOD_SHELTER)
        return worth;
    Arm arm = council->arms[unit->type];
    return 2 * worth + (council->spans[unit->type] > 1 && arm != ARM_HORSE ? 6 : 2) + (arm == ARM_FOOT);
}

static Council convene(const Settings *rules, const State *state)
{
    Council council = {rules, state, {centre_of_battle(state, 0), centre_of_battle(state, 1)}};
    State bare = {.field = {{1, 1}}};
    Context context;
    bare.field.map.at[0] = rules->game.ground.symbols[rules->game.table.open];
    context_begin(&context, rules, &bare, 0);
    study_types(&council, &context);
    study_ground(&council);
    return council;
}

void drill_deploy(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Council council = order.verb == DEPLOY_AUTO ? convene(rules, state) : (Council){0};
    deployment_apply(rules, state, order, &(Doctrine){&council, worth_of_post, worth_of_work}, dice, log);
}

Order drill_deployment(const Settings *rules, const State *state, Text *reason)
{
    DeploymentStage stage = deployment_now(rules, state).stage;
    if (stage != DEPLOYMENT_EDGE) {
        text_add(reason, stage == DEPLOYMENT_DEFENCES ? "the defences go to the troops who will stand and shoot"
                                                      : "the steadiest take the centre, those with the longest reach a "
                                                        "field of fire, and the fastest the wings");
        return (Order){DEPLOY_AUTO};
    }
    const Grid *map = &state->field.map;
    Council council = convene(rules, state);
    int south = 0;
    for (Square square = 0; square != NO_CELL; square = grid_next(map, square)) {
        const Ground *ground = ground_at(rules, state, square);
        int worth = ground->kind.restricted ? 0 : council.shelter[map->at[square]] / 10;
        south += worth * ((square_from_edge(map, square, SOUTH) < BATTLEFIELD_LINES) -
                          (square_from_edge(map, square, NORTH) < BATTLEFIELD_LINES));
    }
    text_add(reason, south ? "that edge has the better ground to defend" : "neither edge has the better ground");
    return (Order){DEPLOY_DEFEND, {south > 0 ? EDGE_SOUTH : EDGE_NORTH}};
}
