#include "api/routes/exchange.h"

#include "base/number.h"
#include "draw/svg/svg.h"

#include <stdlib.h>
#include <string.h>

bool exchange_json(Exchange *exchange, json_t *json)
{
    exchange->reply.type = "application/json";
    exchange->reply.text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(10));
    exchange->reply.size = exchange->reply.text ? strlen(exchange->reply.text) : 0;
    json_decref(json);
    return true;
}

bool exchange_send_bytes(Exchange *exchange, const char *type, const void *bytes, size_t size)
{
    char *copy = calloc(size + 1, 1);
    if (!copy)
        abort();
    exchange->reply.type = type;
    exchange->reply.text = memcpy(copy, bytes, size);
    exchange->reply.size = size;
    return true;
}

bool exchange_send(Exchange *exchange, const char *type, const char *text)
{
    return exchange_send_bytes(exchange, type, text, strlen(text));
}

const char *exchange_picture(Arena *arena, const Scene *scene)
{
    SvgBoard board = svg_board(arena, scene);
    return arena_format(arena, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%s\">%s%s</svg>\n", board.view_box,
                        board.ground, board.layer);
}

const char *exchange_query(const Exchange *exchange, const char *key)
{
    return json_string_value(json_object_get(exchange->request->query, key));
}

bool exchange_flag(const Exchange *exchange, const char *key)
{
    const char *value = exchange_query(exchange, key);
    return value && strcmp(value, "false") != 0 && strcmp(value, "no") != 0 && strcmp(value, "0") != 0;
}

bool exchange_number(const Exchange *exchange, const char *key, int *number, Error *error)
{
    const char *text = exchange_query(exchange, key);
    return !text || (number_scan(&text, number) && !*text) || fail(error, "\"%s\" must be a whole number.", key);
}

bool exchange_count(const Exchange *exchange, const char *key, int most, int *number, Error *error)
{
    const char *text = exchange_query(exchange, key);
    uint64_t read;
    if (!text)
        return true;
    if (!number_read_unsigned(text, &read) || read < 1 || read > (uint64_t)most)
        return fail(error, "\"%s\" is a whole number from 1 to %d.", key, most);
    *number = (int)read;
    return true;
}

bool exchange_text(const Exchange *exchange, const char *key, const char **text, Error *error)
{
    *text = json_string_value(json_object_get(exchange->body, key));
    return *text || fail(error, "The request needs \"%s\", as a string.", key);
}

bool exchange_optional_text(const Exchange *exchange, const char *key, const char **text, Error *error)
{
    return !json_object_get(exchange->body, key) || exchange_text(exchange, key, text, error);
}

bool exchange_object(const Exchange *exchange, const char *key, const json_t **object, Error *error)
{
    *object = json_object_get(exchange->body, key);
    return json_is_object(*object) || fail(error, "The request needs \"%s\", as an object.", key);
}

bool exchange_not_found(Exchange *exchange, const Error *error)
{
    if (error->kind == ERROR_INPUT)
        exchange->reply.status = HTTP_NOT_FOUND;
    return false;
}

bool exchange_find_game(Exchange *exchange, GameId *game, Error *error)
{
    return store_find(exchange->store, exchange->names[0], game, error) || exchange_not_found(exchange, error);
}

const View *exchange_view(const Exchange *exchange)
{
    return view_at_table(&exchange->game, exchange->arena);
}

Grounds exchange_grounds(Exchange *exchange)
{
    return (Grounds){exchange_query(exchange, "ground"), &exchange->ground};
}

json_t *exchange_error_json(Error *error)
{
    error_drop_typing(error);
    return json_pack("{s:s, s:s*, s:s*, s:o*}", "error", error->message, "path", *error->path ? error->path : NULL,
                     "sentence", *error->path ? error->message + error->sentence : NULL, "damaged",
                     error->kind == ERROR_DAMAGED ? json_true() : NULL);
}
