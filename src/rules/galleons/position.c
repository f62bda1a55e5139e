/* The squadrons as they lie: setting up, what makes a position sound, changing one by hand, and who has won. */
#include "rules/galleons/galleons.h"
#include "wargame/reserves.h"

const char *const galleons_endings[] = {[ENDING_NONE] = "none",
                                        [ENDING_CLEARED] = "cleared",
                                        [ENDING_NIGHTFALL] = "nightfall",
                                        [ENDING_CONCEDED] = "conceded",
                                        NULL};

static const char *const fates[] = {[SHIP_AFLOAT] = "afloat", [SHIP_SUNK] = "sunk",           [SHIP_STRUCK] = "struck",
                                    [SHIP_TAKEN] = "taken",   [SHIP_OFF_TABLE] = "off_table", NULL};

const char *galleons_point_called(const Settings *rules, int point)
{
    (void)rules;
    return galleons_points[point] ? galleons_point_name(point) : NULL;
}

static const Field ship_fields[] = {
    UNIT_FIELDS(Ship),
    {FIELD(Ship, at), .type = FIELD_POINT, .word = "off", .label = "position", .help = CENTRE_HELP},
    {FIELD(Ship, heading), COMPASS_POINT, .fallback = "n", .help = "The point of the compass that it steers."},
    {FIELD(Ship, damage), NUMBER(0, MOST_DAMAGE), .fallback = "0", .help = "Its damage."},
    {FLAG(Ship, fire, "no"), .label = "on fire", .help = "Whether it is on fire."},
    {FLAG(Ship, rudder, "no"), .label = "has a damaged rudder", .help = "Whether its rudder is damaged."},
    {FLAG(Ship, rigging, "no"), .label = "has cut rigging", .help = "Whether its rigging is cut."},
    {FLAG(Ship, captain, "no"), .label = "without a captain", .help = "Whether its captain is down."},
    {FIELD(Ship, grappled), UNIT_REFERENCE, OR_NONE, .label = "enemy grappled",
     .help = "The enemy that it has its hooks in."},
    {FLAG(Ship, sailed, "no"), .label = "done sailing for the turn",
     .help = "Whether it has made its move in this turn."},
    {FIELD(Ship, fate), CHOICE(fates), SAID(fates, [SHIP_OFF_TABLE] = "off the table"), .fallback = "afloat",
     .help = "Whether it is still in the game, and if not, why."},
    {0},
};

DEFINE_ENDING_CALLED(galleons_rules)

const Field galleons_state_fields[] = {
    {LIST_OF(State, ships, ITEM(Ship), RECORD(ship_fields)), .noun = "ships", .help = "The ships of both sides."},
    {FIELD(State, wind), COMPASS_POINT, .help = "Where the wind blows from."},
    {FIELD(State, turn), NUMBER(1, MOST_TURNS), .help = "The turn."},
    {FIELD(State, side), ARMY_REFERENCE, .label = "side to move", .help = "Whose half of it this is."},
    {FLAG(State, begun, "yes"), .label = "fires have been thrown for",
     .help = "Whether that side has thrown for its fires."},
    {FLAG(State, turnover, "no"), .label = "the turn is lost", .help = "Whether it may activate no more ships."},
    {FIELD(State, active), UNIT_REFERENCE, OR_NONE, .label = "active ship",
     .help = "The ship that has been activated."},
    {FIELD(State, actions), NUMBER(0, MOST_READ), .fallback = "0", .label = "actions left",
     .help = "The actions that it has left."},
    {FLAG(State, fired_port, "no"), .label = "port broadside fired",
     .help = "Whether it has fired its port broadside."},
    {FLAG(State, fired_starboard, "no"), .label = "starboard broadside fired",
     .help = "Whether it has fired its starboard broadside."},
    {FLAG(State, boarded, "no"), .label = "boarding tried", .help = "Whether it has boarded."},
    {FLAG(State, measuring, "no"), .label = "sailed on a real table",
     .help = "Whether it sailed on a real table, where a doubtful shot may be measured."},
    {FIELD(State, ending), CHOICE(galleons_endings), .called = ending_called, .fallback = "none",
     .help = "How the fight ended."},
    {FIELD(State, winner), ARMY_REFERENCE, OR_NONE, .help = "Who won it."},
    {RUNNING_TOTAL(State, broadsides), .help = "The broadsides that have been fired."},
    {RUNNING_TOTAL(State, rakes), .help = "Those of them that raked."},
    {RUNNING_TOTAL(State, boardings), .help = "The boarding actions that have been fought."},
    {RUNNING_TOTAL(State, turnovers), .label = "turns lost",
     .help = "The turns that have been lost on the activation dice."},
    {0},
};

static void equip(const Settings *rules, int id, const Muster *station, Ship *ship)
{
    (void)rules;
    *ship = (Ship){id, station->type, station->heading, station->at, .grappled = NO_UNIT};
}

/* A ship that sails off the table has come to no harm by it. */
static int strength(const Settings *rules, const Ship *ship)
{
    return is_afloat(ship) || ship->fate == SHIP_OFF_TABLE ? strength_of(rules, ship) : NOT_IN_PLAY;
}

const BattleKit galleons_battle_kit = {
    .types = {LAYOUT_OF(Settings, types)},
    .grounds = {LAYOUT_OF(Settings, hazards)},
    .units = {LAYOUT_OF(State, ships)},
    .records = {ship_fields},
    .equip = equip,
    .strength = strength,
    .dress = galleons_dress,
    .ending = galleons_ending_text,
};

void galleons_set_up(const Settings *rules, State *state)
{
    *state = (State){.turn = 1, .wind = rules->wind, .active = NO_UNIT, .winner = NO_SIDE};
    reserves_set_up(rules, state, NULL);
}

void galleons_remove(State *state, Ship *ship, ShipFate fate)
{
    galleons_free(state, ship);
    ship->fate = (int8_t)fate;
    ship->at = NO_POINT;
}

int galleons_count(const State *state, int side, ShipFate fate)
{
    int count = 0;
    EACH_SHIP (ship, state)
        count += side_of(ship) == side && ship->fate == (int)fate;
    return count;
}

int galleons_score(const Settings *rules, const State *state, int side)
{
    int points = 0;
    EACH_SHIP (ship, state) {
        if (side_of(ship) == side)
            continue;
        if (is_afloat(ship))
            points += ship->damage * rules->damage_points;
        else
            points += ship->fate == SHIP_OFF_TABLE ? rules->off_table_points : rules->loss_points;
    }
    return points;
}

void galleons_end(const Settings *rules, State *state, Ending ending, Log *log)
{
    int lead = galleons_score(rules, state, 1) - galleons_score(rules, state, 0);
    state->ending = (int8_t)ending;
    state->winner = (int8_t)(ending == ENDING_CONCEDED ? other_side(state->side) : lead == 0 ? NO_SIDE : lead > 0);
    log_event(log, RULE_ENDING, state->winner);
}

static bool grapple_holds(const State *state, const Ship *ship)
{
    const Ship *other = ship_with(state, ship->grappled);
    return ship->grappled == NO_UNIT || (other && is_afloat(ship) && is_enemy(other, ship));
}

static bool active_fits(const State *state)
{
    const Ship *active = ship_with(state, state->active);
    return state->active == NO_UNIT || (active && side_of(active) == state->side && state->begun);
}

bool galleons_invariants(const Settings *rules, const State *state, Error *error)
{
    EACH_SHIP (ship, state) {
        const char *tag = tag_of(rules, ship->id);
        if (ship_with(state, ship->id) != ship)
            return fail(error, "There are two ships called %s.", tag);
        if (is_afloat(ship) == (ship->at == NO_POINT))
            return fail(error, "%s must have a place on the table if it is afloat, and be off it if it is not.", tag);
        if (!grapple_holds(state, ship))
            return fail(error, "%s can be grappled only to an enemy, and only while both are afloat.", tag);
    }
    EACH_SHIP (ship, state)
        if (is_afloat(ship) && !galleons_has_room(rules, state, ship, hull_of(rules, ship), error))
            return false;
    return active_fits(state) || fail(error, "The active ship must be one of the side whose turn it is.");
}

void galleons_edit(const Settings *rules, State *state)
{
    EACH_SHIP (ship, state)
        if (!is_afloat(ship) || ship->at == NO_POINT)
            galleons_remove(state, ship, is_afloat(ship) ? SHIP_OFF_TABLE : ship->fate);
    EACH_SHIP (ship, state)
        if (ship->grappled != NO_UNIT && !ship_with(state, ship->grappled))
            ship->grappled = NO_UNIT;
    if (!active_fits(state))
        state->active = NO_UNIT;
    if (galleons_invariants(rules, state, NULL))
        galleons_tidy(rules, state, NULL);
}
