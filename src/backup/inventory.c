#include "backup/inventory.h"

#include "store/rows.h"

#include <stdlib.h>

static json_t *things_of(json_t *inventory, Kept kind)
{
    if (!json_is_object(json_object_get(inventory, amounts_key(kind))))
        json_object_set_new(inventory, amounts_key(kind), json_object());
    return json_object_get(inventory, amounts_key(kind));
}

static void add_count(json_t *inventory, Kept kind, const char *key, int count)
{
    json_t *things = things_of(inventory, kind);
    json_object_set_new(things, key, json_integer(whole_in(things, key) + count));
}

void inventory_add_digest(json_t *inventory, Kept kind, const char *digest)
{
    add_count(inventory, kind, digest, 1);
}

void inventory_add(json_t *inventory, Kept kind, const char *bytes, size_t size)
{
    Arena arena = {0};
    inventory_add_digest(inventory, kind, text_digest(&arena, bytes, size));
    arena_free(&arena);
}

void inventory_add_row(json_t *inventory, Kept kind, const json_t *row)
{
    char *text = json_dumps(row, JSON_COMPACT | JSON_SORT_KEYS);
    if (text)
        inventory_add(inventory, kind, text, strlen(text));
    free(text);
}

static GameId game_of(const json_t *row)
{
    return json_integer_value(json_object_get(row, "game"));
}

static const char *digest_in(Arena *arena, const json_t *row, const char *key)
{
    return text_digest(arena, text_in(row, key), strlen(text_in(row, key)));
}

/* With its origin, since a database that is started afresh uses the same numbers again. */
static const char *key_of_game(Arena *arena, const json_t *game)
{
    return arena_format(arena, "%lld %s", (long long)game_of(game), digest_in(arena, game, "origin"));
}

static void add_of_game(json_t *inventory, Kept kind, const json_t *game, const json_t *thing)
{
    Arena arena = {0};
    const char *key = key_of_game(&arena, game);
    if (thing)
        key =
            arena_format(&arena, "%s %s %s", key, digest_in(&arena, thing, "what"), digest_in(&arena, thing, "words"));
    add_count(inventory, kind, key, thing ? 1 : whole_in(game, "revision"));
    arena_free(&arena);
}

static bool add_game(json_t *inventory, Store *store, const json_t *game, Error *error)
{
    add_of_game(inventory, KEPT_GAMES, game, NULL);
    if (!whole_in(game, "edited"))
        return true;
    json_t *edits = survey_edits(store, game_of(game), error);
    EACH_ROW (edit, edits)
        add_of_game(inventory, KEPT_EDITS, game, edit);
    bool read = edits != NULL;
    json_decref(edits);
    return read;
}

bool inventory_add_games(json_t *inventory, Store *store, GameRange range, Error *error)
{
    json_t *games = survey_games(store, range, error), *photos = games ? survey_photos(store, range, error) : NULL;
    bool read = photos != NULL;
    EACH_ROW (game, games)
        read = read && add_game(inventory, store, game, error);
    EACH_ROW (photo, photos)
        add_of_game(inventory, KEPT_PHOTOS, photo, photo);
    json_decref(games);
    json_decref(photos);
    return read;
}

void inventory_add_as(json_t *inventory, const json_t *game, GameId number)
{
    Arena arena = {0};
    const char *key;
    json_t *count;
    for (Kept kind = 0; kind < KEPT_KINDS; kind++)
        json_object_foreach (json_object_get(game, amounts_key(kind)), key, count)
            add_count(inventory, kind, arena_format(&arena, "%lld%s", (long long)number, strchr(key, ' ')),
                      (int)json_integer_value(count));
    arena_free(&arena);
}

json_t *inventory_without_words(const json_t *inventory)
{
    Arena arena = {0};
    json_t *bare = json_object(), *count;
    const char *key;
    for (Kept kind = KEPT_PHOTOS; kind <= KEPT_EDITS; kind++)
        json_object_foreach (json_object_get(inventory, amounts_key(kind)), key, count)
            add_count(bare, kind, arena_copy(&arena, key, (size_t)(strrchr(key, ' ') - key)),
                      (int)json_integer_value(count));
    arena_free(&arena);
    return bare;
}

void inventory_cover(json_t *inventory, const json_t *other)
{
    const char *key;
    json_t *count;
    for (Kept kind = 0; kind < KEPT_KINDS; kind++)
        json_object_foreach (json_object_get(other, amounts_key(kind)), key, count)
            if (json_integer_value(count) > whole_in(things_of(inventory, kind), key))
                json_object_set(things_of(inventory, kind), key, count);
}

Amounts inventory_beyond(const json_t *inventory, const json_t *other)
{
    Amounts beyond = {0};
    const char *key;
    json_t *count;
    for (Kept kind = 0; kind < KEPT_KINDS; kind++) {
        const json_t *known = json_object_get(other, amounts_key(kind));
        json_object_foreach (json_object_get(inventory, amounts_key(kind)), key, count) {
            json_int_t more = json_integer_value(count) - greater(whole_in(known, key), 0);
            beyond.of[kind == KEPT_GAMES ? KEPT_STEPS : kind] += more > 0 ? more : 0;
            beyond.of[KEPT_GAMES] += kind == KEPT_GAMES && more > 0;
        }
    }
    return beyond;
}
