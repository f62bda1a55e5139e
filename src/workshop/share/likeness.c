#include "workshop/share/likeness.h"

#include "scenario/cards/cards.h"
#include "scenario/document.h"

#include <stdlib.h>
#include <string.h>

bool likeness_of_values(const json_t *a, const json_t *b)
{
    if (!json_equal(a, b))
        return false;
    char *left = json_dumps(a, JSON_ENCODE_ANY), *right = json_dumps(b, JSON_ENCODE_ANY);
    bool alike = left && right && strcmp(left, right) == 0;
    free(left);
    free(right);
    return alike;
}

json_t *likeness_values(const Scenario *scenario)
{
    return json_pack("{s:s, s:s, s:s, s:o, s:o}", "title", scenario->title, "about", scenario->about, "credit",
                     scenario->credit, "settings", scenario_settings(scenario), "cards", cards_to_json(scenario));
}

const Variant *likeness_variant(const Scenario *scenario, const Name *name)
{
    EACH (const Variant, variant, scenario->variants)
        if (name_matches(variant->name.key, name->key))
            return variant;
    return NULL;
}

bool likeness_but_for_variants(const Scenario *a, const Scenario *b)
{
    if (a->rules != b->rules || strcmp(a->title, b->title) != 0)
        return false;
    json_t *left = likeness_values(a), *right = likeness_values(b);
    bool alike = likeness_of_values(left, right);
    json_decref(left);
    json_decref(right);
    return alike;
}

bool likeness_of_rules(const Scenario *a, const Variant *of_a, const Scenario *b, const Variant *of_b)
{
    Arena holder = {0};
    bool alike = scenario_variant_rules(&holder, a, of_a) == scenario_variant_rules(&holder, b, of_b);
    arena_free(&holder);
    return alike;
}

static bool offers_all_of(const Scenario *scenario, const Scenario *model)
{
    bool alike = true;
    for (int i = 0; alike && i < model->variants.count; i++) {
        const Variant *wanted = &model->variants.at[i], *found = likeness_variant(scenario, &wanted->name);
        json_t *left = scenario_variant_settings(model, wanted);
        json_t *right = left && found ? scenario_variant_settings(scenario, found) : NULL;
        alike = !left || (right && strcmp(wanted->about, found->about) == 0 && likeness_of_values(left, right) &&
                          likeness_of_rules(scenario, found, model, wanted));
        json_decref(left);
        json_decref(right);
    }
    return alike;
}

bool likeness_whole(const Scenario *a, const Scenario *b)
{
    return likeness_but_for_variants(a, b) && offers_all_of(a, b) && offers_all_of(b, a);
}
