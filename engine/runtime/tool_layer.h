/* The layer that the engine's tools draw on, such as the debugger over a game, or the launcher. A
 * tool is a module of the engine's Lua. Each frame, its `frame` function receives the window's
 * events and redraws the whole layer. */
#pragma once

#include "runtime/session.h"

typedef struct {
    const char *tool; /* such as "tools.overlay" */
    Script *script;   /* the tool's Lua state; NULL for the session's */
    DrawList list;
    Vec2 pointer;            /* in the draw list's units */
    TableBuilder events;     /* since the last frame */
    TableBuilder frame_args; /* other fields of the next `frame` call's argument */
    Arena arena;             /* holds `events` and `frame_args` */
    SharedValue *answer;     /* what the last frame returned */
} ToolLayer;

void tool_layer_free(ToolLayer *tool_layer);

/* Whether the tool's last frame returned true for the field `what`. A tool returns "keys" or
 * "pointer" to keep that input from the game, and "text" while the user is typing. */
static inline bool tool_flag(const ToolLayer *tool_layer, const char *what) {
    Value value = value_get(shared_value_get(tool_layer->answer), what);
    return value.type == VALUE_BOOLEAN && value.boolean;
}

/* Whether the event is a click, or a key that types no text. Such an event may change what the next
 * one means, so a tool with the keyboard focus gets each in a separate frame. */
bool event_needs_own_frame(const SDL_Event *event);
void tool_layer_handle(ToolLayer *tool_layer, const Display *display, const SDL_Event *event);

/* Passes a copy of `text` to the tool's next frame, as the field `key`. Does nothing for NULL. */
void tool_set_text(ToolLayer *tool_layer, const char *key, const char *text);

void tool_layer_frame(ToolLayer *tool_layer, Session *session, const Display *display);

/* Moves the tool's state from one Lua state to another, so that it survives a change of packs. Call
 * before the old packs are freed. */
void tool_layer_hand_over(const ToolLayer *tool_layer, Script *from, Script *to);
