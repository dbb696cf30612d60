/* The file of the player's choices for a game's settings, which script/lua/user/choices.lua reads
 * and writes. Only a game that is played in a window opens it, so tests, replays and headless runs
 * never depend on it. */
#pragma once

#include "platform/file.h"
#include "runtime/session.h"

typedef struct {
    char *path;      /* NULL unless it is open */
    OsFileInfo read; /* the file as it was when last read */
    Error problem;   /* the last one, until the caller has shown it and cleared it */
} ChoicesFile;

/* Reads the choices into the session's UI. Call before the first world is started. */
void choices_file_open(ChoicesFile *file, Session *session);

/* Call each frame, before its ticks. Writes what the player has chosen in the game, reads what the
 * launcher has written, and queues as input the choices that the world has not taken yet. */
void choices_file_update(ChoicesFile *file, Session *session);

/* Writes what is unwritten. Does nothing if the file is not open. */
void choices_file_close(ChoicesFile *file, Session *session);
