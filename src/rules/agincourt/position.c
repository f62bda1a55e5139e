/* The counters: setting them up, joining and removing them, and what must be true of them. */
#include "rules/agincourt/agincourt.h"

const char *const agincourt_side_ids[] = {[ENGLISH] = "english", [FRENCH] = "french", NULL};
const char *const agincourt_endings[] = {[ENDING_NONE] = "none",
                                         [ENDING_ARRIVED] = "arrived",
                                         [ENDING_DESTROYED] = "destroyed",
                                         [ENDING_SURRENDERED] = "surrendered",
                                         NULL};

static const char *side_called(const Settings *rules, int side)
{
    return side == ENGLISH ? rules->english_name.text : side == FRENCH ? rules->french_name.text : NULL;
}

#define SIDE CHOICE(agincourt_side_ids), .called = side_called
#define TRAIL(Counter) \
    LIST_OF(Counter, trail, ITEM(Hex), CELL(agincourt_place)), \
        .noun = "hexes", .fallback = "[]", .label = "recent route", \
        .help = "The hexes that it last marched out of, newest first."

const Field agincourt_army_fields[] = {
    {FIELD(Army, hex), CELL(agincourt_place), .help = "Where it is."},
    {TRAIL(Army)},
    {0},
};

const Field agincourt_force_fields[] = {
    {FIELD(Force, hex), CELL(agincourt_place), .help = "Where it is."},
    {FIELD(Force, divisions), NUMBER(1, MOST_DIVISIONS), .fallback = "1", .help = "How many divisions it has."},
    {TRAIL(Force)},
    {FIELD(Force, id), NUMBER(0, MOST_UNITS), .fallback = "0", .label = "number of the force",
     .help = "Tells it from the other forces. A force added with 0 is given a number."},
    {FLAG(Force, acted, "no"), .label = "done for the day", .help = "Whether it has had its turn today."},
    {0},
};

DEFINE_ENDING_CALLED(agincourt_rules)

const Field agincourt_state_fields[] = {
    {FIELD(State, day), NUMBER(1, MOST_DAYS), .help = "The day of the march."},
    {FIELD(State, english), RECORD(agincourt_army_fields), .label = "English army", .help = "The English army."},
    {LIST_OF(State, french, ITEM(Force), RECORD(agincourt_force_fields)), .noun = "forces", .label = "French forces",
     .help = "The French forces."},
    {FIELD(State, turn), SIDE, .fallback = "english", .label = "side to move", .help = "Who moves next."},
    {FLAG(State, resting, "no"), .label = "the army misses its next march",
     .help = "Whether the English army must hold on its next day."},
    {FIELD(State, attacker), SIDE, OR_NONE, .help = "Who began the battle that is waiting to be fought."},
    {FIELD(State, across), REFERENCE_TO(rivers, "a river"), OR_NONE, .label = "river crossed",
     .help = "The river that the attacker crossed."},
    {FIELD(State, victor), SIDE, OR_NONE, .label = "last victor", .help = "Who won the last battle."},
    {FIELD(State, ending), CHOICE(agincourt_endings), .called = ending_called, .fallback = "none",
     .help = "How the march ended."},
    {RUNNING_TOTAL(State, battles), .label = "battles fought", .help = "The battles fought so far."},
    {RUNNING_TOTAL(State, french_lost), .label = "French divisions lost", .help = "The French divisions lost so far."},
    {0},
};

void agincourt_set_up(const Settings *rules, State *state)
{
    *state =
        (State){.day = 1, .attacker = NO_SIDE, .across = NO_RIVER, .victor = NO_SIDE, .english.hex = rules->english};
    for (int i = 0; i < rules->french.count; i++) {
        Force *force = force_at(state, rules->french.at[i]);
        if (!force) {
            force = &state->french.at[state->french.count++];
            *force = (Force){.hex = rules->french.at[i], .id = (int8_t)state->french.count};
        }
        force->divisions++;
    }
}

static Force *other_force_with(State *state, const Force *force)
{
    EACH (Force, other, state->french)
        if (other->hex == force->hex && other != force)
            return other;
    return NULL;
}

/* The larger keeps its trail and its number; of equals, the one arriving. */
static void merge(State *state, Force *arriving, Force *waiting)
{
    int divisions = arriving->divisions + waiting->divisions;
    if (arriving->divisions >= waiting->divisions)
        *waiting = *arriving;
    waiting->divisions = (int16_t)divisions;
    items_remove(ITEMS(state->french), arriving);
}

void agincourt_join(State *state, Force *arriving, Log *log)
{
    Force *waiting = count_forces_at(state, arriving->hex) > 1 ? other_force_with(state, arriving) : NULL;
    if (!waiting)
        return;
    log_event(log, RULE_JOIN, FRENCH, piece_of(arriving), piece_of(waiting), .place = spot_of(waiting->hex),
              .amount = arriving->divisions + waiting->divisions);
    arriving->acted = waiting->acted = true;
    state->joined = (int8_t)piece_of(arriving->divisions >= waiting->divisions ? waiting : arriving);
    merge(state, arriving, waiting);
}

void agincourt_end(State *state, Ending ending, Log *log)
{
    state->ending = (int8_t)ending;
    log_event(log, RULE_ENDING, ENGLISH, ENGLISH_PIECE, .place = spot_of(state->english.hex),
              .success = ending == ENDING_ARRIVED);
}

/* Whether one of the first `count` forces has this id. */
static bool id_is_taken(const State *state, int count, int id)
{
    for (int i = 0; i < count; i++)
        if (state->french.at[i].id == id)
            return true;
    return false;
}

static bool face_to_face(const State *state)
{
    return state->ending == ENDING_NONE && force_at(state, state->english.hex);
}

static bool must_fight(const Settings *rules, const State *state)
{
    return face_to_face(state) && !rules->hexes[state->english.hex].town;
}

static bool check_counter(const Settings *rules, const Hex *hex, const Trail *trail, const char *who, Error *error)
{
    for (int i = 0; i < trail->count; i++)
        if (!agincourt_check_ground(rules, &trail->at[i], "A trail", error))
            return false;
    return agincourt_check_ground(rules, hex, who, error);
}

static bool check_forces(const Settings *rules, const State *state, Error *error)
{
    int divisions = 0;
    for (int i = 0; i < state->french.count; i++) {
        const Force *force = &state->french.at[i];
        if (!check_counter(rules, &force->hex, &force->trail, "A force", error))
            return false;
        if (!french_may_enter(rules, force->hex))
            return fail(error, "The %s never enter %s.", rules->french_name.text, name_of(rules, force->hex));
        if (force_at(state, force->hex) != force)
            return fail(error, "There are two forces at %s, where they would have joined.", name_of(rules, force->hex));
        if (force->id == 0 || id_is_taken(state, i, force->id))
            return fail(error, "The force at %s needs a number of its own.", name_of(rules, force->hex));
        divisions += force->divisions;
    }
    return divisions <= MOST_DIVISIONS || fail(error, "There can be at most %d divisions in all.", MOST_DIVISIONS);
}

bool agincourt_invariants(const Settings *rules, const State *state, Error *error)
{
    if (!check_counter(rules, &state->english.hex, &state->english.trail, "The army", error) ||
        !check_forces(rules, state, error))
        return false;
    if (state->day > rules->days)
        return fail(error, "It cannot be day %d of a march that ends on day %d.", state->day, rules->days);
    if ((state->english.hex == rules->goal) != (state->ending == ENDING_ARRIVED))
        return fail(error, "The army has arrived when it is at %s, and only then.", name_of(rules, rules->goal));
    if (state->attacker != NO_SIDE && !face_to_face(state))
        return fail(error, "A battle needs both sides in one hex, and a march that has not ended.");
    if (state->attacker == NO_SIDE && must_fight(rules, state))
        return fail(error, "Outside a town, the two sides cannot share a hex without a battle.");
    return true;
}

void agincourt_edit(const Settings *rules, State *state)
{
    for (int i = state->french.count - 1; i > 0; i--) {
        Force *force = &state->french.at[i], *other = other_force_with(state, force);
        if (other)
            merge(state, force, other);
    }
    for (int i = 0; i < state->french.count; i++) {
        if (state->french.at[i].id != 0 && !id_is_taken(state, i, state->french.at[i].id))
            continue;
        int id = 1;
        while (id_is_taken(state, state->french.count, id))
            id++;
        state->french.at[i].id = (int8_t)id;
    }
    if (state->english.hex == rules->goal)
        state->ending = ENDING_ARRIVED;
    else if (state->ending == ENDING_ARRIVED)
        state->ending = ENDING_NONE;
    if (state->attacker != NO_SIDE && !face_to_face(state)) {
        state->attacker = NO_SIDE;
        state->across = NO_RIVER;
    } else if (state->attacker == NO_SIDE && must_fight(rules, state)) {
        agincourt_attack(state, state->turn, NO_RIVER, NULL);
    }
}
