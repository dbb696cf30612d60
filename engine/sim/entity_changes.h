/* How gameplay has changed an entity: its differences from the template that its packs gave it, as
 * one Change for each component. A merge carries these over when the packs change. */
#pragma once

#include "sim/entity_record.h"

/* These are written to saves by number. */
typedef enum { FROM_TEMPLATE, ADDED_BY_PLAY, REMOVED_BY_PLAY, CHANGE_SOURCES } ChangeSource;

typedef struct {
    const char *component;
    ChangeSource source;
    Value fields; /* the fields that play has set */

    /* For each of `fields` whose value is no longer valid, the value that the entity holds
     * instead. */
    Value substitutes;

    bool remainder; /* the entity has the component; this holds only the values that did not fit */
    bool departed;  /* the packs removed the component, and its on_remove has run */
    bool lasting;   /* a root component that the game carries from one world to the next */
    Value whole;    /* all the component's fields, if known; not encoded */
} Change;

typedef ARRAY(Change) Changes;

void change_encode(const Change *change, Bytes *bytes);

/* Replaces `changes` with all that the reader has. They point into its bytes. */
void changes_decode(Reader reader, Arena *arena, Changes *changes);

/* Decodes the changes that are set aside in a living entity's provenance. They are copied into the
 * arena. */
void changes_set_aside(const World *world, Entity entity, Arena *arena, Changes *changes);
