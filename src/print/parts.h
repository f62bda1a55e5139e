/* The parts of a printed kit. Each adds whole pages to `picture->out`, as HTML with SVG inside it. */
#pragma once

#include "draw/html.h"
#include "draw/svg/pen.h"
#include "print/print.h"

typedef void PartWriter(const Printing *printing, Picture *picture);

PartWriter print_rules, print_map, print_counters, print_cards, print_roster, print_briefing;

/* Opens a <section> that starts a page, with its heading and a line that may be empty. */
void print_open_part(Picture *picture, const char *kind, const char *title, const char *what, const char *advice);
/* Like html_element, but with plain figures, since those of the display face read as letters. */
void print_heading(Picture *picture, const char *tag, const char *text);
/* Opens an <svg> of `size` millimetres, which shows `view`. The caller closes it. */
void print_open_svg(Picture *picture, const char *kind, Vec size, Rect view);
/* The same for a square about the origin. */
void print_open_square(Picture *picture, const char *kind, double millimetres, double units);
