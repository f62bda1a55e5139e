#include "scenario/cards/ready.h"

#include "base/embedded.h"
#include "kernel/playout.h"
#include "scenario/cards/trial.h"
#include "scenario/fold.h"
#include "scenario/yaml/parse.h"

#include <string.h>

extern const Embedded built_in_ready_rules[];

typedef struct {
    const char *word, *value;
} Blank;

/* What the shelf needs to know of a game. */
typedef struct {
    Arena *arena;
    const Scenario *scenario;
    const char *kind;
    Blank blanks[8];
} Fitting;

/* Where the armies have yet to be diced, there is nothing to go by. */
static int usual_blow(const Scenario *scenario, const State *state)
{
    PieceList pieces = {0};
    int total = 0;
    scenario->cards->kit->list(scenario->settings, state, &pieces);
    EACH (const PieceFacts, piece, pieces)
        total += piece->full_strength;
    return greater((total + pieces.count * 2) / greater(pieces.count * 5, 1), 1);
}

/* Of one game by rule of thumb, with any battles left out. */
static int usual_length(Arena *arena, const Scenario *scenario)
{
    enum { MOST_STEPS = 20000 };
    State *state = rule_set_opening(scenario->rules, scenario->settings, arena);
    Autoplay playout = {
        {POLICY_DRILL, POLICY_DRILL}, random_stream(1, 0), {random_stream(1, 1), random_stream(1, 2)}, MOST_STEPS};
    scenario->rules->playout(scenario->settings, state, &playout);
    return scenario->rules->turn(scenario->settings, state);
}

static Fitting fitting_for(Arena *arena, const Scenario *scenario)
{
    const State *opening = rule_set_opening(scenario->rules, scenario->settings, arena);
    Scene scene = rule_set_scene_offering(scenario->rules, scenario->settings, opening, NULL, 0, arena);
    bool measured = scenario->cards->terms.measured;
    int length = usual_length(arena, scenario);
    return (Fitting){arena,
                     scenario,
                     scene.country  ? "campaigns"
                     : scene.at_sea ? "sea"
                                    : "land",
                     {{"$unit", scenario->cards->terms.piece},
                      {"$step", measured ? "3" : "1"},
                      {"$near", measured ? "6" : "2"},
                      {"$blow", arena_format(arena, "%d", usual_blow(scenario, opening))},
                      {"$few", arena_format(arena, "%d", clamp(length / 3, 1, 3))},
                      {"$soon", arena_format(arena, "%d", clamp(length / 3 + 1, 2, 5))},
                      {"$first", scenario->cards->side_ids[0].text},
                      {"$second", scenario->cards->side_ids[1].text}}};
}

static const char *filled_text(const Fitting *fitting, const char *text)
{
    Text filled = text_new(fitting->arena);
    while (*text) {
        const Blank *blank = NULL;
        for (int i = 0; i < COUNT_OF(fitting->blanks); i++)
            if (strncmp(text, fitting->blanks[i].word, strlen(fitting->blanks[i].word)) == 0)
                blank = &fitting->blanks[i];
        text_add_bytes(&filled, blank ? blank->value : text, blank ? strlen(blank->value) : 1);
        text += blank ? strlen(blank->word) : 1;
    }
    return filled.data;
}

/* A copy that owes nothing to the shelf's own file. */
static const Node *filled(const Fitting *fitting, const Node *node)
{
    Node *copy = node_new(fitting->arena, node->kind, (Origin){0});
    copy->text = filled_text(fitting, node->text);
    copy->style = node->kind == NODE_TEXT ? STYLE_PROSE : node->bracketed ? STYLE_BRIEF : STYLE_TALL;
    EACH (const Entry, entry, node->entries)
        vector_add(
            fitting->arena, &copy->entries,
            (Entry){entry->key ? filled(fitting, entry->key) : NULL, entry->folded, filled(fitting, entry->value)});
    return copy;
}

/* Null unless the game can have them. */
static const Node *cards_that_fit(const Fitting *fitting, const Node *written)
{
    if (!written)
        return NULL;
    const Node *cards = filled(fitting, written);
    Arena scratch = {0};
    bool fits = cards_try(&scratch, fitting->scenario, cards, true, NULL);
    arena_free(&scratch);
    return fits ? cards : NULL;
}

static bool suits(const Fitting *fitting, const Node *rule)
{
    EACH (const Entry, kind, node_get(rule, "fits")->entries)
        if (strcmp(kind->value->text, fitting->kind) == 0)
            return true;
    return false;
}

ReadyRules ready_rules(Arena *arena, const Scenario *scenario)
{
    ReadyRules rules = {0};
    if (!scenario->cards->kit)
        return rules;
    Fitting fitting = fitting_for(arena, scenario);
    const Node *shelf =
        parse_file(arena, NULL, built_in_ready_rules->data, built_in_ready_rules->size, NULL, &(Error){0});
    EACH (const Entry, entry, shelf->entries) {
        if (!suits(&fitting, entry->value))
            continue;
        ReadyRule rule = {entry->key->text, filled_text(&fitting, node_get(entry->value, "about")->text),
                          node_get(entry->value, "group")->text,
                          cards_that_fit(&fitting, node_get(entry->value, "cards"))};
        rule.cards = rule.cards ? rule.cards : cards_that_fit(&fitting, node_get(entry->value, "otherwise"));
        if (!rule.cards)
            continue;
        EACH (const Entry, card, rule.cards->entries)
            EACH (const HouseCard, own, scenario->cards->cards)
                rule.added |= name_matches(own->name.key, card->folded);
        vector_add(arena, &rules, rule);
    }
    return rules;
}

bool ready_rule_find(Arena *arena, const Scenario *scenario, const char *name, ReadyRule *rule, Error *error)
{
    ReadyRules rules = ready_rules(arena, scenario);
    Guess guess = {.typed = fold(arena, name)};
    EACH (const ReadyRule, one, rules) {
        guess_offer(&guess, one->name);
        *rule = *one;
        if (name_matches(fold(arena, one->name), guess.typed))
            return !one->added ||
                   fail(error, "There is already a card with the name of one of those for \"%s\".", one->name);
    }
    return fail_guessing(error, &guess, "There is no ready rule called \"%.60s\" for this game.", name);
}
