#include "umpire/midway.h"

#include <string.h>

/* Dice that play a moment's recorded throws again, and see each question before it is answered. */
typedef struct {
    Dice dice;
    const Scenario *scenario;
    const Moment *moment;
    Tape tape;
    State *state;
    State *sound;
    Narrator narrator;
    ThrowsAhead ahead;
    bool ended;
} Rerun;

static void rerun_start(Rerun *rerun, const Scenario *whole, const Moment *moment, Random random, Arena *arena)
{
    const Scenario *scenario = moment_scenario(whole, moment);
    *rerun = (Rerun){.dice.measures = moment->order.rough || moment->measures, .scenario = scenario, .moment = moment};
    tape_start(&rerun->tape, arena, random);
    EACH (const Thrown, thrown, moment->tape.throws)
        vector_add(arena, &rerun->tape.throws, *thrown);
    rerun->state = arena_copy(arena, moment->state, scenario->rules->state_size);
}

static bool is_in_an_order(const Moment *moment)
{
    return moment->unfinished && moment_house(moment)->due.count == 0;
}

static int keep_position(Dice *dice, const Question *question)
{
    Rerun *rerun = (Rerun *)dice;
    const RuleSet *rules = rerun->scenario->rules;
    if (!rerun->tape.stopped && rules->invariants(rerun->scenario->settings, rerun->state, &(Error){0}))
        memcpy(rerun->sound, rerun->state, rules->state_size);
    return dice_ask(&rerun->tape.dice, question);
}

const State *midway_position(const Scenario *whole, const Moment *moment, Arena *arena)
{
    if (!is_in_an_order(moment))
        return moment->state;
    Rerun rerun;
    rerun_start(&rerun, whole, moment, (Random){0}, arena);
    const RuleSet *rules = rerun.scenario->rules;
    rerun.dice.answer = keep_position;
    rerun.tape.own[0] = rerun.tape.own[1] = DICE_OWN;
    rerun.sound = arena_copy(arena, moment->state, rules->state_size);
    rules->apply(rerun.scenario->settings, rerun.state, moment->order, &rerun.dice, NULL);
    return rerun.sound;
}

static int note_question(Dice *dice, const Question *question)
{
    Rerun *rerun = (Rerun *)dice;
    const Tape *tape = &rerun->tape;
    if (!rerun->ended && tape->played >= rerun->moment->tape.throws.count &&
        tape_asks(rerun->moment->seating.own_dice, rerun->scenario->rules->small_throws, question)) {
        /* A formula may call for more dice before the next throw. */
        bool plain = question->kind != ASK_CARD && question->kind != ASK_MEASURE && !question->dice.formula;
        if (plain)
            rerun->ahead.at[rerun->ahead.count++] =
                (AskedThrow){question_kept(tape->arena, question), rerun->narrator.cue};
        rerun->ended = !plain || rerun->ahead.count == MOST_THROWS_AHEAD;
    }
    return dice_ask(&rerun->tape.dice, question);
}

static void ignore(Log *log, const Event *event)
{
    (void)log;
    (void)event;
}

ThrowsAhead midway_throws_ahead(const Scenario *whole, const Moment *moment, int trial, Arena *arena)
{
    if (!is_in_an_order(moment) || moment->tape.wanted.again)
        return (ThrowsAhead){0};
    Rerun rerun;
    rerun_start(&rerun, whole, moment, streams_of((uint64_t)trial).dice, arena);
    const Scenario *scenario = rerun.scenario;
    rerun.dice.answer = note_question;
    rerun.narrator = narrator_new(scenario->rules, scenario->settings, rerun.state, &rerun.tape);
    rerun.narrator.log.event = ignore;
    scenario->rules->apply(scenario->settings, rerun.state, moment->order, &rerun.dice, &rerun.narrator.log);
    return rerun.ahead;
}
