/* The position: its fields, how it starts, and what must be true of it. */
#include "rules/campaign/campaign.h"

const char *const campaign_endings[] = {"none", "goal", "settled", "time", NULL};
const char *const campaign_crossings[] = {"none", "bridge", "ford", "boats", NULL};
const char *const campaign_conditions[] = {"fit", "worn", "lost", NULL};

static const char *const statuses[] = {"marching", "awaited", "left", "stopped", "unformed", NULL};
static const char *const harms[] = {"unharmed", "mauled", "destroyed", NULL};
static const char *const phases[] = {"throw", "move", "battles", "muster", "fight", "retreat", NULL};

static const char *side_called(const Settings *rules, int side)
{
    return side < SIDES ? side_name(rules, side) : NULL;
}

#define COMMANDER REFERENCE_TO(commanders, "a commander")

const Field campaign_element_fields[] = {
    {FIELD(Element, square), MAP_SQUARE, .help = "Where it is, will come on, left the map or was stopped."},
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
    {FLAG(Element, moved, "no"), .label = "on the march", .help = "Whether it moved in its side's last move."},
    {COUNT(Element, still, MOST_COUNTED), .label = "turns at rest",
     .help = "The turns that have ended since it moved or fought."},
    {COUNT(Element, hunger, MOST_COUNTED), .label = "turns without supply",
     .help = "The turns that it has been cut off."},
    {COUNT(Element, besieged, MOST_COUNTED), .label = "turns under siege",
     .help = "The turns, counting this one, that it has been shut up in a fortress."},
    {FIELD(Element, force), REFERENCE_TO(forces, "an element"), .word = "own", .fallback = "own",
     .label = "what it stands for", .help = "In fog, the element or patrol that has taken this counter."},
    {COUNT(Element, muddle, ALL_ELEMENTS), .label = "set of unknown counters",
     .help = "In fog, 0 if the enemy knows what it is. Else the enemy cannot tell it from others with this number."},
    {COUNT(Element, scouted, MOST_TURNS), .label = "turn last seen",
     .help = "The turn in which the enemy last saw it."},
    {FIELD(Element, reported_lost), NUMBER(-MOST_UNITS, MOST_UNITS), .fallback = "0",
     .label = "units lost when last seen", .help = "The units that the enemy knows it to have lost."},
    {FLAG(Element, unseen, "no"), .label = "unknown when the armies met",
     .help = "Whether it came to its battle unscouted."},
    {FLAG(Element, unknown, "no"), .label = "a guess",
     .help = "Whether it is hidden from whoever is looking, so that what it stands for here is only one possibility."},
    {LIST_OF(Element, route, ITEM(Square), MAP_SQUARE), .noun = "squares", .fallback = "[]",
     .help = "The squares that it has passed through, oldest first."},
    {0},
};

static const Field regiment_fields[] = {
    {FIELD(Regiment, element), REFERENCE_TO(tags, "an element"),
     .help = "The element that it is with, or was lost from."},
    {FIELD(Regiment, condition), CHOICE(campaign_conditions), .fallback = "fit", .help = "How it is."},
    {COUNT(Regiment, experience, MOST_COUNTED), .help = "1 for each battle, each victory and each honour."},
    {LIST_OF(Regiment, honours, ITEM(Square), MAP_SQUARE), .noun = "honours", .fallback = "[]",
     .label = "battle honours", .help = "Where it has won them."},
    {FIELD(Regiment, harm), CHOICE(harms), .fallback = "unharmed", .label = "fate in this battle",
     .help = "What has been noted for it, before the result."},
    {FIELD(Regiment, reported), CHOICE(campaign_conditions), .fallback = "fit", .label = "condition when last seen",
     .help = "In fog, how it was when the enemy last saw it."},
    {0},
};

static const Field commander_fields[] = {
    {FIELD(Commander, character), REFERENCE(campaign_character, "a character"), .word = "unknown",
     .fallback = "unknown", .help = "It is diced when he first has a command."},
    {FIELD(Commander, renown), NUMBER(-MOST_COUNTED, MOST_COUNTED), .fallback = "0",
     .help = "What his battles have won or lost him."},
    {0},
};

static const char *regiment_called(const Settings *rules, int regiment)
{
    return regiment < rules->regiments.count ? regiment_name(rules, regiment) : NULL;
}

static const char *commander_called(const Settings *rules, int commander)
{
    return commander < rules->commanders.count ? rules->commanders.at[commander].text : NULL;
}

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
    {FIELD(Battlefield, square), MAP_SQUARE, .help = "Where."},
    {FIELD(Battlefield, result), REFERENCE_TO(results, "a result"), .help = "How it ended."},
    {0},
};

DEFINE_ENDING_CALLED(campaign_rules)

const Field campaign_state_fields[] = {
    {FIELD(State, turn), NUMBER(1, MOST_TURNS), .help = "The turn of the campaign."},
    {FIELD(State, phase), CHOICE(phases), .fallback = "throw", .help = "How far the turn has got."},
    {FIELD(State, side), REFERENCE_TO(armies, "a side"), .label = "side to move",
     .help = "Who is throwing, moving, mustering or retreating."},
    {FIELD(State, field), MAP_SQUARE, OR_NONE, .label = "battlefield", .help = "Where the present battle is."},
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
    {LIST_OF(State, commanders, ITEM(Commander), RECORD(commander_fields)), .noun = "commanders", .fallback = "[]",
     .called = commander_called, .help = "Each commander's character and renown, once they have any."},
    {LIST_OF(State, regiments, ITEM(Regiment), RECORD(regiment_fields)), .noun = "regiments", .fallback = "[]",
     .called = regiment_called, .help = "With rosters, how each regiment stands."},
    {COUNT(State, longest_lull, MOST_COUNTED),
     .help = "The most turns together in which nothing moved or fought. It changes no rule."},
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
    for (int i = 0; i < rules->forces.count; i++) {
        int side = side_of(rules, i);
        const Detachment *listed = rules->forces.at[i].listed;
        Element element = {army_of(rules, side)->elements.at[0].square, .force = NONE, .commander = NONE,
                           .status = STATUS_UNFORMED, .still = 1};
        if (listed) {
            element.square = listed->square;
            element.status = listed->enters == FIELD_WORD ? STATUS_MARCHING : STATUS_AWAITED;
            element.commander = (int8_t)campaign_spare_commander(rules, state, side);
            element.baggage = listed->baggage;
            element.muddle = (int8_t)(rules->map_fog && element.status == STATUS_MARCHING ? i + 1 : 0);
        }
        state->elements.at[state->elements.count++] = element;
    }
    const int experience[] = {0, rules->service.trained_at, rules->service.veteran_at};
    EACH (const Enlistment, one, rules->regiments)
        state->regiments.at[state->regiments.count++] =
            (Regiment){one->element, .experience = (int8_t)experience[one->grade]};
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

static bool check_force(const Settings *rules, const State *state, int index, Error *error)
{
    const Element *element = &state->elements.at[index];
    const Force *force = force_of(rules, state, index);
    const char *tag = tag_of(rules, index);
    bool shared = side_of(rules, force_index(state, index)) != side_of(rules, index);
    for (int i = 0; i < index; i++)
        shared |= force_index(state, i) == force_index(state, index);
    if (shared)
        return fail(error, "%s cannot stand for %s, which has another counter.", tag, force->name.text);
    if (is_veiled(state, index) &&
        (!rules->map_fog || element->status != STATUS_MARCHING || is_contested(rules, state, element->square)))
        return fail(error, "%s can be unknown only in fog, on the map and away from the enemy.", tag);
    if (force->patrol && element->status != STATUS_UNFORMED && !is_veiled(state, index))
        return fail(error, "%s is a patrol, which is on the map only while it is unknown.", tag);
    if (element->status == STATUS_AWAITED && !force->listed)
        return fail(error, "%s is not one of those that come on later.", tag);
    bool empty = rules->rosters && !force->patrol && campaign_regiment_count(state, group_of(index)) == 0;
    return !empty || element->status > STATUS_AWAITED || fail(error, "%s needs at least one regiment.", tag);
}

static bool check_regiment(const Settings *rules, const State *state, int index, Error *error)
{
    const Regiment *regiment = &state->regiments.at[index];
    EACH (const Square, honour, regiment->honours)
        if (!terrain_check_on(&rules->map, honour, "A battle honour", error))
            return false;
    bool absent =
        state->elements.at[regiment->element].status == STATUS_UNFORMED && regiment->condition != CONDITION_LOST;
    return (side_of(rules, regiment->element) == regiment_side(rules, index) &&
            !is_patrol(rules, state, regiment->element) && !absent) ||
           fail(error, "%s cannot be with %s. Choose an element of its own side.", regiment_name(rules, index),
                tag_of(rules, regiment->element));
}

static bool check_element(const Settings *rules, const State *state, int index, Error *error)
{
    const Element *element = &state->elements.at[index];
    EACH (const Square, passed, element->route)
        if (!terrain_check_on(&rules->map, passed, "A route", error))
            return false;
    if (!check_commander(rules, state, index, error) || !check_force(rules, state, index, error))
        return false;
    if (element->status != STATUS_LEFT)
        return campaign_check_land(rules, &element->square, tag_of(rules, index), error);
    return is_at_exit(rules, state, index) ||
           fail(error, "%s can have left the map only by a place that its side leaves by.", tag_of(rules, index));
}

static bool is_shut_in(const Settings *rules, const State *state, int index)
{
    const Element *element = &state->elements.at[index];
    return element->status == STATUS_MARCHING && grid_has(&rules->map, element->square) &&
           is_fortress(rules, element->square) && is_contested(rules, state, element->square) &&
           campaign_holder(state, rules->squares[element->square].place) == side_of(rules, index);
}

static bool check_siege(const Settings *rules, const State *state, int index, Error *error)
{
    return !state->elements.at[index].besieged || is_shut_in(rules, state, index) ||
           fail(error, "%s can be under siege only in a fortress that its side holds, with the enemy there.",
                tag_of(rules, index));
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
    if (state->phase == PHASE_MUSTER && rules->rosters)
        return fail(error, "With rosters there is no mustering: the best regiments fight.");
    if (state->phase == PHASE_RETREAT && !campaign_fugitives(rules, state))
        return fail(error, "A garrison does not retreat.");
    int defender = campaign_defender(rules, state, state->field);
    for (int side = 0; side < SIDES; side++) {
        bool mustered = state->phase == PHASE_FIGHT ||
                        (state->phase == PHASE_MUSTER && side == defender && state->side != defender);
        if (mustered && !rules->rosters && state->armies.at[side].fielded.count == 0)
            return fail(error, "The %s need at least one unit to fight with.", side_name(rules, side));
    }
    return true;
}

bool campaign_invariants(const Settings *rules, const State *state, Error *error)
{
    if (state->elements.count != first_element(rules, SIDES))
        return fail(error, "There must be %d elements, as in the scenario. To take one off, make its status stopped.",
                    first_element(rules, SIDES));
    if (state->regiments.count != rules->regiments.count)
        return fail(error,
                    "There must be %d regiments, as in the scenario. To strike one off, make its condition lost.",
                    rules->regiments.count);
    if (state->commanders.count > rules->commanders.count)
        return fail(error, "There are only %d commanders.", rules->commanders.count);
    for (int i = 0; i < state->elements.count; i++)
        if (!check_element(rules, state, i, error) || !check_siege(rules, state, i, error))
            return false;
    for (int i = 0; i < state->regiments.count; i++)
        if (!check_regiment(rules, state, i, error))
            return false;
    EACH (const Battlefield, field, state->battlefields)
        if (!terrain_check_on(&rules->map, &field->square, "A battlefield", error))
            return false;
    for (int place = 0; place < rules->places.count; place++)
        if (places_have(&state->armies.at[0].holds, place) && places_have(&state->armies.at[1].holds, place))
            return fail(error, "Both sides cannot hold %s.", rules->places.at[place].name.text);
    return check_battle(rules, state, error);
}

/* Units that are said to be lost come off the roster, and an element that has none left is stopped. */
static void mend_roster(const Settings *rules, State *state, int index)
{
    Element *element = &state->elements.at[index];
    campaign_strike_off(state, index, element->units_lost);
    element->units_lost = 0;
    bool manned = campaign_regiment_count(state, group_of(index)) > 0;
    if (!manned && element->status <= STATUS_AWAITED && !is_patrol(rules, state, index))
        element->status = STATUS_STOPPED;
}

void campaign_edit(const Settings *rules, State *state)
{
    if (state->elements.count != first_element(rules, SIDES) || state->regiments.count != rules->regiments.count)
        return;
    for (int i = 0; i < state->elements.count; i++) {
        Element *element = &state->elements.at[i];
        if (element->status == STATUS_MARCHING || element->status == STATUS_LEFT)
            element->status = is_at_exit(rules, state, i) ? STATUS_LEFT : STATUS_MARCHING;
        if (rules->rosters)
            mend_roster(rules, state, i);
    }
    Group met = 0;
    for (int i = 0; i < state->elements.count; i++)
        if (state->elements.at[i].status != STATUS_MARCHING || is_contested(rules, state, state->elements.at[i].square))
            met |= group_of(i);
    campaign_sight(rules, state, met, NULL, NULL);
    for (int i = 0; i < state->elements.count; i++)
        state->elements.at[i].besieged = (int8_t)(is_shut_in(rules, state, i) ? state->elements.at[i].besieged : 0);
    if (is_at_battle(state) && !is_contested(rules, state, state->field))
        state->phase = PHASE_BATTLES;
    if (!is_at_battle(state))
        state->field = NO_CELL;
}
