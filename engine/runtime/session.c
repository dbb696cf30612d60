#include "runtime/session.h"

#include "content/locale/locale.h"
#include "content/placeholders.h"
#include "runtime/paths.h"
#include "sim/world_file.h"
#include "sim/world_settings.h"

void session_init(Session *session, Packs *packs) {
    *session = (Session){.packs = packs, .list.images = &packs->images};
    schema_store_defaults(&SETTINGS, &session->ui.settings, NULL);
    session->ui.pointer.at = vec2(-1, -1);
}

static Frontend frontend_of(Session *session) {
    return (Frontend){&session->ui, &session->input, &session->view, &session->list};
}

static void replace_world(Session *session, World *world) {
    world_free(session->world);
    session->world = world;
    script_attach(session->packs->script, world, frontend_of(session));
}

void session_free(Session *session) {
    if (session->packs)
        replace_world(session, NULL);
    ui_free(&session->ui);
    input_consume(&session->input);
    view_free(&session->view);
    array_free(&session->list.quads);
    array_free(&session->list.light.texels);
}

void session_clear(Session *session, Packs *packs) {
    Settings settings = settings_copy(&session->ui.settings);
    char languages[sizeof session->ui.system_languages];
    memcpy(languages, session->ui.system_languages, sizeof languages);
    session_free(session);
    session_init(session, packs);
    memcpy(session->ui.system_languages, languages, sizeof languages);
    settings_free(&session->ui.settings);
    session->ui.settings = settings;
}

void session_start(Session *session, const Reference *file, Value world_file, const int64_t *seed) {
    const Game *game = game_of(session->packs->registry);
    if (!file && world_file.type == VALUE_NIL && game)
        file = game->world;
    placeholders_define(session->packs->registry, value_nil(), NULL);
    replace_world(session,
                  world_new(session->packs->registry, script_host(session->packs->script)));

    /* An empty world file gets its defaults now, as it would when loaded from a save. */
    Arena arena = {0};
    Validator validator = registry_validator(session->packs->registry, &arena, &(Report){0}, NULL);
    if (!file && world_file.type == VALUE_NIL)
        world_file = world_file_check(session->packs->registry, &validator, value_table(NULL, 0));
    world_start_choices(session->world, shared_value_get(session->ui.choices));
    world_start(session->world, file, world_file, seed);
    arena_free(&arena);
    session->view.builds = session->world->builds;
}

Snapshot session_snapshot(const Session *session) {
    Snapshot snapshot = snapshot_take(session->world);
    Arena arena = {0};
    TableBuilder screens = {0};
    array_each (open, &session->ui.screens)
        if (open->saved)
            builder_append(&screens, value_string(common_name(&open->screen->common)));
    snapshot_put_value(&snapshot, "screens", builder_finish(&screens, &arena));
    arena_free(&arena);
    return snapshot;
}

bool session_save(const Session *session, Save *save, Error *error) {
    Snapshot snapshot = session_snapshot(session);
    bool written = save_write(save, &snapshot, error);
    snapshot_free(&snapshot);
    return written;
}

/* Screens that the player opened stay open. The simulation's are replaced by those in `wanted`. */
static void replace_screens(Ui *ui, const Ui *wanted, const Registry *registry) {
    size_t kept = 0;
    array_each (open, &ui->screens) {
        open->screen = registry_data(registry, "screen", common_name(&open->screen->common));
        if (open->screen && (!open->saved || ui_is_open(wanted, open->screen)))
            ui->screens.items[kept++] = *open;
    }
    ui->screens.count = kept;
    array_each (open, &wanted->screens)
        ui_open(ui, open->screen, true);
}

static void take_packs(Session *session, Packs *packs) {
    Ui *ui = &session->ui;
    session->packs = packs;
    session->list.images = &packs->images;
    session->view.particles.count = 0;
    view_forget_rigs(&session->view);
    input_release_all(&session->input);
    ui->pressed = (ActionSet){0};
    ui->rebinding = NULL;
}

/* A merge runs scripts. If one fails, the world is only half merged, and is discarded. */
static World *restore_world(Packs *packs, const Snapshot *snapshot, RestoreOptions how,
                            Error *error) {
    char *earlier = script_swap_failure(packs->script, NULL);
    how.host = script_host(packs->script);
    World *world = snapshot_restore(snapshot, packs->registry, how, error);
    char *failure = script_swap_failure(packs->script, earlier);
    if (world && failure) {
        error_set(error, "a script failed as the world was brought up to date: %s", failure);
        world_free(world);
        world = NULL;
    }
    free(failure);
    return world;
}

static bool restore(Session *session, Packs *packs, const Snapshot *snapshot, RestoreOptions how,
                    Error *error) {
    Registry *registry = packs->registry;
    Arena arena = {0};
    Value before = placeholders_known_names(registry, &arena);
    Renames renames = snapshot_renames(snapshot, registry, &arena);
    Value known_names =
        renames_apply_by_kind(&renames, snapshot_known_names(snapshot, &arena), &arena);
    how.renames = &renames;

    /* The merge's scripts may open and close screens too. */
    Ui opened = {0};
    value_each (name, value_if_table(snapshot_value(snapshot, "screens", &arena))) {
        const UiScreen *screen = registry_data(
            registry, "screen", renames_apply(&renames, "screen", value_text(name->value)));
        if (screen)
            ui_open(&opened, screen, true);
    }
    script_attach(packs->script, NULL, (Frontend){.ui = &opened});
    World *world = placeholders_define(registry, known_names, error)
                       ? restore_world(packs, snapshot, how, error)
                       : NULL;
    if (world && packs != session->packs)
        take_packs(session, packs);
    if (world) {
        replace_world(session, world);
        replace_screens(&session->ui, &opened, registry);
    } else {
        placeholders_define(registry, before, NULL);
        script_attach(session->packs->script, session->world, frontend_of(session));
    }
    ui_free(&opened);
    renames_free(&renames);
    arena_free(&arena);
    return world != NULL;
}

bool session_restore(Session *session, const Snapshot *snapshot, Error *error) {
    return restore(session, session->packs, snapshot, (RestoreOptions){.land = LAND_KEPT}, error);
}

bool session_hot_reload(Session *session, Packs *packs, LandPolicy land, Error *error) {
    Snapshot snapshot = session_snapshot(session);
    Value world_file = packs == session->packs ? value_nil() : packs->world_file;
    bool reloaded = restore(session, packs, &snapshot,
                            (RestoreOptions){.land = land,
                                             .needs_file = session->world->source.file,
                                             .world_file = world_file},
                            error);
    if (reloaded)
        session->view.builds = session->world->builds;
    snapshot_free(&snapshot);
    return reloaded;
}

void session_change_packs(Session *session, Packs *packs) {
    replace_world(session, NULL);
    session->ui.screens.count = 0;
    take_packs(session, packs);
}

bool session_is_paused(const Session *session) {
    return ui_pauses(&session->ui) && session->input.commands.count == 0;
}

void session_tick(Session *session) {
    if (!session->headless)
        view_before_tick(&session->view, session->world);
    input_advance(&session->input);
    world_tick(session->world, &session->input);
    if (session->recorder)
        recorder_tick(session->recorder, session->world, &session->input);
    input_consume(&session->input);
    if (!session->headless)
        view_after_tick(&session->view, session->world);
}

FixedScreen session_fixed_screen(const Session *session) {
    FixedScreen fixed = fixed_screen_of(session->packs->registry);
    array_each (open, &session->ui.screens)
        if (open->screen->full_size && (fixed.width < SCREEN_WIDTH || fixed.height < SCREEN_HEIGHT))
            return (FixedScreen){0};
    return fixed;
}

void session_frame(Session *session, Screen screen, double blend, bool draw_world) {
    Ui *ui = &session->ui;
    locale_choose(session->packs->registry->locale, ui_languages(ui));
    session->list.screen = screen;
    draw_list_clear(&session->list);

    /* A screen that is larger than the game's would show what is meant to be out of sight. */
    bool enlarged =
        session_fixed_screen(session).width != fixed_screen_of(session->packs->registry).width;
    if (enlarged)
        draw_rect(&session->list, rect_of(0, 0, screen.width, screen.height), 0x000000ffU);
    if (draw_world && !enlarged)
        view_draw(&session->view, session->world, &session->list, blend, ui->time);
    else
        view_aim(&session->view, session->world, screen, blend);
    script_draw(session->packs->script);
}

bool session_screenshot(Session *session, Pixels size, const char *path, Error *error) {
    Arena arena = {0};
    FixedScreen fixed = session_fixed_screen(session);
    if (!size.width)
        size = fixed.width ? (Pixels){2 * fixed.width, 2 * fixed.height}
                           : (Pixels){2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT};
    DisplayOptions options = {.font_path = data_path(&arena, "font.otf"),
                              .width = size.width,
                              .height = size.height,
                              .fixed = fixed};
    Display *display = display_open(options, error);
    if (display) {
        session_frame(session, display_screen(display), 1, true);
        display_draw(display, &session->list);
    }
    bool written = display && display_screenshot(display, path, error);
    display_close(display);
    arena_free(&arena);
    return written;
}

bool session_execute(Session *session, const char *line, Error *error) {
    bool acted, done = script_console(session->packs->script, line, &acted, error);
    if (acted && session->recorder)
        recorder_line(session->recorder, line);
    if (script_wants_regeneration(session->packs->script))
        done = done && session_hot_reload(session, session->packs, LAND_REGENERATED, error);
    return done;
}
