/* test_soak platformer|survival|editor LENGTH [SEED]
 *
 * Runs the real `loam play` or `loam edit` in an empty folder, in a window that nobody sees, with
 * run.lua at the keys and the mouse. The linker's --wrap puts the functions below in the way of the
 * program's own, so that the clock is run.lua's too, and a seed plays the same each time. */
#include "app/command_line.h"
#include "base/file.h"
#include "content/locale/locale.h"
#include "runtime/window.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static struct {
    Packs *user; /* the Lua state of run.lua */
    Window *window;
    double now;
    int64_t ticks;
    TableBuilder cues; /* their names, since the last frame */
    Arena arena;       /* of those, and of the orders */
    Value orders;      /* for this frame */
    bool changed, failed, tool_failed;
} soak;

static bool ordered(const char *what) {
    Value order = value_get(soak.orders, what);
    return order.type == VALUE_BOOLEAN && order.boolean;
}

static int integer_in(Value table, const char *key) {
    return (int)value_get(table, key).integer;
}

static Value send(void *context, Value given, Validator *validator) {
    (void)context;
    (void)validator;
    const char *type = value_get(given, "type").string;
    bool down = !value_is_false(value_get(given, "down"));
    int x = integer_in(given, "x"), y = integer_in(given, "y");
    SDL_Event event = {0};
    if (strcmp(type, "key") == 0) {
        SDL_Scancode key = SDL_GetScancodeFromName(value_get(given, "key").string);
        event.key = (SDL_KeyboardEvent){down ? SDL_KEYDOWN : SDL_KEYUP, .state = down,
                                        .keysym = {key, SDL_GetKeyFromScancode(key),
                                                   .mod = (Uint16)integer_in(given, "modifiers")}};
    } else if (strcmp(type, "text") == 0) {
        event.type = SDL_TEXTINPUT;
        SDL_utf8strlcpy(event.text.text, value_get(given, "text").string, sizeof event.text.text);
    } else if (strcmp(type, "button") == 0) {
        event.button = (SDL_MouseButtonEvent){down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                              .button = (Uint8)integer_in(given, "button"),
                                              .state = down,
                                              .clicks = (Uint8)integer_in(given, "clicks"),
                                              .x = x,
                                              .y = y};
    } else if (strcmp(type, "wheel") == 0) {
        event.wheel = (SDL_MouseWheelEvent){SDL_MOUSEWHEEL, .y = y};
    } else if (strcmp(type, "size") == 0) {
        SDL_SetWindowSize(SDL_GetWindowFromID(1), x, y);
    } else {
        event.motion = (SDL_MouseMotionEvent){SDL_MOUSEMOTION, .x = x, .y = y};
    }
    return value_boolean(event.type && SDL_PushEvent(&event));
}

static Value execute(void *context, Value line, Validator *validator) {
    (void)context;
    Error error;
    if (!session_execute(soak.window->session, line.string, &error))
        validator_fail(validator, "%s: %s", line.string, error.text);
    return value_nil();
}

/* A function of spy.lua, in the Lua state of the editor or else of the game. */
static Value ask_spy(void *context, Value call, Validator *validator) {
    (void)context;
    Script *script = soak.window->tool_layer.script;
    return script_call_module(script ? script : soak.window->session->packs->script,
                              value_get(call, "name").string, value_get(call, "argument"),
                              validator->arena, validator->report);
}

static Value list_widgets(void *context, Value nothing, Validator *validator) {
    (void)context;
    (void)nothing;
    TableBuilder list = {0};
    int scale = display_screen(soak.window->display).scale;
    array_each (widget, &soak.window->session->ui.widgets) {
        TableBuilder one = {0};
        Box box = widget->box;
        builder_set(&one, "label", value_string(widget->label));
        builder_set(&one, "x", value_number(box.low.x * scale));
        builder_set(&one, "y", value_number(box.low.y * scale));
        builder_set(&one, "w", value_number((box.high.x - box.low.x) * scale));
        builder_set(&one, "h", value_number((box.high.y - box.low.y) * scale));
        builder_append(&list, builder_finish(&one, validator->arena));
    }
    return builder_finish(&list, validator->arena);
}

static Value translate(void *context, Value text, Validator *validator) {
    (void)context;
    const Locale *locale = soak.window->session->packs->registry->locale;
    return value_string(locale_translate(locale, value_text(text), validator->arena));
}

static Value save_and_load(void *context, Value nothing, Validator *validator) {
    (void)context;
    Session *session = soak.window->session;
    uint64_t hash = world_hash(session->world);
    Snapshot snapshot = {0};
    Error error;
    Save *save = save_open(NULL, &error);
    if (!save || !session_save(session, save, &error) || !save_read(save, &snapshot, &error) ||
        !session_restore(session, &snapshot, &error))
        validator_fail(validator, "%s", error.text);
    else if (world_hash(session->world) != hash)
        validator_fail(validator, "the world is not the same after a save and a load");
    snapshot_free(&snapshot);
    save_close(save);
    return nothing;
}

static Value forget_keys(void *context, Value nothing, Validator *validator) {
    (void)context;
    (void)validator;
    Settings *settings = &soak.window->session->ui.settings;
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        shared_value_release(settings->controls[scheme]);
        settings->controls[scheme] = NULL;
    }
    return nothing;
}

static Value measure(void *context, Value nothing, Validator *validator) {
    (void)context;
    (void)nothing;
    World *world = soak.window->session->world;
    struct mallinfo2 heap = mallinfo2();
    TableBuilder sizes = {0};
    builder_set(&sizes, "heap", value_integer((int64_t)(heap.uordblks + heap.hblkhd)));
    builder_set(&sizes, "parts", value_integer(world ? (int64_t)world->blobs.parts.count : 0));
    builder_set(&sizes, "handles", value_integer(world ? (int64_t)world->ecs.slots.count : 0));
    builder_set(&sizes, "hash", value_integer(world ? (int64_t)world_hash(world) : 0));
    return builder_finish(&sizes, validator->arena);
}

static const Verb VERBS[] = {
    {"send", send},
    {"execute", execute},
    {"spy", ask_spy},
    {"widgets", list_widgets},
    {"translate", translate},
    {"measure", measure},
    {"save_and_load", save_and_load},
    {"forget_keys", forget_keys},
    {0},
};

static const Verb *const VERB_TABLES[] = {VERBS, NULL};

static Value describe_frame(const Window *window) {
    const Session *session = window->session;
    const char *failure = script_failure(session->packs->script);
    Screen screen = display_screen(window->display);
    TableBuilder facts = {0}, screens = {0};
    array_each (open, &session->ui.screens)
        builder_append(&screens, value_string(common_name(&open->screen->common)));
    builder_set(&facts, "screens", builder_finish(&screens, &soak.arena));
    builder_set(&facts, "cues", builder_finish(&soak.cues, &soak.arena));
    builder_set(&facts, "failure", failure ? value_string(failure) : value_nil());
    builder_set(&facts, "tool_failed", value_boolean(soak.tool_failed));
    builder_set(&facts, "ticks", value_integer(soak.ticks));
    builder_set(&facts, "editing", value_boolean(window->tool_layer.script));
    builder_set(&facts, "w", value_integer((int64_t)screen.width * screen.scale));
    builder_set(&facts, "h", value_integer((int64_t)screen.height * screen.scale));
    builder_set(&facts, "fine_scale", value_integer(display_fine_screen(window->display).scale));
    return builder_finish(&facts, &soak.arena);
}

static Value ask(Script *script, const char *function, Value argument, Arena *arena) {
    Report report = {0};
    Value answer = script_call_module(script, function, argument, arena, &report);
    soak.failed |= report.total > 0;
    report_print(&report);
    report_free(&report);
    return answer;
}

/* Declares the program's function as `real_NAME`, and begins the one that takes its place. */
#define WRAP(type, name, ...)                                                                      \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type wrap_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                        \
    type wrap_##name(__VA_ARGS__)

WRAP(void, window_begin_frame, Window *window) {
    Arena arena = {0};
    soak.window = window;
    soak.orders = ask(soak.user->script, "run.frame", describe_frame(window), &arena);
    arena_free(&soak.arena);
    soak.arena = arena;
    if (script_failure(window->session->packs->script))
        script_clear_failure(window->session->packs->script);
    soak.now += integer_in(soak.orders, "ticks") * TICK_SECONDS;
    soak.changed |= ordered("reload");
    if (soak.failed || ordered("stop"))
        raise(SIGINT);
    real_window_begin_frame(window);
}

WRAP(void, session_frame, Session *session, Screen screen, double blend, bool picture) {
    real_session_frame(session, screen, blend, picture && ordered("picture"));
    session->ui.quit = false;
    if (ordered("calm"))
        session->ui.saves.request.kind = SAVE_REQUEST_NONE;
}

WRAP(void, tool_layer_frame, ToolLayer *tool_layer, Session *session, const Display *display) {
    real_tool_layer_frame(tool_layer, session, display);
    soak.tool_failed = shared_value_get(tool_layer->answer).type != VALUE_TABLE;
}

WRAP(size_t, display_draw, Display *display, const DrawList *list) {
    return ordered("pixels") ? real_display_draw(display, list) : 0;
}

WRAP(void, display_overlay, Display *display, const DrawList *list) {
    if (ordered("pixels"))
        real_display_overlay(display, list);
}

WRAP(void, display_present, Display *display) {
    if (ordered("pixels"))
        real_display_present(display);
}

WRAP(void, world_tick, World *world, const Input *input) {
    soak.ticks++;
    real_world_tick(world, input);
}

WRAP(void, mixer_play, Mixer *mixer, SoundBank *bank, const World *world, Box view, double volume) {
    array_each (cue, &world->cues)
        builder_append(&soak.cues, value_string(arena_format(&soak.arena, "%s", cue->what->name)));
    real_mixer_play(mixer, bank, world, view, volume);
}

WRAP(void, script_ready, Script *script) {
    Arena arena = {0};
    real_script_ready(script);
    ask(script, "_G.dofile", value_string(SOURCE "/tests/soak/spy.lua"), &arena);
    arena_free(&arena);
}

WRAP(bool, file_watcher_changed, FileWatcher *watch) {
    bool changed = soak.changed;
    (void)watch;
    soak.changed = false;
    return changed;
}

WRAP(double, os_seconds, void) {
    return soak.now;
}

WRAP(void, os_sleep, double seconds) {
    (void)seconds;
}

static int run(int count, char **arguments) {
    Report report = {0};
    Mixer *mixer = mixer_open(true);
    soak.user = packs_load((PackRequest){0}, mixer, &report);
    report_print(&report);
    report_free(&report);
    if (!soak.user)
        return EXIT_FAILURE;
    bank_free(soak.user->sounds);
    soak.user->sounds = NULL;
    mixer_close(mixer);

    TableBuilder words = {0};
    for (int i = 0; i < count; i++)
        builder_append(&words, value_string(arguments[i]));
    script_set_driver(soak.user->script, (Driver){NULL, VERB_TABLES});
    ask(soak.user->script, "_G.dofile", value_string(SOURCE "/tests/soak/run.lua"), &soak.arena);
    ask(soak.user->script, "run.start", builder_finish(&words, &soak.arena), &soak.arena);

    Options editor = {.size = {1280, 720}};
    Options game = {.target = arguments[0],
                    .mods = {.items = (const char *[]){"./mod"}, .count = 1},
                    .save = "first.save",
                    .size = editor.size};
    int status = soak.failed                           ? EXIT_FAILURE
                 : strcmp(arguments[0], "editor") == 0 ? EDIT_COMMAND.run(&editor)
                                                       : PLAY_COMMAND.run(&game);
    status = ordered("stop") && !soak.failed ? status : EXIT_FAILURE;
    array_free(&soak.cues);
    arena_free(&soak.arena);
    packs_free(soak.user);
    SDL_Quit();
    return status;
}

int main(int count, char **arguments) {
    char folder[] = "/tmp/loam-soak-XXXXXX";
    if (count < 3 || count > 4) {
        fputs("test_soak platformer|survival|editor LENGTH [SEED]\n", stderr);
        return EXIT_USAGE;
    }
    if (!mkdtemp(folder) || chdir(folder) != 0) {
        perror(folder);
        return EXIT_FAILURE;
    }
    setenv("HOME", folder, true);
    setenv("XDG_DATA_HOME", folder, true);
    setenv("SOAK_SOURCE", SOURCE, true);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    int status = run(count - 1, arguments + 1);
    os_folder_remove(folder);
    return status;
}
