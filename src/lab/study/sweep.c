#include "lab/study/sweep.h"

#include "lab/study/statistics.h"

#include <math.h>
#include <string.h>

enum { USUAL_STEPS = 10, ROUNDS = 10, LEVEL_VALUES = 3 };

static const double level_within = 0.01;

int64_t sweep_usual_games(const SimPlan *plan)
{
    return sim_usual_games(plan) * 2 / 5;
}

Trial *sweep_add(Sweep *sweep, DialValue value)
{
    for (int i = 0; i < sweep->trials.count; i++)
        if (strcmp(sweep->trials.at[i]->value.text, value.text) == 0)
            return sweep->trials.at[i];
    Arena *arena = sweep->arena;
    Trial *trial = arena_alloc(arena, sizeof *trial);
    trial->value = value;
    const char *change = arena_format(arena, "%s=%s", sweep->dial.path, value.text);
    Error error = {0};
    if (scenario_with_changes(sweep->plan->scenario, &change, 1, &trial->scenario, &error))
        trial->present = scenario_differences(arena, sweep->plan->scenario, &trial->scenario).count == 0;
    else
        trial->refusal = arena_string(arena, error.message);
    arena_adopt(arena, &trial->scenario.arena);
    vector_add(arena, &sweep->trials, trial);
    Trial **at = sweep->trials.at;
    for (int i = sweep->trials.count - 1;
         sweep->dial.field->type == FIELD_NUMBER && i > 0 && at[i - 1]->value.number > value.number; i--) {
        at[i] = at[i - 1];
        at[i - 1] = trial;
    }
    return trial;
}

Trial *sweep_add_number(Sweep *sweep, int number)
{
    return sweep_add(sweep, dial_value(sweep->arena, &sweep->dial, number));
}

/* The least of 1, 2, 5, 10, 20... grains that crosses the span in about the usual number of steps. */
static int round_step(int span, int grain)
{
    int step = grain;
    for (int i = 0; span / step > USUAL_STEPS + 2; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

/* From half the present value to twice it, or as much more as gives the usual number of steps. */
static void narrow(const Dial *dial, DialValues *range)
{
    int least_span = USUAL_STEPS * dial_grain(dial, range->from, range->to);
    if (range->to - range->from <= 2 * least_span)
        return;
    int present = clamp(dial->number, range->from, range->to);
    int from = greater(range->from, lesser(present / 2, present - least_span / 2));
    range->to = lesser(range->to, greater(greater(2 * present, present), from + least_span));
    range->from = from;
}

static bool add_range(Sweep *sweep, DialValues range, bool narrowed, Error *error)
{
    const Dial *dial = &sweep->dial;
    int span = range.to - range.from;
    int step = range.step ? range.step : round_step(span, dial_grain(dial, range.from, range.to));
    if ((span + step - 1) / step >= MOST_DIAL_VALUES)
        return fail(error, "That is more than %d values. Take longer steps.", MOST_DIAL_VALUES);
    /* Steps of our own choosing fall on round numbers, and take in the present value. */
    int start = range.step ? range.from : range.from + (step - range.from % step) % step;
    for (int number = start; number <= range.to; number += step)
        sweep_add_number(sweep, number);
    if (!narrowed) {
        sweep_add_number(sweep, range.from);
        sweep_add_number(sweep, range.to);
    }
    if (!range.step && dial->number >= range.from && dial->number <= range.to)
        sweep_add_number(sweep, dial->number);
    return true;
}

bool sweep_check_playable(const Sweep *sweep, Error *error)
{
    for (int i = 0; i < sweep->trials.count; i++)
        if (!sweep->trials.at[i]->refusal)
            return true;
    return fail(error, "The rules allow none of these values. %s", sweep->trials.at[0]->refusal);
}

bool sweep_read(Sweep *sweep, const char *setting, const char *values, DialValues *wanted, Error *error)
{
    if (!dial_find(sweep->arena, sweep->plan->scenario, setting, &sweep->dial, error) ||
        !dial_read_values(sweep->arena, &sweep->dial, values, wanted, error))
        return false;
    EACH (const DialValue, value, wanted->listed)
        sweep_add(sweep, *value);
    return true;
}

bool sweep_prepare(Sweep *sweep, const char *setting, const char *values, Error *error)
{
    DialValues wanted;
    if (!sweep_read(sweep, setting, values, &wanted, error))
        return false;
    if (wanted.ranged && !*values)
        narrow(&sweep->dial, &wanted);
    return (!wanted.ranged || add_range(sweep, wanted, !*values, error)) && sweep_check_playable(sweep, error);
}

void sweep_run(Sweep *sweep, Onlooker onlooker)
{
    const SimPlan *plan = sweep->plan;
    Series series = {plan, onlooker};
    for (int i = 0; i < sweep->trials.count; i++)
        series.total += sweep->trials.at[i]->refusal ? 0 : plan->games;
    /* However long the run, its first round is soon over. */
    int64_t usual = sweep_usual_games(plan), round = (plan->games < usual ? plan->games : usual) / ROUNDS;
    round = round > plan->threads ? round : plan->threads;
    while (series.done < series.total && !series_stopped(&series)) {
        for (int i = 0; i < sweep->trials.count; i++) {
            Trial *trial = sweep->trials.at[i];
            if (!trial->refusal)
                series_play(&series, &trial->scenario, plan->seed, plan->games, round, &trial->totals);
        }
        series_show(&series);
    }
}

bool sweep_is_scaled(const Sweep *sweep)
{
    for (int i = 0; i < sweep->trials.count; i++)
        if (!dial_is_scaled(&sweep->dial, sweep->trials.at[i]->value))
            return false;
    return true;
}

double sweep_rate(const Sweep *sweep, const Trial *trial)
{
    return (double)trial->totals.wins[sweep->side] / (double)trial->totals.games;
}

static void note_climb(SweepShape *shape, double climb, double reach)
{
    shape->rises |= climb > reach;
    shape->falls |= climb < -reach;
}

/* Half the risk goes to a steady trend, which finds a gentle slope, and half to the pairs, which find a hump. */
static void find_climbs(const Proportion *rates, int count, bool scaled, SweepShape *shape)
{
    double risk = scaled ? USUAL_RISK / 2 : USUAL_RISK;
    if (scaled)
        note_climb(shape, statistics_trend(rates, count), statistics_reach(risk));
    double reach = statistics_reach(2 * risk / greater(count * (count - 1), 2));
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            note_climb(shape, statistics_trend((Proportion[]){rates[i], rates[j]}, 2), reach);
}

SweepShape sweep_shape(const Sweep *sweep)
{
    SweepShape shape = {0};
    Proportion rates[MOST_DIAL_VALUES];
    int count = 0;
    /* From the last value back, since that is where a level stretch ends. */
    for (int i = lesser(sweep->trials.count, MOST_DIAL_VALUES) - 1; i >= 0; i--) {
        const Trial *trial = sweep->trials.at[i];
        if (!trial->totals.games)
            continue;
        double rate = sweep_rate(sweep, trial);
        if (count == 0)
            shape.last = shape.lowest = shape.highest = trial;
        shape.first = trial;
        shape.lowest = rate <= sweep_rate(sweep, shape.lowest) ? trial : shape.lowest;
        shape.highest = rate >= sweep_rate(sweep, shape.highest) ? trial : shape.highest;
        rates[count++] = (Proportion){i, trial->totals.wins[sweep->side], trial->totals.games};
        if (count >= LEVEL_VALUES && sweep_rate(sweep, shape.highest) - sweep_rate(sweep, shape.lowest) <= level_within)
            shape.level = trial;
    }
    find_climbs(rates, count, sweep_is_scaled(sweep), &shape);
    return shape;
}
