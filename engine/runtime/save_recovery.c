#include "runtime/save_recovery.h"

#include "content/locale/locale.h"
#include "runtime/question_dialog.h"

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

const char *recovery_describe_backup(const Backup *backup, Arena *arena) {
    return arena_format(arena, "%s%s", backup_describe(&(Backup){.time = backup->time}, arena),
                        question_text(backup_occasion(backup), NULL, arena));
}

static const char *describe_salvage(Recovery *recovery) {
    const Report *losses = &recovery->salvage.losses;
    Arena *arena = &recovery->arena;
    const char *text = question_text(losses->total ? "All that is whole in it can be salvaged."
                                                   : "It can be repaired, with nothing lost.",
                                     NULL, arena);
    for (size_t i = 0; i < losses->lines.count && i < LOSSES_SHOWN; i++)
        text = arena_format(arena, "%s\n  %s", text, losses->lines.items[i]);
    if (losses->total <= LOSSES_SHOWN)
        return text;
    const char *more = arena_format(arena, "%zu", losses->total - LOSSES_SHOWN);
    return arena_format(arena, "%s\n  %s", text,
                        question_text("And {value} more parts.", more, arena));
}

const char *recovery_describe(Recovery *recovery, bool commands) {
    Arena *arena = &recovery->arena;
    const char *text = "";
    if (recovery->backup)
        text = arena_format(arena, "%s\n%s",
                            question_text("Its newest whole backup is from {value}.",
                                          recovery_describe_backup(recovery->backup, arena), arena),
                            commands ? "  To go back to that, run: loam restore SAVE\n" : "");
    if (recovery->salvageable)
        text = arena_format(arena, "%s%s\n%s", text, describe_salvage(recovery),
                            commands ? "  To do that, run: loam restore SAVE --salvage\n" : "");
    text = arena_format(
        arena, "%s%s", text,
        question_text("Whatever you choose, the file as it is now is kept.", NULL, arena));
    return commands ? locale_resolve(&(Locale){0}, text, arena) : text;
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
