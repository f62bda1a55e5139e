/* English and Spanish galleons, on a measured table with a wind. This is the contents page; docs/rules/galleons.md has
 * the rules in words. A function with no comment is a hook of kernel/ruleset.h. */
#pragma once

#include "rules/galleons/state.h"

/* Each before DONE names its ship in its first argument. Those from SAIL to STEER move it. */
enum { ACTIVATE, FIRE, AIM, GRAPPLE, BOARD, CUT, REPAIR, SAIL, PORT, STARBOARD, STEER, PASS, DONE, CONCEDE };

/* What can happen. narrate.c shows what each event holds. */
enum {
    RULE_TURN,
    RULE_ACTIVATE,
    RULE_TURNOVER,
    RULE_WIND,
    RULE_MISHAP,
    RULE_PASS,
    RULE_HELM,
    RULE_SAIL,
    RULE_IN_IRONS,
    RULE_HELD,
    RULE_REEF,
    RULE_AGROUND,
    RULE_COLLISION,
    RULE_OFF_TABLE,
    RULE_BROADSIDE,
    RULE_CRITICAL,
    RULE_DAMAGE,
    RULE_CRIPPLED,
    RULE_STRIKES,
    RULE_SINKS,
    RULE_BURNING,
    RULE_REPAIR,
    RULE_GRAPPLE,
    RULE_CUT,
    RULE_BOARD,
    RULE_TAKEN,
    RULE_ENDING,
    RULE_SHORT,
    RULE_CUE,
    RULE_MEASURE,
    RULE_LOOKOUT,
};

/* settings.c: what a scenario may say. */
extern const Field galleons_settings_fields[];
extern const char *const galleons_points[], *const galleons_hurts[];

/* prepare.c */
bool galleons_prepare(Settings *rules, Arena *arena, Error *error);

/* position.c: the squadrons as they lie, and victory. */
extern const Field galleons_state_fields[];
extern const char *const galleons_endings[];
extern const BattleKit galleons_battle_kit;
void galleons_set_up(const Settings *rules, State *state);
bool galleons_invariants(const Settings *rules, const State *state, Error *error);
void galleons_edit(const Settings *rules, State *state);
/* Takes a ship out of the game. */
void galleons_remove(State *state, Ship *ship, ShipFate fate);
int galleons_count(const State *state, int side, ShipFate fate);
/* What a side has scored off the other. */
int galleons_score(const Settings *rules, const State *state, int side);
/* Points decide, unless it is conceded. */
void galleons_end(const Settings *rules, State *state, Ending ending, Log *log);

/* activation.c: the turn, the activation dice and the wind. */
int galleons_pending(const Settings *rules, const State *state);
int galleons_count_waiting(const State *state);
/* How many of so many activation dice are damage dice. */
int galleons_damage_dice(const Settings *rules, const Ship *ship, int count);

typedef struct {
    int count, damage_dice;
    int faces[MOST_READ]; /* the damage dice last */
} Handful;

void galleons_activate(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
/* A step that nobody decides: a side's turn begins, or one ship sails on. */
void galleons_carry_on(const Settings *rules, State *state, Dice *dice, Log *log);
/* After every step: ends the activation, the turn or the game, if there is no more to it. */
void galleons_tidy(const Settings *rules, State *state, Log *log);

/* sailing.c: speed, turning, and what a ship may run into. */
typedef struct {
    int heading, run;
    Box end;
    const Feature *reef; /* the worst that it would cross */
    const Feature *land; /* what would stop it, if either does */
    const Ship *fouled;
    bool leaves;
    bool overlong; /* a rough order has it go further than the wind allows, so `run` is not the table's */
    Offset fended; /* how it was shifted, before it sailed, for room to turn */
} Voyage;

int galleons_speed(const Settings *rules, const State *state, const Ship *ship, int heading);
/* The points that it turns for each action. */
int galleons_turn_rate(const Settings *rules, const Ship *ship);
/* The points that an order to move would turn its ship, and the actions that such a turn takes. */
int galleons_turn_of(const Ship *ship, Order order);
int galleons_turn_cost(const Settings *rules, const Ship *ship, int turn);
/* The most dangerous land, or else water, on a straight line. Null if there is none. */
const Feature *galleons_hazard_on(const Settings *rules, Offset from, Offset to, bool land);
bool galleons_has_room(const Settings *rules, const State *state, const Ship *ship, Box hull, Error *error);
/* Where it would go on a heading. False if it has no room to turn to it. */
bool galleons_plot(const Settings *rules, const State *state, const Ship *ship, int heading, Voyage *voyage);
/* Whether an order to move is legal, and where it ends. */
bool galleons_plan(const Settings *rules, const State *state, Order order, Voyage *voyage, Error *error);
void galleons_sail(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

static inline Order order_to_sail(const Ship *ship, int turn)
{
    if (turn == 0)
        return (Order){SAIL, {ship->id, FIELD_WORD}};
    return (Order){turn < 0 ? PORT : STARBOARD, {ship->id, abs(turn), FIELD_WORD}};
}

/* Whether it has way enough to take harm from what stops it. */
static inline bool voyage_strikes(const Voyage *voyage)
{
    return (voyage->land || voyage->fouled) && voyage->run >= INCH;
}

/* gunnery.c: broadsides. Ranges and arcs are taken from centre to centre. */
typedef enum { RAKE_NONE, RAKE_BOW, RAKE_STERN } Rake;

/* How a target lies from a ship. */
typedef struct {
    bool starboard;
    int off_beam, off_keel; /* in degrees: from the ship's beam, and from the target's keel */
    bool astern;            /* the ship is nearer the target's stern than its bow */
} Aspect;

Aspect galleons_aspect(const Ship *ship, const Ship *target);
/* Whether neither land nor a third ship lies between them. */
bool galleons_line_is_clear(const Settings *rules, const State *state, const Ship *ship, const Ship *target,
                            Error *error);
bool galleons_check_fire(const Settings *rules, const State *state, Order order, Error *error);
/* What is added to the firer's die. `modifiers` and `rake` may be null. */
int galleons_shooting(const Settings *rules, const Ship *ship, const Ship *target, bool aimed, Measurer by,
                      Modifiers *modifiers, Rake *rake);
void galleons_fire(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
/* An order has turned out not to reach. */
void galleons_fall_short(State *state, Order order, Log *log);

#define BY_THE_SCREEN ((Measurer){0})

/* damage.c: damage, criticals and mishaps, fire and repairs. The first two do nothing to a ship that is out. */
void galleons_damage(const Settings *rules, State *state, Ship *ship, Dice *dice, Log *log);
/* Throws on the table that goes with `rule`, which is RULE_CRITICAL or RULE_MISHAP. */
void galleons_hurt(const Settings *rules, State *state, Ship *ship, int rule, Dice *dice, Log *log);
void galleons_burn(const Settings *rules, State *state, Ship *ship, Dice *dice, Log *log);
void galleons_repair(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* boarding.c: grappling, boarding and cutting loose. */
/* A ship that it is grappled to, by the hooks of either; or null. */
const Ship *galleons_held_by(const State *state, const Ship *ship);
/* Parts every grapple that holds it. */
void galleons_free(State *state, Ship *ship);
bool galleons_check_grapple(const Settings *rules, const State *state, Order order, Error *error);
bool galleons_check_board(const Settings *rules, const State *state, Order order, Error *error);
void galleons_grapple(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
void galleons_board(const Settings *rules, State *state, Order order, Dice *dice, Log *log);
void galleons_cut(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* orders.c */
extern const Verb galleons_verbs[];
/* Whether the active ship could spend an action. */
bool galleons_has_choice(const Settings *rules, const State *state, const Ship *ship);
int galleons_list_orders(const Settings *rules, const State *state, Order *orders);
bool galleons_check_order(const Settings *rules, const State *state, Order order, Error *error);

/* appraise.c and drill.c: the opponent. */
Order galleons_drill(const Settings *rules, const State *state, Random *random, Text *reason);

/* narrate.c: events in words. */
extern const Rule galleons_narrators[];
/* "north-north-east". */
const char *galleons_point_name(int point);
const char *galleons_point_called(const Settings *rules, int point);
#define COMPASS_POINT CHOICE(galleons_points), .called = galleons_point_called
/* "2 points to port". */
const char *galleons_turn_text(Arena *arena, int turn);
const char *galleons_ending_text(Arena *arena, const Settings *rules, const State *state);

/* describe.c, offers.c, scene.c and sheet.c */
bool galleons_describe(const Settings *rules, const State *before, Order order, const State *after, Text *text);
extern const TableOrders galleons_table_orders;
/* Any shift for room, and then the verb with the length of its run. */
void galleons_write_run(Text *text, const Voyage *voyage, const char *verb);
/* "wind on the quarter, sails 8"", with whatever it would run into. */
const char *galleons_voyage_text(Arena *arena, const Settings *rules, const State *state, const Voyage *voyage);
void galleons_dress(const Settings *rules, const State *state, const Ship *ship, Scene *scene);
void galleons_scene(const Settings *rules, const State *state, Scene *scene);
void galleons_sheet(const Settings *rules, Sheet *sheet);
void galleons_kit(const Settings *rules, Kit *kit);

/* evaluate.c */
int galleons_evaluate(const Settings *rules, const State *state);

/* guide.c, map_kit.c and piece_kit.c */
extern const Guide galleons_guide;
extern const struct MapKit galleons_map_kit;
extern const struct PieceKit galleons_piece_kit;
