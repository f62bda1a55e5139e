#include "workshop/start.h"

#include "kernel/map_kit.h"
#include "scenario/document.h"
#include "scenario/folder.h"
#include "scenario/rulebook/rulebook.h"
#include "scenario/yaml/emit.h"
#include "workshop/layout.h"
#include "workshop/parts/swap.h"
#include "workshop/rename.h"

static Text heading(Arena *arena)
{
    Text text = text_new(arena);
    text_format(&text, "format: %d\n", SCENARIO_FORMAT);
    return text;
}

/* Null if there is no such file of that kind, or it is broken. */
static const RuleSet *rules_of_file(Arena *arena, const char *folder, const char *name, bool rulebook)
{
    Source file;
    Scenario scenario = {0};
    bool loaded = folder_find(arena, folder, name, &file, NULL) && rulebook_is_source(&file) == rulebook &&
                  !(rulebook && rules_name_is_built_in(name)) &&
                  scenario_load_source(&(ScenarioRequest){.folder = folder}, file, &scenario, &(Error){0});
    const RuleSet *rules = loaded ? rules_hold(arena, scenario.rules) : NULL;
    scenario_free(&scenario);
    return rules;
}

json_t *start_scenario(Arena *arena, const char *folder, const char *name, Error *error)
{
    Text text = heading(arena);
    const RuleSet *rules = rules_find(arena, name);
    if (rules) {
        rules_emit(&text, 0, rules);
    } else if ((rules = rules_of_file(arena, folder, name, true))) {
        emit_prose(&text, 0, "rules", rules->name);
    } else {
        (void)fail(error, "There are no such rules.");
        return NULL;
    }
    const MapKit *kit = rules->map_kit;
    json_t *others = json_array();
    for (const BlankMap *other = kit ? kit->other_blanks : NULL; other && other->title; other++)
        json_array_append_new(others, json_pack("{s:s, s:o}", "title", other->title, "text",
                                                json_sprintf("%ssettings:\n%s", text.data, other->settings)));
    if (kit)
        text_format(&text, "settings:\n%s", kit->blank);
    return json_pack("{s:s, s:o}", "text", text.data, "others", others);
}

const char *start_from_game(Arena *arena, const char *folder, const Scenario *played)
{
    Text text = heading(arena);
    const RuleSet *rules = played->rules, *origin = rules_of_file(arena, folder, played->name, false);
    if (origin && (origin == rules || (rules_are_akin(origin, rules) && !rules_are_built_in(rules))))
        emit_prose(&text, 0, "extends", played->name);
    if (origin != rules && rules_of_file(arena, folder, rules->name, true) == rules &&
        !(origin && name_matches(origin->name, rules->name)))
        emit_prose(&text, 0, "rules", rules->name);
    else if (origin != rules)
        rules_emit(&text, 0, rules);
    return text.data;
}

const char *start_rulebook(Arena *arena, const char *built_in, const json_t *answers, const char *title, Error *error)
{
    const Embedded *file = built_in ? rulebook_built_in(built_in) : NULL;
    title = text_on_one_line(arena, title);
    if (!(file || !built_in || fail(error, "There is no such rulebook.")) ||
        !(*title || fail(error, "Give it a title.")))
        return NULL;
    const char *text = file ? file->data : swap_new_rules(arena, answers, error);
    Layout layout;
    if (!text || !layout_read(arena, text, &layout, error))
        return NULL;
    const Renamer renamer = {arena};
    const Node *root = layout.root;
    for (int i = 0; i < layout.root->entries.count; i++) {
        const Entry *entry = &layout.root->entries.at[i];
        if (name_matches(entry->folded, "rulebook"))
            root = renamer_with(&renamer, layout.root, root, i, renamer_text(&renamer, entry->value, title));
    }
    return layout_revise(&layout, root, error);
}
