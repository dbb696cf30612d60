/* The Lua global `tr`, which translates the text that players read. */
#include "script/bind/tr.h"

#include "content/locale/locale.h"

enum { VALUE_LIMIT = 64 };

/* The simulation's state must be the same in every language, and what a file computes as it loads
 * would outlast a change of language. */
static bool knows_language(const Script *script) {
    return script->mode != MODE_LOADING && !script->simulating &&
           !script->registry->locale->deferring;
}

static const Locale *current_locale(const Script *script) {
    if (script->frontend.ui)
        locale_choose(script->registry->locale, ui_languages(script->frontend.ui));
    return script->registry->locale;
}

const char *check_resolved_text(lua_State *L, int index) {
    Script *script = script_of(L);
    const char *text = luaL_checkstring(L, index);
    if (!text_has_deferred(text) || !knows_language(script))
        return text;
    Arena mark = script->scratch;
    index = lua_absindex(L, index);
    lua_pushstring(L, locale_resolve(current_locale(script), text, &script->scratch));
    arena_rewind(&script->scratch, mark);
    lua_replace(L, index);
    return lua_tostring(L, index);
}

static const char *check_source_text(lua_State *L, int index) {
    return translation_undo(script_of(L)->registry, luaL_checkstring(L, index));
}

/* The value on top of the stack as text, which stays valid while it is there. A whole number has no
 * decimal point, even if it is a float. */
static const char *value_as_text(lua_State *L, const char *name) {
    int whole = 0;
    lua_Integer number = lua_type(L, -1) == LUA_TNUMBER ? lua_tointegerx(L, -1, &whole) : 0;
    if (whole) {
        lua_pop(L, 1);
        lua_pushinteger(L, number);
    }
    if (!lua_isstring(L, -1))
        luaL_error(L, "the placeholder {%s} needs a string or a number, and its value is %s", name,
                   luaL_typename(L, -1));
    return check_source_text(L, -1);
}

/* Adds the values of the placeholders in `text`, from the table at `index`. They stay on the stack.
 */
static void read_values(lua_State *L, int index, const char *text, Placeholder *values,
                        size_t *count) {
    for (size_t length; (text = placeholder_next(text, &length)); text += length) {
        if (*count == VALUE_LIMIT)
            luaL_error(L, "a text can have at most %d placeholders", VALUE_LIMIT);
        luaL_checkstack(L, 3, NULL);
        const char *name = lua_pushlstring(L, text + 1, length);
        bool known = false;
        for (size_t i = 0; i < *count; i++)
            known |= strcmp(values[i].name, name) == 0;
        if (known)
            continue;
        lua_getfield(L, index, name);
        values[(*count)++] = (Placeholder){name, value_as_text(L, name)};
    }
}

/* `index` is that of the optional table of values. A plural's count is just before it. */
static int push_message(lua_State *L, Message message, int index) {
    Script *script = script_of(L);
    if (text_has_deferred(message.text) || !*message.text) {
        lua_pushstring(L, message.text);
        check_resolved_text(L, -1);
        return 1;
    }
    Placeholder values[VALUE_LIMIT];
    lua_settop(L, index);
    if (message.plural) {
        if (!lua_istable(L, index) || lua_getfield(L, index, "count") == LUA_TNIL)
            lua_pushvalue(L, index - 1);
        values[message.value_count++] = (Placeholder){"count", value_as_text(L, "count")};
    }
    if (!lua_isnil(L, index)) {
        luaL_checktype(L, index, LUA_TTABLE);
        read_values(L, index, message.text, values, &message.value_count);
        read_values(L, index, message.plural ? message.plural : "", values, &message.value_count);
    }
    message.values = values;
    const Locale *locale = knows_language(script) ? current_locale(script) : NULL;
    message.pack = !locale || locale->chosen ? calling_pack(L) : NULL;
    Arena mark = script->scratch;
    lua_pushstring(L, locale ? message_format(locale, &message, &script->scratch)
                             : message_defer(&message, &script->scratch));
    arena_rewind(&script->scratch, mark);
    return 1;
}

static int l_call(lua_State *L) {
    lua_remove(L, 1);
    return push_message(L, (Message){.text = check_source_text(L, 1)}, 2);
}

static int l_plural(lua_State *L) {
    Message message = {.text = luaL_checkstring(L, 1)};
    message.plural = luaL_checkstring(L, 2);
    message.count = check_finite(L, 3);
    return push_message(L, message, 4);
}

static int l_context(lua_State *L) {
    const char *context = luaL_checkstring(L, 1);
    return push_message(L, (Message){.text = check_source_text(L, 2), .context = context}, 3);
}

static const char *without_pack(const char *name) {
    return strchr(name, ':') ? strchr(name, ':') + 1 : name;
}

static int l_name(lua_State *L) {
    const char *kind = without_pack(luaL_checkstring(L, 1));
    lua_settop(L, 2);
    const char *text = luaL_gsub(L, without_pack(luaL_checkstring(L, 2)), "_", " ");
    return push_message(L, (Message){.text = text, .context = kind}, 4);
}

static int l_capitalize(lua_State *L) {
    Arena *scratch = &script_of(L)->scratch, mark = *scratch;
    lua_pushstring(L, text_capitalize(luaL_checkstring(L, 1), scratch));
    arena_rewind(scratch, mark);
    return 1;
}

static int l_mark(lua_State *L) {
    luaL_checkstring(L, 1);
    lua_settop(L, 1);
    return 1;
}

static const Locale *check_locale(lua_State *L) {
    if (!knows_language(script_of(L)))
        luaL_error(L, "only a HUD, a screen or a scenario can know the player's language, as the "
                      "game must play the same in all of them");
    return current_locale(script_of(L));
}

static int l_language(lua_State *L) {
    const Language *chosen = check_locale(L)->chosen;
    lua_pushstring(L, chosen ? chosen->code : SOURCE_LANGUAGE);
    return 1;
}

static void append_language(lua_State *L, const Language *language) {
    lua_createtable(L, 0, 3);
    lua_pushstring(L, language->code);
    lua_setfield(L, -2, "code");
    lua_pushstring(L, language->name ? language->name : language->code);
    lua_setfield(L, -2, "name");
    lua_pushboolean(L, language->model_translated);
    lua_setfield(L, -2, "model_translated");
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

static int l_languages(lua_State *L) {
    const Locale *locale = check_locale(L);
    lua_newtable(L);
    if (!locale_language(locale, SOURCE_LANGUAGE))
        append_language(L, &(Language){.code = SOURCE_LANGUAGE, .name = "English"});
    array_each (language, &locale->languages)
        append_language(L, *language);
    return 1;
}

static int l_set_language(lua_State *L) {
    const Locale *locale = check_locale(L);
    const char *code = luaL_checkstring(L, 1);
    if (*code && strcmp(code, SOURCE_LANGUAGE) != 0 && !locale_language(locale, code))
        return luaL_error(L, "no loaded pack has a file assets/translations/%s.po", code);
    field_store(schema_field(&SETTINGS, "language"), value_string(code),
                &ui_outside_simulation(L)->settings, NULL);
    return 0;
}

static const LuaFunction FUNCTIONS[] = {
    {"__call", l_call, "text: string, values?: table", "string",
     "The text in the player's language, with each `{name}` in it replaced by `values.name`."},
    {"plural", l_plural, "one: string, many: string, count: number, values?: table", "string",
     "Like `tr`, in the form that the language has for this count. `{count}` shows the count."},
    {"context", l_context, "context: string, text: string, values?: table", "string",
     "Like `tr`, for a text that needs different translations in different places."},
    {"name", l_name, "kind: string, name: string", "string",
     "A definition's name in the player's language. Untranslated, it has spaces for underscores."},
    {"mark", l_mark, "text: string", "string",
     "Returns the text unchanged, but puts it in the template, for a later `tr` to translate."},
    {"capitalize", l_capitalize, "text: string", "string",
     "The text with a capital first letter, in any alphabet. It works on a deferred message too."},
    {"language", l_language, "", "string",
     "The code of the language that is shown, such as \"es\". Not for the simulation."},
    {"languages", l_languages, "", "{ code: string, name: string, model_translated: boolean }[]",
     "The languages that the loaded packs have text in. Not for the simulation."},
    {"set_language", l_set_language, "code: string", NULL,
     "Switches language, from a screen or a scenario. \"\" follows the system's."},
    {0},
};

const LuaModule TR_TABLE = {
    "tr",
    "Translations. In the simulation, and while files load, these give a deferred message: a "
    "string that is the same in every language, and is translated when it is drawn.",
    .functions = FUNCTIONS};

/* (file, text, language, pack) */
static int l_add_catalogue(lua_State *L) {
    Catalogue catalogue = {.file = luaL_checkstring(L, 1)};
    catalogue.data = luaL_checklstring(L, 2, &catalogue.size);
    catalogue.language = luaL_checkstring(L, 3);
    catalogue.pack = luaL_checkstring(L, 4);
    locale_add(script_of(L)->registry->locale, catalogue, script_of(L)->report);
    return 0;
}

static int l_defer_messages(lua_State *L) {
    Locale *locale = script_of(L)->registry->locale;
    bool wanted = lua_toboolean(L, 1);
    lua_pushboolean(L, locale->deferring);
    locale->deferring = wanted;
    return 1;
}

const luaL_Reg NATIVE_LOCALE_FUNCTIONS[] = {
    {"add_catalogue", l_add_catalogue}, {"defer_messages", l_defer_messages}, {NULL, NULL}};
