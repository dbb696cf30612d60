/* Parses the command line by a subcommand's table of flags, and prints its help from the same
 * table. */
#pragma once

#include "base/error.h"
#include "runtime/options.h"

enum { EXIT_USAGE = 2 };

typedef enum {
    FLAG_SWITCH,      /* bool */
    FLAG_TEXT,        /* const char * */
    FLAG_PATH,        /* the same, in the form that platform/path.h gives */
    FLAG_OUTPUT_PATH, /* the same, but never a Lua file or a save, which writing would destroy */
    FLAG_TEXT_LIST,   /* Words; the flag may be repeated */
    FLAG_PATH_LIST,   /* the same, of paths */
    FLAG_INTEGER,     /* OptionalInteger */
    FLAG_COUNT,       /* the same, 0 or more */
    FLAG_POSITIVE,    /* the same, 1 or more */
    FLAG_RENDERER,    /* Renderer */
    FLAG_SIZE,        /* Pixels */
} FlagType;

typedef struct {
    const char *name;
    const char *operand; /* NULL for a switch */
    FlagType type;
    size_t offset; /* of the member of Options that it sets */
    const char *doc;
} Flag;

#define OPTION(member) offsetof(Options, member)

/* Flags that several subcommands share. All subcommands also take --help and --version. */
// clang-format off
#define SEED_FLAG \
    {"--seed", "N", FLAG_INTEGER, OPTION(seed), "the random seed of a new world, a whole number"}
#define WINDOW_FLAGS \
    {"--renderer", "gpu|software", FLAG_RENDERER, OPTION(renderer), \
     "how to draw; if left out, by the GPU unless that is only emulated"}, \
    {"--size", "WxH", FLAG_SIZE, OPTION(size), "of the window or the screenshot, 64 to 8192 a side"}
#define RESULT_FLAGS \
    {"--screenshot", "PNG", FLAG_OUTPUT_PATH, OPTION(screenshot), "writes the last frame"}, \
    {"--hash", NULL, FLAG_SWITCH, OPTION(hash), "prints the state hash on exit"}
#define MOD_FLAG \
    {"--mod", "DIR", FLAG_PATH_LIST, OPTION(mods), "loads a mod (folder or zip); repeatable"}
#define PACK_FLAGS \
    MOD_FLAG, \
    {"--game", "GAME", FLAG_PATH, OPTION(game), "loads a game: bundled, a folder or a zip"}
#define THREADS_FLAG \
    {"--threads", "N", FLAG_POSITIVE, OPTION(threads), \
     "the most threads that the simulation may use, 1 or more"}
// clang-format on

typedef struct {
    const char *name;    /* empty for the launcher, and for an exported game */
    const char *operand; /* in brackets if it may be left out; NULL if it takes none */
    const char *doc;
    const Flag *flags;
    size_t flag_count;
    int (*run)(const Options *options); /* gives the exit status */
} Subcommand;

/* Each is defined in its cmd_NAME.c, and listed in main.c. */
extern const Subcommand LAUNCHER_COMMAND, PLAY_COMMAND, EDIT_COMMAND, CHECK_COMMAND, TEST_COMMAND,
    REPLAY_COMMAND, RESTORE_COMMAND, NEW_COMMAND, IMPORT_COMMAND, MAP_COMMAND, EVOLVE_COMMAND,
    API_COMMAND, PACK_COMMAND, INSTALL_COMMAND, TRANSLATE_COMMAND, EXPORT_COMMAND;

/* All that an exported game does, in cmd_play.c. */
extern const Subcommand EXPORTED_GAME_COMMAND;

/* `arguments` are those after the subcommand's name. */
bool command_line_parse(const Subcommand *subcommand, char **arguments, Options *options,
                        Error *error);
void command_line_print_help(const Subcommand *subcommand);

/* Prints a usage error on standard error, and returns EXIT_USAGE. */
int command_line_refuse(const Subcommand *subcommand, const char *message);
void options_free(Options *options);

/* The values that --renderer accepts. */
extern const char *const RENDERER_NAMES[RENDERER_SOFTWARE + 1];
