/* The kind "animation". Once the images have been read, each animation is cut into clips, one for
 * each way that an entity can face. The frame that a clip shows is a function of time alone. */
#pragma once

#include "behaviours/behaviours.h"
#include "content/assets.h"

typedef struct {
    int x, y;        /* its top left corner in the picture */
    int image_frame; /* which of the image's own frames that picture is, from 0 */
    double seconds;
} ClipFrame;

/* One showing of a frame. A ping-pong shows most of its frames twice in a cycle. */
typedef struct {
    double start; /* in seconds from the start of the cycle */
    int frame;
} ClipStep;

typedef struct {
    const ClipFrame *frames;
    const ClipStep *steps; /* one cycle */
    int frame_count, step_count;
    double period;     /* of a cycle, in seconds; or 0 if the animation's `fps` times the steps */
    int64_t last_step; /* where the clip stops, if it does not loop. It may be in a later cycle */
    double length;     /* the time at which that step ends */
    bool mirrored;
} Clip;

typedef struct {
    Common common;
    const Reference *image, *on_finish;
    SharedValue *tag;
    int64_t frames, w, h, row, first;
    Value order, directions, durations, events, pivot;
    double fps;
    bool loop;

    /* `animation_cut` fills these in, and also `w`, `h` and `loop` where they were left out. */
    Clip clips[DIRECTION_COUNT];
    Vec2 pivot_point; /* in pixels from a frame's top left */
    bool has_pivot;
} Animation;

void animations_register(Registry *registry);

/* Defines the animations "FILE#TAG" for an image's tags, and "FILE" if it has several frames. */
void animations_define_from(Registry *registry, const Definition *image, const Timeline *timeline,
                            Report *report);

/* Makes the animation's clips, or reports why it does not fit its image. */
void animation_cut(Registry *registry, Animation *animation, Validator *validator);

/* Reports a `pivot` that is not two numbers. It may be nil or empty. */
void pivot_check(Value pivot, const char *key, Validator *validator);

/* Leaves `point` alone, and returns false, unless the value is a list of two numbers. */
static inline bool pivot_read(Value pivot, Vec2 *point) {
    if (pivot.count != 2 || pivot.type != VALUE_TABLE)
        return false;
    for (int i = 0; i < 2; i++) {
        Value number = pivot.entries[i].value;
        point->on[i] = number.type == VALUE_NUMBER    ? number.number
                       : number.type == VALUE_INTEGER ? (double)number.integer
                                                      : 0;
    }
    return true;
}

/* How many steps have ended by that time, over all the cycles. It is below 0 before time 0. */
int64_t clip_timed_step(const Clip *clip, double time);

static inline int64_t clip_step(const Animation *animation, const Clip *clip, double time) {
    int64_t step =
        clip->period > 0 ? clip_timed_step(clip, time) : cell_floor(time * animation->fps);
    return animation->loop || step < clip->last_step ? step : clip->last_step;
}

/* The frame that a step shows, counting from 0. */
static inline int clip_frame(const Animation *animation, const Clip *clip, int64_t step) {
    int64_t index = step < 0 && !animation->loop ? 0 : step % clip->step_count;
    return clip->steps[index < 0 ? index + clip->step_count : index].frame;
}

/* The frame that is shown at that time, counting from 0, by what faces right or has no facing. */
static inline int animation_frame(const Animation *animation, double time) {
    const Clip *clip = &animation->clips[DIRECTION_RIGHT];
    return clip_frame(animation, clip, clip_step(animation, clip, time));
}

/* The same, after that share of the animation's length, from 0 to 1. */
static inline int animation_frame_by_share(const Animation *animation, double share) {
    const Clip *clip = &animation->clips[DIRECTION_RIGHT];
    return clip->period > 0
               ? animation_frame(animation, share * clip->length)
               : clip_frame(animation, clip, cell_floor(share * (double)(clip->last_step + 1)));
}

/* What the files of the kind share. */

/* Splits a tag's name such as "walk_up" or "Walk Up". Returns false if it ends in no direction. */
bool tag_split(const char *name, size_t *stem_length, Direction *direction);

/* Gives each direction that has no clip the nearest one that has, mirrored if that is nearer. */
void clips_fill_directions(Clip clips[DIRECTION_COUNT]);
