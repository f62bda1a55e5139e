#include "umpire/upshot.h"

static const Event *first_blow(const Narrator *narrator)
{
    EACH (const Told, told, narrator->told)
        if (told->rule->blow && told->event.piece && told->event.target)
            return &told->event;
    return NULL;
}

/* By its name, with its tag if another piece has that name too. */
static const char *called(const Scene *scene, const ScenePiece *piece)
{
    EACH (const ScenePiece, other, scene->pieces)
        if (other != piece && name_matches(other->name, piece->name))
            return arena_format(scene->arena, "%s (%s)", piece->name, piece->label);
    return piece->name;
}

static Strings fate_of(const Guide *guide, const Scene *after, const ScenePiece *was, bool attacked)
{
    Arena *arena = after->arena;
    const ScenePiece *is = scene_piece_numbered(after, was->number);
    Strings fate = {0};
    if (!is || !is->spot) {
        vector_add(arena, &fate,
                   is && is->set_aside ? arena_format(arena, "is driven off to %s", after->aside) : "is lost");
        return fate;
    }
    if (is->strength < was->strength)
        vector_add(arena, &fate,
                   arena_format(arena, "%s %s", guide->harm_is_taken ? "takes" : "loses",
                                guide_harm_text(arena, guide, was->strength - is->strength)));
    if (attacked && is->spot != was->spot)
        vector_add(arena, &fate, "falls back");
    for (Marker marker = 0; marker < MARKERS; marker++)
        if (marker_words[marker].harm && (is->markers & ~was->markers) >> marker & 1)
            vector_add(arena, &fate, scene_marker_words(after, marker).gained);
    return fate;
}

static void add_fate(Text *text, const Guide *guide, const Scene *before, const Scene *after, const ScenePiece *was,
                     bool attacked)
{
    const ScenePiece *is = scene_piece_numbered(after, was->number);
    bool hidden = was->veil == VEIL_HIDDEN || was->veil == VEIL_AMBUSH;
    bool in_view = hidden ? !is || is->veil == VEIL_NONE : was->spot && !veil_is_blind(was->veil);
    /* Where a unit stood before it came to light is not known here, so it is not said to fall back. */
    Strings fate = in_view ? fate_of(guide, after, was, attacked && !hidden) : (Strings){0};
    if (fate.count > 0)
        text_format(text, "%s%s %s.", text->length ? " " : "", text_capitalised(text->arena, called(before, was)),
                    text_listed(text->arena, fate, " and "));
}

const char *upshot_of(const Narrator *narrator, const State *before, Arena *arena)
{
    const Guide *guide = rule_set_guide(narrator->rules);
    if (!guide->harm || narrator->tape->played == 0)
        return NULL;
    Scene was = rule_set_pieces(narrator->rules, narrator->settings, before, arena);
    Scene is = rule_set_pieces(narrator->rules, narrator->settings, narrator->state, arena);
    const Event *blow = first_blow(narrator);
    const ScenePiece *attacker = blow ? scene_piece_numbered(&was, blow->piece) : NULL;
    const ScenePiece *target = attacker ? scene_piece_numbered(&was, blow->target) : NULL;
    Text fates = text_new(arena);
    if (target)
        add_fate(&fates, guide, &was, &is, target, true);
    EACH (const ScenePiece, piece, was.pieces)
        if (piece != target)
            add_fate(&fates, guide, &was, &is, piece, false);
    if (!target)
        return fates.length ? fates.data : NULL;
    bool unsettled =
        narrator->rules->awaits_reply && narrator->rules->awaits_reply(narrator->settings, before, narrator->state);
    return arena_format(arena, "%s attacks %s%s%s", text_capitalised(arena, called(&was, attacker)),
                        called(&was, target),
                        fates.length ? ". "
                        : unsettled  ? "."
                                     : ", to no effect.",
                        fates.data);
}
