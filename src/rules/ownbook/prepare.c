/* Between the book's own distances and those of the sketch. */
#include "rules/ownbook/ownbook.h"

#include <stdio.h>

enum { HUNDREDTHS_OF_A_CM_AN_INCH = 254 };

/* The width of a cell, in thousandths of the book's measure. */
static int cell_measure(const Settings *rules)
{
    int square = rules->game.table.square;
    return rules->measure == IN_INCHES        ? square * 1000 / INCH
           : rules->measure == IN_CENTIMETRES ? square * HUNDREDTHS_OF_A_CM_AN_INCH * 10 / INCH
                                              : 1000;
}

static int on_sketch(const Settings *rules, int tenths)
{
    return (tenths * (1000 / TENTHS) * CELL_WIDTH + cell_measure(rules) / 2) / cell_measure(rules);
}

const char *ownbook_distance_text(Arena *arena, const Settings *rules, int tenths)
{
    static const char *const nouns[][2] = {
        [IN_INCHES] = {"inch", "inches"},
        [IN_CENTIMETRES] = {"cm", "cm"},
    };
    const char *noun = counts_cells(rules) ? tiling_cell_noun(kit_of(rules)->tiling, tenths != TENTHS)
                                           : nouns[rules->measure][tenths != TENTHS];
    return tenths % TENTHS ? arena_format(arena, "%d.%d %s", tenths / TENTHS, tenths % TENTHS, noun)
                           : arena_format(arena, "%d %s", tenths / TENTHS, noun);
}

/* Rounded down, but for a hair, so that it is never more than the book allows. */
const char *ownbook_length_text(Arena *arena, const Settings *rules, int length)
{
    int whole = (int)(((int64_t)length + 1) * cell_measure(rules) / CELL_WIDTH / 1000);
    return ownbook_distance_text(arena, rules, TENTHS * greater(whole, 1));
}

bool ownbook_prepare(Settings *rules, Arena *arena, Error *error)
{
    EACH (TroopType, type, rules->types) {
        const Profile *usual = &rules->kinds[type->kind], *own = &type->own;
        type->profile = (Profile){(int16_t)(own->move == UNSAID ? usual->move : own->move),
                                  (int16_t)(own->range == UNSAID ? usual->range : own->range),
                                  (int8_t)(own->hits == UNSAID ? usual->hits : own->hits)};
        type->pace = lesser(on_sketch(rules, type->profile.move), GRID_MOST * CELL_WIDTH);
        type->reach = lesser(on_sketch(rules, type->profile.range), 2 * GRID_MOST * CELL_WIDTH);
        if (type->kind == KIND_SKIRMISHERS)
            rules->game.footings[type - rules->types.at] = FOOTING_SKIRMISHES;
    }
    for (int several = 0; several < 2; several++) {
        const char *noun = tiling_cell_noun(rules->hexes ? TILING_HEXES : TILING_SQUARES, several);
        snprintf(rules->cell_names[several], sizeof rules->cell_names[several],
                 counts_cells(rules) ? "%s" : "%s of %d %s", noun, (cell_measure(rules) + 500) / 1000,
                 rules->measure == IN_INCHES ? "inches" : "cm");
    }
    return squares_prepare(rules, rules->hexes ? &ownbook_kit_of_hexes : &ownbook_kit_of_squares, arena, error);
}
