/* Sharing work among threads. */
#pragma once

enum { MOST_THREADS = 256 };

/* The cores that this process may use. */
int threads_cores(void);
/* Calls `work` on up to `threads` threads at once, and waits for them all. The caller is member 0. If the system has no
 * more threads to give, some members never start: so let each take work from a common pile until it is gone. */
void threads_run(int threads, void (*work)(void *context, int member), void *context);
/* Lowers the priority of the calling thread, and of those that it goes on to start, for good. */
void threads_give_way(void);
/* Since some fixed moment. */
double clock_seconds(void);
