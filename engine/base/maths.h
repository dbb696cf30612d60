/* Transcendental functions made of + - * / alone, which IEEE 754 rounds the same everywhere. The C
 * library's give different last bits on different processors, and that would make simulations
 * diverge. */
#pragma once

#define MATHS_PI 3.14159265358979323846

double maths_sin(double x);
double maths_cos(double x);
double maths_tan(double x);
double maths_asin(double x);
double maths_acos(double x);
double maths_atan2(double y, double x);
double maths_exp(double x);
double maths_log(double x);

/* These two work in twice a double's precision, so that 10^3 is 1000 and its logarithm is 3. */
double maths_pow(double x, double y);
double maths_log_base(double x, double base);
