-- Opens and saves the document, and loads the packs that go with it.

local backend = require "backend"
local backups = require "backups"
local catalogue = require "catalogue"
local discover = require "packs.discover"
local document = require "document"
local editor_state = require "editor_state"
local errors = require "sandbox.errors"
local examples = require "packs.examples"
local files = require "files"
local immutable = require "immutable"
local native = require "native"
local selection = require "selection"
local serialize = require "serialize"
local spelling = require "spelling"
local world_names = require "world_names"
local world_reader = require "world_reader"
local world_writer = require "world_writer"

local storage = {}

---The document's file. Nil for a new world that has no name yet.
---@type string?
storage.path = nil

---The pack whose `worlds` folder holds the document, or will once it is saved.
---@type Pack?
storage.home = nil

---What is wrong with the packs, if they have not loaded since their last change.
---@type string?
storage.pack_problem = nil

---The file as it was last read or written.
---@type string?
local on_disk

---By real path, the text that this document was last saved as, or was read from and would be saved
---as. A file that still holds that text needs no backup.
---@type table<string, string>
local own_texts = {}

---@param path string
---@return string?
local function contents(path)
  return (files.read({ path = path, shown = path }))
end

---Keeps a relative path from being taken for the name of a bundled pack.
---@param path string
---@return Target?
local function locate(path)
  local plain = files.is_absolute(path) and path or "./" .. path
  return (errors.collect(discover.locate, catalogue.run.data, plain))
end

---@param path? string it need not exist
---@return Pack?
local function home_of(path)
  local place = path and (files.mode(path) and path or path:find("/") and files.split(path) or ".")
  local target = place and place ~= "" and locate(place)
  return target and target.part == "worlds" and target.pack or nil
end

---The name by which packs know the open world, if it has been saved in one.
---@return string?
function storage.world_name()
  local target = storage.path and files.mode(storage.path) and locate(storage.path)
  if target and target.part == "worlds" then
    return target.pack.name .. ":" .. target.relative:sub(1, -5)
  end
end

---Call after loading packs, so that the names in the brush and the clipboard keep their meanings.
---@param home? Pack
---@param format? number of the file whose names have yet to be resolved
---@return Respell? respell for the document, if its names may have changed too
local function follow_catalogue(home, format)
  local respell = spelling.follow_catalogue(home and home.name, format)
  if respell then
    editor_state.respell(respell)
    selection.respell_clipboard(respell)
  end
  return respell
end

---Reloads the packs, and shows the document even if they fail to load.
function storage.reload()
  local loaded, problem = pcall(catalogue.load, document.settings.game, storage.home)
  storage.pack_problem = not loaded and tostring(problem) or nil
  local respell = follow_catalogue(storage.home, document.settings.format)
  if respell then
    document.respell(respell, select(2, spelling.from_file(document.settings.format)))
    world_writer.respell(respell)
  end
  document.show_all()
end

---Starts a new world. With no path and the same game, it goes in the previous world's pack.
---@param w integer
---@param h integer
---@param game? string
---@param path? string
function storage.new(w, h, game, path)
  local bounds, home = { x = -(w // 2), y = -(h // 2), w = w, h = h }, home_of(path)
  if not path and game == (catalogue.game() or {}).pack then
    home = storage.home and not storage.home.bundled and storage.home or nil
  end
  backend("reshape", immutable.with(immutable.with(bounds, "layers", document.BACK), "trial", true))
  storage.pack_problem = catalogue.load_with_fallback(game, home)
  follow_catalogue(home)
  game = (catalogue.game() or {}).pack or game
  document.reset(bounds, { format = world_names.FORMAT, game = game })
  document.show_all()
  storage.path, storage.home, on_disk, own_texts = path, home, nil, {}
end

---Opens a world file. If this raises, the current document is unchanged.
---@param path? string
---@param draft? string a recovery file to read in its place
---@param folder? string the `worlds` of the pack that a draft with no path was made in
function storage.open(path, draft, folder)
  local parsed, home = world_reader.parse(draft or assert(path)), home_of(path or folder)
  storage.pack_problem = catalogue.load_with_fallback(parsed.world_file.game, home)
  follow_catalogue(home)
  world_reader.load(parsed)
  document.show_all()
  document.mark_saved(not draft)
  storage.path, storage.home, on_disk, own_texts = path, home, path and contents(path), {}
  if path and on_disk and world_writer.text() == on_disk then
    own_texts[native.realpath(path) or path] = on_disk
  end
end

---@param pack Pack
---@return boolean
local function is_writable(pack)
  return not native.zip_of(pack.home.path) and backend("writable", pack.home.path)
end

---@return string
local function own_folder()
  return catalogue.user_mod_folder((catalogue.game() or {}).pack or "game")
end

---The pack that new files go in: the world's own, or else the first mod, or else the user's own.
---An example that the launcher switched on is part of Loam, and gets no new files.
---@return Pack
function storage.destination()
  local named = catalogue.run.mods[1] or catalogue.run.game
  local usable = named and not examples.contains(catalogue.run.data, named)
  local first = usable and errors.collect(discover.locate, catalogue.run.data, named)
  if storage.home and is_writable(storage.home) then
    return storage.home
  elseif first and first.pack and not first.pack.bundled and is_writable(first.pack) then
    return first.pack
  end
  local folder = own_folder()
  return errors.collect(discover.in_folder, { path = folder, shown = folder })
    or error(folder .. "/pack.lua has a mistake; see loam check", 0)
end

---Makes the folder that a file is to go in, and the user's own mod if that is where.
---@param path string
function storage.prepare(path)
  files.refuse_zipped(path)
  local folder, game = own_folder(), catalogue.game()
  if path:find("./") then
    files.make_folder((files.split(path)))
  end
  if files.below(path, folder) and game and not files.mode(folder .. "/pack.lua") then
    local manifest = { api = 1, version = "0.1", depends = { game.pack } }
    manifest.doc = "What you have made in the editor."
    files.write(folder .. "/pack.lua", "return " .. serialize.value(manifest) .. "\n")
  end
end

---The path that Save writes to without asking, or nil if it must ask.
---@return string?
function storage.default_save_path()
  if storage.home and storage.home.bundled and not is_writable(storage.home) then
    return ("%s/%s"):format(
      storage.destination().parts.worlds.path,
      select(2, files.split(storage.path))
    )
  end
  return storage.path
end

---Whether saving there would lose something that the editor has not seen.
---@param path string
---@return boolean
function storage.would_overwrite(path)
  local own = storage.path and native.realpath(path) == native.realpath(storage.path)
  return files.mode(path) ~= nil and not (own and contents(path) == on_disk)
end

---Copies the file that `text` is to replace, unless nothing in it would be lost.
---@param path string
---@param text string
---@return string? path of the copy
local function back_up(path, text)
  if files.mode(path) ~= "file" then
    return nil
  end
  local old, problem = files.read({ path = path, shown = path })
  if not old then
    error(problem, 0)
  elseif old ~= "" and old ~= text and old ~= own_texts[native.realpath(path) or path] then
    return backups.keep(path, old)
  end
end

---@param path string
---@return string text
---@return string? backup
local function write(path)
  local text = world_writer.text()
  local backup = back_up(path, text)
  files.write(path, text)
  return text, backup
end

---Makes the document's names those of another pack.
---@param home? Pack
local function move_to(home)
  local differs = (home and home.name) ~= (storage.home and storage.home.name)
  storage.home = home
  if differs then
    storage.reload()
  end
end

---@param path string
---@return string? backup the path of a copy of the file that was there, if it needed one
function storage.save(path)
  if path ~= storage.path and files.is_litter(select(2, files.split(path))) then
    error(path .. ": a game would pass over it, as its name starts with ., # or ~", 0)
  end
  storage.prepare(path)
  local old_home = storage.home
  move_to(home_of(path))
  local written, text, backup = pcall(write, path)
  if not written then
    move_to(old_home)
    error(text, 0)
  end
  own_texts[native.realpath(path) or path] = text
  document.mark_saved(true)
  local moved = path ~= storage.path
  storage.path, on_disk = path, text
  if moved then
    storage.reload()
  end
  return backup
end

return storage
