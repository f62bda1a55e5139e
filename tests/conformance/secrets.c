/* Nobody cheats. A game is played beside a twin in which everything that the enemy keeps to itself has been changed, in
 * every step. Nothing that the player is shown, and no order that an automatic player would give in their place, may
 * tell the two apart. */
#include "print/print.h"
#include "report/report.h"
#include "support/test.h"
#include "support/twin.h"
#include "view/advice.h"
#include "view/forms.h"
#include "view/odds.h"
#include "view/position.h"
#include "view/rounds.h"
#include "view/setting_out.h"
#include "view/stories.h"

#include <stdlib.h>

enum { PLAYOUTS = 24 };

typedef struct {
    const char *scenario, *change;
    int person;
    int orders; /* that the person gives before each look */
} Case;

static const Case cases[] = {
    {"ambush-in-the-hills", "fog=yes", 0, 9}, {"two-farms", "fog=no", 1, 4},
    {"two-bridges", "fog=yes", 1, 4},         {"outpost", "fog=yes", 0, 6},
    {"little-pucksey", "fog=yes", 0, 3},      {"meeting-columns", "fog=yes", 1, 4},
    {"the-kings-war", "map_fog=yes", 0, 14},  {"rim-worlds", "map_fog=yes", 1, 12},
    {"border-war", "map_fog=yes", 0, 5},
};

static Error error;

#define must(call) check(call, "%s", error.message)

/* Takes the reference. */
static const char *text_of(Arena *arena, json_t *json)
{
    must(json);
    char *dumped = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);
    const char *text = arena_string(arena, dumped);
    free(dumped);
    json_decref(json);
    return text;
}

typedef const char *Sight(const View *view);

static const char *position_scene_log_and_offers(const View *view)
{
    SvgGround ground = {0};
    const char *text = text_of(view->arena, position_client_json(view, 0, (Grounds){NULL, &ground}, &error));
    arena_free(&ground.arena);
    return text;
}

static const char *setting_out(const View *view)
{
    Sheet sheet = setting_out_sheet(view);
    return text_of(view->arena, forms_sheet(&sheet));
}

static const char *forms_rules_and_recap(const View *view)
{
    return text_of(view->arena, json_pack("[o, o, o]", forms_position_fields(view), forms_rules_sheet(view),
                                          view_recap(view, false, &error)));
}

static const char *stories_and_dice(const View *view)
{
    return text_of(view->arena, json_pack("[o, o]", view_stories(view, &error), view_dice(view, &error)));
}

static const char *chores(const View *view)
{
    Text text = text_new(view->arena);
    for (Round round = {0}; round.revision < view->game->now.revision;) {
        must(round_after(view, round.revision, false, &round, &error));
        text_add(&text, text_of(view->arena, round_json(&round)));
    }
    return text.data;
}

/* Every kind of order, by the first unit that has one and at each of the enemy's tags, seen or not. */
static const char *previews_and_refusals(const View *view)
{
    const Scenario *played = &view->game->scenario;
    const Scene *scene = view_scene(view);
    const ScenePiece *own = scene->orders.count ? scene_piece_numbered(scene, scene->orders.at[0].piece) : NULL;
    Text text = text_new(view->arena);
    EACH (const ScenePiece, piece, scene->pieces) {
        for (const Verb *verb = played->rules->verbs; verb->name && (!own || piece->side != own->side); verb++) {
            const char *alone = arena_format(view->arena, "%s %s", verb->name, piece->label);
            const char *aimed = arena_format(view->arena, "%s %s %s", verb->name, own ? own->label : "", piece->label);
            text_add(&text,
                     text_of(view->arena, json_pack("[o, o]", odds_preview(view, alone), odds_preview(view, aimed))));
        }
    }
    return text.data;
}

static const char *advice(const View *view)
{
    return text_of(view->arena, advice_json(view, PLAYOUTS));
}

static const char *report(const View *view)
{
    Report made;
    char *html;
    size_t size;
    FILE *file = open_memstream(&html, &size);
    must(report_gather(&made, view, (RangeWanted){0}, false, &error) && report_tell(&made, ACCOUNT_TURNS, &error) &&
         report_write_html(&made, file, &error));
    fclose(file);
    const char *text = arena_string(view->arena, html);
    free(html);
    return text;
}

static const char *printed_kit(const View *view)
{
    Printing printing = print_game(view);
    must(print_choose(&printing, "counters, roster", NULL, &error));
    return print_html(&printing);
}

static const char *an_earlier_step(const View *view)
{
    Game then;
    SvgGround ground = {0};
    must(game_open_at(&then, view->game->store, view->game->id, (view->game->now.revision + 1) / 2, &error));
    const char *text =
        text_of(view->arena, position_step_json(view_for(&then, view->viewer, view->arena), (Grounds){NULL, &ground}));
    arena_free(&ground.arena);
    game_close(&then);
    return text;
}

/* They are handed the truth, as they are in a game. With `forgets` false they make use of it. */
static const char *choices(const Game *game, bool forgets, Arena *arena)
{
    RuleSet rules = *game->scenario.rules;
    rules.forget = NULL;
    Text text = text_new(arena);
    for (Player player = PLAYER_RANDOM; player <= PLAYER_SEARCH; player++) {
        for (uint64_t seed = 0; seed < (player == PLAYER_SEARCH ? 1 : 8); seed++) {
            Play play = moment_play(&game->whole, &game->now);
            play.state = arena_copy(arena, play.state, rules.state_size);
            play.rules = forgets ? play.rules : &rules;
            int side = rules.pending(play.settings, play.state);
            Random random = {seed};
            Order order = player_choose(&(Players){{player, player}, {PLAYOUTS}}, side, &play, &random, &text);
            text_format(&text, ": %s\n", order_text(arena, rules.verbs, play.settings, order));
            /* Search seldom changes its mind, so what it thought of each order is compared too. */
            Candidate ranked[4];
            for (int i = player == PLAYER_SEARCH ? search_rank(&play, (Effort){PLAYOUTS}, &random, ranked, 4) : 0;
                 i-- > 0;)
                text_format(&text, "%.6f\n", ranked[i].worth);
        }
    }
    return text.data;
}

static const struct {
    const char *name;
    Sight *sight;
    bool shows_secrets; /* to the umpire */
} sights[] = {
    {"the position, scene, log or offers", position_scene_log_and_offers, true},
    {"the setting out", setting_out, true},
    {"a form, the rules or the recap", forms_rules_and_recap},
    {"a story or the tally of dice", stories_and_dice, true},
    {"a chore", chores},
    {"a preview or a refusal", previews_and_refusals},
    {"the advice", advice},
    {"the report", report, true},
    {"the printed kit", printed_kit, true},
    {"an earlier step", an_earlier_step, true},
};

/* How often the twins were told apart by one who was allowed to know. */
static int told_apart[COUNT_OF(sights)], searches_told_apart;

static void check_same(const char *where, const char *what, const char *first, const char *second)
{
    size_t at = 0;
    while (first[at] && first[at] == second[at])
        at++;
    size_t from = at > 100 ? at - 100 : 0;
    check(first[at] == second[at], "%s: %s gives a secret away:\n%.200s\n%.200s", where, what, first + from,
          second + from);
}

static void compare(const Case *one, Game *game)
{
    Arena arena = {0};
    Game twin = twin_of(game, other_side(one->person));
    const char *where = arena_format(&arena, "%s, revision %d", one->scenario, game->now.revision);
    game_forget_news(game);
    for (int i = 0; i < COUNT_OF(sights); i++) {
        Sight *sight = sights[i].sight;
        check_same(where, sights[i].name, sight(view_at_table(game, &arena)), sight(view_at_table(&twin, &arena)));
        if (sights[i].shows_secrets && !told_apart[i])
            told_apart[i] = strcmp(sight(view_for(game, VIEWER_UMPIRE, &arena)),
                                   sight(view_for(&twin, VIEWER_UMPIRE, &arena))) != 0;
    }
    check_same(where, "an automatic player", choices(game, true, &arena), choices(&twin, true, &arena));
    if (!searches_told_apart)
        searches_told_apart = strcmp(choices(game, false, &arena), choices(&twin, false, &arena)) != 0;
    Store *store = twin.store;
    game_close(&twin);
    store_close(store);
    arena_free(&arena);
}

static Scenario loaded(const char *name, const char *change)
{
    Scenario scenario;
    must(scenario_load(&(ScenarioRequest){name, .changes = &change, .change_count = 1}, &scenario, &error));
    return scenario;
}

static void give_orders(Game *game, int count, Random *random)
{
    for (int i = 0; i < count && game_waiting(game) == WAITING_ORDER; i++) {
        Arena arena = {0};
        const Scenario *played = &game->scenario;
        Order order = played->rules->drill(played->settings, game->now.state, random, NULL);
        must(game_answer(game, order_text(&arena, played->rules->verbs, played->settings, order), &error));
        arena_free(&arena);
    }
}

/* THOROUGH=1 looks at each game again and again, to its end. */
static int looks(void)
{
    return getenv("THOROUGH") ? 1000 : 1;
}

TEST(changing_what_is_hidden_changes_nothing_for_the_other_side)
{
    for (const Case *one = cases; one < cases + COUNT_OF(cases); one++) {
        Scenario scenario = loaded(one->scenario, one->change);
        Store *store = store_open_in_memory(&error);
        Seating seating = {{PLAYER_DRILL, PLAYER_DRILL}, .battles = BATTLES_QUICK};
        seating.players[one->person] = PLAYER_YOU;
        Game game;
        Random random = {1};
        must(store && game_start(&game, store, &scenario, seating, 1, NULL, NULL, &error));
        for (int look = 0; look < looks(); look++) {
            give_orders(&game, one->orders, &random);
            if (game_waiting(&game) == WAITING_ORDER)
                compare(one, &game);
        }
        game_close(&game);
        store_close(store);
    }
    /* So the test can fail: the twins do differ, and these would show it. */
    for (int i = 0; i < COUNT_OF(sights); i++)
        check(told_apart[i] || !sights[i].shows_secrets, "Not even the umpire sees a difference in %s.",
              sights[i].name);
    assert_true(searches_told_apart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changing_what_is_hidden_changes_nothing_for_the_other_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
