/* How the sides have moved: an army as a whole, and a few forces or ships one by one. */
#include "report/episode.h"

#include <math.h>
#include <string.h>

enum { MOST_TOLD_SINGLY = 5, MOST_STOPS = 3 };

typedef enum { MANNER_NONE, MANNER_ADVANCE, MANNER_WITHDRAWAL, MANNER_SHIFT } Manner;

/* Those of a side that have got somewhere and are still on the board, the farthest first. */
typedef VECTOR(const March *) Movers;

static double length_of(const Scene *scene, const March *march)
{
    return naming_distance(scene, march->from, march->to);
}

static Movers movers_of(Episode *episode, const Scene *scene, int side)
{
    Movers movers = {0};
    EACH (const March, march, episode->marches) {
        const ScenePiece *piece = scene_piece_numbered(scene, march->who.piece);
        if (march->who.side != side || !piece || length_of(scene, march) < 0.5)
            continue;
        vector_add(&episode->arena, &movers, march);
        int at = movers.count - 1;
        for (; at > 0 && length_of(scene, movers.at[at - 1]) < length_of(scene, march); at--)
            movers.at[at] = movers.at[at - 1];
        movers.at[at] = march;
    }
    return movers;
}

static double distance_to_enemy(const Scene *scene, Spot spot, int side)
{
    double nearest = INFINITY;
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->side != side && piece->spot)
            nearest = fmin(nearest, naming_distance(scene, spot, piece->spot));
    return isinf(nearest) ? 0 : nearest;
}

static const char *one_march(Arena *arena, const Snapshot *now, const March *march, int order)
{
    const Scene *scene = &now->scene;
    const ScenePiece *piece = scene_piece_numbered(scene, march->who.piece);
    Who who = naming_piece(arena, now, piece);
    Text text = text_new(arena);
    const char *verb = piece->ship ? "sailed" : order == 0 ? "marched" : "moved";
    text_format(&text, "%s %s %s",
                order == 0     ? who.full
                : who.nameless ? "another"
                               : who.brief,
                verb, naming_bearing(scene, march->from, march->to));
    Whereabouts end = naming_place(arena, scene, march->to);
    Strings stops = {0};
    for (int i = greater(march->through.count - MOST_STOPS, 0); i < march->through.count; i++)
        if (!end.name || !name_matches(end.name, march->through.at[i]))
            vector_add(arena, &stops, march->through.at[i]);
    if (stops.count > 0 && order == 0)
        text_format(&text, " by way of %s", text_listed(arena, stops, " and "));
    if (*end.to && (end.name || order == 0))
        text_format(&text, " %s", end.to);
    return text.data;
}

static const char *singly(Arena *arena, const Snapshot *now, Movers movers)
{
    const char *first = one_march(arena, now, movers.at[0], 0);
    if (movers.count == 1)
        return first;
    return arena_format(arena, "%s, while %s", first, one_march(arena, now, movers.at[1], 1));
}

static const char *as_a_body(Arena *arena, const Snapshot *now, Movers movers, int side, int pieces, Voice *voice)
{
    static const char *const verbs[][2] = {[MANNER_ADVANCE] = {"advanced", "pressed on"},
                                           [MANNER_WITHDRAWAL] = {"gave ground", "drew back further"},
                                           [MANNER_SHIFT] = {"shifted ground", NULL}};
    const Scene *scene = &now->scene;
    double gained = 0, best = 0;
    const March *foremost = NULL;
    for (int i = 0; i < movers.count; i++) {
        const March *march = movers.at[i];
        double gain = distance_to_enemy(scene, march->from, side) - distance_to_enemy(scene, march->to, side);
        gained += gain / movers.count;
        Whereabouts end = naming_place(arena, scene, march->to);
        bool new_ground = *end.to && !name_matches(end.to, naming_place(arena, scene, march->from).to);
        if (new_ground && gain > best) {
            best = gain;
            foremost = march;
        }
    }
    Manner manner = gained > 0.3 ? MANNER_ADVANCE : gained < -0.3 ? MANNER_WITHDRAWAL : MANNER_SHIFT;
    bool again = voice->manner[side] == (int)manner, general = movers.count * 3 >= pieces;
    /* Once the fighting has begun, a few units' moves are left to the map. */
    if (!verbs[manner][again] || (voice->blooded && (again || !general || manner == MANNER_SHIFT)))
        return NULL;
    voice->manner[side] = manner;
    const char *army = naming_side(arena, now, side);
    const char *clause =
        general ? arena_format(arena, "%s %s", army, verbs[manner][again])
                : arena_format(arena, "part of %s army %s", naming_owner(arena, now, side), verbs[manner][again]);
    if (!foremost || manner != MANNER_ADVANCE)
        return clause;
    return arena_format(arena, "%s, with %s leading the way %s", clause, foremost->who.brief,
                        naming_place(arena, scene, foremost->to).to);
}

static bool is_bare_advance(Arena *arena, const Snapshot *now, int side, const char *clause)
{
    return strcmp(clause, arena_format(arena, "%s advanced", naming_side(arena, now, side))) == 0;
}

Strings episode_marches(Episode *episode, Voice *voice, const Snapshot *now)
{
    Arena *arena = &episode->arena;
    Strings clauses = {0};
    int first = episode->marches.count ? episode->marches.at[0].who.side : 0;
    for (int i = 0; i < SIDES; i++) {
        int side = i ? other_side(first) : first, pieces = 0;
        EACH (const ScenePiece, piece, now->scene.pieces)
            pieces += piece->side == side && piece->spot;
        Movers movers = movers_of(episode, &now->scene, side);
        bool few = now->rules->campaign || (pieces <= MOST_TOLD_SINGLY && !voice->blooded);
        const char *clause = movers.count == 0 ? NULL
                             : few             ? singly(arena, now, movers)
                                               : as_a_body(arena, now, movers, side, pieces, voice);
        if (clause)
            vector_add(arena, &clauses, clause);
    }
    if (clauses.count == SIDES && is_bare_advance(arena, now, first, clauses.at[0]) &&
        is_bare_advance(arena, now, other_side(first), clauses.at[1])) {
        clauses.at[0] = "both sides advanced";
        clauses.count = 1;
    }
    return clauses;
}
