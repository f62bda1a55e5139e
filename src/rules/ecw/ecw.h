/* Wally Simon's card-driven English Civil War battle, on a measured table. This is the contents page;
 * docs/rules/ecw.md has the rules in words. A function with no comment is a hook of kernel/ruleset.h. */
#pragma once

#include "rules/ecw/state.h"

/* The functions come first. Each names its unit in its first argument. */
enum {
    MOVE,
    ADVANCE,
    FACE,
    FORM,
    LIMBER,
    UNLIMBER,
    LOAD,
    FIRE,
    CHARGE,
    PASS,
    DONE,
    SUPPORT,
    CHALLENGE,
    DECLINE,
    CONCEDE
};

/* What can happen. narrate.c shows what each event holds. */
enum {
    RULE_GRADE = RESERVE_RULE_COUNT,
    RULE_SHUFFLE,
    RULE_CARD,
    RULE_PASS,
    RULE_SECOND,
    RULE_ROUGH,
    RULE_MOVE,
    RULE_FORM,
    RULE_MAKE_WAY,
    RULE_SHORT,
    RULE_LOAD,
    RULE_FIRE,
    RULE_CHARGE,
    RULE_GUN_CHARGED,
    RULE_SUPPORT,
    RULE_GUN_LOST,
    RULE_MELEE,
    RULE_PRODUCT,
    RULE_ROUTED,
    RULE_DISORDER,
    RULE_RALLY,
    RULE_STANDS_RALLY,
    RULE_REFORM,
    RULE_CHALLENGE,
    RULE_OBJECTIVE,
    RULE_ENDING,
    RULE_CUE,
    RULE_MEASURE,
};

/* settings.c: what a scenario may say. */
extern const Field ecw_settings_fields[];
extern const char *const ecw_grades[], *const ecw_formations[];

/* prepare.c */
Box ecw_footprint(const Settings *rules, const Troop *troop, Formation formation);
bool ecw_prepare(Settings *rules, Arena *arena, Error *error);

/* position.c: the armies as they stand, and victory. */
extern const Field ecw_state_fields[];
extern const char *const ecw_endings[];
extern const BattleKit ecw_battle_kit;
void ecw_set_up(const Settings *rules, State *state);
bool ecw_invariants(const Settings *rules, const State *state, Error *error);
/* Goes on to other units, or the next card, if whoever was to act has gone. */
void ecw_mend_phase(const Settings *rules, State *state);
void ecw_edit(const Settings *rules, State *state);
/* Sends stands to the Rally Zone, and returns how many there were to send. */
int ecw_send_to_zone(Unit *unit, int stands);
/* Gone for good, with its stands in the Zone. */
void ecw_remove(Unit *unit);

/* victory.c */
/* A side's units that are on the field, in the Zone or in reserve; or that are in the objective. */
int ecw_units_left(const Settings *rules, const State *state, int side);
int ecw_units_in_objective(const Settings *rules, const State *state, int side);
/* After every step: who holds the objective, and whether an army has broken. */
void ecw_judge(const Settings *rules, State *state, Log *log);
void ecw_end(State *state, Ending ending, int winner, Log *log);

/* ground.c: terrain, and room to stand. A unit is in whatever its centre is in. */
bool ecw_in_cover(const Settings *rules, const Unit *unit);
bool ecw_in_building(const Settings *rules, const Unit *unit);
/* 0 on the flat, and more toward the top of a hill. */
int ecw_height(const Settings *rules, Offset point);
/* Each of these is the feature that does it to a straight line, or null. */
const Feature *ecw_rough_on(const Settings *rules, Offset from, Offset to);
const Feature *ecw_building_on(const Settings *rules, Offset from, Offset to);
const Feature *ecw_screen_on(const Settings *rules, Offset from, Offset to);
/* Whether a unit could stand in a box. Where there is no `error`, its id may be NO_UNIT. */
bool ecw_has_room(const Settings *rules, const State *state, const Unit *unit, Box box, Error *error);
/* The point on an edge of the table that is level with another. */
Offset ecw_on_edge(const Settings *rules, Compass edge, Offset level_with);
/* Puts a unit in a box that has room. Any general who is there steps aside. */
void ecw_place(const Settings *rules, State *state, Unit *unit, Box box, Log *log);

/* cards.c: grades, the deck, reserves, and who acts. */
void ecw_dice_for_grade(const Settings *rules, Unit *unit, Dice *dice, Log *log);
/* In the whole battle so far. */
int ecw_cards_drawn(const Settings *rules, const State *state);
void ecw_fill_deck(const Settings *rules, State *state);
bool ecw_card_calls(const Settings *rules, int card, Grade grade);
/* An Entrance, which faces it into the table. */
bool ecw_find_entry(const Settings *rules, const State *state, int id, Muster *muster, Spot *spot);
void ecw_next_card(const Settings *rules, State *state, Dice *dice, Log *log);
/* Throws for a second function, if the unit may have one. */
void ecw_end_function(const Settings *rules, State *state, Unit *unit, bool moved, Dice *dice, Log *log);
void ecw_end_activation(State *state, Unit *unit);

/* movement.c: moving, turning and changing formation. Each `plan` says whether an order is legal, and where it ends. */
int ecw_allowance(const Settings *rules, const Unit *unit);
bool ecw_may_move(const Settings *rules, const State *state, const Unit *unit, Error *error);
bool ecw_plan_move(const Settings *rules, const State *state, Order order, Box *end, Error *error);
bool ecw_plan_form(const Settings *rules, const State *state, Order order, Box *end, Error *error);
bool ecw_plan_charge(const Settings *rules, const State *state, Order order, Box *end, Error *error);
/* The best legal move on a point, going round what is in the way, and stopping `short_by` from it. */
bool ecw_move_toward(const Settings *rules, const State *state, const Unit *unit, Offset goal, int short_by,
                     Order *order);
/* False if rough ground stops the unit from getting there. */
bool ecw_gets_through(const Settings *rules, const Unit *unit, Box end, Dice *dice, Log *log);
void ecw_move(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
void ecw_form(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* measure.c: ranges and arcs, which a player at a real table may overrule. */
/* Whether a target is within a range and the unit's arc, or near enough for a rough order. `what` is for a refusal. */
bool ecw_check_reach(const Settings *rules, const Unit *unit, const Unit *target, int range, bool rough,
                     const char *what, Error *error);
/* These ask, if it is close. `dice` may be null to go by the screen. */
bool ecw_within(const Settings *rules, const Unit *from, const Unit *to, int limit, const char *label, Dice *dice,
                Log *log);
bool ecw_in_arc(const Settings *rules, const Unit *from, const Unit *to, Dice *dice, Log *log);
/* An order has turned out not to reach. */
void ecw_fall_short(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* fire.c: the chart, loading and firing. */
/* What a throw against a value came to. */
typedef struct {
    int value, band, losses;
} Blow;

/* The highest throw in the chart's low band. */
int ecw_chart_top(const Settings *rules, int value);
Blow ecw_strike(const Settings *rules, const Unit *unit, const char *label, int value, Dice *dice);
/* Null if no stand on the field has one. */
const Weapon *ecw_weapon(const Settings *rules, const Unit *unit);
int ecw_range(const Weapon *weapon);
/* Whether nothing stands between them. */
bool ecw_line_is_clear(const Settings *rules, const State *state, const Unit *unit, const Unit *target, Error *error);
bool ecw_check_load(const Settings *rules, const Unit *unit, Error *error);
bool ecw_check_fire(const Settings *rules, const State *state, Order order, Error *error);
/* For an armed unit. Any of the last three may be null. */
int ecw_fire_value(const Settings *rules, const Unit *unit, const Unit *target, Modifiers *modifiers, Dice *dice,
                   Log *log);
void ecw_fire(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* melee.c: charges, guns and their supports. */
/* The two sides of a melee. The attacker may be a copy, moved into contact. */
typedef struct {
    const Unit *attacker, *defender;
    bool flank;
} Melee;

/* For one of its two units. Any of the last three may be null. */
int ecw_combat_value(const Settings *rules, const State *state, Melee melee, const Unit *unit, Modifiers *modifiers,
                     Dice *dice, Log *log);
/* Whether a charge from where they stand would strike the flank or rear. */
bool ecw_outflanks(const Settings *rules, const Unit *attacker, const Unit *defender, Dice *dice, Log *log);
bool ecw_could_support(const Settings *rules, const Unit *unit, const Unit *gun);
void ecw_charge(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
/* `support` is null if none is called. */
void ecw_defend_gun(const Settings *rules, State *state, Unit *support, Dice *dice, Log *log);

/* rally.c: morale, the Rally Zone and challenges. */
/* The nearest. Every side has one. */
const Unit *ecw_general(const Settings *rules, const State *state, int side, Offset from);
int ecw_morale(const Settings *rules, const State *state, const Unit *unit, Modifiers *modifiers);
/* Reports the throw as an event of `rule`. */
bool ecw_test_morale(const Settings *rules, const State *state, const Unit *unit, int rule, Dice *dice, Log *log);
void ecw_start_rally(const Settings *rules, State *state, Log *log);
void ecw_rally_next(const Settings *rules, State *state, Dice *dice, Log *log);
/* Hands the challenge to `side`, or to the next that can make one. */
void ecw_offer_challenge(const Settings *rules, State *state, int side);
void ecw_challenge(const Settings *rules, State *state, Unit *target, Dice *dice, Log *log);

/* orders.c */
extern const Verb ecw_verbs[];
bool ecw_may_act(const State *state, const Unit *unit);
int ecw_list_orders(const Settings *rules, const State *state, Order *orders);
bool ecw_check_order(const Settings *rules, const State *state, Order order, Error *error);

/* appraise.c: a commander's estimates, for `drill`. */
/* Null if the enemy has nothing on the field. */
const Unit *ecw_nearest_enemy(const Settings *rules, const State *state, const Unit *unit);
/* Roughly, the percent chance of winning a charge that ends in `end`. */
int ecw_charge_chance(const Settings *rules, const State *state, const Unit *unit, const Unit *target, Box end);
/* Roughly, hundredths of a stand that a throw against a value will cost the enemy. */
int ecw_expected_losses(const Settings *rules, int value);
/* How much a unit matters to its side. */
int ecw_worth(const Settings *rules, const Unit *unit);

/* drill.c */
Order ecw_drill(const Settings *rules, const State *state, Random *random, Text *reason);

/* narrate.c: events in words. */
extern const Rule ecw_narrators[];
extern const char *const ecw_grade_titles[];
/* "Excellent and Average". */
const char *ecw_calls_text(Arena *arena, const Card *card);
/* "in line", or for a gun "limbered". */
const char *ecw_formation_text(const Settings *rules, const Unit *unit);
const char *ecw_ending_text(Arena *arena, const Settings *rules, const State *state);

/* describe.c, offers.c, scene.c and sheet.c */
extern const TableOrders ecw_table_orders;
bool ecw_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text);
/* Gives a piece its unit's footprint, stands, strength and markers. */
void ecw_dress(const Settings *rules, const Unit *unit, ScenePiece *piece, Arena *arena);
void ecw_dress_piece(const Settings *rules, const State *state, const Unit *unit, Scene *scene);
void ecw_scene(const Settings *rules, const State *state, Scene *scene);
void ecw_write_winning(const Settings *rules, Sheet *sheet);
void ecw_sheet(const Settings *rules, Sheet *sheet);
void ecw_kit(const Settings *rules, Kit *kit);

/* evaluate.c */
int ecw_evaluate(const Settings *rules, const State *state);

/* guide.c, map_kit.c and piece_kit.c */
extern const GeneralKit ecw_general_kit;
extern const Guide ecw_guide;
extern const struct MapKit ecw_map_kit;
extern const struct PieceKit ecw_piece_kit;

/* For the fog of war, in fog_kit.c: the rules as they are without it. */
extern const FogKit ecw_fog_kit;
extern const PlainHooks ecw_plain_hooks;
Intent ecw_intent(const Settings *rules, const State *state, Order order);

/* staging.c */
extern const BattlePart ecw_staging;
