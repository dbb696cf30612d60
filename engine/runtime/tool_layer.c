#include "runtime/tool_layer.h"

#include "platform/clock.h"
#include "platform/path.h"

#include <ctype.h>

void tool_layer_free(ToolLayer *tool_layer) {
    array_free(&tool_layer->list.quads);
    array_free(&tool_layer->events);
    array_free(&tool_layer->frame_args);
    arena_free(&tool_layer->arena);
    shared_value_release(tool_layer->answer);
}

static Value lower_case(ToolLayer *tool_layer, const char *prefix, const char *name) {
    char *text = arena_format(&tool_layer->arena, "%s%s", prefix, name);
    for (char *letter = text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return value_string(text);
}

static void add_event(ToolLayer *tool_layer, const char *type, TableBuilder *event) {
    builder_set(event, "type", value_string(type));
    builder_append(&tool_layer->events, builder_finish(event, &tool_layer->arena));
}

static void add_key(ToolLayer *tool_layer, const SDL_KeyboardEvent *key) {
    Uint16 held = key->keysym.mod;
    const char *prefix =
        arena_format(&tool_layer->arena, "%s%s%s", held & KMOD_CTRL ? "ctrl+" : "",
                     held & KMOD_LALT ? "alt+" : "", held & KMOD_SHIFT ? "shift+" : "");
    TableBuilder event = {0};
    const char *place = SDL_GetScancodeName(key->keysym.scancode);
    builder_set(&event, "key",
                lower_case(tool_layer, prefix,
                           layout_is_non_latin() ? place : SDL_GetKeyName(key->keysym.sym)));
    builder_set(&event, "place", lower_case(tool_layer, "", place));
    builder_set(&event, "again", value_boolean(key->repeat));
    add_event(tool_layer, key->state == SDL_PRESSED ? "key" : "key_up", &event);
}

static void move_pointer(ToolLayer *tool_layer, const Display *display, int x, int y) {
    tool_layer->pointer = display_to_fine_screen(display, vec2(x, y));
}

bool event_needs_own_frame(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN)
        return event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    SDL_Keysym key = event->key.keysym;
    return key.sym < ' ' || key.sym == SDLK_DELETE || key.sym & SDLK_SCANCODE_MASK ||
           key.mod & KMOD_CTRL;
}

void tool_layer_handle(ToolLayer *tool_layer, const Display *display, const SDL_Event *event) {
    TableBuilder table = {0};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        add_key(tool_layer, &event->key);
        break;
    case SDL_TEXTINPUT:
        builder_set(&table, "text",
                    value_string(arena_format(&tool_layer->arena, "%s", event->text.text)));
        add_event(tool_layer, "text", &table);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(tool_layer, display, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(tool_layer, display, event->button.x, event->button.y);
        builder_set(&table, "button", value_integer(event->button.button));
        builder_set(&table, "clicks", value_integer(event->button.clicks));
        add_event(tool_layer, event->button.state == SDL_PRESSED ? "down" : "up", &table);
        break;
    case SDL_MOUSEWHEEL:
        builder_set(&table, "amount", value_integer(event->wheel.y));
        add_event(tool_layer, "wheel", &table);
        break;
    case SDL_DROPFILE:
        builder_set(&table, "path",
                    value_string(os_path_normalise(
                        arena_format(&tool_layer->arena, "%s", event->drop.file))));
        add_event(tool_layer, "drop", &table);
        break;
    default:
        break;
    }
}

void tool_set_text(ToolLayer *tool_layer, const char *key, const char *text) {
    if (text)
        builder_set(&tool_layer->frame_args, key,
                    value_string(arena_format(&tool_layer->arena, "%s", text)));
}

static Value call_lua(const ToolLayer *tool_layer, Script *script, const char *function,
                      Value argument, Arena *arena) {
    Report report = {0};
    Value answer = script_call_module(
        script, arena_format(arena, "%s.%s", tool_layer->tool, function), argument, arena, &report);
    report_print(&report);
    report_free(&report);
    return answer;
}

void tool_layer_frame(ToolLayer *tool_layer, Session *session, const Display *display) {
    TableBuilder *frame_args = &tool_layer->frame_args;
    DrawList *list = &tool_layer->list;
    list->images = &session->packs->images;
    list->screen = display_fine_screen(display);
    list->quads.count = 0;
    builder_set(frame_args, "width", value_integer(list->screen.width));
    builder_set(frame_args, "height", value_integer(list->screen.height));
    builder_set(frame_args, "x", value_number(tool_layer->pointer.x));
    builder_set(frame_args, "y", value_number(tool_layer->pointer.y));
    builder_set(frame_args, "time", value_number(os_seconds()));
    builder_set(frame_args, "events", builder_finish(&tool_layer->events, &tool_layer->arena));

    Script *script = tool_layer->script ? tool_layer->script : session->packs->script;
    script_set_canvas(script, list);
    Value answer = call_lua(tool_layer, script, "frame",
                            builder_finish(frame_args, &tool_layer->arena), &tool_layer->arena);
    script_set_canvas(script, NULL);
    shared_value_release(tool_layer->answer);
    tool_layer->answer = shared_value_new(answer);
    arena_free(&tool_layer->arena);
}

void tool_layer_hand_over(const ToolLayer *tool_layer, Script *from, Script *to) {
    Arena arena = {0};
    call_lua(tool_layer, to, "take_over",
             call_lua(tool_layer, from, "hand_over", value_nil(), &arena), &arena);
    arena_free(&arena);
}
