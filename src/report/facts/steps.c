/* The facts of one step: from its events where the guide has words for them, and otherwise from how the position has
 * changed. What is seen in the position takes its place in the order from the event that it belongs to. */
#include "report/facts/chronicle.h"
#include "store/rows.h"

#include <math.h>
#include <string.h>

enum { MOST_AMOUNT = 10000 };

/* For what a rule set has no words for. */
static const Deed plain_blow = {.words = "attacked", 2, DEED_CHARGE, "an attack by"};
static const Deed plain_end = {
    .words = "{was} put out of action|{was} scattered", 10, DEED_END, "put {who} out of action|scattered {who}"};
static const Deed plain_arrival = {.words = "came up|arrived|took the field", 5, DEED_ARRIVAL};
static const Deed plain_return = {.words = "came back for more|came on again", 3, DEED_ARRIVAL, "returning"};

/* What has been accounted for, of one piece. */
typedef struct {
    bool moved, harmed, ended;
    const Fact *cause; /* the latest thing in this step that it could suffer by */
} Progress;

typedef struct {
    Chronicle *chronicle;
    const PastStep *step;
    const Snapshot *before, *after;
    Standing standing;
    int event, turn;
    const Fact *card;
    Progress pieces[MOST_HEADS];
} Taking;

static const ScenePiece *piece_in(const Snapshot *snapshot, int number)
{
    return number > 0 && number < MOST_HEADS ? scene_piece_numbered(&snapshot->scene, number) : NULL;
}

static Spot spot_in(const Snapshot *snapshot, int number)
{
    const ScenePiece *piece = piece_in(snapshot, number);
    return piece ? piece->spot : 0;
}

static const Actor *actor_of(const Taking *taking, int number)
{
    const Snapshot *snapshot = piece_in(taking->before, number) ? taking->before : taking->after;
    const ScenePiece *piece = piece_in(snapshot, number);
    return piece ? chronicle_actor(taking->chronicle, snapshot, piece) : NULL;
}

static Fact *add(Taking *taking, FactKind kind, const Actor *who, Spot spot)
{
    Chronicle *chronicle = taking->chronicle;
    const Scene *scene = &taking->after->scene;
    bool winged = chronicle->front >= 0 && !chronicle->at_sea && spot_is_on_board(scene, spot);
    return chronicle_add(chronicle, (Fact){kind, .step = taking->step->revision, taking->event, taking->turn,
                                           who ? who->side : NO_SIDE, who, .standing = taking->standing, .spot = spot,
                                           .place = places_at(&chronicle->gazetteer, scene, spot),
                                           .wing = winged ? places_wing(scene, chronicle->front, spot) : NO_WING});
}

static const Fact *cause_of(const Taking *taking, int piece)
{
    return taking->pieces[piece].cause ? taking->pieces[piece].cause : taking->card;
}

static double distance_to_enemy(const Scene *scene, Spot spot, int side)
{
    double nearest = INFINITY;
    EACH (const ScenePiece, piece, scene->pieces)
        if (piece->side != side && piece->spot)
            nearest = fmin(nearest, places_distance(scene, spot, piece->spot));
    return isinf(nearest) ? 0 : nearest;
}

static void take_arrival(Taking *taking, const Actor *who, Spot spot, const Deed *deed)
{
    bool again = false;
    for (int i = 0; i < taking->chronicle->facts.count; i++)
        again |=
            taking->chronicle->facts.at[i]->kind == FACT_END && actors_match(taking->chronicle->facts.at[i]->who, who);
    Fact *fact = add(taking, FACT_ARRIVAL, who, spot);
    fact->deed = deed && deed->kind == DEED_ARRIVAL ? deed : again ? &plain_return : &plain_arrival;
    fact->again = again;
    fact->revealed = piece_in(taking->before, who->piece) && piece_in(taking->before, who->piece)->veil == VEIL_HIDDEN;
    if (again)
        fact->who = chronicle_returned(taking->chronicle, who, fact->deed->turned);
    fact->cause = taking->card;
}

/* Or its arrival. `deed` is that of the event in hand, and may be null. */
static void take_move(Taking *taking, int piece, const Deed *deed)
{
    Spot from = spot_in(taking->before, piece), to = spot_in(taking->after, piece);
    if (!to || from == to || taking->pieces[piece].moved)
        return;
    taking->pieces[piece].moved = true;
    const Actor *who = actor_of(taking, piece);
    /* What is turned over when a battle has ended played no part in it. */
    if (!from && taking->after->decider == DECIDER_OVER && taking->before->decider == DECIDER_NOBODY &&
        piece_in(taking->before, piece) && piece_in(taking->before, piece)->veil == VEIL_HIDDEN)
        return;
    if (!from) {
        take_arrival(taking, who, to, deed);
        return;
    }
    /* A piece that was put there by hand did not march, and a deed that led it there says so itself. */
    if (text_in_is(taking->step->record, "kind", "edit") || text_in_is(taking->step->record, "kind", "set"))
        return;
    if (deed && (deed->kind != DEED_NEWS || strstr(deed->words, "{to}") || strstr(deed->words, "{where}")))
        return;
    const Scene *scene = &taking->before->scene;
    Fact *fact = add(taking, FACT_MOVE, who, to);
    fact->cause = cause_of(taking, piece);
    fact->bearing = places_bearing(scene, from, to);
    fact->gain = distance_to_enemy(scene, from, who->side) - distance_to_enemy(scene, to, who->side);
    fact->passage = places_between(taking->chronicle->arena, scene, from, to);
    const Locality *left = places_at(&taking->chronicle->gazetteer, scene, from);
    fact->again = left && fact->place && left->at && strcmp(left->name, fact->place->name) == 0;
}

/* An event names only the first of those that go together. */
static void take_moves_with(Taking *taking, int piece, Spot place, const Deed *deed)
{
    if (!place || spot_in(taking->after, piece) != place)
        return;
    take_move(taking, piece, deed);
    EACH (const ScenePiece, other, taking->after->scene.pieces)
        if (other->spot == place && spot_in(taking->before, other->number) == spot_in(taking->before, piece) &&
            spot_in(taking->before, piece))
            take_move(taking, other->number, deed);
}

/* Returns how much. */
static int take_harm(Taking *taking, int piece)
{
    const Head *head = taking->before->guide->harm ? snapshot_head(taking->before, piece) : NULL;
    int harm = head ? census_harm(head, &taking->after->census) : 0;
    if (harm == 0 || !actor_of(taking, piece) || taking->pieces[piece].harmed)
        return 0;
    taking->pieces[piece].harmed = true;
    Fact *fact = add(taking, FACT_HARM, actor_of(taking, piece), spot_in(taking->before, piece));
    fact->amount = harm;
    fact->cause = cause_of(taking, piece);
    return harm;
}

static void take_upshot(Taking *taking, const Deed *deed, int piece, Spot place)
{
    const Actor *who = actor_of(taking, piece);
    if (!who || taking->pieces[piece].ended)
        return;
    taking->pieces[piece].ended = deed->kind == DEED_END;
    Fact *fact = add(taking, deed->kind == DEED_END ? FACT_END : FACT_UPSHOT, who,
                     place ? place : spot_in(taking->before, piece));
    fact->deed = deed;
    fact->cause = cause_of(taking, piece);
}

static void take_blow(Taking *taking, const Deed *deed, int piece, int target)
{
    const Actor *who = actor_of(taking, piece), *whom = actor_of(taking, target);
    if (!who || !whom)
        return;
    Fact *fact = add(taking, deed->kind == DEED_SHOT ? FACT_SHOT : FACT_CHARGE, who, spot_in(taking->before, target));
    fact->whom = whom;
    fact->deed = deed;
    taking->pieces[target].cause = fact;
    fact->amount = take_harm(taking, target);
    if (deed->kind == DEED_CHARGE) {
        taking->pieces[piece].cause = fact;
        take_harm(taking, piece);
    }
}

static const Fact *latest_battle(const Chronicle *chronicle)
{
    for (int i = chronicle->facts.count - 1; i >= 0; i--)
        if (chronicle->facts.at[i]->kind == FACT_BATTLE)
            return chronicle->facts.at[i];
    return NULL;
}

static void take_news(Taking *taking, const Deed *deed, const json_t *event)
{
    const Actor *who = actor_of(taking, whole_in(event, "piece")), *whom = actor_of(taking, whole_in(event, "target"));
    if ((!who && strstr(deed->words, "{who}")) || (!whom && strstr(deed->words, "{whom}")))
        return;
    Spot from = whole_in(event, "from"), place = whole_in(event, "place");
    FactKind kind = deed->kind == DEED_DELAY ? FACT_DELAY : deed->kind == DEED_SEQUEL ? FACT_SEQUEL : FACT_NEWS;
    const Fact *cause = kind == FACT_SEQUEL ? latest_battle(taking->chronicle)
                        : who               ? cause_of(taking, who->piece)
                                            : NULL;
    Fact *fact = add(taking, kind, who, deed->when == ON_FAILURE && from ? from : place);
    fact->side = who ? who->side : snapshot_side(taking->before, event, "side");
    fact->whom = whom;
    fact->deed = deed;
    fact->cause = cause;
    fact->amount = clamp(whole_in(event, "amount"), 0, MOST_AMOUNT);
    fact->passage = places_between(taking->chronicle->arena, &taking->before->scene, from, place);
    if (who && !cause && kind == FACT_NEWS)
        taking->pieces[who->piece].cause = fact;
}

static bool has_modifier(const json_t *event, const char *reason)
{
    EACH_ROW (modifier, json_object_get(event, "modifiers"))
        if (text_in_is(modifier, "reason", reason))
            return true;
    return false;
}

static const Deed *deed_of(const Snapshot *snapshot, const json_t *event)
{
    int rule = snapshot_rule(snapshot, event);
    for (const Deed *deed = snapshot->guide->deeds; deed && deed->words; deed++)
        if (deed->rule == rule && event_is_on(event, deed->when) &&
            (!deed->modifier || has_modifier(event, deed->modifier)))
            return deed;
    return !snapshot->guide->deeds && rule >= 0 && snapshot->rules->rules[rule].blow ? &plain_blow : NULL;
}

static void take_event(Taking *taking, const json_t *event)
{
    const Deed *deed = deed_of(taking->before, event);
    int piece = whole_in(event, "piece"), target = whole_in(event, "target");
    Spot place = whole_in(event, "place");
    if (json_object_get(event, "heading") && whole_in(event, "amount") == taking->after->turn)
        taking->turn = greater(taking->after->turn, 1);
    take_moves_with(taking, piece, place, deed);
    if (!deed || deed->kind == DEED_ARRIVAL)
        return;
    if (deed->kind == DEED_SHOT || deed->kind == DEED_CHARGE)
        take_blow(taking, deed, piece, target);
    else if (deed->kind == DEED_UPSHOT || deed->kind == DEED_END)
        take_upshot(taking, deed, target ? target : piece, place);
    else
        take_news(taking, deed, event);
}

/* A card that follows a battle belongs to the battle's turn, even if the position has gone on to the next. */
static void take_card(Taking *taking)
{
    PlayedCard played = step_card(taking->step);
    if (!played.card)
        return;
    if (when_has_battle(played.card->when) && played.card->when != WHEN_BEFORE_BATTLE &&
        latest_battle(taking->chronicle))
        taking->turn = latest_battle(taking->chronicle)->turn;
    if (!played.outcome)
        return;
    taking->event = played.event;
    Fact *fact = add(taking, FACT_CARD, NULL, 0);
    fact->card = arena_string(taking->chronicle->arena, played.card->name.text);
    fact->text = arena_string(taking->chronicle->arena, played.outcome);
    taking->card = fact;
}

/* The piece that has come to an objective, or else one that is at it. */
static const Actor *captor_of(const Taking *taking, const Prize *prize, int side)
{
    const Scene *scene = &taking->after->scene;
    int captor = 0;
    EACH (const ScenePiece, piece, scene->pieces) {
        bool there = piece->spot == prize->spot;
        EACH (const SceneArea, area, scene->areas)
            there |= piece->spot && area->objective && spot_of(area->area.at) == prize->spot &&
                     area_contains(&area->area, point_offset(spot_position(piece->spot))) &&
                     snapshot_head(taking->after, piece->number);
        if (there && piece->side == side && (!captor || spot_in(taking->before, piece->number) != piece->spot))
            captor = piece->number;
    }
    return actor_of(taking, captor);
}

static void take_captures(Taking *taking)
{
    Arena *arena = taking->chronicle->arena;
    Prizes now = chronicle_prizes(&taking->step->after->arena, &taking->after->scene);
    EACH (Prize, prize, taking->chronicle->prizes)
        EACH (const Prize, is, now) {
            if (is->spot != prize->spot || is->holder == prize->holder)
                continue;
            if (is->holder != NO_SIDE) {
                Fact *fact = add(taking, FACT_CAPTURE, captor_of(taking, prize, is->holder), prize->spot);
                fact->side = is->holder;
                fact->again = prize->held_by & is->held_by;
                fact->wrested = prize->holder != NO_SIDE;
                if (!fact->place || strcmp(fact->place->name, prize->name) != 0)
                    fact->place = arena_copy(arena,
                                             &(Locality){prize->name, arena_format(arena, "at %s", prize->name),
                                                         arena_format(arena, "to %s", prize->name), true},
                                             sizeof(Locality));
            }
            prize->holder = is->holder;
            prize->held_by |= is->held_by;
        }
}

static void count_loss(Chronicle *chronicle, int side, const char *name)
{
    int at = 0;
    while (at < chronicle->lost[side].count && strcmp(chronicle->lost[side].at[at].name, name) != 0)
        at++;
    if (at == chronicle->lost[side].count)
        vector_add(chronicle->arena, &chronicle->lost[side], (NamedCount){arena_string(chronicle->arena, name)});
    chronicle->lost[side].at[at].count++;
}

static void take_losses(Taking *taking)
{
    const Snapshot *before = taking->before;
    EACH (const Head, head, before->census) {
        const ScenePiece *piece = piece_in(before, head->piece);
        const Head *now = snapshot_head(taking->after, head->piece);
        /* What rallies is no longer lost. */
        int *harm = &taking->chronicle->harm[head->side];
        *harm = greater(*harm + head->strength - (now ? now->strength : 0), 0);
        if (!now)
            count_loss(taking->chronicle, head->side, piece ? piece->name : head->name);
        if (!before->guide->harm || !piece || !piece_is_present(piece))
            continue;
        if (!taking->pieces[head->piece].ended)
            take_harm(taking, head->piece);
        const ScenePiece *left = piece_in(taking->after, head->piece);
        if (!left || !piece_is_present(left))
            take_upshot(taking, &plain_end, head->piece, 0);
    }
}

void chronicle_take(Chronicle *chronicle, const PastStep *step)
{
    const Snapshot *before = frame_snapshot(step->before, chronicle->inner),
                   *after = frame_snapshot(step->after, chronicle->inner);
    Taking taking = {chronicle, step, before, after, chronicle_standing(after), .turn = greater(before->turn, 1)};
    take_card(&taking);
    EACH_ROW (event, step->events) {
        taking.event = (int)event_index;
        take_event(&taking, event);
    }
    taking.event = NO_EVENT;
    take_losses(&taking);
    EACH (const ScenePiece, piece, after->scene.pieces)
        take_move(&taking, piece->number, NULL);
    take_captures(&taking);
    const Fact *last = chronicle->facts.count ? chronicle->facts.at[chronicle->facts.count - 1] : NULL;
    chronicle->last_turn = last && last->step == step->revision ? last->turn : greater(before->turn, 1);
}
