/* The layer that the engine's tools draw on: the debugger over a game, or the launcher alone. A
 * tool is a module of the engine's Lua, whose `frame` is given the window's events and paints
 * afresh. */
#pragma once

#include "runtime/session.h"

typedef struct {
    const char *tool; /* such as "tools.overlay" */
    Script *script;   /* that it runs in; NULL for the session's */
    DrawList list;
    Vec2 pointer;            /* in the list's units */
    TableBuilder events;     /* since the last frame */
    TableBuilder frame_args; /* anything else for the next frame's argument */
    Arena arena;             /* of both */
    SharedValue *answer;     /* what the last frame returned */
} ToolLayer;

void tool_layer_free(ToolLayer *tool_layer);

/* Whether the tool's last frame said this. It says "keys" and "pointer" to keep them from the game,
 * and "text" while something is being typed. */
static inline bool tool_flag(const ToolLayer *tool_layer, const char *what) {
    Value value = value_get(shared_value_get(tool_layer->answer), what);
    return value.type == VALUE_BOOLEAN && value.boolean;
}

/* Whether it is a click, or a key that is no letter. These may change what the next event means,
 * so a tool that has the keys is given each in a frame of its own. */
bool event_needs_own_frame(const SDL_Event *event);
void tool_layer_handle(ToolLayer *tool_layer, const Display *display, const SDL_Event *event);

/* Copies the text. NULL says nothing. */
void tool_set_text(ToolLayer *tool_layer, const char *key, const char *text);

void tool_layer_frame(ToolLayer *tool_layer, Session *session, const Display *display);

/* Call before the session changes its packs, so that what the tool shows lasts. */
void tool_layer_hand_over(const ToolLayer *tool_layer, Script *from, Script *to);
