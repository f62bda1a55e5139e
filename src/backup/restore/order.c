/* Whatever gains a step becomes the game that was played last, so old games from a backup would push yesterday's off
 * Home. The two lists are merged instead, and each keeps its own order. */
#include "backup/restore/restore.h"
#include "store/rows.h"

enum { GAMES_A_TRANSACTION = 200 };

typedef struct {
    GameId game;
    const char *time; /* the latest of its own and of those before it, since an import or a clock may be out of turn */
} Placing;

typedef VECTOR(Placing) Placings;

static const char *later_of(const char *one, const char *other)
{
    return strcmp(one, other) > 0 ? one : other;
}

/* From the first of the others that must go after one that has moved. */
static Placings merged(Arena *arena, Placings moved, Placings others)
{
    Placings order = {0};
    int next = 0;
    EACH (const Placing, other, others) {
        for (; next < moved.count && strcmp(moved.at[next].time, other->time) < 0; next++)
            if (order.count > 0)
                vector_add(arena, &order, moved.at[next]);
        if (next > 0)
            vector_add(arena, &order, *other);
    }
    for (; order.count > 0 && next < moved.count; next++)
        vector_add(arena, &order, moved.at[next]);
    return order;
}

static bool put_last(Store *store, Placings order, Error *error)
{
    bool going = true;
    for (int first = 0; going && first < order.count; first += GAMES_A_TRANSACTION) {
        if (!store_begin(store, error))
            return false;
        for (int i = first; going && i < lesser(order.count, first + GAMES_A_TRANSACTION); i++)
            going = survey_put_last(store, order.at[i].game, error);
        going = store_end(store, going, error);
    }
    return going;
}

bool restore_order(Restore *restore, Error *error)
{
    Arena *arena = restore->arena;
    Placings moved = {0}, others = {0};
    json_t *has_moved = json_object();
    const char *time = "";
    EACH (const GameThere, game, restore->games) {
        time = later_of(time, game->played);
        if (!game->moved)
            continue;
        vector_add(arena, &moved, (Placing){game->id, time});
        json_object_set_new(has_moved, arena_format(arena, "%lld", (long long)game->id), json_true());
    }
    json_t *games = moved.count > 0 ? survey_order_with_times(restore->store, error) : json_array();
    time = "";
    EACH_ROW (row, games) {
        GameId game = json_integer_value(json_object_get(row, "game"));
        if (json_object_get(has_moved, arena_format(arena, "%lld", (long long)game)))
            continue;
        time = later_of(time, text_in(row, "at"));
        vector_add(arena, &others, (Placing){game, time});
    }
    bool done = games && put_last(restore->store, merged(arena, moved, others), error);
    json_decref(games);
    json_decref(has_moved);
    return done;
}
