/* Lists of steps: their conditions, and which clauses each has. */
#include "scenario/rulebook/clause.h"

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

static void read_list_here(BookReader *reader, const Node *node, const char *skipped);

void clause_steps(const Clause *at)
{
    clause_tell(at);
    read_list_here(at->reader, at->value, NULL);
}

void clause_dice(const Clause *at)
{
    reader_throw(at->reader, at->map);
}

/* One step as it is written */

static const StepWord step_words[] = {
    {"dice", clause_dice, reader_throw_keys},
    {"each", clause_each, NAMES("that", "steps")},
    {"lose", clause_lose},
    {"regain", clause_regain},
    {"mark", clause_mark, NAMES("for")},
    {"clear", clause_clear},
    {"field", clause_change, NAMES("set", "add", "subtract", "side")},
    {"score", clause_score, NAMES("side")},
    {"retreat", clause_retreat, NAMES("way", "picked_by", "only_to", "if_trapped")},
    {"follow_up", clause_follow_up, .bare = true},
    {"turn_to_face", clause_turn_to_face, .bare = true},
    {"remove", clause_remove, .bare = true},
    {"end_turn", clause_end_turn, .bare = true},
    {"stop", clause_stop, .bare = true},
    {"count", clause_count},
    {"let", clause_let},
    {"choose", clause_choose},
    {"do", clause_do, NAMES("with")},
    {"steps", clause_steps},
    {0},
};

/* A key that goes with another in the same step, as "lose" does with "dice", is no step of its own. */
const StepWord *clause_word(const BookReader *reader, const Node *map, const char *key)
{
    for (const StepWord *word = reader->dialect->words; word->key; word++) {
        if (name_matches(word->key, key))
            return word;
        if (word->parts && part_of(map, word->key) && name_find(word->parts, key) >= 0)
            return NULL;
    }
    return NULL;
}

static void check_step(BookReader *reader, const Node *map, const char *skipped)
{
    Arena *arena = reader->words.arena;
    Strings keys = {0};
    for (const StepWord *word = reader->dialect->words; word->key; word++) {
        vector_add(arena, &keys, word->key);
        for (const char *const *part = word->parts; part && *part && part_of(map, word->key); part++)
            strings_add_once(arena, &keys, *part);
    }
    for (const char *const *key = NAMES("if", "else_if", "else", skipped); *key; key++)
        strings_add_once(arena, &keys, *key);
    for (const char *const *key = reader->dialect->keys; *key; key++)
        strings_add_once(arena, &keys, *key);
    vector_add(arena, &keys, NULL);
    for (const StepWord *word = reader->dialect->words; word->key; word++)
        for (const char *const *part = word->parts; part && *part; part++)
            if (part_of(map, *part) && name_find(keys.at, *part) < 0)
                reader_fail(reader, map, "\"%s\" goes with \"%s\", which this step lacks.", *part, word->key);
    reader_map(reader, map, keys.at, "a step");
}

static void read_actions(BookReader *reader, const Node *map, bool may_be_empty)
{
    Clause at = {reader, map, .first = true};
    bool pieced = false;
    EACH (const Entry, entry, map->entries) {
        const StepWord *word = reader_is_sound(reader) ? clause_word(reader, map, entry->folded) : NULL;
        if (!word)
            continue;
        at.value = entry->value;
        word->read(&at);
        pieced |= word->read != clause_steps && word->read != clause_each;
        at.first &= word->read == clause_let || word->read == clause_count || word->read == clause_each;
        may_be_empty = true;
    }
    if (part_of(map, "piece") && !pieced && !at.first)
        reader_fail(reader, part_of(map, "piece"), "\"piece\" is for one step. Put it in each of those under it.");
    if (at.first && part_of(map, "text"))
        clause_tell(&at);
    else if (!may_be_empty)
        reader_fail(reader, map,
                    "This step does nothing. Give it something such as \"dice\", \"lose\" or \"retreat\".");
}

const Dialect rulebook_dialect = {step_words, NAMES("piece", "text", "event", "title"), read_actions};

static void read_bare_word(BookReader *reader, const Node *node)
{
    const char *text = reader_folded(reader, node);
    const StepWord *word = clause_word(reader, NULL, text);
    Clause at = {reader, node, word ? NULL : node};
    if (word && word->bare)
        word->read(&at);
    else if (word)
        reader_fail(reader, node, "\"%s\" needs a colon and a value, as in \"{%s: 1}\".", text, text);
    else if (!name_matches(text, "nothing") && !clause_word(reader, NULL, "do"))
        reader_fail(reader, node, "\"%.60s\" is not a step. For words of your own, write \"{text: ...}\".", text);
    else if (!name_matches(text, "nothing"))
        clause_do(&at);
}

/* Returns the cases that an "else" after it would add to, or null. */
static Step *read_step(BookReader *reader, const Node *node, const char *skipped, Step *cases)
{
    if (node->kind == NODE_TEXT) {
        read_bare_word(reader, node);
        return NULL;
    }
    check_step(reader, node, skipped);
    const Node *when = skipped && name_matches(skipped, "if") ? NULL : part_of(node, "if");
    const Node *or_when = part_of(node, "else_if"), *otherwise = part_of(node, "else");
    if (!when && !or_when && !otherwise) {
        reader->dialect->read_actions(reader, node, skipped != NULL);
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
    reader->dialect->read_actions(reader, node, alone);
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
