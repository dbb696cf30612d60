/* A baseline describes a world as its packs define it, before any play: every default, the root,
 * the entities that its world file places, and its map. A snapshot holds one beside the state, so
 * that a merge can tell what play has changed from what the packs have.
 *
 * A baseline is a table, in which everything is identified by name:
 *
 *   defaults     for each component, all its fields
 *   assemblages  for each, its components, with the fields that differ from the defaults
 *   placed       by the key of each placement: its `assemblage`; its `components`, with the fields
 *                that differ from the assemblage's, or false for one that it lacks; and its
 *                `links`: its entity fields, each with the key of the placement that it holds
 *   root         the same, for the root
 *   keep         the root's components that the game carries from one world to the next
 *   gravity
 *   map          if it is bounded: its `left`, `bottom`, `width`, `height` and encoded `chunks`
 *   MODULE       under each world module's name, what its `baseline` hook gives
 *   names        a hash of every definition's name, and of what each field may hold */
#pragma once

#include "sim/world.h"

/* Builds the "model": a new world from the same world file, with no script run. */
World *baseline_model(const World *world);

/* Encodes the model's baseline. If the world file is missing, `earlier` is the world's last
 * baseline, from which the file's contents are carried over. Otherwise `earlier` is nil. */
Bytes baseline_encode(const World *model, Value earlier);

/* The encoded baseline of a world that is being played. It is computed once, and cached. */
const Bytes *baseline_of(World *world);

/* The fields of a component's data that differ from `base`. Entity fields never do. */
Value baseline_differences(const Component *component, const void *data, const void *base,
                           Arena *arena);

/* baseline_for_format_1.c: estimates a baseline for a save that has none, from `today`, the model's
 * baseline. `seen` says, by id, which components occur anywhere in the save. */
Value baseline_guess(const World *model, Value today, const bool *seen, Arena *arena);

/* The values that a baseline gives one entity. `placed` overrides `assemblage`, which overrides
 * `defaults`. */
typedef struct {
    Value placed, assemblage, defaults;
    Value links;
} Template;

/* `placed` is an item of the baseline's `placed`, its `root`, or nil. */
Template template_of(Value baseline, const char *assemblage, Value placed);

/* Nil if there is no such placement. */
Value baseline_placed(Value baseline, uint64_t placement);

bool template_has(const Template *template, const char *component);

/* The part of a template that is about one component, whether or not the template has that. */
typedef struct {
    Value layers[3];
} TemplateFields;

TemplateFields template_fields(const Template *template, const char *component);

/* NULL for a field that the baseline does not know. */
const Value *template_value(const TemplateFields *fields, const char *field);

typedef ARRAY(const char *) ComponentNames;

/* Replaces `names` with the names of the template's components. */
void template_components(const Template *template, ComponentNames *names);
