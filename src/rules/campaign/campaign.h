/* A campaign on a map of squares, whose battles are fought by another rule set. The chapters, in order of play. */
#pragma once

#include "rules/campaign/state.h"

typedef enum { MOVE, MARCH, WAIT, FIELD_ARMY, DICE_ARMY, DROP, ADD, RESULT, RETREAT } VerbId;

typedef enum {
    RULE_TURN,
    RULE_RECOVERY,
    RULE_ENTRY,
    RULE_THROW,
    RULE_MOVE,
    RULE_WAIT,
    RULE_ATTACK,
    RULE_REINFORCE,
    RULE_LEAVE,
    RULE_REACH,
    RULE_TAKE,
    RULE_BATTLE_ORDER,
    RULE_BATTLE,
    RULE_DEFENCES,
    RULE_MUSTER_DICE,
    RULE_MUSTER,
    RULE_VICTORY,
    RULE_DRAW,
    RULE_ESCAPE,
    RULE_INJURY,
    RULE_DEATH,
    RULE_LOSSES,
    RULE_ATTRITION,
    RULE_RETREAT,
    RULE_DRIVEN,
    RULE_TRAPPED,
    RULE_TIE,
    RULE_ENDING,
    RULE_CUE,
} RuleId;

/* settings.c. The lookups are for field tables, and are null past the last. */
extern const Field campaign_settings_fields[];
extern const char *const campaign_goal_kinds[];
const Place *campaign_place(const Settings *rules, int index);
const Name *campaign_troop_type(const Settings *rules, int index);

/* map.c and prepare.c */
bool campaign_survey(Settings *rules, Arena *arena, Error *error);
/* Whether an element can stay in a square. A refusal begins with `who`, and blames `square`. */
bool campaign_check_land(const Settings *rules, const Square *square, const char *who, Error *error);
bool campaign_prepare(Settings *rules, Arena *arena, Error *error);

/* position.c */
extern const Field campaign_state_fields[], campaign_element_fields[];
extern const char *const campaign_endings[], *const campaign_crossings[];
void campaign_set_up(const Settings *rules, State *state);
bool campaign_invariants(const Settings *rules, const State *state, Error *error);
void campaign_edit(const Settings *rules, State *state);

/* movement.c */
void campaign_throw_to_move(const Settings *rules, State *state, Dice *dice, Log *log);
bool campaign_check_move(const Settings *rules, const State *state, int element, Square to, Error *error);
/* The elements of the side that is moving which have passed their throw, and have somewhere to go. */
Group campaign_movers(const Settings *rules, const State *state);
/* Those in `from` that may move to `to`. */
Group campaign_column(const Settings *rules, const State *state, Square from, Square to);
void campaign_move(const Settings *rules, State *state, Group group, Square to, Log *log);
void campaign_wait(const Settings *rules, State *state, Log *log);
/* Puts an element in a square, and adds the one that it leaves to its route. */
void campaign_shift(Element *element, Square to);

/* muster.c */

/* What a side may put on the table. */
typedef struct {
    const Army *army;
    int units;
    int from_towns;        /* how many of them a town finds, over and above the pool */
    int pool[MOST_TROOPS]; /* what is left of each of the army's troops */
    Modifiers modifiers;
} Levy;

/* For a group of one side, which is not empty, if it fought in this square; or, given NO_CELL, far from any town. */
Levy campaign_levy(const Settings *rules, const State *state, Group group, Square square);
/* The levy of the side that is mustering. */
Levy campaign_present_levy(const Settings *rules, const State *state);
bool campaign_check_add(const Levy *levy, const Units *units, int type, Error *error);
/* Keeps as many of the units as the levy allows, and makes up the number with the army's usual mixture. */
void campaign_complete(const Levy *levy, Units *units);
/* Starts with the defender, and goes on until somebody must choose or the battle is ready. */
void campaign_begin_muster(const Settings *rules, State *state, Dice *dice, Log *log);
void campaign_muster(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* battle.c */

typedef LIST(Square, MOST_ELEMENTS) Squares;

/* Where battles are still to be fought this turn. */
Squares campaign_battles_due(const Settings *rules, const State *state);
/* Of a contested square. */
int campaign_defender(const Settings *rules, const State *state, Square square);
void campaign_open_battle(const Settings *rules, State *state, Dice *dice, Log *log);
void campaign_settle_battle(const Settings *rules, State *state, Order order, Log *log);
/* The armies that were fielded go back to their pools. */
void campaign_stand_down(State *state);
/* There is no more to the present battle. */
void campaign_close_battle(State *state);
extern const CampaignPart campaign_hand_over;

/* retreat.c. While a retreat is due, `side` in the state is the side that must make it. */
bool campaign_check_retreat(const Settings *rules, const State *state, Square to, Error *error);
Squares campaign_retreats(const Settings *rules, const State *state);
int campaign_retreat_chooser(const Settings *rules, const State *state);
/* With NO_CELL, the losers are stopped. */
void campaign_retreat(const Settings *rules, State *state, Square to, Log *log);

/* commanders.c */

/* The element whose commander leads a group: the most senior who is fit. NONE if a deputy must. */
int campaign_leader(const State *state, Group group);
int campaign_commander_side(const Settings *rules, int commander);
/* The most senior who is alive and has no element, or NONE. */
int campaign_spare_commander(const Settings *rules, const State *state, int side);
void campaign_meet_fate(const Settings *rules, State *state, int side, Fate fate, bool beaten, Log *log);
void campaign_heal(const Settings *rules, State *state, Log *log);

/* goals.c */

/* The side's first goal of this kind that names the place, or null. */
const Goal *campaign_goal_at(const Settings *rules, int side, GoalKind kind, int place);
/* The side that holds a place, or NO_SIDE. */
int campaign_holder(const State *state, int place);
/* Whether a side has something to gain by getting to a place, other than holding it. */
bool campaign_is_destination(const Settings *rules, const State *state, int side, int place);
/* Gives a side whatever comes of its having a square to itself. */
void campaign_occupy(const Settings *rules, State *state, int side, Square square, Log *log);
/* So far. What depends on time running out counts only once the campaign is over. */
/* Whether a goal of this kind has been met at the place. */
bool campaign_place_counts(const State *state, int side, GoalKind kind, int place);
int campaign_goal_points(const Settings *rules, const State *state, int side, const Goal *goal);
int campaign_points(const Settings *rules, const State *state, int side);
/* NO_SIDE for a draw. */
int campaign_winner(const Settings *rules, const State *state);
/* ENDING_NONE while there is something to play for, whatever the turn. */
Ending campaign_early_ending(const Settings *rules, const State *state);
void campaign_end(const Settings *rules, State *state, Ending ending, Log *log);

/* orders.c */
extern const Verb campaign_verbs[];
int campaign_pending(const Settings *rules, const State *state);
int campaign_list_orders(const Settings *rules, const State *state, Order *orders);
bool campaign_check_order(const Settings *rules, const State *state, Order order, Error *error);

/* plan.c: what an automatic side is making for. */

/* The side's nearest destination from a square, or NO_CELL. */
Square campaign_destination(const Settings *rules, const State *state, int side, Square from);
/* The element that the rest of a side keep with: the one with the baggage, or else the first. NONE if there is none. */
int campaign_main_body(const Settings *rules, const State *state, int side);
/* The element of a group that has the shortest road to a square, or NONE if none has a road. */
int campaign_nearest(const Settings *rules, const State *state, Group group, Square to);
/* How many turns a side can expect so many moves to take. */
int campaign_turns_for(const Settings *rules, int side, int moves);

typedef enum { DUTY_NONE, DUTY_CROSSING, DUTY_LAST_STAND, DUTY_TAKE, DUTY_GARRISON } Duty;

typedef struct {
    Duty duty;
    Square square;
} Post;

/* Shares out the squares that a side should guard or take. `posts` has a place for each element of both sides. */
void campaign_assign_posts(const Settings *rules, const State *state, int side, Post *posts);

/* drill.c */
Order campaign_drill(const Settings *rules, const State *state, Random *random, Text *reason);

/* words.c: phrases that the log, the scene and the sheet share. */

/* "Vanguard (E1)", or for several "E1, E2 and E3". */
const char *campaign_group_text(Arena *arena, const Settings *rules, Group group);
/* "3 archers, 2 crossbows". */
const char *campaign_units_text(Arena *arena, const Settings *rules, const Units *units);
/* "9 units (7 + 2 for further elements)". */
const char *campaign_levy_text(Arena *arena, const Levy *levy);
/* The name of whoever leads the group. */
const char *campaign_leader_text(Arena *arena, const Settings *rules, const State *state, Group group);
/* " by the bridge over the Aure", or nothing if no river lies between two adjacent squares. */
const char *campaign_crossing_text(Arena *arena, const Settings *rules, Square from, Square to);
/* "a major victory for the English", or "a draw". */
const char *campaign_result_text(Arena *arena, const Settings *rules, Result result);
/* "Arden, Belmont or Croy", where `last` is " or ". */
const char *campaign_places_text(Arena *arena, const Settings *rules, const PlaceList *places, const char *last);
/* "Day 4". */
const char *campaign_turn_text(Arena *arena, const Settings *rules, int turn);
const char *campaign_ending_text(Arena *arena, const Settings *rules, const State *state);

/* narrate.c, describe.c, scene.c, panels.c and sheet.c */
extern const Rule campaign_narrators[];
bool campaign_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text);
void campaign_scene(const Settings *rules, const State *state, Scene *scene);
void campaign_add_pieces(const Settings *rules, const State *state, Scene *scene);
void campaign_add_panels(const Settings *rules, const State *state, Scene *scene);
void campaign_sheet(const Settings *rules, Sheet *sheet);
void campaign_kit(const Settings *rules, Kit *kit);

/* guide.c, map_kit.c and piece_kit.c */
extern const Guide campaign_guide;
extern const struct MapKit campaign_map_kit;
extern const struct PieceKit campaign_piece_kit;
