/* Short forms for the field tables of a rule set. */
#pragma once

#include "kernel/field.h"

#define FLAG(Struct, member, usual) FIELD(Struct, member), .type = FIELD_FLAG, .fallback = (usual)
#define THROW(member, dice) FIELD(Settings, member), .type = FIELD_THROW, .fallback = (dice)
#define COUNT(Struct, member, most) FIELD(Struct, member), NUMBER(0, most), .fallback = "0"
#define OR_NONE .word = "none", .fallback = "none"

/* The body of a reference's `names`, whose parameters are `rules` and `index`. */
#define NAME_IN(list) (index < rules->list.count ? &rules->list.at[index].name : NULL)

/* A count that a position keeps for its measures. */
enum { MOST_TALLY = 30000 };

#define TALLY(Struct, member) COUNT(Struct, member, MOST_TALLY)

static inline void add_to_tally(int16_t *tally, int more)
{
    *tally = (int16_t)lesser(*tally + more, MOST_TALLY);
}
