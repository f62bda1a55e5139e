#include "report/episode.h"

#include "store/rows.h"

#include <string.h>

enum { WEIGHT_OF_UNIT = 10, WEIGHT_OF_OBJECTIVE = 9, WEIGHT_OF_ARRIVAL = 3, MOST_AMOUNT = 10000 };

/* For a rule set that has no words of its own. */
static const Deed plain_blow = {.words = "attacked", 2, DEED_FIGHT};
static const Deed plain_end = {.words = "{was} lost", WEIGHT_OF_UNIT, DEED_END};
static const Deed arrival = {.words = "{who} arrived {where}", WEIGHT_OF_ARRIVAL};
static const Deed capture = {.words = "{side} took {place}", WEIGHT_OF_OBJECTIVE};
static const Deed lone_upshot = {.words = ""};

typedef struct {
    Episode *episode;
    Arena *arena;
    const Snapshot *before, *after;
} Taking;

static Who who_is(const Taking *taking, int number)
{
    const Snapshot *snapshot = scene_piece_numbered(&taking->before->scene, number) ? taking->before : taking->after;
    const ScenePiece *piece = scene_piece_numbered(&snapshot->scene, number);
    return piece ? naming_piece(taking->arena, snapshot, piece) : (Who){0, NO_SIDE, "", "", "was"};
}

static bool includes(const Whos *whos, int piece)
{
    EACH (const Who, who, *whos)
        if (who->piece == piece)
            return true;
    return false;
}

static void weigh(Taking *taking, Fact *fact, int weight)
{
    fact->weight += weight;
    taking->episode->weight += weight;
}

static void join(Taking *taking, Fact *fact, int piece)
{
    Who who = includes(&fact->who, piece) ? (Who){0} : who_is(taking, piece);
    if (who.piece)
        vector_add(taking->arena, &fact->who, who);
    fact->count++;
}

static Fact *new_fact(Taking *taking, const Deed *deed, int side, int target, Whereabouts place)
{
    Episode *episode = taking->episode;
    Fact fact = {deed->words, deed->kind == DEED_FIGHT, side, .whom = who_is(taking, target), .place = place};
    vector_add(taking->arena, &episode->facts, fact);
    return &episode->facts.at[episode->facts.count - 1];
}

static Whereabouts place_of(const Taking *taking, int piece, Spot otherwise)
{
    const ScenePiece *now = scene_piece_numbered(&taking->after->scene, piece);
    return naming_place(taking->arena, &taking->after->scene, now && now->spot ? now->spot : otherwise);
}

static bool mentions_place(const char *words)
{
    return strstr(words, "{where}") || strstr(words, "{to}") || strstr(words, "{place}");
}

static void take_news(Taking *taking, const Deed *deed, int side, int piece, int target, Whereabouts place, int amount)
{
    Fact *fact = NULL;
    EACH (Fact, like, taking->episode->facts)
        if (like->words == deed->words && like->side == side &&
            (!strstr(deed->words, "{whom}") || like->whom.piece == target) &&
            (!mentions_place(deed->words) || strcmp(like->place.where, place.where) == 0))
            fact = like;
    fact = fact ? fact : new_fact(taking, deed, side, target, place);
    join(taking, fact, piece);
    fact->amount += clamp(amount, 0, MOST_AMOUNT);
    weigh(taking, fact, deed->weight);
}

static void take_fight(Taking *taking, const Deed *deed, int piece, int target)
{
    Episode *episode = taking->episode;
    const ScenePiece *attacker = scene_piece_numbered(&taking->before->scene, piece),
                     *defender = scene_piece_numbered(&taking->before->scene, target);
    if (!attacker || !defender)
        return;
    Fact *fact = NULL;
    EACH (Fact, like, episode->facts) {
        /* An attacker's own fate can be told only while it is alone. */
        bool hurt = like->taken.end && !includes(&like->who, piece);
        if (like->fight && like->whom.piece == target && !like->given.end && !hurt)
            fact = like;
    }
    if (!fact)
        fact = new_fact(taking, deed, attacker->side, target,
                        naming_place(taking->arena, &taking->before->scene, defender->spot));
    if (deed->weight > fact->heaviest) {
        fact->heaviest = deed->weight;
        fact->words = deed->words;
    }
    join(taking, fact, piece);
    weigh(taking, fact, deed->weight);
    episode->fight = (int)(fact - episode->facts.at) + 1;
}

/* Where to put what befalls a piece: in the latest fight, if it is in that, or else in a fact of its own. */
static Suffering *suffering_of(Taking *taking, int piece, bool worth_a_fact, Fact **fact)
{
    Episode *episode = taking->episode;
    *fact = episode->fight ? &episode->facts.at[episode->fight - 1] : NULL;
    if (*fact && (*fact)->whom.piece == piece)
        return &(*fact)->given;
    if (*fact && (*fact)->who.count == 1 && includes(&(*fact)->who, piece))
        return &(*fact)->taken;
    *fact = episode->facts.count ? &episode->facts.at[episode->facts.count - 1] : NULL;
    if (*fact && (*fact)->words == lone_upshot.words && (*fact)->whom.piece == piece)
        return &(*fact)->given;
    Who who = who_is(taking, piece);
    if (!worth_a_fact || !who.piece)
        return NULL;
    *fact = new_fact(taking, &lone_upshot, who.side, piece, (Whereabouts){"", ""});
    return &(*fact)->given;
}

static void take_upshot(Taking *taking, const Deed *deed, int piece)
{
    Fact *fact;
    Suffering *suffering = suffering_of(taking, piece, deed->weight > 1, &fact);
    if (!suffering || suffering->end)
        return;
    for (int i = 0; i < suffering->upshots.count; i++)
        if (suffering->upshots.at[i] == deed->words)
            return;
    if (deed->kind == DEED_END)
        suffering->end = deed->words;
    else if (suffering->upshots.count < MOST_UPSHOTS)
        suffering->upshots.at[suffering->upshots.count++] = deed->words;
    weigh(taking, fact, deed->weight);
}

static March *march_of(Taking *taking, const ScenePiece *piece)
{
    Episode *episode = taking->episode;
    EACH (March, march, episode->marches)
        if (march->who.piece == piece->number)
            return march;
    March march = {naming_piece(taking->arena, taking->before, piece), piece->spot, piece->spot};
    vector_add(taking->arena, &episode->marches, march);
    return &episode->marches.at[episode->marches.count - 1];
}

/* Any move in a fight, or in a deed that says where it led, has been told already. */
static void take_moves(Taking *taking, bool told)
{
    const Scene *after = &taking->after->scene;
    EACH (const ScenePiece, now, after->pieces) {
        const ScenePiece *was = scene_piece_numbered(&taking->before->scene, now->number);
        if (now->spot && (!was || !was->spot) && taking->before->turn > 0)
            take_news(taking, &arrival, now->side, now->number, 0, place_of(taking, now->number, 0), 0);
        if (!now->spot || !was || !was->spot || was->spot == now->spot)
            continue;
        March *march = march_of(taking, was);
        const char *left = naming_place(taking->arena, after, march->to).name;
        Strings *through = &march->through;
        if (left && march->to != march->from && (!through->count || strcmp(through->at[through->count - 1], left) != 0))
            vector_add(taking->arena, through, left);
        march->to = now->spot;
        if (told && march->from == was->spot)
            march->from = now->spot;
        taking->episode->weight++;
    }
}

/* `ended` marks the pieces whose end a deed has told. */
static void take_harm(Taking *taking, const bool *ended)
{
    const Snapshot *before = taking->before;
    for (int i = 0; before->guide->harm && i < before->census.count; i++) {
        const Head *head = &before->census.at[i];
        int harm = census_harm(head, &taking->after->census);
        taking->episode->harm[head->side] += harm;
        if (!snapshot_head(taking->after, head->piece) && !ended[head->piece] && head->strength > 0)
            take_upshot(taking, &plain_end, head->piece);
        Fact *fact;
        Suffering *suffering = harm > 0 ? suffering_of(taking, head->piece, false, &fact) : NULL;
        const ScenePiece *piece = scene_piece_numbered(&before->scene, head->piece);
        if (!suffering || !piece)
            continue;
        suffering->harm += harm;
        weigh(taking, fact, WEIGHT_OF_UNIT * harm / greater(piece->full_strength, greater(head->strength, 1)));
    }
}

static void take_objective(Taking *taking, const char *name, int holder)
{
    const char *kept = arena_string(taking->arena, *name ? name : "an objective");
    take_news(taking, &capture, holder, 0, 0, (Whereabouts){kept, "", kept}, 0);
}

static void take_objectives(Taking *taking)
{
    const Scene *before = &taking->before->scene, *after = &taking->after->scene;
    for (int i = 0; i < lesser(before->sites.count, after->sites.count); i++) {
        const SceneSite *was = &before->sites.at[i], *is = &after->sites.at[i];
        if (is->objective && is->held && was->spot == is->spot && (!was->held || was->holder != is->holder))
            take_objective(taking, is->name, is->holder);
    }
    for (int i = 0; i < lesser(before->areas.count, after->areas.count); i++) {
        const SceneArea *was = &before->areas.at[i], *is = &after->areas.at[i];
        if (is->objective && is->held && (!was->held || was->holder != is->holder))
            take_objective(taking, is->name, is->holder);
    }
}

static const Deed *deed_of(const Snapshot *snapshot, const json_t *event)
{
    int rule = snapshot_rule(snapshot, event);
    for (const Deed *deed = snapshot->guide->deeds; deed && deed->words; deed++)
        if (deed->rule == rule && event_is_on(event, deed->when))
            return deed;
    return !snapshot->guide->deeds && rule >= 0 && snapshot->rules->rules[rule].blow ? &plain_blow : NULL;
}

void episode_take(Episode *episode, const PastStep *step, const Snapshot *before, const Snapshot *after)
{
    Taking taking = {episode, &episode->arena, before, after};
    if (!episode->first) {
        episode->first = step->revision;
        episode->first_turn = before->turn;
    }
    episode->last_turn = before->turn;
    bool ended[MOST_HEADS] = {false}, moves_told = false;
    EACH_ROW (event, step->events) {
        const Deed *deed = deed_of(before, event);
        int piece = whole_in(event, "piece"), target = whole_in(event, "target");
        int sufferer = target ? target : piece;
        if (json_object_get(event, "heading"))
            episode->fight = 0;
        if (!deed)
            continue;
        moves_told |= deed->kind != DEED_NEWS || strstr(deed->words, "{to}");
        if (deed->kind == DEED_NEWS)
            take_news(&taking, deed, snapshot_side(before, event, "side"), piece, target,
                      place_of(&taking, piece, whole_in(event, "place")), whole_in(event, "amount"));
        else if (deed->kind == DEED_FIGHT)
            take_fight(&taking, deed, piece, target);
        else
            take_upshot(&taking, deed, sufferer);
        if (deed->kind == DEED_END && sufferer >= 0 && sufferer < MOST_HEADS)
            ended[sufferer] = true;
    }
    take_harm(&taking, ended);
    take_moves(&taking, moves_told);
    take_objectives(&taking);
}

void episode_clear(Episode *episode)
{
    arena_free(&episode->arena);
    *episode = (Episode){0};
}
