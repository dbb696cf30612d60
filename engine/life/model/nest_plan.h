/* Nest definitions (the kind "nest"): the shape of a burrow or a mound, and how it keeps food. */
#pragma once

#include "content/registry.h"

enum { NEST_SIDE_LIMIT = 40 };

/* From the entrance: the empty cell above the ground at which the work starts. */
typedef struct {
    int8_t x, y;
    char mark;      /* its letter in the map */
    uint16_t order; /* its index among the cells that are dug, or built */
} PlanCell;

typedef ARRAY(PlanCell) PlanCells;

typedef struct {
    Common common;
    SharedValue *map;
    Value digs;
    const Reference *builds, *assemblage;
    double spacing, capacity, spoilage, wear;

    PlanCells dug, built;   /* each in the order of the work */
    PlanCells beds, stores; /* of those that are dug */
    int reach, depth;       /* the furthest cells to either side, and below */
} NestPlan;

void nest_plans_register(Registry *registry);

bool nest_plan_digs(const NestPlan *plan, const Reference *tile);
