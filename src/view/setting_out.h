/* How to lay out a position with a tape measure and no picture: at the start, or after the table has been knocked. */
#pragma once

#include "view/view.h"

/* The table and its ground, and each side's pieces with their figures, places and facings. */
Sheet setting_out_sheet(const View *view);
