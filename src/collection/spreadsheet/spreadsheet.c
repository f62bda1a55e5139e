#include "collection/rating.h"
#include "collection/spreadsheet/reading.h"
#include "scenario/fold.h"
#include "scenario/yaml/encoding.h"

#include <errno.h>
#include <string.h>

const char *const blank_army_names[] = {[BLANK_ANY] = "any", [BLANK_ABOVE] = "above", NULL};

/* What carries over from one row to the next. */
typedef struct {
    int sums[2];      /* painted and unpainted */
    const char *army; /* the last that was named */
} Progress;

typedef enum { KNOWN_NOT, KNOWN_NEARLY, KNOWN_ELSEWHERE, KNOWN_IN_ITS_ARMY } Known;

/* Sets `like` to the nearest type if it is KNOWN_NEARLY: of those that are as near, one of its own army's. */
static Known how_well_known(KnownTypes types, const Holding *holding, const char **like)
{
    Known known = KNOWN_NOT;
    EACH (const KnownType, one, types)
        if (known != KNOWN_IN_ITS_ARMY && name_matches_but_for_plural(one->type.key, holding->type.key))
            known = holding_serves(holding, one->side) ? KNOWN_IN_ITS_ARMY : KNOWN_ELSEWHERE;
    if (known || !like)
        return known;
    Guess guess = {.typed = holding->type.key};
    for (int own = 1; own >= 0; own--)
        EACH (const KnownType, one, types)
            if (holding_serves(holding, one->side) == own)
                guess_offer(&guess, one->type.text);
    *like = guess.nearest;
    return guess_is_close(&guess) ? KNOWN_NEARLY : KNOWN_NOT;
}

static const char *renamed(const SheetReading *reading, const char *type)
{
    const char *from, *folded = fold(reading->arena, type);
    json_t *to;
    json_object_foreach ((json_t *)reading->request.renamed, from, to)
        if (json_is_string(to) && name_matches(fold(reading->arena, from), folded))
            return json_string_value(to);
    return type;
}

/* Where a sheet has "Archers" beside "Infantry", the name is the type that the scenarios mean. Where it has "Rupert's
 * Horse" beside "Cavalry", it is not. */
static const char *type_of(const SheetReading *reading, const CsvRow *row, const char *army)
{
    const char *type = renamed(reading, cell_of(reading, row, TYPE)),
               *name = renamed(reading, cell_of(reading, row, NAME));
    if (cell_is_blank(reading, name) || cell_is_blank(reading, type))
        return cell_is_blank(reading, name) ? type : name;
    Holding named = {fold_name(reading->arena, army), fold_name(reading->arena, name)};
    Holding typed = {named.army, fold_name(reading->arena, type)};
    Known known = how_well_known(reading->request.types, &named, NULL);
    return known && known >= how_well_known(reading->request.types, &typed, NULL) ? name : type;
}

/* Rows of one army and type are added together. */
static bool add_holding(SheetReading *reading, const char *army, const char *type, const char *notes, Holding counted,
                        Error *error)
{
    Collection *rows = &reading->sheet->rows;
    Holding holding;
    if (!holding_new(reading->arena, army, type, notes, &holding, error))
        return false;
    const Holding *known = collection_find(rows, &holding);
    if (!known && !holding_new(rows->arena, army, type, notes, &holding, error))
        return false;
    Holding sum = known ? *known : holding;
    sum.fights_as = *counted.fights_as ? counted.fights_as : sum.fights_as;
    sum.painted += counted.painted;
    sum.unpainted += counted.unpainted;
    if (!strstr(sum.notes, holding.notes))
        sum.notes =
            collection_tidy(rows->arena, "With those of the same type above, the note",
                            arena_format(reading->arena, "%s%s%s", sum.notes, *sum.notes ? "; " : "", holding.notes),
                            LONGEST_NOTES, error);
    return sum.notes && collection_put(rows, &sum, error);
}

static bool read_row(SheetReading *reading, const CsvRow *row, void *context, Error *error)
{
    Progress *progress = context;
    Holding counted;
    if (!row_counts(reading, row, &counted, error))
        return false;
    const char *army = cell_of(reading, row, ARMY);
    bool blank = cell_is_blank(reading, army), above = reading->sheet->blank_army == BLANK_ABOVE;
    if (above && !blank)
        progress->army = arena_string(reading->sheet->rows.arena, army);
    army = above ? progress->army : army;
    const char *type = type_of(reading, row, army);
    if (blank && cell_is_blank(reading, type) && counted.painted == progress->sums[0] &&
        counted.unpainted == progress->sums[1])
        return true;
    if (counted.painted + counted.unpainted == 0 &&
        cell_status(reading, cell_of(reading, row, PAINTED), NULL) == STATUS_NOT_OWNED)
        return true;
    if (counted.painted + counted.unpainted == 0 && row_filled_cells(reading, row) == 1) {
        if (blank || !above)
            reading_warn(reading, "Line %d has no units on it, and was left out.", row->line);
        return true;
    }
    if (!(counted.fights_as = rating_tidy(reading->sheet->rows.arena, cell_of(reading, row, FIGHTS_AS), error)))
        return false;
    progress->sums[0] += counted.painted;
    progress->sums[1] += counted.unpainted;
    return add_holding(reading, army, type, cell_of(reading, row, NOTES), counted, error);
}

static void find_near_misses(Spreadsheet *sheet, KnownTypes types)
{
    EACH (const Holding, holding, sheet->rows.holdings) {
        NearMiss miss = {holding->type.text};
        bool fresh = true;
        EACH (const NearMiss, found, sheet->near_misses)
            fresh &= !name_matches(found->type, miss.type);
        if (fresh && how_well_known(types, holding, &miss.like) == KNOWN_NEARLY)
            vector_add(sheet->rows.arena, &sheet->near_misses, miss);
    }
}

bool spreadsheet_read(Spreadsheet *sheet, SpreadsheetRequest request, const char *bytes, size_t size, Error *error)
{
    if (size > LARGEST_SPREADSHEET)
        return fail(error, "%s is larger than 1 MB, the limit for a collection.", request.source);
    const char *text = encoding_to_utf8(sheet->rows.arena, request.source, bytes, size, &sheet->warnings, error);
    if (!text) {
        error_append(error, " In a spreadsheet, choose Save As, and then CSV.");
        return false;
    }
    Arena arena = {0};
    SheetReading reading = {sheet, request, &arena};
    bool read = columns_find(&reading, text, error) && rows_visit(&reading, read_row, &(Progress){.army = ""}, error);
    if (read)
        find_near_misses(sheet, request.types);
    else
        error_prefix(error, "%s: ", request.source);
    arena_free(&arena);
    return read;
}

bool spreadsheet_read_file(Spreadsheet *sheet, SpreadsheetRequest request, FILE *file, Error *error)
{
    char *bytes = arena_alloc(sheet->rows.arena, LARGEST_SPREADSHEET + 1);
    size_t size = fread(bytes, 1, LARGEST_SPREADSHEET + 1, file);
    return ferror(file) ? fail(error, "Cannot read %s: %s.", request.source, strerror(errno))
                        : spreadsheet_read(sheet, request, bytes, size, error);
}
