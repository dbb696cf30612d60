/* MinGW's sqrt rounds twice, to the x87's 64 bits and then to a double, and so is one bit off for
 * about one number in 4,000. That would change the state hash wherever the compiler has not inlined
 * the call. port.cmake has the linker take this one instead. */
#include <emmintrin.h>

double sqrt(double x) {
    return _mm_cvtsd_f64(_mm_sqrt_sd(_mm_setzero_pd(), _mm_set_sd(x)));
}
