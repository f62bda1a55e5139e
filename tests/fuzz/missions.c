/* Any wishes and any file of missions are refused with a printable message, or dice a scenario that loads. The first
 * three lines are the rules, the table and the mission, and the rest is the file. */
#include "folders.h"
#include "platform/files.h"
#include "tonight/tonight.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    char *rest = arena_copy(&arena, data, size);
    Wishes wishes = {.seed = size};
    wishes.rules = next_line(&rest);
    wishes.table = next_line(&rest);
    wishes.mission = next_line(&rest);
    const char *folder = scratch_folder(&arena), *path = arena_format(&arena, "%s/missions.yaml", folder);
    require(file_write_whole(path, rest, strlen(rest)), "Cannot write the file.", path);
    Error error = {0};
    const Evening *evening = tonight_dice(&arena, wishes, NULL, &(Collection){&arena}, folder, &error);
    if (evening) {
        Scenario scenario;
        require(tonight_scenario(evening, &scenario, &error), "What was diced does not load.", error.message);
        scenario_free(&scenario);
        json_decref(tonight_json(evening));
    } else {
        require_refusal(&error);
    }
    remove_scratch(folder, path);
    arena_free(&arena);
    return 0;
}
