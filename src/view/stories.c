#include "view/stories.h"

#include "store/rows.h"
#include "view/past.h"

static NominalRoll roll_of(const Scenario *scenario, const State *state, Arena *arena)
{
    const CampaignPart *campaign = scenario->rules->campaign;
    NominalRoll roll = {0};
    if (campaign && campaign->roll)
        campaign->roll(scenario->settings, state, arena, &roll);
    return roll;
}

bool stories_are_kept(const View *view)
{
    return roll_of(&view->game->whole, moment_whole_state(&view->game->now), view->arena).count > 0;
}

/* An imported game may have anything in place of a line. */
void stories_gather(json_t *lines, const json_t *events)
{
    EACH_ROW (event, events) {
        EACH_ROW (line, json_object_get(event, "story")) {
            const char *who, *text;
            if (json_unpack((json_t *)line, "[s, s]", &who, &text) != 0)
                continue;
            if (!json_object_get(lines, who))
                json_object_set_new(lines, who, json_array());
            json_array_append_new(json_object_get(lines, who), json_string(text));
        }
    }
}

json_t *stories_of(const Scenario *campaign, const State *state, const json_t *lines, Arena *arena)
{
    NominalRoll roll = roll_of(campaign, state, arena);
    json_t *stories = json_array();
    EACH (const RollEntry, one, roll) {
        json_t *story = json_object_get(lines, one->name);
        json_array_append_new(stories, json_pack("{s:s, s:o, s:b, s:s, s:o}", "name", one->name, "side",
                                                 format_side(campaign, one->side), "person", one->person, "standing",
                                                 one->standing, "story", story ? json_incref(story) : json_array()));
    }
    return stories;
}

typedef struct {
    Past past;
    json_t *lines;
} Gathering;

static bool take_step(void *context, json_t *step, Error *error)
{
    (void)error;
    const Gathering *gathering = context;
    int revision = whole_in(step, "revision");
    if (revision >= 1 && revision <= gathering->past.last && gathering->past.stands[revision])
        stories_gather(gathering->lines, json_object_get(step, "events"));
    return true;
}

json_t *view_stories(const View *view, Error *error)
{
    const Game *game = view->game;
    Gathering gathering = {.lines = json_in_arena(view->arena, json_object())};
    if (!past_open(&gathering.past, view, error) ||
        !view_each_step(view, 1, game->now.revision, take_step, &gathering, error))
        return NULL;
    return stories_of(&game->whole, view_known(view, &game->whole, moment_whole_state(&game->now)), gathering.lines,
                      view->arena);
}
