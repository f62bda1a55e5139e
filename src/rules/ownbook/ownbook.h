/* A battle under the player's own book, in which Sandtable is only the enemy general and the clerk. This is the
 * contents page; docs/rules/ownbook.md has it in words. A function with no comment is a hook of kernel/ruleset.h. */
#pragma once

#include "rules/ownbook/state.h"

enum {
    STAKES = DEPLOY_WORK,
    PAVISES,
    EARTHWORKS,
    /* What the player tells of the table. */
    MOVE,
    STAY,
    HIT,
    RECOVER,
    GONE,
    MARK,
    UNMARK,
    SPOT,
    ADVANCE,
    COMMANDER,
    /* What they ask of the general. */
    ASK,
    CHARGED,
    PURSUE,
    CHANCE,
    /* The sequence of play. */
    ORDERS,
    GUESS,
    DONE,
    RESULT,
    PLAY_ON,
    CONCEDE
};

/* A general's order to one unit. */
typedef enum { TO_ADVANCE, TO_RETIRE, TO_CHARGE, TO_SHOOT, TO_FIGHT, TO_HOLD, TO_RALLY, COMMAND_KINDS } CommandKind;

/* What can happen. narrate.c shows what each event holds. */
enum {
    RULE_ORDER = DEPLOYMENT_RULE_COUNT, /* one for each CommandKind */
    RULE_GENERAL_READY = RULE_ORDER + COMMAND_KINDS,
    RULE_MOVE,
    RULE_CONTACT,
    RULE_STAY,
    RULE_HIT,
    RULE_SHOT_HOME,
    RULE_BLOW,
    RULE_GUESS,
    RULE_RECOVER,
    RULE_GONE,
    RULE_MARK,
    RULE_COMMANDER_UNHURT, /* one for each Fate */
    RULE_COMMANDER_INJURED,
    RULE_COMMANDER_SLAIN,
    RULE_REACTION,
    RULE_PURSUIT,
    RULE_CHANCE,
    RULE_PLAY_ON,
    RULE_ENDING,
    RULE_CUE,
};

/* settings.c and prepare.c */
extern const Field ownbook_settings_fields[];
const Name *ownbook_type_name(const Settings *rules, int index);
const Name *ownbook_ground_name(const Settings *rules, int index);
const Name *ownbook_marker_name(const Settings *rules, int index);
bool ownbook_prepare(Settings *rules, Arena *arena, Error *error);
/* A length on the sketch, as the book would have it: "6 inches". */
const char *ownbook_length_text(Arena *arena, const Settings *rules, int length);
/* The same for one of the book's own. */
const char *ownbook_distance_text(Arena *arena, const Settings *rules, int tenths);

/* position.c */
extern const Field ownbook_state_fields[];
extern const char *const ownbook_fates[];
extern const BattleKit ownbook_kit_of_squares, ownbook_kit_of_hexes;
void ownbook_set_up(const Settings *rules, State *state);
bool ownbook_invariants(const Settings *rules, const State *state, Error *error);
void ownbook_edit(const Settings *rules, State *state);
/* Takes a unit off as lost. No pointer to a unit outlives this. */
void ownbook_lose(State *state, Unit *unit);
/* Ends each fight whose units are no longer side by side, and pairs off those that are left. */
void ownbook_sort_out_fights(const Settings *rules, State *state);
/* The first of its markers that keeps it from being ordered, or -1. */
int ownbook_halted_by(const Settings *rules, const Unit *unit);

/* sketch.c: distances and marches. */
typedef struct {
    Square end;
    Square heading; /* a cell that it is making straight for */
    int carry;
    int length;    /* that it covers */
    int shortfall; /* how much further it must go to touch the enemy in its goal; FAR_SHORT if there is no way */
} Bound;

enum { FAR_SHORT = 100000 };

/* The middle of a cell. */
Offset ownbook_centre(const Settings *rules, Square square);
/* In degrees, between the ways from one cell to two others. */
int ownbook_angle(const Settings *rules, Square from, Square one, Square other);
/* From front to front. */
int ownbook_gap(const Settings *rules, const Unit *unit, const Unit *other);
bool ownbook_sees(const Settings *rules, const State *state, Square from, Square to);
/* As far towards a cell as `allowance` takes it, round other units and ground that it cannot cross. */
Bound ownbook_bound(const Settings *rules, const State *state, const Unit *unit, Square goal, int allowance);
/* Puts a unit in a cell, and remembers where it was. */
void ownbook_shift(Unit *unit, Square to, int carry);
/* The cell with room for a unit that is nearest to `wanted`, and then to where it is. */
Square ownbook_room_near(const Settings *rules, const State *state, const Unit *unit, Square wanted);

/* command.c and tactics.c: the general's orders. */
typedef struct {
    CommandKind kind;
    int target;     /* that it attacks or makes for, or NO_UNIT */
    int then;       /* an enemy that it is to attack after all, if the table has them nearer than the sketch does */
    int level_with; /* a friend, or NO_UNIT */
    Bound bound;
    bool closes; /* if it finds that it has no shot, it is to get nearer */
} Command;

/* A unit that is `peaceful` attacks nobody. */
Command ownbook_choose(const Settings *rules, const State *state, const Unit *unit, bool peaceful);
/* Whether it fights from a distance by choice. */
bool ownbook_is_shooter(const TroopType *type);
/* The enemy that it would best shoot at within a length, or null. */
const Unit *ownbook_mark_for(const Settings *rules, const State *state, const Unit *unit, int within);
/* Null if there is none. */
const Unit *ownbook_nearest_enemy(const Settings *rules, const State *state, const Unit *unit);
/* The next that the general would give an order to, or NO_UNIT. */
int ownbook_next_to_order(const Settings *rules, const State *state);
/* Gives a unit its order, and takes that as carried out. */
void ownbook_command(const Settings *rules, State *state, int id, Dice *dice, Log *log);

/* clerk.c: what the player tells of the table. */
bool ownbook_check_news(const Settings *rules, const State *state, Order order, Error *error);
void ownbook_take_news(const Settings *rules, State *state, Order order, int side, Dice *dice, Log *log);
void ownbook_add_hits(State *state, Unit *unit, int hits);

/* questions.c */
typedef enum { EVADES, STANDS, COUNTERCHARGES } Reaction;

extern const char *const ownbook_chances[];
void ownbook_answer(const Settings *rules, const State *state, Order order, Dice *dice, Log *log);

/* guess.c: a rough throw in place of the book, where nobody is at the table. */
void ownbook_begin_guessing(const Settings *rules, State *state);
/* One unit's blow. False if there were none left. */
bool ownbook_guess(const Settings *rules, State *state, Dice *dice, Log *log);

/* orders.c */
extern const Verb ownbook_verbs[];
int ownbook_list_orders(const Settings *rules, const State *state, Order *orders);
bool ownbook_check_order(const Settings *rules, const State *state, Order order, Error *error);

/* ownbook.c */
int ownbook_pending(const Settings *rules, const State *state);
/* Whether the side whose turn it is has the last of the battle. */
bool ownbook_is_last_turn(const Settings *rules, const State *state);

/* victory.c */
typedef enum { WON_MAJOR, WON_MINOR, DRAWN } Ending;

/* Reserves included. */
int ownbook_units_left(const Settings *rules, const State *state, int side);
bool ownbook_is_broken(const Settings *rules, const State *state, int side);
/* The result that the roster and the objectives suggest, as an order. */
Order ownbook_reckoning(const Settings *rules, const State *state);
BattleReport ownbook_report(const Settings *rules, const State *state);

/* doctrine.c */
Order ownbook_drill_deployment(const Settings *rules, const State *state, Text *reason);
void ownbook_deploy(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* order_words.c and narrate.c */
void ownbook_tell_order(const Telling *tell);
/* " toward the ford", or " to the north-east". */
const char *ownbook_heading_text(Arena *arena, const Settings *rules, const State *state, Square from, Square heading);
extern const Rule ownbook_narrators[];
const char *ownbook_ending_text(Arena *arena, const Settings *rules, const State *state);

/* scene.c and sheet.c */
void ownbook_dress(const Settings *rules, const State *state, const Unit *unit, Scene *scene);
void ownbook_scene(const Settings *rules, const State *state, Scene *scene);
Ledger ownbook_ledger(const Settings *rules, const State *state, Arena *arena);
void ownbook_brief(const Settings *rules, Sheet *sheet);
void ownbook_sheet(const Settings *rules, Sheet *sheet);
void ownbook_kit(const Settings *rules, Kit *kit);

/* general_kit.c, fog_kit.c, guide.c, map_kit.c and piece_kit.c */
extern const GeneralKit ownbook_general_kit;
extern const FogKit ownbook_fog_kit;
extern const PlainHooks ownbook_plain_hooks;
extern const Guide ownbook_guide;
extern const struct MapKit ownbook_map_kit;
extern const struct PieceKit ownbook_piece_kit;
