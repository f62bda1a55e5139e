#include "report/story.h"

#include "store/rows.h"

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
    if (snapshot->scene.board != BOARD_NONE)
        blocks_add(story->blocks, BLOCK_MAP, story->inner ? "field" : "map", revision, caption)->map =
            (MapSpan){story->mapped, revision, story->inner};
    story->mapped = revision;
    story->unmapped = story->mapped_turn = 0;
}

void story_open(Story *story, const Snapshot *snapshot, int revision, const char *caption)
{
    story->opened = true;
    story->mapped = revision;
    add_map(story, snapshot, revision, caption);
    blocks_move(story->blocks, story->notes);
}

static void tell_episode(Story *story, const Snapshot *now)
{
    Episode *episode = &story->episode;
    Arena *scratch = &episode->arena;
    const char *prose = episode_prose(episode, &story->voice, now);
    if (*prose && !story->aftermath && episode->last_turn != story->headed) {
        int first = lesser(greater(episode->first_turn, story->headed + 1), episode->last_turn);
        blocks_heading(story->blocks, story->level, "turns", episode->first,
                       text_capitalised(scratch, story_turns(scratch, now, first, episode->last_turn)));
        story->headed = episode->last_turn;
    }
    if (*prose)
        blocks_add(story->blocks, BLOCK_PARAGRAPH, "passage", episode->first, prose);
    story->unmapped += episode->weight;
    story->mapped_turn = story->mapped_turn ? story->mapped_turn : episode->first_turn;
}

void story_tell(Story *story, const Snapshot *now, int revision, const char *caption)
{
    Episode *episode = &story->episode;
    Arena *scratch = &episode->arena;
    int last_turn = episode->first ? episode->last_turn : now->turn;
    if (episode->first)
        tell_episode(story, now);
    blocks_move(story->blocks, story->notes);
    if (caption ? story->unmapped > 0 : story->unmapped * 10 >= story->enough * MAP_WORTH) {
        const char *turns = story_turns(scratch, now, story->mapped_turn, last_turn);
        add_map(story, now, revision,
                caption ? arena_format(scratch, "%s, with the moves of %s.", caption, turns)
                        : arena_format(scratch, "The moves of %s%s.", turns, now->turn == last_turn ? ", so far" : ""));
    }
    story->aftermath = false;
    episode_clear(episode);
}

static void count_losses(Story *story, const Snapshot *before, const Snapshot *after)
{
    Arena *arena = story->blocks->arena;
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
    EACH_ROW (event, events)
        if (json_object_get(event, "heading"))
            return true;
    return false;
}

void story_take(Story *story, const PastStep *step)
{
    const Snapshot *before = frame_snapshot(step->before, story->inner),
                   *after = frame_snapshot(step->after, story->inner);
    Episode *episode = &story->episode;
    episode_take(episode, step, before, after);
    count_losses(story, before, after);
    if (after->decider == DECIDER_OVER)
        return;
    bool ripe = after->turn != before->turn
                    ? episode->weight >= story->enough || story->aftermath || story->notes->count > 0
                    : episode->weight * 10 >= story->enough * LONG_TURN && has_heading(step->events);
    if (ripe)
        story_tell(story, after, step->revision, NULL);
}

static const char *lost_text(Arena *arena, const Story *story, int side)
{
    Text text = text_new(arena);
    EACH (const NamedCount, lost, story->lost[side]) {
        text_add(&text, lost > story->lost[side].at ? ", " : "");
        if (lost->count > 1)
            text_format(&text, "%d × ", lost->count);
        text_add(&text, lost->name);
    }
    return text.length ? text.data : "None";
}

void story_count_cost(const Story *story, const Snapshot *now, int revision)
{
    Sheet sheet = {story->blocks->arena};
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
    blocks_add(story->blocks, BLOCK_TABLE, story->inner ? "toll" : "cost", revision, "")->table = sheet.parts.at[0];
}
