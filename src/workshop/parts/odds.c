#include "workshop/parts/odds.h"

#include "players/odds.h"
#include "scenario/document.h"
#include "scenario/folder.h"
#include "scenario/json.h"
#include "scenario/rulebook/duel.h"

#include <ctype.h>
#include <string.h>

/* A tag means nothing without a table to find it on. */
static const char *in_roles(const Duel *duel, const char *words)
{
    Text text = text_new(duel->arena);
    for (const char *at = words; *at;) {
        size_t length = 0;
        while (isalnum((unsigned char)at[length]) || (unsigned char)at[length] > 127)
            length++;
        const char *word = arena_copy(duel->arena, at, length += length == 0);
        for (int role = 0; role < COUNT_OF(duel->tags); role++)
            if (strcmp(word, duel->tags[role]) == 0)
                word = at - words > 1 && at[-2] == '.' ? text_capitalised(duel->arena, duel->roles[role])
                                                       : duel->roles[role];
        text_add(&text, word);
        at += length;
    }
    return text_capitalised(duel->arena, text.data);
}

static json_t *odds_json(const Scenario *scenario, const Duel *duel)
{
    Error why;
    if (!scenario->rules->check_order(duel->settings, duel->state, duel->order, &why))
        return json_pack("{s:s}", "refusal", in_roles(duel, why.message));
    Scenario staged = *scenario;
    staged.settings = duel->settings;
    Play play = play_new(&staged, duel->state, NULL);
    play.house.due.count = 0;
    Odds odds = odds_of_order(duel->arena, &play, duel->order);
    play_end(&play);
    json_t *outcomes = json_array();
    EACH (const Prospect, one, odds.prospects)
        json_array_append_new(outcomes,
                              json_pack("{s:s, s:f}", "text", in_roles(duel, one->text), "probability", one->chance));
    return json_pack("{s:o, s:o*, s:o*}", "outcomes", outcomes, "samples",
                     odds.samples ? json_integer(odds.samples) : NULL, "replied", odds.replied ? json_true() : NULL);
}

/* Whether one has picked nothing that the other has not. A circumstance that is new to the draft is no difference. */
static bool are_alike(const Duel *now, const Duel *was)
{
    EACH (const Circumstance, one, now->circumstances)
        EACH (const Circumstance, old, was->circumstances)
            if (strcmp(one->key, old->key) == 0 &&
                strcmp(one->options.at[one->picked], old->options.at[old->picked]) != 0)
                return false;
    return true;
}

/* Null if the file cannot stage the same duel. */
static json_t *saved_odds(Source draft, const char *folder, const Duel *now)
{
    Duel duel = {now->arena};
    EACH (const Circumstance, one, now->circumstances)
        vector_add(duel.arena, &duel.picks, (DuelPick){one->key, one->options.at[one->picked]});
    Source file;
    Scenario saved;
    if (!folder_find(duel.arena, folder, draft.name, &file, NULL) ||
        !scenario_load_source(&(ScenarioRequest){.folder = folder}, file, &saved, &(Error){0}))
        return NULL;
    json_t *json = rulebook_stage_duel(&saved, &duel, NULL) && are_alike(now, &duel) ? odds_json(&saved, &duel) : NULL;
    scenario_free(&saved);
    return json;
}

static json_t *duel_json(const Scenario *scenario, Source draft, const char *folder, const Duel *duel)
{
    json_t *list = json_array(), *now = odds_json(scenario, duel), *was = saved_odds(draft, folder, duel);
    EACH (const Circumstance, one, duel->circumstances)
        json_array_append_new(list,
                              json_pack("{s:s, s:s, s:s, s:o, s:s, s:b}", "key", one->key, "owner", one->owner, "label",
                                        one->label, "options", json_strings(one->options.at, one->options.count),
                                        "picked", one->options.at[one->picked], "minor", one->minor));
    json_t *json =
        json_pack("{s:o, s:o, s:O*}", "circumstances", list, "odds", now, "were", json_equal(now, was) ? NULL : was);
    json_decref(was);
    return json;
}

json_t *draft_odds(Arena *arena, Source draft, const char *folder, const json_t *picks, Error *error)
{
    Duel duel = {arena};
    const char *key;
    const json_t *option;
    json_object_foreach ((json_t *)picks, key, option)
        if (json_is_string(option))
            vector_add(arena, &duel.picks, (DuelPick){key, json_string_value(option)});
    Scenario scenario;
    if (!scenario_load_source(&(ScenarioRequest){.folder = folder}, draft, &scenario, &(Error){0})) {
        (void)fail(error, "The odds will be back when the mistakes are mended.");
        return NULL;
    }
    json_t *json = rulebook_stage_duel(&scenario, &duel, error) ? duel_json(&scenario, draft, folder, &duel) : NULL;
    scenario_free(&scenario);
    return json;
}
