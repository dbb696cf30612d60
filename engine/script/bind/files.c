/* The part of the module "native" that reads and writes files. */
#include "base/hash.h"
#include "content/pack_files.h"
#include "platform/path.h"
#include "script/internal.h"

#include <errno.h>
#include <utf8proc.h>

static int l_file_type(lua_State *L) {
    static const char *const NAMES[] = {
        [OS_REGULAR_FILE] = "file", [OS_FOLDER] = "directory", [OS_SPECIAL_FILE] = "other"};
    lua_pushstring(L, NAMES[pack_file_info(luaL_checkstring(L, 1)).type]);
    return 1;
}

static int l_realpath(lua_State *L) {
    Arena *scratch = &script_of(L)->scratch, mark = *scratch;
    char *real = pack_real_path(luaL_checkstring(L, 1));
    const char *copy = real ? arena_format(scratch, "%s", real) : NULL;
    free(real);
    lua_pushstring(L, copy);
    arena_rewind(scratch, mark);
    return 1;
}

static int l_normalise_path(lua_State *L) {
    Arena *scratch = &script_of(L)->scratch, mark = *scratch;
    lua_pushstring(L, os_path_normalise(arena_format(scratch, "%s", luaL_checkstring(L, 1))));
    arena_rewind(scratch, mark);
    return 1;
}

static int l_path_root(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    lua_pushlstring(L, path, os_path_root_length(path));
    return 1;
}

static int l_may_be_remote(lua_State *L) {
    lua_pushboolean(L, os_path_may_be_remote(luaL_checkstring(L, 1)));
    return 1;
}

static int l_fold_case(lua_State *L) {
    size_t left;
    const uint8_t *text = (const uint8_t *)luaL_checklstring(L, 1, &left);
    luaL_Buffer folded;
    luaL_buffinit(L, &folded);
    while (left) {
        utf8proc_int32_t letter;
        utf8proc_ssize_t size = utf8proc_iterate(text, (utf8proc_ssize_t)left, &letter);
        uint8_t upper[4] = {*text};
        utf8proc_ssize_t count =
            size > 0 ? utf8proc_encode_char(utf8proc_toupper(letter), upper) : 1;
        luaL_addlstring(&folded, (const char *)upper, (size_t)count);
        size = size > 0 ? size : 1; /* a byte that is not UTF-8 stays as it is */
        text += size, left -= (size_t)size;
    }
    luaL_pushresult(&folded);
    return 1;
}

typedef struct {
    TableBuilder names;
    Arena *arena;
} Listing;

static void add_name(void *context, const char *name) {
    Listing *listing = context;
    builder_append(&listing->names, value_string(arena_format(listing->arena, "%s", name)));
}

static int l_list_folder(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    Listing listing = {.arena = &script_of(L)->scratch};
    Arena mark = *listing.arena;
    Error why;
    bool listed = pack_folder_list(path, add_name, &listing, &why);
    push_value(L, builder_finish(&listing.names, listing.arena), PUSH_FRESH);
    arena_rewind(listing.arena, mark);
    lua_pushstring(L, listed ? NULL : why.text);
    return 2;
}

/* The file is read into a buffer of the script's, so that nothing leaks if Lua raises an error. */
static int l_read_file(lua_State *L) {
    Bytes *bytes = &script_of(L)->file_buffer;
    Error why;
    if (pack_file_read(luaL_checkstring(L, 1), (size_t)luaL_checkinteger(L, 2), bytes, &why)) {
        lua_pushlstring(L, (const char *)bytes->items, bytes->count);
        lua_pushnil(L);
    } else {
        lua_pushnil(L);
        lua_pushstring(L, why.text);
    }
    array_free(bytes);
    return 2;
}

static int l_hash_file(lua_State *L) {
    enum { BLOCK = 1 << 16 };
    uint64_t hash = (uint64_t)luaL_checkinteger(L, 1);
    Bytes bytes = {0};
    pack_file_read(luaL_checkstring(L, 2), PACK_FILE_LIMIT_MB, &bytes, NULL);
    for (size_t at = 0; at < bytes.count; at += BLOCK)
        hash =
            hash_bytes(hash, bytes.items + at, bytes.count - at < BLOCK ? bytes.count - at : BLOCK);
    array_free(&bytes);
    lua_pushinteger(L, (lua_Integer)hash);
    return 1;
}

static int l_replace_file(lua_State *L) {
    size_t size;
    const char *path = luaL_checkstring(L, 1), *text = luaL_checklstring(L, 2, &size);
    Error error;
    lua_pushstring(L, file_replace(path, text, size, &error) ? NULL : error.text);
    return 1;
}

static int l_rename_file(lua_State *L) {
    const char *from = luaL_checkstring(L, 1), *to = luaL_checkstring(L, 2);
    lua_pushstring(L, os_file_rename(from, to) ? NULL : strerror(errno));
    return 1;
}

static int l_verify_file(lua_State *L) {
    Bytes bytes = {0};
    Error why;
    bool read = pack_file_read(luaL_checkstring(L, 1), PACK_FILE_LIMIT_MB, &bytes, &why);
    array_free(&bytes);
    lua_pushstring(L, read ? NULL : why.text);
    return 1;
}

static int l_copy_file(lua_State *L) {
    const char *from = luaL_checkstring(L, 1), *to = luaL_checkstring(L, 2);
    Bytes bytes = {0};
    Error error;
    bool copied =
        file_read(from, &bytes, &error) && file_replace(to, bytes.items, bytes.count, &error);
    array_free(&bytes);
    lua_pushstring(L, copied ? NULL : error.text);
    return 1;
}

static int l_zip_of(lua_State *L) {
    Arena *scratch = &script_of(L)->scratch, mark = *scratch;
    lua_pushstring(L, pack_zip_of(luaL_checkstring(L, 1), scratch));
    arena_rewind(scratch, mark);
    return 1;
}

static int l_open_zip(lua_State *L) {
    Arena *scratch = &script_of(L)->scratch, mark = *scratch;
    const char *wrapper = NULL;
    Error why;
    bool sound = pack_zip_open(luaL_checkstring(L, 1), &wrapper, scratch, &why);
    lua_pushstring(L, sound ? NULL : why.text);
    lua_pushstring(L, wrapper);
    arena_rewind(scratch, mark);
    return 2;
}

const luaL_Reg NATIVE_FILE_FUNCTIONS[] = {
    {"file_type", l_file_type},
    {"realpath", l_realpath},
    {"normalise_path", l_normalise_path},
    {"path_root", l_path_root},
    {"may_be_remote", l_may_be_remote},
    {"fold_case", l_fold_case},
    {"list_folder", l_list_folder},
    {"read_file", l_read_file},
    {"hash_file", l_hash_file},
    {"replace_file", l_replace_file},
    {"rename_file", l_rename_file},
    {"verify_file", l_verify_file},
    {"copy_file", l_copy_file},
    {"zip_of", l_zip_of},
    {"open_zip", l_open_zip},
    {NULL, NULL},
};
