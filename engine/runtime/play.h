/* A run of a game, from the player's input or from a recording, with a window or without. */
#pragma once

#include "runtime/debug_overlay.h"
#include "runtime/question.h"
#include "runtime/ui_storage.h"
#include "store/autosave.h"

/* A save that is being opened, while the player is asked about it. */
typedef struct {
    char *path;
    SharedValue *installed; /* the folders of its mods that could be switched on */
    bool named;             /* on the command line */
    bool switched_on;       /* those mods have been, so the world that was being played has gone */
    bool read_only_accepted, packs_accepted;
} PendingSave;

struct Play {
    const Options *options;
    PackRequest request;
    SharedValue *extra_mods; /* the folders of the mods that were switched on for this save alone */
    Mixer *mixer;
    Session session;
    Overlay *overlay; /* NULL unless its frames are running in a window */
    void (*tick)(Play *play);
    struct Replay *replay; /* NULL unless it is one */
    char *saves_folder;    /* for the menus' saves; NULL for the one in the user's folder */
    Save *save;            /* NULL if this world is not being saved */
    PendingSave pending_save;
    Question question;
    UiStorage remembered;
    Autosave autosave;
    Report problems; /* with the packs' files as they are now */
    Error failure;   /* that has ended the run; or empty */
    int64_t ticks;
    int64_t unsaved_ticks;
    bool fresh;    /* the game's first world, as a player would start it */
    bool switched; /* a menu has put another world in its place */
    bool ended;
};

/* Whether it has ended, the ticks that were asked for have run, or a signal has asked for the end.
 */
bool play_is_over(const Play *play);

/* The script error that has stopped the game, or NULL. */
const char *play_script_failure(const Play *play);

/* The `tick` of all but a replay. */
void play_tick(Play *play);

/* On standard error, and over the game if it has a window. */
void play_notify(Play *play, const char *message);

/* If the game has one. */
void play_show_title(Play *play);

/* Call after each tick. False once for each autosave that has failed. */
bool play_autosave(Play *play, Error *error);

/* Writes its save now, if it has one, unless a script's error has left the world half done. */
bool play_save(Play *play, Error *error);

/* The same, and then closes the save unless that failed. */
bool play_save_and_close(Play *play, Error *error);

/* Closes its save without writing it, and takes this one, which may be NULL. */
void play_use_save(Play *play, Save *save);

/* Once it has the world that the command line asked for: --record, and then --exec. */
bool play_begin(Play *play, bool from_save, Error *error);

/* Until it is over, or its window is closed. */
bool play_in_window(Play *play, Error *error);
bool play_headless(Play *play, Error *error);

/* For playing in a window that is open already: attach it, run frames until one gives false,
 * detach. */
void play_attach_window(Play *play, Overlay *overlay);
bool play_frame(void *play);
void play_detach_window(Play *play);

/* Prints the hash if that was asked for, and the report; frees both; and gives the exit status. */
int play_finish(Play *play, Report *report);

/* record.c: starts to record a session that has just begun. */
bool play_record(Play *play, bool from_save, Error *error);

/* hot_reload.c, for a game in a window */

/* Loads the packs afresh, and plays on with them if they have no mistake. */
void play_reload(Play *play);

/* Loads the packs with the mods in these folders as well, or with nil without any such, and goes
 * back to the title screen. It must have no save. */
bool play_load_extra_mods(Play *play, Value folders, Error *error);
