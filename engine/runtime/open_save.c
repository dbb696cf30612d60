#include "runtime/open_save.h"

#include "base/file.h"
#include "content/locale/locale.h"
#include "runtime/paths.h"
#include "runtime/save_recovery.h"
#include "runtime/save_slots.h"
#include "sim/world_file.h"

#include <inttypes.h>
#include <stdio.h>

/* Answers that are not the serial number of a backup. */
enum { CANCEL = -1, GO_ON = -2, SWITCH_ON = -3, SALVAGE = -4, PLAY_UNSAVED = -5 };

static void answer(Play *play, int choice);

static void ask(Play *play, const char *title, const char *text, const Choice *choices,
                size_t count) {
    question_ask(&play->question, title, text, choices, count, answer);
}

static bool has_window(const Play *play) {
    return !play->options->headless;
}

/* Compares the loaded packs with those that the save was last played with, using
 * script/lua/packs/save_compatibility.lua. */
static Value compare_packs(const Play *play, const Snapshot *snapshot, Arena *arena) {
    const Registry *registry = play->session.packs->registry;
    Value saved = snapshot_value(snapshot, "packs", arena);
    if (strcmp(value_text(value_get(saved, "game")), registry->game_pack) != 0)
        return value_nil();
    const char *mods = user_path(arena, "mods");
    TableBuilder request = {0};
    Report report = {0};
    builder_set(&request, "saved", value_if_table(value_get(saved, "loaded")));
    builder_set(&request, "only_older", value_boolean(play->pending_save.switched_on));
    builder_set(&request, "data", value_string(data_path(arena, "")));
    builder_set(&request, "user_mods", mods ? value_string(mods) : value_nil());
    Value found =
        script_call_module(play->session.packs->script, "packs.save_compatibility.compare",
                           builder_finish(&request, arena), arena, &report);
    report_print(&report);
    report_free(&report);
    return found;
}

/* Returns false if the packs differ and the player is now being asked what to do. */
static bool accept_packs(Play *play, const Snapshot *snapshot) {
    Arena arena = {0};
    Value found =
        play->pending_save.packs_accepted ? value_nil() : compare_packs(play, snapshot, &arena);
    Value lines = value_get(found, "lines"), label = value_get(found, "switch_on");
    value_each (line, lines)
        fprintf(stderr, "%s: %s\n", play->pending_save.path,
                locale_resolve(&(Locale){0}, line->value.string, &arena));
    bool asking = lines.count && has_window(play);
    const Choice choices[] = {{label.type == VALUE_STRING ? label.string : NULL, SWITCH_ON},
                              {value_text(value_get(found, "go_on")), GO_ON},
                              {"Cancel", CANCEL}};
    if (asking)
        ask(play, "This save was played with other mods", value_get(found, "text").string, choices,
            COUNT(choices));
    shared_value_release(play->pending_save.installed);
    play->pending_save.installed = shared_value_new(value_get(found, "folders"));
    arena_free(&arena);
    return !asking;
}

/* Returns false, leaving `error` unchanged, if the save cannot be recovered. With no window it also
 * returns false, and adds the recovery commands to `error`. */
static bool offer_recovery(Play *play, Error *error) {
    const char *path = play->pending_save.path;
    if (!os_file_exists(path) || !save_is_unlocked(path, &(Error){0}))
        return false;
    Recovery recovery = recovery_find(path);
    bool offered = has_window(play) && (recovery.backup || recovery.salvageable);
    const char *text =
        arena_format(&recovery.arena, "%s\n\n%s", error->text, recovery_describe(&recovery, false));
    const Choice choices[] = {
        {recovery.salvageable && !recovery.salvage.losses.total ? "Repair it" : NULL, SALVAGE},
        {recovery.backup ? "Go back to the backup" : NULL,
         recovery.backup ? (int)recovery.backup->serial : 0},
        {recovery.salvageable && recovery.salvage.losses.total ? "Salvage it" : NULL, SALVAGE},
        {"Cancel", CANCEL}};
    if (offered) {
        fprintf(stderr, "%s\n", error->text);
        ask(play, "This save cannot be opened", text, choices, COUNT(choices));
    } else if (recovery.backup || recovery.salvageable) {
        error_set(error, "%s\n%s", error->text, recovery_describe(&recovery, true));
    }
    recovery_free(&recovery);
    return offered;
}

static bool offer_read_only(Play *play, Error *error) {
    error_set(error,
              "%s: this save is read-only, or its folder is, so nothing that is played could be "
              "saved; make it writable, or copy it",
              play->pending_save.path);
    const Choice choices[] = {{"Play without saving", PLAY_UNSAVED}, {"Cancel", CANCEL}};
    if (has_window(play)) {
        fprintf(stderr, "%s\n", error->text);
        Arena arena = {0};
        const char *text =
            question_text("{value}: this save is read-only, or its folder is, so nothing that is "
                          "played could be saved; make it writable, or copy it",
                          play->pending_save.path, &arena);
        ask(play, "This save is read-only", text, choices, COUNT(choices));
        arena_free(&arena);
    }
    return has_window(play);
}

static void report_overridden(Play *play) {
    const Options *options = play->options;
    const Packs *packs = play->session.packs;
    const World *world = play->session.world;
    Error message;
    bool other_world =
        packs->world ? packs->world != world->source.file
                     : packs->world_file.type != VALUE_NIL &&
                           !value_equal(packs->world_file, shared_value_get(world->source.table));
    if (other_world) {
        error_set(&message,
                  "%s: this save has a world of its own, so %s was not opened; name a new save to "
                  "start there",
                  options->save, options->target);
        play_notify(play, message.text);
    }
    if (options->seed.given && options->seed.value != world->seed) {
        error_set(&message,
                  "%s: this save has the seed %" PRId64 ", so --seed %" PRId64
                  " was not used; name a new save for that",
                  options->save, world->seed, options->seed.value);
        play_notify(play, message.text);
    }
}

static void start_new(Play *play) {
    const Packs *packs = play->session.packs;
    const OptionalInteger *seed = &play->options->seed;
    session_start(&play->session, packs->world, packs->world_file,
                  seed->given ? &seed->value : NULL);
}

static bool begin_new(Play *play, Save *save, Error *error) {
    const Packs *packs = play->session.packs;
    play_use_save(play, save);
    play->fresh = !packs->world && packs->world_file.type == VALUE_NIL;
    start_new(play);
    return play_begin(play, false, error);
}

/* Takes ownership of `save`. */
static bool begin_saved(Play *play, Save *save, const Snapshot *snapshot, Error *error) {
    const PendingSave *pending_save = &play->pending_save;
    bool restored = session_restore(&play->session, snapshot, error);
    if (!restored || pending_save->read_only_accepted) {
        save_close(save);
        save = NULL;
    }
    if (!restored)
        return error_set(error, "%s: %s", pending_save->path, error->text);
    script_clear_failure(play->session.packs->script);
    if (play->overlay || !pending_save->named)
        save_slots_enter(play, save);
    else
        play_use_save(play, save);
    if (pending_save->named)
        report_overridden(play);
    if (!pending_save->named || play_begin(play, true, error))
        return true;
    play_use_save(play, NULL);
    return false;
}

/* An empty file that has backups is a truncated save, not a new one. */
static bool is_new(const PendingSave *pending_save, bool existed) {
    Backups backups = backups_list(pending_save->path);
    bool cut_short = existed && backups.count;
    backups_free(&backups);
    return pending_save->named && !cut_short;
}

/* True if the save is open, or the player is being asked about it. */
static bool try_to_open(Play *play, Error *error) {
    const PendingSave *pending_save = &play->pending_save;
    Snapshot snapshot = {0};
    bool existed = os_file_exists(pending_save->path), done = true;
    Save *save = save_open(pending_save->path, error);
    bool read = save && save_read(save, &snapshot, error) &&
                (snapshot.count || is_new(pending_save, existed) ||
                 error_set(error, "%s: this save is empty", pending_save->path));
    if (!read) {
        save_close(save);
        done = offer_recovery(play, error);
    } else if (file_is_read_only(pending_save->path) && !pending_save->read_only_accepted) {
        save_close(save);
        done = offer_read_only(play, error);
    } else if (!snapshot.count) {
        done = begin_new(play, save, error);
    } else if (accept_packs(play, &snapshot)) {
        done = begin_saved(play, save, &snapshot, error);
    } else {
        save_close(save);
    }
    snapshot_free(&snapshot);
    return done;
}

static bool switch_on(Play *play, Error *error) {
    Arena arena = {0};
    TableBuilder folders = {0};
    value_each (folder, shared_value_get(play->extra_mods))
        builder_append(&folders, folder->value);
    value_each (folder, shared_value_get(play->pending_save.installed))
        builder_append(&folders, folder->value);
    play_use_save(play, NULL);
    bool loaded = play_load_extra_mods(play, builder_finish(&folders, &arena), error);
    arena_free(&arena);
    play->pending_save.switched_on = true;
    return loaded || error_set(error, "The save's mods could not be switched on: %s", error->text);
}

static bool recover(Play *play, int choice, Error *error) {
    const char *path = play->pending_save.path;
    Error kept, message;
    if (!(choice == SALVAGE ? recovery_salvage(path, &kept, error)
                            : recovery_restore(path, (unsigned)choice, &kept, error)))
        return false;
    error_set(&message, "The file that was replaced is kept as %s", kept.text);
    play_notify(play, message.text);
    return true;
}

/* `error` is empty if the player cancelled. */
static void give_up(Play *play, const Error *error) {
    if (play->pending_save.named) {
        play->failure = *error;
        play->ended = true;
        return;
    }
    if (play->pending_save.switched_on)
        save_slots_leave(play, &(Error){0});
    play->session.ui.saves.problem = *error;
}

static void answer(Play *play, int choice) {
    PendingSave *pending_save = &play->pending_save;
    Error error = {0};
    pending_save->packs_accepted |= choice == GO_ON;
    pending_save->read_only_accepted |= choice == PLAY_UNSAVED;
    bool ready = choice == SWITCH_ON                ? switch_on(play, &error)
                 : choice == SALVAGE || choice >= 0 ? recover(play, choice, &error)
                                                    : choice != CANCEL;
    if (!ready || !try_to_open(play, &error))
        give_up(play, &error);
}

void pending_save_free(PendingSave *pending_save) {
    free(pending_save->path);
    shared_value_release(pending_save->installed);
    *pending_save = (PendingSave){0};
}

static void begin(Play *play, const char *path, bool named) {
    pending_save_free(&play->pending_save);
    play->pending_save = (PendingSave){memory_string(path), .named = named};
}

bool open_first_world(Play *play, Error *error) {
    if (!play->options->save)
        return begin_new(play, NULL, error);
    begin(play, play->options->save, true);
    if (!try_to_open(play, error))
        return false;
    if (!play->session.world) {
        start_new(play);
        play->fresh = true;
    }
    return true;
}

bool open_save_from_menu(Play *play, const char *path, Error *error) {
    begin(play, path, false);
    return try_to_open(play, error);
}

bool open_save_offer_backups(Play *play, const char *path, Error *error) {
    if (!save_is_unlocked(path, error))
        return false;
    begin(play, path, false);
    Backups backups = backups_list(path);
    ARRAY(Choice) choices = {0};
    array_each (backup, &backups)
        array_push(&choices,
                   (Choice){recovery_describe_backup(backup, &backups.arena), (int)backup->serial});
    array_push(&choices, (Choice){"Cancel", CANCEL});
    ask(play, "Backups",
        backups.count ? "Choose one to go back to. The save as it is now is kept among them."
                      : "This save has none yet. One is made whenever it is played.",
        choices.items, choices.count);
    array_free(&choices);
    backups_free(&backups);
    return true;
}
