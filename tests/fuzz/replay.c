/* fuzz_replay HARNESS [FILE]...: runs the files, or else the harness's seeds, which must all be
 * accepted, and its past findings. */
#include "harness.h"

#include <stdio.h>

int main(int count, char **arguments) {
    Inputs seeds = {0}, others = {0};
    for (int i = 2; i < count; i++)
        array_push(&others, read_file(arguments[i]));
    const Harness *harness = harness_open(arguments[1]);
    if (count == 2) {
        char folder[64];
        snprintf(folder, sizeof folder, "findings/%s", harness->name);
        inputs_read(&others, folder);
        harness->sow(&seeds);
        promise(seeds.count > 0, "there are seeds");
    }
    array_each (seed, &seeds)
        promise(harness->run(seed->items, seed->count), "every seed is accepted");
    array_each (input, &others)
        puts(harness->run(input->items, input->count) ? "accepted" : refusal.text);
    printf("%zu seeds and %zu other inputs\n", seeds.count, others.count);
    inputs_free(&seeds);
    inputs_free(&others);
    return EXIT_SUCCESS;
}
