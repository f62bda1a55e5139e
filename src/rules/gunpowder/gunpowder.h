/* Horse, foot and guns on a grid of squares: what each chapter offers the others. */
#pragma once

#include "rules/gunpowder/state.h"

enum { DIG = DEPLOY_WORK, MOVE, SHOOT, CHARGE, FORM, FACE, HOLD, END, CONCEDE };

enum {
    RULE_ARMY_SIZE = DEPLOYMENT_RULE_COUNT,
    RULE_DICED_UNIT,
    RULE_MOVE,
    RULE_ROAD,
    RULE_FACE,
    RULE_FORM,
    RULE_HOLD,
    RULE_SHOOT,
    RULE_CHARGE,
    RULE_FALL_BACK,
    RULE_DESTROYED,
    RULE_FOLLOW_UP,
    RULE_END,
    RULE_CUE,
};

enum { WON_ON_OBJECTIVES, WON_ON_UNITS, WON_BY_BREAKING, DRAWN };

/* settings.c */
extern const Field gunpowder_settings_fields[];
extern const char *const gunpowder_arms[], *const gunpowder_forms[];
const Name *gunpowder_type_name(const Settings *rules, int index);
const Name *gunpowder_ground_name(const Settings *rules, int index);

/* prepare.c */
bool gunpowder_prepare(Settings *rules, Arena *arena, Error *error);

/* position.c */
extern const Field gunpowder_state_fields[];
extern const BattleKit gunpowder_battle_kit;
void gunpowder_set_up(const Settings *rules, State *state);
void gunpowder_stage(const Settings *rules, const Battle *battle, State *state);

bool gunpowder_invariants(const Settings *rules, const State *state, Error *error);
void gunpowder_edit(const Settings *rules, State *state);

/* muster.c: armies diced from a collection */
/* The side whose army is still being diced, or NO_SIDE. */
int gunpowder_dicing(const State *state);
void gunpowder_dice_army(const Settings *rules, State *state, int side, Dice *dice, Log *log);

/* movement.c */

/* A position, with what moving and seeing need to know about it. */
typedef struct {
    const Settings *rules;
    const State *state;
    Obstacles obstacles;
    SquareSet occupied;
    SquareSet screens; /* units, and ground that blocks sight */
} Survey;

void gunpowder_survey(const Settings *rules, const State *state, Survey *survey);
/* The ground that troops of a type cannot enter. */
void gunpowder_closed_ground(const Survey *survey, const UnitType *type, SquareSet *closed);
/* The squares of a move across country, which is also the length of a charge. */
int gunpowder_pace(const Settings *rules, const Unit *unit);
void gunpowder_reach_across_country(const Survey *survey, const Unit *unit, Reach *reach);
/* The same, and then the squares that only a road brings within reach. */
void gunpowder_reach(const Survey *survey, const Unit *unit, Reach *reach);
/* The facing that has the most and nearest enemies in its arc. */
Compass gunpowder_sensible_facing(const State *state, const Unit *unit, Square square);
/* For these, a `facing` of UNSAID is the sensible one. */
void gunpowder_move(const Settings *rules, State *state, Unit *unit, Square to, int facing, Log *log);
void gunpowder_form(State *state, Unit *unit, Form form, int facing, Log *log);

/* combat.c */

/* All that decides the hits, but for the throw. */
typedef struct {
    const Unit *attacker, *target;
    bool charge, flank;
    const char *shelter; /* what divides the hits, or null */
    Square from;         /* where it strikes from */
    Square came_by;      /* the square before that in a charge, or NO_CELL if it did not move */
} Attack;

typedef enum { BAR_NONE, BAR_UNARMED, BAR_FORMATION, BAR_RANGE, BAR_ARC, BAR_SIGHT, BAR_SQUARE, BAR_GROUND } Bar;

bool gunpowder_is_all_round(const Settings *rules, const State *state, const Unit *unit);
/* Whether a square lies outside the arc of a unit that has flanks. */
bool gunpowder_outflanks(const Settings *rules, const State *state, Square square, const Unit *unit);
/* Why a shot or a charge cannot be made. If it can, these fill in `attack`. `unit` may be a copy that stands elsewhere,
 * and `reach` is its reach across country. */
Bar gunpowder_plan_shot(const Survey *survey, const Unit *unit, const Unit *target, Attack *attack);
Bar gunpowder_plan_charge(const Survey *survey, const Unit *unit, const Reach *reach, const Unit *target,
                          Attack *attack);
/* What would bar a charge however near the two were. */
Bar gunpowder_charge_bar(const Settings *rules, const State *state, const Unit *unit, const Unit *target);
bool gunpowder_can_charge(const Settings *rules, const Unit *unit);
/* What shelters a unit from shooting, or null. */
const char *gunpowder_cover(const Settings *rules, const State *state, Square square);
/* For an order to shoot or to charge, between units that exist. */
Bar gunpowder_plan(const Survey *survey, Order order, Attack *attack);
/* The hits from a throw, both counted in `parts` of a hit. `modifiers` may be null. */
int gunpowder_hits(const Settings *rules, const Attack *attack, int thrown, int parts, Modifiers *modifiers);
void gunpowder_attack(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* turn.c */
/* On the table, waiting to deploy or in reserve. */
int gunpowder_units_left(const State *state, int side);
bool gunpowder_is_broken(const Settings *rules, const State *state, int side);
void gunpowder_open_turn(const Settings *rules, State *state, Dice *dice, Log *log);
void gunpowder_end_turn(const Settings *rules, State *state, Log *log);
/* Ends the battle or the side's turn, if there is no more to do in it. */
void gunpowder_take_stock(const Settings *rules, State *state, Log *log);
/* As it would be if the battle ended now. */
Outcome gunpowder_verdict(const Settings *rules, const State *state);
BattleReport gunpowder_report(const Settings *rules, const State *state);

/* orders.c */
extern const Verb gunpowder_verbs[];
int gunpowder_list_orders(const Settings *rules, const State *state, Order *orders);
bool gunpowder_check_order(const Settings *rules, const State *state, Order order, Error *error);

/* drill.c and doctrine.c */
Order gunpowder_drill(const Settings *rules, const State *state, Random *random, Text *reason);
void gunpowder_deploy(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
Order gunpowder_drill_deployment(const Settings *rules, const State *state, Text *reason);

/* narrate.c */
extern const Rule gunpowder_narrators[];
const char *gunpowder_title(Arena *arena, const Settings *rules, const State *state, const Unit *unit);
const char *gunpowder_ending_text(Arena *arena, const Settings *rules, const State *state);

/* describe.c, scene.c and sheet.c */
bool gunpowder_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text);
void gunpowder_explain(const Survey *survey, SceneOrder *offer, Arena *arena);
Ranks gunpowder_ranks(const UnitType *type, Form form);
void gunpowder_dress(const Settings *rules, const State *state, const Unit *unit, Scene *scene);
void gunpowder_scene(const Settings *rules, const State *state, Scene *scene);
const char *gunpowder_fire_text(Arena *arena, const UnitType *type);
const char *gunpowder_charge_text(Arena *arena, const UnitType *type);
void gunpowder_brief(const Settings *rules, Sheet *sheet);
void gunpowder_sheet(const Settings *rules, Sheet *sheet);
void gunpowder_kit(const Settings *rules, Kit *kit);

/* evaluate.c */
int gunpowder_evaluate(const Settings *rules, const State *state);

/* guide.c and map_kit.c */
extern const Guide gunpowder_guide;
extern const struct MapKit gunpowder_map_kit;
