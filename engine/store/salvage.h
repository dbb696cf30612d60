/* Makes a whole save from what is left of a damaged one: every part whose checksum holds, and in
 * place of the others those of its newest whole backup. */
#pragma once

#include "store/backups.h"

typedef struct {
    Snapshot snapshot;
    Report losses; /* a line for each part that is not as it was last saved */
} Salvage;

/* It changes no file. False if too much is lost for the rest to make a world. Either way, the
 * salvage is to be freed. */
bool salvage_read(const char *path, Salvage *salvage, Error *error);
void salvage_free(Salvage *salvage);

/* Puts it in place of the damaged file, as `backup_restore` would. */
bool salvage_write(const char *path, const Salvage *salvage, Error *kept, Error *error);
