---@meta native
-- What engine/script/native_module.c offers to the engine's own Lua.

local native = {}

---The tables `world`, `draw` and the rest, before they are made read-only.
---@type table<string, table>
native.modules = {}

---Stand-ins that give the same results on every run.
native.deterministic = {
  pairs = pairs,
  next = next,
  getmetatable = getmetatable,
  setmetatable = setmetatable,
  rawset = rawset,
  tostring = tostring,
  format = string.format,
  math = math,
  ---The place of each plain C function in the order of keys.
  ---@type table<function, integer>
  builtins = {},
}

---Sets the serial number of the next table or function, which is its place in the order of keys.
---@param start string|integer a name to derive it from, or an earlier result
---@return integer previous
function native.number_from(start) end

---A table that really is weak. `__mode` means nothing to the collector, even in the engine's Lua.
---@param mode "k"|"v"|"kv"
---@return table
function native.weak_table(mode) end

---@param chunk string its name
---@param pack string
function native.claim(chunk, pack) end

---@param chunk string its name
---@return string? pack
function native.pack_of(chunk) end

---@param hash integer
---@param text string
---@return integer
function native.hash(hash, text) end

---The kind of definition that a file is, by its extension.
---@param path string
---@return "image"|"audio"|nil
function native.asset_kind(path) end

---As `world.overlapping`, but for all that has a position.
---@param x number
---@param y number
---@param w number
---@param h number
---@return Entity[]
function native.entities_within(x, y, w, h) end

---The unbroken runs of pixels that a mask takes from its sprite.
---@param e Entity
---@param most integer
---@return number[] runs the x, y, w and h of each in turn, in tiles from its position
function native.mask_runs(e, most) end

---Has the land generated anew, once the console's line has run.
function native.regenerate() end

---False if the name is taken, which is then reported.
---@param kind string
---@param name string
---@param body table
---@param origin Origin
---@return boolean
function native.define(kind, name, body, origin) end

---@param kind string
---@param name string
---@param body table
---@param origin Origin
function native.patch(kind, name, body, origin) end

---@param edit string "append", "remove" or "wrap"
---@param value table|function
---@return userdata
function native.edit(edit, value) end

---@param name string the pack in which a bare world name is looked for last
function native.set_game_pack(name) end

---Each kind, and whether scripts may define one.
---@return table<string, boolean>
function native.kinds() end

---Nil until the definitions are resolved.
---@param kind string
---@param pack? string whose names to use; the canonical ones if left out
---@return table<string, table>?
function native.definitions(kind, pack) end

---The name that a definition has been renamed to, or else its stand-in, if it has either.
---@param kind string
---@param name any
---@param pack? string
---@return (string|table)?
function native.successor(kind, name, pack) end

---The schemas and the bindings as plain data.
---@param pack? string whose names to use; the canonical ones if left out
---@return Description
function native.describe(pack) end

---Adds a problem to the run's report.
---@param message string
---@return nil
function native.report(message) end

---The end of a message: "; did you mean ...?", or the choices, or nothing.
---@param typed string
---@param names string[]
---@return string
function native.suggest(typed, names) end

---Calls a pack's function under the limits.
---@param origin Origin blamed if there is no better place
---@param body function
---@param ... any
---@return boolean ran
---@return any result or the message
function native.protect(origin, body, ...) end

---The first error in a callback since this was last called.
---@return string?
function native.take_failure() end

---@param explain fun(problem: any): string
function native.set_explainer(explain) end

---Wraps coroutine.resume or coroutine.close so that the watchdog knows which thread is running.
---@param switch function
---@return function
function native.switcher(switch) end

---@return boolean
function native.limit_passed() end

---Asks the subcommand to do something, for a scenario or a tool.
---@param verb string
---@param argument? any
---@param origin? Origin
---@return any result
---@return string? problem
function native.drive(verb, argument, origin) end

---The name of the component that marks the player.
---@return string
function native.player_component() end

---Call it before the pack defines anything.
---@param pack string
---@param visible table<string, any> by name, the packs that it depends on
function native.add_scope(pack, visible) end

---Notes the strings in a pack's source that may be full names, which a library must get translated.
---@param pack string
---@param text string
---@param in_code boolean false for a world file
function native.note_quoted(pack, text, in_code) end

---Whether some of a pack's names are not the canonical ones.
---@param pack string
---@return boolean
function native.translates(pack) end

---The canonical name of what the calling pack means. An ambiguous name is an error.
---@param kind string
---@param name string
---@param pack? string Stands in for the calling pack.
---@return string?
function native.resolve(kind, name, pack) end

---Text that may be a name, as a command should get it from the calling pack.
---@param command string
---@param position integer
---@param text string
---@return string
function native.command_argument(command, position, text) end

---A read-only view.
---@param contents table
---@return table
function native.freeze(contents) end

---The table behind a read-only view.
---@param value any
---@return table?
function native.thawed(value) end

---Nil if there is nothing there.
---@param path string
---@return "file"|"directory"|"other"|nil
function native.file_type(path) end

---@param path string
---@return string[] names in no order
---@return string? problem
function native.list_folder(path) end

---@param path string
---@param limit_mb integer
---@return string? contents
---@return string? problem
function native.read_file(path, limit_mb) end

---Adds a file's bytes to a hash. A file that cannot be read adds nothing.
---@param hash integer
---@param path string
---@return integer
function native.hash_file(hash, path) end

---Nil if there is nothing there.
---@param path string
---@return string?
function native.realpath(path) end

---A path from the user or the system in the engine's form, in which only "/" separates parts.
---@param path string
---@return string
function native.normalise_path(path) end

---"/", or on Windows also "C:" or "//server/share". Empty for a relative path.
---@param path string
---@return string
function native.path_root(path) end

---Whether even looking at the path may contact another computer.
---@param path string
---@return boolean
function native.may_be_remote(path) end

---The name in capitals, in any alphabet, which is how Windows compares the names of files.
---@param name string
---@return string
function native.fold_case(name) end

---Renames a file or a folder. A file at `to` is replaced, in one step.
---@param from string
---@param to string
---@return string? problem
function native.rename_file(from, to) end

---@param path string
---@param text string
---@return string? problem
function native.replace_file(path, text) end

---Reads a file to its end, which tests the checksum of one that is in a zip.
---@param path string
---@return string? problem
function native.verify_file(path) end

---Copies the whole file or none of it.
---@param from string
---@param to string
---@return string? problem
function native.copy_file(from, to) end

---The start of the path that names a zip file, which may be all of it.
---@param path string
---@return string?
function native.zip_of(path) end

---Checks a zip's directory.
---@param path string
---@return string? problem
---@return string? wrapper the name of the folder in the zip that holds the pack
function native.open_zip(path) end

---Gives a setting's value, after changing it at once if there is a second argument. Nil there
---restores its default.
---@param name string
---@param ... any
---@return any
function native.setting(name, ...) end

---Adds a PO file's translations, and reports its mistakes.
---@param file string as messages show it
---@param text string
---@param language string
---@param pack string the pack that it translates
function native.add_catalogue(file, text, language, pack) end

---Makes `tr` give deferred messages, as it does while the packs load.
---@param defer boolean
---@return boolean previous
function native.defer_messages(defer) end

return native
