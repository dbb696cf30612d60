/* Runs each row's contenders in turn, round after round, and prints medians and ratios.
 * Usage: bench [--json] [TEXT IN THE NAMES OF THE ROWS TO RUN] */
#include "growth.h"
#include "rows.h"

#include "base/memory.h"

#include <cJSON.h>
#include <stdio.h>
#include <time.h>

double bench_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare_times(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

/* The first round only warms the memory. */
static void measure(const Workload *workload, double medians[static 1 + MOST_PEERS]) {
    const Contender *all[1 + MOST_PEERS] = {workload->loam};
    size_t count = 1, rounds = workload->rounds ? workload->rounds : ROUNDS;
    for (; count <= MOST_PEERS && workload->peers[count - 1].contender; count++)
        all[count] = workload->peers[count - 1].contender;
    void *states[1 + MOST_PEERS];
    double times[1 + MOST_PEERS][1 + ROUNDS];
    for (size_t i = 0; i < count; i++)
        states[i] = all[i]->start();
    for (size_t round = 0; round <= rounds; round++)
        for (size_t i = 0; i < count; i++)
            times[i][round] = all[i]->run(states[i]);
    for (size_t i = 0; i < count; i++) {
        if (!all[i]->finish(states[i])) {
            fprintf(stderr, "%s: %s got the wrong result\n", workload->name, all[i]->name);
            exit(EXIT_FAILURE);
        }
        qsort(times[i] + 1, rounds, sizeof(double), compare_times);
        medians[i] = times[i][1 + rounds / 2] * workload->units_per_second;
    }
}

static void print_ratio(double ratio) {
    printf(ratio >= 1 ? " %.3g× faster |" : " %.3g× the time |", ratio >= 1 ? ratio : 1 / ratio);
}

static void report(const Workload *workload, const Peer *peer, double own, double other,
                   cJSON *json) {
    bool met = other / own >= peer->target;
    if (json) {
        cJSON *row = cJSON_CreateObject();
        cJSON_AddStringToObject(row, "workload", workload->name);
        cJSON_AddStringToObject(row, "unit", workload->unit);
        cJSON_AddNumberToObject(row, "loam", own);
        cJSON_AddStringToObject(row, "peer", peer->contender->name);
        cJSON_AddNumberToObject(row, "peer_time", other);
        cJSON_AddNumberToObject(row, "speedup", other / own);
        cJSON_AddNumberToObject(row, "target_speedup", peer->target);
        cJSON_AddBoolToObject(row, "met", met);
        cJSON_AddItemToArray(json, row);
        return;
    }
    printf("| %s | %.3g %s | %s: %.3g |", workload->name, own, workload->unit,
           peer->contender->name, other);
    print_ratio(other / own);
    print_ratio(peer->target);
    printf(" %s |\n", met ? "met" : "**missed**");
    fflush(stdout);
}

/* A `most` of 0 is no target. */
static void report_budget(const char *name, const char *unit, double own, double most,
                          cJSON *json) {
    if (json) {
        cJSON *row = cJSON_CreateObject();
        cJSON_AddStringToObject(row, "budget", name);
        cJSON_AddStringToObject(row, "unit", unit);
        cJSON_AddNumberToObject(row, "loam", own);
        if (most > 0) {
            cJSON_AddNumberToObject(row, "most", most);
            cJSON_AddBoolToObject(row, "met", own <= most);
        }
        cJSON_AddItemToArray(json, row);
    } else if (most > 0) {
        printf("| %s | %.3g %s | %.3g | %s |\n", name, own, unit, most,
               own <= most ? "met" : "**missed**");
    } else {
        printf("| %s | %.3g %s | | |\n", name, own, unit);
    }
}

static void report_walk(cJSON *json) {
    Walk walk;
    if (!walk_measure(&walk)) {
        fputs("Budgets: the walk got the wrong result\n", stderr);
        exit(EXIT_FAILURE);
    }
    if (!json)
        puts("| Budget | Loam | At most | |\n|---|---|---|---|");
    report_budget("Blocks that collapsed", "in all", walk.fallen, 0, json);
    report_budget("Plants and animals that are entities", "a frame", walk.organisms, 0, json);
    report_budget("Peak memory", "MB", walk.peak_mb, 150, json);
    report_budget("Its growth over the second half", "MB", walk.growth_mb, 0, json);
    report_budget("The save, for each visited chunk", "kB", walk.chunk_kb, 6, json);
    report_budget("And its ecosystems, for each chunk", "kB", walk.ecosystems_kb, 0, json);
    report_budget("Opening it", "ms", walk.opening_ms, 0, json);
    report_budget("The most that autosave adds to a frame", "ms", walk.pause_work_ms, 0, json);
    report_budget("The most that it adds by the wall clock", "ms", walk.pause_ms, 0, json);
    report_budget("The worst frame during an autosave", "ms", walk.saving_frame_ms, 16.7, json);
    report_budget("The worst of the others", "ms", walk.other_frame_ms, 0, json);
    report_budget("Frames over 16.7 ms", "%", walk.slow_percent, 0.1, json);
    if (!json)
        putchar('\n');
}

int main(int count, char **arguments) {
    cJSON *json = count > 1 && strcmp(arguments[1], "--json") == 0 ? cJSON_CreateArray() : NULL;
    const char *filter = arguments[json ? 2 : 1];
    if (!filter || strstr("Budgets", filter))
        report_walk(json);
    bool growth = filter && strncmp(filter, "Growth", 6) == 0;
    if (!filter || growth)
        growth_report(growth && filter[6] ? filter + 7 : NULL, json);
    if (!json && !growth)
        puts("| Workload | Loam | Peer | Ratio | Target | |\n|---|---|---|---|---|---|");
    for (const Workload *each = WORKLOADS; each < WORKLOADS + WORKLOAD_COUNT; each++) {
        if (filter && !strstr(each->name, filter))
            continue;
        double medians[1 + MOST_PEERS] = {0};
        measure(each, medians);
        if (each->most > 0 && json)
            report_budget(each->name, each->unit, medians[0], each->most, json);
        else if (each->most > 0)
            printf("| %s | %.3g %s | | | %.3g %s | %s |\n", each->name, medians[0], each->unit,
                   each->most, each->unit, medians[0] <= each->most ? "met" : "**missed**");
        for (size_t i = 0; i < MOST_PEERS && each->peers[i].contender; i++)
            report(each, &each->peers[i], medians[0], medians[1 + i], json);
    }
    if (json) {
        char *text = cJSON_Print(json);
        puts(text);
        cJSON_free(text);
        cJSON_Delete(json);
    }
    return EXIT_SUCCESS;
}
