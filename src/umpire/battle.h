/* A campaign's battles. One that is fought on the screen has its steps among the campaign's own, so that its last blow
 * and its result are saved together, and undo, history and export need know nothing of it. At a pending battle,
 * game_answer takes "quick", "screen" and "table" as well as a result. */
#pragma once

#include "players/battle.h"
#include "umpire/game.h"

/* Whether game->scenario is a battle's, and not the campaign's. */
static inline bool game_is_in_battle(const Game *game)
{
    return moment_scenario(&game->whole, &game->now) != &game->whole;
}

/* Whether a battle is pending or on the screen. If not, the error says so. */
bool game_has_battle(const Game *game, Error *error);
/* The same, and whether there are rules to say what its troops are. */
bool game_has_troops(const Game *game, Error *error);
/* How it is to be settled, so far as that is known. */
Battles game_battle_way(const Game *game);
/* Its table with the terrain diced, before anybody has decided anything: the same every time, and on the screen too.
 * There must be rules for it. */
const State *battlefield_as_diced(const Scenario *staged, const Moment *now, Arena *arena);

/* Both armies, by side and then by troop type, as counts of units. */
json_t *game_armies(const Game *game);
/* Changes the counts that an object of that form mentions. On the screen this sets the battle out afresh, and so it
 * must come before a person's first order. */
bool game_set_armies(Game *game, const json_t *armies, Error *error);

/* The battles that have been settled and not taken back, oldest first, as docs/programmers/routes.md gives them, but
 * with no photos, and with their casualties as they were first noted. */
json_t *game_past_battles(const Game *game, Error *error);
/* Whether a battle's next step is one of those that dice its terrain. A mission's has been diced already. */
bool battle_is_dicing(const Scenario *staged, const State *state);
