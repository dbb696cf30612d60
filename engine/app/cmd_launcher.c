/* `loam` with no subcommand: the launcher, whose UI is script/lua/tools/launcher.lua. It runs no
 * game or mod itself. It checks them, takes their screenshots and plays them in child processes, so
 * that a broken pack cannot crash it. */
#include "app/command_line.h"
#include "platform/file.h"
#include "platform/interrupt.h"
#include "platform/main_loop.h"
#include "platform/process.h"
#include "runtime/json.h"
#include "runtime/paths.h"
#include "runtime/settings.h"
#include "runtime/window.h"

#include <errno.h>

typedef struct {
    Session session;
    Window window;
    ARRAY(OsChild *) children; /* NULL once a child's result has been collected */
    FileWatcher watch;
    Renderer renderer; /* passed on to the games */
} Launcher;

static Value start(void *context, Value arguments, Validator *validator) {
    Launcher *launcher = context;
    const char **words = arena_alloc(validator->arena, arguments.count + 2, sizeof *words);
    words[0] = "loam";
    for (uint32_t i = 0; i < arguments.count; i++)
        words[i + 1] = arguments.entries[i].value.string;
    OsChild *child = os_child_start(words);
    if (!child) {
        validator_fail(validator, "cannot start Loam again: %s", strerror(errno));
        return value_nil();
    }
    array_push(&launcher->children, child);
    return value_integer((int64_t)launcher->children.count - 1);
}

/* The result ends with a zero byte, which `count` does not include. */
static Bytes read_output(const OsChild *child, OsChildOutput output, Arena *arena) {
    size_t size;
    char *bytes = memory_checked(os_child_output(child, output, &size));
    Bytes copy = {(uint8_t *)arena_string(arena, bytes, size), size, size};
    free(bytes);
    return copy;
}

/* The last of the images is the launcher's own, and each new screenshot takes its place. */
static Value take_screenshot(Launcher *launcher, Bytes file) {
    Images *images = &launcher->session.packs->images;
    Image image;
    if (!image_measure(&image, &file, NULL) || !image_decode(&image, &file, NULL))
        return value_nil();
    image_free(&images->items[images->count - 1]);
    images->items[images->count - 1] = image;
    display_forget_images(launcher->window.display);
    return value_integer((int64_t)images->count - 1);
}

static Value finish(void *context, Value number, Validator *validator) {
    Launcher *launcher = context;
    Arena *arena = validator->arena;
    OsChild **child = &launcher->children.items[number.integer];
    int status;
    if (!os_child_has_ended(*child, &status))
        return value_nil();
    TableBuilder result = {0};
    const char *output = (char *)read_output(*child, OS_CHILD_STDOUT, arena).items;
    cJSON *json = cJSON_Parse(output);
    builder_set(&result, "output", value_string(json ? "" : output));
    builder_set(&result, "status", value_integer(status));
    builder_set(&result, "errors",
                value_string((char *)read_output(*child, OS_CHILD_STDERR, arena).items));
    builder_set(&result, "json", value_from_json(json, arena));
    builder_set(&result, "picture",
                take_screenshot(launcher, read_output(*child, OS_CHILD_EXTRA, arena)));
    cJSON_Delete(json);
    os_child_free(*child);
    *child = NULL;
    return builder_finish(&result, arena);
}

static Value open_url(void *context, Value url, Validator *validator) {
    (void)context;
    if (SDL_OpenURL(value_text(url)) != 0)
        validator_fail(validator, "%s", SDL_GetError());
    return value_nil();
}

static const Verb VERBS[] = {
    {"start", start},
    {"finish", finish},
    {"open_url", open_url},
    {0},
};

static const Verb *const VERB_TABLES[] = {VERBS, NULL};

static Value list_of_one(const char *text, Arena *arena) {
    TableBuilder list = {0};
    builder_append(&list, value_string(text));
    return builder_finish(&list, arena);
}

/* Makes the launcher's Lua look for packs, and watches the mods folder for the next change. */
static void announce_folders(Launcher *launcher) {
    ToolLayer *tool_layer = &launcher->window.tool_layer;
    Arena arena = {0};
    const char *mods = user_path(&arena, "mods");
    if (mods)
        os_folder_make(mods);
    file_watcher_begin_load(&launcher->watch);
    file_watcher_end_load(&launcher->watch, mods ? list_of_one(mods, &arena) : value_nil());
    tool_set_text(tool_layer, "data", data_path(&arena, ""));
    tool_set_text(tool_layer, "user", user_path(&arena, ""));
    tool_set_text(tool_layer, "version", LOAM_VERSION);
    tool_set_text(tool_layer, "extra", OS_CHILD_EXTRA_PATH);
    tool_set_text(tool_layer, "renderer", RENDERER_NAMES[launcher->renderer]);
    arena_free(&arena);
}

static bool frame(void *context) {
    Launcher *launcher = context;
    Window *window = &launcher->window;
    window_begin_frame(window);
    window_draw(window);
    window_end_frame(window);
    if (file_watcher_changed(&launcher->watch))
        announce_folders(launcher);
    return !window->closing && !os_interrupted();
}

static int run_launcher(const Options *options) {
    if (options->game || options->mods.count) {
        fputs("loam: --game and --mod go after a subcommand, as in loam play --game GAME\n",
              stderr);
        return EXIT_USAGE;
    }
    Report report = {0};
    Error error;
    Launcher launcher = {.watch.roots_hold_packs = true, .renderer = options->renderer};
    Mixer *mixer = mixer_open(true);
    Packs *packs = packs_load((PackRequest){0}, mixer, &report);
    if (packs) {
        array_push(&packs->images, (Image){0});
        session_init(&launcher.session, packs);
        settings_read(&launcher.session); /* for the language */
        script_attach(packs->script, NULL, (Frontend){.ui = &launcher.session.ui});
        script_set_driver(packs->script, (Driver){&launcher, VERB_TABLES});
        launcher.window =
            (Window){&launcher.session, mixer, {.tool = "tools.launcher"}, .spectating = true};
        os_interrupts_catch();
        if (window_open(&launcher.window, options, "Loam", &error)) {
            announce_folders(&launcher);
            os_main_loop(frame, &launcher);
            window_close(&launcher.window);
        } else {
            report_add(&report, "%s\nSee loam --help for what needs no window.", error.text);
        }
    }
    array_each (child, &launcher.children)
        os_child_free(*child);
    array_free(&launcher.children);
    file_watcher_free(&launcher.watch);
    session_free(&launcher.session);
    packs_free(packs);
    mixer_close(mixer);
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    return status;
}

static const Flag FLAGS[] = {
    WINDOW_FLAGS,
    PACK_FLAGS,
};

const Subcommand LAUNCHER_COMMAND = {
    "", NULL, "Lists the games and the mods, to play them", FLAGS, COUNT(FLAGS), run_launcher};
