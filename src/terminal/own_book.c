/* A battle under the player's own book. */
#include "umpire/own_book.h"

#include "terminal/commands.h"

#include <string.h>

LineResult take_book(const TypedLine *line)
{
    if (!*line->rest)
        return line_played(line, game_answer(line->game, "book", line->error));
    const char *home = store_home(line->game->store);
    Scenario book;
    if (!scenario_load(&(ScenarioRequest){line->rest, home ? arena_format(line->arena, "%s/scenarios", home) : NULL,
                                          .listed_only = true},
                       &book, line->error))
        return LINE_REFUSED;
    bool begun = game_fight_by_book(line->game, &book, line->error);
    scenario_free(&book);
    return line_played(line, begun);
}

LineResult take_marker(const TypedLine *line)
{
    size_t length = strcspn(line->rest, ":");
    const char *effect = line->rest + length;
    effect += strspn(effect, ": ");
    if (length == 0 || (*effect && !name_matches(effect, "halts")))
        return line_refuse(
            line, "Type \"marker blown\" or, for one that keeps a unit from acting, \"marker pinned: halts\".");
    return line_played(line,
                       game_add_marker(line->game, arena_copy(line->arena, line->rest, length), *effect, line->error));
}
