/* The collection and the tally. */
#include "store/collection.h"

#include "backup/restore/restore.h"
#include "scenario/fold.h"
#include "store/rows.h"

typedef struct {
    Name army, type;
    const json_t *row;
} Line;

typedef VECTOR(Line) Lines;

static Line line_of(Arena *arena, const json_t *row)
{
    return (Line){fold_name(arena, text_in(row, "army")), fold_name(arena, text_in(row, "type")), row};
}

static const Line *find_line(Lines lines, const Line *like)
{
    EACH (const Line, line, lines)
        if (name_matches(line->type.key, like->type.key) && name_matches(line->army.key, like->army.key))
            return line;
    return NULL;
}

static const char *line_words(Arena *arena, const Line *line)
{
    return *line->army.text ? arena_format(arena, "%s (%s)", line->type.text, line->army.text) : line->type.text;
}

/* Counts are never added together, since they are likely to be of the same figures. */
static void compare_lines(Restore *restore, const Line *here, const Line *there)
{
    int painted = whole_in(there->row, "painted"), unpainted = whole_in(there->row, "unpainted");
    const char *notes = text_in(there->row, "notes"), *name = line_words(restore->arena, here);
    bool counts = painted != whole_in(here->row, "painted") || unpainted != whole_in(here->row, "unpainted");
    bool noted = *notes && !text_in_is(here->row, "notes", notes);
    if (counts)
        remark(&restore->differences.lines,
               "Your collection keeps its %d painted and %d unpainted for %s. The backup has %d and %d.",
               whole_in(here->row, "painted"), whole_in(here->row, "unpainted"), name, painted, unpainted);
    if (noted && *text_in(here->row, "notes")) {
        remark(&restore->differences.lines, "Your collection keeps its note on %s. The backup's is \"%s\".", name,
               notes);
    } else if (noted) {
        json_object_set_new((json_t *)here->row, "notes", json_string(notes));
        remark(&restore->progress, "Your collection has been given its note on %s.", name);
    }
    bool rated = *text_in(there->row, "fights_as") && !*text_in(here->row, "fights_as");
    if (rated) {
        json_object_set((json_t *)here->row, "fights_as", json_object_get(there->row, "fights_as"));
        remark(&restore->progress, "Your collection has been told how %s fight.", name);
    }
    restore->already_here.of[KEPT_HOLDINGS] += !counts && !noted && !rated;
}

static void merge_holdings(Restore *restore, json_t *rows)
{
    Lines lines = {0};
    EACH_ROW (row, rows)
        vector_add(restore->arena, &lines, line_of(restore->arena, row));
    EACH_ROW (row, restore->holdings) {
        Line there = line_of(restore->arena, row);
        const Line *here = find_line(lines, &there);
        inventory_add_row(restore->inventory, KEPT_HOLDINGS, row);
        if (here) {
            compare_lines(restore, here, &there);
        } else if (lines.count >= MOST_HOLDINGS) {
            remark(&restore->differences.lines, "Your collection is full, so it is without the backup's %s.",
                   line_words(restore->arena, &there));
        } else {
            json_array_append(rows, (json_t *)row);
            vector_add(restore->arena, &lines, there);
            restore->added.of[KEPT_HOLDINGS]++;
        }
    }
}

bool restore_collection(Restore *restore, Error *error)
{
    Store *store = restore->store;
    if (json_array_size(restore->holdings) == 0)
        return true;
    if (!store_begin(store, error))
        return false;
    json_t *before = store_holdings(store, error), *after = json_deep_copy(before);
    if (after)
        merge_holdings(restore, after);
    bool done =
        store_end(store, after && (json_equal(before, after) || store_set_holdings(store, after, error)), error);
    json_decref(before);
    json_decref(after);
    return done;
}

static const char *key_of(Arena *arena, const json_t *play)
{
    const char *mark = json_string_value(json_object_get(play, "mark"));
    return mark ? arena_format(arena, "\n%s", mark)
                : arena_format(arena, "%s\n%s\n%s", text_in(play, "rules"), text_in(play, "title"),
                               text_in(play, "date"));
}

/* The same rules may be played twice in a day, so each line here stands for one in the backup. */
static bool merge_plays(Restore *restore, const json_t *plays, Error *error)
{
    json_t *unmatched = json_object();
    EACH_ROW (play, plays) {
        const char *key = key_of(restore->arena, play);
        json_object_set_new(unmatched, key, json_integer(whole_in(unmatched, key) + 1));
    }
    bool going = true;
    EACH_ROW (play, restore->plays) {
        const char *key = key_of(restore->arena, play);
        int here = whole_in(unmatched, key);
        bool unique = json_is_string(json_object_get(play, "mark"));
        json_object_set_new(unmatched, key, json_integer(unique ? 1 : greater(here - 1, 0)));
        (here ? &restore->already_here : &restore->added)->of[KEPT_PLAYS]++;
        inventory_add_row(restore->inventory, KEPT_PLAYS, play);
        going = going && (here || store_add_play(restore->store, play, error));
    }
    json_decref(unmatched);
    return going;
}

bool restore_tally(Restore *restore, Error *error)
{
    if (json_array_size(restore->plays) == 0)
        return true;
    if (!store_begin(restore->store, error))
        return false;
    json_t *plays = store_kept_plays(restore->store, error);
    bool done = store_end(restore->store, plays && merge_plays(restore, plays, error), error);
    json_decref(plays);
    return done;
}
