/* fuzzer HARNESS CORPUS [FLAG]...: libFuzzer's entry points. The seeds are written to the corpus.
 * Paths must be absolute, as the harnesses work in a scratch folder. */
#include "base/random.h"
#include "harness.h"

#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <sys/stat.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const Harness *harness;

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    harness = harness_open((*arguments)[1]);
    (*arguments)[1] = (*arguments)[0];
    ++*arguments;
    --*count;
    struct stat corpus;
    if (*count < 2 || stat((*arguments)[1], &corpus) != 0 || !S_ISDIR(corpus.st_mode))
        return 0;
    Inputs seeds = {0};
    harness->sow(&seeds);
    for (size_t i = 0; i < seeds.count; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/seed-%zu", (*arguments)[1], i);
        write_file(path, seeds.items[i].items, seeds.items[i].count);
    }
    inputs_free(&seeds);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    harness->run(data, size);
    return 0;
}

/* Changing bytes mostly breaks the syntax, so most mutations swap one whole value for another. */

#define PICK(random, list) (list)[random_up_to(random, COUNT(list) - 1)]

static const char *const WORDS[] = {
    "0",        "1",       "-1",          "0.5",        "255",        "4096",
    "65536",    "1e9",     "-1100000000", "2147483647", "4294967295", "9223372036854775807",
    "1e308",    "-1e308",  "1e999",       "1e-320",     "0/0",        "true",
    "false",    "null",    "nil",         "{}",         "[]",         "[1]",
    "[{}]",     "{{}}",    "{\"a\":1}",   "\"\"",       "\"%s\"",     "\"é\"",
    "\"\xff\"", "\"\\0\"", "\"-1\"",      "\"1e999\"",  "\"]]\"",     "\"a\\n\""};

static const double NUMBERS[] = {0,    -1,     0.5,     1e-300,   100,      1e5,       1e9, -2e9,
                                 1e19, -1e300, DBL_MAX, -DBL_MAX, INFINITY, -INFINITY, NAN};

typedef struct {
    size_t start, end;
} Span;

static bool is_in_word(uint8_t byte) {
    return isalnum(byte) || byte == '_' || byte == '.' || byte == '-';
}

/* The word or number at or after a random place, and sometimes its quotes. */
static Span any_word(const uint8_t *data, size_t size, Random *random) {
    size_t start = random_up_to(random, size - 1);
    while (start < size && !is_in_word(data[start]))
        start++;
    size_t end = start;
    while (start > 0 && is_in_word(data[start - 1]))
        start--;
    while (end < size && is_in_word(data[end]))
        end++;
    bool quoted = start > 0 && end < size && data[start - 1] == '"' && data[end] == '"' &&
                  random_up_to(random, 2) == 0;
    return (Span){start - quoted, end + quoted};
}

/* A number as bytes.h writes it, if that is what is there. Names are mostly passed over. */
static Span any_number(const uint8_t *data, size_t size, Random *random) {
    size_t start = random_up_to(random, size - 1);
    for (int tries = 0; tries < 8 && islower(data[start]); tries++)
        start = random_up_to(random, size - 1);
    size_t end = start;
    while (start > 0 && data[start - 1] >= 0x80)
        start--;
    while (end < size - 1 && data[end] >= 0x80)
        end++;
    return (Span){start, end + 1};
}

static void put_wild_value(Bytes *bytes, Random *random) {
    if (harness->is_text) {
        const char *word = PICK(random, WORDS);
        bytes_append(bytes, word, strlen(word));
    } else if (random_up_to(random, 1)) {
        bytes_put_double(bytes, PICK(random, NUMBERS));
    } else {
        uint64_t power = (uint64_t)2 << random_up_to(random, 63);
        bytes_put_unsigned(bytes, power - random_up_to(random, 2));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Random random = random_seeded(seed);
    uint64_t way = random_up_to(&random, 3);
    if (way == 0 || size == 0)
        return LLVMFuzzerMutate(data, size, room);
    Span (*any)(const uint8_t *, size_t, Random *) = harness->is_text ? any_word : any_number;
    Span old = any(data, size, &random), other = any(data, size, &random);
    Bytes bytes = {0};
    bytes_append(&bytes, data, old.start);
    if (way == 1)
        bytes_append(&bytes, data + other.start, other.end - other.start);
    else
        put_wild_value(&bytes, &random);
    bytes_append(&bytes, data + old.end, size - old.end);
    size = bytes.count < room ? bytes.count : room;
    memcpy(data, bytes.items, size);
    array_free(&bytes);
    return size;
}
