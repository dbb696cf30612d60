/* Lines, circles and polygons. They are rasterised here into runs of whole pixels, each a plain
 * quad, so they match the art and every renderer draws them alike. No pixel is drawn twice, so a
 * translucent shape is even. */
#pragma once

#include "render/draw_list.h"

enum { SHAPE_POINT_LIMIT = 4096 };

typedef enum { SHAPE_CIRCLE, SHAPE_LINE, SHAPE_POLYGON } ShapeKind;

typedef struct {
    ShapeKind kind;
    const Vec2 *points; /* a circle has one: its centre */
    size_t count;
    double radius;
    double width; /* of a line or an outline, in pixels */
    bool filled, additive;
    Color color;
} Primitive;

/* Where a shape's coordinates, and its pixels, lie on the screen. */
typedef struct {
    Vec2 origin;  /* in screen units; a corner of a pixel */
    double pixel; /* the side of a pixel, in screen units */
    Vec2 zero;    /* the shape's coordinates of `origin` */
    Vec2 scale;   /* pixels for each unit of those coordinates */
} PixelGrid;

#define SCREEN_GRID ((PixelGrid){.pixel = 1, .scale = {{1, 1}}})

/* A pixel is covered if its centre is. A polygon may be concave or cross itself, and is filled by
 * the non-zero winding rule. A line of width 1 joins the pixels that hold its points. */
void draw_shape(DrawList *list, PixelGrid grid, const Primitive *shape);
