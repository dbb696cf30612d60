#include "growth.h"
#include "base/file.h"

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

enum { FACTOR = 10, TRIALS = 3 };

double trial_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

const char *trial_write_pack(Trial *trial, Arena *arena, const char *name, const char *depends,
                             const char *script) {
    const char *home = arena_format(arena, "%s/%s", trial->folder, name);
    mkdir(home, 0700);
    mkdir(arena_format(arena, "%s/scripts", home), 0700);
    write_text(arena_format(arena, "%s/pack.lua", home),
               arena_format(arena, "return { api = 1, depends = { %s } }", depends));
    write_text(arena_format(arena, "%s/scripts/main.lua", home), script);
    return home;
}

static const char *call_of(const Trial *trial, const char *step, int tick, Arena *arena) {
    return arena_format(arena, "local step = require('growth:%s').%s if step then step(%d, %d) end",
                        trial->growth->workload, step, trial->size, tick);
}

static void take_step(Trial *trial, const char *step, int tick) {
    Arena arena = {0};
    Error error;
    if (!session_execute(&trial->rig->session, call_of(trial, step, tick, &arena), &error)) {
        fprintf(stderr, "%s\n", error.text);
        trial->rig->wrong = true;
    }
    arena_free(&arena);
}

static double play(Trial *trial, int ticks, bool acts) {
    double began = trial_now();
    for (int tick = 1; tick <= ticks; tick++) {
        if (acts)
            take_step(trial, "act", tick);
        world_tick(trial->rig->world, &(Input){0});
        trial->rig->world->cues.count = 0;
    }
    return trial_now() - began;
}

/* In packs and a world of its own. */
static double run_trial(const Growth *growth, int size) {
    char folder[] = "/var/tmp/loam-bench-XXXXXX";
    Arena arena = {0};
    Trial trial = {growth, size, .folder = mkdtemp(folder)};
    const char *depends =
        arena_format(&arena, "'growth', '%s'", growth->game ? growth->game : "core");
    const char *mods[] = {
        BENCH_FOLDER "/growth",
        trial_write_pack(&trial, &arena, "trial", depends, call_of(&trial, "define", 0, &arena))};
    trial.request =
        (PackRequest){.game = growth->game, .mods = {mods, .count = COUNT(mods)}, .threads = 1};
    trial.rig = rig_load(trial.request);
    if (growth->columns)
        tilemap_reset(&trial.rig->world->map, 0, 0, (uint32_t)growth->columns, GROWTH_ROWS);
    take_step(&trial, "prepare", 0);
    play(&trial, growth->settling, false);
    double seconds = growth->measure ? growth->measure(&trial) : play(&trial, growth->ticks, true);
    take_step(&trial, "check", 0);
    bool right = rig_finish(trial.rig, true);
    os_folder_remove(folder);
    arena_free(&arena);
    if (!right) {
        fprintf(stderr, "%s: the result at %d is wrong\n", growth->name, size);
        exit(EXIT_FAILURE);
    }
    return seconds;
}

static void report(const Growth *growth, double usual, double larger, cJSON *json) {
    if (!json) {
        printf("| %s | %d | %.2f ms | %.2f ms | %.1f× |\n", growth->name, growth->usual, usual,
               larger, larger / usual);
        fflush(stdout);
        return;
    }
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "growth", growth->name);
    cJSON_AddNumberToObject(row, "usual_size", growth->usual);
    cJSON_AddStringToObject(row, "unit", "ms");
    cJSON_AddNumberToObject(row, "usual", usual);
    cJSON_AddNumberToObject(row, "ten_times", larger);
    cJSON_AddNumberToObject(row, "ratio", larger / usual);
    cJSON_AddItemToArray(json, row);
}

void growth_report(const char *only, cJSON *json) {
    if (!json)
        puts("| Growth | Usual size | Time | At ten times | Ratio |\n|---|---|---|---|---|");
    for (const Growth *growth = GROWTHS; growth < GROWTHS + GROWTH_COUNT; growth++) {
        if (only && !strstr(growth->name, only))
            continue;
        double usual = INFINITY, larger = INFINITY;
        for (int i = 0; i < TRIALS; i++) {
            usual = min_double(usual, run_trial(growth, growth->usual));
            larger = min_double(larger, run_trial(growth, FACTOR * growth->usual));
        }
        report(growth, 1e3 * usual, 1e3 * larger, json);
    }
    if (!json)
        putchar('\n');
}
