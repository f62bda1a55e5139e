/* A campaign's battles that have headings of their own, and the table of them all. */
#include "report/story.h"

/* The more battles there were on the screen, the less room each has. */
static int room_for_field(const Chronicle *campaign)
{
    int fields = 0;
    for (int i = 0; i < campaign->facts.count; i++)
        fields += campaign->facts.at[i]->battle && campaign->facts.at[i]->battle->field;
    return fields <= 2 ? BATTLE_ROOM : fields <= 6 ? 6 : 4;
}

/* Returns whether it has told the outcome too. */
static bool tell_field(const Story *campaign, const Engagement *battle)
{
    Story story = {campaign->blocks, campaign->notes, campaign->account, battle->field,
                   room_for_field(campaign->chronicle)};
    story_plan(&story);
    story_tell(&story, battle->field->resumed ? "The field, where the story takes it up." : "The armies drawn up.");
    if (!battle->last)
        return false;
    story_notes(&story, battle->last);
    if (story.plot.phases.count > 1)
        blocks_heading(story.blocks, 3, "outcome-heading", battle->last, "The outcome");
    if (battle->field->close.over) {
        word_ending(&story.voice, &story.plot);
        story_paragraph(&story, "outcome", battle->last);
    }
    story_count_cost(&story, battle->last);
    return battle->field->close.over;
}

void story_tell_battle(Story *story, const Phase *phase)
{
    const Engagement *battle = phase->battle;
    const Fact *fact = beat_first(&phase->beats.at[0]);
    story_notes(story, battle->first);
    blocks_heading(story->blocks, 2, "battle", battle->first,
                   arena_format(story->blocks->arena, "Battle %d%s%s%s", battle->number, battle->place ? ", " : "",
                                battle->place ? battle->place->where : "", battle->resumed ? ", continued" : ""));
    story->voice.one_turn = false;
    word_meeting(&story->voice, fact);
    story_paragraph(story, "meeting", battle->first);
    blocks_add_all(story->blocks, &battle->armies);
    bool ended = battle->field && tell_field(story, battle);
    if (!battle->last)
        return;
    story_notes(story, battle->last);
    if (!ended) {
        word_outcome(&story->voice, fact);
        story_paragraph(story, "outcome", battle->last);
    }
    blocks_add_all(story->blocks, &battle->toll);
    story->voice.turn = battle->turn;
    for (int i = 1; i < phase->beats.count; i++)
        word_beat(&story->voice, &phase->beats.at[i]);
    story_paragraph(story, passage_names[story->account].paragraph, battle->last);
    if (battle->field)
        blocks_add_all(story->blocks, &battle->field->generals);
}

void story_list_battles(const Story *story, int revision)
{
    const Chronicle *chronicle = story->chronicle;
    Arena *arena = story->blocks->arena;
    Sheet sheet = {arena};
    sheet_headings(&sheet, NAMES("Battle", text_capitalised(arena, chronicle->turn_name), "Where", "Result"));
    for (int i = 0; i < chronicle->facts.count; i++) {
        const Engagement *battle = chronicle->facts.at[i]->battle;
        if (!battle || !battle->last)
            continue;
        sheet_row(&sheet, arena_format(arena, "%d", battle->number));
        sheet_cell(&sheet, "%d", battle->turn);
        sheet_cell(&sheet, "%s", text_capitalised(arena, battle->place ? battle->place->where : ""));
        sheet_cell(&sheet, "%s", text_capitalised(arena, battle->result));
    }
    if (sheet.parts.at[0].rows.count > 2)
        blocks_add(story->blocks, BLOCK_TABLE, "battles", revision, "")->table = sheet.parts.at[0];
}
