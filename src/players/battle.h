/* A campaign's pending battle, set out under the rules that fight it, and fought unseen.
 *
 * A battle has dice of its own, which come from the campaign's stream of battles. So its terrain is the same however it
 * is settled, and fighting it leaves the campaign's dice as a typed result would. */
#pragma once

#include "players/player.h"

/* The streams of the battle that is pending, or that comes next. */
Streams battle_streams(const Streams *campaign);
/* That battle. `streams` are the campaign's. */
Battle battle_pending(const RuleSet *rules, const Settings *settings, const State *state, const Streams *streams,
                      Arena *arena);
/* Whether a scenario has all the troops that a battle counts by. */
bool battle_suits(const Battle *battle, const Scenario *scenario);
/* Of one that is over, with what became of each unit. */
BattleReport battle_report(const RuleSet *rules, const Settings *settings, const State *state);
/* Finds the campaign's own order for settling the pending battle at once, if it lists one. */
bool battle_own_quick(const RuleSet *rules, const Settings *settings, const State *state, Order *order);
/* Plays a battle on with drill on both sides, and ends its Play. One that will not end is a draw. `log` may be null. */
BattleReport battle_fight_unseen(Play battle, Streams streams, Log *log);
/* The order that settles the pending battle at once: the campaign's own, or else the result of fighting it unseen,
 * whose losses it notes in the campaign's position. `altered` may be null, or the battle with other armies than the
 * campaign gave it. `log`, for the battle, may be null.
 */
Order battle_quick(const Play *campaign, const Streams *streams, const Battle *altered, Log *log);

/* Once a battle has been settled, in whatever way: the next has other dice. */
static inline void battle_move_on(Streams *campaign)
{
    random_next(&campaign->battles);
}
