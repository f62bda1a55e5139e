#include "tonight/tonight.h"

#include "base/number.h"
#include "cli/output.h"
#include "collection/rating.h"
#include "platform/clock.h"
#include "platform/threads.h"
#include "scenario/fold.h"
#include "store/rows.h"

#include <string.h>

enum { MOST_TRIAL_GAMES = 100000, MOST_THREADS_ASKED = 256 };

typedef struct {
    const Call *call;
    Wishes wishes;
    Collection collection;
    SimPlan plan;
    bool evens;
} Request;

/* --as NAME=HOW, for every line of the collection that has that type. */
static bool rate_units(Collection *collection, void *how, Error *error)
{
    const Call *call = how;
    for (int i = 0; i < call->flags[FLAG_AS].count; i++) {
        const char *typed = call->flags[FLAG_AS].at[i], *rating = strrchr(typed, '=');
        if (!rating)
            return fail(error, "--as takes a type of unit and how it fights, as in \"Gaesatae=good foot\".");
        Guess guess = {.typed = fold(call->arena, arena_copy(call->arena, typed, (size_t)(rating - typed)))};
        bool found = false;
        if (!(rating = rating_tidy(call->arena, rating + 1, error)))
            return false;
        EACH (Holding, holding, collection->holdings) {
            guess_offer(&guess, holding->type.text);
            if (name_matches_but_for_plural(holding->type.key, guess.typed)) {
                holding->fights_as = rating;
                found = true;
            }
        }
        if (!found)
            return fail_guessing(error, &guess, "Your collection lists no \"%.60s\".", guess.typed);
    }
    return true;
}

static bool read_collection(Request *request, Error *error)
{
    const Call *call = request->call;
    bool rates = flags_value(call, FLAG_AS);
    Store *store = store_open(cli_home(call->arena), rates, error);
    bool read = store && (rates ? collection_update(&request->collection, store, rate_units, (void *)call, error)
                                : collection_load(&request->collection, store, error));
    store_close(store);
    return read;
}

static bool read_request(Request *request, Error *error)
{
    const Call *call = request->call;
    const Strings *armies = &call->flags[FLAG_ARMY];
    uint64_t games = 0, threads = (uint64_t)threads_cores();
    int figures = 0;
    request->wishes = (Wishes){{armies->count > 0 ? armies->at[0] : NULL, armies->count > 1 ? armies->at[1] : NULL},
                               flags_value(call, FLAG_RULES),
                               flags_value(call, FLAG_TABLE),
                               flags_value(call, FLAG_LENGTH),
                               flags_value(call, FLAG_MISSION),
                               .seed = clock_seed() % 1000000};
    if (armies->count > SIDES)
        return fail(error, "Give --army twice at most: for your own, and then for the enemy's.");
    if (!flags_number(call, FLAG_SEED, 0, UINT64_MAX, &request->wishes.seed, error) ||
        !flags_number(call, FLAG_GAMES, 0, MOST_TRIAL_GAMES, &games, error) ||
        !flags_number(call, FLAG_THREADS, 1, MOST_THREADS_ASKED, &threads, error) ||
        (flags_value(call, FLAG_FIGURES) &&
         !name_choose(NAMES("painted", "owned"), fold(call->arena, flags_value(call, FLAG_FIGURES)),
                      "a choice of figures", &figures, error)))
        return false;
    request->wishes.unpainted = figures == 1;
    request->evens = games > 0 || !flags_value(call, FLAG_GAMES);
    request->plan = (SimPlan){.games = (int64_t)games, .threads = (int)threads};
    return read_collection(request, error);
}

static Evening *make(const Request *request, Wishes wishes, const Recipe *keep, bool evens, Error *error)
{
    Evening *evening = tonight_dice(request->call->arena, wishes, keep, &request->collection,
                                    cli_request(request->call).folder, error);
    return evening && (!evens || tonight_even_up(evening, &request->plan, error)) ? evening : NULL;
}

/* Each --keep PART=SEED is as that seed has it, with nothing kept. */
static bool read_kept(const Request *request, Recipe *keep, Error *error)
{
    const Call *call = request->call;
    for (int i = 0; i < call->flags[FLAG_KEEP].count; i++) {
        const char *typed = call->flags[FLAG_KEEP].at[i], *seed = strchr(typed, '=');
        Wishes wishes = request->wishes;
        int part;
        if (!seed || !number_read_unsigned(seed + 1, &wishes.seed))
            return fail(error, "--keep takes a part and the seed that gave it, as in ground=7.");
        if (!name_choose(tonight_parts, fold(call->arena, arena_copy(call->arena, typed, (size_t)(seed - typed))),
                         "a part to keep", &part, error))
            return false;
        const Evening *earlier =
            make(request, wishes, NULL, request->evens && (part == PART_FORCES || part == PART_ARRIVALS), error);
        if (!earlier)
            return false;
        recipe_keep(keep, tonight_recipe(earlier), part);
    }
    return true;
}

static bool print_summary(const Call *call, const json_t *json, Error *error)
{
    Page page = cli_page(call->arena);
    page_say(&page, INK_STRONG, "%s", text_in(json, "title"));
    page_say(&page, INK_PLAIN, "%s It lasts %d turns.", text_in(json, "about"), whole_in(json, "turns"));
    EACH_ROW (side, json_object_get(json, "sides")) {
        page_blank(&page);
        page_say(&page, INK_PLAIN, "%s: %s", text_in(side, "name"), text_in(side, "orders"));
        page_wrap(&page, INK_PLAIN, "  Forces: ", text_in(side, "forces"));
        page_wrap(&page, INK_PLAIN, "  Arrivals: ", text_in(side, "arrivals"));
    }
    page_blank(&page);
    if (*text_in(json, "twist"))
        page_say(&page, INK_PLAIN, "A twist: %s", text_in(json, "twist_about"));
    page_say(&page, INK_PLAIN, "%s", text_in(json_object_get(json, "evenness"), "verdict"));
    EACH_ROW (note, json_object_get(json, "notes"))
        page_say(&page, INK_WARNING, "%s", json_string_value(note));
    page_say(&page, INK_FAINT, "The seed was %s. For the briefing: sandtable print %s --part briefing -o briefing.html",
             text_in(json, "seed"), output_path(call));
    page_say(&page, INK_FAINT, "To play it: sandtable play %s", output_path(call));
    return cli_print(&page, error);
}

static bool run(const Call *call, Error *error)
{
    Request request = {call, .collection = {call->arena}};
    Recipe keep = {0};
    Scenario scenario;
    const Evening *evening = read_request(&request, error) && read_kept(&request, &keep, error)
                                 ? make(&request, request.wishes, &keep, request.evens, error)
                                 : NULL;
    if (!evening || !tonight_scenario(evening, &scenario, error))
        return false;
    scenario_free(&scenario);
    const char *text = tonight_text(evening);
    if ((output_path(call) || !flags_value(call, FLAG_JSON)) &&
        !output_write_text(call->arena, output_path(call), text, error))
        return false;
    json_t *json = tonight_json(evening);
    if (flags_value(call, FLAG_JSON)) {
        json_object_set_new(json, "text", json_string(text));
        return cli_print_json(json, error);
    }
    bool printed = !output_path(call) || print_summary(call, json, error);
    json_decref(json);
    return printed;
}

static const FlagAbout own_flags[FLAG_COUNT] = {
    [FLAG_ARMY] = {"army", "NAME", "Your army, from the collection or the samples. Give it again for the enemy's."},
    [FLAG_AS] = {"as", "TYPE=HOW",
                 "Say once how a type of unit fights, as in \"Gaesatae=good foot\". May be repeated."},
    [FLAG_FIGURES] = {"figures", "WHICH", "Field only painted units, or all that are owned.", "painted owned"},
    [FLAG_GAMES] = {"games", "N", "The most trial games to even it up with. With 0, it is not."},
};

const Command tonight_command = {
    .name = "tonight",
    .summary = "Dice a mission, ground and forces for two of your armies.",
    .more = "It writes an ordinary scenario file. Under Sandtable's rules, the lab first evens it up.",
    .example = "sandtable tonight --army Romans --army Gauls --rules ancients -o tonight.yaml",
    .flags = TAKES(FLAG_ARMY) | TAKES(FLAG_RULES) | TAKES(FLAG_TABLE) | TAKES(FLAG_LENGTH) | TAKES(FLAG_MISSION) |
             TAKES(FLAG_KEEP) | TAKES(FLAG_AS) | TAKES(FLAG_FIGURES) | TAKES(FLAG_GAMES) | TAKES(FLAG_SEED) |
             TAKES(FLAG_THREADS) | TAKES(FLAG_OUTPUT) | TAKES(FLAG_JSON),
    .own_flags = own_flags,
    .run = run,
};
