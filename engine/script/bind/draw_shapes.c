/* The functions of the Lua table `draw` for lines, circles and polygons. */
#include "script/bind/draw.h"

#include <math.h>

typedef struct {
    Color color;
    double width;
    int64_t layer;
    bool filled, additive;
} ShapeStyle;

static const Field FIELDS[] = {
    {FIELD(ShapeStyle, color, FIELD_COLOR), .doc = "The shape's colour."},
    {FIELD(ShapeStyle, filled, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "False draws only the outline of a circle or a polygon."},
    {FIELD(ShapeStyle, width, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(1, 1000),
     .unit = "pixels", .doc = "The width of a line or an outline."},
    {FIELD(ShapeStyle, additive, FIELD_BOOLEAN),
     .doc = "Whether the shape adds its light to what is behind it, instead of covering that."},
    {FIELD(ShapeStyle, layer, FIELD_INTEGER), BETWEEN(LOWEST_LAYER, HIGHEST_LAYER),
     .optional = true,
     .doc = "Draws the shape in the world, at this layer and under the light. Its points and its "
            "radius are then in tiles."},
};

const Schema SHAPE_STYLE = {SCHEMA(ShapeStyle, FIELDS)};

static int draw_with_style(lua_State *L, int index, Primitive shape) {
    DrawList *list = list_to_draw(L);
    ShapeStyle style;
    check_style(L, index, &SHAPE_STYLE, &style);
    shape.width = style.width;
    shape.filled = style.filled;
    shape.additive = style.additive;
    shape.color = style.color;
    if (lua_istable(L, index) && lua_getfield(L, index, "layer") != LUA_TNIL)
        view_add_shape(script_of(L)->frontend.view, list, (int)style.layer, &shape);
    else
        draw_shape(list, SCREEN_GRID, &shape);
    return 0;
}

/* Pops a coordinate of the point with this number. */
static double pop_coordinate(lua_State *L, lua_Integer point) {
    double number = lua_type(L, -1) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
    if (!isfinite(number))
        luaL_argerror(L, 1, lua_pushfstring(L, "point %I needs a finite x and y", point));
    lua_pop(L, 1);
    return number;
}

/* The first argument is { x, y, x, y, ... } or { { x =, y = }, ... }. The points are kept in a
 * userdata, which is left on the stack. */
static Primitive check_points(lua_State *L, ShapeKind kind) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    bool flat = lua_geti(L, 1, 1) == LUA_TNUMBER;
    lua_Integer length = luaL_len(L, 1), count = flat ? length / 2 + length % 2 : length;
    if (count < 0 || count > SHAPE_POINT_LIMIT)
        luaL_argerror(L, 1, lua_pushfstring(L, "the limit is %d points", SHAPE_POINT_LIMIT));
    Vec2 *points = lua_newuserdatauv(L, (size_t)count * sizeof *points, 0);
    for (lua_Integer i = 0; i < count; i++)
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
            int type = lua_geti(L, 1, flat ? 2 * i + axis + 1 : i + 1);
            if (!flat && (type == LUA_TTABLE || type == LUA_TLIGHTUSERDATA))
                lua_getfield(L, -1, axis == AXIS_X ? "x" : "y");
            else
                lua_pushvalue(L, flat ? -1 : 1);
            points[i].on[axis] = pop_coordinate(L, i + 1);
            lua_pop(L, 1);
        }
    return (Primitive){kind, points, .count = (size_t)count};
}

static int l_line(lua_State *L) {
    Vec2 ends[2];
    ends[0] = check_point(L, 1);
    ends[1] = check_point(L, 3);
    return draw_with_style(L, 5, (Primitive){SHAPE_LINE, ends, .count = COUNT(ends)});
}

static int l_polyline(lua_State *L) {
    return draw_with_style(L, 2, check_points(L, SHAPE_LINE));
}

static int l_polygon(lua_State *L) {
    return draw_with_style(L, 2, check_points(L, SHAPE_POLYGON));
}

static int l_circle(lua_State *L) {
    Vec2 centre = check_point(L, 1);
    return draw_with_style(L, 4,
                           (Primitive){SHAPE_CIRCLE, &centre, 1, .radius = check_finite(L, 3)});
}

static const LuaFunction FUNCTIONS[] = {
    {"line", l_line, "x0: number, y0: number, x1: number, y1: number, style?: string|ShapeStyle",
     NULL, "Draws a line. The style may be just a colour."},
    {"polyline", l_polyline, "points: number[]|table[], style?: string|ShapeStyle", NULL,
     "Draws a line through several points, which are given as for `draw.polygon`."},
    {"circle", l_circle, "x: number, y: number, radius: number, style?: string|ShapeStyle", NULL,
     "Draws a circle around x, y."},
    {"polygon", l_polygon, "points: number[]|table[], style?: string|ShapeStyle", NULL,
     "Draws a polygon, which may be concave. The points are `{ x, y, x, y, ... }`, or a list of "
     "tables that each have `x` and `y`."},
    {0},
};

const LuaModule DRAW_SHAPES_TABLE = {"draw", .functions = FUNCTIONS};
