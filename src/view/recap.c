/* Where a game stands and what happened last, in a few sentences. */
#include "store/rows.h"
#include "umpire/battle.h"
#include "view/view.h"

#include <string.h>

enum { STEPS_SEARCHED = 200, LAST_EVENTS = 2, DATE_LENGTH = 10 };

#define add_line(lines, ...) json_array_append_new(lines, json_sprintf(__VA_ARGS__))

static void add_standing(json_t *lines, const View *view)
{
    const Game *game = view->game;
    const char *at = text_in(game->step, "at");
    int length = strlen(at) > DATE_LENGTH && at[DATE_LENGTH] == 'T' ? DATE_LENGTH : (int)strlen(at);
    add_line(lines, "%s. Last played on %.*s.", view_whole_scene(view).status, length, at);
    if (game->now.battle.outer)
        add_line(lines, "On the screen: %s.", view_scene(view)->status);
    else if (game_has_battle(game, NULL))
        add_line(lines, "A battle at %s is %s.", view_battle_in_hand(view).place,
                 game_battle_way(game) == BATTLES_TABLE ? "on your table, and waits for its result"
                                                        : "waiting to be fought");
}

static bool add_battles(json_t *lines, const Game *game, Error *error)
{
    const House *house = &game->now.house;
    if (game->now.last_battle <= 0 || game->now.last_battle > game->now.revision)
        return true;
    json_t *step = store_step(game->store, game->id, game->now.last_battle, error);
    const json_t *last = json_object_get(step, "settled");
    if (last)
        add_line(lines, "%d battle%s so far: the %s have won %d, and the %s %d. In the last, at %s: %s.",
                 house->battles, plural(house->battles), scenario_side(&game->whole, 0).name, house->victories[0],
                 scenario_side(&game->whole, 1).name, house->victories[1], text_in(last, "place"),
                 text_in(last, "result"));
    bool read = step != NULL;
    json_decref(step);
    return read;
}

static bool is_news(const json_t *event)
{
    static const char *const not_news[] = {"choice", "note", "casualties", "rename", "seating", "umpire", NULL};
    return *text_in(event, "text") && !json_object_get(event, "heading") &&
           name_find(not_news, text_in(event, "rule")) < 0;
}

static bool add_latest(json_t *lines, const View *view, Error *error)
{
    json_t *events = view_history(view, STEPS_SEARCHED, error);
    if (!events)
        return false;
    const char *news = "", *note = NULL;
    int found = 0;
    for (size_t i = json_array_size(events); i-- > 0;) {
        const json_t *event = json_array_get(events, i);
        if (found < LAST_EVENTS && is_news(event))
            news = arena_format(view->arena, "%s%s%s", text_in(event, "text"), found++ ? " " : "", news);
        if (!note && text_in_is(event, "rule", "note"))
            note = text_in(event, "text");
    }
    if (found)
        add_line(lines, "What happened last: %s", news);
    if (note)
        add_line(lines, "%s", note);
    json_decref(events);
    return true;
}

json_t *view_recap(const View *view, Error *error)
{
    json_t *lines = json_array();
    add_standing(lines, view);
    if (add_battles(lines, view->game, error) && add_latest(lines, view, error))
        return lines;
    json_decref(lines);
    return NULL;
}
