#include "wargame/landscape.h"

#include "wargame/route.h"

/* An event's detail. As a cue, it has no squares yet. */
typedef struct {
    const Staging *staging;
    const TerrainKind *ground;
    bool river;
    LIST(Square, MOST_PATCH_SIZE) squares; /* of a patch, or a river's crossings */
} Laid;

static void lay(const Staging *staging, Square square, int kind)
{
    staging->field->map.at[square] = staging->terrain->symbols[kind];
}

/* A river leaves alone any square that a scenario has put a unit in. */
static void lay_water(const Staging *staging, Square square)
{
    if (!troops_at(staging->troops, square))
        lay(staging, square, staging->plan->river);
}

/* So that a crossing leads somewhere. */
static void clear_banks(const Staging *staging, Square crossing)
{
    for (Square bank = crossing - 1; bank <= crossing + 1; bank += 2)
        if (terrain_bars_some(terrain_at(staging->terrain, &staging->field->map, bank)))
            lay(staging, bank, staging->plan->open);
}

/* It keeps to the two middle rows, and changes from one to the other at its bend. Each crossing has its own stretch. */
static void dice_river(const Staging *staging, Dice *dice, Laid *laid)
{
    const Grid *map = &staging->field->map;
    const TablePlan *plan = staging->plan;
    int upper = map->rows / 2 - 1 + staging->river_shift, count = lesser(staging->field->crossings, map->columns / 2);
    int first = dice_pick(dice, NO_SIDE, "river", 2);
    int bend = dice_pick(dice, NO_SIDE, "bend", map->columns);
    /* A bend at either end is off the table. */
    if (bend == 0 || bend == map->columns - 1)
        bend = map->columns;
    for (int column = 0; column < map->columns; column++) {
        if (column <= bend)
            lay_water(staging, cell_at(column, upper + first));
        if (column >= bend)
            lay_water(staging, cell_at(column, upper + !first));
    }
    for (int i = 0; i < count; i++) {
        int west = i * map->columns / count, east = (i + 1) * map->columns / count;
        bool bends = bend >= west && bend < east;
        int column = west + dice_pick(dice, NO_SIDE, "crossing", east - west - bends);
        column += bends && column >= bend;
        Square square = cell_at(column, upper + (column < bend ? first : !first));
        lay(staging, square, plan->crossings.at[lesser(i, plan->crossings.count - 1)]);
        clear_banks(staging, square);
        laid->squares.at[laid->squares.count++] = square;
    }
    staging->field->crossings = 0;
}

/* Ground that bars anybody keeps out of the armies' lines, and cuts no square off. */
static bool has_room(const Staging *staging, const TerrainKind *ground, Square square)
{
    const Grid *map = &staging->field->map;
    if (square == NO_CELL || map->at[square] != staging->terrain->symbols[staging->plan->open])
        return false;
    if (!terrain_bars_some(ground))
        return true;
    if (lesser(cell_row(square), map->rows - 1 - cell_row(square)) < BATTLEFIELD_LINES ||
        troops_at(staging->troops, square))
        return false;
    Obstacles obstacles;
    terrain_obstacles(staging->terrain, map, &obstacles);
    square_set_join(&obstacles.impassable, &obstacles.restricted, map);
    int spread = route_spread(map, &obstacles);
    square_set_add(&obstacles.impassable, square);
    return route_spread(map, &obstacles) >= spread - 1;
}

static Square nearest_room(const Staging *staging, const TerrainKind *ground, Square wanted)
{
    const Grid *map = &staging->field->map;
    for (int distance = 0; distance < map->columns + map->rows; distance++) {
        for (int across = -distance; across <= distance; across++) {
            for (int way = -1; way <= 1; way += 2) {
                int column = cell_column(wanted) + across, row = cell_row(wanted) + way * (distance - abs(across));
                if (grid_contains(map, column, row) && has_room(staging, ground, cell_at(column, row)))
                    return cell_at(column, row);
            }
        }
    }
    return NO_CELL;
}

/* From its newest square that has room beside it, turning as it goes so that a large patch is compact. */
static Square next_square(const Staging *staging, const Laid *laid, int way)
{
    for (int i = laid->squares.count - 1; i >= 0; i--) {
        for (int turn = 0; turn < COMPASS_POINTS; turn++) {
            Square next = square_across(&staging->field->map, laid->squares.at[i], (way + i + turn) % COMPASS_POINTS);
            if (has_room(staging, laid->ground, next))
                return next;
        }
    }
    return NO_CELL;
}

static void dice_patch(const Staging *staging, Dice *dice, Laid *laid)
{
    Battlefield *field = staging->field;
    BattleFeature feature = field->features.at[0];
    int column = dice_pick(dice, NO_SIDE, "column", field->map.columns);
    int row = dice_pick(dice, NO_SIDE, "row", field->map.rows);
    int way = feature.size > 1 ? dice_pick(dice, NO_SIDE, "direction", COMPASS_POINTS) : 0;
    for (Square square = nearest_room(staging, laid->ground, cell_at(column, row)); square != NO_CELL;) {
        lay(staging, square, feature.ground);
        laid->squares.at[laid->squares.count++] = square;
        square = laid->squares.count < feature.size ? next_square(staging, laid, way) : NO_CELL;
    }
    if (--field->features.at[0].count == 0)
        items_remove(ITEMS(field->features), field->features.at);
}

void landscape_dice(const Staging *staging, int rule, Dice *dice, Log *log)
{
    bool river = staging->field->crossings > 0;
    Laid laid = {staging,
                 terrain_kind(staging->terrain, river ? staging->plan->river : staging->field->features.at[0].ground),
                 river};
    log_cue(log, rule, NO_SIDE, .detail = &laid);
    (river ? dice_river : dice_patch)(staging, dice, &laid);
    log_event(log, rule, NO_SIDE, .place = laid.squares.count ? spot_of(laid.squares.at[0]) : 0, .success = true,
              .detail = &laid);
}

void landscape_tell(const Telling *tell)
{
    const Laid *laid = tell->event->detail;
    const char *name = laid->ground->name.text;
    if (!tell->event->success) {
        text_format(tell->text, "Placing the %s", name);
        return;
    }
    text_format(tell->text,
                laid->river           ? "The %s runs from west to east. It is crossed by the "
                : laid->squares.count ? "The dice put %s at "
                                      : "There is no room for more %s",
                name);
    for (int i = 0; i < laid->squares.count; i++) {
        Square square = laid->squares.at[i];
        text_separate(tell->text, i, laid->squares.count, " and ");
        if (laid->river)
            text_format(tell->text, "%s at ",
                        terrain_at(laid->staging->terrain, &laid->staging->field->map, square)->name.text);
        text_format(tell->text, "%04d", cell_number(square));
    }
    text_add(tell->text, ".");
    for (int i = 0; i < tell->throw_count; i++)
        text_format(tell->row, "%s%s %s", i ? ", " : "", tell->throws[i].label,
                    thrown_text(tell->arena, &tell->throws[i]));
}

static void write_dicing(const SquareGame *game, bool patches, bool river, Sheet *sheet)
{
    const TablePlan *plan = &game->table;
    if (patches)
        sheet_paragraph(sheet, "Dice a column, a row and a direction for each patch, and use the nearest %s %s.",
                        terrain_kind(&game->ground, plan->open)->name.text,
                        tiling_cell_noun(game->ground.tiling, true));
    Text crossings = text_new(sheet->arena);
    for (int i = 0; i < plan->crossings.count; i++)
        text_format(&crossings, "%s%s", i ? ", " : "", terrain_kind(&game->ground, plan->crossings.at[i])->name.text);
    if (river)
        sheet_paragraph(sheet,
                        "A %s runs from west to east along the two middle rows. Dice for each crossing within its own "
                        "stretch: %s.",
                        terrain_kind(&game->ground, plan->river)->name.text, crossings.data);
}

static void write_own_table(const Settings *settings, const char *features, Sheet *sheet)
{
    const SquareGame *game = squares_game(settings);
    const Battlefield *field = &game->field;
    Text text = text_new(sheet->arena);
    text_format(&text, "It is %s. The %s defend",
                battlefield_size_text(sheet->arena, &field->map, &game->table, game->ground.tiling),
                army_name(settings, field->defender));
    if (field->edge != EDGE_TO_CHOOSE)
        text_format(&text, " the %s edge", battlefield_edges[field->edge]);
    text_add(&text, ".");
    for (int side = 0; side < SIDES; side++)
        if (field->defences.at[side])
            text_format(&text, " The %s have %d of %s.", army_name(settings, side), field->defences.at[side],
                        kit_of(settings)->works.words);
    if (*features)
        text_format(&text, " Add these patches, of so many squares: %s.", features);
    if (field->crossings)
        text_format(&text, " Add a river with %d crossing%s.", field->crossings, plural(field->crossings));
    sheet_add(sheet, SHEET_PARAGRAPH, text.data);
    write_dicing(game, *features, field->crossings, sheet);
}

void landscape_sheet(const Settings *settings, const Name *(*ground)(const Settings *, int), Sheet *sheet)
{
    const SquareGame *game = squares_game(settings);
    sheet_heading(sheet, "The table");
    if (armies_are_in_play(settings, sheet)) {
        write_own_table(settings,
                        battlefield_features_text(sheet->arena, game->field.features.at, game->field.features.count,
                                                  settings, ground),
                        sheet);
        return;
    }
    Grid size = {.columns = game->table.columns, .rows = game->table.rows};
    sheet_paragraph(sheet, "It is %s.", battlefield_size_text(sheet->arena, &size, &game->table, game->ground.tiling));
    write_dicing(game, true, true, sheet);
}

void landscape_undrawn(const Settings *settings, const Name *(*ground)(const Settings *, int), Arena *arena,
                       UndrawnList *list)
{
    const Battlefield *field = &squares_game(settings)->field;
    Text patches = text_new(arena);
    for (int i = 0; i < field->features.count; i++) {
        const BattleFeature *feature = &field->features.at[i];
        const Name *name = ground(settings, feature->ground);
        text_separate(&patches, i, field->features.count, " and ");
        text_format(&patches, "%d patch%s of %s", feature->count, feature->count == 1 ? "" : "es",
                    name ? name->text : "ground");
    }
    if (patches.length > 0)
        vector_add(
            arena, list,
            (Undrawn){arena_format(arena, "Dice add %s.", patches.data), "features", "[]", "Dice no terrain", true});
    if (field->crossings > 0)
        vector_add(arena, list,
                   (Undrawn){arena_format(arena, "Dice add a river, with %d crossing%s.", field->crossings,
                                          plural(field->crossings)),
                             "crossings", "0", "Dice no river", true});
    if (field->defences.at[0] > 0 || field->defences.at[1] > 0)
        vector_add(arena, list,
                   (Undrawn){arena_format(arena, "The armies put out %d and %d defences.", field->defences.at[0],
                                          field->defences.at[1]),
                             "defences", "[0, 0]", "Put out none"});
    if (field->edge == EDGE_TO_CHOOSE)
        vector_add(arena, list,
                   (Undrawn){"The defender chooses an edge of the table.", "edge", "\"north\"", "Defend the north"});
}
