/* The functions of the Lua table `draw` that draw and measure text. */
#include "render/text.h"
#include "script/bind/draw.h"

#include <math.h>

typedef struct {
    const Reference *font;
    Color color, shadow, outline;
    TextAlign align;
    int64_t scale, line_spacing;
    double width, reveal;
} TextOptions;

static const Field FIELDS[] = {
    {FIELD(TextOptions, font, FIELD_REFERENCE), .kind = "font",
     .doc = "The font. It is the game's if left out."},
    {FIELD(TextOptions, color, FIELD_COLOR), .doc = "The colour of the text."},
    {FIELD(TextOptions, shadow, FIELD_COLOR), .initial = STRING("#00000000"),
     .doc = "The colour of a drop shadow, one pixel below the text."},
    {FIELD(TextOptions, outline, FIELD_COLOR), .initial = STRING("#00000000"),
     .doc = "The colour of an outline around the text."},
    {FIELD(TextOptions, align, FIELD_ENUM), .values = TEXT_ALIGNS,
     .doc = "Which part of each line is placed at x."},
    {FIELD(TextOptions, scale, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 64),
     .doc = "Multiplies the font's size."},
    {FIELD(TextOptions, width, FIELD_NUMBER), AT_LEAST(0), .unit = "pixels",
     .doc = "The width at which lines wrap. With 0 they don't."},
    {FIELD(TextOptions, line_spacing, FIELD_INTEGER), BETWEEN(-256, 256), .unit = "pixels",
     .doc = "Extra room between lines."},
    {FIELD(TextOptions, reveal, FIELD_NUMBER), .initial = NUMBER(1e9),
     .doc = "How many letters to draw. The others keep their room, so no word moves as more are "
            "revealed."},
};

const Schema TEXT_STYLE = {SCHEMA(TextOptions, FIELDS)};

static TextStyle check_text_style(lua_State *L, int index) {
    TextOptions options = {0};
    check_style(L, index, &TEXT_STYLE, &options);
    bool loaded = script_of(L)->mode != MODE_LOADING;
    if (options.font && !loaded)
        luaL_error(L, "fonts are not ready while files are loading; measure text as you draw it");
    return (TextStyle){.font = loaded ? font_or_default(script_of(L)->registry, options.font)
                                      : font_builtin(),
                       .color = options.color,
                       .shadow = options.shadow,
                       .outline = options.outline,
                       .align = options.align,
                       .scale = (int)options.scale,
                       .width = options.width,
                       .line_spacing = (int)options.line_spacing,
                       .reveal = options.reveal};
}

static int l_text(lua_State *L) {
    DrawList *list = list_to_draw(L);
    Vec2 at = check_point(L, 1);
    TextStyle style = check_text_style(L, 4);
    text_draw(list, vec2(floor(at.x), floor(at.y)), 1, check_shown_text(L, 3), &style);
    return 0;
}

static int l_text_size(lua_State *L) {
    if (lua_type(L, 2) == LUA_TNUMBER) /* as in draw.text_size(name:gsub("_", " ")) */
        lua_settop(L, 1);
    TextStyle style = check_text_style(L, 2);
    TextSize measured = text_measure(check_shown_text(L, 1), &style);
    lua_pushinteger(L, (lua_Integer)measured.size.x);
    lua_pushinteger(L, (lua_Integer)measured.size.y);
    lua_pushinteger(L, (lua_Integer)measured.letters);
    return 3;
}

static int l_text_fit(lua_State *L) {
    double width = luaL_checknumber(L, 2);
    TextStyle style = check_text_style(L, 3);
    const char *text = check_shown_text(L, 1);
    lua_pushlstring(L, text, text_fit(text, width, &style).bytes);
    return 1;
}

static int l_text_lines(lua_State *L) {
    TextStyle style = check_text_style(L, 2);
    const char *text = lua_pushstring(L, check_shown_text(L, 1));
    lua_newtable(L);
    for (lua_Integer number = 1; text; number++) {
        TextLine line = text_first_line(text, &style);
        lua_pushlstring(L, text, line.bytes);
        lua_rawseti(L, -2, number);
        text = line.next;
    }
    return 1;
}

static const LuaFunction FUNCTIONS[] = {
    {"text", l_text, "x: number, y: number, text: string|number, style?: string|TextStyle", NULL,
     "Draws text, with the top of its first line at y. The style may be just a colour."},
    {"text_size", l_text_size, "text: string|number, style?: string|TextStyle",
     "integer, integer, integer",
     "The width and height of the text in that style, and its number of letters, for `reveal`."},
    {"text_fit", l_text_fit, "text: string, width: number, style?: string|TextStyle", "string",
     "The longest prefix of the text's first line that is no wider than `width`."},
    {"text_lines", l_text_lines, "text: string, style?: string|TextStyle", "string[]",
     "The lines into which the text wraps in that style."},
    {0},
};

const LuaModule DRAW_TEXT_TABLE = {"draw", .functions = FUNCTIONS};
