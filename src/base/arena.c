#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 16 * 1024, FIRST_CAPACITY = 4 };

struct ArenaBlock {
    ArenaBlock *older;
    Arena annex;
    void (*release)(const void *thing);
    const void *thing;
    size_t used, size;
    max_align_t data[];
};

void *arena_alloc(Arena *arena, size_t size)
{
    size = (size + _Alignof(max_align_t) - 1) / _Alignof(max_align_t) * _Alignof(max_align_t);
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < size) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = calloc(1, sizeof *block + room);
        if (!block)
            abort();
        block->older = arena->newest;
        block->size = room;
        arena->newest = block;
    }
    void *memory = (char *)block->data + block->used;
    block->used += size;
    return memory;
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = arena_alloc(arena, size + 1);
    if (size > 0)
        memcpy(copy, data, size);
    return copy;
}

char *arena_string(Arena *arena, const char *text)
{
    return arena_copy(arena, text, strlen(text));
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char brief[BRIEF_TEXT];
    size_t size = (size_t)greater(vsnprintf(brief, sizeof brief, format, arguments), 0) + 1;
    va_end(arguments);
    if (size <= sizeof brief)
        return arena_copy(arena, brief, size - 1);
    char *text = arena_alloc(arena, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_adopt(Arena *arena, Arena *other)
{
    ArenaBlock **end = &other->newest;
    while (*end)
        end = &(*end)->older;
    *end = arena->newest;
    arena->newest = other->newest;
    other->newest = NULL;
}

Arena *arena_annex(Arena *arena)
{
    ArenaBlock *block = calloc(1, sizeof *block);
    if (!block)
        abort();
    arena_adopt(arena, &(Arena){block});
    return &block->annex;
}

void arena_on_free(Arena *arena, void (*release)(const void *thing), const void *thing)
{
    arena_annex(arena);
    arena->newest->release = release;
    arena->newest->thing = thing;
}

size_t arena_size(const Arena *arena)
{
    size_t size = 0;
    for (const ArenaBlock *block = arena->newest; block; block = block->older)
        size += block->size;
    return size;
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        arena_free(&arena->newest->annex);
        if (arena->newest->release)
            arena->newest->release(arena->newest->thing);
        free(arena->newest);
        arena->newest = older;
    }
}

void *arena_grow(Arena *arena, void *items, int count, size_t item_size)
{
    /* The capacity is not stored: it is the next power of two. */
    bool full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    if (items && !full)
        return items;
    void *moved = arena_alloc(arena, (size_t)greater(2 * count, FIRST_CAPACITY) * item_size);
    if (items)
        memcpy(moved, items, (size_t)count * item_size);
    return moved;
}
