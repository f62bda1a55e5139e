/* A collection as people keep one in a spreadsheet. Reading forgives what spreadsheets and their owners do, but guesses
 * at no number. */
#pragma once

#include "collection/catalogue.h"
#include "collection/collection.h"

#include <stdio.h>

enum { LARGEST_SPREADSHEET = 1 << 20, MOST_SPREADSHEET_COLUMNS = 1000 };

/* What an empty cell under Army means. In a sheet whose cells were merged, it is the army above. */
typedef enum { BLANK_ANY, BLANK_ABOVE, BLANK_UNSAID } BlankArmy;

/* Indexed by BlankArmy, but for the last. Ends with null. */
extern const char *const blank_army_names[];

typedef struct {
    const char *source; /* the file, for messages */
    KnownTypes types;   /* to tell a column of types from one of names, and to find near misses */
    BlankArmy blank_army;
    const json_t *renamed; /* the type to count each of some of the file's as; may be null */
} SpreadsheetRequest;

/* A type that no scenario has, and the one that it nearly matches. */
typedef struct {
    const char *type, *like;
} NearMiss;

/* Starts as {{arena}}. */
typedef struct {
    Collection rows;
    /* What it says nothing of is not to be changed. With only `has_total`, every unit is counted as painted. */
    bool has_army, has_painted, has_unpainted, has_total, has_notes, has_ratings;
    Strings understood; /* how it was read, in sentences */
    Strings warnings;
    VECTOR(NearMiss) near_misses;
    int first_blank_army; /* the line of the first that is under a named one; 0 for none */
    BlankArmy blank_army; /* as it was taken */
    bool in_doubt;        /* that was a guess, and the player must be asked */
} Spreadsheet;

/* The bytes of a file, in any usual encoding. */
bool spreadsheet_read(Spreadsheet *sheet, SpreadsheetRequest request, const char *bytes, size_t size, Error *error);
bool spreadsheet_read_file(Spreadsheet *sheet, SpreadsheetRequest request, FILE *file, Error *error);
