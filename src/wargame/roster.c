#include "wargame/roster.h"

#include <string.h>

/* The first letter of a name, leaving out "the", or 0 if it has none in the Latin alphabet. */
static char initial(const Name *name)
{
    const char *key = name->key + (strncmp(name->key, "the-", 4) == 0 ? 4 : 0);
    return key[0] >= 'a' && key[0] <= 'z' ? key[0] : '\0';
}

Roster *roster_new(Arena *arena, const Name *first_side, const Name *second_side)
{
    Roster *roster = arena_alloc(arena, sizeof *roster);
    char letters[SIDES] = {initial(first_side), initial(second_side)};
    if (!letters[0] || !letters[1] || letters[0] == letters[1]) {
        letters[0] = 'a';
        letters[1] = 'b';
    }
    for (int id = 0; id < ROSTER_IDS; id++) {
        char letter = letters[roster_side(id)];
        int number = id % MOST_UNITS + 1;
        roster->tags[id] = (Name){arena_format(arena, "%c%d", letter - 'a' + 'A', number),
                                  arena_format(arena, "%c%d", letter, number)};
        roster->aliases[id] = roster->tags[id];
    }
    return roster;
}

void roster_enlist(Roster *roster, int id, Name name)
{
    roster->aliases[id] = name;
    for (int other = 0; other < ROSTER_IDS; other++) {
        if (roster->names[other].text && name_matches(roster->names[other].key, name.key)) {
            roster->aliases[other] = roster->tags[other];
            roster->aliases[id] = roster->tags[id];
        }
    }
    roster->names[id] = name;
}

const char *roster_title(Arena *arena, const Roster *roster, int id)
{
    return arena_format(arena, "%s (%s)", roster->names[id].text, roster->tags[id].text);
}
