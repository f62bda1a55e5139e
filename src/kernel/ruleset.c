#include "kernel/ruleset.h"

#include <string.h>

const Guide *rule_set_guide(const RuleSet *rules)
{
    static const Guide none;
    return rules->guide ? rules->guide : &none;
}

const char *guide_harm_noun(Arena *arena, const Guide *guide, int amount)
{
    const char *harm = guide->harm;
    const char *of = strstr(harm, " of "); /* "points of damage", but "strength points" */
    int word = (int)(of ? (size_t)(of - harm) : strlen(harm));
    return arena_format(arena, "%.*s%s", word - (amount == 1 && word > 0 && harm[word - 1] == 's'), harm, harm + word);
}

const char *guide_harm_text(Arena *arena, const Guide *guide, int amount)
{
    return arena_format(arena, "%d %s", amount, guide_harm_noun(arena, guide, amount));
}

const char *rule_set_ending(const RuleSet *rules, int reason)
{
    const char *const *endings = rule_set_guide(rules)->endings ? rule_set_guide(rules)->endings : rules->reasons;
    while (reason-- > 0 && *endings)
        endings++;
    return *endings;
}

int rule_set_find_rule(const RuleSet *rules, const char *name)
{
    for (int rule = 0; rules->rules[rule].name; rule++)
        if (strcmp(rules->rules[rule].name, name) == 0)
            return rule;
    return -1;
}

State *rule_set_opening(const RuleSet *rules, const Settings *settings, Arena *arena)
{
    State *state = arena_alloc(arena, rules->state_size);
    rules->set_up(settings, state);
    return state;
}

void rule_set_keep_secrets(const RuleSet *rules, const State *from, State *to)
{
    if (rules->secrets)
        memcpy((char *)to + rules->secrets->offset, (const char *)from + rules->secrets->offset, rules->secrets->size);
}

bool rule_set_has_fog(const RuleSet *rules, const Settings *settings)
{
    return rules->has_fog && rules->has_fog(settings);
}

bool rule_set_has_verb(const RuleSet *rules, const Settings *settings, const Verb *verb)
{
    return !verb->automatic && (!verb->foggy || rule_set_has_fog(rules, settings)) &&
           (!verb->is_in_use || verb->is_in_use(settings));
}

const State *rule_set_known_to(const RuleSet *rules, const Settings *settings, const State *state, unsigned sides,
                               Arena *arena)
{
    State *known = NULL;
    for (int side = 0; rules->forget && side < SIDES; side++) {
        if (sides >> side & 1)
            continue;
        known = known ? known : arena_copy(arena, state, rules->state_size);
        rules->forget(settings, known, side);
    }
    return known ? known : state;
}

bool rule_set_settle(const RuleSet *rules, const Settings *settings, State *state, Error *error)
{
    if (rules->edit)
        rules->edit(settings, state);
    return rules->invariants(settings, state, error);
}

static Scene filled(const RuleSet *rules, const Settings *settings, const State *state, Scene scene)
{
    scene.country = rules->campaign != NULL;
    scene.status = scene.prompt = "";
    for (int side = 0; side < SIDES; side++)
        scene.side_names[side] = rules->side(settings, side).name;
    rules->scene(settings, state, &scene);
    return scene;
}

Scene rule_set_scene_offering(const RuleSet *rules, const Settings *settings, const State *state, const Order *orders,
                              int count, Arena *arena)
{
    Scene scene = {arena};
    for (int i = 0; i < count; i++)
        vector_add(arena, &scene.orders, (SceneOrder){.order = orders[i], .hint = ""});
    return filled(rules, settings, state, scene);
}

Scene rule_set_pieces(const RuleSet *rules, const Settings *settings, const State *state, Arena *arena)
{
    return filled(rules, settings, state, (Scene){arena, .bare = true});
}

Scene rule_set_scene_in_words(const RuleSet *rules, const Settings *settings, const State *state, Arena *arena)
{
    return filled(rules, settings, state, (Scene){arena, .in_words = true});
}

Scene rule_set_scene(const RuleSet *rules, const Settings *settings, const State *state, Arena *arena)
{
    Order orders[MOST_ORDERS];
    int count = decider_gives_orders(rules->pending(settings, state)) ? rules->list_orders(settings, state, orders) : 0;
    return rule_set_scene_offering(rules, settings, state, orders, count, arena);
}
