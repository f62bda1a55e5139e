/* A scenario inside another's settings: the rules that fight a campaign's battles. */
#pragma once

#include "scenario/source.h"
#include "scenario/value.h"

/* Oldest first. The cards' are as cards_read takes them. */
typedef struct {
    Entries settings, cards;
} Layers;

/* Where a scenario came from, and so where those that it names are looked for. */
typedef struct Shelf {
    Sources chain;        /* the scenario asked for, the one that it extends, and so on */
    const char *folder;   /* the player's own; may be null */
    Layers layers;        /* what the chain says, without any variant or --set */
    const RuleSet *rules; /* and the same of its rules */
    const Node *rulebook;
} Shelf;

/* The file of the chain that a name was written in. `shelf` may be null. */
Source nested_source_of(const Shelf *shelf, const Node *name);
/* Takes in the heading of the scenario called `name`, and gathers its layers. It is looked
 * for beside the file that `name` was written in. `shelf` may be null. */
bool nested_gather(const Shelf *shelf, const Node *name, Scenario *scenario, Layers *layers, Error *error);
/* Reads a FIELD_SCENARIO. */
bool nested_read(const Reader *reader, const Field *field, const Value *value, BattleRules *nested);
