/* Each side's units with boxes for their losses, and the rule set's tracks. */
#include "draw/svg/pieces.h"
#include "print/parts.h"

enum { USUAL_GROUP = 5, BADGE_SIZE = 7, BADGE_ROOM = 62 };

static void add_boxes(Picture *picture, KitTrack track, int crossed)
{
    int group = track.group ? track.group : USUAL_GROUP;
    for (int box = 0; box < track.boxes; box++) {
        pen(picture, "%s<i%s>", box % group == 0 ? "<span class=\"boxes\">" : "",
            box < crossed ? " class=\"lost\"" : "");
        if (track.name)
            pen(picture, "%d", box + 1);
        pen(picture, "</i>%s", (box + 1) % group == 0 || box + 1 == track.boxes ? "</span>" : "");
    }
}

static void add_tracks(Picture *picture, const Kit *kit, int side)
{
    EACH (const KitTrack, track, kit->tracks) {
        if (track->side != side || track->boxes == 0)
            continue;
        pen(picture, "<div class=\"track\">");
        html_element(&picture->out, "b", track->name);
        pen(picture, "<div>");
        add_boxes(picture, *track, 0);
        pen(picture, "</div></div>\n");
    }
}

static const char *place_text(const Scene *scene, const ScenePiece *piece)
{
    if (!piece->spot)
        return "";
    if (scene->board == BOARD_TABLE)
        return point_in_prose(scene->arena, spot_position(piece->spot));
    return arena_format(scene->arena, "%04d", cell_number((Cell)spot_position(piece->spot)));
}

static void add_piece(Picture *picture, const ScenePiece *piece)
{
    Text *out = &picture->out;
    pen(picture, "<tr><td>");
    print_open_square(picture, "badge", BADGE_SIZE, BADGE_ROOM);
    counter_draw_plain(picture, piece->side, piece->icon, (Vec){0}, BADGE_ROOM - 8);
    pen(picture, "</svg></td>");
    html_element(out, "td class=\"tag\"", piece->label);
    pen(picture, "<td class=\"unit\">");
    html_element(out, "b", piece->name);
    EACH (const PanelRow, row, piece->details) {
        html_say(out, "small", "%s", row->label);
        html_say(out, "span", "%s%s", row->value, row + 1 < piece->details.at + piece->details.count ? ";" : "");
    }
    pen(picture, "</td>");
    html_element(out, "td class=\"place\"", place_text(picture->scene, piece));
    pen(picture, "<td class=\"losses\">");
    int boxes = greater(piece->full_strength, piece->strength);
    add_boxes(picture, (KitTrack){.boxes = boxes}, boxes - piece->strength);
    pen(picture, "</td></tr>\n");
}

static void add_side(const Printing *printing, Picture *picture, int side)
{
    const Scene *scene = &printing->scene;
    print_heading(picture, "h2", scene->side_names[side]);
    pen(picture, "<table><thead><tr><th colspan=\"3\">Unit</th><th>At</th><th>Losses</th></tr></thead>\n");
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->side == side && !veil_is_blind(piece->veil))
            add_piece(picture, piece);
    pen(picture, "</table>\n");
    add_tracks(picture, &printing->kit, side);
}

void print_roster(const Printing *printing, Picture *picture)
{
    print_open_part(picture, "roster", printing->title, "Roster", printing->game ? printing->scene.status : "");
    add_tracks(picture, &printing->kit, NO_SIDE);
    for (int side = 0; side < SIDES; side++)
        add_side(printing, picture, side);
    pen(picture, "</section>\n");
}
