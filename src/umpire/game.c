#include "umpire/game.h"

#include "scenario/fold.h"
#include "scenario/record.h"
#include "umpire/run.h"
#include "umpire/typed.h"

#include <string.h>

/* `header` is given only for a game that is not in the store yet. */
static bool save(Game *game, const json_t *header, const json_t *steps, Error *error)
{
    if (json_array_size(steps) == 0)
        return true;
    if (!store_begin(game->store, error))
        return false;
    bool added = !header || store_add_game(game->store, header, &game->id, error);
    for (size_t i = 0; added && i < json_array_size(steps); i++)
        added = store_add_step(game->store, game->id, json_array_get(steps, i), error);
    return store_end(game->store, added, error);
}

static void set_latest_step(Game *game, json_t *step)
{
    json_incref(step);
    json_decref(game->step);
    game->step = step;
}

/* Makes a saved run the game's own. The run is left with the game's old arena, to free. */
static void adopt(Game *game, Run *run)
{
    size_t index;
    json_t *step;
    json_array_clear(game->events);
    json_array_foreach (run->steps, index, step) {
        json_array_extend(game->events, json_object_get(step, "events"));
        set_latest_step(game, step);
    }
    Arena *old = game->arena;
    game->arena = run->arena;
    run->arena = old;
    game->now = run->now;
    game->cue = run->cue;
}

/* Ends a run. If it has gone well so far, it is played on, saved and adopted. */
static bool finish(Game *game, Run *run, bool going_well, const json_t *header, Error *error)
{
    bool done = going_well && run_on(run, error) && save(game, header, run->steps, error);
    if (done)
        adopt(game, run);
    run_free(run);
    return done;
}

static bool read_moment(const Game *game, json_t *step, Run *run, Error *error)
{
    if (!step)
        return false;
    Error cause;
    return format_read_step(&game->scenario, step, run->arena, &run->now, &cause) ||
           fail_system(error, "Game %lld is damaged. %s", (long long)game->id, cause.message);
}

/* Every move starts from the saved step, so that playing tests saving. */
static bool move(Game *game, bool (*make)(const Game *game, Run *run, const void *how, Error *error), const void *how,
                 Error *error)
{
    Run run = run_new(&game->scenario);
    return finish(game, &run, read_moment(game, game->step, &run, error) && make(game, &run, how, error), NULL, error);
}

bool game_start(Game *game, Store *store, Scenario *scenario, Seating seating, uint64_t seed, Error *error)
{
    *game = (Game){.store = store, .scenario = *scenario, .events = json_array()};
    Run run = run_new(&game->scenario);
    run.now = (Moment){
        .state = rule_set_opening(scenario->rules, scenario->settings, run.arena),
        .streams = streams_of(seed),
        .seating = seating,
        .undo.what = "",
    };
    run_record(&run, "start", NULL);
    json_t *header = format_header(scenario, seed);
    bool started = finish(game, &run, true, header, error);
    json_decref(header);
    if (!started)
        game_close(game);
    return started;
}

bool game_refresh(Game *game, Error *error)
{
    json_t *step = store_last_step(game->store, game->id, error);
    Run run = run_new(&game->scenario);
    bool read = read_moment(game, step, &run, error);
    int revision = run.now.revision;
    bool done = finish(game, &run, read, NULL, error);
    if (done && game->now.revision == revision)
        set_latest_step(game, step);
    json_decref(step);
    return done;
}

bool game_open(Game *game, Store *store, GameId id, Error *error)
{
    *game = (Game){.store = store, .id = id};
    json_t *header = store_header(store, id, error);
    Error cause;
    bool read = header && format_read_header(header, &game->scenario, &cause);
    if (header && !read)
        error_set(error, ERROR_SYSTEM, NULL, "Cannot open game %lld. %s", (long long)id, cause.message);
    json_decref(header);
    if (!read)
        return false;
    game->events = json_array();
    if (game_refresh(game, error))
        return true;
    game_close(game);
    return false;
}

void game_close(Game *game)
{
    run_free(&(Run){.arena = game->arena, .steps = game->step, .events = game->events});
    scenario_free(&game->scenario);
    *game = (Game){0};
}

Waiting game_waiting(const Game *game)
{
    if (game->now.unfinished)
        return WAITING_THROW;
    int decider = game->scenario.rules->pending(game->scenario.settings, game->now.state);
    return decider == DECIDER_OVER ? WAITING_NOTHING : decider == DECIDER_BATTLE ? WAITING_BATTLE : WAITING_ORDER;
}

static bool answer_throw(const Game *game, Run *run, const void *typed, Error *error)
{
    const char *text = fold(run->arena, typed);
    Tape *tape = &run->now.tape;
    int faces[MOST_DICE];
    tape->wanted = game->now.tape.wanted;
    if (!*text)
        tape_throw_wanted(tape);
    else if (question_read(&tape->wanted, text, faces, error))
        tape_add(tape, tape->wanted.label, faces, question_face_count(&tape->wanted), true);
    else
        return false;
    run->now.undo.before_throw = run->now.revision;
    run_continue(run);
    return true;
}

static void mark_for_undo(Moment *now, const char *what)
{
    now->undo = (Undo){now->revision, what, false, now->undo.before_throw};
}

static bool answer_order(const Game *game, Run *run, const void *typed, Error *error)
{
    Order order;
    if (!typed_order(&game->scenario, run->now.state, fold(run->arena, typed), run->arena, &order, error))
        return false;
    mark_for_undo(&run->now, order_text(run->arena, game->scenario.rules->verbs, game->scenario.settings, order));
    run_order(run, order);
    return true;
}

bool game_answer(Game *game, const char *typed, Error *error)
{
    Waiting waiting = game_waiting(game);
    if (waiting == WAITING_NOTHING)
        return fail(error, "The game is over. \"undo\" takes back the last order.");
    return move(game, waiting == WAITING_THROW ? answer_throw : answer_order, typed, error);
}

/* Going back is a step like any other: the log keeps all that happened, and the seating stays as it is now. */
static bool go_back(const Game *game, Run *run, int revision, const char *rule, const char *note, Error *error)
{
    json_t *step = store_step(game->store, game->id, revision, error);
    bool read = read_moment(game, step, run, error);
    json_decref(step);
    if (!read)
        return false;
    run->now.revision = game->now.revision;
    run->now.seating = game->now.seating;
    run_note(run, rule, note);
    run_record(run, "undo", NULL);
    return true;
}

static bool undo_throw(const Game *game, Run *run, const void *unused, Error *error)
{
    (void)unused;
    if (!game->now.undo.before_throw)
        return fail(error, "There is no throw of yours to take back. \"undo\" takes back an order.");
    return go_back(game, run, game->now.undo.before_throw, "take_back",
                   "Take-back: your last throw, and all that followed it.", error);
}

static bool undo_order(const Game *game, Run *run, const void *unused, Error *error)
{
    const Undo *undo = &game->now.undo;
    if (!undo->before_order)
        return undo->before_throw ? undo_throw(game, run, unused, error) : fail(error, "There is nothing to undo.");
    const char *note = undo->thrown
                           ? arena_format(run->arena, "Take-back: \"%s\", and the throws that followed it.", undo->what)
                           : arena_format(run->arena, "Undone: \"%s\".", undo->what);
    return go_back(game, run, undo->before_order, undo->thrown ? "take_back" : "undo", note, error);
}

bool game_undo(Game *game, Error *error)
{
    return move(game, undo_order, NULL, error);
}

bool game_undo_throw(Game *game, Error *error)
{
    return move(game, undo_throw, NULL, error);
}

/* "R3.stands=2" stands for "units.3.stands=2". */
static const char *spell_out(const Scene *scene, const char *change)
{
    size_t length = strcspn(change, ".=");
    const ScenePiece *piece = scene_piece_labelled(scene, arena_copy(scene->arena, change, length));
    return piece ? arena_format(scene->arena, "%s%s", piece->path, change + length) : change;
}

static bool edit(const Game *game, Run *run, const void *changes, Error *error)
{
    const RuleSet *rules = game->scenario.rules;
    const Settings *settings = game->scenario.settings;
    State *state = run->now.state;
    if (run->now.unfinished)
        return fail(error, "Finish this throw first, or \"undo\" the order.");
    if (!text_is_printable(changes))
        return fail(error, "That has characters in it that cannot be read.");
    Scene scene = rule_set_scene(rules, settings, state, run->arena);
    for (const char *rest = changes; *rest; rest += strspn(rest, "; ")) {
        size_t length = strcspn(rest, ";");
        if (!record_change(rules->state_fields, settings, state, rules->state_size,
                           spell_out(&scene, arena_copy(run->arena, rest, length)), error))
            return false;
        rest += length;
    }
    if (rules->edit)
        rules->edit(settings, state);
    if (!rules->invariants(settings, state, error))
        return false;
    mark_for_undo(&run->now, arena_format(run->arena, "edit %s", (const char *)changes));
    run_note(run, "edit", arena_format(run->arena, "Changed by hand: %s.", (const char *)changes));
    run_record(run, "edit", NULL);
    return true;
}

bool game_edit(Game *game, const char *changes, Error *error)
{
    return move(game, edit, changes, error);
}

static bool reseat(const Game *game, Run *run, const void *wanted, Error *error)
{
    (void)error;
    const Seating *before = &game->now.seating, *after = wanted;
    for (int side = 0; side < SIDES; side++) {
        const char *name = game->scenario.rules->side(game->scenario.settings, side).name;
        if (after->players[side] != before->players[side])
            run_note(run, "seating",
                     arena_format(run->arena, "%s: now played by %s.", name, player_names[after->players[side]]));
        if (after->own_dice[side] != before->own_dice[side])
            run_note(run, "seating",
                     arena_format(run->arena, "%s: now on %s dice.", name,
                                  after->own_dice[side] ? "your own" : "automatic"));
    }
    if (after->battles != before->battles)
        run_note(run, "seating", arena_format(run->arena, "Battles: now \"%s\".", battles_names[after->battles]));
    run->now.seating = *after;
    if (json_array_size(run->events) > 0)
        run_record(run, "seating", NULL);
    return true;
}

bool game_reseat(Game *game, Seating seating, Error *error)
{
    return move(game, reseat, &seating, error);
}

static bool gather_events(void *events, json_t *step, Error *error)
{
    (void)error;
    json_array_extend(events, json_object_get(step, "events"));
    return true;
}

json_t *game_history(const Game *game, int steps, Error *error)
{
    json_t *events = json_array();
    if (store_each_step(game->store, game->id, greater(game->now.revision - steps, 0) + 1, gather_events, events,
                        error))
        return events;
    json_decref(events);
    return NULL;
}
