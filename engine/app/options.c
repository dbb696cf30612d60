#include "app/options.h"

#include "base/file.h"
#include "schema/suggest.h"
#include "store/save.h"

#include <errno.h>
#include <stdio.h>

enum { WINDOW_SIDE_LEAST = 64, WINDOW_SIDE_MOST = 8192 };

typedef struct {
    const char *name;
    const char *operand; /* NULL for a switch */
    bool (*read)(const char *text, void *into);
    size_t offset;
    const char *subcommands; /* NULL for all */
    const char *doc;
} Flag;

static bool read_switch(const char *text, void *into) {
    (void)text;
    return *(bool *)into = true;
}

static bool read_text(const char *text, void *into) {
    *(const char **)into = text;
    return *text != 0;
}

/* A file that will be written over. */
static bool read_output(const char *text, void *into) {
    return read_text(text, into);
}

static bool read_repeated(const char *text, void *into) {
    array_push((Words *)into, text);
    return *text != 0;
}

static bool read_integer(const char *text, void *into) {
    char *end;
    errno = 0;
    *(Number *)into = (Number){true, strtoll(text, &end, 10)};
    return end != text && !*end && errno == 0;
}

static bool read_count(const char *text, void *into) {
    return read_integer(text, into) && ((Number *)into)->value >= 0;
}

static bool read_positive(const char *text, void *into) {
    return read_integer(text, into) && ((Number *)into)->value > 0;
}

const char *const RENDERER_NAMES[] = {"auto", "gpu", "software"};

static bool read_renderer(const char *text, void *into) {
    Renderer *renderer = into;
    for (*renderer = 0; *renderer < COUNT(RENDERER_NAMES); ++*renderer)
        if (strcmp(text, RENDERER_NAMES[*renderer]) == 0)
            return true;
    return false;
}

static bool read_size(const char *text, void *into) {
    char *end;
    long width = strtol(text, &end, 10), height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    *(Pixels *)into = (Pixels){(int)width, (int)height};
    return !*end && width >= WINDOW_SIDE_LEAST && width <= WINDOW_SIDE_MOST &&
           height >= WINDOW_SIDE_LEAST && height <= WINDOW_SIDE_MOST;
}

#define WINDOWED "launcher play edit replay test"
#define INTO(member) offsetof(Options, member)

static const Flag FLAGS[] = {
    {"--seed", "N", read_integer, INTO(seed), "play map evolve",
     "a whole number for a new world's chances"},
    {"--save", "FILE", read_text, INTO(save), "play",
     "opens the save or creates it, and writes it on exit"},
    {"--autosave", "TICKS", read_count, INTO(autosave), "play",
     "ticks between writes of the save: 3600 if left out, 0 for never"},
    {"--record", "FILE", read_output, INTO(record), "play", "records the input, for loam replay"},
    {"--verify", NULL, read_switch, INTO(verify), "replay",
     "no window; names the first tick that differs"},
    {"--list", NULL, read_switch, INTO(list), "restore",
     "only lists the backups, with their numbers"},
    {"--backup", "N", read_positive, INTO(backup), "restore",
     "goes back to the one of this number"},
    {"--salvage", NULL, read_switch, INTO(salvage), "restore",
     "keeps every part of a damaged save that is whole"},
    {"--renderer", "gpu|software", read_renderer, INTO(renderer), WINDOWED,
     "how to draw; if left out, by the GPU unless that is only emulated"},
    {"--size", "WxH", read_size, INTO(size), WINDOWED,
     "of the window or the screenshot, 64 to 8192 a side"},
    {"--exec", "COMMAND", read_repeated, INTO(exec), "play",
     "runs a console line before the first tick; repeatable"},
    {"--headless", NULL, read_switch, INTO(headless), "play",
     "no window, full speed, straight into play"},
    {"--ticks", "N", read_count, INTO(ticks), "play", "runs this many ticks, 0 or more, and exits"},
    {"--screenshot", "PNG", read_output, INTO(screenshot), "play replay", "writes the last frame"},
    {"--hash", NULL, read_switch, INTO(hash), "play replay", "prints the state hash on exit"},
    {"--filter", "TEXT", read_text, INTO(filter), "test",
     "runs only scenarios with this in their name"},
    {"--watch", NULL, read_switch, INTO(watch), "test", "runs them again whenever a file is saved"},
    {"--show", NULL, read_switch, INTO(show), "test", "plays them in a window, at the game's pace"},
    {"--junit", "FILE", read_output, INTO(junit), "test", "writes the results as JUnit XML"},
    {"--reload-every", "TICKS", read_positive, INTO(reload_every), "test",
     "saves and reloads the scripts this often, to expose state kept in Lua"},
    {"--from", "X", read_integer, INTO(from), "map",
     "where to start, in an endless world; -1000 if left out"},
    {"--to", "X", read_integer, INTO(to), "map", "where to end; 2000 further on if left out"},
    {"--days", "N", read_count, INTO(days), "evolve", "to run for, 0 or more; 100 if left out"},
    {"--at", "X", read_integer, INTO(at), "evolve", "a place in the ecosystem; 0 if left out"},
    {"--csv", "FILE", read_output, INTO(csv), "evolve", "writes a row for each day"},
    {"--census", "FILE", read_output, INTO(census), "evolve",
     "writes a row for each organism that is alive at the end"},
    {"--plot", "PNG", read_output, INTO(plot), "evolve",
     "draws the populations, the genes and the territories"},
    {"-o", "PATH", read_output, INTO(output), "import map", "where to write; it is required"},
    {"-o", "DIR", read_text, INTO(output), "api",
     "writes the stubs there, with those of the packs' libraries"},
    {"--dump", NULL, read_switch, INTO(dump), "check", "prints the resolved definitions as JSON"},
    {"--markdown", NULL, read_switch, INTO(markdown), "api", "prints the reference"},
    {"--luals", NULL, read_switch, INTO(luals), "api", "prints stubs for lua-language-server"},
    {"--mod", "DIR", read_repeated, INTO(mods), NULL, "loads a mod as well; repeatable"},
    {"--game", "GAME", read_text, INTO(game), NULL, "loads a game: a bundled one, or a folder"},
    {"--threads", "N", read_positive, INTO(threads), "play replay test",
     "the most threads that the simulation may use, 1 or more"},
    {"--help", NULL, read_switch, INTO(help), NULL, "prints this"},
    {"--version", NULL, read_switch, INTO(version), NULL, "prints Loam's version"},
};

static bool takes(const Subcommand *subcommand, const Flag *flag) {
    for (const char *name = flag->subcommands; name && *name; name += strspn(name, " ")) {
        size_t length = strcspn(name, " ");
        if (length == strlen(subcommand->name) && strncmp(name, subcommand->name, length) == 0)
            return true;
        name += length;
    }
    return !flag->subcommands;
}

static const Flag *find_flag(const Subcommand *subcommand, const char *word, Error *error) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    Suggestion suggestion = suggest_for(name);
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT(FLAGS); flag++) {
        if (!takes(subcommand, flag))
            continue;
        if (strcmp(flag->name, strcmp(name, "-h") == 0 ? "--help" : name) == 0)
            return flag;
        suggest_offer(&suggestion, flag->name);
    }
    error_set(error, "unknown option %s%s", name, suggestion.best ? suggest_text(&suggestion) : "");
    return NULL;
}

/* Takes the flag's value too, which may be the next word. */
static bool read_flag(const Subcommand *subcommand, char ***word, Options *options, Error *error) {
    const Flag *flag = find_flag(subcommand, **word, error);
    if (!flag)
        return false;
    const char *value = strchr(**word, '=');
    if (value && !flag->operand)
        return error_set(error, "%s takes no value", flag->name);
    value = value ? value + 1 : flag->operand ? *++*word : "";
    if (!value)
        return error_set(error, "%s needs a value: %s %s", flag->name, flag->name, flag->operand);
    if (!flag->read(value, (char *)options + flag->offset))
        return error_set(error, "%s cannot be \"%s\"; it takes %s: %s", flag->name, value,
                         flag->operand, flag->doc);
    return true;
}

/* A Lua file or a save, which a slip such as a forgotten word would otherwise destroy. */
static bool is_somebodys_work(const char *path) {
    return os_file_info(path).type == OS_REGULAR_FILE &&
           (path_has_extension(path, ".lua") || save_is_one(path));
}

static bool check_outputs(const Options *options, Error *error) {
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT(FLAGS); flag++) {
        const void *value = (const char *)options + flag->offset;
        const char *path = flag->read == read_output ? *(const char *const *)value : NULL;
        if (path && (is_somebodys_work(path) || (options->save && !strcmp(path, options->save))))
            return error_set(error, "%s would write over %s, which would be lost; name another",
                             flag->name, path);
    }
    return true;
}

bool options_parse(const Subcommand *subcommand, char **arguments, Options *options, Error *error) {
    bool flags_ended = false;
    for (char **word = arguments; *word; word++) {
        if (!flags_ended && strcmp(*word, "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && **word == '-') {
            if (!read_flag(subcommand, &word, options, error))
                return false;
        } else if (options->target && !options->second && subcommand->operand &&
                   strchr(subcommand->operand, ' ') && **word) {
            options->second = *word;
        } else if (options->target || !subcommand->operand || !**word) {
            return error_set(error, "unexpected argument \"%s\"", *word);
        } else {
            options->target = *word;
        }
    }
    if (options->autosave.given && !options->save)
        return error_set(error, "--autosave needs --save FILE to write to");
    bool needs_target = subcommand->operand && *subcommand->operand != '[';
    if (needs_target && !options->target && !options->game && !options->mods.count &&
        !options->help && !options->version)
        return error_set(error, "it needs a %s", subcommand->operand);
    return check_outputs(options, error);
}

void options_print_help(const Subcommand *subcommand) {
    fputs("Usage: loam ", stdout);
    if (strcmp(subcommand->name, "launcher") != 0)
        printf("%s ", subcommand->name);
    if (subcommand->operand)
        printf("%s ", subcommand->operand);
    printf("[OPTION]...\n%s.\n\n", subcommand->doc);
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT(FLAGS); flag++)
        if (takes(subcommand, flag))
            printf("  %s %-*s %s\n", flag->name, 23 - (int)strlen(flag->name),
                   flag->operand ? flag->operand : "", flag->doc);
}

void options_free(Options *options) {
    array_free(&options->mods);
    array_free(&options->exec);
}
