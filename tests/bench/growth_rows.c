/* The rows of the table of growth, and how to time those that are more than ticks. */
#include "growth.h"
#include "life/module.h"
#include "store/autosave.h"

#include <stdio.h>
#include <sys/stat.h>

enum { FRAMES = 20, CROWDED_STEPS = STEPS_PER_DAY / 2 };

/* It then plays on with them, so that `check` sees what was loaded. */
static double time_loading(Trial *trial) {
    bool right = rig_finish(trial->rig, true);
    double began = trial_now();
    trial->rig = rig_load(trial->request);
    trial->rig->wrong |= !right;
    return trial_now() - began;
}

/* They are installed in the user's folder, and found there by a pack that depends on them all. */
static double time_mods(Trial *trial) {
    Arena arena = {0};
    const char *old_home = getenv("XDG_DATA_HOME"), *all = "'growth'";
    old_home = arena_format(&arena, "%s", old_home ? old_home : "");
    setenv("XDG_DATA_HOME", trial->folder, true);
    mkdir(arena_format(&arena, "%s/loam", trial->folder), 0700);
    mkdir(arena_format(&arena, "%s/loam/mods", trial->folder), 0700);
    for (int i = 1; i <= trial->size; i++) {
        trial_write_pack(trial, &arena, arena_format(&arena, "loam/mods/mod%d", i), "'growth'",
                         arena_format(&arena, "require('growth:mods').define_one(%d)", i));
        all = arena_format(&arena, "%s, 'mod%d'", all, i);
    }
    trial->request.target = trial_write_pack(trial, &arena, "all", all, "");
    double seconds = time_loading(trial);
    if (*old_home)
        setenv("XDG_DATA_HOME", old_home, true);
    else
        unsetenv("XDG_DATA_HOME");
    arena_free(&arena);
    return seconds;
}

/* Up to the list of quads. The cell of every lamp must be lit. */
static double time_frames(Trial *trial) {
    TestRig *rig = trial->rig;
    Screen screen = {SCREEN_WIDTH, SCREEN_HEIGHT, 2, 2};
    session_frame(&rig->session, screen, 1, true);
    double began = trial_now();
    for (int i = 0; i < FRAMES; i++)
        session_frame(&rig->session, screen, 1, true);
    double seconds = trial_now() - began;
    int lit = 0;
    array_each (cell, &rig->session.view.light.cells)
        lit += cell->glow > 0.93;
    rig->wrong |= lit < trial->size;
    return seconds;
}

/* With no bodies, as when the player is far away. They must have aged by that much. */
static double time_far_crowd(Trial *trial) {
    LoadedEcosystem *loaded = wildlife_at(trial->rig->world, 0);
    Ecosystem *ecosystem = loaded->ecosystem;
    organism_entities_despawn(trial->rig->world, loaded, true);
    memset(ecosystem->near, 0, ecosystem->profiles.count);
    double began = trial_now();
    ecosystem_catch_up(ecosystem, ecosystem->step + CROWDED_STEPS);
    double seconds = trial_now() - began;
    int aged = 0;
    const Species *species = registry_data(trial->rig->world->registry, "species", "animal");
    array_each (animal, &population_of(ecosystem, species)->members)
        aged += (*animal)->vitals.tame && fabs((*animal)->vitals.age - 5.5) < 0.01;
    trial->rig->wrong |= aged < trial->size / 2;
    return seconds;
}

typedef enum { WRITING, AUTOSAVING, OPENING, SAVE_STAGES } SaveStage;

/* The autosave has one cell to change. What is opened must be the world that was saved. */
static double time_save(Trial *trial, SaveStage stage) {
    Session *session = &trial->rig->session;
    char path[256];
    snprintf(path, sizeof path, "%s/save", trial->folder);
    Autosave autosave = {.backed_up = time(NULL)}; /* as all but the first of a sitting are */
    Snapshot snapshot = {0};
    Error error;
    double seconds[SAVE_STAGES], began = trial_now();
    Save *save = save_open(path, &error);
    bool right = save && session_save(session, save, &error);
    seconds[WRITING] = trial_now() - began;

    world_set_tile(session->world, LAYER_FRONT, 1, 1, 0);
    began = trial_now();
    if (right)
        autosave_begin(&autosave, save, session_snapshot(session), false);
    right = autosave_finish(&autosave, &error) && right;
    seconds[AUTOSAVING] = trial_now() - began;
    autosave_free(&autosave);
    save_close(save);

    uint64_t hash = world_hash(session->world);
    began = trial_now();
    save = save_open(path, &error);
    right = right && save && save_read(save, &snapshot, &error) &&
            session_restore(session, &snapshot, &error);
    seconds[OPENING] = trial_now() - began;
    trial->rig->wrong |= !right || world_hash(session->world) != hash;
    snapshot_free(&snapshot);
    save_close(save);
    return seconds[stage];
}

static double time_writing(Trial *trial) {
    return time_save(trial, WRITING);
}

static double time_autosave(Trial *trial) {
    return time_save(trial, AUTOSAVING);
}

static double time_opening(Trial *trial) {
    return time_save(trial, OPENING);
}

static double time_snapshot(Trial *trial) {
    Session *session = &trial->rig->session;
    uint64_t hash = world_hash(session->world);
    double began = trial_now();
    Snapshot snapshot = snapshot_take(session->world);
    bool restored = session_restore(session, &snapshot, &(Error){0});
    double seconds = trial_now() - began;
    trial->rig->wrong |= !restored || world_hash(session->world) != hash;
    snapshot_free(&snapshot);
    return seconds;
}

/* The packs' new text changes a default, which every entity must take. */
static double time_reload(Trial *trial) {
    TestRig *rig = trial->rig;
    Arena arena = {0};
    Report report = {0};
    trial_write_pack(trial, &arena, "trial", "'growth'", "require('growth:entities').edit()");
    Packs *old = rig->session.packs, *packs = packs_load(trial->request, rig->mixer, &report);
    report_print(&report);
    double began = trial_now();
    bool adopted = packs && session_hot_reload(&rig->session, packs, LAND_KEPT, &(Error){0});
    double seconds = trial_now() - began;
    packs_free(adopted ? old : packs);
    rig->wrong |=
        !adopted ||
        !session_execute(&rig->session, "local _ = assert(defs.assemblage.crate.load.weight == 2)",
                         &(Error){0});
    arena_free(&arena);
    return seconds;
}

#define WILDMARK .game = "survival"

const Growth GROWTHS[] = {
    {"Solid bodies spawned in one spot, 10 ticks", 1000, "heap", .ticks = 10, .columns = 1000},
    {"Bodies that stay in one spot, 60 ticks", 1000, "hoard", .ticks = 60, .columns = 100},
    {"Small colliders on one huge one, 60 ticks", 2000, "giant", .ticks = 60},
    {"Entities that each look round and move, 20 ticks", 1000, "flock", .ticks = 20},
    {"Archetypes, made over 60 ticks", 300, "archetypes", .ticks = 60},
    {"Collision rules that the contacts don't match, 60 ticks", 100, "rules", .ticks = 60,
     .columns = 2000},
    {"Definitions, to load", 3000, "definitions", .measure = time_loading},
    {"Mods, to load", 30, "mods", .measure = time_mods},
    {"Timers, set and fired over 60 ticks", 12000, "timers", .ticks = 61},
    {"Rays among as many entities, cast each tick for 10 ticks", 10000, "rays", .ticks = 10,
     .columns = 8000},
    {"Routes, found and followed for 120 ticks", 1000, "routes", .ticks = 120, .columns = 20000},
    {"Tweens, started and played for 60 ticks", 10000, "tweens", .ticks = 60},
    {"Entities in a snapshot, taken and restored", 10000, "entities", .measure = time_snapshot},
    {"Entities in a hot reload", 10000, "entities", .measure = time_reload},
    {"Changed chunks, to write a save", 100, "chunks", time_writing, .settling = 1, WILDMARK},
    {"Changed chunks, to autosave one more", 100, "chunks", time_autosave, .settling = 1, WILDMARK},
    {"Changed chunks, to open a save", 100, "chunks", time_opening, .settling = 1, WILDMARK},
    {"Cells of moving water, 120 ticks", 2000, "water", .ticks = 120, .columns = 2000},
    {"Torches in view, 20 frames", 50, "lights", time_frames, .settling = 1, WILDMARK},
    {"Dropped items nearby, 60 ticks", 1000, "items", .settling = 5, .ticks = 60, WILDMARK},
    {"Dropped items that sleep and wake, 5 times", 1000, "sleepers", .settling = 3, .ticks = 10,
     WILDMARK},
    {"Dropped items that are dormant, 600 ticks", 1000, "dormant", .settling = 3, .ticks = 600,
     WILDMARK},
    {"Blocks in a collapse, 90 ticks", 1000, "collapse", .settling = 1, .ticks = 90, WILDMARK},
    {"Animals in a crowd nearby, 60 ticks", 300, "brawl", .settling = 1, .ticks = 60, WILDMARK},
    {"Animals in a crowd far away, 12 hours", 300, "crowd", time_far_crowd, .settling = 1,
     WILDMARK},
};

const size_t GROWTH_COUNT = COUNT(GROWTHS);
