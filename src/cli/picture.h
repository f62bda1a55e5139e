/* Writing a picture where -o says, in the format that the file's name asks for. */
#pragma once

#include "cli/output.h"
#include "draw/svg/svg.h"

/* To be asked before the work of drawing. */
bool picture_check_format(const Call *call, Error *error);
bool picture_write(const Call *call, const SvgFile *svg, Error *error);
