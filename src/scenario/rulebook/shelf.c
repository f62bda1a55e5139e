/* The rulebooks that have been compiled. */
#include "platform/threads.h"
#include "rules/registry.h"
#include "scenario/json.h"
#include "scenario/rulebook/reader.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/parse.h"

#include <stdlib.h>

/* A workshop compiles one for each change that is typed. */
enum { MOST_UNUSED = 16 };

typedef struct Shelved {
    Arena arena;
    const Rulebook *book;
    const Node *tree;
    const char *text; /* its name and its tree */
    const char *key;
    int holders;
    bool built_in;
    struct Shelved *next;
} Shelved;

static Lock lock = LOCK_FREE;
static Shelved *shelf; /* the latest first */

static const Embedded *built_in_named(const char *name)
{
    const Embedded *file = built_in_rulebooks;
    while (file->name && !name_matches(file->name, name))
        file++;
    return file->name ? file : NULL;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *const *rules_names(Arena *arena)
{
    Strings names = {0};
    for (const char *const *name = registry_names; *name; name++)
        vector_add(arena, &names, *name);
    for (const Embedded *file = built_in_rulebooks; file->name; file++)
        vector_add(arena, &names, file->name);
    vector_add(arena, &names, NULL);
    qsort((void *)names.at, (size_t)names.count - 1, sizeof *names.at, compare_names);
    return names.at;
}

/* Under the lock */

static Shelved *shelved_for(const RuleSet *rules)
{
    Shelved *one = shelf;
    while (one && &one->book->rules != rules)
        one = one->next;
    return one;
}

static const Node *copy_of(Arena *arena, const Node *node, Origin *last)
{
    Node *copy = arena_copy(arena, node, sizeof *node);
    if (node->origin.source && (!last->source || strcmp(last->source, node->origin.source) != 0))
        last->source = arena_string(arena, node->origin.source);
    copy->origin.source = node->origin.source ? last->source : NULL;
    copy->text = arena_string(arena, node->text);
    copy->anchor = NULL;
    copy->complete = false;
    copy->entries = (Entries){0};
    EACH (const Entry, entry, node->entries) {
        Entry own = {entry->key ? copy_of(arena, entry->key, last) : NULL,
                     entry->key ? arena_string(arena, entry->folded) : NULL, copy_of(arena, entry->value, last)};
        vector_add(arena, &copy->entries, own);
    }
    return copy;
}

static const char *text_of(Arena *arena, Gathered gathered)
{
    json_t *json = json_from_node(gathered.tree);
    char *dumped = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);
    const char *text = arena_format(arena, "%s\n%s", gathered.name, dumped ? dumped : "");
    free(dumped);
    json_decref(json);
    return text;
}

static void clear_unused(void)
{
    int unused = 0;
    for (Shelved **place = &shelf; *place;) {
        Shelved *one = *place;
        if (one->holders > 0 || one->built_in || ++unused <= MOST_UNUSED) {
            place = &one->next;
            continue;
        }
        *place = one->next;
        Arena arena = one->arena;
        arena_free(&arena);
    }
}

static Shelved *shelve(Gathered gathered, Error *error)
{
    Arena arena = {0};
    const char *text = text_of(&arena, gathered);
    for (Shelved **place = &shelf; *place; place = &(*place)->next) {
        Shelved *one = *place;
        if (strcmp(one->text, text) != 0)
            continue;
        arena_free(&arena);
        *place = one->next;
        one->next = shelf;
        return shelf = one;
    }
    Shelved *one = arena_alloc(&arena, sizeof *one);
    const char *name = arena_string(&arena, gathered.name);
    *one = (Shelved){.tree = copy_of(&arena, gathered.tree, &(Origin){0}), .text = text, .next = shelf};
    one->key = arena_format(&arena, "own-%s", text_digest(&arena, text, strlen(text)));
    if (!(one->book = rulebook_compile(&arena, name, one->tree, error))) {
        arena_free(&arena);
        return NULL;
    }
    one->arena = arena;
    shelf = one;
    clear_unused();
    return one;
}

static Shelved *shelved_by_key(const char *key)
{
    const Embedded *file = built_in_named(key);
    Shelved *one = shelf;
    while (one && strcmp(one->key, file ? file->name : key) != 0)
        one = one->next;
    if (one || !file)
        return one;
    Arena scratch = {0};
    Error error;
    const char *label = arena_format(&scratch, SOURCE_BUILT_IN "rulebook %s", file->name);
    const Node *tree = parse_file(&scratch, label, file->data, file->size, NULL, &error);
    one = tree ? shelve((Gathered){file->name, tree}, &error) : NULL;
    if (one) {
        one->built_in = true;
        one->key = file->name;
    }
    arena_free(&scratch);
    return one;
}

static void let_go(const void *shelved)
{
    lock_take(&lock);
    ((Shelved *)shelved)->holders--;
    lock_release(&lock);
}

static const RuleSet *held(Arena *holder, Shelved *one)
{
    if (one && !one->built_in) {
        one->holders++;
        arena_on_free(holder, let_go, one);
    }
    lock_release(&lock);
    return one ? &one->book->rules : NULL;
}

/* The ways in */

const RuleSet *rules_find(Arena *holder, const char *key)
{
    if (registry_find(key))
        return registry_find(key);
    lock_take(&lock);
    return held(holder, shelved_by_key(key));
}

const RuleSet *rules_hold(Arena *holder, const RuleSet *rules)
{
    if (!book_of(rules))
        return rules;
    lock_take(&lock);
    return held(holder, shelved_for(rules));
}

/* The built-in one of the same name is shelved first, so that a copy of it is known for what it is. */
const RuleSet *rules_compile(Arena *holder, Gathered gathered, Error *error)
{
    if (!gathered.tree)
        return registry_find(gathered.name);
    Error unwanted;
    lock_take(&lock);
    Shelved *usual = built_in_named(gathered.name) ? shelved_by_key(gathered.name) : NULL;
    return held(holder, usual && usual->tree == gathered.tree ? usual : shelve(gathered, error ? error : &unwanted));
}

static Shelved about(const RuleSet *rules)
{
    Shelved found = {.key = rules->name, .built_in = true};
    lock_take(&lock);
    if (book_of(rules))
        found = *shelved_for(rules);
    lock_release(&lock);
    return found;
}

const char *rules_key(const RuleSet *rules)
{
    return about(rules).key;
}

bool rules_are_built_in(const RuleSet *rules)
{
    return about(rules).built_in;
}

const Node *rulebook_tree(const RuleSet *rules)
{
    return about(rules).tree;
}

const char *rulebook_about(const RuleSet *rules)
{
    return book_of(rules)->about;
}

const char *rulebook_credit(const RuleSet *rules)
{
    return book_of(rules)->credit;
}

json_t *rulebook_json(const RuleSet *rules)
{
    return book_of(rules) ? json_from_node(rulebook_tree(rules)) : NULL;
}

const RuleSet *rules_from_json(Arena *holder, const json_t *json)
{
    const char *name = json_string_value(json_object_get(json, "rules"));
    const json_t *own = json_object_get(json, "rulebook");
    if (!name || !own)
        return name ? rules_find(holder, name) : NULL;
    Arena scratch = {0};
    const Node *tree = json_to_node(&scratch, own, NULL);
    const RuleSet *rules = tree ? rules_compile(holder, (Gathered){name, tree}, NULL) : NULL;
    arena_free(&scratch);
    return rules;
}
