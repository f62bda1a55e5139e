/* The sentences of a rulebook's own parts. Each of these forms is about the top of its tree. */
#pragma once

#include "workshop/sentences/steps.h"

/* sections.c */
extern const Grammar rulebook_grammar;

/* Where a phrase speaks of a side; of a unit; of a unit that has an order; and of that with its target. */
extern const Situation of_side, of_unit, of_order, of_attack;

/* troops.c */
extern const Form settings_form, types_form, type_traits_form, terrain_form, ground_traits_form, units_form, kept_form,
    formations_form;

/* turn.c */
extern const Form turn_form;

/* orders.c */
extern const Slot orders_slot, procedures_slot;

/* ability.c: offers a new thing for types to have, which the type at `trail` has, with a rule that uses it */
void ability_add_offers(Walk *walk, Strings trail);
