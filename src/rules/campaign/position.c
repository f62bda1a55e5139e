/* The position: its fields, how it starts, and what must be true of it. */
#include "rules/campaign/campaign.h"

const char *const campaign_endings[] = {"none", "goal", "settled", "time", NULL};
const char *const campaign_crossings[] = {"none", "bridge", "ford", NULL};

static const char *const statuses[] = {"marching", "awaited", "left", "stopped", NULL};
static const char *const phases[] = {"throw", "move", "battles", "muster", "fight", "retreat", NULL};

static const char *side_called(const Settings *rules, int side)
{
    return side < SIDES ? side_name(rules, side) : NULL;
}

#define COMMANDER REFERENCE_TO(commanders, "a commander")

const Field campaign_element_fields[] = {
    {FIELD(Element, square), CELL(campaign_place), .help = "Where it is, will come on, left the map or was stopped."},
    {FIELD(Element, status), CHOICE(statuses), .fallback = "marching", .help = "Whether it is on the map."},
    {FIELD(Element, units_lost), NUMBER(-MOST_UNITS, MOST_UNITS), .fallback = "0",
     .help = "The units that it has lost for good: add 1 when a unit deserts. Below 0, the units that it has gained."},
    {FLAG(Element, baggage, "no"), .label = "with baggage", .help = "Whether baggage is with it."},
    {FIELD(Element, commander), COMMANDER, .word = "deputy", .fallback = "deputy", .help = "Who leads it."},
    {COUNT(Element, injured, 100), .label = "turns until its commander is fit",
     .help = "The turns until its commander is fit again."},
    {COUNT(Element, beaten, 100), .label = "turns until it may attack",
     .help = "The turns, counting this one, in which it cannot attack."},
    {FLAG(Element, ready, "no"), .label = "ready to move",
     .help = "Whether it has passed its throw, and may still move."},
    {FLAG(Element, attacking, "no"), .help = "Whether the enemy was in its square first."},
    {FIELD(Element, crossed), CHOICE(campaign_crossings), .fallback = "none", .label = "crossing used",
     .help = "What it crossed to attack."},
    {FLAG(Element, fought, "no"), .label = "done fighting for the turn",
     .help = "Whether it has had its battle this turn."},
    {FLAG(Element, dug_in, "no"), .help = "Whether it has drawn a battle here, and so has defences for the rematch."},
    {LIST_OF(Element, route, ITEM(Square), CELL(campaign_place)), .noun = "squares", .fallback = "[]",
     .help = "The squares that it has passed through, oldest first."},
    {0},
};

static const Field standing_fields[] = {
    {RUNNING_TOTAL(Standing, victories), .help = "The battles that it has won."},
    {RUNNING_TOTAL(Standing, major_victories), .help = "How many of those were major victories."},
    {FIELD(Standing, extra_points), NUMBER(-MOST_TOTAL, MOST_TOTAL), .fallback = "0",
     .help = "Campaign points over and above those for its goals."},
    {PLACES(Standing, holds), .label = "places held", .help = "The places that it holds."},
    {PLACES(Standing, reached), .label = "places reached", .help = "The places that it had to reach, and has."},
    {LIST_OF(Standing, fielded, ITEM(int8_t), REFERENCE(campaign_troop_type, "a troop type")), .noun = "units",
     .fallback = "[]", .label = "units fielded", .help = "Its units in the coming battle."},
    {COUNT(Standing, defences, MOST_DEFENCES), .help = "Its defences in the coming battle."},
    {0},
};

static const Field battlefield_fields[] = {
    {FIELD(Battlefield, number), NUMBER(1, MOST_TOTAL), .help = "Which battle it was, from 1."},
    {FIELD(Battlefield, turn), NUMBER(1, MOST_TURNS), .help = "When it was fought."},
    {FIELD(Battlefield, square), CELL(campaign_place), .help = "Where."},
    {FIELD(Battlefield, result), REFERENCE_TO(results, "a result"), .help = "How it ended."},
    {0},
};

DEFINE_ENDING_CALLED(campaign_rules)

const Field campaign_state_fields[] = {
    {FIELD(State, turn), NUMBER(1, MOST_TURNS), .help = "The turn of the campaign."},
    {FIELD(State, phase), CHOICE(phases), .fallback = "throw", .help = "How far the turn has got."},
    {FIELD(State, side), REFERENCE_TO(armies, "a side"), .label = "side to move",
     .help = "Who is throwing, moving, mustering or retreating."},
    {FIELD(State, field), CELL(campaign_place), OR_NONE, .label = "battlefield",
     .help = "Where the present battle is."},
    {FLAG(State, routed, "no"), .label = "retreat after a major victory",
     .help = "Whether the retreat that is due follows a major victory."},
    {LIST_OF(State, elements, ITEM(Element), RECORD(campaign_element_fields)), .noun = "elements",
     .help = "The first side's elements, and then the second's."},
    {LIST_OF(State, resting, ITEM(int8_t), REFERENCE_TO(tags, "an element")), .noun = "elements", .fallback = "[]",
     .label = "elements that miss their next move", .help = "The elements that miss their next throw to move."},
    {LIST_OF(State, armies, ITEM(Standing), RECORD(standing_fields)), .least = SIDES, .noun = "armies",
     .called = side_called, .help = "How each side stands."},
    {RUNNING_TOTAL(State, battles), .help = "The battles fought so far."},
    {RUNNING_TOTAL(State, attrition), .label = "units lost to attrition",
     .help = "The units that an army away from its baggage is short of."},
    {RUNNING_TOTAL(State, since_attrition), .label = "battles since attrition",
     .help = "The battles fought since attrition last grew."},
    {LIST_OF(State, slain, ITEM(int8_t), COMMANDER), .noun = "commanders", .fallback = "[]",
     .label = "commanders slain", .help = "The commanders who have been slain."},
    {LIST_OF(State, battlefields, ITEM(Battlefield), RECORD(battlefield_fields)), .noun = "battles", .fallback = "[]",
     .help = "The battles, oldest first."},
    {FIELD(State, ending), CHOICE(campaign_endings), .called = ending_called, .fallback = "none",
     .help = "How the campaign ended."},
    {0},
};

void campaign_set_up(const Settings *rules, State *state)
{
    state->turn = 1;
    state->field = NO_CELL;
    state->armies.count = SIDES;
    for (int side = 0; side < SIDES; side++)
        state->armies.at[side].holds = army_of(rules, side)->holds;
    for (int i = 0; i < first_element(rules, SIDES); i++) {
        const Detachment *detachment = detachment_of(rules, i);
        state->elements.at[i] = (Element){
            .square = detachment->square,
            .status = detachment->enters == FIELD_WORD ? STATUS_MARCHING : STATUS_AWAITED,
            .commander = (int8_t)campaign_spare_commander(rules, state, side_of(rules, i)),
            .baggage = detachment->baggage,
        };
        state->elements.count++;
    }
}

static bool check_commander(const Settings *rules, const State *state, int element, Error *error)
{
    int commander = state->elements.at[element].commander;
    if (commander == NONE)
        return true;
    const char *name = rules->commanders.at[commander].text;
    if (campaign_commander_side(rules, commander) != side_of(rules, element))
        return fail(error, "%s cannot lead %s, which is on the other side.", name, tag_of(rules, element));
    for (int i = 0; i < element; i++)
        if (state->elements.at[i].commander == commander)
            return fail(error, "%s cannot lead both %s and %s.", name, tag_of(rules, i), tag_of(rules, element));
    return !TIMES_IN(state->slain, commander) ||
           fail(error, "%s is among the slain, and cannot lead %s.", name, tag_of(rules, element));
}

static bool is_at_exit(const Settings *rules, const State *state, int element)
{
    Square square = state->elements.at[element].square;
    return grid_has(&rules->map, square) && rules->squares[square].exit_for == side_of(rules, element);
}

static bool check_element(const Settings *rules, const State *state, int index, Error *error)
{
    const Element *element = &state->elements.at[index];
    EACH (const Square, passed, element->route)
        if (!terrain_check_on(&rules->map, passed, "A route", error))
            return false;
    if (!check_commander(rules, state, index, error))
        return false;
    if (element->status != STATUS_LEFT)
        return campaign_check_land(rules, &element->square, tag_of(rules, index), error);
    return is_at_exit(rules, state, index) ||
           fail(error, "%s can have left the map only by a place that its side leaves by.", tag_of(rules, index));
}

static bool is_at_battle(const State *state)
{
    return state->phase >= PHASE_MUSTER;
}

static bool check_battle(const Settings *rules, const State *state, Error *error)
{
    if (!is_at_battle(state))
        return state->field == NO_CELL || fail(error, "There is a battlefield only while a battle is being settled.");
    if (!is_contested(rules, state, state->field))
        return fail(error, "A battle needs both sides in its square.");
    int defender = campaign_defender(rules, state, state->field);
    for (int side = 0; side < SIDES; side++) {
        bool mustered = state->phase == PHASE_FIGHT ||
                        (state->phase == PHASE_MUSTER && side == defender && state->side != defender);
        if (mustered && state->armies.at[side].fielded.count == 0)
            return fail(error, "The %s need at least one unit to fight with.", side_name(rules, side));
    }
    return true;
}

bool campaign_invariants(const Settings *rules, const State *state, Error *error)
{
    if (state->elements.count != first_element(rules, SIDES))
        return fail(error, "There must be %d elements, as in the scenario. To take one off, make its status stopped.",
                    first_element(rules, SIDES));
    for (int i = 0; i < state->elements.count; i++)
        if (!check_element(rules, state, i, error))
            return false;
    EACH (const Battlefield, field, state->battlefields)
        if (!terrain_check_on(&rules->map, &field->square, "A battlefield", error))
            return false;
    for (int place = 0; place < rules->places.count; place++)
        if (places_have(&state->armies.at[0].holds, place) && places_have(&state->armies.at[1].holds, place))
            return fail(error, "Both sides cannot hold %s.", rules->places.at[place].name.text);
    return check_battle(rules, state, error);
}

void campaign_edit(const Settings *rules, State *state)
{
    if (state->elements.count != first_element(rules, SIDES))
        return;
    for (int i = 0; i < state->elements.count; i++) {
        Element *element = &state->elements.at[i];
        if (element->status == STATUS_MARCHING || element->status == STATUS_LEFT)
            element->status = is_at_exit(rules, state, i) ? STATUS_LEFT : STATUS_MARCHING;
    }
    if (is_at_battle(state) && !is_contested(rules, state, state->field))
        state->phase = PHASE_BATTLES;
    if (!is_at_battle(state))
        state->field = NO_CELL;
}
