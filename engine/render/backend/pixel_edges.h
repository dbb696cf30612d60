/* Snaps a quad's edges to pixels. Both renderers use this, so that they agree. */
#pragma once

#include "render/draw_list.h"

#include <SDL.h>

/* Far enough out for anything visible, and near enough for the software renderer's integers. */
#define EDGE_REACH 30000.0F

/* Adding and then subtracting this rounds a float to a whole number. */
#define FLOAT_ROUNDER 0x1.8p23F

/* Left, top, right and bottom, as one SIMD vector. */
typedef VECTOR_OF_4(float) Edges;
typedef VECTOR_OF_4(int32_t) EdgeMask;

static inline Edges edges_of(Edges rect) {
    return (Edges){rect[0], rect[1], rect[0], rect[1]} + (Edges){0, 0, rect[2], rect[3]};
}

static inline Edges edges_or(EdgeMask keep, Edges edges, float other) {
    return (Edges)((keep & (EdgeMask)edges) |
                   (~keep & (EdgeMask)(Edges){other, other, other, other}));
}

/* Rounds to whole pixels. The small bias makes two edges that meet at half a pixel round the same
 * way. */
static inline Edges edges_snapped(const Rect *rect, float density) {
    Edges edges;
    memcpy(&edges, rect, sizeof edges);
    edges = edges_of(edges) * density;
    edges = edges_or(edges > -EDGE_REACH, edges, -EDGE_REACH);
    edges = edges_or(edges < EDGE_REACH, edges, EDGE_REACH);
    return edges + 0x1p-8F + FLOAT_ROUNDER - FLOAT_ROUNDER;
}

static inline SDL_Rect pixels_of(const Rect *rect, int density) {
    EdgeMask at = CONVERT_VECTOR(edges_snapped(rect, (float)density), EdgeMask);
    return (SDL_Rect){at[0], at[1], at[2] - at[0], at[3] - at[1]};
}
