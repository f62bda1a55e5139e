#include "wargame/troops.h"

#include <string.h>

void troops_remove(Troops troops, Troop *troop)
{
    char *gap = (char *)troop, *last = (char *)troops_item(troops, --*troops.count);
    memmove(gap, gap + troops.stride, (size_t)(last - gap));
}

void troops_occupy(Troops troops, SquareSet *squares)
{
    for (int i = 0; i < *troops.count; i++)
        if (troops_item(troops, i)->square != OFF_TABLE)
            square_set_add(squares, troops_item(troops, i)->square);
}

bool troops_check_ground(const TerrainMap *terrain, const Grid *map, const Square *square, const char *who,
                         Error *error)
{
    if (!terrain_check_on(map, square, who, error))
        return false;
    const TerrainKind *ground = terrain_at(terrain, map, *square);
    return !ground->impassable || fail_at(error, square, "%s cannot be at %04d: nobody enters the %s.", who,
                                          cell_number(*square), ground->name.text);
}

bool troops_check(Troops troops, const Roster *roster, const TerrainMap *terrain, const Grid *map, SquareSet *taken,
                  Error *error)
{
    for (int i = 0; i < *troops.count; i++) {
        const Troop *troop = troops_item(troops, i);
        const char *tag = roster->tags[troop->id].text;
        if (troops_find(troops, troop->id) != troop)
            return fail(error, "There are two units with the id %s.", tag);
        if (troop->square == OFF_TABLE)
            continue;
        if (!troops_check_ground(terrain, map, &troop->square, tag, error))
            return false;
        if (square_set_has(taken, troop->square))
            return fail_at(error, &troop->square, "There is already a unit at %04d. Give %s a square of its own.",
                           cell_number(troop->square), tag);
        square_set_add(taken, troop->square);
    }
    return true;
}
