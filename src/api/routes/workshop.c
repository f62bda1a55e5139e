/* The player's own scenario files, and drafts of them. */
#include "api/routes/exchange.h"
#include "base/number.h"
#include "kernel/map_kit.h"
#include "scenario/cards/cards.h"
#include "scenario/document.h"
#include "scenario/rulebook/rulebook.h"
#include "view/forms.h"
#include "workshop/changes.h"
#include "workshop/files.h"
#include "workshop/sketch.h"
#include "workshop/start.h"

#include <string.h>

static bool find_file(Exchange *exchange, Source *file, Error *error)
{
    return folder_find(exchange->arena, route_own_folder(exchange), exchange->names[0], file, error) ||
           exchange_not_found(exchange, error);
}

static json_t *file_json(Arena *arena, const Source *file, const char *text)
{
    return json_pack("{s:s, s:s, s:s, s:b}", "name", file->name, "text", text, "version", folder_version(arena, file),
                     "own", file->path != NULL);
}

static bool answer_file(Exchange *exchange, const Source *file, Error *error)
{
    const char *text = folder_text(exchange->arena, file, error);
    return text && exchange_json(exchange, file_json(exchange->arena, file, text));
}

static bool answer_text(Exchange *exchange, const char *text)
{
    return text && exchange_json(exchange, json_pack("{s:s}", "text", text));
}

bool route_start_scenario(Exchange *exchange, Error *error)
{
    json_t *start = start_scenario(exchange->arena, route_own_folder(exchange), exchange->names[0], error);
    return start ? exchange_json(exchange, start) : exchange_not_found(exchange, error);
}

bool route_start_from_game(Exchange *exchange, Error *error)
{
    (void)error;
    return answer_text(exchange, start_from_game(exchange->arena, route_own_folder(exchange), &exchange->game.whole));
}

bool route_start_rulebook(Exchange *exchange, Error *error)
{
    const char *title, *from = NULL;
    return exchange_text(exchange, "title", &title, error) && exchange_optional_text(exchange, "from", &from, error) &&
           answer_text(exchange,
                       start_rulebook(exchange->arena, from, json_object_get(exchange->body, "answers"), title, error));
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

Source route_read_upload(Exchange *exchange)
{
    FILE *body = exchange->request->body;
    char *bytes = arena_alloc(exchange->arena, MOST_BYTES + 2);
    const char *name = exchange->names[0];
    return (Source){name, name, NULL, bytes, body ? fread(bytes, 1, MOST_BYTES + 1, body) : 0};
}

bool route_upload_file(Exchange *exchange, Error *error)
{
    Source upload = route_read_upload(exchange);
    return add_file(exchange, upload.name, upload.bytes, upload.size, error);
}

static bool read_renames(Exchange *exchange, Renames *renames, Error *error)
{
    const json_t *list = json_object_get(exchange->body, "renames");
    *renames = (Renames){0};
    if (json_array_size(list) > MOST_RENAMES)
        return fail(error, "There have been more than %d changes of name since this was saved.", MOST_RENAMES);
    for (size_t i = 0; i < json_array_size(list); i++) {
        Rename rename;
        if (!rename_read(exchange->arena, json_array_get(list, i), &rename, error))
            return false;
        vector_add(exchange->arena, renames, rename);
    }
    return true;
}

static bool read_unsaved(Exchange *exchange, UnsavedWork *unsaved, Error *error)
{
    const char *name;
    json_t *json;
    *unsaved = (UnsavedWork){0};
    json_object_foreach (json_object_get(exchange->body, "unsaved"), name, json) {
        Unsaved work = {name};
        if (json_unpack(json, "{s:s, s:s}", "text", &work.text, "version", &work.version) != 0)
            return fail(error, "Unsaved work needs a \"text\" and a \"version\".");
        vector_add(exchange->arena, unsaved, work);
    }
    return true;
}

static bool answer_with_unsaved(Exchange *exchange, json_t *json, UnsavedWork unsaved)
{
    json_t *all = unsaved.count > 0 ? json_object() : NULL;
    EACH (const Unsaved, work, unsaved)
        json_object_set_new(all, work->name, json_pack("{s:s, s:s}", "text", work->text, "version", work->version));
    json_object_update_new(json, json_pack("{s:o*}", "unsaved", all));
    return exchange_json(exchange, json);
}

bool route_save_file(Exchange *exchange, Error *error)
{
    Arena *arena = exchange->arena;
    Source file;
    const char *text, *version;
    Renames renames;
    UnsavedWork unsaved;
    return exchange_text(exchange, "text", &text, error) && exchange_text(exchange, "version", &version, error) &&
           read_renames(exchange, &renames, error) && read_unsaved(exchange, &unsaved, error) &&
           find_file(exchange, &file, error) &&
           workshop_save(arena, route_own_folder(exchange), &file, version, text, renames, unsaved, error) &&
           (text = folder_text(arena, &file, error)) &&
           answer_with_unsaved(exchange, file_json(arena, &file, text), unsaved);
}

bool route_rename_file(Exchange *exchange, Error *error)
{
    Source file;
    const char *name;
    UnsavedWork unsaved;
    return exchange_text(exchange, "name", &name, error) && read_unsaved(exchange, &unsaved, error) &&
           find_file(exchange, &file, error) &&
           workshop_rename(exchange->arena, route_own_folder(exchange), &file, name, unsaved, error) &&
           answer_with_unsaved(exchange, json_pack("{s:s}", "name", file.name), unsaved);
}

bool route_delete_file(Exchange *exchange, Error *error)
{
    Source file;
    return find_file(exchange, &file, error) && workshop_delete(&file, error) && exchange_json(exchange, json_object());
}

bool route_read_draft(Exchange *exchange, Source *draft, Error *error)
{
    const char *text, *name = json_string_value(json_object_get(exchange->body, "name"));
    if (!exchange_text(exchange, "text", &text, error))
        return false;
    Source file;
    bool filed = name && folder_find(exchange->arena, route_own_folder(exchange), name, &file, NULL);
    *draft = (Source){filed ? file.name : SKETCH_LABEL, SKETCH_LABEL, filed ? file.path : NULL, text, strlen(text)};
    return folder_check_reach(exchange->arena, draft, filed ? &file : NULL, error);
}

static bool skip(const char **text, const char *prefix)
{
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

/* Takes "draft:LINE:COLUMN: " off the front. If the draft can be read, a place in a file that it is made from is of no
 * use to the player either: the forms show those values too, and it is in the draft that they are mended. */
json_t *route_problem(const char *message, bool warning, const char *folder)
{
    const char *rest = message;
    int line = 0, column = 0;
    bool own = skip(&rest, SKETCH_LABEL) && *rest == ':';
    if (!own && (skip(&rest, SOURCE_BUILT_IN) || (folder && skip(&rest, folder))))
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

/* Why each variant that does not fit is not offered. That is worth a warning only if it is the draft's own. */
static json_t *misfits(const Sketch *sketch, const char *folder, json_t *problems)
{
    json_t *reasons = json_object();
    EACH (const Variant, variant, sketch->scenario.variants) {
        const char *name = variant->name.text, *message = json_string_value(json_object_get(sketch->misfits, name));
        if (!message)
            continue;
        json_t *warning = route_problem(message, true, folder);
        json_object_set_new(reasons, name, json_deep_copy(warning));
        json_object_update_new(warning, json_pack("{s:s, s:s++}", "variant", name, "message", "The variant \"", name,
                                                  "\" no longer fits, so it is not offered. The rest can be played."));
        if (!variant->inherited)
            json_array_append(problems, warning);
        json_decref(warning);
    }
    return reasons;
}

static json_t *drawn_paths(const RuleSet *rules)
{
    json_t *paths = json_array();
    for (const MapTool *tool = rules->map_kit ? rules->map_kit->tools : NULL; tool && tool->path; tool++)
        json_array_append_new(paths, json_string(tool->path));
    return paths;
}

/* The message is for someone who edits the text. One that is about a value is also given as a form would put it. */
static json_t *mistake_json(Arena *arena, const Sketch *sketch, Error *mistake, const char *folder)
{
    error_drop_typing(mistake);
    json_t *json = route_problem(mistake->message, false, folder);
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

/* It has a title and a sheet only if it can be played. */
static json_t *rulebook_draft_json(Arena *arena, Source draft, const char *folder)
{
    Scenario scenario;
    if (!scenario_load_source(&(ScenarioRequest){.folder = folder}, draft, &scenario, &(Error){0}))
        return json_object();
    Sheet sheet = {arena};
    scenario.rules->sheet(scenario.settings, &sheet);
    json_t *json = json_pack("{s:s, s:s, s:s, s:o}", "title", scenario.title, "about", scenario.about, "credit",
                             scenario.credit, "sheet", forms_sheet(&sheet));
    scenario_free(&scenario);
    return json;
}

bool route_check_draft(Exchange *exchange, Error *error)
{
    Source draft = {0};
    if (!route_read_draft(exchange, &draft, error))
        return draft.bytes &&
               exchange_json(exchange, json_pack("{s:[o]}", "problems", route_problem(error->message, false, NULL)));
    Sketch sketch;
    sketch_read(draft, route_own_folder(exchange), &sketch);
    const Scenario *scenario = &sketch.scenario;
    const char *folder = scenario->rules ? route_own_folder(exchange) : NULL;
    json_t *problems = json_array(), *json = json_pack("{s:o}", "problems", problems);
    for (int i = 0; i < sketch.mistakes.count; i++)
        json_array_append_new(problems, mistake_json(exchange->arena, &sketch, &sketch.mistakes.at[i], folder));
    for (int i = 0; i < sketch.warnings.count; i++)
        json_array_append_new(problems, route_problem(sketch.warnings.at[i], true, folder));
    if (!scenario->rules && rulebook_is_source(&draft))
        json_object_set_new(json, "rulebook", rulebook_draft_json(exchange->arena, draft, route_own_folder(exchange)));
    if (scenario->rules)
        json_object_update_new(json,
                               json_pack("{s:s, s:b, s:o, s:o}", "rules_key", rules_key(scenario->rules), "on_rulebook",
                                         rulebook_tree(scenario->rules) != NULL, "drawn", drawn_paths(scenario->rules),
                                         "misfits", misfits(&sketch, folder, problems)));
    if (scenario->rules)
        json_object_update_new(json, json_pack("{s:s, s:s*, s:O, s:O, s:o, s:o, s:o}", "rules", scenario->rules->name,
                                               "extends", sketch.extends, "values", sketch.values, "inherited",
                                               sketch.inherited, "fields",
                                               forms_fields(scenario->rules->settings_fields, scenario->settings),
                                               "card_fields", forms_cards(scenario), "position_fields",
                                               forms_fields(scenario->rules->state_fields, NULL)));
    if (!scenario->rules || scenario->rulebook)
        route_add_sections(exchange, draft, json);
    sketch_free(&sketch);
    return exchange_json(exchange, json);
}

/* A new name that another scenario could not follow is refused now, and not when the draft is saved. */
bool route_change_draft(Exchange *exchange, Error *error)
{
    Arena *arena = exchange->arena;
    const char *folder = route_own_folder(exchange);
    Source draft;
    Renames renames;
    if (!route_read_draft(exchange, &draft, error) || !read_renames(exchange, &renames, error))
        return false;
    int earlier = renames.count;
    const char *text = changes_write(arena, draft, folder, json_object_get(exchange->body, "changes"), &renames, error);
    if (!text || (renames.count > earlier &&
                  !family_rename_within(arena, folder, &draft, renames, (UnsavedWork){0}, &(Family){0}, error)))
        return false;
    json_t *made = json_array();
    for (int i = earlier; i < renames.count; i++)
        json_array_append_new(made, rename_json(renames.at[i]));
    return exchange_json(exchange, json_pack("{s:s, s:o}", "text", text, "renames", made));
}

bool route_show_played_scenario(Exchange *exchange, Error *error)
{
    (void)error;
    return exchange_json(exchange, route_scenario_json(&exchange->game.whole));
}
