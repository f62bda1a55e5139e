/* The words for a campaign's battles. */
#include "store/rows.h"
#include "terminal/commands.h"
#include "terminal/display.h"
#include "umpire/album.h"
#include "umpire/battle.h"
#include "umpire/casualties.h"

#include <string.h>

LineResult take_briefing(const TypedLine *line)
{
    if (!game_has_battle(line->game, line->error))
        return LINE_REFUSED;
    display_briefing(line->page, line->view);
    return LINE_SHOWN;
}

static LineResult show_armies(const TypedLine *line)
{
    const Scenario *whole = &line->game->whole;
    Sheet sheet = {line->arena};
    json_t *armies = game_armies(line->game), *units;
    const char *ids[SIDES], *troops, *example = "TYPE";
    sheet_table(&sheet, "Units");
    for (int side = 0; side < SIDES; side++) {
        ids[side] = scenario_side(whole, side).id;
        sheet_add_cell(&sheet, scenario_side(whole, side).name);
    }
    json_object_foreach (json_object_get(armies, ids[0]), troops, units) {
        sheet_row(&sheet, example = troops);
        for (int side = 0; side < SIDES; side++)
            sheet_cell(&sheet, "%d", whole_in(json_object_get(armies, ids[side]), troops));
    }
    page_sheet(line->page, &sheet);
    page_say(line->page, INK_FAINT, "To change one for this battle: army %s %s=2", ids[0], example);
    json_decref(armies);
    return LINE_ANSWERED;
}

LineResult take_army(const TypedLine *line)
{
    const Scenario *whole = &line->game->whole;
    if (!game_has_troops(line->game, line->error))
        return LINE_REFUSED;
    if (!*line->rest)
        return show_armies(line);
    size_t length = strcspn(line->rest, " :");
    const char *rest = line->rest + length + strspn(line->rest + length, " :");
    int side;
    if (!scenario_find_side(whole, arena_copy(line->arena, line->rest, length), &side, line->error))
        return LINE_REFUSED;
    const char *id = scenario_side(whole, side).id;
    json_t *armies = json_pack("{s:o}", id, read_counts(line, rest, arena_format(line->arena, "army %s TYPE=2", id)));
    bool done = armies && game_set_armies(line->game, armies, line->error);
    json_decref(armies);
    return line_played(line, done);
}

static LineResult amend_casualties(const TypedLine *line, int battle, const json_t *words)
{
    Photo place;
    if (!album_find_place(line->game, (PhotoPlace){.battle = battle}, &place, line->error) ||
        !casualties_amend(line->game, place.battle, words, line->error))
        return LINE_REFUSED;
    page_say(line->page, INK_PLAIN, "The casualties of battle %d have been noted.", battle);
    return LINE_ANSWERED;
}

LineResult take_casualties(const TypedLine *line)
{
    Game *game = line->game;
    const char *rest = line->rest, *example = scenario_side(&game->whole, 0).id;
    int battle = 0, side;
    if (!read_numbered(line->arena, &rest, "battle", &battle) && !game_has_battle(game, line->error)) {
        if (game->now.last_battle)
            error_append(line->error, " For one that is over, type \"casualties battle %d %s: ...\".",
                         game->now.house.battles, example);
        return LINE_REFUSED;
    }
    size_t length = strcspn(rest, ":=");
    if (!rest[length] || !scenario_find_side(&game->whole, arena_copy(line->arena, rest, length), &side, NULL))
        return line_refuse(line, "Name a side and what it lost, as in \"casualties %s: two units of foot\".", example);
    json_t *words = json_pack("{s:s}", scenario_side(&game->whole, side).id, rest + length + 1);
    LineResult result =
        battle ? amend_casualties(line, battle, words) : line_played(line, casualties_note(game, words, line->error));
    json_decref(words);
    return result;
}
