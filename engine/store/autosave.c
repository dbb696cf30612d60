#include "store/autosave.h"

static void write_out(Job *job) {
    Autosave *autosave = (Autosave *)job;
    autosave->written = save_write(autosave->save, &autosave->snapshot, &autosave->error);
    atomic_store(&autosave->busy, false);
}

void autosave_begin(Autosave *autosave, Save *save, const World *world) {
    autosave->pool = autosave->pool ? autosave->pool : pool_new(1);
    autosave->job.run = write_out;
    autosave->save = save;
    autosave->snapshot = snapshot_take(world);
    atomic_store(&autosave->busy, true);
    pool_start(autosave->pool, &autosave->job);
}

bool autosave_is_busy(const Autosave *autosave) {
    return atomic_load(&autosave->busy);
}

bool autosave_finish(Autosave *autosave, Error *error) {
    if (!autosave->save)
        return true;
    pool_wait(autosave->pool, &autosave->job, false);
    snapshot_free(&autosave->snapshot);
    autosave->save = NULL;
    return autosave->written || error_set(error, "%s", autosave->error.text);
}

void autosave_free(Autosave *autosave) {
    autosave_finish(autosave, &(Error){0});
    pool_free(autosave->pool);
    autosave->pool = NULL;
}
