/* A network's weights as text. After any lines of comment, which begin with #, there is a line for `bias`, one for
 * `output`, and one for each feature, such as `road.3`. Each gives a weight for every hidden unit, in thousandths. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "players/net.h"

void weights_write(Text *text, const FeatureRun *runs, const Net *net);
/* Fails unless the text has just these features, in this order. */
bool weights_read(Arena *arena, const FeatureRun *runs, const char *text, Net *net, Error *error);
