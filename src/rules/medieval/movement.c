/* Movement: orthogonal steps, one unit to a square, and no passing through another. */
#include "rules/medieval/medieval.h"

void medieval_survey(const Settings *rules, const State *state, Survey *survey)
{
    terrain_obstacles(&rules->game.ground, &state->field.map, &survey->ground);
    survey->barred = survey->ground.impassable;
    troops_occupy(ITEMS(state->units), &survey->barred);
}

void medieval_reach(const Settings *rules, const State *state, const Survey *survey, const Unit *unit, Reach *reach)
{
    reach_find(&state->field.map, unit->square, type_of(rules, unit)->speed, &survey->barred, &survey->ground.stops,
               reach);
}

/* An attack is a move whose last step would be into the target's square. */
Square medieval_contact(const Settings *rules, const Survey *survey, const Reach *reach, const Unit *unit,
                        const Unit *target)
{
    for (int i = 0; i < reach->count && reach->at[i].steps < type_of(rules, unit)->speed; i++) {
        Square from = reach->at[i].square;
        if (square_distance(from, target->square) == 1 && (i == 0 || !square_set_has(&survey->ground.stops, from)))
            return from;
    }
    return NO_CELL;
}

void medieval_move(const Settings *rules, State *state, Unit *unit, Square to, Log *log)
{
    Square from = unit->square;
    unit->square = to;
    log_event(log, ground_at(rules, state, to)->crossing ? RULE_CROSSING : RULE_MOVE, side_of(unit), piece_of(unit),
              .from = spot_of(from), .place = spot_of(to), .need = type_of(rules, unit)->move);
}

/* Straight back is best, and then the way nearest home. Nobody falls back towards the enemy's edge unless driven. */
static Square way_back(const Settings *rules, const State *state, const Unit *unit, Square threat)
{
    const Battlefield *field = &state->field;
    int depth = battlefield_depth(field, side_of(unit), unit->square), most = 0;
    Square best = NO_CELL;
    for (Compass side = 0; side < COMPASS_POINTS; side++) {
        Square to = square_across(&field->map, unit->square, side);
        if (to == NO_CELL || ground_at(rules, state, to)->kind.impassable || unit_at(state, to))
            continue;
        int homeward = depth - battlefield_depth(field, side_of(unit), to);
        if (threat == NO_CELL ? homeward < 0 : square_distance(to, threat) < square_distance(unit->square, threat))
            continue;
        int worth = 3 + 2 * homeward + (threat != NO_CELL && to - unit->square == unit->square - threat);
        if (worth > most) {
            most = worth;
            best = to;
        }
    }
    return best;
}

void medieval_fall_back(const Settings *rules, State *state, Unit *unit, Square threat, Log *log)
{
    Square from = unit->square, to = way_back(rules, state, unit, threat);
    if (to != NO_CELL) {
        unit->square = to;
        log_event(log, RULE_FALL_BACK, side_of(unit), piece_of(unit), .from = spot_of(from), .place = spot_of(to));
        return;
    }
    int losses = lesser(rules->trapped_losses, unit->figures);
    unit->figures -= losses;
    log_event(log, RULE_TRAPPED, side_of(unit), piece_of(unit), .place = spot_of(from), .amount = losses);
}
