/* The command line. */
#pragma once

#include "base/error.h"
#include "render/backend/display.h"

enum { EXIT_USAGE = 2 };

typedef ARRAY(const char *) Words;

typedef struct {
    bool given;
    int64_t value;
} Number;

typedef struct {
    int width, height; /* 0 if it was not given */
} Pixels;

typedef struct {
    const char *target; /* NULL if none was named */
    const char *second; /* for a subcommand that takes two words */
    const char *game;
    Words mods;
    Number threads;

    Number seed, ticks, autosave, from, to, days, at, backup;
    const char *csv, *census, *plot;
    const char *save, *screenshot, *record;
    Renderer renderer;
    Pixels size;
    Words exec;
    bool headless, hash, verify;
    bool list, salvage;

    const char *filter, *junit;
    bool watch, show;
    Number reload_every;
    const char *output;
    bool dump;
    bool markdown, luals;
    bool help, version;
} Options;

typedef struct {
    const char *name;
    const char *operand; /* in brackets if it may be left out; NULL if it takes none */
    const char *doc;
    int (*run)(const Options *options); /* gives the exit status */
} Subcommand;

/* `arguments` are those after the subcommand's name. */
bool options_parse(const Subcommand *subcommand, char **arguments, Options *options, Error *error);

/* As --renderer takes them. */
extern const char *const RENDERER_NAMES[RENDERER_SOFTWARE + 1];

void options_print_help(const Subcommand *subcommand);
void options_free(Options *options);
