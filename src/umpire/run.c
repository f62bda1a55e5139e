#include "umpire/run.h"

#include "umpire/handover.h"
#include "umpire/upshot.h"

#include <stdarg.h>
#include <stdlib.h>

enum { MOST_UNATTENDED_STEPS = 20000, LONGEST_REMINDER = 200 };

Run run_new(const Scenario *scenario, int settings_from)
{
    /* On the heap, since a moment's tape points at its arena and the moment outlives the run. */
    Arena *arena = calloc(1, sizeof *arena);
    if (!arena)
        abort();
    return (Run){.whole = scenario,
                 .scenario = scenario,
                 .arena = arena,
                 .now.settings_from = settings_from,
                 .cue.text = "",
                 .steps = json_array(),
                 .events = json_array()};
}

void run_free(Run *run)
{
    if (run->arena)
        arena_free(run->arena);
    free(run->arena);
    scenario_free(&run->revised);
    json_decref(run->header);
    json_decref(run->step);
    json_decref(run->steps);
    json_decref(run->events);
    json_decref(run->settled);
}

void run_revise(Run *run, Scenario *scenario)
{
    scenario_free(&run->revised);
    run->revised = *scenario;
    run->whole = &run->revised;
    run_focus(run);
}

void run_focus(Run *run)
{
    run->scenario = moment_scenario(run->whole, &run->now);
}

void run_note(Run *run, const char *rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_t *text = json_vsprintf(format, arguments);
    va_end(arguments);
    json_array_append_new(run->events, format_note(rule, json_string_value(text)));
    json_decref(text);
}

void run_heading(Run *run, const char *rule, const char *text)
{
    json_t *event = format_note(rule, text);
    json_object_set_new(event, "heading", json_true());
    json_array_append_new(run->events, event);
}

void run_mark_for_undo(Run *run, const char *what)
{
    Moment *now = &run->now;
    now->undo = (Undo){now->revision, text_shortened(run->arena, what, LONGEST_REMINDER),
                       .before_throw = now->undo.before_throw};
}

void run_record(Run *run, const char *kind, const char *order)
{
    Moment *now = &run->now;
    now->revision++;
    run_sift_cards(run);
    handover_notice(run);
    run_sift_cards(run);
    if (!now->unfinished)
        players_conceal(now->seating.players, run->scenario->rules, run->scenario->settings, now->state,
                        now->streams.players);
    for (size_t i = 0; now->battle.outer && i < json_array_size(run->events); i++)
        json_object_set_new(json_array_get(run->events, i), "battle", json_integer(now->house.battles + 1));
    json_decref(run->step);
    run->step = format_step(run->whole, kind, order, run->events, now);
    if (run->settled)
        json_object_set_new(run->step, "settled", run->settled);
    if (run->upshot)
        json_object_set_new(run->step, "upshot", json_string(run->upshot));
    run->settled = NULL;
    run->upshot = NULL;
    json_array_append(run->steps, run->step);
    run->events = json_array();
}

/* Keeps the position only if the order gets to its end. */
static void attempt_order(Run *run)
{
    const RuleSet *rules = run->scenario->rules;
    const Settings *settings = run->scenario->settings;
    Moment *now = &run->now;
    Tape *tape = &now->tape;
    const State *before = now->state;
    State *state = arena_copy(run->arena, before, rules->state_size);
    Narrator narrator = narrator_new(rules, settings, state, tape);
    Play play = moment_play(run->whole, now);
    play.state = state;
    (play.scenario ? play_apply : play_order)(&play, now->order, &tape->dice, &narrator.log);

    for (int i = now->told; i < narrator.told.count; i++) {
        /* A heading that opens the step goes above an automatic player's reason for it. */
        size_t place = json_array_size(run->events);
        if (i == 0 && narrator.told.at[i].rule->heading && json_object_get(json_array_get(run->events, 0), "reason"))
            place = 0;
        json_array_insert_new(run->events, place, format_event(run->scenario, &narrator.told.at[i], tape));
    }
    now->told = narrator.told.count;
    run->cue = narrator.cue;
    if (tape->stopped)
        return;
    now->state = state;
    if (play.scenario)
        *moment_house(now) = play.house;
    run->upshot = upshot_of(&narrator, before, run->arena);
    if (rule_set_settles_battle(rules, settings, before, now->order))
        handover_settled(run, before);
}

/* Runs the unfinished order or card from its first throw. Returns whether it got any further than before. */
static bool attempt(Run *run)
{
    Moment *now = &run->now;
    Tape *tape = &now->tape;
    int throws_before = tape->throws.count;
    tape_rewind(tape);
    for (int side = 0; side < SIDES; side++)
        tape->own[side] = run->hands_off ? DICE_AUTO : now->seating.own_dice[side];
    tape->small = run->scenario->rules->small_throws;
    tape->unseen = ALL_SIDES & ~moment_onlookers(now);
    tape->dice.measures = now->order.rough || now->measures;
    (moment_house(now)->due.count > 0 ? run_attempt_card : attempt_order)(run);
    if (tape->cut)
        run_note(run, "umpire", "The rules no longer ask for a throw that was saved, so it has been set aside.");
    tape->cut = false;
    now->streams.dice = tape->dice.random;
    now->undo.thrown |= tape->played > 0;
    now->unfinished = tape->stopped;
    return !tape->stopped || tape->throws.count != throws_before || json_array_size(run->events) > 0;
}

void run_recall_question(Run *run)
{
    if (!run->now.unfinished)
        return;
    Seating seating = run->now.seating;
    run->now.seating.own_dice[0] = run->now.seating.own_dice[1] = DICE_OWN;
    attempt(run);
    run->now.seating = seating;
}

/* With `always` false, there is no step unless it gets further. */
static void attempt_and_record(Run *run, bool always)
{
    bool card = moment_house(&run->now)->due.count > 0;
    const char *order = order_text(run->arena, run->scenario->rules->verbs, run->scenario->settings, run->now.order);
    if (attempt(run) || always)
        run_record(run, card ? "card" : "order", card ? NULL : order);
}

void run_continue(Run *run)
{
    attempt_and_record(run, true);
}

static void begin_step(Run *run, Order order)
{
    run->now.order = order;
    run->now.told = 0;
    run->now.measures = run->now.seating.real_table;
    tape_start(&run->now.tape, run->arena, run->now.streams.dice);
    run_continue(run);
}

void run_order(Run *run, Order order)
{
    begin_step(run, run_hold_order(run, order) ? NO_ORDER : order);
}

static void go_on_with_order(Run *run)
{
    if (run_release_order(run))
        begin_step(run, moment_house(&run->now)->held);
    else
        run_record(run, "card", NULL);
}

/* False if a person is needed, or the game is over. */
static bool make_step(Run *run)
{
    Moment *now = &run->now;
    if (now->unfinished || now->shown.name)
        return false;
    int decider = run->scenario->rules->pending(run->scenario->settings, now->state);
    Battles way = decider == DECIDER_BATTLE ? handover_way(now) : BATTLES_ASK;
    if (moment_house(now)->holding && moment_house(now)->due.count == 0)
        go_on_with_order(run);
    else if (moment_house(now)->due.count > 0 || decider == DECIDER_NOBODY)
        run_order(run, NO_ORDER);
    else if (decider == DECIDER_OVER && now->battle.outer)
        handover_return(run);
    else if (way == BATTLES_QUICK)
        handover_quick(run);
    else if (way == BATTLES_SCREEN && scenario_battle_rules(run->whole).rules)
        handover_to_screen(run);
    else if (decider >= 0 && now->seating.players[decider] != PLAYER_YOU)
        run_order(run, opponent_order(run, decider));
    else
        return false;
    return true;
}

bool run_on(Run *run, Error *error)
{
    run_sift_cards(run);
    /* A moment read from a save has its throws, but not yet its question. */
    if (run->now.unfinished && !run->now.tape.stopped)
        attempt_and_record(run, false);
    for (int steps = 1; make_step(run); steps++)
        if (steps == MOST_UNATTENDED_STEPS)
            return fail(error, "With these settings the game had not ended after %d steps, so none of them was kept.",
                        steps);
    return true;
}
