/* What Sandtable has been told of the book, and what it does in the battle. */
#include "rules/ownbook/ownbook.h"
#include "wargame/landscape.h"

void ownbook_brief(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "Victory");
    sheet_is_of_victory(sheet);
    sheet_paragraph(
        sheet,
        "Your book says who has won. You are asked after turn %d, or once an army has lost %d%% of its units. "
        "If the book does not say, such an army is beaten. Otherwise the side with more objectives wins, and "
        "after that the one with the lighter losses.",
        rules->game.turns, rules->breaking_point);
}

static void add_profile(const Settings *rules, Profile profile, Sheet *sheet)
{
    sheet_add_cell(sheet, ownbook_distance_text(sheet->arena, rules, profile.move));
    sheet_add_cell(sheet, profile.range ? ownbook_distance_text(sheet->arena, rules, profile.range) : "none");
    sheet_cell(sheet, "%d", profile.hits);
}

static void add_troops(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "What the general goes by");
    sheet_headings(sheet, NAMES("Kind", "Move", "Range", "Hits"));
    for (int kind = 0; kind < UNIT_KINDS; kind++) {
        sheet_row(sheet, kind_names[kind]);
        add_profile(rules, rules->kinds[kind], sheet);
    }
    sheet_headings(sheet, NAMES("Troops", "Kind", "Move", "Range", "Hits"));
    EACH (const TroopType, type, rules->types) {
        sheet_row(sheet, type->name.text);
        sheet_cell(sheet, "%s %s", quality_names[type->quality], kind_names[type->kind]);
        add_profile(rules, type->profile, sheet);
    }
}

static void add_ground(const Settings *rules, Sheet *sheet)
{
    sheet_headings(sheet, NAMES("Ground", "He takes it to be"));
    EACH (const Ground, ground, rules->terrain) {
        Strings effects = {0};
        const bool has[] = {ground->kind.impassable, ground->kind.stops, ground->cover, ground->kind.blocks_sight};
        static const char *const words[] = {"impassable", "slow going", "cover", "a block to sight"};
        for (int i = 0; i < COUNT_OF(has); i++)
            if (has[i])
                vector_add(sheet->arena, &effects, words[i]);
        if (effects.count == 0)
            continue;
        sheet_row(sheet, ground->kind.name.text);
        sheet_add_cell(sheet, text_listed(sheet->arena, effects, " and "));
    }
}

void ownbook_sheet(const Settings *rules, Sheet *sheet)
{
    sheet_heading(sheet, "%s", rules->book.text);
    sheet_paragraph(sheet,
                    "Move and fight by your book. The enemy general %s. Sandtable takes each order as carried out, "
                    "so tell it only what differs.",
                    rules->activation == ALL_AT_ONCE ? "gives all his orders at the start of his turn"
                                                     : "gives an order whenever you ask him for one in his turn");
    EACH (const BookMarker, marker, rules->markers)
        sheet_paragraph(sheet, "A unit that is %s %s.", marker->name.text,
                        marker->halts ? "is told to stand and rally" : "is given orders as usual");
    add_troops(rules, sheet);
    add_ground(rules, sheet);
    ownbook_brief(rules, sheet);
    for (int side = 0; side < SIDES && armies_are_in_play(rules, sheet); side++)
        reserves_sheet(rules, side, AS_TURN_OPENS, sheet);
    landscape_sheet(rules, ownbook_ground_name, sheet);
    deployment_sheet(rules, sheet);
}

void ownbook_kit(const Settings *rules, Kit *kit)
{
    kit_track(kit, "turns", rules->game.turns);
}
