/* A 64-bit hash that is the same on every machine. It detects changes, but is not cryptographic. */
#pragma once

#include <stddef.h>
#include <stdint.h>

static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
    uint64_t mixed = (hash ^ word) + 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);
uint64_t hash_name(const char *name);
