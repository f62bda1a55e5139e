#include "report/generals/conduct.h"

#include "store/rows.h"
#include "view/generals.h"

/* What is known of a piece, by its number. */
typedef struct {
    const char *name, *label;
    bool present, lost;
    int fought[SIDES]; /* by whose plan is being followed: the first turn under it */
    int falls[SIDES];
} Seen;

typedef struct {
    const Past *past;
    Arena *arena;
    Conducts *conducts;
    Conduct sides[SIDES];
    Seen pieces[MOST_HEADS];
    int first;   /* the revision at which the battle began */
    int settled; /* that of the position which `pieces` describe */
} Watch;

static Seen *seen_of(Watch *watch, int piece)
{
    return &watch->pieces[piece > 0 && piece < MOST_HEADS ? piece : 0];
}

static const Snapshot *field_of(Frame *frame)
{
    return frame_snapshot(frame, frame_in_battle(frame));
}

static void see_pieces(Watch *watch, Frame *frame)
{
    for (int i = 0; i < MOST_HEADS; i++)
        watch->pieces[i].present = false;
    EACH (const ScenePiece, piece, field_of(frame)->picture.pieces) {
        Seen *seen = seen_of(watch, piece->number);
        if (!seen->name || !name_matches(seen->name, piece->name) || !name_matches(seen->label, piece->label)) {
            seen->name = arena_string(watch->arena, piece->name);
            seen->label = arena_string(watch->arena, piece->label);
        }
        seen->present = piece->spot;
        seen->lost &= !seen->present;
    }
    watch->settled = frame->moment.revision;
}

static void note_fight(Seen *seen, int turn)
{
    for (int side = 0; side < SIDES; side++)
        seen->fought[side] = seen->fought[side] ? seen->fought[side] : greater(turn, 1);
}

static void see_fighting(Watch *watch, const PastStep *step)
{
    const Snapshot *before = field_of(step->before), *after = field_of(step->after);
    EACH_ROW (event, step->events) {
        int rule = snapshot_rule(before, event);
        if (rule < 0 || !before->rules->rules[rule].blow)
            continue;
        note_fight(seen_of(watch, whole_in(event, "piece")), before->turn);
        note_fight(seen_of(watch, whole_in(event, "target")), before->turn);
    }
    EACH (const Head, head, before->census) {
        const ScenePiece *now = scene_piece_numbered(&after->scene, head->piece);
        Seen *seen = seen_of(watch, head->piece);
        if (census_harm(head, &after->census) <= 0)
            continue;
        /* Under the player's own book, a loss may be all that is told of a fight. */
        if (before->rules->clerk)
            note_fight(seen, before->turn);
        if (seen->present && (!now || !now->spot)) {
            seen->lost = true;
            for (int side = 0; side < SIDES; side++)
                seen->falls[side]++;
        }
    }
}

static void begin_plan(Watch *watch, Conduct *conduct, const PlanTold *told)
{
    Arena *arena = watch->arena;
    vector_add(arena, &conduct->plans,
               (PlanConduct){arena_string(arena, told->name), arena_string(arena, told->about),
                             told->why ? arena_string(arena, told->why) : NULL, told->attack, .turn = told->turn});
    for (int i = 0; i < MOST_HEADS; i++) {
        watch->pieces[i].fought[conduct->side] = 0;
        watch->pieces[i].falls[conduct->side] = 0;
    }
}

/* A wing that had no units at first may gain some, so they are matched by name. */
static WingConduct *wing_named(Watch *watch, PlanConduct *plan, const WingTold *told)
{
    EACH (WingConduct, wing, plan->wings)
        if (name_matches(wing->name, told->name))
            return wing;
    vector_add(watch->arena, &plan->wings, (WingConduct){arena_string(watch->arena, told->name), "", told->reserve});
    return &plan->wings.at[plan->wings.count - 1];
}

/* He thinks before his order is carried out, so this is given the pieces as they were before the step. */
static void see_cues(Watch *watch, PlanConduct *plan, const PlanTold *told)
{
    EACH (const WingTold, one, told->wings) {
        WingConduct *wing = wing_named(watch, plan, one);
        plan->from = plan->from || one->way.count == 0 ? plan->from : watch->settled;
        if (!name_matches(wing->task, one->task))
            wing->task = arena_string(watch->arena, one->task);
        if (wing->cue || !one->loosed)
            continue;
        wing->cue = one->loosed;
        wing->too_late = true;
        EACH (const int, piece, one->pieces)
            wing->too_late &= !seen_of(watch, *piece)->present;
    }
}

static void see_withdrawal(Watch *watch, Conduct *conduct, const GeneralTold *told, int turn)
{
    Withdrawal *last = conduct->withdrawals.count ? &conduct->withdrawals.at[conduct->withdrawals.count - 1] : NULL;
    if (told->broke_off && (!last || last->ended))
        vector_add(watch->arena, &conduct->withdrawals, (Withdrawal){told->broke_off});
    else if (!told->broke_off && last && !last->ended)
        last->ended = turn;
}

static void see_mind(Watch *watch, Conduct *conduct, Frame *frame, const GeneralTold *told, int turn)
{
    if (conduct->plans.count == 0) {
        const Snapshot *snapshot = field_of(frame);
        Arena *arena = watch->arena;
        *conduct = (Conduct){conduct->side,
                             arena_string(arena, scenario_side(snapshot->scenario, conduct->side).id),
                             naming_army(arena, snapshot, conduct->side),
                             arena_string(arena, scenario_turn_name(snapshot->scenario)),
                             arena_string(arena, told->character),
                             arena_string(arena, told->about),
                             told->diced};
    }
    while (conduct->plans.count == 0 || conduct->plans.count < told->plans.count)
        begin_plan(watch, conduct, &told->plans.at[conduct->plans.count]);
    PlanConduct *plan = &conduct->plans.at[told->plans.count - 1];
    see_cues(watch, plan, &told->plans.at[told->plans.count - 1]);
    see_withdrawal(watch, conduct, told, turn);
    plan->withdrew |= told->broke_off > 0;
    plan->to = frame->moment.revision;
    plan->last_turn = greater(turn, plan->turn);
    Player player = frame->moment.seating.players[conduct->side];
    bool commands = player != PLAYER_YOU && player != PLAYER_RANDOM;
    conduct->relieved = commands ? 0 : conduct->relieved ? conduct->relieved : turn;
}

/* How the wings of the plan in force stand. */
static void count_wings(Watch *watch, Conduct *conduct, const GeneralTold *told)
{
    EACH (const WingTold, one, told->plans.at[told->plans.count - 1].wings) {
        WingConduct *wing = wing_named(watch, &conduct->plans.at[told->plans.count - 1], one);
        int count = 0;
        EACH (const int, piece, one->pieces) {
            const Seen *seen = seen_of(watch, *piece);
            int fought = seen->fought[conduct->side];
            wing->fought = wing->fought && (!fought || wing->fought < fought) ? wing->fought : fought;
            if (seen->name && count == wing->members.count)
                vector_add(watch->arena, &wing->members, (Member){0});
            if (seen->name)
                wing->members.at[count++] = (Member){seen->name, seen->label, seen->falls[conduct->side], seen->lost};
        }
        wing->members.count = count;
    }
}

/* `step` is null for a position that is reached by none. */
static void see(Watch *watch, Frame *frame, const PastStep *step)
{
    GeneralTold told[SIDES];
    bool known[SIDES];
    int turn = greater(field_of(step ? step->before : frame)->turn, 1);
    for (int side = 0; side < SIDES; side++) {
        known[side] = generals_tell(watch->past, frame, side, &frame->arena, &told[side]);
        /* A campaign's battle may be set out afresh. */
        if (!known[side] || told[side].plans.count < watch->sides[side].plans.count)
            watch->sides[side] = (Conduct){side};
        if (known[side])
            see_mind(watch, &watch->sides[side], frame, &told[side], turn);
    }
    if (step) {
        see_fighting(watch, step);
        see_pieces(watch, frame);
    }
    for (int side = 0; side < SIDES; side++)
        if (known[side])
            count_wings(watch, &watch->sides[side], &told[side]);
}

static void find_battle(void *context, Frame *frame)
{
    Watch *watch = context;
    const Snapshot *snapshot = field_of(frame);
    Conducts *conducts = watch->conducts;
    conducts->inner = frame_in_battle(frame);
    conducts->number = frame->moment.house.battles + 1;
    conducts->over = snapshot->decider == DECIDER_OVER;
    conducts->style = snapshot->scene.style;
    watch->first = !snapshot->rules->general ? 0 : conducts->inner ? frame->moment.battle.first : 1;
}

static void begin(void *context, Frame *frame)
{
    see_pieces(context, frame);
}

static void take_step(void *context, const PastStep *step)
{
    Watch *watch = context;
    if (step->after && step_in_battle(step) == watch->conducts->inner)
        see(watch, step->after, step);
    else if (step->after)
        see_pieces(watch, step->after);
}

/* A walk passes over a step that waits for dice, in which he may have thought already. */
static void see_last(void *context, Frame *frame)
{
    if (frame->moment.unfinished)
        see(context, frame, NULL);
}

bool conducts_gather(const Past *past, int revision, Conducts *conducts, Error *error)
{
    *conducts = (Conducts){0};
    if (revision < 1 || revision > past->last)
        return fail(error, "This game's steps run from 1 to %d.", past->last);
    Watch *watch = arena_alloc(past->arena, sizeof *watch);
    *watch = (Watch){past, past->arena, conducts, {{0}, {1}}};
    if (!past_walk(past, revision + 1, revision, (Walker){watch, find_battle}, error))
        return false;
    if (watch->first < 1 || watch->first > revision)
        return true;
    if (!past_walk(past, watch->first + 1, revision, (Walker){watch, begin, take_step}, error) ||
        !past_walk(past, revision + 1, revision, (Walker){watch, see_last}, error))
        return false;
    conducts->settled = conducts->over || (conducts->inner && revision <= past->battles_settled);
    for (int side = 0; side < SIDES; side++)
        if (watch->sides[side].plans.count > 0)
            vector_add(past->arena, &conducts->generals, watch->sides[side]);
    return true;
}

static json_t *turn_json(int turn)
{
    return turn ? json_integer(turn) : json_null();
}

static json_t *wing_json(const WingConduct *wing)
{
    json_t *units = json_array(), *lost = json_array();
    EACH (const Member, member, wing->members) {
        json_array_append_new(units, json_string(member->label));
        if (member->lost)
            json_array_append_new(lost, json_string(member->label));
    }
    return json_pack("{s:s, s:s, s:b, s:o, s:o, s:o, s:o}", "name", wing->name, "task", wing->task, "reserve",
                     wing->reserve, "units", units, "lost", lost, "cue", turn_json(wing->too_late ? 0 : wing->cue),
                     "fought", turn_json(wing->fought));
}

json_t *conduct_json(const Conduct *conduct)
{
    json_t *plans = json_array(), *withdrawals = json_array();
    EACH (const PlanConduct, plan, conduct->plans) {
        json_t *wings = json_array();
        EACH (const WingConduct, wing, plan->wings)
            json_array_append_new(wings, wing_json(wing));
        json_array_append_new(plans, json_pack("{s:s, s:s, s:i, s:s?, s:o}", "name", plan->name, "for",
                                               plan->attack ? "attack" : "defence", "turn", plan->turn, "why",
                                               plan->why, "wings", wings));
    }
    EACH (const Withdrawal, one, conduct->withdrawals)
        json_array_append_new(withdrawals,
                              json_pack("{s:i, s:o}", "began", one->began, "ended", turn_json(one->ended)));
    return json_pack("{s:s, s:s, s:b, s:o, s:o}", "side", conduct->side_id, "character", conduct->character, "diced",
                     conduct->diced, "plans", plans, "withdrawals", withdrawals);
}
