/* The rulebook of a draft, as sentences. */
#include "api/routes/exchange.h"
#include "scenario/document.h"
#include "view/forms.h"
#include "workshop/sentences/book/draft.h"

static bool open_draft(Exchange *exchange, Source *source, BookDraft *draft, Error *error)
{
    return route_read_draft(exchange, source, error) &&
           book_draft_open(exchange->arena, *source, route_own_folder(exchange), draft, error);
}

/* Null unless it can be played. */
static json_t *sheet_json(Exchange *exchange, Source source)
{
    Scenario scenario;
    if (!scenario_load_source(&(ScenarioRequest){.folder = route_own_folder(exchange)}, source, &scenario, &(Error){0}))
        return NULL;
    Sheet sheet = {exchange->arena};
    scenario.rules->sheet(scenario.settings, &sheet);
    json_t *json = forms_sheet(&sheet);
    scenario_free(&scenario);
    return json;
}

bool route_draft_sentences(Exchange *exchange, Error *error)
{
    Source source;
    BookDraft draft;
    const json_t *edits = json_object_get(exchange->body, "edits");
    if (!open_draft(exchange, &source, &draft, error) ||
        (edits && !(source.bytes = book_draft_edit(&draft, edits, error))))
        return false;
    source.size = strlen(source.bytes);
    if (edits && !book_draft_open(exchange->arena, source, route_own_folder(exchange), &draft, error))
        return false;
    book_draft_study(&draft);
    return exchange_json(exchange, json_pack("{s:s, s:o, s:o*}", "text", source.bytes, "sentences",
                                             sentences_json(&draft.sentences), "sheet", sheet_json(exchange, source)));
}

bool route_draft_chooser(Exchange *exchange, Error *error)
{
    Source source;
    BookDraft draft;
    const char *id;
    if (!exchange_text(exchange, "id", &id, error) || !open_draft(exchange, &source, &draft, error))
        return false;
    book_draft_study(&draft);
    json_t *chooser = sentences_chooser(&draft.sentences, id);
    return chooser ? exchange_json(exchange, chooser) : fail(error, "That part of the rules is no longer there.");
}

void route_add_sections(Exchange *exchange, Source source, json_t *answer)
{
    BookDraft draft;
    if (!book_draft_open(exchange->arena, source, route_own_folder(exchange), &draft, &(Error){0}))
        return;
    json_t *sections = json_array(), *problem = json_array_get(json_object_get(answer, "problems"), 0);
    for (const Section *section = draft.sentences.grammar->sections; section->id; section++)
        json_array_append_new(sections, json_pack("{s:s, s:s}", "id", section->id, "label", section->label));
    json_object_set_new(answer, "sections", sections);
    if (!problem || json_is_true(json_object_get(problem, "warning")))
        return;
    book_draft_study(&draft);
    json_t *sentences = draft.sentences.fault.words ? sentences_json(&draft.sentences) : NULL;
    json_object_update(problem, json_object_get(sentences, "mistake"));
    json_decref(sentences);
}
