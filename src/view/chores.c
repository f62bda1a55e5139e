#include "view/chores.h"

#include "view/whereabouts.h"

#include <string.h>

const char *const chore_names[] = {
    [CHORE_PUT] = "put",       [CHORE_REMOVE] = "remove", [CHORE_MOVE] = "move",         [CHORE_STAY] = "stay",
    [CHORE_TURN] = "turn",     [CHORE_FORM] = "form",     [CHORE_STRENGTH] = "strength", [CHORE_ASIDE] = "aside",
    [CHORE_MARKER] = "marker", [CHORE_MODEL] = "model",   [CHORE_WORK] = "work",         [CHORE_WIND] = "wind",
};

/* One piece, before and after. A piece that a scene does not have is shown here as off the table, with no strength. */
typedef struct {
    Arena *arena;
    const Guide *guide;
    const Scene *before, *after;
    const ScenePiece *was, *is;
    Journey journey;
    Chores *chores;
} Change;

static Chore *add(const Change *change, ChoreKind kind, bool held, const char *text, const char *detail)
{
    vector_add(change->arena, change->chores,
               (Chore){kind, text_capitalised(change->arena, text), detail,
                       change->was->spot ? change->was : change->is, .held = held});
    return &change->chores->at[change->chores->count - 1];
}

static const char *sentence(const Change *change, const char *words)
{
    return *words ? arena_format(change->arena, "%s.", text_capitalised(change->arena, words)) : "";
}

static const char *harm(const Change *change, int amount)
{
    return guide_harm_text(change->arena, change->guide, amount);
}

static const char *posture_of(Arena *arena, const ScenePiece *piece)
{
    bool drilled = piece->formation >= RANKS_LINE && piece->formation <= RANKS_OPEN;
    return piece->posture     ? piece->posture
           : drilled          ? arena_format(arena, "in %s", ranks_names[piece->formation])
           : piece->formation ? "deployed"
                              : "";
}

static void put_on(const Change *change)
{
    const ScenePiece *is = change->is;
    Arena *arena = change->arena;
    Text text = text_new(arena), detail = text_new(arena);
    bool back = change->was->set_aside > 0;
    text_format(&text, "Put %s %s", is->name, back ? "back" : "on");
    if (change->guide->harm && is->strength > 0 && !change->guide->harm_is_taken)
        text_format(&text, ", with %s", harm(change, is->strength));
    else if (change->guide->harm && is->strength < is->full_strength)
        text_format(&text, ", marked with %s", harm(change, is->full_strength - is->strength));
    text_add(&detail, whereabouts_piece(arena, change->after, is));
    if (is->posture || is->formation == RANKS_COLUMN || is->formation == RANKS_SQUARE)
        text_format(&detail, ", %s", posture_of(arena, is));
    add(change, CHORE_PUT, is->spot != change->journey.aim, text.data, sentence(change, detail.data))->to = is->spot;
}

static void take_off(const Change *change)
{
    const ScenePiece *was = change->was;
    Arena *arena = change->arena;
    int waiting = change->is->set_aside - was->set_aside;
    const char *detail = waiting > 0 ? arena_format(arena, "Put %s in %s.", harm(change, waiting), change->after->aside)
                         : change->after->board != BOARD_TABLE
                             ? arena_format(arena, "It is %s.", whereabouts_place(arena, change->before, was->spot))
                             : "It is gone for good.";
    add(change, CHORE_REMOVE, true, arena_format(arena, "Take %s off", was->name), detail)->from = was->spot;
}

/* A charge is not given a length, since it is measured to the enemy and not between the unit's centres. */
static const char *way_on_table(const Change *change)
{
    const ScenePiece *enemy = scene_piece_numbered(change->before, change->journey.charged);
    if (enemy)
        return arena_format(change->arena, "up to %s", enemy->name);
    Offset from = point_offset(spot_position(change->was->spot)), to = point_offset(spot_position(change->is->spot));
    return arena_format(change->arena, "%s %s", inches(offset_distance(from, to)).text,
                        bearing_name(offset_bearing(from, to)));
}

static void move(const Change *change)
{
    const ScenePiece *was = change->was, *is = change->is;
    Arena *arena = change->arena;
    const char *facing = whereabouts_facing(arena, change->after, is);
    const char *to = whereabouts_spot(arena, change->after, is->spot), *way = arena_format(arena, "to %s", to);
    Text detail = text_new(arena);
    if (change->after->board == BOARD_TABLE) {
        way = way_on_table(change);
        if (change->journey.moves > 1)
            text_format(&detail, "In %d moves, to %s", change->journey.moves, to);
        else
            text_format(&detail, "To %s", to);
    } else {
        text_format(&detail, "From %s", whereabouts_spot(arena, change->before, was->spot));
    }
    text_format(&detail, "%s%s.", *facing ? ", " : "", facing);
    /* The wind, and not its player, says how far a ship goes. */
    bool as_ordered = is->spot == change->journey.aim && !is->ship;
    const char *text =
        arena_format(arena, as_ordered && change->journey.by_hand ? "%s has moved %s" : "Move %s %s", was->name, way);
    Chore *chore = add(change, CHORE_MOVE, !as_ordered, text, detail.data);
    chore->from = was->spot;
    chore->to = is->spot;
}

static void stand(const Change *change)
{
    const ScenePiece *was = change->was, *is = change->is;
    Arena *arena = change->arena;
    const char *facing = whereabouts_facing(arena, change->after, is), *posture = posture_of(arena, is);
    bool forms = strcmp(posture, posture_of(arena, was)) != 0, held = !change->journey.ordered;
    if (is->spot != was->spot)
        move(change);
    else if (change->journey.stuck)
        add(change, CHORE_STAY, true, arena_format(arena, "%s stays where it was", is->name),
            sentence(change, whereabouts_piece(arena, change->after, is)));
    else if (is->facing != was->facing && *facing && !forms)
        add(change, CHORE_TURN, held, arena_format(arena, "Turn %s", is->name),
            arena_format(arena, "It is now %s.", facing));
    if (forms)
        add(change, CHORE_FORM, held, arena_format(arena, "Show %s %s", is->name, posture),
            is->spot == was->spot ? sentence(change, facing) : "");
}

static void count_losses(const Change *change)
{
    const ScenePiece *was = change->was, *is = change->is;
    Arena *arena = change->arena;
    int lost = was->strength - is->strength;
    const char *text, *detail;
    if (!change->guide->harm) {
        bool renamed = strcmp(was->name, is->name) != 0;
        text = renamed ? arena_format(arena, "Make %s into %s", was->name, is->name)
                       : arena_format(arena, "Change the number on %s to %d", is->name, is->strength);
        add(change, CHORE_STRENGTH, renamed, text, sentence(change, whereabouts_place(arena, change->after, is->spot)));
        return;
    }
    if (change->guide->harm_is_taken) {
        text = arena_format(arena, lost > 0 ? "Mark %s on %s" : "Take %s off %s", harm(change, abs(lost)), is->name);
        detail = arena_format(arena, "That makes %d of %d.", is->full_strength - is->strength, is->full_strength);
    } else {
        text =
            arena_format(arena, lost > 0 ? "Take %s off %s" : "Give %s back to %s", harm(change, abs(lost)), is->name);
        int waiting = is->set_aside - was->set_aside;
        detail = arena_format(arena, "%s %d.", lost > 0 ? "That leaves" : "That makes", is->strength);
        if (waiting > 0)
            detail = arena_format(arena, "Put %s in %s. %s",
                                  waiting < lost ? harm(change, waiting)
                                  : lost > 1     ? "them"
                                                 : "it",
                                  change->after->aside, detail);
    }
    add(change, CHORE_STRENGTH, true, text, detail);
}

static void put_away(const Change *change)
{
    const ScenePiece *was = change->was, *is = change->is;
    int gone = was->set_aside - is->set_aside - greater(is->strength - was->strength, 0);
    if (gone > 0)
        add(change, CHORE_ASIDE, true, arena_format(change->arena, "Put away %s of %s", harm(change, gone), is->name),
            arena_format(change->arena, "From %s, for good.", change->after->aside));
}

static void mark(const Change *change)
{
    const ScenePiece *was = change->was, *is = change->is;
    unsigned before = was->spot ? was->markers : 0;
    for (Marker marker = 0; marker < MARKERS; marker++) {
        bool is_the_leader = marker == MARKER_LEADER && is->strength == 0, has = is->markers >> marker & 1;
        if (has == (before >> marker & 1) || is_the_leader)
            continue;
        MarkerWords words = scene_marker_words(change->after, marker);
        if (words.model)
            add(change, CHORE_MODEL, true,
                arena_format(change->arena, has ? "Put %s with %s" : "Take %s from %s", words.model, is->name), "");
        else if (words.gained)
            add(change, CHORE_MARKER, words.harm,
                arena_format(change->arena, "%s %s", is->name, has ? words.gained : words.lost), "");
    }
}

static const ScenePiece *absent(Arena *arena, const ScenePiece *piece)
{
    ScenePiece gone = {piece->number, piece->side, .name = piece->name, .label = piece->label};
    return arena_copy(arena, &gone, sizeof gone);
}

static void see_to(Change change, const ScenePiece *was, const ScenePiece *is, const Journeys *journeys)
{
    change.was = was = was ? was : absent(change.arena, is);
    change.is = is = is ? is : absent(change.arena, was);
    EACH (const Journey, journey, *journeys)
        if (journey->piece == is->number)
            change.journey = *journey;
    if (was->spot && is->spot) {
        stand(&change);
        if (was->strength != is->strength)
            count_losses(&change);
    } else if (was->spot || is->spot) {
        (is->spot ? put_on : take_off)(&change);
    }
    put_away(&change);
    if (is->spot)
        mark(&change);
}

/* Those of `scene` that `other` lacks. */
static void see_to_works(Arena *arena, const Scene *scene, const Scene *other, bool built, Chores *chores)
{
    EACH (const SceneWork, work, scene->works) {
        bool in_both = false;
        EACH (const SceneWork, same, other->works)
            in_both |= same->kind == work->kind && same->spot == work->spot;
        if (!in_both)
            vector_add(arena, chores,
                       (Chore){CHORE_WORK,
                               arena_format(arena, built ? "Put %s in %s" : "Take the %s from %s",
                                            work_names[work->kind], whereabouts_spot(arena, scene, work->spot)),
                               built ? arena_format(arena, "Along its %s side.", bearing_name(work->facing)) : "",
                               .held = true});
    }
}

static bool has_moved(const Journeys *journeys, int piece)
{
    EACH (const Journey, journey, *journeys)
        if (journey->piece == piece)
            return true;
    return false;
}

/* Pieces that the log has moved come first, in its order, so that each finds its place empty. */
Chores chores_between(const Guide *guide, const Scene *before, const Scene *after, const Journeys *journeys)
{
    Arena *arena = after->arena;
    Chores chores = {0};
    Change change = {arena, guide, before, after, .chores = &chores};
    EACH (const Journey, journey, *journeys) {
        const ScenePiece *was = scene_piece_numbered(before, journey->piece);
        const ScenePiece *is = scene_piece_numbered(after, journey->piece);
        if (was || is)
            see_to(change, was, is, journeys);
    }
    EACH (const ScenePiece, was, before->pieces)
        if (!has_moved(journeys, was->number))
            see_to(change, was, scene_piece_numbered(after, was->number), journeys);
    EACH (const ScenePiece, is, after->pieces)
        if (!has_moved(journeys, is->number) && !scene_piece_numbered(before, is->number))
            see_to(change, NULL, is, journeys);
    see_to_works(arena, before, after, false, &chores);
    see_to_works(arena, after, before, true, &chores);
    if (after->at_sea && after->wind != before->wind)
        vector_add(
            arena, &chores,
            (Chore){CHORE_WIND, arena_format(arena, "The wind is now from the %s", bearing_sea_name(after->wind)), ""});
    return chores;
}

int chores_count_pieces(const Chores *chores)
{
    int count = 0;
    for (int i = 0; i < chores->count; i++)
        count += chores->at[i].kind != CHORE_MARKER &&
                 (i == 0 || !chores->at[i].piece || chores->at[i].piece != chores->at[i - 1].piece);
    return count;
}

bool chores_are_held(const Chores *chores)
{
    EACH (const Chore, chore, *chores)
        if (chore->held)
            return true;
    return false;
}
