#include "print/marks.h"

#include "draw/markup.h"

#include <string.h>

static Strings words_of(Arena *arena, const char *text)
{
    Strings words = {0};
    for (size_t length; *(text += strspn(text, " ")); text += length) {
        length = strcspn(text, " ");
        vector_add(arena, &words, arena_copy(arena, text, length));
    }
    return words;
}

/* For each place in one text and each in another, the most words that the rest of them have in the same order. */
typedef struct {
    Strings ours, theirs;
    int *shared;
} Match;

static int *shared_from(const Match *match, int ours, int theirs)
{
    return &match->shared[ours * (match->theirs.count + 1) + theirs];
}

static bool agree(const Match *match, int ours, int theirs)
{
    return theirs < match->theirs.count && strcmp(match->ours.at[ours], match->theirs.at[theirs]) == 0;
}

static Match match_words(Arena *arena, const char *ours, const char *theirs)
{
    Match match = {words_of(arena, ours), words_of(arena, theirs)};
    match.shared = arena_alloc(arena, sizeof(int) * (size_t)(match.ours.count + 1) * (size_t)(match.theirs.count + 1));
    for (int i = match.ours.count - 1; i >= 0; i--)
        for (int j = match.theirs.count - 1; j >= 0; j--)
            *shared_from(&match, i, j) = agree(&match, i, j)
                                             ? *shared_from(&match, i + 1, j + 1) + 1
                                             : greater(*shared_from(&match, i + 1, j), *shared_from(&match, i, j + 1));
    return match;
}

/* Which of our words are new. If none is, those that stand where some have gone. */
static bool *new_words(Arena *arena, const Match *match)
{
    int count = match->ours.count, j = 0;
    bool *fresh = arena_alloc(arena, (size_t)count + 1), only_losses = match->shared[0] == count;
    for (int i = 0; i < count;) {
        if (agree(match, i, j)) {
            i++;
            j++;
        } else if (j < match->theirs.count && *shared_from(match, i, j + 1) >= *shared_from(match, i + 1, j)) {
            fresh[i] |= only_losses;
            j++;
        } else {
            fresh[i++] = true;
        }
    }
    if (count > 0 && j < match->theirs.count)
        fresh[count - 1] |= only_losses;
    return fresh;
}

static const char *marked_text(Arena *arena, const char *ours, const char *theirs, bool *marked)
{
    Match match = match_words(arena, ours, theirs);
    const bool *fresh = new_words(arena, &match);
    Text html = text_new(arena);
    for (int i = 0; i < match.ours.count; i++) {
        /* A line must not begin with the "2" of "walks 2". */
        bool clings = i == match.ours.count - 1 && strlen(match.ours.at[i]) <= 2;
        text_add(&html, i == 0 ? "" : clings ? "&nbsp;" : " ");
        text_add(&html, fresh[i] && (i == 0 || !fresh[i - 1]) ? "<mark>" : "");
        markup_escape(&html, match.ours.at[i]);
        text_add(&html, fresh[i] && !fresh[i + 1] ? "</mark>" : "");
    }
    if (match.ours.count == 0 && match.theirs.count > 0)
        text_add(&html, "<mark>-</mark>");
    *marked |= strstr(html.data, "<mark>") != NULL;
    return html.data;
}

/* The standard's own version of a heading or a paragraph, or "" if nothing there has half of its words. */
static const char *counterpart(const SheetPart *part, const Sheet *standard)
{
    const char *nearest = "";
    double best = 0;
    EACH (const SheetPart, other, standard->parts) {
        if (other->kind != part->kind)
            continue;
        Arena scratch = {0};
        Match match = match_words(&scratch, part->text, other->text);
        double likeness = (double)match.shared[0] / greater(match.ours.count + match.theirs.count, 1);
        if (likeness > best && 2 * match.shared[0] >= lesser(match.ours.count, match.theirs.count)) {
            best = likeness;
            nearest = other->text;
        }
        arena_free(&scratch);
    }
    return nearest;
}

/* The row with the same name or, if the names are what changed, the one in the same place. May be null. */
static const SheetRow *row_like(const SheetPart *ours, int index, const SheetPart *theirs)
{
    const char *name = sheet_cell_at(&ours->rows.at[index], 0);
    const SheetRow *level = index < theirs->rows.count ? &theirs->rows.at[index] : NULL;
    if (index == 0 || strcmp(sheet_cell_at(level, 0), name) == 0)
        return level;
    for (int i = 1; i < theirs->rows.count; i++)
        if (strcmp(sheet_cell_at(&theirs->rows.at[i], 0), name) == 0)
            return &theirs->rows.at[i];
    return ours->rows.count == theirs->rows.count ? level : NULL;
}

/* The table with the most headings in common, and then the most cells. */
static const SheetPart *table_like(const SheetPart *table, const Sheet *standard)
{
    enum { HEADING_WEIGHT = 1000 };
    static const SheetPart none = {SHEET_TABLE};
    const SheetPart *nearest = &none;
    int best = HEADING_WEIGHT - 1;
    EACH (const SheetPart, other, standard->parts) {
        int same = 0;
        for (int i = 0; other->kind == SHEET_TABLE && i < table->rows.count; i++) {
            const SheetRow *row = &table->rows.at[i], *like = row_like(table, i, other);
            for (int j = 0; j < row->cells.count; j++)
                same += (strcmp(row->cells.at[j], sheet_cell_at(like, j)) == 0) * (i ? 1 : HEADING_WEIGHT);
        }
        if (same > best) {
            best = same;
            nearest = other;
        }
    }
    return nearest;
}

SheetPart marks_of(Arena *arena, const SheetPart *part, const Sheet *standard, bool *marked)
{
    if (part->kind != SHEET_TABLE)
        return (SheetPart){part->kind, marked_text(arena, part->text, counterpart(part, standard), marked)};
    const SheetPart *theirs = table_like(part, standard);
    SheetPart table = {SHEET_TABLE};
    for (int i = 0; i < part->rows.count; i++) {
        const SheetRow *ours = &part->rows.at[i], *like = row_like(part, i, theirs);
        SheetRow row = {0};
        for (int j = 0; j < ours->cells.count; j++)
            vector_add(arena, &row.cells, marked_text(arena, ours->cells.at[j], sheet_cell_at(like, j), marked));
        vector_add(arena, &table.rows, row);
    }
    return table;
}
