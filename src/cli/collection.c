#include "store/collection.h"

#include "cli/output.h"
#include "collection/fielding.h"
#include "collection/import.h"
#include "collection/plays.h"
#include "collection/words.h"
#include "scenario/yaml/node.h"

#include <string.h>

static const char *given(const Call *call, Flag flag)
{
    return flags_value(call, flag) ? flags_value(call, flag) : "";
}

static bool check_flags(const Call *call, Error *error)
{
    static const struct {
        uint64_t flags, need;
        const char *complaint;
    } rules[] = {
        {TAKES(FLAG_ARMY) | TAKES(FLAG_PAINTED) | TAKES(FLAG_UNPAINTED) | TAKES(FLAG_REMOVE), TAKES(FLAG_TYPE),
         "Say which units with --type."},
        {TAKES(FLAG_NOTE), TAKES(FLAG_TYPE) | TAKES(FLAG_PLAYED), "--note goes with --type or --played."},
        {TAKES(FLAG_REPLACE) | TAKES(FLAG_BLANK_ARMY), TAKES(FLAG_IMPORT),
         "--replace and --blank-army go with --import."},
        {TAKES(FLAG_AS), TAKES(FLAG_IMPORT) | TAKES(FLAG_TYPE), "--as goes with --import or --type."},
        {TAKES(FLAG_DATE), TAKES(FLAG_PLAYED), "--date goes with --played."},
        {TAKES(FLAG_OUTPUT), TAKES(FLAG_CSV), "-o goes with --csv."},
    };
    uint64_t typed = 0;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        typed |= flags_value(call, flag) ? TAKES(flag) : 0;
    for (int i = 0; i < COUNT_OF(rules); i++)
        if (typed & rules[i].flags && !(typed & rules[i].need))
            return fail(error, "%s", rules[i].complaint);
    if (!call->operand && typed & (TAKES(FLAG_VARIANT) | TAKES(FLAG_SET)))
        return fail(error, "--variant and --set go with a SCENARIO.");
    return !call->operand || !(typed & TAKES(FLAG_CSV)) ||
           fail(error, "--csv writes the whole collection, so it takes no SCENARIO.");
}

static bool add_count(const Call *call, Flag flag, const char *key, json_t *change, Error *error)
{
    uint64_t count = 0;
    if (!flags_number(call, flag, 0, MOST_OWNED, &count, error))
        return false;
    if (flags_value(call, flag))
        json_object_set_new(change, key, json_integer((json_int_t)count));
    return true;
}

static bool change_units(const Call *call, Store *store, Error *error)
{
    json_t *change = json_pack("{s:s, s:s, s:s*, s:s*, s:b}", "army", given(call, FLAG_ARMY), "type",
                               given(call, FLAG_TYPE), "notes", flags_value(call, FLAG_NOTE), "fights_as",
                               flags_value(call, FLAG_IMPORT) ? NULL : flags_value(call, FLAG_AS), "remove",
                               flags_value(call, FLAG_REMOVE) != NULL);
    bool changed =
        (change || fail(error, "That text is not UTF-8.")) && add_count(call, FLAG_PAINTED, "painted", change, error) &&
        add_count(call, FLAG_UNPAINTED, "unpainted", change, error) && collection_change(store, change, error);
    json_decref(change);
    return changed;
}

/* Surveying the scenarios is slow, and both an import and the overview after it need them. */
static Catalogue catalogue_once(const Call *call, Catalogue *kept)
{
    if (kept->count == 0)
        *kept = catalogue_of(call->arena, cli_request(call).folder, NULL);
    return *kept;
}

static bool read_renamings(const Call *call, json_t *renamed, Error *error)
{
    for (int i = 0; i < call->flags[FLAG_AS].count; i++) {
        const char *typed = call->flags[FLAG_AS].at[i], *type = strrchr(typed, '=');
        if (!type ||
            json_object_set_new(renamed, arena_copy(call->arena, typed, (size_t)(type - typed)), json_string(type + 1)))
            return fail(error,
                        "--as takes the file's name for some units and their type, as in Crossbowmen=crossbows.");
    }
    return true;
}

static bool read_spreadsheet(const Call *call, Catalogue *catalogue, Spreadsheet *sheet, Error *error)
{
    int blank = BLANK_UNSAID;
    if (flags_value(call, FLAG_BLANK_ARMY) &&
        !name_choose(blank_army_names, given(call, FLAG_BLANK_ARMY), "a meaning for a blank army", &blank, error))
        return false;
    json_t *renamed = json_object();
    SpreadsheetRequest request = {.blank_army = blank, .renamed = renamed};
    FILE *file =
        read_renamings(call, renamed, error) ? cli_open(flags_value(call, FLAG_IMPORT), &request.source, error) : NULL;
    if (file)
        request.types = catalogue_types(call->arena, catalogue_once(call, catalogue));
    bool read = file && spreadsheet_read_file(sheet, request, file, error);
    if (file)
        fclose(file);
    json_decref(renamed);
    return read;
}

static bool import_units(const Call *call, Catalogue *catalogue, Store *store, Error *error)
{
    Spreadsheet sheet = {{call->arena}};
    if (!read_spreadsheet(call, catalogue, &sheet, error))
        return false;
    if (!import_save(&(Import){&sheet, flags_value(call, FLAG_REPLACE)}, store, error)) {
        if (sheet.in_doubt)
            error_append(error, " Add --blank-army above or --blank-army any.");
        return false;
    }
    for (int i = 0; i < lesser(sheet.near_misses.count, MOST_WARNINGS); i++) {
        NearMiss miss = sheet.near_misses.at[i];
        vector_add(call->arena, &sheet.warnings,
                   arena_format(call->arena, "No scenario has \"%s\". To count them as %s, import with --as \"%s=%s\".",
                                miss.type, miss.like, miss.type, miss.like));
    }
    cli_warn(sheet.warnings);
    return true;
}

static bool make_changes(const Call *call, Catalogue *catalogue, Store *store, Error *error)
{
    return (!flags_value(call, FLAG_IMPORT) || import_units(call, catalogue, store, error)) &&
           (!flags_value(call, FLAG_TYPE) || change_units(call, store, error)) &&
           (!flags_value(call, FLAG_FORGET) || store_forget_play(store, given(call, FLAG_FORGET), error)) &&
           (!flags_value(call, FLAG_PLAYED) ||
            plays_add(store, given(call, FLAG_PLAYED), given(call, FLAG_NOTE), given(call, FLAG_DATE), error));
}

/* Takes the reference, on which the sheet may depend. */
static bool print(const Call *call, json_t *json, const Sheet *sheet, Error *error)
{
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(json, error);
    bool printed = cli_print_sheet(*sheet, error);
    json_decref(json);
    return printed;
}

static bool show_needs(const Call *call, const Collection *collection, Error *error)
{
    const Scenario *scenario = cli_scenario(call, error);
    if (!scenario)
        return false;
    Fielding fielding =
        fielding_of(collection, catalogue_wants(call->arena, scenario, flags_value(call, FLAG_VARIANT)));
    json_t *json = fielding_json(&fielding);
    Sheet sheet = {call->arena};
    collection_add_needs(&sheet, json);
    return print(call, json, &sheet, error);
}

static bool show_overview(const Call *call, Catalogue *catalogue, Store *store, const Collection *collection,
                          Error *error)
{
    json_t *plays = plays_json(store, error);
    if (!plays)
        return false;
    Sheet sheet = {call->arena};
    if (flags_value(call, FLAG_TALLY) || flags_value(call, FLAG_PLAYED) || flags_value(call, FLAG_FORGET)) {
        collection_add_play_counts(&sheet, plays);
        collection_add_plays(&sheet, plays);
        return print(call, json_pack("{s:o}", "tally", plays), &sheet, error);
    }
    json_t *units = collection_json(collection),
           *scenarios = fielding_survey(collection, catalogue_once(call, catalogue));
    collection_add_units(&sheet, units);
    collection_add_scenarios(&sheet, scenarios);
    collection_add_play_counts(&sheet, plays);
    return print(call, json_pack("{s:o, s:o, s:o}", "units", units, "scenarios", scenarios, "tally", plays), &sheet,
                 error);
}

static bool show(const Call *call, Catalogue *catalogue, Store *store, Error *error)
{
    Collection collection = {call->arena};
    return collection_load(&collection, store, error) &&
           (flags_value(call, FLAG_CSV)
                ? output_write_text(call->arena, output_path(call), collection_as_csv(&collection), error)
            : call->operand ? show_needs(call, &collection, error)
                            : show_overview(call, catalogue, store, &collection, error));
}

static bool run(const Call *call, Error *error)
{
    bool adds = flags_value(call, FLAG_IMPORT) || flags_value(call, FLAG_TYPE) || flags_value(call, FLAG_PLAYED);
    Store *store = check_flags(call, error) ? store_open(cli_home(call->arena), adds, error) : NULL;
    Catalogue catalogue = {0};
    bool done = store && make_changes(call, &catalogue, store, error) && show(call, &catalogue, store, error);
    store_close(store);
    return done;
}

const Command collection_command = {
    .name = "collection",
    .operand = "[SCENARIO]",
    .summary = "Your figures, what you can field, and the games you have played.",
    .more = "With a SCENARIO, it lists what is left to paint for it. Everything is counted in units, not figures.",
    .example = "sandtable collection --army English --type archers --painted 3 --unpainted 1",
    .flags = TAKES(FLAG_ARMY) | TAKES(FLAG_TYPE) | TAKES(FLAG_PAINTED) | TAKES(FLAG_UNPAINTED) | TAKES(FLAG_NOTE) |
             TAKES(FLAG_REMOVE) | TAKES(FLAG_IMPORT) | TAKES(FLAG_REPLACE) | TAKES(FLAG_BLANK_ARMY) | TAKES(FLAG_AS) |
             TAKES(FLAG_TALLY) | TAKES(FLAG_PLAYED) | TAKES(FLAG_DATE) | TAKES(FLAG_FORGET) | TAKES(FLAG_VARIANT) |
             TAKES(FLAG_SET) | TAKES(FLAG_OUTPUT) | TAKES(FLAG_JSON) | TAKES(FLAG_CSV),
    .run = run,
};
