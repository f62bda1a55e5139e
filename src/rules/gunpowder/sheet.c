/* The whole of the rules, written from the settings in force. */
#include "rules/gunpowder/gunpowder.h"

const char *gunpowder_fire_text(Arena *arena, const UnitType *type)
{
    return type->range ? arena_format(arena, "%+d, range %d", type->fire, type->range) : "none";
}

const char *gunpowder_charge_text(Arena *arena, const UnitType *type)
{
    if (type->charges == CHARGES_NEVER)
        return "none";
    return arena_format(arena, "%+d%s", type->charge, type->charges == CHARGES_IN_COLUMN ? ", in column" : "");
}

static void note(Text *notes, bool applies, const char *words)
{
    if (applies)
        text_format(notes, "%s%s", notes->length ? "; " : "", words);
}

static void write_aim(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "The game");
    sheet_paragraph(sheet, "The sides take turns, the attacker first.");
    if (!sheet->staged)
        sheet_paragraph(
            sheet,
            "After turn %d, the side with more objectives wins, or "
            "else the one with more units left, reserves included. An army that loses %s is beaten at once. An "
            "objective belongs to the last side to end a move on it.",
            rules->game.turns,
            rules->breaks_at == 100 ? "all its units"
                                    : arena_format(sheet->arena, "%d%% of its units", rules->breaks_at));
    sheet_paragraph(
        sheet,
        "In its side's turn each unit may do one thing: move, turn, change formation and facing, shoot or charge.");
}

static void write_types(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Troops");
    sheet_headings(sheet, NAMES("Type", "Arm", "Move", "Fire", "Charge", "Hits", "Also"));
    EACH (const UnitType, type, rules->types) {
        Text notes = text_new(sheet->arena);
        note(&notes, type->column, "column");
        note(&notes, type->square, "square");
        note(&notes, type->armoured, "armour");
        note(&notes, type->indirect, "needs no sight");
        sheet_row(sheet, type->name.text);
        sheet_add_cell(sheet, gunpowder_arms[type->arm]);
        sheet_cell(sheet, "%d", type->move);
        sheet_add_cell(sheet, gunpowder_fire_text(sheet->arena, type));
        sheet_add_cell(sheet, gunpowder_charge_text(sheet->arena, type));
        sheet_cell(sheet, "%d", type->hits);
        sheet_add_cell(sheet, notes.data);
    }
}

static void write_movement(const Settings *rules, Sheet *sheet)
{
    bool columns = false, squares = false;
    for (int i = 0; i < rules->types.count; i++) {
        columns |= rules->types.at[i].column;
        squares |= rules->types.at[i].square;
    }
    sheet_heading(sheet, "Moving");
    sheet_paragraph(sheet,
                    "Moves and ranges are counted in squares, never diagonally. A unit does not pass through another, "
                    "and ends its move facing any side of its square. A move that starts on a road and keeps to it is "
                    "%d longer%s.",
                    rules->road_move, columns ? ", but troops that have a column must be in it" : "");
    if (columns)
        sheet_paragraph(sheet, "A column moves %d more, and cannot shoot. Fire at it is at %+d.", rules->column_move,
                        rules->fire_at_column);
    if (squares)
        sheet_paragraph(sheet,
                        "A square cannot move or charge, and horse cannot charge it. It has no flanks, and shoots all "
                        "round at %+d. Fire at it is at %+d.",
                        rules->square_fire, rules->fire_at_square);
}

static void write_combat(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Shooting and charges");
    sheet_paragraph(sheet, "The target must be in the unit's arc, which spreads from its front along both diagonals. A "
                           "shot needs a line between the centres of the squares that is clear of units, and of ground "
                           "that blocks sight.");
    sheet_paragraph(sheet,
                    "A charge is a move, with no help from roads, to a square next to a target whose ground the "
                    "charger could enter. It takes the flank if it both starts and ends outside the target's "
                    "arc. If the target is destroyed, the charger takes its square; if not, horse fall back one.");
    sheet_paragraph(sheet,
                    "The attacker throws %s and adds its modifier: that is the hits. Multiply them by %d for a flank. "
                    "Divide them, rounding up, by %d for cover or earthworks, and by %d for armour against all but "
                    "guns. A unit is removed when it has taken all its hits.",
                    throw_text(sheet->arena, &rules->attack_die), rules->flank_times, rules->cover_divides,
                    rules->armour_divides);
}

static void write_terrain(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Terrain");
    sheet_headings(sheet, NAMES("Ground", "Effect"));
    EACH (const Ground, ground, rules->terrain) {
        Text notes = text_new(sheet->arena);
        note(&notes, ground->kind.impassable, "impassable");
        note(&notes, ground->kind.restricted, "skirmishers only");
        note(&notes, ground->kind.stops, "ends a move");
        note(&notes, ground->road, "road");
        note(&notes, ground->kind.blocks_sight, "blocks sight");
        note(&notes, ground->cover, "cover");
        note(&notes, ground->high, "cover from charges from below; shoots over units");
        note(&notes, ground->all_round, "faces all round");
        if (notes.length) {
            sheet_row(sheet, ground->kind.name.text);
            sheet_add_cell(sheet, notes.data);
        }
    }
}

static void write_collection(const Settings *rules, const Army *army, Sheet *sheet)
{
    Text owned = text_new(sheet->arena);
    EACH (const Stock, stock, army->collection)
        text_add_count_of(&owned, stock->count, "unit", rules->types.at[stock->type].name.text);
    sheet_paragraph(sheet, "The %s field %s units, diced from %s.", army->name.text,
                    throw_text(sheet->arena, &army->size), owned.data);
}

static void write_armies(const Settings *rules, Sheet *sheet)
{
    bool deploys = false;
    sheet_heading(sheet, "The armies");
    sheet_paragraph(sheet, "The %s attack.", army_name(rules, other_side(rules->game.field.defender)));
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        if (army->collection.count > 0)
            write_collection(rules, army, sheet);
        reserves_sheet(rules, side, AS_TURN_OPENS, sheet);
        deploys |= army->collection.count > 0;
        EACH (const Muster, unit, army->units)
            deploys |= unit->square == OFF_TABLE && !is_awaited(unit->arrival);
    }
    if (deploys)
        deployment_sheet(rules, sheet);
}

void gunpowder_brief(const Settings *rules, Sheet *sheet)
{
    deployment_sheet(rules, sheet);
    if (rules->defender_digs > 0)
        sheet_paragraph(sheet, "The defender always has earthworks for %d square%s, besides any others.",
                        rules->defender_digs, plural(rules->defender_digs));
    sheet_heading(sheet, "Victory");
    sheet_paragraph(sheet,
                    "An army that loses %d%% of its units is beaten. After turn %d, the one with more units left wins, "
                    "and equal numbers are a draw. It is a major victory with more than %d units left to each of the "
                    "enemy's.",
                    rules->breaks_at, rules->game.turns, rules->major_odds);
}

void gunpowder_sheet(const Settings *rules, Sheet *sheet)
{
    write_aim(rules, sheet);
    write_types(rules, sheet);
    write_movement(rules, sheet);
    write_combat(rules, sheet);
    write_terrain(rules, sheet);
    landscape_sheet(rules, gunpowder_ground_name, sheet);
    (sheet->staged ? gunpowder_brief : write_armies)(rules, sheet);
}

void gunpowder_kit(const Settings *rules, Kit *kit)
{
    enum { ENOUGH = 10 };
    kit->markers[MARKER_SPENT] = ENOUGH;
    EACH (const UnitType, type, rules->types) {
        if (type->column)
            kit->formations[RANKS_COLUMN] = ENOUGH;
        if (type->square)
            kit->formations[RANKS_SQUARE] = ENOUGH / 2;
    }
    kit->works[WORK_EARTHWORKS] = rules->game.field.defences.at[0] + rules->game.field.defences.at[1] +
                                  rules->game.field.works.count + rules->defender_digs;
    kit_track(kit, "turn", rules->game.turns);
}
