#include "draw/svg/heat.h"

#include "draw/heat_text.h"
#include "draw/svg/type.h"

/* Each is darker than the one before, so that they can be told apart without colour. */
static const struct {
    const char *colour;
    double opacity;
} washes[HEAT_BANDS] = {{"#fbd34d", 0.42}, {"#f9a227", 0.52}, {"#ee6418", 0.58}, {"#c91f1f", 0.63}, {"#750a2e", 0.72}};

const char *heat_colour(Arena *arena, Style style, int band)
{
    return theme_blend(arena, theme_of(style)->land, washes[band].colour, washes[band].opacity);
}

static void end_wash(Picture *picture, int band)
{
    pen(picture, "\" fill=\"%s\" fill-opacity=\"%g\" fill-rule=\"evenodd\" data-heat=\"%d\"/>\n", washes[band].colour,
        washes[band].opacity, band + 1);
}

static void tint_cells(Picture *picture, int band)
{
    const Scene *scene = picture->scene;
    pen(picture, "<path d=\"");
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(scene->grid, cell)) {
        Vec corners[SVG_MOST_CORNERS];
        if (heat_band(scene->heat, cell_column(cell), cell_row(cell)) == band)
            pen_line(picture, (Line){svg_cell_outline(scene, cell, corners), corners}, true);
    }
    end_wash(picture, band);
}

static bool is_occupied(const Scene *scene, Spot spot)
{
    bool occupied = false;
    EACH (const ScenePiece, piece, scene->pieces)
        occupied |= piece->spot == spot;
    EACH (const SceneSite, site, scene->sites)
        occupied |= site->spot == spot;
    return occupied;
}

/* In the two hottest bands, wherever nothing else stands. */
static void write_shares(Picture *picture)
{
    const Scene *scene = picture->scene;
    Type type = {FACE_SANS, scene->board == BOARD_HEXES ? 24 : 30, "#ffffff", .halo = washes[HEAT_BANDS - 1].colour};
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(scene->grid, cell)) {
        if (heat_band(scene->heat, cell_column(cell), cell_row(cell)) < HEAT_BANDS - 2 ||
            is_occupied(scene, spot_of(cell)))
            continue;
        double share = (double)heat_share(scene->heat, cell_column(cell), cell_row(cell)) / HEAT_WHOLE;
        const char *text = page_percent(picture->arena, share);
        Vec at = svg_spot(scene, spot_of(cell));
        type_set(picture, type, at, ANCHOR_MIDDLE, text);
        picture_reserve(picture, PLACED_FIXTURE, text, (Rect){at, type_width(type, text), type.size});
    }
}

/* Contours, by marching squares. The lattice is the patches' centres, with a ring of cold ones round them. Each node
 * has two links, to the east and to the south, and a contour is a chain of the links that it crosses. */
typedef struct {
    const SceneHeat *heat;
    int floor, rows;
    int *next; /* by link: one more than the link that follows it, or 0 */
} Lattice;

static int link_from(const Lattice *lattice, int x, int y, bool south)
{
    return 2 * (x * lattice->rows + y) + south;
}

static int share_at(const Lattice *lattice, int x, int y)
{
    return heat_share(lattice->heat, x - 1, y - 1);
}

/* Going clockwise round a square, each way into the heat is joined to the next way out. */
static void join_links(Lattice *lattice, int x, int y)
{
    int shares[] = {share_at(lattice, x, y), share_at(lattice, x + 1, y), share_at(lattice, x + 1, y + 1),
                    share_at(lattice, x, y + 1)};
    int links[] = {link_from(lattice, x, y, false), link_from(lattice, x + 1, y, true),
                   link_from(lattice, x, y + 1, false), link_from(lattice, x, y, true)};
    for (int in = 0; in < 4; in++) {
        int out = in;
        while (shares[in] < lattice->floor && shares[(out + 1) % 4] >= lattice->floor)
            out++;
        if (out != in)
            lattice->next[links[in]] = links[out % 4] + 1;
    }
}

static Vec crossing_of(const Lattice *lattice, int link)
{
    int x = link / 2 / lattice->rows, y = link / 2 % lattice->rows, south = link % 2;
    int here = share_at(lattice, x, y), there = share_at(lattice, x + !south, y + south);
    double along = (double)(lattice->floor - here) / (there - here);
    return vec_times((Vec){x - 0.5 + (south ? 0 : along), y - 0.5 + (south ? along : 0)},
                     (double)HEAT_PATCH * SVG_UNITS_PER_INCH / INCH);
}

static void pen_contours(Picture *picture, int band)
{
    const SceneHeat *heat = picture->scene->heat;
    int links = 2 * (heat->columns + 2) * (heat->rows + 2);
    Lattice lattice = {heat, heat->floors[band], heat->rows + 2,
                       arena_alloc(picture->arena, (size_t)links * sizeof(int))};
    for (int x = 0; x <= heat->columns; x++)
        for (int y = 0; y <= heat->rows; y++)
            join_links(&lattice, x, y);
    for (int first = 0; first < links; first++) {
        Line loop = {0};
        for (int link = first, next; (next = lattice.next[link]) != 0; link = next - 1) {
            vector_add(picture->arena, &loop, crossing_of(&lattice, link));
            lattice.next[link] = 0;
        }
        if (loop.count)
            pen_loop(picture, loop);
    }
}

/* The next band is cut out of each, so that every one is the colour of its key. */
static void wash_table(Picture *picture, int band)
{
    pen(picture, "<path stroke=\"%s\" stroke-width=\"%.1f\" stroke-opacity=\"0.7\" d=\"", washes[band].colour,
        1.5 * picture->zoom);
    pen_contours(picture, band);
    if (band + 1 < HEAT_BANDS)
        pen_contours(picture, band + 1);
    end_wash(picture, band);
}

void heat_draw(Picture *picture)
{
    if (!picture->scene->heat)
        return;
    bool table = picture->scene->board == BOARD_TABLE;
    pen(picture, "<g clip-path=\"url(#%s-field)\">\n", picture->id);
    for (int band = 0; band < HEAT_BANDS; band++)
        (table ? wash_table : tint_cells)(picture, band);
    pen_close(picture);
    if (!table)
        write_shares(picture);
}

void heat_draw_key(Picture *picture, Vec corner, double width)
{
    const Theme *theme = picture->theme;
    double each = width / HEAT_BANDS;
    for (int band = 0; band < HEAT_BANDS; band++) {
        Vec at = {corner.x + (band + 0.5) * each, corner.y + 12};
        pen_rect(picture, (Rect){at, each, 18},
                 pen_paint(picture, heat_colour(picture->arena, picture->scene->style, band), theme->ink, 0.6));
        type_set(picture, (Type){FACE_SANS, 13, theme->ink}, (Vec){at.x, at.y + 21}, ANCHOR_MIDDLE,
                 heat_band_text(picture->arena, picture->scene->heat, band));
    }
}
