/* The one thing that is wanted from a camera's notes: which way up it was held. */
#include "image/raster.h"

enum { ORIENTATION_TAG = 0x0112, ENTRY_SIZE = 12, VALUE_OFFSET = 8 };

/* In the byte order that the first byte names. 0 if it lies outside. */
static uint32_t number_at(Bytes tiff, uint64_t offset, size_t size)
{
    uint32_t number = 0;
    for (size_t i = 0; offset + size <= tiff.size && i < size; i++)
        number = number << 8 | tiff.at[offset + (tiff.at[0] == 'M' ? i : size - 1 - i)];
    return number;
}

Orientation exif_orientation(Bytes tiff)
{
    uint64_t directory = number_at(tiff, 4, 4), entries = number_at(tiff, directory, 2);
    for (uint64_t i = 0; i < entries; i++) {
        uint64_t entry = directory + 2 + i * ENTRY_SIZE;
        uint32_t value = number_at(tiff, entry + VALUE_OFFSET, 2);
        if (number_at(tiff, entry, 2) == ORIENTATION_TAG && value >= ORIENTATION_UPRIGHT && value <= ORIENTATION_LAST)
            return value;
    }
    return ORIENTATION_UPRIGHT;
}
