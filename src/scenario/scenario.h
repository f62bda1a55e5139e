/* A scenario: a rule set with checked settings. docs/scenarios.md gives the format. */
#pragma once

#include "kernel/ruleset.h"
#include "scenario/difference.h"

#include <jansson.h>

enum { SCENARIO_FORMAT = 1 };

/* A named change of settings that the scenario's author offers. */
typedef struct {
    Name name;
    const char *about;
    const struct Node *settings; /* as written; only this layer reads it */
    const struct Node *rulebook; /* its changes to that, as written; may be null */
    bool inherited;              /* from a scenario that this one extends */
} Variant;

typedef VECTOR(Variant) Variants;

/* Owns all that it points to. Every string is printable, and only `based_on` may be null. */
typedef struct Scenario {
    Arena arena;
    const char *name;     /* its file's name, without the extension */
    const char *based_on; /* the built-in scenario that a player's own extends */
    const char *title, *about, *credit;
    const RuleSet *rules;
    const struct Node *rulebook; /* what its files make of any rulebook, with their lines; only this layer reads it */
    const Settings *settings;    /* prepared */
    const struct HouseCards *cards; /* scenario/cards/cards.h; null only where a draft has mistakes */
    Variants variants;              /* all that its files give, whether they fit or not */
    Strings changes;                /* how it departs from its file: the variant taken, and each --set */
    Strings warnings;
    const struct Shelf *shelf;   /* where it was found, if it was read from a file; only this layer reads it */
    const struct Staged *staged; /* scenario/staging.h; null unless it is for one battle of a campaign */
} Scenario;

typedef struct {
    const char *name;           /* a built-in scenario, one of the player's own, or a file */
    const char *folder;         /* where the player's own are kept; may be null */
    const char *variant;        /* may be null */
    const char *const *changes; /* "KEY=VALUE", made in order after the variant */
    int change_count;
    bool listed_only;    /* the name is never taken for a path */
    bool check_variants; /* also try each of its own variants, and fail if one is broken */
} ScenarioRequest;

/* On failure there is nothing to free, and the message begins with the file, line and column where there are any. */
bool scenario_load(const ScenarioRequest *request, Scenario *scenario, Error *error);
void scenario_free(Scenario *scenario);

/* Whether its files can be played with a variant or, given null, without one. */
bool scenario_variant_fits(const Scenario *scenario, const Variant *variant, Error *error);
/* Those that fit, which are all that a player is offered. */
Variants scenario_offered_variants(Arena *arena, const Scenario *scenario);

static inline Side scenario_side(const Scenario *scenario, int side)
{
    return scenario->rules->side(scenario->settings, side);
}

/* All null if it is no campaign, or names no rules for its battles. */
BattleRules scenario_battle_rules(const Scenario *scenario);

/* In the singular: "day". */
static inline const char *scenario_turn_name(const Scenario *scenario)
{
    const Guide *guide = rule_set_guide(scenario->rules);
    return guide->turn_name ? guide->turn_name(scenario->settings) : "turn";
}

/* A side by its id or its name, as typed. */
bool scenario_find_side(const Scenario *scenario, const char *typed, int *side, Error *error);

/* Each makes a new scenario with no variants, with the same cards, and adds how its settings differ to its `changes`.
 * On failure there is nothing to free. `settings` is the whole object, as scenario_settings writes it; each change is
 * as for --set. */
bool scenario_with_settings(const Scenario *base, const json_t *settings, Scenario *changed, Error *error);
bool scenario_with_changes(const Scenario *base, const char *const *changes, int count, Scenario *changed,
                           Error *error);
/* A campaign's battles have their rulebook only if it is not built in. */
json_t *scenario_settings(const Scenario *scenario);
/* A browser puts an object's numbered keys first. Where that is all that has become of the rulebook for battles, this
 * gives `settings` the `known` ones' again. */
void scenario_keep_rulebook_order(json_t *settings, const json_t *known);
/* Its settings, to be put into words. `settings` is their value, and may be null. */
Subject scenario_subject(Arena *arena, const Scenario *scenario, const json_t *settings);
/* "archers, range", for "types.archers.range". */
const char *scenario_setting_text(Arena *arena, const Scenario *scenario, const char *path);
/* Its `changes` in words, but for those to its cards: "Archers, range set to 2". */
Strings scenario_changes_told(Arena *arena, const Scenario *scenario);
/* Between two scenarios whose rules are the same, or are both rulebooks: first in those, and then in the settings. */
Differences scenario_differences(Arena *arena, const Scenario *before, const Scenario *after);

/* Loads the built-in scenario that this one is or extends. False if there is none whose rules are akin. */
bool scenario_load_standard(const Scenario *scenario, Scenario *standard);

/* The scenario with every setting written out, so that it depends on no file: how a saved game keeps it. */
json_t *scenario_to_json(const Scenario *scenario);
bool scenario_from_json(const json_t *json, Scenario *scenario, Error *error);
/* The same as a scenario file, with each setting's help beside it. */
const char *scenario_to_yaml(Arena *arena, const Scenario *scenario);

typedef struct {
    const char *name;
    const char *path;                  /* null for a built-in scenario */
    const char *title, *about, *rules; /* empty if it does not load */
    const char *problem;               /* why it does not load, or null */
    bool fights_battles;               /* it can be a campaign's rules for battles */
    const char *rules_title;           /* what a player calls its rules; may be null */
    const char *rulebook;              /* "built in" or "own"; null for rules in C, or if it does not load */
    bool is_campaign, is_own_book;
    bool is_rulebook; /* the file is one, whether it loads or not */
} Listed;

typedef VECTOR(Listed) Listing;

/* The built-in scenarios and then the player's own, each in order of name. `folder` may be null, or not exist. */
Listing scenario_list(Arena *arena, const char *folder);
/* The built-in rulebooks, with only their names, titles and abouts. */
Listing scenario_list_rulebooks(Arena *arena);
/* With those. */
json_t *scenario_listing_json(const Listing *listing);
/* What `check` says of a sound scenario. */
json_t *scenario_checked_json(const Scenario *scenario);
