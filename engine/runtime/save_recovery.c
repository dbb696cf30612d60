#include "runtime/save_recovery.h"

#include <stdio.h>

enum { LOSSES_SHOWN = 4 };

Recovery recovery_find(const char *path) {
    Recovery recovery = {path, .backups = backups_list(path)};
    recovery.backup = backups_newest_intact(&recovery.backups);
    recovery.salvageable = salvage_read(path, &recovery.salvage, &(Error){0});
    return recovery;
}

void recovery_free(Recovery *recovery) {
    backups_free(&recovery->backups);
    salvage_free(&recovery->salvage);
    arena_free(&recovery->arena);
}

static const char *describe_salvage(Recovery *recovery) {
    const Report *losses = &recovery->salvage.losses;
    const char *text = losses->total ? "All that is whole in it can be salvaged."
                                     : "It can be repaired, with nothing lost.";
    for (size_t i = 0; i < losses->lines.count && i < LOSSES_SHOWN; i++)
        text = arena_format(&recovery->arena, "%s\n  %s", text, losses->lines.items[i]);
    return losses->total > LOSSES_SHOWN
               ? arena_format(&recovery->arena, "%s\n  And %zu more parts.", text,
                              losses->total - LOSSES_SHOWN)
               : text;
}

const char *recovery_describe(Recovery *recovery, bool commands) {
    Arena *arena = &recovery->arena;
    const char *text = "";
    if (recovery->backup)
        text = arena_format(arena, "Its newest whole backup is from %s.\n%s",
                            backup_describe(recovery->backup, arena),
                            commands ? "  To go back to that, run: loam restore SAVE\n" : "");
    if (recovery->salvageable)
        text = arena_format(arena, "%s%s\n%s", text, describe_salvage(recovery),
                            commands ? "  To do that, run: loam restore SAVE --salvage\n" : "");
    return arena_format(arena, "%sWhatever you choose, the file as it is now is kept.", text);
}

bool recovery_restore(const char *path, unsigned serial, Error *kept, Error *error) {
    Backups backups = backups_list(path);
    const Backup *chosen = NULL;
    array_each (backup, &backups)
        chosen = !chosen && backup->serial == serial ? backup : chosen;
    bool restored =
        chosen ? backup_restore(path, chosen->path, kept, error)
               : error_set(error, "%s: it has no backup %u; --list shows those that it has", path,
                           serial);
    backups_free(&backups);
    return restored;
}

bool recovery_salvage(const char *path, Error *kept, Error *error) {
    Salvage salvage;
    bool salvaged =
        salvage_read(path, &salvage, error) && salvage_write(path, &salvage, kept, error);
    if (salvaged)
        report_print(&salvage.losses);
    salvage_free(&salvage);
    return salvaged;
}
