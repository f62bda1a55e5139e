/* Falling back: where a unit can go, a cell at a time, and taking it there. */
#include "rules/book/words/words.h"

typedef struct {
    Context *context;
    const Step *step;
    const Unit *unit;
    Cell threat; /* what it falls back from, or NO_CELL */
    int forward; /* its side's */
} Flight;

static bool is_open(const Flight *flight, Cell cell)
{
    Context *context = flight->context;
    if (cell == NO_CELL || !can_enter(context->rules, context->state, flight->unit, cell) ||
        unit_at(context->state, cell))
        return false;
    if (!flight->step->condition)
        return true;
    int role = context->rules->book->phrases.at[flight->step->piece].who;
    const Unit *imagined = context->imagined;
    Unit there = *flight->unit;
    there.square = cell;
    context->units[role] = context->imagined = &there;
    bool fits = value_in(context, flight->step->condition);
    context->units[role] = flight->unit;
    context->imagined = imagined;
    return fits;
}

static int depth_of(const Flight *flight, Cell cell)
{
    return tiling_ahead(tiling_of(flight->context->rules), flight->unit->square, flight->forward, cell);
}

/* With no facing, a unit's back is to whatever it falls back from. */
static Cell cell_behind(const Flight *flight, Cell from)
{
    const Settings *rules = flight->context->rules;
    const State *state = flight->context->state;
    int facing = flight->forward;
    if (rules->book->has_facing)
        facing = facing_of(rules, state, flight->unit);
    else if (flight->threat != NO_CELL)
        facing = tiling_facing_towards(tiling_of(rules), flight->unit->square, flight->threat, facing);
    return tiling_step(tiling_of(rules), &state->field.map, from, tiling_opposite(tiling_of(rules), facing));
}

static bool leads_on(const Flight *flight, Cell from, Cell to)
{
    const Settings *rules = flight->context->rules;
    Way way = flight->step->manner & ~WAY_PICKED;
    int came_by = flight->context->scope.values[VALUE_CAME_BY];
    if (way == WAY_AS_IT_CAME && from == flight->unit->square && came_by != NO_CELL &&
        flight->unit == flight->context->units[THE_UNIT])
        return to == came_by;
    if (way == WAY_STRAIGHT_BACK || way == WAY_AS_IT_CAME)
        return to == cell_behind(flight, from);
    if (way == WAY_HOMEWARD || flight->threat == NO_CELL)
        return depth_of(flight, to) < depth_of(flight, from);
    return distance_between(rules, to, flight->threat) > distance_between(rules, from, flight->threat);
}

/* The farthest from any enemy, and then the nearest home. */
static int merit_of(const Flight *flight, Cell cell)
{
    int gap = FAR_OFF;
    EACH (const Unit, other, flight->context->state->units)
        if (side_of(other) != side_of(flight->unit))
            gap = lesser(gap, distance_between(flight->context->rules, cell, other->square));
    return 1000 * gap - depth_of(flight, cell);
}

static void add_in_order(const Flight *flight, Refuges *refuges, Cell cell)
{
    EACH (const Cell, known, refuges->cells)
        if (*known == cell)
            return;
    if (refuges->cells.count == COUNT_OF(refuges->cells.at) || !is_open(flight, cell))
        return;
    int place = refuges->cells.count++;
    for (; place > 0 && merit_of(flight, cell) > merit_of(flight, refuges->cells.at[place - 1]); place--)
        refuges->cells.at[place] = refuges->cells.at[place - 1];
    refuges->cells.at[place] = cell;
}

static Flight flight_of(Context *context, const Step *retreat)
{
    const Phrase *phrases = context->rules->book->phrases.at;
    Flight flight = {context, retreat, context->units[phrases[retreat->piece].who], NO_CELL};
    flight.forward = forward_for(context->rules, context->state, side_of(flight.unit));
    if (retreat->other)
        flight.threat = context->units[phrases[retreat->other].who]->square;
    return flight;
}

bool book_is_trapped(Context *context, const Step *retreat)
{
    Tiling tiling = tiling_of(context->rules);
    Flight flight = flight_of(context, retreat);
    for (int way = 0; way < tiling_ways(tiling); way++) {
        Cell to = tiling_step(tiling, &context->state->field.map, flight.unit->square, way);
        if (to != NO_CELL && leads_on(&flight, flight.unit->square, to) && is_open(&flight, to))
            return false;
    }
    return true;
}

Refuges book_refuges(Context *context, const Step *retreat)
{
    Tiling tiling = tiling_of(context->rules);
    Flight flight = flight_of(context, retreat);
    int length = clamp(value_in(context, retreat->amount), 0, MOST_MOVE);
    Refuges reached = {{1, {flight.unit->square}}, length};
    for (bool moved = false;; moved = true) {
        Refuges next = {.short_by = reached.short_by - 1};
        for (int i = 0; reached.short_by > 0 && i < reached.cells.count * tiling_ways(tiling); i++) {
            Cell from = reached.cells.at[i / tiling_ways(tiling)];
            Cell to = tiling_step(tiling, &context->state->field.map, from, i % tiling_ways(tiling));
            if (to != NO_CELL && leads_on(&flight, from, to))
                add_in_order(&flight, &next, to);
        }
        if (next.cells.count == 0)
            return moved ? reached : (Refuges){.short_by = reached.short_by};
        reached = next;
    }
}

int book_retreat_to(Action *action, const Step *retreat, Cell cell, int short_by)
{
    Unit *unit = action_unit(action, retreat->piece);
    Cell from = unit->square;
    if (cell != NO_CELL) {
        unit->square = cell;
        action->shifted = true;
        book_tell(action, (tell_shift, retreat, .words = "falls back to"), retreat->rule, side_of(unit), piece_of(unit),
                  .from = spot_of(from), .place = spot_of(cell));
    }
    if (short_by == 0 || retreat->branches.count == 0)
        return ACT_DONE;
    action->context.scope.values[retreat->value] = short_by;
    book_tell(action, (tell_trapped, retreat), action->rules->book->event_at[EVENT_NOTE], side_of(unit), piece_of(unit),
              .success = cell != NO_CELL);
    return 0;
}
