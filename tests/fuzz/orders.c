/* Any typed line is played or refused, and leaves a sound game that is saved. The first line names the scenario. A line
 * "@N" stands for the Nth order on offer, so that games get somewhere. */
#include "playing.h"
#include "umpire/seating.h"

enum { MOST_LINES = 40 };

static void play(Game *game, char *rest, Arena *arena)
{
    const char *line;
    for (int i = 0; i < MOST_LINES && (line = next_line(&rest)); i++) {
        if (line[0] == '@')
            line = offered_line(game, strtoul(line + 1, NULL, 10), arena);
        /* Nor is a line given the chance to name a file in some other folder. */
        if (!asks_for_thought(line) && !strpbrk(line, "/~"))
            type_line(game, line, arena);
    }
    if (game->now.revision > 1)
        show_game(game, arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    char *rest = arena_copy(&arena, data, size);
    ScenarioRequest request = {.name = next_line(&rest), .listed_only = true};
    Scenario scenario;
    Error error = {0};
    if (request.name && scenario_load(&request, &scenario, &error)) {
        Store *store = store_open_in_memory(&error);
        Seating seating = moment_usual_seating(&scenario);
        seating.players[0] = seating.players[1] = PLAYER_YOU;
        seating.playouts = 1;
        seating = seating_for(&scenario, seating);
        Game game;
        require(store && game_start(&game, store, &scenario, seating, 1, NULL, NULL, &error), error.message,
                request.name);
        play(&game, rest, &arena);
        game_close(&game);
        store_close(store);
    }
    arena_free(&arena);
    return 0;
}
