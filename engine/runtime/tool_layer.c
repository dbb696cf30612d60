#include "runtime/tool_layer.h"

#include "runtime/clock.h"

#include <ctype.h>

void desk_free(Desk *desk) {
    array_free(&desk->list.quads);
    array_free(&desk->events);
    array_free(&desk->facts);
    arena_free(&desk->arena);
    held_release(desk->answer);
}

static Value lower_case(Desk *desk, const char *prefix, const char *name) {
    char *text = arena_format(&desk->arena, "%s%s", prefix, name);
    for (char *letter = text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return value_string(text);
}

static void add_event(Desk *desk, const char *type, TableBuilder *event) {
    builder_set(event, "type", value_string(type));
    builder_append(&desk->events, builder_finish(event, &desk->arena));
}

static void add_key(Desk *desk, const SDL_KeyboardEvent *key) {
    Uint16 held = key->keysym.mod;
    const char *prefix =
        arena_format(&desk->arena, "%s%s%s", held & KMOD_CTRL ? "ctrl+" : "",
                     held & KMOD_LALT ? "alt+" : "", held & KMOD_SHIFT ? "shift+" : "");
    TableBuilder event = {0};
    const char *place = SDL_GetScancodeName(key->keysym.scancode);
    builder_set(
        &event, "key",
        lower_case(desk, prefix, layout_is_non_latin() ? place : SDL_GetKeyName(key->keysym.sym)));
    builder_set(&event, "place", lower_case(desk, "", place));
    builder_set(&event, "again", value_boolean(key->repeat));
    add_event(desk, key->state == SDL_PRESSED ? "key" : "key_up", &event);
}

static void move_pointer(Desk *desk, const Display *display, int x, int y) {
    Vec2 at = display_to_screen(display, vec2(x, y));
    double ratio = (double)display_screen(display).scale / display_fine_screen(display).scale;
    desk->pointer = vec2(at.x * ratio, at.y * ratio);
}

bool desk_is_turning(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN)
        return event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    SDL_Keysym key = event->key.keysym;
    return key.sym < ' ' || key.sym == SDLK_DELETE || key.sym & SDLK_SCANCODE_MASK ||
           key.mod & KMOD_CTRL;
}

void desk_handle(Desk *desk, const Display *display, const SDL_Event *event) {
    TableBuilder table = {0};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        add_key(desk, &event->key);
        break;
    case SDL_TEXTINPUT:
        builder_set(&table, "text",
                    value_string(arena_format(&desk->arena, "%s", event->text.text)));
        add_event(desk, "text", &table);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(desk, display, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(desk, display, event->button.x, event->button.y);
        builder_set(&table, "button", value_integer(event->button.button));
        builder_set(&table, "clicks", value_integer(event->button.clicks));
        add_event(desk, event->button.state == SDL_PRESSED ? "down" : "up", &table);
        break;
    case SDL_MOUSEWHEEL:
        builder_set(&table, "amount", value_integer(event->wheel.y));
        add_event(desk, "wheel", &table);
        break;
    default:
        break;
    }
}

void desk_tell(Desk *desk, const char *fact, const char *text) {
    if (text)
        builder_set(&desk->facts, fact, value_string(arena_format(&desk->arena, "%s", text)));
}

static Value ask(const Desk *desk, Script *script, const char *function, Value argument,
                 Arena *arena) {
    Report report = {0};
    Value answer = script_ask(script, arena_format(arena, "%s.%s", desk->tool, function), argument,
                              arena, &report);
    report_print(&report);
    report_free(&report);
    return answer;
}

void desk_frame(Desk *desk, Session *session, const Display *display) {
    TableBuilder *facts = &desk->facts;
    DrawList *list = &desk->list;
    list->pictures = &session->packs->pictures;
    list->screen = display_fine_screen(display);
    list->quads.count = 0;
    builder_set(facts, "width", value_integer(list->screen.width));
    builder_set(facts, "height", value_integer(list->screen.height));
    builder_set(facts, "x", value_number(desk->pointer.x));
    builder_set(facts, "y", value_number(desk->pointer.y));
    builder_set(facts, "time", value_number(seconds_now()));
    builder_set(facts, "events", builder_finish(&desk->events, &desk->arena));

    Script *script = desk->script ? desk->script : session->packs->script;
    script_set_canvas(script, list);
    Value answer = ask(desk, script, "frame", builder_finish(facts, &desk->arena), &desk->arena);
    script_set_canvas(script, NULL);
    held_release(desk->answer);
    desk->answer = held_new(answer);
    arena_free(&desk->arena);
}

void desk_hand_over(const Desk *desk, Script *from, Script *to) {
    Arena arena = {0};
    ask(desk, to, "take_over", ask(desk, from, "hand_over", value_nil(), &arena), &arena);
    arena_free(&arena);
}
