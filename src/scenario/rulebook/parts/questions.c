/* The questions and their answers, and which of them a rulebook has. */
#include "scenario/fold.h"
#include "scenario/rulebook/parts/parts.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/parse.h"

#include <stdlib.h>
#include <string.h>

/* A part that has been changed is still known for what it was, while this percentage of it is as it came. */
enum { LEAST_LIKENESS = 65 };

extern const Embedded rulebook_parts[];

static const Embedded *file_named(const char *name)
{
    for (const Embedded *file = rulebook_parts; file->name; file++)
        if (strcmp(file->name, name) == 0)
            return file;
    abort();
}

static const char *text_at(const Node *map, const char *key)
{
    return node_get(map, key) ? node_get(map, key)->text : NULL;
}

RuleParts parts_all(Arena *arena)
{
    RuleParts parts = {0};
    for (const char *const *name = NAMES("board", "activation", "fighting", "beaten", "victory"); *name; name++) {
        const char *text = file_named(*name)->data;
        const Node *root = parse_value(arena, NULL, text, NULL);
        RulePart part = {*name, text_at(root, "question"), text_at(root, "part"), text, root};
        EACH (const Entry, entry, node_get(root, "answers")->entries)
            vector_add(arena, &part.answers,
                       (RuleAnswer){entry->key->text, text_at(entry->value, "title"), text_at(entry->value, "about"),
                                    node_get(entry->value, "rules")});
        vector_add(arena, &parts, part);
    }
    return parts;
}

const char *parts_frame(void)
{
    return file_named("frame")->data;
}

const RulePart *parts_find(Arena *arena, RuleParts parts, const char *typed, Error *error)
{
    Guess guess = {.typed = fold(arena, typed)};
    EACH (const RulePart, part, parts) {
        if (name_matches(part->name, guess.typed))
            return part;
        guess_offer(&guess, part->name);
    }
    (void)fail_guessing(error, &guess, "\"%.60s\" is not a part of the rules that can be swapped.", guess.typed);
    return NULL;
}

const RuleAnswer *parts_find_answer(Arena *arena, const RulePart *part, const char *typed, Error *error)
{
    Guess guess = {.typed = fold(arena, typed)};
    EACH (const RuleAnswer, answer, part->answers) {
        if (name_matches(answer->name, guess.typed) || name_matches(fold(arena, answer->title), guess.typed))
            return answer;
        guess_offer(&guess, answer->name);
    }
    (void)fail_guessing(error, &guess, "\"%.60s\" is not an answer to \"%s\"", guess.typed, part->question);
    return NULL;
}

/* Which answer a rulebook has */

/* The word at a dotted path, or at as much of it as there is. Null if there is none. */
static const char *word_at(Arena *arena, const Node *node, const char *path)
{
    while (node && node->kind == NODE_MAP && *path) {
        size_t length = strcspn(path, ".");
        node = node_get(node, arena_copy(arena, path, length));
        path += length + (path[length] == '.');
    }
    return node && *node->text ? fold(arena, node->text) : NULL;
}

/* The values that two trees have in the same places. Of a tree with itself, all that it has. */
static int values_shared(const Node *a, const Node *b)
{
    if (!a || !b || a->kind != b->kind)
        return 0;
    int count = a->kind == NODE_TEXT && strcmp(a->text, b->text) == 0;
    for (int i = 0; i < a->entries.count; i++) {
        const Entry *entry = &a->entries.at[i];
        count += values_shared(entry->value, entry->key             ? node_get(b, entry->folded)
                                             : i < b->entries.count ? b->entries.at[i].value
                                                                    : NULL);
    }
    return count;
}

/* As a percentage. A setting is meant to be changed, so it does not count. */
static int likeness(Arena *arena, const RulePart *part, const RuleAnswer *answer, const Node *tree)
{
    Grafts grafts = {0};
    int shared = 0, all = 0;
    grafts_of_answer(arena, part, answer, &grafts);
    EACH (const Graft, graft, grafts) {
        const Node *there = graft_find(tree, graft->path);
        if (!graft->value || name_matches(graft->path[0], "settings"))
            continue;
        shared += 2 * values_shared(graft->value, there);
        all += values_shared(graft->value, graft->value) + values_shared(there, there);
    }
    return 100 * shared / greater(all, 1);
}

const RuleAnswer *parts_present(Arena *arena, const RulePart *part, const Node *tree, bool *altered)
{
    const char *decided_by = text_at(part->root, "decided_by");
    const char *word = decided_by ? word_at(arena, tree, decided_by) : NULL;
    const RuleAnswer *present = NULL;
    int most = decided_by ? -1 : LEAST_LIKENESS - 1;
    *altered = false;
    if (decided_by && !word)
        return part->answers.at;
    EACH (const RuleAnswer, answer, part->answers) {
        int alike = likeness(arena, part, answer, tree);
        if (alike > most && (!word || name_matches(word, word_at(arena, answer->rules, decided_by)))) {
            most = alike;
            present = answer;
        }
    }
    *altered = present && most < 100;
    return present;
}

/* For a player */

static json_t *part_json(Arena *arena, const RulePart *part, Host *host)
{
    bool altered = false;
    const RuleAnswer *present = host ? parts_present(arena, part, host->tree, &altered) : NULL;
    json_t *answers = json_array();
    EACH (const RuleAnswer, answer, part->answers) {
        Error why;
        bool offered = !host || (answer == present && !altered) || grafts_plan(host, part, answer, &(Grafts){0}, &why);
        json_array_append_new(answers, json_pack("{s:s, s:s, s:s, s:s*}", "name", answer->name, "title", answer->title,
                                                 "about", answer->about, "refusal", offered ? NULL : why.message));
    }
    return json_pack("{s:s, s:s, s:o, s:s*, s:o*, s:s*}", "name", part->name, "question", part->question, "answers",
                     answers, "present", present ? present->name : NULL, "altered", altered ? json_true() : NULL,
                     "caution", host && !host->in_a_game ? text_at(part->root, "caution") : NULL);
}

json_t *parts_json(Arena *arena, Host *host)
{
    RuleParts parts = parts_all(arena);
    json_t *list = json_array();
    EACH (const RulePart, part, parts)
        json_array_append_new(list, part_json(arena, part, host));
    return json_pack("{s:o}", "parts", list);
}
