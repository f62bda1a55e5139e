/* Typing at a game, for the targets that have one. */
#pragma once

#include "fuzz.h"
#include "terminal/display.h"
#include "terminal/line.h"
#include "view/position.h"
#include "view/scene.h"

/* One of the orders on offer or, while a throw is wanted, the empty line that makes it. */
static inline const char *offered_line(const Game *game, size_t number, Arena *arena)
{
    json_t *answer = position_json(view_at_table(game, arena), NULL);
    const json_t *orders = json_object_get(json_object_get(answer, "waiting"), "orders");
    size_t count = json_array_size(orders);
    const char *line = arena_string(arena, count ? json_string_value(json_array_get(orders, number % count)) : "");
    json_decref(answer);
    return line;
}

static inline void type_line(Game *game, const char *line, Arena *arena)
{
    Page page = page_new(arena, 80, false);
    Error error = {0};
    GameId id = game->id;
    int before = game->now.revision, saved;
    if (line_take(game, line, &page, NULL, &error) == LINE_REFUSED) {
        require_refusal(&error);
        require(game->id == id && game->now.revision == before, "A refused line moved the game.", line);
    }
    display_events(&page, game->events);
    const Scenario *scenario = &game->scenario;
    require(scenario->rules->invariants(scenario->settings, game->now.state, &error), error.message, line);
    require(store_last_revision(game->store, game->id, &saved, &error) && saved == game->now.revision,
            "A step was not saved.", line);
}

/* As the terminal and the browser would. */
static inline void show_game(const Game *game, Arena *arena)
{
    Page page = page_new(arena, 80, false);
    const View *view = view_at_table(game, arena);
    display_position(&page, view, true);
    display_waiting(&page, view);
    SvgGround ground = {0};
    json_decref(scene_json(&game->scenario, view_scene(view), view_news(view), (Grounds){NULL, &ground}));
    arena_free(&ground.arena);
}
