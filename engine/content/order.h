/* Sorts the definitions of a kind into the order in which they run: load order, changed as little
 * as their `before` and `after` fields require. */
#pragma once

#include "content/registry.h"

/* The struct of an ordered kind starts with this, and its field list with ORDER_FIELDS. */
typedef struct {
    Common common;
    Value before, after;
    bool late; /* a built-in definition that goes after the packs' definitions, not before */
} Ordered;

#define ORDER_FIELD(member, kind_name, text)                                                       \
    {                                                                                              \
        FIELD(Ordered, member, FIELD_LIST), .doc = (text), .element = &(const Field) {             \
            .type = FIELD_REFERENCE, .kind = (kind_name), .weak = true                             \
        }                                                                                          \
    }

#define ORDER_FIELDS(kind_name)                                                                    \
    ORDER_FIELD(before, kind_name, "The definitions that this one runs before."),                  \
        ORDER_FIELD(after, kind_name, "The definitions that this one runs after.")

/* Fills `kind->ordered`. Can be used as a KindSpec's `finish`. */
void order_definitions(Registry *registry, Kind *kind, Report *report);
