#include "view/endings.h"

#include "store/rows.h"
#include "view/view.h"

static void complete(Store *store, json_t *listed)
{
    Arena arena = {0};
    Game game;
    GameId id;
    Error error;
    const char *ending = "Over.";
    if (store_find(store, text_in(listed, "game"), &id, &error) && game_open(&game, store, id, &error)) {
        ending = arena_string(&arena, view_whole_scene(view_at_table(&game, &arena)).prompt);
        game_close(&game);
    }
    json_object_set_new(listed, "ending", json_string(ending));
    arena_free(&arena);
}

void endings_complete(Store *store, json_t *games)
{
    EACH_ROW (listed, games)
        if (json_is_object(json_object_get(listed, "result")) && !*text_in(listed, "ending"))
            complete(store, (json_t *)listed);
}
