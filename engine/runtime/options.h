/* The parsed command line. Each subcommand's flags, in app/cmd_NAME.c, set some of the members. */
#pragma once

#include "render/backend/display.h"

typedef ARRAY(const char *) Words;

typedef struct {
    bool given;
    int64_t value;
} OptionalInteger;

typedef struct {
    int width, height; /* 0 if it was not given */
} Pixels;

typedef struct {
    const char *target; /* NULL if none was named */
    const char *second; /* for a subcommand that takes two words */
    const char *game;
    Words mods;
    OptionalInteger threads;

    OptionalInteger seed, ticks, autosave, from, to, days, at, backup;
    const char *csv, *census, *plot;
    const char *save, *screenshot, *record;
    Renderer renderer;
    Pixels size;
    Words exec;
    bool headless, hash, verify;
    bool list, salvage;

    const char *filter, *junit;
    bool watch, show;
    OptionalInteger reload_every;
    const char *output, *update, *system;
    bool dump, top_down;
    bool markdown, luals;
    bool help, version;
} Options;
