/* Lines from standard input: with editing and history at a terminal, and plainly from anything else. */
#pragma once

#include "base/arena.h"

#include <histedit.h>

typedef struct {
    EditLine *editor; /* null unless a person is at a terminal */
    History *history;
} Keyboard;

Keyboard keyboard_open(bool may_edit);
void keyboard_close(Keyboard *keyboard);
/* From now on, Ctrl-C prints this line before it ends the program. */
void keyboard_on_interrupt(const char *words);
/* The next line without its ending, or null when there are no more. A very long one is cut short. */
const char *keyboard_read(Keyboard *keyboard, Arena *arena);
