/* Turns a draw list into triangles, and hands them to SDL in one call for each run of quads that
 * share a texture. The GPU and the software renderer take the same triangles. */
#pragma once

#include "render/atlas.h"

/* All zeroes is an empty one. */
typedef struct {
    ARRAY(SDL_Vertex) vertices;
    ARRAY(int) indices;
    bool software;
} Batch;

/* Returns the number of calls that it took. */
size_t batch_draw(Batch *batch, SDL_Renderer *renderer, Atlas *atlas, const DrawList *list);
void batch_free(Batch *batch);
