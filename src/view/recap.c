/* Where a game stands, where its armies are and what happened last, in a few sentences. */
#include "store/rows.h"
#include "umpire/battle.h"
#include "view/view.h"
#include "view/whereabouts.h"

#include <string.h>

enum { STEPS_SEARCHED = 200, LAST_EVENTS = 2, DATE_LENGTH = 10, MOST_NAMED = 2 };

#define add_line(lines, ...) json_array_append_new(lines, json_sprintf(__VA_ARGS__))

static void add_status(json_t *lines, const View *view, const Scene *whole, bool returning)
{
    const char *at = text_in(view->game->step, "at");
    int length = strlen(at) > DATE_LENGTH && at[DATE_LENGTH] == 'T' ? DATE_LENGTH : (int)strlen(at);
    if (returning)
        add_line(lines, "%s. Last played on %.*s.", whole->status, length, at);
    else
        add_line(lines, "%s.", whole->status);
}

/* `holder` is NO_SIDE for those that nobody holds. */
static Strings objectives_of(const Scene *scene, int holder)
{
    Strings names = {0};
    EACH (const SceneArea, area, scene->areas)
        if (area->objective && (area->held ? area->holder : NO_SIDE) == holder)
            vector_add(scene->arena, &names, area->name);
    EACH (const SceneSite, site, scene->sites)
        if (site->objective && (site->held ? site->holder : NO_SIDE) == holder)
            vector_add(scene->arena, &names, site->name);
    return names;
}

/* A campaign's objectives include places that are only to be reached, so nothing is said of those not held. */
static void add_score(json_t *lines, const Scene *scene, bool is_campaign)
{
    Text text = text_new(scene->arena);
    text_add(&text, scene->score ? scene->score : "");
    for (int side = 0; side < SIDES; side++) {
        Strings held = objectives_of(scene, side);
        if (held.count > 0)
            text_format(&text, " Held by %s: %s.", scene->side_names[side], text_listed(scene->arena, held, " and "));
    }
    Strings open = objectives_of(scene, NO_SIDE);
    if (open.count > 0 && !is_campaign)
        text_format(&text, " Nobody holds %s.", text_listed(scene->arena, open, " or "));
    if (text.length > 0)
        add_line(lines, "%s", text.data + (text.data[0] == ' '));
}

typedef struct {
    const char *where;
    Strings names;
} Body;

/* A few pieces together are named, and more are counted. On a map each is an army, and always named. */
static void add_army(json_t *lines, const Scene *scene, int side, bool is_campaign)
{
    Arena *arena = scene->arena;
    VECTOR(Body) bodies = {0};
    int absent = 0;
    EACH (const ScenePiece, piece, scene->pieces) {
        absent += piece->side == side && !piece_is_present(piece);
        if (piece->side != side || !piece->spot)
            continue;
        const char *where = whereabouts_roughly(arena, scene, piece->spot);
        int i = 0;
        while (i < bodies.count && strcmp(bodies.at[i].where, where) != 0)
            i++;
        if (i == bodies.count)
            vector_add(arena, &bodies, (Body){where});
        vector_add(arena, &bodies.at[i].names, piece->name);
    }
    Text text = text_new(arena);
    EACH (const Body, body, bodies) {
        Strings names = body->names;
        bool alike = names.count > 1 && strcmp(names.at[0], names.at[names.count - 1]) == 0;
        text_add(&text, text.length ? "; " : "");
        if (alike || (names.count > MOST_NAMED && !is_campaign))
            text_format(&text, "%d %s %s", names.count, is_campaign ? "forces" : "units", body->where);
        else
            text_format(&text, "%s %s", text_listed(arena, names, " and "), body->where);
    }
    if (absent > 0)
        text_format(&text, "%s%d off the %s", text.length ? "; " : "", absent, is_campaign ? "map" : "table");
    if (scene->board != BOARD_NONE)
        add_line(lines, "%s: %s.", scene->side_names[side], text.length ? text.data : "nothing left");
}

static void add_field(json_t *lines, const Scene *scene, bool is_campaign)
{
    add_score(lines, scene, is_campaign);
    for (int side = 0; side < SIDES; side++)
        add_army(lines, scene, side, is_campaign);
}

static void add_battle_in_hand(json_t *lines, const View *view)
{
    const Game *game = view->game;
    if (game->now.battle.outer) {
        Scene battle = view_scene_in_words(view, false);
        add_line(lines, "On the screen: %s.", view_scene(view)->status);
        add_field(lines, &battle, false);
    } else if (game_has_battle(game, NULL)) {
        add_line(lines, "A battle at %s is %s.", view_battle_in_hand(view).place,
                 game_battle_way(game) == BATTLES_TABLE ? "on your table, and waits for its result"
                                                        : "waiting to be fought");
    }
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
    static const char *const not_news[] = {"choice", "note", "peek", "casualties", "rename", "seating", "umpire", NULL};
    return *text_in(event, "text") && !json_object_get(event, "heading") &&
           name_find(not_news, text_in(event, "rule")) < 0;
}

/* What has been taken back is passed over, but for a note, which no undo removes. */
static bool add_latest(json_t *lines, const View *view, Error *error)
{
    int standing = view->game->now.revision, found = 0;
    json_t *steps = view_log(view, standing - STEPS_SEARCHED + 1, standing, error);
    if (!steps)
        return false;
    const char *news = "", *note = NULL;
    for (size_t i = json_array_size(steps); i-- > 0;) {
        const json_t *step = json_array_get(steps, i), *events = json_object_get(step, "events");
        if (whole_in(step, "revision") <= standing && json_object_get(step, "back_to"))
            standing = whole_in(step, "back_to");
        for (size_t j = json_array_size(events); j-- > 0;) {
            const json_t *event = json_array_get(events, j);
            if (found < LAST_EVENTS && whole_in(step, "revision") <= standing && is_news(event))
                news = arena_format(view->arena, "%s%s%s", text_in(event, "text"), found++ ? " " : "", news);
            if (!note && text_in_is(event, "rule", "note"))
                note = text_in(event, "text");
        }
    }
    if (found)
        add_line(lines, "What happened last: %s", news);
    if (note)
        add_line(lines, "%s", note);
    json_decref(steps);
    return true;
}

json_t *view_recap(const View *view, bool returning, Error *error)
{
    json_t *lines = json_array();
    Scene whole = view_scene_in_words(view, true);
    add_status(lines, view, &whole, returning);
    add_field(lines, &whole, view->game->whole.rules->campaign != NULL);
    bool read = add_battles(lines, view->game, error);
    add_battle_in_hand(lines, view);
    if (read && add_latest(lines, view, error))
        return lines;
    json_decref(lines);
    return NULL;
}
