/* The SVG writer, on the built-in games and on scenes made to strain it. */
#include "draw/svg/svg.h"

#include "board/hex.h"
#include "draw/svg/theme.h"
#include "draw/svg/type.h"
#include "support/battlefield.h"
#include "support/walk.h"

#include <stdio.h>
#include <stdlib.h>

enum { GROUND_BUDGET = 150 * 1000 };

static const char awkward[] = "Crécy d´Orange \"<&>\" Łódź";

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void check_xml(Arena *arena, const char *text)
{
    FILE *parser = popen("xmllint --noout --huge -", "w"); /* NOLINT(cert-env33-c): a fixed command */
    assert_non_null(parser);
    fputs(text, parser);
    check(pclose(parser) == 0, "xmllint refuses the picture");
    const char *checked = "";
    for (const char *at = text; (at = strchr(at + 1, '#'));) {
        if (strncmp(at - 6, "href=\"", 6) != 0 && strncmp(at - 4, "url(", 4) != 0)
            continue;
        const char *id = arena_format(arena, " id=\"%.*s\"", (int)strcspn(at + 1, "\")"), at + 1);
        check(strcmp(id, checked) == 0 || strstr(text, id), "nothing has%s", id);
        checked = id;
    }
    check(!strstr(text, "nan") || strstr(text, "base64"), "a number is not a number");
}

static void check_board_xml(Arena *arena, const SvgBoard *board)
{
    check_xml(arena,
              arena_format(arena, "<svg viewBox=\"%s\">%s%s</svg>", board->view_box, board->ground, board->layer));
}

static bool has_label(Placings placed, const char *text)
{
    for (int i = 0; i < placed.count; i++)
        if (placed.at[i].kind == PLACED_LABEL && strcmp(placed.at[i].text, text) == 0)
            return true;
    return false;
}

static void check_labels_are_clear(const char *where, const Scene *scene, Placings placed)
{
    for (int i = 0; i < placed.count; i++) {
        const Placed *label = &placed.at[i];
        if (label->kind != PLACED_LABEL)
            continue;
        check(rect_within(label->rect, svg_field(scene)), "%s: \"%s\" is off the board", where, label->text);
        for (int j = 0; j < placed.count; j++)
            check(i == j || !rect_overlaps(label->rect, placed.at[j].rect), "%s: \"%s\" runs into \"%s\"", where,
                  label->text, placed.at[j].text);
    }
}

static void check_pieces_are_shown(const char *where, const Scene *scene, const SvgBoard *board)
{
    for (int i = 0; i < scene->pieces.count && scene->board != BOARD_NONE; i++) {
        const ScenePiece *piece = &scene->pieces.at[i];
        const char *group = arena_format(scene->arena, "<g data-piece=\"%d\" transform=\"translate(", piece->number);
        check(count_of(board->layer, group) == (piece->spot != 0), "%s: %s is not drawn once", where, piece->label);
        check(!piece->spot || scene->board != BOARD_TABLE || has_label(board->placed, piece->label),
              "%s: %s has no tag", where, piece->label);
    }
    for (int i = 0; i < scene->sites.count; i++) {
        int battle = scene->sites.at[i].battle;
        check(count_of(board->layer, arena_format(scene->arena, "<g data-battle=\"%d\">", battle)) == (battle != 0),
              "%s: battle %d is not drawn once", where, battle);
    }
}

static void check_places_are_named(const char *where, const Scene *scene, Placings placed)
{
    for (int i = 0; i < scene->sites.count; i++)
        check(scene->sites.at[i].battle || scene->sites.at[i].halt || !*scene->sites.at[i].name ||
                  has_label(placed, scene->sites.at[i].name),
              "%s: %s is not named", where, scene->sites.at[i].name);
    for (int i = 0; i < scene->rivers.count; i++)
        check(has_label(placed, scene->rivers.at[i].name), "%s: %s is not named", where, scene->rivers.at[i].name);
    for (int i = 0; i < scene->areas.count; i++)
        check(!*scene->areas.at[i].name || has_label(placed, scene->areas.at[i].name), "%s: %s is not named", where,
              scene->areas.at[i].name);
}

/* The ground of the game being walked, once a piece stands on it. */
static char *first_ground;

static void visit_position(const Pause *pause)
{
    Scene scene = rule_set_scene(pause->rules, pause->settings, pause->state, pause->arena);
    SvgBoard board = svg_board(pause->arena, &scene);
    check_labels_are_clear(pause->where, &scene, board.placed);
    check_places_are_named(pause->where, &scene, board.placed);
    check_pieces_are_shown(pause->where, &scene, &board);
    conform(pause, strlen(board.ground) < GROUND_BUDGET, "the ground takes %zu bytes", strlen(board.ground));
    if (!first_ground && strstr(board.layer, "data-piece"))
        first_ground = strdup(board.ground);
    conform(pause, !first_ground || strcmp(first_ground, board.ground) == 0, "the %s has changed", "ground");
}

static void visit_setup(const Setup *setup)
{
    for (uint64_t seed = 1; seed <= 4 && setup->shipped; seed++) {
        walk_game(setup, seed, 17, 700, visit_position);
        free(first_ground);
        first_ground = NULL;
    }
}

TEST(in_play_labels_are_all_there_and_clear_and_the_ground_never_changes)
{
    walk_setups((Breadth){0}, visit_setup);
}

static Scene blank(Arena *arena, BoardKind board, Style style, int columns, int rows)
{
    Scene scene = {arena, "Turn 1", "Whose move?", board, style, .side_names = {"Reds", "Blues"}};
    if (board == BOARD_TABLE) {
        scene.table_width = columns * INCH;
        scene.table_depth = rows * INCH;
    } else if (board != BOARD_NONE) {
        scene.grid = arena_copy(arena, &(Grid){columns, rows}, sizeof(Grid));
    }
    return scene;
}

static int icon_count(void)
{
    int count = 1;
    while (icon_names[count])
        count++;
    return count;
}

static void enlist(Scene *scene, Spot spot)
{
    int n = scene->pieces.count;
    const char *icon = icon_names[n % icon_count()],
               *label = arena_format(scene->arena, "%c%d", "RB"[n % 2], n / 2 + 1);
    ScenePiece piece = {n + 1,
                        n % 2,
                        spot,
                        icon,
                        label,
                        icon,
                        .strength = n % 6 < 3 ? 2 : 3,
                        .full_strength = 3,
                        .grade = n % 4,
                        .markers = n < MARKERS || n % 7 ? 1U << n % MARKERS : (1U << MARKERS) - 1,
                        .active = n % 5 == 0,
                        .facing = n * 37 % 360,
                        .width = 45,
                        .depth = 15,
                        .files = 3};
    for (int stand = 0; stand < 3; stand++)
        vector_add(scene->arena, &piece.stands, stand == n % 6 ? NULL : icon);
    vector_add(scene->arena, &scene->pieces, piece);
}

/* Down the east side of a column. */
static void add_river(Scene *scene, const char *name, int column)
{
    VECTOR(Edge) edges = {0};
    for (int row = 0; row < scene->grid->rows; row++) {
        Cell cell = cell_at(column, row);
        for (HexSide side = HEX_NE; side <= HEX_SE; side++) {
            Cell across = scene->board == BOARD_HEXES ? hex_across(scene->grid, cell, side)
                          : side == HEX_NE            ? cell_at(column + 1, row)
                                                      : NO_CELL;
            if (across != NO_CELL)
                vector_add(scene->arena, &edges, edge_between(cell, across));
        }
    }
    vector_add(scene->arena, &scene->rivers, (SceneRiver){name, edges.at, edges.count});
}

/* Every Look, icon and marker. */
static Scene sampler(Arena *arena, BoardKind board, Style style)
{
    bool table = board == BOARD_TABLE;
    Scene scene = blank(arena, board, style, table ? 60 : LOOKS, table ? (2 * LOOKS / 6 + 1) * 8 + 30 : 8);
    for (int i = 0; i < 2 * LOOKS; i++) {
        Look look = i % LOOKS;
        Area area = {point_at(55 + i % 6 * 98, 45 + i / 6 * 80), 80, 55, (int8_t)(i / LOOKS)};
        if (table)
            vector_add(arena, &scene.areas,
                       (SceneArea){look_names[look], look, area, i % 8 == 7, i > 8, i / 16 % SIDES});
        else
            scene.grid->at[cell_at(look, i / LOOKS)] = look;
    }
    for (int i = 0; i < icon_count(); i++)
        enlist(&scene, spot_of(table ? point_at(35 + i % 10 * 58, (2 * LOOKS / 6 + 1) * 80 + 30 + i / 10 * 45)
                                     : cell_at(i < 12 ? i : (i - 12) / 3 % 11 * 2, i < 12 ? 3 : 5 - (i - 12) / 33)));
    enlist(&scene, 0);
    for (int i = 0; i < 4 && !table; i++)
        vector_add(arena, &scene.sites,
                   (SceneSite){i ? "Saint-Omer" : awkward, i % 2, spot_of(cell_at(2 + 2 * i, 5 + i % 2)), i > 0, i > 1,
                               i / 3});
    for (int i = 0; i < 4 && !table; i++)
        vector_add(arena, &scene.works, (SceneWork){i % WORKS, spot_of(cell_at(i, 3)), 90 * i});
    for (int i = RANKS_LINE; i < RANKS_KINDS && board == BOARD_SQUARES; i++) {
        enlist(&scene, spot_of(cell_at(i, 7)));
        scene.pieces.at[scene.pieces.count - 1].formation = i;
        scene.pieces.at[scene.pieces.count - 1].facing = i % 4 * 90;
    }
    if (!table)
        add_river(&scene, "Lethe", 9);
    return scene;
}

/* Set SANDTABLE_SAMPLERS to a folder to keep these pictures and look at them. */
static void keep(Arena *arena, const char *name, const Scene *scene, const char *text)
{
    const char *folder = getenv("SANDTABLE_SAMPLERS");
    if (!folder)
        return;
    FILE *file = fopen(arena_format(arena, "%s/%s-%d-%d.svg", folder, name, scene->board, scene->style), "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

TEST(every_look_icon_and_marker_is_drawn_on_every_board_in_every_style)
{
    for (int i = 0; i < 3 * STYLES; i++) {
        Arena arena = {0};
        Scene scene = sampler(&arena, BOARD_HEXES + i / STYLES, i % STYLES);
        SvgBoard board = svg_board(&arena, &scene);
        SvgFile file = svg_file(&arena, &scene, awkward, "");
        keep(&arena, "sampler", &scene, file.text);
        check_board_xml(&arena, &board);
        check_xml(&arena, file.text);
        for (const char *const *icon = icon_names; *icon; icon++)
            assert_contains(board.layer, arena_format(&arena, "href=\"#icon-%s\"", *icon));
        for (const char *const *marker = marker_names; *marker; marker++)
            assert_contains(board.layer, arena_format(&arena, "href=\"#icon-%s\"", *marker));
        check_labels_are_clear("sampler", &scene, board.placed);
        check_places_are_named("sampler", &scene, board.placed);
        check_pieces_are_shown("sampler", &scene, &board);
        assert_contains(file.text, "Off the board");
        arena_free(&arena);
    }
}

TEST(a_battle_is_drawn_on_hexes_and_squares_in_every_style)
{
    for (int i = 0; i < 2 * STYLES; i++) {
        Arena arena = {0};
        Scene scene = sample_battle(&arena, BOARD_HEXES + i / STYLES);
        scene.style = i % STYLES;
        SvgBoard board = svg_board(&arena, &scene);
        SvgFile file = svg_file(&arena, &scene, style_names[scene.style], "");
        keep(&arena, "battle", &scene, file.text);
        check_board_xml(&arena, &board);
        check_labels_are_clear("battle", &scene, board.placed);
        check_places_are_named("battle", &scene, board.placed);
        check_pieces_are_shown("battle", &scene, &board);
        EACH (const Placed, placed, board.placed)
            assert_true(placed->kind != PLACED_PIECE || placed->rect.height < svg_unit(&scene));
        assert_contains(file.text, ">disordered<");
        assert_null(strstr(file.text, ">shaken<"));
        arena_free(&arena);
    }
}

/* From 0 to 255. */
static double lightness(const char *colour)
{
    long value = strtol(colour + 1, NULL, 16);
    return 0.3 * (double)(value >> 16) + 0.59 * (double)(value >> 8 & 255) + 0.11 * (double)(value & 255);
}

TEST(in_every_style_the_sides_differ_without_colour_and_share_no_ranks_with_another_style)
{
    Arena arena = {0};
    Strings ids = {0};
    for (Style style = 0; style < STYLES; style++) {
        const Livery *sides = theme_of(style)->sides;
        assert_true(lightness(sides[1].fill) - lightness(sides[0].fill) > 120);
        assert_true(lightness(sides[0].emblem) - lightness(sides[0].fill) > 120);
        assert_true(lightness(sides[1].fill) - lightness(sides[1].emblem) > 120);
        assert_string_not_equal(sides[0].shape, sides[1].shape);
        Scene scene = sample_battle(&arena, BOARD_HEXES);
        scene.style = style;
        const char *id = strstr(svg_board(&arena, &scene).layer, "<g id=\"r");
        assert_true(strings_add_once(&arena, &ids, arena_copy(&arena, id, strcspn(id, ">"))));
    }
    assert_null(style_names[STYLES]);
    arena_free(&arena);
}

TEST(a_kept_ground_is_drawn_again_for_any_change_that_shows)
{
    Arena arena = {0};
    SvgGround kept = {0};
    for (BoardKind board = BOARD_NONE + 1; board <= BOARD_TABLE; board++) {
        Scene scene = sampler(&arena, board, 0);
        int *const counts[] = {&scene.pieces.count, &scene.crossings.count, &scene.rivers.count, &scene.sites.count,
                               &scene.areas.count,  &scene.routes.count,    &scene.works.count};
        for (int i = 0; i <= COUNT_OF(counts); i++) {
            SvgBoard fresh = svg_board(&arena, &scene), quick = svg_board_on(&kept, &arena, &scene);
            assert_string_equal(quick.ground, fresh.ground);
            assert_string_equal(quick.layer, fresh.layer);
            if (i < COUNT_OF(counts))
                *counts[i] /= 2;
        }
    }
    arena_free(&kept.arena);
    arena_free(&arena);
}

TEST(fragments_suit_a_strict_content_policy)
{
    for (int i = 0; i < 3 * STYLES; i++) {
        Arena arena = {0};
        Scene scene = sampler(&arena, BOARD_HEXES + i / STYLES, i % STYLES);
        SvgBoard board = svg_board(&arena, &scene);
        const char *both = arena_format(&arena, "%s%s", board.ground, board.layer);
        static const char *const banned[] = {"<style", " style=", "<script", "<filter", "<image", "http", "data:"};
        for (int j = 0; j < COUNT_OF(banned); j++)
            check(!strstr(both, banned[j]), "a fragment has %s", banned[j]);
        /* The ground must stand while the layer is replaced. */
        check_xml(&arena, arena_format(&arena, "<svg>%s</svg>", board.ground));
        arena_free(&arena);
    }
}

TEST(the_players_text_stays_text)
{
    Arena arena = {0};
    const char *markup = "</text><b a='1'>&amp;]]>\xEF\xBF\xBF\xFF\x01";
    Scene scene = sampler(&arena, BOARD_HEXES, STYLE_ANTIQUE);
    scene.status = scene.prompt = scene.side_names[0] = markup;
    scene.sites.at[0].name = scene.rivers.at[0].name = scene.pieces.at[0].name = markup;
    scene.pieces.at[0].label = "<b>&";
    scene_panel(&scene, markup);
    scene_row(&scene, markup, markup);
    const char *text = svg_file(&arena, &scene, awkward, markup).text;
    check_xml(&arena, text);
    assert_null(strstr(text, "<b"));
    assert_contains(text, "<title>Crécy d´Orange &#34;&#60;&#38;&#62;&#34; Łódź</title>");
    arena_free(&arena);
}

/* Land in patches, with a sea to the west, two rivers, towns and two full armies. */
static Scene largest(Arena *arena, BoardKind board, Style style)
{
    bool table = board == BOARD_TABLE;
    int size = table ? TABLE_MOST / INCH : GRID_MOST;
    Scene scene = blank(arena, board, style, size, size);
    Random random = {7};
    for (Cell cell = 0; !table && cell != NO_CELL; cell = grid_next(scene.grid, cell)) {
        Vec at = {cell_column(cell), cell_row(cell)}, drift = plane_drift(at, 4);
        scene.grid->at[cell] = at.x + 9 * drift.x < 12 ? LOOK_SEA
                               : drift.y > 0.2         ? LOOK_HILLS + (int)(5 * drift.x + 5)
                                                       : LOOK_OPEN;
    }
    for (int i = 0; i < 40; i++) {
        int x = 22 + random_below(&random, 40), y = 2 + random_below(&random, 60);
        const char *name = arena_format(arena, "Place %d", i);
        if (table)
            vector_add(arena, &scene.areas,
                       (SceneArea){name, i % LOOKS, {point_at(x * 30, y * 30), 200, 150, (int8_t)(i % 5 == 0)}});
        else
            vector_add(arena, &scene.sites, (SceneSite){name, SITE_TOWN, spot_of(cell_at(x, y))});
    }
    for (int i = 0; i < SIDES * MOST_UNITS; i++)
        enlist(&scene, spot_of(table ? point_at(700 + i % 10 * 60, 700 + i / 10 * 60)
                                     : cell_at(28 + random_below(&random, 8), 28 + random_below(&random, 8))));
    for (int i = 0; i < 2 && !table; i++)
        add_river(&scene, i ? "Styx" : "Lethe", 25 + 20 * i);
    return scene;
}

TEST(the_largest_boards_and_armies_are_drawn_within_bounds)
{
    for (int i = 0; i < 3 * STYLES; i++) {
        Arena arena = {0};
        Scene scene = largest(&arena, BOARD_HEXES + i / STYLES, i % STYLES);
        SvgBoard board = svg_board(&arena, &scene);
        SvgFile file = svg_file(&arena, &scene, "The largest", "");
        keep(&arena, "largest", &scene, file.text);
        check(strlen(board.ground) < GROUND_BUDGET, "ground %d takes %zu bytes", i, strlen(board.ground));
        check_board_xml(&arena, &board);
        check_labels_are_clear("largest", &scene, file.placed);
        check_pieces_are_shown("largest", &scene, &board);
        assert_string_equal(file.text, svg_file(&arena, &scene, "The largest", "").text);
        arena_free(&arena);
    }
}

TEST(the_smallest_boards_are_drawn)
{
    for (int i = 0; i < 3 * 2 * LOOKS; i++) {
        Arena arena = {0};
        Scene scene = blank(&arena, BOARD_HEXES + i % 3, i / 3 % 2, 1, 1);
        if (scene.grid)
            scene.grid->at[0] = i / 6;
        else
            vector_add(&arena, &scene.areas, (SceneArea){"Speck", i / 6, {point_at(5, 5), INCH, INCH}});
        enlist(&scene, spot_of(0));
        SvgBoard board = svg_board(&arena, &scene);
        check_board_xml(&arena, &board);
        check_labels_are_clear("smallest", &scene, svg_file(&arena, &scene, "", "").placed);
        arena_free(&arena);
    }
}

TEST(counters_that_share_a_town_hide_neither_each_other_nor_its_name)
{
    Arena arena = {0};
    for (BoardKind kind = BOARD_HEXES; kind <= BOARD_SQUARES; kind++) {
        Scene scene = blank(&arena, kind, STYLE_ANTIQUE, 5, 5);
        Spot spot = spot_of(cell_at(2, 2));
        vector_add(&arena, &scene.sites, (SceneSite){"Abbeville", SITE_TOWN, spot});
        while (scene.pieces.count < 7) {
            enlist(&scene, spot);
            Placings placed = svg_board(&arena, &scene).placed;
            check_labels_are_clear("stack", &scene, placed);
            check_places_are_named("stack", &scene, placed);
            for (int i = 0; i < placed.count; i++)
                for (int j = 0; j < i && placed.at[i].kind == PLACED_PIECE; j++)
                    assert_false(placed.at[j].kind == PLACED_PIECE &&
                                 rect_overlaps(rect_grown(placed.at[i].rect, -0.01), placed.at[j].rect));
        }
    }
    arena_free(&arena);
}

TEST(hexes_that_the_rules_call_neighbours_share_two_corners)
{
    Arena arena = {0};
    Scene scene = blank(&arena, BOARD_HEXES, STYLE_ANTIQUE, 5, 5);
    for (int i = 0; i < 2 * HEX_SIDES; i++) {
        Hex hex = cell_at(1 + i / HEX_SIDES, 2);
        int side = i % HEX_SIDES;
        Vec own[SVG_MOST_CORNERS], other[SVG_MOST_CORNERS];
        assert_int_equal(svg_cell_outline(&scene, hex, own), 6);
        svg_cell_outline(&scene, hex_across(scene.grid, hex, side), other);
        assert_true(vec_distance(own[side], other[(side + 4) % 6]) == 0);
        assert_true(vec_distance(own[(side + 1) % 6], other[(side + 3) % 6]) == 0);
    }
    scene = blank(&arena, BOARD_TABLE, STYLE_ANTIQUE, 72, 48);
    Vec at = svg_spot(&scene, spot_of(point_at(24 * INCH, 125)));
    assert_true(at.x == 24 * SVG_UNITS_PER_INCH && at.y == 12.5 * SVG_UNITS_PER_INCH);
    arena_free(&arena);
}

TEST(a_sea_table_shows_the_wind_and_where_each_ship_will_drift)
{
    static const int16_t ranges[] = {50, 100};
    for (Style style = STYLE_ANTIQUE; style < STYLES; style++) {
        Arena arena = {0};
        Scene scene = blank(&arena, BOARD_TABLE, style, 36, 24);
        scene.at_sea = true;
        for (int i = 0; i < 8; i++) {
            Offset at = {100 + i / 2 * 70, 90 + i % 2 * 25 + i / 2 % 2 * 60};
            SceneShip ship = {1 + i / 2, i > 1, ranges, 2, 45, offset_step(at, 90, i > 1 ? 60 : 0), i == 7, i ? 0 : 2};
            vector_add(&arena, &scene.pieces,
                       (ScenePiece){i + 1, i % 2, spot_of(point_near(at)), "Ship", arena_format(&arena, "N%d", i),
                                    "galleon", .strength = 4 - i / 2, .full_strength = 4,
                                    .markers = i > 2 ? 1U << (MARKER_ABLAZE + i - 3) : 0, .active = i == 2,
                                    .facing = 90, .width = 14, .depth = 36,
                                    .ship = arena_copy(&arena, &ship, sizeof ship)});
        }
        SvgBoard before = svg_board(&arena, &scene);
        scene.wind = 225;
        SvgBoard board = svg_board(&arena, &scene);
        keep(&arena, "sea", &scene, svg_file(&arena, &scene, "At sea", "").text);
        assert_string_equal(board.ground, before.ground);
        assert_contains(board.layer, "data-wind=\"225\"");
        assert_int_equal(count_of(board.layer, "data-drift"), 6);
        check_board_xml(&arena, &board);
        check_labels_are_clear("sea", &scene, board.placed);
        check_pieces_are_shown("sea", &scene, &board);
        arena_free(&arena);
    }
}

TEST(turned_rectangles_overlap_only_where_they_really_do)
{
    Rect bar = {{0, 0}, 100, 10, 45};
    assert_true(rect_overlaps(bar, (Rect){{30, 30}, 10, 10}));
    assert_false(rect_overlaps(bar, (Rect){{30, -30}, 10, 10}));
    assert_false(rect_overlaps(bar, (Rect){{45, 45}, 10, 10}));
    assert_true(rect_overlaps(bar, (Rect){{0, 0}, 100, 10, -45}));
}

TEST(text_is_measured_by_its_letters_and_wrapped_to_fit_a_broader_font)
{
    Arena arena = {0};
    Type type = {FACE_ROMAN, 100};
    assert_true(type_width(type, "WWW") > 2 * type_width(type, "iii"));
    /* In DejaVu Serif, "n" is 1319 units of 2048. */
    assert_true(fabs(type_width(type, "n") - 64.4) < 0.2);
    Strings lines = type_wrap(&arena, type, "nn nn nnnnnnn", 330);
    assert_int_equal(lines.count, 3);
    assert_string_equal(lines.at[0], "nn nn");
    assert_string_equal(lines.at[1], "nnnnn");
    assert_string_equal(type_fit(&arena, type, "nnnnnnn", 330), "nnn…");
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_play_labels_are_all_there_and_clear_and_the_ground_never_changes),
        cmocka_unit_test(every_look_icon_and_marker_is_drawn_on_every_board_in_every_style),
        cmocka_unit_test(a_battle_is_drawn_on_hexes_and_squares_in_every_style),
        cmocka_unit_test(in_every_style_the_sides_differ_without_colour_and_share_no_ranks_with_another_style),
        cmocka_unit_test(a_kept_ground_is_drawn_again_for_any_change_that_shows),
        cmocka_unit_test(fragments_suit_a_strict_content_policy),
        cmocka_unit_test(the_players_text_stays_text),
        cmocka_unit_test(the_largest_boards_and_armies_are_drawn_within_bounds),
        cmocka_unit_test(the_smallest_boards_are_drawn),
        cmocka_unit_test(counters_that_share_a_town_hide_neither_each_other_nor_its_name),
        cmocka_unit_test(hexes_that_the_rules_call_neighbours_share_two_corners),
        cmocka_unit_test(a_sea_table_shows_the_wind_and_where_each_ship_will_drift),
        cmocka_unit_test(turned_rectangles_overlap_only_where_they_really_do),
        cmocka_unit_test(text_is_measured_by_its_letters_and_wrapped_to_fit_a_broader_font),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
