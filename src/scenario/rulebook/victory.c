/* How a battle ends, and how it is won. */
#include "scenario/rulebook/reader.h"
#include "scenario/yaml/parse.h"

static const char usual_results[] =
    "{objectives: {win: side.objectives > enemy.objectives, title: Won on objectives,"
    "              text: 'Victory to the <side>, by <side.objectives> objective<s> to <enemy.objectives>.',"
    "              report: 'when the fighting stopped <winner> held <prizes>, and that was enough to win'},"
    " units: {win: side.units_left > enemy.units_left, title: Won on units,"
    "         text: 'Victory to the <side>, by <side.units_left> unit<s> left to <enemy.units_left>.',"
    "         report: 'the day went to <winner>, with more units left'}}";

/* A report has blanks of its own, which it writes between braces. */
static const char *read_verdict(BookReader *reader, const Node *node)
{
    char *verdict = arena_string(reader->words.arena, reader_prose(reader, node, "the day went to <winner>"));
    if (strpbrk(verdict, "{}|"))
        reader_fail(reader, node, "These words cannot have { } or | in them.");
    for (char *open = verdict; reader_is_sound(reader) && (open = strchr(open, '<'));) {
        size_t length = strcspn(++open, ">");
        const char *name = arena_copy(reader->words.arena, open, length);
        if (!open[length] ||
            (strcmp(name, "winner") != 0 && strcmp(name, "loser") != 0 && strcmp(name, "prizes") != 0)) {
            reader_fail(reader, node, "The blanks here are <winner>, <loser> and <prizes>.");
        } else {
            open[-1] = '{';
            open[length] = '}';
        }
    }
    return verdict;
}

static Result read_result(BookReader *reader, const Entry *entry)
{
    Arena *arena = reader->words.arena;
    const Node *node = entry->value;
    Result result = {reader_name(reader, entry->key, '_', NAMES("conceded"))};
    if (node->kind == NODE_MAP)
        reader_map(reader, node, NAMES("win", "major", "draw", "title", "text", "report"), "a result");
    if (!reader_flag(reader, part_of(node, "draw"), false)) {
        result.win = reader_phrase(reader, node->kind == NODE_MAP ? part_of(node, "win") : node, KIND_FLAG);
        result.report = read_verdict(reader, part_of(node, "report"));
        if (!result.win)
            reader_fail(reader, entry->key, "This needs \"win\" and a condition, or \"draw: yes\".");
    }
    result.title =
        text_capitalised(arena, reader_prose(reader, part_of(node, "title"), text_spaced(arena, result.name)));
    result.major = reader_phrase(reader, part_of(node, "major"), KIND_FLAG);
    result.text = reader_wording(reader, part_of(node, "text"));
    return result;
}

/* The draw comes last, wherever it is written. */
void reader_victory(BookReader *reader)
{
    Rulebook *book = reader->book;
    const Node *node = part_of(reader->root, "victory"), *map = part_of(node, "results");
    reader_map(reader, node, NAMES("ends", "results", "major"), "victory");
    reader->binding = binding_for(NOBODY, NOBODY);
    reader->work = 0;
    book->ends = reader_phrase(reader, part_of(node, "ends"), KIND_FLAG);
    book->major = reader_phrase(reader, part_of(node, "major"), KIND_FLAG);
    Entries results =
        reader_map(reader, part_is_empty(map) ? parse_value(reader->words.arena, NULL, usual_results, NULL) : map, NULL,
                   "the results");
    Result draw = {"level", "Level at the end"};
    EACH (const Entry, entry, results) {
        Result result = read_result(reader, entry);
        if (result.win && book->results.count == MOST_REASONS - 1)
            reader_fail(reader, entry->key, "There can be at most %d ways to win.", MOST_REASONS - 1);
        else
            *(result.win ? &book->results.at[book->results.count++] : &draw) = result;
    }
    if (book->results.count == 0)
        reader_fail(reader, map, "There is no way to win. Add a result with \"win\" and a condition.");
    EACH (const Result, result, book->results)
        if (name_matches(result->name, draw.name))
            reader_fail(reader, map, "\"%s\" is the name of the draw. Choose another.", draw.name);
    book->results.at[book->results.count++] = draw;
}
