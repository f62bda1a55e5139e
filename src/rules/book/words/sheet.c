/* The whole of the rules, written from the rulebook and the settings in force. */
#include "rules/book/activation/activation.h"

#define words(...) arena_format(author->sheet->arena, __VA_ARGS__)

static const Rulebook *book_in(const Author *author)
{
    return author->context.rules->book;
}

static const char *cells(const Author *author)
{
    return tiling_cell_noun(book_in(author)->tiling, true);
}

/* Adds a sentence that ends in a condition, unless that never holds. */
static void add_if(Author *author, Text *text, const char *sentence, PhraseId when)
{
    if (!book_is_nil(author, when))
        text_format(text, " %s%s.", sentence, book_proviso(author, " if ", when));
}

static void write_script(Author *author, const char *lead, const Script *script)
{
    Text text = text_new(author->sheet->arena);
    if (!script->first)
        return;
    text_add(&text, lead);
    book_write_steps(author, &text, script->first);
    book_flush(author, &text);
}

static void write_turn(Author *author)
{
    const Rulebook *book = book_in(author);
    const char *first = book->defender_first ? "defender" : "attacker";
    sheet_heading(author->sheet, "The turn");
    if (book->initiative.first)
        write_script(author, words("Each turn, both sides throw. The higher goes first, and the %s on a tie.", first),
                     &book->initiative);
    else if (book->activation.way == &in_turn || !book->activation.way->draw)
        sheet_paragraph(author->sheet, "The sides take turns, the %s first.", first);
    write_script(author, "As a side's turn opens, this comes first.", &book->opens);
    book->activation.way->sheet(author);
    write_script(author, "As a side's turn closes, this comes last.", &book->closes);
}

static void write_board(Author *author)
{
    static const char *const counting[] = {
        [TILING_SQUARES] = ", never diagonally", [TILING_DIAGONALS] = ", and a diagonal counts as 1", ""};
    const Rulebook *book = book_in(author);
    const char *cell = tiling_cell_noun(book->tiling, false);
    Text text = text_new(author->sheet->arena);
    sheet_heading(author->sheet, "The board");
    text_format(&text, "Moves and ranges are counted in %s%s. No unit enters another's %s.", cells(author),
                counting[book->tiling], cell);
    if (strcmp(book_noun(author, book->step_cost), "1") != 0)
        text_format(&text, " Each %s that a unit enters costs %s. One that can move at all can always go one %s.", cell,
                    book_noun(author, book->step_cost), cell);
    text_add(&text, book->has_zones ? " A move ends as soon as the unit is beside an enemy." : "");
    add_if(author, &text, "A unit may pass over others, and end beyond them,", book->flies);
    add_if(author, &text, "A unit may enter restricted ground only", book->nimble);
    if (book->has_facing) {
        text_format(&text, " A unit faces a side of its %s, any side after a move. Its front spreads %s.", cell,
                    book->tiling == TILING_HEXES ? "through that side and the two next to it"
                                                 : "from there along both diagonals");
        add_if(author, &text, "Everything is in front of it", book->all_round);
    }
    text_format(&text, " Sight is a line between the centres of two %s, clear of units and of ground that blocks it.",
                cells(author));
    add_if(author, &text, "A unit sees over other units", book->sees_over_units);
    book_flush(author, &text);
}

static void write_kept(Author *author, Text *text, Traits traits, const char *owner)
{
    static const char *const lasting[] = {
        [UNTIL_ITS_TURN_ENDS] = "as its side's turn ends", [UNTIL_ITS_NEXT_TURN] = "as its side's next turn opens"};
    EACH (const Trait, trait, traits) {
        const char *label = book_trait_label(text->arena, trait);
        bool until = trait->lasting == UNTIL_ITS_TURN_ENDS || trait->lasting == UNTIL_ITS_NEXT_TURN;
        if (trait->is_marker || trait->field.type == FIELD_FLAG) {
            if (until)
                text_format(text, " The mark \"%s\" comes off %s.", label, lasting[trait->lasting]);
        } else if (trait->listed >= 0) {
            text_format(text, " Its army list gives each unit's %s.", label);
        } else if (trait != book_in(author)->unit_traits.at) {
            text_format(text, " A %s's %s starts at %s%s%s.", owner, label,
                        trait->start ? book_noun(author, trait->start) : trait->field.fallback,
                        until ? ", and goes back to that " : "", until ? lasting[trait->lasting] : "");
        }
    }
}

static void write_troops(Author *author)
{
    const Rulebook *book = book_in(author);
    Text text = text_new(author->sheet->arena);
    const char *full = book_noun(author, book->full_strength);
    sheet_heading(author->sheet, "Troops");
    book_write_types(author);
    if (strcmp(full, "1") == 0)
        text_add(&text, "One hit destroys a unit.");
    else if (book->counts_up)
        text_format(&text, "A unit is destroyed when its %s reach %s.", book->harm, full);
    else if (book->phrases.at[book->full_strength].op == OP_FACT)
        text_format(&text, "A unit is destroyed when it has lost all its %s.", book->harm);
    else
        text_format(&text, "A unit starts with as many %s as %s, and is destroyed when it has none.", book->harm, full);
    write_kept(author, &text, book->unit_traits, "unit");
    write_kept(author, &text, book->side_traits, "side");
    for (int i = 1; i < book->formations.count; i++) {
        const Formation *formation = &book->formations.at[i];
        const Phrase *open_to = &book->phrases.at[formation->open_to];
        /* The table has said so already. */
        if (open_to->op != OP_FACT || !open_to->name || !name_matches(open_to->name, formation->name))
            add_if(author, &text, words("It may be in %s", formation->name),
                   formation->open_to ? formation->open_to : PHRASE_YES);
    }
    book_flush(author, &text);
}

/* Orders */

static void write_aim(Author *author, Text *text, const BookOrder *order)
{
    const char *other = order->at_friend ? "a friend" : "an enemy";
    if (order->moves)
        text_format(text, " It moves as far as %s, to end beside %s, which is the target%s.",
                    book_noun(author, order->moves), other, book_in(author)->has_facing ? ", and faces that" : "");
    else if (strcmp(book_noun(author, order->range), "1") == 0)
        text_format(text, " The target is %s beside it.", other);
    else
        text_format(text, " The target is %s no farther off than %s.", other, book_noun(author, order->range));
    if (book_in(author)->has_facing)
        add_if(author, text,
               order->moves ? "The target must start in front of it" : "The target must be in front of it", order->arc);
    add_if(author, text, "It must see the target", order->sight);
    for (int i = 0; i < order->prefers.count; i++)
        text_format(text, "%s %s%s", i ? ", and then where" : " It ends, for choice, where",
                    book_clause(author, order->prefers.at[i]), i == order->prefers.count - 1 ? "." : "");
}

static void write_action(Author *author, Text *text, const BookOrder *order)
{
    if (order->compulsory)
        text_add(text, " This needs no order: as its side's turn closes, each unit that can must do it.");
    if (order->kind == ORDER_AT)
        write_aim(author, text, order);
    else if (order->kind == ORDER_MOVE)
        text_format(text, " It moves as far as %s.", book_noun(author, order->moves));
    else if (order->kind != ORDER_PLAIN)
        text_add(text, order->kind == ORDER_FACE ? " It turns to face any way." : " It changes its formation.");
    if (order->further.by && !book_is_nil(author, order->further.by))
        text_format(text, " It may go %s more if, from start to finish, %s%s.", book_noun(author, order->further.by),
                    book_clause(author, order->further.along),
                    book_proviso(author, "; but only if ", order->further.when));
}

static void write_needs(Author *author, Text *text, const BookOrder *order)
{
    Strings needs = {0};
    for (int kind = 0; kind < REQUIREMENT_KINDS; kind++) {
        EACH (const Requirement, need, order->needs[kind]) {
            const char *clause =
                need->rule.count ? book_wording_in_general(author, need->rule) : book_proviso(author, "", need->that);
            if (*clause)
                vector_add(text->arena, &needs,
                           kind == OF_ARRIVAL && !need->rule.count ? words("where it ends, %s", clause) : clause);
        }
    }
    for (int i = 0; i < needs.count; i++)
        text_format(text, "%s %s%s",
                    !i                    ? " It may do so only if"
                    : i < needs.count - 1 ? ";"
                                          : "; and",
                    needs.at[i], i == needs.count - 1 ? "." : "");
}

static void write_order(Author *author, const BookOrder *order)
{
    Text text = text_new(author->sheet->arena);
    Strings free = {0};
    sheet_heading(author->sheet, "%s", text_capitalised(text.arena, order->name));
    write_action(author, &text, order);
    write_needs(author, &text, order);
    book_write_steps(author, &text, order->script.first);
    EACH (const BookOrder, next, book_in(author)->orders)
        if (order->then >> next->index & 1)
            vector_add(text.arena, &free, next->name);
    if (free.count > 0)
        text_format(&text, " It may then %s, for no further cost.", text_listed(text.arena, free, " or "));
    book_flush(author, &text);
}

/* Victory and the armies */

static bool is_about_objectives(const Rulebook *book, PhraseId id)
{
    const Phrase *phrase = &book->phrases.at[id], *left = &book->phrases.at[phrase->parts[0]];
    return phrase->op == OP_ABOVE && left->op == OP_FACT && left->fact == FACT_OBJECTIVES;
}

static void write_victory(Author *author)
{
    const Settings *rules = author->context.rules;
    const Rulebook *book = rules->book;
    Text text = text_new(author->sheet->arena);
    sheet_heading(author->sheet, "Victory");
    sheet_is_of_victory(author->sheet);
    author->of_side = true;
    text_format(&text, "The battle ends after turn %d, or as soon as a side has no units left%s.", rules->game.turns,
                book_is_nil(author, book->ends)
                    ? ""
                    : book_proviso(author, ", or as soon as this is true of either side: ", book->ends));
    text_add(&text, " Reserves count as units left.");
    bool has_objectives = armies_are_in_play(rules, author->sheet) && rules->game.objectives.count > 0, first = true;
    if (has_objectives)
        text_add(&text, " An objective belongs to the last side to end a move on it.");
    EACH (const Result, result, book->results) {
        if (!result->win)
            break;
        if (!has_objectives && is_about_objectives(book, result->win))
            continue;
        text_format(&text, " %s side wins if %s%s.", first ? "A" : "Failing that, a", book_clause(author, result->win),
                    result->major ? book_proviso(author, ", and it is a major victory if ", result->major) : "");
        first = false;
    }
    text_add(&text, " Anything else is a draw.");
    if (author->sheet->staged)
        add_if(author, &text, "It is a major victory", book->major);
    author->of_side = false;
    book_flush(author, &text);
}

static void write_collection(const Settings *rules, const Army *army, Sheet *sheet)
{
    Text owned = text_new(sheet->arena);
    EACH (const Stock, stock, army->collection)
        text_add_count_of(&owned, stock->count, "unit", rules->types.at[stock->type].name.text);
    sheet_paragraph(sheet, "The %s field %s units, diced from %s.", army->name.text,
                    throw_text(sheet->arena, &army->size), owned.data);
}

static void write_armies(const Settings *rules, Sheet *sheet)
{
    bool deploys = false;
    sheet_heading(sheet, "The armies");
    sheet_paragraph(sheet, "The %s attack.", army_name(rules, other_side(rules->game.field.defender)));
    for (int side = 0; side < SIDES; side++) {
        const Army *army = army_of(rules, side);
        if (army->collection.count > 0)
            write_collection(rules, army, sheet);
        reserves_sheet(rules, side, AS_TURN_OPENS, sheet);
        deploys |= army->collection.count > 0;
        EACH (const Muster, unit, army->units)
            deploys |= unit->square == OFF_TABLE && !is_awaited(unit->arrival);
    }
    if (deploys)
        deployment_sheet(rules, sheet);
}

static void write_staging(const Settings *rules, Sheet *sheet)
{
    for (int side = 0; side < SIDES && armies_of(rules)->staged; side++)
        reserves_sheet(rules, side, AS_TURN_OPENS, sheet);
    deployment_sheet(rules, sheet);
    if (rules->defender_digs > 0)
        sheet_paragraph(sheet, "The defender always has %s for %d %s, besides any others.",
                        work_names[rules->book->work], rules->defender_digs,
                        tiling_cell_noun(tiling_of(rules), rules->defender_digs != 1));
}

void book_brief(const Settings *rules, Sheet *sheet)
{
    Author author;
    book_author(&author, rules, sheet);
    bool staged = sheet->staged;
    sheet->staged = true;
    write_staging(rules, sheet);
    write_victory(&author);
    sheet->staged = staged;
}

void book_sheet(const Settings *rules, Sheet *sheet)
{
    Author author;
    book_author(&author, rules, sheet);
    write_troops(&author);
    write_turn(&author);
    write_board(&author);
    book_write_terrain(&author);
    EACH (const BookOrder, order, rules->book->orders)
        if (!order->idle)
            write_order(&author, order);
    EACH (const Script, procedure, rules->book->procedures) {
        sheet_heading(sheet, "To %s", procedure->name);
        write_script(&author, "", procedure);
    }
    book_write_terms(&author);
    write_victory(&author);
    landscape_sheet(rules, book_ground_name, sheet);
    (sheet->staged ? write_staging : write_armies)(rules, sheet);
}
