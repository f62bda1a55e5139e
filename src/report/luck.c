#include "report/luck.h"

#include "players/battle.h"
#include "players/value.h"
#include "scenario/fold.h"
#include "store/rows.h"

#include <math.h>
#include <string.h>

/* A battle costs some hundreds of steps, so it is tried less often. A row has its full say in the verdict from FULL_SAY
 * steps. */
enum { BATTLE_SHARE = 6, FEWEST_BATTLE_TRIALS = 3, FULL_SAY = 20, MOST_FORTUNES = 32, MOST_AMOUNT = 10000 };

static const double tiny = 1e-9;

typedef struct {
    double at[MOST_LUCK_ROWS][SIDES];
} Score;

/* One step, being measured. A row of -1 is not. */
typedef struct {
    Log log;
    Luck *luck;
    const Snapshot *before;
    Order order;
    const Valuer *valuer;
    int fortunes[MOST_FORTUNES], fortune_count, harm, battles, chance;
    Score score;
} Measuring;

static int row_for(Luck *luck, const char *title, LuckKind kind)
{
    for (int i = 0; i < luck->rows.count; i++)
        if (strcmp(luck->rows.at[i].title, title) == 0)
            return i;
    if (luck->rows.count == MOST_LUCK_ROWS)
        return -1;
    luck->rows.at[luck->rows.count] = (LuckRow){arena_string(luck->arena, title), kind};
    return luck->rows.count++;
}

static void add(Measuring *measuring, int row, int side, double amount)
{
    if (row >= 0 && side >= 0)
        measuring->score.at[row][side] += amount;
}

static void count_event(Log *log, const Event *event)
{
    Measuring *measuring = (Measuring *)log;
    for (int i = 0; i < measuring->fortune_count; i++) {
        const Fortune *fortune = &measuring->before->guide->fortunes[i];
        if (fortune->rule == event->rule && (!fortune->when || event->success == (fortune->when == ON_SUCCESS)))
            add(measuring, measuring->fortunes[i], event->side, fortune->by_amount ? event->amount : 1);
    }
}

static void count_position(Measuring *measuring, const State *after, Order order)
{
    const Snapshot *before = measuring->before;
    if (measuring->harm >= 0) {
        Census census;
        census.count = 0;
        before->guide->census(before->settings, after, &census);
        EACH (const Head, head, before->census)
            add(measuring, measuring->harm, other_side(head->side), census_harm(head, &census));
    }
    if (measuring->battles >= 0)
        add(measuring, measuring->battles, before->rules->campaign->victor(before->settings, order, after), 1);
    if (measuring->valuer)
        add(measuring, measuring->chance, 0, values_chance(measuring->valuer, before->settings, after));
}

static Score actual_score(Measuring *measuring, const PastStep *step, const Snapshot *after)
{
    measuring->score = (Score){0};
    EACH_ROW (event, step->events)
        count_event(&measuring->log,
                    &(Event){snapshot_rule(measuring->before, event), snapshot_side(measuring->before, event, "side"),
                             .amount = clamp(whole_in(event, "amount"), 0, MOST_AMOUNT),
                             .success = event_is_on(event, ON_SUCCESS)});
    count_position(measuring, after->state, measuring->order);
    return measuring->score;
}

static Score trial_score(Measuring *measuring, const Battle *battle, State *scratch, uint64_t seed)
{
    const Snapshot *before = measuring->before;
    Streams streams = streams_of(seed);
    memcpy(scratch, before->state, before->rules->state_size);
    Order order = battle ? battle_quick(&(Play){before->rules, before->settings, scratch}, &streams, battle, NULL)
                         : measuring->order;
    Dice dice = dice_seeded(streams.dice);
    measuring->score = (Score){0};
    before->rules->apply(before->settings, scratch, order, &dice, &measuring->log);
    count_position(measuring, scratch, order);
    return measuring->score;
}

static void measure(Measuring *measuring, const PastStep *step, const Snapshot *after, const Battle *battle,
                    Arena *arena)
{
    Luck *luck = measuring->luck;
    int trials = battle ? greater(luck->trials / BATTLE_SHARE, FEWEST_BATTLE_TRIALS) : luck->trials,
        rows = luck->rows.count;
    State *scratch = arena_alloc(arena, measuring->before->rules->state_size);
    Score actual = actual_score(measuring, step, after), mean = {0};
    double products[MOST_LUCK_ROWS][MOST_LUCK_ROWS] = {{0}};
    for (int trial = 0; trial < trials; trial++) {
        uint64_t seed = random_stream(step->before->moment.streams.dice.state + (uint64_t)step->revision, trial).state;
        Score score = trial_score(measuring, battle, scratch, seed);
        for (int i = 0; i < rows; i++) {
            for (int side = 0; side < SIDES; side++)
                mean.at[i][side] += score.at[i][side] / trials;
            for (int j = 0; j < rows; j++)
                products[i][j] += (score.at[i][0] - score.at[i][1]) * (score.at[j][0] - score.at[j][1]) / trials;
        }
    }
    /* The mean is itself a sample, which adds a little to the spread of the difference. */
    double widening = (trials + 1.0) / (trials - 1);
    for (int i = 0; i < rows; i++) {
        LuckRow *row = &luck->rows.at[i];
        double lead = mean.at[i][0] - mean.at[i][1];
        for (int j = 0; j < rows; j++)
            luck->covariance[i][j] += (products[i][j] - lead * (mean.at[j][0] - mean.at[j][1])) * widening;
        row->steps += products[i][i] - lead * lead > tiny;
        for (int side = 0; side < SIDES; side++) {
            row->actual[side] += actual.at[i][side];
            row->expected[side] += mean.at[i][side];
        }
    }
    luck->steps++;
}

/* What an order gave away, beside the best on offer. */
static void judge_choice(const Measuring *measuring, int side, Arena *arena)
{
    const Snapshot *before = measuring->before;
    Order *orders = arena_alloc(arena, (MOST_ORDERS + 1) * sizeof *orders);
    int count = before->rules->list_orders(before->settings, before->state, orders);
    orders[count] = measuring->order;
    double *chances = arena_alloc(arena, ((size_t)count + 1) * sizeof *chances), best = 0;
    values_after(measuring->valuer, before->settings, before->state, orders, count + 1, chances);
    for (int i = 0; i < count; i++)
        best = fmax(best, side == 0 ? chances[i] - chances[count] : chances[count] - chances[i]);
    measuring->luck->given_away[side] += best;
    measuring->luck->choices[side]++;
}

/* Whether it threw dice, and nothing in it was left to a tape measure, which no trial could follow. */
static bool hung_on_dice(const json_t *events)
{
    bool thrown = false;
    EACH_ROW (event, events)
        EACH_ROW (throw, json_object_get(event, "throws")) {
            if (text_in_is(throw, "kind", question_kind_names[ASK_MEASURE]))
                return false;
            thrown = true;
        }
    return thrown;
}

/* False if these rules would no longer take it. */
static bool read_order(const Snapshot *snapshot, const char *text, Arena *arena, Order *order)
{
    *order = NO_ORDER;
    if (!*text)
        return snapshot->decider == DECIDER_NOBODY;
    return decider_gives_orders(snapshot->decider) &&
           order_read(snapshot->rules->verbs, snapshot->settings, fold(arena, text), order, NULL) &&
           snapshot->rules->check_order(snapshot->settings, snapshot->state, *order, NULL);
}

static void choose_rows(Measuring *measuring, bool battle, Arena *arena)
{
    Luck *luck = measuring->luck;
    const Guide *guide = measuring->before->guide;
    measuring->harm = measuring->battles = measuring->chance = -1;
    for (const Fortune *fortune = guide->fortunes;
         fortune && fortune->title && measuring->fortune_count < MOST_FORTUNES; fortune++)
        measuring->fortunes[measuring->fortune_count++] = row_for(luck, fortune->title, LUCK_FORTUNE);
    if (guide->census && guide->harm) {
        luck->harm = guide->harm;
        measuring->harm = row_for(luck, arena_format(arena, "Harm to the enemy, in %s", guide->harm), LUCK_HARM);
    }
    if (battle)
        measuring->battles = row_for(luck, "Battles won, of those left to the dice", LUCK_BATTLES);
    if (measuring->valuer)
        measuring->chance = row_for(luck, "Chance of winning", LUCK_CHANCE);
}

void luck_take(Luck *luck, const PastStep *step)
{
    if (!step->after || !text_in_is(step->record, "kind", "order"))
        return;
    bool inner = step_in_battle(step);
    const Snapshot *before = frame_snapshot(step->before, inner), *after = frame_snapshot(step->after, inner);
    const json_t *settled = json_object_get(step->record, "settled");
    bool quick = before->decider == DECIDER_BATTLE && text_in_is(settled, "how", battles_names[BATTLES_QUICK]);
    if (settled && !quick) {
        luck->unmeasured_battles +=
            !frame_in_battle(step->before) || frame_snapshot(step->before, true)->decider != DECIDER_OVER;
        return;
    }
    Arena *arena = &step->after->arena;
    Measuring measuring = {{count_event}, luck, before, .valuer = values_of(before->rules)};
    if (before->scenario != after->scenario ||
        !read_order(before, text_in(step->record, "order"), arena, &measuring.order))
        return;
    if (measuring.valuer && before->decider >= 0)
        judge_choice(&measuring, before->decider, arena);
    if (!quick && !hung_on_dice(step->events))
        return;
    choose_rows(&measuring, quick, arena);
    Battle battle = quick ? frame_battle(step->before) : (Battle){0};
    measure(&measuring, step, after, quick ? &battle : NULL, arena);
}

/* A chance of winning already weighs everything else, so where there is one it has the only say. */
static double say_of(const Luck *luck, int index)
{
    const LuckRow *row = &luck->rows.at[index];
    double variance = luck->covariance[index][index];
    for (int i = 0; i < luck->rows.count; i++)
        if (luck->rows.at[i].kind == LUCK_CHANCE && i != index)
            return 0;
    double say = row->kind == LUCK_FORTUNE ? fmin(1, (double)row->steps / FULL_SAY) : 2;
    return variance > tiny ? say / sqrt(variance) : 0;
}

double luck_lead(const Luck *luck)
{
    double lead = 0, variance = 0;
    for (int i = 0; i < luck->rows.count; i++) {
        const LuckRow *row = &luck->rows.at[i];
        lead += say_of(luck, i) * (row->actual[0] - row->expected[0] - row->actual[1] + row->expected[1]);
        for (int j = 0; j < luck->rows.count; j++)
            variance += say_of(luck, i) * say_of(luck, j) * luck->covariance[i][j];
    }
    return variance > tiny ? lead / sqrt(variance) : 0;
}
