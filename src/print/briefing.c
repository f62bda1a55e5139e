/* One page to set a battle's table from: the story, the map, the ground, both armies and how it is won. */
#include "draw/svg/svg.h"
#include "print/parts.h"
#include "view/ground.h"
#include "view/whereabouts.h"

#include <string.h>

/* In millimetres. The map has whatever height the words leave it, within these. */
enum { PAGE_WIDTH = 190, PAGE_HEIGHT = 250, LEAST_MAP = 62, MOST_MAP = 122, LETTERS_A_LINE = 62 };

static const double line_height = 3.75;

/* In order of number, wherever they are. */
static const ScenePiece *next_of(const Scene *scene, int side, int after)
{
    const ScenePiece *next = NULL;
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->side == side && piece->number > after && (!next || piece->number < next->number))
            next = piece;
    return next;
}

static void add_army(Sheet *sheet, const Scene *scene, int side)
{
    sheet_heading(sheet, "%s", scene->side_names[side]);
    sheet_table(sheet, "");
    for (const ScenePiece *piece = next_of(scene, side, 0); piece; piece = next_of(scene, side, piece->number)) {
        const char *absence = piece->absence ? piece->absence : "deploys when the battle begins",
                   *when = strstr(absence, "come on ");
        const char *stands_for =
            piece->figures ? arena_copy(sheet->arena, piece->figures, strcspn(piece->figures, ":,")) : "";
        bool says_more = piece->figures && strchr(piece->figures, ':') && !strstr(piece->name, stands_for + 1);
        sheet_row(sheet, piece->label);
        sheet_cell(sheet, says_more ? "%s (as %s)" : "%s%s", piece->name, says_more ? stands_for : "");
        sheet_add_cell(sheet, piece->spot ? whereabouts_piece(sheet->arena, scene, piece)
                              : when      ? when + strlen("come on ")
                                          : absence);
    }
}

/* The paragraphs under the heading that the rules have marked. */
static void add_victory(Sheet *sheet, const Scenario *played)
{
    Sheet rules = {sheet->arena};
    played->rules->sheet(played->settings, &rules);
    for (int i = 0; i < rules.parts.count; i++) {
        if (!rules.parts.at[i].victory)
            continue;
        sheet_heading(sheet, "Victory");
        while (++i < rules.parts.count && rules.parts.at[i].kind == SHEET_PARAGRAPH)
            if (i + 1 == rules.parts.count || rules.parts.at[i + 1].kind != SHEET_TABLE)
                sheet_add(sheet, SHEET_PARAGRAPH, rules.parts.at[i].text);
    }
}

static const char *rules_called(const Printing *printing)
{
    const Scenario *played = printing->played;
    const RuleSet *rules = played->rules;
    if (rules->clerk)
        return rules->clerk->book(played->settings);
    const char *title = rule_set_guide(rules)->title;
    return arena_format(printing->arena, "%s, which Sandtable umpires", title ? title : rules->name);
}

static int lines_in(const Sheet *sheet)
{
    int lines = 0;
    EACH (const SheetPart, part, sheet->parts) {
        lines += part->kind == SHEET_HEADING ? 2 : part->text ? 1 + (int)strlen(part->text) / LETTERS_A_LINE : 0;
        EACH (const SheetRow, row, part->rows) {
            size_t letters = 0;
            for (int i = 0; i < row->cells.count; i++)
                letters += strlen(row->cells.at[i]) + 3;
            lines += 1 + (int)letters / LETTERS_A_LINE;
        }
    }
    return lines;
}

static void add_map(const Printing *printing, Picture *picture, double height)
{
    Picture map = *picture;
    map.out = text_new(picture->arena);
    const char *ground = svg_draw_ground(&map, NULL), *pieces = svg_draw_layer(&map);
    picture->definitions = map.definitions;
    Rect view = svg_view(&printing->scene);
    double width = height * view.width / view.height < PAGE_WIDTH ? height * view.width / view.height : PAGE_WIDTH;
    print_open_svg(picture, "board", (Vec){width, width * view.height / view.width}, view);
    pen(picture, "%s%s</svg>\n", ground, pieces);
}

void print_briefing(const Printing *printing, Picture *picture)
{
    const Scenario *played = printing->played;
    Scene scene = rule_set_scene_in_words(played->rules, played->settings, printing->opening, printing->arena);
    const char *about = played->about;
    Sheet sheet = {printing->arena};
    sheet_heading(&sheet, "The table");
    sheet_paragraph(&sheet, "The rules: %s. North is the top of the map.", rules_called(printing));
    ground_write(&sheet, &scene);
    for (int side = 0; side < SIDES; side++)
        add_army(&sheet, &scene, side);
    add_victory(&sheet, played);
    int lines = 4 + (int)strlen(about) / (2 * LETTERS_A_LINE) + (lines_in(&sheet) + 1) / 2;
    print_open_part(picture, "briefing", printing->title, "Briefing", "");
    html_element(&picture->out, "p", about);
    add_map(printing, picture, clamp((int)(PAGE_HEIGHT - line_height * lines), LEAST_MAP, MOST_MAP));
    pen(picture, "<div class=\"columns\">\n");
    html_sheet(&picture->out, &sheet, 2);
    pen(picture, "</div></section>\n");
}
