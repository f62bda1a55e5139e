/* Checks that the armies, their goals and the battle's rules fit together. */
#include "rules/campaign/campaign.h"

typedef const Name *Lookup(const Settings *settings, int index);

/* Finds the number that the battle's rules give to a name. */
static bool look_up(const Settings *rules, Lookup *lookup, const char *what, const Name *wanted, int *index,
                    Error *error)
{
    Guess guess = {.typed = wanted->key};
    const Name *name;
    for (*index = 0; (name = lookup(rules->battle.settings, *index)); ++*index) {
        if (name_matches(name->key, wanted->key))
            return true;
        guess_offer(&guess, name->text);
    }
    error_set(error, ERROR_INPUT, wanted, "The battle's scenario has no %s called \"%s\".", what, wanted->text);
    return guess_advise(&guess, error);
}

static bool find_features(Settings *rules, Error *error)
{
    Lookup *ground_kind = rules->battle.rules->staging->ground_kind;
    EACH (Country, country, rules->terrain)
        EACH (Feature, feature, country->features)
            if (!look_up(rules, ground_kind, "ground", &feature->name, &feature->ground, error))
                return false;
    return true;
}

static bool find_troops(const Settings *rules, Army *army, Error *error)
{
    int pool = 0;
    EACH (Troop, troop, army->troops) {
        if (!look_up(rules, rules->battle.rules->staging->troop_type, "troops", &troop->name, &troop->type, error))
            return false;
        pool += troop->without_baggage == FIELD_WORD ? troop->pool : lesser(troop->pool, troop->without_baggage);
    }
    return pool > 0 || rules->rosters ||
           fail_at(error, &army->troops, "The %s need at least one unit in their pool, with or without %s.",
                   army->name.text, rules->baggage_name.text);
}

static bool list_commanders(Settings *rules, Error *error)
{
    rules->commanders.count = 0;
    for (int side = 0; side < SIDES; side++) {
        EACH (const Name, name, army_of(rules, side)->commanders) {
            if (name_matches(name->key, "deputy"))
                return fail_at(error, name, "\"%s\" stands for having no commander. Choose another name.", name->text);
            EACH (const Name, earlier, rules->commanders)
                if (name_matches(earlier->key, name->key))
                    return fail_at(error, name, "There are two commanders called %s. Rename one.", name->text);
            rules->commanders.at[rules->commanders.count++] = *name;
        }
    }
    return true;
}

static bool match_tempers(Settings *rules, int side, Error *error)
{
    const Army *army = army_of(rules, side);
    int8_t *tempers = rules->tempers + side * army_of(rules, 0)->commanders.count;
    memset(tempers, NONE, (size_t)army->commanders.count);
    EACH (const Temper, temper, army->characters) {
        Guess guess = {.typed = temper->name.key};
        int found = 0;
        for (; found < army->commanders.count && !name_matches(army->commanders.at[found].key, temper->name.key);
             found++)
            guess_offer(&guess, army->commanders.at[found].text);
        if (found == army->commanders.count) {
            error_set(error, ERROR_INPUT, temper, "The %s have no commander called %s.", army->name.text,
                      temper->name.text);
            return guess_advise(&guess, error);
        }
        tempers[found] = temper->character;
    }
    return true;
}

static void survey_places(Settings *rules)
{
    for (int place = 0; place < rules->places.count; place++) {
        PlaceFacts *facts = &rules->place_facts[place];
        *facts = (PlaceFacts){places_have(&rules->fortresses, place)};
        for (int side = 0; side < SIDES; side++) {
            facts->depot |= rules->supply && places_have(&army_of(rules, side)->depots, place);
            EACH (const Goal, goal, army_of(rules, side)->goals)
                if (goal->kind == GOAL_HOLD && places_have(&goal->places, place))
                    facts->stake = (int16_t)(facts->stake + greater(goal->points, 1));
        }
        facts->holdable = is_land(rules, square_of(rules, place)) && (facts->stake || facts->fortress || facts->depot);
    }
}

static bool check_start(const Settings *rules, int side, Error *error)
{
    const Army *army = army_of(rules, side);
    EACH (const Detachment, element, army->elements)
        if (!campaign_check_land(rules, &element->square, element->name.text, error))
            return false;
    if (rules->supply && army->depots.count == 0)
        return fail_at(error, &army->depots, "With lines of supply, the %s need at least one depot.", army->name.text);
    for (int i = 0; side == 1 && i < army->holds.count; i++)
        if (places_have(&army_of(rules, 0)->holds, army->holds.at[i]))
            return fail_at(error, &army->holds.at[i], "Both sides start by holding %s. Give it to one.",
                           rules->places.at[army->holds.at[i]].name.text);
    return true;
}

static bool has_road_to(const Settings *rules, int side, Square square)
{
    if (!is_land(rules, square) && rules->squares[square].exit_for != side)
        return false;
    EACH (const Detachment, element, army_of(rules, side)->elements)
        if (moves_between(rules, element->square, square) != SQUARE_UNREACHABLE)
            return true;
    return false;
}

static bool check_goal_places(const Settings *rules, int side, const Goal *goal, Error *error)
{
    int traveller = goal->kind == GOAL_BAR ? other_side(side) : side;
    EACH (const int8_t, place, goal->places) {
        Square square = square_of(rules, *place);
        if (!has_road_to(rules, traveller, square))
            return fail_at(error, place, "The %s have no way to %s. %s", side_name(rules, traveller),
                           name_of(rules, square),
                           rules->board == MAP_PLACES ? "Join it to the other places."
                                                      : "Check its terrain, and the bridges and fords.");
        if (goal->kind != GOAL_LEAVE && !is_land(rules, square))
            return fail_at(error, place, "The %s leave by %s, so it can be in no other kind of goal.",
                           side_name(rules, traveller), name_of(rules, square));
        if (memchr(goal->places.at, *place, (size_t)goal->places.count) != place)
            return fail_at(error, place, "%s is named twice. Keep only one.", name_of(rules, square));
    }
    return true;
}

static bool check_goal(const Settings *rules, int side, const Goal *goal, Error *error)
{
    const char *kind = campaign_goal_kinds[goal->kind];
    bool has_places = goal_has_places(goal);
    if (has_places != (goal->places.count > 0))
        return fail_at(error, &goal->places, "A goal to %s %s.", kind, has_places ? "needs places" : "has no places");
    if (goal->ends && goal->kind != GOAL_REACH && goal->kind != GOAL_HOLD)
        return fail_at(error, &goal->ends, "Only a goal to reach or to hold can end the campaign.");
    if (goal->baggage && goal->kind != GOAL_LEAVE && goal->kind != GOAL_REACH && goal->kind != GOAL_STOP)
        return fail_at(error, &goal->baggage, "A goal to %s has no points for baggage.", kind);
    if (goal->major && goal->kind != GOAL_WIN)
        return fail_at(error, &goal->major, "Only a goal to win has points for a major victory.");
    return check_goal_places(rules, side, goal, error);
}

/* "English major". */
static Name side_word(Arena *arena, const Army *army, const char *word)
{
    return (Name){arena_format(arena, "%s %s", army->name.text, word),
                  arena_format(arena, "%s-%s", army->name.key, word)};
}

static void make_names(Settings *rules, Arena *arena)
{
    static const char *const fates[FATES] = {"unhurt", "injured", "slain"};
    Roster *roster = roster_new(arena, &army_of(rules, 0)->name, &army_of(rules, 1)->name);
    rules->roster = roster;
    rules->tags.count = first_element(rules, SIDES);
    for (int i = 0; i < rules->tags.count; i++) {
        roster_enlist(roster, roster_id_of(rules, i), rules->forces.at[i].name);
        rules->tags.at[i] = roster->tags[roster_id_of(rules, i)];
    }
    rules->results.count = RESULTS;
    for (Result result = 0; result < RESULTS; result++)
        rules->results.at[result] = result == RESULT_DRAW ? (Name){"draw", "draw"}
                                                          : side_word(arena, army_of(rules, result_winner(result)),
                                                                      result_is_major(result) ? "major" : "minor");
    rules->fates[0].count = rules->fates[1].count = FATES;
    for (int side = 0; side < SIDES; side++)
        for (int fate = 0; fate < FATES; fate++)
            rules->fates[side].at[fate] = side_word(arena, army_of(rules, side), fates[fate]);
}

bool campaign_prepare(Settings *rules, Arena *arena, Error *error)
{
    if (rules->least_units > rules->most_units)
        return fail_at(error, &rules->least_units, "The smallest army cannot be larger than the largest, which is %d.",
                       rules->most_units);
    int room = rules->battle.rules->staging->most_units(rules->battle.settings);
    if (rules->most_units > room)
        return fail_at(error, &rules->most_units, "%s an army can have at most %d units.",
                       rule_set_has_fog(rules->battle.rules, rules->battle.settings) ? "In fog of war"
                                                                                     : "Under the rules for battles",
                       room);
    EACH (const MissionPlan, mission, rules->mission_plans)
        if (!mission_check(mission, error))
            return false;
    if (!find_features(rules, error) || !campaign_survey(rules, arena, error) || !list_commanders(rules, error))
        return false;
    for (int side = 0; side < SIDES; side++)
        if (!find_troops(rules, &rules->armies.at[side], error) || !check_start(rules, side, error) ||
            !match_tempers(rules, side, error))
            return false;
    for (int side = 0; side < SIDES; side++)
        EACH (const Goal, goal, army_of(rules, side)->goals)
            if (!check_goal(rules, side, goal, error))
                return false;
    if (!campaign_enlist(rules, arena, error))
        return false;
    survey_places(rules);
    make_names(rules, arena);
    return true;
}
