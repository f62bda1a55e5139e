#include "rules/list.h"

/* One line a rule set. Each is defined in its own folder, as NAME_rules. */
#define RULE_SETS(X) X(agincourt) X(campaign) X(ecw) X(galleons) X(gunpowder) X(medieval) X(pig) X(scifi)

#define DECLARE(name) extern const RuleSet name##_rules;
#define ADDRESS(name) &name##_rules,

RULE_SETS(DECLARE)

const RuleSet *const rule_sets[] = {RULE_SETS(ADDRESS) NULL};
