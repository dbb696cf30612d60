/* What a player and a modder wait for: the real program, in a window, with a mod that says when a
 * frame of its own has been shown. */
#include "base/file.h"
#include "base/memory.h"
#include "bench.h"
#include "guest.h"

#include <sys/stat.h>
#include <unistd.h>

/* The first frame is on the screen by the time that the second is drawn. */
static const char *const PROBE =
    "local frames = 0\n"
    "local function count() frames = frames + 1 if frames == 2 then print('shown %d') end end\n";
static const char *const ON_TITLE =
    "patch.screen 'title' { draw = wrap(function(old) old() count() end) }\n";
static const char *const IN_PLAY = "patch.game '%s' { title_screen = false }\n"
                                   "hud 'probe' { draw = count }\n";

typedef struct {
    const char *game;
    Arena arena;
    char *folder; /* the user's, and the mod's is in it */
    Guest display, loam;
    int edition;
    bool wrong;
} Wait;

static void write_mod(Wait *wait, const char *use) {
    FILE *file = fopen(arena_format(&wait->arena, "%s/probe/scripts/probe.lua", wait->folder), "w");
    if (file) {
        fprintf(file, PROBE, ++wait->edition);
        fprintf(file, use, wait->game);
    }
    wait->wrong |= !file || fclose(file) != 0;
}

static void await_frame(Wait *wait) {
    const char *edition = guest_await(&wait->loam, "shown ");
    wait->wrong |= !edition || strtol(edition, NULL, 10) != wait->edition;
}

static void launch(Wait *wait) {
    wait->loam = guest_start(
        (const char *[]){"env", "SDL_AUDIODRIVER=dummy",
                         arena_format(&wait->arena, "XDG_DATA_HOME=%s", wait->folder), LOAM_PROGRAM,
                         "play", "--game", wait->game, "--renderer=software", "--size=1280x720",
                         "--mod", arena_format(&wait->arena, "%s/probe", wait->folder), NULL});
    await_frame(wait);
}

static Wait *prepare(const char *game, const char *use) {
    Wait *wait = memory_zeroed(1, sizeof *wait);
    wait->game = game;
    wait->folder = arena_format(&wait->arena, P_tmpdir "/loam-bench-XXXXXX");
    if (!mkdtemp(wait->folder)) {
        perror(wait->folder);
        exit(EXIT_FAILURE);
    }
    mkdir(arena_format(&wait->arena, "%s/probe", wait->folder), 0777);
    mkdir(arena_format(&wait->arena, "%s/probe/scripts", wait->folder), 0777);
    write_mod(wait, use);
    wait->display = guest_start_display();
    return wait;
}

static double time_start(void *state) {
    Wait *wait = state;
    double began = bench_now();
    launch(wait);
    double seconds = bench_now() - began;
    wait->wrong |= !guest_stop(&wait->loam);
    return seconds;
}

static Wait *playing(const char *game) {
    Wait *wait = prepare(game, IN_PLAY);
    launch(wait);
    return wait;
}

/* The pauses differ, so that the saves fall all over the time between two looks at the files. */
static double time_reload(void *state) {
    Wait *wait = state;
    usleep((useconds_t)(300000 + wait->edition * 37000 % 100000));
    double began = bench_now();
    write_mod(wait, IN_PLAY);
    wait->wrong |= !guest_await(&wait->loam, "Reloaded.");
    await_frame(wait);
    return bench_now() - began;
}

static bool finish(void *state) {
    Wait *wait = state;
    bool right = !wait->wrong;
    guest_stop(&wait->display);
    os_folder_remove(wait->folder);
    arena_free(&wait->arena);
    free(wait);
    return right;
}

static bool finish_playing(void *state) {
    Wait *wait = state;
    wait->wrong |= !guest_stop(&wait->loam);
    return finish(wait);
}

static void *prepare_tumble(void) {
    return prepare("platformer", ON_TITLE);
}

static void *prepare_wildmark(void) {
    return prepare("survival", ON_TITLE);
}

static void *play_tumble(void) {
    return playing("platformer");
}

static void *play_wildmark(void) {
    return playing("survival");
}

const Contender TUMBLE_START = {"Loam", prepare_tumble, time_start, finish};
const Contender WILDMARK_START = {"Loam", prepare_wildmark, time_start, finish};
const Contender TUMBLE_RELOAD = {"Loam", play_tumble, time_reload, finish_playing};
const Contender WILDMARK_RELOAD = {"Loam", play_wildmark, time_reload, finish_playing};
