/* A position under fog, for anything that shows it. It tells whatever the secrets hold, so the view forgets the enemy's
 * before it asks. */
#include "wargame/fog/parts.h"

static const char *hidden_title(Arena *arena, const Settings *settings, const State *state, int id)
{
    return units_title(arena, settings, state, units_find(ITEMS(*reserves_of(settings, state)), id));
}

/* Pieces */

static void put_first(Arena *arena, ScenePiece *piece, const char *label, const char *value)
{
    vector_add(arena, &piece->details, (PanelRow){0});
    memmove(piece->details.at + 1, piece->details.at, (size_t)(piece->details.count - 1) * sizeof(PanelRow));
    piece->details.at[0] = (PanelRow){label, value};
}

static const char *contents_text(Arena *arena, const Settings *settings, const State *state, int under)
{
    return under == UNKNOWN ? "not known" : under == DUMMY ? "a dummy" : hidden_title(arena, settings, state, under);
}

static void dress_blind(const Settings *settings, const State *state, ScenePiece *piece, Scene *scene)
{
    Arena *arena = scene->arena;
    int id = roster_id_of_piece(piece->number), under = fog_under(settings, state, id);
    const Unit *blind = unit_numbered(settings, state, id);
    const ScenePiece *real = under >= 0 ? scene_piece_numbered(scene, roster_piece(under)) : NULL;
    piece->veil = under == DUMMY ? VEIL_DUMMY : VEIL_BLIND;
    piece->name = armies_of(settings)->roster->names[id].text;
    if (under != UNKNOWN && !scene->bare && !scene->in_words)
        piece->name = arena_format(arena, "%s: %s", piece->name, real ? real->name : "dummy");
    piece->icon = real ? real->icon : NULL;
    piece->strength = piece->full_strength = piece->grade = piece->range = piece->stands.count = 0;
    piece->files = 1;
    piece->person = false;
    piece->markers &= ~(1U << MARKER_LEADER);
    piece->details.count = 0;
    if (blind)
        put_first(arena, piece, "Moves as", type_name(settings, blind));
    put_first(arena, piece, "Under it", contents_text(arena, settings, state, under));
    piece->figures = under == UNKNOWN ? "a numbered blind"
                     : under == DUMMY ? "a numbered blind, which is a dummy"
                                      : arena_format(arena, "a numbered blind, for %s",
                                                     contents_text(arena, settings, state, under));
}

static void dress_hidden(const Settings *settings, const State *state, const Hiding *hiding, ScenePiece *piece,
                         Scene *scene)
{
    Arena *arena = scene->arena;
    Spot post = hiding->how == IN_AMBUSH ? fog_post(settings, state, hiding) : 0;
    piece->veil = post ? VEIL_AMBUSH : VEIL_HIDDEN;
    if (post) {
        piece->spot = post;
        put_first(arena, piece, "In ambush", "the enemy cannot see it");
        if (piece->figures)
            piece->figures =
                arena_format(arena, "%s. Keep it off the table for now, for it lies in ambush", piece->figures);
    } else if (!hiding->forgotten && hiding->how == UNDER_BLIND && id_is_blind(settings, hiding->blind)) {
        put_first(arena, piece, "Hidden", arena_format(arena, "under %s", tag_of(settings, hiding->blind)));
        piece->absence = arena_format(arena, "hidden under %s", tag_of(settings, hiding->blind));
    } else {
        put_first(arena, piece, "Hidden", "somewhere on the table");
        piece->absence = "hidden: keep it to hand until it is revealed";
    }
}

static void add_row(Scene *scene, const char *label, Strings items)
{
    if (items.count > 0)
        scene_row(scene, label, text_listed(scene->arena, items, ", "));
}

static void add_panel(const Settings *settings, const State *state, int side, Scene *scene)
{
    Arena *arena = scene->arena;
    Strings unseen = {0}, dummies = {0}, ambushes = {0};
    int blinds = units_blinds(settings, units_of(settings, state), side), covered = 0;
    EACH (const Hiding, hiding, fog_of(settings, state)->hidden) {
        bool lurks = fog_hides(settings, state, hiding, side, IN_AMBUSH);
        covered += fog_hides(settings, state, hiding, side, UNDER_BLIND);
        if (hiding->forgotten && (lurks || fog_hides(settings, state, hiding, side, UNDER_BLIND)))
            vector_add(arena, &unseen, tag_of(settings, hiding->unit));
        else if (lurks && fog_post(settings, state, hiding))
            vector_add(arena, &ambushes,
                       arena_format(arena, "%s at %s", tag_of(settings, hiding->unit),
                                    board_of(settings)->place_text(arena, hiding->post)));
    }
    for (int id = roster_id(side, FIRST_BLIND); id < roster_id(side, MOST_UNITS); id++)
        if (unit_numbered(settings, state, id) && fog_under(settings, state, id) == DUMMY)
            vector_add(arena, &dummies, tag_of(settings, id));
    scene_panel(scene, arena_format(arena, "Hidden: %s", army_name(settings, side)));
    if (blinds > 0)
        scene_row(scene, "Blinds", arena_format(arena, "%d", blinds));
    if (dummies.count == 0 && covered < blinds)
        scene_row(scene, "Dummies", arena_format(arena, "%d of them", blinds - covered));
    add_row(scene, "Dummies", dummies);
    add_row(scene, "In ambush", ambushes);
    add_row(scene, "Not yet seen", unseen);
}

static void dress(const Settings *settings, const State *state, Scene *scene)
{
    EACH (ScenePiece, piece, scene->pieces) {
        int id = roster_id_of_piece(piece->number);
        const Hiding *hiding = fog_hiding(settings, state, id);
        if (id_is_blind(settings, id))
            dress_blind(settings, state, piece, scene);
        else if (hiding && hiding->how != ON_THE_MARCH)
            dress_hidden(settings, state, hiding, piece, scene);
    }
    for (int side = 0; side < SIDES && !scene->bare; side++)
        add_panel(settings, state, side, scene);
    int kept = 0;
    EACH (const Panel, panel, scene->panels)
        if (panel->rows.count > 0)
            scene->panels.at[kept++] = *panel;
    scene->panels.count = kept;
}

/* Orders */

static void explain_own(const Settings *settings, const State *state, SceneOrder *offer, Arena *arena)
{
    Order order = fog_by_blinds(settings, state, offer->order);
    int id = order.arguments[0], verb = fog_verb_of(settings, order);
    offer->piece = roster_piece(id);
    if (verb == FOG_REVEAL) {
        int under = fog_under(settings, state, id);
        offer->hint = under < 0 ? "take the blind off the table"
                                : arena_format(arena, "put %s in its place, at no cost",
                                               hidden_title(arena, settings, state, under));
    } else if (verb == FOG_HIDE) {
        offer->spot = spot_of(order.arguments[1]);
        offer->hint = "lie in ambush there instead";
    } else {
        Spot post = fog_post(settings, state, fog_hiding(settings, state, id));
        int victim = post ? fog_victim(settings, state, roster_side(id), post) : NO_UNIT;
        offer->hint = victim == NO_UNIT ? "come out of ambush, with no enemy near enough to surprise"
                                        : arena_format(arena, "take %s by surprise", tag_of(settings, victim));
    }
}

/* As the rules would explain it once the blind was turned over. */
static void explain_hidden_attack(const Settings *settings, const State *state, int blind, SceneOrder *offer,
                                  Arena *arena)
{
    Spare spare;
    State *bare = spare_copy(settings, state, &spare);
    Order order = fog_by_blinds(settings, state, offer->order);
    int unit = fog_suppose_revealed(settings, bare, blind);
    order = fog_renamed(settings, order, blind, unit);
    Scene scene = {arena, .bare = true, .side_names = {army_name(settings, 0), army_name(settings, 1)}};
    vector_add(arena, &scene.orders, (SceneOrder){order, .hint = ""});
    fog_kit(settings)->plain->scene(settings, bare, &scene);
    *offer = (SceneOrder){offer->order, roster_piece(blind), scene.orders.at[0].spot,
                          arena_format(arena, "reveals %s; %s", tag_of(settings, unit), scene.orders.at[0].hint)};
}

/* The blind, if an order is an attack by a unit that is known to be under one; or NO_UNIT. */
static int hidden_attacker(const Settings *settings, const State *state, Order order)
{
    int blind =
        fog_kit(settings)->moment(settings, state) > FOG_BUSY ? fog_attacking_blind(settings, state, order) : NO_UNIT;
    return blind != NO_UNIT && fog_under(settings, state, blind) >= 0 ? blind : NO_UNIT;
}

static bool is_the_rules_own(const Settings *settings, const State *state, Order order)
{
    return fog_verb_of(settings, order) < 0 && hidden_attacker(settings, state, order) == NO_UNIT;
}

static void explain(const Settings *settings, const State *state, const SceneOrder **explained, SceneOrder *offer,
                    Arena *arena)
{
    Order typed = offer->order, order = fog_by_blinds(settings, state, typed);
    if (fog_verb_of(settings, order) >= 0) {
        explain_own(settings, state, offer, arena);
        return;
    }
    if (is_the_rules_own(settings, state, order))
        *offer = *(*explained)++;
    else
        explain_hidden_attack(settings, state, hidden_attacker(settings, state, order), offer, arena);
    offer->order = typed;
    if (id_is_blind(settings, fog_kit(settings)->parties(settings, state, order).target))
        offer->hint = "the blind is revealed first, and a dummy wastes the attack";
}

static void offer_hiding_places(const Settings *settings, const State *state, Scene *scene)
{
    EACH (const Hiding, hiding, fog_of(settings, state)->hidden) {
        Nearby places;
        if (hiding->how != IN_AMBUSH || hiding->forgotten || fog_turn(settings, state) > 1)
            continue;
        fog_hiding_places(settings, state, hiding, &places);
        EACH (const Spot, place, places) {
            SceneOrder offer = {fog_order(settings, FOG_HIDE, hiding->unit)};
            offer.order.arguments[1] = spot_position(*place);
            if (*place == hiding->post || !fog_check_order(settings, state, offer.order, NULL))
                continue;
            explain_own(settings, state, &offer, scene->arena);
            vector_add(scene->arena, &scene->extras, offer);
        }
    }
}

/* What the rules add for a blind would be its stand-in's attack. */
static void sift_extras(const Settings *settings, const State *state, Scene *scene)
{
    int kept = 0;
    EACH (const SceneOrder, extra, scene->extras)
        if (fog_check_order(settings, state, extra->order, NULL))
            scene->extras.at[kept++] = *extra;
    scene->extras.count = kept;
}

void fog_scene(const Settings *settings, const State *state, Scene *scene)
{
    const PlainHooks *plain = fog_kit(settings)->plain;
    if (!fog_is_on(settings)) {
        plain->scene(settings, state, scene);
        return;
    }
    Scene asked = *scene;
    memset(&scene->orders, 0, sizeof scene->orders);
    EACH (const SceneOrder, offer, asked.orders) {
        SceneOrder own = *offer;
        own.order = fog_by_blinds(settings, state, offer->order);
        if (is_the_rules_own(settings, state, own.order))
            vector_add(scene->arena, &scene->orders, own);
    }
    plain->scene(settings, state, scene);
    const SceneOrder *explained = scene->orders.at;
    scene->orders = asked.orders;
    EACH (SceneOrder, offer, scene->orders)
        explain(settings, state, &explained, offer, scene->arena);
    dress(settings, state, scene);
    if (scene->orders.count == 0)
        return;
    sift_extras(settings, state, scene);
    offer_hiding_places(settings, state, scene);
    EACH (ScenePiece, piece, scene->pieces)
        EACH (const SceneOrder, offer, scene->orders)
            piece->active |= piece->veil == VEIL_AMBUSH && offer->piece == piece->number;
}
