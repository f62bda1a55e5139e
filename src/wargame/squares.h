/* A land battle on squares: setting it up, checking it and showing it. The rule set's settings begin with a SquareGame,
 * its state with a Progress, and its rules with SQUARES_RULES. turns.h has its sequence of play. */
#pragma once

#include "wargame/battlefield.h"
#include "wargame/objectives.h"
#include "wargame/reserves.h"
#include "wargame/troops.h"

enum { RULE_TURN = RESERVE_RULE_COUNT, RULE_OBJECTIVE, SQUARES_RULE_COUNT };

enum { MOST_LANDMARKS = 24 };

typedef struct {
    Armies armies;
    int turns;
    Objectives objectives;
    LIST(Place, MOST_LANDMARKS) landmarks;
    Battlefield field; /* as the battle begins */
    TablePlan table;

    /* From `prepare`. */
    int8_t footings[MOST_KINDS]; /* of each type; the rule set's own to fill in, before squares_prepare */
    TerrainMap ground;
} SquareGame;

typedef struct {
    int8_t turn, side;
    int8_t conceded; /* the side that has, or NO_SIDE */
    bool staged;     /* by a campaign */
    Holders holders;
    Reserves reserves;
} Progress;

/* Entries for the tables of fields and rules. */
/* clang-format off */
#define SQUARE_CELL CELL(squares_objective)
#define SQUARES_SETTINGS_FIELDS(army_fields, armies_help) \
    {NAMED_LIST_OF(SquareGame, objectives, FIELD(Place, cell), CELL(NULL)), .noun = "objectives", .fallback = "{}", \
     .fixed = true, .help = "Each objective and its square."}, \
    {NAMED_LIST_OF(SquareGame, landmarks, FIELD(Place, cell), CELL(NULL)), .noun = "named places", .fallback = "{}", \
     .fixed = true, .label = "named places", .help = "Other places that have a name on the map. They change no rule."}, \
    REPERTOIRE_FIELDS, \
    {NAMED_LIST_OF(SquareGame, armies, ITEM(Army), RECORD(army_fields)), .least = SIDES, .noun = "armies", \
     .fixed = true, .help = (armies_help)}
#define RESERVE_FIELDS UNIT_FIELDS(Reserve), \
    {FIELD(Reserve, square), SQUARE_CELL, .word = "any", .fallback = "any", \
     .help = "It comes on as near to this as it can."}, \
    {ARRIVAL_FIELD(Reserve)}
#define SQUARES_STATE_FIELDS(unit_fields, reserve_fields) \
    {LIST_OF(State, units, ITEM(Unit), RECORD(unit_fields)), .noun = "units", \
     .help = "The units of both sides. A new one needs a tag, a type and a square."}, \
    {RESERVES_FIELD(Progress, reserve_fields)}, \
    {LIST_OF(Progress, holders, ITEM(int8_t), ARMY_REFERENCE, .word = "nobody"), .noun = "objectives", \
     .called = squares_objective_called, \
     .fallback = "[]", .label = "who holds each objective", .help = "Who holds each objective."}, \
    {FIELD(Progress, conceded), ARMY_REFERENCE, OR_NONE, .label = "side that has conceded", \
     .help = "The side that has given up the battle."}
#define STAGED_FIELD \
    FLAG(Progress, staged, "no"), .label = "part of a campaign", \
    .help = "Whether a campaign set the battle up."
#define SQUARES_RULES RESERVE_RULES("{square}"), \
    [RULE_TURN] = {"turn", tell_words, .heading = true, .words = "Turn {amount}: {army}"}, \
    [RULE_OBJECTIVE] = {"objective", squares_tell_objective, "Taking an objective"}
/* clang-format on */

static inline const SquareGame *squares_game(const Settings *settings)
{
    return (const SquareGame *)settings;
}

/* Like strchr, these two leave `const` to the caller. */
static inline Progress *progress_of(const State *state)
{
    return (Progress *)state;
}

static inline Battlefield *field_of(const Settings *settings, const State *state)
{
    size_t offset = kit_of(settings)->field;
    return offset ? (Battlefield *)((char *)state + offset) : (Battlefield *)&squares_game(settings)->field;
}

static inline Footing footing_of(const Settings *settings, int type)
{
    return squares_game(settings)->footings[type];
}

/* The objective in a square, or NO_OBJECTIVE. */
static inline int objective_in(const Settings *settings, const State *state, Square square)
{
    return progress_of(state)->holders.count ? objectives_at(&squares_game(settings)->objectives, square)
                                             : NO_OBJECTIVE;
}

/* For a field's `places`. */
const Place *squares_objective(const Settings *settings, int index);
const char *squares_objective_called(const Settings *settings, int index);
/* Checks the map, the objectives and where the armies stand, and works out what SquareGame says. */
bool squares_prepare(Settings *settings, const BattleKit *kit, Arena *arena, Error *error);
/* The first turn and its side are left to the rule set. */
void squares_set_up(const Settings *settings, State *state);
/* What holds of the turn, the table, the units' places, the reserves and the objectives. */
bool squares_check(const Settings *settings, const State *state, Error *error);
/* Gives a unit's side any objective that it stands on. */
void squares_claim(const Settings *settings, State *state, const Unit *unit, Log *log);
void squares_claim_all(const Settings *settings, State *state, Log *log);
/* After an edit: mends the list of holders, and claims once the first turn has begun. */
void squares_edit(const Settings *settings, State *state);
void squares_tell_objective(const Telling *tell);
/* The board, its defences, the objectives with their panel, and the units. */
void squares_show(const Settings *settings, const State *state, Scene *scene);
/* A side's reserves, with their rows in the newest panel. */
void squares_show_reserves(const Settings *settings, const State *state, int side, Scene *scene);
/* "2 north, to The Farm", or "east, woods". */
void squares_write_move(const Settings *settings, const State *state, Square from, Square to, Text *hint);
/* For the map tool that puts out `works`. */
void squares_dress_work(const Settings *settings, const void *work, Scene *scene);
