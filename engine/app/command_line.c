#include "app/command_line.h"

#include "base/file.h"
#include "platform/path.h"
#include "runtime/exported_game.h"
#include "schema/suggest.h"
#include "store/save.h"

#include <errno.h>
#include <stdio.h>

enum { WINDOW_SIDE_MIN = 64, WINDOW_SIDE_MAX = 8192 };

static bool read_switch(char *text, void *into) {
    (void)text;
    return *(bool *)into = true;
}

static bool read_text(char *text, void *into) {
    *(const char **)into = text;
    return *text != 0;
}

static bool read_repeated(char *text, void *into) {
    array_push((Words *)into, text);
    return *text != 0;
}

static bool read_path(char *text, void *into) {
    return read_text(os_path_normalise(text), into);
}

static bool read_repeated_path(char *text, void *into) {
    return read_repeated(os_path_normalise(text), into);
}

static bool read_integer(char *text, void *into) {
    char *end;
    errno = 0;
    *(OptionalInteger *)into = (OptionalInteger){true, strtoll(text, &end, 10)};
    return end != text && !*end && errno == 0;
}

static bool read_count(char *text, void *into) {
    return read_integer(text, into) && ((OptionalInteger *)into)->value >= 0;
}

static bool read_positive(char *text, void *into) {
    return read_integer(text, into) && ((OptionalInteger *)into)->value > 0;
}

const char *const RENDERER_NAMES[] = {"auto", "gpu", "software"};

static bool read_renderer(char *text, void *into) {
    Renderer *renderer = into;
    for (*renderer = 0; *renderer < COUNT(RENDERER_NAMES); ++*renderer)
        if (strcmp(text, RENDERER_NAMES[*renderer]) == 0)
            return true;
    return false;
}

static bool read_size(char *text, void *into) {
    char *end;
    long width = strtol(text, &end, 10), height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    *(Pixels *)into = (Pixels){(int)width, (int)height};
    return !*end && width >= WINDOW_SIDE_MIN && width <= WINDOW_SIDE_MAX &&
           height >= WINDOW_SIDE_MIN && height <= WINDOW_SIDE_MAX;
}

static bool (*const READERS[])(char *text, void *into) = {
    [FLAG_SWITCH] = read_switch,
    [FLAG_TEXT] = read_text,
    [FLAG_PATH] = read_path,
    [FLAG_OUTPUT_PATH] = read_path,
    [FLAG_PATH_LIST] = read_repeated_path,
    [FLAG_TEXT_LIST] = read_repeated,
    [FLAG_INTEGER] = read_integer,
    [FLAG_COUNT] = read_count,
    [FLAG_POSITIVE] = read_positive,
    [FLAG_RENDERER] = read_renderer,
    [FLAG_SIZE] = read_size,
};

/* The subcommand's own flags, and then --help and --version. NULL past the last. */
static const Flag *flag_at(const Subcommand *subcommand, size_t index) {
    static const Flag UNIVERSAL[] = {
        {"--help", NULL, FLAG_SWITCH, OPTION(help), "prints this"},
        {"--version", NULL, FLAG_SWITCH, OPTION(version), "prints the version"},
    };
    if (index < subcommand->flag_count)
        return &subcommand->flags[index];
    index -= subcommand->flag_count;
    return index < COUNT(UNIVERSAL) ? &UNIVERSAL[index] : NULL;
}

static const Flag *find_flag(const Subcommand *subcommand, const char *word, Error *error) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    Suggestion suggestion = suggest_for(name);
    const Flag *flag;
    for (size_t i = 0; (flag = flag_at(subcommand, i)); i++) {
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
    char *value = strchr(**word, '=');
    if (value && !flag->operand)
        return error_set(error, "%s takes no value", flag->name);
    value = value ? value + 1 : flag->operand ? *++*word : "";
    if (!value)
        return error_set(error, "%s needs a value: %s %s", flag->name, flag->name, flag->operand);
    if (!READERS[flag->type](value, (char *)options + flag->offset))
        return error_set(error, "%s cannot be \"%s\"; it takes %s: %s", flag->name, value,
                         flag->operand, flag->doc);
    return true;
}

/* Output must not overwrite these, as it could after a slip such as a forgotten argument. */
static bool is_lua_file_or_save(const char *path) {
    return os_file_info(path).type == OS_REGULAR_FILE &&
           (path_has_extension(path, ".lua") || is_save_file(path));
}

static bool check_outputs(const Subcommand *subcommand, const Options *options, Error *error) {
    for (size_t i = 0; i < subcommand->flag_count; i++) {
        const Flag *flag = &subcommand->flags[i];
        const void *value = (const char *)options + flag->offset;
        const char *path = flag->type == FLAG_OUTPUT_PATH ? *(const char *const *)value : NULL;
        if (path && (is_lua_file_or_save(path) || (options->save && !strcmp(path, options->save))))
            return error_set(error, "%s would write over %s, which would be lost; name another",
                             flag->name, path);
    }
    return true;
}

bool command_line_parse(const Subcommand *subcommand, char **arguments, Options *options,
                        Error *error) {
    bool flags_ended = false;
    for (char **word = arguments; *word; word++) {
        if (!flags_ended && strcmp(*word, "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && **word == '-') {
            if (!read_flag(subcommand, &word, options, error))
                return false;
        } else if (options->target && !options->second && subcommand->operand &&
                   strchr(subcommand->operand, ' ') && **word) {
            options->second = os_path_normalise(*word);
        } else if (options->target || !subcommand->operand || !**word) {
            return error_set(error, "unexpected argument \"%s\"", *word);
        } else {
            options->target = os_path_normalise(*word);
        }
    }
    bool needs_target = subcommand->operand && *subcommand->operand != '[';
    if (needs_target && !options->target && !options->game && !options->mods.count &&
        !options->help && !options->version)
        return error_set(error, "it needs a %s", subcommand->operand);
    return check_outputs(subcommand, options, error);
}

static const char *program_name(void) {
    return exported_game() ? exported_game()->name : "loam";
}

void command_line_print_help(const Subcommand *subcommand) {
    printf("Usage: %s ", program_name());
    if (*subcommand->name)
        printf("%s ", subcommand->name);
    if (subcommand->operand)
        printf("%s ", subcommand->operand);
    printf("[OPTION]...\n%s.\n\n", subcommand->doc);
    const Flag *flag;
    for (size_t i = 0; (flag = flag_at(subcommand, i)); i++)
        printf("  %s %-*s %s\n", flag->name, 23 - (int)strlen(flag->name),
               flag->operand ? flag->operand : "", flag->doc);
}

int command_line_refuse(const Subcommand *subcommand, const char *message) {
    const char *name = subcommand->name, *space = *name ? " " : "";
    fprintf(stderr, "%s%s%s: %s\nSee %s%s%s --help.\n", program_name(), space, name, message,
            program_name(), space, name);
    return EXIT_USAGE;
}

void options_free(Options *options) {
    array_free(&options->mods);
    array_free(&options->exec);
}
