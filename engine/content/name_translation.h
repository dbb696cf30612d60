/* Translates between a pack's names and the canonical ones: see names.h. This is the way in, and
 * the maps for text. The way out, for whatever has a schema, is a part of validating it. */
#pragma once

#include "content/names.h"

/* Fills a scope's maps, and finds whether it translates at all. */
void translation_build(Registry *registry, NameScope *scope);

/* The scope of a pack that translates; or NULL, for a pack that sees the canonical names. */
const NameScope *translation_scope(const Registry *registry, const char *pack);

/* For text that turns out not to be a name, such as a label or a field's name: the short name that
 * it was translated from, or else the text itself. */
const char *translation_undo(const Registry *registry, const char *text);

/* A checked value with its names as the pack knows them. `field` describes it, or is NULL for plain
 * data. With no scope, it is given back as it is. */
Value translate_inward(const Registry *registry, const NameScope *scope, const Field *field,
                       Value value, Arena *arena);

/* The maps of the packs that translate, as { [pack] = { outward = {...}, inward = {...} } }. */
Value translation_describe(const Registry *registry, Arena *arena);
