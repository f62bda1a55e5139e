/* What each side's dice have shown.
 *
 * Sandtable's dice are one stream, which a take-back rewinds. So each die is known by how many came before it along its
 * own line of play, and one that is met again is the same die. Typed dice are numbered likewise, so that a throw which
 * is typed again replaces the one that was taken back. */
#include "store/rows.h"
#include "umpire/game.h"

typedef struct {
    int thrown, typed;
} Progress;

typedef struct {
    int side, die;
    bool typed;
    json_t *faces; /* by place */
} Row;

typedef struct {
    const Scenario *scenario;
    unsigned sides; /* whose secret throws count */
    Arena arena;
    Progress place;
    VECTOR(Progress) after; /* each step */
    VECTOR(Row) rows;
} Count;

static int side_of(const Scenario *scenario, const json_t *thrown)
{
    const char *id = json_string_value(json_object_get(thrown, "side"));
    for (int side = 0; id && side < SIDES; side++)
        if (name_matches(id, scenario_side(scenario, side).id))
            return side;
    return NO_SIDE;
}

static bool row_precedes(const Row *a, const Row *b)
{
    return ranks_before((int[]){a->side == NO_SIDE, a->side, a->die, a->typed},
                        (int[]){b->side == NO_SIDE, b->side, b->die, b->typed}, 4);
}

/* The rows are kept in order. */
static Row *row_like(Count *count, Row wanted)
{
    int at = 0;
    while (at < count->rows.count && row_precedes(&count->rows.at[at], &wanted))
        at++;
    if (at == count->rows.count || row_precedes(&wanted, &count->rows.at[at])) {
        wanted.faces = json_object();
        vector_add(&count->arena, &count->rows, wanted);
        for (int i = count->rows.count - 1; i > at; i--)
            count->rows.at[i] = count->rows.at[i - 1];
        count->rows.at[at] = wanted;
    }
    return &count->rows.at[at];
}

static void count_throw(Count *count, const json_t *thrown, bool hidden)
{
    Row like = {side_of(count->scenario, thrown), whole_in(thrown, "die"),
                json_is_true(json_object_get(thrown, "typed"))};
    int *place = like.typed ? &count->place.typed : &count->place.thrown;
    /* A measurement takes nothing from the stream, and a summary shows no faces. */
    if (json_object_get(thrown, "kind")) {
        *place += clamp(whole_in(thrown, "dice"), 0, MOST_DICE);
        return;
    }
    /* A symbol that a player gives does not say which of its faces came up. */
    bool unsure = json_object_get(thrown, "symbols") && json_is_true(json_object_get(thrown, "typed"));
    bool plain = like.die >= 2 && like.die <= MOST_FACES && !json_object_get(thrown, "marks") && !unsure && !hidden;
    size_t index;
    json_t *face;
    json_array_foreach (json_object_get(thrown, "faces"), index, face) {
        ++*place;
        if (plain && json_integer_value(face) >= 1 && json_integer_value(face) <= like.die)
            json_object_set(row_like(count, like)->faces, arena_format(&count->arena, "%d", *place), face);
    }
}

static bool count_step(void *context, json_t *step, Error *error)
{
    (void)error;
    Count *count = context;
    int back_to = whole_in(step, "back_to");
    if (back_to >= 1 && back_to <= count->after.count)
        count->place = count->after.at[back_to - 1];
    const json_t *events = json_object_get(step, "events");
    EACH_ROW (event, events)
        EACH_ROW (thrown, json_object_get(event, "throws"))
            count_throw(count, thrown, format_is_secret(event, count->sides));
    vector_add(&count->arena, &count->after, count->place);
    return true;
}

static json_t *write_row(const Scenario *scenario, const Row *row)
{
    int each[MOST_FACES] = {0}, dice = (int)json_object_size(row->faces);
    double total = 0;
    const char *place;
    json_t *face;
    json_object_foreach (row->faces, place, face) {
        each[json_integer_value(face) - 1]++;
        total += json_number_value(face);
    }
    return json_pack("{s:o, s:s, s:i, s:b, s:i, s:f, s:f, s:o}", "side", format_side(scenario, row->side), "name",
                     row->side == NO_SIDE ? "Umpire" : scenario_side(scenario, row->side).name, "die", row->die,
                     "typed", row->typed, "count", dice, "mean", total / dice, "expected", (row->die + 1) / 2.0,
                     "faces", format_integers(each, row->die));
}

json_t *game_dice_thrown(const Game *game, unsigned sides, Error *error)
{
    Count count = {&game->whole, sides};
    json_t *rows =
        store_skim_steps(game->store, game->id, 1, game->now.revision, count_step, &count, error) ? json_array() : NULL;
    for (int i = 0; i < count.rows.count; i++) {
        if (rows)
            json_array_append_new(rows, write_row(&game->whole, &count.rows.at[i]));
        json_decref(count.rows.at[i].faces);
    }
    arena_free(&count.arena);
    return rows;
}
