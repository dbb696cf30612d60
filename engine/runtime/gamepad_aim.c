#include "runtime/gamepad_aim.h"

#include "behaviours/facing.h"
#include "input/seats.h"
#include "sim/entities.h"
#include "sim/game.h"
#include "sim/players.h"

#include <math.h>

/* How far beyond the player's box "just ahead" is, in tiles. It is within the next cell. */
#define AHEAD 0.75

/* The crosshair's arms, in screen units from its middle. */
enum { ARM_START = 2, ARM_LENGTH = 3 };
#define OUTLINE_COLOR 0x1a1428ffu

static const Color CROSSHAIR_COLORS[PLAYER_LIMIT] = {0xfffaf0ff, 0xffd84fff, 0x7fd6ffff,
                                                     0xff8fa3ff};

/* The point that is `way` times `reach` from the middle of a box. */
static Vec2 around(Box box, Vec2 way, Vec2 reach) {
    return vec2((box.low.x + box.high.x) / 2 + way.x * reach.x,
                (box.low.y + box.high.y) / 2 + way.y * reach.y);
}

static Vec2 half_size(Box box) {
    return vec2((box.high.x - box.low.x) / 2, (box.high.y - box.low.y) / 2);
}

static bool is_zero(Vec2 way) {
    return way.x == 0 && way.y == 0;
}

/* The mouse points for the first player, until they use a gamepad. */
static bool aims_without_mouse(const Controls *controls, int player) {
    return player == 0 ? controls->gamepad_points : seats_is_taken(controls, player);
}

static Vec2 right_stick_of(const Controls *controls, int player) {
    const Gamepad *gamepad = seats_gamepad(controls, player);
    return gamepad ? gamepad_stick(gamepad, STICK_RIGHT) : vec2(0, 0);
}

static void aim_for(Session *session, const Controls *controls, int player, double reach) {
    const World *world = session->world;
    Vec2 *aim = &session->input.players[player].aim, stick = right_stick_of(controls, player);
    Entity entity = player_entity(world, player);
    Box box, view = session->view.visible;
    if (!world_box(world, entity, &box)) {
        if (!is_zero(stick))
            *aim = around(view, stick, half_size(view));
        return;
    }
    const Facing *facing =
        ecs_get(&world->ecs, entity, component_named(world->registry, "facing")->id);
    if (!is_zero(stick)) {
        *aim = around(box, stick, vec2(reach, reach));
    } else if (facing) {
        const Gamepad *gamepad = seats_gamepad(controls, player);
        Vec2 heading = gamepad ? gamepad_heading(gamepad) : vec2(0, 0);
        if (is_zero(heading))
            heading = direction_step(facing->direction);
        *aim = around(box, heading, half_size(box_grown(box, AHEAD)));
    }
}

void gamepad_aim(Session *session, const Controls *controls) {
    const Game *game = session->world ? game_of(session->world->registry) : NULL;
    for (int player = 0; game && player < PLAYER_LIMIT; player++)
        if (aims_without_mouse(controls, player))
            aim_for(session, controls, player, game->stick_reach);
}

static void draw_arms(DrawList *list, Vec2 at, double margin, Color color) {
    double length = ARM_LENGTH + 2 * margin, width = 1 + 2 * margin;
    double starts[] = {ARM_START - margin, 1 - ARM_START - ARM_LENGTH - margin};
    for (size_t i = 0; i < COUNT(starts); i++) {
        draw_rect(list, rect_of(at.x + starts[i], at.y - margin, length, width), color);
        draw_rect(list, rect_of(at.x - margin, at.y + starts[i], width, length), color);
    }
}

void gamepad_aim_draw(Session *session, const Controls *controls) {
    for (int player = 0; player < PLAYER_LIMIT && !ui_is_modal(&session->ui); player++) {
        if (!aims_without_mouse(controls, player) || is_zero(right_stick_of(controls, player)))
            continue;
        Vec2 at = view_to_screen(&session->view, session->input.players[player].aim);
        at = vec2(floor(at.x), floor(at.y));
        draw_arms(&session->list, at, 1, OUTLINE_COLOR);
        draw_arms(&session->list, at, 0, CROSSHAIR_COLORS[player]);
    }
}
