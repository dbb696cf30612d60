#include "tools/test/scenario_driver.h"

#include "base/file.h"
#include "runtime/open_save.h"
#include "runtime/save_slots.h"
#include "schema/suggest.h"
#include "sim/world_file.h"

#include <ctype.h>
#include <errno.h>
#include <sys/stat.h>

#define OUTPUT_FOLDER "loam-output"

enum { SOUND_LIMIT = 1000000, SCREENSHOT_NAME_LIMIT = 100, LINGER_TICKS = 30 };

static void note_sounds(Stage *stage) {
    World *world = stage->play.session.world;
    const Kind *sounds = registry_kind(world->registry, "sound");
    array_each (cue, &world->cues)
        if (definition_of(cue->what)->kind == sounds && stage->sounds.count < SOUND_LIMIT)
            array_push(&stage->sounds, cue->what);
    if (stage->shown)
        window_play_cues(&stage->overlay.window);
    world->cues.count = 0;
}

/* Shows the last frame until the next tick is due. HUDs and screens run no more often than they
 * would with no window. */
static void await_tick(Stage *stage) {
    Window *window = &stage->overlay.window;
    while (stage->shown && !window->closing && stage->ticks_due == 0) {
        desk_tell(&window->desk, "caption", stage->name);
        overlay_draw(&stage->overlay);
        window_end_frame(window);
        stage->ticks_due = overlay_begin_frame(&stage->overlay);
    }
    stage->ticks_due -= stage->ticks_due > 0;
}

static void forget_saves(Stage *stage) {
    play_use_save(&stage->play, NULL);
    opening_free(&stage->play.opening);
    question_free(&stage->play.question);
    if (stage->play.saves_folder)
        folder_remove(stage->play.saves_folder);
    free(stage->play.saves_folder);
    stage->play.saves_folder = NULL;
}

/* The player's own saves are never seen: until a menu asks for one, there is no folder and no list.
 */
static void serve_menus(Stage *stage) {
    Play *play = &stage->play;
    Saves *saves = &play->session.ui.saves;
    if (script_failure(play->session.packs->script))
        return;
    if (saves->errand.kind != ERRAND_NONE && !play->saves_folder)
        play->saves_folder = folder_make_scratch(&saves->problem);
    if (!play->saves_folder)
        return;
    stage->options.seed = (Number){true, play->session.world->seed};
    slots_serve(play);
}

static void run_frame(Stage *stage) {
    Screen screen = stage->shown ? display_screen(stage->overlay.window.display)
                                 : screen_for(SCREEN_WIDTH, SCREEN_HEIGHT, true);
    session_frame(&stage->play.session, screen, 1, stage->shown);
    note_sounds(stage);
    serve_menus(stage);
    stage->play.session.ui.screens_changed = false;
}

/* Whether it says anything of what is in the world. */
static bool is_whole_plan(Value plan) {
    size_t notes = 0;
    static const char *const NOTES[] = {"seed", "game", "format"};
    for (size_t i = 0; i < COUNT(NOTES); i++)
        notes += value_get(plan, NOTES[i]).type != VALUE_NIL;
    return plan.count > notes;
}

static Value start(Stage *stage, Value argument, Checker *checker) {
    static const Field WORLD = {.type = FIELD_REFERENCE, .kind = "world"};
    Packs *packs = stage->play.session.packs;
    Value given = value_get(argument, "plan"), world = value_get(argument, "world");
    Value plan = plan_check(packs->registry, checker, given);
    size_t mark = checker_enter(checker, value_string("world"));
    if (world.type != VALUE_NIL && is_whole_plan(given))
        checker_fail(checker, "give either this or the keys of a world file, not both");
    else if (world.type != VALUE_NIL)
        world = check_scalar(checker, &WORLD, world);
    checker_leave(checker, mark);
    if (checker->report->total)
        return value_nil();
    Value seed = value_get(plan, "seed");
    forget_saves(stage);
    session_free(&stage->play.session);
    session_init(&stage->play.session, packs);
    stage->sounds.count = 0;
    stage->started = true;
    session_start(&stage->play.session, world.type == VALUE_REFERENCE ? world.reference : NULL,
                  is_whole_plan(given) ? plan : value_nil(),
                  seed.type == VALUE_INTEGER ? &seed.integer : NULL);
    return value_nil();
}

/* In a scenario, the action "menu_grab" is the pointer's button. */
static void show_input_to_panels(Ui *ui, const Registry *registry) {
    bool down = actions_has(&ui->input.held, action_named(registry, "menu_grab"));
    ui->pressed = ui->input.pressed;
    ui->held = ui->input.held;
    ui->pointer.pressed = actions_has(&ui->pressed, action_named(registry, "menu_grab"));
    ui->pointer.released = ui->pointer.down && !down;
    ui->pointer.down = down;
}

static Value step(Stage *stage, Value ticks, Checker *checker) {
    Session *session = &stage->play.session;
    Ui *ui = &session->ui;
    for (int64_t i = 0; i < ticks.integer && !script_failure(session->packs->script); i++) {
        show_input_to_panels(ui, session->packs->registry);
        overlay_before_tick(&stage->overlay, session->world);
        if (ui_is_modal(ui))
            input_silence(&ui->input);
        if (!session_is_held(session))
            session_tick(session);
        ui->input.held = ui->held;
        ui->input.pressed = (ActionSet){0};
        ui->time += TICK_SECONDS;
        run_frame(stage);
        await_tick(stage);
    }
    if (stage->overlay.window.closing)
        checker_fail(checker, "the window was closed");
    return value_nil();
}

static Value set_action(Stage *stage, Value name, Checker *checker, bool down) {
    Input *input = &stage->play.session.ui.input;
    Value action = check_scalar(checker, &(Field){.type = FIELD_REFERENCE, .kind = "action"}, name);
    if (action.type != VALUE_REFERENCE)
        return value_nil();
    if (down && !actions_has(&input->held, action.reference))
        actions_put(&input->pressed, action.reference, true);
    actions_put(&input->held, action.reference, down);
    return value_nil();
}

static Value press(Stage *stage, Value name, Checker *checker) {
    return set_action(stage, name, checker, true);
}

static Value release(Stage *stage, Value name, Checker *checker) {
    return set_action(stage, name, checker, false);
}

static Value aim(Stage *stage, Value at, Checker *checker) {
    (void)checker;
    stage->play.session.ui.input.aim = vec2(value_get(at, "x").number, value_get(at, "y").number);
    return value_nil();
}

static Value command(Stage *stage, Value line, Checker *checker) {
    Error error;
    if (!session_execute(&stage->play.session, line.string, &error))
        checker_fail(checker, "%s", error.text);
    return value_nil();
}

/* Through a real save, so that nothing which a file would lose can survive. */
static Value reload(Stage *stage, Value nothing, Checker *checker) {
    Error error;
    Snapshot snapshot = {0};
    note_sounds(stage);
    Save *save = save_open(NULL, &error);
    if (!save || !session_save(&stage->play.session, save, &error) ||
        !save_read(save, &snapshot, &error) ||
        !session_restore(&stage->play.session, &snapshot, &error))
        checker_fail(checker, "%s", error.text);
    snapshot_free(&snapshot);
    save_close(save);
    return nothing;
}

static void report_no_widget(const Ui *ui, const char *label, Checker *checker) {
    Suggestion suggestion = suggest_for(label);
    array_each (widget, &ui->widgets)
        suggest_offer(&suggestion, widget->label);
    checker_fail(checker, "no widget \"%s\" is on the screen%s", label, suggest_text(&suggestion));
}

static Value click(Stage *stage, Value label, Checker *checker) {
    Ui *ui = &stage->play.session.ui;
    ui->click = label.string;
    run_frame(stage);
    if (ui->click)
        report_no_widget(ui, label.string, checker);
    ui->click = NULL;
    return value_nil();
}

static Value point(Stage *stage, Value at, Checker *checker) {
    Ui *ui = &stage->play.session.ui;
    ui->pointer.moved = true;
    if (at.type != VALUE_STRING) {
        ui->pointer.at = vec2(value_get(at, "x").number, value_get(at, "y").number);
        return value_nil();
    }
    array_each (widget, &ui->widgets) {
        Box box = widget->box;
        if (strcmp(widget->label, at.string) != 0)
            continue;
        if (box.high.y > box.low.y)
            ui->pointer.at = vec2((box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2);
        else
            checker_fail(checker, "the widget \"%s\" is scrolled out of sight", at.string);
        return value_nil();
    }
    report_no_widget(ui, at.string, checker);
    return value_nil();
}

static bool write_picture(Stage *stage, const char *path, Error *error) {
    if (mkdir(OUTPUT_FOLDER, 0777) != 0 && errno != EEXIST)
        return error_set(error, OUTPUT_FOLDER ": cannot make this folder: %s", strerror(errno));
    return session_screenshot(&stage->play.session, (Pixels){0}, path, error);
}

static Value screenshot(Stage *stage, Value name, Checker *checker) {
    if (name.count == 0 || name.count > SCREENSHOT_NAME_LIMIT || *name.string == '.' ||
        strcspn(name.string, "/\\") != name.count) {
        checker_fail(checker,
                     "a screenshot's name is 1 to %d bytes, with no slash and no dot in front",
                     SCREENSHOT_NAME_LIMIT);
        return value_nil();
    }
    const char *dot = strrchr(name.string, '.');
    const char *path = arena_format(checker->arena, OUTPUT_FOLDER "/%s%s", name.string,
                                    dot && strcmp(dot, ".png") == 0 ? "" : ".png");
    Error error;
    if (!write_picture(stage, path, &error))
        checker_fail(checker, "%s", error.text);
    return value_nil();
}

static Value list_sounds(Stage *stage, Value nothing, Checker *checker) {
    (void)nothing;
    TableBuilder names = {0};
    note_sounds(stage);
    array_each (sound, &stage->sounds)
        builder_append(&names, value_reference(*sound));
    return builder_finish(&names, checker->arena);
}

static Value light(Stage *stage, Value at, Checker *checker) {
    (void)checker;
    const World *world = stage->play.session.world;
    LightField *field = &stage->play.session.ui.view.light;
    Vec2 point = vec2(value_get(at, "x").number, value_get(at, "y").number);
    if (!lighting_of(world))
        return value_number(1);
    light_spread(field, world, box_at(point, vec2(1, 1)), 0);
    Color color = light_at(field, lighting_of(world), cell_floor(point.x), cell_floor(point.y));
    return value_number(((color >> 24) + (color >> 16 & 0xff) + (color >> 8 & 0xff)) / (3 * 255.0));
}

static Value act(void *stage, const char *verb, Value argument, Checker *checker) {
    static const struct {
        const char *name;
        Value (*act)(Stage *stage, Value argument, Checker *checker);
    } VERBS[] = {{"step", step},          {"start", start}, {"down", press},
                 {"up", release},         {"aim", aim},     {"command", command},
                 {"reload", reload},      {"click", click}, {"screenshot", screenshot},
                 {"sounds", list_sounds}, {"light", light}, {"point", point}};
    for (size_t i = 0; i < COUNT(VERBS); i++)
        if (strcmp(VERBS[i].name, verb) == 0)
            return VERBS[i].act(stage, argument, checker);
    checker_fail(checker, "the stage cannot %s", verb);
    return value_nil();
}

void stage_init(Stage *stage, Packs *packs) {
    *stage = (Stage){.play.options = &stage->options, .options.headless = true};
    session_init(&stage->play.session, packs);
    script_set_driver(packs->script, (Driver){stage, act});
}

bool stage_show(Stage *stage, Mixer *mixer, const Options *options, Error *error) {
    return stage->shown =
               overlay_open(&stage->overlay, &stage->play.session, mixer, options, true, error);
}

void stage_begin(Stage *stage, const char *name) {
    stage->name = name;
    stage->started = false;
}

bool stage_end(Stage *stage) {
    if (stage->shown && stage->started) {
        run_frame(stage);
        script_clear_failure(stage->play.session.packs->script);
        for (int i = 0; i < LINGER_TICKS; i++)
            await_tick(stage);
    }
    return !stage->overlay.window.closing;
}

void stage_picture_failure(Stage *stage, size_t number, Arena *arena, Report *report) {
    if (!stage->started)
        return;
    char *name = arena_format(arena, "%.*s", SCREENSHOT_NAME_LIMIT, stage->name);
    for (char *letter = name; *letter; letter++)
        if (!isalnum((unsigned char)*letter))
            *letter = '-';
    const char *path = arena_format(arena, OUTPUT_FOLDER "/failed-%zu-%s.png", number, name);
    Error error;
    if (write_picture(stage, path, &error))
        report_add(report, "  the last frame is in %s", path);
    else
        report_add(report, "  there is no picture of the last frame: %s", error.text);
    script_clear_failure(stage->play.session.packs->script);
}

void stage_free(Stage *stage) {
    if (stage->shown)
        overlay_close(&stage->overlay);
    script_set_driver(stage->play.session.packs->script, (Driver){0});
    forget_saves(stage);
    session_free(&stage->play.session);
    array_free(&stage->sounds);
}
