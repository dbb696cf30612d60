/* The editor's verbs for a world that is a piece of a structure. */
#include "sim/world_file.h"
#include "tools/editor/backend.h"

/* Returns nil, and adds to the report, if the world has mistakes. */
static Value checked_world(EditorBackend *editor, Value world_file, Arena *arena, Report *report) {
    const Registry *registry = editor->play.session.packs->registry;
    Validator validator = registry_validator(registry, arena, report, &editor->origin);
    world_file = world_file_check(registry, &validator, world_file);
    return report->total ? value_nil() : world_file;
}

/* Gives why a world cannot be a piece. Mistakes that any world could have are left out. */
static Value check_piece(void *context, Value world_file, Validator *validator) {
    Report report = {0};
    Piece piece = {0};
    Error error;
    world_file = checked_world(context, world_file, validator->arena, &report);
    bool fails = !report.total && !piece_read(&piece, world_file, &error);
    piece_free(&piece);
    report_free(&report);
    return fails ? value_string(arena_format(validator->arena, "%s", error.text)) : value_nil();
}

static Value find_site(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    SitePreview *site = &editor->site;
    const Registry *registry = editor->play.session.packs->registry;
    const Definition *file = registry_find(registry, "world", value_get(argument, "name").string,
                                           editor->origin.pack, NULL);
    Value edited =
        checked_world(editor, value_get(argument, "world"), validator->arena, validator->report);
    Error error;
    if (validator->report->total)
        return value_nil();
    if (!file || editor->play.request.blank_worlds) {
        report_add(validator->report, "A saved world of these packs has a mistake. Mend it, and "
                                      "save it; loam check says where it is.");
        return value_nil();
    }
    if (!site_preview_replace(site, registry, file, edited, &error) ||
        !site_preview_find(site, registry, file, value_get(argument, "seed").integer,
                           (size_t)cell_in(argument, "number") - 1, &error)) {
        report_add(validator->report, "%s", error.text);
        return value_nil();
    }
    TableBuilder found = {0};
    builder_set(&found, "structure", value_string(site->structure->common.definition->short_name));
    builder_set(&found, "x", value_integer(site->x));
    builder_set(&found, "y", value_integer(site->y));
    builder_set(&found, "entrance_x", value_number(site->entrance.x));
    builder_set(&found, "entrance_y", value_number(site->entrance.y));
    return builder_finish(&found, validator->arena);
}

static Value draw_site(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    (void)validator;
    site_preview_draw(&editor->site, box_in(value_get(argument, "part")),
                      number_in(argument, "tile"), editor->canvas);
    return value_nil();
}

static Value play_site(void *context, Value nothing, Validator *validator) {
    EditorBackend *editor = context;
    (void)nothing, (void)validator;
    editor->plays_site = editor->site.world != NULL;
    return value_nil();
}

const Verb SITE_VERBS[] = {
    {"check_piece", check_piece},
    {"find_site", find_site},
    {"draw_site", draw_site},
    {"play_site", play_site},
    {0},
};
