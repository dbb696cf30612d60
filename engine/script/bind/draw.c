/* The Lua table `draw`: images and rectangles for HUDs and screens. draw_text.c and draw_shapes.c
 * add to it. */
#include "script/bind/draw.h"

#include <math.h>

typedef struct {
    Color color;
    int64_t frame, frames, border;
    double scale, w, h;
    bool mirrored;
} ImageStyle;

typedef struct {
    SharedValue *pose;
    Color color;
    double scale, w, h, time, travelled;
    bool mirrored;
} FigureStyle;

static const Field IMAGE_FIELDS[] = {
    {FIELD(ImageStyle, color, FIELD_COLOR), .doc = "A colour that tints the image."},
    {FIELD(ImageStyle, frames, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 4096),
     .doc = "How many frames lie side by side in the image."},
    {FIELD(ImageStyle, frame, FIELD_INTEGER), .initial = INTEGER(1), AT_LEAST(1),
     .doc = "The frame to draw, of a strip or an Aseprite file, from 1. Numbers past the last "
            "frame wrap around."},
    {FIELD(ImageStyle, scale, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1000),
     .doc = "Multiplies the image's size."},
    {FIELD(ImageStyle, w, FIELD_NUMBER), BETWEEN(0, 1e6),
     .doc = "A width to stretch the image to."},
    {FIELD(ImageStyle, h, FIELD_NUMBER), BETWEEN(0, 1e6),
     .doc = "A height to stretch the image to."},
    {FIELD(ImageStyle, border, FIELD_INTEGER), BETWEEN(0, 2048),
     .doc = "The width in pixels of a border that is not stretched, for a nine-slice panel."},
    {FIELD(ImageStyle, mirrored, FIELD_BOOLEAN), .doc = "Flips the image horizontally."},
};

static const Field FIGURE_FIELDS[] = {
    {FIELD(FigureStyle, color, FIELD_COLOR), .doc = "A colour that tints the figure."},
    {FIELD(FigureStyle, scale, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1000),
     .doc = "Multiplies the figure's size. With w and h, this is the largest scale allowed."},
    {FIELD(FigureStyle, w, FIELD_NUMBER), BETWEEN(0, 1e6),
     .doc = "The width of a box whose top left is x, y. With h, the figure is centred in the box "
            "and shrunk to fit."},
    {FIELD(FigureStyle, h, FIELD_NUMBER), BETWEEN(0, 1e6), .doc = "The box's height."},
    {FIELD(FigureStyle, pose, FIELD_STRING), .doc = "The pose to draw, such as \"walk\"."},
    {FIELD(FigureStyle, time, FIELD_NUMBER), .unit = "s",
     .doc = "The animation time, for parts that have a `rate`."},
    {FIELD(FigureStyle, travelled, FIELD_NUMBER), .unit = "tiles",
     .doc = "The distance walked, for parts that have a `stride`."},
    {FIELD(FigureStyle, mirrored, FIELD_BOOLEAN), .doc = "Draws the figure facing left."},
};

const Schema FIGURE_STYLE = {SCHEMA(FigureStyle, FIGURE_FIELDS)};
const Schema IMAGE_STYLE = {SCHEMA(ImageStyle, IMAGE_FIELDS)};

DrawList *list_to_draw(lua_State *L) {
    ui_to_draw(L);
    return script_of(L)->frontend.list;
}

void check_style(lua_State *L, int index, const Schema *schema, void *style) {
    schema_store_defaults(schema, style, NULL);
    if (lua_isnoneornil(L, index))
        return;
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    Entry color = {.key = STRING("color"), .value = to_value(L, index, validator, false)};
    Value given = color.value.type == VALUE_STRING ? value_table(&color, 1) : color.value;
    schema_store(schema, merge_record(validator, schema, value_nil(), given), style, NULL);
    scope_close(L, &scope);
}

static int l_image(lua_State *L) {
    DrawList *list = list_to_draw(L);
    Vec2 at = check_point(L, 1);
    const Reference *image = check_definition(L, 3, "image");
    ImageStyle style;
    check_style(L, 4, &IMAGE_STYLE, &style);
    Region region =
        frame_region(list, image, (int)((style.frame - 1) % style.frames), (int)style.frames);
    Rect rect = rect_of(at.x, at.y, style.w > 0 ? style.w : region.w * style.scale,
                        style.h > 0 ? style.h : region.h * style.scale);
    luaL_argcheck(L, 2 * style.border < region.w && 2 * style.border < region.h, 4,
                  "the border or the frames leave nothing of the image");
    Quad quad = image_quad(image, region, rect, style.color);
    quad.mirrored = style.mirrored;
    size_t first = list->quads.count;
    if (style.border)
        draw_nine_slice(list, image, region, rect, (int)style.border, style.color);
    else
        draw_quad(list, quad);
    for (size_t i = first; i < list->quads.count; i++)
        list->quads.items[i].index = asset_picture(image, (style.frame - 1) / style.frames);
    return 0;
}

static int l_tile(lua_State *L) {
    DrawList *list = list_to_draw(L);
    Vec2 at = check_point(L, 1);
    const Tile *tile = check_definition(L, 3, "tile")->data;
    double side = lua_isnoneornil(L, 4) ? TILE_PIXELS : check_finite(L, 4);
    Quad quad = tile_quad(list, tile);
    quad.rect = rect_of(at.x, at.y, side, side);
    quad.color = tile->color;
    if (tile_is_slope(tile) && !tile->image && !tile->animation)
        draw_slope(list, tile->heights, quad.rect, tile->color);
    else
        draw_quad(list, quad);
    return 0;
}

static int l_figure(lua_State *L) {
    DrawList *list = list_to_draw(L);
    Vec2 at = check_point(L, 1);
    luaL_checktype(L, 3, LUA_TTABLE);
    lua_settop(L, 4);
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    Value given = lua_isnil(L, 4) ? value_table(NULL, 0) : to_value(L, 4, validator, false);
    FigureStyle style = {0};
    schema_store_defaults(&FIGURE_STYLE, &style, validator->arena);
    schema_store(&FIGURE_STYLE, merge_record(validator, &FIGURE_STYLE, value_nil(), given), &style,
                 validator->arena);
    RigPose stance = {.foot = at,
                      .scale = style.scale,
                      .poses = {pose_named(shared_value_text(style.pose))},
                      .seconds = style.time,
                      .travelled = style.travelled,
                      .color = style.color,
                      .mirrored = style.mirrored};
    Rig rig = {0};
    validator_enter(validator, value_string("parts"));
    rig_read(&rig, to_value(L, 3, validator, false), list, validator);
    if (style.w > 0 && style.h > 0)
        rig_fit(&rig, &stance, vec2(style.w, style.h));
    for (size_t next = 0; next < rig.parts.count && !scope.report.total;) {
        Quad quad = rig_next_quad(&rig, &next, &stance, list);
        if (quad.rect.w > 0)
            draw_quad(list, quad);
    }
    array_free(&rig.parts);
    scope_close(L, &scope);
    return 0;
}

static int l_rect(lua_State *L) {
    DrawList *list = list_to_draw(L);
    Vec2 at = check_point(L, 1), size = check_point(L, 3);
    Color color;
    luaL_argcheck(L, color_parse(luaL_optstring(L, 5, "#fff"), &color), 5,
                  "a color such as \"#60e060\" expected");
    if (size.x > 0 && size.y > 0)
        draw_rect(list, rect_of(at.x, at.y, size.x, size.y), color);
    return 0;
}

static int push_size(lua_State *L, double w, double h) {
    lua_pushinteger(L, (lua_Integer)w);
    lua_pushinteger(L, (lua_Integer)h);
    return 2;
}

static int l_size(lua_State *L) {
    return push_size(L, list_to_draw(L)->screen.width, list_to_draw(L)->screen.height);
}

static int l_image_size(lua_State *L) {
    Region region = frame_region(list_to_draw(L), check_definition(L, 1, "image"), 0, 1);
    return push_size(L, region.w, region.h);
}

static int l_to_screen(lua_State *L) {
    ui_to_draw(L);
    Vec2 at = view_to_screen(script_of(L)->frontend.view, check_point(L, 1));
    lua_pushnumber(L, at.x);
    lua_pushnumber(L, at.y);
    return 2;
}

static const LuaFunction FUNCTIONS[] = {
    {"image", l_image, "x: number, y: number, image: string, style?: string|ImageStyle", NULL,
     "Draws an image with its top left at x, y. The style may be just a tint."},
    {"tile", l_tile, "x: number, y: number, name: string, side?: number", NULL,
     "Draws a tile as a square, 16 pixels a side unless `side` is given."},
    {"figure", l_figure, "x: number, y: number, parts: table[], style?: FigureStyle", NULL,
     "Draws a figure from parts like those of a figure component. Its foot is at x, y, unless the "
     "style gives a box."},
    {"rect", l_rect, "x: number, y: number, w: number, h: number, color?: string", NULL,
     "Draws a filled rectangle."},
    {"size", l_size, "", "integer, integer",
     "The screen's width and height: 480 by 270 or more, unless the game has fixed them."},
    {"image_size", l_image_size, "image: string", "integer, integer",
     "The width and height of the image."},
    {"to_screen", l_to_screen, "x: number, y: number", "number, number",
     "Where a point of the world is on the screen."},
    {0},
};

const LuaModule DRAW_TABLE = {
    "draw", "Drawing, for HUDs and screens. A unit is a pixel of art; 0, 0 is the top left.",
    .functions = FUNCTIONS};
