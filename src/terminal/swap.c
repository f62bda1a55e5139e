/* Swapping a part of the rulebook. */
#include "umpire/swap.h"
#include "scenario/rulebook/parts/parts.h"
#include "terminal/commands.h"

#include <string.h>

static const char *text_in(const json_t *json, const char *key)
{
    return json_string_value(json_object_get(json, key));
}

static void show_part(Page *page, const json_t *part)
{
    const char *present = text_in(part, "present"), *told = "";
    size_t index;
    const json_t *answer;
    page_say(page, INK_STRONG, "%s", text_in(part, "question"));
    json_array_foreach (json_object_get(part, "answers"), index, answer) {
        const char *name = text_in(answer, "name"), *title = text_in(answer, "title");
        const char *refusal = text_in(answer, "refusal");
        Arena *arena = page->text.arena;
        if (present && strcmp(present, name) == 0)
            page_wrap(page, INK_PLAIN, "  Now: ",
                      arena_format(arena, "%s%s.", title, json_object_get(part, "altered") ? ", in its own way" : ""));
        else if (!refusal)
            page_wrap(page, INK_PLAIN, arena_format(arena, "  swap %s %s: ", text_in(part, "name"), name),
                      text_in(answer, "about"));
        else if (strcmp(refusal, told) != 0)
            page_wrap(page, INK_FAINT, "  ", told = refusal);
    }
}

/* A rulebook may have an order of its own by this name. */
static bool is_an_order(const TypedLine *line, const char *first)
{
    for (const Verb *verb = line->game->scenario.rules->verbs; *first && verb->name; verb++)
        if (name_matches(verb->name, "swap"))
            return !parts_find(line->arena, parts_all(line->arena), first, NULL);
    return false;
}

LineResult take_swap(const TypedLine *line)
{
    size_t length = strcspn(line->rest, " =");
    const char *first = arena_copy(line->arena, line->rest, length);
    if (is_an_order(line, first))
        return line_played(line,
                           game_answer(line->game, arena_format(line->arena, "swap %s", line->rest), line->error));
    if (line->rest[length])
        return line_played(
            line, game_swap(line->game, first, line->rest + length + strspn(line->rest + length, " ="), line->error));
    json_t *json = game_parts(line->game, line->error);
    if (!json)
        return LINE_REFUSED;
    size_t index;
    const json_t *part;
    json_array_foreach (json_object_get(json, "parts"), index, part)
        show_part(line->page, part);
    json_object_update_new(line->extras, json);
    return LINE_ANSWERED;
}
