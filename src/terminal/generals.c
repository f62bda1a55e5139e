/* A general's character and plans, in words: for a peek, and once his battle is over. */
#include "view/generals.h"

#include "report/generals/debrief.h"
#include "terminal/commands.h"
#include "terminal/display.h"

static void add_debrief(Page *page, const Debrief *debrief)
{
    Arena *arena = page->text.arena;
    bool mapped = false;
    EACH (const Block, block, debrief->blocks) {
        mapped |= block->kind == BLOCK_MAP;
        if (block->kind == BLOCK_HEADING)
            page_blank(page);
        Strings lines = block->kind == BLOCK_MAP ? (Strings){0} : block_lines(arena, block);
        for (int i = 0; i < lines.count; i++)
            page_wrap(page, block->kind == BLOCK_HEADING ? INK_STRONG : INK_PLAIN,
                      block->kind == BLOCK_LIST ? "- " : "", lines.at[i]);
    }
    const Conducts *battle = &debrief->conducts;
    if (mapped)
        page_say(page, INK_FAINT, "To see it on the map%s: sandtable draw %lld --plan%s -o plan.svg",
                 battle->settled ? "" : ", before you play on", (long long)debrief->past.id,
                 battle->inner && battle->settled ? arena_format(arena, " --battle %d", battle->number) : "");
}

LineResult take_peek(const TypedLine *line)
{
    bool secret = generals_are_secret(line->view);
    Debrief debrief;
    if (!generals_peek(line->game, line->view, line->error) ||
        !debrief_make(&debrief, view_at_table(line->game, line->arena), 0, line->error))
        return LINE_REFUSED;
    add_debrief(line->page, &debrief);
    json_object_set_new(line->extras, "peek", debrief_json(&debrief));
    json_object_set_new(line->extras, "text", json_string(line->page->text.data));
    return secret ? LINE_PLAYED : LINE_ANSWERED;
}

void display_generals(Page *page, const View *view)
{
    int field = generals_are_news(view) ? generals_fresh_field(view) : 0;
    Debrief debrief;
    Error error;
    if (field && debrief_make(&debrief, view, field, &error))
        add_debrief(page, &debrief);
    else if (field)
        page_wrap(page, INK_WARNING, "", error.message);
}
