#include "tools/test/scenario_driver.h"

#include "base/file.h"
#include "base/memo.h"
#include "runtime/open_save.h"
#include "runtime/save_slots.h"
#include "schema/suggest.h"
#include "sim/setting.h"
#include "sim/world_file.h"
#include "tools/test/scenario_input.h"

#include <ctype.h>
#include <errno.h>

#define OUTPUT_FOLDER "loam-output"

enum { CUE_LOG_LIMIT = 1000000, SCREENSHOT_NAME_LIMIT = 100, LINGER_TICKS = 30 };

static void note_cues(ScenarioDriver *driver) {
    World *world = driver->play.session.world;
    const Kind *sounds = registry_kind(world->registry, "sound");
    const Kind *rumbles = registry_kind(world->registry, "rumble");
    array_each (cue, &world->cues) {
        const Kind *kind = definition_of(cue->what)->kind;
        if ((kind == sounds || kind == rumbles) && driver->cues.count < CUE_LOG_LIMIT)
            array_push(&driver->cues, *cue);
    }
    if (driver->shown)
        window_play_cues(&driver->overlay.window);
    world->cues.count = 0;
}

/* Shows the last frame until the next tick is due. HUDs and screens run no more often than they
 * would with no window. */
static void await_tick(ScenarioDriver *driver) {
    Window *window = &driver->overlay.window;
    while (driver->shown && !window->closing && driver->ticks_due == 0) {
        tool_set_text(&window->tool_layer, "caption", driver->name);
        overlay_draw(&driver->overlay);
        window_end_frame(window);
        driver->ticks_due = overlay_begin_frame(&driver->overlay);
    }
    driver->ticks_due -= driver->ticks_due > 0;
}

static void forget_saves(ScenarioDriver *driver) {
    play_use_save(&driver->play, NULL);
    pending_save_free(&driver->play.pending_save);
    question_free(&driver->play.question);
    if (driver->play.saves_folder)
        os_folder_remove(driver->play.saves_folder);
    free(driver->play.saves_folder);
    driver->play.saves_folder = NULL;
}

/* A scenario never sees the player's saves. It has no folder and no list of saves until a menu
 * makes a request, and then gets a temporary folder. */
static void run_save_request(ScenarioDriver *driver) {
    Play *play = &driver->play;
    Saves *saves = &play->session.ui.saves;
    if (script_failure(play->session.packs->script))
        return;
    if (saves->request.kind != SAVE_REQUEST_NONE && !play->saves_folder) {
        play->saves_folder = os_folder_make_temporary();
        if (!play->saves_folder)
            error_set(&saves->problem, "%s: cannot make a folder there: %s", os_temporary_folder(),
                      strerror(errno));
    }
    if (!play->saves_folder)
        return;
    driver->options.seed = (OptionalInteger){true, play->session.world->seed};
    save_slots_run_request(play);
}

static void run_frame(ScenarioDriver *driver) {
    Screen screen = driver->shown ? display_screen(driver->overlay.window.display)
                                  : screen_fixed(session_fixed_screen(&driver->play.session),
                                                 SCREEN_WIDTH, SCREEN_HEIGHT, true);
    session_frame(&driver->play.session, screen, 1, driver->shown);
    note_cues(driver);
    scenario_input_dismiss(&driver->play.session);
    run_save_request(driver);
    driver->play.session.ui.screens_changed = false;
}

/* Whether the table has any content, beyond `seed`, `game` and `format`. */
static bool describes_a_world(Value world_file) {
    size_t notes = 0;
    static const char *const NOTES[] = {"seed", "game", "format"};
    for (size_t i = 0; i < COUNT(NOTES); i++)
        notes += value_get(world_file, NOTES[i]).type != VALUE_NIL;
    return world_file.count > notes;
}

/* Turns a scenario's `settings`, a table from names to values, into a table of choices. */
static SharedValue *check_settings(Value settings, Validator *validator) {
    static const Field SETTING = {.type = FIELD_REFERENCE, .kind = "setting"};
    SharedValue *choices = NULL;
    size_t outer = validator_enter(validator, value_string("settings"));
    if (settings.type != VALUE_NIL && settings.type != VALUE_TABLE)
        validator_expected(validator, "a table from settings' names to their values", settings);
    value_each (entry, value_if_table(settings)) {
        size_t mark = validator_enter(validator, entry->key);
        Value found = check_scalar(validator, &SETTING, entry->key);
        if (found.type == VALUE_REFERENCE) {
            const Setting *setting = found.reference->data;
            Value value = check_scalar(validator, &setting->field, entry->value);
            choices_put(&choices, setting, choice_new(value, value_nil(), validator->arena));
        }
        validator_leave(validator, mark);
    }
    validator_leave(validator, outer);
    return choices;
}

static Value start(void *context, Value argument, Validator *validator) {
    ScenarioDriver *driver = context;
    static const Field WORLD = {.type = FIELD_REFERENCE, .kind = "world"};
    Packs *packs = driver->play.session.packs;
    Value given = value_get(argument, "plan"), world = value_get(argument, "world");
    Value world_file = world_file_check(packs->registry, validator, given);
    size_t mark = validator_enter(validator, value_string("world"));
    if (world.type != VALUE_NIL && describes_a_world(given))
        validator_fail(validator, "give either this or the keys of a world file, not both");
    else if (world.type != VALUE_NIL)
        world = check_scalar(validator, &WORLD, world);
    validator_leave(validator, mark);
    SharedValue *choices = check_settings(value_get(argument, "settings"), validator);
    if (validator->report->total) {
        shared_value_release(choices);
        return value_nil();
    }
    Value seed = value_get(world_file, "seed");
    forget_saves(driver);
    session_free(&driver->play.session);
    session_init(&driver->play.session, packs);
    driver->play.session.ui.choices = choices;
    driver->cues.count = 0;
    driver->started = true;
    session_start(&driver->play.session, world.type == VALUE_REFERENCE ? world.reference : NULL,
                  describes_a_world(given) ? world_file : value_nil(),
                  seed.type == VALUE_INTEGER ? &seed.integer : NULL);
    return value_nil();
}

/* In a scenario, the action "menu_grab" is the pointer's button. */
static void show_input_to_panels(Ui *ui, const Input *input, const Registry *registry) {
    ui->pressed = ui->held = (ActionSet){0};
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        const PlayerInput *player = &input->players[i];
        ui->players[i].pressed = player->pressed;
        ui->players[i].held = player->held;
        for (size_t word = 0; word < COUNT(ui->held.bits); word++) {
            ui->pressed.bits[word] |= player->pressed.bits[word];
            ui->held.bits[word] |= player->held.bits[word];
        }
    }
    bool down = actions_has(&ui->held, action_named(registry, "menu_grab"));
    ui->pointer.pressed = actions_has(&ui->pressed, action_named(registry, "menu_grab"));
    ui->pointer.released = ui->pointer.down && !down;
    ui->pointer.down = down;
}

/* What the scenario holds stays held, even if a modal screen keeps it from this tick. */
static void run_tick(Session *session) {
    PlayerInput given[PLAYER_LIMIT];
    memcpy(given, session->input.players, sizeof given);
    if (ui_is_modal(&session->ui))
        input_release_all(&session->input);
    if (!session_is_paused(session))
        session_tick(session);
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        session->input.players[i] = given[i];
        session->input.players[i].pressed = (ActionSet){0};
    }
}

static Value step(void *context, Value ticks, Validator *validator) {
    ScenarioDriver *driver = context;
    Session *session = &driver->play.session;
    Ui *ui = &session->ui;
    for (int64_t i = 0; i < ticks.integer && !script_failure(session->packs->script); i++) {
        show_input_to_panels(ui, &session->input, session->packs->registry);
        overlay_before_tick(&driver->overlay, session->world);
        run_tick(session);
        ui->time += TICK_SECONDS;
        run_frame(driver);
        await_tick(driver);
    }
    if (driver->overlay.window.closing)
        validator_fail(validator, "the window was closed");
    return value_nil();
}

/* Goes through a real save, so that any state which a save would lose is lost here too. */
static Value reload(void *context, Value nothing, Validator *validator) {
    ScenarioDriver *driver = context;
    Error error;
    Snapshot snapshot = {0};
    note_cues(driver);
    Save *save = save_open(NULL, &error);
    if (!save || !session_save(&driver->play.session, save, &error) ||
        !save_read(save, &snapshot, &error) ||
        !session_restore(&driver->play.session, &snapshot, &error))
        validator_fail(validator, "%s", error.text);
    snapshot_free(&snapshot);
    save_close(save);
    return nothing;
}

static void report_no_widget(const Ui *ui, const char *label, Validator *validator) {
    Suggestion suggestion = suggest_for(label);
    array_each (widget, &ui->widgets)
        suggest_offer(&suggestion, widget->label);
    validator_fail(validator, "no widget \"%s\" is on the screen%s", label,
                   suggest_text(&suggestion));
}

static Value click(void *context, Value label, Validator *validator) {
    ScenarioDriver *driver = context;
    Ui *ui = &driver->play.session.ui;
    ui->click = label.string;
    run_frame(driver);
    if (ui->click)
        report_no_widget(ui, label.string, validator);
    ui->click = NULL;
    return value_nil();
}

static Value point(void *context, Value at, Validator *validator) {
    ScenarioDriver *driver = context;
    Ui *ui = &driver->play.session.ui;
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
            validator_fail(validator, "the widget \"%s\" is scrolled out of sight", at.string);
        return value_nil();
    }
    report_no_widget(ui, at.string, validator);
    return value_nil();
}

static bool write_screenshot(ScenarioDriver *driver, const char *path, Error *error) {
    if (!os_folder_make(OUTPUT_FOLDER))
        return error_set(error, OUTPUT_FOLDER ": cannot make this folder: %s", strerror(errno));
    return session_screenshot(&driver->play.session, (Pixels){0}, path, error);
}

static Value screenshot(void *context, Value name, Validator *validator) {
    ScenarioDriver *driver = context;
    if (name.count == 0 || name.count > SCREENSHOT_NAME_LIMIT || *name.string == '.' ||
        strcspn(name.string, "/\\") != name.count) {
        validator_fail(validator,
                       "a screenshot's name is 1 to %d bytes, with no slash and no dot in front",
                       SCREENSHOT_NAME_LIMIT);
        return value_nil();
    }
    const char *dot = strrchr(name.string, '.');
    const char *path = arena_format(validator->arena, OUTPUT_FOLDER "/%s%s", name.string,
                                    dot && strcmp(dot, ".png") == 0 ? "" : ".png");
    Error error;
    if (!write_screenshot(driver, path, &error))
        validator_fail(validator, "%s", error.text);
    return value_nil();
}

static Value list_cues(ScenarioDriver *driver, const char *kind, int player, Arena *arena) {
    TableBuilder names = {0};
    note_cues(driver);
    array_each (cue, &driver->cues)
        if (cue->player == player && strcmp(definition_of(cue->what)->kind->spec.name, kind) == 0)
            builder_append(&names, value_reference(cue->what));
    return builder_finish(&names, arena);
}

static Value list_sounds(void *context, Value nothing, Validator *validator) {
    (void)nothing;
    return list_cues(context, "sound", 0, validator->arena);
}

static Value list_rumbles(void *context, Value player, Validator *validator) {
    return list_cues(context, "rumble", (int)player.integer - 1, validator->arena);
}

static Value light(void *context, Value at, Validator *validator) {
    ScenarioDriver *driver = context;
    (void)validator;
    Vec2 point = vec2(value_get(at, "x").number, value_get(at, "y").number);
    return value_number(light_brightness(driver->play.session.world, point));
}

static const Verb VERBS[] = {
    {"step", step},
    {"start", start},
    {"reload", reload},
    {"click", click},
    {"screenshot", screenshot},
    {"sounds", list_sounds},
    {"rumbles", list_rumbles},
    {"light", light},
    {"point", point},
    {0},
};

static const Verb *const VERB_TABLES[] = {VERBS, SCENARIO_INPUT_VERBS, NULL};

void scenario_driver_init(ScenarioDriver *driver, Packs *packs) {
    *driver = (ScenarioDriver){.play.options = &driver->options, .options.headless = true};
    session_init(&driver->play.session, packs);
    script_set_driver(packs->script, (Driver){driver, VERB_TABLES});
    packs->registry->memo = memo_new();
}

bool scenario_driver_show(ScenarioDriver *driver, Mixer *mixer, const Options *options,
                          Error *error) {
    return driver->shown =
               overlay_open(&driver->overlay, &driver->play.session, mixer, options, true, error);
}

void scenario_driver_begin(ScenarioDriver *driver, const char *name) {
    driver->name = name;
    driver->started = false;
}

bool scenario_driver_end(ScenarioDriver *driver) {
    if (driver->shown && driver->started) {
        run_frame(driver);
        script_clear_failure(driver->play.session.packs->script);
        for (int i = 0; i < LINGER_TICKS; i++)
            await_tick(driver);
    }
    return !driver->overlay.window.closing;
}

void scenario_driver_screenshot_failure(ScenarioDriver *driver, size_t number, Arena *arena,
                                        Report *report) {
    if (!driver->started)
        return;
    char *name = arena_format(arena, "%.*s", SCREENSHOT_NAME_LIMIT, driver->name);
    for (char *letter = name; *letter; letter++)
        if (!isalnum((unsigned char)*letter))
            *letter = '-';
    const char *path = arena_format(arena, OUTPUT_FOLDER "/failed-%zu-%s.png", number, name);
    Error error;
    if (write_screenshot(driver, path, &error))
        report_add(report, "  the last frame is in %s", path);
    else
        report_add(report, "  there is no picture of the last frame: %s", error.text);
    script_clear_failure(driver->play.session.packs->script);
}

void scenario_driver_free(ScenarioDriver *driver) {
    if (driver->shown)
        overlay_close(&driver->overlay);
    Packs *packs = driver->play.session.packs;
    script_set_driver(packs->script, (Driver){0});
    forget_saves(driver);
    session_free(&driver->play.session);
    memo_free(packs->registry->memo);
    packs->registry->memo = NULL;
    array_free(&driver->cues);
}
