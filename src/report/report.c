/* The parts of a report, and their order. */
#include "report/report.h"

#include "report/draft.h"
#include "report/edits.h"
#include "report/story.h"

enum { MOST_MAPS = 60, ALL_TRIALS = 300000, FEWEST_TRIALS = 12, MOST_TRIALS = 200 };
/* In beats. A campaign has more for each of its battles, up to a point. */
enum { CAMPAIGN_ROOM = 10, MOST_CAMPAIGN_ROOM = 30, DICE_GAME_ROOM = 12 };

static bool has_notes(const Draft *draft, const Engagement *battle)
{
    EACH (const Block, note, draft->notes)
        if (note->revision > battle->first && note->revision <= battle->last)
            return true;
    return false;
}

/* A battle that was left to the dice is a sentence in the campaign's story, unless it is all that there is to tell.
 * Returns the room that the story has. */
static int choose_sections(const Draft *draft, Account account)
{
    const Chronicle *whole = draft->whole;
    int room = CAMPAIGN_ROOM;
    for (int i = 0; i < whole->facts.count; i++) {
        Engagement *battle = whole->facts.at[i]->battle;
        if (!battle)
            continue;
        battle->sectioned = account == ACCOUNT_TURNS || battle->field || battle->on_table || !battle->last ||
                            battle->first < draft->first || battle->toll.count > 0 || has_notes(draft, battle);
        room += battle->sectioned ? 1 : 2;
    }
    return chronicle_is_campaign(whole) ? lesser(room, MOST_CAMPAIGN_ROOM)
           : whole->has_board           ? BATTLE_ROOM
                                        : DICE_GAME_ROOM;
}

static void add_opening(const Report *report, Story *story)
{
    const Draft *draft = report->draft;
    const Chronicle *whole = draft->whole;
    Text title = text_new(draft->arena);
    text_add(&title, draft->title);
    if (report->range.first > 1 || report->range.last < report->past.last)
        text_format(&title, ": %s", naming_turns(draft->arena, whole->turn_name, whole->first_turn, whole->last_turn));
    blocks_heading(story->blocks, 1, "title", draft->first, title.data);
    word_opening(&story->voice);
    text_add(&story->voice.text, draft->players);
    story_paragraph(story, "opening", draft->first);
    blocks_add_all(story->blocks, &draft->armies);
}

static void add_ending(const Draft *draft, Story *story)
{
    story_notes(story, INT32_MAX);
    blocks_heading(story->blocks, 2, "result-heading", draft->first,
                   draft->whole->close.over ? "The result" : "How it stands");
    word_ending(&story->voice, &story->plot);
    story_paragraph(story, "result", draft->first);
    story_list_battles(story, draft->first);
    story_count_cost(story, draft->first);
    blocks_add_all(story->blocks, &draft->regiments);
    blocks_add_all(story->blocks, &draft->whole->generals);
    draft_tell_changes(draft, story->blocks);
    blocks_add_all(story->blocks, &draft->luck_blocks);
    blocks_add(story->blocks, BLOCK_PARAGRAPH, "credit", draft->first, draft->credit);
}

static bool shows_moves(const Block *block)
{
    return block->kind == BLOCK_MAP && block->map.shows == MAP_MOVES;
}

/* Keeps an even spread of them, with the first and the last. */
static void thin_maps(Blocks *blocks)
{
    int maps = 0, seen = 0, kept = 0;
    EACH (const Block, block, *blocks)
        maps += shows_moves(block);
    for (int i = 0; maps > MOST_MAPS && i < blocks->count; i++) {
        if (shows_moves(&blocks->at[i]) && seen++ > 0 &&
            (seen - 1) * (MOST_MAPS - 1) / (maps - 1) == (seen - 2) * (MOST_MAPS - 1) / (maps - 1))
            continue;
        blocks->at[kept++] = blocks->at[i];
    }
    blocks->count = maps > MOST_MAPS ? kept : blocks->count;
}

bool report_gather(Report *report, const View *view, RangeWanted wanted, bool with_luck, Error *error)
{
    const Game *game = view->game;
    Arena *arena = view->arena;
    *report = (Report){.battles = game->now.house.battles, .draft = arena_alloc(arena, sizeof(Draft))};
    report->turn_name = arena_string(arena, scenario_turn_name(&game->whole));
    if (!past_open(&report->past, view, error) || !range_find(&report->past, view, wanted, &report->range, error))
        return false;
    int steps = report->range.last - report->range.first + 1;
    report->luck = (Luck){arena, clamp(ALL_TRIALS / steps, FEWEST_TRIALS, MOST_TRIALS)};
    *report->draft = (Draft){arena, .luck = with_luck ? &report->luck : NULL};
    bool gathered = draft_gather(report->draft, &report->past, report->range, error);
    report->style = report->draft->style;
    return gathered;
}

bool report_tell(Report *report, Account account, Error *error)
{
    const Draft *draft = report->draft;
    Blocks notes = draft->notes;
    report->account = account;
    report->blocks = (Blocks){draft->arena};
    Story story = {&report->blocks, &notes, account, draft->whole, choose_sections(draft, account)};
    story_plan(&story);
    add_opening(report, &story);
    story_tell(&story,
               draft->whole->resumed ? "The position where the story takes it up." : "The position at the start.");
    add_ending(draft, &story);
    thin_maps(&report->blocks);
    if (!report_apply_edits(&report->past, report->range, account, &report->blocks, error))
        return false;
    int pictures = 0;
    EACH (Block, block, report->blocks)
        if (block_is_picture(block) && !block->left_out)
            block->number = ++pictures;
    return true;
}

bool report_make(Report *report, const View *view, RangeWanted wanted, Account account, Error *error)
{
    return report_gather(report, view, wanted, true, error) && report_tell(report, account, error);
}
