#include "store/autosave.h"

#include "store/backups.h"

enum { SECONDS_BETWEEN_BACKUPS = 10 * 60 };

/* A failed backup must not stop the game from being saved, so it is only a warning. */
static bool back_up(Autosave *autosave, BackupKind kind) {
    Error error;
    return backup_make(autosave->save, kind, &error) ||
           error_set(&autosave->warning, "%s", error.text);
}

/* Each hot reload changes the packs. Only the first change gets a backup, or later backups would
 * crowd out the one from before all the changes. */
static void back_up_before_change(Autosave *autosave) {
    int format = save_format(autosave->save);
    bool upgrading = format < autosave->snapshot.format;
    if (!format || autosave->backed_up_before_packs ||
        (!upgrading && save_holds(autosave->save, &autosave->snapshot, "packs")))
        return;
    autosave->backed_up_before_packs =
        back_up(autosave, upgrading ? BACKUP_BEFORE_UPGRADE : BACKUP_BEFORE_PACKS);
}

static void write_out(Job *job) {
    Autosave *autosave = (Autosave *)job;
    back_up_before_change(autosave);
    autosave->written = save_write(autosave->save, &autosave->snapshot, &autosave->error);
    time_t now = time(NULL);
    if (autosave->written &&
        (autosave->closing || llabs(now - autosave->backed_up) >= SECONDS_BETWEEN_BACKUPS)) {
        back_up(autosave, BACKUP_ROUTINE);
        autosave->backed_up = now;
    }
    atomic_store(&autosave->busy, false);
}

void autosave_begin(Autosave *autosave, Save *save, Snapshot snapshot, bool closing) {
    autosave->pool = autosave->pool ? autosave->pool : thread_pool_new(1);
    autosave->job.run = write_out;
    autosave->save = save;
    autosave->snapshot = snapshot;
    autosave->closing = closing;
    atomic_store(&autosave->busy, true);
    thread_pool_start(autosave->pool, &autosave->job);
}

bool autosave_is_busy(const Autosave *autosave) {
    return atomic_load(&autosave->busy);
}

bool autosave_finish(Autosave *autosave, Error *error) {
    if (!autosave->save)
        return true;
    thread_pool_wait(autosave->pool, &autosave->job, false);
    snapshot_free(&autosave->snapshot);
    autosave->save = NULL;
    return autosave->written || error_set(error, "%s", autosave->error.text);
}

void autosave_free(Autosave *autosave) {
    autosave_finish(autosave, &(Error){0});
    thread_pool_free(autosave->pool);
    autosave->pool = NULL;
    autosave->backed_up = 0;
    autosave->backed_up_before_packs = false;
}
