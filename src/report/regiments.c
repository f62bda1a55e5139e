/* The section that tells the story of each commander and regiment. One to whom nothing happened is left out. */
#include "report/draft.h"
#include "store/rows.h"
#include "view/stories.h"

/* Lines that begin with the same date make one sentence: "Week 6: took Arden; was besieged there." */
static void add_story(Text *list, const json_t *story)
{
    const char *before = "";
    EACH_ROW (row, story) {
        const char *line = json_string_value(row);
        size_t date = strcspn(line, ":");
        bool same = line[date] && strncmp(line, before, date + 1) == 0;
        if (same && list->data[list->length - 1] == '.')
            text_cut(list, list->length - 1);
        text_format(list, same ? ";%s" : " %s", same ? line + date + 1 : line);
        before = line;
    }
}

static const char *list_of(Arena *arena, const json_t *stories, const char *side)
{
    Text list = text_new(arena);
    EACH_ROW (one, stories) {
        const json_t *story = json_object_get(one, "story");
        if (!text_in_is(one, "side", side) || json_array_size(story) == 0)
            continue;
        text_format(&list, "%s%s. %s.", list.length ? "\n" : "", text_in(one, "name"), text_in(one, "standing"));
        add_story(&list, story);
    }
    return list.data;
}

void draft_regiments(Draft *draft, const Snapshot *snapshot)
{
    json_t *stories = stories_of(snapshot->scenario, snapshot->state, draft->stories, draft->arena);
    for (int side = 0; side < SIDES; side++) {
        Side who = scenario_side(snapshot->scenario, side);
        const char *list = list_of(draft->arena, stories, who.id);
        if (!*list)
            continue;
        if (draft->regiments.count == 0)
            blocks_heading(&draft->regiments, 2, "rolls", draft->first, "Records of service");
        blocks_heading(&draft->regiments, 3, side ? "second-roll-heading" : "first-roll-heading", draft->first,
                       who.name);
        blocks_add(&draft->regiments, BLOCK_LIST, side ? "second-roll" : "first-roll", draft->first, list);
    }
    json_decref(stories);
}
