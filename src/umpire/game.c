#include "umpire/game.h"

#include "scenario/fold.h"
#include "scenario/order_words.h"
#include "umpire/handover.h"
#include "umpire/move.h"
#include "umpire/seating.h"
#include "umpire/typed.h"

bool game_start(Game *game, Store *store, Scenario *scenario, Seating seating, uint64_t seed, const char *note,
                Thinking *thinking, Error *error)
{
    *game = (Game){.store = store, .whole = *scenario, .thinking = thinking};
    Run run = run_new(&game->whole, 0);
    run.now = (Moment){
        .name = "",
        .state = rule_set_opening(scenario->rules, scenario->settings, run.arena),
        .streams = streams_of(seed),
        .seating = seating,
        .undo.what = "",
    };
    run.now.house = house_new(scenario, run.now.state);
    if (note)
        run_note(&run, "umpire", "%s", note);
    run_record(&run, "start", NULL);
    run.header = format_header(scenario, seed);
    bool started = move_finish(game, &run, true, error);
    if (!started)
        game_close(game);
    return started;
}

bool game_refresh(Game *game, Error *error)
{
    Run run = run_new(&game->whole, game->now.settings_from);
    return move_finish(game, &run, move_read(game, store_last_step(game->store, game->id, error), &run, error), error);
}

void game_forget_news(Game *game)
{
    json_array_clear(game->events);
    json_array_clear(game->steps);
}

bool game_open(Game *game, Store *store, GameId id, Error *error)
{
    *game = (Game){.store = store, .id = id};
    return game_refresh(game, error);
}

void game_close(Game *game)
{
    run_free(&(Run){.revised = game->whole,
                    .arena = game->arena,
                    .step = game->step,
                    .steps = game->steps,
                    .events = game->events});
    *game = (Game){0};
}

const char *game_title(const Game *game)
{
    return *game->now.name ? game->now.name : game->whole.title;
}

const char *game_last_change(const Game *game)
{
    size_t saved = json_array_size(game->steps);
    return saved == 0 ? NULL : saved == 1 ? json_string_value(json_object_get(game->step, "kind")) : "";
}

Waiting game_waiting(const Game *game)
{
    if (game->now.unfinished)
        return WAITING_THROW;
    if (game->now.shown.name)
        return WAITING_CARD;
    int decider = game->scenario.rules->pending(game->scenario.settings, game->now.state);
    return house_is_busy(moment_house(&game->now)) || !decider_gives_orders(decider) ? WAITING_NOTHING
           : decider == DECIDER_BATTLE                                               ? WAITING_BATTLE
                                                                                     : WAITING_ORDER;
}

static bool answer_card(Run *run, const char *text, Error *error)
{
    static const char *const assents[] = {"ok", "okay", "", NULL};
    if (name_find(assents, text) < 0)
        return fail_typing(error, "Type ok to go on.", "The card \"%s\" is waiting.", run->now.shown.name);
    run->now.shown = (ShownCard){0};
    run_record(run, "ok", NULL);
    return true;
}

static bool answer_throw(Run *run, const Question *wanted, const char *text, Error *error)
{
    Tape *tape = &run->now.tape;
    tape->wanted = *wanted;
    if (!*text)
        tape_throw_wanted(tape);
    else if (!tape_read_wanted(tape, text, error))
        return false;
    run->now.undo.before_throw = run->now.revision;
    run_continue(run);
    return true;
}

static bool answer_order(Run *run, const char *text, Error *error)
{
    bool chosen;
    if (!handover_choose(run, text, &chosen, error))
        return false;
    if (chosen)
        return true;
    Order order;
    if (!typed_order(run->scenario, run->now.state, text, run->now.seating.real_table, run->arena, &order, error))
        return false;
    run_mark_for_undo(run, arena_format(run->arena, "the order \"%s\"",
                                        order_words(run->arena, run->scenario->rules, run->scenario->settings, order)));
    run->now.undo.order = order_text(run->arena, run->scenario->rules->verbs, run->scenario->settings, order);
    run->now.battle.joined = run->now.battle.outer;
    run_order(run, order);
    return true;
}

bool game_answer(Game *game, const char *typed, Error *error)
{
    Waiting waiting = game_waiting(game);
    if (waiting == WAITING_NOTHING)
        return fail_typing(error, "\"undo\" takes back the last order.", "The game is over.");
    Run run;
    bool sound = move_begin(game, &run, error);
    const char *text = fold(run.arena, typed);
    sound = sound && (waiting == WAITING_THROW  ? answer_throw(&run, &game->now.tape.wanted, text, error)
                      : waiting == WAITING_CARD ? answer_card(&run, text, error)
                                                : answer_order(&run, text, error));
    return move_finish(game, &run, sound, error);
}

/* Going back is a step like any other: the log keeps all that happened, and the seating and the name stay as they are.
 */
static bool go_back(const Game *game, Run *run, int revision, const char *rule, const char *note, Error *error)
{
    if (!move_read(game, store_step(game->store, game->id, revision, error), run, error))
        return false;
    run->now.revision = game->now.revision;
    run->now.seating = seating_for(run->scenario, game->now.seating);
    run->now.name = arena_string(run->arena, game->now.name);
    run_note(run, rule, "%s", note);
    run_record(run, "undo", NULL);
    json_object_set_new(run->step, "back_to", json_integer(revision));
    return true;
}

static bool undo_throw(const Game *game, Run *run, Error *error)
{
    if (!game->now.undo.before_throw)
        return fail_typing(error, "\"undo\" takes back an order.", "There is no throw of yours to take back.");
    return go_back(game, run, game->now.undo.before_throw, "take_back",
                   "Take-back: your last throw, and all that followed it.", error);
}

static bool undo_order(const Game *game, Run *run, Error *error)
{
    const Undo *undo = &game->now.undo;
    if (!undo->before_order)
        return undo->before_throw ? undo_throw(game, run, error) : fail(error, "There is nothing to undo.");
    const char *note = undo->thrown
                           ? arena_format(run->arena, "Take-back: %s, and the throws that followed it.", undo->what)
                           : arena_format(run->arena, "Undone: %s.", undo->what);
    return go_back(game, run, undo->before_order, undo->thrown ? "take_back" : "undo", note, error);
}

bool game_undo(Game *game, Error *error)
{
    Run run;
    return move_finish(game, &run, move_begin(game, &run, error) && undo_order(game, &run, error), error);
}

bool game_undo_throw(Game *game, Error *error)
{
    Run run;
    return move_finish(game, &run, move_begin(game, &run, error) && undo_throw(game, &run, error), error);
}
