/* What the sides of a land battle keep from each other. A rule set's State has one of these as its `secrets`. */
#pragma once

#include "wargame/fog/hiding.h"
#include "wargame/general/mind.h"

typedef struct {
    LIST(Mind, SIDES) minds; /* empty until a general has thought */
    Fog fog;
} Secrets;

extern const Field secrets_fields[];

/* For RuleSet.secrets. */
#define SECRETS_FIELD (&(const Field){FIELD(State, secrets), RECORD(secrets_fields)})

/* Like strchr, it leaves `const` to the caller. */
static inline Secrets *secrets_of(const Settings *settings, const State *state)
{
    return (Secrets *)((char *)state + kit_of(settings)->secrets);
}

/* RuleSet.forget. */
void secrets_forget(const Settings *settings, State *state, int side);
/* Gives a unit that has been revealed its blind's part in its general's plan. */
void secrets_hand_over(const Settings *settings, State *state, int blind, int unit);
