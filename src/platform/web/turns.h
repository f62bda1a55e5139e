/* A worker has one thread of the system's, on which ours take turns. One runs until it ends or waits for a crew. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Gives every thread a turn. The worker calls it whenever it has had a message. */
void turns_run(void);
/* Whether any thread has yet to end. */
bool turns_are_left(void);
/* Ends the calling thread's turn. */
void turns_wait(void);
/* Whether the calling thread has called thread_give_way. */
bool turns_gives_way(void);

/* In crew.c. A message has come for a member of a crew. */
void crew_hear_task(const char *bytes, size_t size);
/* One has come from a member. Returns whether it was the last, so that a thread can go on. */
bool crew_hear_answer(const char *bytes, size_t size);
