/* The whole of the rules, written from the settings in force. It leaves out types and terrain that are not in play. */
#include "rules/scifi/scifi.h"

static void write_waves(const Army *army, Sheet *sheet)
{
    sheet_paragraph(sheet,
                    "%s: each wave takes the next units of the reserve. They come on at the middle of an edge as the "
                    "turn opens, and act at once.%s",
                    army->name.text, army->endless ? " A destroyed unit joins the back of the reserve." : "");
    sheet_headings(sheet, NAMES("Turn", "Units", "Edge"));
    EACH (const Wave, wave, army->waves) {
        Text edges = text_new(sheet->arena);
        for (int i = 0; wave->edges.count > 1 && i < wave->edges.count; i++)
            text_format(&edges, "%s%d %s", i ? ", " : "", i + 1, compass_names[wave->edges.at[i]]);
        sheet_row(sheet, arena_format(sheet->arena, "%d", wave->turn));
        sheet_cell(sheet, "%d", wave->units);
        sheet_add_cell(sheet, edges.length ? edges.data : compass_names[wave->edges.at[0]]);
    }
}

void scifi_write_aim(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "The game");
    sheet_is_of_victory(sheet);
    sheet_paragraph(sheet,
                    "The sides take turns, %s first. After turn %d, the one with more objectives wins; if they are "
                    "level, %s. A side with no units left or to come loses at once. An objective belongs to the last "
                    "side to end a move on it, flyers aside.",
                    army_name(rules, 0), rules->game.turns,
                    rules->tie == TIE_DRAW ? "it is a draw" : "the one that lost the smaller share of its strength");
    if (sheet->staged)
        sheet_paragraph(sheet, "It is a major victory if the winner has lost fewer units, and has every objective or "
                               "no enemy left.");
    for (int side = 0; side < SIDES && armies_are_in_play(rules, sheet); side++) {
        reserves_sheet(rules, side, AS_TURN_OPENS, sheet);
        if (army_of(rules, side)->waves.count > 0)
            write_waves(army_of(rules, side), sheet);
    }
}

static void write_faces(const Settings *rules, Sheet *sheet)
{
    static const char *const meanings[] = {"a move", "an action", "a move or an action", "nothing"};
    const Throw *die = &rules->activation_die;
    sheet_headings(sheet, NAMES("A die buys", "On"));
    for (Buys buys = 0; buys <= BUYS_NOTHING; buys++) {
        Text faces = text_new(sheet->arena);
        for (int face = throw_lowest_face(die); face <= throw_highest_face(die); face++)
            if (throw_has_face(die, face) && rules->faces.at[clamp(face, 1, rules->faces.count) - 1] == (int)buys)
                text_format(&faces, "%s%d", faces.length ? ", " : "", face);
        if (faces.length) {
            sheet_row(sheet, meanings[buys]);
            sheet_add_cell(sheet, faces.data);
        }
    }
}

static void write_activation(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Activation");
    sheet_paragraph(sheet,
                    "Activate your units one by one. Each throws a number of %s: low quality %d, or %d next to a "
                    "leader; medium %d; high %d; with a leader or a hero, %d.",
                    throw_text(sheet->arena, &rules->activation_die), rules->low_dice, rules->led_dice,
                    rules->medium_dice, rules->high_dice, rules->leader_dice);
    write_faces(rules, sheet);
    sheet_paragraph(sheet,
                    "A unit makes at most %d move%s, and takes one action: shoot, assault%s or overwatch. %s Any die "
                    "may go unused.",
                    rules->most_moves, plural(rules->most_moves), rules->unpin == UNPIN_EVEN ? ", unpin" : "",
                    rules->attack_ends_activation ? "The action ends its activation."
                                                  : "It may go on moving after an attack, but after no other action.");
    sheet_paragraph(sheet, "Moves and ranges are counted without diagonals. A square holds one unit on the ground and "
                           "one flyer, and neither passes through its own kind. A move is as many squares as the "
                           "unit's type allows. Terrain never stops one that skims or flies.");
}

static void write_combat(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Attacks");
    sheet_paragraph(sheet,
                    "Choose a weapon, and throw its number of %s against the target's class, with %d more for each "
                    "spare action. The highest die, less armour, is the hits. Armour is %d for light troops, %d for "
                    "heavy and %d for vehicles. Units and terrain block sight through their square, but not into it. "
                    "A line through a corner is blocked only if both squares beside it are. Units fire in any "
                    "direction, and losses cost them no dice. An assault is made from the next square, and a unit that "
                    "destroys its target so moves in, unless it is pinned.",
                    throw_text(sheet->arena, &rules->attack_die), rules->advantage_dice, rules->light_armour,
                    rules->heavy_armour, rules->vehicle_armour);
    if (rules->cover == COVER_PLUS_ONE)
        sheet_paragraph(sheet, "Any cover adds %d to armour.", rules->cover_bonus);
    else
        sheet_paragraph(sheet,
                        "Before the throw, a target in terrain may take cover, for armour %d if it is soft or %d if "
                        "hard. That pins it and ends its overwatch. A pinned unit keeps that armour and may attack, "
                        "but cannot move until it spends %s to unpin.",
                        rules->soft_cover, rules->hard_cover, rules->unpin == UNPIN_ODD ? "a move" : "an action");
    sheet_paragraph(sheet, "A unit in overwatch may make one attack, without extra dice, on an enemy that is about to "
                           "activate, is between actions or has just finished. It lapses at the unit's next throw.");
}

static bool is_fielded(const Settings *rules, int type)
{
    EACH (const Army, army, rules->game.armies)
        for (int i = 0; i < army->units.count; i++)
            if (army->units.at[i].type == type)
                return true;
    return false;
}

static void write_weapons(const Settings *rules, Sheet *sheet)
{
    sheet_headings(sheet, NAMES("Weapon", "Range", "Light", "Heavy", "Vehicle"));
    EACH (const Weapon, weapon, rules->weapons) {
        sheet_row(sheet, weapon->name.text);
        sheet_add_cell(sheet, weapon->close ? "assault" : arena_format(sheet->arena, "%d", weapon->range));
        for (Class target = 0; target < CLASSES; target++)
            sheet_cell(sheet, "%d", weapon_dice(weapon, target));
    }
}

static void write_types(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Units");
    sheet_headings(sheet, NAMES("Type", "Quality", "Class", "Hits", "Move", "Carries"));
    for (int i = 0; i < rules->types.count; i++) {
        const UnitType *type = &rules->types.at[i];
        if (!is_fielded(rules, i))
            continue;
        Text carries = text_new(sheet->arena);
        for (int j = 0; j < type->weapons.count; j++)
            text_format(&carries, "%s%s", j ? ", " : "", rules->weapons.at[type->weapons.at[j]].name.text);
        sheet_row(sheet, type->name.text);
        sheet_add_cell(sheet, scifi_qualities[type->quality]);
        sheet_add_cell(sheet, scifi_classes[type->class]);
        sheet_cell(sheet, "%d", type->strength);
        sheet_cell(sheet, "%s %d", scifi_gaits[type->movement], type->speed);
        sheet_cell(sheet, "%s%s%s", carries.data, type->leader ? "; leader" : "", type->hero ? "; hero" : "");
    }
}

static void write_terrain(const Settings *rules, Sheet *sheet)
{
    static const char *const covers[] = {"none", "soft", "hard"};
    sheet_heading(sheet, "Terrain");
    sheet_headings(sheet, NAMES("Ground", "Cover", "Sight", "Movement"));
    for (int i = 0; i < rules->terrain.count; i++) {
        const Ground *ground = &rules->terrain.at[i];
        if (!terrain_is_used(&rules->game.ground, i))
            continue;
        sheet_row(sheet, ground->kind.name.text);
        sheet_add_cell(sheet, covers[ground->cover]);
        sheet_add_cell(sheet, ground->kind.blocks_sight ? "blocked" : "clear");
        sheet_add_cell(sheet, ground->kind.impassable ? "flyers only"
                              : ground->kind.stops    ? "stops a unit that walks"
                                                      : "free");
    }
}

void scifi_sheet(const Settings *rules, Sheet *sheet)
{
    scifi_write_aim(rules, sheet);
    write_activation(rules, sheet);
    write_combat(rules, sheet);
    write_weapons(rules, sheet);
    write_types(rules, sheet);
    write_terrain(rules, sheet);
}

void scifi_kit(const Settings *rules, Kit *kit)
{
    int units = greater(army_of(rules, 0)->units.count, army_of(rules, 1)->units.count);
    kit->markers[MARKER_SPENT] = kit->markers[MARKER_OVERWATCH] = units;
    kit->markers[MARKER_PINNED] = rules->cover == COVER_CHOICE ? units : 0;
    kit_track(kit, "turn", rules->game.turns);
}
