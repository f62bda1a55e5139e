#include "scenario/rulebook/reader.h"

#include "base/number.h"
#include "scenario/fold.h"
#include "scenario/yaml/syntax.h"

#include <stdarg.h>
#include <stdio.h>

void reader_locate(BookReader *reader, const Node *at)
{
    reader->words.failed = true;
    reader->fault = reader->fault ? reader->fault : at;
    if (!reader->located)
        origin_prefix((at ? at : reader->root)->origin, reader->words.error);
    reader->located = true;
}

void reader_fail(BookReader *reader, const Node *at, const char *format, ...)
{
    if (!reader_is_sound(reader))
        return;
    char message[sizeof reader->words.error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    error_set(reader->words.error, ERROR_INPUT, NULL, "%s", message);
    reader_locate(reader, at);
}

/* Shapes */

bool part_is_empty(const Node *node)
{
    return !node || (!*node->text && node->entries.count == 0);
}

const Node *part_of(const Node *map, const char *key)
{
    return map ? node_get(map, key) : NULL;
}

static void check_key(BookReader *reader, const Node *map, const Entry *entry, const char *const *keys,
                      const char *what)
{
    const char *hint = syntax_pair_hint(entry->key->text);
    bool may_be_cut = map->bracketed && entry > map->entries.at && part_is_empty(entry->value);
    /* Where any name will do, only one that reads like the end of a sentence or a sum is taken for that. */
    bool known = keys ? name_find(keys, entry->folded) >= 0
                      : !may_be_cut || !*entry[-1].value->text || !strpbrk(entry->folded, ".)>");
    if (!reader_is_sound(reader) || known)
        return;
    if (hint) {
        reader_fail(reader, entry->key, "This is not a name and a value. %s", hint);
    } else if (may_be_cut) {
        reader_fail(reader, entry->key,
                    "Between braces a comma ends a value, so \"%.60s\" has been cut off from the \"%s\" before it. Put "
                    "the whole of that in \"quotes\".",
                    entry->key->text, entry[-1].key->text);
    } else {
        name_choose(keys, entry->folded, arena_format(reader->words.arena, "a part of %s", what), &(int){0},
                    reader->words.error);
        reader_locate(reader, entry->key);
    }
}

Entries reader_map(BookReader *reader, const Node *map, const char *const *keys, const char *what)
{
    if (part_is_empty(map))
        return (Entries){0};
    const char *hint = syntax_pair_hint(map->text);
    if (hint)
        reader_fail(reader, map, "This is not a name and a value. %s", hint);
    if (map->kind != NODE_MAP)
        reader_fail(reader, map, "This should be %s, with each part written as \"name: value\"%s.", what,
                    map->kind == NODE_LIST ? " and no dash before it" : "");
    for (int i = 0; map->kind == NODE_MAP && i < map->entries.count; i++)
        check_key(reader, map, &map->entries.at[i], keys, what);
    return reader_is_sound(reader) ? map->entries : (Entries){0};
}

Entries reader_list(BookReader *reader, const Node *list)
{
    Entries one = {0};
    if (part_is_empty(list) || !reader_is_sound(reader))
        return one;
    if (list->kind == NODE_LIST)
        return list->entries;
    vector_add(reader->words.arena, &one, (Entry){.value = list});
    return one;
}

const Node *part_needed(BookReader *reader, const Node *map, const char *key, const char *example)
{
    const Node *part = part_of(map, key);
    if (part_is_empty(part))
        reader_fail(reader, part ? part : map, "This needs \"%s\", as in \"%s: %s\".", key, key, example);
    return part;
}

/* Single values */

const char *reader_prose(BookReader *reader, const Node *node, const char *usual)
{
    const char *prose = usual;
    if (!part_is_empty(node) && reader_is_sound(reader) &&
        !node_read_prose(reader->words.arena, node, LONGEST_RULE_TEXT, NULL, &prose, reader->words.error))
        reader_locate(reader, node);
    return prose;
}

const char *reader_words(BookReader *reader, const Node *node, const char *usual)
{
    const char *words = reader_prose(reader, node, usual);
    if (words != usual && (strpbrk(words, "{}#<>") || !*words))
        reader_fail(reader, node, "These should be plain words, with none of { } < > or #.");
    return words;
}

const char *reader_folded(BookReader *reader, const Node *node)
{
    if (node && node->kind != NODE_TEXT)
        reader_fail(reader, node, "This takes a single value, not %s.",
                    node->kind == NODE_LIST ? "a list" : "names with values of their own");
    return fold(reader->words.arena, reader_prose(reader, node, ""));
}

static int read_field(BookReader *reader, const Node *node, Field field, int usual)
{
    int value = usual;
    const char *text = reader_folded(reader, node);
    if (node && reader_is_sound(reader) && !field_read(&field, NULL, text, &value, reader->words.error))
        reader_locate(reader, node);
    return reader_is_sound(reader) ? value : usual;
}

bool reader_flag(BookReader *reader, const Node *node, bool usual)
{
    return read_field(reader, node, (Field){.type = FIELD_FLAG}, usual);
}

int reader_number(BookReader *reader, const Node *node, int least, int most, int usual)
{
    size_t length = node ? strlen(node->text) : 0;
    int last = length > 0 ? node->text[length - 1] : 0;
    FieldUnit unit = last == '%' ? UNIT_PERCENT : last == '+' ? UNIT_NEED : UNIT_NONE;
    return read_field(reader, node, (Field){NUMBER(least, most), .unit = unit}, usual);
}

int reader_choice(BookReader *reader, const Node *node, const char *const *names, const char *what, int usual)
{
    int index = usual;
    const char *text = reader_folded(reader, node);
    if (node && reader_is_sound(reader) && !name_choose(names, text, what, &index, reader->words.error))
        reader_locate(reader, node);
    return index;
}

const char *reader_name(BookReader *reader, const Node *key, char gap, const char *const *taken)
{
    char *name = arena_string(reader->words.arena, reader_folded(reader, key));
    bool plain = (*name >= 'a' && *name <= 'z') || (unsigned char)*name >= 0x80;
    for (char *at = name; *at; at++) {
        if (strchr(" -_", *at))
            *at = gap;
        else
            plain &= (*at >= 'a' && *at <= 'z') || (*at >= '0' && *at <= '9') || (unsigned char)*at >= 0x80;
    }
    if (!plain || strlen(name) > LONGEST_WORD)
        reader_fail(reader, key, "A name here begins with a letter, and has up to %d letters, digits and spaces.",
                    LONGEST_WORD);
    if (taken && name_find(taken, name) >= 0)
        reader_fail(reader, key, "\"%s\" already means something here. Choose another name.", name);
    return name;
}

void reader_span(BookReader *reader, const Node *node, int *least, int *most)
{
    const char *text = reader_folded(reader, node), *rest = text;
    bool sound = number_scan_fixed(&rest, 0, least);
    *most = *least;
    rest += strspn(rest, " ");
    if (strcmp(rest, "+") == 0 || strcmp(rest, "or more") == 0) {
        *most = MOST_PHRASE_VALUE;
    } else if (strcmp(rest, "or less") == 0) {
        *least = -MOST_PHRASE_VALUE;
    } else if (*rest) {
        rest += *rest == '-' ? 1 : strncmp(rest, "to", 2) == 0 ? 2 : 0;
        rest += strspn(rest, " ");
        sound = sound && number_scan_fixed(&rest, 0, most) && !*rest;
    }
    if (!sound || *least > *most || abs(*least) > MOST_PHRASE_VALUE || abs(*most) > MOST_PHRASE_VALUE) {
        reader_fail(reader, node, "\"%.60s\" is not a score. Write 6, 1-2, 5+ or 3 or less.", text);
        *least = *most = 0;
    }
}

/* Things that are added as they are met */

int reader_event(BookReader *reader, const Node *at, const char *name, const char *title, bool blow)
{
    Arena *arena = reader->words.arena;
    char *key = fold(arena, name);
    for (char *gap = key; (gap = strchr(gap, ' '));)
        *gap = '_';
    int event = book_event(arena, reader->book, key, text_capitalised(arena, title), blow);
    if (event < 0)
        reader_fail(reader, at, "There are too many different orders, throws and markers. Give some throws one label.");
    return greater(event, 0);
}

PhraseId reader_dice(BookReader *reader, const char *text, Error *why)
{
    PhraseReader *words = &reader->words;
    Throw dice;
    EACH (const WrittenDice, known, reader->dice)
        if (strcmp(known->text, text) == 0)
            return phrase_number(words, KIND_DICE, known->number);
    if (!reader_is_sound(reader) || !throw_read(words->arena, text, &dice, why))
        return NO_PHRASE;
    if (reader->dice.count == MOST_WRITTEN_DICE)
        return phrase_fail(words, "There can be at most %d different dice. Use modifiers to add to them.",
                           MOST_WRITTEN_DICE);
    int number = FIRST_WRITTEN_DICE + reader->book->dice.count;
    vector_add(words->arena, &reader->book->dice, dice);
    reader->dice.at[reader->dice.count++] = (WrittenDice){text, number};
    return phrase_number(words, KIND_DICE, number);
}

int reader_tally(BookReader *reader, const Node *at, const char *name)
{
    Rulebook *book = reader->book;
    for (int i = 0; i < book->tallies.count; i++)
        if (name_matches(book->tallies.at[i].name, name))
            return i;
    if (name_find(NAMES("turns", "came_to_blows", "first_army_losses", "second_army_losses"), name) >= 0)
        reader_fail(reader, at, "The lab already counts \"%s\". Choose another name.", name);
    if (book->tallies.count == MOST_TALLIES) {
        reader_fail(reader, at, "There can be at most %d tallies, with one for each order at a target.", MOST_TALLIES);
        return 0;
    }
    Arena *arena = reader->words.arena;
    book->tallies.at[book->tallies.count] =
        (Measure){name, arena_format(arena, "%s in a game.", text_capitalised(arena, text_spaced(arena, name)))};
    return book->tallies.count++;
}
