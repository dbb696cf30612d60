/* What play has done to an entity: how it differs from the template that its packs gave it. This is
 * the part of an entity that is the player's, and that a merge carries over to other packs. */
#pragma once

#include "sim/entity_record.h"

/* These are written to saves by number. */
typedef enum { FROM_TEMPLATE, ADDED_BY_PLAY, REMOVED_BY_PLAY, CHANGE_SOURCES } ChangeSource;

typedef struct {
    const char *component;
    ChangeSource source;
    Value fields; /* those that play has set */

    /* For those of them that the field could not take, what it holds meanwhile. */
    Value substitutes;

    bool remainder; /* the entity has the component, and this is just what did not fit in it */
    bool departed;  /* the packs took it away, and its on_remove has run */
    bool lasting;   /* of the root: the game carries it from one world to the next */
    Value whole;    /* all its fields, if they are known. It is not encoded */
} Change;

typedef ARRAY(Change) Changes;

void change_encode(const Change *change, Bytes *bytes);

/* Replaces `changes` with all that the reader has. They borrow from it. */
void changes_decode(Reader reader, Arena *arena, Changes *changes);

/* Those of a living entity. They borrow nothing from it. */
void changes_set_aside(const World *world, Entity entity, Arena *arena, Changes *changes);
