#include "wargame/armies.h"

#include "wargame/fog/settings.h"

const Name *armies_name(const Settings *settings, int side)
{
    return side < armies_of(settings)->count ? &army_of(settings, side)->name : NULL;
}

const char *armies_called(const Settings *settings, int side)
{
    return armies_name(settings, side) ? army_of(settings, side)->name.text : NULL;
}

const Name *armies_tag(const Settings *settings, int id)
{
    return roster_tag(armies_of(settings)->roster, id);
}

const Name *armies_alias(const Settings *settings, int id)
{
    return roster_alias(armies_of(settings)->roster, id);
}

const Name *armies_type(const Settings *settings, int type)
{
    Items types = items_in(settings, kit_of(settings)->types);
    return type < *types.count ? items_at(types, type) : NULL;
}

/* Any of these would leave a plan or a character out of play, with nothing said. */
static bool check_repertoire(const Repertoire *repertoire, Error *error)
{
    static const char taken[] = "\"Diced\" is how an army leaves this to the dice. Choose another name.";
    EACH (const Character, character, repertoire->characters) {
        if (name_matches(character->name.key, "diced"))
            return fail_at(error, character, "%s", taken);
        if (character->likes.safe + character->likes.fair + character->likes.daring == 0)
            return fail_at(error, &character->likes.fair,
                           "He would never have a plan. Give safe, fair or daring plans at least one chance.");
    }
    EACH (const BattlePlan, plan, repertoire->plans) {
        if (name_matches(plan->name.key, "diced"))
            return fail_at(error, plan, "%s", taken);
        if (plan->most_odds != FIELD_WORD && plan->most_odds < plan->least_odds)
            return fail_at(error, &plan->most_odds, "No odds would suit this plan: its best are below its worst, %d%%.",
                           plan->least_odds);
    }
    return true;
}

/* A unit may be listed under its tag, or as unnamed. */
static bool is_a_name(Name name, Name tag)
{
    return name.text && strcmp(name.key, tag.key) != 0 && strcmp(name.key, "unnamed") != 0;
}

bool armies_enlist(Settings *settings, const BattleKit *kit, Arena *arena, Error *error)
{
    Armies *armies = (Armies *)settings;
    Roster *roster = roster_new(arena, &armies->at[0].name, &armies->at[1].name);
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < armies->at[side].units.count; i++)
            if (is_a_name(armies->at[side].units.at[i].name, roster->tags[roster_id(side, i)]))
                roster_enlist(roster, roster_id(side, i), armies->at[side].units.at[i].name);
    armies->roster = roster;
    armies->kit = kit;
    if (!check_repertoire(&armies->repertoire, error) || (kit->fog && !fog_prepare(settings, roster, arena, error)))
        return false;
    return !armies->at[0].holds || !armies->at[1].holds ||
           fail_at(error, &armies->at[1].holds, "Only one army can hold the objectives at the start.");
}

int armies_holder(const Settings *settings)
{
    return army_of(settings, 0)->holds ? 0 : army_of(settings, 1)->holds ? 1 : NO_SIDE;
}

const char *armies_in_prose(Arena *arena, const Settings *settings, int side)
{
    return arena_format(arena, "%s%s", kit_of(settings)->definite ? "the " : "", army_name(settings, side));
}

Side armies_side(const Settings *settings, int side)
{
    return (Side){army_of(settings, side)->name.key, army_of(settings, side)->name.text};
}

void armies_forces(const Settings *settings, Forces *forces)
{
    for (int side = 0; side < SIDES; side++)
        EACH (const Muster, unit, army_of(settings, side)->units)
            forces_add(forces, side, *armies_type(settings, unit->type));
}
