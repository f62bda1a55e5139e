/* The chance of each answer to a question, worked out by counting, not by walking through faces. */
#pragma once

#include "kernel/question.h"

typedef struct {
    int answer;
    double chance;
} Chance;

typedef VECTOR(Chance) Chances;

/* Every answer that can come, in rising order. False if the throw is too large to count quickly. */
bool chances_of(Arena *arena, const Question *question, Chances *chances);
