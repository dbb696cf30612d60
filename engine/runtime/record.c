/* Starts a recording, with a header that says what it was made with. */
#include "runtime/play.h"

bool play_record(Play *play, bool from_save, Error *error) {
    Session *session = &play->session;
    Arena arena = {0};
    TableBuilder header = {0};
    builder_set(&header, "loam", value_string(LOAM_VERSION));
    builder_set(&header, "packs", session->packs->loaded);
    builder_set(&header, "game", value_string(session->packs->registry->game_pack));
    builder_set(&header, "from_save", value_boolean(from_save));
    if (play->options->seed.given)
        builder_set(&header, "seed", value_integer(play->options->seed.value));
    builder_set(&header, "hash", value_integer((uint32_t)world_hash(session->world)));
    session->recorder = recorder_open(play->options->record, builder_finish(&header, &arena),
                                      session->world, error);
    arena_free(&arena);
    return session->recorder != NULL;
}
