/* Keeps apart the noise of mods that happen to choose the same label, as in noise('ruby', x).
 *
 * A pack shares a label with the first pack that it can see whose formulas have it. Of packs that
 * cannot see each other, the first to load keeps the label as it is written, and each of the others
 * has its own name put in front. */
#pragma once

#include "content/registry.h"

/* Finds the labels in every pack's definitions and patches. Call it before any formula compiles. */
void noise_labels_collect(Registry *registry);

/* The hash that selects the noise of a label, as written in `pack`. That may be NULL. */
uint64_t noise_labels_hash(const Registry *registry, const char *label, const char *pack);

/* A hash of the labels in a value's formulas that are not used as written. It is 0 if all are. */
uint64_t noise_labels_displaced(const Registry *registry, Value value, const Origin *origin);
