/* The names that a rulebook's phrases may use. docs/rulebooks.md lists them. */
#include "scenario/rulebook/clause.h"

const char *const reader_known_words[] = {"unit",    "target", "other", "side",     "enemy",   "start",   "type",
                                          "ground",  "turn",   "order", "distance", "friends", "enemies", "face",
                                          "tallies", "and",    "or",    "not",      "is",      "yes",     "no",
                                          "max",     "min",    "where", "within",   "x",       "any",     NULL};

static const char *const sections[] = {"left", "centre", "right", NULL};

/* What is in hand */

Binding binding_for(int unit, int target)
{
    return (Binding){unit, target, NOBODY, .next_role = THE_TARGET + 1, .next_value = FIRST_OWN_VALUE, .repeats = 1};
}

static Phrase about(int who, Role role, Fact fact, Kind kind, int reads)
{
    return (Phrase){OP_FACT,
                    kind,
                    .fact = fact,
                    .who = (uint8_t)who,
                    .role = role,
                    .reads = (uint8_t)reads,
                    .whose = (uint8_t)(who == NOBODY ? 0 : 1U << who)};
}

static int slot_of(const BookReader *reader, Role role)
{
    return role == ROLE_UNIT     ? reader->binding.unit
           : role == ROLE_TARGET ? reader->binding.target
                                 : reader->binding.other;
}

PhraseId reader_piece_phrase(BookReader *reader, Role role)
{
    static const char *const names[] = {"unit", "target", "other"};
    static const char *const lacks[] = {
        "There is no unit here: this is about a whole side. Use \"side\", or \"each: unit\" in steps.",
        "There is no target here. Only an order with \"at\" has one, and only in its needs and steps.",
        "\"other\" is the unit that is being counted, so it can only come after \"where\"."};
    reader->mentions_unit |= role != ROLE_OTHER;
    if (slot_of(reader, role) == NOBODY && reader->dialect->is_card && role != ROLE_OTHER)
        return phrase_fail(&reader->words, "This card's moment has no %s. Choose another, or say whom this falls on.",
                           names[role]);
    if (slot_of(reader, role) == NOBODY)
        return phrase_fail(&reader->words, "%s", lacks[role]);
    Phrase piece = about(slot_of(reader, role), role, FACT_UNIT, KIND_PIECE, READS_POSITION);
    piece.name = names[role];
    return phrase_add(&reader->words, piece);
}

static Phrase side_of_binding(const BookReader *reader, bool enemy)
{
    Phrase side = about(reader->binding.unit, ROLE_UNIT, FACT_SIDE, KIND_NUMBER, READS_POSITION);
    side.of_enemy = enemy != reader->binding.flipped;
    return side;
}

PhraseId reader_side_phrase(BookReader *reader, bool enemy)
{
    return phrase_add(&reader->words, side_of_binding(reader, enemy));
}

PhraseId reader_local_phrase(BookReader *reader, Local local)
{
    return phrase_add(&reader->words, (Phrase){OP_VALUE, local.kind, .number = local.value, .reads = READS_VALUES,
                                               .name = local.name, .label = local.label, .choices = local.choices});
}

Local reader_local(BookReader *reader, const Node *at, const char *name, Kind kind)
{
    for (int i = reader->binding.first_local; i < reader->locals.count; i++) {
        Local known = reader->locals.at[i];
        if (!*name || !name_matches(known.name, name))
            continue;
        if (known.kind != kind)
            reader_fail(reader, at, "\"%s\" was %s before, and is %s here. Give one of them another name.", name,
                        phrase_kind_words(known.kind), phrase_kind_words(kind));
        return known;
    }
    if (reader->binding.next_value == MOST_OWN_VALUES || reader->locals.count == COUNT_OF(reader->locals.at)) {
        reader_fail(reader, at, "More than %d throws and named values are in hand at once. Use some names again.",
                    MOST_OWN_VALUES - FIRST_OWN_VALUE);
        return (Local){name, .kind = kind, .value = FIRST_OWN_VALUE};
    }
    return reader->locals.at[reader->locals.count++] =
               (Local){name, .kind = kind, .value = reader->binding.next_value++};
}

int reader_new_role(BookReader *reader, const Node *at)
{
    if (reader->binding.next_role < MOST_ROLES)
        return reader->binding.next_role++;
    reader_fail(reader, at, "Too many loops and counts lie one within another here. Make it simpler.");
    return THE_UNIT;
}

/* Finding the longest name that comes next */

typedef struct {
    BookReader *reader;
    int letters;
    const char *name;
    Phrase phrase;
    int term; /* or -1 */
    Guess guess;
    bool guessing;
} Match;

static void offer(Match *match, const char *name, Phrase phrase, int term)
{
    if (phrase.op == OP_FACT && term < 0 && !book_knows(match->reader->book, phrase.fact))
        return;
    int letters = phrase_match(&match->reader->words, name);
    if (match->guessing)
        guess_offer(&match->guess, name);
    if (letters > match->letters) {
        phrase.name = name;
        *match = (Match){match->reader, letters, name, phrase, term};
    }
}

static void offer_fact(Match *match, const char *name, Phrase subject, Fact fact, Kind kind, int reads)
{
    subject.fact = fact;
    subject.kind = kind;
    subject.reads = (uint8_t)reads;
    offer(match, name, subject, -1);
}

static void offer_choice(Match *match, const char *name, Phrase subject, Fact fact, int reads,
                         const char *const *choices)
{
    subject.choices = choices;
    offer_fact(match, name, subject, fact, KIND_CHOICE, reads);
}

static void offer_traits(Match *match, Traits traits, Phrase subject, Fact fact, int reads)
{
    for (int i = 0; i < traits.count; i++) {
        const Field *field = &traits.at[i].field;
        subject.number = i;
        subject.choices = field->choices;
        offer_fact(match, field->name, subject, fact,
                   field->type == FIELD_FLAG || traits.at[i].is_marker ? KIND_FLAG
                   : field->type == FIELD_CHOICE                       ? KIND_CHOICE
                   : field->type == FIELD_THROW                        ? KIND_DICE
                                                                       : KIND_NUMBER,
                   reads);
    }
}

static void offer_terms(Match *match, Phrase subject)
{
    for (int i = 0; i < match->reader->book->terms.count; i++)
        offer(match, match->reader->book->terms.at[i].name, subject, i);
}

typedef void Offering(Match *match, Phrase subject);

/* Moves past it. If there is none, that is a mistake, unless `what` is null. */
static Match take_match(BookReader *reader, Offering *offering, Phrase subject, const char *what)
{
    Match match = {reader};
    offering(&match, subject);
    phrase_skip(&reader->words, match.letters);
    if (match.letters > 0 || !what || !reader_is_sound(reader))
        return match;
    match = (Match){reader, .guess = {.typed = phrase_next_word(&reader->words)}, .guessing = true};
    offering(&match, subject);
    (void)phrase_fail_guessing(&reader->words, &match.guess, "\"%s\" is not %s.", match.guess.typed, what);
    return match;
}

/* What comes after a dot */

static int ground_reads(Phrase subject)
{
    return subject.parts[0] ? READS_POSITION : READS_GROUND;
}

static void of_type(Match *match, Phrase unit)
{
    offer_traits(match, match->reader->book->type_traits, unit, FACT_OF_TYPE, READS_TYPE);
}

static void of_ground(Match *match, Phrase place)
{
    offer_traits(match, match->reader->book->ground_traits, place, FACT_OF_GROUND, ground_reads(place));
}

static void of_place(Match *match, Phrase place)
{
    const Rulebook *book = match->reader->book;
    static const char *const works[] = {"in_stakes", "in_pavises", "in_earthworks"};
    _Static_assert(COUNT_OF(works) == WORKS, "Each kind of defence has a name.");
    offer_choice(match, "ground", place, FACT_GROUND, ground_reads(place), book->ground_names);
    offer_fact(match, "gap", place, FACT_GAP, KIND_NUMBER, READS_POSITION);
    offer_fact(match, "on_objective", place, FACT_OBJECTIVE, KIND_FLAG, READS_POSITION);
    if (book->work >= 0)
        offer_fact(match, works[book->work], place, FACT_DEFENDED, KIND_FLAG, READS_POSITION);
    if (place.parts[0])
        offer_fact(match, "empty", place, FACT_EMPTY, KIND_FLAG, READS_POSITION);
}

static void of_unit(Match *match, Phrase unit)
{
    const Rulebook *book = match->reader->book;
    offer_fact(match, "strength", unit, FACT_STRENGTH, KIND_NUMBER, READS_KEPT | READS_TYPE);
    offer_traits(match, book->unit_traits, unit, FACT_KEPT, READS_KEPT);
    offer_terms(match, unit);
    offer_choice(match, "type", unit, FACT_TYPE, READS_TYPE, book->type_names);
    if (book->formations.count > 0)
        offer_choice(match, "formation", unit, FACT_FORMATION, READS_TYPE, book->formation_names);
    if (book->has_facing)
        offer_choice(match, "facing", unit, FACT_FACING, READS_POSITION, tiling_facing_names(book->tiling));
    offer_choice(match, "section", unit, FACT_SECTION, READS_POSITION, sections);
    offer_fact(match, "full_strength", unit, FACT_FULL_STRENGTH, KIND_NUMBER, READS_TYPE);
    offer_fact(match, "lost", unit, FACT_LOST, KIND_FLAG, READS_KEPT);
    offer_fact(match, "acted", unit, FACT_ACTED, KIND_FLAG, READS_POSITION);
    offer_fact(match, "depth", unit, FACT_DEPTH, KIND_NUMBER, READS_POSITION);
    offer_fact(match, "place", unit, FACT_UNIT, KIND_PLACE, READS_POSITION);
    offer_fact(match, "side", unit, FACT_SIDE, KIND_NUMBER, READS_POSITION);
    of_place(match, unit);
    of_type(match, unit);
}

static void of_side(Match *match, Phrase side)
{
    static const char *const names[] = {
        [FACT_UNITS_LOST] = "units_lost",       [FACT_UNITS_LEFT] = "units_left",
        [FACT_PERCENT_LOST] = "percent_lost",   [FACT_SIDE_STRENGTH] = "strength",
        [FACT_STRENGTH_LOST] = "strength_lost", [FACT_PERCENT_STRENGTH_LOST] = "percent_strength_lost",
        [FACT_OBJECTIVES] = "objectives",       [FACT_POINTS] = "points",
        [FACT_ATTACKING] = "attacking"};
    for (Fact fact = FACT_UNITS_LOST; fact <= FACT_ATTACKING; fact++)
        offer_fact(match, names[fact], side, fact, fact == FACT_ATTACKING ? KIND_FLAG : KIND_NUMBER, READS_POSITION);
    offer_traits(match, match->reader->book->side_traits, side, FACT_SIDE_KEPT, READS_POSITION);
    offer_terms(match, side);
}

static void of_tallies(Match *match, Phrase tally)
{
    for (tally.number = 0; tally.number < match->reader->book->tallies.count; tally.number++)
        offer_fact(match, match->reader->book->tallies.at[tally.number].name, tally, FACT_TALLY, KIND_NUMBER,
                   READS_POSITION);
}

/* A term that follows a unit is about that unit, with the other party as its target. */
static PhraseId term_about(BookReader *reader, int term, Phrase subject)
{
    Binding binding = reader->binding;
    if (subject.fact == FACT_SIDE) {
        binding.unit = subject.who;
        binding.flipped = subject.of_enemy;
    } else {
        binding.target = subject.role == ROLE_UNIT ? binding.target : binding.unit;
        binding.unit = subject.who;
        binding.flipped = false;
    }
    return reader_term_phrase(reader, term, binding, subject);
}

static PhraseId read_onward(BookReader *reader, Phrase phrase);

static PhraseId read_member(BookReader *reader, Offering *offering, Phrase subject, const char *what)
{
    subject.choices = NULL;
    Match match = take_match(reader, offering, subject, what);
    if (match.letters == 0)
        return NO_PHRASE;
    return match.term >= 0 ? term_about(reader, match.term, subject) : read_onward(reader, match.phrase);
}

static Phrase at_place(BookReader *reader, PhraseId place)
{
    Phrase subject = about(reader->binding.unit, ROLE_UNIT, FACT_GROUND, KIND_PLACE, READS_POSITION);
    subject.parts[0] = place;
    return subject;
}

/* Follows any dots. */
static PhraseId read_onward(BookReader *reader, Phrase phrase)
{
    PhraseReader *words = &reader->words;
    Fact fact = phrase.op == OP_FACT ? phrase.fact : FACT_TURN;
    if (!phrase_take(words, ".")) {
        if (fact == FACT_SIDE)
            return phrase_fail(words, "A side needs a dot and what you want to know, as in \"side.units_left\".");
        return phrase_add(words, phrase);
    }
    if (phrase.kind == KIND_PIECE)
        return read_member(reader, of_unit, phrase, "something that a unit has");
    if (phrase.kind == KIND_PLACE)
        return read_member(reader, of_place, at_place(reader, phrase_add(words, phrase)), "something that a place has");
    if (fact == FACT_TYPE)
        return read_member(reader, of_type, phrase, "something that a type has. Add it to \"types_have\"");
    if (fact == FACT_GROUND)
        return read_member(reader, of_ground, phrase, "something that ground has. Add it to \"ground_has\"");
    if (fact == FACT_SIDE)
        return read_member(reader, of_side, phrase, "something that a side has");
    return phrase_fail(words, "\"%s\" has no parts, so no dot can follow it.", phrase.name);
}

/* What comes first */

static PhraseId read_place(BookReader *reader)
{
    return phrase_as(&reader->words, phrase_read_single(&reader->words), KIND_PLACE);
}

static PhraseId fail_unknown(BookReader *reader)
{
    return phrase_fail(&reader->words, "A card can tell how far apart two units are, but not what they face or see.");
}

static PhraseId between(BookReader *reader, Fact fact, Kind kind, PhraseId first, PhraseId second, PhraseId unit)
{
    const Phrase *piece = phrase_at(&reader->words, unit);
    if (!book_knows(reader->book, fact))
        return fail_unknown(reader);
    if (unit && piece->kind != KIND_PIECE)
        return phrase_fail(&reader->words, "This needs a unit, and has only a place.");
    Phrase relation = about(unit ? piece->who : NOBODY, ROLE_UNIT, fact, kind, READS_POSITION);
    relation.parts[0] = first;
    relation.parts[1] = second;
    relation.work = fact == FACT_SEES ? 100 : 0;
    return phrase_add(&reader->words, relation);
}

static PhraseId read_distance(BookReader *reader)
{
    PhraseReader *words = &reader->words;
    bool from = phrase_take(words, "from");
    PhraseId first = from ? read_place(reader) : reader_piece_phrase(reader, ROLE_UNIT);
    bool to = phrase_take(words, "to");
    PhraseId second = to ? read_place(reader) : reader_piece_phrase(reader, from ? ROLE_UNIT : ROLE_TARGET);
    PhraseId distance = between(reader, FACT_DISTANCE, KIND_NUMBER, first, second, NO_PHRASE);
    if (distance && !from && !to)
        phrase_at(words, distance)->name = "distance";
    return distance;
}

/* "enemies beside unit", "friends within 2 of target where other is pinned". They are those of the unit named. */
static PhraseId read_count(BookReader *reader, bool enemies)
{
    PhraseReader *words = &reader->words;
    Phrase count = side_of_binding(reader, enemies);
    if (phrase_take(words, "within")) {
        count.parts[1] = phrase_as(words, phrase_read_single(words), KIND_NUMBER);
        count.parts[0] = phrase_take(words, "of") ? read_place(reader) : reader_piece_phrase(reader, ROLE_UNIT);
    } else if (phrase_take(words, "beside")) {
        count.parts[1] = phrase_number(words, KIND_NUMBER, 1);
        count.parts[0] = read_place(reader);
    }
    const Phrase *centre = phrase_at(words, count.parts[0]);
    if (centre->kind == KIND_PIECE) {
        count.who = centre->who;
        count.of_enemy = enemies;
    }
    Binding outer = reader->binding;
    count.fact = FACT_COUNT;
    count.number = reader->binding.other = reader_new_role(reader, NULL);
    Step **tail = reader->tail;
    reader->tail = NULL;
    if (phrase_take(words, "where"))
        count.parts[2] = phrase_as(words, phrase_read_conditions(words), KIND_FLAG);
    reader->tail = tail;
    reader->binding = outer;
    count.work = MOST_UNITS * (1 + lesser(phrase_at(words, count.parts[2])->work, MOST_PHRASE_VALUE));
    count.name = enemies ? "enemies" : "friends";
    return phrase_add(words, count);
}

static PhraseId read_dice(BookReader *reader, int letters)
{
    PhraseReader *words = &reader->words;
    PhraseId dice = reader_dice(reader, arena_copy(words->arena, words->at, (size_t)letters), words->error);
    words->failed |= !dice;
    phrase_skip(words, dice ? letters : 0);
    return dice;
}

/* The length of "2d6" or "d{1,1,2}", or 0. */
static int dice_ahead(const char *text)
{
    size_t count = strspn(text, "0123456789"), faces = text[count] == 'd' ? strspn(text + count + 1, "0123456789%") : 0;
    if (text[count] == 'd' && text[count + 1] == '{')
        faces = strcspn(text + count + 1, "}") + (strchr(text + count, '}') != NULL);
    return faces > 0 ? (int)(count + 1 + faces) : 0;
}

static void at_first(Match *match, Phrase subject)
{
    BookReader *reader = match->reader;
    for (int i = reader->locals.count - 1; i >= reader->binding.first_local; i--) {
        Local local = reader->locals.at[i];
        if (*local.name)
            offer(match, local.name,
                  (Phrase){OP_VALUE, local.kind, .number = local.value, .reads = READS_VALUES, .label = local.label,
                           .choices = local.choices},
                  -1);
    }
    offer_traits(match, reader->book->settings, about(NOBODY, ROLE_UNIT, FACT_SETTING, KIND_NUMBER, 0), FACT_SETTING,
                 0);
    offer_terms(match, subject);
    for (const char *const *word = reader_known_words; strcmp(*word, "and") != 0; word++)
        if (strcmp(*word, "face") != 0)
            offer(match, *word, (Phrase){OP_NUMBER}, -1);
}

static PhraseId read_engine_value(BookReader *reader, const char *word)
{
    bool start = strcmp(word, "start") == 0;
    reader->mentions_unit = true;
    if (!reader->binding.in_order)
        return phrase_fail(&reader->words, "There is no \"%s\" here, since this is not part of an order.", word);
    return read_onward(reader,
                       (Phrase){OP_VALUE, start ? KIND_PLACE : KIND_CHOICE, .number = start ? VALUE_START : VALUE_ORDER,
                                .reads = start ? READS_START : READS_ORDER, .name = word,
                                .choices = start ? NULL : reader->order_names});
}

static PhraseId read_from_piece(BookReader *reader, Role role, const char *member)
{
    Phrase piece = *phrase_at(&reader->words, reader_piece_phrase(reader, role));
    if (!reader_is_sound(reader) || !member)
        return reader_is_sound(reader) ? read_onward(reader, piece) : NO_PHRASE;
    bool type = strcmp(member, "type") == 0;
    Phrase part = about(piece.who, role, type ? FACT_TYPE : FACT_GROUND, KIND_CHOICE, type ? READS_TYPE : READS_GROUND);
    part.name = member;
    part.choices = type ? reader->book->type_names : reader->book->ground_names;
    return read_onward(reader, part);
}

static PhraseId read_word(BookReader *reader, const char *word)
{
    int role = name_find(NAMES("unit", "target", "other"), word);
    if (role >= 0 || name_find(NAMES("type", "ground"), word) >= 0)
        return read_from_piece(reader, greater(role, ROLE_UNIT), role < 0 ? word : NULL);
    if (name_find(NAMES("side", "enemy"), word) >= 0)
        return read_onward(reader, side_of_binding(reader, *word == 'e'));
    if (name_find(NAMES("friends", "enemies"), word) >= 0)
        return read_count(reader, *word == 'e');
    if (strcmp(word, "distance") == 0)
        return read_distance(reader);
    Phrase general = about(NOBODY, ROLE_UNIT, FACT_TURN, KIND_NUMBER, READS_POSITION);
    general.name = word;
    if (strcmp(word, "turn") == 0)
        return phrase_add(&reader->words, general);
    if (strcmp(word, "tallies") != 0)
        return read_engine_value(reader, word);
    phrase_take(&reader->words, ".");
    return read_member(reader, of_tallies, general, "one of the tallies");
}

static PhraseId fail_to_name(BookReader *reader)
{
    Match own = {reader};
    of_unit(&own, (Phrase){0});
    if (own.letters > 0)
        return phrase_fail(&reader->words, "Say whose \"%s\" this is, as in \"unit.%s\".", own.name, own.name);
    take_match(reader, at_first, (Phrase){0}, "a setting, a term or any other name that is known here");
    return NO_PHRASE;
}

static PhraseId read_first_name(PhraseReader *words)
{
    BookReader *reader = (BookReader *)words;
    if (dice_ahead(words->at))
        return read_dice(reader, dice_ahead(words->at));
    const char *start = words->at;
    Match match = take_match(reader, at_first, (Phrase){0}, NULL);
    if (match.letters == 0)
        return fail_to_name(reader);
    if (match.term >= 0)
        return reader_term_phrase(reader, match.term, reader->binding, (Phrase){0});
    const char *after = words->at;
    PhraseId phrase = match.phrase.op == OP_NUMBER ? read_word(reader, match.name) : read_onward(reader, match.phrase);
    /* With nothing more read, it is the name itself that is out of place. */
    if (words->failed && words->at == after)
        words->at = start;
    return phrase;
}

/* What may be said of a unit or a place */

static PhraseId is_one_of(BookReader *reader, Phrase subject, Fact fact, int reads, const char *const *names)
{
    subject.fact = fact;
    subject.kind = KIND_CHOICE;
    subject.reads = (uint8_t)reads;
    subject.choices = names;
    for (int i = 0; names[i]; i++)
        if (phrase_match(&reader->words, names[i]))
            return phrase_read_choices(&reader->words, phrase_add(&reader->words, subject));
    return NO_PHRASE;
}

static void guess_among(Guess *guess, const char *const *names)
{
    for (; *names; names++)
        guess_offer(guess, *names);
}

static void guess_flags(Guess *guess, Traits traits)
{
    EACH (const Trait, trait, traits)
        if (trait->field.type == FIELD_FLAG || trait->is_marker)
            guess_offer(guess, trait->field.name);
}

static PhraseId fail_to_describe(BookReader *reader, bool piece)
{
    PhraseReader *words = &reader->words;
    const Rulebook *book = reader->book;
    bool placed = phrase_take(words, "in") || phrase_take(words, "on");
    Guess guess = {.typed = phrase_next_word(words)};
    if (placed) {
        guess_among(&guess, piece ? reader->book->formation_names : (const char *[]){NULL});
        guess_among(&guess, book->ground_names);
        guess_among(&guess, NAMES("objective", book->work >= 0 ? work_names[book->work] : NULL));
        return phrase_fail_guessing(words, &guess, "\"%s\" is not a formation or a kind of ground.", guess.typed);
    }
    if (piece) {
        guess_among(&guess, book->type_names);
        guess_flags(&guess, book->unit_traits);
        guess_flags(&guess, book->type_traits);
        EACH (const BookTerm, term, book->terms)
            guess_offer(&guess, term->name);
    }
    guess_among(&guess, NAMES(piece ? "lost" : "empty", "in", "beside", "within"));
    return phrase_fail_guessing(words, &guess,
                                "\"%s\" is not a type, a marker or anything else that can follow \"is\".", guess.typed);
}

/* "pinned", "cavalry", "in square", "in woods". */
static PhraseId read_description(BookReader *reader, PhraseId subject)
{
    PhraseReader *words = &reader->words;
    bool piece = phrase_at(words, subject)->kind == KIND_PIECE;
    Phrase owner = piece ? *phrase_at(words, subject) : at_place(reader, subject);
    const char *before = words->at;
    PhraseId found = piece ? is_one_of(reader, owner, FACT_TYPE, READS_TYPE, reader->book->type_names) : NO_PHRASE;
    if (!found && (phrase_take(words, "in") || phrase_take(words, "on"))) {
        found = piece ? is_one_of(reader, owner, FACT_FORMATION, READS_TYPE, reader->book->formation_names) : NO_PHRASE;
        found = found ? found : is_one_of(reader, owner, FACT_GROUND, ground_reads(owner), reader->book->ground_names);
        Match ground = found ? (Match){0} : take_match(reader, of_ground, owner, NULL);
        if (ground.letters > 0 && ground.phrase.kind == KIND_FLAG)
            found = phrase_add(words, ground.phrase);
        words->at = found ? words->at : before;
    }
    for (const char *const *word = NAMES("unit", "target", "other", "start"); !found && *word; word++)
        if (phrase_match(words, *word))
            return NO_PHRASE;
    if (found)
        return found;
    found = read_member(reader, piece ? of_unit : of_place, owner, NULL);
    return found || !reader_is_sound(reader) ? phrase_as(words, found, KIND_FLAG) : fail_to_describe(reader, piece);
}

static PhraseId read_position(BookReader *reader, PhraseId subject)
{
    static const struct {
        const char *words;
        Fact fact;
    } relations[] = {{"beside", FACT_BESIDE},
                     {"in front of", FACT_IN_FRONT},
                     {"straight ahead of", FACT_AHEAD},
                     {"behind", FACT_BEHIND}};
    PhraseReader *words = &reader->words;
    for (int i = 0; i < COUNT_OF(relations); i++) {
        if (!phrase_match(words, relations[i].words))
            continue;
        if (!book_knows(reader->book, relations[i].fact))
            return fail_unknown(reader);
        if (i > 0 && !reader->book->has_facing)
            return phrase_fail(words, "These units have no front. Add \"facing: yes\" under \"board\".");
        phrase_take(words, relations[i].words);
        PhraseId object = read_place(reader);
        return between(reader, relations[i].fact, KIND_FLAG, subject, object, i > 0 ? object : NO_PHRASE);
    }
    if (!phrase_take(words, "within"))
        return read_description(reader, subject);
    PhraseId most = phrase_as(words, phrase_read_single(words), KIND_NUMBER);
    if (!phrase_take(words, "of"))
        return phrase_fail(words, "This needs \"of\" and a unit, as in \"is within 2 of target\".");
    PhraseId distance = between(reader, FACT_DISTANCE, KIND_NUMBER, subject, read_place(reader), NO_PHRASE);
    return phrase_join(words, OP_AT_MOST, distance, most);
}

static PhraseId read_relation(PhraseReader *words, PhraseId subject)
{
    BookReader *reader = (BookReader *)words;
    const char *before = words->at;
    if (phrase_take(words, "sees"))
        return between(reader, FACT_SEES, KIND_FLAG, subject, read_place(reader), NO_PHRASE);
    if (phrase_take(words, "may enter"))
        return between(reader, FACT_ENTERS, KIND_FLAG, subject, read_place(reader), subject);
    if (!phrase_take(words, "is"))
        return NO_PHRASE;
    bool denied = phrase_take(words, "not");
    PhraseId relation = read_position(reader, subject);
    if (!relation && reader_is_sound(reader))
        words->at = before;
    return relation && denied ? phrase_not(words, relation) : relation;
}

const Vocabulary book_vocabulary = {read_first_name, read_relation, reader_throw_in_phrase};
