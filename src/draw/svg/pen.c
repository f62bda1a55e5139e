#include "draw/svg/pen.h"

#include "base/random.h"
#include "draw/markup.h"

#include <stdlib.h>
#include <string.h>

static void stir(Random *hash, int value)
{
    *hash = random_stream(hash->state, (uint64_t)value);
}

static Random board_hash(const Scene *scene)
{
    Random hash = {scene->board * STYLES + scene->style};
    stir(&hash, (int)svg_field(scene).width);
    stir(&hash, (int)svg_field(scene).height);
    for (Cell cell = 0; scene->grid && cell != NO_CELL; cell = grid_next(scene->grid, cell))
        stir(&hash, scene->grid->at[cell]);
    return hash;
}

uint64_t picture_ground_hash(const Scene *scene)
{
    Random hash = board_hash(scene);
    stir(&hash, scene->at_sea);
    EACH (const SceneArea, area, scene->areas) {
        const int parts[] = {area->look, area->area.at, area->area.width, area->area.depth, area->area.shape};
        for (int i = 0; i < COUNT_OF(parts); i++)
            stir(&hash, parts[i]);
    }
    EACH (const SceneRiver, river, scene->rivers)
        for (int i = 0; i <= river->edge_count; i++)
            stir(&hash, i < river->edge_count ? river->edges[i] : -1);
    EACH (const SceneCrossing, crossing, scene->crossings)
        stir(&hash, crossing->ford ? ~crossing->edge : crossing->edge);
    EACH (const SceneWay, way, scene->ways) {
        stir(&hash, ~(int)way->kind);
        EACH (const Spot, spot, way->spots)
            stir(&hash, *spot);
    }
    EACH (const SceneSite, site, scene->sites) {
        if (site->kind != SITE_BATTLEFIELD) {
            stir(&hash, site->kind << 3 | site->fortress << 2 | site->depot << 1 | site->halt);
            stir(&hash, site->spot);
        }
    }
    return hash.state;
}

/* Boards that share a page share their ids, so only boards with the same ground may have the same ones. */
Picture picture_new(Arena *arena, const Scene *scene)
{
    return (Picture){
        .arena = arena,
        .scene = scene,
        .theme = theme_of(scene->style),
        .zoom = svg_zoom(scene),
        .id = arena_format(arena, "b%04x", (unsigned)(board_hash(scene).state >> 48)),
        .out = text_new(arena),
        .definitions = text_new(arena),
    };
}

const char *pen_lines_id(const Picture *picture)
{
    return arena_format(picture->arena, "%s-lines", picture->id);
}

const char *picture_take(Picture *picture)
{
    const char *drawn = picture->definitions.length ? arena_format(picture->arena, "<defs>%s</defs>\n%s",
                                                                   picture->definitions.data, picture->out.data)
                                                    : arena_string(picture->arena, picture->out.data);
    text_cut(&picture->definitions, 0);
    text_cut(&picture->out, 0);
    return drawn;
}

void picture_reserve(Picture *picture, PlacedKind kind, const char *text, Rect rect)
{
    vector_add(picture->arena, &picture->placed, (Placed){kind, text, rect});
}

bool pen_defines(Picture *picture, const char *id)
{
    return strings_add_once(picture->arena, &picture->defined, id);
}

const char *pen_escaped(const Picture *picture, const char *text)
{
    Text escaped = text_new(picture->arena);
    markup_escape(&escaped, text);
    return escaped.data;
}

void pen_open_at(Picture *picture, Vec origin, double scale)
{
    pen(picture, "<g transform=\"translate(%.1f %.1f)", origin.x, origin.y);
    if (scale != 1)
        pen(picture, " scale(%.4g)", scale);
    pen(picture, "\">");
}

void pen_close(Picture *picture)
{
    text_add(&picture->out, "</g>\n");
}

/* Paths are most of a picture, so their numbers are written as briefly as SVG allows, and without printf. */
static void add_tenths(Text *text, long tenths)
{
    char digits[24], *start = digits + sizeof digits;
    long whole = labs(tenths) / 10, part = labs(tenths) % 10;
    if (part) {
        *--start = (char)('0' + part);
        *--start = '.';
    }
    for (bool more = whole || !part; more; more = (whole /= 10) != 0)
        *--start = (char)('0' + whole % 10);
    if (tenths < 0)
        *--start = '-';
    else if (text->data[text->length - 1] <= '9')
        *--start = ' ';
    text_add_bytes(text, start, (size_t)(digits + sizeof digits - start));
}

/* Each end is rounded before the two are subtracted, so that errors do not add up along a path. */
static void add_step(Text *text, Vec from, Vec to)
{
    add_tenths(text, lround(to.x * 10) - lround(from.x * 10));
    add_tenths(text, lround(to.y * 10) - lround(from.y * 10));
}

void pen_line(Picture *picture, Line line, bool closed)
{
    for (int i = 0; i < line.count; i++) {
        text_add(&picture->out, i == 0 ? "M" : i == 1 ? "l" : "");
        add_step(&picture->out, i ? line.at[i - 1] : (Vec){0}, line.at[i]);
    }
    text_add(&picture->out, closed ? "z" : "");
}

void pen_segment(Picture *picture, Vec from, Vec to)
{
    pen_line(picture, (Line){2, (Vec[]){from, to}}, false);
}

void pen_loop(Picture *picture, Line line)
{
    Vec at = vec_mix(line.at[line.count - 1], line.at[0], 0.5);
    text_add(&picture->out, "M");
    add_step(&picture->out, (Vec){0}, at);
    text_add(&picture->out, "q");
    for (int i = 0; i < line.count; i++) {
        Vec next = vec_mix(line.at[i], line.at[(i + 1) % line.count], 0.5);
        add_step(&picture->out, at, line.at[i]);
        add_step(&picture->out, at, next);
        at = next;
    }
    text_add(&picture->out, "z");
}

void pen_retrace(Picture *picture, const char *id, const char *colour, double width, const char *attributes)
{
    pen(picture, "<use href=\"#%s\" stroke=\"%s\" stroke-width=\"%.1f\"%s/>", id, colour, width, attributes);
}

void pen_rect(Picture *picture, Rect upright, const char *attributes)
{
    Vec corner = rect_top_left(upright);
    pen(picture, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" %s/>", corner.x, corner.y,
        fmax(upright.width, 0), fmax(upright.height, 0), attributes);
}

void pen_oval(Picture *picture, Rect upright, const char *attributes)
{
    pen(picture, "<ellipse cx=\"%.1f\" cy=\"%.1f\" rx=\"%.1f\" ry=\"%.1f\" %s/>", upright.centre.x, upright.centre.y,
        fmax(upright.width / 2, 0), fmax(upright.height / 2, 0), attributes);
}

const char *pen_fill(const Picture *picture, const char *colour)
{
    return arena_format(picture->arena, "fill=\"%s\"", colour);
}

const char *pen_paint(const Picture *picture, const char *fill, const char *stroke, double width)
{
    return arena_format(picture->arena, "fill=\"%s\" stroke=\"%s\" stroke-width=\"%.3g\"", fill, stroke, width);
}

const char *pen_stroke(const Picture *picture, const char *colour, double width)
{
    return pen_paint(picture, "none", colour, width);
}

void pen_icon(Picture *picture, const char *name, Vec centre, double size, const char *colour)
{
    for (const Embedded *icon = art_icons; name && icon->name; icon++) {
        if (strcmp(icon->name, name) != 0)
            continue;
        if (pen_defines(picture, icon->name))
            text_format(&picture->definitions, "<path id=\"icon-%s\" %s/>\n", name, icon->data);
        pen(picture, "<use href=\"#icon-%s\" transform=\"translate(%.1f %.1f) scale(%.3g)\" color=\"%s\"/>", name,
            centre.x - size / 2, centre.y - size / 2, size / ART_ICON_SIZE, colour);
    }
}
