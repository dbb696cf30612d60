/* Shows the world that is being edited as a piece of its structure, in generated land. The edited
 * world takes the place of its file in the loaded packs, so unsaved changes are seen and played. */
#pragma once

#include "render/view.h"
#include "terrain/model/sites.h"

/* How far from x = 0 sites are looked for. */
enum { SITE_SEARCH_REACH = 40000 };

typedef struct {
    const Definition *file;
    SharedValue *contents; /* the packs point into this */
} EditedFile;

/* A zeroed SitePreview shows nothing. */
typedef struct {
    World *world; /* endless; it never ticks, and runs no script */
    View view;
    ARRAY(EditedFile) edited;

    /* These describe the site that was last found. */
    const Reference *land; /* the endless world's file */
    const Structure *structure;
    int64_t seed;
    int32_t x, y;  /* where the piece's cell 0, 0 is */
    Vec2 entrance; /* the middle of a floor beside the piece or in it, with room for a player */
} SitePreview;

/* Call before the packs are freed, or played. The site stays known. */
void site_preview_close(SitePreview *preview);
void site_preview_free(SitePreview *preview);

/* Puts `edited`, a checked world file, in the place of `file` in every structure. */
bool site_preview_replace(SitePreview *preview, const Registry *registry, const Definition *file,
                          Value edited, Error *error);

/* Generates the land round a place where `file` stands unmirrored. Places are numbered from 0, the
 * nearest to x = 0 first. */
bool site_preview_find(SitePreview *preview, const Registry *registry, const Definition *file,
                       int64_t seed, size_t number, Error *error);

/* `visible` is in the piece's own coordinates. */
void site_preview_draw(SitePreview *preview, Box visible, double units, DrawList *list);

/* Moves the players and the cameras of a world that was started from `land` and `seed`. */
void site_preview_bring_player(const SitePreview *preview, World *played);
