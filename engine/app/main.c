#include "app/alert.h"
#include "app/command_line.h"
#include "platform/file.h"
#include "platform/process.h"
#include "runtime/exported_game.h"
#include "runtime/paths.h"
#include "schema/suggest.h"

#include <SDL.h>
#include <stdio.h>

static const Subcommand *const SUBCOMMANDS[] = {
    &PLAY_COMMAND,    &EDIT_COMMAND, &CHECK_COMMAND,  &TEST_COMMAND,    &REPLAY_COMMAND,
    &RESTORE_COMMAND, &NEW_COMMAND,  &PACK_COMMAND,   &INSTALL_COMMAND, &EXPORT_COMMAND,
    &IMPORT_COMMAND,  &MAP_COMMAND,  &EVOLVE_COMMAND, &API_COMMAND,     &TRANSLATE_COMMAND,
};

static void print_usage(FILE *stream) {
    fputs("Loam, a 2D game engine whose content is Lua.\n\n", stream);
    fprintf(stream, "  %-29s %s\n", "loam", LAUNCHER_COMMAND.doc);
    for (size_t i = 0; i < COUNT(SUBCOMMANDS); i++) {
        const Subcommand *each = SUBCOMMANDS[i];
        fprintf(stream, "  loam %s %-*s %s\n", each->name, 23 - (int)strlen(each->name),
                each->operand ? each->operand : "", each->doc);
    }
    fputs("\nAdd --help to any of these for its options.\n", stream);
}

static void print_version(void) {
    const ExportedGame *game = exported_game();
    if (game)
        printf("%s %s, made with ", game->name, game->version);
    puts("loam " LOAM_VERSION);
}

/* A program that is opened from inside a zip is unpacked without its data. */
static bool has_data(Error *error) {
    Arena arena = {0};
    bool found = os_file_exists(data_path(&arena, ""));
    arena_free(&arena);
    return found ||
           error_set(error, "The folder \"share\" is missing. Unzip all the files that came "
                            "with this program, and start it from there.");
}

static int run(const Subcommand *subcommand, char **arguments) {
    Options options = {0};
    Error error;
    int status = EXIT_SUCCESS;
    if (!command_line_parse(subcommand, arguments, &options, &error)) {
        status = command_line_refuse(subcommand, error.text);
    } else if (options.help) {
        command_line_print_help(subcommand);
    } else if (options.version) {
        print_version();
    } else {
        status = subcommand->run(&options);
    }
    options_free(&options);
    SDL_Quit();
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    perror("loam: cannot write the output");
    return EXIT_FAILURE;
}

int main(int count, char **arguments) {
    os_process_init();

    /* Otherwise SDL would turn Ctrl+C into an event, which most subcommands never read. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");

    Error error;
    if ((count == 1 && !has_data(&error)) || !exported_game_read(&error)) {
        fprintf(stderr, "%s\n", error.text);
        if (count == 1)
            alert_show("Loam", error.text);
        return EXIT_FAILURE;
    }
    if (exported_game())
        return run(&EXPORTED_GAME_COMMAND, arguments + 1);
    const char *name = count > 1 ? arguments[1] : "-";
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(name, "--version") == 0) {
        print_version();
        return EXIT_SUCCESS;
    }

    if (*name == '-')
        return run(&LAUNCHER_COMMAND, arguments + 1);
    Suggestion suggestion = suggest_for(name);
    for (size_t i = 0; i < COUNT(SUBCOMMANDS); i++) {
        if (strcmp(name, SUBCOMMANDS[i]->name) == 0)
            return run(SUBCOMMANDS[i], arguments + 2);
        suggest_offer(&suggestion, SUBCOMMANDS[i]->name);
    }
    fprintf(stderr, "loam: unknown command \"%s\"%s\nSee loam --help.\n", name,
            suggest_text(&suggestion));
    return EXIT_USAGE;
}
