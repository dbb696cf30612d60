/* Recovers a damaged save. It keeps every part whose checksum is right, and takes the others from
 * the newest undamaged backup. */
#pragma once

#include "store/backups.h"

typedef struct {
    Snapshot snapshot;
    Report losses; /* a line for each part that is not as it was last saved */
} Salvage;

/* It changes no file. False if too much is lost for the rest to make a world. Either way, call
 * `salvage_free`. */
bool salvage_read(const char *path, Salvage *salvage, Error *error);
void salvage_free(Salvage *salvage);

/* Writes the recovered save in place of the damaged file, as `backup_restore` would. */
bool salvage_write(const char *path, const Salvage *salvage, Error *kept, Error *error);
