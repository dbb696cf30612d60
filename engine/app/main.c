#include "app/subcommands.h"
#include "platform/process.h"
#include "schema/suggest.h"

#include <SDL.h>
#include <stdio.h>

static const Subcommand SUBCOMMANDS[] = {
    {"play", "GAME|DIR|WORLD.lua", "Plays a bundled game, a pack in a folder, or one world file",
     run_play},
    {"edit", "[WORLD.lua]", "Opens the editor", run_edit},
    {"check", "[DIR]", "Validates a pack with its worlds and assets, or all the bundled ones",
     run_check},
    {"test", "[DIR|FILE]", "Runs a pack's scenarios with no window, or all the bundled ones",
     run_test},
    {"replay", "FILE", "Plays a recording, or checks that it still plays the same", run_replay},
    {"restore", "SAVE", "Puts a save back as its newest whole backup has it", run_restore},
    {"new", "mod|game DIR", "Writes a small working pack to start from", run_new},
    {"import", "MAP", "Turns a Tiled map into a pack with one world, in -o DIR", run_import},
    {"map", "WORLD.lua|GAME", "Draws a world, or a stretch of an endless one, to -o PNG", run_map},
    {"evolve", "GAME", "Runs an ecosystem with no window, and tells what became of it", run_evolve},
    {"api", NULL, "Prints the Lua reference or the autocomplete stubs", run_api},
};

static const Subcommand LAUNCHER = {"launcher", NULL, "Lists the games and the mods, to play them",
                                    run_launcher};

static void print_usage(FILE *stream) {
    fputs("Loam, a 2D game engine whose content is Lua.\n\n", stream);
    fprintf(stream, "  %-29s %s\n", "loam", LAUNCHER.doc);
    for (const Subcommand *each = SUBCOMMANDS; each < SUBCOMMANDS + COUNT(SUBCOMMANDS); each++)
        fprintf(stream, "  loam %s %-*s %s\n", each->name, 23 - (int)strlen(each->name),
                each->operand ? each->operand : "", each->doc);
    fputs("\nAdd --help to any of these for its options.\n", stream);
}

static int run(const Subcommand *subcommand, char **arguments) {
    Options options = {0};
    Error error;
    int status = EXIT_SUCCESS;
    if (!options_parse(subcommand, arguments, &options, &error)) {
        const char *space = subcommand == &LAUNCHER ? "" : " ",
                   *name = *space ? subcommand->name : "";
        fprintf(stderr, "loam%s%s: %s\nSee loam%s%s --help.\n", space, name, error.text, space,
                name);
        status = EXIT_USAGE;
    } else if (options.help) {
        options_print_help(subcommand);
    } else if (options.version) {
        puts("loam " LOAM_VERSION);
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
    const char *name = count > 1 ? arguments[1] : "-";
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(name, "--version") == 0) {
        puts("loam " LOAM_VERSION);
        return EXIT_SUCCESS;
    }

    /* Or SDL would turn Ctrl+C into an event, which most subcommands never look at. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");

    if (*name == '-')
        return run(&LAUNCHER, arguments + 1);
    Suggestion suggestion = suggest_for(name);
    for (size_t i = 0; i < COUNT(SUBCOMMANDS); i++) {
        if (strcmp(name, SUBCOMMANDS[i].name) == 0)
            return run(&SUBCOMMANDS[i], arguments + 2);
        suggest_offer(&suggestion, SUBCOMMANDS[i].name);
    }
    fprintf(stderr, "loam: unknown command \"%s\"%s\nSee loam --help.\n", name,
            suggest_text(&suggestion));
    return EXIT_USAGE;
}
