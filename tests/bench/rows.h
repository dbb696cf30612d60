/* The table of benchmarks: who contends in each row, and for what target. */
#pragma once

#include "bench.h"

enum { ROUNDS = 15, MOST_PEERS = 2 };

typedef struct {
    const Contender *contender;
    double target; /* the least that its time may be, over Loam's */
} Peer;

typedef struct {
    const char *name;
    const char *unit;
    double units_per_second;
    const Contender *loam;
    Peer peers[MOST_PEERS];
    double most;   /* the target of one that has no peer */
    size_t rounds; /* if not ROUNDS */
} Workload;

extern const Workload WORKLOADS[];
extern const size_t WORKLOAD_COUNT;
