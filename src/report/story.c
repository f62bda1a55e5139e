#include "report/story.h"

#include <string.h>

/* In tenths of `enough`: a turn that weighs more than the first is told in parts, and the second deserves a map. */
enum { LONG_TURN = 22, MAP_WORTH = 14 };

const char *story_turn(Arena *arena, const Snapshot *snapshot, int turn)
{
    return arena_format(arena, "%s %d", text_capitalised(arena, scenario_turn_name(snapshot->scenario)),
                        greater(turn, 1));
}

const char *story_turns(Arena *arena, const Snapshot *snapshot, int first, int last)
{
    const char *name = scenario_turn_name(snapshot->scenario);
    return first >= last ? arena_format(arena, "%s %d", name, greater(last, 1))
                         : arena_format(arena, "%ss %d %s %d", name, first, last == first + 1 ? "and" : "to", last);
}

static void add_map(Story *story, const Snapshot *snapshot, int revision, const char *caption)
{
    Report *report = story->report;
    if (snapshot->scene.board != BOARD_NONE)
        blocks_add(&report->blocks, report->arena, BLOCK_MAP, story->inner ? "field" : "map", revision, caption)->map =
            (MapSpan){story->mapped, revision, story->inner};
    story->mapped = revision;
    story->unmapped = story->mapped_turn = 0;
}

void story_open(Story *story, const Snapshot *snapshot, int revision, const char *caption)
{
    story->opened = true;
    story->mapped = revision;
    if (caption)
        add_map(story, snapshot, revision, caption);
    blocks_move(&story->report->blocks, story->report->arena, story->notes);
}

static void tell_passage(Story *story, const Snapshot *now)
{
    Report *report = story->report;
    Passage *passage = &story->passage;
    Arena *scratch = &passage->arena;
    memcpy(passage->commanders, story->commanders, sizeof passage->commanders);
    const char *prose = passage_prose(passage, &story->voice, now);
    if (*prose && !story->aftermath && passage->last_turn != story->headed) {
        int first = lesser(greater(passage->first_turn, story->headed + 1), passage->last_turn);
        blocks_heading(&report->blocks, report->arena, story->level, "turns", passage->first,
                       text_capitalised(scratch, story_turns(scratch, now, first, passage->last_turn)));
        story->headed = passage->last_turn;
    }
    if (*prose)
        blocks_add(&report->blocks, report->arena, BLOCK_PARAGRAPH, "passage", passage->first, prose);
    story->unmapped += passage->weight;
    story->mapped_turn = story->mapped_turn ? story->mapped_turn : passage->first_turn;
}

void story_tell(Story *story, const Snapshot *now, int revision, const char *caption)
{
    Passage *passage = &story->passage;
    Arena *scratch = &passage->arena;
    int last_turn = passage->first ? passage->last_turn : now->turn;
    if (passage->first)
        tell_passage(story, now);
    blocks_move(&story->report->blocks, story->report->arena, story->notes);
    if (caption ? story->unmapped > 0 : story->unmapped * 10 >= story->enough * MAP_WORTH) {
        const char *turns = story_turns(scratch, now, story->mapped_turn, last_turn);
        add_map(story, now, revision,
                caption ? arena_format(scratch, "%s, with the moves of %s.", caption, turns)
                        : arena_format(scratch, "The moves of %s%s.", turns, now->turn == last_turn ? ", so far" : ""));
    }
    story->aftermath = false;
    passage_clear(passage);
}

static void count_losses(Story *story, const Snapshot *before, const Snapshot *after)
{
    Arena *arena = story->report->arena;
    EACH (const Head, head, before->census) {
        story->harm[head->side] += census_harm(head, &after->census);
        if (snapshot_head(after, head->piece))
            continue;
        const ScenePiece *piece = scene_piece_numbered(&before->scene, head->piece);
        const char *name = piece ? piece->name : head->name;
        int at = 0;
        while (at < story->lost[head->side].count && strcmp(story->lost[head->side].at[at].name, name) != 0)
            at++;
        if (at == story->lost[head->side].count)
            vector_add(arena, &story->lost[head->side], (NamedCount){arena_string(arena, name)});
        story->lost[head->side].at[at].count++;
    }
}

static bool has_heading(const json_t *events)
{
    size_t index;
    json_t *event;
    json_array_foreach (events, index, event)
        if (json_object_get(event, "heading"))
            return true;
    return false;
}

void story_take(Story *story, const Stride *stride)
{
    const Snapshot *before = frame_snapshot(stride->before, story->inner),
                   *after = frame_snapshot(stride->after, story->inner);
    Passage *passage = &story->passage;
    passage_take(passage, stride, before, after);
    count_losses(story, before, after);
    if (after->rules->pending(after->settings, after->state) == DECIDER_OVER)
        return;
    bool ripe = after->turn != before->turn
                    ? passage->weight >= story->enough || story->aftermath || story->notes->count > 0
                    : passage->weight * 10 >= story->enough * LONG_TURN && has_heading(stride->events);
    if (ripe)
        story_tell(story, after, stride->revision, NULL);
}

static const char *lost_text(Arena *arena, const Story *story, int side)
{
    Text text = text_new(arena);
    for (int i = 0; i < story->lost[side].count; i++) {
        const NamedCount *lost = &story->lost[side].at[i];
        text_add(&text, i ? ", " : "");
        if (lost->count > 1)
            text_format(&text, "%d × ", lost->count);
        text_add(&text, lost->name);
    }
    return text.length ? text.data : "None";
}

void story_count_cost(const Story *story, const Snapshot *now, int revision)
{
    Report *report = story->report;
    Sheet sheet = {report->arena};
    const Guide *guide = now->guide;
    if (story->harm[0] + story->harm[1] + story->lost[0].count + story->lost[1].count == 0)
        return;
    sheet_headings(&sheet, NAMES("Losses", "Units"));
    if (guide->harm)
        sheet_cell(&sheet, "%s in all", text_capitalised(sheet.arena, guide->harm));
    for (int side = 0; side < SIDES; side++) {
        sheet_row(&sheet, arena_string(sheet.arena, scenario_side(now->scenario, side).name));
        sheet_add_cell(&sheet, lost_text(sheet.arena, story, side));
        if (guide->harm)
            sheet_cell(&sheet, "%d", story->harm[side]);
    }
    blocks_add(&report->blocks, report->arena, BLOCK_TABLE, story->inner ? "toll" : "cost", revision, "")->table =
        sheet.parts.at[0];
}
