/* The module "paint": drawing for the engine's tools, on the draw list that `script_set_canvas`
 * sets for each frame. Colours are 0xRRGGBBAA. script/lua/types/paint.lua describes each
 * function. */
#include "render/text.h"
#include "script/internal.h"

#include <SDL.h>
#include <math.h>

static DrawList *canvas_of(lua_State *L) {
    DrawList *canvas = script_of(L)->canvas;
    if (!canvas)
        luaL_error(L, "a tool can paint only during its frame");
    return canvas;
}

static Rect check_rect(lua_State *L, int index) {
    return rect_of(luaL_checknumber(L, index), luaL_checknumber(L, index + 1),
                   luaL_checknumber(L, index + 2), luaL_checknumber(L, index + 3));
}

static Color check_color(lua_State *L, int index) {
    return (Color)luaL_optinteger(L, index, COLOR_WHITE);
}

static int l_rect(lua_State *L) {
    Rect rect = check_rect(L, 1);
    if (rect.w > 0 && rect.h > 0)
        draw_rect(canvas_of(L), rect, check_color(L, 5));
    return 0;
}

static int l_text(lua_State *L) {
    draw_text(canvas_of(L), check_point(L, 1), luaL_checkstring(L, 3), 0,
              (int)luaL_optinteger(L, 5, 1), check_color(L, 4));
    return 0;
}

static int l_measure(lua_State *L) {
    const char *text = luaL_checkstring(L, 1);
    TextStyle style = text_style(font_builtin());
    TextLine extent = text_fit(text, luaL_optnumber(L, 2, INFINITY), &style);
    lua_pushinteger(L, (lua_Integer)extent.width);
    lua_pushinteger(L, (lua_Integer)extent.bytes);
    return 2;
}

static int l_image(lua_State *L) {
    DrawList *canvas = canvas_of(L);
    lua_Integer index = luaL_checkinteger(L, 5);
    luaL_argcheck(L, index >= 0 && (size_t)index < canvas->images->count, 5, "no such picture");
    const Image *image = &canvas->images->items[index];
    Rect part =
        lua_isnoneornil(L, 7) ? rect_of(0, 0, image->width, image->height) : check_rect(L, 7);
    draw_quad(canvas,
              (Quad){.rect = check_rect(L, 1),
                     .region = region_of((int)part.x, (int)part.y, (int)part.w, (int)part.h),
                     .index = (uint32_t)index,
                     .color = check_color(L, 6),
                     .source = SOURCE_IMAGE});
    return 0;
}

static int l_picture(lua_State *L) {
    const Reference *image = check_definition(L, 1, "image");
    Region region = frame_region(canvas_of(L), image, 0, 1);
    lua_pushinteger(L, image->id);
    lua_pushinteger(L, region.w);
    lua_pushinteger(L, region.h);
    return 3;
}

static int l_clip(lua_State *L) {
    array_push(&canvas_of(L)->quads, (Quad){.rect = check_rect(L, 1), .source = SOURCE_CLIP});
    return 0;
}

static int l_clipboard(lua_State *L) {
    if (lua_isstring(L, 1))
        SDL_SetClipboardText(lua_tostring(L, 1));
    Arena *scratch = &script_of(L)->scratch, mark = *scratch;
    char *text = SDL_GetClipboardText();
    const char *copy = arena_format(scratch, "%s", text);
    SDL_free(text);
    lua_pushstring(L, copy);
    arena_rewind(scratch, mark);
    return 1;
}

int open_paint(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"rect", l_rect},       {"text", l_text}, {"image", l_image},
        {"picture", l_picture}, {"clip", l_clip}, {"clipboard", l_clipboard},
        {"measure", l_measure}, {NULL, NULL},
    };
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
