#include "cli/keyboard.h"

#include "base/text.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { REMEMBERED_LINES = 200, LONGEST_KEPT = 1 << 16 };

/* The control character that stands for a zero byte, which would hide the rest of its line. */
enum { SUBSTITUTE = 0x1A };

static char parting_words[128];
static size_t parting_length;

static void part(int signal_number)
{
    ssize_t written = write(STDOUT_FILENO, parting_words, parting_length);
    (void)written;
    raise(signal_number);
}

void keyboard_on_interrupt(const char *words)
{
    snprintf(parting_words, sizeof parting_words, "\n%s\n", words);
    parting_length = strlen(parting_words);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = part, .sa_flags = (int)SA_RESETHAND}, NULL);
}

static const char *prompt(EditLine *editor)
{
    (void)editor;
    return "> ";
}

Keyboard keyboard_open(bool may_edit)
{
    if (!may_edit || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return (Keyboard){0};
    Keyboard keyboard = {el_init("sandtable", stdin, stdout, stderr), history_init()};
    HistEvent event;
    history(keyboard.history, &event, H_SETSIZE, REMEMBERED_LINES);
    history(keyboard.history, &event, H_SETUNIQUE, 1);
    el_set(keyboard.editor, EL_EDITOR, "emacs");
    el_set(keyboard.editor, EL_SIGNAL, 1);
    el_set(keyboard.editor, EL_PROMPT, prompt);
    el_set(keyboard.editor, EL_HIST, history, keyboard.history);
    return keyboard;
}

void keyboard_close(Keyboard *keyboard)
{
    if (!keyboard->editor)
        return;
    el_end(keyboard->editor);
    history_end(keyboard->history);
}

static const char *read_edited(Keyboard *keyboard, Arena *arena)
{
    int count;
    const char *typed = el_gets(keyboard->editor, &count);
    if (!typed)
        return NULL;
    const char *line = arena_copy(arena, typed, strcspn(typed, "\r\n"));
    HistEvent event;
    if (*line)
        history(keyboard->history, &event, H_ENTER, line);
    return line;
}

static const char *read_plain(Arena *arena)
{
    Text line = text_new(arena);
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (line.length < LONGEST_KEPT)
            text_add_bytes(&line, &(char){byte ? (char)byte : SUBSTITUTE}, 1);
    if (byte == EOF && line.length == 0)
        return NULL;
    if (line.length > 0 && line.data[line.length - 1] == '\r')
        text_cut(&line, line.length - 1);
    /* A file of orders saved in Notepad begins with a byte-order mark. */
    return text_unmarked(line.data);
}

const char *keyboard_read(Keyboard *keyboard, Arena *arena)
{
    return keyboard->editor ? read_edited(keyboard, arena) : read_plain(arena);
}
