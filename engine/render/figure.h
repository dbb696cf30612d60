/* Figures: images assembled from parts, such as a creature or a tree. The `figure` component holds
 * the parts as plain data. A Rig is that data parsed into structs, which the view caches from frame
 * to frame. A figure's "foot" is its origin: the bottom centre of the entity's box. */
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

    int64_t step;  /* pixels from one frame to the next, or 0 if the image has frames of its own */
    uint64_t pose; /* the hash of the pose's name, if this part is a variant of another */
    size_t variants; /* how many pose variants follow this part in the array */
} Part;

/* A zeroed Rig is empty. */
typedef struct {
    uint64_t hash; /* of the `parts` value that the rig was read from */
    ARRAY(Part) parts;
    Box rest;     /* bounds with no pose, in pixels from the foot, y up; inverted if empty */
    double reach; /* no part goes further from the foot than this, in any pose */
    bool used;    /* the view has drawn the rig in this frame */
} Rig;

/* How and where a rig is shown. */
typedef struct {
    Vec2 foot;         /* on the screen */
    double scale;      /* screen units per pixel of the rig */
    uint64_t poses[2]; /* each part uses the first of these poses that it has */
    double seconds;
    double travelled; /* in tiles, forward */
    double angle;     /* anticlockwise, about the foot */
    Color color;
    bool mirrored;
} RigPose;

void figure_register(Registry *registry);

/* Replaces the rig's parts, and reports any mistakes in them to the validator. */
void rig_read(Rig *rig, Value parts, const DrawList *list, Validator *validator);

/* Adjusts the stance to centre the rig in a box whose top left is the stance's foot. The scale is a
 * whole number or its reciprocal, so that the pixels stay even. */
void rig_fit(const Rig *rig, RigPose *stance, Vec2 box);

uint64_t pose_named(const char *name);

/* Returns the quad of the part at `*next`, and advances `*next` to the following part. */
Quad rig_next_quad(const Rig *rig, size_t *next, const RigPose *stance, const DrawList *list);
