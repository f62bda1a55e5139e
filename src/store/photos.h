/* A game's photos. Each belongs to a step but is no part of it: it can be captioned or removed later, and undo passes
 * over it. Every one has been through image_prepare, however it came. */
#pragma once

#include "image/image.h"
#include "store/store.h"

enum { PHOTO_LONGEST_SIDE = 1600, LONGEST_CAPTION = 500 }; /* in pixels; in bytes */

typedef int64_t PhotoId;

typedef struct {
    int revision;
    int battle;          /* the `first` revision of the campaign's battle that it shows, or 0 */
    const char *caption; /* one printable line, which may be empty */
    Image image;
} Photo;

/* Goes between store_begin and store_end. */
bool photos_add(Store *store, GameId game, const Photo *photo, PhotoId *id, Error *error);
/* For a branch: gives `copy` those up to `revision`. The two games share the pictures, and not the captions. */
bool photos_copy(Store *store, GameId game, int revision, GameId copy, Error *error);
/* Those of steps `first` to `last`, by step and then as they were added. Each is {photo, revision, battle, caption,
 * width, height}, where `photo` is its PhotoId. */
json_t *photos_list(Store *store, GameId game, int first, int last, Error *error);
/* The same, with the `bytes` of each one's JPEG. */
json_t *photos_list_with_sizes(Store *store, GameId game, int first, int last, Error *error);

/* Each of these fails with ERROR_INPUT if the game has no such photo. */
json_t *photos_find(Store *store, GameId game, PhotoId id, Error *error);
bool photos_jpeg(Store *store, GameId game, PhotoId id, Arena *arena, Bytes *jpeg, Error *error);
bool photos_set_caption(Store *store, GameId game, PhotoId id, const char *caption, Error *error);
bool photos_remove(Store *store, GameId game, PhotoId id, Error *error);
