/* What each column of a spreadsheet holds. */
#include "collection/spreadsheet/reading.h"
#include "scenario/fold.h"

#include <string.h>

enum { MOST_ROWS_ABOVE_HEADINGS = 30, MOST_SYNONYMS = 14 };

/* If a sheet has two headings of one list, the earlier in the list is taken. The first is our own. */
static const char *const headings[NAME][MOST_SYNONYMS] = {
    [ARMY] = {"army", "side", "nation", "faction", "force"},
    [TYPE] = {"type", "unit type", "troop type", "troops", "troop", "unit", "name", "unit name"},
    [PAINTED] = {"painted", "units painted", "painted units", "finished", "done", "status", "paint status",
                 "painting status", "state", "stage", "progress"},
    [UNPAINTED] = {"unpainted", "units unpainted", "unpainted units", "not painted", "to paint", "unfinished"},
    [OWNED] = {"owned", "units", "total units", "total", "quantity", "qty", "count", "number", "amount"},
    [NOTES] = {"notes", "note", "comments", "comment", "remarks"},
    [FIGHTS_AS] = {"fights as"},
};

/* Its place in the column's list, or -1. "Painted (units)" and "Painted?" are "painted". */
static int heading_rank(const char *cell, Column column)
{
    Arena scratch = {0};
    char *bare = arena_string(&scratch, fold(&scratch, cell_quoted(&(SheetReading){.arena = &scratch}, cell)));
    bare[strcspn(bare, "(?:.*")] = '\0';
    int rank = name_find(headings[column == NAME ? TYPE : column], bare + strspn(bare, "#"));
    arena_free(&scratch);
    return rank;
}

/* Whether the row is one of headings. */
static bool place_columns(SheetReading *reading, const CsvRow *row)
{
    int *places = reading->places;
    for (Column column = 0; column < COLUMNS; column++) {
        places[column] = ABSENT;
        for (int place = 0, best = MOST_SYNONYMS; place < row->cells.count; place++) {
            bool free = *row->cells.at[place] && (column != NAME || place != places[TYPE]);
            int rank = free ? heading_rank(row->cells.at[place], column) : -1;
            if (rank >= 0 && rank < best) {
                places[column] = place;
                best = rank;
            }
        }
    }
    return places[TYPE] != ABSENT &&
           (places[PAINTED] != ABSENT || places[UNPAINTED] != ABSENT || places[OWNED] != ABSENT);
}

/* Empty cells at the end of a row, of which a spreadsheet may save thousands, do not count. */
static bool is_too_wide(const CsvRow *row)
{
    for (int place = MOST_SPREADSHEET_COLUMNS; place < row->cells.count; place++)
        if (*row->cells.at[place])
            return true;
    return false;
}

/* The separator is whichever makes a row of headings, so Excel's "sep=" line is passed over like a title. */
static bool find_headings(SheetReading *reading, const char *text, Error *error)
{
    char separators[] = ",;\t|,";
    if (strncmp(text, "sep=", 4) == 0 && text[4] >= ' ' && text[4] != '"')
        separators[4] = text[4];
    for (const char *separator = separators; *separator; separator++) {
        arena_free(reading->arena);
        reading->reader = (CsvReader){text, *separator};
        for (int rows = 0; rows < MOST_ROWS_ABOVE_HEADINGS && *reading->reader.rest &&
                           csv_read_row(&reading->reader, reading->arena, &reading->heading, NULL);
             rows++) {
            if (is_too_wide(&reading->heading))
                return fail(error, "Line %d has more than 1,000 columns, the limit for a collection.",
                            reading->heading.line);
            reading->heading.cells.count = lesser(reading->heading.cells.count, MOST_SPREADSHEET_COLUMNS);
            if (place_columns(reading, &reading->heading))
                return true;
        }
    }
    return fail(error, "It has no row of headings. It needs Type and Painted, and may have Army, Unpainted and Notes.");
}

static bool is_used(const SheetReading *reading, int place)
{
    for (Column column = 0; column < COLUMNS; column++)
        if (reading->places[column] == place)
            return true;
    return false;
}

/* What has been seen under the headings. */
typedef struct {
    int statuses[MOST_SPREADSHEET_COLUMNS], others[MOST_SPREADSHEET_COLUMNS]; /* in the columns that have no use yet */
    bool ticks, numbers;                                                      /* under Painted */
    json_t *armies;                                                           /* those named, folded */
    bool repeated;                                                            /* one of them twice */
    int blanks;                                                               /* rows with none, under one with */
    bool begins_blank;
} Survey;

static void survey_army(SheetReading *reading, const CsvRow *row, Survey *survey)
{
    const char *army = cell_of(reading, row, ARMY);
    if (!cell_is_blank(reading, army)) {
        army = fold(reading->arena, army);
        survey->repeated |= json_object_get(survey->armies, army) != NULL;
        json_object_set_new(survey->armies, army, json_true());
    } else if (cell_is_blank(reading, cell_of(reading, row, TYPE))) {
        return;
    } else if (json_object_size(survey->armies) == 0) {
        survey->begins_blank = true;
    } else if (survey->blanks++ == 0) {
        reading->sheet->first_blank_army = row->line;
    }
}

static bool survey_row(SheetReading *reading, const CsvRow *row, void *context, Error *error)
{
    (void)error;
    Survey *survey = context;
    survey_army(reading, row, survey);
    if (cell_is_blank(reading, cell_of(reading, row, TYPE)))
        return true;
    int count;
    survey->ticks |= cell_status(reading, cell_of(reading, row, PAINTED), NULL) != STATUS_NONE;
    survey->numbers |= cell_count(reading, row, PAINTED, &count, NULL) && count != ABSENT;
    for (int place = 0;
         reading->places[PAINTED] == ABSENT && place < lesser(row->cells.count, reading->heading.cells.count);
         place++) {
        bool plain;
        if (!is_used(reading, place) && !cell_is_blank(reading, row->cells.at[place]))
            ++*(cell_status(reading, row->cells.at[place], &plain) && !plain ? &survey->statuses[place]
                                                                             : &survey->others[place]);
    }
    return true;
}

/* Whatever its heading, a column that is mostly of words such as "primed" says what is painted. */
static void settle_painted(SheetReading *reading, const Survey *survey)
{
    int *places = reading->places;
    for (int place = 0;
         places[PAINTED] == ABSENT && places[UNPAINTED] == ABSENT && place < reading->heading.cells.count; place++)
        if (survey->statuses[place] > survey->others[place])
            places[PAINTED] = place;
    reading->ticked = places[PAINTED] != ABSENT && !survey->numbers && (survey->ticks || places[UNPAINTED] == ABSENT);
}

static bool has_our_headings(const SheetReading *reading)
{
    int ours = 0;
    for (Column column = 0; column < NAME; column++) {
        if (column == OWNED || (column == FIGHTS_AS && reading->places[column] == ABSENT))
            continue;
        if (heading_rank(cell_of(reading, &reading->heading, column), column) != 0)
            return false;
        ours++;
    }
    return row_filled_cells(reading, &reading->heading) == ours;
}

/* Merged cells leave each army's name once, above its other rows. One name and one blank are too little to show that.
 */
static void settle_blank_armies(SheetReading *reading, const Survey *survey)
{
    Spreadsheet *sheet = reading->sheet;
    bool merged = survey->blanks > 0 && !survey->begins_blank && !survey->repeated &&
                  survey->blanks + json_object_size(survey->armies) > 2 && !has_our_headings(reading);
    sheet->in_doubt = merged && reading->request.blank_army == BLANK_UNSAID;
    sheet->blank_army = reading->request.blank_army != BLANK_UNSAID ? reading->request.blank_army
                        : merged                                    ? BLANK_ABOVE
                                                                    : BLANK_ANY;
    if (sheet->first_blank_army && !has_our_headings(reading) && !merged && reading->request.blank_army == BLANK_UNSAID)
        reading_warn(reading, "Line %d names no army, so its units were taken to serve any.", sheet->first_blank_army);
}

static bool check_headings(SheetReading *reading, Error *error)
{
    for (int place = 0; place < reading->heading.cells.count; place++) {
        const char *cell = reading->heading.cells.at[place];
        for (Column column = 0; *cell && column < NAME; column++) {
            int rank = heading_rank(cell, column);
            if (rank >= 0 && reading->places[column] != place &&
                rank == heading_rank(cell_of(reading, &reading->heading, column), column))
                return fail(error, "Two columns are headed \"%s\". Rename one.", cell_quoted(reading, cell));
        }
        if (!is_used(reading, place) && !cell_is_blank(reading, cell))
            reading_warn(reading, "The column \"%s\" was left out.", cell_quoted(reading, cell));
    }
    return true;
}

static void explain_columns(SheetReading *reading)
{
    const char *const meanings[COLUMNS] = {
        [ARMY] = "the army",
        [TYPE] = "the type",
        [PAINTED] = !reading->ticked                   ? "how many are painted"
                    : reading->places[OWNED] == ABSENT ? "whether it is painted, with one unit to a row"
                                                       : "whether they are painted",
        [UNPAINTED] = "how many are unpainted",
        [OWNED] = "how many there are in all",
        [NOTES] = "your note",
        [FIGHTS_AS] = "how it fights",
        [NAME] = "the type instead, where the scenarios know it by that",
    };
    Arena *arena = reading->sheet->rows.arena;
    for (Column column = 0; column < COLUMNS; column++) {
        const char *heading = cell_quoted(reading, cell_of(reading, &reading->heading, column));
        if (reading->places[column] != ABSENT)
            vector_add(arena, &reading->sheet->understood,
                       arena_format(arena, "\"%s\" is %s.", heading, meanings[column]));
    }
}

bool columns_find(SheetReading *reading, const char *text, Error *error)
{
    if (!find_headings(reading, text, error))
        return false;
    Survey survey = {.armies = json_object()};
    bool sound = rows_visit(reading, survey_row, &survey, error);
    settle_painted(reading, &survey);
    sound = sound && check_headings(reading, error);
    settle_blank_armies(reading, &survey);
    json_decref(survey.armies);
    explain_columns(reading);
    Spreadsheet *sheet = reading->sheet;
    const int *places = reading->places;
    sheet->has_army = places[ARMY] != ABSENT;
    sheet->has_total = places[OWNED] != ABSENT || reading->ticked;
    sheet->has_painted = places[PAINTED] != ABSENT || (sheet->has_total && places[UNPAINTED] != ABSENT);
    sheet->has_unpainted = places[UNPAINTED] != ABSENT || (sheet->has_total && places[PAINTED] != ABSENT);
    sheet->has_notes = places[NOTES] != ABSENT;
    sheet->has_ratings = places[FIGHTS_AS] != ABSENT;
    if (!sheet->has_painted && !sheet->has_unpainted)
        reading_warn(reading,
                     "There is no column headed Painted, so the units of any new type were taken to be painted.");
    return sound;
}
