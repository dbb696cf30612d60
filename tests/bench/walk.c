/* The budgets: a journey of 100,000 tiles in the survival game, over land and sea and through the
 * depths, drawn on the software renderer. It digs in every chunk, leaves things in it, brings
 * ground down, and autosaves on the way. */
#include "rig.h"
#include "runtime/paths.h"
#include "store/autosave.h"
#include "store/backups.h"
#include "terrain/module.h"

#include <sqlite3.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { DISTANCE = 100000, STRIDE = 20, FRAMES = DISTANCE / STRIDE, AUTOSAVE_FRAMES = 100 };

/* A slab is cut free in each chunk. Where the ground slopes or is hollow, less of it falls. */
enum { SLAB_FRAMES = CHUNK_WIDTH / STRIDE, FEWEST_FALLEN = 20 * FRAMES / SLAB_FRAMES };

/* It digs a shaft, lights it, drops what came out, and leaps on. Every other 1,000 tiles it goes
 * along the bed of any water, and otherwise through one of the deep layers. */
static const char *const STEP =
    "local player = world.find('player')[1] "
    "local x = math.floor(player.position.x) + %d "
    "local y, leg = world.surface(x), x // 1000 "
    "for depth = 1, 6 do world.set_tile(x - 3, y - depth, nil) end "
    "world.spawn('torch', x - 3, y - 6) "
    "world.spawn('dropped_item', x - 3, y - 6, { pickup = { item = 'dirt', count = 6 } }) "
    "local deep = world.water_level(x) and y or ({ 86, 52, 22 })[leg // 2 %% 3 + 1] "
    "y = leg %% 2 == 0 and world.skyline(x) or deep "
    "world.set_tile(x, y, nil) "
    "world.set_tile(x, y + 1, nil) "
    "player.position, player.health.value = { x = x, y = y }, 100";

/* It cuts under and beside 8 by 4 blocks, in both layers. */
static const char *const UNDERMINE =
    "local x = math.floor(world.find('player')[1].position.x) + 5 "
    "local y = world.surface(x) - 5 "
    "for _, layer in ipairs({ 'front', 'back' }) do "
    "  for across = 0, 9 do world.set_tile(x + across, y, nil, layer) end "
    "  for up = 1, 12 do "
    "    world.set_tile(x, y + up, nil, layer) "
    "    world.set_tile(x + 9, y + up, nil, layer) "
    "  end "
    "end";

static double thread_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

static size_t count_having(const World *world, const char *component) {
    ComponentId id = component_named(world->registry, component)->id;
    size_t count = 0;
    array_each (table, &world->ecs.tables)
        count += table_has(*table, id) ? (*table)->count : 0;
    return count;
}

static void play_frame(TestRig *rig, Display *display, int frame) {
    Session *session = &rig->session;
    char step[1024];
    snprintf(step, sizeof step, STEP, STRIDE);
    rig->wrong |= !session_execute(session, step, &(Error){0});
    if (frame % SLAB_FRAMES == 0)
        rig->wrong |= !session_execute(session, UNDERMINE, &(Error){0});
    land_of(session->world)->collapse.fallen.count = 0;
    session_tick(session);
    session->world->cues.count = 0;
    session->ui.time += TICK_SECONDS;
    session_frame(session, display_screen(display), 1, true);
    display_draw(display, &session->list);
    display_present(display);
}

static void play_frames(TestRig *rig, Display *display, Save *save, Walk *walk) {
    Autosave autosave = {0};
    Error error;
    for (int frame = 1; frame <= FRAMES; frame++) {
        double began = thread_seconds();
        play_frame(rig, display, frame);
        double played = thread_seconds(), clock = bench_now();
        bool saving = autosave.save != NULL;
        if (!autosave_is_busy(&autosave)) {
            rig->wrong |= !autosave_finish(&autosave, &error);
            if (frame % AUTOSAVE_FRAMES == 0)
                autosave_begin(&autosave, save, session_snapshot(&rig->session), false);
        }
        double ended = thread_seconds();
        walk->pause_ms = max_double(walk->pause_ms, 1e3 * (bench_now() - clock));
        walk->pause_work_ms = max_double(walk->pause_work_ms, 1e3 * (ended - played));
        double *worst = saving || autosave.save ? &walk->saving_frame_ms : &walk->other_frame_ms;
        *worst = max_double(*worst, 1e3 * (ended - began));
        walk->slow_percent += ended - began > TICK_SECONDS ? 100.0 / FRAMES : 0;
        walk->fallen += (double)land_of(rig->world)->collapse.fallen.count;
        walk->organisms += (double)count_having(rig->world, "organism") / FRAMES;
        if (frame == FRAMES / 2)
            walk->growth_mb = -peak_megabytes();
    }
    rig->wrong |= walk->fallen < FEWEST_FALLEN || walk->organisms < 1;
    autosave_free(&autosave);
    walk->peak_mb = peak_megabytes();
    walk->growth_mb += walk->peak_mb;
}

static double ecosystem_bytes(const char *path) {
    sqlite3 *file;
    sqlite3_stmt *sum = NULL;
    sqlite3_open_v2(path, &file, SQLITE_OPEN_READONLY, NULL);
    sqlite3_prepare_v2(file, "SELECT sum(length(data)) FROM parts WHERE name GLOB 'life/*'", -1,
                       &sum, NULL);
    double bytes = sqlite3_step(sum) == SQLITE_ROW ? sqlite3_column_double(sum, 0) : 0;
    sqlite3_finalize(sum);
    sqlite3_close(file);
    return bytes;
}

/* The save must give back the world that was walked. */
static bool reopens(TestRig *rig, const char *path, Walk *walk) {
    uint64_t hash = world_hash(rig->world);
    Snapshot snapshot = {0};
    Error error;
    double living = ecosystem_bytes(path), began = bench_now();
    Save *save = save_open(path, &error);
    bool opened = save && save_read(save, &snapshot, &error) &&
                  session_restore(&rig->session, &snapshot, &error);
    walk->opening_ms = 1e3 * (bench_now() - began);
    int chunks = 0;
    array_each (part, &snapshot.blobs.parts)
        chunks += strncmp(part->name, "chunk/", 6) == 0;
    struct stat file;
    opened = opened && stat(path, &file) == 0 && chunks >= DISTANCE / CHUNK_WIDTH;
    walk->chunk_kb = opened ? ((double)file.st_size - living) / chunks / 1e3 : 0;
    walk->ecosystems_kb = opened ? living / chunks / 1e3 : 0;
    snapshot_free(&snapshot);
    save_close(save);
    return opened && world_hash(rig->session.world) == hash;
}

static bool take_walk(Walk *walk) {
    char path[] = "/var/tmp/loam-bench-XXXXXX";
    Arena arena = {0};
    Error error = {0};
    TestRig *rig = rig_play_on("survival", 0);
    Display *display = display_open((DisplayOptions){.font_path = data_path(&arena, "font.otf"),
                                                     .width = FRAME_WIDTH,
                                                     .height = FRAME_HEIGHT},
                                    &error);
    Save *save = display && mkstemp(path) >= 0 ? save_open(path, &error) : NULL;
    if (save)
        play_frames(rig, display, save, walk);
    bool saved = save && session_save(&rig->session, save, &error);
    save_close(save);
    bool right = saved && reopens(rig, path, walk);
    Backups backups = backups_list(path);
    array_each (backup, &backups)
        unlink(backup->path);
    rmdir(arena_format(&arena, "%s.backups", path));
    backups_free(&backups);
    unlink(path);
    display_close(display);
    arena_free(&arena);
    return rig_finish(rig, right);
}

bool walk_measure(Walk *walk) {
    int ends[2];
    *walk = (Walk){0};
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0)
        return false;
    if (child == 0)
        _exit(!take_walk(walk) || write(ends[1], walk, sizeof *walk) < 0);
    close(ends[1]);
    bool measured = read(ends[0], walk, sizeof *walk) == sizeof *walk;
    close(ends[0]);
    waitpid(child, NULL, 0);
    return measured;
}
