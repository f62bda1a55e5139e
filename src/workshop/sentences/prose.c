/* Joining the words and boxes of a sentence, with its capitals and stops. */
#include "workshop/sentences/walk.h"

Prose prose_new(Arena *arena)
{
    return (Prose){json_array(), text_new(arena)};
}

static void flush(Prose *prose)
{
    if (prose->words.length > 0)
        json_array_append_new(prose->runs, json_string(prose->words.data));
    text_cut(&prose->words, 0);
}

static void add_words(Prose *prose, const char *words)
{
    words += prose->begun ? 0 : strspn(words, ",;: ");
    if (!*words)
        return;
    text_add(&prose->words, prose->begun ? words : text_capitalised(prose->words.arena, words));
    prose->begun = true;
    prose->closed = false;
}

static void add_box(Prose *prose, json_t *box)
{
    const char *words = json_string_value(json_object_get(box, "words"));
    const char *kind = json_string_value(json_object_get(box, "kind"));
    if (!words || !kind)
        return;
    bool stopped = *words && strchr(".!?", words[strlen(words) - 1]);
    if (!prose->begun && name_find(NAMES("name", "text", "tick"), kind) < 0)
        json_object_set_new(box, "words", json_string(text_capitalised(prose->words.arena, words)));
    flush(prose);
    json_array_append(prose->runs, box);
    prose->begun = true;
    prose->closed = stopped || strcmp(kind, "tick") == 0;
}

static void add_runs(Prose *prose, json_t *runs)
{
    size_t index;
    json_t *run;
    add_box(prose, runs);
    json_array_foreach (runs, index, run) {
        if (json_is_string(run))
            add_words(prose, json_string_value(run));
        else
            add_box(prose, run);
    }
}

static void stop_sentence(Prose *prose, const char *stop)
{
    Text *words = &prose->words;
    if (words->length > 0 && strchr(",:", words->data[words->length - 1]))
        text_cut(words, words->length - 1);
    text_add(words, prose->begun && !prose->closed ? stop : "");
    prose->begun = false;
}

void prose_add(Prose *prose, const char *words, const char *label, json_t *box, json_t *verb)
{
    while (*words) {
        size_t length = strcspn(words, "%&$\n");
        add_words(prose, arena_copy(prose->words.arena, words, length));
        words += length;
        if (*words == '\n' && prose->begun) {
            stop_sentence(prose, ".");
            text_add(&prose->words, "\n");
        } else if (*words == '$') {
            add_words(prose, label);
        } else if (*words == '%' || *words == '&') {
            add_runs(prose, *words == '%' ? box : verb);
        }
        words += *words != '\0';
    }
    json_decref(box);
    json_decref(verb);
}

json_t *prose_end(Prose *prose, const char *stop)
{
    stop_sentence(prose, stop);
    flush(prose);
    return prose->runs;
}

const char *prose_filled(Arena *arena, const char *pattern, char sign, const char *name)
{
    Text text = text_new(arena);
    for (; *pattern; pattern++) {
        if (*pattern == sign)
            text_add(&text, name);
        else
            text_add_bytes(&text, pattern, 1);
    }
    return text.data;
}

const char *prose_for(const Walk *walk, const char *words)
{
    static const char target[] = "the target";
    const char *called = walk->situation.target_called, *at = called ? strstr(words, target) : NULL;
    return at ? arena_format(walk->arena, "%.*s%s%s", (int)(at - words), words, called,
                             prose_for(walk, at + strlen(target)))
              : words;
}
