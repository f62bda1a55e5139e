/* What the names in a rulebook's phrases come to in a position. */
#include "rules/book/engine.h"

const Throw *book_dice(const Settings *rules, int dice)
{
    if (dice < FIRST_TYPE_DICE)
        return &rules->dice[dice];
    if (dice >= FIRST_WRITTEN_DICE)
        return &rules->book->dice.at[dice - FIRST_WRITTEN_DICE];
    return &rules->types.at[(dice - FIRST_TYPE_DICE) / MOST_TYPE_DICE].dice[(dice - FIRST_TYPE_DICE) % MOST_TYPE_DICE];
}

static int trait_of(const Trait *trait, const void *owner, int first_dice)
{
    return trait->field.type == FIELD_THROW ? first_dice + trait->slot
                                            : field_get(&trait->field, (const char *)owner + trait->field.offset);
}

/* Left, centre or right, as its own side sees the table. */
static int section_of(const State *state, const Unit *unit)
{
    int columns = state->field.map.columns, column = square_column(unit->square);
    int from_west = column < columns / 3 ? 0 : column < columns - columns / 3 ? 1 : 2;
    return battlefield_home(&state->field, side_of(unit)) == SOUTH ? from_west : 2 - from_west;
}

static int of_unit(const Context *context, const Phrase *phrase, const Unit *unit)
{
    const Settings *rules = context->rules;
    switch (phrase->fact) {
    case FACT_UNIT:
        return unit->square;
    case FACT_TYPE:
        return rules->known_types[unit->type];
    case FACT_OF_TYPE:
        return trait_of(&rules->book->type_traits.at[phrase->number], &rules->types.at[unit->type],
                        FIRST_TYPE_DICE + unit->type * MOST_TYPE_DICE);
    case FACT_FORMATION:
        return unit->formation;
    case FACT_FACING:
        return facing_of(rules, context->state, unit);
    case FACT_KEPT:
        return phrase->kind == KIND_FLAG ? unit->kept[phrase->number] > 0 : unit->kept[phrase->number];
    case FACT_STRENGTH:
        return strength_of(rules, unit);
    case FACT_FULL_STRENGTH:
        return full_strength(rules, unit);
    case FACT_LOST:
        return unit->gone;
    case FACT_ACTED:
        return unit->acted;
    case FACT_SECTION:
        return section_of(context->state, unit);
    default:
        return battlefield_depth(&context->state->field, side_of(unit), unit->square);
    }
}

/* A place that was kept in hand may have been edited, or never set. */
static Cell place_in(Context *context, PhraseId id)
{
    const Phrase *phrase = &context->scope.phrases[id];
    if (phrase->op == OP_FACT && phrase->fact == FACT_UNIT)
        return context->units[phrase->who]->square;
    int place = phrase_value(&context->scope, id);
    return place >= 0 && place < GRID_CELLS && grid_has(&context->state->field.map, (Cell)place) ? (Cell)place : 0;
}

static const Unit *as_imagined(const Context *context, const Unit *unit)
{
    return context->imagined && context->imagined->id == unit->id ? context->imagined : unit;
}

static bool is_empty(const Context *context, Cell cell)
{
    EACH (const Unit, unit, context->state->units)
        if (as_imagined(context, unit)->square == cell)
            return false;
    return true;
}

static int gap_from(const Context *context, int side, Cell cell)
{
    int gap = MOST_COUNTER;
    EACH (const Unit, unit, context->state->units)
        if (side_of(unit) != side && unit->square != OFF_TABLE)
            gap = lesser(gap, distance_between(context->rules, cell, as_imagined(context, unit)->square));
    return gap;
}

static int of_place(Context *context, const Phrase *phrase)
{
    const Settings *rules = context->rules;
    const State *state = context->state;
    Cell cell = phrase->parts[0] ? place_in(context, phrase->parts[0]) : context->units[phrase->who]->square;
    switch (phrase->fact) {
    case FACT_GROUND:
        return rules->known_grounds[state->field.map.at[cell]];
    case FACT_OF_GROUND:
        return trait_of(&rules->book->ground_traits.at[phrase->number], ground_at(rules, state, cell), 0);
    case FACT_DEFENDED:
        return battlefield_work_at(&state->field, cell) != NULL;
    case FACT_OBJECTIVE:
        return objective_in(rules, state, cell) != NO_OBJECTIVE;
    case FACT_EMPTY:
        return is_empty(context, cell);
    default:
        return gap_from(context, side_in(context, phrase), cell);
    }
}

bool book_faces(Context *context, const Unit *unit, Cell place)
{
    const Settings *rules = context->rules;
    return !rules->book->has_facing ||
           tiling_in_arc(tiling_of(rules), unit->square, facing_of(rules, context->state, unit), place) ||
           value_for(context, unit, rules->book->all_round);
}

static bool sees(Context *context, Cell from, Cell to)
{
    Obstacles obstacles;
    terrain_obstacles(&context->rules->game.ground, &context->state->field.map, &obstacles);
    return tiling_sees(obstacles.tiling, &obstacles.blocks_sight, from, to);
}

static int between(Context *context, const Phrase *phrase)
{
    const Settings *rules = context->rules;
    const State *state = context->state;
    Cell first = place_in(context, phrase->parts[0]), second = place_in(context, phrase->parts[1]);
    if (phrase->fact == FACT_DISTANCE || phrase->fact == FACT_BESIDE)
        return phrase->fact == FACT_DISTANCE ? distance_between(rules, first, second)
                                             : distance_between(rules, first, second) == 1;
    if (phrase->fact == FACT_SEES)
        return sees(context, first, second);
    const Unit *unit = context->units[phrase->who];
    switch (phrase->fact) {
    case FACT_IN_FRONT:
        return book_faces(context, unit, first);
    case FACT_AHEAD:
        return tiling_step(tiling_of(rules), &state->field.map, second, facing_of(rules, state, unit)) == first;
    case FACT_BEHIND:
        return !book_faces(context, unit, first) &&
               tiling_in_arc(tiling_of(rules), second, tiling_opposite(tiling_of(rules), facing_of(rules, state, unit)),
                             first);
    default:
        return can_enter(rules, state, unit, second);
    }
}

/* A unit is not its own friend. */
static int count_units(Context *context, const Phrase *phrase, int side)
{
    Cell centre = phrase->parts[0] ? place_in(context, phrase->parts[0]) : 0;
    int radius = phrase->parts[0] ? value_in(context, phrase->parts[1]) : FAR_OFF, count = 0;
    int self = phrase->parts[0] && phrase->who != NOBODY ? context->units[phrase->who]->id : NO_UNIT;
    const Unit *held = context->units[phrase->number];
    Tiling tiling = tiling_of(context->rules);
    EACH (const Unit, real, context->state->units) {
        if (side_of(real) != side)
            continue;
        const Unit *unit = as_imagined(context, real);
        if (tiling_distance(tiling, centre, unit->square) > radius || unit->id == self || unit->square == OFF_TABLE ||
            is_blind(context->rules, real))
            continue;
        context->units[phrase->number] = unit;
        count += holds_in(context, phrase->parts[2]);
    }
    context->units[phrase->number] = held;
    return count;
}

int book_side_strength(const Settings *rules, const State *state, int side)
{
    int strength = 0;
    EACH (const Unit, unit, state->units)
        strength += side_of(unit) == side && !is_blind(rules, unit) ? strength_of(rules, unit) : 0;
    EACH (const Reserve, reserve, state->now.reserves)
        strength += roster_side(reserve->id) == side ? rules->full_strength[reserve->type] : 0;
    return strength;
}

static int percent_of(int lost, int left)
{
    return left == 0 ? 100 : 100 * lost / (lost + left);
}

static int of_side(Context *context, const Phrase *phrase)
{
    const State *state = context->state;
    int side = side_in(context, phrase);
    const Command *command = &state->sides.at[side];
    switch (phrase->fact) {
    case FACT_COUNT:
        return count_units(context, phrase, side);
    case FACT_UNITS_LOST:
        return command->lost;
    case FACT_UNITS_LEFT:
        return units_left(context->rules, state, side);
    case FACT_PERCENT_LOST:
        return percent_of(command->lost, units_left(context->rules, state, side));
    case FACT_SIDE_STRENGTH:
        return book_side_strength(context->rules, state, side);
    case FACT_STRENGTH_LOST:
        return command->strength_lost;
    case FACT_PERCENT_STRENGTH_LOST:
        return percent_of(command->strength_lost, book_side_strength(context->rules, state, side));
    case FACT_OBJECTIVES:
        return objectives_held(&state->now.holders, side);
    case FACT_POINTS:
        return command->points;
    case FACT_SIDE:
        return side;
    case FACT_ATTACKING:
        return side == attacker_of(state);
    default:
        return command->kept[phrase->number];
    }
}

int book_fact(Scope *scope, const Phrase *phrase)
{
    Context *context = (Context *)scope;
    if (phrase->fact >= FACT_BY_TYPE) {
        const Unit *unit = context->units[phrase->who];
        return phrase->table[phrase->fact == FACT_BY_TYPE ? unit->type * MOST_FORMATIONS + unit->formation
                                                          : context->state->field.map.at[unit->square]];
    }
    if (phrase->fact >= FACT_COUNT)
        return of_side(context, phrase);
    if (phrase->fact >= FACT_DISTANCE)
        return between(context, phrase);
    if (phrase->fact >= FACT_GROUND)
        return of_place(context, phrase);
    if (phrase->fact >= FACT_UNIT)
        return of_unit(context, phrase, context->units[phrase->who]);
    if (phrase->fact == FACT_SETTING)
        return trait_of(&context->rules->book->settings.at[phrase->number], context->rules, 0);
    return phrase->fact == FACT_TURN ? context->state->now.turn : context->state->tallies[phrase->number];
}
