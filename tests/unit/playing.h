/* For tests that play real packs with their scripts, and keep a save in a temporary folder. */
#pragma once

#include "runtime/session.h"
#include "support.h"

#define SAVE "a.save"
#define BACKUPS SAVE ".backups"

/* A test's set-up and tear-down: it works in an empty folder, which is then removed. */
int folder_set_up(void **state);
int folder_tear_down(void **state);

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, folder_set_up, folder_tear_down)

/* A file, or a folder and all that is in it, if it is there. */
void remove_tree(const char *path);

/* Empty if there is no such file. */
Bytes read_bytes(const char *path);

/* Makes the folders that it is in, too. */
void write_bytes(const char *path, const void *data, size_t size);

bool file_holds(const char *path, const Bytes *bytes);

/* With packs of its own, and no world yet. `mods` ends with NULL, or is NULL. */
Session *playing_load(const char *target, const char *const *mods);
void playing_free(Session *session);

void playing_start(Session *session, int64_t seed);
bool playing_open(Session *session, const char *path, Error *error);

/* These fail the test if a script fails. */
void playing_run(Session *session, const char *line);
void playing_tick(Session *session, int ticks);

/* Writes SAVE as closing the game does, with the backups that go with that. */
void playing_close(const Session *session);

/* Writes SAVE and makes no backup, as most autosaves do. */
void playing_save(const Session *session);
