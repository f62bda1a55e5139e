/* Any bytes are either refused, adding nothing, or make a game that can be shown, played on and carried again. */
#include "playing.h"
#include "umpire/save/transfer.h"

static void play_on(Store *store, GameId id, Arena *arena)
{
    Game game;
    Error error = {0};
    require(game_open(&game, store, id, &error), "An imported game does not open.", error.message);
    show_game(&game, arena);
    const char *const lines[] = {"log", "history", "dice", "battles", "undo", NULL};
    bool thinks = game.now.seating.players[0] == PLAYER_SEARCH || game.now.seating.players[1] == PLAYER_SEARCH;
    for (size_t i = 0; !thinks && i < 2; i++)
        type_line(&game, offered_line(&game, i, arena), arena);
    for (int i = 0; !thinks && lines[i]; i++)
        type_line(&game, lines[i], arena);
    game_close(&game);
}

static void carry_again(Store *store, GameId id)
{
    Error error = {0};
    FILE *file = tmpfile();
    require(file && transfer_export(store, id, file, &error), "An imported game cannot be exported.", error.message);
    rewind(file);
    require(transfer_import(store, file, "export", &id, &error), "An export cannot be imported.", error.message);
    fclose(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    Arena arena = {0};
    Error error = {0};
    Store *store = store_open_in_memory(&error);
    FILE *file = fmemopen(arena_copy(&arena, data, size), size, "r");
    GameId id;
    if (transfer_import(store, file, "fuzz", &id, &error)) {
        play_on(store, id, &arena);
        carry_again(store, id);
    } else {
        require_refusal(&error);
        require(!store_find(store, NULL, &id, &error), "A refused import left a game behind.", "");
    }
    fclose(file);
    store_close(store);
    arena_free(&arena);
    return 0;
}
