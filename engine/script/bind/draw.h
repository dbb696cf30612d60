/* What the files of the Lua table `draw` share. */
#pragma once

#include "script/internal.h"

extern const Schema SHAPE_STYLE;

/* Raises unless a HUD or a screen is being drawn. */
DrawList *list_to_draw(lua_State *L);

/* Fills a schema's struct from an argument, which is nil, a table of fields, or a colour alone. */
void check_style(lua_State *L, int index, const Schema *schema, void *style);
