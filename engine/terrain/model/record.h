/* What a chunk records when it is generated, in `Chunk.columns`, so that it stays correct after the
 * formulas change: the surface and the biome of each column, and then a list of notes. */
#pragma once

#include "terrain/model/sites.h"

/* Saves store these by number. Each comment gives what the note names, and then its numbers. */
typedef enum {
    NOTE_SEA,        /* a liquid: the first column, the count, the level, the current, `spills` */
    NOTE_CAVE_BIOME, /* a biome that the chunk has */
    NOTE_SITE,       /* a structure that touches the chunk: x, y, left, bottom, right, top */
    NOTE_PIECE,      /* a world with entities, whose middle is in the chunk: x, y, `mirrored` */
    NOTE_TYPE_COUNT
} NoteType;

typedef struct {
    NoteType type;
    const char *name;
    int32_t numbers[6];
} Note;

void record_encode(const Terrain *terrain, uint32_t index, const Columns *columns,
                   const Sites *sites, Bytes *bytes);
void record_rename(Bytes *bytes, const Renames *renames);

/* Lays a record over columns that have been surveyed. A biome that is no longer defined is left as
 * it is. */
void record_decode(const Generator *generator, Reader record, Columns *columns);

/* A reader of the record's notes, for `note_read`, which gives false at their end. */
Reader record_notes(Reader record);
bool note_read(Reader *reader, Note *note);

/* The same note as a chunk would have of the site. */
Note note_of_site(const Site *site);
