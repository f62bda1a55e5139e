#include "report/story.h"

/* In sentences: a longer passage is told in parts. In facts: less is not worth a map in the account of every turn. */
enum { LONG_PASSAGE = 10, MAP_WORTH = 12 };

void story_plan(Story *story)
{
    Arena *arena = story->blocks->arena;
    story->plot = plot_make(arena, story->chronicle, story->account, story->room);
    story->voice = voice_new(arena, story->chronicle, story->account);
}

void story_paragraph(Story *story, const char *name, int revision)
{
    Sentences sentences = voice_paragraph(&story->voice);
    Text text = text_new(story->blocks->arena);
    EACH (const Sentence, sentence, sentences)
        text_format(&text, "%s%s", text.length ? " " : "", sentence->text);
    if (sentences.count == 0)
        return;
    Block *block = blocks_add(story->blocks, BLOCK_PARAGRAPH, name, revision, text.data);
    block->sentences = sentences.at;
    block->sentence_count = sentences.count;
}

void story_notes(Story *story, int revision)
{
    Blocks *notes = story->notes;
    for (; notes->count > 0 && notes->at->revision <= revision; notes->count--)
        vector_add(story->blocks->arena, story->blocks, *notes->at++);
}

static void add_map(Story *story, int revision, const char *caption)
{
    const Chronicle *chronicle = story->chronicle;
    if (chronicle->has_board)
        blocks_add(story->blocks, BLOCK_MAP, chronicle->inner ? "field" : "map", revision, caption)->map =
            (MapSpan){story->mapped, revision, chronicle->inner};
    story->mapped = revision;
}

static void add_moves(Story *story, const Phase *phase)
{
    const Chronicle *chronicle = story->chronicle;
    Arena *arena = story->blocks->arena;
    const char *turns = naming_turns(arena, chronicle->turn_name, story->mapped_turn, phase->last_turn);
    bool again = story->captioned && name_matches(story->captioned, turns);
    const char *end = !chronicle->close.over ? "How it stands" : chronicle->inner ? "The end of the battle" : "The end";
    add_map(story, phase->last,
            phase->part == PART_LAST ? arena_format(arena, "%s, with the moves of %s.", end, turns)
                                     : arena_format(arena, "%s moves of %s.", again ? "More" : "The", turns));
    story->captioned = turns;
}

static void tell_phase(Story *story, const Phase *phase)
{
    const PassageNames *names = &passage_names[story->account];
    Voice *voice = &story->voice;
    if (phase->beats.count > 0 && (story->plot.phases.count > 1 || !story->chronicle->inner))
        blocks_heading(story->blocks, story->chronicle->inner ? 3 : 2, names->heading, phase->first,
                       word_title(voice, phase));
    voice->turn = phase->first_turn;
    voice->wing = story->account == ACCOUNT_STORY ? phase->wing : NO_WING;
    voice->one_turn = phase->first_turn == phase->last_turn;
    int parts = (phase->beats.count + LONG_PASSAGE - 1) / LONG_PASSAGE, first = phase->first, told = 0;
    for (int i = 0; i < phase->beats.count; i++, told++) {
        const Beat *beat = &phase->beats.at[i];
        const Fact *fact = beat_first(beat);
        if (i > 0 && told * parts >= phase->beats.count && beat->kind < BEAT_TREND && beat[-1].kind < BEAT_TREND &&
            !fact->cause && fact->step > beat_last(beat - 1)->step) {
            story_paragraph(story, names->paragraph, first);
            story_notes(story, fact->step - 1);
            first = fact->step;
            told = 0;
        }
        word_beat(voice, beat);
    }
    story_paragraph(story, names->paragraph, first);
}

void story_tell(Story *story, const char *caption)
{
    const Chronicle *chronicle = story->chronicle;
    story->mapped = chronicle->first;
    add_map(story, chronicle->first, caption);
    story_notes(story, chronicle->first);
    int unmapped = 0;
    EACH (const Phase, phase, story->plot.phases) {
        story->mapped_turn = unmapped ? story->mapped_turn : phase->first_turn;
        unmapped += phase->end - phase->begin;
        const Engagement *next = phase->part == PART_LAST ? NULL : phase[1].battle;
        if (phase->battle)
            story_tell_battle(story, phase);
        else
            tell_phase(story, phase);
        story_notes(story, next ? lesser(phase->last, next->first) : phase->last);
        bool worth = !phase->battle && (unmapped >= MAP_WORTH || (story->account == ACCOUNT_STORY && !next));
        if (unmapped > 0 && phase->last > story->mapped && (phase->part == PART_LAST || worth)) {
            add_moves(story, phase);
            unmapped = 0;
        }
    }
}

static const char *lost_text(Arena *arena, const Chronicle *chronicle, int side)
{
    Text text = text_new(arena);
    EACH (const NamedCount, lost, chronicle->lost[side]) {
        text_add(&text, lost > chronicle->lost[side].at ? ", " : "");
        if (lost->count > 1)
            text_format(&text, "%d × ", lost->count);
        text_add(&text, lost->name);
    }
    return text.length ? text.data : "None";
}

void story_count_cost(const Story *story, int revision)
{
    const Chronicle *chronicle = story->chronicle;
    const char *harm = chronicle->guide->harm_is_rough ? NULL : chronicle->guide->harm;
    Sheet sheet = {story->blocks->arena};
    if (chronicle->harm[0] + chronicle->harm[1] + chronicle->lost[0].count + chronicle->lost[1].count == 0)
        return;
    sheet_headings(&sheet, NAMES("Losses", "Units"));
    if (harm)
        sheet_cell(&sheet, "%s in all", text_capitalised(sheet.arena, harm));
    for (int side = 0; side < SIDES; side++) {
        sheet_row(&sheet, chronicle->side_titles[side]);
        sheet_add_cell(&sheet, lost_text(sheet.arena, chronicle, side));
        if (harm)
            sheet_cell(&sheet, "%d", chronicle->harm[side]);
    }
    blocks_add(story->blocks, BLOCK_TABLE, chronicle->inner ? "toll" : "cost", revision, "")->table = sheet.parts.at[0];
}
