#include "report/draft.h"

#include "report/edits.h"
#include "report/generals/debrief.h"
#include "store/rows.h"
#include "umpire/casualties.h"
#include "view/stories.h"

static void open_whole(Draft *draft, Frame *frame)
{
    const Snapshot *snapshot = frame_snapshot(frame, false);
    draft_armies(draft, snapshot);
    draft->whole = chronicle_open(draft->arena, snapshot, draft->revision, false,
                                  draft->first > draft->revision && draft->revision > 1);
}

static void begin(void *context, Frame *frame)
{
    Draft *draft = context;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    draft->revision = frame->moment.revision;
    draft->style = snapshot->scene.style;
    draft_first_rules(draft, frame->whole);
    if (snapshot->turn > 0)
        open_whole(draft, frame);
    if (draft->whole && frame_in_battle(frame) && frame_snapshot(frame, true)->turn > 0)
        draft_open_field(draft, frame, true);
}

static bool awaits_battle(Frame *frame)
{
    return frame_snapshot(frame, false)->decider == DECIDER_BATTLE;
}

/* The terrain and the deployment are left to the first map. A battle that is set up afresh begins its story afresh. */
static void take_in_battle(Draft *draft, const PastStep *step)
{
    if (draft->battle && draft->battle->field && !text_in_is(step->record, "kind", "battle"))
        chronicle_take(draft->battle->field, step);
    else if (frame_snapshot(step->after, true)->turn > 0)
        draft_open_field(draft, step->after, false);
    else if (draft->battle)
        draft->battle->field = NULL;
}

static void take_step(void *context, const PastStep *step)
{
    Draft *draft = context;
    draft_take_notes(draft, step);
    if (!step->after)
        return;
    stories_gather(draft->stories, step->events);
    if (draft->luck)
        luck_take(draft->luck, step);
    if (draft->whole && json_object_get(step->record, "settled") && awaits_battle(step->before))
        draft_end_battle(draft, step);
    draft->revision = step->revision;
    if (!draft->whole) {
        if (frame_snapshot(step->after, false)->turn > 0)
            open_whole(draft, step->after);
    } else if (step_in_battle(step)) {
        take_in_battle(draft, step);
    } else {
        chronicle_take(draft->whole, step);
    }
}

static const char *players_text(Arena *arena, const Frame *frame, const Snapshot *snapshot)
{
    const Seating *seating = &frame->moment.seating;
    const char *how = seating->own_dice[0] || seating->own_dice[1] ? " I threw my own dice." : "";
    if (snapshot->rules->clerk)
        how = arena_format(arena, " The rules: %s.%s", snapshot->rules->clerk->book(snapshot->settings), how);
    bool mine[SIDES];
    for (int side = 0; side < SIDES; side++)
        mine[side] = seating->players[side] == PLAYER_YOU && !scenario_side(snapshot->scenario, side).automatic;
    if (mine[0] == mine[1])
        return arena_format(arena, "%s%s",
                            mine[0] ? "I played both sides, with Sandtable as umpire." : "Sandtable played both sides.",
                            how);
    return arena_format(arena, "I took %s, and Sandtable ran %s.%s", naming_side(arena, snapshot, mine[1]),
                        naming_side(arena, snapshot, mine[0]), how);
}

static void end(void *context, Frame *frame)
{
    Draft *draft = context;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    if (!draft->whole)
        open_whole(draft, frame);
    if (awaits_battle(frame)) {
        draft_begin_battle(draft, frame, false);
        if (frame_in_battle(frame) && draft->battle->field)
            chronicle_close(draft->battle->field, frame_snapshot(frame, true), draft->revision);
        else
            draft->battle->field = NULL;
        chronicle_take_battle(draft->whole, draft->battle, draft->revision);
    }
    chronicle_close(draft->whole, snapshot, draft->revision);
    draft_regiments(draft, snapshot);
    if (draft->luck)
        luck_tell(draft->luck, snapshot, draft->whole->close.outcome.winner, draft->first, &draft->luck_blocks);
    draft->title = arena_string(draft->arena, *frame->moment.name ? frame->moment.name : frame->whole->title);
    draft->players = players_text(draft->arena, frame, snapshot);
    draft->credit = arena_format(
        draft->arena, "%s%sPlayed with Sandtable.%s", frame->whole->credit, *frame->whole->credit ? " " : "",
        snapshot->scene.board == BOARD_NONE ? "" : " Map icons from game-icons.net (CC BY 3.0).");
}

static bool tell_generals(const Past *past, Chronicle *field, Error *error)
{
    Conducts conducts;
    field->generals = (Blocks){past->arena};
    if (!conducts_gather(past, field->last, &conducts, error))
        return false;
    debrief_tell(&conducts, field->inner ? 3 : 2, &field->generals);
    return true;
}

/* Only a battle that ends within the report has them. */
static bool gather_generals(const Draft *draft, const Past *past, Error *error)
{
    for (int i = 0; i < draft->whole->facts.count; i++) {
        const Engagement *battle = draft->whole->facts.at[i]->battle;
        if (battle && battle->field && battle->last && !tell_generals(past, battle->field, error))
            return false;
    }
    return !draft->whole->close.over || tell_generals(past, draft->whole, error);
}

bool draft_gather(Draft *draft, const Past *past, Range range, Error *error)
{
    Arena *arena = draft->arena;
    draft->first = range.first;
    draft->armies = draft->notes = draft->regiments = draft->luck_blocks = (Blocks){arena};
    draft->stories = json_in_arena(arena, json_object());
    draft->house_rules = text_new(arena);
    draft->take_backs = text_new(arena);
    draft->peeks = text_new(arena);
    draft->photos = report_photos(past->store, past->id, range.first, range.last, error);
    draft->amendments = casualties_amendments(past->store, past->id, error);
    bool gathered = draft->photos && draft->amendments &&
                    past_walk(past, range.first, range.last, (Walker){draft, begin, take_step, end}, error) &&
                    gather_generals(draft, past, error);
    json_decref(draft->photos);
    json_decref(draft->amendments);
    draft->photos = draft->amendments = NULL;
    return gathered;
}
