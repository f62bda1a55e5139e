/* Changing a game. Each change quotes the revision that it was made against, so that none is ever made twice. */
#include "api/routes/exchange.h"
#include "scenario/patch.h"
#include "umpire/battle.h"
#include "umpire/casualties.h"
#include "umpire/own_book.h"
#include "view/position.h"

#include <string.h>

static bool is_current(const Exchange *exchange, Error *error)
{
    const json_t *quoted = json_object_get(exchange->body, "revision");
    if (json_is_integer(quoted) && json_integer_value(quoted) == exchange->game.now.revision)
        return true;
    error_set(error, ERROR_CONFLICT, NULL, "%s",
              json_is_integer(quoted) ? "The game had already moved on, so that was not played."
                                      : "The request must quote the game's \"revision\".");
    return false;
}

bool route_move(Exchange *exchange, Handler *make, Error *error)
{
    Game *game = &exchange->game;
    json_int_t quoted = json_integer_value(json_object_get(exchange->body, "revision"));
    int since = quoted > 0 && quoted < game->now.revision ? (int)quoted : game->now.revision;
    bool made = is_current(exchange, error) && make(exchange, error);
    if (!made && error->kind == ERROR_CONFLICT)
        game_refresh(game, NULL);
    json_t *json =
        position_client_json(exchange_view(exchange), since, exchange_grounds(exchange), made ? error : NULL);
    if (!json)
        return false;
    if (!made) {
        json_object_update_new(json, exchange_error_json(error));
        json_object_set_new(json, "events", json_array());
    }
    exchange_json(exchange, json);
    return made;
}

static bool read_line(const Exchange *exchange, const char *key, const char **text, Error *error)
{
    enum { LONGEST_LINE = 4000 };
    return exchange_text(exchange, key, text, error) &&
           (strlen(*text) <= LONGEST_LINE || fail(error, "That is too long: the limit is %d bytes.", LONGEST_LINE));
}

static bool note_casualties(Exchange *exchange, Error *error)
{
    const json_t *casualties;
    return !json_object_get(exchange->body, "casualties") ||
           (exchange_object(exchange, "casualties", &casualties, error) &&
            casualties_note(&exchange->game, casualties, error));
}

bool route_answer(Exchange *exchange, Error *error)
{
    const char *line;
    return read_line(exchange, "line", &line, error) && note_casualties(exchange, error) &&
           game_answer(&exchange->game, line, error);
}

bool route_undo(Exchange *exchange, Error *error)
{
    bool throw = json_is_true(json_object_get(exchange->body, "throw"));
    return (throw ? game_undo_throw : game_undo)(&exchange->game, error);
}

/* Takes over `present`. Gives it with the body's `changes` made or, if there are none, the body's whole object. */
static json_t *read_changed(const Exchange *exchange, const char *key, json_t *present, Error *error)
{
    const json_t *changes = json_object_get(exchange->body, "changes"), *whole;
    json_t *changed = changes ? (patch_apply(present, changes, error) ? json_incref(present) : NULL)
                      : exchange_object(exchange, key, &whole, error) ? json_incref((json_t *)whole)
                                                                      : NULL;
    json_decref(present);
    return changed;
}

bool route_edit(Exchange *exchange, Error *error)
{
    json_t *position = read_changed(exchange, "position", view_position(exchange_view(exchange)), error);
    bool made = position && game_edit_all(&exchange->game, position, error);
    json_decref(position);
    return made;
}

bool route_set(Exchange *exchange, Error *error)
{
    json_t *settings = read_changed(exchange, "settings", scenario_settings(&exchange->game.whole), error);
    bool made = settings && game_set_all(&exchange->game, settings, error);
    json_decref(settings);
    return made;
}

bool route_set_armies(Exchange *exchange, Error *error)
{
    const json_t *armies;
    return exchange_object(exchange, "armies", &armies, error) && game_set_armies(&exchange->game, armies, error);
}

bool route_fight_by_book(Exchange *exchange, Error *error)
{
    const char *name;
    Scenario book;
    if (!exchange_text(exchange, "book", &name, error) || !route_load_scenario(exchange, name, NULL, &book, error))
        return false;
    bool begun = game_fight_by_book(&exchange->game, &book, error);
    scenario_free(&book);
    return begun;
}

bool route_add_marker(Exchange *exchange, Error *error)
{
    const char *word;
    return read_line(exchange, "marker", &word, error) &&
           game_add_marker(&exchange->game, word, json_is_true(json_object_get(exchange->body, "halts")), error);
}

bool route_set_cards(Exchange *exchange, Error *error)
{
    const json_t *tallies = NULL;
    json_t *cards = read_changed(exchange, "cards", cards_to_json(&exchange->game.whole), error);
    bool made =
        cards &&
        (!json_object_get(exchange->body, "tallies") || exchange_object(exchange, "tallies", &tallies, error)) &&
        game_set_all_cards(&exchange->game, cards, tallies, error);
    json_decref(cards);
    return made;
}

bool route_draw_card(Exchange *exchange, Error *error)
{
    const char *name;
    return read_line(exchange, "card", &name, error) && game_draw_card(&exchange->game, name, error);
}

bool route_set_tallies(Exchange *exchange, Error *error)
{
    const json_t *tallies;
    return exchange_object(exchange, "tallies", &tallies, error) && game_set_tallies(&exchange->game, tallies, error);
}

bool route_note(Exchange *exchange, Error *error)
{
    const char *text;
    return read_line(exchange, "text", &text, error) && game_note(&exchange->game, text, error);
}

bool route_rename(Exchange *exchange, Error *error)
{
    const char *name;
    return read_line(exchange, "name", &name, error) && game_rename(&exchange->game, name, error);
}

bool route_reseat(Exchange *exchange, Error *error)
{
    Seating seating = exchange->game.now.seating;
    return route_read_seating(exchange, &exchange->game.scenario, &seating, error) &&
           game_reseat(&exchange->game, seating, error);
}

bool route_show_thinking(Exchange *exchange, Error *error)
{
    (void)error;
    return exchange_json(exchange, thoughts_look(exchange->request->thoughts, exchange->names[0], false));
}

bool route_hurry_thinking(Exchange *exchange, Error *error)
{
    (void)error;
    return exchange_json(exchange, thoughts_look(exchange->request->thoughts, exchange->names[0], true));
}
