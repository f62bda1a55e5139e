#include "report/blocks.h"

#include "players/trial_dice.h"

#include <inttypes.h>
#include <string.h>

const PassageNames passage_names[] = {[ACCOUNT_STORY] = {"turns", "passage"}, [ACCOUNT_TURNS] = {"log-turns", "log"}};

Block *blocks_add(Blocks *blocks, BlockKind kind, const char *name, int revision, const char *text)
{
    Arena *arena = blocks->arena;
    vector_add(arena, blocks,
               (Block){kind, arena_format(arena, "%s-%d", name, revision), arena_string(arena, text), revision});
    return &blocks->at[blocks->count - 1];
}

void blocks_heading(Blocks *blocks, int level, const char *name, int revision, const char *text)
{
    blocks_add(blocks, BLOCK_HEADING, name, revision, text)->level = level;
}

void blocks_add_all(Blocks *to, const Blocks *from)
{
    EACH (const Block, block, *from)
        vector_add(to->arena, to, *block);
}

const char *block_stamp(Arena *arena, const Block *block)
{
    uint64_t digest = 0;
    for (const char *at = block->original ? block->original : block->text; *at; at++)
        digest = digest_with(digest, (unsigned char)*at);
    return arena_format(arena, "%08" PRIx32, (uint32_t)digest);
}

Strings block_lines(Arena *arena, const Block *block)
{
    Strings lines = {0};
    for (const char *at = block->text; *(at += strspn(at, "\n")); at += strcspn(at, "\n"))
        vector_add(arena, &lines, (const char *)arena_copy(arena, at, strcspn(at, "\n")));
    return lines;
}

const char *block_caption(Arena *arena, const Block *block)
{
    return arena_format(arena, "Picture %d.%s%s", block->number, *block->text ? " " : "", block->text);
}
