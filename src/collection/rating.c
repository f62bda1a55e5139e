#include "collection/rating.h"

#include "scenario/fold.h"

#include <string.h>

bool rating_read(Arena *arena, const char *typed, Rating *rating, Error *error)
{
    int kind = -1, quality = -1;
    bool sound = true;
    const char *rest = fold(arena, typed);
    for (size_t length; sound && *(rest += strspn(rest, " ,")); rest += length) {
        length = strcspn(rest, " ,");
        const char *word = arena_copy(arena, rest, length);
        KindGuess guess = kind_guess(word);
        if (quality < 0 && name_find(quality_names, word) >= 0)
            quality = name_find(quality_names, word);
        else if (kind < 0 && guess.certain)
            kind = (int)guess.kind;
        else
            sound = false;
    }
    *rating = (Rating){greater(kind, 0), quality < 0 ? QUALITY_AVERAGE : quality};
    return (sound && kind >= 0) ||
           fail(error,
                "\"%.60s\" does not say how a unit fights. Give foot, missiles, skirmishers, horse, guns or armour, "
                "with poor or good before it if you like.",
                fold(arena, typed));
}

const char *rating_text(Arena *arena, Rating rating)
{
    return rating.quality == QUALITY_AVERAGE
               ? kind_names[rating.kind]
               : arena_format(arena, "%s %s", quality_names[rating.quality], kind_names[rating.kind]);
}

const char *rating_tidy(Arena *arena, const char *typed, Error *error)
{
    Rating rating;
    if (!*fold(arena, typed))
        return "";
    return rating_read(arena, typed, &rating, error) ? rating_text(arena, rating) : NULL;
}
