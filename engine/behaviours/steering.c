#include "behaviours/steering.h"

#include "sim/world.h"

#include <math.h>

static double toward(double distance, double speed) {
    return clamp(distance / TICK_SECONDS, -speed, speed);
}

void steer_walking(const Segment *segment, Velocity *velocity) {
    double rise = segment->to.y - segment->at.y, floor = segment->to.y;
    if (rise > STEERING_EPSILON) {
        double edge = segment->from.x +
                      clamp(segment->to.x - segment->from.x, -segment->slack, segment->slack);
        velocity->x = toward(edge - segment->at.x, segment->speed);
        floor = segment->from.y;
        if (fabs(segment->at.x - segment->from.x) <= segment->slack + STEERING_EPSILON)
            velocity->y =
                toward(rise, sqrt(2 * max_double(segment->gravity, 0) * rise) + SWIM_SPEED);
    } else {
        bool leap = fabs(segment->to.x - segment->from.x) > 1.5;
        velocity->x = toward(segment->to.x - segment->at.x,
                             max_double(segment->speed, leap * segment->leap.x));
        if (leap && segment->on_ground && fabs(segment->to.x - segment->at.x) > 1.5)
            velocity->y = segment->leap.y;
    }

    /* One that has slipped off the very edge of its ledge, or floats below a bank, scrambles up. */
    double slipped = min_double(segment->from.y, segment->to.y) - segment->at.y;
    if (slipped > STEERING_EPSILON)
        velocity->y = max_double(velocity->y, toward(slipped, SWIM_SPEED));

    /* The body presses a little on the floor, so that physics finds it there. */
    if (!segment->on_ground)
        velocity->y = max_double(velocity->y, min_double(floor - segment->at.y, 0) / TICK_SECONDS);
}

Velocity steer_straight(const Segment *segment, const Body *body) {
    double dx = segment->to.x - segment->at.x, dy = segment->to.y - segment->at.y,
           far = sqrt(dx * dx + dy * dy);
    if (body->on_left || body->on_right || body->on_ceiling || body->on_ground)
        return (Velocity){toward(dx, segment->speed), toward(dy, segment->speed)};
    double share = toward(far, segment->speed) / far;
    return (Velocity){dx * share, dy * share};
}

bool segment_is_done(const Segment *segment) {
    bool beyond = segment->to.y == segment->from.y &&
                  (segment->at.x - segment->to.x) * (segment->to.x - segment->from.x) > 0;
    return (fabs(segment->to.x - segment->at.x) <= STEERING_EPSILON || beyond) &&
           fabs(segment->to.y - segment->at.y) <= STEERING_EPSILON;
}

bool segment_is_lost(const Segment *segment) {
    return fabs(segment->at.x - segment->from.x) > fabs(segment->to.x - segment->from.x) + 2 ||
           segment->at.y < min_double(segment->from.y, segment->to.y) - 1;
}
