/* Translates names between the canonical ones and those of the pack whose code is running: see
 * content/names.h. Libraries and callbacks are wrapped by lua/packs/boundary.lua. */
#include "content/name_translation.h"
#include "script/bind/tr.h"
#include "sim/input.h"

#include <ctype.h>

const NameScope *calling_scope(lua_State *L) {
    const Registry *registry = script_of(L)->registry;
    return registry->has_translations ? translation_scope(registry, calling_pack(L)) : NULL;
}

const char *pack_meaning(lua_State *L, const char *kind_name, const char *name, const char *pack) {
    const Registry *registry = script_of(L)->registry;
    const Kind *kind = registry_kind(registry, kind_name);
    NameMatch match = names_match(registry, kind, name, &(Origin){.pack = pack});
    const NameScope *scope = names_scope(registry, pack);
    if (!match.other || (scope && names_can_see(registry, scope, match.one->owner)))
        return pack;
    lua_Debug frame;
    for (int level = 1; lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "S", &frame);
        const char *caller = string_map_get(&script_of(L)->pack_of_source, frame.source);
        if (caller && names_match(registry, kind, name, &(Origin){.pack = caller}).found)
            return caller;
    }
    return pack;
}

void push_name(lua_State *L, const Common *common) {
    const Definition *definition = common ? common->definition : NULL;
    if (!definition)
        lua_pushnil(L);
    else
        lua_pushstring(L, names_spell(script_of(L)->registry, definition,
                                      definition->full_name ? calling_scope(L) : NULL));
}

void cross_boundary(lua_State *L, const char *direction, const NameScope *scope) {
    if (!scope || !scope->has_boundary)
        return;
    luaL_checkstack(L, 4, NULL);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_getfield(L, -1, "packs.boundary");
    lua_getfield(L, -1, direction);
    lua_pushstring(L, scope->pack);
    lua_pushvalue(L, -5);
    lua_call(L, 2, 1);
    lua_replace(L, -4);
    lua_pop(L, 2);
}

Value translate_outward(const Validator *validator, Value value) {
    return validator_translate(validator, &(Field){.may_hold_names = true}, value);
}

const char *check_shown_text(lua_State *L, int index) {
    return translation_undo(script_of(L)->registry, check_resolved_text(L, index));
}

/* (pack, visible packs) */
static int l_add_scope(lua_State *L) {
    Registry *registry = script_of(L)->registry;
    NameScope *scope =
        names_add_scope(registry, arena_format(&registry->arena, "%s", luaL_checkstring(L, 1)));
    luaL_checktype(L, 2, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1))
        string_map_put(&scope->visible,
                       arena_format(&registry->arena, "%s", luaL_checkstring(L, -2)), scope);
    return 0;
}

static bool is_quote(char letter) {
    return letter == '"' || letter == '\'';
}

/* Whether the text before `end` finishes with the word require, and perhaps a bracket, or a comma
 * as in `pcall(require, ...)`. */
static bool follows_require(const char *source, const char *end) {
    while (end > source && (strchr("(,", end[-1]) || isspace((unsigned char)end[-1])))
        end--;
    size_t length = strlen("require");
    return (size_t)(end - source) >= length && strncmp(end - length, "require", length) == 0;
}

/* (pack, source, whether it is code). Notes each string in the source that starts with a word and a
 * colon, but for libraries' names. */
static int l_note_quoted(lua_State *L) {
    Registry *registry = script_of(L)->registry;
    NameScope *scope = string_map_get(&registry->scopes_by_pack, luaL_checkstring(L, 1));
    const char *source = luaL_checkstring(L, 2);
    if (!scope || registry->names_assigned)
        return 0;
    for (const char *colon = strchr(source, ':'); colon; colon = strchr(colon + 1, ':')) {
        const char *start = colon;
        while (start > source &&
               (isalnum((unsigned char)start[-1]) || start[-1] & 0x80 || strchr("_.-", start[-1])))
            start--;
        if (start == colon || start == source || !is_quote(start[-1]) ||
            follows_require(source, start - 1))
            continue;
        const char *end = colon + strcspn(colon, "\"'\n");
        if (is_quote(*end))
            array_push(&scope->quoted,
                       (QuotedName){arena_string(&registry->arena, start, (size_t)(end - start)),
                                    lua_toboolean(L, 3)});
    }
    return 0;
}

static int l_translates(lua_State *L) {
    lua_pushboolean(L, translation_scope(script_of(L)->registry, luaL_checkstring(L, 1)) != NULL);
    return 1;
}

/* (kind, name, pack): the canonical name of what the pack means, or nil. Raises if it is ambiguous.
 * The pack defaults to the calling one. */
static int l_resolve(lua_State *L) {
    const Registry *registry = script_of(L)->registry;
    const char *name = luaL_checkstring(L, 2), *pack = luaL_optstring(L, 3, calling_pack(L));
    const Kind *declared = registry_find_kind(registry, luaL_checkstring(L, 1), pack, NULL);
    luaL_argcheck(L, declared, 1, "no such kind");
    const char *kind = declared->spec.name;
    Error why;
    const Definition *found = registry_find(registry, kind, name, pack, &why);
    if (!found && registry_is_contested(registry, kind, name))
        return luaL_error(L, "%s", why.text);
    lua_pushstring(L, found ? found->reference.name : NULL);
    return 1;
}

static const char *canonical_text(const Registry *registry, const NameScope *scope,
                                  const char *text) {
    const char *translated = scope ? string_map_get(&scope->outward.values, text) : NULL;
    if (translated || !strchr(text, ':'))
        return translated ? translated : text;
    const char *canonical = text;
    array_each (kind, &registry->kinds) {
        if (string_map_get(&(*kind)->by_name, text))
            return text;
        const Definition *found = names_match(registry, *kind, text, NULL).found;
        canonical = found ? found->reference.name : canonical;
    }
    return canonical;
}

const char *command_file_argument(lua_State *L, const Reference *command, int position,
                                  const char *text) {
    const Registry *registry = script_of(L)->registry;
    Value takes = value_if_table(((const Command *)command->data)->takes);
    const Entry *taken = value_find(takes, value_integer(position));
    const Kind *kind = taken ? definition_of(taken->value.reference)->declared_kind : NULL;
    if (!kind || !kind->spec.folder)
        return NULL;
    const char *owner = definition_of(command)->owner;
    const Definition *meant = registry_find(registry, kind->spec.name, text, calling_pack(L), NULL);
    return meant && meant != registry_find(registry, kind->spec.name, text, owner, NULL)
               ? meant->reference.name
               : NULL;
}

/* (command, position, text): for the console, where any full name may be typed. */
static int l_command_argument(lua_State *L) {
    const Registry *registry = script_of(L)->registry;
    const Definition *command =
        registry_find(registry, "command", luaL_checkstring(L, 1), NULL, NULL);
    luaL_argcheck(L, command, 1, "no such command");
    const char *text = luaL_checkstring(L, 3);
    const char *file =
        command_file_argument(L, &command->reference, (int)luaL_checkinteger(L, 2), text);
    lua_pushstring(L, file ? file : canonical_text(registry, calling_scope(L), text));
    return 1;
}

const luaL_Reg NATIVE_NAME_FUNCTIONS[] = {
    {"add_scope", l_add_scope},
    {"note_quoted", l_note_quoted},
    {"translates", l_translates},
    {"resolve", l_resolve},
    {"command_argument", l_command_argument},
    {NULL, NULL},
};
