/* The parts of a report, and their order. */
#include "report/account.h"
#include "report/edits.h"
#include "report/photos.h"
#include "store/rows.h"
#include "umpire/casualties.h"

#include <string.h>

enum { MOST_MAPS = 60, ALL_TRIALS = 300000, FEWEST_TRIALS = 12, MOST_TRIALS = 200 };

/* The longer the range, the more goes into each paragraph. These are few and far between, so that a game's paragraphs,
 * and the player's changes to them, stay put as it goes on. */
static const struct {
    int steps;
    int whole, field; /* the weight of a passage of the game itself, and of a campaign's battle */
} paces[] = {{1000, 20, 35}, {5000, 20, 70}, {INT32_MAX, 40, 200}};

static void open_whole(Account *account, Frame *frame)
{
    const Snapshot *snapshot = frame_snapshot(frame, false);
    account_armies(account, snapshot);
    story_open(&account->whole, snapshot, account->revision,
               account->report->range.first == 1 ? "The position at the start."
                                                 : "The position where the story takes it up.");
}

static void begin(void *context, Frame *frame)
{
    Account *account = context;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    account->revision = frame->moment.revision;
    account->report->style = snapshot->scene.style;
    account->first_turn = snapshot->turn;
    account_first_rules(account, frame->whole);
    if (snapshot->turn > 0)
        open_whole(account, frame);
    if (frame_in_battle(frame) && frame_snapshot(frame, true)->turn > 0)
        account_open_field(account, frame, true);
}

static bool awaits_battle(Frame *frame)
{
    const Snapshot *now = frame_snapshot(frame, false);
    return now->rules->pending(now->settings, now->state) == DECIDER_BATTLE;
}

/* The terrain and the deployment are left to the first map. */
static void take_in_battle(Account *account, const Stride *stride)
{
    if (account->field.opened && !text_in_is(stride->step, "kind", "battle"))
        story_take(&account->field, stride);
    else if (frame_snapshot(stride->after, true)->turn > 0)
        account_open_field(account, stride->after, false);
    else
        account->field.opened = false;
}

static void take_on_map(Account *account, const Stride *stride)
{
    const Snapshot *snapshot = frame_snapshot(stride->after, false);
    if (!account->whole.opened) {
        if (snapshot->turn > 0)
            open_whole(account, stride->after);
        return;
    }
    if (awaits_battle(stride->before) && awaits_battle(stride->after) && !json_object_get(stride->step, "settled"))
        return;
    account->last_turn = frame_snapshot(stride->before, false)->turn;
    story_take(&account->whole, stride);
    if (awaits_battle(stride->after))
        story_tell(&account->whole, snapshot, stride->revision,
                   account->whole.unmapped + account->whole.passage.weight > account->whole.enough / 2
                       ? "The armies meet"
                       : NULL);
}

static void take_step(void *context, const Stride *stride)
{
    Account *account = context;
    account_take_notes(account, stride);
    if (!stride->after)
        return;
    luck_take(&account->luck, stride);
    if (json_object_get(stride->step, "settled") && awaits_battle(stride->before))
        account_end_battle(account, stride);
    account->revision = stride->revision;
    if (stride_in_battle(stride))
        take_in_battle(account, stride);
    else
        take_on_map(account, stride);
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

static void add_opening(Account *account, Frame *frame, int first_turn)
{
    Report *report = account->report;
    Arena *arena = &frame->arena;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    Range range = report->range;
    Text title = text_new(arena), text = text_new(arena);
    text_add(&title, *frame->moment.name ? frame->moment.name : frame->whole->title);
    int last_turn = greater(account->last_turn, first_turn);
    if (range.first > 1 || range.last < report->past.last)
        text_format(&title, ": %s", story_turns(arena, snapshot, first_turn, last_turn));
    text_format(&text, "%s%s%s", frame->whole->about, *frame->whole->about ? " " : "",
                players_text(arena, frame, snapshot));
    if (frame->moment.seating.own_dice[0] || frame->moment.seating.own_dice[1])
        text_add(&text, " I threw my own dice.");
    Blocks blocks = {0};
    blocks_heading(&blocks, report->arena, 1, "title", range.first, title.data);
    blocks_add(&blocks, report->arena, BLOCK_PARAGRAPH, "opening", range.first, text.data);
    blocks_move(&blocks, report->arena, &report->blocks);
    report->blocks = blocks;
}

static void add_result(Account *account, Frame *frame, bool over)
{
    Report *report = account->report;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    int first = report->range.first;
    blocks_heading(&report->blocks, report->arena, 2, "result-heading", first, over ? "The result" : "How it stands");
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
    blocks_add(&report->blocks, report->arena, BLOCK_PARAGRAPH, "result", first, text.data);
    if (account->battles.parts.count > 0 && account->battles.parts.at[0].rows.count > 2)
        blocks_add(&report->blocks, report->arena, BLOCK_TABLE, "battles", first, "")->table =
            account->battles.parts.at[0];
    story_count_cost(&account->whole, snapshot, first);
}

static void end(void *context, Frame *frame)
{
    Account *account = context;
    Report *report = account->report;
    const Snapshot *snapshot = frame_snapshot(frame, false);
    bool over = snapshot->rules->pending(snapshot->settings, snapshot->state) == DECIDER_OVER;
    if (!account->whole.opened)
        open_whole(account, frame);
    if (awaits_battle(frame))
        account_begin_battle(account, frame, false);
    if (frame_in_battle(frame) && account->field.opened)
        story_tell(&account->field, frame_snapshot(frame, true), account->revision, "The battle as it stands");
    story_tell(&account->whole, snapshot, account->revision, over ? "The end" : "How it stands");
    add_result(account, frame, over);
    account_tell_changes(account);
    int winner =
        over ? snapshot->rules->outcome(snapshot->settings, snapshot->state, (Reading[MOST_MEASURES]){{0}}).winner
             : NO_SIDE;
    luck_tell(&account->luck, snapshot, winner, report->range.first, &report->blocks);
    report->luck = luck_json(&account->luck, snapshot);
    const char *icons = snapshot->scene.board == BOARD_NONE ? "" : " Map icons from game-icons.net (CC BY 3.0).";
    blocks_add(&report->blocks, report->arena, BLOCK_PARAGRAPH, "credit", report->range.first,
               arena_format(&frame->arena, "%s%sPlayed with Sandtable.%s", frame->whole->credit,
                            *frame->whole->credit ? " " : "", icons));
    add_opening(account, frame, greater(account->first_turn, 1));
}

/* Keeps an even spread of them, with the first and the last. */
static void thin_maps(Blocks *blocks)
{
    int maps = 0, seen = 0, kept = 0;
    for (int i = 0; i < blocks->count; i++)
        maps += blocks->at[i].kind == BLOCK_MAP;
    for (int i = 0; maps > MOST_MAPS && i < blocks->count; i++) {
        if (blocks->at[i].kind == BLOCK_MAP && seen++ > 0 &&
            (seen - 1) * (MOST_MAPS - 1) / (maps - 1) == (seen - 2) * (MOST_MAPS - 1) / (maps - 1))
            continue;
        blocks->at[kept++] = blocks->at[i];
    }
    blocks->count = maps > MOST_MAPS ? kept : blocks->count;
}

static bool write_account(Report *report, Error *error)
{
    Range range = report->range;
    int steps = range.last - range.first + 1, pace = 0;
    while (steps > paces[pace].steps)
        pace++;
    Arena *arena = report->arena;
    Account account = {
        report,
        arena,
        .whole = {report, &account.notes, false, 2, paces[pace].whole},
        .field_enough = paces[pace].field,
        .battles = {arena},
        .photos = report_photos(report->past.store, report->past.id, range.first, range.last, error),
        .amendments = casualties_amendments(report->past.store, report->past.id, error),
        .house_rules = text_new(arena),
        .take_backs = text_new(arena),
        .luck = {arena, clamp(ALL_TRIALS / steps, FEWEST_TRIALS, MOST_TRIALS)},
    };
    bool written = account.photos && account.amendments &&
                   past_walk(&report->past, range.first, range.last, (Walker){&account, begin, take_step, end}, error);
    json_decref(account.photos);
    json_decref(account.amendments);
    passage_clear(&account.whole.passage);
    passage_clear(&account.field.passage);
    return written;
}

bool report_make(Report *report, const View *view, RangeWanted wanted, Error *error)
{
    *report = (Report){view->arena, .battles = view->game->now.house.battles};
    report->turn_name = arena_string(view->arena, scenario_turn_name(&view->game->whole));
    bool made = past_open(&report->past, view, error) &&
                range_find(&report->past, view, wanted, &report->range, error) && write_account(report, error);
    thin_maps(&report->blocks);
    if (!made || !report_apply_edits(report, error)) {
        report_free(report);
        return false;
    }
    for (int i = 0, pictures = 0; i < report->blocks.count; i++)
        if (block_is_picture(&report->blocks.at[i]) && !report->blocks.at[i].left_out)
            report->blocks.at[i].number = ++pictures;
    return true;
}

void report_free(Report *report)
{
    json_decref(report->luck);
    report->luck = NULL;
}
