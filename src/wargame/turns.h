/* The turns of a battle on squares. In each, the attacker goes first and then the Battlefield's defender. */
#pragma once

#include "wargame/concession.h"
#include "wargame/squares.h"

/* For the rules sheet: what turns_open does for reserves. */
#define AS_TURN_OPENS "as their turn opens, and act at once"

/* An Entrance, which faces it into the table. */
bool turns_find_entry(const Settings *settings, const State *state, int id, Muster *muster, Spot *spot);
/* Announces a side's turn, and brings on its reserves. */
void turns_open(const Settings *settings, State *state, Dice *dice, Log *log);
/* The same, with no announcement. */
void turns_call_reserves(const Settings *settings, State *state, Dice *dice, Log *log);
/* Clears the side's marks of having acted. Returns false if that was the last turn of the battle. */
bool turns_close(const Settings *settings, State *state);
/* Hands the turn to the other side. */
void turns_pass(const Settings *settings, State *state);
/* RuleSet.turn. */
int turns_number(const Settings *settings, const State *state);
/* "Turn 3 of 15: French". */
const char *turns_status(Arena *arena, const Settings *settings, const State *state, bool over);

static inline bool is_conceded(const State *state)
{
    return progress_of(state)->conceded != NO_SIDE;
}
