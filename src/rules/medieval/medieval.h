/* Battles of the Hundred Years War on a square grid. This is the contents page; docs/rules/medieval.md has the rules in
 * words. A function with no comment is a hook of kernel/ruleset.h. */
#pragma once

#include "rules/medieval/state.h"

enum { STAKES = DEPLOY_WORK, PAVISES, MOVE, SHOOT, ATTACK, END, CONCEDE };

/* What can happen. narrate.c shows what each event holds. */
enum {
    RULE_ACTIVATION = DEPLOYMENT_RULE_COUNT,
    RULE_FAILURE,
    RULE_IMPETUOUS,
    RULE_HELD_BACK,
    RULE_END_TURN,
    RULE_MOVE,
    RULE_CROSSING,
    RULE_SHOOT,
    RULE_ATTACK,
    RULE_STRIKE,
    RULE_FALL_BACK,
    RULE_TRAPPED,
    RULE_FOLLOW_UP,
    RULE_COURAGE,
    RULE_SHAKEN,
    RULE_RALLY,
    RULE_ROUT,
    RULE_DESTROYED,
    RULE_COMMANDER_ESCAPES,
    RULE_COMMANDER_HIT,
    RULE_COMMANDER_INJURED,
    RULE_COMMANDER_SLAIN,
    RULE_COMMANDER_JOINS,
    RULE_ENDING,
    RULE_CUE,
};

/* medieval.c: the sequence of play. */
typedef enum {
    NEXT_DEPLOY,
    NEXT_ASK,
    NEXT_NOTHING,
    /* The rules go on, in a step of its own. */
    NEXT_OPEN_TURN,
    NEXT_RALLY,
    NEXT_CHARGE,
    /* The rules go on, as part of the step that led here. */
    NEXT_BEGIN_ORDERS,
    NEXT_END_TURN,
} NextKind;

typedef struct {
    NextKind kind;
    const Unit *unit, *target; /* of a rally or a charge */
} Next;

Next medieval_next(const Settings *rules, const State *state);

/* settings.c: what a scenario may say. */
extern const Field medieval_settings_fields[];
const Name *medieval_type_name(const Settings *rules, int index);
const Name *medieval_ground_name(const Settings *rules, int index);

/* prepare.c */
bool medieval_prepare(Settings *rules, Arena *arena, Error *error);

/* position.c: the units, and what must be true of them. */
extern const Field medieval_state_fields[];
extern const char *const medieval_fates[];
extern const BattleKit medieval_battle_kit;
void medieval_set_up(const Settings *rules, State *state);
bool medieval_invariants(const Settings *rules, const State *state, Error *error);
void medieval_edit(const Settings *rules, State *state);
/* A commander who is unhurt, and has no unit, joins the steadiest that there is. */
void medieval_find_commanders(const Settings *rules, State *state);
/* Takes off the units that have no figures left, and counts them. No pointer to a unit outlives this. */
void medieval_clear_losses(State *state);

/* movement.c */
typedef struct {
    Obstacles ground;
    SquareSet barred; /* by the ground or a unit */
} Survey;

void medieval_survey(const Settings *rules, const State *state, Survey *survey);
void medieval_reach(const Settings *rules, const State *state, const Survey *survey, const Unit *unit, Reach *reach);
/* The square from which the unit with this reach would attack, or NO_CELL if it cannot. */
Square medieval_contact(const Settings *rules, const Survey *survey, const Reach *reach, const Unit *unit,
                        const Unit *target);
/* Its event tells the activation throw too. */
void medieval_move(const Settings *rules, State *state, Unit *unit, Square to, Log *log);
/* One square, away from `threat`, or with NO_CELL towards its own edge. With nowhere to go, it loses figures. */
void medieval_fall_back(const Settings *rules, State *state, Unit *unit, Square threat, Log *log);

/* orders.c: what may be ordered. */
extern const Verb medieval_verbs[];
int medieval_list_orders(const Settings *rules, const State *state, Order *orders);
bool medieval_check_order(const Settings *rules, const State *state, Order order, Error *error);
bool medieval_has_orders(const Settings *rules, const State *state);

/* activation.c */
int medieval_activation_need(const TroopType *type, int verb);
/* Throws for an order to move, shoot or attack, and carries it out. False if the throw failed. */
bool medieval_activate(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
/* The enemy that an impetuous unit would go for, or null. */
const Unit *medieval_temptation(const Settings *rules, const State *state, const Unit *unit);
void medieval_charge_unbidden(const Settings *rules, State *state, Unit *unit, Unit *target, Dice *dice, Log *log);

/* combat.c: shooting and melee. */
typedef struct {
    int dice, need, armour;
} Blows;

/* `modifiers` may be null. In a melee, the attacker is in `from` and the defender in `at`. */
Blows medieval_volley(const Settings *rules, const State *state, const Unit *unit, const Unit *target, Square at,
                      Modifiers *modifiers);
Blows medieval_onset(const Settings *rules, const State *state, const Unit *attacker, Square from, const Unit *defender,
                     Square at, Modifiers *modifiers);
Blows medieval_resistance(const Settings *rules, const State *state, const Unit *attacker, const Unit *defender,
                          Square at, Modifiers *modifiers);
/* In hundredths. */
int medieval_mean_losses(const Settings *rules, Blows blows);

static inline bool can_shoot(const TroopType *type, const Survey *survey, Square from, Square at)
{
    return has_bows(type) && square_distance(from, at) <= type->range &&
           square_sees(&survey->ground.blocks_sight, from, at);
}

void medieval_shoot(const Settings *rules, State *state, Unit *unit, Unit *target, Dice *dice, Log *log);
void medieval_attack(const Settings *rules, State *state, Unit *unit, Unit *target, Dice *dice, Log *log);

/* courage.c: courage, rallying and commanders. */
bool medieval_is_near_commander(const Settings *rules, const State *state, const Unit *unit);
/* All that follows when a unit has taken `losses`, which may be 0, from `threat`, and may have been `beaten`. A unit
 * that is gone is left with no figures and off the table. */
void medieval_suffer(const Settings *rules, State *state, Unit *unit, int losses, Square threat, bool beaten,
                     Dice *dice, Log *log);
void medieval_rally(const Settings *rules, State *state, Unit *unit, Dice *dice, Log *log);

/* victory.c */
typedef enum { WON_MAJOR, WON_MINOR, DRAWN_ON_POINTS, DRAWN_AT_NIGHTFALL } Ending;

/* Reserves included. */
int medieval_units_left(const Settings *rules, const State *state, int side);
/* How many more units a side must lose to be beaten; 0 or less once it is. */
int medieval_margin(const Settings *rules, const State *state, int side);
bool medieval_is_beaten(const Settings *rules, const State *state, int side);
int medieval_points(const Settings *rules, const State *state, int side);
/* As if the battle ended now. */
Outcome medieval_verdict(const Settings *rules, const State *state);
BattleReport medieval_report(const Settings *rules, const State *state);

/* drill.c and doctrine.c: the rule of thumb, in battle and in deployment. */
Order medieval_drill(const Settings *rules, const State *state, Random *random, Text *reason);
Order medieval_drill_deployment(const Settings *rules, const State *state, Text *reason);
void medieval_deploy(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* narrate.c: events in words. */
extern const Rule medieval_narrators[];
/* "archers (E3)". */
const char *medieval_title(Arena *arena, const Settings *rules, const State *state, const Unit *unit);
const char *medieval_ending_text(Arena *arena, const Settings *rules, const State *state);

/* describe.c, scene.c and sheet.c */
bool medieval_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text);
void medieval_dress(const Settings *rules, const State *state, const Unit *unit, Scene *scene);
void medieval_scene(const Settings *rules, const State *state, Scene *scene);
void medieval_brief(const Settings *rules, Sheet *sheet);
void medieval_sheet(const Settings *rules, Sheet *sheet);
void medieval_kit(const Settings *rules, Kit *kit);

/* evaluate.c */
int medieval_evaluate(const Settings *rules, const State *state);

/* general_kit.c, guide.c, map_kit.c and piece_kit.c */
extern const GeneralKit medieval_general_kit;
extern const Guide medieval_guide;
extern const struct MapKit medieval_map_kit;
extern const struct PieceKit medieval_piece_kit;

/* For the fog of war, in fog_kit.c: the rules as they are without it. */
extern const FogKit medieval_fog_kit;
extern const PlainHooks medieval_plain_hooks;
Intent medieval_intent(const Settings *rules, const State *state, Order order);
