/* Lists of steps, and the procedures that are written out in them. */
#include "scenario/fold.h"
#include "scenario/rulebook/reader.h"

enum { MOST_REPEATS = MOST_UNITS * MOST_UNITS, MOST_PROCEDURES = 100 };

static void count_step(BookReader *reader)
{
    if (++reader->steps > MOST_STEPS_WRITTEN)
        reader_fail(reader, reader->within.count ? reader->within.at[0] : NULL,
                    "These rules come to more than %d,000 steps, with each procedure counted wherever it is done. Make "
                    "them simpler.",
                    MOST_STEPS_WRITTEN / 1000);
}

Step *reader_add_step(BookReader *reader, Step step)
{
    Step *added = arena_copy(reader->words.arena, &step, sizeof step);
    reader->work += reader->binding.repeats;
    count_step(reader);
    *reader->tail = added;
    reader->tail = &added->sibling;
    return added;
}

void reader_add_branch(BookReader *reader, Step *step, const char *name, PhraseId when, const Node *steps)
{
    Branch branch = {name, when, .first = reader_steps(reader, steps, NULL)};
    if (steps)
        vector_add(reader->words.arena, &step->branches, branch);
}

/* Whom a step is about */

PhraseId reader_piece(BookReader *reader, const Node *node)
{
    Role role = reader_choice(reader, node, NAMES("unit", "target"), "a unit that a step can name", ROLE_UNIT);
    PhraseId piece = node || reader->binding.unit != NOBODY ? reader_piece_phrase(reader, role) : NO_PHRASE;
    if (!reader_is_sound(reader))
        reader_locate(reader, node);
    return piece;
}

PhraseId reader_other_party(BookReader *reader, PhraseId piece)
{
    bool of_target = phrase_at(&reader->words, piece)->role == ROLE_TARGET;
    if (!piece || (of_target ? reader->binding.unit : reader->binding.target) == NOBODY)
        return NO_PHRASE;
    return reader_piece_phrase(reader, of_target ? ROLE_UNIT : ROLE_TARGET);
}

/* A step in the making, with the key that says what it does. */
typedef struct {
    BookReader *reader;
    const Node *map, *value;
    bool first; /* of the map's steps, and so the one that has its text */
} Clause;

static Step begin_step(const Clause *at, StepKind kind, bool needs_unit)
{
    BookReader *reader = at->reader;
    Step step = {kind, .piece = reader_piece(reader, part_of(at->map, "piece"))};
    step.other = reader_other_party(reader, step.piece);
    step.text = reader_wording(reader, at->first ? part_of(at->map, "text") : NULL);
    if (needs_unit && !step.piece)
        reader_fail(reader, at->map, "There is no unit here for this to happen to. Put it under \"each: unit\".");
    return step;
}

static int event_for(const Clause *at, const char *name, const char *title)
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

static void add_question(BookReader *reader, Step *step)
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
    Step step = begin_step(at, STEP_HARM, true);
    step.manner = (int)how;
    step.amount = amount_in(at, amount);
    step.rule =
        how == CHANGE_ADD ? event_for(at, "recovery", "A unit recovers") : event_for(at, "loss", "A unit is hurt");
    reader_add_step(at->reader, step);
}

static void read_lose(const Clause *at)
{
    add_harm(at, CHANGE_SUBTRACT, at->value);
}

static void read_regain(const Clause *at)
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
        return event_for(at, name, arena_format(arena, "A change of %s", name));
    int rule = event_for(at, arena_format(arena, "%s%s", on ? "" : "no longer ", name),
                         arena_format(arena, "A unit is %s%s", on ? "" : "no longer ", name));
    if (on && marker_words[greater(trait->marker, 0)].harm)
        add_deed(at->reader, (Deed){rule, arena_format(arena, "{was} %s", name), 2, DEED_UPSHOT});
    return rule;
}

static void add_mark(const Clause *at, bool on)
{
    BookReader *reader = at->reader;
    Step step = begin_step(at, STEP_CHANGE, true);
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

static void read_mark(const Clause *at)
{
    add_mark(at, true);
}

static void read_clear(const Clause *at)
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
    const char **names = arena_alloc(reader->words.arena, (MOST_FORMATIONS + 1) * sizeof *names);
    for (int i = 0; i < reader->book->formations.count; i++)
        names[i] = reader->book->formations.at[i].name;
    return subject == CHANGE_OF_ACTED ? (Field){"acted", .type = FIELD_FLAG} : (Field){"formation", CHOICE(names)};
}

static void read_change(const Clause *at)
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
    Step step = begin_step(at, STEP_CHANGE, !of_side);
    Field field = field_of_change(reader, traits, subject);
    step.subject = subject;
    step.manner = (int)how;
    step.amount = new_value_for(at, &field, how, amount);
    const Phrase *value = phrase_at(&reader->words, step.amount);
    if (subject == CHANGE_OF_ACTED && value->op == OP_NUMBER && !value->number)
        reader_fail(reader, amount, "A unit can only be made to miss an order. To give it another, use \"then\".");
    step.rule = subject >= 0
                    ? event_for_trait(at, &traits.at[subject], true)
                    : event_for(at, subject == CHANGE_OF_ACTED ? "missed turn" : "reformed",
                                subject == CHANGE_OF_ACTED ? "Missing a turn" : "A forced change of formation");
    if (of_side) {
        step.piece = NO_PHRASE;
        step.other = read_side(at);
    }
    reader_add_step(reader, step);
}

static void read_score(const Clause *at)
{
    Step step = begin_step(at, STEP_CHANGE, false);
    step.piece = NO_PHRASE;
    step.other = read_side(at);
    step.subject = CHANGE_OF_POINTS;
    step.manner = CHANGE_ADD;
    step.amount = amount_in(at, at->value);
    step.rule = event_for(at, "points", "Scoring points");
    at->reader->book->keeps_points = true;
    reader_add_step(at->reader, step);
}

/* Moving units */

static void read_retreat(const Clause *at)
{
    BookReader *reader = at->reader;
    Step step = begin_step(at, STEP_RETREAT, true);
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
    step.rule = event_for(at, "fall_back", "Falling back");
    add_deed(reader, (Deed){step.rule, "fell back|drew off", 0, DEED_UPSHOT});
    if (part_of(at->map, "if_trapped")) {
        Local shortfall = reader_local(reader, at->map, "shortfall", KIND_NUMBER);
        step.value = shortfall.value;
    }
    Step *added = reader_add_step(reader, step);
    if (picked)
        add_question(reader, added);
    reader_add_branch(reader, added, NULL, NO_PHRASE, part_of(at->map, "if_trapped"));
}

static void add_plain(const Clause *at, StepKind kind, const char *name, const char *title)
{
    bool moves = kind == STEP_FOLLOW_UP || kind == STEP_TURN_TO;
    Step step = begin_step(at, kind, moves || kind == STEP_REMOVE);
    if (moves && !step.other)
        reader_fail(at->reader, at->map, "This needs an enemy, and there is no target here.");
    if (kind == STEP_TURN_TO && !at->reader->book->has_facing)
        reader_fail(at->reader, at->map, "These units have no front. Add \"facing: yes\" under \"board\".");
    step.rule = name ? event_for(at, name, title) : at->reader->book->event_at[EVENT_NOTE];
    if (part_is_empty(at->value) || reader_flag(at->reader, at->value, true))
        reader_add_step(at->reader, step);
}

static void read_follow_up(const Clause *at)
{
    add_plain(at, STEP_FOLLOW_UP, "follow_up", "Following up");
}

static void read_turn_to_face(const Clause *at)
{
    add_plain(at, STEP_TURN_TO, "turned", "Turning to meet an attack");
}

static void read_remove(const Clause *at)
{
    add_plain(at, STEP_REMOVE, NULL, NULL);
}

static void read_end_turn(const Clause *at)
{
    add_plain(at, STEP_END_TURN, "turn_cut_short", "A turn is cut short");
}

static void read_stop(const Clause *at)
{
    if (at->first && part_of(at->map, "text"))
        add_plain(&(Clause){at->reader, at->map, NULL, true}, STEP_TELL, NULL, NULL);
    add_plain(at, STEP_STOP, NULL, NULL);
}

static void read_count(const Clause *at)
{
    reader_add_step(at->reader,
                    (Step){STEP_COUNT, .subject = reader_tally(at->reader, at->value,
                                                               reader_name(at->reader, at->value, '_', NULL))});
}

/* Steps within steps */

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

static void read_let(const Clause *at)
{
    Entries entries = reader_map(at->reader, at->value, NULL, "names with values");
    EACH (const Entry, entry, entries) {
        PhraseId value = reader_any_phrase(at->reader, entry->value, NULL);
        add_let(at->reader, entry->key, reader_name(at->reader, entry->key, '_', reader_known_words), value);
    }
}

static void read_choose(const Clause *at)
{
    BookReader *reader = at->reader;
    Rulebook *book = reader->book;
    Entries options = reader_map(reader, at->value, NULL, "options, each with its steps");
    if (options.count < 2)
        reader_fail(reader, at->value, "A choice needs two or more options, each a name with its steps.");
    Step *step = reader_add_step(reader, begin_step(at, STEP_CHOOSE, false));
    step->rule = event_for(at, "option", "Making a choice");
    add_question(reader, step);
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

static void read_each(const Clause *at)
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
static void read_do(const Clause *at)
{
    BookReader *reader = at->reader;
    const Entry *procedure = find_procedure(reader, at->value, at->map == at->value);
    if (!procedure)
        return;
    if (at->first && part_of(at->map, "text"))
        add_plain(&(Clause){reader, at->map, NULL, true}, STEP_TELL, NULL, NULL);
    Entries takes = reader_map(reader, part_of(procedure->value, "takes"), NULL, "what it takes");
    Arguments given = read_arguments(at, takes);
    Step *step = reader_add_step(reader, begin_step(at, STEP_DO, false));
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

static void read_list_here(BookReader *reader, const Node *node, const char *skipped);

static void read_more(const Clause *at)
{
    if (at->first && part_of(at->map, "text"))
        add_plain(&(Clause){at->reader, at->map, NULL, true}, STEP_TELL, NULL, NULL);
    read_list_here(at->reader, at->value, NULL);
}

static void read_dice(const Clause *at)
{
    reader_throw(at->reader, at->map);
}

/* One step as it is written */

typedef struct {
    const char *key;
    void (*read)(const Clause *at);
    const char *const *parts; /* the other keys that go with it; may be null */
    bool bare;                /* it may be written as the one word */
} StepWord;

static const StepWord step_words[] = {
    {"dice", read_dice, reader_throw_keys},
    {"each", read_each, NAMES("that", "steps")},
    {"lose", read_lose},
    {"regain", read_regain},
    {"mark", read_mark, NAMES("for")},
    {"clear", read_clear},
    {"field", read_change, NAMES("set", "add", "subtract", "side")},
    {"score", read_score, NAMES("side")},
    {"retreat", read_retreat, NAMES("way", "picked_by", "only_to", "if_trapped")},
    {"follow_up", read_follow_up, .bare = true},
    {"turn_to_face", read_turn_to_face, .bare = true},
    {"remove", read_remove, .bare = true},
    {"end_turn", read_end_turn, .bare = true},
    {"stop", read_stop, .bare = true},
    {"count", read_count},
    {"let", read_let},
    {"choose", read_choose},
    {"do", read_do, NAMES("with")},
    {"steps", read_more},
    {0},
};

/* A key that goes with another in the same step, as "lose" does with "dice", is no step of its own. */
static const StepWord *word_for(const Node *map, const char *key)
{
    for (const StepWord *word = step_words; word->key; word++) {
        if (name_matches(word->key, key))
            return word;
        if (word->parts && part_of(map, word->key) && name_find(word->parts, key) >= 0)
            return NULL;
    }
    return NULL;
}

static Entries check_step(BookReader *reader, const Node *map, const char *skipped)
{
    Arena *arena = reader->words.arena;
    Strings keys = {0};
    for (const StepWord *word = step_words; word->key; word++) {
        vector_add(arena, &keys, word->key);
        for (const char *const *part = word->parts; part && *part && part_of(map, word->key); part++)
            strings_add_once(arena, &keys, *part);
    }
    for (const char *const *key = NAMES("if", "else_if", "else", "piece", "text", "event", "title", skipped); *key;
         key++)
        strings_add_once(arena, &keys, *key);
    vector_add(arena, &keys, NULL);
    for (const StepWord *word = step_words; word->key; word++)
        for (const char *const *part = word->parts; part && *part; part++)
            if (part_of(map, *part) && name_find(keys.at, *part) < 0)
                reader_fail(reader, map, "\"%s\" goes with \"%s\", which this step lacks.", *part, word->key);
    return reader_map(reader, map, keys.at, "a step");
}

static void read_actions(BookReader *reader, const Node *map, Entries entries, bool may_be_empty)
{
    Clause at = {reader, map, .first = true};
    bool pieced = false;
    EACH (const Entry, entry, entries) {
        const StepWord *word = word_for(map, entry->folded);
        if (!word || !reader_is_sound(reader))
            continue;
        at.value = entry->value;
        word->read(&at);
        pieced |= word->read != read_more && word->read != read_each;
        at.first &= word->read == read_let || word->read == read_count || word->read == read_each;
        may_be_empty = true;
    }
    if (part_of(map, "piece") && !pieced && !at.first)
        reader_fail(reader, part_of(map, "piece"), "\"piece\" is for one step. Put it in each of those under it.");
    if (at.first && part_of(map, "text"))
        add_plain(&(Clause){reader, map, NULL, true}, STEP_TELL, NULL, NULL);
    else if (!may_be_empty)
        reader_fail(reader, map,
                    "This step does nothing. Give it something such as \"dice\", \"lose\" or \"retreat\".");
}

static void read_bare_word(BookReader *reader, const Node *node)
{
    const char *text = reader_folded(reader, node);
    const StepWord *word = word_for(NULL, text);
    Clause at = {reader, node, word ? NULL : node};
    if (word && word->bare)
        word->read(&at);
    else if (word)
        reader_fail(reader, node, "\"%s\" needs a colon and a value, as in \"{%s: 1}\".", text, text);
    else if (!name_matches(text, "nothing"))
        read_do(&at);
}

/* Returns the cases that an "else" after it would add to, or null. */
static Step *read_step(BookReader *reader, const Node *node, const char *skipped, Step *cases)
{
    if (node->kind == NODE_TEXT) {
        read_bare_word(reader, node);
        return NULL;
    }
    Entries entries = check_step(reader, node, skipped);
    const Node *when = skipped && name_matches(skipped, "if") ? NULL : part_of(node, "if");
    const Node *or_when = part_of(node, "else_if"), *otherwise = part_of(node, "else");
    if (!when && !or_when && !otherwise) {
        read_actions(reader, node, entries, skipped != NULL);
        return NULL;
    }
    if (when && or_when)
        reader_fail(reader, or_when, "An \"else_if\" begins a step of its own, after the one with \"if\".");
    if (!when && !cases)
        reader_fail(reader, node, "An \"else\" must come straight after a step with \"if\".");
    if (part_is_empty(when ? when : or_when) && (when || or_when))
        reader_fail(reader, when ? when : or_when, "This needs a condition.");
    if (!reader_is_sound(reader) || (!when && !cases))
        return NULL;
    Step **tail = reader->tail;
    reader->tail = when ? tail : NULL;
    Branch branch = {.when = reader_phrase(reader, when ? when : or_when, KIND_FLAG)};
    reader->tail = when ? reader->tail : tail;
    cases = when ? reader_add_step(reader, (Step){STEP_CASES}) : cases;
    tail = reader->tail;
    reader->tail = &branch.first;
    bool alone = !when && !or_when;
    if (alone && !name_matches(otherwise->text, "yes"))
        read_list_here(reader, otherwise, NULL);
    read_actions(reader, node, entries, alone);
    reader->tail = tail;
    vector_add(reader->words.arena, &cases->branches, branch);
    if (!alone)
        reader_add_branch(reader, cases, NULL, NO_PHRASE, otherwise);
    return otherwise ? NULL : cases;
}

static void read_list_here(BookReader *reader, const Node *node, const char *skipped)
{
    Entries steps = reader_list(reader, node);
    Step *cases = NULL;
    for (int i = 0; i < steps.count && reader_is_sound(reader); i++) {
        int before = reader->steps;
        cases = read_step(reader, steps.at[i].value, node->kind == NODE_MAP ? skipped : NULL, cases);
        /* One that does nothing has still had to be read. */
        if (reader->steps == before)
            count_step(reader);
    }
}

Step *reader_steps(BookReader *reader, const Node *node, const char *skipped)
{
    Step *first = NULL, **tail = reader->tail;
    reader->tail = &first;
    read_list_here(reader, node, skipped);
    reader->tail = tail;
    return first;
}

Script reader_script(BookReader *reader, const Node *node, Binding binding, const char *label)
{
    Script script = {.name = label};
    reader->binding = binding;
    reader->label = label;
    reader->work = 0;
    reader->tail = &script.first;
    reader->head =
        reader->order && (reader->order->kind == ORDER_AT || reader->order->kind == ORDER_PLAIN) ? &script.first : NULL;
    read_list_here(reader, node, NULL);
    reader->tail = reader->head = NULL;
    reader->locals.count = 0;
    steps_link(reader->words.arena, script.first, NULL);
    return script;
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
