/* A bag has a token for each unit that has yet to act. One that is drawn names a side, or the very unit. */
#include "rules/book/activation/activation.h"

static void add_fields(Arena *arena, const Rulebook *book, Fields *fields)
{
    activation_add_orders_left(arena, book, fields);
    if (book->activation.names_units)
        vector_add(arena, fields,
                   (Field){FIELD(State, called), UNIT_REFERENCE, OR_NONE, .label = "unit drawn",
                           .help = "The unit whose token has been drawn."});
}

static void tell_token(const Telling *tell, const Account *account)
{
    (void)account;
    if (tell->event->piece)
        text_format(tell->text, "%s comes out of the bag.", who(tell));
    else
        text_format(tell->text, "A token for the %s comes out of the bag.", army(tell));
}

static bool draw(Action *action)
{
    const Settings *rules = action->rules;
    State *state = action->state;
    bool by_unit = rules->book->activation.names_units;
    int tokens[ROSTER_IDS] = {0}, left = 0;
    EACH (const Unit, unit, state->units) {
        tokens[by_unit ? unit->id : side_of(unit)] += !unit->acted;
        left += !unit->acted;
    }
    if (left == 0)
        return false;
    const Name armies[SIDES] = {army_of(rules, 0)->name, army_of(rules, 1)->name};
    int drawn = by_unit ? dice_card(action->run.dice, NO_SIDE, "token", tokens, armies_tag(rules, 0), ROSTER_IDS)
                        : dice_card(action->run.dice, NO_SIDE, "token", tokens, armies, SIDES);
    state->now.side = (int8_t)(by_unit ? roster_side(drawn) : drawn);
    state->called = (int8_t)(by_unit ? drawn : NO_UNIT);
    state->orders_left = 1;
    book_tell(action, (tell_token), rules->book->activation.rule, state->now.side, by_unit ? roster_piece(drawn) : 0);
    return true;
}

static bool calls(Context *context, const BookOrder *order, Error *error)
{
    int called = context->rules->book->activation.names_units ? context->state->called : NO_UNIT;
    return activation_has_orders(context, order, error) &&
           (called == NO_UNIT || called == context->units[THE_UNIT]->id ||
            (error && fail(error, "It is %s that has come out of the bag.", tag_of(context->rules, called))));
}

static void show(const Settings *rules, const State *state, int side, Scene *scene)
{
    (void)rules;
    int drawn = state->phase == PHASE_ORDERS && state->now.side == side ? state->orders_left : 0;
    if (state->now.turn > 0)
        scene_row(scene, "In the bag",
                  arena_format(scene->arena, "%d", greater(activation_unordered(state, side) - drawn, 0)));
}

static void sheet(Author *author)
{
    sheet_paragraph(author->sheet, "Each turn, put a token in a bag for every unit, and draw them one by one. %s",
                    author->context.rules->book->activation.names_units
                        ? "The unit that a token names has one order."
                        : "A token's side gives one order, to any unit that has not had one this turn. Take out the "
                          "token of a unit that is lost before it acts.");
}

const Activation from_bag = {
    {{"draw", "Drawing from the bag"}}, .add_fields = add_fields, .draw = draw, .calls = calls,
    .pay = activation_spend_one,        .close = activation_pass, .show = show, .sheet = sheet,
};
