/* A unit throws to obey its order. A failure wastes the order, and may end its side's turn. */
#include "rules/book/activation/activation.h"

static bool pay(Action *action, const BookOrder *order)
{
    const Activating *how = &action->rules->book->activation;
    if (order->idle || activation_throw(action))
        return true;
    if (how->failure_ends_turn) {
        book_stand_down(action);
        book_tell(action, (tell_remark), action->rules->book->event_at[EVENT_NOTE], action->state->now.side);
    }
    return false;
}

static void sheet(Author *author)
{
    const Activating *how = &author->context.rules->book->activation;
    Text text = text_new(author->sheet->arena);
    text_add(&text, "In its side's turn, each unit may have one order. Unless that is to hold, it must first obey.");
    book_write_steps(author, &text, how->script.first);
    text_add(&text, how->failure_ends_turn ? " If it fails, it does nothing, and its side's turn ends."
                                           : " If it fails, it does nothing this turn.");
    book_flush(author, &text);
}

const Activation by_obeying = {.pay = pay, .sheet = sheet};
