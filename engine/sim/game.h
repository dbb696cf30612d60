/* The kind "game", which makes a pack a game and says where play begins. */
#pragma once

#include "ecs/component.h"

#define DEFAULT_GRAVITY 40

/* A window is scaled by the largest whole number that leaves it at least this many units,
 * unless the game fixes the size of its screen. */
enum { SCREEN_WIDTH = 480, SCREEN_HEIGHT = 270 };

typedef struct {
    Common common;
    SharedValue *title;
    const Reference *world, *title_screen, *player_component, *font, *app_icon;
    double gravity, stick_reach;
    int64_t players;
    int64_t screen_width, screen_height;
    bool fill_window, sort_by_y;
    bool allow_console, allow_mods, all_glyphs;
    Value root, keep;
    const Callback *on_start, *on_collapse;
} Game;

void game_register(Registry *registry);

/* NULL if no pack is a game. */
const Game *game_of(const Registry *registry);

/* The image of the window's and the program's icon: the game's choice, or else Loam's own. */
const Reference *game_icon(const Registry *registry);

/* The component that marks the player's entity: the game's choice, or else `controller`. */
const Component *game_player_component(const Registry *registry);
