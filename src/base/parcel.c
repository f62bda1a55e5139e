#include "base/parcel.h"

#include <assert.h>
#include <string.h>

Parcel parcel_new(Arena *arena)
{
    return (Parcel){text_new(arena)};
}

Parcel parcel_of(const char *bytes, size_t size)
{
    return (Parcel){{.data = (char *)bytes, .length = size}};
}

void parcel_put(Parcel *parcel, const void *bytes, size_t size)
{
    text_add_bytes(&parcel->bytes, bytes, size);
}

void parcel_put_text(Parcel *parcel, const char *text)
{
    parcel_put(parcel, text, strlen(text) + 1);
}

void parcel_take(Parcel *parcel, void *bytes, size_t size)
{
    assert(size <= parcel->bytes.length - parcel->taken);
    memcpy(bytes, parcel->bytes.data + parcel->taken, size);
    parcel->taken += size;
}

const char *parcel_take_text(Parcel *parcel)
{
    const char *text = parcel->bytes.data + parcel->taken;
    parcel->taken += strlen(text) + 1;
    return text;
}
