/* A campaign on a map, whose battles are fought by another rule set. The chapters, in order of play. */
#pragma once

#include "rules/campaign/state.h"

typedef enum {
    MOVE,
    MARCH,
    WAIT,
    STORM,
    SALLY,
    SPLIT,
    JOIN,
    TRANSFER,
    FIELD_ARMY,
    DICE_ARMY,
    DROP,
    ADD,
    RESULT,
    UNHARMED, /* and the next two, in the order of Harm */
    MAULED,
    DESTROYED,
    RETREAT,
} VerbId;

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
    /* Rosters */
    RULE_NOTED,
    RULE_SERVICE,
    RULE_STRAGGLERS,
    RULE_HONOUR,
    RULE_PROMOTION,
    RULE_BROKEN_UP,
    RULE_REFIT,
    RULE_REPLACEMENT,
    RULE_SPLIT,
    RULE_JOIN,
    RULE_TRANSFER,
    /* Commanders */
    RULE_CHARACTER,
    RULE_REPUTATION,
    /* Fog */
    RULE_FADE,
    RULE_FEINT,
    RULE_SHUFFLE,
    RULE_SCOUT,
    RULE_SIGHTING,
    RULE_PATROL,
    /* Supply */
    RULE_CUT_OFF,
    RULE_SUPPLIED,
    RULE_HUNGER,
    /* Sieges */
    RULE_SIEGE,
    RULE_REFUGE,
    RULE_BLOCKADE,
    RULE_STORM,
    RULE_SALLY,
    RULE_SURRENDER,
    RULE_LIFTED,
} RuleId;

/* settings.c. The lookups are for field tables, and are null past the last. */
extern const Field campaign_settings_fields[], campaign_situation_fields[]; /* the second is indexed by Case */
extern const char *const campaign_goal_kinds[], *const campaign_grades[];
const Place *campaign_place(const Settings *rules, int index);
const Name *campaign_troop_type(const Settings *rules, int index);
const Name *campaign_character(const Settings *rules, int index);
/* On a map of places, a square is written as its place. */
const char *campaign_square_written(const Settings *rules, Square square);

#define MAP_SQUARE CELL(campaign_place), .cell_written = campaign_square_written

/* map/survey.c, map/roads.c, prepare.c and enlist.c */
bool campaign_survey(Settings *rules, Arena *arena, Error *error);
bool campaign_lay_roads(const Settings *rules, SquareFacts *squares, Arena *arena, Error *error);

typedef LIST(Square, LONGEST_ROAD + 1) Halts;

/* Where each way halts, from end to end. It is safe for a draft's settings, and has none for a way that cannot be. */
const Halts *campaign_find_halts(const Settings *rules, Arena *arena);
/* Whether one move leads from a square to another, or toward it. A refusal begins with `who`. */
bool campaign_check_link(const Settings *rules, Square from, Square to, const char *who, Error *error);
/* Lists the forces and their regiments. */
bool campaign_enlist(Settings *rules, Arena *arena, Error *error);
/* Whether an element can stay in a square. A refusal begins with `who`, and blames `square`. */
bool campaign_check_land(const Settings *rules, const Square *square, const char *who, Error *error);
bool campaign_prepare(Settings *rules, Arena *arena, Error *error);

/* position.c */
extern const Field campaign_state_fields[], campaign_element_fields[];
extern const char *const campaign_endings[], *const campaign_crossings[], *const campaign_conditions[];
void campaign_set_up(const Settings *rules, State *state);
bool campaign_invariants(const Settings *rules, const State *state, Error *error);
void campaign_edit(const Settings *rules, State *state);

/* movement.c. Wherever an element goes `to`, that may be the heading of a Link. */

/* What is added to its throw to move. `modifiers` may be null. */
int campaign_move_bonus(const Settings *rules, const State *state, int index, Modifiers *modifiers);
/* Whether it is on the map, on the side that is moving, and has yet to use its move. */
bool campaign_check_mover(const Settings *rules, const State *state, int element, Error *error);
void campaign_throw_to_move(const Settings *rules, State *state, Dice *dice, Log *log);
bool campaign_check_move(const Settings *rules, const State *state, int element, Square to, Error *error);
/* The elements of the side that is moving which have passed their throw, and have something to do. */
Group campaign_movers(const Settings *rules, const State *state);
/* Those in `from` that may move to `to`. */
Group campaign_column(const Settings *rules, const State *state, Square from, Square to);
void campaign_move(const Settings *rules, State *state, Group group, Square to, Dice *dice, Log *log);
void campaign_wait(const Settings *rules, State *state, Log *log);
/* Puts an element in a square, and adds the one that it leaves to its route. */
void campaign_shift(Element *element, Square to);
/* Once elements have gone from a square, in whatever way: any battle or siege that now lacks a side is off, and the
 * other has the place. */
void campaign_vacate(const Settings *rules, State *state, Square square, Log *log);

/* muster.c */

/* What a side may put on the table. */
typedef struct {
    const Army *army;
    int base, units;       /* before the modifiers, and after */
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
/* Adds an army's units for the present battle. */
void campaign_line_up(const Settings *rules, const State *state, int side, BattleForce *force);
/* Starts with the defender, and goes on until somebody must choose or the battle is ready. */
void campaign_begin_muster(const Settings *rules, State *state, Dice *dice, Log *log);
void campaign_muster(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* battle.c */

typedef LIST(Square, MOST_ELEMENTS) Squares;

/* Whether the two sides in a square are to fight, as they are not in a blockade. */
bool campaign_is_embattled(const Settings *rules, const State *state, Square square);
/* Where battles are still to be fought this turn. */
Squares campaign_battles_due(const Settings *rules, const State *state);
/* Of a contested square. */
int campaign_defender(const Settings *rules, const State *state, Square square);
void campaign_open_battle(const Settings *rules, State *state, Dice *dice, Log *log);
void campaign_settle_battle(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
/* The armies that were fielded go back to their pools. */
void campaign_stand_down(State *state);
/* There is no more to the present battle. */
void campaign_close_battle(State *state);

/* hand_over.c */
extern const CampaignPart campaign_hand_over;
/* Notes the losses of a report, and gives its result as an order. */
Order campaign_result(const Settings *rules, State *state, const Battle *battle, const BattleReport *report);

/* situation.c */

/* The two sides of a battle, whether it is being fought or only thought of. */
typedef struct {
    Square field;
    Group attackers, defenders;
    unsigned cases; /* a bit for each Case that fits */
    Crossing crossed;
} Situation;

/* Of an embattled square. */
Situation campaign_situation(const Settings *rules, const State *state, Square field);
/* If some elements attacked the enemy in a square, each by the shortest way from where it is. */
Situation campaign_prospect(const Settings *rules, const State *state, Group attackers, Group defenders, Square field);
/* CASES if it has no mission. */
Case campaign_case(const Settings *rules, const Situation *situation);

static inline bool is_case(const Situation *situation, Case one)
{
    return situation->cases >> one & 1;
}

/* rosters.c */

typedef LIST(int8_t, ALL_REGIMENTS) Regiments;

int campaign_regiment_count(const State *state, Group group);
/* Those of a group that would fight: the best, up to the largest army. They are in the order of the roster. */
Regiments campaign_fighting(const Settings *rules, const State *state, Group group);
/* How far below its strength it starts a battle, as a percentage. */
int campaign_shortfall(const Settings *rules, const Regiment *regiment);
bool campaign_check_harm(const Settings *rules, const State *state, int regiment, Error *error);
/* After the result: the harm that has been noted, stragglers, experience and honours. */
void campaign_count_the_cost(const Settings *rules, State *state, int side, Result result, Dice *dice, Log *log);
/* As a side's turn opens: recovery and replacements. */
void campaign_refit(const Settings *rules, State *state, Dice *dice, Log *log);
/* Strikes off so many of an element's regiments, the weakest first, or below 0 raises them again. Returns how many. */
int campaign_strike_off(State *state, int element, int regiments);
/* Takes an element out of the war, with its regiments. */
void campaign_stop(State *state, int index);

/* regrouping.c */

/* The first counter that is free for a detachment, or NONE. */
int campaign_spare_element(const Settings *rules, const State *state, int side);
bool campaign_check_regrouping(const Settings *rules, const State *state, Order order, Error *error);
void campaign_regroup(const Settings *rules, State *state, Order order, Log *log);

/* fog.c. `dice` may be null where there are no guesses to make, as there never are in the game itself. */

/* The counters that the enemy cannot tell from this one, and itself. */
Group campaign_muddle(const Settings *rules, const State *state, int element);
/* As a side's turn opens: old sightings of it fade, its patrols ride out, and it scouts. */
void campaign_reconnoitre(const Settings *rules, State *state, Dice *dice, Log *log);
/* Shows the enemy what some counters are. Returns those that are still on the map, as a patrol is not. */
Group campaign_sight(const Settings *rules, State *state, Group group, Dice *dice, Log *log);
void campaign_forget(const Settings *rules, State *state, int side);

/* supply.c */

/* The moves along its line of supply from a square, or NONE if the side has none there. */
int campaign_supply_line(const Settings *rules, const State *state, int side, Square square);
/* The turns for which an element can go without. */
int campaign_rations(const Settings *rules, const State *state, int element);
/* As a side's turn opens. */
void campaign_feed(const Settings *rules, State *state, Dice *dice, Log *log);

/* sieges.c */

/* Those in a square who are besieged. */
Group campaign_garrison(const Settings *rules, const State *state, Square square);
/* Whether some defenders would shut themselves in, and not fight. */
bool campaign_would_stand_siege(const Settings *rules, const State *state, Group defenders, Square square);
void campaign_begin_siege(const Settings *rules, State *state, Group garrison, RuleId rule, Log *log);
/* The turns that a garrison can still hold out, after this one. */
int campaign_provisions(const Settings *rules, const State *state, Group garrison);
/* How far below their strength those who storm it start, as a percentage. */
int campaign_walls(const Settings *rules, const State *state, Group garrison);
/* For a storm or a sally. */
bool campaign_check_assault(const Settings *rules, const State *state, VerbId verb, Square square, Error *error);
void campaign_assault(const Settings *rules, State *state, VerbId verb, Square square, Log *log);
void campaign_surrender(const Settings *rules, State *state, Group garrison, Log *log);
/* As a turn ends. */
void campaign_blockade(const Settings *rules, State *state, Log *log);

/* retreat.c. While a retreat is due, `side` in the state is the side that must make it. */
Group campaign_fugitives(const Settings *rules, const State *state);
bool campaign_check_retreat(const Settings *rules, const State *state, Square to, Error *error);
/* By their headings. */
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
void campaign_meet_fate(const Settings *rules, State *state, Group group, Fate fate, bool beaten, Log *log);
/* As a turn opens: the injured mend, and new men show their character. */
void campaign_heal(const Settings *rules, State *state, Dice *dice, Log *log);
/* Null if he has none. `commander` may be NONE. */
const Character *campaign_character_of(const Settings *rules, const State *state, int commander);
/* 1 if he is renowned, -1 if he is discredited, and else 0. */
int campaign_reputation(const Settings *rules, const State *state, int commander);
/* Whoever leads a group, or NONE. */
int campaign_commander_of(const State *state, Group group);
/* What his character adds to the throw to move. */
int campaign_haste(const Character *character);
/* Whether it helps his stragglers to rejoin. */
bool campaign_is_careful(const Character *character);
void campaign_judge_commander(const Settings *rules, State *state, Group group, Result result, Log *log);

/* goals.c */

/* The side's first goal of this kind that names the place, or null. */
const Goal *campaign_goal_at(const Settings *rules, int side, GoalKind kind, int place);
/* The side that holds a place, or NO_SIDE. */
int campaign_holder(const State *state, int place);
/* Whether a side has something to gain by getting to a place, other than holding it. */
bool campaign_is_destination(const Settings *rules, const State *state, int side, int place);
/* Gives a side whatever comes of its having a square to itself. */
void campaign_occupy(const Settings *rules, State *state, int side, Square square, Dice *dice, Log *log);
/* Whether a goal of this kind has been met at the place. */
bool campaign_place_counts(const State *state, int side, GoalKind kind, int place);
/* So far. What depends on time running out counts only once the campaign is over. */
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

/* guide.c, map/kit.c and piece_kit.c */
extern const Guide campaign_guide;
extern const struct MapKit campaign_map_kit;
extern const struct PieceKit campaign_piece_kit;
