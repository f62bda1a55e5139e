#include "print/print.h"

#include "cards/showing.h"
#include "players/player.h"
#include "scenario/cards/cards.h"
#include "scenario/fold.h"

#include <string.h>

const char *const print_part_names[] = {[PRINT_SHEET] = "sheet",
                                        [PRINT_MAP] = "map",
                                        [PRINT_COUNTERS] = "counters",
                                        [PRINT_CARDS] = "cards",
                                        [PRINT_ROSTER] = "roster",
                                        [PRINT_BRIEFING] = "briefing",
                                        NULL};

/* With its kit, every part that it has, and the usual scale. */
static Printing filled_in(Printing printing)
{
    Scene *scene = &printing.scene;
    Kit *kit = &printing.kit;
    kit->arena = printing.arena;
    if (printing.played->rules->kit)
        printing.played->rules->kit(printing.played->settings, kit);
    house_mark_pieces(NULL, printing.played, scene);
    for (int marker = MARKER_OWN; marker < MARKERS; marker++)
        kit->markers[marker] = scene->marker_called[marker] ? clamp(scene->pieces.count / 2, 4, 16) : 0;
    EACH (ScenePiece, piece, scene->pieces)
        piece->active = false;
    bool board = scene->board != BOARD_NONE, pieces = scene->pieces.count > 0;
    const bool has[PRINT_PARTS] = {[PRINT_SHEET] = true,
                                   [PRINT_MAP] = board,
                                   [PRINT_COUNTERS] = board && (pieces || kit->counters.count > 0),
                                   [PRINT_CARDS] = kit->deck.count + cards_count_all(printing.scenario) > 0,
                                   [PRINT_ROSTER] = pieces || kit->tracks.count > 0};
    for (int part = 0; part < PRINT_PARTS; part++)
        printing.parts |= (unsigned)has[part] << part;
    if (board)
        printing.tiling = tiling_usual(scene);
    return printing;
}

Printing print_scenario(Arena *arena, const Scenario *scenario, uint64_t seed)
{
    const State *state = player_first_sight(scenario->rules, scenario->settings, seed, arena);
    return filled_in((Printing){arena, scenario->title, scenario, scenario,
                                .scene = rule_set_scene(scenario->rules, scenario->settings, state, arena),
                                .opening = scenario->rules->campaign ? NULL : state});
}

Printing print_game(const View *view)
{
    const Game *game = view->game;
    return filled_in((Printing){view->arena, game_title(game), &game->whole, &game->scenario, game, *view_scene(view)});
}

static bool choose_parts(Printing *printing, const char *list, Error *error)
{
    unsigned chosen = 0;
    for (size_t length; *(list += strspn(list, ", ")); list += length) {
        length = strcspn(list, ", ");
        int part;
        if (!name_choose(print_part_names, fold(printing->arena, arena_copy(printing->arena, list, length)),
                         "a part to print", &part, error))
            return false;
        if (part == PRINT_BRIEFING ? !printing->opening || printing->scene.board == BOARD_NONE
                                   : !(printing->parts >> part & 1))
            return fail(error, "%s has no %s to print.", printing->title, print_part_names[part]);
        chosen |= 1U << part;
    }
    printing->parts = chosen;
    return chosen || fail(error, "Choose at least one part to print.");
}

bool print_choose(Printing *printing, const char *parts, const char *scale, Error *error)
{
    if (parts && !choose_parts(printing, parts, error))
        return false;
    if (scale && printing->scene.board == BOARD_NONE)
        return fail(error, "%s has no map, so it needs no scale.", printing->title);
    return !scale || tiling_read(&printing->scene, fold(printing->arena, scale), &printing->tiling, error);
}
