/* Trying out a script on two units, with nothing else on the table. */
#include "rules/book/drill/drill.h"

enum { PUSH_WORTH = 110, VITAL_TIMES = 4, TURN_WORTH = 300, MOST_WAYS_TRIED = 32 };

/* Dice */

static int even_face(EvenDice *even, const Throw *dice)
{
    static const uint8_t strides[] = {8, 11, 14, 23, 27, 5, 29, 10, 17, 26, 15, 32, 13, 20, 7, 24};
    int die = even->thrown++, run = even->run;
    int place = die == 0 ? run
                : die == 1
                    ? run % 6 * 6 + run / 6
                    : ((run + 1) * strides[die % COUNT_OF(strides)] % (TRIAL_RUNS + 1) - 1 + 7 * die) % TRIAL_RUNS;
    return throw_face(dice, (2 * place + 1) * dice->faces / (2 * TRIAL_RUNS));
}

static int answer_evenly(Dice *dice, const Question *question)
{
    EvenDice *even = (EvenDice *)dice;
    int faces[MOST_DICE];
    if (question->dice.formula || question->kind == ASK_CARD) {
        even->thrown += 2;
        return question_sample(question, &dice->random);
    }
    for (int i = 0; i < question->dice.count; i++)
        faces[i] = even_face(even, &question->dice);
    return question_answer(question, faces);
}

EvenDice drill_even_dice(int run)
{
    return (EvenDice){{random_stream(0, (uint64_t)run), answer_evenly}, run};
}

/* A run */

typedef struct {
    StepRun run;
    Context context;
    EvenDice dice;
    const Trial *trial;
    Unit units[2];
    int pushed[2], dealt, bonus;
    int ways;  /* through the choices so far */
    bool done; /* a choice has been followed to the end */
} Sandbox;

/* A unit may fight as well as ever until it is gone, so the last of its strength is worth the most. */
int drill_unit_worth(const Settings *rules, const Unit *unit)
{
    int strength = strength_of(rules, unit), full = full_strength(rules, unit), taken = 1000 * (full - strength) / full;
    int worth = strength <= 0 ? 0 : UNIT_WORTH - 1480 * taken / 1000 - 370 * taken * taken / 1000000;
    return rules->drill->vital >> unit->type & 1 ? VITAL_TIMES * worth : worth;
}

static int fitness_gained(const Sandbox *box, int role)
{
    const Settings *rules = box->context.rules;
    Unit was = box->trial->units[role], is = box->units[role];
    was.kept[0] = is.kept[0];
    EACH (const Trait, trait, rules->book->unit_traits)
        if (trait->lasting == UNTIL_ITS_TURN_ENDS && role == THE_UNIT)
            is.kept[trait->slot] = was.kept[trait->slot];
    bool same = was.square == is.square && was.facing == is.facing && was.formation == is.formation &&
                was.acted == is.acted && memcmp(was.kept, is.kept, sizeof is.kept) == 0;
    if (box->trial->shallow || is.gone || same)
        return 0;
    int gain = drill_mettle(rules, &is).fitness - drill_mettle(rules, &was).fitness;
    if (is.acted && !was.acted && role == THE_TARGET)
        gain -= TURN_WORTH;
    /* What an attack uses up, such as a loaded musket, was there to be used. */
    return role == THE_UNIT && gain < 0 ? gain / 3 : gain;
}

/* To the side of the unit that has the order. */
static int worth_of(const Sandbox *box)
{
    const Settings *rules = box->context.rules;
    int worth = box->bonus;
    for (int role = 0; role < 2; role++) {
        const Unit *was = &box->trial->units[role], *is = &box->units[role];
        int gain = drill_unit_worth(rules, is) - drill_unit_worth(rules, was) + fitness_gained(box, role) -
                   (is->gone ? 0 : box->pushed[role] * PUSH_WORTH / (role == THE_UNIT ? 4 : 1));
        worth += side_of(was) == side_of(&box->units[THE_UNIT]) ? gain : -gain;
    }
    return worth;
}

static void link_up(Sandbox *box)
{
    box->run.scope = &box->context.scope;
    box->run.dice = &box->dice.dice;
    for (int role = 0; role < MOST_ROLES; role++)
        box->context.units[role] = &box->units[role == THE_TARGET];
}

static int role_of(const Sandbox *box, PhraseId piece)
{
    return box->context.rules->book->phrases.at[piece].who == THE_TARGET;
}

static void weaken(Sandbox *box, int role, int amount)
{
    Unit *unit = &box->units[role];
    box->dealt = lesser(box->dealt + (role == THE_TARGET ? greater(amount, 0) : 0), MOST_PHRASE_VALUE);
    if (unit->gone)
        return;
    set_strength(box->context.rules, unit, strength_of(box->context.rules, unit) - amount);
    unit->gone = strength_of(box->context.rules, unit) == 0;
}

static bool is_open(Sandbox *box, const Branch *option)
{
    const Step *first = option->first;
    return holds_in(&box->context, option->when) &&
           !(first && first->kind == STEP_RETREAT && first->branches.count == 0 &&
             box->trial->trapped[role_of(box, first->piece)]);
}

/* Each option is followed to the end, and the chooser has the one that suits it. */
static int choose(Sandbox *box, const Step *step)
{
    int sign = !step->piece || side_of(&box->units[role_of(box, step->piece)]) == side_of(box->units) ? 1 : -1;
    Sandbox best = *box;
    for (int i = 0, most = INT32_MIN; i < step->branches.count; i++) {
        if (!is_open(box, &step->branches.at[i]))
            continue;
        if (box->ways * step->branches.count > MOST_WAYS_TRIED)
            return i;
        Sandbox fork = *box;
        fork.ways *= step->branches.count;
        link_up(&fork);
        steps_run(&fork.run, step_branch(step, i));
        if (sign * worth_of(&fork) > most) {
            most = sign * worth_of(&fork);
            best = fork;
            best.done = true;
        }
    }
    *box = best;
    link_up(box);
    return box->done ? ACT_WAIT : ACT_DONE;
}

static int retreat(Sandbox *box, const Step *step, int role)
{
    int length = clamp(value_in(&box->context, step->amount), 0, MOST_MOVE);
    if (!box->trial->trapped[role])
        box->pushed[role] += length;
    if (!box->trial->trapped[role] || length == 0 || step->branches.count == 0)
        return ACT_DONE;
    box->context.scope.values[step->value] = length;
    return 0;
}

static int act(StepRun *run, const Step *step)
{
    Sandbox *box = (Sandbox *)run;
    const Settings *rules = box->context.rules;
    int role = step->piece ? role_of(box, step->piece) : THE_UNIT, amount = value_in(&box->context, step->amount);
    Unit *unit = &box->units[role];
    if (step->piece && unit->gone)
        return ACT_DONE;
    if (step->kind == STEP_CHOOSE)
        return choose(box, step);
    if (step->kind == STEP_RETREAT)
        return retreat(box, step, role);
    if (step->kind == STEP_REMOVE)
        weaken(box, role, strength_of(rules, unit));
    if (step->kind == STEP_HARM)
        weaken(box, role,
               step->manner == CHANGE_SET   ? strength_of(rules, unit) - amount
               : step->manner == CHANGE_ADD ? -greater(amount, 0)
                                            : greater(amount, 0));
    if (step->kind == STEP_CHANGE && step->piece)
        book_change_unit(rules, unit, step, amount);
    if (step->kind == STEP_CHANGE && step->subject == CHANGE_OF_POINTS) {
        bool own = side_in(&box->context, &rules->book->phrases.at[step->other]) == side_of(box->units);
        box->bonus += clamp(amount, -10, 10) * POINT_WORTH * (own == (step->manner != CHANGE_SUBTRACT) ? 1 : -1);
    }
    box->bonus -= step->kind == STEP_END_TURN ? TURN_WORTH : 0;
    return ACT_DONE;
}

static bool next_piece(StepRun *run, const Step *loop, bool again)
{
    (void)run;
    (void)loop;
    (void)again;
    return false;
}

static bool is_lost(StepRun *run, const Step *step)
{
    const Sandbox *box = (Sandbox *)run;
    return step->piece && box->units[role_of(box, step->piece)].gone;
}

static const Throw *dice_of(StepRun *run, int dice)
{
    return book_dice(((Sandbox *)run)->context.rules, dice);
}

static int cue(StepRun *run, const Step *step)
{
    (void)run;
    (void)step;
    return NO_SIDE;
}

static void landed(StepRun *run, const Step *step, const Toss *toss)
{
    Sandbox *box = (Sandbox *)run;
    if (step->harmed)
        weaken(box, role_of(box, step->harmed), greater(toss->result, 0));
}

static const char *applied(StepRun *run, const Adjustment *modifier)
{
    (void)run;
    (void)modifier;
    return NULL;
}

static void undefined(StepRun *run)
{
    (void)run;
}

static void run_once(const Settings *rules, const Trial *trial, int run, Sandbox *box)
{
    static const StepHost host = {act, next_piece, is_lost, dice_of, cue, landed, applied, undefined};
    *box = (Sandbox){{.host = &host}, .dice = drill_even_dice(run), trial, {trial->units[0], trial->units[1]}};
    box->ways = 1;
    context_begin(&box->context, rules, NULL, side_of(trial->units));
    box->context.scope.phrases = rules->drill->phrases;
    memcpy(box->context.scope.values + MOST_OWN_VALUES, trial->stand_ins, sizeof trial->stand_ins);
    link_up(box);
    steps_run(&box->run, rules->drill->rehearsals[trial->script].first);
}

Forecast drill_rehearse(const Settings *rules, const Trial *trial)
{
    Forecast forecast = {.least = INT32_MAX, .is_plain = true};
    for (int run = 0; run < TRIAL_RUNS;) {
        Sandbox box;
        run_once(rules, trial, run, &box);
        /* With no dice, every run is the same. */
        int alike = box.dice.thrown == 0 ? TRIAL_RUNS : 1;
        forecast.worth += alike * worth_of(&box);
        forecast.harm += alike * lesser(box.dealt, MOST_NUMBER);
        forecast.kills += alike * box.units[THE_TARGET].gone;
        forecast.successes += alike * (box.context.scope.values[FIRST_OWN_VALUE] > 0);
        forecast.least = lesser(forecast.least, box.dealt);
        forecast.most = greater(forecast.most, box.dealt);
        forecast.is_plain &= box.dice.thrown <= 1;
        run += alike;
    }
    forecast.worth /= TRIAL_RUNS;
    forecast.harm = 100 * forecast.harm / TRIAL_RUNS;
    return forecast;
}
