/* The clauses that do something to a unit, a side or the turn. */
#include "scenario/rulebook/clause.h"

Step clause_begin(const Clause *at, StepKind kind, bool needs_unit)
{
    BookReader *reader = at->reader;
    Step step = {kind, .piece = reader_piece(reader, part_of(at->map, "piece"))};
    step.other = reader_other_party(reader, step.piece);
    step.text = reader_wording(reader, at->first ? part_of(at->map, "text") : NULL);
    if (needs_unit && !step.piece)
        reader_fail(reader, at->map, "There is no unit here for this to happen to. %s",
                    reader->dialect->is_card ? "Say whom it falls on." : "Put it under \"each: unit\".");
    return step;
}

int clause_event(const Clause *at, const char *name, const char *title)
{
    BookReader *reader = at->reader;
    return reader_event(reader, at->map, reader_words(reader, part_of(at->map, "event"), name),
                        reader_prose(reader, part_of(at->map, "title"), title), false);
}

static void add_deed(BookReader *reader, Deed deed)
{
    EACH (const Deed, known, reader->book->deeds)
        if (known->rule == deed.rule)
            return;
    vector_add(reader->words.arena, &reader->book->deeds, deed);
}

static PhraseId amount_in(const Clause *at, const Node *node)
{
    if (part_is_empty(node))
        reader_fail(at->reader, node ? node : at->map, "This needs a number.");
    return reader_phrase(at->reader, node, KIND_NUMBER);
}

void reader_add_question(BookReader *reader, Step *step)
{
    Rulebook *book = reader->book;
    if (reader->for_show)
        return;
    int first_loop = THE_TARGET + 1, given = !reader->order ? 0 : reader->order->kind == ORDER_AT ? 2 : 1;
    step->roles = ((1U << reader->binding.next_role) - (1U << first_loop)) | ((1U << given) - 1);
    vector_add(reader->words.arena, &book->questions, step);
    step->question = book->questions.count;
}

/* Changes */

static void add_harm(const Clause *at, Changing how, const Node *amount)
{
    Step step = clause_begin(at, STEP_HARM, true);
    step.manner = (int)how;
    step.amount = amount_in(at, amount);
    step.rule = how == CHANGE_ADD ? clause_event(at, "recovery", "A unit recovers")
                                  : clause_event(at, "loss", "A unit is hurt");
    reader_add_step(at->reader, step);
}

void clause_lose(const Clause *at)
{
    add_harm(at, CHANGE_SUBTRACT, at->value);
}

void clause_regain(const Clause *at)
{
    add_harm(at, CHANGE_ADD, at->value);
}

static int find_trait(BookReader *reader, const Node *node, Traits traits, const char *const *others, const char *what)
{
    Strings names = {0};
    EACH (const Trait, trait, traits)
        vector_add(reader->words.arena, &names, others || trait->is_marker ? trait->field.name : "-");
    for (; others && *others; others++)
        vector_add(reader->words.arena, &names, *others);
    Guess guess = {.typed = reader_folded(reader, node)};
    for (int i = 0; i < names.count; i++) {
        if (strcmp(names.at[i], "-") == 0)
            continue;
        if (name_matches(names.at[i], guess.typed))
            return i < traits.count ? i : traits.count - 1 - i;
        guess_offer(&guess, names.at[i]);
    }
    if (reader_is_sound(reader))
        (void)fail_guessing(reader->words.error, &guess, "\"%.60s\" is not %s.", guess.typed, what);
    reader_locate(reader, node);
    return 0;
}

/* A marker that is not drawn is told of only as it is gained, and not if a move leaves it. */
static int event_for_trait(const Clause *at, const Trait *trait, bool on)
{
    Arena *arena = at->reader->words.arena;
    const char *name = text_spaced(arena, trait->field.name);
    const BookOrder *order = at->reader->order;
    bool routine = !on || trait->quiet || (order && order->kind == ORDER_MOVE && at->reader->within.count == 0);
    if (trait->is_marker && trait->marker < 0 && routine && !part_of(at->map, "text"))
        return -1;
    if (!trait->is_marker)
        return clause_event(at, name, arena_format(arena, "A change of %s", name));
    int rule = clause_event(at, arena_format(arena, "%s%s", on ? "" : "no longer ", name),
                            arena_format(arena, "A unit is %s%s", on ? "" : "no longer ", name));
    if (on && marker_words[greater(trait->marker, 0)].harm)
        add_deed(at->reader, (Deed){rule, arena_format(arena, "{was} %s", name), 2, DEED_UPSHOT});
    return rule;
}

static void add_mark(const Clause *at, bool on)
{
    BookReader *reader = at->reader;
    Step step = clause_begin(at, STEP_CHANGE, true);
    step.subject = find_trait(reader, at->value, reader->book->unit_traits, NULL, "one of the \"markers\"");
    const Trait *trait = &reader->book->unit_traits.at[step.subject];
    const Node *turns = on ? part_of(at->map, "for") : NULL;
    if (turns && trait->lasting != FOR_TURNS)
        reader_fail(reader, turns, "This marker has no time. Give it one under \"markers\", as in \"lasts: 2\".");
    step.amount =
        turns ? amount_in(at, turns) : phrase_number(&reader->words, KIND_NUMBER, on * greater(trait->turns, 1));
    step.rule = event_for_trait(at, trait, on);
    reader_add_step(reader, step);
}

void clause_mark(const Clause *at)
{
    add_mark(at, true);
}

void clause_clear(const Clause *at)
{
    add_mark(at, false);
}

static PhraseId read_side(const Clause *at)
{
    return reader_side_phrase(at->reader,
                              reader_choice(at->reader, part_of(at->map, "side"), NAMES("own", "enemy"), "a side", 0));
}

static PhraseId new_value_for(const Clause *at, const Field *field, Changing how, const Node *node)
{
    BookReader *reader = at->reader;
    if (field->type != FIELD_NUMBER && how != CHANGE_SET)
        reader_fail(reader, node, "\"%s\" is not a number, so it can only be \"set\".", field->name);
    if (field->type == FIELD_CHOICE)
        return reader_naming(reader, node, field->choices, "one of its names");
    return field->type == FIELD_FLAG ? reader_phrase(reader, node, KIND_FLAG) : amount_in(at, node);
}

static Field field_of_change(BookReader *reader, Traits traits, int subject)
{
    if (subject >= 0)
        return traits.at[subject].field;
    return subject == CHANGE_OF_ACTED ? (Field){"acted", .type = FIELD_FLAG}
                                      : (Field){"formation", CHOICE(reader->book->formation_names)};
}

void clause_change(const Clause *at)
{
    static const char *const ways[] = {[CHANGE_SET] = "set", [CHANGE_ADD] = "add", [CHANGE_SUBTRACT] = "subtract"};
    BookReader *reader = at->reader;
    bool of_side = part_of(at->map, "side") != NULL;
    Traits traits = of_side ? reader->book->side_traits : reader->book->unit_traits;
    Changing how = part_of(at->map, "add") ? CHANGE_ADD : part_of(at->map, "subtract") ? CHANGE_SUBTRACT : CHANGE_SET;
    const Node *amount = part_needed(reader, at->map, ways[how], "1");
    if (how != CHANGE_SET && (part_of(at->map, "set") || (how == CHANGE_ADD && part_of(at->map, "subtract"))))
        reader_fail(reader, at->map, "Give just one of \"set\", \"add\" and \"subtract\".");
    int subject =
        find_trait(reader, at->value, traits, of_side ? (const char *[]){NULL} : NAMES("formation", "acted"),
                   of_side ? "under \"sides_keep\"" : "under \"units_keep\". For a side's, add \"side: own\"");
    if (!reader_is_sound(reader))
        return;
    if (!of_side && subject == 0) {
        if (how == CHANGE_SET && reader->book->counts_up)
            reader_fail(reader, amount, "Hits cannot be set. Use \"lose\" or \"regain\".");
        add_harm(at,
                 how == CHANGE_SET || !reader->book->counts_up ? how
                 : how == CHANGE_ADD                           ? CHANGE_SUBTRACT
                                                               : CHANGE_ADD,
                 amount);
        return;
    }
    Step step = clause_begin(at, STEP_CHANGE, !of_side);
    Field field = field_of_change(reader, traits, subject);
    step.subject = subject;
    step.manner = (int)how;
    step.amount = new_value_for(at, &field, how, amount);
    const Phrase *value = phrase_at(&reader->words, step.amount);
    if (subject == CHANGE_OF_ACTED && value->op == OP_NUMBER && !value->number)
        reader_fail(reader, amount, "A unit can only be made to miss an order. To give it another, use \"then\".");
    step.rule = subject >= 0
                    ? event_for_trait(at, &traits.at[subject], true)
                    : clause_event(at, subject == CHANGE_OF_ACTED ? "missed turn" : "reformed",
                                   subject == CHANGE_OF_ACTED ? "Missing a turn" : "A forced change of formation");
    if (of_side) {
        step.piece = NO_PHRASE;
        step.other = read_side(at);
    }
    reader_add_step(reader, step);
}

void clause_score(const Clause *at)
{
    Step step = clause_begin(at, STEP_CHANGE, false);
    step.piece = NO_PHRASE;
    step.other = read_side(at);
    step.subject = CHANGE_OF_POINTS;
    step.manner = CHANGE_ADD;
    step.amount = amount_in(at, at->value);
    step.rule = clause_event(at, "points", "Scoring points");
    at->reader->book->keeps_points = true;
    reader_add_step(at->reader, step);
}

/* Moving units */

void clause_retreat(const Clause *at)
{
    BookReader *reader = at->reader;
    Step step = clause_begin(at, STEP_RETREAT, true);
    step.amount = amount_in(at, at->value);
    step.manner = reader_choice(reader, part_of(at->map, "way"),
                                NAMES("away", "straight back", "as it came", "homeward"), "a way to retreat", WAY_AWAY);
    bool picked =
        reader_choice(reader, part_of(at->map, "picked_by"), NAMES("the rules", "owner"), "one who can pick", 0);
    step.manner |= picked ? WAY_PICKED : 0;
    Step **tail = reader->tail;
    reader->tail = NULL;
    step.condition = reader_phrase(reader, part_of(at->map, "only_to"), KIND_FLAG);
    reader->tail = tail;
    step.rule = clause_event(at, "fall_back", "Falling back");
    add_deed(reader, (Deed){step.rule, "fell back|drew off", 0, DEED_UPSHOT});
    if (part_of(at->map, "if_trapped")) {
        Local shortfall = reader_local(reader, at->map, "shortfall", KIND_NUMBER);
        step.value = shortfall.value;
    }
    Step *added = reader_add_step(reader, step);
    if (picked)
        reader_add_question(reader, added);
    reader_add_branch(reader, added, NULL, NO_PHRASE, part_of(at->map, "if_trapped"));
}

static void add_plain(const Clause *at, StepKind kind, const char *name, const char *title)
{
    bool moves = kind == STEP_FOLLOW_UP || kind == STEP_TURN_TO;
    Step step = clause_begin(at, kind, moves || kind == STEP_REMOVE);
    if (moves && !step.other)
        reader_fail(at->reader, at->map, "This needs an enemy, and there is no target here.");
    if (kind == STEP_TURN_TO && !at->reader->book->has_facing)
        reader_fail(at->reader, at->map, "These units have no front. Add \"facing: yes\" under \"board\".");
    step.rule = name ? clause_event(at, name, title) : at->reader->book->event_at[EVENT_NOTE];
    if (part_is_empty(at->value) || reader_flag(at->reader, at->value, true))
        reader_add_step(at->reader, step);
}

void clause_tell(const Clause *at)
{
    if (at->first && part_of(at->map, "text"))
        add_plain(&(Clause){at->reader, at->map, NULL, true}, STEP_TELL, NULL, NULL);
}

void clause_follow_up(const Clause *at)
{
    add_plain(at, STEP_FOLLOW_UP, "follow_up", "Following up");
}

void clause_turn_to_face(const Clause *at)
{
    add_plain(at, STEP_TURN_TO, "turned", "Turning to meet an attack");
}

void clause_remove(const Clause *at)
{
    add_plain(at, STEP_REMOVE, NULL, NULL);
}

void clause_end_turn(const Clause *at)
{
    add_plain(at, STEP_END_TURN, "turn_cut_short", "A turn is cut short");
}

void clause_stop(const Clause *at)
{
    clause_tell(at);
    add_plain(at, STEP_STOP, NULL, NULL);
}

void clause_count(const Clause *at)
{
    reader_add_step(at->reader,
                    (Step){STEP_COUNT, .subject = reader_tally(at->reader, at->value,
                                                               reader_name(at->reader, at->value, '_', NULL))});
}
