#include "runtime/modules.h"

#include "audio/sounds.h"
#include "behaviours/behaviours.h"
#include "behaviours/camera.h"
#include "behaviours/controller.h"
#include "behaviours/dialogue.h"
#include "behaviours/fade.h"
#include "behaviours/route.h"
#include "behaviours/sequence.h"
#include "behaviours/sprite_mask.h"
#include "behaviours/tween.h"
#include "content/assets.h"
#include "input/rumble.h"
#include "life/module.h"
#include "render/font.h"
#include "render/view.h"
#include "rooms/module.h"
#include "sim/collision.h"
#include "sim/events.h"
#include "sim/hit_stop.h"
#include "sim/loot.h"
#include "sim/migrations.h"
#include "sim/processor.h"
#include "sim/world_file.h"
#include "sim/world_settings.h"
#include "terrain/reactions.h"
#include "ui/ui.h"

/* A kind is built after the kinds that come before it here, so it may read their structs. The
 * engine's processors run in this order, so a change to it changes the state's hash. */
static void (*const REGISTRATIONS[])(Registry *) = {
    assets_register,
    components_register,
    tiles_register,
    liquids_register,
    life_register,
    physics_register,
    input_register,
    events_register,
    processors_register,
    dialogue_register,
    sequence_register,
    tween_register,
    behaviours_register,
    route_register,
    wildlife_register,
    camera_leash_register,
    controller_assist_register,
    collisions_register,
    tween_endings_register,
    portals_register,
    fade_register,
    land_register,
    world_files_register,
    terrains_register,
    game_register,
    migrations_register,
    sprite_register,
    masks_register,
    figure_register,
    camera_register,
    backdrops_register,
    sky_register,
    light_register,
    particles_register,
    sounds_register,
    rumble_register,
    ui_register,
    setting_register,
    loot_register,
    processes_register,
    reactions_register,
    fonts_register,
    text_register,
    shape_register,
};

/* A module may use the state of those before it. */
static const WorldModule *const WORLD_MODULES[] = {
    &TERRAIN_MODULE, &LIFE_MODULE, &SETTINGS_MODULE, &HIT_STOP_MODULE, &TWEEN_MODULE,
    &TRAVEL_MODULE,  NULL};

void modules_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(REGISTRATIONS); i++)
        REGISTRATIONS[i](registry);
    registry->world_modules = WORLD_MODULES;
}
