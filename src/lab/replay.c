#include "lab/replay.h"

bool replay_game(Game *game, Store *store, const SimPlan *plan, int64_t number, Thinking *thinking, Error *error)
{
    Scenario copy;
    if (!scenario_with_changes(plan->scenario, NULL, 0, &copy, error))
        return false;
    Seating seating = {{plan->players.at[0], plan->players.at[1]},
                       .battles = BATTLES_QUICK,
                       .playouts = plan->players.effort.playouts};
    return game_start(game, store, &copy, seating, sim_game_seed(plan->seed, number), NULL, thinking, error);
}
