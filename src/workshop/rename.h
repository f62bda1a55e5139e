/* Giving something in a scenario another name, in every place where the old one is written. */
#pragma once

#include "scenario/scenario.h"
#include "scenario/yaml/node.h"

enum { MOST_RENAMES_AT_ONCE = 50, MOST_RENAMES = 1000 /* between two saves */ };

/* The path is one in a sketch's values, and ends with the old name. A tally's is "tallies" and its name. */
typedef struct {
    Strings path;
    const char *name;
} Rename;

typedef VECTOR(Rename) Renames;

typedef struct {
    Arena *arena;
    const Scenario *scenario;
    Strings path; /* folded */
    Name name;
    Name *thing; /* in the scenario's settings; null if it is no setting, or is not there */
} Renamer;

bool rename_check_name(const char *name, Error *error);
/* From {path, rename}. */
bool rename_read(Arena *arena, const json_t *json, Rename *rename, Error *error);
json_t *rename_json(Rename rename);

/* `scenario` is a sketch's. */
Renamer renamer_new(Arena *arena, const Scenario *scenario, Rename rename);
/* Whether a sketch's values have it, and whether they have another with its new name. */
bool renamer_finds(const Renamer *renamer, const Node *values);
bool renamer_clashes(const Renamer *renamer, const Node *values);
/* The tree of a file, of a variant or of a sketch's values, renamed as layout_revise takes it. It is `root` itself if
 * that has nothing to do with the name. */
const Node *renamer_apply(const Renamer *renamer, const Node *root);
/* Changes the sketch's own settings, so that a later renamer knows it by its new name. */
void renamer_finish(const Renamer *renamer);

/* The rest is shared by rename.c and rename_cards.c. */

/* One value of the scenario, or of the rules for its battles. */
typedef struct {
    const Renamer *renamer;
    const RuleSet *rules;
    const Settings *settings;
    const Field *field;
    int depth; /* how many keys of the renamer's path lead here, or -1 if others do */
} Site;

Site site_within(Site site, const Field *field, const char *folded);
/* The whole of a FIELD_SCENARIO's settings. It has no rules if the scenario names none. */
Site site_nested(Site site);
/* Whether the names of this list's entries, or its value, stand for things of which this is one. */
bool site_has_it(Site site);
bool renamer_matches(const Renamer *renamer, const char *text);
/* `so_far`, which starts as `old`, with one value changed. `old` is copied at the first change that is one. */
const Node *renamer_with(const Renamer *renamer, const Node *old, const Node *so_far, int index, const Node *value);
const Node *renamer_text(const Renamer *renamer, const Node *old, const char *text);
const Node *renamer_key(const Renamer *renamer, const Node *map);
/* `cards` is their heading's site, and `settings` that of the settings which they are played with. */
const Node *rename_in_cards(Site cards, Site settings, const Node *node);
