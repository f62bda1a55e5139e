/* The tablet as a browser meets it: the token's link and cookie, and the routes under /api/tablet. */
#pragma once

#include "server/visit.h"

/* Whether a request is from the computer itself, or carries the token. */
bool pairing_admits(const Visit *visit);
/* For a request that has been admitted: whether it follows the QR code's link, and the answer if so. */
bool pairing_is_link(const Visit *visit);
bool pairing_welcome(const Visit *visit);

bool pairing_is_route(const Visit *visit);
Reply pairing_route(const Visit *visit);
