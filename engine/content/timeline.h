/* The frames and tags of an image that has them: an Aseprite file, or a sheet with its JSON. */
#pragma once

#include "base/geometry.h"
#include "base/memory.h"

enum { FRAME_LIMIT = 4096, TAG_LIMIT = 1024, TAG_NAME_LIMIT = 100 };

/* A named range of frames, and how it is played. */
typedef struct {
    char name[TAG_NAME_LIMIT + 1];
    int first, last; /* from 0, both included */
    int repeat;      /* how many passes it makes, or 0 for no end */
    bool reverse, ping_pong;
} FrameTag;

/* A plain image has a zeroed Timeline. */
typedef struct {
    ARRAY(double) durations; /* of each frame, in seconds */
    ARRAY(FrameTag) tags;
    Vec2 pivot; /* in pixels from a frame's top left */
    bool has_pivot;
} Timeline;

static inline int timeline_frames(const Timeline *timeline) {
    return timeline->durations.count ? (int)timeline->durations.count : 1;
}
