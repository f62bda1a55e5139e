#include "umpire/swap.h"

#include "scenario/rulebook/parts/parts.h"
#include "scenario/rulebook/rulebook.h"
#include "umpire/move.h"

static bool has_parts(const Game *game, Error *error)
{
    if (game->whole.rules->campaign)
        return fail(error, "A campaign keeps the rules for battles that it began with. Only their numbers can change.");
    return rulebook_tree(game->whole.rules) ||
           fail(error, "These rules are not a rulebook, so they have no parts to swap. Their numbers can change.");
}

static const char *hindrance(const Game *game)
{
    Waiting waiting = game_waiting(game);
    return waiting == WAITING_THROW
               ? "An order is under way. Finish its throws or undo it, and then this can be swapped."
           : waiting == WAITING_CARD ? "A house-rule card is waiting. Play it, and then this can be swapped."
                                     : NULL;
}

json_t *game_parts(const Game *game, Error *error)
{
    Arena arena = {0};
    json_t *json =
        has_parts(game, error) ? parts_in_play_json(&arena, &game->whole, game->now.state, hindrance(game)) : NULL;
    arena_free(&arena);
    return json;
}

static bool swap(const Game *game, Run *run, const char *part_name, const char *answer_name, Error *error)
{
    Arena *arena = run->arena;
    const RulePart *part = has_parts(game, error) ? parts_find(arena, parts_all(arena), part_name, error) : NULL;
    const RuleAnswer *answer = part ? parts_find_answer(arena, part, answer_name, error) : NULL;
    if (!answer)
        return false;
    bool altered;
    const RuleAnswer *present = parts_present(arena, part, rulebook_tree(run->whole->rules), &altered);
    if (answer == present && !altered)
        return fail(error, "That is how this game is played already.");
    if (hindrance(game))
        return fail(error, "%s", hindrance(game));
    Scenario swapped;
    if (!parts_swap_in_play(run->whole, part, answer, &swapped, run->now.state, error))
        return false;
    run_revise(run, &swapped);
    run_mark_for_undo(run, arena_format(arena, "the change to %s", part->words));
    run_note(run, "set", "Rules changed: %s is now \"%s\"%s. %s", part->words, answer->title,
             present && present != answer ? arena_format(arena, " (was \"%s\")", present->title) : "", answer->about);
    run->now.settings_from = run->now.revision + 1;
    run_record(run, "set", NULL);
    return true;
}

bool game_swap(Game *game, const char *part, const char *answer, Error *error)
{
    Run run;
    return move_finish(game, &run, move_begin(game, &run, error) && swap(game, &run, part, answer, error), error);
}
