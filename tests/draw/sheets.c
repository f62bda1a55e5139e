/* No setting may be missing from print. Each, at any depth, is changed in the built-in scenarios and their variants
 * until a change shows. The list of house rules would show any change, so it plays no part here. */
#include "draw/page.h"
#include "print/print.h"
#include "scenario/record.h"
#include "support/test.h"
#include "support/vary.h"

/* These are shown by the map and the roster, and need not be on the sheet. */
static const char *const set_up[] = {"towns",
                                     "places",
                                     "objectives",
                                     "rivers",
                                     "works",
                                     "terrain.at",
                                     "terrain.ground",
                                     "terrain.width",
                                     "terrain.depth",
                                     "grounds.shape",
                                     "hazards.shape",
                                     "armies.units",
                                     "squadrons.ships",
                                     "landmarks",
                                     "ways",
                                     "style",
                                     NULL};
/* A change to one of these needs another to go with it, so cli/test_print.py makes them. */
static const char *const paired[] = {"armies.units.commander", "armies.collection.type", NULL};
/* These are rules only in fog of war, and are changed there. */
static const char *const foggy[] = {"spotting",       "armies.dummies",      "armies.blinds",
                                    "armies.in_view", "armies.units.ambush", NULL};
/* A printed sheet would give these away. */
static const char *const secret[] = {"armies.units.arrival.until",
                                     "armies.units.arrival.or_edge",
                                     "characters",
                                     "plans",
                                     "armies.character",
                                     "armies.plan",
                                     NULL};
/* These are told in the briefing of each battle that they are for. */
static const char *const briefed[] = {"mission_plans", NULL};
/* In the first, units are whole or gone. In the second, a list that is cut short leaves a place with no way to it. */
static const char *const moot[] = {"ancients armies.units.worn", "campaign ways (length)", NULL};
/* The ends of the names of settings that are no rule of play. */
static const char *const no_rules[] = {"icon", "look", "sign", "masts", "hold_at", "defence", "prowess", NULL};

typedef struct {
    const char *key; /* "ecw troops.move" */
    bool tried, shown;
    int slots; /* at which it has been looked for */
} Finding;

typedef struct {
    Arena arena;
    Random random;
    VECTOR(Finding) findings;
} Survey;

static const char *without_numbers(Arena *arena, const char *path)
{
    Text text = text_new(arena);
    for (; *path; path++)
        if (!strchr("0123456789", path[*path == '.']))
            text_add_bytes(&text, path, 1);
    return text.data;
}

static bool is_under(const char *const *starts, const char *name)
{
    for (const char *const *start = starts; *start; start++)
        if (strncmp(name, *start, strlen(*start)) == 0)
            return true;
    return false;
}

static bool is_rule(const char *name)
{
    return name_find(no_rules, strrchr(name, '.') ? strrchr(name, '.') + 1 : name) < 0;
}

static const char *in_print(Arena *arena, const Scenario *scenario, bool with_set_up)
{
    Page page = page_new(arena, 200, false);
    for (int staged = 0; staged <= (scenario->rules->staging != NULL); staged++) {
        Sheet sheet = {arena, .staged = staged};
        scenario->rules->sheet(scenario->settings, &sheet);
        page_sheet(&page, &sheet);
    }
    if (with_set_up) {
        Printing printing = print_scenario(arena, scenario, 1);
        printing.parts &= 1U << PRINT_MAP | 1U << PRINT_ROSTER;
        text_add(&page.text, print_html(&printing));
    }
    return page.text.data;
}

static Finding *finding_for(Survey *survey, const char *key)
{
    for (int i = 0; i < survey->findings.count; i++)
        if (strcmp(survey->findings.at[i].key, key) == 0)
            return &survey->findings.at[i];
    vector_add(&survey->arena, &survey->findings, (Finding){key});
    return &survey->findings.at[survey->findings.count - 1];
}

/* Through the saved form, so that it is checked and prepared as a player's change would be. */
static void try_change(Survey *survey, const Scenario *base, int slot, Vary how, bool with_set_up, Finding *finding)
{
    Arena arena = {0};
    const Field *fields = base->rules->settings_fields;
    Settings *copy = arena_copy(&arena, base->settings, base->rules->settings_size);
    vary_slot(&arena, vary_slots(&arena, fields, copy).at[slot], how, copy, &survey->random);
    json_t *json = scenario_to_json(base), *settings = record_to_json(fields, copy, copy);
    bool differs = !json_equal(settings, json_object_get(json, "settings"));
    json_object_set_new(json, "settings", settings);
    Scenario changed;
    if (differs && scenario_from_json(json, &changed, &(Error){0})) {
        finding->tried = true;
        finding->shown = strcmp(in_print(&arena, base, with_set_up), in_print(&arena, &changed, with_set_up)) != 0;
        scenario_free(&changed);
    }
    json_decref(json);
    arena_free(&arena);
}

static void survey_scenario(Survey *survey, const Scenario *base)
{
    enum { TRIES = 4, MOST_TRIES = 30, MOST_HARD_SLOTS = 8 };
    Arena *arena = &survey->arena;
    Slots slots =
        vary_slots(arena, base->rules->settings_fields, arena_copy(arena, base->settings, base->rules->settings_size));
    for (int i = 0; i < slots.count; i++) {
        const char *name = without_numbers(arena, slots.at[i].path);
        bool length = slots.at[i].field->type == FIELD_LIST;
        if (!is_rule(name) || name_find(paired, name) >= 0 || is_under(secret, name) || is_under(briefed, name) ||
            (!base->rules->campaign && is_under(foggy, name) != rule_set_has_fog(base->rules, base->settings)))
            continue;
        Finding *finding =
            finding_for(survey, arena_format(arena, "%s %s%s", base->rules->name, name, length ? " (length)" : ""));
        /* Most units have no arrival that could be changed, and trying each of them hard would take minutes. */
        bool hard = !length && finding->slots++ < MOST_HARD_SLOTS;
        for (int way = 0; way < (hard && !finding->tried ? MOST_TRIES : TRIES) && !finding->shown; way++)
            try_change(survey, base, i, lesser(way, VARY_ANY), is_under(set_up, name), finding);
    }
}

TEST(changing_a_setting_changes_what_is_printed)
{
    Survey survey = {.random = {1}};
    Listing listing = scenario_list(&survey.arena, NULL);
    for (int i = 0; i < listing.count; i++) {
        Scenario scenario, variant;
        assert_true(scenario_load(&(ScenarioRequest){listing.at[i].name}, &scenario, &(Error){0}));
        survey_scenario(&survey, &scenario);
        if (scenario.rules->has_fog && !scenario.rules->campaign) {
            assert_true(scenario_with_changes(&scenario, NAMES("fog=yes"), 1, &variant, &(Error){0}));
            survey_scenario(&survey, &variant);
            scenario_free(&variant);
        }
        for (int j = 0; j < scenario.variants.count; j++) {
            ScenarioRequest request = {scenario.name, .variant = scenario.variants.at[j].name.text};
            assert_true(scenario_load(&request, &variant, &(Error){0}));
            survey_scenario(&survey, &variant);
            scenario_free(&variant);
        }
        scenario_free(&scenario);
    }
    /* A list that must match another in length cannot be cut short alone. */
    Text missing = text_new(&survey.arena);
    for (const Finding *one = survey.findings.at; one < survey.findings.at + survey.findings.count; one++)
        if (!one->shown && name_find(moot, one->key) < 0 && (one->tried || !strstr(one->key, "(length)")))
            text_format(&missing, "\n%s%s", one->key, one->tried ? "" : " (no change was accepted)");
    assert_true(survey.findings.count > 400);
    check(missing.length == 0, "These leave no trace in print:%s", missing.data);
    arena_free(&survey.arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(changing_a_setting_changes_what_is_printed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
