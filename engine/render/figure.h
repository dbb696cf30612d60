/* A picture put together from parts, such as a creature or a tree. The world holds the parts as
 * plain data. A rig is that data read into structs, which a view keeps from frame to frame. */
#pragma once

#include "render/draw_list.h"

typedef struct {
    SharedValue *parts, *pose;
    int64_t layer;
    double angle;
    Color color;
    bool visible;
} Figure;

typedef struct {
    const Reference *image, *tile;
    int64_t left, top, w, h, frames;
    double x, y, rate, stride, phase, sway_x, sway_y;
    Color color;
    bool mirrored;
    Value poses;

    int64_t step;    /* from one frame to the next, which is more than `w` once it is trimmed */
    uint64_t pose;   /* the hash of its name, if this is another part's variant */
    size_t variants; /* how many of those follow this one */
} Part;

/* All zeroes is an empty one. */
typedef struct {
    uint64_t hash; /* of what it was read from */
    ARRAY(Part) parts;
    Box rest;     /* in pixels from its foot, y up, in no pose; inside out if nothing shows */
    double reach; /* no part goes further from its foot than this, in any pose */
    bool used;    /* in this frame, if a view keeps it */
} Rig;

/* How and where a rig is shown. */
typedef struct {
    Vec2 foot;         /* on the screen */
    double scale;      /* units to a pixel */
    uint64_t poses[2]; /* a part takes the first of these that it has */
    double seconds;
    double travelled; /* in tiles, forward */
    double angle;     /* anticlockwise, about its foot */
    Color color;
    bool mirrored;
} Stance;

void figure_register(Registry *registry);

/* Replaces the rig's parts. What is wrong with them is reported. */
void rig_read(Rig *rig, Value parts, const DrawList *list, Validator *validator);

/* Centres it in a box whose top left is the stance's foot. It is scaled by a whole number, or by
 * one over a whole number, so that its pixels stay even. */
void rig_fit(const Rig *rig, Stance *stance, Vec2 box);

uint64_t pose_named(const char *name);

/* Gives the quad of the part at `*next`, and moves that on to the part after. */
Quad rig_next_quad(const Rig *rig, size_t *next, const Stance *stance, const DrawList *list);
