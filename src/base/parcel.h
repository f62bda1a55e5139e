/* Bytes on their way to another copy of this same program, which reads them in the order that they were put. */
#pragma once

#include "base/text.h"

typedef struct {
    Text bytes;
    size_t taken;
} Parcel;

Parcel parcel_new(Arena *arena);
/* To be read where it lies. */
Parcel parcel_of(const char *bytes, size_t size);

void parcel_put(Parcel *parcel, const void *bytes, size_t size);
void parcel_put_text(Parcel *parcel, const char *text);
/* Only what was put may be taken. */
void parcel_take(Parcel *parcel, void *bytes, size_t size);
/* It lasts as long as the parcel. */
const char *parcel_take_text(Parcel *parcel);

static inline bool parcel_has_more(const Parcel *parcel)
{
    return parcel->taken < parcel->bytes.length;
}
