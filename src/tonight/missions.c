#include "tonight/missions.h"

#include "scenario/fold.h"
#include "scenario/folder.h"
#include "scenario/read.h"
#include "scenario/yaml/parse.h"
#include "wargame/fields.h"

#include <string.h>

extern const char usual_twists[];

static const Field twist_fields[] = {
    {FIELD(Twist, about), .type = FIELD_NAME},
    {FIELD(Twist, rule), .type = FIELD_NAME, .fallback = "none"},
    {FLAG(Twist, fog, "no")},
    {FIELD(Twist, turns), PERCENT(50, 200), .fallback = "100"},
    {FIELD(Twist, late), NUMBER(2, 6), .unit = UNIT_NEED, OR_NONE},
    {0},
};

static const Field file_fields[] = {
    {NAMED_LIST_OF(Missions, missions, ITEM(MissionPlan), RECORD(mission_fields)), .least = 1, .noun = "missions",
     .fallback = usual_missions},
    {NAMED_LIST_OF(Missions, twists, ITEM(Twist), RECORD(twist_fields)), .noun = "twists", .fallback = usual_twists},
    {0},
};

const Missions *missions_read(Arena *arena, const Source *own, Error *error)
{
    Entries layers = {0};
    const Node *theirs = own ? parse_file(arena, own->label, own->bytes, own->size, NULL, error) : NULL;
    if (own && !theirs)
        return NULL;
    if (theirs && !node_is_blank(theirs))
        vector_add(arena, &layers, (Entry){.value = theirs});
    Missions *all = arena_alloc(arena, sizeof *all);
    Reader reader = {arena, .source = own ? own->label : NULL, .error = error};
    if (!read_struct(&reader, file_fields, layers, all))
        return NULL;
    EACH (const MissionPlan, mission, all->missions) {
        if (!mission_check(mission, error)) {
            read_blame(&reader, file_fields, &(Value){.layers = layers}, all);
            return NULL;
        }
    }
    return all;
}

const Missions *missions_load(Arena *arena, const char *folder, Error *error)
{
    const Source *found = source_among(source_folder(arena, folder), SOURCE_MISSIONS, SOURCE_MISSIONS);
    Source own = found ? *found : (Source){0};
    if (found && !source_fetch(arena, &own, error))
        return NULL;
    return missions_read(arena, found && source_is_missions(arena, &own) ? &own : NULL, error);
}

const MissionPlan *missions_find(const Missions *all, const char *typed, Error *error)
{
    Arena scratch = {0};
    Guess guess = {.typed = fold(&scratch, typed)};
    const MissionPlan *found = NULL;
    EACH (const MissionPlan, mission, all->missions) {
        found = name_matches(mission->name.key, guess.typed) ? mission : found;
        guess_offer(&guess, mission->name.text);
    }
    if (!found)
        (void)fail_guessing(error, &guess, "There is no mission called \"%.60s\".", guess.typed);
    arena_free(&scratch);
    return found;
}

const Twist *missions_twist(const Missions *all, const char *typed)
{
    EACH (const Twist, twist, all->twists)
        if (strcmp(twist->name.text, typed) == 0)
            return twist;
    return NULL;
}
