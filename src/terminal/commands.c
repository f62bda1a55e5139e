#include "terminal/commands.h"

#include "base/number.h"
#include "scenario/fold.h"
#include "umpire/typed.h"

#include <string.h>

LineResult line_played(const TypedLine *line, bool done)
{
    if (!done)
        return LINE_REFUSED;
    if (game_last_change(line->game))
        return LINE_PLAYED;
    page_say(line->page, INK_PLAIN, "That is how it is already.");
    return LINE_ANSWERED;
}

void line_table(const TypedLine *line, const Sheet *sheet, const char *none)
{
    if (sheet->parts.at[0].rows.count > 1)
        page_sheet(line->page, sheet);
    else
        page_wrap(line->page, INK_PLAIN, "", none);
}

bool read_number(const char **rest, int *number)
{
    const char *after = *rest;
    if (!number_scan(&after, number) || *number < 1 || (*after && *after != ' '))
        return false;
    *rest = after + strspn(after, " ");
    return true;
}

bool read_numbered(Arena *arena, const char **rest, const char *word, int *number)
{
    size_t length = strcspn(*rest, " ");
    const char *after = *rest + length + strspn(*rest + length, " ");
    if (strcmp(fold(arena, arena_copy(arena, *rest, length)), word) != 0 || !read_number(&after, number))
        return false;
    *rest = after;
    return true;
}

json_t *read_counts(const TypedLine *line, const char *typed, const char *example)
{
    Strings changes = {0};
    if (!typed_changes(line->arena, typed, &changes, line->error))
        return NULL;
    json_t *counts = json_object();
    for (int i = 0; i < changes.count; i++) {
        const char *change = changes.at[i], *equals = strchr(change, '='),
                   *rest = equals ? fold(line->arena, equals + 1) : "";
        int number;
        if (!equals || !number_scan_fixed(&rest, 0, &number) || *rest) {
            error_set(line->error, ERROR_INPUT, NULL, "Give a name and a number, as in \"%s\".", example);
            json_decref(counts);
            return NULL;
        }
        json_object_set_new(counts, fold(line->arena, arena_copy(line->arena, change, (size_t)(equals - change))),
                            json_integer(number));
    }
    return counts;
}
