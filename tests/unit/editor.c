/* Runs a Lua file inside the editor, with no window and in an empty folder. */
#include "base/file.h"
#include "tools/editor/backend.h"

#include <stdio.h>
#include <unistd.h>

int main(int count, char **arguments) {
    char folder[] = "editor-XXXXXX", *here = getcwd(NULL, 0);
    if (count != 2 || !mkdtemp(folder) || chdir(folder) != 0) {
        free(here);
        return EXIT_FAILURE;
    }
    Arena arena = {0};
    setenv("XDG_DATA_HOME", arena_format(&arena, "%s/%s", here, folder), true);
    Report report = {0};
    Options options = {0};
    EditorBackend editor;
    Mixer *mixer = mixer_open(true);
    DrawList canvas = {0};
    if (editor_backend_open(&editor, &options, mixer, &report)) {
        canvas.images = &editor.play.session.packs->images;
        editor.canvas = &canvas;
        script_call_module(editor.tool->script, "_G.dofile", value_string(arguments[1]), &arena,
                           &report);
    }
    array_free(&canvas.quads);
    editor_backend_close(&editor);
    mixer_close(mixer);
    report_print(&report);
    bool passed = report.total == 0 && chdir(here) == 0;
    os_folder_remove(folder);
    report_free(&report);
    arena_free(&arena);
    free(here);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
