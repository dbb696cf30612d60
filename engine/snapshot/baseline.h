/* What the packs say of a world before anyone has played it: every default, the root, what its file
 * places, and its map. A snapshot holds this beside the state, so that under other packs what play
 * has changed can be told from what it has not.
 *
 * It is a table, in which everything goes by its name:
 *
 *   defaults     for each component, all its fields
 *   assemblages  for each, its components, with the fields that differ from those
 *   placed       by the key of each placement: its `assemblage`; its `components`, with the fields
 *                that differ from that's, or false for one that it lacks; and its `links`, which
 *                are its entity fields, each with the key of the placement that it holds
 *   root         the same, for the root
 *   keep         the root's components that the game carries from one world to the next
 *   gravity
 *   map          of a bounded one: its `left`, `bottom`, `width`, `height` and encoded `chunks`
 *   MODULE       under each world module's name, what its `baseline` hook gives
 *   names        a hash of every definition's name, and of what each field may hold */
#pragma once

#include "sim/world.h"

/* The world's file built afresh, with no script run. */
World *baseline_model(const World *world);

/* That of the model, encoded. For a world whose file is missing, `earlier` is its last baseline,
 * from which what the file said is carried over. Otherwise it is nil. */
Bytes baseline_encode(const World *model, Value earlier);

/* That of a world that is being played. It is worked out once. */
const Bytes *baseline_of(World *world);

/* The fields of a component's data that differ from `base`. Entity fields never do. */
Value baseline_differences(const Component *component, const void *data, const void *base,
                           Arena *arena);

/* baseline_guess.c: for a save that has none, a likely one, made from that of today's model. `seen`
 * says, by id, which components the save has anywhere. */
Value baseline_guess(const World *model, Value today, const bool *seen, Arena *arena);

/* What a baseline gives one entity. The first of these that has a say wins. */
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

/* Replaces `names` with those of the components that it has. */
void template_components(const Template *template, ComponentNames *names);
