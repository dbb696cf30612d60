#include "base/maths.h"

#include <math.h>
#include <stdbool.h>

/* A number held as the unevaluated sum of two doubles: about 106 bits. */
typedef struct {
    double high, low;
} Wide;

static const Wide LN2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
static const Wide HALF_PI = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

static Wide wide(double x) {
    return (Wide){x, 0};
}

static Wide exact_sum(double a, double b) {
    double sum = a + b, part = sum - a;
    return (Wide){sum, (a - (sum - part)) + (b - part)};
}

static Wide halves(double x) {
    double scaled = x * (0x1p27 + 1), high = scaled - (scaled - x);
    return (Wide){high, x - high};
}

static Wide exact_product(double a, double b) {
    Wide p = halves(a), q = halves(b);
    double product = a * b;
    return (Wide){product,
                  ((p.high * q.high - product) + p.high * q.low + p.low * q.high) + p.low * q.low};
}

static Wide add(Wide a, Wide b) {
    Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

static Wide multiply(Wide a, Wide b) {
    Wide product = exact_product(a.high, b.high);
    return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static Wide divide(Wide a, Wide b) {
    double first = a.high / b.high;
    Wide rest = add(a, multiply(b, wide(-first)));
    return exact_sum(first, rest.high / b.high);
}

/* For a finite x above 0. With s = (m - 1) / (m + 1), log m = 2 (s + s^3/3 + s^5/5 + ...). */
static Wide wide_log(double x) {
    int exponent;
    double m = frexp(x, &exponent);
    if (m < 0.7071067811865476) {
        m *= 2;
        exponent--;
    }
    Wide s = divide(wide(m - 1), exact_sum(m, 1)), square = multiply(s, s);
    double tail = 0;
    for (int n = 29; n >= 7; n -= 2)
        tail = tail * square.high + 2.0 / n;
    Wide sum = wide(tail);
    for (int n = 5; n >= 1; n -= 2)
        sum = add(multiply(sum, square), divide(wide(2), wide(n)));
    return add(multiply(sum, s), multiply(LN2, wide(exponent)));
}

static double wide_exp(Wide x) {
    if (fabs(x.high) > 750)
        return x.high > 0 ? HUGE_VAL : 0;
    double twos = floor(x.high / LN2.high + 0.5);
    Wide r = add(x, multiply(LN2, wide(-twos)));
    double tail = 1;
    for (int n = 18; n >= 6; n--)
        tail = 1 + tail * r.high / n;
    Wide sum = wide(tail);
    for (int n = 5; n >= 1; n--)
        sum = add(wide(1), divide(multiply(sum, r), wide(n)));
    return ldexp(sum.high, (int)twos);
}

double maths_exp(double x) {
    return isnan(x) ? x : wide_exp(wide(x));
}

static bool has_logarithm(double x) {
    return x > 0 && isfinite(x);
}

double maths_log(double x) {
    if (has_logarithm(x))
        return wide_log(x).high;
    return x == 0 ? -HUGE_VAL : x > 0 ? x : NAN;
}

double maths_log_base(double x, double base) {
    if (has_logarithm(x) && has_logarithm(base) && base != 1)
        return divide(wide_log(x), wide_log(base)).high;
    return maths_log(x) / maths_log(base);
}

double maths_pow(double x, double y) {
    if (y == 0 || x == 1)
        return 1;
    if (isnan(x) || isnan(y) || (x < 0 && isfinite(x) && y != floor(y)))
        return NAN;
    double sign = signbit(x) && fabs(fmod(y, 2)) == 1 ? -1 : 1, size = fabs(x);
    if (size == 1)
        return sign;
    if (!has_logarithm(size) || fabs(y) > 0x1p70)
        return sign * ((size > 1) == (y > 0) ? HUGE_VAL : 0);
    return sign * wide_exp(multiply(wide_log(size), wide(y)));
}

/* The sine of x plus some quarter turns. */
static double sine(double x, int quarters) {
    if (!isfinite(x))
        return NAN;
    if (fabs(x) > 0x1p50) /* neighbouring doubles are far apart in angle by now */
        x = fmod(x, 2 * MATHS_PI);
    double turns = floor(x / HALF_PI.high + 0.5);
    Wide r =
        add(add(wide(x), exact_product(-turns, HALF_PI.high)), exact_product(-turns, HALF_PI.low));
    int quadrant = (int)(((long long)turns + quarters) & 3);
    bool cosine = quadrant & 1;
    double square = r.high * r.high, series = 1;
    for (int n = cosine ? 20 : 21; n > 3; n -= 2)
        series = 1 - series * square / (n * (n - 1));
    double result = cosine ? 1 - (series * square / 2 + r.high * r.low)
                           : r.high + (r.low - r.high * series * square / 6);
    return quadrant & 2 ? -result : result;
}

double maths_sin(double x) {
    return x == 0 ? x : sine(x, 0); /* a zero keeps its sign */
}

double maths_cos(double x) {
    return sine(x, 1);
}

double maths_tan(double x) {
    return maths_sin(x) / maths_cos(x);
}

/* For t from 0 to 1. */
static Wide arctangent(double t) {
    Wide start = wide(0), u = wide(t);
    if (t > 0.4142135623730950) {
        start = multiply(HALF_PI, wide(0.5));
        u = divide(exact_sum(t, -1), exact_sum(t, 1));
    }
    double square = u.high * u.high, series = 0;
    for (int n = 45; n >= 3; n -= 2)
        series = square * (1.0 / n - series);
    return add(start, add(u, wide(-u.high * series)));
}

static Wide subtract(Wide a, Wide b) {
    return add(a, (Wide){-b.high, -b.low});
}

double maths_atan2(double y, double x) {
    if (isnan(x) || isnan(y))
        return NAN;
    double across = fabs(x), up = fabs(y);
    Wide angle = up == 0        ? wide(0)
                 : up == across ? arctangent(1)
                 : up < across  ? arctangent(up / across)
                                : subtract(HALF_PI, arctangent(across / up));
    if (signbit(x))
        angle = subtract(multiply(HALF_PI, wide(2)), angle);
    return copysign(angle.high, y);
}

double maths_asin(double x) {
    return maths_atan2(x, sqrt((1 - x) * (1 + x)));
}

double maths_acos(double x) {
    return maths_atan2(sqrt((1 - x) * (1 + x)), x);
}
