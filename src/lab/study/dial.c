#include "lab/study/dial.h"

#include "base/number.h"
#include "scenario/fold.h"
#include "scenario/record.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Guess guess;
    Dial found;
    const char *part; /* the first setting inside what was typed, if that has parts */
} Hunt;

/* `here.path` leads to the value, and `inside` is whether it passes through what was typed. */
static void visit(Hunt *hunt, Dial here, const char *value, bool inside);

static void visit_part(Hunt *hunt, Dial here, const char *name, const Field *field, const char *holder, bool inside)
{
    here.path = arena_format(hunt->arena, "%s%s%s", here.path, *here.path ? "." : "", name);
    here.field = field;
    if (field->help)
        here.help = field->help;
    visit(hunt, here, holder + field->offset, inside);
}

static void visit_fields(Hunt *hunt, Dial here, const Field *fields, const void *record, bool inside)
{
    for (const Field *field = fields; field->name; field++)
        visit_part(hunt, here, field->name, field, record, inside);
}

static void visit_items(Hunt *hunt, Dial here, const char *list, bool inside)
{
    for (int i = 0; i < field_count(list); i++) {
        const void *item = field_item(here.field, list, i);
        const char *name =
            here.field->type == FIELD_NAMED ? ((const Name *)item)->text : arena_format(hunt->arena, "%d", i + 1);
        visit_part(hunt, here, name, here.field->item, item, inside);
    }
}

static void visit(Hunt *hunt, Dial here, const char *value, bool inside)
{
    const Field *field = here.field;
    bool named = name_matches(fold(hunt->arena, here.path), hunt->guess.typed);
    if (field->type == FIELD_RECORD) {
        visit_fields(hunt, here, field->fields, value, inside || named);
    } else if (field->item) {
        visit_items(hunt, here, value, inside || named);
    } else if (field->type == FIELD_SCENARIO && ((const BattleRules *)value)->rules) {
        const BattleRules *nested = (const BattleRules *)value;
        here.path = arena_format(hunt->arena, "%s.settings", here.path);
        here.settings = nested->settings;
        visit_fields(hunt, here, nested->rules->settings_fields, nested->settings, inside || named);
    } else if (field_is_integer(field) || field->type == FIELD_THROW) {
        guess_offer(&hunt->guess, here.path);
        if (inside && !hunt->part)
            hunt->part = here.path;
        if (!named)
            return;
        here.number = field->type == FIELD_THROW ? 0 : field_get(field, value);
        here.present = field->type == FIELD_THROW ? throw_text(hunt->arena, (const Throw *)value)
                                                  : dial_value(hunt->arena, &here, here.number).text;
        hunt->found = here;
    }
}

bool dial_find(Arena *arena, const Scenario *scenario, const char *typed, Dial *dial, Error *error)
{
    Hunt hunt = {arena, {.typed = fold(arena, typed)}};
    visit_fields(&hunt, (Dial){"", .settings = scenario->settings, .help = ""}, scenario->rules->settings_fields,
                 scenario->settings, false);
    *dial = hunt.found;
    if (dial->field)
        return true;
    if (hunt.part)
        return fail(error, "\"%.60s\" has several parts. Name one of them, such as \"%s\".", typed, hunt.part);
    error_set(error, ERROR_INPUT, NULL, "\"%.60s\" is not a number, a choice or a throw among the settings of %s.",
              typed, scenario->name);
    if (guess_is_close(&hunt.guess))
        return guess_advise(&hunt.guess, error);
    error_advise_typing(error, "\"sandtable show %s\" lists them.", scenario->name);
    return false;
}

DialValue dial_value(Arena *arena, const Dial *dial, int number)
{
    Text text = text_new(arena);
    field_write(dial->field, dial->settings, number, &text);
    /* A bare number can be read off a chart's scale. */
    bool worded = dial->field->type != FIELD_NUMBER;
    return (DialValue){
        text.data, worded ? subject_number((Subject){arena, dial->settings, .field = dial->field}, number) : text.data,
        number};
}

const char *dial_present_words(Arena *arena, const Dial *dial)
{
    return field_is_integer(dial->field) ? dial_value(arena, dial, dial->number).words : dial->present;
}

int dial_grain(const Dial *dial, int from, int to)
{
    int whole = 1;
    for (int i = 0; i < dial->field->decimals; i++)
        whole *= 10;
    return to - from >= 4 * whole ? whole : 1;
}

bool dial_is_scaled(const Dial *dial, DialValue value)
{
    return dial->field->type == FIELD_NUMBER && !(dial->field->word && value.number == FIELD_WORD);
}

static bool read_end(Arena *arena, const Dial *dial, const char *typed, int *end, Error *error)
{
    const char *text = fold(arena, typed);
    return !*text || (field_read(dial->field, dial->settings, text, end, error) &&
                      (dial_is_scaled(dial, (DialValue){.number = *end}) ||
                       fail(error, "A range runs between numbers. To try \"%s\", list the values.", text)));
}

static bool read_range(Arena *arena, const Dial *dial, char *text, DialValues *values, Error *error)
{
    if (dial->field->type != FIELD_NUMBER)
        return fail(error, "It is not a number, so it has no range. List the values, with commas between.");
    char *dots = strstr(text, ".."), *to = dots + strspn(dots, "."), *by = strstr(to, "by");
    *dots = '\0';
    if (by) {
        *by = '\0';
        const char *step = fold(arena, by + strlen("by"));
        if (!number_scan_fixed(&step, dial->field->decimals, &values->step) || *step || values->step <= 0)
            return fail(error, "After \"by\" comes the size of a step, which is a number above 0.");
    }
    int from = dial->field->least, until = dial->field->most;
    if (!read_end(arena, dial, text, &from, error) || !read_end(arena, dial, to, &until, error))
        return false;
    *values = (DialValues){true, lesser(from, until), greater(from, until), values->step};
    return true;
}

/* Nothing is listed twice. */
static bool add_value(Arena *arena, const Dial *dial, const char *typed, DialValues *values, Error *error)
{
    typed = fold(arena, typed);
    DialValue value = {typed, typed};
    if (!*value.text)
        return true;
    if (field_is_integer(dial->field)) {
        if (!field_read(dial->field, dial->settings, value.text, &value.number, error))
            return false;
        value = dial_value(arena, dial, value.number);
    }
    for (int i = 0; i < values->listed.count; i++)
        if (strcmp(values->listed.at[i].text, value.text) == 0)
            return true;
    vector_add(arena, &values->listed, value);
    return values->listed.count <= MOST_DIAL_VALUES || fail(error, "List at most %d values.", MOST_DIAL_VALUES);
}

/* A comma between brackets belongs to a throw. Semicolons serve for values that have commas of their own. */
static bool read_list(Arena *arena, const Dial *dial, char *text, DialValues *values, Error *error)
{
    char separator = strchr(text, ';') ? ';' : ',', *start = text;
    for (int depth = 0; *text; text++) {
        depth += (*text == '{' || *text == '(') - (*text == '}' || *text == ')');
        if (*text != separator || depth > 0)
            continue;
        *text = '\0';
        if (!add_value(arena, dial, start, values, error))
            return false;
        start = text + 1;
    }
    return add_value(arena, dial, start, values, error);
}

static bool has_choice(const Dial *dial, int number)
{
    const Field *field = dial->field;
    return field->type == FIELD_FLAG     ? number < 2
           : field->type == FIELD_CHOICE ? field->choices[number] != NULL
                                         : field->type == FIELD_REFERENCE && field_name(field, dial->settings, number);
}

bool dial_read_values(Arena *arena, const Dial *dial, const char *typed, DialValues *values, Error *error)
{
    char *text = arena_string(arena, fold(arena, typed));
    bool number = dial->field->type == FIELD_NUMBER;
    *values = (DialValues){number && !*text, dial->field->least, dial->field->most};
    for (int i = 0; !*text && i < MOST_DIAL_VALUES && has_choice(dial, i); i++)
        vector_add(arena, &values->listed, dial_value(arena, dial, i));
    if (*text && !(strstr(text, "..") ? read_range : read_list)(arena, dial, text, values, error)) {
        error_prefix(error, "%s: ", dial->path);
        return false;
    }
    return values->ranged || values->listed.count ||
           fail(error, "List the values of %s to try, with commas between. It is now %s.", dial->path, dial->present);
}
