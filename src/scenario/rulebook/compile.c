/* A whole rulebook, part by part, and the settings that it starts a scenario with. */
#include "scenario/read.h"
#include "scenario/rulebook/clause.h"
#include "scenario/rulebook/trial.h"
#include "scenario/yaml/emit.h"
#include "scenario/yaml/parse.h"

enum { TRIAL_TYPES = 6 };

static const char *const parts[] = {"format",     "rulebook",   "about",   "credit",  "board",      "settings",
                                    "types_have", "ground_has", "types",   "terrain", "formations", "units_keep",
                                    "markers",    "sides_keep", "units",   "dice",    "terms",      "turn",
                                    "orders",     "procedures", "victory", "tallies", NULL};

static const char *inline_text(Arena *arena, const Node *node)
{
    Text text = text_new(arena);
    emit_inline(&text, node, true);
    return text.data;
}

static bool has(const Node *kind, const char *key, const char *const *values)
{
    return part_of(kind, key) && name_find(values, part_of(kind, key)->text) >= 0;
}

static void put_unless_there(Arena *arena, Node *map, const char *key, const Node *value)
{
    if (!part_of(map, key))
        node_put(arena, map, node_text(arena, key, map->origin), value, NULL);
}

/* The first kind of ground is the open one. What dice make a river and its crossings from goes by their looks. */
static const Node *table_of(BookReader *reader)
{
    Arena *arena = reader->words.arena;
    const Node *terrain = part_of(reader->root, "terrain"), *open = terrain->entries.at[0].key, *river = NULL;
    const Node *own = part_of(part_of(reader->root, "board"), "table");
    Node *table = node_new(arena, NODE_MAP, (own ? own : terrain)->origin);
    Node *crossings = node_new(arena, NODE_LIST, terrain->origin);
    Entries given = reader_map(reader, own, NULL, "the table");
    EACH (const Entry, entry, given)
        vector_add(arena, &table->entries, *entry);
    EACH (const Entry, kind, terrain->entries) {
        if (!river && has(kind->value, "look", NAMES("river", "sea")))
            river = kind->key;
        if (has(kind->value, "look", NAMES("stone bridge", "wooden bridge", "ford")) &&
            !has(kind->value, "restricted", NAMES("yes")) && crossings->entries.count < MOST_CROSSINGS)
            node_append(arena, crossings, kind->key);
    }
    if (crossings->entries.count == 0)
        node_append(arena, crossings, open);
    put_unless_there(arena, table, "open", open);
    put_unless_there(arena, table, "river", river ? river : open);
    put_unless_there(arena, table, "crossings", crossings);
    return table;
}

static void write_army(BookReader *reader, Text *text, const char *army, int row)
{
    Arena *arena = text->arena;
    Entries types = part_of(reader->root, "types")->entries;
    int count = lesser(types.count, TRIAL_TYPES);
    text_format(text, "    %ss:\n      units:\n", army);
    for (int i = 0; i < count; i++) {
        const char *name = arena_format(arena, "%s %s", army, text_shortened(arena, types.at[i].key->text, 100));
        text_format(text, "        %s: {type: %s, %s: %02d%02d}\n",
                    inline_text(arena, node_text(arena, name, (Origin){0})), inline_text(arena, types.at[i].key),
                    tiling_cell_noun(reader->book->tiling, false), 7 - count / 2 + i, row);
    }
}

/* An open table, with a unit of each of the first few types a side. */
static const char *blank_of(BookReader *reader, const Node *table)
{
    Text text = text_new(reader->words.arena);
    const Node *symbol =
        part_of(part_of(part_of(reader->root, "terrain"), reader_folded(reader, part_of(table, "open"))), "symbol");
    if (reader_choice(reader, part_of(part_of(reader->root, "board"), "trial"), NAMES("a bare table", "a battlefield"),
                      "something to try the rules on", 0))
        return trial_battlefield(reader);
    text_add(&text, "  map:\n");
    for (int row = 0; row < 8; row++) {
        text_add(&text, "    - \"");
        text_repeat(&text,
                    symbol && strlen(symbol->text) == 1 && strchr(terrain_symbols, *reader_folded(reader, symbol))
                        ? symbol->text
                        : ".",
                    12);
        text_add(&text, "\"\n");
    }
    text_add(&text, "  defender: Blues\n  edge: north\n  armies:\n");
    write_army(reader, &text, "Red", 7);
    write_army(reader, &text, "Blue", 2);
    return text.data;
}

/* Reads the lists as a scenario's settings, from where they were written, so that a mistake has its own line. */
static bool try_settings(const BookReader *reader, const Node *table, const char *blank, Error *error)
{
    Arena scratch = {0};
    const RuleSet *rules = &reader->book->rules;
    Node *own = node_keeping(&scratch, reader->root, NAMES("types", "terrain"));
    put_unless_there(&scratch, own, "table", table);
    for (int i = 0; i < own->entries.count; i++) {
        Node *whole = arena_copy(&scratch, own->entries.at[i].value, sizeof *whole);
        whole->complete = true;
        own->entries.at[i].value = whole;
    }
    Entry layers[] = {{.value = own}, {.value = parse_file(&scratch, NULL, blank, strlen(blank), NULL, error)}};
    bool sound = layers[1].value && read_settings(&(Reader){&scratch, NULL, reader->root->origin.source, NULL, error},
                                                  rules, &(Value){.layers = {COUNT_OF(layers), layers}});
    arena_free(&scratch);
    return sound;
}

const Rulebook *rulebook_compile(Arena *arena, const char *name, const Node *root, Error *error)
{
    Rulebook *book = book_new(arena);
    BookReader reader = {{&book_vocabulary, arena, &book->phrases, error, .at = ""},
                         .dialect = &rulebook_dialect,
                         .book = book,
                         .root = root};
    phrases_begin(arena, &book->phrases);
    reader_map(&reader, root, parts, "a rulebook");
    reader_number(&reader, part_of(root, "format"), 1, SCENARIO_FORMAT, 1);
    book->title = reader_prose(&reader, part_of(root, "rulebook"), name);
    book->about = reader_prose(&reader, part_of(root, "about"), "");
    book->credit = reader_prose(&reader, part_of(root, "credit"), "");
    reader_map(&reader, part_of(root, "dice"), NULL, "names, each with a list of its faces");
    void (*const stages[])(BookReader *) = {reader_declarations, reader_declare_terms, reader_declare_orders,
                                            reader_terms,        reader_units,         reader_orders,
                                            reader_turn,         reader_procedures,    reader_victory};
    for (int i = 0; i < COUNT_OF(stages) && reader_is_sound(&reader); i++)
        stages[i](&reader);
    const Node *table = reader_is_sound(&reader) ? table_of(&reader) : NULL;
    const char *blank = reader_is_sound(&reader) ? blank_of(&reader, table) : NULL;
    if (book->activation.rule < 0 || book->activation.second_rule < 0)
        reader_fail(&reader, NULL,
                    "There are too many different orders, throws and markers. Give some throws one label.");
    if (!blank || !reader_is_sound(&reader)) {
        reader_locate(&reader, NULL);
        return NULL;
    }
    book_finish(arena, book, name,
                (BookDefaults){inline_text(arena, part_of(root, "types")), inline_text(arena, part_of(root, "terrain")),
                               inline_text(arena, table), blank});
    if (try_settings(&reader, table, blank, error))
        return book;
    /* The defaults repeat the lists without their lines, and a mistake may have been met there first. */
    for (Field *field = (Field *)book->rules.settings_fields; field->name; field++)
        if (name_find(NAMES("types", "terrain", "table"), field->name) >= 0)
            field->fallback = NULL;
    try_settings(&reader, table, blank, error);
    return NULL;
}
