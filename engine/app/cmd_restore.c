/* `loam restore`: lists a save's backups, goes back to one, or salvages a damaged save. */
#include "app/command_line.h"
#include "platform/file.h"
#include "runtime/save_recovery.h"

#include <limits.h>
#include <stdio.h>

static void list(Backups *backups) {
    array_each (backup, backups)
        printf("%4u  %s%s\n", backup->serial, backup_describe(backup, &backups->arena),
               save_read_file(backup->path, NULL, &(Error){0}) ? "" : " (damaged)");
}

static bool go_back(const Options *options, Backups *backups, Error *kept, Error *error) {
    const char *path = options->target;
    const Backup *newest = options->backup.given ? NULL : backups_newest_intact(backups);
    if (!options->backup.given && !newest)
        return error_set(error, "%s: it has no whole backup in %s.backups%s", path, path,
                         os_file_exists(path) ? "; if it is damaged, try --salvage" : "");
    unsigned serial =
        newest ? newest->serial : (unsigned)min_double((double)options->backup.value, UINT_MAX);
    if (!recovery_restore(path, serial, kept, error))
        return false;
    array_each (backup, backups)
        if (backup->serial == serial)
            printf("%s is back to %s.\n", path, backup_describe(backup, &backups->arena));
    return true;
}

static bool salvage(const char *path, Error *kept, Error *error) {
    if (!os_file_exists(path))
        return error_set(error, "%s: there is no such file", path);
    if (save_read_file(path, NULL, error))
        return error_set(error, "%s: it is whole, so there is nothing to salvage", path);
    if (!recovery_salvage(path, kept, error))
        return false;
    printf("%s is salvaged.\n", path);
    return true;
}

static int run_restore(const Options *options) {
    if (!options->target || options->list + options->salvage + options->backup.given > 1) {
        fputs("loam restore: write loam restore SAVE [--list | --backup N | --salvage]\n", stderr);
        return EXIT_USAGE;
    }
    Backups backups = backups_list(options->target);
    Error kept = {0}, error;
    bool done = options->list
                    ? backups.count || error_set(&error, "%s: it has no backups in %s.backups",
                                                 options->target, options->target)
                : options->salvage ? salvage(options->target, &kept, &error)
                                   : go_back(options, &backups, &kept, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.text);
    else if (options->list)
        list(&backups);
    else if (*kept.text)
        printf("The file that was replaced is kept as %s\n", kept.text);
    backups_free(&backups);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static const Flag FLAGS[] = {
    {"--list", NULL, FLAG_SWITCH, OPTION(list), "only lists the backups, with their numbers"},
    {"--backup", "N", FLAG_POSITIVE, OPTION(backup), "restores the backup with this number"},
    {"--salvage", NULL, FLAG_SWITCH, OPTION(salvage), "keeps every intact part of a damaged save"},
    PACK_FLAGS,
};

const Subcommand RESTORE_COMMAND = {
    "restore", "SAVE",       "Restores a save from its newest intact backup",
    FLAGS,     COUNT(FLAGS), run_restore};
