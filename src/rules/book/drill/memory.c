/* What a trial depends on, and the answers to those that have been made. The same few thousand come up again and again.
 */
#include "rules/book/drill/drill.h"

enum { ANSWER_BITS = 20, ANSWER_ZERO = 1 << (ANSWER_BITS - 1) };

/* Remembering. An entry is the answer and the rest of its key's hash, in one word that is read and written whole. */

static uint64_t mixed(uint64_t hash, uint64_t more)
{
    hash = (hash ^ more) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

static uint64_t *entry_for(const Settings *rules, uint64_t key)
{
    return &rules->drill->memory[key & ((1U << MEMORY_BITS) - 1)];
}

static bool recall(const Settings *rules, uint64_t key, int *answer)
{
    uint64_t entry = __atomic_load_n(entry_for(rules, key), __ATOMIC_RELAXED);
    *answer = (int)(entry & ((1U << ANSWER_BITS) - 1)) - ANSWER_ZERO;
    return (entry ^ key) >> ANSWER_BITS == 0;
}

static int remember(const Settings *rules, uint64_t key, int answer)
{
    answer = clamp(answer, -ANSWER_ZERO, ANSWER_ZERO - 1);
    __atomic_store_n(entry_for(rules, key), key >> ANSWER_BITS << ANSWER_BITS | (uint64_t)(answer + ANSWER_ZERO),
                     __ATOMIC_RELAXED);
    return answer;
}

static uint64_t with_unit(uint64_t key, const Unit *unit, const uint64_t *mask)
{
    uint64_t kept[MOST_KEPT / 8];
    memcpy(kept, unit->kept, sizeof kept);
    key = mixed(key, (uint64_t)(unit->type * MOST_FORMATIONS + unit->formation));
    return mixed(mixed(key, kept[0] & mask[0]), kept[1] & mask[1]);
}

/* Trials */

typedef enum {
    WANT_WORTH,
    WANT_SHALLOW_WORTH,
    WANT_KILLS,
    WANT_HARM,
    WANT_SUCCESSES,
    WANT_POTENCY,
    WANT_SPAN,
    WANT_FITNESS,
    WANT_EXPOSURE
} Want;

/* With no target, the unit stands in for one. */
static const Unit *party_in(const Context *context, int role)
{
    return context->units[role == THE_TARGET && context->units[THE_TARGET] ? THE_TARGET : THE_UNIT];
}

/* Fills in the part of a trial that comes from the position, and returns the key of the whole. */
static uint64_t look_about(Context *context, int script, Want want, Trial *trial)
{
    const Rehearsal *rehearsal = &context->rules->drill->rehearsals[script];
    uint64_t key = mixed(1, (uint64_t)script << 8 | want);
    for (int i = 0; i < rehearsal->stand_ins.count; i++)
        key = mixed(key, (uint64_t)(trial->stand_ins[i] = value_in(context, rehearsal->stand_ins.at[i])));
    context->scope.values[VALUE_CAME_BY] = NO_CELL;
    for (int role = 0; role < 2; role++) {
        const Step *retreat = rehearsal->retreats[role];
        trial->trapped[role] = retreat && context->rules->book->phrases.at[retreat->piece].who == role &&
                               book_is_trapped(context, retreat);
        key = with_unit(key + trial->trapped[role], party_in(context, role), rehearsal->kept[role]);
    }
    return mixed(key, 0);
}

/* A trial's unit has nothing that is not in the key. */
static Forecast try_out(Context *context, int script, Want want, Trial *trial)
{
    const Settings *rules = context->rules;
    const Rehearsal *rehearsal = &rules->drill->rehearsals[script];
    const BookOrder *order = script < OBEYING ? &rules->book->orders.at[script] : NULL;
    trial->script = script;
    trial->shallow = want != WANT_WORTH;
    for (int i = rehearsal->stand_ins.count; i < MOST_STAND_INS; i++)
        trial->stand_ins[i] = 0;
    for (int role = 0; role < 2; role++) {
        const Unit *real = party_in(context, role);
        Muster muster = book_plain_muster(rules, real->type);
        uint8_t mask[MOST_KEPT];
        memcpy(mask, rehearsal->kept[role], sizeof mask);
        muster.formation = real->formation;
        muster.square = 0;
        book_equip(rules, roster_id(role && order && !order->at_friend, role), &muster, &trial->units[role]);
        for (int i = 0; i < MOST_KEPT; i++)
            if (mask[i])
                trial->units[role].kept[i] = real->kept[i];
    }
    return drill_rehearse(rules, trial);
}

static int answer_for(Context *context, const BookOrder *order, int script, Want want)
{
    Trial trial;
    int answer;
    if (context->rules->drill->rehearsals[script].loops && want <= WANT_SHALLOW_WORTH)
        return drill_worth_on_the_table(context, order, want == WANT_SHALLOW_WORTH);
    context->scope.values[VALUE_ORDER] = order->index;
    uint64_t key = look_about(context, script, want, &trial);
    if (recall(context->rules, key, &answer))
        return answer;
    Forecast forecast = try_out(context, script, want, &trial);
    return remember(context->rules, key,
                    want == WANT_KILLS       ? forecast.kills
                    : want == WANT_HARM      ? forecast.most
                    : want == WANT_SUCCESSES ? forecast.successes
                                             : forecast.worth);
}

int drill_worth(Context *context, const BookOrder *order)
{
    return answer_for(context, order, order->index, WANT_WORTH);
}

bool drill_can_harm(Context *context, const BookOrder *order)
{
    return answer_for(context, order, order->index, WANT_HARM) > 0;
}

bool drill_may_well_destroy(Context *context, const BookOrder *order)
{
    return 6 * answer_for(context, order, order->index, WANT_KILLS) >= TRIAL_RUNS;
}

int drill_obedience(Context *context, const BookOrder *order)
{
    if (!context->rules->drill->rehearsals[OBEYING].first || order->idle)
        return 100;
    return 100 * answer_for(context, order, OBEYING, WANT_SUCCESSES) / TRIAL_RUNS;
}

Forecast drill_forecast(Context *context, const BookOrder *order)
{
    Trial trial;
    context->scope.values[VALUE_ORDER] = order->index;
    look_about(context, order->index, WANT_KILLS, &trial);
    return try_out(context, order->index, WANT_KILLS, &trial);
}

/* Mettle */

/* Two units face each other in the middle of an open table. */
static int worth_in_the_open(Context *context, State *state, const BookOrder *order, int striker, int *span)
{
    Unit *unit = &state->units.at[striker], *target = &state->units.at[!striker];
    context_take(context, unit);
    context->units[THE_TARGET] = target;
    if (!book_meets(context, order, OF_UNIT, NULL) || (*span = book_span(context, order)) <= 0)
        return 0;
    state->units.at[0].square = cell_at(2, order->moves || *span == 1 ? 3 : 4);
    context_take(context, unit);
    int worth = book_meets(context, order, OF_TARGET, NULL)
                    ? greater(answer_for(context, order, order->index, WANT_SHALLOW_WORTH), 0)
                    : 0;
    return worth * drill_obedience(context, order) / 100;
}

static Mettle find_mettle(const Settings *rules, const Unit *unit)
{
    State state = {.now = {.turn = 1}, .field = {{6, 8}, .defender = 1}, .units = {2, {*unit}}};
    Context context;
    Mettle mettle = {0};
    int exposure[MOST_TYPES] = {0}, span = 0;
    memset(state.field.map.at, rules->game.ground.symbols[rules->game.table.open], 6 * GRID_MOST);
    context_begin(&context, rules, &state, 0);
    state.units.at[0].troop = (Troop){0, unit->type, cell_at(2, 3)};
    state.units.at[0].facing = UNSAID;
    state.units.at[0].acted = false;
    set_strength(rules, state.units.at, MOST_COUNTER);
    for (int i = 0; i < rules->drill->attacks.count; i++) {
        int total = 0, own_span = 0;
        for (int type = 0; type < rules->types.count; type++) {
            Muster muster = book_plain_muster(rules, type);
            muster.square = cell_at(2, 2);
            book_equip(rules, roster_id(1, 0), &muster, &state.units.at[1]);
            total += worth_in_the_open(&context, &state, rules->drill->attacks.at[i], 0, &own_span);
            exposure[type] =
                greater(exposure[type], worth_in_the_open(&context, &state, rules->drill->attacks.at[i], 1, &span));
        }
        if (total / rules->types.count > mettle.potency || mettle.span == 0)
            mettle = (Mettle){total / rules->types.count, own_span};
    }
    context_take(&context, state.units.at);
    const BookOrder *move = rules->drill->move;
    int pace = move && book_meets(&context, move, OF_UNIT, NULL) ? book_pace(&context, move) : 0;
    mettle.fitness = mettle.potency + 50 * pace + 2 * (move ? drill_obedience(&context, move) : 0);
    for (int type = 0; type < rules->types.count; type++)
        mettle.exposure += exposure[type] / rules->types.count;
    mettle.fitness -= mettle.exposure + drill_upkeep(rules, &state, 0);
    return mettle;
}

Mettle drill_mettle(const Settings *rules, const Unit *unit)
{
    static const uint64_t all[MOST_KEPT / 8] = {UINT64_MAX, UINT64_MAX};
    Unit fresh = *unit;
    Mettle mettle;
    fresh.kept[0] = 0;
    uint64_t key = with_unit(2, &fresh, all);
    if (recall(rules, mixed(key, WANT_POTENCY), &mettle.potency) &&
        recall(rules, mixed(key, WANT_SPAN), &mettle.span) &&
        recall(rules, mixed(key, WANT_FITNESS), &mettle.fitness) &&
        recall(rules, mixed(key, WANT_EXPOSURE), &mettle.exposure))
        return mettle;
    mettle = find_mettle(rules, unit);
    return (Mettle){remember(rules, mixed(key, WANT_POTENCY), mettle.potency),
                    remember(rules, mixed(key, WANT_SPAN), mettle.span),
                    remember(rules, mixed(key, WANT_FITNESS), mettle.fitness),
                    remember(rules, mixed(key, WANT_EXPOSURE), mettle.exposure)};
}
