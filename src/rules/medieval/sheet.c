/* The whole of the rules, written from the settings in force. */
#include "rules/medieval/medieval.h"

static void write_aim(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "The battle");
    sheet_is_of_victory(sheet);
    sheet_paragraph(sheet,
                    "It ends when a side has lost %d%% of its units, or after turn %d. Breaking the enemy so is one "
                    "battle point, and injuring or slaying their commander is another. The side with more points wins: "
                    "a major victory if it has both, and otherwise a minor one. Level points are a draw.",
                    rules->breaking_point, rules->game.turns);
}

static void write_turn(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "A turn");
    sheet_paragraph(sheet,
                    "First your shaken units try to rally. Then each impetuous unit that can reach an enemy throws to "
                    "attack the nearest, and stands still if it fails. Then name a unit and an order, and throw %s "
                    "against its number for that order. "
                    "%s Each unit has one action a turn, and a rally or an impetuous throw counts as it.",
                    throw_text(sheet->arena, &rules->activation_dice),
                    rules->failure_ends_turn ? "A failure ends your turn."
                                             : "A failure wastes only that unit's action.");
    sheet_paragraph(sheet, "Moves and ranges are counted without diagonals. A square holds one unit, and none passes "
                           "through another, but bows shoot over them, though not through ground that blocks sight. An "
                           "attack reaches as far as a move.");
}

static void write_combat(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Shooting and melee");
    sheet_paragraph(sheet,
                    "Throw %d %s, or %d at %d%% strength or less, against your number to hit; a %d always hits. "
                    "Divide the hits by the target's armour, rounding down, for its losses. In a melee both throw, and "
                    "the one that lost "
                    "more falls back a square. An attacker that is neither beaten nor shaken follows up into an empty "
                    "square. A unit with no room to fall back loses %d more.",
                    rules->full_dice, throw_text(sheet->arena, &rules->combat_die), rules->weak_dice, rules->weak_at,
                    rules->best_face, rules->trapped_losses);
    const struct {
        const char *when, *what;
        int amount;
    } rows[] = {
        {"Shot at in cover, or behind its own pavises", "armour", rules->cover_armour},
        {"Attacked from below, or on foot behind walls", "armour", rules->ground_armour},
        {"Attacked from a bridge or a ford", "armour", rules->bank_armour},
        {"Mounted, attacking into the enemy's stakes", "needed to hit", rules->stakes_penalty},
        {"Mounted, in a fight for broken ground", "needed to hit", rules->broken_penalty},
        {"Shaken", "needed to hit", rules->shaken_penalty},
    };
    sheet_headings(sheet, NAMES("A unit that is", "Has"));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        sheet_row(sheet, rows[i].when);
        sheet_cell(sheet, "+%d %s", rows[i].amount, rows[i].what);
    }
}

static void write_courage(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Courage and commanders");
    sheet_paragraph(
        sheet,
        "After any loss, throw %s less the unit's losses so far, with +%d within %d of its commander. Below "
        "its courage, it is shaken and falls back; at %d or less, it routs instead. A shaken unit takes no "
        "orders until it rallies, which is the same test with the same results of failing.",
        throw_text(sheet->arena, &rules->courage_dice), rules->commander_bonus, rules->commander_reach,
        rules->rout_total);
    sheet_paragraph(sheet,
                    "When the commander's unit takes a loss, he is hit if %s is no more than its losses so far. Then "
                    "throw %s: on %d or more he is slain, and otherwise injured: either way he is out. If he outlasts "
                    "his unit, he joins the "
                    "nearest.",
                    throw_text(sheet->arena, &rules->risk_dice), throw_text(sheet->arena, &rules->wound_die),
                    rules->slain_on);
}

static void write_types(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Troops");
    sheet_headings(sheet, NAMES("Type", "Figures", "Armour", "Courage", "Squares", ""));
    EACH (const TroopType, type, rules->types) {
        sheet_row(sheet, type->name.text);
        sheet_cell(sheet, "%d", type->figures);
        sheet_cell(sheet, "%d", type->armour);
        sheet_cell(sheet, "%d+", type->courage);
        sheet_cell(sheet, "%d", type->speed);
        sheet_cell(sheet, "%s%s", type->mounted ? "mounted" : "foot", type->impetuous ? ", impetuous" : "");
    }
    sheet_headings(sheet, NAMES("Order / hit", "Move", "Attack", "Defend", "Shoot", "Range"));
    EACH (const TroopType, type, rules->types) {
        sheet_row(sheet, type->name.text);
        sheet_cell(sheet, "%d+", type->move);
        sheet_cell(sheet, "%d+ / %d+", type->attack, type->attack_hits);
        sheet_cell(sheet, "- / %d+", type->defence_hits);
        sheet_add_cell(sheet,
                       has_bows(type) ? arena_format(sheet->arena, "%d+ / %d+", type->shoot, type->shooting_hits) : "");
        sheet_add_cell(sheet, has_bows(type) ? arena_format(sheet->arena, "%d", type->range) : "");
    }
}

static void write_terrain(const Settings *rules, Sheet *sheet)
{
    static const char *const effects[] = {"impassable", "ends a move", "blocks sight", "cover",
                                          "walls",      "high",        "broken",       "a crossing"};
    sheet_heading(sheet, "Terrain");
    sheet_headings(sheet, NAMES("Ground", "Is"));
    EACH (const Ground, ground, rules->terrain) {
        const bool has[] = {ground->kind.impassable, ground->kind.stops, ground->kind.blocks_sight,
                            ground->cover,           ground->defensible, ground->high,
                            ground->broken,          ground->crossing};
        Text text = text_new(sheet->arena);
        for (int i = 0; i < COUNT_OF(has); i++)
            if (has[i])
                text_format(&text, "%s%s", text.length ? ", " : "", effects[i]);
        sheet_row(sheet, ground->kind.name.text);
        sheet_add_cell(sheet, text.length ? text.data : "good going");
    }
}

static void write_stakes(const Settings *rules, Sheet *sheet)
{
    if (!armies_are_in_play(rules, sheet))
        return;
    if (rules->game.objectives.count > 0)
        sheet_paragraph(sheet,
                        "Holding more objectives at the end is a third point, unless you are broken, and any two make "
                        "a victory major. An objective belongs to the last side to have had a unit on it.");
    for (int side = 0; side < SIDES; side++)
        reserves_sheet(rules, side, AS_TURN_OPENS, sheet);
}

void medieval_brief(const Settings *rules, Sheet *sheet)
{
    deployment_sheet(rules, sheet);
    write_aim(rules, sheet);
    write_stakes(rules, sheet);
}

void medieval_sheet(const Settings *rules, Sheet *sheet)
{
    write_aim(rules, sheet);
    write_stakes(rules, sheet);
    landscape_sheet(rules, medieval_ground_name, sheet);
    deployment_sheet(rules, sheet);
    write_turn(rules, sheet);
    write_combat(rules, sheet);
    write_courage(rules, sheet);
    write_types(rules, sheet);
    write_terrain(rules, sheet);
}

void medieval_kit(const Settings *rules, Kit *kit)
{
    int units = greater(army_of(rules, 0)->units.count, army_of(rules, 1)->units.count);
    kit->markers[MARKER_LEADER] = SIDES;
    kit->markers[MARKER_SHAKEN] = kit->markers[MARKER_SPENT] = units;
    kit->works[WORK_STAKES] = kit->works[WORK_PAVISES] =
        rules->game.field.defences.at[0] + rules->game.field.defences.at[1] + rules->game.field.works.count;
    kit_track(kit, "turn", rules->game.turns);
}
