/* Units that come on during a land battle: from a given turn, perhaps on a throw, and by a given edge. A rule set
 * begins its rules with RESERVE_RULES, keeps a Reserves in its state, and says where there is room to come on. */
#pragma once

#include "wargame/fog/settings.h"
#include "wargame/units.h"

enum { RULE_RESERVE_THROW = FOG_RULE_COUNT, RULE_RESERVE, RESERVE_RULE_COUNT };

/* It comes on as near to its `square` or `at` as it can. */
typedef struct {
    int8_t id, type, formation, grade;
    Square square;
    Point at;
    Arrival arrival;
    int8_t listed[MOST_LISTED];
} Reserve;

typedef LIST(Reserve, ROSTER_IDS) Reserves;

extern const Field reserves_arrival_fields[], reserves_listed_arrival_fields[];

/* Entries for the tables of fields, rules, deeds and fortunes. `place` is the blank for where a unit comes on. */
/* clang-format off */
#define RESERVE_DIE_FIELD \
    FIELD(Armies, reserve_die), .type = FIELD_THROW, .fallback = "d6", .help = "What a reserve throws to come on."
#define ARRIVAL_RECORD(table) RECORD(table), .fallback = "{}", \
    .help = "With a turn or a throw, it is a reserve: when it comes on, and by which edge."
#define ARRIVAL_FIELD(Struct) FIELD(Struct, arrival), ARRIVAL_RECORD(reserves_arrival_fields)
#define LISTED_ARRIVAL_FIELD \
    "arrival", offsetof(Muster, listed_arrival), sizeof(ListedArrival), ARRIVAL_RECORD(reserves_listed_arrival_fields)
#define RESERVES_FIELD(Struct, fields) LIST_OF(Struct, reserves, ITEM(Reserve), RECORD(fields)), .noun = "reserves", \
    .fallback = "[]", .help = "The units that have yet to come on."
#define RESERVE_RULES(place) FOG_RULES, \
    [RULE_RESERVE_THROW] = {"reserve_throw", reserves_tell_throw, "The throw for a reserve to arrive"}, \
    [RULE_RESERVE] = {"reserve", tell_words, "A reserve comes on", .words = "{who} comes on at " place "."}
#define RESERVE_DEED RULE_RESERVE_THROW, "there was still no sign of {who}", 2, .when = ON_FAILURE
#define RESERVE_FORTUNE RULE_RESERVE_THROW, "Throws for reserves made", ON_SUCCESS
/* clang-format on */

static inline bool is_awaited(Arrival arrival)
{
    return arrival.turn > 0 || arrival.need > 0;
}

/* For a map tool whose pieces are each a Muster. */
static inline bool muster_is_awaited(const void *muster)
{
    return is_awaited(((const Muster *)muster)->arrival);
}

/* How many more side 0 has to come. */
static inline int reserves_lead(const Reserves *reserves)
{
    return 2 * units_count(ITEMS(*reserves), 0) - reserves->count;
}

/* For `prepare`: that no unit has an edge to come on by, unless it is a reserve. */
bool reserves_check_armies(const Settings *settings, Error *error);
/* Puts each of the scenario's units in the state, or in reserve. `reserves` may be null if there can be none. */
void reserves_set_up(const Settings *settings, State *state, Reserves *reserves);
/* That each has an id of its own. */
bool reserves_check(const Settings *settings, const State *state, const Reserves *reserves, Error *error);

Reserve reserves_enrol(int id, const Muster *one);
/* As the scenario would list it, with its facing unsaid. */
Muster reserves_muster(const Reserve *one);

/* Gives a reserve its place and facing at its edge. False if there is no room. */
typedef bool Entrance(const Settings *settings, const State *state, int id, Muster *muster, Spot *spot);

/* Brings on those of a side that are due, at the end of the list of units. One that has no room waits, without
 * throwing. */
void reserves_call(const Settings *settings, State *state, Reserves *reserves, int side, int turn, Entrance *enter,
                   Dice *dice, Log *log);
void reserves_tell_throw(const Telling *tell);
/* Adds a piece for each of a side's, and a row to the newest panel. `home` is its own edge, or UNSAID. */
void reserves_show(const Settings *settings, const State *state, const Reserves *reserves, int side, int home,
                   Scene *scene);
/* What a side holds at the start, and its reserves. `when` is "as their turn opens, and act at once". */
void reserves_sheet(const Settings *settings, int side, const char *when, Sheet *sheet);
