#include "report/photos.h"

#include "report/report.h"
#include "store/photos.h"
#include "store/rows.h"

/* How many of the photos before this one are of its step and, unless `key` is null, have the same number there. */
static int count_alike(const json_t *photos, size_t index, const char *key)
{
    const json_t *photo = json_array_get(photos, index), *other;
    int alike = 0;
    while (index > 0 && whole_in(other = json_array_get(photos, --index), "revision") == whole_in(photo, "revision"))
        alike += !key || whole_in(other, key) == whole_in(photo, key);
    return alike;
}

json_t *report_photos(Store *store, GameId game, int first, int last, Error *error)
{
    json_t *photos = photos_list_with_sizes(store, game, first, last, error), *photo;
    size_t index;
    json_array_foreach (photos, index, photo)
        json_object_set_new(
            photo, "name",
            json_sprintf("picture-%d-%d", whole_in(photo, "bytes"), count_alike(photos, index, "bytes")));
    return photos;
}

bool report_photos_rename_edits(Store *store, GameId game, json_t *edits, Error *error)
{
    if (json_object_size(edits) == 0)
        return true;
    json_t *photos = report_photos(store, game, 1, INT_MAX, error);
    Arena arena = {0};
    EACH_ROW (photo, photos) {
        int revision = whole_in(photo, "revision");
        const char *old = arena_format(&arena, "photo-%d-%s-%d", count_alike(photos, photo_index, NULL) + 1,
                                       block_stamp(&arena, &(Block){.text = text_in(photo, "caption")}), revision);
        if (json_object_get(edits, old))
            json_object_set(edits, arena_format(&arena, "%s-%d", text_in(photo, "name"), revision),
                            json_object_get(edits, old));
        json_object_del(edits, old);
    }
    arena_free(&arena);
    bool read = photos != NULL;
    json_decref(photos);
    return read;
}
