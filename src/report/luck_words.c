/* The section on luck, and its figures as JSON. */
#include "report/facts/naming.h"
#include "report/luck.h"

#include <math.h>

enum { FEWEST_TO_JUDGE = 10, LONGEST_ODDS = 100 };

/* How often fair dice favour one side or the other by at least so much. */
static double share_as_uneven(double lead)
{
    return erfc(fabs(lead) / M_SQRT2);
}

static const char *verdict_of(const Luck *luck, const Snapshot *snapshot, int winner)
{
    Arena *arena = luck->arena;
    double lead = luck_lead(luck), share = share_as_uneven(lead);
    int lucky = lead < 0;
    const char *name = naming_side(arena, snapshot, lucky);
    if (luck->steps < FEWEST_TO_JUDGE)
        return "There have been too few throws to say who had the luck.";
    if (share > 0.4)
        return "The dice were even-handed: neither side had more of the luck than is usual.";
    const char *how = share > 0.15 ? "leaned a little towards" : share > 0.04 ? "favoured" : "were firmly with";
    const char *rarity = share * LONGEST_ODDS < 1 ? arena_format(arena, "fewer than 1 game in %d", LONGEST_ODDS)
                                                  : arena_format(arena, "about 1 game in %.0f", 1 / share);
    const char *upshot = winner == other_side(lucky)
                             ? arena_format(arena, " %s won in spite of it.",
                                            text_capitalised(arena, naming_side(arena, snapshot, winner)))
                             : "";
    return arena_format(arena, "The dice %s %s. Luck is as one-sided as this in %s.%s", how, name, rarity, upshot);
}

static void add_chance(Text *text, const Luck *luck, const LuckRow *row, const Snapshot *snapshot)
{
    Arena *arena = text->arena;
    double points = 100 * (row->actual[0] - row->expected[0]);
    text_format(text, "By Sandtable's estimate, the dice %s %s chance of winning by %.0f in 100.",
                points < 0 ? "cut" : "raised", naming_owner(arena, snapshot, 0), fabs(points));
    for (int side = 0; side < SIDES; side++)
        if (luck->choices[side] > 0)
            text_format(text, " The best orders that it could find would have given %s %.0f in 100 more.",
                        naming_side(arena, snapshot, side), 100 * luck->given_away[side]);
}

static void add_harm(Text *text, const Luck *luck, const LuckRow *row, const Snapshot *snapshot)
{
    int ahead = row->expected[1] > row->expected[0];
    text_format(
        text,
        "With average dice, the fighting as it was played would have cost %s %.0f and %s %.0f, in %s. That much "
        "was down to the armies, the ground and the generalship. The same throws really cost %.0f and %.0f%s.",
        naming_side(text->arena, snapshot, other_side(ahead)), row->expected[ahead],
        naming_side(text->arena, snapshot, ahead), row->expected[other_side(ahead)], luck->harm, row->actual[ahead],
        row->actual[other_side(ahead)], snapshot->scene.aside ? ", before any rallied" : "");
}

static SheetPart table_of(const Luck *luck, const Snapshot *snapshot)
{
    Sheet sheet = {luck->arena};
    sheet_table(&sheet, "Got, and expected on average dice");
    for (int side = 0; side < SIDES; side++)
        sheet_cell(&sheet, "%s", scenario_side(snapshot->scenario, side).name);
    EACH (const LuckRow, row, luck->rows) {
        if (row->steps == 0 || row->kind == LUCK_CHANCE)
            continue;
        sheet_row(&sheet, row->title);
        for (int side = 0; side < SIDES; side++)
            if (row->actual[side] + row->expected[side] > 0)
                sheet_cell(&sheet, "%.0f, expected %.1f", row->actual[side], row->expected[side]);
            else
                sheet_add_cell(&sheet, "-");
    }
    return sheet.parts.at[0];
}

void luck_tell(Luck *luck, const Snapshot *snapshot, int winner, int revision, Blocks *blocks)
{
    Arena *arena = luck->arena;
    for (int side = 0; side < SIDES; side++)
        luck->side_ids[side] = arena_string(arena, scenario_side(snapshot->scenario, side).id);
    if (luck->steps == 0)
        return;
    blocks_heading(blocks, 2, "luck-heading", revision, "Who had the luck");
    Text text = text_new(arena);
    text_add(&text, verdict_of(luck, snapshot, winner));
    EACH (const LuckRow, row, luck->rows) {
        if (row->steps == 0 || (row->kind != LUCK_CHANCE && row->kind != LUCK_HARM))
            continue;
        text_add(&text, "\n");
        (row->kind == LUCK_CHANCE ? add_chance : add_harm)(&text, luck, row, snapshot);
    }
    if (luck->unmeasured_battles > 0)
        text_format(&text, "\nThis leaves out the dice of %s fought or finished away from the screen.",
                    naming_count(arena, luck->unmeasured_battles, "battle"));
    blocks_add(blocks, BLOCK_PARAGRAPH, "luck", revision, text.data);
    SheetPart table = table_of(luck, snapshot);
    if (table.rows.count > 1)
        blocks_add(blocks, BLOCK_TABLE, "luck-table", revision, "")->table = table;
}

json_t *luck_json(const Luck *luck)
{
    json_t *rows = json_array();
    EACH (const LuckRow, row, luck->rows) {
        if (row->steps == 0 || row->kind == LUCK_CHANCE)
            continue;
        json_t *sides = json_object();
        for (int side = 0; side < SIDES; side++)
            json_object_set_new(sides, luck->side_ids[side],
                                json_pack("{s:f, s:f}", "actual", row->actual[side], "expected", row->expected[side]));
        json_array_append_new(rows, json_pack("{s:s, s:o}", "title", row->title, "sides", sides));
    }
    double lead = luck_lead(luck);
    return json_pack("{s:i, s:f, s:f, s:o}", "steps", luck->steps, "lead", lead, "as_uneven", share_as_uneven(lead),
                     "rows", rows);
}
