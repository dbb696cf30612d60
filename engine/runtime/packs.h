/* The packs of one run, loaded and checked: their definitions, scripts, pictures and sounds. */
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

    /* If a world file was named: its definition, or its checked table if it is in no pack. */
    const Reference *world;
    Value world_file;

    Value loaded;          /* a list of { name, version, hash, path, reach }, in load order */
    Value layout_warnings; /* a list of warnings, of files that were passed over */
    Arena arena;
} Packs;

typedef struct {
    const char *target; /* a bundled pack's name, a path, or NULL */
    const char *game;   /* the same */
    Words mods;
    size_t threads;    /* 0 for as many as there are cores */
    bool tests;        /* a file that is in no pack holds scenarios, and is no world */
    bool blank_worlds; /* their files are not read */
    FileWatcher
        *watch; /* is told which files were loaded, whether or not that went well; or NULL */
    const Images *earlier; /* of the packs that these replace, or NULL */
} PackRequest;

static inline PackRequest pack_request(const Options *options, const char *target) {
    return (PackRequest){.target = target,
                         .game = options->game,
                         .mods = options->mods,
                         .threads = (size_t)options->threads.value};
}

/* Gives NULL if there is any mistake, having put all that it can find in `report`. */
Packs *packs_load(PackRequest request, const Mixer *mixer, Report *report);
void packs_free(Packs *packs);

/* Reports a world whose `game` is the name of no loaded game or pack. `lead` starts the cause. */
void packs_check_game(const Packs *packs, const Definition *world, const char *lead,
                      Report *report);

/* Loads the target in silence, has it used, and prints what went wrong. Gives the exit status. */
typedef bool PackUse(const Packs *packs, const Options *options, Error *error);
int packs_use(const Options *options, PackUse *use);

/* What `check` and `test` work through: the target; or else the mods; or else the game; or else
 * every bundled pack. The list is in `arena`. */
Value packs_targets(const Options *options, Arena *arena, Report *report);
