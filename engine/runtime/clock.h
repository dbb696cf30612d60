#pragma once

#include <SDL.h>

/* From some moment in the past. Never for the simulation. */
static inline double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
