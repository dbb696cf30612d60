/* `loam` alone. The launcher is lua/tools/launcher.lua. It runs no pack itself: it checks them,
 * pictures them and plays them in children, so a broken one cannot take it down. */
#include "app/subcommands.h"
#include "runtime/child.h"
#include "runtime/interrupt.h"
#include "runtime/json.h"
#include "runtime/paths.h"
#include "runtime/window.h"

#include <sys/stat.h>

typedef struct {
    Session session;
    Window window;
    ARRAY(Child) children;
    FileWatcher watch;
} Launcher;

static Value start(Launcher *launcher, Value arguments, Validator *validator) {
    Child child;
    Error error;
    if (!child_start(&child, arguments, &error)) {
        validator_fail(validator, "%s", error.text);
        return value_nil();
    }
    array_push(&launcher->children, child);
    return value_integer((int64_t)launcher->children.count - 1);
}

/* The last of the pictures is the launcher's own, and each new one takes its place. */
static Value take_picture(Launcher *launcher, const Child *child, Arena *arena) {
    Images *images = &launcher->session.packs->images;
    Image picture;
    if (!image_read(&picture, arena_format(arena, "/dev/fd/%d", fileno(child->files[CHILD_EXTRA])),
                    &(Error){0}))
        return value_nil();
    image_free(&images->items[images->count - 1]);
    images->items[images->count - 1] = picture;
    display_forget_images(launcher->window.display);
    return value_integer((int64_t)images->count - 1);
}

static Value finish(Launcher *launcher, Value number, Arena *arena) {
    Child *child = &launcher->children.items[number.integer];
    if (!child_has_ended(child))
        return value_nil();
    TableBuilder result = {0};
    cJSON *json = cJSON_Parse(child_read(child, CHILD_OUTPUT, arena));
    builder_set(&result, "status", value_integer(child->status));
    builder_set(&result, "errors", value_string(child_read(child, CHILD_ERRORS, arena)));
    builder_set(&result, "json", value_from_json(json, arena));
    builder_set(&result, "picture", take_picture(launcher, child, arena));
    cJSON_Delete(json);
    child_free(child);
    return builder_finish(&result, arena);
}

static Value act(void *launcher, const char *verb, Value argument, Validator *validator) {
    return strcmp(verb, "start") == 0 ? start(launcher, argument, validator)
                                      : finish(launcher, argument, validator->arena);
}

static Value list_of_one(const char *text, Arena *arena) {
    TableBuilder list = {0};
    builder_append(&list, value_string(text));
    return builder_finish(&list, arena);
}

static void run_frames(Launcher *launcher, const Options *options) {
    Window *window = &launcher->window;
    ToolLayer *tool_layer = &window->tool_layer;
    Arena arena = {0};
    const char *user = user_path(&arena, ""), *mods = user_path(&arena, "mods");
    if (mods)
        mkdir(mods, 0777);
    for (bool changed = true; !window->closing && !interrupted();
         changed = file_watcher_changed(&launcher->watch)) {
        window_begin_frame(window);
        if (changed) {
            file_watcher_begin(&launcher->watch);
            file_watcher_settle(&launcher->watch, mods ? list_of_one(mods, &arena) : value_nil());
            tool_set_text(tool_layer, "data", data_path(&arena, ""));
            tool_set_text(tool_layer, "user", user);
            tool_set_text(tool_layer, "version", LOAM_VERSION);
            tool_set_text(tool_layer, "extra", CHILD_EXTRA_PATH);
            tool_set_text(tool_layer, "renderer", RENDERER_NAMES[options->renderer]);
        }
        window_draw(window);
        window_end_frame(window);
    }
    arena_free(&arena);
}

int run_launcher(const Options *options) {
    if (options->game || options->mods.count) {
        fputs("loam: --game and --mod go after a subcommand, as in loam play --game GAME\n",
              stderr);
        return EXIT_USAGE;
    }
    Report report = {0};
    Error error;
    Launcher launcher = {0};
    Mixer *mixer = mixer_open(true);
    Packs *packs = packs_load((PackRequest){0}, mixer, &report);
    if (packs) {
        array_push(&packs->images, (Image){0});
        session_init(&launcher.session, packs);
        script_set_driver(packs->script, (Driver){&launcher, act});
        launcher.window =
            (Window){&launcher.session, mixer, {.tool = "tools.launcher"}, .spectating = true};
        interrupts_catch();
        if (window_open(&launcher.window, options, "Loam", &error)) {
            run_frames(&launcher, options);
            window_close(&launcher.window);
        } else {
            report_add(&report, "%s\nSee loam --help for what needs no window.", error.text);
        }
    }
    array_each (child, &launcher.children)
        child_free(child);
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
