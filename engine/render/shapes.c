/* A scanline rasteriser. Each part of a shape adds the places where its edges cross each row of
 * pixels. Sorted, those give the runs of pixels where the winding number is not zero. */
#include "render/shapes.h"

#include <math.h>

/* In pixels. Far beyond any screen, and small enough that no product overflows. */
#define SHAPE_REACH 1e12

typedef struct {
    int32_t row, column; /* the first pixel to the right of the edge */
    int32_t winding;
} Crossing;

typedef struct {
    Box clip; /* the pixels that are on the screen */
    ARRAY(Crossing) crossings;
} Raster;

/* The first pixel whose centre is past a position. */
static int32_t pixel_after(const Raster *raster, Axis axis, double at) {
    return cell_floor(clamp(at + 0.5, raster->clip.low.on[axis], raster->clip.high.on[axis]));
}

static void add_crossing(Raster *raster, int32_t row, double x, int winding) {
    array_push(&raster->crossings, (Crossing){row, pixel_after(raster, AXIS_X, x), winding});
}

static void add_edge(Raster *raster, Vec2 from, Vec2 to) {
    int32_t end = pixel_after(raster, AXIS_Y, max_double(from.y, to.y));
    for (int32_t row = pixel_after(raster, AXIS_Y, min_double(from.y, to.y)); row < end; row++)
        add_crossing(raster, row, from.x + (to.x - from.x) * (row + 0.5 - from.y) / (to.y - from.y),
                     to.y > from.y ? 1 : -1);
}

static void add_polygon(Raster *raster, const Vec2 *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        add_edge(raster, points[i], points[(i + 1) % count]);
}

static void add_disc(Raster *raster, Vec2 centre, double radius, int winding) {
    int32_t end = pixel_after(raster, AXIS_Y, centre.y + radius);
    for (int32_t row = pixel_after(raster, AXIS_Y, centre.y - radius); row < end; row++) {
        double dy = row + 0.5 - centre.y, half = sqrt(max_double(radius * radius - dy * dy, 0));
        add_crossing(raster, row, centre.x - half, winding);
        add_crossing(raster, row, centre.x + half, -winding);
    }
}

/* One pixel for each step along the longer axis. */
static void add_thin_segment(Raster *raster, Vec2 from, Vec2 to) {
    Vec2 a = vec2(floor(from.x), floor(from.y)), b = vec2(floor(to.x), floor(to.y));
    Axis along = fabs(b.x - a.x) >= fabs(b.y - a.y) ? AXIS_X : AXIS_Y, across = axis_across(along);
    if (a.on[along] > b.on[along]) {
        Vec2 swapped = a;
        a = b;
        b = swapped;
    }
    double length = max_double(b.on[along] - a.on[along], 1);
    int32_t end = pixel_after(raster, along, b.on[along] + 1);
    for (int32_t step = pixel_after(raster, along, a.on[along]); step < end; step++) {
        Vec2 at;
        at.on[along] = step;
        at.on[across] = floor(a.on[across] + 0.5 +
                              (b.on[across] - a.on[across]) * (step - a.on[along]) / length);
        if (at.y >= raster->clip.low.y && at.y < raster->clip.high.y) {
            add_crossing(raster, (int32_t)at.y, at.x, 1);
            add_crossing(raster, (int32_t)at.y, at.x + 1, -1);
        }
    }
}

/* The corners go round the way that winds as a disc does, so that the two never cancel. */
static void add_thick_segment(Raster *raster, Vec2 from, Vec2 to, double width) {
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length == 0)
        return;
    Vec2 side = vec2((from.y - to.y) / length * width / 2, (to.x - from.x) / length * width / 2);
    const Vec2 corners[] = {vec2(from.x + side.x, from.y + side.y),
                            vec2(to.x + side.x, to.y + side.y), vec2(to.x - side.x, to.y - side.y),
                            vec2(from.x - side.x, from.y - side.y)};
    add_polygon(raster, corners, COUNT(corners));
}

/* Its ends are square, and its joints round. */
static void add_stroke(Raster *raster, const Vec2 *points, size_t count, bool closed,
                       double width) {
    for (size_t i = 0; i + !closed < count; i++) {
        Vec2 from = points[i], to = points[(i + 1) % count];
        if (width <= 1) {
            add_thin_segment(raster, from, to);
            continue;
        }
        add_thick_segment(raster, from, to, width);
        if (closed || i > 0)
            add_disc(raster, from, width / 2, 1);
    }
}

/* Where one run ends and another starts, the start comes first, so that they join. */
static int compare_crossings(const void *first, const void *second) {
    const Crossing *a = first, *b = second;
    return a->row != b->row         ? COMPARE(a->row, b->row)
           : a->column != b->column ? COMPARE(a->column, b->column)
                                    : COMPARE(b->winding, a->winding);
}

/* A run that is just under one like it makes that one's quad taller. */
static void draw_runs(DrawList *list, const Raster *raster, PixelGrid grid, Quad quad) {
    int32_t winding = 0, start = 0;
    struct {
        int32_t left, right, top, bottom;
    } block = {0};
    size_t block_end = 0; /* the list's length with the block's quad in it */
    array_each (crossing, &raster->crossings) {
        start = winding ? start : crossing->column;
        winding += crossing->winding;
        if (winding || crossing->column == start)
            continue;
        bool extends = block_end && block.left == start && block.right == crossing->column &&
                       block.bottom == crossing->row;
        list->quads.count -= extends;
        block.left = start;
        block.right = crossing->column;
        block.top = extends ? block.top : crossing->row;
        block.bottom = crossing->row + 1;
        quad.rect = rect_of(
            grid.origin.x + block.left * grid.pixel, grid.origin.y + block.top * grid.pixel,
            (block.right - block.left) * grid.pixel, (block.bottom - block.top) * grid.pixel);
        size_t before = list->quads.count;
        draw_quad(list, quad);
        block_end = list->quads.count > before ? list->quads.count : 0;
    }
}

/* Moves the origin by whole pixels to the screen's corner, so that pixels have small numbers. */
static PixelGrid near_screen(PixelGrid grid) {
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double pixels = ceil(clamp(grid.origin.on[axis] / grid.pixel, -SHAPE_REACH, SHAPE_REACH));
        grid.origin.on[axis] -= pixels * grid.pixel;
        grid.zero.on[axis] -= pixels / grid.scale.on[axis];
    }
    return grid;
}

void draw_shape(DrawList *list, PixelGrid grid, const Primitive *shape) {
    if (!shape->count)
        return;
    grid = near_screen(grid);
    Vec2 *points = memory_zeroed(shape->count, sizeof *points);
    for (size_t i = 0; i < shape->count; i++)
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
            points[i].on[axis] =
                clamp((shape->points[i].on[axis] - grid.zero.on[axis]) * grid.scale.on[axis],
                      -SHAPE_REACH, SHAPE_REACH);
    Raster raster = {.clip.high = vec2(ceil(list->screen.width / grid.pixel) + 1,
                                       ceil(list->screen.height / grid.pixel) + 1)};
    double radius = min_double(shape->radius * grid.scale.x, SHAPE_REACH);
    if (shape->kind == SHAPE_CIRCLE) {
        add_disc(&raster, *points, radius, 1);
        if (!shape->filled)
            add_disc(&raster, *points, radius - shape->width, -1);
    } else if (shape->kind == SHAPE_POLYGON && shape->filled) {
        add_polygon(&raster, points, shape->count);
    } else {
        add_stroke(&raster, points, shape->count, shape->kind == SHAPE_POLYGON, shape->width);
    }
    array_sort(&raster.crossings, compare_crossings);
    draw_runs(list, &raster, grid,
              (Quad){.color = shape->color, .source = SOURCE_COLOR, .additive = shape->additive});
    array_free(&raster.crossings);
    free(points);
}
