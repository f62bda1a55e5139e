#include "umpire/run.h"

#include "players/battle.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_UNATTENDED_STEPS = 20000 };

Run run_new(const Scenario *scenario, int settings_from)
{
    /* On the heap, since a moment's tape points at its arena and the moment outlives the run. */
    Arena *arena = calloc(1, sizeof *arena);
    if (!arena)
        abort();
    return (Run){.scenario = scenario,
                 .arena = arena,
                 .now.settings_from = settings_from,
                 .cue = "",
                 .steps = json_array(),
                 .events = json_array()};
}

void run_free(Run *run)
{
    if (run->arena)
        arena_free(run->arena);
    free(run->arena);
    scenario_free(&run->revised);
    json_decref(run->step);
    json_decref(run->steps);
    json_decref(run->events);
}

void run_revise(Run *run, Scenario *scenario)
{
    scenario_free(&run->revised);
    run->revised = *scenario;
    run->scenario = &run->revised;
}

void run_note(Run *run, const char *rule, const char *text)
{
    json_array_append_new(run->events, format_note(rule, text));
}

void run_record(Run *run, const char *kind, const char *order)
{
    run->now.revision++;
    json_decref(run->step);
    run->step = format_step(run->scenario, kind, order, run->events, &run->now);
    json_array_append(run->steps, run->step);
    run->events = json_array();
}

/* Runs the unfinished order from its first throw, and keeps the position only if it gets to the end. Returns whether
 * it got any further than before. */
static bool attempt(Run *run)
{
    const RuleSet *rules = run->scenario->rules;
    const Settings *settings = run->scenario->settings;
    Moment *now = &run->now;
    Tape *tape = &now->tape;
    int throws_before = tape->throws.count;
    State *state = arena_copy(run->arena, now->state, rules->state_size);
    tape_rewind(tape);
    memcpy(tape->own, now->seating.own_dice, sizeof tape->own);
    tape->dice.measures = now->order.rough || now->measures;
    Narrator narrator = narrator_new(rules, settings, state, tape);
    rules->apply(settings, state, now->order, &tape->dice, &narrator.log);

    if (tape->cut)
        run_note(run, "umpire", "The rules no longer ask for a throw that was saved, so it has been set aside.");
    for (int i = now->told; i < narrator.told.count; i++) {
        /* A heading that opens the step goes above an automatic player's reason for it. */
        size_t place = i == 0 && narrator.told.at[i].rule->heading ? 0 : json_array_size(run->events);
        json_array_insert_new(run->events, place, format_event(run->scenario, &narrator.told.at[i], tape));
    }
    tape->cut = false;
    now->told = narrator.told.count;
    now->streams.dice = tape->dice.random;
    now->undo.thrown |= tape->played > 0;
    now->unfinished = tape->stopped;
    run->cue = narrator.cue;
    if (!tape->stopped)
        now->state = state;
    return !tape->stopped || tape->throws.count != throws_before || json_array_size(run->events) > 0;
}

void run_recall_question(Run *run)
{
    if (!run->now.unfinished)
        return;
    Seating seating = run->now.seating;
    run->now.seating.own_dice[0] = run->now.seating.own_dice[1] = true;
    attempt(run);
    run->now.seating = seating;
}

static void record_order(Run *run)
{
    run_record(run, "order",
               order_text(run->arena, run->scenario->rules->verbs, run->scenario->settings, run->now.order));
}

void run_continue(Run *run)
{
    attempt(run);
    record_order(run);
}

void run_order(Run *run, Order order)
{
    run->now.order = order;
    run->now.told = 0;
    run->now.measures = run->now.seating.real_table;
    tape_start(&run->now.tape, run->arena, run->now.streams.dice);
    run_continue(run);
}

static Order automatic_order(Run *run, int side)
{
    const RuleSet *rules = run->scenario->rules;
    const Settings *settings = run->scenario->settings;
    Moment *now = &run->now;
    Text reason = text_new(run->arena);
    Order order =
        player_choose(now->seating.players[side], rules, settings, now->state, &now->streams.players[side], &reason);
    json_t *event =
        format_note("choice", arena_format(run->arena, "%s: %s (%s).", rules->side(settings, side).name,
                                           order_text(run->arena, rules->verbs, settings, order), reason.data));
    json_object_set_new(event, "reason", json_string(reason.data));
    json_object_set_new(event, "side", format_side(run->scenario, side));
    json_array_append_new(run->events, event);
    return order;
}

bool run_on(Run *run, Error *error)
{
    const RuleSet *rules = run->scenario->rules;
    const Settings *settings = run->scenario->settings;
    Moment *now = &run->now;
    /* A moment read from a save has its throws, but not yet its question. */
    if (now->unfinished && !now->tape.stopped && attempt(run))
        record_order(run);
    for (int steps = 0; !now->unfinished; steps++) {
        if (steps == MOST_UNATTENDED_STEPS)
            return fail(error, "With these settings the game had not ended after %d steps, so none of them was kept.",
                        steps);
        int decider = rules->pending(settings, now->state);
        if (decider == DECIDER_NOBODY)
            run_order(run, NO_ORDER);
        else if (decider == DECIDER_BATTLE && now->seating.battles == BATTLES_QUICK)
            run_order(run, battle_quick(rules, settings, now->state, &now->streams));
        else if (decider >= 0 && now->seating.players[decider] != PLAYER_YOU)
            run_order(run, automatic_order(run, decider));
        else
            break;
    }
    return true;
}
