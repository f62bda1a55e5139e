/* A step that throws dice, with its modifiers, any second throw, and what follows from it. */
#include "scenario/fold.h"
#include "scenario/rulebook/clause.h"

const char *const reader_throw_keys[] = {"dice",  "how_many", "need",        "keep",      "modifiers", "label", "name",
                                         "harms", "save",     "count_faces", "against",   "pass",      "fail",  "table",
                                         "win",   "lose",     "tie",         "thrown_by", NULL};

/* Modifiers */

/* The first thing in a phrase that has a name of its own. */
static const char *name_within(const BookReader *reader, PhraseId id)
{
    const Phrase *phrase = phrase_at(&reader->words, id);
    if (!id)
        return NULL;
    if (phrase->op == OP_EQUAL && phrase_at(&reader->words, phrase->parts[1])->kind == KIND_CHOICE)
        return name_within(reader, phrase->parts[1]);
    const char *first = phrase->name ? NULL : name_within(reader, phrase->parts[0]);
    if (phrase->op == OP_NOT)
        return first ? arena_format(reader->words.arena, "not %s", first) : NULL;
    if (phrase->op == OP_FACT && !phrase->name)
        return "position";
    return phrase->name ? text_spaced(reader->words.arena, phrase->name) : first;
}

static void read_reason(BookReader *reader, const Node *node, Adjustment *one)
{
    const Node *text = part_of(node, "text");
    Wording wording = reader_blanks(reader, text);
    PhraseId blank = wording.count > 0 ? wording.at[0].blank : NO_PHRASE;
    if (wording.count > 1 || (blank && (*wording.at[0].text || phrase_at(&reader->words, blank)->kind != KIND_CHOICE)))
        reader_fail(reader, text, "A modifier's text is a few plain words, or one name such as <unit.type>.");
    one->named = blank;
    one->reason = blank ? NULL : wording.count > 0 ? wording.at[0].text : name_within(reader, one->when);
    if (!one->reason && !blank)
        one->reason = one->how >= ADJUST_AT_LEAST ? "limit" : name_within(reader, one->amount);
    if (!one->reason && !blank)
        one->reason = "modifier";
    const char *title = reader_prose(reader, part_of(node, "title"), NULL);
    bool known = false;
    EACH (const ModifierTitle, other, reader->book->modifier_titles)
        known |= one->reason && strcmp(other->reason, one->reason) == 0;
    if (title && one->reason && !known)
        vector_add(reader->words.arena, &reader->book->modifier_titles, (ModifierTitle){one->reason, title});
    if (part_of(node, "report") && reader->order && !reader->for_show)
        reader_report(reader, part_of(node, "report"),
                      (Deed){reader->order->rule, .weight = 5, .modifier = one->reason});
}

static Adjusted read_part(BookReader *reader, const Node *node, const Throwing *throwing, Adjusting how)
{
    bool handful = throwing->kind == THROW_HITS || throwing->kind == THROW_SYMBOLS;
    Adjusted usual = handful && how > ADJUST_SUBTRACT  ? OF_RESULT
                     : throwing->kind == THROW_SYMBOLS ? OF_DICE
                                                       : OF_SCORE;
    Adjusted part =
        reader_choice(reader, node, NAMES("score", "need", "dice", "hits"), "a part of a throw", (int)usual);
    if ((part == OF_NEED && !throwing->need) || (part == OF_DICE && !throwing->how_many))
        reader_fail(reader, node, "This throw has no \"%s\" to change.", part == OF_NEED ? "need" : "how_many");
    if (part == OF_RESULT && !handful)
        return OF_SCORE;
    if (part == OF_SCORE && handful && (how > ADJUST_SUBTRACT || throwing->kind == THROW_SYMBOLS))
        reader_fail(reader, node, "This cannot be done to each die. Change the dice or the hits.");
    return part;
}

static Adjustment read_modifier(BookReader *reader, const Node *node, const Throwing *throwing)
{
    static const char *const changes[] = {"add", "subtract", "times", "divide", "divide", "at_least", "at_most"};
    reader_map(reader, node,
               NAMES("if", "else_if", "add", "subtract", "times", "divide", "round", "at_least", "at_most", "to",
                     "text", "title", "count", "report"),
               "a modifier");
    Adjustment one = {.otherwise = part_of(node, "else_if") != NULL, .tally = NO_TALLY};
    int found = 0;
    for (Adjusting how = ADJUST_ADD; how <= ADJUST_AT_MOST; how++) {
        if (how != ADJUST_DIVIDE_DOWN && !part_is_empty(part_of(node, changes[how]))) {
            one.how = how;
            found++;
        }
    }
    if (found != 1 || (one.otherwise && (throwing->modifiers.count == 0 || part_of(node, "if"))))
        reader_fail(reader, node,
                    found != 1 ? "A modifier has just one of add, subtract, times, divide, at_least and at_most."
                               : "An \"else_if\" goes in place of \"if\", after another modifier.");
    one.when = reader_phrase(reader, part_of(node, one.otherwise ? "else_if" : "if"), KIND_FLAG);
    one.amount = reader_phrase(reader, part_of(node, changes[one.how]), KIND_NUMBER);
    if (reader_choice(reader, part_of(node, "round"), NAMES("up", "down"), "a way to round", 0) &&
        one.how == ADJUST_DIVIDE_UP)
        one.how = ADJUST_DIVIDE_DOWN;
    one.part = read_part(reader, part_of(node, "to"), throwing, one.how);
    if (part_of(node, "count"))
        one.tally =
            reader_tally(reader, part_of(node, "count"), reader_name(reader, part_of(node, "count"), '_', NULL));
    read_reason(reader, node, &one);
    return one;
}

void reader_modifiers(BookReader *reader, const Node *list, Throwing *throwing)
{
    Entries entries = reader_list(reader, list);
    if (entries.count > MOST_ADJUSTMENTS)
        reader_fail(reader, list, "A throw can have at most %d modifiers.", MOST_ADJUSTMENTS);
    EACH (const Entry, entry, entries) {
        Adjustment one = read_modifier(reader, entry->value, throwing);
        vector_add(reader->words.arena, &throwing->modifiers, one);
    }
}

/* Dice with symbols */

static const char *const *read_symbols(BookReader *reader, const Node *list, Throwing *throwing)
{
    Arena *arena = reader->words.arena;
    Entries faces = reader_list(reader, list);
    Name *symbols = arena_alloc(arena, (MOST_MARKED_FACES + 1) * sizeof *symbols);
    const char **choices = arena_alloc(arena, (MOST_MARKED_FACES + 1) * sizeof *choices);
    int *places = arena_alloc(arena, MOST_MARKED_FACES * sizeof *places), known = 0;
    if (faces.count < 2 || faces.count > MOST_MARKED_FACES)
        reader_fail(reader, list, "List from 2 to %d faces, as in [hit, hit, flag, miss].", MOST_MARKED_FACES);
    for (int i = 0; i < faces.count && reader_is_sound(reader); i++) {
        const char *name = reader_name(reader, faces.at[i].value, ' ', NULL);
        symbols[i] = fold_name(arena, name);
        if (name_find(choices, name) < 0)
            choices[known++] = name;
        places[i] = name_find(choices, name);
    }
    throwing->symbols = symbols;
    throwing->face_choices = places;
    vector_add(arena, &reader->book->dice, *PLAIN_DICE(1, (int16_t)clamp(faces.count, 2, MOST_MARKED_FACES)));
    throwing->dice = phrase_number(&reader->words, KIND_DICE, FIRST_WRITTEN_DICE + reader->book->dice.count - 1);
    return choices;
}

static void read_counts(BookReader *reader, const Node *step, const char *const *symbols, Throwing *throwing)
{
    const Node *map = part_needed(reader, step, "count_faces", "{hits: face is hit}");
    Entries counts = reader_map(reader, map, NULL, "names with conditions");
    if (counts.count > COUNT_OF(throwing->counts.at))
        reader_fail(reader, map, "Up to %d things can be counted in one throw.", COUNT_OF(throwing->counts.at));
    Step **tail = reader->tail;
    int place = reader->locals.count;
    throwing->face_value = reader_local(reader, step, "", KIND_CHOICE).value;
    if (!reader_is_sound(reader))
        return;
    reader->locals.at[place] = (Local){"face", "it", KIND_CHOICE, throwing->face_value, symbols};
    reader->tail = NULL;
    EACH (const Entry, entry, counts)
        throwing->counts.at[throwing->counts.count++] = (SymbolCount){
            reader_name(reader, entry->key, ' ', reader_known_words), reader_phrase(reader, entry->value, KIND_FLAG)};
    reader->tail = tail;
    reader->locals.at[place].name = "";
    EACH (SymbolCount, count, throwing->counts) {
        count->value = reader_local(reader, map, count->name, KIND_NUMBER).value;
        if (!count->when)
            reader_fail(reader, map, "\"%s\" needs a condition, as in \"face is hit\".", count->name);
    }
}

/* One throw */

static void read_need(BookReader *reader, const Node *node, Throwing *throwing)
{
    if (part_is_empty(node))
        return;
    Node bare = *node;
    size_t length = strlen(node->text), ending = strlen(" or less");
    const char *last = node->text + (length > ending ? length - ending : length);
    throwing->low = name_matches(last, "or less");
    if (throwing->low || name_matches(last, "or more"))
        bare.text = arena_copy(reader->words.arena, node->text, length - ending);
    throwing->need = reader_phrase(reader, &bare, KIND_NUMBER);
}

/* No phrase knows the names of dice with symbols, so a slip in one is looked for here. */
static PhraseId read_plain_dice(BookReader *reader, const Node *node)
{
    bool sound = reader_is_sound(reader);
    PhraseId dice = reader_phrase(reader, node, KIND_DICE);
    const Node *marked = part_of(reader->root, "dice");
    if (!sound || reader_is_sound(reader) || !node || !marked || marked->kind != NODE_MAP)
        return dice;
    Guess guess = {.typed = fold(reader->words.arena, text_shortened(reader->words.arena, node->text, 60))};
    EACH (const Entry, entry, marked->entries)
        guess_offer(&guess, entry->key->text);
    if (guess_is_close(&guess)) {
        (void)fail_guessing(reader->words.error, &guess, "\"%s\" is not one of the \"dice\".", guess.typed);
        reader->located = false;
        reader_locate(reader, node);
    }
    return dice;
}

/* `like` is a throw whose dice it has unless it names its own, and may be null. */
static Throwing *read_throwing(BookReader *reader, const Node *node, const Throwing *like, PhraseId how_many)
{
    Throwing *throwing = arena_alloc(reader->words.arena, sizeof *throwing);
    const Node *dice = like && !like->symbols ? part_of(node, "dice") : part_needed(reader, node, "dice", "d6");
    const Node *faces =
        dice && dice->kind == NODE_TEXT ? part_of(part_of(reader->root, "dice"), reader_folded(reader, dice)) : NULL;
    const char *const *symbols = faces ? read_symbols(reader, faces, throwing) : NULL;
    if (!faces)
        throwing->dice = dice || !like ? read_plain_dice(reader, dice) : like->dice;
    throwing->how_many = how_many ? how_many : reader_phrase(reader, part_of(node, "how_many"), KIND_NUMBER);
    read_need(reader, part_of(node, "need"), throwing);
    bool highest = reader_choice(reader, part_of(node, "keep"), NAMES("highest"), "something to keep", -1) == 0;
    throwing->kind = faces                ? THROW_SYMBOLS
                     : highest            ? THROW_HIGHEST
                     : !throwing->need    ? THROW_TOTAL
                     : throwing->how_many ? THROW_HITS
                                          : THROW_REACH;
    if ((faces || highest) && throwing->need)
        reader_fail(reader, part_of(node, "need"), "This throw cannot have a need too. Test its result with \"if\".");
    if (!faces && part_of(node, "count_faces"))
        reader_fail(reader, dice,
                    "Only dice with symbols have faces to count. List theirs under \"dice\", at the top.");
    if ((faces || highest) && !throwing->how_many)
        throwing->how_many = phrase_number(&reader->words, KIND_NUMBER, 1);
    if (throwing->how_many && !faces)
        reader_check_handful(reader, dice ? dice : node, throwing->dice,
                             throwing->kind == THROW_TOTAL || throwing->low ? DICE_SINGLE : DICE_REPEATABLE);
    reader_modifiers(reader, part_of(node, "modifiers"), throwing);
    if (faces)
        read_counts(reader, node, symbols, throwing);
    return throwing;
}

static void label_local(BookReader *reader, Local *local, const char *label)
{
    local->label = label;
    for (int i = reader->binding.first_local; i < reader->locals.count; i++)
        if (reader->locals.at[i].value == local->value)
            reader->locals.at[i].label = label;
}

static Local name_result(BookReader *reader, const Node *node, const Throwing *throwing, const char *usual)
{
    const Node *own = part_of(node, "name");
    if (throwing->counts.count > 0)
        return reader_local(reader, node, throwing->counts.at[0].name, KIND_NUMBER);
    const char *name = own                             ? reader_name(reader, own, '_', reader_known_words)
                       : usual                         ? usual
                       : throwing->kind == THROW_HITS  ? "hits"
                       : throwing->kind == THROW_REACH ? "passed"
                                                       : "score";
    Local local = reader_local(reader, own ? own : node, name, throwing->kind == THROW_REACH ? KIND_FLAG : KIND_NUMBER);
    if (throwing->kind == THROW_REACH)
        label_local(reader, &local, throwing->label);
    return local;
}

static Step *add_throw(BookReader *reader, const Node *node, const Throwing *throwing, Local result, PhraseId thrower)
{
    Arena *arena = reader->words.arena;
    const char *name = text_spaced(arena, result.name);
    bool opens = reader->tail == reader->head && thrower && phrase_at(&reader->words, thrower)->who == THE_UNIT;
    const char *title =
        reader_prose(reader, part_of(node, "title"),
                     arena_format(arena, "Throwing %s %s", throwing->in_procedure ? "to" : "for", throwing->label));
    int rule =
        opens ? reader->order->rule
              : reader_event(reader, node, reader_words(reader, part_of(node, "event"), throwing->label), title, false);
    if (throwing->kind == THROW_TOTAL)
        name = result.label ? result.label : *name ? arena_format(arena, "the %s", name) : NULL;
    return reader_add_step(reader,
                           (Step){STEP_THROW, .piece = thrower, .other = reader_other_party(reader, thrower),
                                  .value = result.value, .name = name, .throwing = throwing,
                                  .text = reader_wording(reader, part_of(node, "text")), .rule = rule, .opens = opens});
}

static const char *label_in(BookReader *reader, const Node *node, const char *usual)
{
    return reader_words(reader, part_of(node, "label"), usual);
}

/* Second throws */

/* The hits that are left take the place of `result`, unless they have a name of their own. */
static Step *read_save(BookReader *reader, const Node *node, const Step *first, Local *result, PhraseId victim)
{
    Local hits = *result;
    reader_map(reader, node, NAMES("dice", "need", "modifiers", "label", "name", "text"), "a save");
    part_needed(reader, node, "need", "5+");
    if (!victim)
        reader_fail(reader, node, "Nobody is here to make this save. Add \"harms: unit\" to the throw.");
    hits.kind = KIND_NUMBER;
    Throwing *save = read_throwing(reader, node, first->throwing, reader_local_phrase(reader, hits));
    save->saves = true;
    save->label = label_in(reader, node, "saves");
    *result = part_of(node, "name") ? name_result(reader, node, save, NULL) : hits;
    return add_throw(reader, node, save, *result, victim);
}

/* The same throw, with the two parties changed round. */
static Throwing *read_alike(BookReader *reader, const Node *step)
{
    Binding outer = reader->binding;
    reader->binding.unit = outer.target;
    reader->binding.target = outer.unit;
    Throwing *rival = read_throwing(reader, step, NULL, NO_PHRASE);
    reader->binding.unit = outer.unit;
    reader->binding.target = outer.target;
    rival->alike = true;
    return rival;
}

static void read_contest(BookReader *reader, const Node *step, const Step *first, Local ours)
{
    const Node *node = part_of(step, "against");
    PhraseReader *words = &reader->words;
    bool alike = !part_is_empty(node) && node->kind == NODE_TEXT &&
                 reader_choice(reader, node, NAMES("alike"), "a throw against another", 0) == 0;
    reader_map(reader, alike ? NULL : node,
               NAMES("dice", "how_many", "need", "keep", "modifiers", "label", "name", "text"),
               "the other side's throw");
    if (!first->other)
        reader_fail(reader, node, "There is nobody here to throw against. Only an order with \"at\" has a target.");
    Throwing *rival = alike ? read_alike(reader, step) : read_throwing(reader, node, first->throwing, NO_PHRASE);
    rival->opposes = true;
    rival->in_procedure = first->throwing->in_procedure && !part_of(node, "label");
    rival->label = label_in(reader, node, first->throwing->label);
    if (rival->kind == THROW_REACH || first->throwing->kind == THROW_REACH)
        reader_fail(reader, node,
                    "Two throws are compared by their scores or their hits, so neither has a plain need.");
    Local theirs = name_result(reader, node, rival, "theirs");
    label_local(reader, &theirs, "the target's score");
    Step *second = add_throw(reader, node, rival, theirs, first->other);
    PhraseId left = reader_local_phrase(reader, ours), right = reader_local_phrase(reader, theirs);
    reader_add_branch(reader, second, "if it scores more", phrase_join(words, OP_ABOVE, left, right),
                      part_of(step, "win"));
    reader_add_branch(reader, second, "if the target scores more", phrase_join(words, OP_BELOW, left, right),
                      part_of(step, "lose"));
    reader_add_branch(reader, second, "on a tie", phrase_join(words, OP_EQUAL, left, right), part_of(step, "tie"));
}

/* What follows */

static void read_table(BookReader *reader, const Node *table, Step *step, PhraseId result)
{
    PhraseReader *words = &reader->words;
    Entries rows = reader_list(reader, table);
    EACH (const Entry, row, rows) {
        int least, most;
        reader_span(reader, part_needed(reader, row->value, "on", "1-2"), &least, &most);
        PhraseId above = phrase_join(words, OP_AT_LEAST, result, phrase_number(words, KIND_NUMBER, least));
        PhraseId below = phrase_join(words, OP_AT_MOST, result, phrase_number(words, KIND_NUMBER, most));
        const char *name = most == MOST_PHRASE_VALUE     ? arena_format(words->arena, "on %d or more", least)
                           : least == -MOST_PHRASE_VALUE ? arena_format(words->arena, "on %d or less", most)
                           : least == most               ? arena_format(words->arena, "on %d", least)
                                                         : arena_format(words->arena, "on %d to %d", least, most);
        Branch branch = {name, phrase_join(words, OP_AND, above, below)};
        if (!reader_is_sound(reader))
            reader_locate(reader, row->value);
        branch.first = reader_steps(reader, row->value, "on");
        vector_add(words->arena, &step->branches, branch);
    }
}

static void read_outcomes(BookReader *reader, const Node *node, Step *step, Local result)
{
    PhraseReader *words = &reader->words;
    bool reach = result.kind == KIND_FLAG, tests = part_of(node, "pass") || part_of(node, "fail");
    PhraseId value = reader_local_phrase(reader, result);
    PhraseId passed = reach ? value : phrase_join(words, OP_ABOVE, value, NO_PHRASE);
    if (tests && step->throwing->kind != THROW_SYMBOLS && !step->throwing->need)
        reader_fail(reader, node, "This throw cannot pass or fail. Give it a \"need\", as in \"need: 4+\".");
    if (part_of(node, "table") && (reach || tests))
        reader_fail(reader, part_of(node, "table"),
                    "A table reads a score, so leave out \"need\", \"pass\" and \"fail\".");
    reader_add_branch(reader, step, reach ? "on a success" : "if there is any hit", passed, part_of(node, "pass"));
    reader_add_branch(reader, step, reach ? "on a failure" : "if there is no hit", phrase_not(words, passed),
                      part_of(node, "fail"));
    read_table(reader, part_of(node, "table"), step, value);
}

void reader_throw(BookReader *reader, const Node *node)
{
    bool opposed = part_of(node, "against") != NULL;
    for (const char *const *key = NAMES("win", "lose", "tie"); !opposed && *key; key++)
        if (part_of(node, *key))
            reader_fail(reader, part_of(node, *key),
                        "\"%s\" is for a throw \"against\" another. Use \"pass\" or \"fail\", or a step of its own.",
                        *key);
    for (const char *const *key = NAMES("pass", "fail", "table", "save", "harms"); opposed && *key; key++)
        if (part_of(node, *key))
            reader_fail(reader, part_of(node, *key), "A throw \"against\" another has \"win\", \"lose\" and \"tie\".");
    Throwing *throwing = read_throwing(reader, node, NULL, NO_PHRASE);
    throwing->label = label_in(reader, node, reader->label);
    throwing->in_procedure = reader->within.count > 0 && !part_of(node, "label");
    Local result = name_result(reader, node, throwing, opposed ? "ours" : NULL);
    if (opposed)
        label_local(reader, &result, "its score");
    PhraseId thrower = reader_piece(reader, part_of(node, part_of(node, "thrown_by") ? "thrown_by" : "piece"));
    PhraseId victim = part_of(node, "harms") ? reader_piece(reader, part_of(node, "harms")) : NO_PHRASE;
    Step *step = add_throw(reader, node, throwing, result, thrower);
    if (opposed) {
        read_contest(reader, node, step, result);
        return;
    }
    if (part_of(node, "save"))
        step = read_save(reader, part_of(node, "save"), step, &result, victim ? victim : step->other);
    step->harmed = victim;
    read_outcomes(reader, node, step, result);
}

Script reader_lone_throw(BookReader *reader, const Node *map, Binding binding, const char *label, const char *title)
{
    Script script = {0};
    reader->binding = binding;
    reader->locals.count = 0;
    reader->work = 0;
    Throwing *throwing = read_throwing(reader, map, NULL, NO_PHRASE);
    throwing->label = label_in(reader, map, label);
    if (throwing->symbols)
        reader_fail(reader, part_of(map, "dice"), "Dice with symbols cannot be thrown for this.");
    reader->tail = &script.first;
    reader_add_step(reader, (Step){STEP_THROW, .piece = reader_piece(reader, NULL), .value = FIRST_OWN_VALUE,
                                   .name = throwing->kind == THROW_HITS ? label : NULL, .throwing = throwing,
                                   .rule = reader_event(reader, map, label, title, false)});
    reader->tail = NULL;
    return script;
}

PhraseId reader_throw_in_phrase(PhraseReader *words, PhraseId dice)
{
    BookReader *reader = (BookReader *)words;
    if (!reader->tail)
        return phrase_fail(words, "Dice cannot be thrown here. Throw them in a step, and use its result by name.");
    Throwing *throwing = arena_copy(
        words->arena, &(Throwing){THROW_TOTAL, reader->label, dice, .in_procedure = reader->within.count > 0},
        sizeof *throwing);
    Local result = reader_local(reader, NULL, "", KIND_NUMBER);
    Step **head = reader->head;
    reader->head = NULL;
    add_throw(reader, NULL, throwing, result, reader_piece(reader, NULL));
    reader->head = head;
    const Phrase *which = phrase_at(words, dice);
    result.label = reader->dialect->is_card && which->op == OP_NUMBER
                       ? throw_text(words->arena, &reader->book->dice.at[which->number - FIRST_WRITTEN_DICE])
                       : "that throw";
    return reader_local_phrase(reader, result);
}
