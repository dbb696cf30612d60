#include "runtime/gamepad_aim.h"

#include "behaviours/behaviours.h"
#include "sim/entities.h"
#include "sim/game.h"

#include <math.h>

/* How far beyond the player's box "just ahead" is, in tiles. It is within the next cell. */
#define AHEAD 0.75

/* The crosshair's arms, in screen units from its middle. */
enum { ARM_START = 2, ARM_LENGTH = 3 };
#define CROSSHAIR_COLOR 0xfffaf0ffu
#define OUTLINE_COLOR 0x1a1428ffu

static bool find_player(World *world, Entity *player, Box *box) {
    ComponentId id = game_player_component(world->registry)->id;
    array_each (table, &world->ecs.tables)
        if ((*table)->count && table_has(*table, id)) {
            *player = ecs_entity_at(&world->ecs, *table, 0);
            return world_box(world, *player, box);
        }
    return false;
}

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

void gamepad_aim(Session *session, const Controls *controls) {
    World *world = session->world;
    const Game *game = world ? game_of(world->registry) : NULL;
    if (!game)
        return;
    Vec2 stick = controls_right_stick(controls);
    Entity player;
    Box box, view = session->view.visible;
    if (!find_player(world, &player, &box)) {
        if (!is_zero(stick))
            session->input.aim = around(view, stick, half_size(view));
        return;
    }
    const Facing *facing =
        ecs_get(&world->ecs, player, component_named(world->registry, "facing")->id);
    if (!is_zero(stick)) {
        session->input.aim = around(box, stick, vec2(game->stick_reach, game->stick_reach));
    } else if (facing) {
        Vec2 heading = controls_heading(controls);
        if (is_zero(heading))
            heading.x = facing->direction == DIRECTION_LEFT ? -1 : 1;
        session->input.aim = around(box, heading, half_size(box_grown(box, AHEAD)));
    }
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
    if (!controls->gamepad_points || is_zero(controls_right_stick(controls)) ||
        ui_is_modal(&session->ui))
        return;
    Vec2 at = view_to_screen(&session->view, session->input.aim);
    at = vec2(floor(at.x), floor(at.y));
    draw_arms(&session->list, at, 1, OUTLINE_COLOR);
    draw_arms(&session->list, at, 0, CROSSHAIR_COLOR);
}
