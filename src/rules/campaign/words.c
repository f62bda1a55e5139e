/* Phrases that the log, the scene and the sheet share. */
#include "rules/campaign/campaign.h"

const char *campaign_group_text(Arena *arena, const Settings *rules, Group group)
{
    if (group_size(group) == 1)
        return roster_title(arena, rules->roster, roster_id_of(rules, group_first(group)));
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
    return arena_format(arena, "%s (%d%s)", units, levy->army->units, modifiers_text(arena, &levy->modifiers));
}

const char *campaign_leader_text(Arena *arena, const Settings *rules, const State *state, Group group)
{
    int leader = campaign_leader(state, group);
    if (leader != NONE)
        return rules->commanders.at[state->elements.at[leader].commander].text;
    return arena_format(arena, "The deputy of %s", tag_of(rules, group_first(group)));
}

const char *campaign_crossing_text(Arena *arena, const Settings *rules, Square from, Square to)
{
    int river = rules->squares[from].rivers[square_side_towards(from, to)];
    if (river == NONE)
        return "";
    return arena_format(arena, " by the %s over the %s", campaign_crossings[crossing_between(rules, from, to)],
                        rules->rivers.at[river].name.text);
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
