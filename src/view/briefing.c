#include "view/briefing.h"

#include "cards/words.h"
#include "view/ground.h"
#include "view/setting_out.h"
#include "wargame/staging/layout.h"

#include <string.h>

Scene briefing_scene(const View *view)
{
    Arena *arena = view->arena;
    const Game *game = view->game;
    const Scenario *staged = moment_battle_scenario(&game->whole, &game->now, arena);
    Scene scene = {arena};
    if (staged)
        scene =
            rule_set_scene_in_words(staged->rules, staged->settings,
                                    view_known(view, staged, battlefield_as_diced(staged, &game->now, arena)), arena);
    scene.status =
        arena_format(arena, "Battle %d, at %s", game->now.house.battles + 1, view_battle_in_hand(view).place);
    scene.prompt = "";
    for (int side = 0; side < SIDES; side++)
        scene.side_names[side] = scenario_side(&game->whole, side).name;
    scene.panels.count = scene.extras.count = 0;
    EACH (ScenePiece, piece, scene.pieces)
        piece->active = false;
    return scene;
}

const char *briefing_army_text(BattleRules by, const BattleForce *force, Arena *arena)
{
    Text text = text_new(arena);
    const Name *name;
    for (int type = 0; by.rules && (name = by.rules->staging->troop_type(by.settings, type)); type++)
        if (battle_units_of(force, type) > 0)
            text_add_count_of(&text, battle_units_of(force, type), "unit", name->text);
    return text.data;
}

/* A regiment's name does not say what it is. */
static const char *unit_words(Arena *arena, BattleRules by, const BattleForce *force, const ScenePiece *piece)
{
    EACH (const BattleUnit, unit, force->troops)
        if (unit->name.text && strcmp(unit->name.text, piece->name) == 0)
            return arena_format(arena, "%s (%s)", piece->name,
                                by.rules->staging->troop_type(by.settings, unit->type)->text);
    return piece->name;
}

static void add_army(Sheet *sheet, BattleRules by, const Battle *battle, const Scene *scene, int side, bool by_unit)
{
    const BattleForce *force = &battle->forces[side];
    Text text = text_new(sheet->arena);
    int units = force->troops.count ? force->troops.count : force->units;
    text_format(&text, "%s, with %d unit%s", side == battle->defender ? "Defending" : "Attacking", units,
                plural(units));
    if (force->men > 0)
        text_format(&text, " for %s men", text_counted(sheet->arena, force->men));
    if (force->notes && *force->notes)
        text_format(&text, " (%s)", force->notes);
    if (force->commander && *force->commander)
        text_format(&text, ", under %s", force->commander);
    text_add(&text, ".");
    if (units != force->units)
        text_format(&text, " Under rules of your own, %d would be to scale.", force->units);
    if (force->defences > 0)
        text_format(&text, " Field defences to put out: %d.", force->defences);
    if (battle->mission)
        text_format(&text, " %s", mission_role(battle, side)->orders.text);
    sheet_add(sheet, SHEET_HEADING, scene->side_names[side]);
    sheet_add(sheet, SHEET_PARAGRAPH, text.data);
    if (!by_unit || scene->pieces.count == 0)
        return;
    sheet_headings(sheet, NAMES("Tag", "Unit", "Strength", battle->mission ? "Where" : NULL));
    EACH (const ScenePiece, piece, scene->pieces) {
        if (piece->side != side)
            continue;
        sheet_row(sheet, piece->label);
        sheet_add_cell(sheet, unit_words(sheet->arena, by, force, piece));
        sheet_cell(sheet, "%d", piece->strength);
        if (battle->mission)
            sheet_add_cell(sheet, setting_out_piece(sheet->arena, scene, piece));
    }
}

static Sheet write_sheet(const View *view, const Scene *scene, bool by_unit)
{
    Sheet sheet = {view->arena, .staged = true};
    Battle battle = view_battle_in_hand(view);
    const Scenario *staged = moment_battle_scenario(&view->game->whole, &view->game->now, view->arena);
    if (battle.mission) {
        sheet_add(&sheet, SHEET_HEADING, mission_title(view->arena, battle.mission, battle.place));
        sheet_add(&sheet, SHEET_PARAGRAPH, battle.mission->about.text);
    }
    sheet_heading(&sheet, "The table");
    sheet_paragraph(&sheet, "Ground: %s.", battle.terrain);
    ground_write(&sheet, scene);
    for (int side = 0; side < SIDES; side++)
        add_army(&sheet, scenario_battle_rules(&view->game->whole), &battle, scene, side, by_unit);
    if (staged && staged->rules->staging->brief)
        staged->rules->staging->brief(staged->settings, &sheet);
    if (staged)
        cards_sheet(staged, &sheet);
    return sheet;
}

Sheet briefing_sheet(const View *view)
{
    Scene scene = briefing_scene(view);
    return write_sheet(view, &scene, true);
}

/* The margin of a picture lists the units by itself. */
SvgFile briefing_picture(const View *view)
{
    Scene scene = briefing_scene(view);
    Sheet sheet = write_sheet(view, &scene, false);
    EACH (const SheetPart, part, sheet.parts) {
        if (part->kind == SHEET_HEADING)
            scene_panel(&scene, part->text);
        else if (part->kind == SHEET_PARAGRAPH)
            scene_row(&scene, "", part->text);
        /* Only two columns of a table: the picture itself numbers the squares. */
        for (int i = 1; i < part->rows.count; i++)
            scene_row(&scene, sheet_cell_at(&part->rows.at[i], 0), sheet_cell_at(&part->rows.at[i], 1));
    }
    const char *title = scene.status;
    scene.status = arena_format(view->arena, "%s: %s", game_title(view->game), view_whole_scene(view).status);
    return svg_file(view->arena, &scene, title, view->game->whole.credit);
}
