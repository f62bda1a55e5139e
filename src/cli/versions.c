#include "workshop/versions/versions.h"

#include "cli/cli.h"
#include "scenario/folder.h"
#include "store/rows.h"

static void tell_version(Page *page, const json_t *version)
{
    Arena *arena = page->text.arena;
    page_say(page, INK_STRONG, "Version %d, %s. %s.", whole_in(version, "number"),
             cli_local_time(arena, text_in(version, "date")), text_in(version, "story"));
    if (*text_in(version, "remark"))
        page_wrap(page, INK_PLAIN, "  Remark: ", text_in(version, "remark"));
    EACH_ROW (change, json_object_get(version, "changes"))
        page_wrap(page, INK_PLAIN, "  - ", json_string_value(change));
    EACH_ROW (game, json_object_get(version, "games"))
        page_wrap(page, INK_PLAIN, arena_format(arena, "  Game %s: ", text_in(game, "game")),
                  text_in(game, *text_in(game, "ending") ? "ending" : "status"));
    EACH_ROW (verdict, json_object_get(version, "verdicts")) {
        int against = whole_in(verdict, "against");
        Text words = text_new(arena);
        text_format(&words, "Against %s%s%s.", against ? arena_format(arena, "version %d", against) : "the original",
                    *text_in(verdict, "on") ? ", on " : "", text_in(verdict, "on"));
        EACH_ROW (sentence, json_object_get(verdict, "words"))
            text_format(&words, " %s", json_string_value(sentence));
        page_wrap(page, INK_PLAIN, "  The lab: ", words.data);
    }
}

static bool run(const Call *call, Error *error)
{
    Archive archive = {call->arena, .folder = cli_request(call).folder};
    Source file;
    if (!folder_find(call->arena, archive.folder, call->operand, &file, error))
        return false;
    if (!file.path)
        return fail(error, "%s is built in, and only your own files have versions.", file.name);
    archive.store = store_open(cli_home(call->arena), true, error);
    json_t *list = archive.store ? versions_list(&archive, &file, error) : NULL;
    store_close(archive.store);
    if (!list)
        return false;
    if (flags_value(call, FLAG_JSON))
        return cli_print_json(json_incref(list), error);
    const char *warning = text_in(list, "warning");
    cli_warn((Strings){*warning ? 1 : 0, &warning});
    Page page = cli_page(call->arena);
    if (*text_in(list, "original"))
        page_say(&page, INK_PLAIN, "The original is %s.", text_in(list, "original"));
    EACH_ROW (version, json_object_get(list, "versions")) {
        page_blank(&page);
        tell_version(&page, version);
    }
    return cli_print(&page, error);
}

const Command versions_command = {
    .name = "versions",
    .operand = "NAME",
    .summary = "List the versions of your own scenario or rulebook.",
    .more =
        "NAME is a file in your scenarios folder. Each version has what changed, your remark, the games played under "
        "it and the lab's verdicts. If the file has changed since its last version, it gets a new one.",
    .example = "sandtable versions my-rules",
    .flags = TAKES(FLAG_JSON),
    .run = run,
};
