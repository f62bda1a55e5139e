/* What a game has beside its steps, and can change: photos, captions, report edits and casualties. */
#include "backup/restore/restore.h"
#include "store/photos.h"
#include "store/rows.h"

typedef struct {
    Restore *restore;
    Store *from;
    GameId game, here;
    int captions, edits; /* that differ */
} Merger;

/* Takes the same picture, at the same step, out of a list of those here. `found` is null if it is not there. */
static bool take_twin(const Merger *merger, json_t *unmatched, const Photo *photo, json_t **found, Error *error)
{
    Bytes wanted = photo->image.jpeg;
    size_t place = 0;
    *found = NULL;
    EACH_ROW (other, unmatched) {
        if (whole_in(other, "revision") != photo->revision || (size_t)whole_in(other, "bytes") != wanted.size)
            continue;
        Arena arena = {0};
        Bytes jpeg;
        bool read = photos_jpeg(merger->restore->store, merger->here, whole_in(other, "photo"), &arena, &jpeg, error);
        bool same = read && jpeg.size == wanted.size && memcmp(jpeg.at, wanted.at, wanted.size) == 0;
        arena_free(&arena);
        if (!read)
            return false;
        if (same && (!*found || text_in_is(other, "caption", photo->caption)))
            *found = json_array_get(unmatched, place = other_index);
        if (same && text_in_is(other, "caption", photo->caption))
            break;
    }
    if (json_incref(*found))
        json_array_remove(unmatched, place);
    return true;
}

static bool merge_photo(Merger *merger, json_t *unmatched, const json_t *row, Arena *arena, Error *error)
{
    Restore *restore = merger->restore;
    Store *store = restore->store;
    Photo photo = {whole_in(row, "revision"),
                   whole_in(row, "battle"),
                   text_in(row, "caption"),
                   {.width = whole_in(row, "width"), .height = whole_in(row, "height")}};
    json_t *twin;
    if (!photos_jpeg(merger->from, merger->game, whole_in(row, "photo"), arena, &photo.image.jpeg, error) ||
        !take_twin(merger, unmatched, &photo, &twin, error))
        return false;
    if (!twin) {
        restore->added.of[KEPT_PHOTOS]++;
        return store_begin(store, error) &&
               store_end(store, photos_add(store, merger->here, &photo, &(PhotoId){0}, error), error);
    }
    bool differs = *photo.caption && !text_in_is(twin, "caption", photo.caption), blank = !*text_in(twin, "caption");
    PhotoId id = whole_in(twin, "photo");
    json_decref(twin);
    restore->already_here.of[KEPT_PHOTOS]++;
    merger->captions += differs && !blank;
    if (!differs || !blank)
        return true;
    remark(&restore->progress, "A photo has been given its caption: \"%s\".", photo.caption);
    return photos_set_caption(store, merger->here, id, photo.caption, error);
}

static bool merge_photos(Merger *merger, Error *error)
{
    json_t *there = photos_list(merger->from, merger->game, 1, INT_MAX, error);
    json_t *unmatched = there ? photos_list_with_sizes(merger->restore->store, merger->here, 1, INT_MAX, error) : NULL;
    bool going = unmatched != NULL;
    EACH_ROW (row, there) {
        Arena arena = {0};
        going = going && merge_photo(merger, unmatched, row, &arena, error);
        arena_free(&arena);
    }
    json_decref(there);
    json_decref(unmatched);
    return going;
}

static json_t *object_in(json_t *object, const char *key)
{
    if (!json_is_object(json_object_get(object, key)))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

/* Gives the object under `key` here each member that it lacks. */
static void merge_members(Merger *merger, json_t *here, json_t *there, const char *key)
{
    const char *name;
    json_t *member;
    json_object_foreach (json_object_get(there, key), name, member) {
        const json_t *known = json_object_get(json_object_get(here, key), name);
        if (!known)
            json_object_set(object_in(here, key), name, member);
        merger->restore->added.of[KEPT_EDITS] += !known;
        merger->restore->already_here.of[KEPT_EDITS] += known && json_equal(known, member);
        merger->edits += known && !json_equal(known, member);
    }
}

static json_int_t last_end(const json_t *report)
{
    const json_t *ends = json_object_get(report, "ends");
    return json_integer_value(json_array_get(ends, json_array_size(ends) - 1));
}

static void merge_report(Merger *merger, json_t *here, json_t *there)
{
    merge_members(merger, here, there, "edits");
    if (last_end(there) > last_end(here))
        json_object_set(here, "ends", json_object_get(there, "ends"));
}

static void merge_casualties(Merger *merger, json_t *here, json_t *there)
{
    const char *battle;
    json_t *sides;
    json_object_foreach (there, battle, sides)
        merge_members(merger, here, there, battle);
}

static bool merge_part(Merger *merger, const char *part, void (*merge)(Merger *, json_t *, json_t *), Error *error)
{
    Store *store = merger->restore->store;
    json_t *there = store_header_part(merger->from, merger->game, part, error);
    bool done = there != NULL;
    if (json_object_size(there) > 0 && (done = store_begin(store, error))) {
        json_t *before = store_header_part(store, merger->here, part, error), *after = json_deep_copy(before);
        if (after)
            merge(merger, after, there);
        done = store_end(
            store,
            after && (json_equal(before, after) || store_set_header_part(store, merger->here, part, after, error)),
            error);
        json_decref(before);
        json_decref(after);
    }
    json_decref(there);
    return done;
}

static void tell_of_differences(Restore *restore, const char *title, int count, const char *noun)
{
    if (count > 0)
        remark(&restore->differences.games,
               "In \"%s\", %d %s%s worded differently in the backup. The words here are kept.", title, count, noun,
               count == 1 ? " is" : "s are");
}

bool restore_extras(Restore *restore, Store *from, GameId game, GameId here, const char *title, Error *error)
{
    Merger merger = {restore, from, game, here};
    bool done = merge_photos(&merger, error) && merge_part(&merger, HEADER_REPORT, merge_report, error) &&
                merge_part(&merger, HEADER_CASUALTIES, merge_casualties, error);
    tell_of_differences(restore, title, merger.captions, "caption");
    tell_of_differences(restore, title, merger.edits, "report edit");
    return done;
}
