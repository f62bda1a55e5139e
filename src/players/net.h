/* A small neural network from the features of a position to side 0's chance of winning: one hidden layer of rectified
 * units. Only + - * and / are used, in a fixed order, so that every compiler and machine gets the same bits. */
#pragma once

#include "base/arena.h"
#include "kernel/features.h"

enum { NET_UNITS = 64 };

/* One number for each hidden unit. */
typedef struct {
    _Alignas(16) float of[NET_UNITS];
} NetRow;

typedef struct {
    int count;    /* of features */
    NetRow *rows; /* one a feature */
    NetRow bias, output;
} Net;

/* With small random weights, or with none if `seed` is 0. */
Net net_new(Arena *arena, int features, uint64_t seed);
float net_chance(const Net *net, const FeatureList *features);
/* One step of gradient descent on the log loss. Returns the chance as it was before. */
float net_train(Net *net, const FeatureList *features, float target, float rate);
