/* Movement: orthogonal steps, with room in each square for one unit on the ground and one in the air. */
#include "rules/scifi/scifi.h"

void scifi_barred(const Settings *rules, const State *state, const Unit *unit, SquareSet *barred)
{
    bool airborne = flies(rules, unit);
    *barred = airborne ? (SquareSet){{0}} : rules->impassable;
    for (int i = 0; i < state->units.count; i++) {
        const Unit *other = &state->units.at[i];
        if (on_table(other) && flies(rules, other) == airborne)
            square_set_add(barred, other->square);
    }
}

bool scifi_stops(const Settings *rules, const Unit *unit, Square square)
{
    return type_of(rules, unit)->movement == GAIT_WALKS && ground_at(rules, square)->stops;
}

void scifi_reach(const Settings *rules, const State *state, const Unit *unit, int moves, Reach *reach)
{
    SquareSet barred;
    scifi_barred(rules, state, unit, &barred);
    int most_steps = moves * type_of(rules, unit)->speed;
    reach->at[0] = (Stride){unit->square};
    reach->count = 1;
    for (int i = 0; i < reach->count && reach->at[i].steps < most_steps; i++) {
        Stride from = reach->at[i];
        if (i > 0 && scifi_stops(rules, unit, from.square))
            continue;
        for (Compass side = 0; side < COMPASS_POINTS; side++) {
            Square to = square_across(&rules->map, from.square, side);
            if (to == NO_CELL || square_set_has(&barred, to))
                continue;
            square_set_add(&barred, to);
            reach->at[reach->count++] = (Stride){to, from.steps + 1, i};
        }
    }
}

const Stride *scifi_stride_to(const Reach *reach, Square square)
{
    for (int i = 1; i < reach->count; i++)
        if (reach->at[i].square == square)
            return &reach->at[i];
    return NULL;
}

const Stride *scifi_first_move(const Reach *reach, const Stride *end, int speed)
{
    while (end->steps > speed)
        end = &reach->at[end->previous];
    return end;
}

bool scifi_can_move(const Settings *rules, const State *state)
{
    const Unit *unit = active_unit(state);
    if (unit->pinned || state->activation.halted || scifi_moves_left(rules, state) == 0)
        return false;
    SquareSet barred;
    scifi_barred(rules, state, unit, &barred);
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        Square to = square_across(&rules->map, unit->square, side);
        if (to != NO_CELL && !square_set_has(&barred, to))
            return true;
    }
    return false;
}

void scifi_claim(const Settings *rules, State *state, const Unit *unit, Log *log)
{
    if (flies(rules, unit))
        return;
    int objective = objectives_claim(&rules->objectives, &state->holders, unit->square, side_of(unit));
    if (objective != NO_OBJECTIVE)
        log_event(log, RULE_OBJECTIVE, side_of(unit), piece_of(unit), .place = spot_of(unit->square),
                  .amount = objective);
}

/* The rule that has most to say about a move. */
static int rule_of_move(const Settings *rules, const Unit *unit, const Stride *move)
{
    if (flies(rules, unit))
        return RULE_FLIGHT;
    if (ground_at(rules, move->square)->stops)
        return scifi_stops(rules, unit, move->square) ? RULE_TERRAIN_STOPS : RULE_TERRAIN_IGNORED;
    return move->steps > 1 ? RULE_FAST_MOVE : RULE_MOVE;
}

void scifi_go_on(const Settings *rules, State *state, Log *log)
{
    Activation *now = &state->activation;
    Unit *unit = active_unit(state);
    Reach reach;
    scifi_reach(rules, state, unit, unit->pinned || now->halted ? 0 : scifi_moves_left(rules, state), &reach);
    const Stride *end = scifi_stride_to(&reach, now->heading);
    const Stride *move = end ? scifi_first_move(&reach, end, type_of(rules, unit)->speed) : NULL;
    if (move == end)
        now->heading = NO_CELL;
    if (!move)
        return;
    scifi_spend_move(state);
    unit->square = move->square;
    now->halted = scifi_stops(rules, unit, unit->square);
    log_event(log, rule_of_move(rules, unit, move), state->side, piece_of(unit), .from = spot_of(reach.at[0].square),
              .place = spot_of(unit->square), .amount = move->steps);
    scifi_claim(rules, state, unit, log);
}
