/* Shapes in the world: the component "shape", and what a HUD draws at one of the world's layers. */
#include "base/maths.h"
#include "render/view.h"

static const Field POINT_FIELDS[] = {
    {FIELD(Position, x, FIELD_NUMBER), .required = true, .unit = "tiles",
     .doc = "How far the point is to the right."},
    {FIELD(Position, y, FIELD_NUMBER), .required = true, .unit = "tiles",
     .doc = "How far up the point is."},
};

static const Schema POINT = {SCHEMA(Position, POINT_FIELDS)};

static const Field FIELDS[] = {
    {FIELD(Shape, kind, FIELD_ENUM),
     .values = (const char *const[]){"circle", "line", "polygon", NULL},
     .doc =
         "What to draw. A line goes through all the points, and a polygon returns to the first."},
    {FIELD(Shape, radius, FIELD_NUMBER), .initial = NUMBER(0.5), AT_LEAST(0), .unit = "tiles",
     .doc = "A circle's radius."},
    {FIELD(Shape, points, FIELD_TABLE),
     .element = &(const Field){.type = FIELD_RECORD, .schema = &POINT},
     .doc = "The points of a line or a polygon."},
    {FIELD(Shape, color, FIELD_COLOR), .doc = "The shape's colour."},
    {FIELD(Shape, filled, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "False draws only the outline of a circle or a polygon."},
    {FIELD(Shape, width, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(1, 1000), .unit = "pixels",
     .doc = "The width of a line or an outline."},
    {FIELD(Shape, additive, FIELD_BOOLEAN),
     .doc = "Whether the shape adds its light to what is behind it, instead of covering that."},
    {FIELD(Shape, angle, FIELD_NUMBER), .unit = "radians",
     .doc = "The rotation of the points, anticlockwise about the origin."},
    {FIELD(Shape, layer, FIELD_INTEGER), BETWEEN(LOWEST_LAYER, HIGHEST_LAYER),
     .doc = "The drawing layer, like a sprite's `layer`."},
    {FIELD(Shape, visible, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "False hides the shape."},
};

static const ComponentSpec SHAPE = {
    "shape", "Shows a circle, a line or a polygon. Its origin is the middle of the entity's box.",
    .schema = {SCHEMA(Shape, FIELDS)}};

void shape_register(Registry *registry) {
    component_define(registry, &SHAPE);
}

/* A shape's pixels are those of the art, unless the view is zoomed out so far that those are
 * smaller than the screen's. `zero` is the shape's own coordinates for the point `at` of the world.
 */
static void draw_in_world(const View *view, DrawList *list, Vec2 at, Vec2 zero, Primitive shape) {
    double zoom = view->units / TILE_PIXELS, pixel = max_double(zoom, 1);
    PixelGrid grid = {view_to_screen(view, at), pixel, zero,
                      vec2(view->units / pixel, -view->units / pixel)};
    shape.width = max_double(shape.width * zoom / pixel, 1);
    draw_shape(list, grid, &shape);
}

void shape_draw(const View *view, DrawList *list, const Shape *shape, Vec2 origin) {
    ARRAY(Vec2) points = {0};
    double sine = maths_sin(shape->angle), cosine = maths_cos(shape->angle);
    Value listed = shape->kind == SHAPE_CIRCLE ? value_nil() : shared_value_get(shape->points);
    value_each (entry, listed) {
        Position at = {0};
        schema_store(&POINT, entry->value, &at, NULL);
        if (points.count < SHAPE_POINT_LIMIT)
            array_push(&points, vec2(at.x * cosine - at.y * sine, at.x * sine + at.y * cosine));
    }
    if (shape->kind == SHAPE_CIRCLE)
        array_push(&points, vec2(0, 0));
    draw_in_world(view, list, origin, vec2(0, 0),
                  (Primitive){shape->kind, points.items, points.count, shape->radius, shape->width,
                              shape->filled, shape->additive, shape->color});
    array_free(&points);
}

void view_add_shape(const View *view, DrawList *list, int layer, const Primitive *shape) {
    size_t first = list->quads.count;
    Vec2 corner = vec2(floor(view->visible.low.x), floor(view->visible.high.y));
    draw_in_world(view, list, corner, corner, *shape);
    draw_list_move_to_layer(list, first, layer);
}
