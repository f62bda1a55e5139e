/* Memory that is handed out piece by piece and freed all at once.
 * Input is capped before it is stored, so running out of memory is not an error to recover from: it aborts. */
#pragma once

#include "base/basics.h"

/* Text shorter than this is formatted once, on the stack. Anything longer is measured first. */
enum { BRIEF_TEXT = 512 };

typedef struct ArenaBlock ArenaBlock;

/* Starts as {0}. */
typedef struct {
    ArenaBlock *newest;
} Arena;

/* Zeroed, aligned for any type, never null. */
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));
/* A copy of `size` bytes, followed by a zero byte. */
void *arena_copy(Arena *arena, const void *data, size_t size) __attribute__((returns_nonnull));
char *arena_string(Arena *arena, const char *text) __attribute__((returns_nonnull));
PRINTF_LIKE(2) char *arena_format(Arena *arena, const char *format, ...);
/* Takes over all that `other` has handed out, and leaves it empty. */
void arena_adopt(Arena *arena, Arena *other);
/* Another arena, which is freed with this one. It can go on growing after this one has been shared or taken over. */
Arena *arena_annex(Arena *arena);
/* Has `release` called with `thing` when the arena is freed. */
void arena_on_free(Arena *arena, void (*release)(const void *thing), const void *thing);
/* The bytes that it holds, not counting any annex. */
size_t arena_size(const Arena *arena);
/* Frees everything, and leaves the arena ready for use again. */
void arena_free(Arena *arena);

/* A list that grows in an arena. Starts as {0}. */
#define VECTOR(Type) \
    struct { \
        int count; \
        Type *at; /* NOLINT(bugprone-macro-parentheses): a type */ \
    }

/* Points at each item of a VECTOR or a LIST in turn. An empty vector's items are null, to which not even 0 may be
 * added. */
#define EACH(Type, item, list) \
    for (Type *item = (list).at; /* NOLINT(bugprone-macro-parentheses): a declaration */ \
         (list).count > 0 && (item) < (list).at + (list).count; (item)++)

#define VECTOR_ITEM_SIZE(vector) sizeof((vector)->at[0]) /* NOLINT(bugprone-sizeof-expression): it may be a pointer */

/* Appends an item. The items may move. */
#define vector_add(arena, vector, ...) \
    ((vector)->at = arena_grow(arena, (vector)->at, (vector)->count, VECTOR_ITEM_SIZE(vector)), \
     (vector)->at[(vector)->count] = (__VA_ARGS__), (void)(vector)->count++)

/* For vector_add: the items, moved if need be so that there is room for one more. */
void *arena_grow(Arena *arena, void *items, int count, size_t item_size) __attribute__((returns_nonnull));
