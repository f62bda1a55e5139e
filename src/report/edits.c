#include "report/edits.h"

#include "store/rows.h"

#include <string.h>

enum { LONGEST_ID = 60, LONGEST_EDIT = 20000, MOST_KEPT_BYTES = 2 << 20 };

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

/* Format 1 kept a photo's edit under its caption and its place at its step. Puts any such under the lasting name. */
static bool rename_photo_edits(Store *store, GameId game, json_t *edits, Error *error)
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

/* {ends, edits}. Whatever else an import may have put there counts for nothing. */
static json_t *read_kept(Store *store, GameId game, Error *error)
{
    json_t *part = store_header_part(store, game, HEADER_REPORT, error);
    if (!part)
        return NULL;
    json_t *ends = json_object_get(part, "ends"), *edits = json_object_get(part, "edits");
    json_t *kept = json_pack("{s:o, s:o}", "ends", json_is_array(ends) ? json_incref(ends) : json_array(), "edits",
                             json_is_object(edits) ? json_incref(edits) : json_object());
    json_decref(part);
    if (rename_photo_edits(store, game, json_object_get(kept, "edits"), error))
        return kept;
    json_decref(kept);
    return NULL;
}

/* The latest end before a revision, or 0. */
static int end_before(const json_t *kept, int revision)
{
    json_int_t latest = 0;
    EACH_ROW (end, json_object_get(kept, "ends"))
        if (json_integer_value(end) < revision && json_integer_value(end) > latest)
            latest = json_integer_value(end);
    return (int)latest;
}

bool report_next_step(Store *store, GameId game, int latest, int *first, Error *error)
{
    json_t *kept = read_kept(store, game, error);
    if (!kept)
        return false;
    *first = end_before(kept, latest) + 1;
    json_decref(kept);
    return true;
}

typedef void Change(json_t *kept, const void *how);

static bool change_kept(Store *store, GameId game, Change *change, const void *how, Error *error)
{
    if (!store_begin(store, error))
        return false;
    json_t *kept = read_kept(store, game, error);
    if (kept && change)
        change(kept, how);
    bool done = kept &&
                (json_dumpb(kept, NULL, 0, JSON_COMPACT) <= MOST_KEPT_BYTES ||
                 fail(error, "The changes to this game's reports would pass %d MB.", MOST_KEPT_BYTES >> 20)) &&
                store_set_header_part(store, game, HEADER_REPORT, kept, error);
    json_decref(kept);
    return store_end(store, done, error);
}

bool report_keep_photo_edits(Store *store, GameId game, Error *error)
{
    json_t *kept = store_header_part(store, game, HEADER_REPORT, error);
    bool done =
        kept && (json_object_size(json_object_get(kept, "edits")) == 0 || change_kept(store, game, NULL, NULL, error));
    json_decref(kept);
    return done;
}

/* Only the last two are kept. A report of what has been reported already changes nothing. */
static void add_end(json_t *kept, const void *revision)
{
    int latest = end_before(kept, INT32_MAX), end = *(const int *)revision;
    if (end > latest)
        json_object_set_new(kept, "ends", latest ? json_pack("[i, i]", latest, end) : json_pack("[i]", end));
}

bool report_mark(Store *store, GameId game, int revision, Error *error)
{
    int last;
    return store_last_revision(store, game, &last, error) &&
           ((revision >= 1 && revision <= last) || fail(error, "This game's steps run from 1 to %d.", last)) &&
           change_kept(store, game, add_end, &revision, error);
}

/* A saved game holds no control characters, so the text is kept as a list of its lines that are not blank. */
static json_t *lines_of(const char *typed)
{
    Arena arena = {0};
    json_t *lines = json_array();
    while (*(typed += strspn(typed, " \t\r\n"))) {
        size_t length = strcspn(typed, "\r\n");
        char *line = arena_copy(&arena, typed, length);
        typed += length;
        for (char *tab = line; (tab = strchr(tab, '\t'));)
            *tab = ' ';
        while (line[length - 1] == ' ')
            line[--length] = '\0';
        text_make_printable(line);
        json_array_append_new(lines, json_string(line));
    }
    arena_free(&arena);
    return lines;
}

static void set_edit(json_t *kept, const void *how)
{
    const Edit *edit = how;
    json_t *edits = json_object_get(kept, "edits");
    if (!edit->text && !edit->left_out)
        json_object_del(edits, edit->id);
    else
        json_object_set_new(edits, edit->id,
                            json_pack("{s:o*, s:s, s:b}", "lines", edit->text ? lines_of(edit->text) : NULL, "stamp",
                                      edit->stamp, "left_out", edit->left_out));
}

static bool is_plain(const char *name)
{
    return strlen(name) <= LONGEST_ID && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

bool report_edit(Store *store, GameId game, Edit edit, Error *error)
{
    if (!*edit.id || !is_plain(edit.id) || !is_plain(edit.stamp))
        return fail(error, "That is not a part of a report.");
    if (edit.text && strlen(edit.text) > LONGEST_EDIT)
        return fail(error, "That is too long for one passage: the limit is %d bytes.", LONGEST_EDIT);
    return change_kept(store, game, set_edit, &edit, error);
}

static void apply_edit(Arena *arena, Block *block, const json_t *edit)
{
    json_t *lines = json_object_get(edit, "lines");
    block->left_out = json_is_true(json_object_get(edit, "left_out"));
    if (!json_is_array(lines) || block->kind == BLOCK_TABLE)
        return;
    const char *gap = block->kind == BLOCK_HEADING || block_is_picture(block) ? " " : "\n";
    Text text = text_new(arena);
    EACH_ROW (line, lines)
        if (json_is_string(line))
            text_format(&text, "%s%s", text.length ? gap : "", json_string_value(line));
    block->original = block->text;
    block->text = text.data;
    block->outdated = !text_in_is(edit, "stamp", block_stamp(arena, block));
}

bool report_apply_edits(Store *store, GameId game, Blocks *blocks, Error *error)
{
    json_t *kept = read_kept(store, game, error);
    if (!kept)
        return false;
    EACH (Block, block, *blocks)
        apply_edit(blocks->arena, block, json_object_get(json_object_get(kept, "edits"), block->id));
    json_decref(kept);
    return true;
}
