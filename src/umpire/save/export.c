#include "base/base64.h"
#include "store/rows.h"
#include "umpire/save/inspection.h"
#include "umpire/save/transfer.h"

typedef struct {
    Store *store;
    GameId game;
    FILE *file;
    Losses *losses; /* null unless the game is being salvaged */
    /* Of what is written. In a salvage its store is a temporary one, with the steps that hold rules, since later
     * steps may need what stands in for those. */
    Inspection written;
    json_t *previous; /* the step written last */
    int photos;
} Export;

/* After a record has failed to be read, or to pass. Otherwise the fault is the machine's, and the error says so. */
static bool is_damage(const Error *error)
{
    return error->kind == ERROR_DAMAGED || error->kind == ERROR_INPUT;
}

static bool may_go_without(const Export *export, const char *what, int number, Error *error)
{
    return is_damage(error) &&
           (export->losses || fail_damaged(error, "Game %lld has not been exported, because %s %d is damaged.",
                                           (long long)export->game, what, number));
}

static bool write_header(Export *export, Error *error)
{
    json_t *header = store_header(export->store, export->game, error);
    Inspection *written = &export->written;
    bool sound = header && inspect_header(written, header, error);
    if (!sound && is_damage(error) && export->losses)
        export->losses->all = true;
    if (!sound && is_damage(error))
        error_set(error, ERROR_SYSTEM, NULL,
                  "Game %lld cannot be exported, because the record of its rules cannot be read.%s%s",
                  (long long)export->game, header ? " " : "", header ? error->message : "");
    bool done = sound && (!export->losses || store_add_game(written->store, header, &written->game, error)) &&
                lines_write(export->file, header, error);
    json_decref(header);
    return done;
}

static bool write_step(Export *export, int revision, Error *error)
{
    Inspection *written = &export->written;
    json_t *step = store_step(export->store, export->game, revision, error);
    if (!step || !inspect_step(written, step, error)) {
        json_t *damaged = step;
        step = may_go_without(export, "step", revision, error) ? stand_in_for(written, damaged, export->previous, error)
                                                               : NULL;
        json_decref(damaged);
        if (!step)
            return false;
        export->losses->steps++;
    }
    json_decref(export->previous);
    export->previous = step;
    return (!export->losses || !json_object_get(step, "scenario") ||
            store_add_step(written->store, written->game, step, error)) &&
           lines_write(export->file, step, error);
}

/* Null if it cannot be read, or would not be imported. */
static json_t *photo_record(const Export *export, const json_t *photo, Arena *arena, Error *error)
{
    Bytes jpeg;
    if (!photos_jpeg(export->store, export->game, whole_in(photo, "photo"), arena, &jpeg, error))
        return NULL;
    Text text = text_new(arena);
    base64_add(&text, jpeg.at, jpeg.size);
    json_t *record = json_pack("{s:i, s:O, s:O, s:O, s:s}", "photo", export->photos + 1, "revision",
                               json_object_get(photo, "revision"), "battle", json_object_get(photo, "battle"),
                               "caption", json_object_get(photo, "caption"), "jpeg", text.data);
    if (inspect_photo(&export->written, record, arena, &(Photo){0}, error))
        return record;
    json_decref(record);
    return NULL;
}

static bool write_photo(Export *export, const json_t *photo, Error *error)
{
    Arena arena = {0};
    json_t *record = photo_record(export, photo, &arena, error);
    bool done = record ? lines_write(export->file, record, error)
                       : may_go_without(export, "photo", whole_in(photo, "photo"), error);
    if (done)
        ++*(record ? &export->photos : &export->losses->photos);
    json_decref(record);
    arena_free(&arena);
    return done;
}

static bool write_game(Export *export, Error *error)
{
    int last;
    bool written = store_last_revision(export->store, export->game, &last, error);
    if (!written && export->losses)
        export->losses->all = is_damage(error);
    written = written && write_header(export, error);
    for (int revision = 1; written && revision <= last; revision++)
        written = write_step(export, revision, error);
    json_t *photos = written ? photos_list(export->store, export->game, 1, last, error) : NULL;
    written = photos != NULL;
    for (size_t i = 0; written && i < json_array_size(photos); i++)
        written = write_photo(export, json_array_get(photos, i), error);
    json_t *end = json_pack("{s:b, s:i, s:o*}", "end", true, "steps", export->written.steps, "photos",
                            export->photos ? json_integer(export->photos) : NULL);
    written = written && lines_write(export->file, end, error) && lines_flush(export->file, error);
    json_decref(end);
    json_decref(photos);
    json_decref(export->previous);
    inspection_end(&export->written);
    return written;
}

bool transfer_export(Store *store, GameId game, FILE *file, Error *error)
{
    return write_game(&(Export){store, game, file, .written = {store, game}}, error);
}

bool transfer_salvage(Store *store, GameId game, FILE *file, Losses *losses, Error *error)
{
    *losses = (Losses){0};
    Store *sound = store_open_temporary(error);
    bool done = sound && store_begin(sound, error) && write_game(&(Export){store, game, file, losses, {sound}}, error);
    store_close(sound);
    return done;
}
