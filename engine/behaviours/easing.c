#include "behaviours/easing.h"

#include "base/maths.h"

#include <stddef.h>

#define THREE_WAYS(curve) curve "_in", curve "_out", curve "_in_out"

const char *const EASING_NAMES[] = {"linear",
                                    THREE_WAYS("quad"),
                                    THREE_WAYS("cubic"),
                                    THREE_WAYS("sine"),
                                    THREE_WAYS("expo"),
                                    THREE_WAYS("back"),
                                    THREE_WAYS("elastic"),
                                    THREE_WAYS("bounce"),
                                    NULL};

/* Each curve is written for easing in. */

static double quad(double t) {
    return t * t;
}

static double cubic(double t) {
    return t * t * t;
}

static double sine(double t) {
    return 1 - maths_cos(t * MATHS_PI / 2);
}

static double expo(double t) {
    return (maths_exp(7 * t) - 1) / (maths_exp(7) - 1);
}

/* It first backs away by a tenth. */
static double back(double t) {
    return t * t * (2.7 * t - 1.7);
}

static double elastic(double t) {
    return expo(t) * maths_cos((1 - t) * 6.5 * MATHS_PI);
}

/* Three hops, each half as long and a quarter as high as the next, and then half of a fourth. */
static double bounce(double t) {
    double top = 1, half_width = 4.0 / 11;
    while (t < top - half_width && half_width > 0.05) {
        top -= 1.5 * half_width;
        half_width /= 2;
    }
    return (half_width * half_width - (t - top) * (t - top)) * (11.0 / 4) * (11.0 / 4);
}

static double (*const CURVES[])(double) = {quad, cubic, sine, expo, back, elastic, bounce};

double ease(int easing, double fraction) {
    if (easing == 0 || fraction <= 0 || fraction >= 1)
        return fraction;
    double (*curve)(double) = CURVES[(easing - 1) / 3];
    switch ((easing - 1) % 3) {
    case 0:
        return curve(fraction);
    case 1:
        return 1 - curve(1 - fraction);
    default:
        return fraction < 0.5 ? curve(2 * fraction) / 2 : 1 - curve(2 - 2 * fraction) / 2;
    }
}
