/* The position: setting it up, and what must be true of it. */
#include "rules/book/engine.h"

/* For the phrases that need no position. */
static int value_alone(const Settings *rules, const Unit *unit, PhraseId id)
{
    Context context;
    context_begin(&context, rules, NULL, side_of(unit));
    return value_for(&context, unit, id);
}

bool book_can_form(const Settings *rules, int type, int formation)
{
    return formation == 0 || !rules->book->formations.at[formation].open_to ||
           value_alone(rules, &(Unit){.troop = {.type = (int8_t)type}}, rules->book->formations.at[formation].open_to);
}

int book_starting_value(const Settings *rules, const Unit *unit, const Trait *trait)
{
    if (trait->slot == 0)
        return rules->book->counts_up ? 0 : full_strength(rules, unit);
    return trait->start ? clamp(value_alone(rules, unit, trait->start), 0, trait->field.most) : trait->usual;
}

Muster book_plain_muster(const Settings *rules, int type)
{
    Muster muster = {.type = (int8_t)type, .square = OFF_TABLE, .facing = UNSAID};
    EACH (const Trait, trait, rules->book->unit_traits)
        if (trait->listed >= 0)
            muster.listed[trait->listed] = (int8_t)trait->usual;
    return muster;
}

void book_equip(const Settings *rules, int id, const Muster *muster, Unit *unit)
{
    *unit = (Unit){.troop = {(int8_t)id, muster->type, muster->square},
                   (int8_t)(rules->book->has_facing ? muster->facing : 0),
                   muster->formation};
    EACH (const Trait, trait, rules->book->unit_traits)
        unit->kept[trait->slot] =
            (int8_t)(trait->listed >= 0 ? muster->listed[trait->listed] : book_starting_value(rules, unit, trait));
}

void book_wear(const Settings *rules, Unit *unit, int worn)
{
    int full = full_strength(rules, unit), left = armies_left_of(full, worn);
    unit->kept[0] = (int8_t)(rules->book->counts_up ? full - left : left);
}

static void begin(const Settings *rules, State *state)
{
    state->now.side = (int8_t)attacker_of(state);
    state->just_moved = state->card = state->called = state->leader = FIELD_WORD;
    state->sides.count = SIDES;
    EACH (const Trait, trait, rules->book->side_traits)
        state->sides.at[0].kept[trait->slot] = state->sides.at[1].kept[trait->slot] = (int16_t)trait->usual;
}

void book_set_up(const Settings *rules, State *state)
{
    squares_set_up(rules, state);
    begin(rules, state);
    for (int side = 0; side < SIDES; side++)
        state->sides.at[side].to_dice = army_of(rules, side)->collection.count > 0 ? UNSAID : 0;
}

void book_fit(Settings *rules, const Battle *battle, Arena *arena)
{
    staging_fit_squares(rules, battle, arena);
    for (int side = 0; side < SIDES; side++)
        EACH (Muster, unit, rules->game.armies.at[side].units)
            memcpy(unit->listed, book_plain_muster(rules, unit->type).listed, sizeof unit->listed);
    int8_t *dug = rules->game.field.defences.at;
    dug[battle->defender] = (int8_t)lesser(dug[battle->defender] + rules->defender_digs, MOST_DEFENCES);
    if (rules->book->work < 0)
        dug[0] = dug[1] = 0;
}

static bool check_formation(const Settings *rules, int id, int type, int formation, Error *error)
{
    return book_can_form(rules, type, formation) ||
           fail(error, "%s cannot be in %s.", tag_of(rules, id), rules->book->formations.at[formation].name);
}

static bool check_unit(const Settings *rules, const Unit *unit, Error *error)
{
    const char *tag = tag_of(rules, unit->id);
    EACH (const Trait, trait, rules->book->unit_traits)
        if (trait->field.word && unit->kept[trait->slot] == FIELD_WORD)
            return fail(error, "%s needs a number for its %s.", tag, trait->field.name);
    if (strength_of(rules, unit) <= 0)
        return fail(error, "%s cannot have %d %s, and still be in the battle.", tag, unit->kept[0], rules->book->harm);
    if (strength_of(rules, unit) > full_strength(rules, unit))
        return fail(error, "%s cannot have more than %d %s.", tag, full_strength(rules, unit), rules->book->harm);
    return check_formation(rules, unit->id, unit->type, unit->formation, error);
}

static bool check_units(const Settings *rules, const State *state, Error *error)
{
    EACH (const Unit, unit, state->units)
        if (!check_unit(rules, unit, error))
            return false;
    EACH (const Reserve, one, state->now.reserves)
        if (!check_formation(rules, one->id, one->type, one->formation, error))
            return false;
    return true;
}

static bool may_have_just_moved(const Settings *rules, const State *state)
{
    const Unit *unit = unit_of(state, state->just_moved);
    return unit && side_of(unit) == state->now.side && state->now.turn > 0 &&
           (unit->acted || rules->book->activation.purchases.count > 0);
}

bool book_invariants(const Settings *rules, const State *state, Error *error)
{
    if (!squares_check(rules, state, error) || !check_units(rules, state, error))
        return false;
    if (state->just_moved != NO_UNIT && !may_have_just_moved(rules, state))
        return fail(error, "%s cannot have just moved.", tag_of(rules, state->just_moved));
    if (state->now.turn == 0)
        return state->halt.question == 0 || fail(error, "No choice can be awaited before the battle has begun.");
    return (book_dicing(state) == NO_SIDE && !is_deploying(rules, state)) ||
           fail(error, "Once the battle has begun, nothing can be waiting to be diced or deployed.");
}

/* A unit with no strength is lost, and one in a formation that its type lacks goes into the first. */
void book_edit(const Settings *rules, State *state)
{
    for (int i = state->units.count - 1; i >= 0; i--) {
        Unit *unit = &state->units.at[i];
        EACH (const Trait, trait, rules->book->unit_traits)
            if (trait->field.word && unit->kept[trait->slot] == FIELD_WORD)
                unit->kept[trait->slot] = (int8_t)book_starting_value(rules, unit, trait);
        set_strength(rules, unit, strength_of(rules, unit));
        if (!book_can_form(rules, unit->type, unit->formation))
            unit->formation = 0;
        if (strength_of(rules, unit) == 0) {
            add_to_total(&state->sides.at[side_of(unit)].lost, 1);
            items_remove(ITEMS(state->units), unit);
        }
    }
    squares_edit(rules, state);
    EACH (Reserve, one, state->now.reserves)
        if (!book_can_form(rules, one->type, one->formation))
            one->formation = 0;
    if (!may_have_just_moved(rules, state))
        state->just_moved = NO_UNIT;
}
