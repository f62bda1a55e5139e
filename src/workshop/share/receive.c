#include "workshop/share/receive.h"

#include "platform/threads.h"
#include "scenario/document.h"
#include "workshop/files.h"
#include "workshop/share/likeness.h"

#include <string.h>

/* Held from looking for a scenario to adding it, so that two windows cannot both add it. */
static Lock receiving = LOCK_FREE;

/* One that cannot be played has only its text to be known by. */
static bool is_the_same(const char *folder, Source known, const char *text, const Scenario *scenario)
{
    Arena scratch = {0};
    Scenario other = {0};
    const char *its_text = source_fetch(&scratch, &known, NULL) ? folder_text(&scratch, &known, NULL) : NULL;
    bool same = its_text && text && strcmp(its_text, text) == 0;
    /* A scenario with no title goes by its file's name, which may have been changed to make room for it. */
    known.name = scenario->name;
    if (!same && its_text && scenario->rules)
        same = scenario_load_source(&(ScenarioRequest){.folder = folder}, known, &other, &(Error){0}) &&
               likeness_whole(&other, scenario);
    scenario_free(&other);
    arena_free(&scratch);
    return same;
}

Arrival receive_look(Arena *arena, const char *folder, const Source *sent)
{
    Scenario scenario;
    scenario_load_source(&(ScenarioRequest){.folder = folder}, *sent, &scenario, &(Error){0});
    const char *text = folder_text(arena, sent, NULL), *name = NULL;
    Sources sources = source_distinct(arena, folder);
    for (int i = 0; !name && i < sources.count; i++)
        if (is_the_same(folder, sources.at[i], text, &scenario))
            name = sources.at[i].name;
    scenario_free(&scenario);
    return (Arrival){name ? name : workshop_free_name(arena, folder, sent), name != NULL};
}

bool receive_add(Arena *arena, const char *folder, const Source *sent, Arrival *arrival, Error *error)
{
    lock_take(&receiving);
    *arrival = receive_look(arena, folder, sent);
    bool done =
        arrival->here || workshop_add(arena, folder, arrival->name, sent->bytes, sent->size, &(Source){0}, error);
    lock_release(&receiving);
    return done;
}
