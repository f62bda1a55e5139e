/* "Game tonight": dices a scenario for two of the player's armies. docs/game-tonight.md describes it. */
#pragma once

#include "collection/collection.h"
#include "lab/sim.h"

/* The built-in scenario that a book of the player's own extends. */
#define TONIGHT_USUAL_BOOK "own-book"

typedef enum { LENGTH_SHORT, LENGTH_EVENING, LENGTH_LONG } GameLength;
typedef enum {
    PART_MISSION,
    PART_GROUND,
    PART_OBJECTIVES,
    PART_FORCES,
    PART_ARRIVALS,
    PART_TWIST,
    TONIGHT_PARTS
} TonightPart;

/* Each is indexed by its enum, and ends with null. */
extern const char *const tonight_lengths[], *const tonight_parts[];

/* What the player asks for, as typed. Any may be null for the usual. */
typedef struct {
    const char *armies[SIDES]; /* their own, and the enemy's */
    const char *rules;         /* ours, or a file that has their own book */
    const char *table, *length, *mission;
    bool unpainted; /* may be fielded */
    uint64_t seed;
} Wishes;

/* How each part came out. Given back, with some `kept`, it makes those parts again. */
typedef struct {
    unsigned kept; /* a bit for each TonightPart */
    const char *mission;
    int attacker;
    const char *ground_for; /* the mission that the ground was diced to suit */
    int seeds[TONIGHT_PARTS];
    int units[SIDES], late[SIDES];
    const char *twist; /* empty for none */
} Recipe;

/* What the lab found. With no games, it was not asked. */
typedef struct {
    int games, wins[SIDES]; /* on the terms that were settled on */
    int trials;             /* games in all */
} Evenness;

typedef struct Evening Evening;

/* Dices it. It lives in the arena, and needs nothing else afterwards. `folder` holds the player's scenarios, and `keep`
 * may be null. Null on failure. */
Evening *tonight_dice(Arena *arena, Wishes wishes, const Recipe *keep, const Collection *collection, const char *folder,
                      Error *error);
/* Has the lab even it up, unless it is under the player's own book. The plan gives the threads, any `stop` and
 * `progress`, and the most games to play, or 0 for as many as a comparison takes. */
bool tonight_even_up(Evening *evening, const SimPlan *plan, Error *error);
/* Its scenario file. */
const char *tonight_text(const Evening *evening);
/* The same, loaded. It is for the caller to free. */
bool tonight_scenario(const Evening *evening, Scenario *scenario, Error *error);
const Recipe *tonight_recipe(const Evening *evening);

/* json.c */
/* As docs/programmers/json.md gives it. */
json_t *tonight_json(const Evening *evening);
/* What the player may choose from. */
json_t *tonight_choices_json(Arena *arena, const Collection *collection, const char *folder);

/* recipe.c */
/* Has `keep` keep one part as it is in `from`, with any others that it makes no sense without. */
void recipe_keep(Recipe *keep, const Recipe *from, TonightPart part);
json_t *recipe_json(const Recipe *recipe);
/* The reverse. Nothing is `kept`. */
bool recipe_from_json(Arena *arena, const json_t *json, Recipe *recipe, Error *error);
