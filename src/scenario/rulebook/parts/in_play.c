/* Swapping a part of the rulebook that a game is being played by. */
#include "rules/book/book.h"
#include "scenario/cards/cards.h"
#include "scenario/json.h"
#include "scenario/rulebook/parts/parts.h"
#include "scenario/rulebook/rulebook.h"

typedef struct {
    Host host;
    const Scenario *played;
    const State *state;
    const char *hindrance;
} InPlay;

static bool graft_scenario(const InPlay *game, Grafts grafts, Scenario *swapped, Error *error)
{
    json_t *json = scenario_to_json(game->played);
    json_object_set_new(json, "rulebook", json_from_node(grafts_apply(game->host.arena, game->host.tree, grafts)));
    EACH (const Graft, graft, grafts)
        for (const Field *field = game->played->rules->settings_fields; field->name; field++)
            if (name_matches(graft->path[0], "settings") && name_matches(field->name, graft->path[1]))
                json_object_del(json_object_get(json, "settings"), field->name);
    bool sound = scenario_from_json(json, swapped, error) || grafts_misfit(error);
    json_decref(json);
    return sound;
}

static bool swap(const InPlay *game, Grafts grafts, Scenario *swapped, State *state, Error *error)
{
    if (game->hindrance)
        return fail(error, "%s", game->hindrance);
    if (!graft_scenario(game, grafts, swapped, error))
        return false;
    const char *const *way = NAMES("turn", "activation");
    bool reactivated =
        !rulebook_parts_are_same(graft_find(game->host.tree, way), graft_find(rulebook_tree(swapped->rules), way));
    if (book_carry_over(game->played->settings, swapped->settings, reactivated, state, error) &&
        rule_set_settle(swapped->rules, swapped->settings, state, error))
        return true;
    scenario_free(swapped);
    return false;
}

static int try(Host *host, const RulePart *part, Grafts grafts, Error *error)
{
    (void)part;
    const InPlay *game = (const InPlay *)host;
    Scenario swapped;
    if (!swap(game, grafts, &swapped, arena_copy(host->arena, game->state, game->played->rules->state_size), error))
        return 0;
    scenario_free(&swapped);
    return 1;
}

json_t *parts_in_play_json(Arena *arena, const Scenario *played, const State *state, const char *hindrance)
{
    InPlay game = {{arena, rulebook_tree(played->rules), true, try}, played, state, hindrance};
    return parts_json(arena, &game.host);
}

bool parts_swap_in_play(const Scenario *played, const RulePart *part, const RuleAnswer *answer, Scenario *swapped,
                        State *state, Error *error)
{
    Arena scratch = {0};
    InPlay game = {{&scratch, rulebook_tree(played->rules), true, try}, played, state};
    json_t *cards = cards_to_json(played);
    game.host.cards = json_to_node(&scratch, cards, NULL);
    Grafts grafts;
    bool sound = grafts_plan(&game.host, part, answer, &grafts, error);
    if (sound)
        grafts_tidy(&game.host, part, &grafts);
    sound = sound && swap(&game, grafts, swapped, state, error);
    json_decref(cards);
    arena_free(&scratch);
    return sound;
}
