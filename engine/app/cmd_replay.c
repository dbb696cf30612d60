/* `loam replay`. runtime/record.c writes the header that this reads. */
#include "app/command_line.h"
#include "content/pack_files.h"
#include "platform/path.h"
#include "runtime/play.h"
#include "sim/world_settings.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct Replay {
    Recording recording;
    RecordedStep next;
    Input input; /* of the next step, if it is a tick */
    int64_t ticks;
    Report *report;
    bool differed;
} Replay;

/* The header comes from a file, so nothing in it is taken on trust. */
static const char *text_at(Value table, const char *key) {
    return value_text(value_get(table, key));
}

static Value list_at(Value table, const char *key) {
    return value_if_table(value_get(table, key));
}

/* Requests the packs that the recording was made with, if they still exist, unless the options name
 * others. */
static PackRequest request_for(Value header, const Options *options, Words *mods) {
    PackRequest request = pack_request(options, NULL);
    value_each (pack, list_at(header, "packs")) {
        const char *name = text_at(pack->value, "name"), *path = text_at(pack->value, "path");
        if (*path && (os_path_may_be_remote(path) || pack_file_info(path).type == OS_NO_FILE))
            continue;
        if (strcmp(name, text_at(header, "game")) == 0)
            request.game = request.game ? request.game : *path ? path : name;
        else
            array_push(mods, *path ? path : name);
    }
    request.mods = request.mods.count ? request.mods : *mods;
    return request;
}

static Value pack_named(Value packs, const char *name) {
    value_each (pack, packs)
        if (strcmp(text_at(pack->value, "name"), name) == 0)
            return pack->value;
    return value_nil();
}

static void compare_packs(Value header, const Packs *packs, const char *path) {
    if (strcmp(text_at(header, "loam"), LOAM_VERSION) != 0)
        fprintf(stderr, "%s: it was recorded by Loam %s, and this is " LOAM_VERSION "\n", path,
                text_at(header, "loam"));
    value_each (then, list_at(header, "packs")) {
        const char *name = text_at(then->value, "name"), *version = text_at(then->value, "version");
        Value now = pack_named(packs->loaded, name);
        if (now.type == VALUE_NIL)
            fprintf(
                stderr,
                "%s: it was recorded with other packs: \"%s\" %s is not loaded; add --mod DIR\n",
                path, name, version);
        else if (!value_equal(value_get(now, "hash"), value_get(then->value, "hash")))
            fprintf(stderr, "%s: it was recorded with other packs: \"%s\" %s has changed since\n",
                    path, name, version);
    }
    value_each (now, packs->loaded)
        if (pack_named(list_at(header, "packs"), text_at(now->value, "name")).type == VALUE_NIL)
            fprintf(stderr, "%s: it was recorded with other packs: \"%s\" was not among them\n",
                    path, text_at(now->value, "name"));
}

static void compare_hash(Play *play, uint32_t recorded) {
    Replay *replay = play->replay;
    World *world = play->session.world;
    if (replay->differed || (uint32_t)world_hash(world) == recorded)
        return;
    report_add(replay->report, "%s: tick %" PRIu64 " is the first that differs from the recording",
               play->options->target, world->tick);
    replay->differed = true;
    play->ended = play->options->verify;
}

/* Runs the console lines that come before the next tick. A line may fail, as it did when
 * recorded. */
static void read_ahead(Play *play) {
    Replay *replay = play->replay;
    do {
        replay->next =
            recording_next(&replay->recording, play->session.packs->registry, &replay->input);
        if (replay->next.type == STEP_LINE)
            session_execute(&play->session, replay->next.line, &(Error){0});
    } while (replay->next.type == STEP_LINE);
    play->ended |= replay->next.type == STEP_END;
}

/* The effects of screens are in the recorded commands, so the screens themselves stay closed. */
static void replay_tick(Play *play) {
    Replay *replay = play->replay;
    Ui *ui = &play->session.ui;
    input_consume(&play->session.input);
    play->session.input = replay->input;
    replay->input = (Input){0};
    session_tick(&play->session);
    ui->screens.count = 0;
    replay->ticks++;
    compare_hash(play, replay->next.hash);
    if (!play->ended)
        read_ahead(play);
}

/* A recording of a new world rebuilds that world, so that a change to its file or its assemblages
 * is detected. It starts with the settings that it had. */
static bool begin(Play *play, Error *error) {
    Session *session = &play->session;
    const Recording *recording = &play->replay->recording;
    Value seed = value_get(recording->header, "seed");
    bool fresh = value_is_false(value_get(recording->header, "from_save"));
    if (!session_restore(session, &recording->start, error))
        return error_set(error, "%s: %s", play->options->target, error->text);
    if (fresh) {
        WorldSource source = {session->world->source.file,
                              .table = shared_value_retain(session->world->source.table)};
        session->ui.choices = shared_value_new(world_choices(session->world));
        session_start(session, source.file, shared_value_get(source.table),
                      seed.type == VALUE_INTEGER ? &seed.integer : NULL);
        shared_value_release(source.table);
    }
    session->ui.screens.count = 0;
    compare_hash(play, (uint32_t)value_get(recording->header, "hash").integer);
    read_ahead(play);
    return true;
}

static void play_back(Play *play) {
    const Options *options = play->options;
    Replay *replay = play->replay;
    Error error;
    compare_packs(replay->recording.header, play->session.packs, options->target);
    play->session.headless = options->verify && !options->screenshot;
    if (!begin(play, &error) || !(options->verify ? play_headless : play_in_window)(play, &error))
        report_add(replay->report, "%s", error.text);
    if (script_failure(play->session.packs->script))
        report_add(replay->report, "%s", script_failure(play->session.packs->script));
    if (!replay->recording.whole)
        fprintf(stderr, "%s: the recording was cut off, so its last moments are missing\n",
                options->target);
    if (options->verify && !replay->report->total)
        printf("%s: all %" PRId64 " ticks match\n", options->target, replay->ticks);
}

static int run_replay(const Options *options) {
    if (!options->target) {
        fputs("loam replay: it needs a FILE\n", stderr);
        return EXIT_USAGE;
    }
    Report report = {0};
    Replay replay = {.report = &report};
    Play play = {options, .mixer = mixer_open(options->verify), .tick = replay_tick,
                 .replay = &replay};
    Words mods = {0};
    Error error;
    Packs *packs = NULL;
    if (recording_open(&replay.recording, options->target, &error))
        packs =
            packs_load(request_for(replay.recording.header, options, &mods), play.mixer, &report);
    else
        report_add(&report, "%s", error.text);
    if (packs) {
        session_init(&play.session, packs);
        play_back(&play);
    }
    input_consume(&replay.input);
    array_free(&mods);
    recording_free(&replay.recording);
    return play_finish(&play, &report);
}

static const Flag FLAGS[] = {
    {"--verify", NULL, FLAG_SWITCH, OPTION(verify), "no window; names the first tick that differs"},
    WINDOW_FLAGS,
    RESULT_FLAGS,
    PACK_FLAGS,
    THREADS_FLAG,
};

const Subcommand REPLAY_COMMAND = {
    "replay", "FILE",       "Plays a recording, or checks that it still plays the same",
    FLAGS,    COUNT(FLAGS), run_replay};
