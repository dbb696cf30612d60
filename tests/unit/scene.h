/* Random scenes for the physics tests. They are measured in whole tenths of a tile, so a model can
 * be exact where the engine has to round, and exact fits and corner meetings are common. */
#pragma once

#include "support.h"

enum { UNIT = 10, SCENE_WIDTH = 12, SCENE_HEIGHT = 9, THING_LIMIT = 16 };

typedef struct {
    int at[2], size[2], move[2]; /* by axis; `move` is for one step */
    bool body;
    Solidity solidity;
} Thing;

typedef struct {
    Solidity cells[SCENE_HEIGHT][SCENE_WIDTH];
    Thing things[THING_LIMIT];
    int count;
} Scene;

/* A map with up to `percent` of its cells filled, and nothing else. */
Scene scene_random(Random *random, int percent);

/* A thing at rest somewhere in the map, whatever is there. */
Thing thing_random(Random *random);
void thing_launch(Thing *thing, Random *random, int speed);

/* Adds the thing, unless it would be a body in a solid or a solid around a body. */
void scene_add_if_free(Scene *scene, Thing thing);

Thing scene_cell(const Scene *scene, int x, int y);
Scene scene_mirrored(const Scene *scene);
bool things_overlap(const Thing *a, const Thing *b);

/* A scene in the engine, where every contact is of interest. */
typedef struct {
    World *world;
    int32_t origin;
    Entity entities[THING_LIMIT];
    const Contacts *contacts;
} Stage;

/* The map's lower-left cell is at `origin` on both axes. */
Stage stage_new(const Scene *scene, int32_t origin);
void stage_free(Stage *stage);

/* Gives every thing its `move` as a velocity, and steps once. */
void stage_step(Stage *stage, const Scene *scene);

/* In the scene's units. */
Box stage_box(const Stage *stage, int thing);
Vec2 stage_velocity(const Stage *stage, int thing);

/* A bit for each Side on which a body was stopped. */
unsigned stage_sides(const Stage *stage, int thing);

bool stage_is_crushed(const Stage *stage, int thing);

/* How far the engine may be from an exact answer, in the scene's units. */
#define SLACK (2 * TOLERANCE * UNIT)
