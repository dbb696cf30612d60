/* Keeps the directories of the zips that have been opened, and shares them between threads. A zip
 * that has changed on the disk is opened again. */
#pragma once

#include "content/archive.h"

/* Gives this thread the use of a zip, until `archive_cache_release`. Other threads wait meanwhile.
 * NULL if the zip is refused, and then there is nothing to release. */
Archive *archive_cache_acquire(const char *path, Error *why);
void archive_cache_release(void);
