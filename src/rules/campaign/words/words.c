/* Phrases that the log, the scene and the sheet share. */
#include "rules/campaign/words/words.h"

const char *campaign_title(Arena *arena, const Settings *rules, const State *state, int element)
{
    return arena_format(arena, "%s (%s)", force_of(rules, state, element)->name.text, tag_of(rules, element));
}

const char *campaign_group_text(Arena *arena, const Settings *rules, const State *state, Group group)
{
    if (group_size(group) == 1 && !is_veiled(state, group_first(group)))
        return campaign_title(arena, rules, state, group_first(group));
    Text text = text_new(arena);
    int done = 0;
    EACH_ELEMENT (i, group) {
        text_separate(&text, done++, group_size(group), " and ");
        text_add(&text, tag_of(rules, i));
    }
    return text.data;
}

const char *campaign_units_text(Arena *arena, const Settings *rules, const Units *units)
{
    Text text = text_new(arena);
    const Name *name;
    for (int type = 0; (name = campaign_troop_type(rules, type)); type++) {
        int count = TIMES_IN(*units, type);
        if (count)
            text_add_count_of(&text, count, "unit", name->text);
    }
    return text.length ? text.data : "none";
}

const char *campaign_levy_text(Arena *arena, const Levy *levy)
{
    const char *units = arena_format(arena, "%d unit%s", levy->units, plural(levy->units));
    if (levy->modifiers.count == 0)
        return units;
    return arena_format(arena, "%s (%d%s)", units, levy->base, modifiers_text(arena, &levy->modifiers));
}

const char *campaign_leader_text(Arena *arena, const Settings *rules, const State *state, Group group)
{
    int leader = campaign_leader(state, group);
    if (leader != NONE)
        return rules->commanders.at[state->elements.at[leader].commander].text;
    return arena_format(arena, "The deputy of %s", tag_of(rules, group_first(group)));
}

const char *campaign_repute_text(Arena *arena, const Settings *rules, const State *state, int commander)
{
    static const char *const standings[] = {"discredited", "", "renowned"};
    const Character *character = campaign_character_of(rules, state, commander);
    const char *standing = standings[1 + campaign_reputation(rules, state, commander)];
    return arena_format(arena, "%s%s%s", character ? character->name.text : "", character && *standing ? ", " : "",
                        standing);
}

const char *campaign_regiment_text(Arena *arena, const Settings *rules, const State *state, int index)
{
    const Regiment *regiment = &state->regiments.at[index];
    Grade grade = regiment->condition == CONDITION_LOST ? GRADE_TRAINED : grade_of(rules, regiment);
    return arena_format(arena, "%s%s%s%s%s", campaign_troop_type(rules, rules->regiments.at[index].type)->text,
                        grade == GRADE_TRAINED ? "" : ", ", grade == GRADE_TRAINED ? "" : campaign_grades[grade],
                        regiment->condition ? ", " : "",
                        regiment->condition ? campaign_conditions[regiment->condition] : "");
}

const char *campaign_crossing_text(Arena *arena, const Settings *rules, const Link *link)
{
    if (link->river != NONE)
        return arena_format(arena, " by the %s over the %s", campaign_crossings[link->crossing],
                            rules->rivers.at[link->river].name.text);
    const Road *road = link->road == NONE ? NULL : &rules->ways.at[link->road];
    if (road && is_given(road->name))
        return arena_format(arena, " by %s", text_in_sentence(arena, road->name.text));
    return road && road->kind != WAY_ROAD ? arena_format(arena, " by the %s", way_names[road->kind]) : "";
}

const char *campaign_heading_text(Arena *arena, const Settings *rules, const Link *link, bool numbered)
{
    const char *name = name_of(rules, link->heading);
    if (link->facing == NONE)
        return arena_format(arena, "%s %s", link->to == link->heading ? "to" : "toward", name);
    const char *way = tiling_facing_names(tiling_of(rules))[link->facing];
    return numbered || rules->squares[link->to].place != NONE ? arena_format(arena, "%s to %s", way, name) : way;
}

const char *campaign_result_text(Arena *arena, const Settings *rules, Result result)
{
    if (result == RESULT_DRAW)
        return "a draw";
    return arena_format(arena, "a %s victory for the %s", result_is_major(result) ? "major" : "minor",
                        side_name(rules, result_winner(result)));
}

const char *campaign_places_text(Arena *arena, const Settings *rules, const PlaceList *places, const char *last)
{
    Text text = text_new(arena);
    for (int i = 0; i < places->count; i++) {
        text_separate(&text, i, places->count, last);
        text_add(&text, rules->places.at[places->at[i]].name.text);
    }
    return text.data;
}

const char *campaign_turn_text(Arena *arena, const Settings *rules, int turn)
{
    return text_capitalised(arena, arena_format(arena, "%s %d", rules->turn_name.text, turn));
}

const char *campaign_turns_text(Arena *arena, const Settings *rules, int turns)
{
    return arena_format(arena, "%d %s%s", turns, rules->turn_name.text, plural(turns));
}

const char *campaign_pace_noun(const Settings *rules, int count)
{
    return rules->board != MAP_PLACES ? tiling_cell_noun(tiling_of(rules), count != 1) : count == 1 ? "move" : "moves";
}

const char *campaign_ending_text(Arena *arena, const Settings *rules, const State *state)
{
    static const char *const causes[] = {[ENDING_GOAL] = "The campaign has reached its object",
                                         [ENDING_SETTLED] = "There is nothing left to fight for",
                                         [ENDING_TIME] = "Time has run out"};
    int winner = campaign_winner(rules, state), first = winner == 1;
    int points = campaign_points(rules, state, first), against = campaign_points(rules, state, other_side(first));
    if (winner == NO_SIDE)
        return arena_format(arena, "%s. It is a draw, at %d point%s each.", causes[state->ending], points,
                            plural(points));
    return arena_format(arena, "%s. The %s win, by %d point%s to %d%s.", causes[state->ending],
                        side_name(rules, winner), points, plural(points), against,
                        points == against ? " and the tie-break" : "");
}
