/* Hot reload: replaces the packs of a game that is running in a window. */
#include "runtime/play.h"

#include <stdio.h>

static Packs *load(Play *play, Value extra_mods, Report *report) {
    PackRequest request = play->request;
    request.earlier = &play->session.packs->images;
    request.mods = (Words){0};
    array_each (mod, &play->request.mods)
        array_push(&request.mods, *mod);
    value_each (folder, extra_mods)
        array_push(&request.mods, folder->value.string);
    Packs *packs = packs_load(request, play->mixer, report);
    array_free(&request.mods);
    return packs;
}

static void end_recording(Play *play) {
    Session *session = &play->session;
    Error error;
    if (!session->recorder)
        return;
    if (recorder_close(session->recorder, &error))
        error_set(&error, "%s: the recording ends here, as the packs have changed",
                  play->options->record);
    session->recorder = NULL;
    fprintf(stderr, "%s\n", error.text);
}

/* Call once the session has its new packs. */
static void release_old_packs(Play *play, Packs *old) {
    Window *window = &play->overlay->window;
    tool_layer_hand_over(&window->tool_layer, old->script, play->session.packs->script);
    packs_free(old);
    display_forget_images(window->display);
    window->touch = (Actions){0}; /* the actions may have other ids now */
    mixer_reload_music(play->mixer);
    end_recording(play);
    play->overlay->reported = false;
}

void play_reload(Play *play) {
    Packs *old = play->session.packs;
    Error error;
    report_free(&play->problems);
    Packs *fresh = load(play, shared_value_get(play->extra_mods), &play->problems);

    /* With no save there is no terrain to preserve, so edits to its formulas can show at once. */
    if (fresh && !session_hot_reload(&play->session, fresh,
                                     play->save ? LAND_KEPT : LAND_FOLLOWS_FORMULAS, &error))
        report_add(&play->problems, "the game cannot go on with these files: %s", error.text);
    if (!fresh || play->problems.total) {
        report_print(&play->problems);
        packs_free(fresh);
        return;
    }
    release_old_packs(play, old);

    /* The user saved the file from another window, and wants to see the game run, so do not pause
     * it. */
    play->overlay->window.unfocused = false;
    tool_set_text(&play->overlay->window.tool_layer, "news", "Reloaded");
    fputs("Reloaded.\n", stderr);
}

bool play_load_extra_mods(Play *play, Value folders, Error *error) {
    Packs *old = play->session.packs;
    Report report = {0};
    Packs *fresh = load(play, folders, &report);
    report_print(&report);
    if (!report_finish(&report, error))
        return false;
    SharedValue *extra_mods = shared_value_new(folders);
    shared_value_release(play->extra_mods);
    play->extra_mods = extra_mods;
    session_change_packs(&play->session, fresh);
    session_start(&play->session, NULL, value_nil(), NULL);
    play_show_title(play);
    release_old_packs(play, old);
    return true;
}
