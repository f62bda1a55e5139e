#include "umpire/save/inspection.h"

#include "base/base64.h"
#include "scenario/rulebook/rulebook.h"
#include "umpire/save/parts.h"
#include "umpire/save/saved.h"

#include <string.h>

bool inspect_header(Inspection *inspection, const json_t *header, Error *error)
{
    return format_read_header(header, &inspection->scenario, error);
}

static bool check_step(const Scenario *scenario, json_t *step, int revision, Error *error)
{
    Arena arena = {0};
    Moment moment;
    bool sound = format_read_step(scenario, step, &arena, &moment, error);
    arena_free(&arena);
    return sound && (moment.revision == revision || fail(error, "Step %d is missing.", revision));
}

static bool check_under_other_settings(Inspection *inspection, json_t *step, Error *error)
{
    Scenario other;
    if (!saved_scenario(inspection->store, inspection->game, step, &other, error))
        return false;
    bool sound = (rules_are_akin(other.rules, inspection->scenario.rules) ||
                  fail(error, "This step's settings are for another rule set.")) &&
                 check_step(&other, step, inspection->steps + 1, error);
    scenario_free(sound ? &inspection->scenario : &other);
    if (sound) {
        inspection->scenario = other;
        inspection->settings_from = saved_settings_from(step);
    }
    return sound;
}

bool inspect_step(Inspection *inspection, json_t *step, Error *error)
{
    bool sound = saved_settings_from(step) == inspection->settings_from
                     ? check_step(&inspection->scenario, step, inspection->steps + 1, error)
                     : check_under_other_settings(inspection, step, error);
    inspection->steps += sound;
    return sound;
}

bool inspect_photo(const Inspection *inspection, json_t *record, Arena *arena, Photo *photo, Error *error)
{
    const char *text;
    if (!format_unpack(record, error, "{s:i, s:i, s:s, s:s}", "revision", &photo->revision, "battle", &photo->battle,
                       "caption", &photo->caption, "jpeg", &text))
        return false;
    if (photo->revision < 1 || photo->revision > inspection->steps || photo->battle < 0 ||
        photo->battle > photo->revision)
        return fail(error, "This photo belongs to no step before it.");
    if (!text_is_printable(photo->caption) || strlen(photo->caption) > LONGEST_CAPTION)
        return fail(error, "A caption is one line of at most %d bytes.", LONGEST_CAPTION);
    Bytes file;
    file.at = base64_read(arena, text, &file.size);
    return (file.at || fail(error, "This photo is damaged: it is not base64.")) &&
           image_prepare(arena, file, PHOTO_LONGEST_SIDE, &photo->image, error);
}

void inspection_end(Inspection *inspection)
{
    scenario_free(&inspection->scenario);
}
