/* Easing curves, which take a fraction of a tween's time to a fraction of its way. */
#pragma once

/* "linear", and then "_in", "_out" and "_in_out" of each curve. It ends with NULL. */
extern const char *const EASING_NAMES[];

/* `easing` is an index into EASING_NAMES. Each gives exactly 0 for 0, and 1 for 1. */
double ease(int easing, double fraction);
