#include "scenario/json.h"
#include "tonight/evening.h"

const char *const tonight_parts[] = {"mission", "ground", "objectives", "forces", "arrivals", "twist", NULL};

void recipe_keep(Recipe *keep, const Recipe *from, TonightPart part)
{
    unsigned parts = 1U << part;
    parts |= part == PART_OBJECTIVES ? 1U << PART_MISSION | 1U << PART_GROUND
             : part == PART_ARRIVALS ? 1U << PART_MISSION
                                     : 0;
    keep->kept |= parts;
    for (int i = 0; i < TONIGHT_PARTS; i++)
        keep->seeds[i] = parts >> i & 1 ? from->seeds[i] : keep->seeds[i];
    if (parts >> PART_MISSION & 1) {
        keep->mission = from->mission;
        keep->attacker = from->attacker;
    }
    keep->ground_for = parts >> PART_GROUND & 1 ? from->ground_for : keep->ground_for;
    keep->twist = part == PART_TWIST ? from->twist : keep->twist;
    for (int side = 0; side < SIDES; side++) {
        keep->units[side] = part == PART_FORCES ? from->units[side] : keep->units[side];
        keep->late[side] = part == PART_ARRIVALS ? from->late[side] : keep->late[side];
    }
}

#define RECIPE "{s:s, s:i, s:s, s:[i, i, i, i, i, i], s:[i, i], s:[i, i], s:s}"
/* clang-format off */
#define RECIPE_VALUES(of, recipe) "mission", of(recipe)->mission, "attacker", of(recipe)->attacker, \
    "ground_for", of(recipe)->ground_for, "seeds", of(recipe)->seeds[0], of(recipe)->seeds[1], of(recipe)->seeds[2], \
    of(recipe)->seeds[3], of(recipe)->seeds[4], of(recipe)->seeds[5], "units", of(recipe)->units[0], of(recipe)->units[1], \
    "late", of(recipe)->late[0], of(recipe)->late[1], "twist", of(recipe)->twist
/* clang-format on */

json_t *recipe_json(const Recipe *recipe)
{
    return json_pack(RECIPE, RECIPE_VALUES(, recipe));
}

bool recipe_from_json(Arena *arena, const json_t *json, Recipe *recipe, Error *error)
{
    *recipe = (Recipe){0};
    bool sound = json && json_unpack((json_t *)json, RECIPE, RECIPE_VALUES(&, recipe)) == 0 &&
                 recipe->attacker == clamp(recipe->attacker, 0, SIDES - 1);
    for (int side = 0; side < SIDES; side++)
        sound &= recipe->units[side] == clamp(recipe->units[side], 1, MOST_FIELDED) &&
                 recipe->late[side] == clamp(recipe->late[side], 0, THIRDS * MOST_FIELDED);
    if (!sound)
        return fail(error, "\"recipe\" must be as an earlier answer gave it.");
    recipe->mission = arena_string(arena, recipe->mission);
    recipe->ground_for = arena_string(arena, recipe->ground_for);
    recipe->twist = arena_string(arena, recipe->twist);
    return true;
}
