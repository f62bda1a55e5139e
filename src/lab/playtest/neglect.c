/* The rules, orders, modifiers and cards that never came into play, or hardly ever. */
#include "cards/words.h"
#include "lab/playtest/report.h"
#include "players/battle.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Arena *arena;
    int64_t games;
    json_t *rows;
    bool in_battles; /* the rules in question are those for a campaign's battles */
} Inquiry;

static bool is_rare(const Inquiry *inquiry, int64_t times)
{
    return times * RARE_ONE_IN < inquiry->games;
}

/* `name` is as "sim --usage" has it. `title` is as a player would know it, and may be null. */
static void consider(Inquiry *inquiry, const char *kind, const char *name, const char *title, int64_t times)
{
    if (!is_rare(inquiry, times))
        return;
    const char *words = text_capitalised(inquiry->arena, title ? title : text_spaced(inquiry->arena, name));
    json_array_append_new(inquiry->rows,
                          json_pack("{s:s, s:s, s:s, s:b, s:I}", "kind", kind, "name", name, "title", words,
                                    "in_battles", inquiry->in_battles, "times", (json_int_t)times));
}

/* Whether a rule named after the order is reported, which would say the same twice. */
static bool rule_says_it(const Inquiry *inquiry, const RuleSet *rules, const Usage *usage, const char *verb)
{
    for (int i = 0; rules->rules[i].name; i++)
        if (!rules->rules[i].incidental && strncmp(rules->rules[i].name, verb, strlen(verb)) == 0 &&
            is_rare(inquiry, usage->rules[i]))
            return true;
    return false;
}

static void consider_modifiers(Inquiry *inquiry, const RuleSet *rules, const Usage *usage)
{
    bool titled[MOST_COUNTED] = {false};
    for (const ModifierTitle *known = rule_set_guide(rules)->modifiers; known && known->reason; known++) {
        int64_t times = 0;
        for (int i = 0; i < usage->modifiers.count; i++) {
            if (strcmp(usage->modifiers.at[i].reason, known->reason) == 0) {
                times = usage->modifiers.at[i].count;
                titled[i] = true;
            }
        }
        consider(inquiry, "modifier", known->reason, known->title, times);
    }
    for (int i = 0; i < usage->modifiers.count; i++) {
        const ModifierUse *use = &usage->modifiers.at[i];
        if (!titled[i])
            consider(inquiry, "modifier", use->reason, arena_format(inquiry->arena, "The modifier for %s", use->reason),
                     use->count);
    }
}

static void consider_rule_set(Inquiry *inquiry, const RuleSet *rules, const Observations *seen)
{
    const Usage *usage = &seen->usage;
    for (int i = 0; rules->rules[i].name; i++)
        if (!rules->rules[i].incidental && !(rules->rules[i].optional && usage->rules[i] == 0))
            consider(inquiry, "rule", rules->rules[i].name, rules->rules[i].title, usage->rules[i]);
    consider_modifiers(inquiry, rules, usage);
    for (int i = 0; rules->verbs[i].name; i++) {
        const Verb *verb = &rules->verbs[i];
        if (seen->offered[i] && !rule_says_it(inquiry, rules, usage, verb->name))
            consider(inquiry, "order", verb->name,
                     arena_format(inquiry->arena, "The order \"%s\" (%c%.*s)", verb->name,
                                  tolower((unsigned char)verb->help[0]), (int)strcspn(verb->help + 1, "."),
                                  verb->help + 1),
                     usage->orders[i]);
    }
}

json_t *playtest_neglected(Arena *arena, const Scenario *scenario, const Playtest *playtest)
{
    Inquiry inquiry = {arena, playtest->totals.games, json_array()};
    for (int i = 0; i < cards_count_all(scenario); i++) {
        const char *name = card_label(arena, scenario, i);
        consider(&inquiry, "card", name, arena_format(arena, "The card \"%s\"", name),
                 playtest->totals.card_plays[i].total);
    }
    consider_rule_set(&inquiry, scenario->rules, &playtest->whole);
    inquiry.in_battles = true;
    const RuleSet *battle_rules = scenario_battle_rules(scenario).rules;
    if (battle_rules && playtest->battles.games)
        consider_rule_set(&inquiry, battle_rules, &playtest->battles);
    return inquiry.rows;
}
