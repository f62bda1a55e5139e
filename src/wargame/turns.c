#include "wargame/turns.h"

bool turns_find_entry(const Settings *settings, const State *state, int id, Muster *muster, Spot *spot)
{
    Compass edge = muster->arrival.edge == UNSAID ? battlefield_home(field_of(settings, state), roster_side(id))
                                                  : (Compass)muster->arrival.edge;
    muster->square = troops_entry(settings, state, muster->type, edge, muster->square);
    muster->facing = (int16_t)tiling_facing_for(kit_of(settings)->tiling, compass_opposite(edge));
    *spot = spot_of(muster->square);
    return muster->square != NO_CELL;
}

void turns_call_reserves(const Settings *settings, State *state, Dice *dice, Log *log)
{
    Progress *now = progress_of(state);
    int waiting = now->reserves.count;
    reserves_call(settings, state, &now->reserves, now->side, now->turn, turns_find_entry, dice, log);
    if (now->turn == 1 || now->reserves.count < waiting)
        squares_claim_all(settings, state, log);
}

void turns_open(const Settings *settings, State *state, Dice *dice, Log *log)
{
    log_event(log, RULE_TURN, progress_of(state)->side, .amount = progress_of(state)->turn);
    turns_call_reserves(settings, state, dice, log);
}

bool turns_close(const Settings *settings, State *state)
{
    const Progress *now = progress_of(state);
    Items units = units_of(settings, state);
    for (int i = 0; i < *units.count; i++)
        if (side_of(items_at(units, i)) == now->side)
            *(bool *)((char *)items_at(units, i) + kit_of(settings)->acted) = false;
    return now->side != field_of(settings, state)->defender || now->turn < squares_game(settings)->turns;
}

void turns_pass(const Settings *settings, State *state)
{
    Progress *now = progress_of(state);
    now->turn += now->side == field_of(settings, state)->defender;
    now->side = (int8_t)other_side(now->side);
}

int turns_number(const Settings *settings, const State *state)
{
    (void)settings;
    return progress_of(state)->turn;
}

const char *turns_status(Arena *arena, const Settings *settings, const State *state, bool over)
{
    const Progress *now = progress_of(state);
    return arena_format(arena, "Turn %d of %d: %s", greater(now->turn, 1), squares_game(settings)->turns,
                        over ? "over" : army_name(settings, now->side));
}
