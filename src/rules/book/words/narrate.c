/* Events in words. A step's own text, if it has one, takes the place of the usual sentence. */
#include "rules/book/words/words.h"

/* Names and blanks */

const char *book_title(Arena *arena, const Settings *rules, const State *state, const Unit *unit)
{
    (void)state;
    return arena_format(arena, "%s (%s)", text_capitalised(arena, name_of(rules, unit)), tag_of(rules, unit->id));
}

const char *book_name_of(Context *context, PhraseId id)
{
    const Settings *rules = context->rules;
    const Phrase *phrase = &rules->book->phrases.at[id];
    if (phrase->op == OP_FACT && phrase->fact == FACT_TYPE)
        return type_name(rules, context->units[phrase->who]);
    if (phrase->op == OP_FACT && phrase->fact == FACT_GROUND && !phrase->parts[0])
        return ground_at(rules, context->state, context->units[phrase->who]->square)->kind.name.text;
    int choice = value_in(context, id);
    for (int i = 0; phrase->choices[i]; i++)
        if (i == choice)
            return phrase->choices[i];
    return "another";
}

static const char *blank_text(Arena *arena, Context *context, PhraseId id, Naming naming)
{
    const Settings *rules = context->rules;
    const Phrase *phrase = &rules->book->phrases.at[id];
    if (phrase->op == OP_FACT && phrase->fact == FACT_SIDE)
        return army_name(rules, side_in(context, phrase));
    if (phrase->kind == KIND_PIECE)
        return naming == BY_TYPE  ? type_name(rules, context->units[phrase->who])
               : naming == BY_TAG ? tag_of(rules, context->units[phrase->who]->id)
                                  : book_title(arena, rules, context->state, context->units[phrase->who]);
    if (phrase->kind == KIND_CHOICE)
        return book_name_of(context, id);
    int value = value_in(context, id);
    if (phrase->kind == KIND_DICE)
        return throw_text(arena, book_dice(rules, value));
    if (phrase->kind == KIND_PLACE)
        return arena_format(arena, "%04d", cell_number((Cell)clamp(value, 0, GRID_CELLS - 1)));
    return phrase->kind == KIND_FLAG ? value ? "yes" : "no" : arena_format(arena, "%d", value);
}

const char *book_wording(Arena *arena, Context *context, Wording wording, Naming naming)
{
    Text text = text_new(arena);
    const char *last = "";
    EACH (const WordingPart, part, wording) {
        text_add(&text, part->text);
        if (part->blank)
            text_add(&text, last = blank_text(arena, context, part->blank, naming));
        text_add(&text, part->plural && strcmp(last, "1") != 0 ? "s" : "");
    }
    return text.data;
}

const char *book_refusal(Arena *arena, Context *context, const BookOrder *order, const Requirement *need)
{
    if (need->refusal.count > 0)
        return text_capitalised(arena, book_wording(arena, context, need->refusal, BY_TAG));
    Author author;
    book_author(&author, context->rules, &(Sheet){arena});
    return arena_format(
        arena, "%s can %s only if %s.", tag_of(context->rules, context->units[THE_UNIT]->id), order->name,
        need->rule.count ? book_wording_in_general(&author, need->rule) : book_clause(&author, need->that));
}

void book_narrate(const Telling *tell)
{
    const Account *account = tell->event->detail;
    account->teller(tell, account);
}

static const char *title_of(const Telling *tell, const Unit *unit)
{
    return book_title(tell->arena, tell->settings, tell->state, unit);
}

static const char *tag_for(const Account *account, PhraseId piece)
{
    return tag_of(account->action->rules, action_unit(account->action, piece)->id);
}

static const char *facing(const Telling *tell, const Unit *unit)
{
    return facing_name(tell->settings, facing_of(tell->settings, tell->state, unit));
}

static bool tell_own_text(const Telling *tell, const Account *account)
{
    if (!account->step || account->step->text.count == 0)
        return false;
    const char *text = book_wording(tell->arena, &account->action->context, account->step->text, BY_TITLE);
    text_format(tell->text, "%s%s", text_capitalised(tell->arena, text),
                *text && !strchr(".!?", text[strlen(text) - 1]) ? "." : "");
    return true;
}

/* Before the battle, and the turn */

void tell_diced_unit(const Telling *tell)
{
    const Settings *rules = tell->settings;
    const Army *owner = army_of(rules, tell->event->side);
    const int *spare = tell->event->detail;
    if (tell->throw_count > 0)
        text_format(tell->text, "On a %s, ", thrown(tell, 0));
    text_format(tell->text, "%s is %s.", tag(tell), type_name(rules, actor(tell)));
    for (int i = 0, first = 1; i < owner->collection.count; first += spare[i++]) {
        if (spare[i] == 0)
            continue;
        text_format(tell->row, "%s%d", first > 1 ? ", " : "", first);
        if (spare[i] > 1)
            text_format(tell->row, "-%d", first + spare[i] - 1);
        text_format(tell->row, " %s", rules->types.at[owner->collection.at[i].type].name.text);
    }
}

void tell_plainly(const Telling *tell, const Account *account)
{
    text_add(tell->text, account->words);
}

void tell_heading(const Telling *tell, const Account *account)
{
    text_format(tell->text, "Turn %d%s", tell->event->amount, account->words);
}

void tell_leader(const Telling *tell, const Account *account)
{
    (void)account;
    text_format(tell->text, "%s %s go first.", tell->event->success ? "The" : "It is a tie, so the", army(tell));
}

/* With no words, it is drawn into a hand. */
void tell_card(const Telling *tell, const Account *account)
{
    const char *card = tell->settings->cards.at[tell->event->amount].text;
    if (account->words)
        text_format(tell->text, "The card is %s.%s%s", card, *account->words ? " " : "", account->words);
    else
        text_format(tell->text, "The %s draw %s.", army(tell), card);
}

void tell_played(const Telling *tell, const Account *account)
{
    (void)account;
    text_format(tell->text, "The %s play %s.", army(tell), tell->settings->cards.at[tell->event->amount].text);
}

/* Orders */

static const BookOrder *order_in(const Account *account)
{
    const Rulebook *book = account->action->rules->book;
    return &book->orders.at[clamp(account->action->context.scope.values[VALUE_ORDER], 0, book->orders.count - 1)];
}

void tell_move(const Telling *tell, const Account *account)
{
    text_format(tell->text, "%s %s from %04d to %04d", who(tell), book_third_person(tell->arena, account->words),
                square_number(tell->event->from), square_number(tell->event->place));
    if (tell->settings->book->has_facing)
        text_format(tell->text, ", and faces %s", facing(tell, actor(tell)));
    text_add(tell->text, ".");
}

/* "Grenadiers (F1) charges Highlanders (A1) in the flank from 0403", with no stop. */
static void write_order(const Telling *tell, const Account *account, bool in_full)
{
    Context *context = &account->action->context;
    const BookOrder *order = order_in(account);
    const Unit *unit = context->units[THE_UNIT];
    text_format(tell->text, "%s %s", title_of(tell, unit), book_third_person(tell->arena, order->words));
    if (order->kind == ORDER_AT)
        text_format(tell->text, " %s", title_of(tell, context->units[THE_TARGET]));
    if (order->kind == ORDER_AT && order->moves && in_full)
        text_format(tell->text, " from %04d", cell_number(unit->square));
}

void tell_attack(const Telling *tell, const Account *account)
{
    write_order(tell, account, true);
    text_add(tell->text, ".");
}

void tell_on_the_spot(const Telling *tell, const Account *account)
{
    const Rulebook *book = tell->settings->book;
    const Unit *unit = actor(tell);
    OrderKind kind = order_in(account)->kind;
    if (kind == ORDER_FACE) {
        text_format(tell->text, "%s turns to face %s.", who(tell), facing(tell, unit));
    } else if (kind == ORDER_FORM) {
        bool faces = book->has_facing && !value_for(&account->action->context, unit, book->all_round);
        text_format(tell->text, "%s forms %s%s%s.", who(tell), book->formations.at[unit->formation].name,
                    faces ? ", facing " : "", faces ? facing(tell, unit) : "");
    } else {
        tell_attack(tell, account);
    }
}

/* Throws */

void tell_cue(const Telling *tell, const Account *account)
{
    const Step *step = account->step;
    if (step->opens)
        write_order(tell, account, false);
    else if (step->piece)
        text_add(tell->text, title_of(tell, action_unit(account->action, step->piece)));
    else
        text_format(tell->text, "The %s", army(tell));
}

const char *book_faces_text(const Telling *tell)
{
    Text text = text_new(tell->arena);
    for (int i = 0; i < tell->throw_count; i++)
        text_format(&text, "%s%s", i ? ", and " : "", thrown_faces_text(tell->arena, &tell->throws[i], ", ", " and "));
    return tell->throw_count ? text.data : "no dice";
}

/* "making 6 of 15", "leaving 3 of 4". */
static const char *strength_text(const Telling *tell, const Unit *unit)
{
    const Settings *rules = tell->settings;
    return full_strength(rules, unit) == 1
               ? ""
               : arena_format(tell->arena, ", %s %d of %d", rules->book->counts_up ? "making" : "leaving",
                              unit->kept[0], full_strength(rules, unit));
}

static void write_working(const Telling *tell, const Toss *toss, Adjusted part, const char *what)
{
    if (toss->modifiers[part].count > 0)
        text_format(tell->row, "%s%s: %d%s.", tell->row->length ? " " : "", what, toss->before[part],
                    modifiers_text(tell->arena, &toss->modifiers[part]));
}

static void write_dice(const Telling *tell, const Throwing *throwing, const Toss *toss)
{
    const char *modifiers = modifiers_text(tell->arena, &toss->modifiers[OF_SCORE]);
    bool added = throwing->kind == THROW_TOTAL || throwing->kind == THROW_REACH;
    text_add(tell->text,
             added && tell->throw_count ? thrown_text(tell->arena, &tell->throws[0]) : book_faces_text(tell));
    if (throwing->kind == THROW_HIGHEST)
        text_add(tell->text, ", and takes the highest");
    if (throwing->kind != THROW_HITS || toss->dice == 1)
        text_add(tell->text, modifiers);
    else if (*modifiers)
        text_format(tell->text, ", each%s", modifiers);
}

static void write_result(const Telling *tell, const Account *account)
{
    const Step *step = account->step;
    const Throwing *throwing = step->throwing;
    int result = account->toss->result;
    if (throwing->kind == THROW_REACH) {
        text_add(tell->text, step->harmed ? result ? "a hit" : "a miss" : result ? "a success" : "a failure");
    } else if (throwing->kind == THROW_SYMBOLS) {
        for (int i = 0; i < throwing->counts.count; i++) {
            int count = i ? account->action->context.scope.values[throwing->counts.at[i].value] : result;
            text_separate(tell->text, i, throwing->counts.count, " and ");
            text_add(tell->text, guide_harm_text(tell->arena, &(Guide){.harm = throwing->counts.at[i].name}, count));
        }
    } else if (throwing->saves) {
        text_format(tell->text, result ? "%d not saved" : "all saved", result);
    } else if (step->harmed || throwing->kind == THROW_HITS) {
        text_format(tell->text, "%d hit%s", greater(result, 0), plural(greater(result, 0)));
    } else if (tell->throw_count == 1 && tell->throws[0].summary == SUMMARY_SPAN) {
        text_add(tell->text, thrown_total_text(tell->arena, &tell->throws[0], result - tell->throws[0].total));
    } else {
        text_format(tell->text, "%d", result);
    }
    if (account->victim && result > 0)
        text_add(tell->text, strength_text(tell, account->victim));
}

/* One die, with nothing done to it. */
static bool speaks_for_itself(const Telling *tell, const Account *account)
{
    return account->step->throwing->kind == THROW_TOTAL && !account->step->harmed &&
           account->toss->modifiers[OF_SCORE].count == 0 && tell->throw_count == 1 &&
           strcmp(thrown_text(tell->arena, &tell->throws[0]), arena_format(tell->arena, "%d", account->toss->result)) ==
               0;
}

void tell_throw(const Telling *tell, const Account *account)
{
    const Step *step = account->step;
    const Throwing *throwing = step->throwing;
    const Toss *toss = account->toss;
    bool introduced = tell_own_text(tell, account);
    if (step->opens && !introduced)
        tell_attack(tell, account);
    text_add(tell->text, tell->text->length ? " " : "");
    bool obeying = step == tell->settings->book->activation.script.first && throwing->kind == THROW_REACH;
    if (obeying)
        text_format(tell->text, "%s is told to %s. ", title_of(tell, actor(tell)), order_in(account)->name);
    if (step->opens || obeying)
        text_add(tell->text, "It throws ");
    else if (step->piece)
        text_format(tell->text, "%s throws ", tag_for(account, step->piece));
    else
        text_format(tell->text, "The %s throw ", army(tell));
    write_dice(tell, throwing, toss);
    if (!step->opens)
        text_format(tell->text, " %s %s", throwing->in_procedure ? "to" : "for", throwing->label);
    if (throwing->need)
        text_format(tell->text, ", needing %d%s", toss->need, throwing->low ? " or less" : "");
    if (!speaks_for_itself(tell, account)) {
        text_add(tell->text, ": ");
        write_result(tell, account);
    }
    text_add(tell->text, ".");
    write_working(tell, toss, OF_DICE, "Dice");
    write_working(tell, toss, OF_NEED, "Needed");
    write_working(tell, toss, OF_RESULT, "Hits");
}

/* Effects */

void tell_harm(const Telling *tell, const Account *account)
{
    const Unit *unit = action_unit(account->action, account->step->piece);
    int amount = tell->event->amount;
    bool up = tell->settings->book->counts_up;
    if (tell_own_text(tell, account))
        text_add(tell->text, " ");
    text_format(tell->text, "%s %s %s%s.", tag(tell),
                amount > 0 ? up ? "takes" : "loses"
                : up       ? "sheds"
                           : "regains",
                guide_harm_text(tell->arena, tell->settings->book->rules.guide, abs(amount)),
                strength_text(tell, unit));
}

void tell_destroyed(const Telling *tell, const Account *account)
{
    if (!tell_own_text(tell, account))
        text_format(tell->text, "%s is destroyed.", who(tell));
}

static void write_value(const Telling *tell, const char *owner, const Trait *trait, const void *keeper, int value)
{
    if (trait->field.type != FIELD_FLAG && !trait->is_marker)
        text_format(tell->text, "%s now has %s %s.", owner, book_trait_label(tell->arena, trait),
                    book_trait_text(tell->arena, tell->settings, trait, keeper));
    else if (!value && strncmp(trait->says, "is ", strlen("is ")) == 0)
        text_format(tell->text, "%s is no longer %s.", owner, trait->says + strlen("is "));
    else
        text_format(tell->text, "%s %s%s.", owner, value ? "" : "no longer ", trait->says);
}

void tell_change(const Telling *tell, const Account *account)
{
    const Rulebook *book = tell->settings->book;
    const Step *step = account->step;
    const Unit *unit = action_unit(account->action, step->piece);
    if (tell_own_text(tell, account))
        return;
    if (step->subject == CHANGE_OF_ACTED)
        text_format(tell->text, "%s will miss its turn.", tag(tell));
    else if (step->subject == CHANGE_OF_FORMATION)
        text_format(tell->text, "%s is now in %s.", tag(tell), book->formations.at[unit->formation].name);
    else
        write_value(tell, tag(tell), &book->unit_traits.at[step->subject], unit, unit->kept[step->subject]);
}

void tell_side_change(const Telling *tell, const Account *account)
{
    const Step *step = account->step;
    const Command *command = &tell->state->sides.at[tell->event->side];
    int amount = tell->event->amount;
    if (tell_own_text(tell, account))
        return;
    if (step->subject == CHANGE_OF_POINTS)
        text_format(tell->text, "The %s %s %d point%s, making %d.", army(tell), amount > 0 ? "score" : "lose",
                    abs(amount), plural(abs(amount)), command->points);
    else
        write_value(tell, arena_format(tell->arena, "The side of the %s", army(tell)),
                    &tell->settings->book->side_traits.at[step->subject], command, command->kept[step->subject]);
}

void tell_shift(const Telling *tell, const Account *account)
{
    if (!tell_own_text(tell, account))
        text_format(tell->text, "%s %s %04d.", tag(tell), account->words, square_number(tell->event->place));
}

void tell_trapped(const Telling *tell, const Account *account)
{
    (void)account;
    text_format(tell->text, tell->event->success ? "%s can go no farther." : "%s has no room to fall back.", tag(tell));
}

void tell_turn_to(const Telling *tell, const Account *account)
{
    if (!tell_own_text(tell, account))
        text_format(tell->text, "%s turns to face %s.", tag(tell), facing(tell, actor(tell)));
}

void tell_choice(const Telling *tell, const Account *account)
{
    text_format(tell->text, "%s%s %s %s.", tell->event->piece ? "" : "The ",
                tell->event->piece ? tag(tell) : army(tell),
                !tell->event->success ? "can do nothing but"
                : tell->event->piece  ? "chooses to"
                                      : "choose to",
                account->words);
}

/* A step with no text of its own here is one that ends the turn. */
void tell_remark(const Telling *tell, const Account *account)
{
    if (!tell_own_text(tell, account))
        text_format(tell->text, "That ends the turn of the %s.", army_name(tell->settings, tell->state->now.side));
}
