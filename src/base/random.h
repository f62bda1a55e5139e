/* Seeded random numbers (SplitMix64): one word of state, the same on every machine. */
#pragma once

#include "base/basics.h"

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t z = (random->state += 0x9e3779b97f4a7c15U);
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
    z = (z ^ z >> 27) * 0x94d049bb133111ebU;
    return z ^ z >> 31;
}

/* The number that random_next will give. */
static inline uint64_t random_peek(Random random)
{
    return random_next(&random);
}

/* random_below, given the number that has just been taken from the stream. */
static inline int random_scaled(uint64_t taken, Random *random, int bound)
{
    uint32_t range = (uint32_t)bound;
    uint64_t product = (taken >> 32) * range;
    if (__builtin_expect((uint32_t)product < range, 0)) {
        uint32_t uneven = -range % range;
        while ((uint32_t)product < uneven)
            product = (random_next(random) >> 32) * range;
    }
    return (int)(product >> 32);
}

/* From 0 to bound - 1, without bias (Lemire's method). */
static inline int random_below(Random *random, int bound)
{
    return random_scaled(random_next(random), random, bound);
}

/* Stream `number` of a seed. Streams of one seed, or of neighbouring seeds, are unrelated. */
static inline Random random_stream(uint64_t seed, uint64_t number)
{
    Random mixer = {seed};
    mixer.state = random_next(&mixer) + number;
    return (Random){random_next(&mixer)};
}
