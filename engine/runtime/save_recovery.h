/* What can be done about a damaged save, for the dialog and the command line alike. */
#pragma once

#include "store/salvage.h"

typedef struct {
    const char *path;
    Backups backups;
    const Backup *backup; /* the newest that is whole, or NULL */
    Salvage salvage;
    bool salvageable;
    Arena arena;
} Recovery;

/* It borrows the path, and changes no file. */
Recovery recovery_find(const char *path);
void recovery_free(Recovery *recovery);

/* Each way out with what it costs; and, if `commands`, how to take it. */
const char *recovery_describe(Recovery *recovery, bool commands);

/* `kept` is told where the file that was replaced now is. */
bool recovery_restore(const char *path, unsigned serial, Error *kept, Error *error);
bool recovery_salvage(const char *path, Error *kept, Error *error);
