#include "rules/registry.h"

/* One line a rule set. Each is defined in its own folder, as NAME_rules. */
#define RULE_SETS(X) X(agincourt) X(campaign) X(ecw) X(galleons) X(medieval) X(ownbook) X(pig) X(scifi)

#define DECLARE(name) extern const RuleSet name##_rules;
#define NAME(name) #name,
#define ADDRESS(name) &name##_rules,

RULE_SETS(DECLARE)

const char *const registry_names[] = {RULE_SETS(NAME) NULL};
static const RuleSet *const rule_sets[] = {RULE_SETS(ADDRESS)};

const RuleSet *registry_find(const char *name)
{
    int index = name_find(registry_names, name);
    return index < 0 ? NULL : rule_sets[index];
}

const RuleSet *registry_clerk(void)
{
    return &ownbook_rules;
}

const Field *registry_setting(const char *name)
{
    const Field *field = NULL;
    for (int i = 0; !field && i < COUNT_OF(rule_sets); i++)
        field = field_find(rule_sets[i]->settings_fields, name);
    return field;
}

const char *const registry_reserved_names[] = {
    "abbey-puy",      "agincourt",       "border-war", "carolina-road", "crossroads",  "escape-to-the-ships",
    "little-pucksey", "meeting-columns", "open-sea",   "outpost",       "pig",         "relief-of-the-garrison",
    "swarm",          "the-reef",        "the-town",   "trench-line",   "two-bridges", NULL};
