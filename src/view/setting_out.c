#include "view/setting_out.h"

#include "view/ground.h"
#include "view/whereabouts.h"

/* Its `figures` tell of any leader or baggage, since those are models. */
static void write_markers(Text *text, const Scene *scene, const ScenePiece *piece)
{
    Strings marks = {0};
    for (Marker marker = 0; marker < MARKERS; marker++)
        if (piece->markers >> marker & 1 && scene_marker_words(scene, marker).mark)
            vector_add(text->arena, &marks, scene_marker_words(scene, marker).mark);
    if (marks.count > 0)
        text_format(text, " Mark it as %s.", text_listed(text->arena, marks, " and "));
}

const char *setting_out_piece(Arena *arena, const Scene *scene, const ScenePiece *piece)
{
    Text text = text_new(arena);
    if (piece->figures)
        text_format(&text, "%s. ", text_capitalised(arena, piece->figures));
    if (piece->spot) {
        text_format(&text, "%s.", text_capitalised(arena, whereabouts_piece(arena, scene, piece)));
        write_markers(&text, scene, piece);
    } else {
        text_format(&text, "%s.", text_capitalised(arena, piece->absence ? piece->absence : "still to be deployed"));
    }
    return text.data;
}

static void add_pieces(Sheet *sheet, const Scene *scene, int side, bool on_table)
{
    int rows = 0;
    EACH (const ScenePiece, piece, scene->pieces) {
        if (piece->side != side || (piece->spot != 0) != on_table)
            continue;
        if (rows++ == 0) {
            sheet_heading(sheet, "%s%s", scene->side_names[side], on_table ? "" : ": off the table");
            sheet_table(sheet, "");
        }
        sheet_row(sheet, arena_format(sheet->arena, "%s %s", piece->label, piece->name));
        sheet_add_cell(sheet, setting_out_piece(sheet->arena, scene, piece));
    }
}

static void add_extras(Sheet *sheet, const View *view, const Scene *scene)
{
    const Scenario *played = &view->game->scenario;
    Kit kit = {sheet->arena};
    if (played->rules->kit)
        played->rules->kit(played->settings, &kit);
    if (scene->aside)
        sheet_paragraph(sheet, "Keep a place beside the table for %s.", scene->aside);
    if (kit.deck.count > 0)
        sheet_paragraph(sheet, "To draw the cards yourself, you need the deck of %d, which is in the kit to print.",
                        kit.deck.count);
}

Sheet setting_out_sheet(const View *view)
{
    Scene scene = view_scene_in_words(view, false);
    Sheet sheet = {view->arena};
    if (scene.board == BOARD_NONE) {
        sheet_paragraph(&sheet, "This game has no table to set out.");
        return sheet;
    }
    sheet_heading(&sheet, "The table");
    ground_write(&sheet, &scene);
    if (scene.board == BOARD_TABLE)
        sheet_add(&sheet, SHEET_PARAGRAPH,
                  scene.at_sea ? "Measure to each ship's mainmast."
                               : "Measure to the centre of each unit. Any degrees are clockwise from north.");
    add_extras(&sheet, view, &scene);
    for (int side = 0; side < SIDES; side++) {
        add_pieces(&sheet, &scene, side, true);
        add_pieces(&sheet, &scene, side, false);
    }
    return sheet;
}
