/* A position that goes on under another rulebook. What the two have in common is matched by name. */
#include "rules/book/activation/activation.h"

static const Trait *trait_named(Traits traits, const char *name)
{
    EACH (const Trait, trait, traits)
        if (name_matches(trait->field.name, name))
            return trait;
    return NULL;
}

static void carry_unit(const Rulebook *was, const Settings *rules, Unit *unit)
{
    Unit old = *unit;
    memset(unit->kept, 0, sizeof unit->kept);
    EACH (const Trait, trait, rules->book->unit_traits) {
        const Trait *same = trait_named(was->unit_traits, trait->field.name);
        unit->kept[trait->slot] = (int8_t)(same ? old.kept[same->slot] : book_starting_value(rules, unit, trait));
    }
}

static void carry_side(const Rulebook *was, const Rulebook *book, Command *side)
{
    Command old = *side;
    memset(side->kept, 0, sizeof side->kept);
    EACH (const Trait, trait, book->side_traits) {
        const Trait *same = trait_named(was->side_traits, trait->field.name);
        side->kept[trait->slot] = (int16_t)(same ? old.kept[same->slot] : trait->usual);
    }
}

static void carry_tallies(const Rulebook *was, const Rulebook *book, State *state)
{
    int16_t tallies[MOST_TALLIES] = {0};
    for (int i = 0; i < book->tallies.count; i++)
        for (int old = 0; old < was->tallies.count; old++)
            if (name_matches(book->tallies.at[i].name, was->tallies.at[old].name))
                tallies[i] = state->tallies[old];
    memcpy(state->tallies, tallies, sizeof tallies);
}

static void forget_activation(State *state)
{
    state->just_moved = state->card = state->called = FIELD_WORD;
    state->orders_left = 0;
    state->deck.count = state->sides.at[0].hand.count = state->sides.at[1].hand.count = 0;
    memset(state->pool, 0, sizeof state->pool);
}

/* No unit has a second order in this turn, or loses the one that it had to come. */
static void resume_turn(const Rulebook *was, const Settings *rules, State *state)
{
    bool drew = was->activation.way->draw, draws = rules->book->activation.way->draw;
    int leader = leader_of(rules, state), side = state->now.side;
    state->phase = PHASE_RESUMING;
    if (drew && !draws) {
        state->now.side = (int8_t)(state->half_done ? other_side(leader) : leader);
        state->half_done = !state->half_done;
        EACH (Unit, unit, state->units)
            unit->acted &= state->half_done || side_of(unit) != leader;
    } else if (!drew && draws) {
        EACH (Unit, unit, state->units)
            unit->acted |= side != leader && side_of(unit) == leader;
        if (side == leader && !state->half_done)
            state->phase = PHASE_OPENING;
        state->half_done = side != leader;
    }
    /* Where the sides take turns, the one in hand is the one that has just had its go. */
    if (draws)
        state->now.side = (int8_t)other_side(side);
}

bool book_carry_over(const Settings *was, const Settings *rules, bool reactivated, State *state, Error *error)
{
    if (is_over(state))
        return fail(error, "The battle is over. Undo its last order, or swap this for the next game in the workshop.");
    if (state->halt.question)
        return fail(error, "A choice is waiting to be made. Make it, and then this can be swapped.");
    state->halt = (Halt){0};
    EACH (Unit, unit, state->units)
        carry_unit(was->book, rules, unit);
    EACH (Command, side, state->sides)
        carry_side(was->book, rules->book, side);
    carry_tallies(was->book, rules->book, state);
    if (reactivated)
        forget_activation(state);
    if (reactivated && state->now.turn > 0)
        resume_turn(was->book, rules, state);
    return true;
}
