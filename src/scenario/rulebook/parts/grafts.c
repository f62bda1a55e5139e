/* What must change in a rulebook's tree for it to have another answer. */
#include "scenario/fold.h"
#include "scenario/merge.h"
#include "scenario/rulebook/parts/parts.h"
#include "scenario/rulebook/rulebook.h"

#include <string.h>

/* Where a rulebook lacks one of these, it goes before the next that there is. */
static const char *const sections[] = {"board", "settings", "markers",    "dice",    "terms",
                                       "turn",  "orders",   "procedures", "victory", NULL};

/* Trees */

const Node *graft_find(const Node *tree, const char *const *path)
{
    for (; tree && *path; path++)
        tree = node_get(tree, *path);
    return tree;
}

/* A copy that has no place in any text. */
static Node *unplaced(Arena *arena, const Node *node)
{
    Node *copy = node_new(arena, node->kind, (Origin){0});
    copy->text = node->text;
    copy->quoted = node->quoted;
    copy->bracketed = node->bracketed;
    EACH (const Entry, entry, node->entries)
        vector_add(
            arena, &copy->entries,
            (Entry){entry->key ? unplaced(arena, entry->key) : NULL, entry->folded, unplaced(arena, entry->value)});
    return copy;
}

const Node *graft_put(Arena *arena, const Node *tree, const char *const *path, const Node *value)
{
    if (!*path && !value)
        return NULL;
    Node *made = *path ? node_new(arena, NODE_MAP, (Origin){0}) : unplaced(arena, value);
    if (*path && tree && tree->kind == NODE_MAP)
        *made = *tree;
    made->start = tree ? tree->start : 0;
    made->end = tree ? tree->end : 0;
    if (!*path)
        return made;
    const Node *old = tree ? node_get(tree, *path) : NULL, *inner = graft_put(arena, old, path + 1, value);
    Entry added = {node_text(arena, *path, (Origin){0}), fold(arena, *path), inner};
    Entries entries = made->entries;
    int rank = name_find(sections, *path);
    made->entries = (Entries){0};
    made->style = STYLE_TALL;
    EACH (const Entry, entry, entries) {
        bool is_it = name_matches(entry->folded, added.folded);
        if (!old && added.value && rank >= 0 && name_find(sections, entry->folded) > rank) {
            vector_add(arena, &made->entries, added);
            added.value = NULL;
        }
        if (!is_it || inner)
            vector_add(arena, &made->entries, is_it ? (Entry){entry->key, entry->folded, inner} : *entry);
    }
    if (!old && added.value)
        vector_add(arena, &made->entries, added);
    return made->entries.count > 0 ? made : NULL;
}

const Node *grafts_apply(Arena *arena, const Node *tree, Grafts grafts)
{
    EACH (const Graft, graft, grafts)
        tree = graft_put(arena, tree, graft->path, graft->value);
    return tree;
}

/* An answer's own */

static const char *line_start(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

/* With the comments above it, and without the indenting that they share. */
static const char *lines_of(Arena *arena, const char *text, const Entry *entry)
{
    const char *first = line_start(text, text + entry->key->start), *end = strchr(text + entry->value->end, '\n');
    size_t indent = strspn(first, " ");
    while (line_start(text, first - 1)[indent] == '#')
        first = line_start(text, first - 1);
    Text lines = text_new(arena);
    for (const char *line = first; line < end; line = strchr(line, '\n') + 1)
        text_add_bytes(&lines, line + indent, strcspn(line, "\n") + 1 - indent);
    return lines.data;
}

/* Victory is one thing. An order has several, so that its range and needs outlast a change to its steps. */
static void gather(Arena *arena, const RulePart *part, const Node *map, Graft graft, int depth, Grafts *grafts)
{
    EACH (const Entry, entry, map->entries) {
        graft.path[depth] = entry->key->text;
        int whole = name_matches(graft.path[0], "victory") ? 1 : name_matches(graft.path[0], "orders") ? 3 : 2;
        if (depth + 1 < whole) {
            gather(arena, part, entry->value, graft, depth + 1, grafts);
            continue;
        }
        graft.value = node_is_keyword(entry->value, MERGE_REMOVE) ? NULL : entry->value;
        graft.lines = lines_of(arena, part->text, entry);
        vector_add(arena, grafts, graft);
    }
}

void grafts_of_answer(Arena *arena, const RulePart *part, const RuleAnswer *answer, Grafts *grafts)
{
    gather(arena, part, answer->rules, (Graft){0}, 0, grafts);
}

/* For one rulebook */

static const char *const closes[] = {"turn", "closes", NULL};

static bool is_an_answers_step(const RulePart *part, const Node *step)
{
    EACH (const RuleAnswer, answer, part->answers) {
        const Node *steps = graft_find(answer->rules, closes);
        for (int i = 0; steps && i < steps->entries.count; i++)
            if (rulebook_parts_are_same(steps->entries.at[i].value, step))
                return true;
    }
    return false;
}

/* The steps that close a turn are shared. Any answer's are taken out, the new one's go in, and the rest stay. */
static void share_closing(Arena *arena, const RulePart *part, const Node *tree, Graft *own, Grafts *grafts)
{
    const Node *old = graft_find(tree, closes);
    if (!old || node_is_blank(old))
        return;
    Entries were = old->kind == NODE_LIST ? old->entries : (Entries){1, &(Entry){.value = old}};
    Node *steps = node_new(arena, NODE_LIST, (Origin){0});
    EACH (const Entry, step, were)
        if (!is_an_answers_step(part, step->value))
            node_append(arena, steps, step->value);
    if (!own && steps->entries.count < were.count)
        vector_add(arena, grafts, (Graft){{closes[0], closes[1]}, steps->entries.count > 0 ? steps : NULL});
    if (!own || steps->entries.count == 0)
        return;
    EACH (const Entry, step, own->value->entries)
        node_append(arena, steps, step->value);
    *own = (Graft){{closes[0], closes[1]}, steps};
}

static bool has_path(Arena *arena, const Node *node, const char *dotted)
{
    for (size_t length; node && *dotted; dotted += length + (dotted[length] == '.'))
        node = node_get(node, arena_copy(arena, dotted, length = strcspn(dotted, ".")));
    return node;
}

bool grafts_plan(Host *host, const RulePart *part, const RuleAnswer *answer, Grafts *grafts, Error *error)
{
    Arena *arena = host->arena;
    const Node *needs = node_get(part->root, "needs"), *in_a_game = node_get(part->root, "in_a_game");
    if (host->in_a_game && in_a_game)
        return fail(error, "%s", in_a_game->text);
    for (int i = 0; needs && i < needs->entries.count; i++)
        if (!has_path(arena, host->tree, needs->entries.at[i].value->text))
            return fail(error, "%s", node_get(part->root, "otherwise")->text);
    Grafts all = {0};
    *grafts = (Grafts){0};
    grafts_of_answer(arena, part, answer, &all);
    /* A setting that is there already keeps the player's value. */
    EACH (const Graft, graft, all)
        if (graft_find(host->tree, graft->path) ? !name_matches(graft->path[0], "settings") : graft->value != NULL)
            vector_add(arena, grafts, *graft);
    Graft *closing = NULL;
    EACH (Graft, graft, *grafts)
        if (graft->path[1] && name_matches(graft->path[0], closes[0]) && name_matches(graft->path[1], closes[1]))
            closing = graft;
    share_closing(arena, part, host->tree, closing, grafts);
    return host->try(host, part, *grafts, error) > 0;
}

static bool compiles_without(const Node *tree, const Graft *graft)
{
    Arena scratch = {0};
    bool sound = rules_compile(&scratch, (Gathered){"trial", graft_put(&scratch, tree, graft->path, NULL)}, NULL);
    arena_free(&scratch);
    return sound;
}

static bool mentions(Arena *arena, const Node *node, const char *word)
{
    EACH (const Entry, entry, node->entries)
        if (mentions(arena, entry->value, word))
            return true;
    return strstr(fold(arena, node->text), word);
}

/* A name can be spelled in several ways, so this goes by its first word, and only compiling can be sure. What a
 * house-rule card may speak of stays. */
static bool may_go(const Host *host, Grafts grafts, const char *name)
{
    const char *word = arena_copy(host->arena, name, strcspn(name, " -_'"));
    if (host->cards && mentions(host->arena, host->cards, word))
        return false;
    EACH (const Graft, graft, grafts)
        if (graft_find(host->tree, graft->path) && mentions(host->arena, graft_find(host->tree, graft->path), word))
            return true;
    return false;
}

/* A term may use another, or a setting, so this is repeated until nothing more can go. */
static bool tidy_once(Host *host, const RulePart *part, int ways, Grafts *grafts)
{
    int before = grafts->count;
    for (const char *const *section = NAMES("terms", "markers", "dice", "settings"); *section; section++) {
        const Node *things = node_get(host->tree, *section);
        for (int i = 0; things && things->kind == NODE_MAP && i < things->entries.count; i++) {
            Graft removal = {{*section, things->entries.at[i].folded}};
            if (!may_go(host, *grafts, removal.path[1]))
                continue;
            const Node *tree = grafts_apply(host->arena, host->tree, *grafts);
            if (!graft_find(tree, removal.path) || !compiles_without(tree, &removal) ||
                compiles_without(host->tree, &removal))
                continue;
            vector_add(host->arena, grafts, removal);
            grafts->count -= host->try(host, part, *grafts, &(Error){0}) < ways;
        }
    }
    return grafts->count > before;
}

void grafts_tidy(Host *host, const RulePart *part, Grafts *grafts)
{
    int ways = host->try(host, part, *grafts, &(Error){0});
    while (tidy_once(host, part, ways, grafts))
        continue;
}

/* Only what is wrong is kept. Where it is, and how to mend it, are about a text that the player has never seen. */
bool grafts_misfit(Error *error)
{
    if (!error)
        return false;
    const char *start = error->message + error->sentence;
    for (const char *colon = start; (colon = strstr(colon, ": ")); colon++)
        if (colon > start && colon[-1] >= '0' && colon[-1] <= '9') {
            start = colon + 2;
            break;
        }
    const char *end = strstr(start, ". ");
    return fail(error, "It would not fit the rest of these rules. %.*s",
                end ? (int)(end + 1 - start) : (int)strlen(start), start);
}
