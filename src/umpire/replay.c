#include "umpire/replay.h"

#include "store/transfer.h"

#include <errno.h>
#include <string.h>

bool replay_game(Game *game, Store *store, const SimPlan *plan, int64_t number, Thinking *thinking, Error *error)
{
    Scenario copy;
    if (!scenario_with_changes(plan->scenario, NULL, 0, &copy, error))
        return false;
    Seating seating = {{plan->players.at[0], plan->players.at[1]},
                       .battles = BATTLES_QUICK,
                       .playouts = plan->players.effort.playouts};
    return game_start(game, store, &copy, seating, sim_game_seed(plan->seed, number), thinking, error);
}

bool replay_keep(Store *from, GameId game, Store *to, GameId *copy, Error *error)
{
    FILE *file = tmpfile();
    if (!file)
        return fail_system(error, "Cannot make a temporary file for the game: %s.", strerror(errno));
    bool exported = transfer_export(from, game, file, error);
    rewind(file);
    bool kept = exported && transfer_import(to, file, "The game", copy, error);
    fclose(file);
    return kept;
}
