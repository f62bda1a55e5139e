/* The collection as CSV. Reading forgives what spreadsheets and their owners do, but guesses at no number. */
#include "api/collection/collection.h"

#include "base/csv_read.h"
#include "base/number.h"
#include "draw/csv.h"
#include "scenario/encoding.h"
#include "scenario/fold.h"

#include <errno.h>
#include <string.h>

enum { MOST_ROWS_ABOVE_HEADINGS = 30, MOST_SYNONYMS = 12, ABSENT = -1 };

typedef enum { ARMY, TYPE, PAINTED, UNPAINTED, OWNED, NOTES, COLUMNS } Column;

/* If a sheet has two headings of one list, the earlier in the list is taken. */
static const char *const headings[COLUMNS][MOST_SYNONYMS] = {
    [ARMY] = {"army", "side", "nation", "faction", "force"},
    [TYPE] = {"type", "unit type", "troop type", "troops", "troop", "unit", "name"},
    [PAINTED] = {"painted", "units painted", "painted units", "finished", "done"},
    [UNPAINTED] = {"unpainted", "units unpainted", "unpainted units", "not painted", "to paint", "unfinished"},
    [OWNED] = {"owned", "units", "total units", "total", "quantity", "qty", "count", "number"},
    [NOTES] = {"notes", "note", "comments", "comment", "remarks"},
};

typedef struct {
    Collection *collection;
    Arena *arena;
    Strings *warnings;
    CsvReader reader;
    CsvRow heading;
    int places[COLUMNS]; /* where each is in a row */
    int sums[2];         /* painted and unpainted, so far */
} Import;

#define warn(import, ...) \
    ((import)->warnings->count < MOST_WARNINGS ? vector_add((import)->collection->arena, (import)->warnings, \
                                                            arena_format((import)->collection->arena, __VA_ARGS__)) \
                                               : (void)0)

static const char *quoted(const Import *import, const char *cell)
{
    return text_shortened(import->arena, collection_tidy(import->arena, "", cell, SIZE_MAX, NULL), 40);
}

static const char *cell_of(const Import *import, const CsvRow *row, Column column)
{
    int place = import->places[column];
    return place != ABSENT && place < row->cells.count ? csv_unguarded(row->cells.at[place]) : "";
}

static bool is_blank(const Import *import, const char *cell)
{
    return !*cell || !*quoted(import, cell);
}

/* Its place in the column's list, or -1. "Painted (units)" and "Painted?" are "painted". */
static int heading_rank(const Import *import, const char *cell, Column column)
{
    char *bare = arena_string(import->arena, fold(import->arena, quoted(import, cell)));
    bare[strcspn(bare, "(?:.*")] = '\0';
    return name_find(headings[column], bare + strspn(bare, "#"));
}

/* Whether the row is one of headings. */
static bool find_columns(Import *import, const CsvRow *row)
{
    for (Column column = 0; column < COLUMNS; column++) {
        import->places[column] = ABSENT;
        for (int place = 0, best = MOST_SYNONYMS; place < row->cells.count; place++) {
            int rank = *row->cells.at[place] ? heading_rank(import, row->cells.at[place], column) : -1;
            if (rank >= 0 && rank < best) {
                import->places[column] = place;
                best = rank;
            }
        }
    }
    const int *places = import->places;
    return places[TYPE] != ABSENT &&
           (places[PAINTED] != ABSENT || places[UNPAINTED] != ABSENT || places[OWNED] != ABSENT);
}

/* The separator is whichever makes a row of headings, so Excel's "sep=" line is passed over like a title. */
static bool find_headings(Import *import, const char *text, Error *error)
{
    char separators[] = ",;\t|,";
    if (strncmp(text, "sep=", 4) == 0 && text[4] >= ' ' && text[4] != '"')
        separators[4] = text[4];
    for (const char *separator = separators; *separator; separator++) {
        import->reader = (CsvReader){text, *separator};
        for (int rows = 0; rows < MOST_ROWS_ABOVE_HEADINGS && *import->reader.rest &&
                           csv_read_row(&import->reader, import->arena, &import->heading, NULL);
             rows++)
            if (find_columns(import, &import->heading))
                return true;
    }
    return fail(error, "It has no row of headings. It needs Type and Painted, and may have Army, Unpainted and Notes.");
}

static bool check_headings(Import *import, Error *error)
{
    for (int place = 0; place < import->heading.cells.count; place++) {
        const char *cell = import->heading.cells.at[place];
        bool used = is_blank(import, cell);
        for (Column column = 0; !used && column < COLUMNS; column++) {
            int rank = heading_rank(import, cell, column);
            used = import->places[column] == place;
            if (!used && rank >= 0 && rank == heading_rank(import, cell_of(import, &import->heading, column), column))
                return fail(error, "Two columns are headed \"%s\". Rename one.", quoted(import, cell));
        }
        if (!used)
            warn(import, "The column \"%s\" was left out.", quoted(import, cell));
    }
    if (import->places[PAINTED] == ABSENT && import->places[UNPAINTED] == ABSENT)
        warn(import, "There is no column headed Painted, so every unit was taken to be painted.");
    return true;
}

/* ABSENT for an empty cell. "3.0" and "3,00" are 3, but "3,000" is not. */
static bool read_count(const Import *import, const CsvRow *row, Column column, int *count, Error *error)
{
    static const char *const fractions[] = {"", ".0", ",0", ".00", ",00"};
    const char *cell = quoted(import, cell_of(import, row, column)), *rest = fold(import->arena, cell);
    *count = ABSENT;
    if (!*rest || strcmp(rest, "-") == 0)
        return true;
    rest += *rest == '\'';
    if (number_scan(&rest, count) && *count <= (column == OWNED ? 2 : 1) * MOST_OWNED)
        for (int i = 0; i < COUNT_OF(fractions); i++)
            if (strcmp(rest, fractions[i]) == 0)
                return true;
    return fail(error, "Under %s, \"%s\" is not a whole number of units from 0 to %d.",
                quoted(import, cell_of(import, &import->heading, column)), cell, MOST_OWNED);
}

/* A sheet with a row for each unit may say only yes or no under Painted. */
static bool read_counts(Import *import, const CsvRow *row, Holding *holding, Error *error)
{
    static const char *const yes[] = {"yes", "y", "true", "x", "✓", "✔", NULL};
    static const char *const no[] = {"no", "n", "false", NULL};
    const char *word = fold(import->arena, cell_of(import, row, PAINTED));
    bool all = name_find(yes, word) >= 0, worded = all || name_find(no, word) >= 0;
    int painted = ABSENT, unpainted, owned;
    if (!read_count(import, row, OWNED, &owned, error) || !read_count(import, row, UNPAINTED, &unpainted, error) ||
        (!worded && !read_count(import, row, PAINTED, &painted, error)))
        return false;
    if (worded) {
        owned = owned == ABSENT ? 1 : owned;
        painted = all ? owned : 0;
    }
    int rest = owned - greater(painted, 0) - greater(unpainted, 0);
    if (owned != ABSENT && rest < 0)
        return fail(error, "It has more units painted or unpainted than the %d that it owns.", owned);
    bool rest_are_painted = painted == ABSENT && (unpainted != ABSENT || import->places[PAINTED] == ABSENT);
    if (rest > 0 && painted != ABSENT && unpainted != ABSENT)
        warn(import, "Line %d owns %d more than are painted or unpainted. They were left out.", row->line, rest);
    holding->painted = greater(rest_are_painted ? rest : painted, 0);
    holding->unpainted = greater(unpainted == ABSENT && !rest_are_painted ? rest : unpainted, 0);
    return true;
}

/* "Total" in place of the type or, where there is no type, "English Total" or the like in any cell. */
static bool is_total(const Import *import, const CsvRow *row)
{
    const char *type = cell_of(import, row, TYPE);
    if (!is_blank(import, type))
        return collection_is_total(fold(import->arena, type));
    for (int i = 0; i < row->cells.count; i++) {
        const char *cell = fold(import->arena, row->cells.at[i]);
        if (collection_is_total(cell) || strstr(cell, "total"))
            return true;
    }
    return false;
}

static bool repeats_headings(const Import *import, const CsvRow *row)
{
    for (Column column = TYPE; column <= OWNED; column++)
        if (strcmp(cell_of(import, row, column), cell_of(import, &import->heading, column)) != 0)
            return false;
    return true;
}

/* Rows of one army and type are added together. */
static bool add_holding(Import *import, Holding holding, Error *error)
{
    import->sums[0] += holding.painted;
    import->sums[1] += holding.unpainted;
    const Holding *known = collection_find(import->collection, &holding);
    if (!known)
        return collection_put(import->collection, &holding, error);
    Holding sum = *known;
    sum.painted += holding.painted;
    sum.unpainted += holding.unpainted;
    if (!strstr(known->notes, holding.notes))
        sum.notes = collection_tidy(
            import->collection->arena, "With those of the same type above, the note",
            arena_format(import->arena, "%s%s%s", known->notes, *known->notes ? "; " : "", holding.notes),
            LONGEST_NOTES, error);
    return sum.notes && collection_put(import->collection, &sum, error);
}

static bool read_row(Import *import, const CsvRow *row, Error *error)
{
    int filled = 0;
    for (int i = 0; i < row->cells.count; i++) {
        if (is_blank(import, row->cells.at[i]))
            continue;
        filled++;
        if (i >= import->heading.cells.count)
            return fail(error, "It has more cells than there are headings. Put quotation marks round any text that "
                               "has the separator in it.");
    }
    if (filled == 0 || is_total(import, row) || repeats_headings(import, row))
        return true;
    Holding counted, holding;
    if (!read_counts(import, row, &counted, error))
        return false;
    const char *type = cell_of(import, row, TYPE);
    if (is_blank(import, type) && counted.painted == import->sums[0] && counted.unpainted == import->sums[1] &&
        is_blank(import, cell_of(import, row, ARMY)))
        return true;
    if (filled == 1 && counted.painted + counted.unpainted == 0) {
        warn(import, "Line %d has no units on it, and was left out.", row->line);
        return true;
    }
    if (!holding_new(import->collection->arena, cell_of(import, row, ARMY), type, cell_of(import, row, NOTES), &holding,
                     error))
        return false;
    holding.painted = counted.painted;
    holding.unpainted = counted.unpainted;
    return add_holding(import, holding, error);
}

static bool read_rows(Import *import, Error *error)
{
    bool read = true;
    Arena *lasting = import->arena;
    while (read && *import->reader.rest) {
        Arena arena = {0};
        CsvRow row;
        import->arena = &arena;
        read = csv_read_row(&import->reader, &arena, &row, error);
        if (read && !(read = read_row(import, &row, error)))
            error_prefix(error, "Line %d: ", row.line);
        import->arena = lasting;
        arena_free(&arena);
    }
    return read;
}

bool collection_read_csv(Collection *collection, const char *source, const char *bytes, size_t size, Strings *warnings,
                         Error *error)
{
    if (size > LARGEST_SPREADSHEET)
        return fail(error, "%s is larger than 1 MB, the limit for a collection.", source);
    const char *text = encoding_to_utf8(collection->arena, source, bytes, size, warnings, error);
    if (!text) {
        error_append(error, " In a spreadsheet, choose Save As, and then CSV.");
        return false;
    }
    Arena arena = {0};
    Import import = {collection, &arena, warnings};
    bool read = find_headings(&import, text, error) && check_headings(&import, error) && read_rows(&import, error);
    if (!read)
        error_prefix(error, "%s: ", source);
    arena_free(&arena);
    return read;
}

bool collection_read_file(Collection *collection, const char *source, FILE *file, Strings *warnings, Error *error)
{
    char *bytes = arena_alloc(collection->arena, LARGEST_SPREADSHEET + 1);
    size_t size = fread(bytes, 1, LARGEST_SPREADSHEET + 1, file);
    return ferror(file) ? fail(error, "Cannot read %s: %s.", source, strerror(errno))
                        : collection_read_csv(collection, source, bytes, size, warnings, error);
}

const char *collection_as_csv(const Collection *collection)
{
    Sheet sheet = {collection->arena};
    sheet_headings(&sheet, NAMES("Army", "Type", "Painted", "Unpainted", "Notes"));
    for (int i = 0; i < collection->holdings.count; i++) {
        const Holding *holding = &collection->holdings.at[i];
        sheet_row(&sheet, holding->army.text);
        sheet_add_cell(&sheet, holding->type.text);
        csv_numbers(&sheet, (double[]){holding->painted, holding->unpainted}, 2);
        sheet_add_cell(&sheet, holding->notes);
    }
    return arena_format(collection->arena, BYTE_ORDER_MARK "%s", csv_of_sheet(&sheet));
}
