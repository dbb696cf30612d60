/* Turns a draw list into triangles, and hands them to SDL in one call for each run of quads that
 * share a texture and a blend mode. With no GPU, only the tools are drawn this way. */
#pragma once

#include "render/backend/atlas.h"

typedef struct {
    SDL_FPoint at[4]; /* clockwise from the top left */
} Corners;

typedef struct {
    SDL_Color at[4];
} CornerColors;

/* Quads that one call draws. */
typedef struct {
    size_t first; /* it ends where the next begins */
    SDL_Texture *texture;
    bool plain; /* a single clip or filled rectangle, with no triangles */
    bool additive;
    bool flashing; /* a single quad, which is drawn in two passes */
} BatchRun;

/* A zeroed Batch is empty. */
typedef struct {
    ARRAY(Corners) places, texels; /* these and `colors` are indexed by quad */
    ARRAY(CornerColors) colors;
    ARRAY(BatchRun) runs;
    ARRAY(int) indices;
    bool software;
} Batch;

/* Builds the vertices and the runs: all the work of a draw that is not SDL's. */
void batch_build(Batch *batch, Atlas *atlas, const DrawList *list);

/* Builds the batch and draws it. Returns the number of draw calls for its triangles. */
size_t batch_draw(Batch *batch, SDL_Renderer *renderer, Atlas *atlas, const DrawList *list);
void batch_free(Batch *batch);
