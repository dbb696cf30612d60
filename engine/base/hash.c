#include "base/hash.h"

#include <string.h>

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    const uint8_t *bytes = data;
    hash = hash_mix(hash, size);
    for (size_t start = 0; start < size; start += 8) {
        uint64_t word = 0;
        for (size_t i = 0; i < 8 && start + i < size; i++)
            word |= (uint64_t)bytes[start + i] << (8 * i);
        hash = hash_mix(hash, word);
    }
    return hash;
}

uint64_t hash_name(const char *name) {
    return hash_bytes(0, name, strlen(name));
}
