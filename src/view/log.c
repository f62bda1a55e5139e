/* What has happened in a game. */
#include "store/rows.h"
#include "umpire/album.h"
#include "umpire/battle.h"
#include "umpire/casualties.h"
#include "view/view.h"

#include <math.h>

enum { FEWEST_TO_JUDGE = 10 };

json_t *viewer_events(Viewer viewer, json_t *events)
{
    json_t *known = events ? json_array() : NULL;
    EACH_ROW (event, events)
        if (!format_is_secret(event, viewer))
            json_array_append(known, (json_t *)event);
    return known;
}

json_t *viewer_step(Viewer viewer, json_t *step)
{
    bool secret = false;
    EACH_ROW (event, json_object_get(step, "events"))
        secret |= format_is_secret(event, viewer);
    if (!secret)
        return json_incref(step);
    json_t *known = json_copy(step);
    json_object_set_new(known, "events", viewer_events(viewer, json_object_get(step, "events")));
    return known;
}

json_t *view_news(const View *view)
{
    return viewer_events(view->viewer, view->game->events);
}

json_t *view_step_events(const View *view)
{
    return viewer_events(view->viewer, json_object_get(view->game->step, "events"));
}

typedef struct {
    Viewer viewer;
    StepVisitor *visit;
    void *context;
} Censor;

static bool pass_on(void *context, json_t *step, Error *error)
{
    const Censor *censor = context;
    json_t *known = viewer_step(censor->viewer, step);
    bool going = censor->visit(censor->context, known, error);
    json_decref(known);
    return going;
}

/* The steps that the game has just saved are still at hand, so only earlier ones are read. */
bool view_each_step(const View *view, int first, int last, StepVisitor *visit, void *context, Error *error)
{
    const Game *game = view->game;
    int at_hand = game->now.revision + 1 - (int)json_array_size(game->steps);
    Censor censor = {view->viewer, visit, context};
    first = greater(first, 1);
    last = lesser(last, game->now.revision);
    bool going = first >= at_hand ||
                 store_skim_steps(game->store, game->id, first, lesser(last, at_hand - 1), pass_on, &censor, error);
    for (int revision = greater(first, at_hand); going && revision <= last; revision++)
        going = pass_on(&censor, json_array_get(game->steps, (size_t)(revision - at_hand)), error);
    return going;
}

static bool add_step(void *steps, json_t *step, Error *error)
{
    (void)error;
    json_array_append_new(steps, json_pack("{s:O, s:O*, s:O, s:s*, s:s*, s:O*}", "revision",
                                           json_object_get(step, "revision"), "back_to",
                                           json_object_get(step, "back_to"), "events", json_object_get(step, "events"),
                                           "order", json_string_value(json_object_get(step, "order")), "upshot",
                                           json_string_value(json_object_get(step, "upshot")), "unfinished",
                                           json_object_get(step, "unfinished") ? json_true() : NULL));
    return true;
}

json_t *view_log(const View *view, int first, int last, Error *error)
{
    json_t *steps = json_array();
    if (view_each_step(view, first, last, add_step, steps, error))
        return steps;
    json_decref(steps);
    return NULL;
}

json_t *view_history(const View *view, int steps, Error *error)
{
    json_t *log = view_log(view, view->game->now.revision - steps + 1, INT_MAX, error);
    json_t *events = log ? json_array() : NULL;
    EACH_ROW (step, log)
        json_array_extend(events, json_object_get(step, "events"));
    json_decref(log);
    return events;
}

json_t *view_battles(const View *view, Error *error)
{
    json_t *battles = game_past_battles(view->game, error);
    if (battles && casualties_update(view->game, battles, error) && album_illustrate(view->game, battles, error))
        return battles;
    json_decref(battles);
    return NULL;
}

/* By the normal approximation, which is close enough from FEWEST_TO_JUDGE dice on. It counts both high and low. */
static const char *remark_on(Arena *arena, const json_t *row)
{
    double count = number_in(row, "count"), die = number_in(row, "die");
    if (count < FEWEST_TO_JUDGE)
        return "too few to judge";
    double off = number_in(row, "mean") - number_in(row, "expected");
    double chance = erfc(fabs(off) / sqrt(2 * (die * die - 1) / 12 / count));
    const char *way = off > 0 ? "high" : "low";
    if (chance > 0.05)
        return "nothing unusual";
    if (chance < 0.001)
        return arena_format(arena, "very %s: fair dice stray so far less than 1 time in 1,000", way);
    return arena_format(arena, "%s: fair dice stray so far about 1 time in %.0f", way, 1 / chance);
}

json_t *view_dice(const View *view, Error *error)
{
    json_t *rows = game_dice_thrown(view->game, view->viewer, error);
    EACH_ROW (row, rows)
        json_object_set_new((json_t *)row, "remark", json_string(remark_on(view->arena, row)));
    return rows;
}
