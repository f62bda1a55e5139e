/* Nic Birt's Agincourt campaign: one army races across a map, and tables run its pursuers. This is the contents page;
 * docs/rules/agincourt.md has the rules in words. A function with no comment is a hook of kernel/ruleset.h. */
#pragma once

#include "rules/agincourt/state.h"

enum { HOLD, MARCH, QUICK, RESULT };

/* What can happen. narrate.c shows what each event holds. */
enum {
    RULE_DAY,
    RULE_HOLD,
    RULE_SUPPLY,
    RULE_HILLS,
    RULE_RIVER,
    RULE_MARCH,
    RULE_SALLY,
    RULE_ACTION,
    RULE_PURSUIT,
    RULE_JOIN,
    RULE_ATTACK,
    RULE_BATTLE,
    RULE_LOSSES,
    RULE_FORD,
    RULE_RETREAT,
    RULE_TRAPPED,
    RULE_ENDING,
    RULE_CUE,
};

/* settings.c: what a scenario may say. */
extern const Field agincourt_settings_fields[];
extern const char *const agincourt_codes[];
const Place *agincourt_place(const Settings *rules, int index);
bool agincourt_prepare(Settings *rules, Arena *arena, Error *error);

/* map.c: checks the map and the set-up, and fills in `hexes` and `exits`. */
bool agincourt_survey(Settings *rules, Arena *arena, Error *error);
/* Whether a counter can stand in a hex. A refusal begins with `who` and blames `hex`. */
bool agincourt_check_ground(const Settings *rules, const Hex *hex, const char *who, Error *error);

/* position.c: the counters. */
extern const Field agincourt_state_fields[], agincourt_army_fields[], agincourt_force_fields[];
extern const char *const agincourt_side_ids[], *const agincourt_endings[];
void agincourt_set_up(const Settings *rules, State *state);
bool agincourt_invariants(const Settings *rules, const State *state, Error *error);
void agincourt_edit(const Settings *rules, State *state);
/* Joins a force that has just arrived to any other in its hex. No pointer to a force outlives this. */
void agincourt_join(State *state, Force *arriving, Log *log);
void agincourt_end(State *state, Ending ending, Log *log);

/* english.c: the English turn. */
/* What a march must throw; 0 for a throw that is not made. */
typedef struct {
    int supply, hills, river;
} Needs;

Needs agincourt_needs(const Settings *rules, const State *state, Hex to);
void agincourt_english_turn(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
Order agincourt_drill(const Settings *rules, const State *state, Random *random, Text *reason);

/* french.c: the French turn. */
/* The force to act next, or null if all have. */
Force *agincourt_next_force(const Settings *rules, const State *state);
void agincourt_french_turn(const Settings *rules, State *state, Dice *dice, Log *log);

/* battle.c: battles and retreats. */
/* Leaves a battle pending in the English hex. */
void agincourt_attack(State *state, int attacker, int across, Log *log);
void agincourt_fight(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
/* Below 0, it regains them. Returns whether any of the force is left. */
bool agincourt_lose_divisions(State *state, Force *force, int divisions);
/* Takes the newest hex off a trail. NO_CELL if it is empty. */
Hex agincourt_take_aim(Trail *trail);
/* One step away from the field, as near to the old route as the enemy allows. NO_CELL if there is none. */
Hex agincourt_retreat_step(const Settings *rules, const State *state, int side, Hex field, Hex from, Hex aim);

/* features.c: what the search player goes by. */
extern const FeatureRun agincourt_feature_runs[];
void agincourt_features(const Settings *rules, const State *state, FeatureList *list);

/* figures.c: battles on the screen, or on the player's table. */
extern const CampaignPart agincourt_hand_over;

/* narrate.c: events in words. */
extern const Rule agincourt_narrators[];
/* "2 divisions". */
const char *agincourt_divisions_text(Arena *arena, int divisions);
/* "north-east", between adjacent hexes. */
const char *agincourt_direction_text(const Settings *rules, Hex from, Hex to);
/* One column of the battle table: "the French lose 1 division and retreat 1 hex". */
const char *agincourt_result_text(Arena *arena, const Settings *rules, int result);
const char *agincourt_ending_text(Arena *arena, const Settings *rules, const State *state);
bool agincourt_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text);

static inline const char *hex_plural(int count)
{
    return count == 1 ? "" : "es";
}

/* scene.c and sheet.c */
#define ENGLISH_ICON "longbow"
#define FRENCH_ICON "swords"
extern const Look agincourt_looks[]; /* by Terrain */
void agincourt_later_pieces(const Settings *rules, Arena *arena, Strings *names);
void agincourt_dress(const Settings *rules, const void *hex, Scene *scene); /* for a map tool */
void agincourt_scene(const Settings *rules, const State *state, Scene *scene);
void agincourt_sheet(const Settings *rules, Sheet *sheet);
void agincourt_kit(const Settings *rules, Kit *kit);

/* guide.c, map_kit.c and piece_kit.c */
extern const Guide agincourt_guide;
extern const struct MapKit agincourt_map_kit;
extern const struct PieceKit agincourt_piece_kit;
