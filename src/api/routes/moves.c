/* Changing a game. Each change quotes the revision that it was made against, so that none is ever made twice. */
#include "api/routes/exchange.h"
#include "umpire/album.h"
#include "umpire/battle.h"

#include <string.h>

typedef bool Change(Exchange *exchange, Error *error);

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

/* Refused or not, the answer is the game as it now stands. */
static bool change(Exchange *exchange, Change *make, Error *error)
{
    Game *game = &exchange->game;
    json_int_t quoted = json_integer_value(json_object_get(exchange->body, "revision"));
    int since = quoted > 0 && quoted < game->now.revision ? (int)quoted : game->now.revision;
    bool made = is_current(exchange, error) && make(exchange, error);
    if (!made && error->kind == ERROR_CONFLICT)
        game_refresh(game, NULL);
    json_t *json = route_game_json(exchange, since, made ? error : NULL);
    if (!json)
        return false;
    if (!made)
        json_object_update_new(json, json_pack("{s:s, s:[]}", "error", error->message, "events"));
    exchange_json(exchange, json);
    return made;
}

static bool read_line(const Exchange *exchange, const char *key, const char **text, Error *error)
{
    enum { LONGEST_LINE = 4000 };
    return exchange_text(exchange, key, text, error) &&
           (strlen(*text) <= LONGEST_LINE || fail(error, "That is too long: the limit is %d bytes.", LONGEST_LINE));
}

static bool read_object(const Exchange *exchange, const char *key, const json_t **object, Error *error)
{
    *object = json_object_get(exchange->body, key);
    return json_is_object(*object) || fail(error, "The request needs \"%s\", as an object.", key);
}

static bool note_casualties(Exchange *exchange, Error *error)
{
    const json_t *casualties;
    return !json_object_get(exchange->body, "casualties") || (read_object(exchange, "casualties", &casualties, error) &&
                                                              album_set_casualties(&exchange->game, casualties, error));
}

static bool answer(Exchange *exchange, Error *error)
{
    const char *line;
    return read_line(exchange, "line", &line, error) && note_casualties(exchange, error) &&
           game_answer(&exchange->game, line, error);
}

static bool undo(Exchange *exchange, Error *error)
{
    return (json_is_true(json_object_get(exchange->body, "throw")) ? game_undo_throw : game_undo)(&exchange->game,
                                                                                                  error);
}

static bool edit(Exchange *exchange, Error *error)
{
    const json_t *position;
    return read_object(exchange, "position", &position, error) && game_edit_all(&exchange->game, position, error);
}

static bool set(Exchange *exchange, Error *error)
{
    const json_t *settings;
    return read_object(exchange, "settings", &settings, error) && game_set_all(&exchange->game, settings, error);
}

static bool set_armies(Exchange *exchange, Error *error)
{
    const json_t *armies;
    return read_object(exchange, "armies", &armies, error) && game_set_armies(&exchange->game, armies, error);
}

static bool set_cards(Exchange *exchange, Error *error)
{
    const json_t *cards;
    return read_object(exchange, "cards", &cards, error) && game_set_all_cards(&exchange->game, cards, error);
}

static bool set_tallies(Exchange *exchange, Error *error)
{
    const json_t *tallies;
    return read_object(exchange, "tallies", &tallies, error) && game_set_tallies(&exchange->game, tallies, error);
}

static bool note(Exchange *exchange, Error *error)
{
    const char *text;
    return read_line(exchange, "text", &text, error) && game_note(&exchange->game, text, error);
}

static bool give_name(Exchange *exchange, Error *error)
{
    const char *name;
    return read_line(exchange, "name", &name, error) && game_rename(&exchange->game, name, error);
}

static bool reseat(Exchange *exchange, Error *error)
{
    Seating seating = exchange->game.now.seating;
    return route_read_seating(exchange, &exchange->game.scenario, &seating, error) &&
           game_reseat(&exchange->game, seating, error);
}

#define CHANGE_ROUTE(name, make) \
    bool name(Exchange *exchange, Error *error) \
    { \
        return change(exchange, make, error); \
    }

CHANGE_ROUTE(route_answer, answer)
CHANGE_ROUTE(route_undo, undo)
CHANGE_ROUTE(route_edit, edit)
CHANGE_ROUTE(route_set, set)
CHANGE_ROUTE(route_set_armies, set_armies)
CHANGE_ROUTE(route_set_cards, set_cards)
CHANGE_ROUTE(route_set_tallies, set_tallies)
CHANGE_ROUTE(route_note, note)
CHANGE_ROUTE(route_rename, give_name)
CHANGE_ROUTE(route_reseat, reseat)
