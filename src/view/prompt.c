#include "view/prompt.h"

#include <string.h>

Offer prompt_offer(const View *view, const SceneOrder *one)
{
    Play play = moment_play(&view->game->whole, &view->game->now);
    return (Offer){order_text(view->arena, play.rules->verbs, play.settings, one->order), one->hint, one->shortcut,
                   odds_of_order(view->arena, &play, one->order)};
}

static bool is_in_a_dice_bag(const Throw *dice)
{
    int faces = dice->faces;
    return faces == 0 || dice->marked || faces == 20 || faces == 100 || (faces >= 4 && faces <= 12 && faces % 2 == 0);
}

const char *prompt_for_throw(const View *view)
{
    Arena *arena = view->arena;
    const Game *game = view->game;
    const Question *question = &game->now.tape.wanted;
    Text text = text_new(arena);
    text_add(&text, game->cue);
    if (text.length > 0 && strchr(".:", text.data[text.length - 1]))
        text_cut(&text, text.length - 1);
    if (text.length == 0)
        text_add(&text, question->side == NO_SIDE ? "Umpire" : scenario_side(&game->scenario, question->side).name);
    if (question->kind == ASK_MEASURE && *game->cue)
        return arena_format(arena, "%s Measure it, and answer yes or no.", game->cue);
    text_add(&text, ": ");
    Question worded = *question;
    if (question->side != NO_SIDE) {
        Side side = scenario_side(&game->scenario, question->side);
        if (strcmp(question->label, side.id) == 0)
            worded.label = arena_format(arena, "the %s", side.name);
    }
    question_write(&worded, &text);
    text_add(&text, ".");
    if (question->dice.formula && question->dice.faces == 0)
        text_add(&text, " Give the dice in that order.");
    if (throw_is_d66(&question->dice))
        text_add(&text, " Throw two d6, and read one as the tens and the other as the units.");
    if (!is_in_a_dice_bag(&question->dice))
        text_format(&text, " Use a larger die, and throw again if it shows more than %d.", question->dice.faces);
    return text.data;
}
