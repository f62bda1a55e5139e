/* How many units a side brings to a battle, and which. */
#include "rules/campaign/campaign.h"

/* The levy */

static bool town_helps(const Settings *rules, const State *state, int side, Square square)
{
    for (int i = 0; i < rules->towns.count; i++) {
        Square town = rules->towns.at[i];
        int off = rules->board == MAP_PLACES ? moves_between(rules, town, square)
                                             : tiling_distance(tiling_of(rules), square, town);
        if (off <= rules->town_reach && campaign_holder(state, rules->squares[town].place) != other_side(side))
            return true;
    }
    return false;
}

static bool baggage_is_gone(const Settings *rules, const State *state, int side)
{
    Group gone =
        group_with_status(rules, state, side, STATUS_LEFT) | group_with_status(rules, state, side, STATUS_STOPPED);
    return group_baggage(state, gone) && !group_baggage(state, group_in_play(rules, state, side));
}

/* Attrition strikes off the troops that waste, a unit of each in turn. Returns the units that are left. */
static int fill_pool(const Settings *rules, Levy *levy, bool baggage_gone, int attrition)
{
    const Army *army = levy->army;
    int total = 0;
    for (int i = 0; i < army->troops.count; i++) {
        const Troop *troop = &army->troops.at[i];
        bool limited = baggage_gone && troop->without_baggage != FIELD_WORD;
        levy->pool[i] = limited ? lesser(troop->pool, troop->without_baggage) : troop->pool;
        total += levy->pool[i];
    }
    int least = greater(total - attrition, rules->least_units);
    for (int before = 0; total != before;) {
        before = total;
        for (int i = 0; i < army->troops.count; i++) {
            int taken = army->troops.at[i].wastes && levy->pool[i] > 0 && total > least;
            levy->pool[i] -= taken;
            total -= taken;
        }
    }
    return total;
}

/* Towns make up the numbers, as far as there is room. */
static Levy levy_of_regiments(const Settings *rules, const State *state, Group group, int help)
{
    Levy levy = {army_of(rules, side_of(rules, group_first(group))), campaign_regiment_count(state, group)};
    levy.from_towns = levy.army->troops.count > 0 ? clamp(rules->most_units - levy.base, 0, help) : 0;
    levy.units = levy.base + modifier(&levy.modifiers, "from a town", levy.from_towns) +
                 modifier(&levy.modifiers, "over the most", lesser(rules->most_units - levy.base, 0));
    return levy;
}

Levy campaign_levy(const Settings *rules, const State *state, Group group, Square square)
{
    int side = side_of(rules, group_first(group)), lost = 0, sent = army_of(rules, side)->town_units;
    int help = sent && square != NO_CELL && town_helps(rules, state, side, square) ? sent : 0;
    if (rules->rosters)
        return levy_of_regiments(rules, state, group, help);
    Levy levy = {army_of(rules, side), army_of(rules, side)->units};
    Modifiers *modifiers = &levy.modifiers;
    EACH_ELEMENT (i, group)
        lost += state->elements.at[i].units_lost;
    int attrition = group_baggage(state, group) ? 0 : state->attrition;

    int units = levy.army->units;
    units += modifier(modifiers, "for further elements", rules->further_units * (group_size(group) - 1));
    units += modifier(modifiers, "for attrition", -attrition);
    units += modifier(modifiers, lost > 0 ? "lost for good" : "gained", -lost);
    units += modifier(modifiers, "from a town", help);
    units += modifier(modifiers, "to make the least", greater(rules->least_units - units, 0));
    units += modifier(modifiers, "over the most", lesser(rules->most_units - units, 0));

    EACH (const Troop, troop, levy.army->troops)
        if (troop->from_towns)
            levy.from_towns = lesser(help, units);
    int available = fill_pool(rules, &levy, baggage_is_gone(rules, state, side), attrition) + levy.from_towns;
    levy.units = units + modifier(modifiers, "that the pool lacks", lesser(available - units, 0));
    return levy;
}

Levy campaign_present_levy(const Settings *rules, const State *state)
{
    return campaign_levy(rules, state, group_at(rules, state, state->side, state->field), state->field);
}

/* Choosing the units */

bool campaign_check_add(const Levy *levy, const Units *units, int type, Error *error)
{
    const Army *army = levy->army;
    const Troop *wanted = NULL;
    int beyond_pool = 0, regulars = 0;
    bool in_pool = false;
    for (int i = 0; i < army->troops.count; i++) {
        const Troop *troop = &army->troops.at[i];
        int count = TIMES_IN(*units, troop->type);
        beyond_pool += greater(count - levy->pool[i], 0);
        regulars += troop->from_towns ? 0 : count;
        if (troop->type == type) {
            wanted = troop;
            in_pool = count < levy->pool[i];
        }
    }
    if (!wanted)
        return fail(error, "The %s have no such troops.", army->name.text);
    if (units->count >= levy->units)
        return fail(error, "The %s have all their %d units. Drop one first.", army->name.text, levy->units);
    if (!in_pool && (!wanted->from_towns || beyond_pool >= levy->from_towns))
        return fail(error, "The %s have no more %s to field.", army->name.text, wanted->name.text);
    return wanted->from_towns || regulars < levy->units - levy->from_towns ||
           fail(error, "The rest must come from the town, which has no %s.", wanted->name.text);
}

/* Units are kept in order of type, so that the same choice always makes the same army. */
static void add_unit(Units *units, int type)
{
    int place = units->count++;
    for (; place > 0 && units->at[place - 1] > type; place--)
        units->at[place] = units->at[place - 1];
    units->at[place] = (int8_t)type;
}

static void drop_unit(Units *units, int type)
{
    items_remove(ITEMS(*units), memchr(units->at, type, (size_t)units->count));
}

/* The type that is farthest short of its share. */
static int usual_unit(const Levy *levy, const Units *units)
{
    int best = NONE, best_claim = -1;
    EACH (const Troop, troop, levy->army->troops) {
        int claim = troop_claim(troop, TIMES_IN(*units, troop->type));
        if (claim > best_claim && campaign_check_add(levy, units, troop->type, NULL)) {
            best = troop->type;
            best_claim = claim;
        }
    }
    return best;
}

void campaign_complete(const Levy *levy, Units *units)
{
    Units wished = *units;
    units->count = 0;
    for (int i = 0; i < wished.count; i++)
        if (campaign_check_add(levy, units, wished.at[i], NULL))
            add_unit(units, wished.at[i]);
    while (units->count < levy->units)
        add_unit(units, usual_unit(levy, units));
}

/* One unit of each type that could be added. */
static Units choices(const Levy *levy, const Units *units)
{
    Units types = {0};
    EACH (const Troop, troop, levy->army->troops)
        if (campaign_check_add(levy, units, troop->type, NULL))
            add_unit(&types, troop->type);
    return types;
}

static bool could_be_otherwise(const Levy *levy, const Units *units)
{
    for (int i = 0; i < units->count; i++) {
        Units fewer = *units;
        drop_unit(&fewer, units->at[i]);
        if (choices(levy, &fewer).count > 1)
            return true;
    }
    return false;
}

/* Each unit is thrown for among the types that are left. */
static void dice_for_units(const Levy *levy, State *state, Dice *dice, Log *log)
{
    Units *units = &state->armies.at[state->side].fielded, thrown = {0};
    for (units->count = 0; units->count < levy->units;) {
        Units types = choices(levy, units);
        log_cue(log, RULE_CUE, state->side, .place = spot_of(state->field), .detail = &types);
        int type = types.at[dice_pick(dice, state->side, "troops", types.count)];
        add_unit(units, type);
        if (types.count > 1)
            thrown.at[thrown.count++] = (int8_t)type;
    }
    if (thrown.count)
        log_event(log, RULE_MUSTER_DICE, state->side, .place = spot_of(state->field), .detail = &thrown);
}

/* With rosters, a town's units are of each type that it sends in turn or, if it has none of its own, of the pool's. */
static int town_type(const Army *army, int number)
{
    Units types = {0};
    for (int any = 0; types.count == 0; any++)
        EACH (const Troop, troop, army->troops)
            if (troop->from_towns || any)
                types.at[types.count++] = (int8_t)troop->type;
    return types.at[number % types.count];
}

void campaign_line_up(const Settings *rules, const State *state, int side, BattleForce *force)
{
    if (!rules->rosters) {
        EACH (const int8_t, type, state->armies.at[side].fielded)
            force->troops.at[force->troops.count++] = (BattleUnit){*type};
        return;
    }
    Group group = group_at(rules, state, side, state->field);
    Regiments fighting = campaign_fighting(rules, state, group);
    EACH (const int8_t, index, fighting) {
        const Regiment *regiment = &state->regiments.at[*index];
        const Enlistment *listed = &rules->regiments.at[*index];
        force->troops.at[force->troops.count++] =
            (BattleUnit){listed->type, (int8_t)campaign_shortfall(rules, regiment),
                         (int8_t)(grade_of(rules, regiment) + 1), (int8_t)(*index + 1), .name = listed->name};
    }
    for (int i = 0, sent = campaign_levy(rules, state, group, state->field).from_towns; i < sent; i++)
        force->troops.at[force->troops.count++] =
            (BattleUnit){(int8_t)town_type(army_of(rules, side), i), .grade = GRADE_RAW + 1};
}

/* The sequence */

/* Returns whether the other side has still to muster. */
static bool take_the_field(const Settings *rules, const Levy *levy, State *state, Log *log)
{
    int side = state->side;
    if (!rules->rosters)
        campaign_complete(levy, &state->armies.at[side].fielded);
    log_event(log, RULE_MUSTER, side, piece_of(state, group_first(group_at(rules, state, side, state->field))),
              .place = spot_of(state->field), .amount = levy->units, .modifiers = &levy->modifiers, .detail = levy);
    if (side == campaign_defender(rules, state, state->field))
        state->side = (int8_t)other_side(side);
    else
        state->phase = PHASE_FIGHT;
    return state->phase == PHASE_MUSTER;
}

static void muster_unasked(const Settings *rules, State *state, Dice *dice, Log *log)
{
    Levy levy;
    do {
        Units *units = &state->armies.at[state->side].fielded;
        levy = campaign_present_levy(rules, state);
        units->count = 0;
        if (rules->rosters)
            continue;
        campaign_complete(&levy, units);
        bool choice = could_be_otherwise(&levy, units);
        if (choice && rules->mustering == MUSTER_ASK)
            return;
        if (choice && rules->mustering == MUSTER_DICE)
            dice_for_units(&levy, state, dice, log);
    } while (take_the_field(rules, &levy, state, log));
}

void campaign_begin_muster(const Settings *rules, State *state, Dice *dice, Log *log)
{
    state->phase = PHASE_MUSTER;
    state->side = (int8_t)campaign_defender(rules, state, state->field);
    muster_unasked(rules, state, dice, log);
}

void campaign_muster(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    if (order.verb == ADD || order.verb == DROP) {
        (order.verb == ADD ? add_unit : drop_unit)(&state->armies.at[state->side].fielded, order.arguments[0]);
        return;
    }
    Levy levy = campaign_present_levy(rules, state);
    if (order.verb == DICE_ARMY)
        dice_for_units(&levy, state, dice, log);
    if (take_the_field(rules, &levy, state, log))
        muster_unasked(rules, state, dice, log);
}
