/* Short forms for the field tables of a rule set. */
#pragma once

#include "kernel/ruleset.h"

#define FLAG(Struct, member, usual) FIELD(Struct, member), .type = FIELD_FLAG, .fallback = (usual)
#define THROW(member, dice) FIELD(Settings, member), .type = FIELD_THROW, .fallback = (dice)
#define COUNT(Struct, member, most) FIELD(Struct, member), NUMBER(0, most), .fallback = "0"
#define OR_NONE .word = "none", .fallback = "none"

/* FIELD and LIST_OF, for a member of a struct that is itself the member `part`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): members' names */
#define PART(Struct, part, member) \
    .name = #member, .offset = offsetof(Struct, part.member), .size = sizeof MEMBER(Struct, part.member)
#define PART_LIST(Struct, part, member, ...) \
    .type = FIELD_LIST, PART(Struct, part, member), LIST_ITEMS(Struct, part.member, __VA_ARGS__)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A count that a position keeps for its measures. */
enum { MOST_TOTAL = 30000 };

#define RUNNING_TOTAL(Struct, member) COUNT(Struct, member, MOST_TOTAL)

static inline void add_to_total(int16_t *total, int more)
{
    *total = (int16_t)lesser(*total + more, MOST_TOTAL);
}

/* Defines ending_called, for a position's choice of "none" and then the rule set's `reasons`. */
#define DEFINE_ENDING_CALLED(rule_set) \
    extern const RuleSet rule_set; \
    static const char *ending_called(const Settings *settings, int ending) \
    { \
        (void)settings; \
        return ending > 0 ? rule_set_ending(&(rule_set), ending - 1) : NULL; \
    }
