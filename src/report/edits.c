#include "report/edits.h"

#include "base/number.h"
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

/* The block that an id stood for, if it was a part of the story that comes and goes as that is cut into phases. */
static bool read_id(const char *id, Account account, Block *block)
{
    const struct {
        const char *name;
        BlockKind kind;
    } parts[] = {{passage_names[account].heading, BLOCK_HEADING},
                 {passage_names[account].paragraph, BLOCK_PARAGRAPH},
                 {"battle", BLOCK_HEADING},
                 {"meeting", BLOCK_PARAGRAPH},
                 {"forces", BLOCK_LIST},
                 {"outcome", BLOCK_PARAGRAPH},
                 {"card", BLOCK_PARAGRAPH},
                 {"map", BLOCK_MAP},
                 {"field", BLOCK_MAP}};
    const char *dash = strrchr(id, '-'), *digits = dash ? dash + 1 : "";
    int revision;
    if (!number_scan(&digits, &revision) || *digits)
        return false;
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (strlen(parts[i].name) == (size_t)(dash - id) && strncmp(id, parts[i].name, (size_t)(dash - id)) == 0) {
            *block = (Block){parts[i].kind,
                             id,
                             "",
                             revision,
                             parts[i].kind == BLOCK_HEADING ? 3 : 0,
                             .map = {revision, revision, strcmp(parts[i].name, "field") == 0}};
            return true;
        }
    return false;
}

/* It goes before the first block of a later step, or else before the result. */
static void insert_stray(Blocks *blocks, Block stray)
{
    int at = 0;
    while (at < blocks->count && strncmp(blocks->at[at].id, "result-heading", strlen("result-heading")) != 0 &&
           (blocks->at[at].revision < stray.revision + (stray.kind != BLOCK_HEADING) ||
            blocks->at[at].revision == blocks->at[0].revision))
        at++;
    vector_add(blocks->arena, blocks, stray);
    memmove(&blocks->at[at + 1], &blocks->at[at], (size_t)(blocks->count - 1 - at) * sizeof stray);
    blocks->at[at] = stray;
}

static bool can_be_drawn(const Past *past, const Blocks *blocks, MapSpan span)
{
    EACH (const Block, block, *blocks)
        if (block->kind == BLOCK_MAP && block->map.shows == MAP_MOVES && block->map.battle == span.battle &&
            block->map.from <= span.to && span.to <= block->map.to)
            return past->stands[span.to];
    return false;
}

bool report_apply_edits(const Past *past, Range range, Account account, Blocks *blocks, Error *error)
{
    json_t *kept = read_kept(past->store, past->id, error);
    if (!kept)
        return false;
    json_t *edits = json_object_get(kept, "edits"), *strays = json_copy(edits), *edit;
    EACH (Block, block, *blocks) {
        apply_edit(blocks->arena, block, json_object_get(edits, block->id));
        json_object_del(strays, block->id);
    }
    const char *id;
    json_object_foreach (strays, id, edit) {
        Block stray;
        if (json_array_size(json_object_get(edit, "lines")) == 0 ||
            !read_id(arena_string(blocks->arena, id), account, &stray) || stray.revision < range.first ||
            stray.revision > range.last || (stray.kind == BLOCK_MAP && !can_be_drawn(past, blocks, stray.map)))
            continue;
        apply_edit(blocks->arena, &stray, edit);
        insert_stray(blocks, stray);
    }
    json_decref(strays);
    json_decref(kept);
    return true;
}
