#include "workshop/parts/swap.h"

#include "scenario/document.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/parse.h"
#include "workshop/parts/writing.h"

#include <string.h>

const char *swap_new_rules(Arena *arena, const json_t *answers, Error *error)
{
    RuleParts parts = parts_all(arena);
    const char *name;
    const json_t *given;
    int *chosen = arena_alloc(arena, (size_t)parts.count * sizeof *chosen);
    if (answers && !json_is_object(answers)) {
        (void)fail(error, "The answers must be an object, with each under the name of its part.");
        return NULL;
    }
    json_object_foreach ((json_t *)answers, name, given) {
        const RulePart *part = parts_find(arena, parts, name, error);
        const char *typed = json_is_string(given) ? json_string_value(given) : "";
        const RuleAnswer *answer = part ? parts_find_answer(arena, part, typed, error) : NULL;
        if (!answer)
            return NULL;
        chosen[part - parts.at] = (int)(answer - part->answers.at);
    }
    Grafts grafts = {0};
    for (int i = 0; i < parts.count; i++)
        grafts_of_answer(arena, &parts.at[i], &parts.at[i].answers.at[chosen[i]], &grafts);
    return writing_grafted(arena, parts_frame(), NULL, grafts, error);
}

typedef struct {
    Host host;
    Source draft;
    const char *folder;
    const Node *base;
    bool inherits_armies, minds_variants;
} Drafted;

static const char *grafted(Arena *arena, const Drafted *drafted, const RulePart *part, Grafts grafts, Error *error)
{
    return writing_grafted(arena, writing_without_comments(arena, drafted->draft.bytes, part), drafted->base, grafts,
                           error);
}

static int ways_to_play(Arena *arena, const Drafted *drafted, const char *text, Error *error)
{
    Source source = drafted->draft;
    source.bytes = text;
    source.size = strlen(text);
    Scenario scenario;
    if (!scenario_load_source(&(ScenarioRequest){.folder = drafted->folder}, source, &scenario, error))
        return 0;
    int ways = 1 + (drafted->minds_variants ? scenario_offered_variants(arena, &scenario).count : 0);
    scenario_free(&scenario);
    return ways;
}

static int try(Host *host, const RulePart *part, Grafts grafts, Error *error)
{
    const Drafted *drafted = (const Drafted *)host;
    Arena scratch = {0};
    const char *text = grafted(&scratch, drafted, part, grafts, error);
    int ways = text ? ways_to_play(&scratch, drafted, text, error) : 0;
    arena_free(&scratch);
    if (ways == 0 && drafted->inherits_armies && name_matches(part->name, "board"))
        return fail(error,
                    "Its armies are set out on the present grid, in the scenario that it starts from. Make a new "
                    "scenario that is a copy of that one, and swap it there.");
    return ways > 0 ? ways : grafts_misfit(error);
}

/* The rulebook that a draft only changes, or null if it has one of its own. */
static const Node *base_of(Arena *arena, const Drafted *drafted, const Node *root)
{
    const Node *own = rulebook_is_file(root) ? root : node_get(root, "rulebook"), *parent = node_get(root, "extends");
    if (own && rulebook_is_whole(own))
        return NULL;
    Gathered gathered = {0};
    if (own == root)
        return parent && rules_gather(arena, parent, &drafted->draft, drafted->folder, &gathered, &(Error){0})
                   ? gathered.tree
                   : NULL;
    Scenario *bare = arena_alloc(arena, sizeof *bare);
    bool found = scenario_gather(drafted->draft, node_keeping(arena, root, NAMES("extends", "rules")), drafted->folder,
                                 bare, &(Layers){0}, &(Error){0});
    const Node *tree = found ? rulebook_tree(rules_hold(arena, bare->rules)) : NULL;
    scenario_free(bare);
    return tree;
}

static bool open_draft(Arena *arena, Source draft, const char *folder, Drafted *drafted, Error *error)
{
    Scenario scenario;
    if (!scenario_load_source(&(ScenarioRequest){.folder = folder}, draft, &scenario, &(Error){0}))
        return fail(error, "Mend the mistakes in it first, and then its parts can be swapped.");
    const RuleSet *rules = rules_hold(arena, scenario.rules);
    scenario_free(&scenario);
    if (!rulebook_tree(rules))
        return fail(error, "These rules are not a rulebook, so they have no parts to swap. Their numbers can change.");
    const Node *root = parse_file(arena, draft.label, draft.bytes, draft.size, NULL, error);
    *drafted = (Drafted){{arena, rulebook_tree(rules), false, try}, draft, folder};
    drafted->base = base_of(arena, drafted, root);
    drafted->inherits_armies = !rulebook_is_file(root) && node_get(root, "extends");
    return true;
}

json_t *swap_offers(Arena *arena, Source draft, const char *folder, Error *error)
{
    Drafted drafted;
    return open_draft(arena, draft, folder, &drafted, error) ? parts_json(arena, &drafted.host) : NULL;
}

const char *swap_in_draft(Arena *arena, Source draft, const char *folder, const char *part_name,
                          const char *answer_name, Error *error)
{
    Drafted drafted;
    Grafts grafts;
    const RulePart *part = parts_find(arena, parts_all(arena), part_name, error);
    const RuleAnswer *answer = part ? parts_find_answer(arena, part, answer_name, error) : NULL;
    if (!answer || !open_draft(arena, draft, folder, &drafted, error) ||
        !grafts_plan(&drafted.host, part, answer, &grafts, error))
        return NULL;
    drafted.minds_variants = true;
    grafts_tidy(&drafted.host, part, &grafts);
    return grafted(arena, &drafted, part, grafts, error);
}
