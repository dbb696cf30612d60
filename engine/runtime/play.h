/* One run of a game, from live input or a recording, in a window or headless. A Play adds saving,
 * dialogs, hot reload and the main loop to a Session. */
#pragma once

#include "runtime/choices_file.h"
#include "runtime/debug_overlay.h"
#include "runtime/question_dialog.h"
#include "runtime/ui_storage.h"
#include "store/autosave.h"

/* A save that is being opened, and the player's answers so far to questions about it. */
typedef struct {
    char *path;
    SharedValue *installed; /* folders of the save's mods that are installed but not enabled */
    bool named;             /* the save was named on the command line */
    bool switched_on;       /* those mods are now enabled, which discarded the previous world */
    bool read_only_accepted, packs_accepted;
} PendingSave;

struct Play {
    const Options *options;
    PackRequest request;
    SharedValue *extra_mods; /* folders of the mods enabled only for this save */
    Mixer *mixer;
    Session session;
    Overlay *overlay; /* NULL unless attached to a window */
    void (*tick)(Play *play);
    struct Replay *replay; /* NULL unless playing a recording */
    /* Where menus keep saves; NULL for the default, in the user's data folder. */
    char *saves_folder;
    Save *save; /* NULL if this world is not being saved */
    PendingSave pending_save;
    Question question;
    UiStorage remembered;
    ChoicesFile choices_file;
    Autosave autosave;
    Report problems; /* errors from the last hot reload */
    Error failure;   /* the error that ended the run, or empty */
    int64_t ticks;
    int64_t unsaved_ticks;
    bool fresh;    /* the game's first world, as a player would start it */
    bool switched; /* a menu has replaced the world that the run began with */
    bool ended;
};

/* Whether the run should stop: it has ended, the --ticks count is reached, or a signal has
 * arrived. */
bool play_is_over(const Play *play);

/* The script error that has stopped the game, or NULL. */
const char *play_script_failure(const Play *play);

/* The `tick` callback for live play. A replay has its own. */
void play_tick(Play *play);

/* Prints a message on standard error, and shows it over the game if there is a window. */
void play_notify(Play *play, const char *message);

/* Opens the game's title screen, if it has one. */
void play_show_title(Play *play);

/* Call after each tick. Returns false once for each autosave that has failed. */
bool play_autosave(Play *play, Error *error);

/* Writes the save now, if there is one, unless a script error has left the world half updated. */
bool play_save(Play *play, Error *error);

/* Calls `play_save`, and closes the save if that succeeded. */
bool play_save_and_close(Play *play, Error *error);

/* Closes the current save without writing it, and takes ownership of `save`, which may be NULL. */
void play_use_save(Play *play, Save *save);

/* Starts --record and then runs the --exec lines. Call once the first world is ready. */
bool play_begin(Play *play, bool from_save, Error *error);

/* Both run the game until `play_is_over`, or until its window is closed. */
bool play_in_window(Play *play, Error *error);
bool play_headless(Play *play, Error *error);

/* For playing in a window that is already open: attach the window, call `play_frame` until it
 * returns false, and detach. */
void play_attach_window(Play *play, Overlay *overlay);
bool play_frame(void *play);
void play_detach_window(Play *play);

/* Prints the state hash if --hash was given, and the report. Frees the Play and the report, and
 * returns the exit status. */
int play_finish(Play *play, Report *report);

/* record.c: starts to record a session that has just begun. */
bool play_record(Play *play, bool from_save, Error *error);

/* hot_reload.c, for a game in a window */

/* Loads the packs again, and continues the game with them if they have no errors. */
void play_reload(Play *play);

/* Reloads the packs with the mods in `folders` added, or with no extra mods if `folders` is nil,
 * and returns to the title screen. No save may be open. */
bool play_load_extra_mods(Play *play, Value folders, Error *error);
