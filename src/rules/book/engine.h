/* The engine that plays rulebooks: what each of its files offers the others. */
#pragma once

#include "rules/book/state.h"

/* facts.c: what the names in a phrase come to */

typedef struct {
    Scope scope;
    const Settings *rules;
    const State *state;
    const Unit *units[MOST_ROLES];
    const Unit *imagined; /* a copy of a unit that stands elsewhere, and is counted in its place; may be null */
    int side;
} Context;

int book_fact(Scope *scope, const Phrase *phrase);
const Throw *book_dice(const Settings *rules, int dice);
int book_side_strength(const Settings *rules, const State *state, int side);
/* Whether a place is in the arc of a unit, or the unit has no flanks. */
bool book_faces(Context *context, const Unit *unit, Cell place);

/* For a side, with no unit in hand. */
static inline void context_begin(Context *context, const Settings *rules, const State *state, int side)
{
    context->scope.phrases = rules->phrases;
    context->scope.fact = book_fact;
    context->scope.divided_by_nought = false;
    context->rules = rules;
    context->state = state;
    context->units[THE_UNIT] = context->units[THE_TARGET] = context->imagined = NULL;
    context->side = side;
    memset(context->scope.values, 0, FIRST_OWN_VALUE * sizeof *context->scope.values);
}

/* For a unit that has yet to move. */
static inline void context_take(Context *context, const Unit *unit)
{
    context->units[THE_UNIT] = unit;
    context->side = side_of(unit);
    context->scope.values[VALUE_START] = unit->square;
}

static inline int value_in(Context *context, PhraseId id)
{
    const Phrase *phrase = &context->scope.phrases[id];
    if (phrase->op == OP_FACT && phrase->fact == FACT_BY_TYPE) {
        const Unit *unit = context->units[phrase->who];
        return phrase->table[unit->type * MOST_FORMATIONS + unit->formation];
    }
    return phrase_value(&context->scope, id);
}

static inline bool holds_in(Context *context, PhraseId id)
{
    return id == NO_PHRASE || value_in(context, id);
}

/* One of the phrases that speak of a unit alone, for any unit. */
static inline int value_for(Context *context, const Unit *unit, PhraseId id)
{
    const Unit *held = context->units[THE_UNIT];
    context->units[THE_UNIT] = unit;
    int value = value_in(context, id);
    context->units[THE_UNIT] = held;
    return value;
}

static inline int side_in(const Context *context, const Phrase *phrase)
{
    int side = phrase->who == NOBODY ? context->side : side_of(context->units[phrase->who]);
    return phrase->of_enemy ? other_side(side) : side;
}

/* settings.c, prepare.c and position.c */
const Field *book_settings_fields(Arena *arena, Rulebook *book, BookDefaults defaults);
const Field *book_state_fields(Arena *arena, Rulebook *book);
/* For those two: where a unit is, which way it faces, and its formation. The last two may not be wanted. */
typedef VECTOR(Field) Fields;
void book_add_posture(Arena *arena, const Rulebook *book, Fields *fields, Field cell, Field facing, Field formation);
const Name *book_type_name(const Settings *rules, int index);
const Name *book_ground_name(const Settings *rules, int index);
bool book_prepare(Settings *rules, Arena *arena, Error *error);
TypeRating drill_rate(const Settings *rules, int type);
void book_wear(const Settings *rules, Unit *unit, int worn);
void book_equip(const Settings *rules, int id, const Muster *muster, Unit *unit);
/* One of a type, as an army list would have it if it said no more. */
Muster book_plain_muster(const Settings *rules, int type);
/* What it starts with, of something that it keeps. */
int book_starting_value(const Settings *rules, const Unit *unit, const Trait *trait);
bool book_can_form(const Settings *rules, int type, int formation);
void book_set_up(const Settings *rules, State *state);
void book_fit(Settings *rules, const Battle *battle, Arena *arena);
bool book_invariants(const Settings *rules, const State *state, Error *error);
void book_edit(const Settings *rules, State *state);

/* movement.c */

/* A position, with what moving and seeing need to know about it. */
typedef struct {
    Context context;
    Obstacles obstacles;
    SquareSet occupied;
    SquareSet screens; /* units, and ground that blocks sight */
} Survey;

void book_survey(const Settings *rules, const State *state, Survey *survey);
/* These are for the unit in hand. */
int book_pace(Context *context, const BookOrder *order);
void book_reach_across_country(Survey *survey, const BookOrder *order, Reach *reach);
/* The same, and then the cells that it can reach only by going `further`; and less those that it may not stop in. */
void book_reach(Survey *survey, const BookOrder *order, Reach *reach);
/* The facing that has the most and nearest enemies in its arc. */
int book_sensible_facing(const Settings *rules, const State *state, int side, Cell cell);

/* aiming.c: orders at a target */

/* Where the unit in hand strikes from, and the cell before that, or NO_CELL if it does not move. */
typedef struct {
    Cell from, came_by;
} Approach;

/* Whether the units in hand meet an order's requirements of one kind. */
bool book_meets(Context *context, const BookOrder *order, RequirementKind kind, Error *error);
/* Whether the unit in hand could turn an order on the target in hand, were it near enough and the way clear. */
bool book_may_aim(Context *context, const BookOrder *order, Error *error);
/* How far off a target can be. */
int book_span(Context *context, const BookOrder *order);
/* `reach` is the unit's across country, and is needed only if the order moves it. */
bool book_aim(Survey *survey, const BookOrder *order, const Reach *reach, Approach *approach, Error *error);
/* Takes a legal order's units in hand, and aims it. */
Approach book_aim_order(Survey *survey, Order order);

/* orders.c */

typedef struct {
    Order *at;
    int count;
} Orders;

/* The last place is kept for ending the turn. */
static inline void orders_offer(Orders *orders, Order order)
{
    if (orders->count < MOST_ORDERS - 1)
        orders->at[orders->count++] = order;
}

/* Whether it would be a free order for the unit that has just had one. */
bool book_follows(const Settings *rules, const State *state, const Unit *unit, const BookOrder *order);
/* Whether the unit in hand may be given an order now, wherever it is to go or whatever it is aimed at. */
bool book_may_give(Context *context, const BookOrder *order, Error *error);
/* Whether the way of activation would let it have some order that does something. */
bool book_is_called(Context *context, const Unit *unit);
/* The order with its unit, and a second argument if it has one; the facing is left unsaid. */
Order book_order_for(const Settings *rules, const BookOrder *order, const Unit *unit, int second);
/* Adds the ways in which the unit in hand can carry out an order that it may be given. */
void book_list_ways(Survey *survey, const BookOrder *order, Orders *orders);
int book_list_orders(const Settings *rules, const State *state, Order *orders);
bool book_check_order(const Settings *rules, const State *state, Order order, Error *error);

/* action.c: a step of play */

typedef struct {
    StepRun run;
    Context context;
    const Settings *rules;
    State *state;
    Log *log;
    Unit fallen[MOST_ROLES];
    bool shifted; /* units have been moved by the steps */
} Action;

void action_begin(Action *action, const Settings *rules, State *state, Dice *dice, Log *log);
/* Runs a script with the units in hand. False if it has stopped for a choice. */
bool action_run(Action *action, const Script *script);
/* Carries out a legal order that has been paid for. */
void action_perform(Action *action, Order order);
/* What is left to do for an order when its steps have ended. */
void action_finish_order(Action *action);

static inline Unit *action_unit(const Action *action, PhraseId piece)
{
    return (Unit *)action->context.units[action->rules->book->phrases.at[piece].who];
}

/* effects.c */
extern const StepHost book_host;
/* Makes a STEP_CHANGE to what a unit keeps, with no words. */
void book_change_unit(const Settings *rules, Unit *unit, const Step *step, int amount);
/* Takes away strength or gives it back, with no words, and removes a unit that has none. Returns what it has lost. */
int book_harm(Action *action, Unit *unit, int amount);
/* Ends the turn of the side whose turn it is, once the steps in hand are done. */
void book_stand_down(Action *action);

/* retreat.c */

/* Where a retreat could end, the best first, and how far short of its length they all are. */
typedef struct {
    LIST(Cell, 16) cells;
    int short_by;
} Refuges;

Refuges book_refuges(Context *context, const Step *retreat);
/* Whether it could not go even one cell. */
bool book_is_trapped(Context *context, const Step *retreat);
/* Returns the branch to follow. */
int book_retreat_to(Action *action, const Step *retreat, Cell cell, int short_by);

/* halt.c: steps that wait for a choice */

/* The options of a STEP_CHOOSE that are open, as a bit for each branch. */
uint32_t book_open_options(Context *context, const Step *choice);
void halt_keep(Action *action, const Step *step);
/* Keeps a copy of a unit that is about to be lost, if the steps that wait have it in hand. */
void halt_note_loss(const Settings *rules, State *state, const Unit *unit);
/* Puts back what was in hand, and returns the step that waits. Its state is not changed. */
const Step *halt_recall(Action *action);
/* The side that is asked, or DECIDER_NOBODY if an edit has left it nothing to choose from. */
int halt_decider(const Settings *rules, const State *state);
int halt_list_orders(const Settings *rules, const State *state, Order *orders);
/* Goes on with the answer. False if the steps have stopped again. */
bool halt_answer(Action *action, Order order);

/* muster.c: armies diced from a collection */
/* The side whose army is still being diced, or NO_SIDE. */
int book_dicing(const State *state);
void book_dice_army(Action *action, int side);

/* turn.c */
int book_pending(const Settings *rules, const State *state);
/* In PHASE_FIGHTING, the fight that the rules force next. False if there are no more. */
bool book_next_fight(const Settings *rules, const State *state, Order *fight);
/* After a step: ends the battle, or the side's go, if there is no more to it. It throws no dice. */
void book_take_stock(Action *action);
int book_apply(const Settings *rules, State *state, Order order, Dice *dice, Log *log);

/* victory.c */
bool book_has_ended(const Settings *rules, const State *state);
/* As it would be if the battle ended now. */
Outcome book_verdict(const Settings *rules, const State *state);
Outcome book_outcome(const Settings *rules, const State *state, Reading *readings);
BattleReport book_report(const Settings *rules, const State *state);
const char *book_ending_text(Arena *arena, const Settings *rules, const State *state);

/* guide.c, map_kit.c, piece_kit.c and drill/general_kit.c */
extern const GeneralKit book_general_kit;
extern const struct PieceKit book_piece_kit;
const Guide *book_guide(Arena *arena, Rulebook *book);
const MapKit *book_map_kit(Arena *arena, const Rulebook *book, const char *blank);

/* For the fog of war, in fog_kit.c: the rules as they are without it. */
extern const FogKit book_fog_kit;
extern const PlainHooks book_plain_hooks;
Intent book_intent(const Settings *rules, const State *state, Order order);
