/* Cuts an animation's clips from its image: from a grid, or from the image's own frames and tags.
 */
#include "behaviours/animation.h"
#include "schema/suggest.h"

#include <math.h>

typedef struct {
    Animation *animation;
    const Asset *image;
    const char *file;
    Arena *arena;
    Validator *validator;
} Cutter;

/* Whether a pack wrote the field, rather than leaving it to its default. */
static bool is_given(const Cutter *cutter, const char *key) {
    return value_get(cutter->animation->common.definition->merged, key).type != VALUE_NIL;
}

/* The validator, made to report at the line that set the field. */
static Validator *blame(const Cutter *cutter, const char *key) {
    definition_blame(cutter->animation->common.definition, key, cutter->validator);
    return cutter->validator;
}

#define REFUSE(cutter, key, ...) (validator_fail_at(blame(cutter, key), key, __VA_ARGS__), false)

static bool check_frame_numbers(const Cutter *cutter, const char *key, Value numbers, int count) {
    value_each (number, numbers)
        if (number->value.integer > count)
            return REFUSE(cutter, key, "there is no frame %d; the animation has %d",
                          (int)number->value.integer, count);
    return true;
}

/* Applies `order` and `durations` to the frames that were found. */
static bool pick_frames(const Cutter *cutter, Clip *clip, const ClipFrame *found, int count) {
    Value order = cutter->animation->order, durations = cutter->animation->durations;
    if (order.count > FRAME_LIMIT)
        return REFUSE(cutter, "order", "this lists %u frames; the limit is %d", order.count,
                      FRAME_LIMIT);
    if (!check_frame_numbers(cutter, "order", order, count))
        return false;
    count = order.count ? (int)order.count : count;
    if (durations.count > 1 && (int)durations.count != count)
        return REFUSE(cutter, "durations",
                      "there are %u durations for %d frames; give one for each", durations.count,
                      count);
    value_each (event, cutter->animation->events)
        if (!check_frame_numbers(cutter, "events", event->value, count))
            return false;
    ClipFrame *frames = arena_alloc(cutter->arena, (size_t)count, sizeof *frames);
    for (int i = 0; i < count; i++) {
        frames[i] = found[order.count ? order.entries[i].value.integer - 1 : i];
        if (durations.count)
            frames[i].seconds = durations.entries[durations.count > 1 ? i : 0].value.number;
        else if (is_given(cutter, "fps"))
            frames[i].seconds = 0;
    }
    *clip = (Clip){.frames = frames, .frame_count = count};
    return true;
}

/* A ping-pong shows the frame at which it turns only once, and counts each way as one repeat. */
static void lay_out_steps(const Cutter *cutter, Clip *clip, const FrameTag *tag) {
    int count = clip->frame_count;
    bool bounces = tag->ping_pong && count > 1;
    clip->step_count = bounces ? 2 * count - 2 : count;
    ClipStep *steps = arena_alloc(cutter->arena, (size_t)clip->step_count, sizeof *steps);
    for (int i = 0; i < clip->step_count; i++) {
        int forward = i < count ? i : 2 * count - 2 - i;
        steps[i] = (ClipStep){clip->period, tag->reverse ? count - 1 - forward : forward};
        clip->period += clip->frames[steps[i].frame].seconds;
    }
    clip->steps = steps;
    int64_t passes = tag->repeat ? tag->repeat : bounces ? 2 : 1;
    clip->last_step = bounces ? passes * (count - 1) : passes * count - 1;
    int64_t end = clip->last_step + 1, cycles = end / clip->step_count;
    double fps = cutter->animation->fps;
    clip->length = clip->period > 0
                       ? (double)cycles * clip->period + steps[end % clip->step_count].start
                   : fps > 0 ? (double)end / fps
                             : INFINITY;
}

static bool make_clip(const Cutter *cutter, Direction direction, const ClipFrame *found, int count,
                      const FrameTag *tag) {
    Clip *clip = &cutter->animation->clips[direction];
    if (!pick_frames(cutter, clip, found, count))
        return false;
    lay_out_steps(cutter, clip, tag);
    return true;
}

static bool cut_tag(const Cutter *cutter, Direction direction, const FrameTag *tag) {
    Animation *animation = cutter->animation;
    int all = tag->last - tag->first + 1, skipped = (int)animation->first - 1;
    int count = is_given(cutter, "frames") ? (int)animation->frames : all - skipped;
    if (count < 1 || skipped + count > all)
        return REFUSE(cutter, count < 1 ? "first" : "frames", "%s%s%s has only %d frames",
                      cutter->file, *tag->name ? "#" : "", tag->name, all);
    if (tag->repeat && !is_given(cutter, "loop"))
        animation->loop = false;
    ClipFrame *found = memory_zeroed((size_t)count, sizeof *found);
    for (int i = 0, frame = tag->first + skipped; i < count; i++, frame++)
        found[i] = (ClipFrame){.image_frame = frame,
                               .seconds = cutter->image->timeline.durations.items[frame]};
    bool made = make_clip(cutter, direction, found, count, tag);
    free(found);
    return made;
}

/* The tags for each direction. One that has the very name faces right, unless its name says left.
 * Returns false if there are none. */
static bool find_tags(const Timeline *timeline, const char *name,
                      const FrameTag *tags[DIRECTION_COUNT]) {
    bool any = false;
    for (int exact = 0; exact < 2; exact++)
        array_each (tag, &timeline->tags) {
            size_t stem;
            Direction direction;
            bool directed = tag_split(tag->name, &stem, &direction);
            if (exact ? strcmp(tag->name, name) != 0
                      : !directed || stem != strlen(name) || memcmp(tag->name, name, stem) != 0)
                continue;
            if (exact)
                direction =
                    directed && direction_is_leftward(direction) ? DIRECTION_LEFT : DIRECTION_RIGHT;
            tags[direction] = tags[direction] ? tags[direction] : tag;
            any = true;
        }
    return any;
}

static bool refuse_tag(const Cutter *cutter, const char *name) {
    Suggestion suggestion = suggest_for(name);
    array_each (tag, &cutter->image->timeline.tags)
        suggest_offer(&suggestion, tag->name);
    if (!suggestion.offered)
        return REFUSE(
            cutter, "tag",
            "%s has no tags; they come from an Aseprite file, or from a sheet's JSON file",
            cutter->file);
    return REFUSE(cutter, "tag", "%s has no tag \"%s\"%s", cutter->file, name,
                  suggest_text(&suggestion));
}

static bool cut_timeline(const Cutter *cutter) {
    static const char *const GRID_FIELDS[] = {"w", "h", "row", "directions"};
    Animation *animation = cutter->animation;
    const Timeline *timeline = &cutter->image->timeline;
    const char *name = shared_value_text(animation->tag);
    const FrameTag *tags[DIRECTION_COUNT] = {0}, whole = {.last = timeline_frames(timeline) - 1};
    if (!find_tags(timeline, name, tags)) {
        if (*name)
            return refuse_tag(cutter, name);
        tags[DIRECTION_RIGHT] = &whole;
    }
    for (size_t i = 0; i < COUNT(GRID_FIELDS); i++)
        if (is_given(cutter, GRID_FIELDS[i]))
            return REFUSE(cutter, GRID_FIELDS[i],
                          "this is for a grid, but %s has frames of its own; leave it out",
                          cutter->file);
    animation->w = cutter->image->width;
    animation->h = cutter->image->height;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (tags[direction] && !cut_tag(cutter, (Direction)direction, tags[direction]))
            return false;
    return true;
}

/* Fills in the size of a cell, and the number of frames. */
static bool measure_grid(const Cutter *cutter) {
    Animation *animation = cutter->animation;
    int width = cutter->image->width, height = cutter->image->height;
    int rows = animation->directions.count ? (int)animation->directions.count : 1;
    if (!animation->w && width % animation->frames)
        return REFUSE(cutter, "frames", "%s is %d pixels wide, which is not %d equal frames",
                      cutter->file, width, (int)animation->frames);
    if (!animation->h && height % rows)
        return REFUSE(cutter, "directions",
                      "%s is %d pixels high, which is not %d equal rows; give h", cutter->file,
                      height, rows);
    if (animation->w > width || animation->h > height)
        return REFUSE(cutter, animation->w > width ? "w" : "h",
                      "a cell is larger than %s, which is %d by %d", cutter->file, width, height);
    animation->w = animation->w ? animation->w : width / animation->frames;
    animation->h = animation->h ? animation->h : height / rows;
    int64_t columns = width / animation->w;
    if (!is_given(cutter, "frames"))
        animation->frames = columns - (animation->first - 1) % columns;
    return true;
}

static Direction direction_named(const char *name) {
    int direction = 0;
    while (strcmp(DIRECTION_NAMES[direction], name) != 0)
        direction++;
    return (Direction)direction;
}

/* Each direction starts in the same column, in the row after the last one's frames. */
static bool cut_grid(const Cutter *cutter) {
    if (!measure_grid(cutter))
        return false;
    const Animation *animation = cutter->animation;
    int w = (int)animation->w, h = (int)animation->h, count = (int)animation->frames;
    int columns = cutter->image->width / w, rows = cutter->image->height / h;
    int first = ((int)animation->row - 1) * columns + (int)animation->first - 1;
    Value directions = animation->directions;
    ClipFrame *found = arena_alloc(cutter->arena, (size_t)count, sizeof *found);
    for (uint32_t i = 0; i == 0 || i < directions.count; i++) {
        Direction direction = directions.count ? direction_named(directions.entries[i].value.string)
                                               : DIRECTION_RIGHT;
        if (animation->clips[direction].frames)
            return REFUSE(cutter, "directions", "\"%s\" is listed twice",
                          DIRECTION_NAMES[direction]);
        int last_row = (first + count - 1) / columns;
        if (last_row >= rows)
            return REFUSE(cutter,
                          i                        ? "directions"
                          : first / columns < rows ? "frames"
                          : animation->row > 1     ? "row"
                                                   : "first",
                          "the frames reach row %d, but %s has %d by %d cells of %d by %d pixels",
                          last_row + 1, cutter->file, columns, rows, w, h);
        for (int frame = 0; frame < count; frame++)
            found[frame] =
                (ClipFrame){.x = (first + frame) % columns * w, .y = (first + frame) / columns * h};
        if (!make_clip(cutter, direction, found, count, &(FrameTag){0}))
            return false;
        first = (last_row + 1) * columns + first % columns;
    }
    return true;
}

/* Puts what the image decided in the resolved table, so that `defs` shows it. */
static void complete_resolved(const Cutter *cutter) {
    const Animation *animation = cutter->animation;
    const Clip *clip = &animation->clips[DIRECTION_RIGHT];
    TableBuilder durations = {0}, entries = {0};
    builder_set(&entries, "frames", value_integer(clip->frame_count));
    builder_set(&entries, "w", value_integer(animation->w));
    builder_set(&entries, "h", value_integer(animation->h));
    builder_set(&entries, "loop", value_boolean(animation->loop));
    for (int i = 0; i < clip->frame_count && clip->period > 0; i++)
        builder_append(&durations, value_number(clip->frames[i].seconds));
    builder_set(&entries, "durations", builder_finish(&durations, cutter->arena));
    Value decided = builder_finish(&entries, cutter->arena);

    Definition *definition = (Definition *)animation->common.definition;
    TableBuilder all = {0};
    value_each (entry, decided)
        array_push(&all, *entry);
    value_each (entry, definition->resolved)
        if (!value_find(decided, entry->key))
            array_push(&all, *entry);
    definition->resolved = builder_finish(&all, cutter->arena);
}

void animation_cut(Registry *registry, Animation *animation, Validator *validator) {
    const Asset *image = animation->image ? animation->image->data : NULL;
    if (!image || !image->pixels || animation->common.definition->broken)
        return;
    Cutter cutter = {animation, image, asset_file(animation->image), &registry->arena, validator};
    bool has_timeline = timeline_frames(&image->timeline) > 1 || *shared_value_text(animation->tag);
    if (!(has_timeline ? cut_timeline(&cutter) : cut_grid(&cutter)))
        return;
    clips_fill_directions(animation->clips);
    complete_resolved(&cutter);
    if (animation->on_finish && animation->loop)
        validator_fail_at(blame(&cutter, "on_finish"), "on_finish",
                          "an animation that loops never finishes; set loop = false");
    pivot_check(animation->pivot, "pivot", blame(&cutter, "pivot"));
    animation->pivot_point = image->timeline.pivot;
    animation->has_pivot =
        pivot_read(animation->pivot, &animation->pivot_point) || image->timeline.has_pivot;
}
