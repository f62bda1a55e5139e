/* The parts of a report, and their order. */
#include "report/report.h"

#include "report/draft.h"
#include "report/edits.h"
#include "store/rows.h"
#include "umpire/casualties.h"

enum { MOST_MAPS = 60, ALL_TRIALS = 300000, FEWEST_TRIALS = 12, MOST_TRIALS = 200 };

/* The longer the range, the more goes into each paragraph. These are few and far between, so that a game's paragraphs,
 * and the player's changes to them, stay put as it goes on. */
static const struct {
    int steps;
    int whole, field; /* the weight of an episode of the game itself, and of a campaign's battle */
} paces[] = {{1000, 20, 35}, {5000, 20, 70}, {INT32_MAX, 40, 200}};

static void open_whole(Draft *draft, Frame *frame)
{
    const Snapshot *snapshot = frame_snapshot(frame, false);
    draft_armies(draft, snapshot);
    story_open(&draft->whole, snapshot, draft->revision,
               draft->first == 1 ? "The position at the start." : "The position where the story takes it up.");
}

static void begin(void *context, Frame *frame)
{
    Draft *draft = context;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    draft->revision = frame->moment.revision;
    draft->style = snapshot->scene.style;
    draft->first_turn = greater(snapshot->turn, 1);
    draft_first_rules(draft, frame->whole);
    if (snapshot->turn > 0)
        open_whole(draft, frame);
    if (frame_in_battle(frame) && frame_snapshot(frame, true)->turn > 0)
        draft_open_field(draft, frame, true);
}

static bool awaits_battle(Frame *frame)
{
    return frame_snapshot(frame, false)->decider == DECIDER_BATTLE;
}

/* The terrain and the deployment are left to the first map. */
static void take_in_battle(Draft *draft, const PastStep *step)
{
    if (draft->field.opened && !text_in_is(step->record, "kind", "battle"))
        story_take(&draft->field, step);
    else if (frame_snapshot(step->after, true)->turn > 0)
        draft_open_field(draft, step->after, false);
    else
        draft->field.opened = false;
}

static void take_on_map(Draft *draft, const PastStep *step)
{
    const Snapshot *snapshot = frame_snapshot(step->after, false);
    if (!draft->whole.opened) {
        if (snapshot->turn > 0)
            open_whole(draft, step->after);
        return;
    }
    if (awaits_battle(step->before) && awaits_battle(step->after) && !json_object_get(step->record, "settled"))
        return;
    draft->last_turn = frame_snapshot(step->before, false)->turn;
    story_take(&draft->whole, step);
    if (awaits_battle(step->after))
        story_tell(&draft->whole, snapshot, step->revision,
                   draft->whole.unmapped + draft->whole.episode.weight > draft->whole.enough / 2 ? "The armies meet"
                                                                                                 : NULL);
}

static void take_step(void *context, const PastStep *step)
{
    Draft *draft = context;
    draft_take_notes(draft, step);
    if (!step->after)
        return;
    luck_take(&draft->luck, step);
    if (json_object_get(step->record, "settled") && awaits_battle(step->before))
        draft_end_battle(draft, step);
    draft->revision = step->revision;
    if (step_in_battle(step))
        take_in_battle(draft, step);
    else
        take_on_map(draft, step);
}

static const char *players_text(Arena *arena, const Frame *frame, const Snapshot *snapshot)
{
    const Seating *seating = &frame->moment.seating;
    bool mine[SIDES];
    for (int side = 0; side < SIDES; side++)
        mine[side] = seating->players[side] == PLAYER_YOU && !scenario_side(snapshot->scenario, side).automatic;
    if (mine[0] == mine[1])
        return mine[0] ? "I played both sides, with Sandtable as umpire." : "Sandtable played both sides.";
    return arena_format(arena, "I took %s, and Sandtable ran %s.", naming_side(arena, snapshot, mine[1]),
                        naming_side(arena, snapshot, mine[0]));
}

static void add_opening(Draft *draft, Frame *frame)
{
    Arena *arena = &frame->arena;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    Text title = text_new(arena), text = text_new(arena);
    text_add(&title, *frame->moment.name ? frame->moment.name : frame->whole->title);
    if (draft->partial)
        text_format(&title, ": %s",
                    story_turns(arena, snapshot, draft->first_turn, greater(draft->last_turn, draft->first_turn)));
    text_format(&text, "%s%s%s", frame->whole->about, *frame->whole->about ? " " : "",
                players_text(arena, frame, snapshot));
    if (frame->moment.seating.own_dice[0] || frame->moment.seating.own_dice[1])
        text_add(&text, " I threw my own dice.");
    Blocks blocks = {draft->arena};
    blocks_heading(&blocks, 1, "title", draft->first, title.data);
    blocks_add(&blocks, BLOCK_PARAGRAPH, "opening", draft->first, text.data);
    blocks_move(&blocks, draft->blocks);
    *draft->blocks = blocks;
}

static void add_result(Draft *draft, Frame *frame, bool over)
{
    const Snapshot *snapshot = frame_snapshot(frame, false);
    blocks_heading(draft->blocks, 2, "result-heading", draft->first, over ? "The result" : "How it stands");
    const House *house = &frame->moment.house;
    Text text = text_new(&frame->arena);
    if (over)
        text_add(&text, snapshot->scene.prompt);
    else
        text_format(&text, "%s, and still to be decided.", snapshot->scene.status);
    if (house->battles > 1)
        text_format(&text, " Of %s%s, %s won %d and %s %d.", naming_count(text.arena, house->battles, "battle"),
                    over ? "" : " so far", naming_side(text.arena, snapshot, 0), house->victories[0],
                    naming_side(text.arena, snapshot, 1), house->victories[1]);
    blocks_add(draft->blocks, BLOCK_PARAGRAPH, "result", draft->first, text.data);
    if (draft->battles.parts.count > 0 && draft->battles.parts.at[0].rows.count > 2)
        blocks_add(draft->blocks, BLOCK_TABLE, "battles", draft->first, "")->table = draft->battles.parts.at[0];
    story_count_cost(&draft->whole, snapshot, draft->first);
}

static void end(void *context, Frame *frame)
{
    Draft *draft = context;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    bool over = snapshot->decider == DECIDER_OVER;
    if (!draft->whole.opened)
        open_whole(draft, frame);
    if (awaits_battle(frame))
        draft_begin_battle(draft, frame, false);
    if (frame_in_battle(frame) && draft->field.opened)
        story_tell(&draft->field, frame_snapshot(frame, true), draft->revision, "The battle as it stands");
    story_tell(&draft->whole, snapshot, draft->revision, over ? "The end" : "How it stands");
    add_result(draft, frame, over);
    draft_tell_changes(draft);
    int winner =
        over ? snapshot->rules->outcome(snapshot->settings, snapshot->state, (Reading[MOST_MEASURES]){{0}}).winner
             : NO_SIDE;
    luck_tell(&draft->luck, snapshot, winner, draft->first, draft->blocks);
    const char *icons = snapshot->scene.board == BOARD_NONE ? "" : " Map icons from game-icons.net (CC BY 3.0).";
    blocks_add(draft->blocks, BLOCK_PARAGRAPH, "credit", draft->first,
               arena_format(&frame->arena, "%s%sPlayed with Sandtable.%s", frame->whole->credit,
                            *frame->whole->credit ? " " : "", icons));
    add_opening(draft, frame);
}

/* Keeps an even spread of them, with the first and the last. */
static void thin_maps(Blocks *blocks)
{
    int maps = 0, seen = 0, kept = 0;
    EACH (const Block, block, *blocks)
        maps += block->kind == BLOCK_MAP;
    for (int i = 0; maps > MOST_MAPS && i < blocks->count; i++) {
        if (blocks->at[i].kind == BLOCK_MAP && seen++ > 0 &&
            (seen - 1) * (MOST_MAPS - 1) / (maps - 1) == (seen - 2) * (MOST_MAPS - 1) / (maps - 1))
            continue;
        blocks->at[kept++] = blocks->at[i];
    }
    blocks->count = maps > MOST_MAPS ? kept : blocks->count;
}

static bool write_draft(Report *report, Error *error)
{
    Range range = report->range;
    int steps = range.last - range.first + 1, pace = 0;
    while (steps > paces[pace].steps)
        pace++;
    Arena *arena = report->blocks.arena;
    Draft draft = {
        arena,
        &report->blocks,
        range.first,
        .partial = range.first > 1 || range.last < report->past.last,
        .notes = {arena},
        .whole = {&report->blocks, &draft.notes, false, 2, paces[pace].whole},
        .field_enough = paces[pace].field,
        .battles = {arena},
        .photos = report_photos(report->past.store, report->past.id, range.first, range.last, error),
        .amendments = casualties_amendments(report->past.store, report->past.id, error),
        .house_rules = text_new(arena),
        .take_backs = text_new(arena),
        .luck = {arena, clamp(ALL_TRIALS / steps, FEWEST_TRIALS, MOST_TRIALS)},
    };
    bool written = draft.photos && draft.amendments &&
                   past_walk(&report->past, range.first, range.last, (Walker){&draft, begin, take_step, end}, error);
    json_decref(draft.photos);
    json_decref(draft.amendments);
    episode_clear(&draft.whole.episode);
    episode_clear(&draft.field.episode);
    report->style = draft.style;
    report->luck = draft.luck;
    return written;
}

bool report_make(Report *report, const View *view, RangeWanted wanted, Error *error)
{
    const Game *game = view->game;
    *report = (Report){.battles = game->now.house.battles, .blocks = {view->arena}};
    report->turn_name = arena_string(view->arena, scenario_turn_name(&game->whole));
    if (!past_open(&report->past, view, error) || !range_find(&report->past, view, wanted, &report->range, error) ||
        !write_draft(report, error))
        return false;
    thin_maps(&report->blocks);
    if (!report_apply_edits(game->store, game->id, &report->blocks, error))
        return false;
    int pictures = 0;
    EACH (Block, block, report->blocks)
        if (block_is_picture(block) && !block->left_out)
            block->number = ++pictures;
    return true;
}
