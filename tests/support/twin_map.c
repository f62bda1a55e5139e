/* The twin of a campaign in fog. */
#include "rules/campaign/state.h"
#include "support/twin.h"

static void swap_forces(State *state, int first, int second)
{
    Element *a = &state->elements.at[first], *b = &state->elements.at[second];
    int was_first = force_index(state, first), was_second = force_index(state, second);
    Contents held = a->contents;
    a->contents = b->contents;
    b->contents = held;
    a->force = (int8_t)(was_second == first ? NONE : was_second);
    b->force = (int8_t)(was_first == second ? NONE : was_first);
    EACH (Regiment, regiment, state->regiments)
        regiment->element = (int8_t)(regiment->element == first    ? second
                                     : regiment->element == second ? first
                                                                   : regiment->element);
}

void twin_change_map(const Settings *rules, State *state, int side)
{
    Group counters = group_on_map(rules, state, side);
    EACH_ELEMENT (i, counters) {
        EACH_ELEMENT (other, counters & (group_of(i) - 1))
            if (is_veiled(state, i) && state->elements.at[other].muddle == state->elements.at[i].muddle)
                swap_forces(state, i, other);
    }
    EACH_ELEMENT (i, group_real(rules, state, counters)) {
        if (!is_veiled(state, i))
            continue;
        state->elements.at[i].hunger++;
        EACH (Regiment, regiment, state->regiments)
            if (serves_in(regiment, group_of(i)))
                regiment->condition = regiment->condition == CONDITION_FIT ? CONDITION_WORN : CONDITION_FIT;
    }
}
