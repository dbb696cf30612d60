#include "sim/game.h"

#include "content/fields.h"
#include "sim/entities.h"

static void build_game(Registry *registry, Definition *definition, Validator *validator) {
    (void)registry;
    const Definition *first = definition->kind->enabled.items[0];
    const Game *game = definition->reference.data;
    fields_check_saveable(validator, game->root);
    if (!game->screen_width != !game->screen_height)
        validator_fail_at(validator, game->screen_width ? "screen_width" : "screen_height",
                          "a fixed screen needs both screen_width and screen_height");
    if (definition != first)
        validator_fail(validator, "one run has one game, and \"%s\" is already loaded, from %s:%d",
                       first->reference.name, first->origin->file, first->origin->line);
}

static const Field GAME_FIELDS[] = {
    {FIELD(Game, title, FIELD_STRING), .doc = "The title of the game's window."},
    {FIELD(Game, world, FIELD_REFERENCE), .kind = "world",
     .doc = "The world in which play begins."},
    {FIELD(Game, gravity, FIELD_NUMBER), .initial = NUMBER(DEFAULT_GRAVITY), BETWEEN(-1e6, 1e6),
     .unit = "tiles/s²", .doc = "The downward acceleration, in worlds that don't set their own."},
    {FIELD(Game, title_screen, FIELD_REFERENCE), .kind = "screen",
     .doc = "The screen that opens over the first world when a player starts the game."},
    {FIELD(Game, player_component, FIELD_REFERENCE), .kind = "component",
     .doc = "The component that marks the player, for the console, the debugger, the editor and "
            "hot reload. It is `controller` if left out."},
    {FIELD(Game, stick_reach, FIELD_NUMBER), .initial = NUMBER(6), BETWEEN(0, 1000),
     .unit = "tiles",
     .doc = "How far from the player a gamepad's right stick points, at full tilt."},
    {FIELD(Game, players, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 4),
     .doc = "The most players that can play at once."},
    {FIELD(Game, screen_width, FIELD_INTEGER), BETWEEN(0, 4096), .unit = "pixels",
     .doc = "With `screen_height`, fixes the size of the screen. Bars fill the rest of the window. "
            "With 0, the screen takes the window's shape."},
    {FIELD(Game, screen_height, FIELD_INTEGER), BETWEEN(0, 4096), .unit = "pixels",
     .doc = "The height of a fixed screen."},
    {FIELD(Game, fill_window, FIELD_BOOLEAN),
     .doc = "Whether a fixed screen is made as large as the window allows. Otherwise it is scaled "
            "by a whole number, which keeps every pixel sharp."},
    {FIELD(Game, sort_by_y, FIELD_BOOLEAN),
     .doc = "For a game seen from above: within each layer, what stands lower on the screen is "
            "drawn in front."},
    {FIELD(Game, font, FIELD_REFERENCE), .kind = "font",
     .doc = "The font of all text that names no other. It is the built-in font if left out."},
    {FIELD(Game, app_icon, FIELD_REFERENCE), .kind = "image",
     .doc = "The icon of the window, and of the exported program or page. It is Loam's if left "
            "out."},
    {FIELD(Game, allow_console, FIELD_BOOLEAN),
     .doc = "Whether the console and the debugger work in the exported game."},
    {FIELD(Game, allow_mods, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "Whether players can add mods to the exported game."},
    {FIELD(Game, all_glyphs, FIELD_BOOLEAN),
     .doc = "Whether the exported game has all of the built-in font, and not only the characters "
            "that it uses."},
    {FIELD(Game, root, FIELD_RECORD), .schema = &OVERRIDES,
     .doc = "Components that world.root has in every world."},
    {FIELD(Game, keep, FIELD_LIST), .element = &COMPONENT_NAME,
     .doc = "Components of world.root that carry over every `world.load`."},
    {FIELD(Game, on_start, FIELD_FUNCTION),
     .doc = "`fun()` Called whenever a world has been built, but not when a save is opened."},
    {FIELD(Game, on_collapse, FIELD_FUNCTION),
     .doc =
         "`fun(x: integer, y: integer, tile: string, layer: Layer)` Called for each block that has "
         "collapsed and been removed from the map. Without this callback, nothing collapses."},
};

static const KindSpec GAME = {
    .name = "game",
    .doc = "Makes a pack a game.",
    .schema = {SCHEMA(Game, GAME_FIELDS)},
    .build = build_game,
};

void game_register(Registry *registry) {
    registry_add_kind(registry, &GAME);
}

const Game *game_of(const Registry *registry) {
    const Definitions *games = &registry_kind(registry, "game")->enabled;
    return games->count ? games->items[0]->reference.data : NULL;
}

const Reference *game_icon(const Registry *registry) {
    const Game *game = game_of(registry);
    if (game && game->app_icon)
        return game->app_icon;
    const Definition *own = registry_find(registry, "image", "core:icon.png", NULL, NULL);
    return own ? &own->reference : NULL;
}

const Component *game_player_component(const Registry *registry) {
    const Game *game = game_of(registry);
    return game && game->player_component ? game->player_component->data
                                          : component_named(registry, "controller");
}
