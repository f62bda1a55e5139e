/* The rules sheet, written from the settings in force. */
#include "rules/galleons/galleons.h"

static void add_ships(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Winning");
    sheet_is_of_victory(sheet);
    sheet_paragraph(sheet,
                    "The game ends after turn %d, or when a side has no ship left, and points decide it. Score %d for "
                    "each enemy that sinks, strikes or is taken, %d for each that sails off the table, and %d for each "
                    "damage on the rest.",
                    rules->turns, rules->loss_points, rules->off_table_points, rules->damage_points);
    sheet_heading(sheet, "Ships");
    sheet_paragraph(
        sheet,
        "The table is %s by %s, and each hull %s by %s. The wind starts from the %s. The %s go first in each turn.",
        inches(rules->table.width).text, inches(rules->table.depth).text, inches(rules->hull_length).text,
        inches(rules->hull_width).text, galleons_point_name(rules->wind), army_name(rules, 0));
    sheet_headings(sheet, NAMES("Type", "Quality", "Shooting", "Boarding", "Defence", "Speed"));
    EACH (const ShipType, type, rules->types) {
        sheet_row(sheet, type->name.text);
        sheet_cell(sheet, "%d+", type->quality);
        sheet_cell(sheet, "%d", type->shooting);
        sheet_cell(sheet, "%d", type->boarding);
        sheet_cell(sheet, "%d", type->defence);
        sheet_cell(sheet, "%s%s", type->speed < 0 ? "-" : "+", inches(abs(type->speed)).text);
    }
}

static void add_activation(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Activation");
    sheet_paragraph(
        sheet,
        "Take your ships in any order. For each, throw from 1 to %d %s: each that reaches its quality is an "
        "action, to turn, fire, grapple, board, cut loose or repair. With %d failure%s, your turn ends after "
        "that ship. Doubles shift the wind %d point%s at once: clockwise if they are even, and the other way if odd.",
        rules->most_dice, throw_text(sheet->arena, &rules->activation_die), rules->turnover, plural(rules->turnover),
        rules->wind_shift, plural(rules->wind_shift));
    sheet_paragraph(sheet,
                    "Each damage turns one of a ship's dice into a damage die. The sound dice are thrown first. If "
                    "any damage die shows %d or less, throw for one mishap. Every throw that names no die is %s.",
                    rules->mishap_on, throw_text(sheet->arena, &rules->chance_die));
}

static void add_sailing(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Sailing");
    sheet_paragraph(sheet,
                    "Every ship sails its full move in a straight line once a turn, activated or not, unless it is "
                    "grappled. First it may turn on its centre, %d point%s of a 16-point compass for each action. Its "
                    "other actions may come before or after. With no room to turn, it is fended off by up to %s. Add "
                    "its speed to any move that the wind allows. A ship whose centre leaves the table is out.",
                    rules->turn, plural(rules->turn), inches(rules->fend_off).text);
    sheet_headings(sheet, NAMES("Point of sail", "Points off the wind", "Move"));
    for (int i = 0; i < rules->sailing.count; i++) {
        const PointOfSail *row = &rules->sailing.at[i];
        int first = i ? row[-1].within + 1 : 0, last = i < rules->sailing.count - 1 ? row->within : ROSE / 2;
        sheet_row(sheet, row->name.text);
        sheet_cell(sheet, first < last ? "%d to %d" : "%d", first, last);
        sheet_cell(sheet, "%s", row->speed ? inches(row->speed).text : "none");
    }
    sheet_paragraph(sheet,
                    "A ship stops when it meets land or another ship, and throws for damage if it has sailed an inch. "
                    "In a collision both throw, with damage on %d or less.",
                    rules->collision_danger);
    sheet_headings(sheet, NAMES("Hazard", "Damage on", "Effect"));
    EACH (const Hazard, hazard, rules->hazards) {
        sheet_row(sheet, hazard->kind.name.text);
        sheet_cell(sheet, hazard->danger ? "%d or less" : "never", hazard->danger);
        sheet_add_cell(sheet, hazard->land ? "stops ships and blocks fire" : "throw on each move that touches it");
    }
}

static void add_bonus(Sheet *sheet, const char *reason, int amount)
{
    sheet_row(sheet, reason);
    sheet_cell(sheet, "%+d", amount);
}

static void add_fighting(const Settings *rules, Sheet *sheet)
{
    Arena *arena = sheet->arena;
    const char *die = throw_text(arena, &rules->combat_die);
    sheet_heading(sheet, "Broadsides");
    sheet_paragraph(
        sheet,
        "Each of a ship's two broadsides fires once a turn, at a ship within %d° of the beam, with no ship or land "
        "between their mainmasts, from which the range is measured. Throw %s + shooting against %s + defence. Beating "
        "the target is a damage, and %d times its total is a critical too. Fire from within %d° of its keel rakes it.",
        rules->arc, die, die, rules->critical_at, rules->rake_arc);
    sheet_headings(sheet, NAMES("Broadside", "Add"));
    for (int i = 0; i < rules->ranges.count; i++)
        add_bonus(sheet, arena_format(arena, "Up to %s", inches(rules->ranges.at[i]).text),
                  rules->range_modifiers.at[i]);
    add_bonus(sheet, "Raking the bow", rules->bow_rake);
    add_bonus(sheet, "Raking the stern", rules->stern_rake);
    add_bonus(sheet, "Aimed, for a second action", rules->aim_bonus);
    sheet_heading(sheet, "Boarding");
    sheet_paragraph(sheet,
                    "Grapple a hull within %s on %d+, and cut loose from every grapple on %d+. Grappled ships do not "
                    "move, fire or take fire. Either may board once a turn: each throws %s + boarding, and the loser "
                    "takes a damage, or is taken if it was crippled.",
                    inches(rules->grapple_range).text, rules->grapple_need, rules->cut_need, die);
}

static void add_damage(const Settings *rules, Sheet *sheet)
{
    const HurtTable *tables[] = {&rules->criticals, &rules->mishaps};
    sheet_heading(sheet, "Damage");
    sheet_paragraph(sheet,
                    "With %d damage a ship is crippled. On any more it sinks on %d or less, and otherwise strikes. "
                    "Damage is never mended.",
                    rules->crippled_at, rules->sinks_on);
    sheet_headings(sheet, NAMES("Throw", "Critical", "Mishap"));
    for (int row = 0; row < greater(tables[0]->count, tables[1]->count); row++) {
        sheet_row(sheet, arena_format(sheet->arena, "%d", row + 1));
        for (int i = 0; i < COUNT_OF(tables); i++)
            sheet_add_cell(sheet, galleons_hurts[tables[i]->at[lesser(row, tables[i]->count - 1)]]);
    }
    sheet_paragraph(sheet,
                    "Rigging: %s slower, down to an inch. Rudder: it turns %d point%s for an action. Captain: it needs "
                    "%d more to activate, for good. Holed: one more damage. Fire: as its side's turn begins, a damage "
                    "on %d or less, or it goes out on %d+. A repair puts right fire, rudder or rigging on %d+.",
                    inches(rules->rigging_loss).text, rules->rudder_turn, plural(rules->rudder_turn),
                    rules->captain_loss, rules->fire_spreads, rules->fire_dies, rules->repair_need);
}

void galleons_sheet(const Settings *rules, Sheet *sheet)
{
    add_ships(rules, sheet);
    add_activation(rules, sheet);
    add_sailing(rules, sheet);
    add_fighting(rules, sheet);
    add_damage(rules, sheet);
}

void galleons_kit(const Settings *rules, Kit *kit)
{
    static const Marker markers[] = {MARKER_ABLAZE, MARKER_RIGGING, MARKER_RUDDER, MARKER_CAPTAIN, MARKER_GRAPPLED};
    for (int i = 0; i < COUNT_OF(markers); i++)
        kit->markers[markers[i]] = army_of(rules, 0)->ships.count + army_of(rules, 1)->ships.count;
    kit_track(kit, "turn", rules->turns);
}
