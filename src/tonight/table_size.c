#include "tonight/table_size.h"

#include "board/point.h"
#include "scenario/fold.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_COLUMNS = 9, LEAST_ROWS = 8, MOST_IN_FEET = 16, LONGEST_TABLE = 10000 /* inches */ };

static const struct {
    const char *word;
    double inches;
} measures[] = {{"feet", 12}, {"foot", 12}, {"ft", 12},       {"'", 12},        {"inches", 1},   {"inch", 1},
                {"in", 1},    {"\"", 1},    {"cm", 1 / 2.54}, {"mm", 1 / 25.4}, {"m", 1 / .0254}};

/* `inches` is left as it is if no measure follows. */
static bool scan_length(const char **text, double *length, double *inches)
{
    size_t digits = strspn(*text, "0123456789.");
    char number[16];
    snprintf(number, sizeof number, "%.*s", (int)digits, *text);
    char *end;
    *length = strtod(number, &end);
    if (digits == 0 || *end || digits >= sizeof number)
        return false;
    *text += digits + strspn(*text + digits, " ");
    for (int i = 0; i < COUNT_OF(measures); i++) {
        if (strncmp(*text, measures[i].word, strlen(measures[i].word)) == 0) {
            *inches = measures[i].inches;
            *text += strlen(measures[i].word);
            break;
        }
    }
    *text += strspn(*text, " ");
    return true;
}

static bool scan_by(const char **text)
{
    static const char *const words[] = {"x", "by", "*", "×"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strncmp(*text, words[i], strlen(words[i])) == 0) {
            *text += strlen(words[i]);
            *text += strspn(*text, " ");
            return true;
        }
    }
    return false;
}

static bool read_lengths(Arena *arena, const char *typed, TableSize *table, Error *error)
{
    char *folded = fold(arena, typed);
    for (char *comma = folded; (comma = strchr(comma, ','));)
        *comma = '.';
    const char *rest = folded;
    double lengths[2], inches[2] = {0};
    if (!scan_length(&rest, &lengths[0], &inches[0]) || !scan_by(&rest) ||
        !scan_length(&rest, &lengths[1], &inches[1]) || *rest)
        return fail(error, "\"%.60s\" is not the size of a table. Write it as 6x4, in feet, or as 120x90 cm.",
                    fold(arena, typed));
    bool unsaid = inches[0] == 0 && inches[1] == 0;
    if (unsaid && (lengths[0] > MOST_IN_FEET || lengths[1] > MOST_IN_FEET))
        return fail(error, "Is that table in inches or centimetres? Write it as %.30s in, or %.30s cm.", folded,
                    folded);
    int tenths[2];
    for (int i = 0; i < 2; i++) {
        double length = lengths[i] * (unsaid ? 12 : inches[i] > 0 ? inches[i] : inches[!i]);
        tenths[i] = (int)((length < LONGEST_TABLE ? length : LONGEST_TABLE) * INCH + 0.5);
    }
    *table = (TableSize){greater(tenths[0], tenths[1]), lesser(tenths[0], tenths[1])};
    return true;
}

/* The largest cells that give room to manoeuvre. A table that is larger still is not all used. A column of hexes is 87%
 * as wide as a hex, and every other column is half a hex lower. */
bool table_size_read(Arena *arena, const char *typed, bool hexes, TableSize *table, Error *error)
{
    static const int squares[] = {60, 50, 40, 30, 25, 20};
    if (!read_lengths(arena, typed, table, error))
        return false;
    for (int i = 0; i < COUNT_OF(squares); i++) {
        int square = table->square = squares[i];
        table->columns =
            hexes ? lesser((100 * table->width - 29 * square) / (87 * square), 13) : lesser(table->width / square, 16);
        table->rows = hexes ? lesser((table->depth - square / 2) / square, 9) : lesser(table->depth / square, 12);
        if (table->columns >= LEAST_COLUMNS && table->rows >= LEAST_ROWS)
            return true;
    }
    return fail(error,
                "A table of %d by %d inches is too small for two armies to manoeuvre on. One of 18 by 17 inches, or 46 "
                "by 44 cm, would do.",
                (table->width + INCH / 2) / INCH, (table->depth + INCH / 2) / INCH);
}
