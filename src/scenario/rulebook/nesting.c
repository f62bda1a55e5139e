/* The clauses that name values, or have steps within them: choices, loops and procedures. */
#include "scenario/rulebook/clause.h"

enum { MOST_REPEATS = MOST_UNITS * MOST_UNITS, MOST_PROCEDURES = 100 };

static void add_let(BookReader *reader, const Node *at, const char *name, PhraseId value)
{
    Kind kind = phrase_at(&reader->words, value)->kind;
    if (kind == KIND_DICE)
        value = phrase_as(&reader->words, value, kind = KIND_NUMBER);
    if (kind == KIND_CHOICE || !value)
        reader_fail(reader, at, "A value in hand is a number, a yes or no, or a place.");
    Local local = reader_local(reader, at, name, kind == KIND_PIECE ? KIND_PLACE : kind);
    reader_add_step(reader, (Step){STEP_LET, .amount = value, .value = local.value,
                                   .name = text_spaced(reader->words.arena, local.name)});
}

void clause_let(const Clause *at)
{
    Entries entries = reader_map(at->reader, at->value, NULL, "names with values");
    EACH (const Entry, entry, entries) {
        PhraseId value = reader_any_phrase(at->reader, entry->value, NULL);
        add_let(at->reader, entry->key, reader_name(at->reader, entry->key, '_', reader_known_words), value);
    }
}

void clause_choose(const Clause *at)
{
    BookReader *reader = at->reader;
    Rulebook *book = reader->book;
    Entries options = reader_map(reader, at->value, NULL, "options, each with its steps");
    if (options.count < 2)
        reader_fail(reader, at->value, "A choice needs two or more options, each a name with its steps.");
    Step *step = reader_add_step(reader, clause_begin(at, STEP_CHOOSE, false));
    step->rule = clause_event(at, "option", "Making a choice");
    reader_add_question(reader, step);
    EACH (const Entry, entry, options) {
        Branch branch = {reader_name(reader, entry->key, ' ', NULL)};
        while (branch.option < book->options.count && !name_matches(book->options.at[branch.option], branch.name))
            branch.option++;
        if (branch.option == MOST_OPTIONS) {
            reader_fail(reader, entry->key, "There can be at most %d different options. Use some names again.",
                        MOST_OPTIONS);
            return;
        }
        if (branch.option == book->options.count)
            vector_add(reader->words.arena, &book->options, branch.name);
        Step **tail = reader->tail;
        reader->tail = NULL;
        branch.when = reader_phrase(reader, part_of(entry->value, "if"), KIND_FLAG);
        reader->tail = tail;
        branch.first = reader_steps(reader, entry->value, "if");
        vector_add(reader->words.arena, &step->branches, branch);
    }
}

/* What is named within it is forgotten afterwards. */
static void leave(BookReader *reader, Step *step, Binding outer, int locals)
{
    step->last_value = reader->binding.next_value;
    reader->locals.count = locals;
    reader->binding = outer;
}

void clause_each(const Clause *at)
{
    BookReader *reader = at->reader;
    Each each = reader_choice(reader, at->value, NAMES("unit", "friend", "enemy", "anyone"), "something to go through",
                              EACH_UNIT);
    Binding outer = reader->binding;
    int locals = reader->locals.count;
    Step *step = reader_add_step(reader, (Step){STEP_EACH, .piece = reader_piece(reader, NULL), .manner = (int)each,
                                                .first_value = outer.next_value});
    step->subject = reader_new_role(reader, at->value);
    *(each == EACH_UNIT || each == EACH_ANYONE || outer.unit == NOBODY ? &reader->binding.unit
                                                                       : &reader->binding.target) = step->subject;
    if (outer.repeats == MOST_REPEATS)
        reader_fail(reader, at->value, "At most two loops can lie one within another.");
    else
        reader->binding.repeats *= MOST_UNITS;
    Step **tail = reader->tail;
    reader->tail = NULL;
    PhraseId that = reader_phrase(reader, part_of(at->map, "that"), KIND_FLAG);
    reader->tail = tail;
    reader_add_branch(reader, step, NULL, that, part_needed(reader, at->map, "steps", "[{lose: 1}]"));
    leave(reader, step, outer, locals);
}

/* One that takes nothing may be just a list of steps. */
static const Node *steps_of(const Node *procedure)
{
    return part_of(procedure, "takes") ? part_of(procedure, "steps") : procedure;
}

static Kind kind_taken(BookReader *reader, const Node *node)
{
    static const Kind kinds[] = {KIND_NUMBER, KIND_FLAG, KIND_PLACE};
    return kinds[reader_choice(reader, node, NAMES("a number", "yes or no", "a place"), "something to be given", 0)];
}

static Entries procedures_of(BookReader *reader)
{
    Entries procedures = reader_map(reader, part_of(reader->root, "procedures"), NULL, "the procedures");
    if (procedures.count <= MOST_PROCEDURES)
        return procedures;
    reader_fail(reader, procedures.at[MOST_PROCEDURES].key, "There are too many procedures. Give at most %d.",
                MOST_PROCEDURES);
    return (Entries){0};
}

/* A name that stands `bare`, with no "do", may have been meant for a step of the engine's. */
static const Entry *find_procedure(BookReader *reader, const Node *name, bool bare)
{
    Entries procedures = procedures_of(reader);
    Guess guess = {.typed = reader_folded(reader, name)};
    EACH (const Entry, entry, procedures)
        if (name_matches(entry->folded, guess.typed))
            return entry;
    EACH (const Entry, entry, procedures)
        guess_offer(&guess, entry->key->text);
    for (const char *const *word = NAMES("follow_up", "turn_to_face", "remove", "end_turn", "stop", "nothing");
         bare && *word; word++)
        guess_offer(&guess, *word);
    if (reader_is_sound(reader))
        (void)fail_guessing(reader->words.error, &guess, "\"%.60s\" is not %sone of the \"procedures\".", guess.typed,
                            bare ? "a step of one word, or " : "");
    reader_locate(reader, name);
    return NULL;
}

typedef LIST(PhraseId, MOST_ROLES) Arguments;

static Arguments read_arguments(const Clause *at, Entries takes)
{
    BookReader *reader = at->reader;
    const char *names[MOST_ROLES + 1] = {0};
    Arguments given = {0};
    if (takes.count > MOST_ROLES)
        reader_fail(reader, takes.at[MOST_ROLES].key, "A procedure can take at most %d things.", MOST_ROLES);
    for (int i = 0; i < takes.count && reader_is_sound(reader); i++)
        names[i] = takes.at[i].folded;
    reader_map(reader, part_of(at->map, "with"), names, "what this procedure takes");
    for (int i = 0; names[i]; i++) {
        const Node *value = part_of(part_of(at->map, "with"), names[i]);
        if (part_is_empty(value))
            reader_fail(reader, at->value, "This procedure takes \"%s\". Add \"with: {%s: ...}\".", names[i], names[i]);
        given.at[given.count++] = reader_phrase(reader, value, kind_taken(reader, takes.at[i].value));
    }
    return given;
}

/* Within it, "unit" is the one that it is done to, and "target" the other party. */
void clause_do(const Clause *at)
{
    BookReader *reader = at->reader;
    const Entry *procedure = find_procedure(reader, at->value, at->map == at->value);
    if (!procedure)
        return;
    clause_tell(at);
    Entries takes = reader_map(reader, part_of(procedure->value, "takes"), NULL, "what it takes");
    Arguments given = read_arguments(at, takes);
    Step *step = reader_add_step(reader, clause_begin(at, STEP_DO, false));
    if (!reader_enter(reader, procedure, at->value, "A procedure"))
        return;
    Binding outer = reader->binding;
    int locals = reader->binding.first_local = reader->locals.count;
    const char *label = reader->label;
    Branch body = {reader->label = reader_name(reader, procedure->key, ' ', NULL)};
    Step **tail = reader->tail;
    reader->binding.unit = step->piece ? phrase_at(&reader->words, step->piece)->who : NOBODY;
    reader->binding.target = step->other ? phrase_at(&reader->words, step->other)->who : NOBODY;
    step->first_value = outer.next_value;
    step->subject = given.count;
    reader->tail = &body.first;
    for (int i = 0; i < given.count; i++)
        add_let(reader, takes.at[i].key, reader_name(reader, takes.at[i].key, '_', reader_known_words), given.at[i]);
    Step *rest = reader_steps(reader, steps_of(procedure->value), NULL);
    *reader->tail = rest;
    vector_add(reader->words.arena, &step->branches, body);
    reader->tail = tail;
    reader->label = label;
    reader->within.count--;
    leave(reader, step, outer, locals);
}

/* Each is read once for its own sake: for the sheet, and so that a mistake in one that is not used is found too. */
void reader_procedures(BookReader *reader)
{
    Entries procedures = procedures_of(reader);
    reader->for_show = true;
    EACH (const Entry, entry, procedures) {
        if (part_of(entry->value, "takes"))
            reader_map(reader, entry->value, NAMES("takes", "steps"), "a procedure");
        Entries takes = reader_map(reader, part_of(entry->value, "takes"), NULL, "what it takes");
        reader->binding = binding_for(THE_UNIT, THE_TARGET);
        reader->binding.in_order = true;
        EACH (const Entry, taken, takes)
            reader_local(reader, taken->key, reader_name(reader, taken->key, '_', reader_known_words),
                         kind_taken(reader, taken->value));
        if (!reader_enter(reader, entry, entry->key, "A procedure"))
            return;
        Script script =
            reader_script(reader, steps_of(entry->value), reader->binding, reader_name(reader, entry->key, ' ', NULL));
        vector_add(reader->words.arena, &reader->book->procedures, script);
        reader->within.count--;
    }
}
