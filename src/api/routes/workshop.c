/* The player's own scenario files, and drafts of them. */
#include "api/routes/exchange.h"
#include "base/number.h"
#include "scenario/cards/cards.h"
#include "view/forms.h"
#include "workshop/files.h"
#include "workshop/sketch.h"

#include <string.h>

static const char draft_label[] = "draft";

static bool find_file(Exchange *exchange, Source *file, Error *error)
{
    return folder_find(exchange->arena, route_own_folder(exchange), exchange->names[0], file, error) ||
           exchange_not_found(exchange, error);
}

static bool answer_file(Exchange *exchange, const Source *file, Error *error)
{
    const char *text = folder_text(exchange->arena, file, error);
    return text &&
           exchange_json(exchange, json_pack("{s:s, s:s, s:s, s:b}", "name", file->name, "text", text, "version",
                                             folder_version(exchange->arena, file), "own", file->path != NULL));
}

bool route_open_file(Exchange *exchange, Error *error)
{
    Source file;
    return find_file(exchange, &file, error) && answer_file(exchange, &file, error);
}

static bool add_file(Exchange *exchange, const char *name, const char *bytes, size_t size, Error *error)
{
    Source file;
    exchange->reply.status = HTTP_CREATED;
    return workshop_add(exchange->arena, route_own_folder(exchange), name, bytes, size, &file, error) &&
           answer_file(exchange, &file, error);
}

bool route_add_file(Exchange *exchange, Error *error)
{
    const char *name, *text;
    return exchange_text(exchange, "name", &name, error) && exchange_text(exchange, "text", &text, error) &&
           add_file(exchange, name, text, strlen(text), error);
}

bool route_upload_file(Exchange *exchange, Error *error)
{
    FILE *body = exchange->request->body;
    char *bytes = arena_alloc(exchange->arena, MOST_BYTES + 1);
    return add_file(exchange, exchange->names[0], bytes, body ? fread(bytes, 1, MOST_BYTES + 1, body) : 0, error);
}

bool route_save_file(Exchange *exchange, Error *error)
{
    Source file;
    const char *text, *version;
    return exchange_text(exchange, "text", &text, error) && exchange_text(exchange, "version", &version, error) &&
           find_file(exchange, &file, error) && workshop_save(exchange->arena, &file, version, text, error) &&
           answer_file(exchange, &file, error);
}

bool route_rename_file(Exchange *exchange, Error *error)
{
    Source file;
    const char *name;
    return exchange_text(exchange, "name", &name, error) && find_file(exchange, &file, error) &&
           workshop_rename(exchange->arena, route_own_folder(exchange), &file, name, error) &&
           exchange_json(exchange, json_pack("{s:s}", "name", file.name));
}

bool route_delete_file(Exchange *exchange, Error *error)
{
    Source file;
    return find_file(exchange, &file, error) && workshop_delete(&file, error) && exchange_json(exchange, json_object());
}

/* The body's `text`, as a draft of the file that any `name` gives. */
static bool read_draft(Exchange *exchange, Source *draft, Error *error)
{
    const char *text, *name = json_string_value(json_object_get(exchange->body, "name"));
    if (!exchange_text(exchange, "text", &text, error))
        return false;
    Source file;
    bool filed = name && folder_find(exchange->arena, route_own_folder(exchange), name, &file, NULL);
    *draft = (Source){filed ? file.name : draft_label, draft_label, filed ? file.path : NULL, text, strlen(text)};
    return folder_check_reach(exchange->arena, draft, filed ? &file : NULL, error);
}

static bool skip(const char **text, const char *prefix)
{
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

/* Takes "draft:LINE:COLUMN: " off the front. A place in a built-in scenario is of no use to the player either. */
static json_t *problem(const char *message, bool warning)
{
    const char *rest = message;
    int line = 0, column = 0;
    bool own = skip(&rest, draft_label) && *rest == ':';
    if (!own && skip(&rest, SOURCE_BUILT_IN))
        rest += strcspn(rest, ":");
    else if (!own)
        rest = "";
    if (skip(&rest, ":") && number_scan(&rest, &line) && skip(&rest, ":") && number_scan(&rest, &column))
        skip(&rest, ":");
    json_t *json = json_pack("{s:s, s:b}", "message", skip(&rest, " ") ? rest : message, "warning", warning);
    if (own && line > 0)
        json_object_update_new(json, json_pack("{s:i, s:i}", "line", line, "column", column));
    return json;
}

/* The message is for someone who edits the text. One that is about a value is also given as a form would put it. */
static json_t *mistake_json(Arena *arena, const Sketch *sketch, Error *mistake)
{
    error_drop_typing(mistake);
    json_t *json = problem(mistake->message, false);
    if (!*mistake->path || !sketch->scenario.rules)
        return json;
    Subject settings = scenario_subject(arena, &sketch->scenario, json_object_get(sketch->values, "settings"));
    bool of_card =
        strncmp(mistake->path, "cards.", strlen("cards.")) == 0 && !subject_follow(settings, mistake->path).field;
    subject_explain(of_card ? subject_whole(arena, cards_fields, NULL, NULL) : settings, mistake);
    json_object_update_new(json, json_pack("{s:s, s:s, s:s}", "path", mistake->path, "sentence",
                                           mistake->message + mistake->sentence, "words", mistake->message));
    return json;
}

bool route_check_draft(Exchange *exchange, Error *error)
{
    Source draft = {0};
    if (!read_draft(exchange, &draft, error))
        return draft.bytes && exchange_json(exchange, json_pack("{s:[o]}", "problems", problem(error->message, false)));
    Sketch sketch;
    sketch_read(draft, route_own_folder(exchange), &sketch);
    json_t *problems = json_array(), *json = json_pack("{s:o}", "problems", problems);
    for (int i = 0; i < sketch.mistakes.count; i++)
        json_array_append_new(problems, mistake_json(exchange->arena, &sketch, &sketch.mistakes.at[i]));
    for (int i = 0; i < sketch.warnings.count; i++)
        json_array_append_new(problems, problem(sketch.warnings.at[i], true));
    const Scenario *scenario = &sketch.scenario;
    if (scenario->rules)
        json_object_update_new(json, json_pack("{s:s, s:s*, s:O, s:O, s:o, s:o, s:o}", "rules", scenario->rules->name,
                                               "extends", sketch.extends, "values", sketch.values, "inherited",
                                               sketch.inherited, "fields",
                                               forms_fields(scenario->rules->settings_fields, scenario->settings),
                                               "card_fields", forms_cards(scenario), "position_fields",
                                               forms_fields(scenario->rules->state_fields, NULL)));
    sketch_free(&sketch);
    return exchange_json(exchange, json);
}

bool route_change_draft(Exchange *exchange, Error *error)
{
    Source draft;
    if (!read_draft(exchange, &draft, error))
        return false;
    const json_t *changes = json_object_get(exchange->body, "changes");
    const char *text = sketch_change(exchange->arena, draft, route_own_folder(exchange), changes, error);
    return text && exchange_json(exchange, json_pack("{s:s}", "text", text));
}

bool route_show_played_scenario(Exchange *exchange, Error *error)
{
    (void)error;
    return exchange_json(exchange, scenario_to_json(&exchange->game.whole));
}
