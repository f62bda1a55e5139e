#include "workshop/sentences/fault.h"

#include "base/number.h"
#include "scenario/fold.h"

#include <ctype.h>
#include <string.h>

enum { MOST_USES = 500 };

/* Finding it. The judge is given a copy in which each node has a line to itself. */

#define LABEL "node"

typedef struct {
    int parent, index;
    const char *key;
    bool is_key;
} Numbered;

typedef VECTOR(Numbered) Numbering;

static const Node *numbered(Arena *arena, const Node *node, Numbered place, Numbering *all)
{
    vector_add(arena, all, place);
    int line = all->count;
    Node *copy = node_new(arena, node->kind, (Origin){LABEL, line, 1});
    copy->text = node->text;
    for (int i = 0; i < node->entries.count; i++) {
        Entry entry = node->entries.at[i];
        const char *key = entry.key ? entry.key->text : NULL;
        entry.key = key ? numbered(arena, entry.key, (Numbered){line, i, key, true}, all) : NULL;
        entry.value = numbered(arena, entry.value, (Numbered){line, i, key}, all);
        vector_add(arena, &copy->entries, entry);
    }
    return copy;
}

static Trail trail_of(Arena *arena, Numbering all, int line)
{
    const Numbered *place = &all.at[line - 1];
    if (!place->parent)
        return (Trail){0};
    Trail above = trail_of(arena, all, place->parent);
    return place->key ? trail_to(arena, above, place->key) : trail_to_item(arena, above, place->index);
}

static bool skip(const char **text, const char *prefix)
{
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

Fault fault_find(Arena *arena, Judge judge, const Node *tree, Arena *kept)
{
    Arena scratch = {0};
    Arena *work = kept ? kept : &scratch;
    Numbering all = {0};
    Error error = {0};
    Fault fault = {0};
    if (!judge.reads(judge.context, work, numbered(work, tree, (Numbered){0}, &all), &error)) {
        error_drop_typing(&error);
        const char *rest = error.message;
        int line = 0, column = 1;
        if (skip(&rest, LABEL ":") && number_scan(&rest, &line) && skip(&rest, ":") && number_scan(&rest, &column))
            skip(&rest, ":");
        if (line > 0 && line <= all.count)
            fault = (Fault){NULL, trail_of(arena, all, line), all.at[line - 1].is_key, column - 1};
        fault.words = fault_words(arena, *error.path && error.sentence ? error.message + error.sentence : rest);
    }
    arena_free(&scratch);
    return fault;
}

/* Wording it */

/* A message that has the first of a pair in it is replaced by the second. */
static const char *const rewordings[][2] = {
    {"These units have no front", "This needs units that face one way. Give them a front, under Board."},
    {"Groups need", "Groups need units that face one way, and a move with no choices in it."},
    {"Hexes have no diagonals", "Hexes have no diagonals. Leave this out."},
    {"There is no target here", "There is no target here. Only an order that is aimed at another unit has one."},
    {"nobody here to throw against", "There is nobody to throw against. Aim the order at another unit."},
    {"This is for an order at a target", "This is only for an order that is aimed at another unit."},
    {"There is no unit here", "There is no one unit here. Put this within a step for each unit."},
    {"An order that moves ends beside", "An order that moves ends beside its target, so it has no range."},
    {"An order with \"to\"", "An order that turns or forms a unit cannot also move it, or have a target."},
    {"An order's name is one word", "An order's name is one word."},
    {"There are no formations", "There are no formations. Add them under Troops."},
    {"Add an order that does nothing", "Add an order that does nothing."},
    {"must come straight after a step", "\"Otherwise\" must come straight after a step that has a condition."},
    {"An \"else_if\" goes in place", "\"Otherwise\" must come after another modifier."},
    {"An \"else_if\" begins a step", "A step can have only one condition."},
    {"This step does nothing", "This step does nothing. Add to it, or remove it."},
    {"\"piece\" is for one step", "Say whom this happens to in each of the steps under it."},
    {"This throw cannot pass or fail", "This throw has no score to reach, so it cannot succeed or fail."},
    {"A table reads a score", "A table reads the score, so the throw cannot also succeed or fail."},
    {"is for a throw \"against\" another", "Only a throw against another can be won, lost or tied."},
    {"A throw \"against\" another has", "A throw against another can only be won, lost or tied."},
    {"This throw cannot have a need too", "This throw cannot also have a score to reach."},
    {"This throw has no \"need\"", "This throw has no score to reach, so that cannot be changed."},
    {"This throw has no \"how_many\"", "This throw is not of a number of dice, so that cannot be changed."},
    {"Give one die here", "Give one die here with nothing added, such as a D6, and say how many are thrown."},
    {"Only dice with symbols have faces", "Only dice with symbols have faces to count."},
    {"Nobody is here to make this save", "Nobody is here to make this save. Say who is harmed by the throw."},
    {"A modifier has just one of", "A modifier makes just one change."},
    {"A modifier's text is", "The reason for a modifier is a few plain words, or just one blank for a name."},
    {"Give just one of \"set\"", "This step can make just one change."},
    {"so it can only be \"set\"", "This is not a number, so nothing can be added to it or taken from it."},
    {"Hits cannot be set", "Hits cannot be set. Have the unit lose or regain strength."},
    {"can only be made to miss an order", "A unit can only be made to miss an order, and not be given another."},
    {"This marker has no time", "This marker does not last for a number of turns. Give it one, under Troops."},
    {"Give \"until\" or \"lasts\"", "A marker can come off in only one way."},
    {"This needs its usual value", "This needs its usual value: a whole number, yes or no, or dice."},
    {"This case has no \"if\"", "This case has no condition, so none after it is ever reached. Move it to the end."},
    {"does not say what it is in every case", "This does not say what it is in every case. Add one for all the rest."},
    {"This table has no rows", "This table has no rows. Add one."},
    {"This needs \"win\"", "This needs a condition for winning."},
    {"There is no way to win", "There is no way to win. Add one."},
    {"This procedure takes", "This procedure must be given a value for each thing that it takes."},
    {"names, in [square brackets]", "There must be at least two names here, and not too many."},
    {"faces, as in [", "A die must have at least two faces, and not too many."},
    {"This should be", "This cannot be understood as it is written. Remove it, and add it afresh."},
    {"This is not a name and a value", "This cannot be understood as it is written. Remove it, and add it afresh."},
    {"\", which this step lacks", "Part of this step goes with something that it no longer has. Leave that out."},
    {"This needs \"", "Something that this needs is missing."},
};

/* Each of these is changed wherever it comes. */
static const char *const swaps[][2] = {
    {"Add it to \"types_have\". ", ""},
    {"Add it to \"ground_has\". ", ""},
    {"one of the \"markers\"", "one of the markers"},
    {"one of the \"procedures\"", "one of the procedures"},
    {"one of the \"dice\"", "one of the dice"},
    {"one of the names in \"one_of\"", "one of its names"},
    {"under \"units_keep\"", "something that units keep"},
    {"under \"sides_keep\"", "something that sides keep"},
    {"Put it under \"if\", with the number beside it.", ""},
    {"_", " "},
};

static const char *swapped(Arena *arena, const char *message)
{
    Text text = text_new(arena);
    while (*message) {
        int i = 0;
        while (i < COUNT_OF(swaps) && !skip(&message, swaps[i][0]))
            i++;
        if (i < COUNT_OF(swaps))
            text_add(&text, swaps[i][1]);
        else
            text_add_bytes(&text, message++, 1);
    }
    return text.data;
}

/* Advice on how to write it is left out. */
const char *fault_words(Arena *arena, const char *message)
{
    for (int i = 0; i < COUNT_OF(rewordings); i++)
        if (strstr(message, rewordings[i][0]))
            return rewordings[i][1];
    Text text = text_new(arena);
    for (const char *rest = text_on_one_line(arena, swapped(arena, message)); *rest;) {
        const char *stop = strstr(rest, ". ");
        const char *sentence = arena_copy(arena, rest, stop ? (size_t)(stop + 2 - rest) : strlen(rest));
        bool of_writing = strpbrk(sentence, "{[") || strstr(sentence, "braces") || strstr(sentence, "colon") ||
                          strstr(sentence, "\"quotes\"") || strstr(sentence, "\"side: ");
        text_add(&text, of_writing && text.length > 0 ? "" : sentence);
        rest += strlen(sentence);
    }
    return text_capitalised(arena, text_on_one_line(arena, text.data));
}

/* Carrying a name to its uses */

static bool is_letter(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_' || (unsigned char)letter >= 0x80;
}

/* The text with the name changed at the first place that does not end before `letter`; or null. */
static const char *with_name(Arena *arena, const char *text, int letter, const char *old, const char *name)
{
    const char *folded = fold(arena, old), *start = text;
    for (int letters = 0; *start; text_take(&start), letters++) {
        if (!is_letter(*start) || (start > text && is_letter(start[-1])))
            continue;
        int length = 0;
        for (const char *end = start; *end && (size_t)(end - start) < 2 * strlen(old) + 2;) {
            text_take(&end);
            length++;
            if (!is_letter(*end) && letters + length >= letter &&
                name_matches(fold(arena, arena_copy(arena, start, (size_t)(end - start))), folded))
                return arena_format(arena, "%.*s%s%s", (int)(start - text), text, name, end);
        }
    }
    return NULL;
}

/* The edit that would mend a use of the old name, or null. What a procedure takes is missed at its caller. */
static json_t *mending(Arena *arena, const Node *tree, Fault fault, const char *old, const char *name)
{
    const Node *node = tree_at(arena, tree, fault.trail);
    if (fault.trail.count == 0 || !node)
        return NULL;
    const char *key = fault.trail.at[fault.trail.count - 1];
    const char *text =
        fault.in_key ? NULL : with_name(arena, text_on_one_line(arena, node->text), fault.letter, old, name);
    if (text)
        return edit_set(fault.trail, json_string(text));
    return fault.in_key && name_matches(fold(arena, key), fold(arena, old)) ? edit_rename(fault.trail, name) : NULL;
}

const Node *fault_edit_carrying(Arena *arena, Judge judge, const Node *tree, const json_t *edit, Error *error)
{
    const Node *edited = tree_edited(arena, tree, edit, error);
    const json_t *key = json_object_get(edit, "rename");
    const char *name = json_string_value(key ? key : json_object_get(edit, "value"));
    Trail trail;
    if (!edited || !name || !json_is_true(json_object_get(edit, "carry")) ||
        !trail_read(arena, json_object_get(edit, "path"), &trail, NULL))
        return edited;
    const Node *was = tree_at(arena, tree, trail);
    const char *old = key ? trail.at[trail.count - 1] : was ? was->text : "";
    name = text_on_one_line(arena, name);
    Fault fault = fault_find(arena, judge, edited, NULL);
    for (int uses = 0; fault.words && *old && uses < MOST_USES; uses++) {
        bool at_itself = fault.trail.count == trail.count && trail_within(fault.trail, trail_above(trail)) &&
                         (key ? fault.in_key : trail_within(fault.trail, trail));
        json_t *mend = at_itself ? NULL : mending(arena, edited, fault, old, name);
        const Node *mended = mend ? tree_edited(arena, edited, mend, NULL) : NULL;
        json_decref(mend);
        if (!mended || tree_same(mended, edited))
            break;
        edited = mended;
        fault = fault_find(arena, judge, edited, NULL);
    }
    if (!fault.words || fault_find(arena, judge, tree, NULL).words)
        return edited;
    (void)fail(error, "%s", fault.words);
    return NULL;
}
