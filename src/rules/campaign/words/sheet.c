/* The whole of the rules, written from the settings in force. */
#include "rules/campaign/words/words.h"

/* "1 point for each element that leaves by the Ships, and 1 for the baggage". */
static const char *goal_text(Arena *arena, const Settings *rules, const Goal *goal)
{
    static const struct {
        const char *before, *after;
    } words[] = {
        [GOAL_LEAVE] = {"each element that leaves by ", ""},     [GOAL_REACH] = {"reaching ", ""},
        [GOAL_BAR] = {"keeping the enemy from ", " to the end"}, [GOAL_HOLD] = {"holding ", " at the end"},
        [GOAL_STOP] = {"each enemy element stopped", ""},        [GOAL_WIN] = {"each battle won", ""},
    };
    bool each = goal->places.count > 1 && goal->kind != GOAL_LEAVE;
    Text text = text_new(arena);
    text_format(&text, "%d point%s for %s%s%s%s", goal->points, plural(goal->points), words[goal->kind].before,
                each ? "each of " : "", campaign_places_text(arena, rules, &goal->places, each ? " and " : " or "),
                words[goal->kind].after);
    if (goal->baggage)
        text_format(&text, ", and %d for the %s", goal->baggage, rules->baggage_name.text);
    if (goal->major)
        text_format(&text, ", and %d more for a major victory", goal->major);
    if (goal->ends)
        text_format(&text, "; %s the campaign at once", each ? "having them all ends" : "this ends");
    return text.data;
}

static bool has_goal_like(Arena *arena, const Settings *rules, int side, const Goal *goal)
{
    EACH (const Goal, own, army_of(rules, side)->goals)
        if (strcmp(own->name.text, goal->name.text) == 0 &&
            strcmp(goal_text(arena, rules, own), goal_text(arena, rules, goal)) == 0)
            return true;
    return false;
}

static void write_goals(const Settings *rules, Sheet *sheet)
{
    static const char *const ties[] = {
        [TIE_BATTLES] = "A tie goes to the side that has won more battles.", [TIE_DRAW] = "A tie is a draw."};
    sheet_heading(sheet, "The campaign");
    sheet_paragraph(
        sheet, "The side with more points wins when %s %d ends, or when there is nothing left to fight for. %s",
        rules->turn_name.text, rules->turns,
        rules->tie == TIE_BAGGAGE ? arena_format(sheet->arena, "A tie goes to the side with more points for the %s.",
                                                 rules->baggage_name.text)
                                  : ties[rules->tie]);
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        if (army->holds.count)
            sheet_paragraph(sheet, "The %s hold %s at the start.", army->name.text,
                            campaign_places_text(sheet->arena, rules, &army->holds, " and "));
        EACH (const Goal, goal, army->goals) {
            bool shared = has_goal_like(sheet->arena, rules, other_side(side), goal);
            if (!shared || side == 1)
                sheet_paragraph(sheet, "%s, %s: %s.", shared ? "Either side" : army->name.text, goal->name.text,
                                goal_text(sheet->arena, rules, goal));
        }
    }
    sheet_paragraph(sheet, "A place is reached or taken by being in it with no enemy there. An element that had to "
                           "leave the map, and has not by the end, is stopped.");
}

static void write_set_up(const Settings *rules, Sheet *sheet)
{
    sheet_headings(sheet, NAMES("Element", "Commander", "Starts"));
    State *opening = arena_alloc(sheet->arena, sizeof *opening);
    campaign_set_up(rules, opening);
    for (int i = 0; i < opening->elements.count; i++) {
        const Detachment *detachment = rules->forces.at[i].listed;
        if (!detachment)
            continue;
        int commander = opening->elements.at[i].commander;
        Text start = text_new(sheet->arena);
        text_format(&start, "at %s", name_of(rules, detachment->square));
        if (detachment->enters != FIELD_WORD)
            text_format(&start, ", from %s %d, once the enemy has gone", rules->turn_name.text, detachment->enters);
        if (detachment->baggage)
            text_format(&start, ", with the %s", rules->baggage_name.text);
        sheet_row(sheet, campaign_title(sheet->arena, rules, opening, i));
        sheet_add_cell(sheet, commander == NONE ? "-" : rules->commanders.at[commander].text);
        sheet_add_cell(sheet, start.data);
    }
}

static void write_commanders(const Army *army, Sheet *sheet)
{
    Text names = text_new(sheet->arena);
    for (int i = army->elements.count; i < army->commanders.count; i++)
        text_format(&names, "%s%s", names.length ? ", then " : "", army->commanders.at[i].text);
    if (names.length)
        sheet_paragraph(sheet, "Next in line for the %s: %s.", army->name.text, names.data);
}

static void write_moving(const Settings *rules, Sheet *sheet)
{
    static const char *const moves[] = {
        [MAP_SQUARES] = "one square, not diagonally. A river is crossed only at a bridge or a ford.",
        [MAP_HEXES] = "one hex. A river is crossed only at a bridge or a ford.",
        [MAP_PLACES] = "one stage along a road, a pass or a river. In a pass it throws at -1."};
    sheet_heading(sheet, "Moving");
    sheet_paragraph(sheet,
                    "The %s move, then the %s, and then there is a battle wherever they are together, in diced "
                    "order. Throw %s for each element that is not facing the enemy: the %s need %d+ and the %s %d+.",
                    side_name(rules, 0), side_name(rules, 1), throw_text(sheet->arena, &rules->move_die),
                    side_name(rules, 0), army_of(rules, 0)->move_need, side_name(rules, 1),
                    army_of(rules, 1)->move_need);
    sheet_paragraph(sheet,
                    "One that passes may wait, or move %s The %s goes with its element, and is lost with it. Coming on "
                    "is an element's whole "
                    "move, and it leaves the map by moving into the place.",
                    moves[rules->board], rules->baggage_name.text);
    if (rules->leaderless && rules->recovery)
        sheet_paragraph(sheet, "An element throws at %+d while its commander is away injured.", rules->leaderless);
    if (rules->beaten_turns)
        sheet_paragraph(sheet, "An element that loses a battle cannot attack in its next %s.",
                        rules->beaten_turns == 1 ? "move"
                                                 : arena_format(sheet->arena, "%d moves", rules->beaten_turns));
}

static void write_pool(const Settings *rules, const Army *army, Sheet *sheet)
{
    sheet_headings(sheet, NAMES(army->name.text, "Pool", "Notes"));
    EACH (const Troop, troop, army->troops) {
        Text notes = text_new(sheet->arena);
        if (troop->without_baggage != FIELD_WORD)
            text_format(&notes, "%d once the %s is gone", lesser(troop->pool, troop->without_baggage),
                        rules->baggage_name.text);
        if (troop->share != FIELD_WORD)
            text_format(&notes, "%s%d in the usual mixture", notes.length ? "; " : "", troop->share);
        if (troop->wastes)
            text_format(&notes, "%swastes", notes.length ? "; " : "");
        if (troop->from_towns)
            text_format(&notes, "%sfrom towns", notes.length ? "; " : "");
        sheet_row(sheet, troop->name.text);
        sheet_cell(sheet, "%d", troop->pool);
        sheet_add_cell(sheet, notes.data);
    }
}

static void write_mustering(const Settings *rules, Sheet *sheet)
{
    static const char *const ways[] = {[MUSTER_ASK] = "The owner picks them from the pool, or dices for them",
                                       [MUSTER_USUAL] = "They are the army's usual mixture",
                                       [MUSTER_DICE] = "Each is diced for among the types left in the pool"};
    if (!rules->rosters || army_of(rules, 0)->town_units || army_of(rules, 1)->town_units)
        sheet_heading(sheet, "Armies");
    if (!rules->rosters)
        sheet_paragraph(
            sheet,
            "A side's elements in one place fight together. The first fields %d unit%s for the %s and %d for the "
            "%s, and each further one adds %d: never fewer than %d in all, nor more than %d. %s, the defender "
            "first.",
            army_of(rules, 0)->units, plural(army_of(rules, 0)->units), side_name(rules, 0), army_of(rules, 1)->units,
            side_name(rules, 1), rules->further_units, rules->least_units, rules->most_units, ways[rules->mustering]);
    if (campaign_has_attrition(rules))
        sheet_paragraph(sheet,
                        "After every %d battle%s, an army that is not with its %s fields %d fewer. As many are struck "
                        "from its pool, one of each type that wastes in turn.",
                        rules->attrition_every, plural(rules->attrition_every), rules->baggage_name.text,
                        rules->attrition_units);
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        if (army->town_units)
            sheet_paragraph(sheet,
                            "The %s have %d more within %d %s of a town that the enemy does not hold. Where the "
                            "pool marks types as from towns, these are of those types, and over and above it.",
                            army->name.text, army->town_units, rules->town_reach,
                            campaign_pace_noun(rules, rules->town_reach));
        if (!rules->rosters || army->town_units)
            write_pool(rules, army, sheet);
    }
}

static void write_tables(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Battle");
    sheet_paragraph(sheet,
                    "The side that was there first defends. Dice for where each feature of the ground goes. "
                    "If every attacker came over a river, it runs between the armies, with %d crossing%s for a bridge "
                    "and %d for %s.",
                    rules->bridge_crossings, plural(rules->bridge_crossings), rules->ford_crossings,
                    rules->board == MAP_PLACES ? "a landing" : "a ford");
    sheet_headings(sheet, NAMES("Ground", "Terrain on the table"));
    for (int i = 0; i < rules->terrain.count; i++) {
        const Country *country = &rules->terrain.at[i];
        if (!terrain_is_used(&rules->survey, i))
            continue;
        Text features = text_new(sheet->arena);
        EACH (const Feature, feature, country->features)
            if (feature->count)
                sheet_write_patches(&features, feature->name.text, feature->count, feature->size);
        sheet_row(sheet, country->kind.name.text);
        sheet_cell(sheet, "%s%s",
                   country->impassable ? "closed, except to leave by"
                   : features.length   ? features.data
                                       : "none",
                   country->helps ? "; counts as a town" : "");
    }
}

static void write_results(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "After the battle");
    sheet_paragraph(sheet,
                    "The losers retreat together, one %s: not into the enemy, off the map or over a river with no "
                    "crossing. With nowhere to go, they are stopped. They choose the way%s.",
                    campaign_pace_noun(rules, 1),
                    rules->victor_chooses ? ", unless the victory was major: then the victor does" : "");
    if (!rules->retreat_onward)
        sheet_paragraph(sheet, "Beaten attackers cannot retreat straight on. If they all came over a river, they must "
                               "go back over it.");
    if (!rules->rosters && (rules->minor_defeat_costs || rules->major_defeat_costs))
        sheet_paragraph(sheet, "Units lost for good: %d for a minor defeat, and %d for a major one.",
                        rules->minor_defeat_costs, rules->major_defeat_costs);
    sheet_paragraph(sheet,
                    "After a draw all stay where they are, and others may join them. When both sides have moved again "
                    "there is a rematch, on a new table, and each side throws %s for its %s.",
                    throw_in_prose(sheet->arena, throw_text(sheet->arena, &rules->defences_die)),
                    rules->defences_name.text);
    const char *absence = rules->recovery
                              ? arena_format(sheet->arena, "misses %d move%s", rules->recovery, plural(rules->recovery))
                              : "is back for his next move";
    sheet_paragraph(sheet,
                    "The most senior commander who is fit leads, in the order listed. One who is injured %s. One who "
                    "is slain is replaced by the next on his side's list, or by a deputy.",
                    absence);
}

void campaign_sheet(const Settings *rules, Sheet *sheet)
{
    write_goals(rules, sheet);
    write_set_up(rules, sheet);
    write_moving(rules, sheet);
    write_mustering(rules, sheet);
    write_tables(rules, sheet);
    write_results(rules, sheet);
    for (int side = 0; side < SIDES; side++)
        write_commanders(army_of(rules, side), sheet);
    campaign_war_sheet(rules, sheet);
}

void campaign_kit(const Settings *rules, Kit *kit)
{
    enum { BATTLES = 15 };
    kit_track(kit, rules->turn_name.text, rules->turns);
    bool attrition = campaign_has_attrition(rules);
    vector_add(kit->arena, &kit->tracks,
               (KitTrack){"battles", BATTLES, NO_SIDE, attrition ? rules->attrition_every : 0});
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        for (int i = 0; i < army->elements.count; i++) {
            kit->markers[MARKER_BAGGAGE] += army->elements.at[i].baggage;
            kit->markers[MARKER_BEATEN] += rules->beaten_turns > 0;
        }
        EACH (const Troop, troop, army->troops)
            if (!rules->rosters)
                vector_add(kit->arena, &kit->tracks,
                           (KitTrack){arena_format(kit->arena, "pool of %s", troop->name.text), troop->pool, side});
        vector_add(kit->arena, &kit->tracks, (KitTrack){"battles won", BATTLES, side});
    }
}
