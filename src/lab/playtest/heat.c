#include "lab/playtest/heat.h"

#include "players/trial_dice.h"

static int patches_in(int length)
{
    return clamp((length + HEAT_PATCH - 1) / HEAT_PATCH, 1, HEAT_MOST);
}

static int columns_of(const Scene *scene)
{
    return scene->board == BOARD_TABLE ? patches_in(scene->table_width) : scene->grid->columns;
}

static int rows_of(const Scene *scene)
{
    return scene->board == BOARD_TABLE ? patches_in(scene->table_depth) : scene->grid->rows;
}

Spot heat_spot(BoardKind board, int column, int row)
{
    return spot_of(board == BOARD_TABLE
                       ? point_at(column * HEAT_PATCH + HEAT_PATCH / 2, row * HEAT_PATCH + HEAT_PATCH / 2)
                       : cell_at(column, row));
}

const SceneArea *heat_area_at(const Scene *scene, Spot spot)
{
    for (int i = scene->areas.count - 1; i >= 0; i--)
        if (area_contains(&scene->areas.at[i].area, point_offset(spot_position(spot))))
            return &scene->areas.at[i];
    return NULL;
}

static Look look_at(const Scene *scene, Spot spot)
{
    if (scene->board != BOARD_TABLE)
        return scene->grid->at[spot_position(spot)];
    const SceneArea *area = heat_area_at(scene, spot);
    return area ? area->look : scene->at_sea ? LOOK_SEA : LOOK_OPEN;
}

static void note_board(Heat *heat, uint64_t digest)
{
    heat->diced |= heat->digest && digest && heat->digest != digest;
    heat->digest = heat->digest ? heat->digest : digest;
}

void heat_survey(Heat *heat, const Scene *scene, HeatBoard *board)
{
    board->board = scene->board;
    if (scene->board == BOARD_NONE)
        return;
    board->columns = columns_of(scene);
    board->rows = rows_of(scene);
    uint64_t digest = 0;
    for (int patch = 0; patch < board->columns * board->rows; patch++) {
        Look look = look_at(scene, heat_spot(scene->board, patch / board->rows, patch % board->rows));
        board->looks[patch] = (uint8_t)look;
        heat->patches_of[look]++;
        digest = digest_with(digest, look);
    }
    for (int i = 0; i < scene->sites.count; i++)
        if (scene->sites.at[i].objective)
            digest = digest_with(digest, (uint64_t)scene->sites.at[i].spot);
    note_board(heat, digest | 1);
}

void heat_strike(Heat *heat, const HeatBoard *board, Spot spot)
{
    if (board->board == BOARD_NONE)
        return;
    int position = spot_position(spot);
    bool table = board->board == BOARD_TABLE;
    int column = table ? point_offset(position).x / HEAT_PATCH : cell_column((Cell)position);
    int row = table ? point_offset(position).y / HEAT_PATCH : cell_row((Cell)position);
    column = clamp(column, 0, board->columns - 1);
    row = clamp(row, 0, board->rows - 1);
    heat->total++;
    heat->blows[column][row]++;
    heat->blows_on[board->looks[column * board->rows + row]]++;
}

void heat_add(Heat *sum, const Heat *more)
{
    sum->total += more->total;
    for (int column = 0; column < HEAT_MOST; column++)
        for (int row = 0; row < HEAT_MOST; row++)
            sum->blows[column][row] += more->blows[column][row];
    for (Look look = 0; look < LOOKS; look++) {
        sum->blows_on[look] += more->blows_on[look];
        sum->patches_of[look] += more->patches_of[look];
    }
    sum->diced |= more->diced;
    note_board(sum, more->digest);
}

/* Round shares, each about twice the one before, of which the hottest is not merely grazed by the peak. */
static void choose_floors(SceneHeat *shown, int peak)
{
    static const int round[] = {10,   20,    50,    100,   200,    500,    1000,  2000,
                                5000, 10000, 20000, 50000, 100000, 200000, 500000};
    int top = COUNT_OF(round) - 1;
    while (top >= HEAT_BANDS && round[top] > peak - peak / 8)
        top--;
    for (int band = 0; band < HEAT_BANDS; band++)
        shown->floors[band] = round[top - (HEAT_BANDS - 1) + band];
}

static void clear_board(Scene *scene)
{
    if (scene->grid) {
        Grid open = {scene->grid->columns, scene->grid->rows};
        scene->grid = arena_copy(scene->arena, &open, sizeof open);
    }
    scene->areas.count = scene->rivers.count = scene->crossings.count = 0;
    scene->sites.count = scene->works.count = scene->pieces.count = 0;
}

void heat_show(const Heat *heat, Scene *scene)
{
    if (scene->board == BOARD_NONE || heat->total == 0)
        return;
    if (heat->diced)
        clear_board(scene);
    SceneHeat shown = {columns_of(scene), rows_of(scene)};
    int count = shown.columns * shown.rows, peak = 0;
    int *shares = arena_alloc(scene->arena, (size_t)count * sizeof *shares);
    for (int patch = 0; patch < count; patch++) {
        int64_t blows = heat->blows[patch / shown.rows][patch % shown.rows];
        shares[patch] = (int)((double)blows * HEAT_WHOLE / (double)heat->total);
        peak = greater(peak, shares[patch]);
    }
    shown.shares = shares;
    choose_floors(&shown, peak);
    scene->heat = arena_copy(scene->arena, &shown, sizeof shown);
}
