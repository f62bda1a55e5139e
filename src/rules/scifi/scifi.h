/* A science-fiction skirmish on a square grid, after the blog "Grid based wargaming - but not always". This is the
 * contents page; docs/rules/scifi.md has the rules in words. A function with no comment is a hook of kernel/ruleset.h.
 */
#pragma once

#include "rules/scifi/state.h"

enum {
    ACTIVATE,
    MOVE,
    SHOOT,
    ASSAULT,
    OVERWATCH,
    UNPIN,
    DONE,
    FIRE,
    WAIT,
    COVER,
    STAND,
    SAY_ALWAYS,
    SAY_NEVER,
    SAY_ASK,
    CONCEDE
};
/* What a standing order is about. */
enum { ABOUT_FIRE, ABOUT_COVER };

/* What can happen. narrate.c shows what each event holds. */
enum {
    RULE_WAVE = SQUARES_RULE_COUNT,
    RULE_ARRIVAL,
    RULE_ACTIVATION,
    RULE_IDLE,
    RULE_MOVE,
    RULE_FAST_MOVE,
    RULE_TERRAIN_STOPS,
    RULE_TERRAIN_IGNORED,
    RULE_FLIGHT,
    RULE_UNPIN,
    RULE_OVERWATCH,
    RULE_OVERWATCH_LAPSES,
    RULE_INTERRUPT_BEFORE,
    RULE_INTERRUPT_DURING,
    RULE_INTERRUPT_AFTER,
    RULE_WAIT,
    RULE_COVER,
    RULE_STAND,
    RULE_SHOOT,
    RULE_ASSAULT,
    RULE_DESTROYED,
    RULE_RETURN,
    RULE_MOVE_IN,
    RULE_STANDING_ORDER,
    RULE_ENDING,
    RULE_CUE,
};

/* scifi.c: the sequence of play. */
typedef enum {
    /* A side is asked. */
    NEXT_ASK_UNIT,
    NEXT_ASK_ACTION,
    NEXT_ASK_FIRE,
    NEXT_ASK_COVER,
    NEXT_NOTHING,
    /* The rules go on, in a step of its own. */
    NEXT_OPEN_TURN,
    NEXT_LAST_UNIT,
    NEXT_THROW,
    NEXT_STANDING_FIRE,
    /* The rules go on, as part of the step that led here. */
    NEXT_RESOLVE,
    NEXT_GO_ON,
    NEXT_FINISH,
    NEXT_CLOSE,
    NEXT_END_TURN,
} Next;

Next scifi_next(const Settings *rules, const State *state);
int scifi_pending(const Settings *rules, const State *state);

/* settings.c: what a scenario may say. */
extern const Field scifi_settings_fields[];
extern const char *const scifi_qualities[], *const scifi_classes[], *const scifi_gaits[];

/* prepare.c: checks the settings, and works out what can be known before play. */
void scifi_chart_ground(Settings *rules, Arena *arena);
bool scifi_prepare(Settings *rules, Arena *arena, Error *error);
/* The price of the way to `goal` from each square, whatever units are on it, at WAY_STEP for an open square. It may be
 * put in `spare`, which has GRID_CELLS places. */
const int16_t *scifi_way(const Settings *rules, Gait gait, Square goal, int16_t *spare);
enum { WAY_STEP = 2 };

/* position.c: the units, and what must be true of them. */
extern const Field scifi_state_fields[];
extern const char *const scifi_standings[];
extern const BattleKit scifi_battle_kit;
void scifi_set_up(const Settings *rules, State *state);
bool scifi_invariants(const Settings *rules, const State *state, Error *error);
void scifi_edit(const Settings *rules, State *state);

/* orders.c: what may be ordered. */
extern const Verb scifi_verbs[];
int scifi_list_orders(const Settings *rules, const State *state, Order *orders);
/* The active unit's attacks, if it has an action; and the enemy's on it, if it is exposed. */
int scifi_list_attacks(const Settings *rules, const State *state, Order *orders);
int scifi_list_interrupts(const Settings *rules, const State *state, Order *orders);
bool scifi_check_order(const Settings *rules, const State *state, Order order, Error *error);
/* The attack that an order to shoot, assault or fire would declare, with the best weapon if it names none. */
Attack scifi_attack_ordered(const Settings *rules, const State *state, Order order);

/* turn.c: waves, the turn, and victory. */
typedef enum { WON_ON_OBJECTIVES, WON_ON_LOSSES, WON_BY_WIPEOUT, DRAWN } Ending;

void scifi_open_turn(const Settings *rules, State *state, Dice *dice, Log *log);
void scifi_end_turn(const Settings *rules, State *state, Log *log);
/* The side's next wave that is still to come, or null. */
const Wave *scifi_next_wave(const Settings *rules, const State *state, int side);
/* Whether a side has a reserve that may come in time, or units waiting and a wave to bring them on. */
bool scifi_expects_help(const Settings *rules, const State *state, int side);
void scifi_end_if_wiped_out(const Settings *rules, State *state, Log *log);
/* Who would win if the game ended now. */
Outcome scifi_verdict(const Settings *rules, const State *state);
/* The strength of a side's whole army list, and of any reinforcements. */
int scifi_army_strength(const Settings *rules, const State *state, int side);

/* activation.c: the dice that a unit throws, and spending them. */
static inline bool awaits_activation(const State *state, const Unit *unit)
{
    return fights_for(unit, state->now.side) && !unit->activated;
}

/* Whether a unit in that square would be next to another unit of its side that has a leader. */
bool scifi_is_led(const Settings *rules, const State *state, const Unit *unit, Square square);
/* `modifiers` may be null. */
int scifi_activation_dice(const Settings *rules, const State *state, const Unit *unit, Modifiers *modifiers);
void scifi_declare_activation(State *state, Unit *unit);
void scifi_throw_activation(const Settings *rules, State *state, Dice *dice, Log *log);
/* The moves that the active unit has dice for, whether or not it is free to make them. */
int scifi_moves_left(const Settings *rules, const State *state);
bool scifi_has_action(const State *state);
bool scifi_can_unpin(const Settings *rules, const State *state);
bool scifi_can_act(const Settings *rules, const State *state);
/* The extra dice for an attack, if the unit first makes so many moves; below 0 if it would have no attack left. */
int scifi_advantage(const Settings *rules, const State *state, int moves_first);
void scifi_spend_move(State *state);
void scifi_spend_attack(const Settings *rules, State *state);
void scifi_unpin(const Settings *rules, State *state, Log *log);
void scifi_finish(State *state);

/* movement.c */
_Static_assert(MOST_SPEED *MOST_ACTIVATION_DICE <= REACH_MOST_STEPS, "the longest move fits a Reach");

/* The squares that a unit cannot enter, for the ground or for the units in them. */
void scifi_barred(const Settings *rules, const State *state, const Unit *unit, SquareSet *barred);
void scifi_reach(const Settings *rules, const State *state, const Unit *unit, int moves, Reach *reach);
/* Whether entering a square ends a unit's movement. */
bool scifi_stops(const Settings *rules, const Unit *unit, Square square);
bool scifi_can_move(const Settings *rules, const State *state);
/* Makes the next move toward the active unit's heading, or gives the heading up if it is out of reach. */
void scifi_go_on(const Settings *rules, State *state, Log *log);

/* combat.c: shooting, assaults and cover. */
typedef enum { ARMS_RANGED = 1, ARMS_CLOSE = 2, ARMS_ANY = 3 } Arms;

void scifi_sight_blockers(const Settings *rules, const State *state, SquareSet *blockers);
/* The weapon with the most dice against a target from that square, sight aside, or NO_WEAPON. */
int scifi_best_weapon(const Settings *rules, const Unit *unit, Square from, const Unit *target, Arms arms);
bool scifi_check_attack(const Settings *rules, const State *state, Attack attack, Error *error);
int scifi_attack_dice(const Settings *rules, const State *state, Attack attack);
/* What cover adds to a unit's armour in a square, if it is pinned there or if it is not. */
int scifi_cover_gain(const Settings *rules, const Unit *unit, Square square, bool pinned);
int scifi_armour(const Settings *rules, const Unit *unit, Square square, bool pinned);
bool scifi_cover_would_help(const Settings *rules, const Unit *unit);
/* Takes it off, to come again if its army is endless. No pointer to a unit outlives this. */
void scifi_destroy(const Settings *rules, State *state, Unit *unit, Log *log);
/* Throws for the declared attack. */
void scifi_resolve(const Settings *rules, State *state, bool take_cover, Dice *dice, Log *log);

/* overwatch.c */
typedef LIST(const Unit *, MOST_UNITS) Watchers;

void scifi_set_overwatch(State *state, Log *log);
/* The units in overwatch that could attack the active one. */
void scifi_watchers(const Settings *rules, const State *state, Watchers *watchers);
void scifi_interrupt(State *state, Attack attack, Log *log);

/* drill.c: the rule of thumb, which tactics.h helps. */
Order scifi_drill(const Settings *rules, const State *state, Random *random, Text *reason);

/* narrate.c: events in words. */
extern const Rule scifi_narrators[];
/* "2 dice". */
const char *scifi_dice_text(Arena *arena, int dice);
/* The unspent dice: "1 move, 2 actions". */
const char *scifi_pool_text(Arena *arena, const Activation *activation);
/* When the active unit is being interrupted: "is about to activate". */
const char *scifi_moment_text(const State *state);
const char *scifi_ending_text(Arena *arena, const Settings *rules, const State *state);

/* describe.c, scene.c and sheet.c */
bool scifi_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text);
void scifi_dress(const Settings *rules, const State *state, const Unit *unit, Scene *scene);
void scifi_scene(const Settings *rules, const State *state, Scene *scene);
void scifi_write_aim(const Settings *rules, Sheet *sheet);
void scifi_sheet(const Settings *rules, Sheet *sheet);
void scifi_kit(const Settings *rules, Kit *kit);

/* offers.c */
/* Standing orders, and moves that take more than one die. */
void scifi_add_extras(const Settings *rules, const State *state, Scene *scene);
/* Fills in an order that is on offer. `first` is set for the first that is listed. */
void scifi_explain(const Settings *rules, const State *state, SceneOrder *offer, bool first, Arena *arena);

/* evaluate.c */
int scifi_evaluate(const Settings *rules, const State *state);

/* guide.c, map_kit.c and piece_kit.c */
extern const GeneralKit scifi_general_kit;
extern const Guide scifi_guide;
extern const struct MapKit scifi_map_kit;
extern const struct PieceKit scifi_piece_kit;

/* For the fog of war, in fog_kit.c: the rules as they are without it. */
extern const FogKit scifi_fog_kit;
extern const PlainHooks scifi_plain_hooks;
Intent scifi_intent(const Settings *rules, const State *state, Order order);

/* staging.c */
extern const BattlePart scifi_staging;
