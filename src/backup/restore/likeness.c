/* Reading what tells one game from another. */
#include "backup/restore/restore.h"
#include "base/random.h"
#include "store/rows.h"

#include <inttypes.h>

static uint64_t mixed(uint64_t digest, uint64_t more)
{
    return random_peek((Random){random_peek((Random){digest}) + more});
}

static uint64_t digest_of_text(const char *text)
{
    uint64_t digest = 0;
    for (; *text; text++)
        digest = (digest ^ (unsigned char)*text) * 0x100000001b3U;
    return digest;
}

/* Blind to the order of keys and to how a number is spelled, in which two builds may differ. */
static uint64_t digest_of(const json_t *json)
{
    uint64_t digest = 0;
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)json, key, value)
        digest += mixed(digest_of_text(key), digest_of(value));
    EACH_ROW (item, json)
        digest = mixed(digest, digest_of(item));
    if (json_is_string(json))
        digest = digest_of_text(json_string_value(json));
    if (json_is_number(json))
        memcpy(&digest, &(double){json_number_value(json)}, sizeof digest);
    return mixed(json_is_number(json) ? JSON_REAL : json_typeof(json), digest);
}

static bool study_header(Arena *arena, Store *store, GameId id, Likeness *likeness, Error *error)
{
    json_t *header = store_header(store, id, error);
    if (!header)
        return false;
    likeness->copy = greater(whole_in(json_object_get(header, HEADER_RESTORED), "copy"), 0);
    json_object_del(header, HEADER_REPORT);
    json_object_del(header, HEADER_CASUALTIES);
    json_object_del(header, HEADER_RESTORED);
    likeness->origin = arena_format(arena, "%" PRIx64, digest_of(header));
    json_decref(header);
    return true;
}

typedef struct {
    Arena *arena;
    VECTOR(uint64_t) history;
    uint64_t fork;
} Study;

static bool study_step(void *context, json_t *step, Error *error)
{
    Study *study = context;
    int before = study->history.count;
    if (whole_in(step, "revision") != before + 1)
        return fail_damaged(error, "Step %d is missing.", before + 1);
    uint64_t digest = mixed(before ? study->history.at[before - 1] : 0, digest_of(step));
    vector_add(study->arena, &study->history, digest);
    if (text_in_is(step, "kind", "branch"))
        study->fork = digest;
    return true;
}

static bool study_steps(Arena *arena, Store *store, GameId id, Likeness *likeness, Error *error)
{
    Study study = {arena};
    bool read = store_each_step(store, id, 1, INT_MAX, study_step, &study, error);
    likeness->fork = study.fork;
    likeness->steps = study.history.count;
    likeness->history = read ? study.history.at : NULL;
    return read;
}

static bool take_inventory(Store *store, GameId id, Likeness *likeness, Error *error)
{
    json_t *numbered = json_object();
    bool read = inventory_add_games(numbered, store, (GameRange){id, id}, error);
    likeness->inventory = json_object();
    inventory_add_as(likeness->inventory, numbered, 0);
    json_decref(numbered);
    return read;
}

/* A game here that cannot be read matches nothing, so the backup's sound copy is added beside it. */
static bool is_damage(const Error *error)
{
    return error->kind == ERROR_DAMAGED || error->kind == ERROR_INPUT;
}

bool likeness_look_here(Restore *restore, Error *error)
{
    json_t *games = survey_order(restore->store, error);
    bool going = games != NULL;
    for (size_t i = 0; going && i < json_array_size(games); i++) {
        GameHere here = {json_integer_value(json_array_get(games, i))};
        if (!study_header(restore->arena, restore->store, here.id, &here.likeness, error)) {
            going = is_damage(error);
            continue;
        }
        if (!json_object_get(restore->by_origin, here.likeness.origin))
            json_object_set_new(restore->by_origin, here.likeness.origin, json_array());
        json_array_append_new(json_object_get(restore->by_origin, here.likeness.origin),
                              json_integer(restore->games_here.count));
        vector_add(restore->arena, &restore->games_here, here);
    }
    json_decref(games);
    return going;
}

const json_t *likeness_kin(const Restore *restore, const GameThere *game)
{
    return json_object_get(restore->by_origin, game->likeness.origin);
}

GameHere *likeness_game_at(const Restore *restore, const json_t *place)
{
    return &restore->games_here.at[json_integer_value(place)];
}

bool likeness_study(Restore *restore, Store *store, GameId id, GameThere *game, Error *error)
{
    json_t *last = store_last_step(store, id, error);
    game->played = arena_string(restore->arena, text_in(last, "at"));
    game->likeness.steps = whole_in(last, "revision");
    bool going = last && study_header(restore->arena, store, id, &game->likeness, error) &&
                 take_inventory(store, id, &game->likeness, error) &&
                 (!likeness_kin(restore, game) || study_steps(restore->arena, store, id, &game->likeness, error));
    json_decref(last);
    if (!going)
        return false;
    EACH_ROW (place, likeness_kin(restore, game)) {
        GameHere *here = likeness_game_at(restore, place);
        if (!here->studied &&
            !(take_inventory(restore->store, here->id, &here->likeness, error) &&
              study_steps(restore->arena, restore->store, here->id, &here->likeness, error)) &&
            !is_damage(error))
            return false;
        here->studied = true;
    }
    return true;
}
