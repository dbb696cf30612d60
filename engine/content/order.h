/* Puts the definitions of a kind in the order in which they run: load order, bent as little as
 * their `before` and `after` ask. */
#pragma once

#include "content/registry.h"

/* The struct of such a kind starts with this, and its fields with ORDER_FIELDS. */
typedef struct {
    Common common;
    Value before, after;
    bool late; /* of the engine's own: it goes after the packs' and not before them */
} Ordered;

#define ORDER_FIELD(member, kind_name, text)                                                       \
    {                                                                                              \
        FIELD(Ordered, member, FIELD_LIST), .doc = (text), .element = &(const Field) {             \
            .type = FIELD_REFERENCE, .kind = (kind_name), .weak = true                             \
        }                                                                                          \
    }

#define ORDER_FIELDS(kind_name)                                                                    \
    ORDER_FIELD(before, kind_name, "It runs before these."),                                       \
        ORDER_FIELD(after, kind_name, "It runs after these.")

/* Fills `kind->ordered`. It fits a KindSpec's `finish`. */
void order_definitions(Registry *registry, Kind *kind, Report *report);
