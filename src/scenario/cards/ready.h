/* The shelf of ready rules, in ready-rules/shelf.yaml. */
#pragma once

#include "scenario/scenario.h"
#include "scenario/yaml/node.h"

typedef struct {
    const char *name, *about, *group;
    const Node *cards; /* by name, with this game's words and numbers */
    bool added;        /* the game has a card with the name of one of them */
} ReadyRule;

typedef VECTOR(ReadyRule) ReadyRules;

/* Those that fit a game. */
ReadyRules ready_rules(Arena *arena, const Scenario *scenario);
/* One of those, by its name as typed, unless it has been added. */
bool ready_rule_find(Arena *arena, const Scenario *scenario, const char *name, ReadyRule *rule, Error *error);
