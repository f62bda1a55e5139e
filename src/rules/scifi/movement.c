/* Movement: orthogonal steps, with room in each square for one unit on the ground and one in the air. */
#include "rules/scifi/scifi.h"

void scifi_barred(const Settings *rules, const State *state, const Unit *unit, SquareSet *barred)
{
    bool airborne = flies(rules, unit);
    *barred = airborne ? (SquareSet){{0}} : rules->obstacles.impassable;
    for (int i = 0; i < state->units.count; i++) {
        const Unit *other = &state->units.at[i];
        if (on_table(other) && flies(rules, other) == airborne)
            square_set_add(barred, other->square);
    }
}

bool scifi_stops(const Settings *rules, const Unit *unit, Square square)
{
    return type_of(rules, unit)->movement == GAIT_WALKS && ground_at(rules, square)->kind.stops;
}

void scifi_reach(const Settings *rules, const State *state, const Unit *unit, int moves, Reach *reach)
{
    SquareSet barred;
    scifi_barred(rules, state, unit, &barred);
    const UnitType *type = type_of(rules, unit);
    reach_find(&rules->game.field.map, unit->square, moves * type->speed, &barred,
               type->movement == GAIT_WALKS ? &rules->obstacles.stops : NULL, reach);
}

bool scifi_can_move(const Settings *rules, const State *state)
{
    const Unit *unit = active_unit(state);
    if (unit->pinned || state->activation.halted || scifi_moves_left(rules, state) == 0)
        return false;
    SquareSet barred;
    scifi_barred(rules, state, unit, &barred);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        Square to = square_across(&rules->game.field.map, unit->square, side);
        if (to != NO_CELL && !square_set_has(&barred, to))
            return true;
    }
    return false;
}

/* The rule that has most to say about a move. */
static int rule_of_move(const Settings *rules, const Unit *unit, const Stride *move)
{
    if (flies(rules, unit))
        return RULE_FLIGHT;
    if (ground_at(rules, move->square)->kind.stops)
        return scifi_stops(rules, unit, move->square) ? RULE_TERRAIN_STOPS : RULE_TERRAIN_IGNORED;
    return move->steps > 1 ? RULE_FAST_MOVE : RULE_MOVE;
}

void scifi_go_on(const Settings *rules, State *state, Log *log)
{
    Activation *now = &state->activation;
    Unit *unit = active_unit(state);
    Reach reach;
    scifi_reach(rules, state, unit, unit->pinned || now->halted ? 0 : scifi_moves_left(rules, state), &reach);
    const Stride *end = reach_stride_to(&reach, now->heading);
    const Stride *move = end ? reach_part_way(&reach, end, type_of(rules, unit)->speed) : NULL;
    if (move == end)
        now->heading = NO_CELL;
    if (!move)
        return;
    scifi_spend_move(state);
    unit->square = move->square;
    now->halted = scifi_stops(rules, unit, unit->square);
    log_event(log, rule_of_move(rules, unit, move), state->now.side, piece_of(unit),
              .from = spot_of(reach.at[0].square), .place = spot_of(unit->square), .amount = move->steps);
    squares_claim(rules, state, unit, log);
}
