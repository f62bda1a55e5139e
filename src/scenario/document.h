/* The top level of a scenario: everything but what its settings mean. */
#pragma once

#include "scenario/nested.h"

enum { MOST_VARIANTS = 100 };

/* Checks that the tree is a scenario, in a format that this release reads, with only these keys. */
bool document_check(const Node *root, const char *const *keys, Error *error);
/* Reads the "rules" and "rulebook" of a map over any that the scenario has inherited. `from` is the file that it is
 * in; it and the folder may be null. */
bool document_read_rules(Scenario *scenario, const Node *map, const Source *from, const char *folder, Error *error);
/* Lays changes over the scenario's rulebook, if there are any. */
bool document_change_rulebook(Scenario *scenario, const Node *changes, Error *error);
/* Reads the rules, title, about and credit. */
bool document_read_heading(Scenario *scenario, const Node *root, const Source *from, const char *folder, Error *error);
/* Adds to the inherited variants, and replaces or removes any of the same name. */
bool document_read_variants(Scenario *scenario, const Node *root, Error *error);
/* Merges, reads and prepares settings in `arena`. The shelf, if any, is blamed for what nobody wrote.
 * Null on failure. */
const Settings *document_settle(Arena *arena, const RuleSet *rules, Entries layers, const Shelf *shelf,
                                Warnings *warnings, Error *error);
/* In cards.c, once the settings are read. Only a scenario from a shelf has the targets of its cards checked. */
Entry cards_layer(Arena *arena, const Node *cards);
bool cards_read(Scenario *scenario, Entries layers, Error *error);
/* As far as they can be read, and not compiled. The settings need not be prepared. */
struct HouseCards *cards_sketch(Arena *arena, const Scenario *scenario, Entries layers, struct Slips *slips);

/* The rest is in scenario.c. */

/* As scenario_load, for a scenario that has been found already. */
bool scenario_load_source(const ScenarioRequest *request, Source source, Scenario *scenario, Error *error);
/* The settings that a variant leads to, as scenario_settings writes them. Null if it does not fit. */
json_t *scenario_variant_settings(const Scenario *scenario, const Variant *variant);
/* The rules that it leads to. Null if its changes to the rulebook do not fit. */
const RuleSet *scenario_variant_rules(Arena *holder, const Scenario *scenario, const Variant *variant);
/* Takes in all but the settings and cards of `root`, the tree of `source`, and gathers their layers. */
bool scenario_gather(Source source, const Node *root, const char *folder, Scenario *scenario, Layers *layers,
                     Error *error);
