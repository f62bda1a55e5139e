#include "umpire/save/fingerprint.h"

#include "base/random.h"
#include "store/format.h"
#include "store/photos.h"
#include "store/rows.h"

static uint64_t mixed(uint64_t digest, uint64_t more)
{
    return random_peek((Random){random_peek((Random){digest}) + more});
}

static uint64_t digest_of_bytes(const void *bytes, size_t size)
{
    uint64_t digest = size;
    for (size_t i = 0; i < size; i++)
        digest = (digest ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3U;
    return digest;
}

static uint64_t digest_of_text(const char *text)
{
    return digest_of_bytes(text, strlen(text));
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

bool fingerprint_header(Store *store, GameId game, Fingerprint *print, Error *error)
{
    json_t *header = store_header(store, game, error);
    if (!header)
        return false;
    print->copy = greater(whole_in(json_object_get(header, HEADER_RESTORED), "copy"), 0);
    json_object_del(header, HEADER_RESTORED);
    json_t *edits =
        json_pack("[O?, O?]", json_object_get(header, HEADER_REPORT), json_object_get(header, HEADER_CASUALTIES));
    json_object_del(header, HEADER_REPORT);
    json_object_del(header, HEADER_CASUALTIES);
    record_strip_upgrades(header);
    print->edits = digest_of(edits);
    print->origin = digest_of(header);
    json_decref(edits);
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
    record_strip_upgrades(step);
    uint64_t digest = mixed(before ? study->history.at[before - 1] : 0, digest_of(step));
    vector_add(study->arena, &study->history, digest);
    if (text_in_is(step, "kind", "branch"))
        study->fork = digest;
    return true;
}

static bool study_photos(Store *store, GameId game, Fingerprint *print, Error *error)
{
    json_t *photos = photos_list(store, game, 1, INT_MAX, error);
    bool read = photos != NULL;
    EACH_ROW (photo, photos) {
        Arena arena = {0};
        Bytes jpeg;
        read = read && photos_jpeg(store, game, whole_in(photo, "photo"), &arena, &jpeg, error);
        if (read)
            print->photos += mixed(mixed(digest_of_bytes(jpeg.at, jpeg.size), (uint64_t)whole_in(photo, "revision")),
                                   digest_of_text(text_in(photo, "caption")));
        arena_free(&arena);
    }
    json_decref(photos);
    return read;
}

bool fingerprint_contents(Store *store, GameId game, Arena *arena, Fingerprint *print, Error *error)
{
    Study study = {arena};
    bool read = store_each_step(store, game, 1, INT_MAX, study_step, &study, error);
    print->fork = study.fork;
    print->steps = study.history.count;
    print->history = read ? study.history.at : NULL;
    return read && study_photos(store, game, print, error);
}
