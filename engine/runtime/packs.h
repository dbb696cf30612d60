/* Loads and validates the packs of one run: their definitions, scripts, images and sounds. */
#pragma once

#include "audio/mixer.h"
#include "input/controls.h"
#include "runtime/file_watcher.h"
#include "runtime/options.h"
#include "script/script.h"

typedef struct {
    Registry *registry;
    Script *script;
    Images images;
    SoundBank *sounds;
    Bindings bindings;

    /* If a world file was named: `world` if the file is in a pack, or else its validated table. */
    const Reference *world;
    Value world_file;

    Value loaded;          /* a list of { name, version, hash, path, reach }, in load order */
    Value layout_warnings; /* a list of warnings about files that were skipped */
    Arena arena;
} Packs;

typedef struct {
    const char *target; /* a bundled pack's name, a path, or NULL */
    const char *game;   /* likewise */
    Words mods;
    size_t threads;        /* 0 for as many as there are cores */
    bool tests;            /* a target file outside any pack holds scenarios, not a world */
    bool blank_worlds;     /* world files are not read */
    bool despite_errors;   /* packs with errors are returned too, only to read their definitions */
    bool player_mods;      /* adds the installed mods that are on, as an exported game does */
    FileWatcher *watch;    /* is told which files were loaded, even if loading fails; may be NULL */
    const Images *earlier; /* images of the packs being replaced, or NULL */
} PackRequest;

static inline PackRequest pack_request(const Options *options, const char *target) {
    return (PackRequest){.target = target,
                         .game = options->game,
                         .mods = options->mods,
                         .threads = (size_t)options->threads.value};
}

/* Returns NULL if the packs have any error, after adding every error it can find to `report`. */
Packs *packs_load(PackRequest request, const Mixer *mixer, Report *report);
void packs_free(Packs *packs);

/* Reports a world whose `game` field names no loaded game or pack. `lead` is a prefix for the
 * message, such as "warning: ". */
void packs_check_game(const Packs *packs, const Definition *world, const char *lead,
                      Report *report);

/* Loads the target with a silent mixer, calls `use`, and prints any errors. Returns the exit
 * status. */
typedef bool PackUse(const Packs *packs, const Options *options, Error *error);
int packs_use(const Options *options, PackUse *use);

/* The list of packs that `loam check` and `loam test` work on: the target, or else the mods, or
 * else the game, or else every bundled pack. The list is allocated in `arena`. */
Value packs_targets(const Options *options, Arena *arena, Report *report);
