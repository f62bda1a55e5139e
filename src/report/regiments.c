/* The section that tells the story of each commander and regiment. One to whom nothing happened is left out. */
#include "report/draft.h"
#include "store/rows.h"
#include "view/stories.h"

static const char *list_of(Arena *arena, const json_t *stories, const char *side)
{
    Text list = text_new(arena);
    EACH_ROW (one, stories) {
        const json_t *story = json_object_get(one, "story");
        if (!text_in_is(one, "side", side) || json_array_size(story) == 0)
            continue;
        text_format(&list, "%s%s. %s.", list.length ? "\n" : "", text_in(one, "name"), text_in(one, "standing"));
        EACH_ROW (line, story)
            text_format(&list, " %s", json_string_value(line));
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
