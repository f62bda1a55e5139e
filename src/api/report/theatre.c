#include "api/report/theatre.h"

#include <string.h>

/* In tenths of `enough`: a turn that weighs more than the first is told in parts, and the second deserves a map. */
enum { LONG_TURN = 22, MAP_WORTH = 14 };

const char *theatre_turn(Arena *arena, const View *view, int turn)
{
    return arena_format(arena, "%s %d", text_capitalised(arena, scenario_turn_name(view->scenario)), greater(turn, 1));
}

const char *theatre_turns(Arena *arena, const View *view, int first, int last)
{
    const char *name = scenario_turn_name(view->scenario);
    return first >= last ? arena_format(arena, "%s %d", name, greater(last, 1))
                         : arena_format(arena, "%ss %d %s %d", name, first, last == first + 1 ? "and" : "to", last);
}

static void add_map(Theatre *theatre, const View *view, int revision, const char *caption)
{
    Report *report = theatre->report;
    if (view->scene.board != BOARD_NONE)
        blocks_add(&report->blocks, report->arena, BLOCK_MAP, theatre->inner ? "field" : "map", revision, caption)
            ->map = (MapSpan){theatre->mapped, revision, theatre->inner};
    theatre->mapped = revision;
    theatre->unmapped = theatre->mapped_turn = 0;
}

void theatre_open(Theatre *theatre, const View *view, int revision, const char *caption)
{
    theatre->opened = true;
    theatre->mapped = revision;
    if (caption)
        add_map(theatre, view, revision, caption);
    blocks_move(&theatre->report->blocks, theatre->report->arena, theatre->asides);
}

static void tell_passage(Theatre *theatre, const View *now)
{
    Report *report = theatre->report;
    Passage *passage = &theatre->passage;
    Arena *scratch = &passage->arena;
    memcpy(passage->commanders, theatre->commanders, sizeof passage->commanders);
    const char *prose = passage_prose(passage, &theatre->voice, now);
    if (*prose && !theatre->aftermath && passage->last_turn != theatre->headed) {
        int first = lesser(greater(passage->first_turn, theatre->headed + 1), passage->last_turn);
        blocks_heading(&report->blocks, report->arena, theatre->level, "turns", passage->first,
                       text_capitalised(scratch, theatre_turns(scratch, now, first, passage->last_turn)));
        theatre->headed = passage->last_turn;
    }
    if (*prose)
        blocks_add(&report->blocks, report->arena, BLOCK_PARAGRAPH, "passage", passage->first, prose);
    theatre->unmapped += passage->weight;
    theatre->mapped_turn = theatre->mapped_turn ? theatre->mapped_turn : passage->first_turn;
}

void theatre_tell(Theatre *theatre, const View *now, int revision, const char *caption)
{
    Passage *passage = &theatre->passage;
    Arena *scratch = &passage->arena;
    int last_turn = passage->first ? passage->last_turn : now->turn;
    if (passage->first)
        tell_passage(theatre, now);
    blocks_move(&theatre->report->blocks, theatre->report->arena, theatre->asides);
    if (caption ? theatre->unmapped > 0 : theatre->unmapped * 10 >= theatre->enough * MAP_WORTH) {
        const char *turns = theatre_turns(scratch, now, theatre->mapped_turn, last_turn);
        add_map(theatre, now, revision,
                caption ? arena_format(scratch, "%s, with the moves of %s.", caption, turns)
                        : arena_format(scratch, "The moves of %s%s.", turns, now->turn == last_turn ? ", so far" : ""));
    }
    theatre->aftermath = false;
    passage_clear(passage);
}

static void count_losses(Theatre *theatre, const View *before, const View *after)
{
    Arena *arena = theatre->report->arena;
    EACH (const Head, head, before->census) {
        theatre->harm[head->side] += census_harm(head, &after->census);
        if (view_head(after, head->piece))
            continue;
        const ScenePiece *piece = scene_piece_numbered(&before->scene, head->piece);
        const char *name = piece ? piece->name : head->name;
        int at = 0;
        while (at < theatre->lost[head->side].count && strcmp(theatre->lost[head->side].at[at].name, name) != 0)
            at++;
        if (at == theatre->lost[head->side].count)
            vector_add(arena, &theatre->lost[head->side], (Tallied){arena_string(arena, name)});
        theatre->lost[head->side].at[at].count++;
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

void theatre_take(Theatre *theatre, const Stride *stride)
{
    const View *before = frame_view(stride->before, theatre->inner), *after = frame_view(stride->after, theatre->inner);
    Passage *passage = &theatre->passage;
    passage_take(passage, stride, before, after);
    count_losses(theatre, before, after);
    if (after->rules->pending(after->settings, after->state) == DECIDER_OVER)
        return;
    bool ripe = after->turn != before->turn
                    ? passage->weight >= theatre->enough || theatre->aftermath || theatre->asides->count > 0
                    : passage->weight * 10 >= theatre->enough * LONG_TURN && has_heading(stride->events);
    if (ripe)
        theatre_tell(theatre, after, stride->revision, NULL);
}

static const char *lost_text(Arena *arena, const Theatre *theatre, int side)
{
    Text text = text_new(arena);
    for (int i = 0; i < theatre->lost[side].count; i++) {
        const Tallied *lost = &theatre->lost[side].at[i];
        text_add(&text, i ? ", " : "");
        if (lost->count > 1)
            text_format(&text, "%d × ", lost->count);
        text_add(&text, lost->name);
    }
    return text.length ? text.data : "None";
}

void theatre_count_cost(const Theatre *theatre, const View *now, int revision)
{
    Report *report = theatre->report;
    Sheet sheet = {report->arena};
    const Guide *guide = now->guide;
    if (theatre->harm[0] + theatre->harm[1] + theatre->lost[0].count + theatre->lost[1].count == 0)
        return;
    sheet_headings(&sheet, NAMES("Losses", "Units"));
    if (guide->harm)
        sheet_cell(&sheet, "%s in all", text_capitalised(sheet.arena, guide->harm));
    for (int side = 0; side < SIDES; side++) {
        sheet_row(&sheet, arena_string(sheet.arena, scenario_side(now->scenario, side).name));
        sheet_add_cell(&sheet, lost_text(sheet.arena, theatre, side));
        if (guide->harm)
            sheet_cell(&sheet, "%d", theatre->harm[side]);
    }
    blocks_add(&report->blocks, report->arena, BLOCK_TABLE, theatre->inner ? "toll" : "cost", revision, "")->table =
        sheet.parts.at[0];
}
